//! Time and chance.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::js::{object, window};
use crate::game::daily::Date;
use crate::state::session::Moment;

/// Milliseconds on a clock that the system's clock does not affect.
pub fn steady() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

/// The steady time at which an event happened, however late the page hears of it. iOS has
/// been known to stamp a key 0.
pub fn stamp_of(event: &web_sys::Event) -> u64 {
    Some(event.time_stamp() as u64).filter(|&stamp| stamp > 0).unwrap_or_else(steady)
}

pub fn now() -> Moment {
    let date = js_sys::Date::new_0();
    let local = date.get_time() - date.get_timezone_offset() * 60_000.0;
    Moment { steady: steady(), calendar: date.get_time() as u64, today: Date::at(local as u64) }
}

/// A date and time as people write them in that language.
pub fn written(calendar: u64, language_tag: &str) -> String {
    let style = object(&[("dateStyle", "medium"), ("timeStyle", "short")]);
    js_sys::Date::new(&(calendar as f64).into()).to_locale_string(language_tag, &style).into()
}

/// A date's month and year as people write them in that language.
pub fn month_of(date: Date, language_tag: &str) -> String {
    let style = object(&[("year", "numeric"), ("month", "long"), ("timeZone", "UTC")]);
    js_sys::Date::new(&(date.ms() as f64).into()).to_locale_date_string(language_tag, &style).into()
}

pub fn random() -> Xoshiro256PlusPlus {
    let mut seed = [0; 32];
    match getrandom::fill(&mut seed) {
        Ok(()) => Xoshiro256PlusPlus::from_seed(seed),
        Err(_) => Xoshiro256PlusPlus::seed_from_u64(now().calendar),
    }
}
