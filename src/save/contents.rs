//! All that a storage holds and a backup carries, with every record checked.

use std::collections::HashMap;

use super::bin::Deleted;
use super::draft::Drafts;
use super::format::bests_key;
use super::game_marks::GameMark;
use super::head::{Head, Key};
use super::history::History;
use super::marks::Mark;
use super::record::SOLVER_WORK;
use super::settings::Named;
use super::speed::SessionStart;
use super::storage::Storage;
use crate::game::play::{Game, GameId};
use crate::game::records::{Bests, GameResult};
use crate::game::speed::attempts::Dnf;
use crate::game::variant::Category;

pub struct Contents {
    pub history: History,
    pub deleted_results: Vec<Deleted<GameResult>>,
    /// By the id of their result.
    pub replays: HashMap<GameId, Game>,
    /// Those whose results are lost.
    pub unlisted_bests: Vec<(Category, Bests)>,
    /// Whole heads, the latest played first.
    pub games: Vec<Head>,
    pub deleted_games: Vec<Deleted<Head>>,
    pub own: Vec<Key>,
    pub marks: Vec<Mark>,
    pub game_marks: Vec<GameMark>,
    pub dnfs: Vec<Dnf>,
    pub sessions: Vec<SessionStart>,
    pub settings: Named,
    /// Keys and texts.
    pub solver_work: Vec<(&'static str, String)>,
}

impl Contents {
    /// What is damaged is left out, and `storage` notes that.
    pub fn read(storage: &mut Storage) -> Self {
        let history = storage.history();
        let deleted_results = Deleted::<GameResult>::all(storage);
        let results = history.0.iter().chain(deleted_results.iter().map(|deleted| &deleted.item));
        let replays = results.filter_map(|it| Some((it.id, storage.replay(it)?))).collect();
        let unlisted = |it| Some((it, history.unlisted(storage.read(&bests_key(it))?)));
        let unlisted_bests = Category::all().filter_map(unlisted).collect();
        // Reading these checks them.
        storage.draft();
        Drafts::CLASS.latest(storage);
        storage.classwork();
        let with_text = |key| Some((key, storage.text(key)?));
        Self {
            solver_work: SOLVER_WORK.into_iter().filter_map(with_text).collect(),
            games: storage.heads().iter().filter_map(|head| storage.whole(head)).collect(),
            deleted_games: Deleted::all(storage),
            own: storage.all_own(),
            marks: Mark::all(storage),
            game_marks: GameMark::all(storage),
            dnfs: storage.dnfs(),
            sessions: storage.session_starts(),
            settings: storage.named_settings(),
            history,
            deleted_results,
            replays,
            unlisted_bests,
        }
    }
}
