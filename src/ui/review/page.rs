//! The page's layout, and the board with the position that is being looked at.

use yew::prelude::*;

use super::{chart, replay, summary};
use crate::game::review::{self, MOVE_LIMIT};
use crate::language::Lang;
use crate::solver::Bounds;
use crate::state::follower::Follow;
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
            data-metric={review.analysis.metric().to_string()}
            aria-busy={(!review.analysis.is_complete()).to_string()}
        >
            if let Some(replay) = &review.replay {
                { relay_boards(replay, lang).unwrap_or_default() }
            }
            { summary::headline(review, lang, send) }
            <div class="columns">
                { chart::view(review, &losses, &stretches, lang, send) }
                { puzzle(review, &losses, lang, send) }
                <div class="stack">
                    if let Some(replay) = &review.replay {
                        { replay::splits(replay, review.analysis.metric(), lang, send) }
                    }
                    { summary::stretches(review, &stretches, exact.is_some(), lang, send) }
                    if review.replay.is_none() {
                        { summary::stages(review, lang).unwrap_or_default() }
                    }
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

fn puzzle(review: &Review, losses: &[Option<usize>], lang: Lang, send: &Callback<Action>) -> Html {
    let position = review.here().problem();
    let is_playing = review.replay.as_ref().is_some_and(Replay::is_playing);
    // At a solve's own speed, a mark on the next move would only flicker.
    let step = if is_playing { &[] } else { review.analysis.step_from(review.step()) };
    let next = step.first().copied();
    let marked = position.board().tiles_moved(step).unwrap_or_default();
    let lost = losses.get(review.step()).copied().flatten().map(|cost| cost > 0);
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
    let progress = progress(review, lang);
    html! {
        <div class="puzzle">
            <div id={id_of(Place::Board)}>{ board }</div>
            <div class="under">
                if let Some(line) = &line {
                    { line.controls() }
                    { line.playback() }
                    <p class="soft small">
                        { lang.made_along(&line.follower.walkthrough, line.follower.at) }
                    </p>
                } else {
                    if let Some(replay) = &review.replay {
                        { replay::transport(replay, review.at, lang, send) }
                    } else {
                        { transport(review, lang, send) }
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

fn progress(review: &Review, lang: Lang) -> String {
    lang.steps_made(review.step(), review.analysis.steps(), review.analysis.metric())
}

fn transport(review: &Review, lang: Lang, send: &Callback<Action>) -> Html {
    let (at, last) = (review.step(), review.analysis.steps());
    let step = |step| on(send, Action::Follow(step));
    let spoken = progress(review, lang);
    html! {
        <div class="row nowrap">
            { icon_button(Icon::Back, lang.step_back(), at > 0, step(Follow::Back)) }
            { scrubber(lang.position(), at, last, spoken, send.reform(Action::Seek)) }
            { icon_button(Icon::Forward, lang.step_forward(), at < last, step(Follow::Forward)) }
        </div>
    }
}

fn moves_left(review: &Review, lang: Lang) -> String {
    let metric = review.analysis.metric();
    match review.here().bounds() {
        Bounds::Proved(length) => lang.fewest_left(&lang.length(length, metric)),
        Bounds::Open { at_least, found: Some(found) } => {
            lang.fewest_left_between(at_least, &lang.bare_length(found, metric))
        }
        Bounds::Open { at_least, found: None } => lang.at_least(&lang.length(at_least, metric)),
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
