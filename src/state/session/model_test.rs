//! Two devices with three tabs each take random actions. After every one, what a reload would find
//! is compared with what it would have found before: nothing may go unless the player was told.
//! Whenever they exchange backups, both must hold the same, and nothing twice.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::Action;
use super::kept_tests::Kept;
use crate::game::daily::Date;
use crate::game::hint::hint;
use crate::game::play::GameId;
use crate::game::records::GameResult;
use crate::puzzle::testing::{seeded, walked};
use crate::puzzle::{Direction, Size};
use crate::save::bin::DAYS_IN_BIN;
use crate::save::import::Imported;
use crate::save::{Change, Head, Trouble};
use crate::state::stats;
use crate::state::testing::{Memory, Tab, moment};
use crate::state::transfer::{self, Outcome};
use crate::state::{self, Effect, route};

const SIZE: Size = Size::THREE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Deed {
    Move,
    Win,
    Shuffle,
    BringBack,
    Link,
    Daily,
    OwnGame,
    Snake,
    StartOver,
    Undo,
    Midnight,
    Delete,
    Restore,
    DeleteUnfinished,
    RestoreUnfinished,
    ToggleSpeed,
    Export,
    Import,
    ImportLatest,
    Exchange,
    FillStorage,
    FreeStorage,
    Reload,
    HearOtherTabs,
}

struct World {
    devices: [(Memory, Vec<Tab>); 2],
    /// Each with what its device had kept, unless that was short of room.
    backups: Vec<(String, Option<Kept>)>,
    calendar: u64,
    /// The games that the player has given up, on either device.
    given_up: BTreeSet<GameId>,
    /// The whole heads that the player has deleted, on either device.
    deleted_copies: Vec<Head>,
    deleted_results: BTreeSet<GameId>,
    random: Xoshiro256PlusPlus,
    /// The rare things that have happened, to show that the test reaches them.
    seen: BTreeSet<&'static str>,
}

impl World {
    fn new(seed: u64) -> Self {
        let device = |nth: u64| {
            let memory = Memory::default();
            let tabs = (0..3).map(|tab| Tab::open(&memory, "#/play", seed * 6 + nth * 3 + tab));
            let mut tabs: Vec<_> = tabs.collect();
            tabs.iter_mut().for_each(|tab| tab.page(state::play::Action::ChooseSize(SIZE)));
            (memory, tabs)
        };
        let devices = [0, 1].map(device);
        let calendar = devices[0].1[0].now.calendar;
        Self {
            devices,
            backups: Vec::new(),
            calendar,
            given_up: BTreeSet::new(),
            deleted_copies: Vec::new(),
            deleted_results: BTreeSet::new(),
            random: seeded(seed),
            seen: BTreeSet::new(),
        }
    }

    fn step(&mut self, deeds: &[Deed]) {
        let deed = deeds[self.random.random_range(0..deeds.len())];
        let device = self.random.random_range(0..2);
        if deed == Deed::Exchange {
            return self.exchange(device);
        }
        let tab = self.random.random_range(0..3);
        self.take(deed, device, tab);
    }

    /// Each device imports the other's backup, which is made before or after its own import.
    fn exchange(&mut self, first: usize) {
        for device in 0..2 {
            self.take(Deed::FreeStorage, device, 0);
            // Each tab stores what it has waiting.
            (0..3).for_each(|_| self.take(Deed::HearOtherTabs, device, 0));
        }
        let second = 1 - first;
        let order = if self.random.random() {
            [
                (Deed::Export, first),
                (Deed::ImportLatest, second),
                (Deed::Export, second),
                (Deed::ImportLatest, first),
            ]
        } else {
            [
                (Deed::Export, first),
                (Deed::Export, second),
                (Deed::ImportLatest, first),
                (Deed::ImportLatest, second),
            ]
        };
        let mut made = Vec::new();
        for (deed, device) in order {
            if deed == Deed::ImportLatest {
                self.backups.extend(made.pop());
            }
            self.take(deed, device, 0);
            if deed == Deed::Export {
                made.extend(self.backups.pop());
            }
        }
        let [a, b] = [0, 1].map(|device| Kept::on(&self.devices[device].0));
        assert_eq!(a.to_agree_on(), b.to_agree_on());
        a.assert_nothing_is_doubled();
        let is_second_win = |result: &GameResult| {
            a.results.iter().any(|it| it.game == result.game && it.id != result.id)
        };
        self.seen.extend(a.results.iter().any(is_second_win).then_some("a game was won twice"));
    }

