//! The textbook algorithms side by side: a table, a chart, and how they are counted.

use yew::prelude::*;

use crate::language::Lang;
use crate::puzzle::Metric;
use crate::search::textbook::{Ending, MOST_GENERATED, MOST_HELD, Method, Tally};
use crate::solver::Comparison;
use crate::state::solve::{Action, Figure, SolvePage};
use crate::text::{grouped, milliseconds};
use crate::ui::parts::{Choices, button, on, table};
use crate::worker::Tried;

const FIGURES: [Figure; 3] = [Figure::Expanded, Figure::Generated, Figure::Held];

pub fn view(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let comparison = page.comparison();
    let (label, action) = match comparison.map(Comparison::is_running) {
        None => (lang.compare(), Action::Compare),
        Some(true) => (lang.stop(), Action::StopComparing),
        Some(false) => (lang.compare_again(), Action::Compare),
    };
    let caps = lang.about_caps(&grouped(MOST_GENERATED), &grouped(MOST_HELD as u64));
    html! {
        <>
            <div class="headline">
                <p>{ lang.about_comparison() }</p>
                { button("", label, on(send, action)) }
            </div>
            if let Some(comparison) = comparison {
                if comparison.has_failed {
                    <p class="notice" role="alert">{ lang.worker_failed() }</p>
                }
                <div class="comparison">
                    { results(comparison, lang) }
                    { chart(comparison, page.charted, lang, send) }
                </div>
                <p class="small">{ caps }</p>
                <h2 class="small">{ lang.how_it_is_counted() }</h2>
                <ul class="small soft rules">
                    for rule in lang.counting_rules() {
                        <li>{ rule }</li>
                    }
                </ul>
            }
        </>
    }
}

fn results(comparison: &Comparison, lang: Lang) -> Html {
    let headings = [
        lang.algorithm_label(),
        lang.metric_heading(Metric::Moves),
        lang.expanded_heading(),
        lang.generated_heading(),
        lang.held_heading(),
        lang.branching_heading(),
        lang.time(),
    ];
    let row = |(nth, &method): (usize, &Method)| {
        let mut cells = vec![Html::from(lang.search_method(method))];
        cells.extend(comparison.results.get(nth).into_iter().flat_map(|it| figures(it, lang)));
        cells.extend(
            (nth == comparison.results.len() && comparison.is_running()).then(|| "…".into()),
        );
        cells.resize(headings.len(), Html::default());
        cells
    };
    html! {
        <div class="figures" role="region" aria-label={lang.compare_algorithms()} tabindex="0">
            { table(&headings, comparison.methods.iter().enumerate().map(row).collect()) }
        </div>
    }
}

fn figures(&Tried { ending, tally, ms }: &Tried, lang: Lang) -> [Html; 6] {
    let capped = |cap: &'static str| html! { <span class="capped">{ cap }</span> };
    let (moves, branching) = match ending {
        Ending::Solved(moves) => (moves.into(), tally.branching_factor(moves)),
        Ending::OutOfNodes => (capped(lang.node_cap()), None),
        Ending::OutOfMemory => (capped(lang.memory_cap()), None),
    };
    let hundredths = branching.map(|factor| (factor * 100.0).round() as u32);
    let [expanded, generated, held] = FIGURES.map(|figure| grouped(count(tally, figure)).into());
    let branching = hundredths.map_or("–".into(), |it| format!("{}.{:02}", it / 100, it % 100));
    [moves, expanded, generated, held, branching.into(), milliseconds(ms).into()]
}

fn count(tally: Tally, figure: Figure) -> u64 {
    match figure {
        Figure::Expanded => tally.expanded,
        Figure::Generated => tally.generated,
        Figure::Held => tally.most_held as u64,
    }
}

fn chart(comparison: &Comparison, figure: Figure, lang: Lang, send: &Callback<Action>) -> Html {
    let names = [lang.expanded_heading(), lang.generated_heading(), lang.held_heading()];
    let choose = send.reform(|index: usize| Action::Chart(FIGURES[index]));
    let most = comparison.results.iter().map(|it| count(it.tally, figure)).max().unwrap_or(0);
    let decades = most.saturating_sub(1).max(1).ilog10() + 1;
    let rules: String = (0..=decades).map(|decade| format!("M{} 0v10", 100 * decade)).collect();
    let bar = |(nth, &method): (usize, &Method)| {
        let result = comparison.results.get(nth);
        let length =
            result.map_or(0.0, |it| 100.0 * (count(it.tally, figure).max(1) as f64).log10());
        let is_capped = result.is_some_and(|it| !matches!(it.ending, Ending::Solved(_)));
        html! {
            <>
                <span>{ lang.search_method(method) }</span>
                <svg viewBox={format!("0 0 {} 10", 100 * decades)} preserveAspectRatio="none">
                    <path d={rules.clone()} />
                    <rect
                        class={is_capped.then_some("capped")}
                        y="2"
                        width={(length as u32).to_string()}
                        height="6"
                    />
                </svg>
            </>
        }
    };
    let caption = lang.on_a_log_scale(names[figure as usize]);
    html! {
        <div class="stack">
            { Choices::named(lang.chart_shows(), &names, figure as usize, choose).view() }
            <div class="log-chart" role="img" aria-label={caption}>
                { for comparison.methods.iter().enumerate().map(bar) }
                <div class="ticks">
                    for decade in 0..=decades {
                        <span><span>{ "10" }<sup>{ decade }</sup></span></span>
                    }
                </div>
            </div>
        </div>
    }
}
