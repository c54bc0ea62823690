//! What each release stored and exported opens whole.

use serde_json::Value;

use super::{BACKUP_V1, PRESENT, PRESENT_BACKUP, unfinished};
use crate::game::SIZES;
use crate::game::daily::Date;
use crate::game::look::{Colours, Picture, Theme};
use crate::game::relay::Relay;
use crate::game::speed::attempts::{Event, attempts};
use crate::language::Lang;
use crate::puzzle::{Goal, Size};
use crate::save::backup::Backup;
use crate::save::record::Saved;
use crate::save::table::csv;
use crate::save::{Trouble, bin};
use crate::state::session::{Action, Choice};
use crate::state::testing::{Memory, Player, storage_v1};

const SPEED_V1: &str = include_str!("../../../tests/data/saves/speed-v1-storage.json");
const SPEED_V1_BACKUP: &str = include_str!("../../../tests/data/saves/speed-v1-backup.json");
const LONG_TEXT_BACKUP: &str = include_str!("../../../tests/data/saves/long-text-v2-backup.json");

/// Every result and replay in a backup of version 1 is here, field for field.
fn assert_holds_history_of(backup: &str, memory: &Memory) {
    let backup: Value = serde_json::from_str(backup).unwrap();
    let listed = |name: &str| -> Vec<Value> {
        let lists = [&backup[name], &backup[format!("other_{name}")]];
        lists.into_iter().filter_map(Value::as_array).flatten().cloned().collect()
    };
    let mut storage = memory.storage();
    let history = storage.history().0;
    assert_eq!(history.len(), listed("results").len());
    for result in history {
        let replay = storage.replay(&result).unwrap();
        assert!(listed("results").contains(&serde_json::to_value(result.record()).unwrap()));
        assert!(listed("replays").contains(&serde_json::to_value(replay.record()).unwrap()));
    }
    for (nth, size) in SIZES.into_iter().enumerate() {
        let bests = serde_json::to_value(storage.bests(size).record()).unwrap();
        assert_eq!(bests, backup["bests"][nth]);
    }
}

fn assert_holds_version_1(memory: &Memory) {
    let mut player = Player::new(memory.storage(), 9);
    let game = player.session.game();
    assert_eq!(game.board().to_string(), "3 2 10 8/13 9 11 14/6 5 1 0/7 4 12 15");
    assert_eq!((game.move_count(), game.elapsed(), game.can_redo()), (5, 600, true));
    assert_eq!(player.session.last_left().unwrap().moves, 4);
    let storage = player.storage();
    assert_eq!(storage.settings().lang, Some(Lang::Zh));
    assert_eq!(storage.draft().target().goal(), Goal::GapFirst);
    assert_holds_history_of(BACKUP_V1, memory);
    assert_eq!(storage.troubles(), []);
}

#[test]
fn version_1_storage_opens_whole() {
    let memory = storage_v1();
    assert_holds_version_1(&memory);
    assert_eq!(unfinished(&memory), [4, 5]);
    let mut player = Player::new(memory.storage(), 1);
    player.act(Action::Open(Choice::Own(Size::THREE.into())));
    assert!(player.session.result().is_some_and(|id| player.storage().result(id).is_some()));
}

#[test]
fn a_version_1_backup_opens_whole_and_only_once() {
    let memory = Memory::default();
    let first = memory.import(BACKUP_V1).unwrap();
    assert_eq!((first.added.len(), first.unfinished.new), (5, 2));
    let once = memory.snapshot();
    let second = memory.import(BACKUP_V1).unwrap();
    assert_eq!((second.added.len(), second.already_here, second.unfinished.known), (0, 5, 2));
    assert_eq!(memory.snapshot(), once);
    assert_holds_version_1(&memory);
    assert_eq!(
        csv(&memory.storage().history()).lines().take(2).collect::<Vec<_>>(),
        ["date,size,moves,seconds,helped,board", "2026-12-25T01:00:02Z,3x3,26,2.500,false,shuffle"]
    );
}

#[test]
fn the_shelfs_first_records_open_whole() {
    let stored = Memory::holding(include_str!("../../../tests/data/saves/shelf-v1-storage.json"));
    let imported = Memory::default();
    imported.import(include_str!("../../../tests/data/saves/shelf-v1-backup.json")).unwrap();
    assert_eq!(bin::results::list(Player::new(stored.storage(), 1).storage(), 0).len(), 1);
    for memory in [stored, imported] {
        let mut player = Player::new(memory.storage(), 1);
        let game = player.session.game();
        assert_eq!((game.move_count(), game.gestures().1.len()), (247, 3));
        assert_eq!(unfinished(&memory), [2, 7, 247]);
        assert_eq!(player.storage().history().0.len(), 2);
        assert!(!player.storage().settings().offers_protection);
        assert_eq!(player.storage().troubles(), []);
    }
}