    fn take(&mut self, deed: Deed, device: usize, tab: usize) {
        let memory = self.devices[device].0.clone();
        let mut acting = self.devices[device].1.remove(tab);
        self.calendar += 1000;
        acting.now = moment(acting.now.steady + 1000, self.calendar);

        let before = Kept::on(&memory);
        let was_full = is_told(&acting, Trouble::Full);
        let was_won = acting.model.session().game().is_won();
        self.act(deed, &mut acting, &memory);
        println!("{deed:?} in tab {tab} of device {device}");
        let after = Kept::on(&memory);

        let session = acting.model.session();
        let is_full = is_told(&acting, Trouble::Full);
        let has_played = matches!(deed, Deed::Move | Deed::Win | Deed::Undo);
        let is_import = matches!(deed, Deed::Import | Deed::ImportLatest);
        self.given_up.extend(after.dnfs.iter().map(|dnf| dnf.id));
        for (key, head) in &before.unfinished {
            let is_in_place = after.games.get(key).is_some_and(|kept| kept.id == head.id);
            let was_played_on = was_full || is_in_place && has_played && *key == session.key();
            let is_binned = after.deleted_games.iter().any(|it| it.follows_from(head))
                || is_full
                || is_told(&acting, Trouble::BinEmptied);
            let went_rightly = match deed {
                Deed::DeleteUnfinished | Deed::StartOver => self.has_ended(head) && is_binned,
                _ if after.is_won(head.id) => is_import || has_played && is_binned,
                _ if is_import && has_left_out_a_win(&acting) => true,
                _ if is_import => self.has_ended(head) && is_binned || is_full,
                _ => {
                    after.dnfs.iter().any(|dnf| dnf.id == head.id) || is_full && session.is_speed()
                }
            };
            assert!(after.has_game(head) || was_played_on || went_rightly, "{deed:?} lost a game");
        }
        for result in &before.results {
            let is_listed =
                after.results.iter().any(|it| it.id == result.id && it.score == result.score);
            let is_deleted = (deed == Deed::Delete || is_import)
                && self.deleted_results.contains(&result.id)
                && (after.has_result(result.id)
                    || is_full
                    || is_told(&acting, Trouble::BinEmptied));
            // Two tabs that make one game's last move have made one result.
            let is_same_win =
                |it: &GameResult| it.game == result.game && it.score.moves == result.score.moves;
            let was_twice = !is_import && after.results.iter().any(is_same_win);
            assert!(is_listed || is_deleted || was_twice, "{deed:?} lost a result");
        }
        for (result, deleted_at) in &before.deleted {
            let is_old = self.calendar > deleted_at + DAYS_IN_BIN * Date::DAY_MS;
            let is_told = is_full || is_told(&acting, Trouble::BinEmptied);
            assert!(after.has_result(result.id) || is_old || is_told, "{deed:?} emptied the bin");
        }
        if has_played && !is_full {
            let stored = after.games.get(&session.key());
            let game = session.game();
            assert!(!game.is_in_progress() || stored.unwrap().gestures() == game.gestures());
            let has_just_won =
                !was_won && before.games.get(&session.key()).is_some_and(|it| !it.is_won());
            assert!(!has_just_won || session.result().is_none_or(|id| after.has_result(id)));
        }
        let has_been_full = is_full || self.seen.contains("storage was full");
        assert!(has_been_full || !after.unfinished.values().any(|head| after.is_won(head.id)));
        self.seen.extend(is_full.then_some("storage was full"));
        self.seen.extend((was_full && !is_full).then_some("saving went on"));
        assert!(!is_told(&acting, Trouble::Damaged), "{deed:?}");
        self.devices[device].1.push(acting);
    }

