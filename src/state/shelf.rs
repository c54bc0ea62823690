//! The sheet that lists the unfinished games.

use super::effect::Place;
use super::session::{Action, Session};
use crate::game::order::sorted_down;
use crate::save::Head;

const ROWS_AT_A_TIME: usize = 100;

pub struct ShelfSheet {
    /// By [`Head::copy_id`]. These keep their rows, so that no other moves under a finger.
    just_deleted: Vec<u64>,
    most_rows: usize,
}

pub struct Listing<'a> {
    /// The latest played first, each with whether it is deleted.
    pub rows: Vec<(&'a Head, bool)>,
    pub has_more_rows: bool,
    /// The deleted games that have no row, the latest deleted first.
    pub bin: Vec<&'a Head>,
}

impl ShelfSheet {
    pub(super) fn open() -> Self {
        Self { just_deleted: Vec::new(), most_rows: ROWS_AT_A_TIME }
    }

    pub fn list<'a>(&self, session: &'a Session) -> Listing<'a> {
        let deleted = session.deleted().iter().map(|deleted| &deleted.item);
        let (struck, bin): (Vec<_>, Vec<_>) =
            deleted.partition(|head| self.just_deleted.contains(&head.copy_id()));
        let waiting = session.unfinished().iter().map(|head| (head, false));
        let all = waiting.chain(struck.into_iter().map(|head| (head, true)));
        let mut rows = sorted_down(all, |(head, _)| [head.played_at, head.key.0]);
        let has_more_rows = rows.len() > self.most_rows;
        rows.truncate(self.most_rows);
        Listing { rows, has_more_rows, bin }
    }

    pub(super) fn show_more(&mut self) {
        self.most_rows += ROWS_AT_A_TIME;
    }

    /// Before the session takes the action. Gives the button that replaces the one pressed.
    pub(super) fn note(&mut self, action: &Action, session: &Session) -> Option<Place> {
        match *action {
            Action::Delete(key) => {
                let id = session.unfinished().iter().find(|head| head.key == key)?.copy_id();
                self.just_deleted.push(id);
                Some(Place::Restore(id))
            }
            Action::Restore(id) => Some(Place::Delete(id)),
            _ => None,
        }
    }
}
