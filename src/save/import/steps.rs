//! The order of an import. The most precious comes in first, in case room runs out.

use super::report::Imported;
use super::{games, results};
use crate::game::records::Bests;
use crate::save::backup::Backup;
use crate::save::head::Head;
use crate::save::storage::Storage;

/// The attachments are the browser's to store.
pub fn import(storage: &mut Storage, Backup { contents, .. }: Backup, now: u64) -> Imported {
    let mut imported = Imported { is_for_this_visit: storage.is_blocked(), ..Imported::default() };
    let is_new_device = !storage.has_results()
        && storage.dnfs().is_empty()
        && !storage.heads().iter().any(Head::is_in_progress);

    // 1. Deletions, which decide what else may come, and may free room for it.
    contents.marks.iter().for_each(|mark| mark.merge(storage));
    contents.game_marks.iter().for_each(|mark| mark.merge(storage));
    results::follow_marks(storage, now, &mut imported.deletions);
    storage.remove_deleted_dnfs();
    imported.dnfs = contents.dnfs.iter().filter(|&&dnf| storage.add_dnf(dnf)).count();

    // 2. The results that hold bests, and the unfinished games.
    let mut arriving = results::Arriving::new(storage, &contents, now, &mut imported);
    arriving.add_bests(storage, &mut imported);
    games::merge(storage, &contents, now, &mut imported);

    // 3. What is taken only where there is none.
    if is_new_device {
        imported.has_settings = storage.merge_named_settings(contents.settings.clone());
        games::take_unmoved_boards(storage, &contents);
    }
    imported.has_solver_work = take_solver_work(storage, &contents.solver_work);
    contents.sessions.iter().for_each(|&start| storage.merge_session_start(start));

    // 4. The other results and then the replays, the newest first, as far as there is room.
    storage.sparing_room(|storage| arriving.add_the_rest(storage, &mut imported));

    // 5. What follows from all of them.
    imported.second_wins = results::count_boards_once(storage, &arriving);
    let history = storage.history();
    for category in history.categories() {
        storage.mend_bests(&history, category, Bests::default());
    }
    for &(category, unlisted) in
        contents.unlisted_bests.iter().filter(|it| it.1 != Bests::default())
    {
        storage.mend_bests(&history, category, unlisted);
    }
    storage.forget_summary();
    imported.is_solver_work_unsaved =
        contents.solver_work.iter().any(|(key, _)| storage.lacks_room_for(key));
    imported
}

/// Says whether any was taken.
fn take_solver_work(storage: &mut Storage, records: &[(&str, String)]) -> bool {
    let absent: Vec<_> = records.iter().filter(|(key, _)| storage.text(key).is_none()).collect();
    absent.iter().for_each(|(key, text)| storage.write_text(key, text.clone()));
    !absent.is_empty()
}