#[test]
fn a_game_from_a_slot_does_not_come_back_once_it_is_won() {
    let memory = storage_v1();
    let mut player = Player::new(memory.storage(), 1);
    player.act(Action::BringBack(player.session.last_left().unwrap().key));
    player.play(usize::MAX);
    Player::new(memory.storage(), 2);
    assert_eq!(unfinished(&memory), [5]);
}

#[test]
fn results_that_the_first_release_gave_one_id_are_both_kept_in_either_order() {
    let later = BACKUP_V1.replace("1798160402900", "1798160402901");
    for backups in [[BACKUP_V1, &later], [&later, BACKUP_V1]] {
        let memory = Memory::default();
        let added = backups.map(|text| memory.import(text).unwrap().added.len());
        assert_eq!(added, [5, 1]);
        let other = Memory::default();
        other.import(backups[1]).unwrap();
        other.import(backups[0]).unwrap();
        assert_eq!(memory.import(&other.export()).unwrap().already_here, 6);
        let mut storage = memory.storage();
        assert!(storage.history().0.iter().all(|result| storage.replay(result).is_some()));
    }
}

#[test]
fn records_from_a_newer_release_are_left_untouched() {
    let memory = storage_v1();
    Player::new(memory.storage(), 1);
    memory.items.borrow_mut().extend(storage_v1().snapshot());
    memory
        .items
        .borrow_mut()
        .values_mut()
        .for_each(|text| *text = text.replace("\"v\":1", "\"v\":12"));
    let before = memory.snapshot();
    let mut player = Player::new(memory.storage(), 7);
    SIZES.into_iter().for_each(|size| player.win(size));
    assert!(before.iter().all(|(key, text)| memory.snapshot().get(key) == Some(text)));
    assert!(player.session.game().is_won());
    assert_eq!(player.storage().troubles(), [Trouble::Newer]);
}

#[test]
fn the_first_records_of_other_sizes_and_origins_open_whole() {
    let stored =
        Memory::holding(include_str!("../../../tests/data/saves/any-size-v1-storage.json"));
    let imported = Memory::default();
    imported.import(include_str!("../../../tests/data/saves/any-size-v1-backup.json")).unwrap();
    assert!(Player::new(stored.storage(), 1).session.is_paused());
    for memory in [stored, imported] {
        let mut player = Player::new(memory.storage(), 1);
        let game = player.session.game();
        assert_eq!((game.size().cells(), game.move_count()), (36, 9));
        let storage = player.storage();
        let history = storage.history();
        let table = csv(&history);
        let kinds = table
            .lines()
            .skip(1)
            .map(|row| row.split(',').skip(1).step_by(4).collect::<Vec<_>>().join(" "));
        assert_eq!(
            kinds.collect::<Vec<_>>(),
            ["3x3 shuffle", "3x3 retry", "3x3 level 1", "3x3 other-day 1970-01-01", "4x3 shuffle"]
        );
        assert!(history.0.iter().all(|result| storage.replay(result).is_some()));
        assert!(storage.bests(Size::new(4, 3).unwrap()).moves.is_some());
        assert_eq!(
            (storage.summary(Date::at(0)).0.days, storage.settings().theme),
            (0, Theme::Dark)
        );
        assert_eq!(storage.troubles(), []);
    }
}

/// What release 99b954f had in it when its fixtures were saved, but for what it did not export.
fn assert_holds_speed_v1(memory: &Memory) {
    let mut player = Player::new(memory.storage(), 1);
    let game = player.session.game();
    assert_eq!((game.size(), game.move_count()), (Size::new(6, 4).unwrap(), 9));
    player.act(Action::Open(Choice::Own(Size::FOUR.into())));
    let game = player.session.game();
    assert_eq!((game.move_count(), game.gestures().1.len()), (158, 2));
    assert_holds_history_of(SPEED_V1_BACKUP, memory);

    let storage = player.storage();
    let settings = storage.settings();
    assert_eq!((settings.theme, settings.colours), (Theme::Dark, Colours::Fringe));
    assert_eq!((settings.lang, settings.letter_keys), (Some(Lang::Zh), false));
    assert!(settings.speed && !settings.hover);
    let single = Event::Single(Size::new(2, 3).unwrap());
    let relay = Event::Relay(Relay::nearest_to(Size::THREE));
    let times = [single, relay].map(|event| {
        let attempts = attempts(event, &storage.history().0, &storage.dnfs());
        Vec::from_iter(attempts.iter().map(|attempt| attempt.ms()))
    });
    assert_eq!(times, [vec![Some(141), None, Some(275), None], vec![Some(703), None]]);
    assert_eq!(storage.session_began(single), 1_798_886_778_023);
    assert_eq!(storage.summary(Date::read("2027-01-02").unwrap()).0.days, 1);
    let draft = storage.draft();
    assert_eq!(draft.target().board().to_string(), "1 2 3/4 0 6/7 8 9");
    assert_eq!(draft.pieces().unwrap().picture, 0x01a2_d602_0236_14fd);
    assert_eq!(storage.troubles(), []);
}

