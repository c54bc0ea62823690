//! Following the answer: the board, one step at a time, and the ways off those steps.

use yew::prelude::*;

use crate::language::Lang;
use crate::state::follower::{Follow, Follower};
use crate::state::solve::{Action, Method, SolvePage, Solving, Steer};
use crate::ui::parts::follower::Shown;
use crate::ui::parts::{BoardView, button, on};

pub fn view(solving: &Solving, page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let steer = send.reform(Action::Steer);
    let pictured = page.pictured();
    let Some(follower) = &solving.follower else {
        let problem = solving.search.proof().problem();
        let (board, target) = (problem.board().clone(), problem.target().clone());
        return html! {
            <div class="board-area unanswered">
                <BoardView {lang} main=true {board} {target} pictured={pictured.cloned()} />
            </div>
        };
    };
    let steps = Shown {
        pictured,
        look_ahead: page.look_ahead.into(),
        is_preview: solving.is_preview(),
        ..Shown::new(follower, lang, steer.reform(Steer::Follow))
    };
    html! {
        <>
            { about_method(solving, follower, lang, &steer).unwrap_or_default() }
            { steps.board() }
            { steps.controls() }
            <div class="detours">{ detours(solving, follower, lang, send) }</div>
        </>
    }
}

/// The length over the board is the best solution's, so other steps must say what they are.
fn about_method(
    solving: &Solving,
    follower: &Follower,
    lang: Lang,
    send: &Callback<Steer>,
) -> Option<Html> {
    let metric = solving.search.proof().metric();
    let length = lang.length(follower.walkthrough.length(metric), metric);
    let way = |label, steer| button("link", label, on(send, steer));
    let words = match solving.method() {
        Method::Shortest | Method::BestFound => return None,
        Method::ByHand => lang.about_by_hand(&length).into(),
        Method::Earlier => {
            let best = lang.length(solving.search.proof().at_most()?, metric);
            let shortcut = || {
                let saved =
                    metric.count(follower.made_and_rest()[1]) - metric.count(&solving.shortcut()?);
                Some(way(lang.take_shortcut(&lang.length(saved, metric)), Steer::TakeShortcut))
            };
            // A real puzzle that has left the start cannot go back to it for nothing.
            let offer = match follower.at {
                0 => Some(way(lang.switch_to(&best), Steer::StartAgain)),
                _ => shortcut(),
            };
            html! { <>{ lang.following_longer(&length) }{ " " }{ offer.unwrap_or_default() }</> }
        }
    };
    Some(html! { <p class="method">{ words }</p> })
}

fn detours(solving: &Solving, follower: &Follower, lang: Lang, send: &Callback<Action>) -> Html {
    let quiet = |label, action| button("quiet", label, on(send, action));
    let by_hand = solving.method() == Method::ByHand;
    html! {
        <>
            if !follower.is_at_the_end() {
                { quiet(lang.lost_my_place(), Action::LostPlace) }
            } else {
                { quiet(lang.another_board(), Action::StartAfresh) }
            }
            if follower.has_finished() {
                { quiet(lang.to_start(), Action::Steer(Steer::Follow(Follow::Seek(0)))) }
            }
            if !follower.walkthrough.moves.is_empty() {
                <button
                    class="quiet"
                    aria-pressed={by_hand.to_string()}
                    onclick={on(send, Action::Steer(Steer::ByHand(!by_hand)))}
                >
                    { lang.by_hand() }
                </button>
            }
        </>
    }
}
