//! The rank after each tap from a position: the hot loop of a beam in taps.
//!
//! The network sees a position as if the last tap had been along a row, so for taps along a column
//! the board is transposed first. The gap is taken to the start of its row, that position is ranked
//! whole, and each slide from there to the row's end changes three codes.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::children::Children;
use super::grid::{self, OFFSETS, Place, STRIDE};
use super::network::{
    self, GAP_CODE, Hidden, Network, SILENT, SPOTS, WALL_CODE, activation_change,
};
use super::ranking::{MARGIN, PADDED, Sight};
use crate::puzzle::{Cell, Size};
use crate::search::vectors::with_vectors;

pub struct TapRanking<'n> {
    network: &'n Network,
    sights: [Sight; OFFSETS],
    /// For taps along rows, and for taps along columns.
    layouts: [Layout; 2],
    /// For each place, the home of its tile.
    homes: [Place; 256],
}

/// The board as the network sees it for taps along one axis.
struct Layout {
    width: usize,
    /// Of each cell.
    places: Vec<Place>,
    /// The windows just off the board, which slides write to and which must count for nothing.
    border: Vec<usize>,
    board: View,
    goal: View,
}

struct View {
    codes: [u8; PADDED],
    hidden: [Hidden; PADDED],
}

impl<'n> TapRanking<'n> {
    pub fn new(network: &'n Network, size: Size) -> Box<Self> {
        Box::new(Self {
            network,
            sights: Sight::by_offset(network),
            layouts: [false, true].map(|is_vertical| Layout::new(size, is_vertical)),
            homes: [0; 256],
        })
    }

    /// Lists each tap along the gap's column or row, by the place in it where the gap ends.
    /// `homes` has each cell's home.
    // Browsers optimise a function once it is hot, and a small one sooner.
    #[inline(never)]
    pub fn list(&mut self, homes: &[Place], gap: Cell, is_vertical: bool, children: &mut Children) {
        with_vectors!(simd => self.list_with(simd, homes, gap, is_vertical, children));
    }

    #[inline(always)]
    fn list_with<S: Simd>(
        &mut self,
        simd: S,
        homes: &[Place],
        gap: Cell,
        is_vertical: bool,
        children: &mut Children,
    ) {
        let network = self.network;
        let Layout { width, places, border, board, goal } =
            &mut self.layouts[usize::from(is_vertical)];
        let gap = places[gap];
        let row_start = gap - gap % STRIDE as u8;
        let (mut terms, mut manhattan) = (0, 0);
        for (&place, &home) in places.iter().zip(homes) {
            let home = oriented(home, is_vertical);
            if place == gap {
                board.codes[MARGIN + usize::from(row_start)] = GAP_CODE as u8;
                goal.codes[MARGIN + usize::from(home)] = GAP_CODE as u8;
                continue;
            }
            let place = place + u8::from((row_start..gap).contains(&place));
            let sight = self.sights[grid::offset(place, home)];
            self.homes[usize::from(place)] = home;
            board.codes[MARGIN + usize::from(place)] = sight.code;
            goal.codes[MARGIN + usize::from(home)] = network::reversed(sight.code);
            terms += i32::from(sight.term);
            manhattan += i16::from(sight.from_home);
        }
        let mut rank = board.rank(simd, network, places, border)
            + goal.rank(simd, network, places, border)
            + terms * network::SCALE;
        for place in row_start..row_start + *width as u8 {
            if place > row_start {
                let home = self.homes[usize::from(place)];
                let before = self.sights[grid::offset(place, home)];
                let after = self.sights[grid::offset(place - 1, home)];
                let change = board.recode(simd, network, place - 1, after.code)
                    + board.recode(simd, network, place, GAP_CODE as u8)
                    + goal.recode(simd, network, home, network::reversed(after.code));
                rank += network.weigh(simd, change)
                    + (i32::from(after.term) - i32::from(before.term)) * network::SCALE;
                manhattan += i16::from(after.from_home) - i16::from(before.from_home);
            }
            if place != gap {
                children.push(place - row_start, rank, manhattan);
            }
        }
    }
}

impl Layout {
    fn new(size: Size, is_vertical: bool) -> Self {
        let places: Vec<_> =
            (0..size.cells()).map(|cell| oriented(grid::place(size, cell), is_vertical)).collect();
        let mut border: Vec<_> = places
            .iter()
            .flat_map(|&place| (0..SPOTS).map(move |spot| around(place, spot)))
            .collect();
        border.sort_unstable();
        border.dedup();
        border.retain(|&window| places.iter().all(|&place| MARGIN + usize::from(place) != window));
        let view = || View { codes: [WALL_CODE as u8; PADDED], hidden: [SILENT; PADDED] };
        let width = if is_vertical { size.height() } else { size.width() };
        Self { width, places, border, board: view(), goal: view() }
    }
}

impl View {
    /// Sums every window afresh, and returns their part of the rank.
    #[inline(always)]
    fn rank<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        places: &[Place],
        border: &[usize],
    ) -> i32 {
        border.iter().for_each(|&window| self.hidden[window] = SILENT);
        let mut rank = i32x16::splat(simd, 0);
        for &place in places {
            let mut sum = network.bias.load(simd);
            for spot in 0..SPOTS {
                sum += network.rows[usize::from(self.codes[around(place, spot)])][spot].load(simd);
            }
            sum.store_array(&mut self.hidden[MARGIN + usize::from(place)].0);
            rank += sum.max(0).pairwise_dot_product(network.output.load(simd));
        }
        rank.reduce_sum()
    }

    /// Gives a place another code, and returns how that changes its windows' activations.
    #[inline(always)]
    fn recode<S: Simd>(&mut self, simd: S, network: &Network, place: Place, code: u8) -> i16x32<S> {
        let old_code = std::mem::replace(&mut self.codes[MARGIN + usize::from(place)], code);
        let (old_rows, new_rows) =
            (&network.rows[usize::from(old_code)], &network.rows[usize::from(code)]);
        let mut change = i16x32::splat(simd, 0);
        for spot in 0..SPOTS {
            let hidden = &mut self.hidden[around(place, SPOTS - 1 - spot)];
            let old = hidden.load(simd);
            let new = old - old_rows[spot].load(simd) + new_rows[spot].load(simd);
            change += activation_change(old, new);
            new.store_array(&mut hidden.0);
        }
        change
    }
}

/// A spot of the window around a place, as an index into a view.
#[inline(always)]
fn around(place: Place, spot: usize) -> usize {
    MARGIN + usize::from(place) - STRIDE - 1 + spot / 3 * STRIDE + spot % 3
}

#[inline(always)]
fn oriented(place: Place, is_vertical: bool) -> Place {
    if is_vertical { place.rotate_left(4) } else { place }
}
