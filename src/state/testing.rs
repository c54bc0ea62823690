//! A store, a player and a tab for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::class::{self, ClassPage};
use super::play;
use super::review::Review;
use super::session::{Action, Choice, Moment, Session};
use super::solve::{self, SolvePage};
use super::stats::{self, StatsPage};
use super::{Address, Effect, Environment, LaterPages, Model, Screen, transfer};
use crate::game::daily::Date;
use crate::game::hint::hint_after;
use crate::puzzle::Size;
use crate::puzzle::testing::seeded;
use crate::save::backup::{Attachments, Backup, BackupError, export};
use crate::save::import::{Imported, import};
use crate::save::{Full, Storage, Store};
use crate::solver::Device;
use crate::solver::testing::Workers;
use crate::state;

/// 2026-12-25 began.
const FIRST_DAY_MS: u64 = 1_798_156_800_000;

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub quota: Rc<Cell<Option<usize>>>,
    /// Records, and their bytes, read or written.
    pub traffic: Rc<Cell<usize>>,
}

impl Memory {
    pub fn storage(&self) -> Storage {
        Storage::new(Some(Box::new(self.clone())))
    }

    /// `records` is a JSON object of keys and texts.
    pub fn holding(records: &str) -> Self {
        Self {
            items: Rc::new(RefCell::new(serde_json::from_str(records).unwrap())),
            ..Self::default()
        }
    }

    /// One that shares nothing with this, and has room.
    pub fn copy(&self) -> Self {
        Self { items: Rc::new(RefCell::new(self.snapshot())), ..Self::default() }
    }

    pub fn put(&self, key: &str, text: &str) {
        self.items.borrow_mut().insert(format!("fifteen.{key}"), text.into());
    }

    pub fn import(&self, backup: &str) -> Result<Imported, BackupError> {
        Ok(import(&mut self.storage(), Backup::read(backup)?, FIRST_DAY_MS))
    }

    pub fn export(&self) -> String {
        export(&mut self.storage(), &Attachments::default())
    }

