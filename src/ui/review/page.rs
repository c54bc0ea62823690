//! The page's layout, and the board with the position that is being looked at.

use yew::prelude::*;

use super::{chart, replay, summary};
use crate::game::review::{self, MOVE_LIMIT};
use crate::language::Lang;
use crate::solver::Bounds;
use crate::state::follower::{Follow, Follower};
use crate::state::review::{Action, NoReview, Review, ReviewPage};
use crate::state::speed::replay::Replay;
use crate::state::{Place, route};
use crate::ui::effects::id_of;
use crate::ui::parts::follower::Shown;
use crate::ui::parts::{BoardView, Icon, button, icon_button, link_button, on, scrubber};
use crate::ui::speed::relay_boards;

pub fn view(page: &ReviewPage, lang: Lang, send: &Callback<Action>) -> Html {
    let review = match &page.0 {
        Ok(review) => review,
        Err(why) => return no_review(*why, lang),
    };
    let distances = review.distances();
    let losses = review::losses(&distances);
    let stretches = review::costliest(&losses);
    let exact: Option<Vec<_>> =
        distances.iter().map(|distance| Some(distance.as_ref()?.to_string())).collect();
    html! {
        <div
            class="page review"
            data-testid="review"
            data-distances={exact.as_ref().map(|exact| exact.join(" "))}
            aria-busy={(!review.analysis.is_complete()).to_string()}
        >
            { review.replay.as_ref().and_then(|replay| relay_boards(replay, lang)) }
            { summary::headline(review, lang, send) }
            <div class="columns">
                { chart::view(review, &losses, &stretches, lang, send) }
                { puzzle(review, &losses, lang, send) }
                <div class="stack">
                    if let Some(replay) = &review.replay {
                        { replay::splits(replay, lang, send) }
                    }
                    { summary::stretches(&stretches, exact.is_some(), lang, send) }
                    { summary::stages(review, lang).filter(|_| review.replay.is_none()) }
                </div>
            </div>
        </div>
    }
}

fn no_review(why: NoReview, lang: Lang) -> Html {
    let why = match why {
        NoReview::DamagedLink => lang.damaged_link().into(),
        NoReview::ReplayGone => lang.replay_gone().into(),
        NoReview::TooLong => lang.too_long_to_review(MOVE_LIMIT),
    };
    html! {
        <div class="page stack">
            <h1>{ lang.review_page() }</h1>
            <p>{ why }</p>
            <a href={route::STATS}>{ lang.stats_page() }</a>
        </div>
    }
}

fn puzzle(review: &Review, losses: &[Option<bool>], lang: Lang, send: &Callback<Action>) -> Html {
    let position = review.here().problem();
    let is_playing = review.replay.as_ref().is_some_and(Replay::is_playing);
    // At a solve's own speed, a mark on the next move would only flicker.
    let next = review.subject.moves.get(review.at).copied().filter(|_| !is_playing);
    let marked = position.board().tiles_moved(next.as_slice()).unwrap_or_default();
    let lost = losses.get(review.at).copied().flatten();
    let verdict = next.map(|direction| {
        lang.next_move(&lang.tiles(&marked), lang.way(direction), lang.move_verdict(lost))
    });
    let follow = send.reform(Action::Follow);
    let line = review.better_line.as_ref().map(|line| Shown::new(line, lang, follow));
    let board = match &line {
        Some(line) => line.board(),
        None => html! {
            <div class="board-area">
                <BoardView
                    {lang}
                    main=true
                    board={position.board().clone()}
                    target={position.target().clone()}
                    {marked}
                    arrow={next}
                />
            </div>
        },
    };
    let progress = lang.moves_made(review.at, losses.len());
    html! {
        <div class="puzzle">
            <div id={id_of(Place::Board)}>{ board }</div>
            <div class="under">
                if let Some(line) = &line {
                    { line.controls() }
                    { line.playback() }
                    <p class="soft small">{ moves_along(line.follower, lang) }</p>
                } else {
                    if let Some(replay) = &review.replay {
                        { replay::transport(replay, review.at, lang, send) }
                    } else {
                        { transport(review.at, losses.len(), lang, send) }
                    }
                    <div class="position" role={(!is_playing).then_some("status")}>
                        <p><strong>{ progress }</strong>{ " · " }{ moves_left(review, lang) }</p>
                        <p class={classes!("small", (lost == Some(true)).then_some("lost"))}>
                            { verdict.unwrap_or_default() }
                        </p>
                    </div>
                }
                { ways_on(review, lang, send) }
            </div>
        </div>
    }
}

fn transport(at: usize, last: usize, lang: Lang, send: &Callback<Action>) -> Html {
    let step = |step| on(send, Action::Follow(step));
    let spoken = lang.moves_made(at, last);
    html! {
        <div class="row nowrap">
            { icon_button(Icon::Back, lang.step_back(), at > 0, step(Follow::Back)) }
            { scrubber(lang.position(), at, last, spoken, send.reform(Action::Seek)) }
            { icon_button(Icon::Forward, lang.step_forward(), at < last, step(Follow::Forward)) }
        </div>
    }
}

/// A review counts moves, where the buttons count steps.
fn moves_along(line: &Follower, lang: Lang) -> String {
    lang.moves_made(line.walkthrough.moves_in(line.at), line.walkthrough.moves.len())
}

fn moves_left(review: &Review, lang: Lang) -> String {
    match review.here().bounds() {
        Bounds::Proved(moves) => lang.fewest_left(&lang.moves(moves)),
        Bounds::Open { at_least, found: Some(found) } => lang.fewest_left_between(at_least, found),
        Bounds::Open { at_least, found: None } => lang.at_least(&lang.moves(at_least)),
        Bounds::Crossed { .. } => lang.bounds_crossed().into(),
    }
}

fn ways_on(review: &Review, lang: Lang, send: &Callback<Action>) -> Html {
    let here = review.here();
    let watch = if here.is_proved() { lang.watch_shortest() } else { lang.watch_best_found() };
    html! {
        <div class="row" id={id_of(Place::WaysOn)} tabindex="-1">
            if review.better_line.is_some() {
                { button("", lang.back_to_game(), on(send, Action::LeaveBetterLine)) }
            } else if review.has_better_line() {
                { button("", watch, on(send, Action::WatchBetterLine)) }
            }
            if let Some(href) = review.play_on() {
                { link_button(lang.play_on(), href) }
            }
        </div>
    }
}
