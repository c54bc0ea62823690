//! Which games are over, so that no copy of one goes on as if it were not.

use std::collections::{HashMap, HashSet};

use super::bin::Deleted;
use super::format::{gesture_text, origin_text};
use super::game_marks::GameMark;
use super::head::Head;
use super::marks::Mark;
use super::storage::Storage;
use crate::game::play::{Game, GameId, Origin};
use crate::game::records::GameResult;

/// The time of the second gesture, in milliseconds, tells two games on one board apart.
const GESTURES_IN_OPENING: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// Or given up in Speed.
    Deleted,
}

#[derive(Default)]
pub struct Endings {
    won: HashSet<GameId>,
    deleted: Vec<GameMark>,
    /// For a game or a run of a relay that was given up: copies with no later move are over.
    ended_at: HashMap<GameId, u64>,
    /// A migrated result may not know its game's id. It is found by how its replay begins.
    openings_won_at: HashMap<String, u64>,
}

impl Endings {
    pub fn read(storage: &mut Storage) -> Self {
        let mut endings = Self { deleted: GameMark::all(storage), ..Self::default() };
        let deleted = Deleted::<GameResult>::all(storage).into_iter().map(|deleted| deleted.item);
        for result in deleted.chain(storage.history().0) {
            let replay = (result.game == result.id).then(|| storage.replay(&result)).flatten();
            endings.add_win(&result, replay.as_ref());
        }
        let marks = Mark::all(storage);
        endings.won.extend(marks.iter().filter_map(|mark| mark.won));
        let deleted = marks.iter().map(|mark| (mark.id, mark.at));
        for (id, at) in deleted.chain(storage.dnfs().iter().map(|dnf| (dnf.id, dnf.at))) {
            let latest = endings.ended_at.entry(id).or_default();
            *latest = at.max(*latest);
        }
        endings
    }

    pub fn add_win(&mut self, result: &GameResult, replay: Option<&Game>) {
        self.won.insert(result.game);
        for opening in replay.filter(|_| result.game == result.id).into_iter().flat_map(openings) {
            let latest = self.openings_won_at.entry(opening).or_default();
            *latest = result.finished_at.max(*latest);
        }
    }

    pub fn has_id(&self, id: GameId) -> bool {
        self.won.contains(&id)
            || self.ended_at.contains_key(&id)
            || self.deleted.iter().any(|mark| mark.game == id)
    }

    /// For a whole head.
    pub fn of(&self, head: &Head) -> Option<Ending> {
        let is_since = |at: Option<&u64>| at.is_some_and(|&at| at >= head.played_at);
        let opening = head.game().and_then(|game| openings(&game).pop());
        if self.won.contains(&head.id)
            || is_since(opening.and_then(|opening| self.openings_won_at.get(&opening)))
        {
            return Some(Ending::Won);
        }
        let run = match head.origin {
            Origin::Relay(_, run) => run,
            _ => head.id,
        };
        let is_given_up = [head.id, run].iter().any(|id| is_since(self.ended_at.get(id)));
        (is_given_up || self.deleted.iter().any(|mark| mark.ends(head))).then_some(Ending::Deleted)
    }
}

/// The game as far as each of its first gestures.
fn openings(game: &Game) -> Vec<String> {
    let mut opening = format!("{} {}", origin_text(game.origin), game.start().board());
    let extend = |gesture| {
        opening = format!("{opening} {}", gesture_text(gesture));
        opening.clone()
    };
    game.gestures().0.iter().take(GESTURES_IN_OPENING).map(extend).collect()
}
