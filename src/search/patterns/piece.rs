//! The pieces of a build, and what each leads to.
//!
//! ```text
//! Unbegun → Automaton, unless it is stored
//! Tables → Classes ─┬→ Links → Unfilled → Fill → a table
//!                   └→ Stored → a table, or Links if its file is bad
//! ```

use std::sync::Arc;

use super::fill::Fill;
use super::shape::Shape;
use super::space::{Links, Space};
use super::table::Table;
use crate::puzzle::{Cell, Size};
use crate::search::automaton::{Automaton, AutomatonBuild};
use crate::search::memory::Refused;
use crate::search::store::Store;

// Each is a few milliseconds' work.
const FILLINGS_AT_A_TIME: usize = 10_000;
const CLASSES_AT_A_TIME: usize = 5_000;
const BYTES_AT_A_TIME: usize = 2_000_000;

pub struct Piece(Stage);

/// The shapes of one stage all have as many tiles, and so share a space.
enum Stage {
    /// An automaton, with its depth.
    Unbegun(Size, usize),
    Automaton(AutomatonBuild),
    Tables(Size, Vec<Shape>),
    Classes(Space, Vec<Shape>),
    Stored(Arc<Space>, Shape),
    Links(Arc<Space>, Links, Vec<Shape>),
    Unfilled(Arc<Space>, Arc<Links>, Shape),
    Fill(Box<Fill>, Arc<Links>, Shape),
}

pub enum Part {
    Automaton(Automaton),
    Table(Shape, Table),
}

/// What a moment's work has made of a piece.
#[derive(Default)]
pub struct Advanced {
    pub pieces: Vec<Piece>,
    pub finished: Option<Part>,
    /// In tables.
    pub progress: f32,
}

impl Advanced {
    fn to(stages: impl IntoIterator<Item = Stage>) -> Self {
        Self { pieces: stages.into_iter().map(Piece).collect(), ..Self::default() }
    }

    fn finishing(part: Part) -> Self {
        Self { finished: Some(part), ..Self::default() }
    }
}

impl Piece {
    pub fn automaton(size: Size, depth: usize) -> Self {
        Self(Stage::Unbegun(size, depth))
    }

    /// The shapes must have as many tiles.
    pub fn tables(size: Size, shapes: Vec<Shape>) -> Self {
        Self(Stage::Tables(size, shapes))
    }

    pub fn advance(self, store: Option<&dyn Store>) -> Result<Advanced, Refused> {
        Ok(match self.0 {
            Stage::Unbegun(size, depth) => read_automaton(size, depth, store),
            Stage::Automaton(build) => list_more_runs(build, store)?,
            Stage::Tables(size, shapes) => {
                Advanced::to([Stage::Classes(Space::new(size, shapes[0].tiles())?, shapes)])
            }
            Stage::Classes(mut space, shapes) => {
                if space.classes.list_more(FILLINGS_AT_A_TIME) {
                    read_or_fill(&Arc::new(space), shapes, store)?
                } else {
                    Advanced::to([Stage::Classes(space, shapes)])
                }
            }
            Stage::Stored(space, shape) => read(space, shape, store)?,
            Stage::Links(space, mut links, shapes) => {
                if links.list_more(&space, CLASSES_AT_A_TIME) {
                    let links = Arc::new(links);
                    let unfilled = |shape| Stage::Unfilled(space.clone(), links.clone(), shape);
                    Advanced::to(shapes.into_iter().map(unfilled))
                } else {
                    Advanced::to([Stage::Links(space, links, shapes)])
                }
            }
            Stage::Unfilled(space, links, shape) => {
                let home_class = home_class(&space, shape);
                Advanced::to([Stage::Fill(Box::new(Fill::new(space, home_class)?), links, shape)])
            }
            Stage::Fill(fill, links, shape) => fill_more(fill, links, shape, store),
        })
    }
}

fn automaton_name(size: Size, depth: usize) -> String {
    format!("{}x{}-{depth}.automaton", size.width(), size.height())
}

fn read_automaton(size: Size, depth: usize, store: Option<&dyn Store>) -> Advanced {
    match store.and_then(|store| store.read(&automaton_name(size, depth))) {
        Some(bytes) => Advanced::finishing(Part::Automaton(Automaton::from_bytes(&bytes))),
        None => Advanced::to([Stage::Automaton(AutomatonBuild::new(size, depth))]),
    }
}

fn list_more_runs(
    mut build: AutomatonBuild,
    store: Option<&dyn Store>,
) -> Result<Advanced, Refused> {
    let Some(automaton) = build.advance()? else {
        return Ok(Advanced::to([Stage::Automaton(build)]));
    };
    if let Some(store) = store {
        store.write(&automaton_name(build.size, build.depth), &automaton.to_bytes());
    }
    Ok(Advanced::finishing(Part::Automaton(automaton)))
}

fn home_class(space: &Space, shape: Shape) -> usize {
    space.classes.number(shape.filled, shape.region.trailing_zeros() as Cell)
}

fn linking(space: &Arc<Space>, shapes: Vec<Shape>) -> Result<Stage, Refused> {
    Ok(Stage::Links(Arc::clone(space), Links::new(space)?, shapes))
}

fn read_or_fill(
    space: &Arc<Space>,
    shapes: Vec<Shape>,
    store: Option<&dyn Store>,
) -> Result<Advanced, Refused> {
    let is_stored = |&shape: &Shape| store.is_some_and(|it| it.has(&shape.name(space.size)));
    let (stored, missing): (Vec<_>, Vec<_>) = shapes.into_iter().partition(is_stored);
    let stored = stored.into_iter().map(|shape| Stage::Stored(Arc::clone(space), shape));
    let missing = (!missing.is_empty()).then(|| linking(space, missing)).transpose()?;
    Ok(Advanced::to(stored.chain(missing)))
}

fn read(space: Arc<Space>, shape: Shape, store: Option<&dyn Store>) -> Result<Advanced, Refused> {
    let bits = store.and_then(|store| store.read(&shape.name(space.size)));
    let Some(bits) = bits.filter(|bits| bits.len() == Table::bytes(&space)) else {
        return Ok(Advanced::to([linking(&space, vec![shape])?]));
    };
    let table = Table { home_class: home_class(&space, shape), space, bits: Arc::new(bits) };
    Ok(Advanced { progress: 1.0, ..Advanced::finishing(Part::Table(shape, table)) })
}

fn fill_more(
    mut fill: Box<Fill>,
    links: Arc<Links>,
    shape: Shape,
    store: Option<&dyn Store>,
) -> Advanced {
    let before = fill.progress();
    let is_full = fill.advance(&links, BYTES_AT_A_TIME);
    let progress = fill.progress() - before;
    if !is_full {
        return Advanced { progress, ..Advanced::to([Stage::Fill(fill, links, shape)]) };
    }
    let table = fill.into_table();
    if let Some(store) = store {
        store.write(&shape.name(table.space.size), &table.bits);
    }
    Advanced { progress, ..Advanced::finishing(Part::Table(shape, table)) }
}
