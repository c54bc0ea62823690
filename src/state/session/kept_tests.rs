//! For the model test: what a reload would find on a device.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::game::play::{Game, GameId, Origin};
use crate::game::records::{Bests, GameResult};
use crate::game::speed::attempts::Dnf;
use crate::puzzle::Size;
use crate::save::{Head, Key, Mark, bin};
use crate::state::testing::Memory;

pub struct Kept {
    pub games: BTreeMap<Key, Game>,
    /// Whole heads.
    pub unfinished: BTreeMap<Key, Head>,
    pub deleted_games: Vec<Head>,
    pub results: Vec<GameResult>,
    /// Each with the time of its deletion.
    pub deleted: Vec<(GameResult, u64)>,
    pub dnfs: Vec<Dnf>,
    bests: Bests,
    /// Those of deleted results too.
    won: HashSet<GameId>,
}

impl Kept {
    pub fn on(memory: &Memory) -> Self {
        let mut storage = memory.copy().storage();
        let heads = storage.heads();
        let games = heads.iter().map(|head| (head.key, storage.take_down(head.key).unwrap().game));
        let games = games.collect();
        let unfinished = heads.iter().filter(|head| head.is_in_progress());
        let unfinished = unfinished.map(|head| (head.key, storage.whole(head).unwrap())).collect();
        let results = storage.history().0;
        let bests = storage.bests(Size::THREE);
        for best in bests.moves.into_iter().chain(bests.ms) {
            let holds_it = |result: &GameResult| result.id == best.game && result.counts();
            assert!(results.iter().any(holds_it), "an unlisted best");
        }
        let deleted = bin::results::list(&mut storage, 0).into_iter();
        let deleted_games = bin::games::list(&mut storage, 0).into_iter();
        let won = Mark::all(&mut storage).into_iter().filter_map(|mark| mark.won);
        let kept = Self {
            games,
            unfinished,
            deleted_games: deleted_games.map(|deleted| deleted.item).collect(),
            deleted: deleted.map(|deleted| (deleted.item, deleted.deleted_at)).collect(),
            dnfs: storage.dnfs(),
            bests,
            won: won.chain(results.iter().map(|result| result.game)).collect(),
            results,
        };
        assert_eq!(storage.troubles(), []);
        kept
    }

    pub fn has_game(&self, head: &Head) -> bool {
        self.unfinished.values().any(|kept| kept.follows_from(head))
    }

    pub fn has_result(&self, id: GameId) -> bool {
        let deleted = self.deleted.iter().map(|(result, _)| result);
        self.results.iter().chain(deleted).any(|result| result.id == id)
    }

    pub fn is_won(&self, game: GameId) -> bool {
        self.won.contains(&game)
    }

    /// A line for each unfinished game, result, DNF and best.
    pub fn to_agree_on(&self) -> BTreeSet<String> {
        let games = self.unfinished.keys().map(|key| &self.games[key]);
        let games = games.map(|it| format!("{:x} {} {:?}", it.id, it.helped, it.gestures()));
        let results = self.results.iter().map(|result| format!("{result:?}"));
        let dnfs = self.dnfs.iter().map(|dnf| format!("{dnf:?}"));
        let bests = [self.bests.moves, self.bests.ms].map(|best| best.map(|best| best.value));
        games.chain(results).chain(dnfs).chain([format!("{bests:?}")]).collect()
    }

    pub fn assert_nothing_is_doubled(&self) {
        for head in self.unfinished.values() {
            assert!(!self.is_won(head.id), "a game is both won and unfinished");
            let copies = self.unfinished.values().filter(|other| other.follows_from(head));
            assert_eq!(copies.count(), 1, "a game stands beside its own past");
        }
        let mut games = HashSet::new();
        let mut days = HashSet::new();
        for result in self.results.iter().filter(|result| result.origin.can_set_a_best()) {
            assert!(games.insert(result.game), "a game counts twice");
            if let Origin::Daily(date) = result.origin {
                assert!(days.insert(date), "a daily counts twice");
            }
        }
    }
}
