//! The page's parts. The style sheet shows them as one screen at a time, or side by side.

use yew::prelude::*;

use super::{answer, entry, folds, follow, goal, intake, picture};
use crate::game::draft::Verdict;
use crate::language::Lang;
use crate::notation::ReadError;
use crate::state::route;
use crate::state::solve::{Action, SolvePage};
use crate::ui::parts::{BoardView, button, on};

/// Each part is always one node, since Yew takes a change in their number for a change of all. So
/// the box keeps its focus, and the result its element, whatever the page turns into.
pub fn view(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let draft = &page.entry.draft;
    let (screen, result, steps) = match (page.checking(), page.following()) {
        (Some(scan), ..) if scan.assembly().is_some() => {
            ("checking proposing", answer::none_yet(page, lang), None)
        }
        (Some(_), ..) => ("checking", answer::none_yet(page, lang), None),
        (.., Some(solving)) => {
            let steps = follow::view(solving, page, lang, send);
            ("following", answer::view(page, lang, send), Some(steps))
        }
        _ => ("entering", answer::view(page, lang, send), Some(awaited(page, lang, send))),
    };
    let has_board = steps.is_some();
    let verdict = draft.verdict();
    let is_full = matches!(verdict, Verdict::Solvable(_) | Verdict::Unsolvable(_));
    let asking =
        matches!(verdict, Verdict::Unread(ReadError::Ambiguous { .. })).then_some("asking");
    html! {
        <div class={classes!("solve", screen, asking, page.fold.map(|_| "unfolded"))}>
            <h1 class="unseen">{ lang.solver_title() }</h1>
            <div class="screen">
                <div class={classes!("entry", picture::is_a_line(page).then_some("from-picture"))}>
                    { if has_board { entry::view(page, lang, send) } else { Html::default() } }
                    { picture::view(page, lang, send) }
                    { intake::view(page, lang, send) }
                </div>
                <div class="outcome">{ result }{ steps.unwrap_or_default() }</div>
            </div>
            <picture::CutFrom image={page.cut_from().cloned()} />
            <picture::FilesAnywhere {send} />
            if has_board && is_full {
                { folds::view(page, lang, send) }
            } else if screen == "entering" {
                <p class="to-class small"><a href={route::CLASS}>{ lang.to_the_classroom() }</a></p>
            }
            if page.memories.is_listed {
                { picture::memories::sheet(&page.memories, lang, send) }
            }
            if let Some(chooser) = &page.chooser {
                { goal::sheet(chooser, draft, lang, &send.reform(Action::Choose)) }
            }
        </div>
    }
}

/// On a wide screen, it keeps the place of the steps with the goal that they will lead to.
fn awaited(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let target = page.entry.draft.target();
    let (board, pictured) = (target.board().clone(), page.pictured().cloned());
    html! {
        <div class="awaited">
            <div class="board-area" aria-hidden="true">
                <BoardView {lang} {board} {target} {pictured} />
            </div>
            if page.follower().is_some() {
                { button("", lang.show_the_steps(), on(send, Action::Solve)) }
            } else {
                <p class="title" aria-hidden="true">{ lang.solver_title() }</p>
                <p class="soft">{ lang.steps_come_here() }</p>
            }
        </div>
    }
}
