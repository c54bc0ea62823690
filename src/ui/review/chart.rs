//! The chart of the fewest moves left, or taps.

use yew::prelude::*;

use crate::browser::pointer::{across_plot, is_scrubbing};
use crate::game::review::Stretch;
use crate::language::Lang;
use crate::state::review::{Action, Review};
use crate::ui::parts::chart::{Chart, legend};
use crate::ui::parts::sometimes;

pub fn view(
    review: &Review,
    losses: &[Option<usize>],
    stretches: &[Stretch],
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let proofs = review.analysis.proofs();
    let last = losses.len();
    let lower = |at: usize| (at, proofs[at].at_least() as u64);
    let upper = |at: usize| (at, proofs[at].at_most().unwrap_or(proofs[at].at_least()) as u64);
    let done: Vec<_> = review.analysis.done().collect();
    let upper_edge = done.iter().copied().map(upper);
    let highest = upper_edge.clone().chain((0..=last).map(lower)).map(|(_, length)| length).max();
    let chart = Chart::up_to(last, highest.unwrap_or(0));

    let moves_that = |lost| -> String {
        let segment = |at| chart.through([lower(at), lower(at + 1)]);
        (0..last).filter(|&at| losses[at].map(|cost| cost > 0) == Some(lost)).map(segment).collect()
    };
    let has_band = proofs.iter().any(|proof| !proof.is_proved());
    let band = upper_edge.chain(done.iter().rev().copied().map(lower));
    let shade = |stretch: &Stretch| chart.bar(stretch.steps.start, stretch.steps.end, u64::MAX);
    let paths = vec![
        ("stretch", stretches.iter().map(shade).collect()),
        ("band", if has_band { chart.through(band) } else { String::new() }),
        ("line", moves_that(false)),
        ("lost", moves_that(true)),
        ("cursor", chart.through([(review.step(), 0), (review.step(), u64::MAX)])),
    ];
    let mut keys = vec![
        ("line", lang.gained_a_step()),
        ("lost", lang.lost_a_step()),
        ("stretch", lang.costly_stretch()),
    ];
    keys.extend(has_band.then_some(("band", lang.between_bounds())));

    let position_at = move |event: &MouseEvent| {
        across_plot(event).map(|fraction| Action::Seek((fraction * last as f64 + 0.5) as usize))
    };
    let onclick = sometimes(send, move |event: MouseEvent| position_at(&event));
    let onpointermove = sometimes(send, move |event: PointerEvent| {
        is_scrubbing(&event).then(|| position_at(&event))?
    });
    let lost = losses.iter().flatten().filter(|&&cost| cost > 0).count();
    let metric = review.analysis.metric();
    let title = lang.chart_of(lang.fewest_in(metric));
    let summary = lang.chart_summary(&title, &lang.length(last, metric), lost);
    let ticks = ["0".into(), lang.steps_played(metric).into(), last.to_string()];
    html! {
        <section class="card stack moves-left">
            <h2>{ title }</h2>
            <div class="seekable" {onclick} {onpointermove}>
                { chart.view(summary, paths, |value| value.to_string(), ticks) }
            </div>
            { legend(&keys) }
            if has_band && review.analysis.is_complete() {
                <p class="soft small">{ lang.about_the_band() }</p>
            }
        </section>
    }
}