    /// `None` if there is nothing to do it to.
    fn act(&mut self, deed: Deed, tab: &mut Tab, memory: &Memory) -> Option<()> {
        let is_on_stats = matches!(
            deed,
            Deed::Delete | Deed::Restore | Deed::Export | Deed::Import | Deed::ImportLatest
        );
        let is_playing = matches!(
            deed,
            Deed::Move
                | Deed::Win
                | Deed::Shuffle
                | Deed::StartOver
                | Deed::Undo
                | Deed::BringBack
                | Deed::DeleteUnfinished
                | Deed::RestoreUnfinished
        );
        if is_on_stats {
            tab.go_to(route::STATS);
            tab.stats(stats::Action::Size(SIZE));
        } else if is_playing && tab.hash == route::STATS {
            tab.go_to(route::PLAY);
        }
        match deed {
            Deed::Move => {
                let slides = Direction::ALL.map(Action::Slide);
                let actions = [&slides[..], &[Action::Undo, Action::Redo, Action::Hint]].concat();
                for _ in 0..3 {
                    tab.play(self.pick(&actions)?);
                }
            }
            Deed::Win => {
                while let Some(hint) = hint(tab.model.session().game().position()) {
                    tab.play(Action::Slide(hint.direction));
                }
            }
            Deed::Shuffle => tab.play(self.pick(&[Action::Shuffle, Action::Restart])?),
            Deed::BringBack => {
                let head = self.pick(tab.model.session().unfinished())?;
                tab.play(Action::BringBack(head.key));
            }
            Deed::Link => {
                let board = walked(SIZE, 13, &mut seeded(self.random.random_range(0..90)));
                tab.go_to(&route::play(&board));
            }
            Deed::Daily => tab.go_to(&route::todays_daily(SIZE)),
            Deed::OwnGame => tab.go_to(route::PLAY),
            Deed::Snake => tab.go_to("#/play?variant=snake&size=3"),
            Deed::StartOver => {
                tab.play(Action::StartOver);
                let deleted = tab.model.session().deleted().first();
                self.deleted_copies.extend(deleted.map(|deleted| deleted.item.clone()));
            }
            Deed::Undo => tab.play(Action::Undo),
            Deed::Midnight => self.calendar += self.pick(&[1, 1, 1, 20])? * Date::DAY_MS,
            Deed::Delete => {
                let id = self.pick(&Kept::on(memory).results)?.id;
                self.deleted_results.insert(id);
                tab.stats(stats::Action::Delete(id));
            }
            Deed::DeleteUnfinished => {
                let key = self.pick(tab.model.session().unfinished())?.key;
                self.deleted_copies.extend(Kept::on(memory).unfinished.remove(&key));
                tab.play(Action::Delete(key));
                // It may have had moves that waited for room.
                let deleted = tab.model.session().deleted().iter().map(|it| it.item.clone());
                self.deleted_copies.extend(deleted.filter(|head| head.key == key).take(1));
            }
            Deed::RestoreUnfinished => {
                let deleted = self.pick(tab.model.session().deleted())?;
                tab.play(Action::Restore(deleted.item.copy_id()));
                let is_left = tab.model.session().deleted().contains(&deleted);
                assert!(!is_left, "another game was restored");
            }
            Deed::ToggleSpeed => tab.send(state::Action::Toggle(|settings| &mut settings.speed)),
            Deed::Restore => {
                let (result, _) = self.pick(&Kept::on(memory).deleted)?;
                tab.stats(stats::Action::Restore(result.id));
            }
            Deed::Export => {
                tab.transfer(transfer::Action::AttachmentsGathered(Some(Default::default())));
                let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!() };
                self.backups.push((text, memory.quota.get().is_none().then(|| Kept::on(memory))));
            }
            Deed::Import => {
                let nth = self.random.random_range(0..self.backups.len().max(1));
                self.import(nth, tab, memory)?;
            }
            Deed::ImportLatest => self.import(self.backups.len() - 1, tab, memory)?,
            Deed::Exchange => unreachable!("it takes two devices"),
            Deed::FillStorage => {
                memory.quota.set(Some(memory.used() + self.random.random_range(0..600)));
            }
            Deed::FreeStorage => memory.quota.set(None),
            Deed::Reload => *tab = Tab::open_at(memory, &tab.hash, self.random.random(), tab.now),
            Deed::HearOtherTabs => {
                tab.send(state::Action::StorageChanged(Change::History));
                tab.wait(50);
            }
        }
        Some(())
    }

    fn import(&mut self, nth: usize, tab: &mut Tab, memory: &Memory) -> Option<()> {
        let (text, theirs) = self.backups.get(nth)?;
        tab.transfer(transfer::Action::FileRead(Ok(text.clone())));
        let Some(Outcome::Imported(imported, _)) = &tab.history().transfer.outcome else {
            panic!()
        };
        self.seen.extend(rare_events(imported));
        let theirs = theirs.as_ref().filter(|_| !is_told(tab, Trouble::Full))?;
        let kept = Kept::on(memory);
        let is_missing = |result: &&GameResult| {
            !kept.has_result(result.id) && !self.deleted_results.contains(&result.id)
        };
        assert!(theirs.results.iter().filter(is_missing).count() <= imported.results_left_out);
        for head in theirs.unfinished.values().filter(|_| imported.results_left_out == 0) {
            assert!(kept.has_game(head) || kept.is_won(head.id) || self.has_ended(head));
        }
        Some(())
    }

    /// A deletion takes only the copies that the deleted one has been through.
    fn has_ended(&self, head: &Head) -> bool {
        self.given_up.contains(&head.id)
            || self.deleted_copies.iter().any(|deleted| deleted.follows_from(head))
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.random.random_range(0..options.len().max(1))).cloned()
    }
}

