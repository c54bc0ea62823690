//! A size's tables, seen from the board: positions that carry their estimates from slide to slide.

use super::classes::{Cells, each_cell};
use super::lens::Lens;
use super::partition::Strength;
use super::table::{Part, Table};
use crate::puzzle::solver::automaton::Automaton;
use crate::puzzle::{Board, Cell, GAP, Size, Tile};

/// For each cell of the board, the cell of a table that stands for it.
pub type CellMap = [u8; 32];

pub struct Pattern {
    pub table: Table,
    pub map: CellMap,
    pub homes: Cells,
}

/// A board of up to `N` cells whose tiles fall into at most `P` patterns, in each of two views.
#[derive(Clone, Copy)]
pub struct Position<const P: usize, const N: usize> {
    pub parts: [[Part; P]; 2],
    pub tiles: [Tile; N],
    /// Each view's sum of values.
    pub sums: [i16; 2],
}

pub struct Tables {
    pub size: Size,
    pub strength: Strength,
    pub automaton: Automaton,
    views: [Vec<Pattern>; 2],
    lenses: [[Lens; 32]; 2],
}

impl Tables {
    pub fn new(size: Size, strength: Strength, views: [Vec<Pattern>; 2], automaton: Automaton) -> Self {
        let lenses = views.each_ref().map(|view| {
            std::array::from_fn(|tile| {
                // Numbers that are not tiles get the first pattern, so that no look-up needs a check.
                let part = view.iter().position(|pattern| pattern.homes << 1 >> tile & 1 == 1).unwrap_or(0);
                Lens::new(&view[part], part)
            })
        });
        Self { size, strength, automaton, views, lenses }
    }

    /// Whether `Position<3, 16>` is large enough; if not, `Position<5, 28>` is.
    pub fn is_small(&self) -> bool {
        self.size.cells() <= 16
    }

    #[inline(always)]
    pub fn lens(&self, view: usize, tile: Tile) -> &Lens {
        &self.lenses[view][usize::from(tile % 32)]
    }

    pub fn position<const P: usize, const N: usize>(&self, board: &Board) -> Position<P, N> {
        let mut position = Position { parts: [[Part::default(); P]; 2], tiles: [GAP; N], sums: [0; 2] };
        position.tiles[..board.tiles().len()].copy_from_slice(board.tiles());
        for (view, patterns) in self.views.iter().enumerate() {
            for (part, pattern) in position.parts[view].iter_mut().zip(patterns) {
                *part = pattern.part(board);
                position.sums[view] += part.value as i16;
            }
        }
        position
    }

    /// No solution of `board` (to the gap-last goal) is shorter than this.
    pub fn estimate(&self, board: &Board) -> usize {
        let [first, second] = self.position::<5, 28>(board).sums;
        first.max(second) as usize
    }
}

impl Pattern {
    fn part(&self, board: &Board) -> Part {
        let mapped = |cell: Cell| Cell::from(self.map[cell]);
        let mut labels = [None; 32];
        for (cell, &tile) in board.tiles().iter().enumerate() {
            if self.homes << 1 >> tile & 1 == 1 {
                let home = mapped(usize::from(tile) - 1);
                labels[mapped(cell)] =
                    Some(each_cell(self.homes).filter(|&other| mapped(other) < home).count() as u8);
            }
        }
        let filled =
            labels.iter().enumerate().map(|(cell, label)| Cells::from(label.is_some()) << cell).sum();
        let order = self.table.space.orders.number(&labels.into_iter().flatten().collect::<Vec<_>>());
        self.table.part(filled, order, mapped(board.gap()))
    }
}
