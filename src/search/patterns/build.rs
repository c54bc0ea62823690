//! Builds one class of goal's tables, one for all patterns of the same shape.
//!
//! The work lies in pieces. Any thread takes one, advances it for a few milliseconds and puts it
//! back, so several can build together, and any may stop at any time.

use std::sync::{Arc, Mutex, PoisonError};

use super::classes::Cells;
use super::piece::{Part, Piece};
use super::recipe::Recipe;
use super::shape::{Shape, Shapes};
use super::table::{Pattern, Table};
use super::tables::Tables;
use crate::search::automaton::Automaton;
use crate::search::memory::Refused;

pub struct TablesBuild {
    recipe: Recipe,
    shapes: usize,
    bench: Mutex<Bench>,
}

#[derive(Default)]
struct Bench {
    /// The last is taken first, so one thread alone holds only one unfinished table at a time.
    pieces: Vec<Piece>,
    automaton: Option<Automaton>,
    tables: Vec<(Shape, Table)>,
    /// How many tables' worth has been filled or read.
    progress: f32,
}

impl TablesBuild {
    pub fn new(recipe: Recipe) -> Self {
        let Recipe { class, depth, .. } = recipe;
        let shapes = recipe.shapes();
        let alike = shapes.chunk_by(|one, other| one.tiles() == other.tiles());
        let mut pieces: Vec<_> = alike.map(|it| Piece::tables(class.size(), it.to_vec())).collect();
        // Built first, so that the tables can reuse the memory that building it takes.
        pieces.push(Piece::automaton(class.size(), depth));
        let bench = Mutex::new(Bench { pieces, ..Bench::default() });
        Self { recipe, shapes: shapes.len(), bench }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.with_bench(|bench| bench.progress) / self.shapes as f32
    }

    /// Does a few milliseconds' work. The thread that completes the tables gets them.
    pub fn advance(&self) -> Result<Turn, Refused> {
        let Some(piece) = self.with_bench(|bench| bench.pieces.pop()) else {
            return Ok(Turn::Idle);
        };
        let advanced = piece.advance(self.recipe.store.as_deref())?;
        let complete = self.with_bench(|bench| {
            bench.pieces.extend(advanced.pieces);
            bench.progress += advanced.progress;
            match advanced.finished {
                Some(Part::Automaton(automaton)) => bench.automaton = Some(automaton),
                Some(Part::Table(shape, table)) => bench.tables.push((shape, table)),
                None => {}
            }
            let automaton = bench.automaton.take_if(|_| bench.tables.len() == self.shapes)?;
            Some((std::mem::take(&mut bench.tables), automaton))
        });
        let Some((tables, automaton)) = complete else { return Ok(Turn::Worked) };
        Ok(Turn::Completed(Arc::new(self.assemble(&tables, automaton)?)))
    }

    fn with_bench<T>(&self, work: impl FnOnce(&mut Bench) -> T) -> T {
        work(&mut self.bench.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn assemble(&self, tables: &[(Shape, Table)], automaton: Automaton) -> Result<Tables, Refused> {
        let Recipe { class, ref partitions, .. } = self.recipe;
        let mut every_homes = partitions.concat();
        every_homes.sort_unstable();
        every_homes.dedup();
        let finder = Shapes::of(class);
        let pattern = |&homes: &Cells| {
            let (shape, map) = finder.canonical(homes);
            let (_, table) = tables.iter().find(|(other, _)| *other == shape).ok_or(Refused)?;
            Ok(Pattern { table: table.clone(), map, homes, class })
        };
        let patterns = every_homes.iter().map(pattern).collect::<Result<_, _>>()?;
        let index = |homes: &Cells| every_homes.partition_point(|other| other < homes);
        let views = partitions.iter().map(|view| view.iter().map(index).collect()).collect();
        Tables::new(class, patterns, views, automaton)
    }
}

/// What came of one thread's turn at a build.
pub enum Turn {
    Worked,
    /// Other threads have every piece that is left.
    Idle,
    Completed(Arc<Tables>),
}
