//! What the page and the library say, in English and Simplified Chinese side by side, so that a
//! missing translation does not compile. `pages` has what only the page says.

/// Makes each entry a method of `Lang`. With arguments, the two texts are format strings.
macro_rules! phrases {
    ($($name:ident $(($($argument:ident: $kind:ty),+))? => $en:literal, $zh:literal;)+) => {
        impl $crate::language::Lang {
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

#[cfg(any(feature = "page", feature = "cli"))]
mod answers;
mod checking;
mod choices;
mod classroom;
#[cfg(feature = "page")]
mod pages;
mod reading;
mod words;

#[cfg(feature = "page")]
pub use self::pages::figures::{clock, exact_time, milliseconds, stopwatch, tenths, thousandths};
pub use self::words::capitalised;
#[cfg(any(feature = "page", feature = "cli"))]
pub use self::words::grouped;
