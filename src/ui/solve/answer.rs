//! The solver's answer, or why there is none.

use yew::prelude::*;

use super::{goal, readings};
use crate::game::draft::{Remark, Verdict, mending_swap};
use crate::language::Lang;
use crate::notation::ReadError;
use crate::notation::link::goal_text;
use crate::notation::moves::{self, Form};
use crate::puzzle::{Board, Target, WrongTiles};
use crate::search::Strength;
use crate::solver::{Bounds, Offer, Search, Status};
use crate::state::solve::{Action, Edit, Picture, Refusal, SolvePage, Steer};
use crate::state::{Place, route};
use crate::ui::effects::id_of;
use crate::ui::parts::{button, on, with_pieces};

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

pub fn view(page: &SolvePage, verdict: &Verdict, lang: Lang, send: &Callback<Action>) -> Html {
    let draft = &page.entry.draft;
    let target = draft.target();
    let search = page.search();
    let wrong_tiles = |wrong: &WrongTiles| {
        Answer::invalid(lang.wrong_tiles(draft.size(), &draft.grid().with_gaps(), wrong))
    };
    let answer = match (verdict, search, &page.refusal) {
        (_, Some(search), _) => about_search(search, page, lang, send),
        (.., Some(refusal)) if *refusal != Refusal::NotSolvable => {
            Answer::invalid(trouble(refusal, lang))
        }
        (Verdict::Unread(ReadError::Ambiguous { cause, choices }), ..) => Answer {
            status: "ambiguous",
            spoken: lang.paragraph(&[lang.read_error(cause), lang.question(choices.len()).into()]),
            shown: readings::question(cause, choices, draft, lang, send),
        },
        (Verdict::Unread(error), ..) => Answer::invalid(lang.read_error(error)),
        (Verdict::Wrong(wrong), ..) | (Verdict::Incomplete(wrong), _, Some(_)) => {
            wrong_tiles(wrong)
        }
        (Verdict::Unsolvable(_), ..) if page.pictured().is_some() => misarranged(lang, send),
        (Verdict::Unsolvable(board), ..) => unsolvable(board, &target, &page.offers, lang, send),
        (Verdict::Incomplete(_) | Verdict::Solvable(_), ..) => Answer::silent("idle"),
    };
    let solution = search
        .map(Search::proof)
        .and_then(|proof| Some(moves::write(proof.problem().board(), proof.best()?, Form::Tiles)));
    html! {
        <>
            <section
                id={id_of(Place::Result)}
                class="result card"
                data-testid="result"
                data-status={answer.status}
                data-goal={goal_text(&target)}
                data-solution={solution.unwrap_or_default()}
                data-nodes={search.map(|search| search.cost().nodes.to_string())}
                data-memory={search.map(|search| search.peak_memory().to_string())}
            >
                { answer.shown }
                if let Some(Remark::Swapped(pair)) = draft.remark {
                    <p class="notice">{ lang.swap_them_too(&lang.tiles(&pair)) }</p>
                }
                { about_pieces(page, lang) }
                if matches!(verdict, Verdict::Solvable(_)) {
                    { readings::offers(&page.offers, lang, send) }
                }
            </section>
            <p class="unseen" role="status">{ answer.spoken }</p>
        </>
    }
}

pub fn trouble(refusal: &Refusal, lang: Lang) -> String {
    match refusal {
        Refusal::NotSolvable => String::new(),
        Refusal::FileUnreadable => lang.file_unreadable().into(),
        Refusal::Unread(error) => lang.read_error(error),
        Refusal::TextNotStored => lang.text_not_stored().into(),
        Refusal::TextMissing => lang.text_missing().into(),
    }
}

/// While a picture stands in place of the board.
pub fn none_yet(refusal: Option<&Refusal>, lang: Lang) -> Html {
    let trouble = refusal.map(|it| trouble(it, lang)).filter(|message| !message.is_empty());
    html! {
        <section class="result" data-testid="result" data-status="idle" data-solution="">
            if let Some(trouble) = trouble {
                <p class="notice" role="alert">{ trouble }</p>
            }
        </section>
    }
}

fn about_pieces(page: &SolvePage, lang: Lang) -> Html {
    let exchanged = page.entry.draft.pieces().and_then(|pieces| pieces.exchanged);
    let exchange = exchanged.map(|pair| lang.exchanged_alike(&lang.tiles(&pair)));
    html! {
        <>
            if let Some(exchange) = exchange {
                <div class="notice"><p>{ with_pieces(exchange, page.pictured()) }</p></div>
            }
            if let Some(trouble) = page.pieces_trouble() {
                <p class="notice">{ lang.pieces_trouble(trouble) }</p>
            }
        </>
    }
}

