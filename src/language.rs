//! The languages of the app. `text` has what is said in them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    #[cfg_attr(not(feature = "page"), expect(dead_code, reason = "only the page speaks it"))]
    Zh,
}

#[cfg(feature = "page")]
impl Lang {
    /// For a language tag such as `zh-CN` or `en`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        [Self::En, Self::Zh].into_iter().find(|lang| lang.code().eq_ignore_ascii_case(primary))
    }

    /// As in links and saves.
    pub fn code(self) -> &'static str {
        self.pick("en", "zh")
    }

    /// As in the page's `lang`.
    pub fn tag(self) -> &'static str {
        self.pick("en", "zh-Hans")
    }

    pub fn other(self) -> Self {
        self.pick(Self::Zh, Self::En)
    }
}

impl Lang {
    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }
}
