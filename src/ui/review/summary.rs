//! The review in words and figures.

use yew::prelude::*;

use crate::game::records::Score;
use crate::game::review::Stretch;
use crate::language::Lang;
use crate::puzzle::{Goal, Metric};
use crate::solver::Bounds;
use crate::state::review::{Action, Review};
use crate::text::{stopwatch, tenths};
use crate::ui::parts::{button, metric_switch, on, table};

pub fn headline(review: &Review, lang: Lang, send: &Callback<Action>) -> Html {
    let analysis = &review.analysis;
    let (metric, steps) = (analysis.metric(), analysis.steps());
    let target = review.subject.start.target();
    let done = analysis.done().count();
    let count = review.subject.moves.len();
    let shortest = match analysis.proofs()[0].bounds() {
        Bounds::Proved(shortest) => lang.bare_length(shortest, metric),
        Bounds::Open { at_least, found: Some(found) } if done > 0 => {
            lang.between(at_least, &lang.bare_length(found, metric))
        }
        _ => "…".into(),
    };
    let pace = review.subject.played.as_ref().map(|(result, _)| match result.score.ms {
        _ if review.replay.is_some() => {
            lang.solve_figures(result.score, Metric::Taps.count(&review.subject.moves))
        }
        0 => stopwatch(0),
        ms => lang.pace(&stopwatch(ms), &tenths(count as u64 * 1000, ms.into())),
    });
    html! {
        <div class="lead">
            <h1>{ lang.you_and_shortest(&lang.length(steps, metric), &shortest) }</h1>
            <p class="soft">{ pace.unwrap_or_default() }</p>
            if target.goal() != Goal::GapLast {
                <p class="soft small">{ lang.goal_is(&lang.goal_in_full(target)) }</p>
            }
            if review.replay.is_some() || metric == Metric::Taps {
                { metric_switch(metric, lang, &send.reform(Action::Metric)) }
            }
            if analysis.has_failed() {
                <div class="notice" role="alert">
                    <p>{ lang.worker_failed() }</p>
                    { button("", lang.retry(), on(send, Action::Retry)) }
                </div>
            } else if !analysis.is_complete() {
                <label class="row nowrap soft small">
                    { lang.reviewing(done, steps + 1) }
                    <progress max={(steps + 1).to_string()} value={done.to_string()} />
                </label>
            }
        </div>
    }
}

/// `is_exact` if every position is proved.
pub fn stretches(
    review: &Review,
    stretches: &[Stretch],
    is_exact: bool,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let metric = review.analysis.metric();
    let stretch = |Stretch { steps, cost }: &Stretch| {
        html! {
            <li>
                <button onclick={on(send, Action::Show(review.analysis.moves_in(steps.start)))}>
                    <span>{ lang.stretch_name(steps, metric) }</span>
                    <span class="lost">{ lang.cost(&lang.length(*cost, metric)) }</span>
                </button>
            </li>
        }
    };
    html! {
        <section class="card stack">
            <h2>{ lang.costliest_stretches() }</h2>
            if !stretches.is_empty() {
                <ol class="stretches">{ for stretches.iter().map(stretch) }</ol>
            }
            if !is_exact {
                <p class="soft small">{ lang.only_proved_steps(metric) }</p>
            } else if stretches.is_empty() {
                <p>{ lang.no_step_lost(metric) }</p>
            }
        </section>
    }
}

pub fn stages(review: &Review, lang: Lang) -> Option<Html> {
    let (result, averages) = review.subject.played.as_ref()?;
    let moves = |score: &Score| score.moves.to_string();
    let time = |score: &Score| lang.seconds(&tenths(score.ms.into(), 1000));
    let row = |(index, stage): (usize, &Score)| {
        let is_last = index + 1 == result.stages.len();
        let name = if is_last { lang.the_finish().into() } else { lang.row_number(index + 1) };
        let usual =
            |figure: &dyn Fn(&Score) -> String| averages.get(index).map_or("–".into(), figure);
        [name, moves(stage), usual(&moves), time(stage), usual(&time)].map(Html::from).into()
    };
    let average = lang.your_average();
    let headings = [lang.stage(), lang.moves_label(), average, lang.time(), average];
    Some(html! {
        <section class="card stack">
            <h2>{ lang.stages() }</h2>
            { table(&headings, result.stages.iter().enumerate().map(row).collect()) }
        </section>
    })
}
