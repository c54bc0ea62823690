//! Time and chance.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{object, window};
use crate::game::daily::Date;
use crate::game::session::Moment;

/// Milliseconds on a clock that the system's clock does not affect.
pub fn steady() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

pub fn now() -> Moment {
    Moment { steady: steady(), calendar: js_sys::Date::now() as u64 }
}

/// The date where the player is.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::at((now.get_time() - now.get_timezone_offset() * 60_000.0) as u64)
}

/// A date and time as people write them in that language.
pub fn written(calendar: u64, language_tag: &str) -> String {
    let style = object(&[("dateStyle", "medium"), ("timeStyle", "short")]);
    js_sys::Date::new(&(calendar as f64).into()).to_locale_string(language_tag, &style).into()
}

pub fn random() -> Xoshiro256PlusPlus {
    let mut seed = [0; 32];
    match getrandom::fill(&mut seed) {
        Ok(()) => Xoshiro256PlusPlus::from_seed(seed),
        Err(_) => Xoshiro256PlusPlus::seed_from_u64(now().calendar),
    }
}
