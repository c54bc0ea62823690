//! The ways in which a text may be meant: asked about, offered, and taken back.

use yew::prelude::*;

use super::{button, on, thumbnail};
use crate::game::draft::{Draft, GoalState};
use crate::language::Lang;
use crate::notation::link::goal_text;
use crate::notation::{Choice, Meaning, ReadError, Reading};
use crate::puzzle::{Board, Goal, Target};
use crate::solver::Offer;
use crate::text::grouped;

/// Of a choice's problems.
const BOARDS_DRAWN: usize = 2;
const PROBLEMS_NAMED: usize = 200;

pub fn question(
    cause: &ReadError,
    choices: &[Choice],
    draft: &Draft,
    lang: Lang,
    answer: &Callback<Vec<Meaning>>,
) -> Html {
    let choice = |choice: &Choice| {
        let readings = choice.readings.iter().filter_map(|reading| draft.aimed(reading).ok());
        let readings: Vec<Reading> = readings.take(PROBLEMS_NAMED).collect();
        let problems: Vec<_> =
            readings.iter().map(|it| problem_text(&it.board, &it.target())).collect();
        // A start and its goal take the room of two boards.
        let drawn = if readings.iter().any(|it| it.goal.is_some()) { 1 } else { BOARDS_DRAWN };
        let more = choice.rows.saturating_sub(drawn.min(readings.len()));
        let said = readings.first().map(|reading| in_words(reading, lang));
        html! {
            <button
                class="reading-choice"
                data-testid="reading-choice"
                data-problems={problems.join(";")}
                onclick={on(answer, choice.meanings.clone())}
            >
                <span class="boards">
                    { for readings.iter().take(drawn).map(picture) }
                    if more > 0 {
                        <span class="soft small">{ format!("+{}", grouped(more as u64)) }</span>
                    }
                </span>
                <span>{ lang.choice(choice) }</span>
                <span class="unseen">{ said.unwrap_or_default() }</span>
            </button>
        }
    };
    html! {
        <>
            <h2>{ lang.question(choices.len()) }</h2>
            <p class="small">{ lang.read_error(cause) }</p>
            <div class="reading-choices">{ for choices.iter().map(choice) }</div>
        </>
    }
}

fn picture(reading: &Reading) -> Html {
    html! {
        <>
            { thumbnail(&reading.board, None) }
            if let Some(goal) = &reading.goal {
                <span aria-hidden="true">{ "→" }</span>
                { thumbnail(goal.board(), Some(goal)) }
            }
        </>
    }
}

/// What [`picture`] shows, for a screen reader.
fn in_words(reading: &Reading, lang: Lang) -> String {
    lang.sentence(&[reading.board.to_string(), lang.goal_is(&lang.goal_in_full(&reading.target()))])
}

fn problem_text(board: &Board, goal: &Target) -> String {
    format!("{board}>{}", goal_text(goal))
}

pub fn offers(offers: &[Offer], lang: Lang, take: &Callback<Offer>) -> Html {
    let offer = |offer: &Offer| {
        let (board, goal) = (offer.problem.board(), offer.problem.target());
        html! {
            <button
                class="offer"
                data-testid={if offer.is_from_zero { "reading-choice" } else { "goal-offer" }}
                data-goal={goal_text(goal)}
                data-problems={problem_text(board, goal)}
                onclick={on(take, offer.clone())}
            >
                { thumbnail(if offer.is_from_zero { board } else { goal.board() }, None) }
                <span>{ lang.offer_in_full(offer) }</span>
            </button>
        }
    };
    html! {
        if !offers.is_empty() {
            <p class="small">{ lang.meant_another_goal() }</p>
            { for offers.iter().map(offer) }
        }
    }
}

/// What has been settled about the text or the goal, with the way to settle it otherwise.
pub fn ways_back(
    draft: &Draft,
    lang: Lang,
    answer: &Callback<Vec<Meaning>>,
    keep: &Callback<Goal>,
) -> Option<Html> {
    let line = |said: String, label, edit| {
        html! {
            <p class="settled small" role="status">
                { said }{ " " }{ button("link", label, edit) }
            </p>
        }
    };
    let mut lines = Vec::new();
    if let GoalState::Dropped(goal) = &draft.goal
        && Target::of(draft.size(), *goal) != draft.target()
    {
        let said = lang.goal_dropped(&lang.goal_in_full(&Target::of(draft.size(), *goal)));
        lines.push(line(said, lang.keep_goal(), on(keep, *goal)));
    }
    if let Some(text) = draft.as_text() {
        let list = text.read.as_ref().ok();
        let rows = list.map_or(1, |list| list.rows.len());
        // A list shows its columns' roles itself.
        let is_shown = |answer: &Meaning| rows > 1 && matches!(answer, Meaning::Column(..));
        let answers: Vec<_> = text.answers.iter().copied().filter(|it| !is_shown(it)).collect();
        if !answers.is_empty() {
            let said = lang.sentence(&[lang.meanings(&answers, rows)]);
            lines.push(line(said, lang.ask_again(), on(answer, Vec::new())));
        } else if list.is_some_and(|list| list.may_be_list) {
            let as_list = on(answer, vec![Meaning::List]);
            lines.push(line(String::new(), lang.take_as_list(), as_list));
        }
    }
    (!lines.is_empty()).then(|| lines.into_iter().collect())
}
