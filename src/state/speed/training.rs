//! The session beside the board: an event's attempts, their figures, and the coach.

use std::rc::Rc;

use super::coach::Coach;
use super::pasted::Pasted;
use crate::game::daily::Date;
use crate::game::play::{GameId, Origin};
use crate::game::records::{GameResult, Score};
use crate::game::speed::attempts::{Dnf, Event, Leg, Logged, attempts, legs, total};
use crate::game::speed::splits::lines_of;
use crate::game::speed::tally::Tally;
use crate::puzzle::Size;
use crate::save::SessionStart;
use crate::state::effect::{Effect, Place};
use crate::state::services::Services;

/// The id of the element that holds it.
pub const SECTION: &str = "session";
const FIRST_ROWS: usize = 50;
const FURTHER_ROWS: usize = 200;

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

/// What a relay's earlier boards add to the counters.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Carried {
    pub score: Score,
    pub lines: usize,
}

pub struct Training {
    pub tally: Rc<Tally>,
    /// Whether the latest attempt has just ended, and no other has begun.
    pub has_news: bool,
    /// The finished boards of the relay on the screen.
    pub legs: Vec<Leg>,
    pub carried: Carried,
    pub most_rows: usize,
    pub view: View,
    pub pasted: Pasted,
    pub coach: Coach,
    /// Of the session that was just ended.
    ended: Option<SessionStart>,
    deleted_dnf: Option<Dnf>,
    /// The whole history is read once, so that a solve costs the same however long that is.
    results: Vec<GameResult>,
    dnfs: Vec<Dnf>,
    game: Option<GameId>,
    /// Another page, or a tab that was hidden, may have changed the history unnoticed.
    is_stale: bool,
}

impl Training {
    pub fn can_resume_session(&self) -> bool {
        let is_of_event = |ended: SessionStart| ended.event == self.tally.event;
        self.ended.is_some_and(is_of_event) && self.tally.session().is_empty()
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
            Action::Show(view) => return self.view = view,
            Action::Reveal => return services.ask(Effect::ShowSection(SECTION.into())),
            Action::Paste(text) => return self.pasted = Pasted::read(text),
            Action::ShowMore => return self.most_rows += FURTHER_ROWS,
            Action::NewSession => {
                let Some(latest) = self.tally.session().last() else { return };
                let at = services.now.calendar.max(latest.at).min(Date::LAST_MS);
                self.ended =
                    Some(SessionStart { event, at: services.storage().session_began(event) });
                services.storage().begin_session(SessionStart { event, at });
            }
            Action::ResumeSession => {
                self.ended.take().into_iter().for_each(|it| services.storage().begin_session(it));
            }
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
            legs: Vec::new(),
            carried: Carried::default(),
            most_rows: FIRST_ROWS,
            view: View::Solves,
            pasted: Pasted::default(),
            coach: Coach::default(),
            ended: None,
            deleted_dnf: None,
            results: Vec::new(),
            dnfs: Vec::new(),
            game: None,
            is_stale: true,
        }
    }

    fn catch_up(&mut self, attention: Attention, services: &mut Services) -> bool {
        self.is_stale |= attention.has_history_changed || !attention.is_shown;
        if !attention.is_shown {
            self.coach.rest();
            return false;
        }
        let was_stale = std::mem::take(&mut self.is_stale);
        if was_stale {
            self.reload(services);
        }
        let has_changed = self.follow_game(services) || was_stale;
        // Nothing may compete with a solve for the processor.
        if self.view == View::Coach && services.session.clock_zero().is_none() {
            self.coach.work(services) || has_changed
        } else {
            self.coach.rest();
            has_changed
        }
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
            self.legs = match game.origin {
                Origin::Relay(_, run) => legs(run, &self.results),
                _ => Vec::new(),
            };
            self.carried = carried(&self.legs, game.size(), services);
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

/// Of the legs that came before the one of this size.
fn carried(legs: &[Leg], size: Size, services: &mut Services) -> Carried {
    let earlier = &legs[..legs.partition_point(|leg| leg.size.cells() > size.cells())];
    let storage = services.storage();
    let replay = |leg: &Leg| storage.result(leg.result).and_then(|it| storage.replay(&it));
    let lines = earlier.iter().filter_map(replay).map(|game| lines_of(&game)).sum();
    Carried { score: total(earlier), lines }
}
