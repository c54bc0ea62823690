//! The player's settings.
//!
//! Each is stored under a key of its own, so that a tab changes only what is chosen in it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::{SETTINGS, Saved, known};
use super::storage::Storage;
use crate::game::look::{Colours, Picture, Theme};
use crate::language::Lang;
use crate::puzzle::{Metric, Size};

/// A new setting needs only its field here, and its default below.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Of the game that `#/play` opens.
    #[serde(with = "size_as_text")]
    pub size: Size,
    /// `None` follows the browser.
    #[serde(with = "lang_as_code")]
    pub lang: Option<Lang>,
    /// Letters can be turned off as keys, because speech input sends them by accident.
    pub letter_keys: bool,
    /// Whether to offer protection for the saves, in a browser that asks permission for it.
    pub offers_protection: bool,
    pub theme: Theme,
    pub colours: Colours,
    pub picture: Option<Picture>,
    pub corner_numbers: bool,
    pub sound: bool,
    pub vibration: bool,
    pub speed: bool,
    /// These two matter only with `speed`.
    pub hover: bool,
    pub animation: bool,
    /// How many of the steps to come are numbered on the solver's board.
    pub look_ahead: u8,
    /// Of the solver, and of a review in Speed.
    pub metric: Metric,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::FOUR,
            lang: None,
            letter_keys: true,
            offers_protection: true,
            theme: Theme::System,
            colours: Colours::Wood,
            picture: None,
            corner_numbers: false,
            sound: false,
            vibration: true,
            speed: false,
            hover: true,
            animation: true,
            look_ahead: 0,
            metric: Metric::Moves,
        }
    }
}

/// Settings by name.
pub type Named = Map<String, Value>;

impl Settings {
    fn named(self) -> Named {
        match serde_json::to_value(self) {
            Ok(Value::Object(named)) => named,
            _ => Named::new(),
        }
    }

    fn accepts(name: &str, value: &Value) -> bool {
        let named = Named::from_iter([(name.into(), value.clone())]);
        Self::default().named().contains_key(name) && Self::deserialize(named).is_ok()
    }
}

fn key_of(name: &str) -> String {
    format!("{SETTINGS}{name}")
}

impl Storage {
    pub fn settings(&mut self) -> Settings {
        Settings::deserialize(self.named_settings()).unwrap_or_default()
    }

    /// Writes only what changes, so as to undo nothing that another tab has chosen.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings();
        let mut settings = before;
        change(&mut settings);
        let named_before = before.named();
        for (name, value) in settings.named() {
            if named_before.get(&name) != Some(&value) {
                self.write(&key_of(&name), &Setting::new(value));
            }
        }
    }

    /// Those that the player has chosen.
    pub(super) fn named_settings(&mut self) -> Named {
        let read = |(name, _): (String, Value)| {
            let accepted = |setting: &Setting| Settings::accepts(&name, &setting.value);
            let setting = self.read_if(&key_of(&name), accepted)?;
            Some((name, setting.value))
        };
        Settings::default().named().into_iter().filter_map(read).collect()
    }

    /// Takes those that the player has not chosen here. Says whether that changed any.
    pub(super) fn merge_named_settings(&mut self, named: Named) -> bool {
        let before = self.settings();
        for (name, value) in named {
            if Settings::accepts(&name, &value) && self.text(&key_of(&name)).is_none() {
                self.write(&key_of(&name), &Setting::new(value));
            }
        }
        self.settings() != before
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Setting {
    v: u32,
    pub value: Value,
}

impl Setting {
    pub fn new(value: Value) -> Self {
        Self { v: Self::VERSION, value }
    }
}

impl Saved for Setting {
    const VERSION: u32 = 1;
    type Record = Self;

    fn record(&self) -> Self {
        self.clone()
    }

    fn load(record: Self) -> Option<Self> {
        known::<Self>(record.v).map(|()| record)
    }
}

mod size_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::game::{read_size, size_text};
    use crate::puzzle::Size;

    pub fn serialize<S: Serializer>(size: &Size, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&size_text(*size))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
        read_size(&String::deserialize(from)?).ok_or_else(|| Error::custom("no such size"))
    }
}

mod lang_as_code {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::language::Lang;

    pub fn serialize<S: Serializer>(lang: &Option<Lang>, to: S) -> Result<S::Ok, S::Error> {
        lang.map(Lang::code).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Lang>, D::Error> {
        let read =
            |code: String| Lang::from_tag(&code).ok_or_else(|| Error::custom("no such code"));
        Option::deserialize(from)?.map(read).transpose()
    }
}
