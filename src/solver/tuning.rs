//! The numbers that the plan goes by. In a second, a worker generates about 40 million nodes of
//! IDA* (70 million on 4×4), or 5 million of a beam.

/// Up to here, plain IDA* ends sooner than any table could be built.
pub const CELLS_WITHOUT_TABLES: usize = 10;
/// Up to here, nearly every board is proved in well under a second.
pub const CELLS_QUICKLY_PROVED: usize = 16;
/// Stands for the best length while there is no solution.
pub const LONGER_THAN_ANY_SOLUTION: usize = u16::MAX as usize;

// Deepening begins no other iteration after one that took this many nodes.

/// More than such a board should need, so that it is settled in one task.
pub const NODES_FOR_A_TINY_BOARD: u64 = 1_000_000;
/// Past this without tables, the iterations still to come cost more than the quick tables.
pub const NODES_WORTH_TABLES: u64 = 10_000;
/// Past this, a beam's solution and a second worker save more than their messages cost.
pub const NODES_WORTH_SHARING: u64 = 100_000;
/// The same in taps, where the next iteration is only three times as long.
pub const TAP_NODES_WORTH_SHARING: u64 = 250_000;
/// A review has hundreds of positions, so each gets a few milliseconds.
pub const NODES_IN_A_GLANCE: u64 = 20_000;

/// A board that nobody has asked about yet gets no longer proof than this.
pub const NODES_IN_A_HEAD_START: u64 = 30_000_000;

/// Below this, the strong tables take longer to build than they save.
pub const NODES_WORTH_STRONG_TABLES: u64 = 50_000_000;
/// The same in taps, whose tables take longer and whose nodes take less.
pub const NODES_WORTH_STRONG_TAP_TABLES: u64 = 500_000_000;
/// Below this with the quick tables, the other end's take longer to build than they are likely to
/// save.
pub const NODES_WORTH_WEIGHING: u64 = 500_000_000;
/// The same with the strong tables, if the other end's have only to be read.
pub const STRONG_NODES_WORTH_WEIGHING: u64 = 50_000_000;
/// The same if they have to be built.
pub const NODES_WORTH_ANOTHER_COLLECTION: u64 = 500_000_000;
/// The ends are compared no further above the lower bound than this, however long the best solution.
pub const MOVES_FORESEEN: usize = 12;
/// A last iteration this small is begun at once, without those before it.
pub const NODES_IN_REACH: u64 = 700_000_000;
/// Before a longer proof than this, the widest beams are worth their time.
pub const NODES_WORTH_WIDEST_BEAMS: u64 = 4 * NODES_IN_REACH;
/// For one worker.
pub const NODES_PER_MS: u64 = 40_000;
/// Even with no time limit, a longer proof than this is out of reach.
pub const NODES_IN_WEEKS: u64 = 100_000_000_000_000;
/// A proof is given up only if it is forecast to take this many times as long as is left.
pub const FORECAST_ERROR: u64 = 2;
/// Before a long last iteration, the others are run up to this fraction of its cost.
pub const PROOF_NODES_PER_TRIAL_NODE: u64 = 100;

/// What a worker could generate while it waits for its next share. More shares mean more such
/// waits, and fewer a longer one for the last, so their number goes with the root of the work.
pub const NODES_BETWEEN_SHARES: u64 = 40_000;
/// Enough for every worker to have one, even if the forecast is low.
pub const FEWEST_SHARES: u64 = 4;

// The nodes in each beam of each pair. Steps are large, since all but the last pair are soon
// outdone.

pub const GLANCE_BEAMS: &[u64] = &[15_000];
#[cfg(feature = "page")]
pub const BRIEF_BEAMS: &[u64] = &[15_000, 750_000];
/// Wider ones would cost more than it takes an iteration to find the last two moves.
pub const SMALL_BOARD_BEAMS: &[u64] = &[8_000, 100_000, 800_000];
/// In taps a hard board's proof takes so long that one more pair pays.
pub const SMALL_BOARD_TAP_BEAMS: &[u64] = &[8_000, 100_000, 800_000, 4_000_000];
/// Two workers end these after a moment, within a second, and within three.
pub const LARGE_BOARD_BEAMS: &[u64] = &[50_000, 750_000, 4_000_000];
/// A good answer comes first: beams up to this size do not wait for tables.
pub const NODES_BEFORE_TABLES: u64 = 750_000;
/// More than a worker generates within the page's time limit, which then sets the width.
pub const NODES_IN_THE_WIDEST_BEAM: u64 = 100_000_000;
/// No beam is narrower than the wider of these, unless that would take more than so many nodes.
/// On 10×10 the narrower one's solutions are 2% longer; below it, beams often stall.
pub const NARROWEST_BEAMS: [usize; 2] = [50, 100];
pub const NODES_IN_A_NARROW_BEAM: u64 = 120_000;
/// So many widths, from the widest down to half of it, before the beams repeat themselves.
pub const WIDTHS_IN_TURN: usize = 16;
/// After so many, a beam that fits would be no wider than the first ones.
pub const MOST_REFUSED_BEAMS: u32 = 6;

/// With less time left, a beam would be narrower than those before it.
pub const MS_FOR_A_WIDE_BEAM: u64 = 2_000;
/// A beam aims to end this long before the limit: the plan's clock may be a heartbeat behind.
pub const MS_TO_SPARE: u64 = 300;

/// A beam's node takes eight times as long as the proof's. A solution two moves shorter saves about
/// as much as the proof costs, but a beam finds one only now and then. So a beam is tried only if
/// the proof would take this many times its nodes.
pub const PROOF_NODES_PER_BEAM_NODE: u64 = 80;
/// The same for the widest, which seldom better the pairs.
pub const PROOF_NODES_PER_WIDE_BEAM_NODE: u64 = 300;
/// With the proof out of reach, beams may be this many nodes ahead of the iterations. Beyond that
/// they go node for node, which gives the lower bound a fifth of the time.
pub const BEAMS_LEAD_IN_NODES: u64 = 100_000_000;
