//! One row of the list, with its steps.

use yew::prelude::*;

use crate::language::Lang;
use crate::puzzle::Metric;
use crate::solver::{Answer, Bounds, Proof};
use crate::state::class::{Action, BatchRow};
use crate::state::follower::Follower;
use crate::state::route;
use crate::ui::parts::follower::Shown;
use crate::ui::parts::{Sheet, StepList, on, thumbnail};

pub fn view(
    row: &BatchRow,
    steps: Option<&Follower>,
    metric: Metric,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let Some((board, target)) = row.answer.board_and_goal() else { return Html::default() };
    let follow = send.reform(Action::Follow);
    let verdict =
        row.grade().map_or_else(|| verdict(row, metric, lang), |it| lang.grade(it).into());
    let alone = route::counting(metric, route::solve(board, target));
    let name = row.id.clone().unwrap_or_else(|| lang.line_number(row.line));
    html! {
        <Sheet {lang} title={lang.steps_title()} on_close={on(send, Action::CloseRow)}>
            <div class="stack row-steps">
                <p><strong>{ name }</strong>{ " · " }{ verdict }</p>
                { mistake(row, steps.is_some(), lang).unwrap_or_default() }
                if let Some(steps) = steps.map(|it| Shown::new(it, lang, follow.clone())) {
                    { steps.board() }
                    { steps.controls() }
                    { steps.playback() }
                    <StepList
                        {lang}
                        walkthrough={&steps.follower.walkthrough}
                        at={steps.follower.at}
                        lists_all={steps.follower.lists_all}
                        send={follow}
                    />
                } else {
                    { thumbnail(board, Some(target)) }
                }
                <p class="small">
                    { lang.goal_is(&lang.goal_in_full(target)) }{ " · " }
                    <a href={alone} target="_blank">{ lang.open_alone() }</a>
                </p>
            </div>
        </Sheet>
    }
}

fn verdict(row: &BatchRow, metric: Metric, lang: Lang) -> String {
    let verdict = match (&row.answer, row.answer.proof().map(Proof::bounds)) {
        (Answer::Unsolvable(board, target), _) => lang.unreachable(board, target),
        (_, Some(Bounds::Proved(length))) => {
            format!("{} · {}", lang.length(length, metric), lang.proved_optimal())
        }
        (_, Some(Bounds::Open { at_least, found: Some(found) })) => {
            format!("{} · {}", lang.open_bounds(found, at_least, metric), lang.not_proved())
        }
        (_, Some(Bounds::Crossed { .. })) => lang.bounds_crossed().into(),
        _ => lang.searching().into(),
    };
    let best = row.answer.proof().and_then(Proof::best);
    let other_length = best.map(|best| format!(" · {}", lang.length_of(best, metric.other())));
    verdict + &other_length.unwrap_or_default()
}

/// The answer as it was written, what is wrong with it, and whose the steps are.
fn mistake(row: &BatchRow, has_steps: bool, lang: Lang) -> Option<Html> {
    let marking = row.marking()?;
    let mut sentences = vec![lang.comment(marking, &row.answer)];
    if has_steps && (marking.solution().is_none() || marking.first_wrong_move().is_some()) {
        sentences.push(match marking.before_the_mistake().len() {
            0 => lang.steps_are_the_solvers().into(),
            moves => lang.steps_leave_the_answer(moves),
        });
    }
    Some(html! {
        <div class="remarks small">
            if !marking.written.is_empty() {
                <code translate="no">{ &marking.written }</code>
            }
            <p>{ lang.paragraph(&sentences) }</p>
        </div>
    })
}
