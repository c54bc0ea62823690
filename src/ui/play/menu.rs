//! The sheet behind "More": what else can be done with this game, and the way to the others.

use yew::prelude::*;

use crate::language::Lang;
use crate::state::play::{Action, Cost};
use crate::state::session::Action::{BringBack, StartOver};
use crate::state::session::Session;
use crate::ui::parts::{Icon, Sheet, button, on};

pub fn has_entries(session: &Session) -> bool {
    !session.game().is_won() || has_shelf(session)
}

pub fn view(session: &Session, lang: Lang, send: &Callback<Action>) -> Html {
    // A link to the solver could be opened in another tab, without the click that counts as help.
    let entry = |class: &'static str, icon: Icon, label: String, action| {
        html! { <button {class} onclick={on(send, action)}>{ icon.view() }{ label }</button> }
    };
    let game = session.game();
    let restart = game
        .can_start_over()
        .then(|| entry("restart", Icon::Turn, lang.restart().into(), Action::Game(StartOver)));
    let solve = (!game.is_won()).then(|| {
        let label = lang.solve_this_position().into();
        entry("ask-solver", Icon::Hint, label, Action::SolveThisPosition)
    });
    let bring_back = session.last_left().map(|head| {
        let label = lang.bring_back(&lang.moves(head.moves));
        entry("bring-back", Icon::Undo, label, Action::Game(BringBack(head.key)))
    });
    let shelf = has_shelf(session).then(|| {
        let label = lang.open_shelf(session.unfinished().len());
        entry("open-shelf", Icon::Shelf, label, Action::ShowShelf)
    });
    html! {
        // The key makes a sheet that follows it a new dialog, which takes the focus.
        <Sheet key="menu" {lang} title={lang.more()} on_close={on(send, Action::SheetClosed)}>
            <div class="game-menu scrolls stack">
                { for [restart, solve, bring_back, shelf].into_iter().flatten() }
            </div>
        </Sheet>
    }
}

pub fn solver_warning(cost: Cost, lang: Lang, send: &Callback<Action>) -> Html {
    html! {
        <Sheet {lang} title={lang.counts_as_a_hint()} on_close={on(send, Action::SheetClosed)}>
            <p>{ lang.solver_costs(cost) }</p>
            <div class="row">
                { button("primary", lang.keep_playing(), on(send, Action::CloseSheet)) }
                { button("", lang.solve_anyway(), on(send, Action::SolveThisPosition)) }
            </div>
        </Sheet>
    }
}

fn has_shelf(session: &Session) -> bool {
    !session.unfinished().is_empty() || !session.deleted().is_empty()
}
