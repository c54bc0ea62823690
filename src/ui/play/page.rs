//! The page's layout, and its board.

use yew::prelude::*;

use super::controls::{Extras, KeyLegend, Pick, Tools};
use super::{caption, counters, link, more, shelf, win};
use crate::game::speed::attempts::Event;
use crate::game::touch::Touch;
use crate::language::Lang;
use crate::save::Settings;
use crate::state::play::{self, Action, PlayPage};
use crate::state::session::{self, Session};
use crate::state::speed::training;
use crate::state::{self, Model};
use crate::text::stopwatch;
use crate::ui::parts::{
    BoardView, GameLink, Handling, Icon, Sheet, button, confetti, on, shape_classes,
};

/// Made once, so that a part which a move does not change can tell, and is not drawn again.
pub struct Senders {
    pub app: Callback<state::Action>,
    pub page: Callback<Action>,
    pub train: Callback<training::Action>,
    pub board: GameLink,
    touch: Callback<Touch>,
    stamped: Callback<Vec<(Touch, u64)>>,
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

/// What Speed puts in place of the usual parts, and beside them.
#[derive(Default)]
pub struct SpeedParts {
    pub counters: Option<Html>,
    /// For the caption, or the card of a win.
    pub under_board: Option<Html>,
    pub session: Option<Html>,
}

pub fn view(page: &PlayPage, model: &Model, senders: &Senders, speed: SpeedParts) -> Html {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    let send = &senders.page;
    let class = match session.slid() {
        // Only a win that has just happened is cheered.
        Some(_) if game.is_won() => "play won cheering",
        _ if game.is_won() => "play won",
        _ if session.is_paused() => "play paused",
        _ => "play",
    };
    let settings = model.settings();
    let play = html! {
        <div {class}>
            <h1 class="unseen">{ lang.app_name() }</h1>
            <div class="pick">
                if let Some(problem) = &page.link_problem {
                    { link::view(problem, lang) }
                }
                <Pick
                    {lang}
                    size={Event::of(game).size()}
                    shows_own={session.shows_own()}
                    streak={page.streak}
                    {send}
                />
            </div>
            { speed.counters.unwrap_or_else(|| counters::view(session, lang, send)) }
            { board(page, model, senders) }
            if let Some(part) = speed.under_board {
                { part }
            } else if game.is_won() {
                { win::view(page, session, lang, send) }
            } else {
                { caption::view(page, model, send) }
            }
            <Tools
                {lang}
                can_undo={session.can_undo()}
                can_redo={game.can_redo() && !session.is_paused()}
                can_hint={!game.is_won() && !session.is_paused()}
                {send}
            />
            <Extras
                {lang}
                last_left={session.last_left().map(|head| (head.key, head.moves))}
                unfinished={session.unfinished().len()}
                has_deleted={!session.deleted().is_empty()}
                {send}
            />
            <KeyLegend
                {lang}
                letter_keys={settings.letter_keys}
                speed={settings.speed}
                hover={settings.hover}
            />
            <p class="unseen" role="status">{ announcement(session, lang) }</p>
            if let Some(shown) = &page.sheet {
                { sheet(shown, model, senders) }
            }
        </div>
    };
    html! { <>{ play }{ speed.session.unwrap_or_default() }</> }
}

fn board(page: &PlayPage, model: &Model, senders: &Senders) -> Html {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    let look = model.look();
    let hint = session.hint();
    let is_paused = session.is_paused();
    let handling = match model.settings() {
        _ if is_paused => Handling::None,
        Settings { speed: false, .. } => Handling::Slide(senders.touch.clone()),
        Settings { hover: false, .. } => Handling::Timed(senders.stamped.clone()),
        _ => Handling::Hover(senders.stamped.clone()),
    };
    html! {
        <div class="board-area">
            <BoardView
                {lang}
                main=true
                board={game.board().clone()}
                target={game.start().target().clone()}
                marked={hint.map(|hint| hint.tiles.clone()).unwrap_or_default()}
                destinations={Vec::from_iter(hint.iter().flat_map(|it| it.homes(game.position())))}
                {look}
                {handling}
                game={senders.board.clone()}
            />
            if is_paused {
                <div class="cover">
                    <button class="large" onclick={on(&senders.page, Action::Resume)}>
                        { Icon::Play.view() }{ lang.resume() }
                    </button>
                </div>
            } else if let Some(picture) = look.picture.filter(|_| page.is_peeking) {
                <div class={classes!("whole", shape_classes(game.size()), picture.class())}>
                    <div class="well" />
                </div>
            } else if game.is_won() && session.slid().is_some() && !session.is_speed() {
                { confetti() }
            }
        </div>
    }
}

fn sheet(sheet: &play::Sheet, model: &Model, senders: &Senders) -> Html {
    let lang = model.lang();
    let send = &senders.page;
    let single = |action| on(send, action);
    match sheet {
        play::Sheet::Shelf(shelf) => shelf::view(shelf, model.session(), lang, send),
        play::Sheet::More(more) => more::view(more, model, &senders.app),
        play::Sheet::SolverWarning => html! {
            <Sheet {lang} title={lang.counts_as_a_hint()} on_close={on(send, Action::SheetClosed)}>
                <p>{ lang.solver_costs_the_best() }</p>
                <div class="row">
                    { button("primary", lang.keep_playing(), single(Action::CloseSheet)) }
                    { button("", lang.solve_anyway(), single(Action::SolveThisPosition)) }
                </div>
            </Sheet>
        },
    }
}

fn announcement(session: &Session, lang: Lang) -> String {
    let game = session.game();
    let moves = &lang.moves(game.move_count());
    match session.slid() {
        _ if game.is_won() && session.is_speed() => lang.solved().into(),
        _ if game.is_won() => lang.solved_in(moves, &stopwatch(game.elapsed())),
        _ if session.is_paused() => lang.paused().into(),
        Some(slid) => {
            let slid_text = lang.slid(&lang.tiles(&slid.tiles), lang.way(slid.direction), moves);
            match session.hint().filter(|_| slid.is_hint) {
                Some(hint) => {
                    let aim = lang.sentence(&[lang.hint_aim(hint)]);
                    lang.paragraph(&[slid_text, aim, lang.hint_method(hint)])
                }
                None => slid_text,
            }
        }
        None => lang.board_is(&game.board().to_string().replace('/', "; ")),
    }
}