fn is_told(tab: &Tab, trouble: Trouble) -> bool {
    tab.model.troubles().contains(&trouble)
}

/// The import says that a game was won elsewhere, and that there was no room for some results.
fn has_left_out_a_win(tab: &Tab) -> bool {
    matches!(&tab.history().transfer.outcome, Some(Outcome::Imported(imported, _))
        if imported.unfinished.won_elsewhere > 0 && imported.results_left_out > 0)
}

fn rare_events(imported: &Imported) -> impl Iterator<Item = &'static str> {
    let Imported { unfinished, deletions, .. } = imported;
    let counts = [
        (unfinished.further, "a copy was further"),
        (unfinished.diverged, "copies diverged"),
        (unfinished.won_elsewhere, "a game was won elsewhere"),
        (unfinished.won_since, "a game had been won since"),
        (deletions.came, "a deletion came"),
        (deletions.stood, "a deletion stood"),
        (deletions.undone, "a deletion was undone elsewhere"),
        (imported.second_wins, "a win stopped counting"),
        (imported.results_left_out, "an import did not fit"),
    ];
    counts.into_iter().filter_map(|(count, event)| (count > 0).then_some(event))
}

#[test]
fn nothing_is_lost_untold_nothing_is_doubled_and_both_devices_agree() {
    use Deed::*;

    let calm = [Move, Move, Move, Move, Shuffle, Link, Daily, OwnGame, BringBack, BringBack];
    let removals = [Delete, Restore, DeleteUnfinished, RestoreUnfinished];
    let events = [Win, Win, Midnight, Export, Import, Exchange, Reload, HearOtherTabs];
    let roomy = [&calm[..], &calm, &removals, &events].concat();
    let racing = [&roomy[..], &[ToggleSpeed]].concat();
    let cramped =
        [&calm[..], &removals, &events, &[Win, FillStorage, FillStorage, FreeStorage]].concat();
    let seldom_met = Vec::from_iter(cramped.iter().copied().filter(|&deed| deed != Exchange));
    let mut seen = BTreeSet::new();
    for seed in (0..24).chain([350, 679]) {
        println!("seed {seed}");
        let mut world = World::new(seed);
        let deeds = [&roomy, &cramped, &racing, &seldom_met][seed as usize % 4];
        (0..400).for_each(|_| world.step(deeds));
        world.exchange(0);
        seen.extend(world.seen);
    }
    let expected = [
        "a copy was further",
        "a deletion came",
        "a deletion stood",
        "a deletion was undone elsewhere",
        "a game had been won since",
        "a game was won elsewhere",
        "a game was won twice",
        "a win stopped counting",
        "an import did not fit",
        "copies diverged",
        "saving went on",
        "storage was full",
    ];
    assert_eq!(Vec::from_iter(seen), expected);
}

#[test]
fn variants_and_starting_over_lose_nothing_either() {
    use Deed::*;

    let playing =
        [Move, Move, Move, Win, Shuffle, Link, Snake, OwnGame, StartOver, StartOver, Undo];
    let deeds = [&playing[..], &[BringBack, RestoreUnfinished, Exchange, Reload]].concat();
    for seed in 0..6 {
        let mut world = World::new(seed);
        (0..300).for_each(|_| world.step(&deeds));
        world.exchange(0);
        assert!(!world.deleted_copies.is_empty());
    }
}

#[test]
fn merging_backups_is_commutative_and_repeatable() {
    use Deed::*;

    let playing = [Move, Move, Move, Win, Shuffle, BringBack, Daily, Link, OwnGame];
    let deeds = [&playing[..], &[Delete, Restore, DeleteUnfinished, Export, Import]].concat();
    let merged = |backups: &[&String]| {
        let memory = Memory::default();
        backups.iter().for_each(|text| drop(memory.import(text)));
        Kept::on(&memory).to_agree_on()
    };
    for seed in 0..10 {
        let mut world = World::new(seed);
        (0..150).for_each(|_| world.step(&deeds));
        for [a, b] in world.backups.windows(2).map(|pair| [&pair[0].0, &pair[1].0]) {
            assert_eq!(merged(&[a, b]), merged(&[b, a]));
            assert_eq!(merged(&[a, b]), merged(&[a, b, a, b]));
        }
    }
}
