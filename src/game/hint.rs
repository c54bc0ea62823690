//! The next move to teach, and what it is for.

use crate::puzzle::{Board, Cell, Direction, Solvable, Tile};
use crate::search::layers::{self, Aim, Method, Stage};
use crate::search::shortest_small;

/// Up to here a shortest route is found at once.
const CELLS_SOLVED_EXACTLY: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub direction: Direction,
    pub reason: Reason,
    /// Those that it is bringing home.
    pub tiles: Vec<Tile>,
    leads_to: Board,
    /// The moves that finish its stage.
    rest: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// With the moves left after this one.
    Shortest(usize),
    Stage(Aim, Option<Pair>),
}

/// How the last two tiles of a row or a column go in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// It waits in the other's place.
    pub parked: Tile,
    pub follower: Tile,
    /// Each is in the other's way, so they have to be parted first.
    pub is_dead_end: bool,
}

/// How near a hint's tiles are to their homes. Advice for the way there is untrue at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nearness {
    Far,
    /// Each that is not home has only to slide there.
    LinedUp,
    Home,
}

/// `None` once the board is solved.
pub fn hint(position: &Solvable) -> Option<Hint> {
    if position.size().cells() <= CELLS_SOLVED_EXACTLY {
        let moves = shortest_small(position);
        let first = moves.get(..1)?;
        let tiles = position.board().tiles_moved(first)?;
        return Hint::along(position, first, Reason::Shortest(moves.len() - 1), tiles);
    }
    let stage = layers::stages(position, Method::Rows).next()?;
    let reason = Reason::Stage(stage.aim, pair_of(&stage, position));
    Hint::along(position, &stage.moves, reason, stage.tiles)
}

/// Goes on with the stage of the `last` hint, if that has just been played. On a large board a
/// stage is not a shortest way, so planning it afresh at each move could go round in a circle.
pub fn hint_after(last: Option<&Hint>, position: &Solvable) -> Option<Hint> {
    last.filter(|last| last.leads_to == *position.board())
        .and_then(|last| Hint::along(position, &last.rest, last.reason, last.tiles.clone()))
        .or_else(|| hint(position))
}

impl Hint {
    /// Whether its advice still holds, whatever moves the player has made since.
    pub fn holds_for(&self, position: &Solvable) -> bool {
        match self.reason {
            _ if position.is_solved() => false,
            _ if self.leads_to == *position.board() => true,
            Reason::Shortest(_) | Reason::Stage(Aim::LineUp | Aim::LastSlides, _) => false,
            Reason::Stage(..) => !self.is_done(position),
        }
    }

    pub fn nearness(&self, position: &Solvable) -> Nearness {
        let step_home = |from: &Solvable| {
            let in_place = self.in_place(from);
            let mut steps = Direction::ALL.into_iter().filter_map(|way| from.after(&[way]));
            steps.find(|next| self.in_place(next) > in_place)
        };
        let mut way_in = std::iter::successors(Some(position.clone()), step_home);
        match way_in.position(|position| self.is_done(&position)) {
            Some(0) => Nearness::Home,
            Some(_) => Nearness::LinedUp,
            None => Nearness::Far,
        }
    }

    /// Where each of its tiles belongs.
    pub fn homes(&self, position: &Solvable) -> impl Iterator<Item = (Cell, Tile)> {
        let goal = position.target().board();
        self.tiles.iter().filter_map(|&tile| Some((goal.cell_of(tile)?, tile)))
    }

    fn in_place(&self, position: &Solvable) -> usize {
        self.homes(position).filter(|&(home, tile)| position.board().tiles()[home] == tile).count()
    }

    fn is_done(&self, position: &Solvable) -> bool {
        self.in_place(position) == self.tiles.len()
    }

    fn along(
        position: &Solvable,
        moves: &[Direction],
        reason: Reason,
        tiles: Vec<Tile>,
    ) -> Option<Self> {
        let (&direction, rest) = moves.split_first()?;
        let leads_to = position.board().after(&[direction])?;
        Some(Self { direction, reason, tiles, leads_to, rest: rest.to_vec() })
    }
}

fn pair_of(stage: &Stage, position: &Solvable) -> Option<Pair> {
    let (Aim::RowPair | Aim::ColumnPair, &[first, second]) = (stage.aim, &stage.tiles[..]) else {
        return None;
    };
    // Either may be the one to park, and the words must fit the moves.
    let follower = *position.board().tiles_moved(&stage.moves)?.last()?;
    let parked = if follower == first { second } else { first };
    let is_dead_end = is_trapped(position, first, second) || is_trapped(position, second, first);
    Some(Pair { parked, follower, is_dead_end })
}

