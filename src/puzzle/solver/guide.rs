//! What a beam search needs from an estimate.

use std::rc::Rc;

use super::estimate::{Estimator, Tiles};
use super::patterns::{Part, Position, Tables};
use crate::puzzle::{Board, Cell, GAP, Tile};

pub struct Judgement {
    /// Smaller is more promising.
    pub rank: u32,
    /// No solution from here is shorter.
    pub at_least: i16,
}

pub trait Guide {
    type Position: Copy;

    fn position(&self, board: &Board) -> Self::Position;
    fn tile(position: &Self::Position, cell: Cell) -> Tile;
    /// Judges the position that a slide would lead to.
    fn judge(&self, position: &Self::Position, from: u8, gap: u8) -> Judgement;
    fn slide(&self, position: &mut Self::Position, from: u8, gap: u8);
}

pub struct TableGuide<const P: usize, const N: usize>(pub Rc<Tables>);

impl<const P: usize, const N: usize> TableGuide<P, N> {
    /// One view's part that a slide moves: its index, its new state, and the view's new sum.
    #[inline(always)]
    fn moved(&self, position: &Position<P, N>, view: usize, from: u8, gap: u8) -> (usize, Part, i16) {
        let lens = self.0.lens(view, position.tiles[usize::from(from)]);
        let (mut part, index) = lens.slide(position.parts[view][lens.part], from, gap);
        let sum = position.sums[view] + part.revalue(lens.byte(index));
        (lens.part, part, sum)
    }
}

impl<const P: usize, const N: usize> Guide for TableGuide<P, N> {
    type Position = Position<P, N>;

    fn position(&self, board: &Board) -> Self::Position {
        self.0.position(board)
    }

    fn tile(position: &Self::Position, cell: Cell) -> Tile {
        position.tiles[cell]
    }

    #[inline(always)]
    fn judge(&self, position: &Self::Position, from: u8, gap: u8) -> Judgement {
        let (first, second) = (self.moved(position, 0, from, gap).2, self.moved(position, 1, from, gap).2);
        Judgement { rank: (first + second) as u32, at_least: first.max(second) }
    }

    #[inline(always)]
    fn slide(&self, position: &mut Self::Position, from: u8, gap: u8) {
        for view in 0..2 {
            let (index, part, sum) = self.moved(position, view, from, gap);
            (position.parts[view][index], position.sums[view]) = (part, sum);
        }
        position.tiles.swap(from.into(), gap.into());
    }
}

pub struct PlainGuide {
    estimator: Estimator,
    /// How much each tile's distance from home counts in the rank.
    weights: [i32; 128],
}

#[derive(Clone, Copy)]
pub struct PlainPosition {
    tiles: Tiles,
    estimate: i16,
    rank: i32,
}

impl PlainGuide {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let (a, b) = super::lab::params();
        // Tiles far from the gap's home weigh more, so that the board is finished from the far corner
        // inwards. Otherwise a large board ends with a few swapped pairs and no slide that helps.
        let weight = |tile: usize| {
            let home = tile.saturating_sub(1) % size.cells();
            let (r, c) = (size.height() - 1 - size.row(home), size.width() - 1 - size.column(home));
            a + b * (r + c) as i32 + (1 - b) * 2 * r.max(c) as i32
        };
        Self { estimator: Estimator::new(size), weights: std::array::from_fn(weight) }
    }

    fn changes(&self, position: &PlainPosition, from: u8, gap: u8) -> (i16, i32) {
        let change = self.estimator.change(&position.tiles, from.into(), gap.into());
        let tile = position.tiles[usize::from(from) % 128];
        let nearer = self.estimator.distance(tile, gap.into()) - self.estimator.distance(tile, from.into());
        let (far, near) = (self.estimator.distance(tile, gap.into()), self.estimator.distance(tile, from.into()));
        let ranked = i32::from(nearer) * self.weights[usize::from(tile) % 128] + i32::from(change - nearer) * super::lab::conflict() + i32::from(far*far-near*near)*super::lab::square();
        (position.estimate + change, position.rank + ranked)
    }
}

impl Guide for PlainGuide {
    type Position = PlainPosition;

    fn position(&self, board: &Board) -> PlainPosition {
        let tiles = Estimator::tiles(board);
        let weighted = |(cell, &tile): (Cell, &Tile)| {
            let d = i32::from(self.estimator.distance(tile, cell));
            d * self.weights[usize::from(tile)] + d*d*super::lab::square()
        };
        let distances: i32 = tiles.iter().enumerate().filter(|&(_, &tile)| tile != GAP).map(weighted).sum();
        let rank = distances + i32::from(self.estimator.conflicts(&tiles)) * super::lab::conflict();
        PlainPosition { tiles, estimate: self.estimator.estimate(&tiles), rank }
    }

    fn tile(position: &PlainPosition, cell: Cell) -> Tile {
        position.tiles[cell]
    }

    fn judge(&self, position: &PlainPosition, from: u8, gap: u8) -> Judgement {
        let (at_least, rank) = self.changes(position, from, gap);
        Judgement { rank: rank as u32, at_least }
    }

    fn slide(&self, position: &mut PlainPosition, from: u8, gap: u8) {
        (position.estimate, position.rank) = self.changes(position, from, gap);
        position.tiles.swap(from.into(), gap.into());
    }
}
