//! The learned ranking's weights, and where each lies in the data file.
//!
//! The network sees only how far each tile is from home, so one set of weights serves every size
//! and goal. Each cell is the centre of a 3×3 window, whose hidden vector is the sum of a row of
//! weights for each of its cells. The windows are laid over two views: the board, where a cell
//! shows the way to its tile's home, and the goal, where a home shows the way to its tile. A
//! position's rank is the sum of `output · relu(hidden)` over the windows of both, plus terms from
//! four small tables. Smaller is more promising. A rank is not a bound, and proves nothing.
//!
//! Each metric has weights of its own. In taps the gap is never far away, so only the first table
//! counts.

use std::array::from_fn;
use std::sync::OnceLock;

use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use crate::puzzle::{Metric, Size};

/// Hidden units. Sixteen are a fifth faster, but their solutions are 1% longer.
pub const HIDDEN: usize = 32;
/// The cells of a window, row by row.
pub const SPOTS: usize = 9;
const CENTRE: usize = SPOTS / 2;
/// A weight is stored as a whole number of these parts of one.
pub const SCALE: i32 = 256;
/// A slide changes 36 rows of the board's windows and 18 of the goal's. Below this, their sum fits
/// in 16 bits.
#[cfg(any(test, feature = "training"))]
pub const LARGEST_WINDOW_WEIGHT: i16 = i16::MAX / 54;

/// A window sees a tile's offset from home up to this far each way.
pub const REACH: isize = 4;
const OFFSET_CODES: usize = (2 * REACH as usize + 1).pow(2);
pub const GAP_CODE: usize = OFFSET_CODES;
/// For a cell beyond the board's edge.
pub const WALL_CODE: usize = OFFSET_CODES + 1;
const CODES: usize = OFFSET_CODES + 2;

/// The small tables tell tiles 0, 1 and 2 moves from home apart from those that are further.
pub const GRADES: usize = 4;
/// From 0 to one more than any board has, so that the gap may be thought of as leaving the board.
const DISTANCES: usize = 2 * Size::MAX_SIDE;

/// Where the output weights begin, after the windows' rows.
pub const OUTPUT: usize = CODES * SPOTS * HIDDEN;
const BY_OFFSET: usize = OUTPUT + HIDDEN;
const BY_GAP: usize = BY_OFFSET + Size::MAX_SIDE * Size::MAX_SIDE;
const BY_GAP_HOME: usize = BY_GAP + DISTANCES * GRADES;
const GAP_AWAY: usize = BY_GAP_HOME + DISTANCES * GRADES;
pub const WEIGHTS: usize = GAP_AWAY + DISTANCES;

/// The code of a tile whose home is so many rows down and columns right.
pub fn code(rows: isize, columns: isize) -> usize {
    let clipped = |offset: isize| offset.clamp(-REACH, REACH) + REACH;
    (clipped(rows) * (2 * REACH + 1) + clipped(columns)) as usize
}

/// The code for the same offset the other way round.
pub(super) fn reversed(code: u8) -> u8 {
    (OFFSET_CODES as u8 - 1).wrapping_sub(code)
}

pub fn grade(from_home: usize) -> usize {
    from_home.min(GRADES - 1)
}

/// Where the row for this code, in this spot of a window, begins.
pub fn window_row(code: usize, spot: usize) -> usize {
    (code * SPOTS + spot) * HIDDEN
}

/// A tile's term for how many rows and columns it is from home.
pub fn by_offset(rows: usize, columns: usize) -> usize {
    BY_OFFSET + rows * Size::MAX_SIDE + columns
}

/// A tile's term for its distance from the gap: a straggler far from it costs a journey.
pub fn by_gap(distance: usize, grade: usize) -> usize {
    BY_GAP + distance * GRADES + grade
}

/// A tile's term for its distance from the gap's home, which the gap has to visit anyway.
pub fn by_gap_home(distance: usize, grade: usize) -> usize {
    BY_GAP_HOME + distance * GRADES + grade
}

/// The term for the gap's own distance from home.
pub fn gap_away(distance: usize) -> usize {
    GAP_AWAY + distance
}

/// A hidden vector, as it is stored.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Hidden(pub [i16; HIDDEN]);

impl Hidden {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// A hidden vector that no rows can bring above zero.
pub(super) const SILENT: Hidden = Hidden([i16::MIN / 2; HIDDEN]);

/// How the activations change when a hidden vector does.
#[inline(always)]
pub(super) fn activation_change<S: Simd>(old: i16x32<S>, new: i16x32<S>) -> i16x32<S> {
    new.max(0) - old.max(0)
}

pub struct Network {
    weights: Vec<i16>,
    /// For each code and spot, its row less the gap's. The gap then adds nothing, which halves a
    /// slide's work. A wall in the centre is [`SILENT`], so that a window off the board counts for
    /// nothing. Any byte is an index, so that none needs a check.
    pub(super) rows: Box<[[Hidden; SPOTS]; 256]>,
    /// The sum of the gap's rows, which makes up for that.
    pub(super) bias: Hidden,
    pub(super) output: Hidden,
}

impl Network {
    /// Takes [`WEIGHTS`] numbers.
    pub fn new(weights: Vec<i16>) -> Self {
        let weight = |code, spot, unit| weights[window_row(code, spot) + unit];
        let mut rows = Box::new([[Hidden([0; HIDDEN]); SPOTS]; 256]);
        for (code, rows) in rows.iter_mut().enumerate().take(CODES) {
            let row =
                |spot| from_fn(|unit| weight(code, spot, unit) - weight(GAP_CODE, spot, unit));
            *rows = from_fn(|spot| Hidden(row(spot)));
        }
        rows[WALL_CODE][CENTRE] = SILENT;
        let bias = from_fn(|unit| (0..SPOTS).map(|spot| weight(GAP_CODE, spot, unit)).sum());
        let output = from_fn(|unit| weights[OUTPUT + unit]);
        Self { rows, bias: Hidden(bias), output: Hidden(output), weights }
    }

    pub fn trained(metric: Metric) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        NETWORKS[metric as usize].get_or_init(|| Self::new(trained_weights(metric)))
    }

    /// What these activations add to a rank.
    #[inline(always)]
    pub(super) fn weigh<S: Simd>(&self, simd: S, activations: i16x32<S>) -> i32 {
        activations.pairwise_dot_product(self.output.load(simd)).reduce_sum()
    }

    /// An entry of the small tables. A rank, being a product of two weights, is [`SCALE`] times
    /// finer.
    pub(super) fn term(&self, index: usize) -> i32 {
        self.weights[index].into()
    }
}

/// The weights that `scripts/train` makes: 16 bits each, low byte first.
pub fn trained_weights(metric: Metric) -> Vec<i16> {
    static FILES: [&[u8; 2 * WEIGHTS]; 2] =
        [include_bytes!("moves.bin"), include_bytes!("taps.bin")];
    FILES[metric as usize].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}
