//! Every placement of some number of tiles on a board, and the slides between placements.

use super::classes::{Cells, Classes, choose, each_cell};
use super::orders::Orders;
use crate::puzzle::{Cell, Direction, Size};
use crate::search::memory::{Refused, with_room};

/// A placement is a class and an order. All patterns with as many tiles share one space.
pub struct Space {
    pub size: Size,
    pub tiles: usize,
    pub classes: Classes,
    pub orders: Orders,
    dark: Cells,
}

impl Space {
    pub fn new(size: Size, tiles: usize) -> Result<Self, Refused> {
        let dark =
            (0..size.cells()).map(|cell| (size.distance(0, cell) as Cells % 2) << cell).sum();
        Ok(Self {
            size,
            tiles,
            classes: Classes::new(size, tiles)?,
            orders: Orders::new(tiles),
            dark,
        })
    }

    /// The cells filled after a tile slides, and the turn that this gives the order.
    #[inline(always)]
    pub fn slide(&self, filled: Cells, from: Cell, to: Cell) -> (Cells, usize) {
        let others = filled ^ 1 << from;
        let place = |cell: Cell| (others & ((1 << cell) - 1)).count_ones();
        (others | 1 << to, self.orders.turn(place(from), place(to)))
    }

    /// The class that a slide leads to, and the turn on the way; turn 0 keeps the order.
    pub fn link(&self, class: usize, from: Cell, to: Cell) -> (usize, usize) {
        let (filled, turn) = self.slide(self.classes.member(class).0, from, to);
        (self.classes.number(filled, from), if self.orders.keeps_order(turn) { 0 } else { turn })
    }

    /// Whether an odd number of the cells are dark, as on a chessboard. Every slide changes this.
    pub fn is_odd(&self, filled: Cells) -> bool {
        (filled & self.dark).count_ones() % 2 == 1
    }

    /// Each slide open to a class, as the cells that the tile leaves and enters.
    pub fn slides(&self, class: usize) -> impl Iterator<Item = (Cell, Cell)> {
        let (filled, region) = self.classes.member(class);
        each_cell(filled).flat_map(move |from| {
            let around =
                Direction::ALL.into_iter().filter_map(move |way| self.size.neighbour(from, way));
            around.filter(move |to| region >> to & 1 == 1).map(move |to| (from, to))
        })
    }
}

/// The slides of every class, listed once because building a table follows each many times.
pub struct Links {
    starts: Vec<u32>,
    /// The class reached, above eight bits for the turn.
    links: Vec<u32>,
}

impl Links {
    /// Starts the list; [`Self::list_more`] completes it.
    pub fn new(space: &Space) -> Result<Self, Refused> {
        let size = space.size;
        let borders = 2 * size.cells() - size.width() - size.height();
        let links = with_room(2 * borders * choose(size.cells() - 2, space.tiles - 1))?;
        let mut starts = with_room(space.classes.count() + 1)?;
        starts.push(0);
        Ok(Self { starts, links })
    }

    /// Lists up to `count` more classes, and says whether that was the last of them.
    pub fn list_more(&mut self, space: &Space, count: usize) -> bool {
        for class in (self.starts.len() - 1..space.classes.count()).take(count) {
            space.slides(class).for_each(|(from, to)| {
                let (reached, turn) = space.link(class, from, to);
                self.links.push((reached << 8 | turn) as u32);
            });
            self.starts.push(self.links.len() as u32);
        }
        self.starts.len() > space.classes.count()
    }

    /// Each class one slide away, with the turn on the way there.
    pub fn of(&self, class: usize) -> impl Iterator<Item = (usize, usize)> {
        let links = &self.links[self.starts[class] as usize..self.starts[class + 1] as usize];
        links.iter().map(|&link| (link as usize >> 8, link as usize & 0xff))
    }
}
