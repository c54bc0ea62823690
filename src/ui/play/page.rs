//! The page's layout.

use yew::prelude::*;

use super::controls::{KeyLegend, Pick, Tools};
use super::senders::Senders;
use super::{board, caption, counters, link, menu, shelf, sizes, ways, win};
use crate::game::speed::attempts::Event;
use crate::game::variant::Variant;
use crate::state::Model;
use crate::state::play::{PlayPage, Sheet};
use crate::state::thread::Next;

/// What Speed puts in place of the usual parts, and beside them.
#[derive(Default)]
pub struct SpeedParts {
    pub counters: Option<Html>,
    /// For the caption, or the card of a win.
    pub under_board: Option<Html>,
    pub session: Option<Html>,
}

/// `later` is for the parts of a sheet that are not in the first download.
pub fn view(
    page: &PlayPage,
    model: &Model,
    senders: &Senders,
    mut speed: SpeedParts,
    later: &dyn Fn() -> Html,
) -> Html {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    let send = &senders.page;
    let settings = model.settings();
    let is_classic = game.variant == Variant::Classic;
    // Speed's figures are those of classic games.
    if !is_classic {
        speed = SpeedParts { session: speed.session, ..SpeedParts::default() };
    }
    let class = match session.slid() {
        // Only a win that has just happened is cheered.
        Some(_) if game.is_won() => "play won cheering",
        _ if game.is_won() => "play won",
        _ if session.is_paused() => "play paused",
        _ => "play",
    };
    let has_card = game.is_won() && speed.under_board.is_none();
    let next = has_card.then(|| page.thread.after_win(session));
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
                    is_at_home={session.shows_own() && is_classic}
                    streak={page.thread.streak}
                    {send}
                />
            </div>
            { speed.counters.unwrap_or_else(|| counters::view(session, lang, send)) }
            { board::view(page, model, senders) }
            if let Some(part) = speed.under_board {
                { part }
            } else if let Some(next) = next {
                { win::card(page, next, model, senders) }
            } else {
                { caption::view(page, model, send) }
            }
            <Tools
                {lang}
                can_undo={session.can_undo()}
                can_redo={game.can_redo() && !session.is_paused()}
                can_hint={!game.is_won() && !session.is_paused()}
                is_won={game.is_won()}
                after_win={has_card.then(|| win::other_ways_on(page, session, lang, send))}
                has_shuffle={next != Some(Next::NewGame)}
                has_menu={menu::has_entries(session)}
                {send}
            />
            <KeyLegend
                {lang}
                letter_keys={settings.letter_keys}
                speed={settings.speed}
                hover={settings.hover}
            />
            <p class="unseen" role="status">{ board::announcement(session, lang) }</p>
            if let Some(shown) = &page.sheet {
                { sheet(shown, page, model, senders, later) }
            }
        </div>
    };
    html! { <>{ play }{ speed.session.unwrap_or_default() }</> }
}

fn sheet(
    sheet: &Sheet,
    page: &PlayPage,
    model: &Model,
    senders: &Senders,
    later: &dyn Fn() -> Html,
) -> Html {
    let lang = model.lang();
    let send = &senders.page;
    match sheet {
        Sheet::Menu => menu::view(model.session(), lang, send),
        Sheet::SolverWarning(cost) => menu::solver_warning(*cost, lang, send),
        Sheet::Shelf(shelf) => shelf::view(shelf, model.session(), lang, send),
        Sheet::Sizes(size) => sizes::view(*size, lang, send),
        Sheet::Ways(ways) => ways::view(ways, &page.thread, model, senders, later),
    }
}
