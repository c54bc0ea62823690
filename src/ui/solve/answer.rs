//! The solver's answer, or why there is none.

use yew::prelude::*;

use super::{goal, unsolvable};
use crate::game::draft::{Remark, Verdict};
use crate::language::Lang;
use crate::notation::ReadError;
use crate::notation::link::goal_text;
use crate::notation::moves::{self, Notation};
use crate::search::Strength;
use crate::solver::{AnyGoalSearch, Bounds, Status};
use crate::state::solve::{Action, Picture, SolvePage, Steer};
use crate::state::{Place, Refusal};
use crate::ui::effects::id_of;
use crate::ui::parts::{Icon, button, icon_button, metric_switch, on, readings};

struct Answer {
    /// For `data-status`.
    status: &'static str,
    /// For a screen reader.
    spoken: String,
    shown: Html,
}

impl Answer {
    fn silent(status: &'static str) -> Self {
        Self { status, spoken: String::new(), shown: Html::default() }
    }

    fn invalid(message: String) -> Self {
        Self { status: "invalid", shown: html! { <p>{ &message }</p> }, spoken: message }
    }
}

pub fn view(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let draft = &page.entry.draft;
    let search = page.search();
    let problem = search.map(|search| search.proof().problem().clone()).or_else(|| page.problem());
    let target = problem.map_or(draft.target(), |problem| problem.target().clone());
    let verdict = &draft.verdict();
    let answer = match (verdict, search, &page.refusal) {
        (_, Some(search), _) => about_search(search, page, lang, send),
        (.., Some(refusal)) if *refusal != Refusal::NotSolvable => {
            Answer::invalid(lang.refusal(refusal))
        }
        (Verdict::Unread(ReadError::Ambiguous { cause, choices }), ..) => Answer {
            status: "ambiguous",
            spoken: lang.paragraph(&[lang.read_error(cause), lang.question(choices.len()).into()]),
            shown: readings::question(cause, choices, draft, lang, &send.reform(Action::Answer)),
        },
        (Verdict::Unread(error), ..) => Answer::invalid(lang.read_error(error)),
        (Verdict::Wrong(wrong), ..) | (Verdict::Incomplete(wrong), _, Some(_)) => {
            Answer::invalid(lang.wrong_tiles(draft.size(), &draft.grid().with_gaps(), wrong))
        }
        (Verdict::Unsolvable(board), ..) if !page.is_half_corrected() => Answer {
            status: "unsolvable",
            spoken: lang.board_cannot_be_solved().into(),
            shown: unsolvable::view(board, page, lang, send),
        },
        _ => Answer::silent("idle"),
    };
    let solution = search.map(AnyGoalSearch::proof).and_then(|proof| {
        Some(moves::write(proof.problem().board(), proof.best()?, Notation::Tiles))
    });
    html! {
        <>
            <section
                id={id_of(Place::Result)}
                class="result"
                tabindex="-1"
                data-testid="result"
                data-status={answer.status}
                data-goal={goal_text(&target)}
                data-metric={page.metric.to_string()}
                data-solution={solution.unwrap_or_default()}
                data-nodes={search.map(|search| search.cost().nodes.to_string())}
                data-memory={search.map(|search| search.peak_memory().to_string())}
            >
                { answer.shown }
                if let Some(Remark::Swapped(pair)) = draft.remark {
                    <p class="notice">{ lang.swap_them_too(&lang.tiles(&pair)) }</p>
                }
                { about_pieces(page, lang, &send.reform(Action::Picture)) }
                if matches!(verdict, Verdict::Solvable(_)) {
                    { readings::offers(&page.offers, lang, &send.reform(Action::Take)) }
                }
            </section>
            <p class="unseen" role="status">{ answer.spoken }</p>
        </>
    }
}

/// While a picture stands in place of the board.
pub fn none_yet(page: &SolvePage, lang: Lang) -> Html {
    let trouble = page.refusal.as_ref().map(|it| lang.refusal(it)).filter(|it| !it.is_empty());
    html! {
        <section class="result" data-testid="result" data-status="idle" data-solution="">
            if let Some(trouble) = trouble {
                <p class="notice" role="alert">{ trouble }</p>
            }
        </section>
    }
}

