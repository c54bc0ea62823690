//! Moves that wait for a frame. Their tiles can start to slide at once, while playing them, saving
//! them and drawing the rest of the page would hold that frame up.

use super::{Held, Model};
use crate::game::touch::{Touch, slide_by};
use crate::puzzle::Board;
use crate::state::action::Action;
use crate::state::play;
use crate::state::screen::Screen;
use crate::state::session::{self, Moment};

/// How many actions of a sweep may be played together.
const MOST_HELD: usize = 6;

impl Model {
    /// Puts off an action that only slides tiles, and gives any other back. Whatever is applied
    /// next comes after it, so [`Action::Wake`] is enough to have it played.
    pub fn hold(&mut self, action: Action, now: Moment) -> Option<Action> {
        let Some((board, moves)) = self.foresee(&action) else { return Some(action) };
        let mut actions = self.held.take().map(|held| held.actions).unwrap_or_default();
        actions.push((action, now));
        self.held = Some(Held { board, moves, actions, has_grown: true });
        None
    }

    /// To be asked after each frame. In Speed a move may come in every one, and then the tiles keep
    /// the frames to themselves for a while. But each move's click must sound on time.
    pub fn holds_for_another_frame(&mut self) -> bool {
        let may_sweep = self.settings().speed && !self.settings().sound;
        self.held.as_mut().is_some_and(|held| {
            std::mem::take(&mut held.has_grown) && may_sweep && held.actions.len() < MOST_HELD
        })
    }

    pub fn held(&self) -> Option<&Held> {
        self.held.as_ref()
    }

    /// Each as of its own time. Says whether there were any.
    pub(super) fn play_held(&mut self) -> bool {
        let Some(held) = self.held.take() else { return false };
        for (action, then) in held.actions {
            self.apply(action, then);
        }
        true
    }

    /// A win changes the whole page, and a hidden page has no frame to wait for.
    fn foresee(&self, action: &Action) -> Option<(Board, usize)> {
        let game = self.session().game();
        let is_playable = matches!(self.screen, Screen::Play(_))
            && self.is_visible
            && !self.session().is_paused()
            && !game.is_won();
        let touches = touches(action).filter(|_| is_playable)?;
        let (mut board, mut moves) = match &self.held {
            Some(held) => (held.board.clone(), held.moves),
            None => (game.board().clone(), 0),
        };
        for touch in touches {
            moves += slide_by(&mut board, touch);
            if board == *game.start().target().board() {
                return None;
            }
        }
        Some((board, moves))
    }
}

/// `None` unless they are all that the action holds.
fn touches(action: &Action) -> Option<Vec<Touch>> {
    let touch = |action: &session::Action| match *action {
        session::Action::Tap(cell) => Some(Touch::Tap(cell)),
        session::Action::Slide(direction) => Some(Touch::Swipe(direction)),
        _ => None,
    };
    match action {
        Action::Play(play::Action::Game(action)) => Some(vec![touch(action)?]),
        Action::Play(play::Action::Stamped(all)) => all.iter().map(|(it, _)| touch(it)).collect(),
        // It follows a sweep over the edge, which must not be played any sooner for that.
        Action::PointerLeft(_) => Some(Vec::new()),
        _ => None,
    }
}
