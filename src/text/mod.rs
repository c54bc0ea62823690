//! Every sentence that a user sees, in English and Simplified Chinese side by side, so that a missing
//! translation does not compile.

/// Makes each entry a method of [`Lang`]. With arguments, the two texts are format strings.
macro_rules! phrases {
    ($($name:ident $(($($argument:ident: $kind:ty),+))? => $en:literal, $zh:literal;)+) => {
        impl $crate::text::Lang {
            $(phrases!(@one $name ($($($argument: $kind),+)?) $en $zh);)+
        }
    };
    (@one $name:ident () $en:literal $zh:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($en, $zh)
        }
    };
    (@one $name:ident ($($argument:ident: $kind:ty),+) $en:literal $zh:literal) => {
        pub fn $name(self, $($argument: $kind),+) -> String {
            match self {
                Self::En => format!($en),
                Self::Zh => format!($zh),
            }
        }
    };
}

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod pages;
mod reading;
mod words;

pub use words::{clock, grouped, stopwatch, tenths};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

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

    fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }
}
