//! The callbacks by which the page's parts send their actions.

use yew::prelude::*;

use crate::game::touch::Touch;
use crate::state;
use crate::state::play::Action;
use crate::state::session;
use crate::state::speed::training;
use crate::ui::parts::GameLink;

/// Made once, so that a part which a move does not change can tell, and is not drawn again.
pub struct Senders {
    pub app: Callback<state::Action>,
    pub page: Callback<Action>,
    pub train: Callback<training::Action>,
    pub board: GameLink,
    pub(super) touch: Callback<Touch>,
    pub(super) stamped: Callback<Vec<(Touch, u64)>>,
}

impl Senders {
    pub fn new(app: &Callback<state::Action>) -> Self {
        let page = app.reform(state::Action::Play);
        let touch = page.reform(|touch| Action::Game(meaning(touch)));
        let stamped = page.reform(|touches: Vec<(Touch, u64)>| {
            Action::Stamped(touches.into_iter().map(|(touch, at)| (meaning(touch), at)).collect())
        });
        let board = GameLink::new(app.reform(state::Action::PointerLeft));
        let train = app.reform(state::Action::Train);
        Self { app: app.clone(), page, train, board, touch, stamped }
    }
}

fn meaning(touch: Touch) -> session::Action {
    match touch {
        Touch::Tap(cell) | Touch::Drag(cell, _) => session::Action::Tap(cell),
        Touch::Swipe(direction) => session::Action::Slide(direction),
    }
}