fn about_search(search: &Search, page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Answer {
    let proof = search.proof();
    // Most boards are answered before a notice could be read, and it would only flicker.
    let Some(found) = proof.at_most() else { return Answer::silent("searching") };
    // The proof is for one home for each piece, and the user may not care which of two it has.
    let has_alike = page.entry.draft.pieces().is_some_and(|it| !it.alike.is_empty());
    let (status, badge) = match proof.bounds() {
        Bounds::Proved(_) if has_alike => {
            ("optimal", Some(("badge good", lang.proved_for_this_goal())))
        }
        Bounds::Proved(_) => ("optimal", Some(("badge good", lang.proved_optimal()))),
        _ if search.is_running() => ("searching", None),
        _ => ("unproved", Some(("badge warn", lang.not_proved()))),
    };
    let state = match proof.bounds() {
        Bounds::Proved(1..) if has_alike => lang.shortest_for_these_places().into(),
        _ => state_of(search, lang),
    };
    let headline = if search.is_running() { lang.searching().into() } else { lang.moves(found) };
    let spoken = match badge {
        Some((_, badge)) => format!("{headline}, {badge}. {state}"),
        None => headline.clone(),
    };
    let shown = html! {
        <>
            <div class="headline">
                <h2>{ headline }</h2>
                if let Some((class, text)) = badge {
                    <span {class}>{ text }</span>
                }
            </div>
            if proof.bounds().is_open() {
                <div class="headline bounds">
                    <p>{ lang.found_and_at_least(found, proof.at_least()) }</p>
                    { search_button(search, lang, &send.reform(Action::Steer)) }
                </div>
            }
            if !state.is_empty() {
                <p class="small">{ state }</p>
            }
            if search.has_lost_a_worker() && search.is_running() {
                <p class="small">{ lang.worker_lost() }</p>
            }
            { goal::line(proof.problem().target(), page.pictured(), lang, send) }
        </>
    };
    Answer { status, spoken, shown }
}

fn state_of(search: &Search, lang: Lang) -> String {
    match (search.status(), search.proof().bounds()) {
        (_, Bounds::Crossed { .. }) => lang.bounds_crossed().into(),
        (_, Bounds::Proved(0)) => lang.already_solved().into(),
        (Status::Building(Strength::Strong, percent), _) => lang.building_strong(percent),
        (Status::Building(_, percent), _) => lang.building(percent),
        (Status::Searching, _) => lang.looking_for_shorter().into(),
        (Status::Failed, _) => lang.worker_failed().into(),
        (Status::OutOfTime, _) => lang.out_of_time().into(),
        (Status::Stopped, _) => lang.stopped().into(),
        (Status::Finished, _) => String::new(),
    }
}

fn search_button(search: &Search, lang: Lang, send: &Callback<Steer>) -> Html {
    match search.status() {
        Status::Building(..) | Status::Searching => html! {
            <button data-testid="stop" onclick={on(send, Steer::Stop)}>{ lang.stop() }</button>
        },
        Status::Failed => button("", lang.retry(), on(send, Steer::KeepSearching)),
        _ => button("", lang.keep_searching(), on(send, Steer::KeepSearching)),
    }
}

fn unsolvable(
    board: &Board,
    target: &Target,
    offers: &[Offer],
    lang: Lang,
    send: &Callback<Action>,
) -> Answer {
    let mend = mending_swap(board, target).map(|(mended, pair)| {
        let swap = Action::Edit(Edit::Board(mended, Some(Remark::Swapped(pair))));
        button("", lang.swap_pair(&lang.tiles(&pair)), on(send, swap))
    });
    let headline = lang.cannot_reach(&lang.goal_in_full(target));
    let why = lang.why_unreachable(board, target);
    let shown = html! {
        <>
            <h2>{ &headline }</h2>
            { readings::offers(offers, lang, send) }
            <p>{ &why }{ " " }<a href={route::guide("parity")}>{ lang.why() }</a></p>
            <p>{ lang.usual_cause() }</p>
            <div class="headline">{ mend }{ goal::line(target, None, lang, send) }</div>
        </>
    };
    Answer { status: "unsolvable", spoken: lang.paragraph(&[headline, why]), shown }
}

/// Inversions mean nothing to somebody who sees no numbers.
fn misarranged(lang: Lang, send: &Callback<Action>) -> Answer {
    let reopen = on(send, Action::Picture(Picture::Reopen));
    let shown = html! {
        <>
            <h2>{ lang.pieces_unreachable() }</h2>
            <p>
                { lang.usual_cause_with_pieces() }{ " " }
                <a href={route::guide("parity")}>{ lang.why() }</a>
            </p>
            <div class="row">{ button("", lang.arrange_again(), reopen) }</div>
        </>
    };
    Answer { status: "unsolvable", spoken: lang.pieces_unreachable().into(), shown }
}
