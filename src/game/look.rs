//! How the player wants the page and the tiles to look. The names are stored, so they must stay.

use serde::{Deserialize, Serialize};

use super::play::{Game, Origin};
use crate::puzzle::{Cell, Size};

/// The colours repeat after this many. More could not be told apart with colour blindness.
const BANDS: usize = 5;
/// A browser test holds every drawing's pieces apart up to this side.
const DRAWINGS_DIFFER_UP_TO: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// As it is stored, which is how `boot.js` knows it.
    pub fn name(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    #[default]
    Wood,
    /// The top row with the left column, then the next such layer, and so on.
    Fringe,
    Rows,
}

impl Colours {
    pub const ALL: [Self; 3] = [Self::Wood, Self::Fringe, Self::Rows];

    /// Which colour the tile has that belongs in `home`. `None` for wood.
    pub fn band(self, size: Size, home: Cell) -> Option<usize> {
        match self {
            Self::Wood => None,
            Self::Fringe => Some(size.row(home).min(size.column(home)) % BANDS),
            Self::Rows => Some(size.row(home) % BANDS),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    Lighthouse,
    Balloons,
    Pond,
    Garden,
    Town,
    Reef,
    Railway,
    Aurora,
    Planets,
    /// The player's own.
    Photo,
}

impl Picture {
    /// The other drawings are uncovered by the chapters.
    pub const OPEN_FROM_THE_START: [Self; 3] = [Self::Lighthouse, Self::Balloons, Self::Pond];

    /// The class that gives an element this picture.
    pub fn class(self) -> &'static str {
        let names = [
            "lighthouse",
            "balloons",
            "pond",
            "garden",
            "town",
            "reef",
            "railway",
            "aurora",
            "planets",
            "photo",
        ];
        names[self as usize]
    }
}

/// What is drawn on a board's tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub colours: Colours,
    pub picture: Option<Picture>,
    pub corner_numbers: bool,
    /// A bit for each home whose piece looks like another, and so shows its number in any case.
    pub alike: u128,
    /// Nothing tells one tile from another.
    pub is_blind: bool,
}

impl Look {
    /// The player's choices, as far as they suit this game.
    pub fn in_game(self, game: &Game) -> Self {
        let is_blind = game.hides_numbers();
        let picture = self.picture.filter(|_| game.variant.suits_pictures());
        let are_tiles_named = matches!(game.origin, Origin::Level(level) if level.teaches());
        let is_cut_too_fine = picture != Some(Picture::Photo)
            && game.size().width().max(game.size().height()) > DRAWINGS_DIFFER_UP_TO;
        Self {
            colours: if is_blind { Colours::Wood } else { self.colours },
            picture,
            corner_numbers: self.corner_numbers || are_tiles_named || is_cut_too_fine,
            is_blind,
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_follows_the_tiles_home() {
        let bands = |colours: Colours| -> String {
            let bands = (0..15).filter_map(|home| colours.band(Size::FOUR, home));
            bands.map(|band| band.to_string()).collect()
        };
        assert_eq!(Colours::ALL.map(bands), ["", "000001110122012", "000011112222333"]);
    }
}
