//! The page's layout, and a board's links.

use yew::prelude::*;

use super::{answer, batch, columns, entry, folds, goal, picture, share, steps};
use crate::game::draft::Verdict;
use crate::language::Lang;
use crate::puzzle::Solvable;
use crate::state::route;
use crate::state::solve::{Action, SolvePage};
use crate::ui::parts::link_button;

pub fn view(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    html! {
        <div class="page solve">
            <h1>{ lang.solver_title() }</h1>
            { layout(page, lang, send) }
            <picture::CutFrom image={page.cut_from().cloned()} />
            <picture::FilesAnywhere {send} />
            if let Some(list) = page.batch().filter(|_| page.checking().is_none()) {
                { columns::view(&page.entry.draft, lang, send) }
                { batch::table(list, lang, send) }
            } else if let Some(chooser) = &page.chooser {
                { goal::sheet(chooser, &page.entry.draft, lang, &send.reform(Action::Choose)) }
            }
            { folds::comparison(page, lang, send) }
        </div>
    }
}

/// The box keeps its place in the tree when its text becomes a list, and so keeps the focus.
fn layout(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let draft = &page.entry.draft;
    let verdict = draft.verdict();
    let steer = send.reform(Action::Steer);
    let steps =
        page.solving().and_then(|solving| steps::view(solving, page.pictured(), lang, &steer));
    let problem = match &verdict {
        Verdict::Solvable(problem) => Some(problem),
        _ => None,
    };
    let (kind, lead) = match (page.checking(), page.batch()) {
        (Some(_), _) => (Some("checking"), Html::default()),
        (_, Some(list)) => (Some("listing"), batch::summary(list, page, lang, send)),
        (None, None) => (None, entry::puzzle(page, lang, send)),
    };
    let for_a_board = |part: Html| if kind.is_some() { Html::default() } else { part };
    let answer = match page.checking() {
        Some(_) => answer::none_yet(page.refusal.as_ref(), lang),
        None => for_a_board(answer::view(page, &verdict, lang, send)),
    };
    html! {
        <div class={classes!("columns", kind)}>
            { picture::view(page.scan.as_ref(), lang, send) }
            { lead }
            <div class="stack">
                // Always one node each: Yew takes a change in their number for a change of all.
                { answer }
                { steps.unwrap_or_default() }
                { entry::paste_box(page, lang, send) }
                { for_a_board(links(page, problem, lang)) }
                { for_a_board(folds::view(page, problem, lang, send)) }
            </div>
        </div>
    }
}

fn links(page: &SolvePage, problem: Option<&Solvable>, lang: Lang) -> Html {
    let playable = problem.filter(|it| !it.is_solved());
    html! {
        <div class="row">
            { playable.map(|problem| link_button(lang.play_this_board(), route::play(problem))) }
            { share::view(page, lang) }
        </div>
    }
}
