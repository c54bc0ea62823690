//! One class of goal's tables, seen from the board: placements that carry their values from slide to slide.

use std::sync::Arc;

use super::collection::Collection;
use super::routes::{self, Routes};
use super::table::{Pattern, Placement, View, place_in};
use crate::puzzle::{Cell, Direction, GoalClass, StandardBoard, Tile};
use crate::search::automaton::Automaton;
use crate::search::memory::Refused;

/// Of each pattern in two views.
pub type Placements<P = Placement> = [[P; 5]; 2];

/// What the searches' inner loop reads the tables through.
pub enum Lookups {
    Small(Routes),
    Large(Box<Collection>),
}

pub struct Tables {
    pub class: GoalClass,
    pub automaton: Automaton,
    pub(in crate::search) patterns: Vec<Pattern>,
    /// At least two, and on a small board no more.
    pub(in crate::search) views: Vec<View>,
    pub(in crate::search) lookups: Lookups,
    /// For the first two views, and each tile.
    places_of_tiles: [[usize; 32]; 2],
}

impl Tables {
    pub(super) fn new(
        class: GoalClass,
        patterns: Vec<Pattern>,
        views: Vec<View>,
        automaton: Automaton,
    ) -> Result<Self, Refused> {
        let places_of_tiles =
            [0, 1].map(|view| std::array::from_fn(|tile| place_in(&views[view], &patterns, tile)));
        let lookups = if class.size().cells() <= routes::MOST_CELLS {
            Lookups::Small(Routes::new(class.size(), &patterns, &views)?)
        } else {
            Lookups::Large(Box::new(Collection::new(class.size(), &patterns, &views)?))
        };
        Ok(Self { class, automaton, patterns, views, lookups, places_of_tiles })
    }

    /// The place, in one of the first two views, of the pattern that holds the tile.
    pub fn pattern_of(&self, view: usize, tile: Tile) -> usize {
        self.places_of_tiles[view][usize::from(tile)]
    }

    /// Brings the first two views' placements up to date with a slide, by checked look-ups.
    pub fn slide(&self, placements: &mut Placements, tile: Tile, from: Cell, to: Cell) {
        for (view, placements) in placements.iter_mut().enumerate() {
            let place = self.pattern_of(view, tile);
            let Pattern { table, map, .. } = &self.patterns[self.views[view][place]];
            placements[place] = table.slide(placements[place], map[from].into(), map[to].into()).0;
        }
    }

    /// The larger of the two views' sums.
    pub fn estimate(placements: &Placements) -> usize {
        let [first, second]: [usize; 2] =
            placements.map(|view| view.iter().map(|it| usize::from(it.value)).sum());
        first.max(second)
    }

    /// Two views' placements, out of every pattern's.
    #[inline(always)]
    pub(in crate::search) fn pick<P: Copy + Default>(
        &self,
        views: [usize; 2],
        all: &[P],
    ) -> Placements<P> {
        let mut placements = Placements::default();
        for (placements, view) in placements.iter_mut().zip(views) {
            for (placement, &index) in placements.iter_mut().zip(&self.views[view]) {
                *placement = all[index];
            }
        }
        placements
    }
}

/// A board that can be solved, with tables made for its goal. The searches' unchecked look-ups
/// rest on that, and this is the only way to begin one.
#[derive(Clone)]
pub struct BoardWithTables {
    board: StandardBoard,
    tables: Arc<Tables>,
    /// Of every pattern.
    placements: Vec<Placement>,
}

impl BoardWithTables {
    /// `None` if the tables are for another size or class of goal.
    pub fn new(board: &StandardBoard, tables: &Arc<Tables>) -> Option<Self> {
        (tables.class == board.class()).then(|| Self {
            placements: tables.patterns.iter().map(|it| it.placement(board.board())).collect(),
            board: board.clone(),
            tables: Arc::clone(tables),
        })
    }

    pub fn board(&self) -> &StandardBoard {
        &self.board
    }

    pub fn tables(&self) -> &Arc<Tables> {
        &self.tables
    }

    /// `None` if a move is impossible.
    pub fn after(&self, moves: &[Direction]) -> Option<Self> {
        Self::new(&self.board.after(moves)?, &self.tables)
    }

    /// Of the first two views.
    pub fn placements(&self) -> Placements {
        self.tables.pick([0, 1], &self.placements)
    }

    /// Every pattern's placement, with its class.
    pub(in crate::search) fn every_placement(&self) -> impl Iterator<Item = (usize, Placement)> {
        let gap = self.board.board().gap();
        self.tables.patterns.iter().zip(&self.placements).map(move |(pattern, &placement)| {
            let classes = &pattern.table.space.classes;
            (classes.number(placement.filled, pattern.map[gap].into()), placement)
        })
    }

    /// Each view's sum of values.
    pub(in crate::search) fn sums(&self) -> impl Iterator<Item = usize> {
        let value = |&index: &usize| usize::from(self.placements[index].value);
        self.tables.views.iter().map(move |view| view.iter().map(value).sum())
    }

    /// No solution is shorter than this.
    pub fn estimate(&self) -> usize {
        self.sums().max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::solvable;
    use crate::puzzle::{Size, Solvable, Target};
    use crate::search::Strength;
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
