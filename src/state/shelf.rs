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
    /// The latest played first.
    pub rows: Vec<Row<'a>>,
    pub has_more_rows: bool,
    /// The deleted games that have no row, the latest deleted first.
    pub bin: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub head: &'a Head,
    pub is_deleted: bool,
    /// Storage is full, so a reload would not find it like this.
    pub is_unsaved: bool,
}

impl ShelfSheet {
    pub(super) fn open() -> Self {
        Self { just_deleted: Vec::new(), most_rows: ROWS_AT_A_TIME }
    }

    pub fn list<'a>(&self, session: &'a Session) -> Listing<'a> {
        let storage = &session.storage;
        let deleted = session.deleted().iter().map(|deleted| Row {
            head: &deleted.item,
            is_deleted: true,
            is_unsaved: deleted.is_unsaved(storage),
        });
        let (struck, bin): (Vec<_>, Vec<_>) =
            deleted.partition(|row| self.just_deleted.contains(&row.head.copy_id()));
        let waiting = session.unfinished().iter().map(|head| Row {
            head,
            is_deleted: false,
            is_unsaved: storage.is_unsaved(head.key),
        });
        let mut rows =
            sorted_down(waiting.chain(struck), |row| [row.head.played_at, row.head.key.0]);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::testing::{Memory, Player};

    #[test]
    fn a_restored_game_for_which_there_is_no_room_is_marked_until_there_is() {
        let memory = Memory::default();
        let mut player = Player::new(memory.storage(), 1);
        player.play(3);
        player.act(Action::Shuffle);
        memory.quota.set(Some(memory.used()));
        let head = player.session.unfinished()[0].clone();
        player.act(Action::Delete(head.key));
        assert!(ShelfSheet::open().list(&player.session).bin[0].is_unsaved);
        player.act(Action::Restore(head.copy_id()));
        assert!(ShelfSheet::open().list(&player.session).rows[0].is_unsaved);
        memory.quota.set(None);
        player.act(Action::Refresh);
        assert!(!ShelfSheet::open().list(&player.session).rows[0].is_unsaved);
    }
}
