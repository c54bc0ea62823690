//! What is asked for, what comes of it, and what can be refused without any search.

use crate::puzzle::{Board, Direction, Goal, Size, Target};

/// What [`Solver::set`](crate::Solver::set) is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// A [`Goal::Custom`] keeps its own.
    pub size: Size,
    /// What the depths are counted to.
    pub goal: Goal,
    /// Each is the length of a shortest solution, in moves.
    pub depths: Vec<usize>,
    /// How many boards of each depth.
    pub count: usize,
    /// How many more that cannot be solved.
    pub unsolvable: usize,
    /// The same order gives the same boards, on any machine.
    pub seed: u64,
}

/// One board of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// No other in its set is the same.
    pub board: Board,
    /// One that is proved shortest. `None` if the board cannot be solved.
    pub solution: Option<Vec<Direction>>,
}

/// Why an [`Order`] cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetError {
    /// It asks for no boards, or for more than [`Order::MOST_BOARDS`].
    Count,
    /// No board of the size is so deep.
    NoSuchDepth {
        /// What was asked for.
        depth: usize,
        /// None needs more moves than this.
        deepest: usize,
    },
    /// Fewer boards exist than were asked for.
    TooFew {
        /// `None` for those that cannot be solved.
        depth: Option<usize>,
        /// How many there are.
        boards: usize,
    },
    /// Such boards may exist, but are too deep to find and prove.
    OutOfReach {
        /// What was asked for.
        depth: usize,
        /// The greatest depth that is set on this size.
        reach: usize,
    },
    /// No more boards of this depth were found, or a proof ran out of time or was stopped.
    NotProved {
        /// What was asked for.
        depth: usize,
    },
}

impl Order {
    /// As many as a list may hold.
    pub const MOST_BOARDS: usize = 10_000;

    /// So many boards of each depth, to gap-last, all solvable, from seed 0.
    pub fn new(size: Size, depths: &[usize], count: usize) -> Self {
        Self { size, goal: Goal::GapLast, depths: depths.into(), count, unsolvable: 0, seed: 0 }
    }

    /// Reads `12, 16, 20` or `10-14`. `None` for anything else, and for five digits.
    #[cfg(any(feature = "page", feature = "cli"))]
    pub(crate) fn read_depths(text: &str) -> Option<Vec<usize>> {
        let number = |text: &str| text.parse::<usize>().ok().filter(|&it| it < Self::MOST_BOARDS);
        let text = crate::notation::even_out(text).replace(" - ", "-");
        let mut depths = std::collections::BTreeSet::new();
        for part in text.split([',', ';', ' ', '、']).filter(|part| !part.is_empty()) {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            depths.extend(Some(number(first)?..=number(last)?).filter(|it| !it.is_empty())?);
        }
        (!depths.is_empty()).then(|| depths.into_iter().collect())
    }

    pub(crate) fn target(&self) -> Target {
        Target::of(self.size, self.goal)
    }

    /// The depths rise, and none is there twice.
    pub(super) fn checked(&self) -> Result<Self, SetError> {
        let mut order = Self { size: self.target().size(), ..self.clone() };
        order.depths.sort_unstable();
        order.depths.dedup();
        if !(1..=Self::MOST_BOARDS).contains(&order.boards()) || order.count == 0 {
            return Err(SetError::Count);
        }
        let cells = order.size.cells();
        let boards = (3..=cells).fold(1, usize::saturating_mul);
        if order.unsolvable > boards {
            return Err(SetError::TooFew { depth: None, boards });
        }
        let depth = order.depths.last().copied().unwrap_or(0);
        match (deepest(&order.target()), reach(order.size)) {
            (Some(deepest), _) if depth > deepest => Err(SetError::NoSuchDepth { depth, deepest }),
            (_, Some(reach)) if depth > reach => Err(SetError::OutOfReach { depth, reach }),
            _ => Ok(order),
        }
    }

    pub(super) fn boards(&self) -> usize {
        self.depths.len().saturating_mul(self.count).saturating_add(self.unsolvable)
    }
}

impl Exercise {
    /// The fewest moves that solve it.
    pub fn depth(&self) -> Option<usize> {
        self.solution.as_ref().map(Vec::len)
    }
}

fn sides(size: Size) -> [usize; 2] {
    [size.width().min(size.height()), size.width().max(size.height())]
}

/// A published bound, for sizes that are too large to list here. Those are for a gap whose home is
/// in a corner, and any other goal is a few moves from such a one.
fn deepest(target: &Target) -> Option<usize> {
    let size = target.size();
    let from_a_corner = match sides(size) {
        [3, 4] => 53,
        [2, 6] | [4, 4] => 80,
        [3, 5] => 84,
        [2, 7] => 108,
        [2, 8] => 140,
        [5, 5] => 205,
        _ => return None,
    };
    let home = target.board().gap();
    let to_an_edge = |line: usize, lines: usize| line.min(lines - 1 - line);
    let to_a_corner =
        to_an_edge(size.row(home), size.height()) + to_an_edge(size.column(home), size.width());
    Some(from_a_corner + to_a_corner)
}

/// Up to here, a board is found and proved within about a second. `None` where all are listed.
fn reach(size: Size) -> Option<usize> {
    Some(match sides(size) {
        _ if size.cells() <= 10 => return None,
        [3, 4] => 47,
        [2, _] => 60,
        [3, 5] => 62,
        [4, 4] => 64,
        _ if size.cells() <= 25 => 70,
        _ => 80,
    })
}
