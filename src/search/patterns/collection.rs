//! The views of a board too large for [steps](super::steps), laid out for the search: which
//! patterns a slide touches, and how much any two views have in common.

use std::sync::Arc;

use super::classes::MAX_CELLS;
use super::lookup::{Lookup, slides};
use super::table::{Pattern, View};
use crate::puzzle::Tile;

/// Numbers that are not tiles have entries too, so that none needs a check.
pub const TILES: usize = MAX_CELLS.next_power_of_two();

/// The pattern of a view that holds a tile.
#[derive(Clone)]
pub struct Holder {
    pub lookup: Arc<Lookup>,
    /// Its place in the view.
    pub place: usize,
}

/// What a slide of one tile changes.
#[derive(Default)]
pub struct Touched {
    /// Each pattern that holds the tile, with its index in the tables.
    pub patterns: Vec<(usize, Arc<Lookup>)>,
    /// For each view, which of those it has.
    pub of_views: Vec<u8>,
}

pub struct Collection {
    /// For each view and tile.
    pub holders: Vec<[Holder; TILES]>,
    /// For each tile.
    pub touched: [Touched; TILES],
    /// For each two views: the pairs of tiles that share a pattern in both.
    pub overlaps: Vec<Vec<u8>>,
}

impl Collection {
    /// No tile may be in more patterns.
    pub const MOST_TOUCHED: usize = 64;
    /// A view's number fits in a byte.
    pub const MOST_VIEWS: usize = 1 << u8::BITS;

    pub fn new(patterns: &[Pattern], views: &[View]) -> Self {
        let lookups = lookups(patterns);
        let place = |view: &View, tile: usize| {
            view.iter().position(|&index| patterns[index].holds(tile as Tile)).unwrap_or(0)
        };
        let holders = |view: &View| {
            std::array::from_fn(|tile| {
                let place = place(view, tile);
                Holder { lookup: Arc::clone(&lookups[view[place]]), place }
            })
        };
        let touched = |tile: usize| {
            let mut indices: Vec<_> = views.iter().map(|view| view[place(view, tile)]).collect();
            let of_views = indices.clone();
            indices.sort_unstable();
            indices.dedup();
            let nth = |index: usize| u8::try_from(indices.partition_point(|&it| it < index));
            Touched {
                of_views: of_views.into_iter().map(|it| nth(it).expect("few touch one")).collect(),
                patterns: indices.iter().map(|&it| (it, Arc::clone(&lookups[it]))).collect(),
            }
        };
        let overlaps =
            |one: &View| views.iter().map(|other| overlap(patterns, one, other)).collect();
        Self {
            holders: views.iter().map(holders).collect(),
            touched: std::array::from_fn(touched),
            overlaps: views.iter().map(overlaps).collect(),
        }
    }
}

/// Patterns that are turned the same way share their slides, which keeps those in the cache.
fn lookups(patterns: &[Pattern]) -> Vec<Arc<Lookup>> {
    let mut known = Vec::new();
    let lookup = |pattern: &Pattern| {
        let nth = known.iter().position(|(map, _)| *map == pattern.map).unwrap_or_else(|| {
            known.push((pattern.map, Arc::new(slides(pattern.class.size(), &pattern.map))));
            known.len() - 1
        });
        Arc::new(Lookup::new(&pattern.table, Arc::clone(&known[nth].1)))
    };
    patterns.iter().map(lookup).collect()
}

fn overlap(patterns: &[Pattern], one: &View, other: &View) -> u8 {
    let mut pairs = 0;
    for &first in one {
        for &second in other {
            let shared = (patterns[first].homes & patterns[second].homes).count_ones();
            pairs += shared * shared.saturating_sub(1) / 2;
        }
    }
    pairs as u8
}
