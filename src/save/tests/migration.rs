//! The migration, broken off at every write and with little room or none.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use rand::RngExt;

use super::{mutated, unfinished};
use crate::game::all_sizes;
use crate::game::records::Bests;
use crate::puzzle::testing::seeded;
use crate::save::contents::Contents;
use crate::save::format::bests_key;
use crate::save::settings::Setting;
use crate::save::{Full, Storage, Store, Trouble, bin, migration};
use crate::state::testing::{Memory, Player, Tab, storage_v1};
use crate::state::{Action, route};

const NOW: u64 = 1_799_000_000_000;
const OLD_STORAGES: [&str; 4] = [
    include_str!("../../../tests/data/saves/v1-storage.json"),
    include_str!("../../../tests/data/saves/shelf-v1-storage.json"),
    include_str!("../../../tests/data/saves/any-size-v1-storage.json"),
    include_str!("../../../tests/data/saves/speed-v1-storage.json"),
];

/// Keeps what a crash would leave after each write.
struct Watched(Memory, Rc<RefCell<Vec<Memory>>>);

impl Store for Watched {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.0.set(key, text)?;
        self.1.borrow_mut().push(self.0.copy());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
        self.1.borrow_mut().push(self.0.copy());
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

fn migrated(mut storage: Storage) -> Storage {
    migration::run(&mut storage, NOW);
    storage
}

/// All that the player has, in any order.
fn described(storage: &mut Storage) -> BTreeSet<String> {
    let all = Contents::read(storage);
    let games = all.games.iter().map(|head| format!("{:?} {}", head.game(), head.key));
    let replays = all.replays.values().map(|replay| format!("{replay:?}"));
    let bests = all_sizes().map(|size| storage.read::<Bests>(&bests_key(size.into())));
    let bests: Vec<_> = bests.flatten().filter(|bests| *bests != Bests::default()).collect();
    let rest = [
        format!("{:?} {:?} {:?} {bests:?}", all.history, all.deleted_results, all.marks),
        format!("{:?} {:?} {:?} {:?}", all.own, all.dnfs, all.sessions, all.solver_work),
        format!("{:?}", storage.settings()),
    ];
    assert_eq!(storage.troubles(), []);
    games.chain(replays).chain(rest).collect()
}

/// Without what the migration can simply remove, which would free room for it.
fn without_spare_copies(records: &str) -> Memory {
    let memory = Memory::holding(records);
    memory.items.borrow_mut().retain(|_, text| !text.contains("\"shelved\""));
    memory
}

#[test]
fn no_old_record_is_left_and_a_second_run_changes_nothing() {
    let old =
        ["result.", "other", "deleted.", "game.", "daily.", "link", "settings", "setting.other"];
    for records in OLD_STORAGES {
        let memory = Memory::holding(records);
        migrated(memory.storage());
        let once = memory.snapshot();
        for key in once.keys().filter_map(|key| key.strip_prefix("fifteen.")) {
            let is_old_bests = key.starts_with("bests.") && !key.contains('x');
            assert!(!is_old_bests && !old.iter().any(|kind| key.starts_with(kind)), "{key}");
        }
        migrated(memory.storage());
        assert_eq!(memory.snapshot(), once);
    }
}

#[test]
fn a_crash_at_any_write_loses_nothing_however_little_room_there_is() {
    for records in OLD_STORAGES {
        let expected = described(&mut migrated(Memory::holding(records).storage()));
        for room in [0, 40, 100, 250, 400, 700, 1500, 1_000_000] {
            let memory = without_spare_copies(records);
            let quota = Some(memory.used() + room);
            memory.quota.set(quota);
            let crashes = Rc::default();
            let watched = Watched(memory, Rc::clone(&crashes));
            let mut first_tab = migrated(Storage::new(Some(Box::new(watched))));
            assert_eq!(described(&mut first_tab), expected, "{room} spare");
            for crashed in crashes.take() {
                for quota in [quota, None] {
                    crashed.quota.set(quota);
                    assert_eq!(
                        described(&mut migrated(crashed.storage())),
                        expected,
                        "{room} spare"
                    );
                }
            }
        }
    }
}

#[test]
fn what_did_not_fit_is_stored_once_there_is_room_by_whichever_tab() {
    for records in OLD_STORAGES {
        let roomy = Memory::holding(records);
        migrated(roomy.storage());
        let memory = Memory::holding(records);
        memory.quota.set(Some(0));
        let tabs = [(); 2].map(|()| migrated(memory.storage()));
        memory.quota.set(None);
        for tab in tabs {
            migrated(tab);
            assert!(memory.snapshot().keys().eq(roomy.snapshot().keys()));
            assert_eq!(described(&mut memory.storage()), described(&mut roomy.storage()));
        }
    }
}

#[test]
fn what_the_player_does_while_old_records_wait_for_room_stands() {
    let memory = storage_v1();
    memory.quota.set(Some(0));
    let mut player = Player::new(memory.storage(), 1);
    assert_eq!(player.storage().troubles(), []);
    player.play(3);
    let first = player.storage().history().0[0].id;
    bin::results::delete(player.storage(), first, 0);
    assert!(player.storage().troubles().contains(&Trouble::Full));

    memory.quota.set(None);
    player.storage().use_new_room();
    let mut reloaded = Player::new(memory.storage(), 2);
    assert_eq!(unfinished(&memory), [4, 8]);
    assert_eq!(reloaded.storage().history().0.len(), 4);
}

#[test]
fn a_record_can_be_rewritten_under_its_own_key_even_with_no_room() {
    let key = "setting.theme";
    let shown = |storage: &mut Storage| storage.read::<Setting>(key).unwrap().value;
    for quota in [None, Some(0)] {
        let memory = Memory::default();
        memory.storage().write(key, &Setting::new("old".into()));
        memory.quota.set(quota);
        let mut storage = memory.storage();
        storage.replace(&[key.into()], |storage| {
            storage.write(key, &Setting::new("longer".into()));
            Some(())
        });
        assert_eq!((shown(&mut storage), storage.troubles()), ("longer".into(), &[][..]));
        assert_eq!(shown(&mut memory.storage()), if quota.is_some() { "old" } else { "longer" });
        memory.quota.set(None);
        storage.use_new_room();
        assert_eq!(shown(&mut memory.storage()), "longer");
    }
}

#[test]
fn old_records_that_appear_later_are_taken_in_too() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, route::PLAY, 1);
    tab.play_well(2);
    tab.send(Action::Shown(false));
    memory.items.borrow_mut().extend(storage_v1().snapshot());
    tab.send(Action::Shown(true));
    assert_eq!(unfinished(&memory), [2, 4, 5]);
    assert_eq!(tab.model.session().bests().moves.unwrap().value, 91);

    memory.items.borrow_mut().extend(Memory::holding(OLD_STORAGES[2]).snapshot());
    tab.go_to(route::STATS);
    assert_eq!(tab.history().history.0.len(), 10);
}

#[test]
fn damage_to_an_old_record_spares_the_others_and_keeps_its_text() {
    let mut random = seeded(1);
    for records in OLD_STORAGES {
        let whole = Contents::read(&mut migrated(Memory::holding(records).storage()));
        for _ in 0..400 {
            let memory = Memory::holding(records);
            let original = memory.snapshot();
            let (key, text) = original.iter().nth(random.random_range(0..original.len())).unwrap();
            let damaged = mutated(text, &mut random);
            memory.items.borrow_mut().insert(key.clone(), damaged.clone());
            let mut storage = migrated(memory.storage());
            let left = Contents::read(&mut storage);
            assert!(left.history.0.len() + 1 >= whole.history.0.len(), "{damaged}");
            assert!(left.games.len() + 1 >= whole.games.len(), "{damaged}");
            // A result that is changed but still possible has its replay set aside instead.
            let is_kept = memory
                .snapshot()
                .iter()
                .any(|(key, text)| *text == damaged || key.contains("damaged.1.replay."));
            assert!(is_kept || storage.troubles().is_empty(), "{damaged}");
        }
    }
}
