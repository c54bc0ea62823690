//! One class of goal's tables for taps, and building them a step at a time.

use std::sync::Arc;

use super::colourings::{TABLES, colour_counts, colourings};
use super::ending::{Ending, planes};
use super::fill::{Fill, Space, Table};
use super::lines::{Axis, Lines};
use super::numbering::Numbering;
use crate::puzzle::{Cell, GoalClass, Size, StandardBoard};
use crate::search::beam::Permutation;
use crate::search::memory::Refused;
use crate::search::patterns::Strength;
use crate::search::symmetry::Symmetry;
use crate::search::vectors::with_vectors;

/// About a millisecond's worth, so that a search need not wait for a build that has just begun.
const STEPS_AT_A_TIME: usize = 80_000;

/// A solution ends in a row of the board as it is, or of the board transposed.
const SIDES: [Symmetry; 2] = [Symmetry::NONE, Symmetry::TRANSPOSED];

pub struct TapTables {
    pub class: GoalClass,
    /// For each of the [`SIDES`]. One serves both if the gap's home is on a square's diagonal.
    endings: Vec<Arc<Ending>>,
}

/// The solutions of a board that end along one axis.
pub struct Side {
    pub symmetry: Symmetry,
    /// With the symmetry applied.
    pub start: Permutation,
    pub ending: Arc<Ending>,
}

impl TapTables {
    /// The board must be of the tables' class. One that is its own mirror has only one side.
    pub(super) fn sides(&self, board: &StandardBoard) -> Vec<Side> {
        let start = Permutation::between(board.board(), &self.class.goal());
        let side = |(symmetry, ending): (Symmetry, &Arc<Ending>)| Side {
            symmetry,
            start: start.image(symmetry),
            ending: Arc::clone(ending),
        };
        let mut sides: Vec<_> =
            SIDES.into_iter().zip(self.endings.iter().cycle()).map(side).collect();
        sides.dedup_by(|second, first| first.start == second.start);
        sides
    }

    /// No solution has fewer taps.
    pub fn estimate(&self, board: &StandardBoard) -> usize {
        if *board.board() == self.class.goal() {
            return 0;
        }
        let steps = |Side { start, ending, .. }: Side| {
            Axis::BOTH
                .map(|axis| ending.distances(ending.line_of(&start, axis), axis).into_iter().max())
        };
        1 + self.sides(board).into_iter().flat_map(steps).flatten().min().unwrap_or(0)
    }
}

pub struct TapTablesBuild {
    class: GoalClass,
    strength: Strength,
    /// For each ending: its size, and the first cell of its row.
    goals: Vec<(Size, Cell)>,
    endings: Vec<Arc<Ending>>,
    /// Of the ending under way.
    space: Option<Space>,
    tables: Vec<Table>,
    fill: Option<Fill>,
}

impl TapTablesBuild {
    pub fn new(class: GoalClass, strength: Strength) -> Self {
        let goal = |symmetry: Symmetry| {
            let size = symmetry.size(class.size());
            (size, size.cell(size.row(symmetry.cells(class.size())[class.home()]), 0))
        };
        let mut goals = SIDES.map(goal).to_vec();
        goals.dedup();
        Self {
            class,
            strength,
            goals,
            endings: Vec::new(),
            space: None,
            tables: Vec::new(),
            fill: None,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let done = self.endings.len() * TABLES + self.tables.len();
        (done as f32 + self.fill.as_ref().map_or(0.0, Fill::progress))
            / (self.goals.len() * TABLES) as f32
    }

    /// Does a moment's work, and returns the tables once they are complete.
    pub fn advance(&mut self) -> Result<Option<TapTables>, Refused> {
        let Self { class, strength, .. } = *self;
        let Some(&(size, home)) = self.goals.get(self.endings.len()) else {
            return Ok(Some(TapTables { class, endings: std::mem::take(&mut self.endings) }));
        };
        let colourings = colourings(size, home, strength);
        match (
            self.space.take(),
            &mut self.fill,
            colourings.get(self.tables.len()..).unwrap_or_default(),
        ) {
            (None, ..) => {
                let numbering = Numbering::new(colour_counts(&colourings[0]))?;
                self.space = Some(Space::new(Lines::new(size), numbering));
            }
            (Some(space), Some(fill), _) => {
                if let Some(table) = fill.advance(&space, STEPS_AT_A_TIME) {
                    self.tables.push(table);
                    self.fill = None;
                }
                self.space = Some(space);
            }
            (Some(space), None, []) => {
                let tables = std::mem::take(&mut self.tables).try_into().map_err(|_| Refused)?;
                self.endings.push(Arc::new(Ending::new(space, home, &colourings, tables)));
            }
            (Some(space), None, unfilled) => {
                let [goal] = with_vectors!(simd => planes(unfilled).keys(simd));
                self.fill = Some(Fill::new(&space, goal, home)?);
                self.space = Some(space);
            }
        }
        Ok(None)
    }
}
