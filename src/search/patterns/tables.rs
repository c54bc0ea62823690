//! One class of goal's tables, seen from the board: placements that carry their values from slide to slide.

use std::rc::Rc;

use super::lookup::{Lookup, TileLookups};
use super::partition::Strength;
use super::steps::{self, Steps};
use super::table::{Pattern, Placement};
use crate::puzzle::{Cell, Direction, GoalClass, StandardBoard, Tile};
use crate::search::automaton::Automaton;
use crate::search::memory::Refused;

/// Of each pattern in each view.
pub type Placements = [[Placement; 5]; 2];

/// What the searches' inner loop reads the tables through.
pub enum Lookups {
    Small(Steps),
    Large(Box<TileLookups>),
}

pub struct Tables {
    pub class: GoalClass,
    pub strength: Strength,
    pub automaton: Automaton,
    /// Two partitions of the tiles. Either one's sum is a lower bound.
    views: [Vec<Pattern>; 2],
    /// For each view and tile. Numbers that are not tiles get the first, so none needs a check.
    patterns_of_tiles: [[usize; 32]; 2],
    lookups: Lookups,
}

impl Tables {
    pub(super) fn new(
        class: GoalClass,
        strength: Strength,
        views: [Vec<Pattern>; 2],
        automaton: Automaton,
    ) -> Result<Self, Refused> {
        let patterns_of_tiles = views.each_ref().map(|view| {
            let holder = |tile| view.iter().position(|pattern| pattern.holds(tile as Tile));
            std::array::from_fn(|tile| holder(tile).unwrap_or(0))
        });
        let lookups = if class.size().cells() <= steps::MOST_CELLS {
            Lookups::Small(Steps::new(class.size(), &views)?)
        } else {
            Lookups::Large(Box::new([0, 1].map(|view| {
                let patterns = views[view].iter().zip(0..);
                let lookups: Vec<_> = patterns.map(|(it, index)| Lookup::new(it, index)).collect();
                patterns_of_tiles[view].map(|index: usize| lookups[index].clone())
            })))
        };
        Ok(Self { class, strength, automaton, views, patterns_of_tiles, lookups })
    }

    pub(in crate::search) fn views(&self) -> &[Vec<Pattern>; 2] {
        &self.views
    }

    pub(in crate::search) fn lookups(&self) -> &Lookups {
        &self.lookups
    }

    /// The index in the view of the pattern that holds the tile.
    pub fn pattern_of(&self, view: usize, tile: Tile) -> usize {
        self.patterns_of_tiles[view][usize::from(tile)]
    }

    /// Brings each view's placements up to date with a slide, by checked look-ups.
    pub fn slide(&self, placements: &mut Placements, tile: Tile, from: Cell, to: Cell) {
        for (view, placements) in placements.iter_mut().enumerate() {
            let index = self.pattern_of(view, tile);
            let Pattern { table, map, .. } = &self.views[view][index];
            let (mut moved, byte) =
                table.slide(placements[index], map[from].into(), map[to].into());
            moved.revalue(table.bits[byte]);
            placements[index] = moved;
        }
    }

    /// The larger of the views' sums.
    pub fn estimate(placements: &Placements) -> usize {
        let [first, second]: [usize; 2] =
            placements.map(|view| view.iter().map(|it| usize::from(it.value)).sum());
        first.max(second)
    }
}

/// A board that can be solved, with tables made for its goal. The searches' unchecked look-ups
/// rest on that, and this is the only way to begin one.
#[derive(Clone)]
pub struct BoardWithTables {
    board: StandardBoard,
    tables: Rc<Tables>,
}

impl BoardWithTables {
    /// `None` if the tables are for another size or class of goal.
    pub fn new(board: &StandardBoard, tables: &Rc<Tables>) -> Option<Self> {
        let fits = tables.class == board.class();
        fits.then(|| Self { board: board.clone(), tables: Rc::clone(tables) })
    }

    pub fn board(&self) -> &StandardBoard {
        &self.board
    }

    pub fn tables(&self) -> &Rc<Tables> {
        &self.tables
    }

    /// `None` if a move is impossible.
    pub fn after(&self, moves: &[Direction]) -> Option<Self> {
        Self::new(&self.board.after(moves)?, &self.tables)
    }

    pub fn placements(&self) -> Placements {
        let mut placements = Placements::default();
        for (placements, patterns) in placements.iter_mut().zip(&self.tables.views) {
            for (placement, pattern) in placements.iter_mut().zip(patterns) {
                *placement = pattern.placement(self.board.board());
            }
        }
        placements
    }

    /// No solution is shorter than this.
    pub fn estimate(&self) -> usize {
        Tables::estimate(&self.placements())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::solvable;
    use crate::puzzle::{Size, Solvable, Target};
    use crate::search::tests::built;

    #[test]
    fn the_worked_example_holds() {
        let tables = built(Size::FOUR, Strength::Quick).unwrap();
        let board = solvable("1 3 2 4/5 6 7 8/9 10 11 12/13 15 14 0").standard();
        let placements = BoardWithTables::new(&board, &tables).unwrap().placements();
        assert_eq!(placements[0][tables.pattern_of(0, 2)].value, 4);
    }

    #[test]
    fn tables_take_no_board_of_another_size_or_class() {
        let tables = built(Size::FOUR, Strength::Quick).unwrap();
        let board = Solvable::solved(&Target::in_order(Size::FOUR, 14)).standard();
        assert!(BoardWithTables::new(&board, &tables).is_none());

        let tables = built(Size::new(3, 4).unwrap(), Strength::Quick).unwrap();
        let board = solvable("1 2 3 4/5 6 7 8/9 10 0 11").standard();
        assert!(BoardWithTables::new(&board, &tables).is_none());
    }
}
