//! Builds one class of goal's tables a step at a time, one table for all patterns of the same shape.

use std::cmp::Reverse;
use std::rc::Rc;

use super::classes::{Cells, each_cell, region};
use super::fill::Fill;
use super::partition::{Strength, partitions};
use super::space::{Links, Space};
use super::table::{CellMap, Pattern, Table};
use super::tables::Tables;
use crate::puzzle::{Cell, GoalClass};
use crate::search::automaton::{Automaton, AutomatonBuild};
use crate::search::memory::Refused;
use crate::search::symmetry::Symmetry;

/// A table's goal: the cells filled, and the region that holds the gap.
type Shape = (Cells, Cells);

enum Phase {
    Automaton(AutomatonBuild),
    Classes(Space),
    Links(Rc<Space>, Links),
    Fill(Box<Fill>, Links),
}

pub struct TablesBuild {
    class: GoalClass,
    strength: Strength,
    /// Those with most tiles first, so that shapes which share a space are together.
    shapes: Vec<Shape>,
    tables: Vec<Table>,
    phase: Option<Phase>,
    /// Built first, so that the tables can reuse the memory that building it takes.
    automaton: Automaton,
}

impl TablesBuild {
    pub fn new(class: GoalClass, strength: Strength) -> Self {
        let size = class.size();
        let mut shapes = Vec::new();
        for homes in partitions(class, strength).concat() {
            let (shape, _) = canonical(class, homes);
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes.sort_by_key(|(filled, _)| Reverse(filled.count_ones()));
        // Deeper than this, the automaton's cache misses and its memory cost more than it saves.
        let depth = match (size.cells() <= 16, strength) {
            (true, Strength::Strong) => 14,
            (true, _) => 12,
            (false, _) => 10,
        };
        Self {
            class,
            strength,
            shapes,
            tables: Vec::new(),
            phase: Some(Phase::Automaton(AutomatonBuild::new(size, depth))),
            automaton: Automaton::default(),
        }
    }

    pub fn makes(&self, class: GoalClass, strength: Strength) -> bool {
        (self.class, self.strength) == (class, strength)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let under_way = match &self.phase {
            Some(Phase::Fill(fill, _)) => fill.progress(),
            _ => 0.0,
        };
        (self.tables.len() as f32 + under_way) / self.shapes.len() as f32
    }

    /// Does a few milliseconds' work, and returns the tables once they are complete.
    pub fn advance(&mut self) -> Result<Option<Tables>, Refused> {
        let Some(&shape) = self.shapes.get(self.tables.len()) else {
            return self.assemble().map(Some);
        };
        self.phase = match self.phase.take() {
            Some(Phase::Automaton(mut build)) => match build.advance()? {
                None => Some(Phase::Automaton(build)),
                Some(automaton) => {
                    self.automaton = automaton;
                    None
                }
            },
            None => {
                Some(Phase::Classes(Space::new(self.class.size(), shape.0.count_ones() as usize)?))
            }
            Some(Phase::Classes(mut space)) => Some(if space.classes.list_more(10_000) {
                let links = Links::new(&space)?;
                Phase::Links(Rc::new(space), links)
            } else {
                Phase::Classes(space)
            }),
            Some(Phase::Links(space, mut links)) => Some(if links.list_more(&space, 5_000) {
                let home_class = space.classes.number(shape.0, shape.1.trailing_zeros() as Cell);
                Phase::Fill(Box::new(Fill::new(space, home_class)?), links)
            } else {
                Phase::Links(space, links)
            }),
            Some(Phase::Fill(mut fill, links)) => match fill.advance(&links, 2_000_000) {
                None => Some(Phase::Fill(fill, links)),
                Some(table) => {
                    let space = Rc::clone(&table.space);
                    self.tables.push(table);
                    let next = self.shapes.get(self.tables.len());
                    let same_space =
                        next.is_some_and(|next| next.0.count_ones() as usize == space.tiles);
                    same_space.then_some(Phase::Links(space, links))
                }
            },
        };
        Ok(None)
    }

    fn assemble(&mut self) -> Result<Tables, Refused> {
        let pattern = |homes: Cells| {
            let (shape, map) = canonical(self.class, homes);
            let built = self.shapes.iter().take_while(|&&other| other != shape).count();
            Pattern { table: self.tables[built].clone(), map, homes, class: self.class }
        };
        let views = partitions(self.class, self.strength)
            .map(|view| view.into_iter().map(pattern).collect());
        Tables::new(self.class, self.strength, views, std::mem::take(&mut self.automaton))
    }
}

/// The least shape that flipping or transposing the board makes of a pattern, and the map that does it.
fn canonical(class: GoalClass, homes: Cells) -> (Shape, CellMap) {
    let size = class.size();
    let image = |symmetry: Symmetry| {
        let mut map = [0; 32];
        for (mapped, cell) in map.iter_mut().zip(symmetry.cells(size)) {
            *mapped = cell as u8;
        }
        let filled: Cells = each_cell(homes).map(|cell| 1 << map[cell]).sum();
        let free = ((1 << size.cells()) - 1) & !filled;
        ((filled, region(size, free, map[class.home()].into())), map)
    };
    let symmetries = (1..Symmetry::COUNT).map(Symmetry::nth).filter(|it| it.size(size) == size);
    symmetries.map(image).fold(image(Symmetry::nth(0)), Ord::min)
}