#[test]
fn speed_pictures_and_the_solvers_work_open_whole() {
    let imported = Memory::default();
    imported.import(PRESENT_BACKUP).unwrap();
    let stored = [Memory::holding(SPEED_V1), Memory::holding(PRESENT)];
    for memory in stored.iter().chain([&imported]) {
        assert_holds_speed_v1(memory);
        let mut storage = memory.storage();
        assert_eq!(storage.settings().picture, Some(Picture::Photo));
        assert!(crate::save::Drafts::SOLVER.has_earlier(&mut storage));
        let deleted = bin::results::list(&mut storage, 0);
        assert!(deleted.len() == 2 && deleted.iter().all(|it| storage.replay(&it.item).is_some()));
    }
    assert_eq!(unfinished(&stored[0]), [2, 2, 3, 6, 9, 158]);
    // Before these were saved, the level was deleted.
    for memory in [&stored[1], &imported] {
        assert_eq!(unfinished(memory), [2, 2, 6, 9, 158]);
        assert_eq!(bin::games::list(&mut memory.storage(), 0)[0].item.moves, 3);
    }
}

#[test]
fn a_backup_brings_its_long_text_and_the_mark_of_a_deleted_game() {
    let texts = Backup::read(LONG_TEXT_BACKUP).unwrap().attachments.texts;
    let [(_, text)] = &texts[..] else { panic!("{texts:?}") };
    assert_eq!(**text, "125340678\n".repeat(100));

    let memory = Memory::holding(PRESENT);
    assert_eq!(unfinished(&memory), [2, 2, 6, 9, 158]);
    memory.import(LONG_TEXT_BACKUP).unwrap();
    assert_eq!(unfinished(&memory), [2, 2, 6, 158]);
}

#[test]
fn a_backup_with_speed_opens_whole_without_the_game_that_it_has_twice() {
    let memory = Memory::default();
    let imported = memory.import(SPEED_V1_BACKUP).unwrap();
    assert_holds_speed_v1(&memory);
    assert_eq!(unfinished(&memory), [2, 2, 3, 6, 9, 158]);
    assert_eq!(imported.unfinished.won_since, 1);
}

#[test]
fn a_devices_own_backup_from_the_last_release_doubles_nothing() {
    let memory = Memory::holding(SPEED_V1);
    Player::new(memory.storage(), 1);
    let imported = memory.import(SPEED_V1_BACKUP).unwrap();
    assert_eq!((imported.added.len(), imported.already_here, imported.dnfs), (0, 12, 0));
    assert_eq!((imported.unfinished.known, imported.unfinished.won_since), (6, 1));
    assert_eq!(unfinished(&memory), [2, 2, 3, 6, 9, 158]);
}

#[test]
fn a_won_game_that_the_last_release_revived_is_closed_and_its_own_moves_can_be_restored() {
    let memory = Memory::holding(SPEED_V1);
    let mut storage = memory.storage();
    let revived = storage.heads().into_iter().find(|it| it.is_in_progress() && it.moves == 4);
    let mut revived = storage.take_down(revived.unwrap().key).unwrap();
    let last = revived.game.gestures().0.last().unwrap().direction;
    revived.game.slide(last.opposite(), 1).unwrap();
    storage.shelve(&mut revived);

    let mut player = Player::new(memory.storage(), 1);
    assert_eq!(unfinished(&memory), [2, 2, 3, 6, 9, 158]);
    player.act(Action::Restore(player.session.deleted()[0].item.copy_id()));
    let restored = player.session.unfinished().iter().find(|head| head.moves == 5).unwrap();
    assert!(!restored.origin.can_set_a_best());
}
