//! With hover, a pointer on its way from the board to a button slides the tiles that it crosses.
//! That is no start of a solve, and so no DNF.

use super::{Model, StrayStart};
use crate::game::play::Game;
use crate::state::action::Action;
use crate::state::{play, session};

impl StrayStart {
    /// A solve soon turns back on itself, and a pointer on its way out never does. But its first
    /// move brings the gap to the pointer, from whichever side.
    fn of(game: &Game) -> Option<Self> {
        let ([_, later @ ..], []) = game.gestures() else { return None };
        let goes = |way| later.iter().any(|gesture| gesture.direction == way);
        let turns_back = later.iter().any(|gesture| goes(gesture.direction.opposite()));
        (!turns_back).then_some(Self { game: game.id, gestures: 1 + later.len() })
    }
}

impl Model {
    /// A click since the clock started shows that the moves were meant.
    pub(super) fn note_pointer_left(&mut self, clicked_at: Option<u64>) {
        let session = &self.services.session;
        let times = clicked_at.zip(session.clock_zero());
        let has_clicked = times.is_some_and(|(clicked_at, zero)| clicked_at as i64 >= zero);
        self.stray_start = StrayStart::of(session.game()).filter(|_| !has_clicked);
    }

    /// The pointer may only have overshot the edge, so the moves stand until the player turns to
    /// something else.
    pub(super) fn take_back_stray_start(&mut self, action: &Action) {
        if let Some(stray) = self.stray_start.take_if(|_| turns_away(action)) {
            // Another tab may have played on.
            self.services.play(session::Action::Refresh);
            if StrayStart::of(self.session().game()) == Some(stray) {
                self.services.session.take_back_start();
            }
        }
    }
}

fn turns_away(action: &Action) -> bool {
    use session::Action::{Hint, Redo, Slide, Tap, TogglePause, Undo};

    let plays_on = |action: &session::Action| {
        matches!(action, Tap(_) | Slide(_) | Undo | Redo | Hint | TogglePause)
    };
    match action {
        Action::Play(play::Action::Game(action)) => !plays_on(action),
        Action::Play(play::Action::Stamped(all)) => !all.iter().all(|(it, _)| plays_on(it)),
        Action::Play(play::Action::Resume | play::Action::Peek(_)) => false,
        Action::Play(_) | Action::Train(_) | Action::ShowSettings(_) | Action::SwitchLanguage => {
            true
        }
        Action::Navigated(_) | Action::Shown(false) => true,
        _ => false,
    }
}
