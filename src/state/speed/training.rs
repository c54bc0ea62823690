//! The session beside the board: an event's attempts, their figures, and the coach.

use std::rc::Rc;

use super::coach::Coach;
use super::pasted::Pasted;
use super::run::Run;
use crate::game::daily::Date;
use crate::game::play::GameId;
use crate::game::records::GameResult;
use crate::game::speed::attempts::{Dnf, Event, Leg, Logged, attempts};
use crate::game::speed::tally::Tally;
use crate::state::effect::{Effect, Place};
use crate::state::services::Services;

/// The id of the element that holds it.
pub const SECTION: &str = "session";
const FIRST_ROWS: usize = 50;
const FURTHER_ROWS: usize = 200;
/// After so long without a move, a running clock is no sign that anybody is solving.
const IDLE_MS: u64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Solves,
    Coach,
    Paste,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Solves, Self::Coach, Self::Paste];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Show(View),
    /// Scrolls to the session, where that is under the board.
    Reveal,
    /// Scrolls back from there.
    RevealBoard,
    /// A solve that was made elsewhere.
    Paste(String),
    ShowMore,
    NewSession,
    /// Takes back [`Action::NewSession`].
    ResumeSession,
    DeleteDnf(GameId),
    /// Takes back the last [`Action::DeleteDnf`].
    RestoreDnf,
}

/// What the model knows, and the session does not.
#[derive(Clone, Copy)]
pub(in crate::state) struct Attention {
    pub is_shown: bool,
    pub has_history_changed: bool,
}

pub struct Training {
    pub tally: Rc<Tally>,
    /// Whether the latest attempt has just ended, and no other has begun.
    pub has_news: bool,
    /// Of the relay on the screen.
    pub run: Option<Rc<Run>>,
    pub most_rows: usize,
    pub view: View,
    pub pasted: Pasted,
    pub coach: Coach,
    deleted_dnf: Option<Dnf>,
    /// The whole history is read once, so that a solve costs the same however long that is.
    results: Vec<GameResult>,
    dnfs: Vec<Dnf>,
    game: Option<GameId>,
    moves: usize,
    /// The steady time until which the coach keeps out of a solve's way.
    busy_until: u64,
    /// Another page, or a tab that was hidden, may have changed the history unnoticed.
    is_stale: bool,
}

impl Training {
    /// The finished boards of the relay on the screen.
    pub fn legs(&self) -> &[Leg] {
        self.run.as_ref().map_or(&[], |run| &run.legs)
    }

    pub fn can_resume_session(&self) -> bool {
        self.tally.session().is_empty() && self.tally.earlier > 0
    }

    pub fn can_restore_dnf(&self) -> bool {
        self.deleted_dnf.is_some_and(|dnf| dnf.event == self.tally.event)
    }

    /// Has one for as long as Speed is on. Says whether there is anything new to show.
    pub(in crate::state) fn keep(
        kept: &mut Option<Box<Self>>,
        attention: Attention,
        services: &mut Services,
    ) -> bool {
        if !services.session.is_speed() {
            return kept.take().is_some();
        }
        let event = Event::of(services.session.game());
        kept.get_or_insert_with(|| Self::new(event).into()).catch_up(attention, services)
    }