    pub fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        let text = self.items.borrow().get(key).cloned();
        self.traffic.update(|traffic| traffic + 1 + text.as_ref().map_or(0, String::len));
        text
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.traffic.update(|traffic| traffic + 1 + text.len());
        let old = self.items.borrow().get(key).map_or(0, |old| key.len() + old.len());
        let new = key.len() + text.len();
        // As in a browser, what does not grow is always taken.
        if new > old && self.quota.get().is_some_and(|quota| self.used() - old + new > quota) {
            return Err(Full);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

pub fn moment(steady: u64, calendar: u64) -> Moment {
    Moment { steady, calendar, today: Date::at(calendar) }
}

/// One tab, in which each action takes a tenth of a second.
pub struct Player {
    pub session: Session,
    pub now: Moment,
}

impl Player {
    pub fn new(storage: Storage, seed: u64) -> Self {
        let now = moment(0, FIRST_DAY_MS + seed * 3_600_000);
        let mut player = Self { session: Session::new(storage, seeded(seed), now), now };
        player.act(Action::Watch(true));
        player
    }

    pub fn storage(&mut self) -> &mut Storage {
        &mut self.session.storage
    }

    pub fn act(&mut self, action: Action) {
        self.now = moment(self.now.steady + 100, self.now.calendar + 100);
        self.session.apply(action, self.now);
    }

    /// Makes up to `count` good moves without asking for a hint.
    pub fn play(&mut self, count: usize) {
        let mut last = None;
        for _ in 0..count {
            last = hint_after(last.as_ref(), self.session.game().position());
            let Some(hint) = &last else { return };
            self.act(Action::Slide(hint.direction));
        }
    }

    pub fn win(&mut self, size: Size) {
        self.act(Action::Open(Choice::Own(size.into())));
        self.act(Action::Shuffle);
        self.play(usize::MAX);
    }
}

pub fn storage_v1() -> Memory {
    Memory::holding(include_str!("../../tests/data/saves/v1-storage.json"))
}

/// The whole app in a tab, with simulated workers and a clock that moves only when told to.
pub struct Tab {
    pub model: Model,
    pub hash: String,
    pub now: Moment,
    /// Of the last action, but for those that change the address.
    pub effects: Vec<Effect>,
    /// The addresses behind this one.
    pub behind: Vec<String>,
    workers: Workers,
}

impl Tab {
    pub fn open(memory: &Memory, hash: &str, seed: u64) -> Self {
        Self::open_at(memory, hash, seed, moment(0, FIRST_DAY_MS))
    }

    pub fn open_at(memory: &Memory, hash: &str, seed: u64, now: Moment) -> Self {
        let mut tab = Self::open_without_later_pages(memory, hash, seed, now);
        tab.send(state::Action::PagesArrived(LaterPages::CODE));
        tab
    }

    pub fn open_without_later_pages(memory: &Memory, hash: &str, seed: u64, now: Moment) -> Self {
        let environment = Environment {
            storage: memory.storage(),
            device: Device { cores: 2, roomy: true },
            random: seeded(seed),
            languages: Vec::new(),
            address: Address { hash: hash.into(), ..Address::default() },
            is_visible: true,
            prompts_to_protect: false,
        };
        let mut tab = Self {
            model: Model::new(environment, now),
            hash: hash.into(),
            now,
            effects: Vec::new(),
            behind: Vec::new(),
            workers: Workers::default(),
        };
        tab.obey();
        tab
    }

    pub fn send(&mut self, action: state::Action) {
        self.model.apply(action, self.now);
        self.obey();
    }

    pub fn page(&mut self, action: play::Action) {
        self.send(state::Action::Play(action));
    }

    pub fn play(&mut self, action: Action) {
        self.page(play::Action::Game(action));
    }

    pub fn stats(&mut self, action: stats::Action) {
        self.send(state::Action::Stats(action));
    }

    pub fn transfer(&mut self, action: transfer::Action) {
        self.stats(stats::Action::Transfer(action));
    }

    pub fn solve(&mut self, action: solve::Action) {
        self.send(state::Action::Solve(action));
    }

    pub fn class(&mut self, action: class::Action) {
        self.send(state::Action::Class(action));
    }

    pub fn go_to(&mut self, hash: &str) {
        self.behind.push(std::mem::replace(&mut self.hash, hash.into()));
        self.send(state::Action::Navigated(Address { hash: hash.into(), ..Address::default() }));
    }

    pub fn go_back(&mut self) {
        let hash = self.behind.pop().expect("there is an address behind");
        self.go_back_to(&hash);
    }

    pub fn go_back_to(&mut self, hash: &str) {
        self.hash = hash.into();
        let address = Address { hash: hash.into(), is_revisited: true, ..Address::default() };
        self.send(state::Action::Navigated(address));
    }

    /// Lets time pass while the workers stand still.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now.steady + ms;
        while self.now.steady < end {
            let next = self.model.next_wake().map_or(end, |due| due.clamp(self.now.steady, end));
            self.now = moment(next, self.now.calendar + next - self.now.steady);
            self.send(state::Action::Wake);
        }
    }

    /// Lets the workers work while time stands still.
    pub fn work_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            let replies = self.workers.turn(self.model.take_commands());
            if replies.is_empty() {
                let is_due = self.model.next_wake().is_some_and(|due| due <= self.now.steady);
                assert!(is_due, "no worker has anything to do");
                self.send(state::Action::Wake);
            }
            for (slot, reply) in replies {
                self.send(state::Action::WorkerReplied(slot, reply));
            }
        }
    }

    pub fn game_page(&self) -> &play::PlayPage {
        let Screen::Play(page) = self.model.screen() else { panic!("another page") };
        page
    }

    /// Makes up to `count` good moves without asking for a hint.
    pub fn play_well(&mut self, count: usize) {
        let mut last = None;
        for _ in 0..count {
            last = hint_after(last.as_ref(), self.model.session().game().position());
            let Some(hint) = &last else { return };
            self.wait(100);
            self.play(Action::Slide(hint.direction));
        }
    }

    pub fn solver(&self) -> &SolvePage {
        let Screen::Solve(page) = self.model.screen() else { panic!("another page") };
        page
    }

    pub fn classroom(&self) -> &ClassPage {
        let Screen::Class(page) = self.model.screen() else { panic!("another page") };
        page
    }

    pub fn history(&self) -> &StatsPage {
        let Screen::Stats(page) = self.model.screen() else { panic!("another page") };
        page
    }

    pub fn review(&self) -> &Review {
        let Screen::Review(page) = self.model.screen() else { panic!("another page") };
        page.0.as_ref().unwrap()
    }

    fn obey(&mut self) {
        let mut others = Vec::new();
        for effect in self.model.take_effects() {
            match effect {
                Effect::GoTo(hash) => self.go_to(&hash),
                Effect::Back => self.go_back(),
                Effect::Rewrite(hash) => self.hash = hash,
                effect => others.push(effect),
            }
        }
        self.effects = others;
    }
}
