//! IDA* in taps without tables, for easy boards of any size.

use super::crossings::Position;
use crate::puzzle::{Direction, Size, StandardBoard};
use crate::search::resumable::{Outcome, Resumable};
use crate::search::share::Share;

const VERTICAL: &[Direction] = &[Direction::Up, Direction::Down];
const HORIZONTAL: &[Direction] = &[Direction::Left, Direction::Right];

/// The taps from one position. Each is the one before it and one more slide.
struct Frame {
    start: Position,
    tapped: Position,
    /// The first is the one being tried.
    directions: &'static [Direction],
    trail: u32,
}

/// One iteration: tries every path that the estimate allows within a bound.
pub struct PlainTapIteration {
    size: Size,
    bound: usize,
    share: Share,
    share_depth: usize,
    path: Vec<Frame>,
    nodes: u64,
}

impl PlainTapIteration {
    pub fn new(board: &StandardBoard, bound: usize, share: Share) -> Self {
        let (start, size) = (Position::of(board), board.class().size());
        let root = Frame { start, tapped: start, directions: &Direction::ALL, trail: 0 };
        let share_depth = Share::depth_in_taps(size);
        Self { size, bound, share, share_depth, path: vec![root], nodes: 0 }
    }

    fn moves(&self) -> Vec<Direction> {
        let gaps = self.path.iter().map(|frame| frame.start.cell(frame.start.gap));
        self.size.moves_through(&Vec::from_iter(gaps))
    }
}

impl Resumable for PlainTapIteration {
    fn advance(&mut self, budget: u64) -> Option<Outcome> {
        let limit = self.nodes.saturating_add(budget);
        while self.nodes < limit {
            let taps = self.path.len();
            let Some(frame) = self.path.last_mut() else { return Some(Outcome::Exhausted) };
            if frame.directions.len() > 1 && frame.start.estimate(true) == 0 {
                return Some(Outcome::Found(self.moves()));
            }
            let &[direction, ref others @ ..] = frame.directions else {
                self.path.pop();
                continue;
            };
            if !frame.tapped.slide(direction) {
                frame.tapped = frame.start;
                frame.directions = others;
                continue;
            }
            self.nodes += 1;
            let was_vertical = direction.is_vertical();
            if taps + frame.tapped.estimate(!was_vertical) > self.bound {
                continue;
            }
            let trail = Share::after_tap(frame.trail, frame.tapped.gap[usize::from(!was_vertical)]);
            if taps != self.share_depth || self.share.holds_in_taps(trail) {
                let start = frame.tapped;
                let directions = if was_vertical { HORIZONTAL } else { VERTICAL };
                self.path.push(Frame { start, tapped: start, directions, trail });
            }
        }
        None
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