fn about_pieces(page: &SolvePage, lang: Lang, send: &Callback<Picture>) -> Html {
    let reached = page.follower().map(|steps| steps.walkthrough.start.target());
    let has_exchanged = reached.is_some_and(|goal| *goal != page.entry.draft.target());
    html! {
        <>
            if page.scan.as_ref().is_some_and(|scan| scan.was_unchecked) {
                <p class="aside">
                    { lang.matched_to_remembered() }{ " " }
                    { button("link", lang.check_the_picture(), on(send, Picture::Reopen)) }
                </p>
            }
            if has_exchanged {
                <p class="aside">
                    { lang.alike_change_places() }{ " " }
                    { button("link", lang.tell_them_apart(), on(send, Picture::TellApart)) }
                </p>
            }
            if let Some(trouble) = page.pieces_trouble() {
                <p class="notice">{ lang.pieces_trouble(trouble) }</p>
            }
        </>
    }
}

fn about_search(
    search: &AnyGoalSearch,
    page: &SolvePage,
    lang: Lang,
    send: &Callback<Action>,
) -> Answer {
    let proof = search.proof();
    let (status, badge) = match proof.bounds() {
        Bounds::Proved(_) => ("optimal", lang.proved_optimal()),
        _ if search.is_running() => ("searching", lang.best_so_far()),
        _ => ("unproved", lang.best_found()),
    };
    let metric = proof.metric();
    let length = proof.best().map(|best| lang.length_of(best, metric));
    let other_length = proof.best().map(|best| lang.length_of(best, metric.other()) + " · ");
    let caveat = match (search.status(), proof.bounds()) {
        (_, Bounds::Crossed { .. }) => lang.bounds_crossed(),
        (Status::Failed, _) => lang.worker_failed(),
        _ if search.has_lost_a_worker() && search.is_running() => lang.worker_lost(),
        _ => "",
    };
    let spoken = match length.as_ref().filter(|_| !search.is_running()) {
        Some(length) => lang.spoken_answer(length, badge, caveat),
        None => lang.searching().into(),
    };
    let target = proof.problem().target();
    let back = || icon_button(Icon::Leave, lang.edit_board(), true, on(send, Action::Back));
    let shown = html! {
        <>
            <div class="found">
                if page.following().is_some() {
                    { back() }
                }
                <div>
                    // Most boards are answered before a notice could be read.
                    if let Some(length) = length {
                        <div class="headline">
                            <h2>{ length }</h2>
                            <span class={classes!("badge", proof.is_proved().then_some("good"))}>
                                { badge }
                            </span>
                        </div>
                    }
                    <p>
                        { other_length.unwrap_or_default() }
                        { lang.goal_is(&goal::name(target, page.pictured(), lang)) }
                    </p>
                </div>
                { goal::picture(target, page.pictured()) }
            </div>
            { metric_switch(metric, lang, &send.reform(Action::Metric)) }
            // Always one node, so that the switch keeps its element and the focus.
            { bounds(search, lang, &send.reform(Action::Steer)).unwrap_or_default() }
            if !caveat.is_empty() {
                <p class="small">{ caveat }</p>
            }
        </>
    };
    Answer { status, spoken, shown }
}

/// While a shorter solution is not ruled out.
fn bounds(search: &AnyGoalSearch, lang: Lang, send: &Callback<Steer>) -> Option<Html> {
    let Bounds::Open { at_least, found: Some(found) } = search.proof().bounds() else {
        return None;
    };
    let metric = search.proof().metric();
    let summary = if search.is_running() { lang.looking_for_shorter() } else { lang.good_answer() };
    Some(html! {
        <div class="unproved">
            <details>
                <summary>{ summary }</summary>
                <p class="bounds">{ lang.open_bounds(found, at_least, metric) }</p>
                <p>{ state_of(search, lang) }</p>
            </details>
            { search_button(search, lang, send) }
        </div>
    })
}

fn state_of(search: &AnyGoalSearch, lang: Lang) -> String {
    match search.status() {
        Status::Building(Strength::Strong, percent) => lang.building_strong(percent),
        Status::Building(_, percent) => lang.building(percent),
        Status::OutOfTime => lang.out_of_time().into(),
        Status::Stopped => lang.stopped().into(),
        Status::Searching | Status::Failed | Status::Finished => String::new(),
    }
}

fn search_button(search: &AnyGoalSearch, lang: Lang, send: &Callback<Steer>) -> Html {
    match search.status() {
        Status::Building(..) | Status::Searching => html! {
            <button data-testid="stop" onclick={on(send, Steer::Stop)}>{ lang.stop() }</button>
        },
        Status::Failed => button("", lang.retry(), on(send, Steer::KeepSearching)),
        _ => button("quiet", lang.keep_searching(), on(send, Steer::KeepSearching)),
    }
}
