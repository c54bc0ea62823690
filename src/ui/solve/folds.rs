//! What is one tap from the answer: its steps, the checker, the details, and sharing.

use yew::prelude::*;

use super::{checker, details, share};
use crate::language::Lang;
use crate::state::Place;
use crate::state::follower::Follower;
use crate::state::solve::{Action, Fold, SolvePage, Solving, Steer};
use crate::ui::effects::id_of;
use crate::ui::parts::follower::Shown;
use crate::ui::parts::{StepList, menu};

const LOOK_AHEAD: [u8; 5] = [0, 2, 4, 6, 8];

/// The folds' summaries stand in a row, like tabs, and one fold is open at a time.
pub fn view(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let folded = |fold, summary: &'static str, content: Html| {
        let is_open = page.fold == Some(fold);
        let onclick = send.reform(move |click: MouseEvent| {
            click.prevent_default();
            Action::Unfold((!is_open).then_some(fold))
        });
        html! {
            <details key={fold as u8} open={is_open}>
                <summary {onclick}>{ summary }</summary>
                <div class="stack" id={is_open.then(|| id_of(Place::Fold))}>{ content }</div>
            </details>
        }
    };
    let mut folds = Vec::new();
    if let Some(Solving { follower, .. }) = page.following() {
        let steps = follower.as_ref().map(|follower| steps(follower, page, lang, send));
        folds.push(folded(Fold::Steps, lang.all_steps(), steps.unwrap_or_default()));
    }
    if let Some(problem) = page.followed_problem() {
        folds.push(folded(Fold::Check, lang.check(), checker::view(page, &problem, lang, send)));
        folds.push(folded(Fold::Details, lang.details(), details::view(page, &problem, lang)));
    }
    // Another screen gets another menu, so Back leaves none open.
    let key = if page.following().is_some() { "share steps" } else { "share board" };
    folds.push(html! { <div {key} class="sharing">{ share::view(page, lang) }</div> });
    html! { <div class="folds">{ for folds }</div> }
}

fn steps(follower: &Follower, page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let follow = send.reform(|step| Action::Steer(Steer::Follow(step)));
    let name = |steps: u8| if steps == 0 { lang.none().into() } else { steps.to_string() };
    let look_ahead = menu(
        lang.look_ahead(),
        LOOK_AHEAD.map(name).into(),
        LOOK_AHEAD.iter().position(|&steps| steps == page.look_ahead).unwrap_or_default(),
        send.reform(|index: usize| Action::LookAhead(LOOK_AHEAD[index])),
    );
    html! {
        <>
            <StepList
                {lang}
                walkthrough={&follower.walkthrough}
                at={follower.at}
                lists_all={follower.lists_all}
                pictured={page.pictured().cloned()}
                send={&follow}
            />
            { Shown::new(follower, lang, follow).playback() }
            { look_ahead }
        </>
    }
}