    pub(in crate::state) fn apply(&mut self, action: Action, services: &mut Services) {
        let event = self.tally.event;
        match action {
            Action::Show(view) => {
                self.busy_until = 0;
                return self.view = view;
            }
            Action::RevealBoard => {
                return services.effects.extend([Effect::ShowTop, Effect::Focus(Place::Tiles)]);
            }
            Action::Reveal => return services.ask(Effect::ShowSection(SECTION.into())),
            Action::Paste(text) => return self.pasted = Pasted::read(text),
            Action::ShowMore => return self.most_rows += FURTHER_ROWS,
            Action::NewSession => {
                let Some(latest) = self.tally.session().last() else { return };
                let at = services.now.calendar.max(latest.at).min(Date::LAST_MS);
                services.storage().begin_session(event, at);
            }
            Action::ResumeSession => services.storage().resume_session(event),
            Action::DeleteDnf(id) => {
                self.deleted_dnf = self.dnfs.extract_if(.., |dnf| dnf.id == id).next();
                self.deleted_dnf.into_iter().for_each(|dnf| services.storage().delete_dnf(dnf));
            }
            Action::RestoreDnf => {
                let Some(dnf) = self.deleted_dnf.take() else { return };
                services.storage().restore_dnf(dnf);
                self.dnfs.push(dnf);
            }
        }
        // What was pressed has gone.
        services.ask(Effect::Focus(Place::Session));
        self.has_news = false;
        self.count(services);
    }

    pub(in crate::state) fn next_wake(&self) -> Option<u64> {
        self.coach.next_wake()
    }

    fn new(event: Event) -> Self {
        Self {
            tally: Rc::new(Tally::new(event, Vec::new(), 0)),
            has_news: false,
            run: None,
            most_rows: FIRST_ROWS,
            view: View::Solves,
            pasted: Pasted::default(),
            coach: Coach::default(),
            deleted_dnf: None,
            results: Vec::new(),
            dnfs: Vec::new(),
            game: None,
            moves: 0,
            busy_until: 0,
            is_stale: true,
        }
    }

    fn catch_up(&mut self, attention: Attention, services: &mut Services) -> bool {
        self.is_stale |= attention.has_history_changed || !attention.is_shown;
        if !attention.is_shown {
            self.coach.rest(None);
            return false;
        }
        let was_stale = std::mem::take(&mut self.is_stale);
        if was_stale {
            self.reload(services);
        }
        let has_changed = self.follow_game(services) || was_stale;
        // Nothing may compete with a solve for the processor.
        let now = services.now.steady;
        let moves = services.session.game().move_count();
        if std::mem::replace(&mut self.moves, moves) != moves {
            self.busy_until = now + IDLE_MS;
        }
        let is_busy = services.session.clock_zero().is_some() && now < self.busy_until;
        if self.view == View::Coach && !is_busy {
            return self.coach.work(services) || has_changed;
        }
        self.coach.rest((self.view == View::Coach).then_some(self.busy_until));
        has_changed
    }

    fn reload(&mut self, services: &mut Services) {
        services.session.take_logged();
        self.results = services.storage().history().0;
        self.dnfs = services.storage().dnfs();
        self.game = None;
        let latest = self.latest();
        self.count(services);
        self.has_news &= self.latest() == latest;
    }

    fn follow_game(&mut self, services: &mut Services) -> bool {
        let logged = services.session.take_logged();
        let is_same_event = self.tally.event == Event::of(services.session.game());
        let has_changed = !logged.is_empty() || !is_same_event;
        self.deleted_dnf.take_if(|_| has_changed);
        for entry in logged {
            match entry {
                Logged::Result(result) => self.results.push(result),
                Logged::Dnf(dnf) => self.dnfs.push(dnf),
            }
        }
        if has_changed {
            let latest = self.latest();
            self.count(services);
            self.has_news = is_same_event && self.latest() != latest;
        }
        let game = services.session.game();
        self.has_news &= !game.is_timed();
        if self.game.replace(game.id) != Some(game.id) || has_changed {
            self.run = Run::of(game.origin, &self.results, services.storage()).map(Rc::new);
        }
        has_changed
    }

    fn latest(&self) -> Option<GameId> {
        self.tally.attempts.last().map(|attempt| attempt.id)
    }

    fn count(&mut self, services: &mut Services) {
        let event = Event::of(services.session.game());
        let began = services.storage().session_began(event);
        self.tally = Rc::new(Tally::new(event, attempts(event, &self.results, &self.dnfs), began));
        self.coach.study(&self.tally);
    }
}
