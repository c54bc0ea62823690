//! The backup file: what it carries, what is refused, and what does not fit.

use super::{BACKUP_V1, PRESENT_BACKUP, exported, mutated, unfinished, with_wins};
use crate::game::records::Bests;
use crate::puzzle::Size;
use crate::puzzle::testing::seeded;
use crate::save::backup::{Attachments, Backup, BackupError, FILE_LIMIT, export};
use crate::save::import::import;
use crate::save::{Storage, Trouble};
use crate::state::session::{Action, Choice};
use crate::state::testing::{Memory, Player};

#[test]
fn an_import_keeps_the_better_best_and_every_game_in_progress() {
    let (ours, mut player) = with_wins(3, 5);
    player.act(Action::Open(Choice::Own(Size::FOUR.into())));
    player.play(3);
    let best = |memory: &Memory| memory.storage().bests(Size::THREE).moves.unwrap().value;
    let expected = best(&ours).min(24);
    ours.import(BACKUP_V1).unwrap();
    player.act(Action::Refresh);
    assert_eq!(best(&ours), expected);
    assert_eq!(player.session.game().move_count(), 3);
    assert_eq!(unfinished(&ours), [3, 4, 5]);
}

#[test]
fn where_a_backup_does_not_fit_the_bests_and_the_newest_results_come_in() {
    let (source, mut player) = with_wins(400, 1);
    let memory = Memory::default();
    memory.quota.set(Some(50_000));
    let imported = memory.import(&exported(&mut player)).unwrap();
    assert!(imported.added.len() > 50 && imported.replays_left_out > 0);
    assert_eq!(imported.added.len() + imported.results_left_out, 400);

    let all = source.storage().history().0;
    let bests = Bests::of(&all);
    let mut kept = memory.storage().history().0;
    assert_eq!(memory.storage().bests(Size::THREE), bests);
    assert_eq!(Bests::of(&kept), bests);
    kept.retain(|result| bests.held_by(result.id) == [false; 2]);
    assert!(all.ends_with(&kept));

    let mut player = Player::new(memory.storage(), 2);
    player.win(Size::FOUR);
    assert_eq!(player.storage().troubles(), []);

    memory.quota.set(None);
    let again = memory.import(&source.export()).unwrap();
    assert_eq!(again.added.len(), imported.results_left_out);
    assert_eq!((again.replays_added, again.replays_left_out), (imported.replays_left_out, 0));
}

#[test]
fn with_storage_blocked_a_backup_opens_for_the_visit() {
    let mut storage = Storage::new(None);
    let imported = import(&mut storage, Backup::read(BACKUP_V1).unwrap(), 0);
    assert!(imported.is_for_this_visit && imported.results_left_out == 0);
    assert_eq!(storage.history().0.len(), 5);
    assert_eq!(storage.troubles(), [Trouble::Blocked]);
}

#[test]
fn a_refused_backup_names_its_cause() {
    for (text, error) in [
        (BACKUP_V1[..900].to_owned(), BackupError::Unreadable(1)),
        (BACKUP_V1.replacen("\"v\":1", "\"v\":3", 1), BackupError::Newer),
        (PRESENT_BACKUP.replacen("\"v\":1", "\"v\":9", 1), BackupError::Newer),
        (PRESENT_BACKUP.replacen("\"size\":3", "\"size\":77", 1), BackupError::Impossible),
        (PRESENT_BACKUP.replacen("/9j/", "AAAA", 1), BackupError::Impossible),
        (PRESENT_BACKUP.replacen("/9j/", "/9j/!", 1), BackupError::Impossible),
        (BACKUP_V1.replacen("\"size\":3", "\"size\":7", 1), BackupError::Impossible),
        (BACKUP_V1.replacen("gap-first", "spiral", 1), BackupError::Impossible),
        ("{\"app\":\"other\",\"v\":1}".into(), BackupError::Foreign),
        (String::new(), BackupError::Foreign),
        (BACKUP_V1.to_owned() + &" ".repeat(FILE_LIMIT), BackupError::TooLarge),
    ] {
        assert_eq!(Backup::read(&text).err(), Some(error));
    }
}

#[test]
fn a_damaged_backup_is_taken_whole_or_not_at_all() {
    let mut random = seeded(2);
    // The pictures would take nearly all of the damage.
    let (records, _) = PRESENT_BACKUP.split_once(",\"pictures\":").unwrap();
    let present = format!("{records},\"pictures\":{{}}}}");
    let mut taken = 0;
    for nth in 0..4000 {
        let text = mutated(if nth % 4 == 0 { &present } else { BACKUP_V1 }, &mut random);
        let Ok(backup) = Backup::read(&text) else { continue };
        taken += 1;
        let results = backup.contents.history.0.len();
        let mut storage = Memory::default().storage();
        assert_eq!(import(&mut storage, backup, 0).added.len(), results);
        assert!(Backup::read(&export(&mut storage, &Attachments::default())).is_ok());
        assert_eq!(storage.troubles(), [], "{text}");
    }
    assert!((100..3900).contains(&taken), "both outcomes must come up, not {taken} of one");
}

#[test]
fn pictures_come_back_byte_for_byte_and_one_that_is_no_picture_stays_out() {
    let mut pictures = Backup::read(PRESENT_BACKUP).unwrap().attachments.pictures;
    assert_eq!(pictures.keys().filter(|key| key.starts_with("pieces.")).count(), 2);
    let expected = pictures.clone();
    pictures.insert("pieces.1".into(), b"no picture"[..].into());
    let backup =
        export(&mut Memory::default().storage(), &Attachments { pictures, texts: Vec::new() });
    assert!(Backup::read(&backup).unwrap().attachments.pictures == expected);
}

#[test]
fn texts_are_carried_in_order_as_far_as_the_file_can_still_be_imported() {
    // Each of these takes two bytes in the file.
    let long = "\t".repeat(FILE_LIMIT / 5);
    let texts = [(9, &long[..]), (0, "answers 1"), (7, &long), (5, &long), (3, "短")];
    let texts = texts.map(|(key, text)| (key, text.into())).to_vec();
    let attachments = Attachments { texts, ..Attachments::default() };
    let backup = export(&mut Memory::default().storage(), &attachments);
    let carried = Backup::read(&backup).unwrap().attachments.texts;
    assert_eq!(Vec::from_iter(carried.iter().map(|(key, _)| *key)), [0, 3, 7, 9]);
    assert!(carried.iter().all(|text| attachments.texts.contains(text)));
}

#[test]
fn what_waits_for_room_is_not_counted_as_imported_or_as_here() {
    let memory = Memory::default();
    memory.quota.set(Some(0));
    let mut storage = memory.storage();
    for _ in 0..2 {
        let imported = import(&mut storage, Backup::read(BACKUP_V1).unwrap(), 0);
        assert!(imported.is_solver_work_unsaved);
        let games = imported.unfinished;
        assert_eq!((games.new, games.known, games.unsaved), (0, 0, 2));
    }
}
