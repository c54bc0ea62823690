//! The means on a logarithmic scale: lines by depth, or bars for a single depth. A line's colour is
//! its algorithm's, and its dashes are its estimate's.

use yew::prelude::*;

use crate::classroom::Mean;
use crate::language::Lang;
use crate::save::Figure;
use crate::search::textbook::{Algorithm, Estimate, Method};
use crate::state::class::Comparer;
use crate::text::capitalised;
use crate::ui::parts::chart::Chart;

/// The chart's units for a factor of ten.
const DECADE: u64 = 100;

pub fn view(comparer: &Comparer, figure: Figure, lang: Lang) -> Html {
    let caption = lang.on_a_log_scale(lang.figure_name(figure));
    let by_size = comparer.means.chunk_by(|a, b| a.size == b.size);
    let has_one_size = by_size.clone().count() == 1;
    let chart = |means: &[Mean]| {
        let with_depth = &means[..means.partition_point(|mean| mean.depth.is_some())];
        let ends = with_depth.first().zip(with_depth.last());
        let plot = match ends.and_then(|(first, last)| first.depth.zip(last.depth)) {
            Some((least, most)) if least < most => lines(with_depth, [least, most], figure, lang),
            Some(_) => bars(with_depth, figure, lang),
            None => bars(means, figure, lang),
        };
        html! {
            <>
                if !has_one_size {
                    <h3>{ means[0].size.to_string() }</h3>
                }
                <div role="img" aria-label={caption.clone()}>{ plot }</div>
            </>
        }
    };
    by_size.map(chart).collect()
}

fn height(mean: &Mean, figure: Figure) -> u64 {
    (DECADE as f64 * figure.of(mean).max(1.0).log10()) as u64
}

fn decades(means: &[Mean], figure: Figure) -> u64 {
    means.iter().map(|mean| height(mean, figure)).max().unwrap_or(0).div_ceil(DECADE).max(1)
}

fn power(decade: u64) -> Html {
    html! { <span><span>{ "10" }<sup>{ decade }</sup></span></span> }
}

fn lines(means: &[Mean], [least, most]: [usize; 2], figure: Figure, lang: Lang) -> Html {
    let decades = decades(means, figure);
    let chart = Chart { right: most - least, range: [0, DECADE * decades] };
    let point = |mean: &Mean| (mean.depth.unwrap_or(least) - least, height(mean, figure));
    let rules = (0..=decades).map(|it| format!("M0 {}H1000", chart.y(DECADE * it)));
    let mut methods: Vec<Method> = means.iter().map(|mean| mean.method).collect();
    methods.sort_unstable();
    methods.dedup();
    let line = |&method: &Method| {
        let own = || means.iter().filter(move |mean| mean.method == method);
        let dots = |is_capped: bool| -> String {
            let chosen = own().filter(|mean| (mean.capped > 0) == is_capped);
            chosen.map(|mean| chart.through([point(mean)]) + "h0").collect()
        };
        html! {
            <g class={method.algorithm.name()}>
                <path
                    class={method.estimate.map(Estimate::name)}
                    d={chart.through(own().map(point))}
                />
                <path class="point" d={dots(false)} />
                <path class="ring" d={dots(true)} />
                <path class="hole" d={dots(true)} />
            </g>
        }
    };
    let has_caps = means.iter().any(|mean| mean.capped > 0);
    html! {
        <>
            <div class="chart by-depth">
                <div class="values">{ for (0..=decades).rev().map(power) }</div>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path class="rules" d={rules.collect::<String>()} />
                    { for methods.iter().map(line) }
                </svg>
                <div class="ticks">
                    <span>{ least }</span>
                    <span>{ lang.depth_axis() }</span>
                    <span>{ most }</span>
                </div>
            </div>
            { legend(&methods, has_caps, lang) }
        </>
    }
}

fn legend(methods: &[Method], has_caps: bool, lang: Lang) -> Html {
    let entry = |colour: Option<&'static str>, dashes: Option<&'static str>, name: &str| {
        html! {
            <li>
                <svg class={colour} viewBox="0 0 28 10"><path class={dashes} d="M1 5H27" /></svg>
                { capitalised(name.into()) }
            </li>
        }
    };
    let algorithms = Algorithm::ALL.into_iter();
    let algorithms = algorithms.filter(|&it| methods.iter().any(|method| method.algorithm == it));
    let estimates = Estimate::ALL.into_iter();
    let estimates =
        estimates.filter(|&it| methods.iter().any(|method| method.estimate == Some(it)));
    html! {
        <>
            <ul class="by-depth">
                { for algorithms.map(|it| entry(Some(it.name()), None, lang.algorithm(it))) }
            </ul>
            <ul class="by-depth">
                { for estimates.map(|it| entry(None, Some(it.name()), lang.estimate(it))) }
                if has_caps {
                    <li>
                        <svg viewBox="0 0 28 10">
                            <path class="ring" d="M20 5h0" /><path class="hole" d="M20 5h0" />
                        </svg>
                        { capitalised(lang.capped().into()) }
                    </li>
                }
            </ul>
        </>
    }
}

fn bars(means: &[Mean], figure: Figure, lang: Lang) -> Html {
    let decades = decades(means, figure);
    let rules: String = (0..=decades).map(|decade| format!("M{} 0v10", DECADE * decade)).collect();
    let bar = |mean: &Mean| {
        html! {
            <>
                <span>{ lang.search_method(mean.method) }</span>
                <svg viewBox={format!("0 0 {} 10", DECADE * decades)} preserveAspectRatio="none">
                    <path d={rules.clone()} />
                    <rect
                        class={(mean.capped > 0).then_some("capped")}
                        y="2"
                        width={height(mean, figure).to_string()}
                        height="6"
                    />
                </svg>
            </>
        }
    };
    html! {
        <div class="log-chart">
            { for means.iter().map(bar) }
            <div class="ticks">{ for (0..=decades).map(power) }</div>
        </div>
    }
}