/// Whether `other` has taken the home of `tile`, which is in the home of `other` or at its mouth.
fn is_trapped(position: &Solvable, tile: Tile, other: Tile) -> bool {
    let board = position.board();
    let homes = position.target().homes();
    let other_home = homes[usize::from(other)];
    let is_at_the_mouth = |cell| board.size().distance(cell, other_home) == 1;
    board.tiles()[homes[usize::from(tile)]] == other
        && (board.tiles()[other_home] == tile
            || board.gap() == other_home && board.cell_of(tile).is_some_and(is_at_the_mouth))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::all_sizes;
    use crate::puzzle::testing::{any_target, distances, published, seeded, solvable, walked};
    use crate::puzzle::{Goal, Size};

    fn hints_needed(mut position: Solvable, limit: usize) -> usize {
        let mut count = 0;
        let mut last = None;
        while let Some(hint) = hint_after(last.as_ref(), &position) {
            position = position.after(&[hint.direction]).unwrap();
            last = Some(hint);
            count += 1;
            assert!(count <= limit, "{}", position.board());
        }
        assert!(position.is_solved());
        count
    }

    #[test]
    fn hints_alone_finish_every_size() {
        let mut random = seeded(4);
        for size in all_sizes() {
            let limit = 3 * size.cells() * (size.width() + size.height());
            hints_needed(Solvable::shuffled(size, Goal::GapLast, &mut random), limit);
        }
    }

    #[test]
    fn a_pairs_hint_names_the_tile_to_park_and_knows_the_dead_end() {
        let pair = |board| match hint(&solvable(board)).unwrap().reason {
            Reason::Stage(_, pair) => pair.unwrap(),
            Reason::Shortest(_) => panic!("a small board"),
        };
        let ready = pair("1 2 3 4/5 6 7 8/13 9 11 12/0 10 14 15");
        assert_eq!(ready, Pair { parked: 13, follower: 9, is_dead_end: false });
        assert!(pair("1 2 3 4/5 6 7 8/9 14 15 12/13 0 10 11").is_dead_end);
        assert!(pair("1 2 4 3/9 13 0 6/5 14 11 8/10 7 15 12").is_dead_end);
    }

    #[test]
    fn a_pair_is_told_to_park_only_until_it_is_lined_up() {
        let stages = |board| {
            let mut position = solvable(board);
            let first = hint(&position).unwrap();
            let moves = [&[first.direction], &first.rest[..]].concat();
            let play = |way| {
                position = position.after(&[way]).unwrap();
                first.nearness(&position)
            };
            moves.into_iter().map(play).collect::<Vec<_>>()
        };
        use Nearness::{Far, Home, LinedUp};
        assert_eq!(stages("1 2 0 4/5 6 3 8/9 10 7 11/13 14 15 12"), [Home]);
        assert_eq!(stages("1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12"), [Home]);
        let whole_way = stages("1 2 8 6/9 13 3 0/5 14 11 4/10 7 15 12");
        assert!(whole_way.ends_with(&[Far, LinedUp, LinedUp, Home]), "{whole_way:?}");
    }

    #[test]
    fn on_3x3_hints_take_a_shortest_route() {
        let known = distances(Size::THREE, Goal::GapLast);
        let mut random = seeded(1);
        for _ in 0..500 {
            let start = Solvable::shuffled(Size::THREE, Goal::GapLast, &mut random);
            assert_eq!(hints_needed(start.clone(), 31), known[start.board()]);
        }
    }

    #[test]
    fn hints_alone_reach_any_goal() {
        let mut random = seeded(3);
        for home in 0..41 {
            let (size, home) = if home < 16 { (Size::FOUR, home) } else { (Size::FIVE, home - 16) };
            let target = any_target(size, home, &mut random);
            hints_needed(Solvable::shuffled_for(&target, &mut random), 450);
        }
    }

    #[test]
    fn hints_alone_finish_any_board_within_the_limit() {
        let mut random = seeded(2);
        for (size, limit, count, hard) in
            [(Size::FOUR, 220, 400, "antipodes17"), (Size::FIVE, 450, 60, "korf_felner50")]
        {
            for nth in 0..count {
                hints_needed(
                    Solvable::shuffled(size, [Goal::GapLast, Goal::GapFirst][nth % 2], &mut random),
                    limit,
                );
                hints_needed(walked(size, nth % 40, &mut random), limit);
            }
            for (start, fewest) in published(hard) {
                assert!(hints_needed(start, limit) >= fewest);
            }
        }
    }
}
