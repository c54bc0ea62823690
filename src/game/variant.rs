//! The ways to play a board of any size. Each is a goal, but for blind, which hides the numbers.

use std::fmt;

use rand::{Rng, RngExt};

use super::{all_sizes, size_text};
use crate::puzzle::{Board, Cell, Goal, Size, Solvable, Target};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Classic,
    /// Every second row runs from right to left.
    Snake,
    Snail,
    /// Any tile but the last is taken out, and the gap belongs in its place.
    Missing,
    /// The numbers hide from the first move to the win.
    Blind,
}

impl Variant {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Snake, Self::Snail, Self::Missing, Self::Blind];

    /// As in addresses and saves.
    pub fn name(self) -> &'static str {
        ["classic", "snake", "snail", "missing", "blind"][self as usize]
    }

    pub fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == text)
    }

    /// `None` for the classic game, which addresses and saves leave unnamed.
    pub fn unless_classic(self) -> Option<Self> {
        (self != Self::Classic).then_some(self)
    }

    /// Whether a game towards this goal can go by its name.
    pub fn fits(self, target: &Target) -> bool {
        self == Self::Classic || *target == self.target(target.size(), target.board().gap())
    }

    /// For a board that names no goal.
    pub fn target_for(self, board: &Board) -> Target {
        match self {
            Self::Snake | Self::Snail => self.target(board.size(), 0),
            Self::Classic | Self::Missing | Self::Blind => Target::assumed_for(board),
        }
    }

    /// The others are about numbers, which a picture would cover.
    pub fn suits_pictures(self) -> bool {
        matches!(self, Self::Classic | Self::Missing)
    }

    /// `missing` is the cell whose tile is taken out, if that is the variant.
    fn target(self, size: Size, missing: Cell) -> Target {
        match self {
            Self::Classic | Self::Blind => Target::of(size, Goal::GapLast),
            Self::Snake => Target::new(snake(size)),
            Self::Snail => Target::of(size, Goal::Snail),
            Self::Missing => Target::taken_out(size, missing),
        }
    }
}

fn snake(size: Size) -> Board {
    let place = |cell: Cell| match (size.row(cell), size.column(cell)) {
        (row, column) if row % 2 == 1 => size.cell(row, size.width() - 1 - column),
        _ => cell,
    };
    Board::solved(size, Goal::GapLast).rearranged(place, |tile| tile)
}

/// What has a game, bests and a history of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub size: Size,
    pub variant: Variant,
}

impl Category {
    pub fn all() -> impl Iterator<Item = Self> {
        all_sizes().flat_map(|size| Variant::ALL.map(|variant| Self { size, variant }))
    }

    /// A uniformly random board.
    pub fn deal(self, random: &mut impl Rng) -> Solvable {
        let missing = match self.variant {
            Variant::Missing => random.random_range(0..self.size.cells() - 1),
            _ => 0,
        };
        Solvable::shuffled_for(&self.variant.target(self.size, missing), random)
    }
}

/// The classic game of that size.
impl From<Size> for Category {
    fn from(size: Size) -> Self {
        Self { size, variant: Variant::Classic }
    }
}

/// `4x4` or `4x4-snake`, as in keys.
impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&size_text(self.size))?;
        self.variant.unless_classic().map_or(Ok(()), |variant| write!(f, "-{}", variant.name()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::puzzle::testing::seeded;

    #[test]
    fn a_snake_turns_at_the_end_of_each_row() {
        assert_eq!(snake(Size::THREE).to_string(), "1 2 3/6 5 4/7 8 0");
        assert_eq!(snake(Size::FOUR).to_string(), "1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13");
    }

    #[test]
    fn any_tile_but_the_last_may_be_missing() {
        let mut random = seeded(1);
        let category = Category { size: Size::THREE, variant: Variant::Missing };
        let missing = (0..200).map(|_| category.deal(&mut random).board().absent_number());
        assert_eq!(missing.collect::<HashSet<_>>(), (1..=8).collect());
    }

    #[test]
    fn a_variant_fits_its_own_goal_and_not_anothers() {
        let mut random = seeded(2);
        for category in Category::all() {
            assert!(category.variant.fits(category.deal(&mut random).target()), "{category}");
        }
        let snail = Target::of(Size::FOUR, Goal::Snail);
        assert_eq!(Variant::ALL.map(|it| it.fits(&snail)), [true, false, true, false, false]);
    }
}
