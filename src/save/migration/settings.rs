//! Release 2db68a7 kept its three settings in one record. Release 99b954f went on with that, and
//! overruled its size with a setting of its own.

use serde::{Deserialize, Serialize};

use crate::game::size_with_side;
use crate::language::Lang;
use crate::puzzle::Size;
use crate::save::record::{Saved, known, optional};
use crate::save::settings::Setting;
use crate::save::storage::Storage;

pub const BASICS: &str = "settings";
const OTHER_SIZE: &str = "setting.other_size";
/// In the order in which they go: the other size is still right without the basics.
pub const KEYS: [&str; 2] = [BASICS, OTHER_SIZE];

pub fn is_old(key: &str) -> bool {
    KEYS.contains(&key)
}

pub fn rewrite(storage: &mut Storage, _: &str, _: u64) -> Option<()> {
    let basics = storage.read::<Basics>(BASICS);
    let other = storage.read::<Setting>(OTHER_SIZE);
    let is_unread = |key, is_read: bool| !is_read && storage.text(key).is_some();
    if is_unread(BASICS, basics.is_some()) || is_unread(OTHER_SIZE, other.is_some()) {
        return None;
    }
    let sides = other.and_then(|setting| <[usize; 2]>::deserialize(setting.value).ok());
    let other_size = sides.and_then(|[width, height]| Size::new(width, height));
    storage.change_settings(|settings| {
        if let Some(basics) = &basics {
            settings.size = basics.size;
            settings.lang = basics.lang.or(settings.lang);
            settings.letter_keys = basics.letter_keys;
        }
        settings.size = other_size.unwrap_or(settings.size);
    });
    Some(())
}

struct Basics {
    size: Size,
    lang: Option<Lang>,
    letter_keys: bool,
}

#[derive(Serialize, Deserialize)]
struct BasicsRecord {
    v: u32,
    size: usize,
    lang: Option<String>,
    letter_keys: bool,
}

impl Saved for Basics {
    const VERSION: u32 = 1;
    type Record = BasicsRecord;

    fn record(&self) -> BasicsRecord {
        BasicsRecord {
            v: Self::VERSION,
            size: self.size.width(),
            lang: self.lang.map(|lang| lang.code().into()),
            letter_keys: self.letter_keys,
        }
    }

    fn load(record: BasicsRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        Some(Self {
            size: size_with_side(record.size)?,
            lang: optional(record.lang.as_deref(), Lang::from_tag)?,
            letter_keys: record.letter_keys,
        })
    }
}
