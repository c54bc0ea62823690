//! Compare: which algorithms run on which boards, their means, and how they are counted.

use yew::prelude::*;

use super::{batch, fields, list_box, means_chart, means_table};
use crate::language::Lang;
use crate::save::{Classwork, Figure, Job};
use crate::search::textbook::{Algorithm, Estimate, MOST_GENERATED, MOST_HELD};
use crate::state::class::{Action, Change, ClassPage, Comparer};
use crate::state::route;
use crate::text::{capitalised, grouped};
use crate::ui::parts::{Choices, button, on, readings, thumbnail};

const EXAMPLE: &str = "1 2 3/5 0 6/4 7 8
1 3 6/5 0 2/4 7 8
4 1 3/8 0 5/2 7 6
7 2 4/5 0 6/8 3 1";

pub fn view(
    comparer: Option<&Comparer>,
    page: &ClassPage,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let advice = html! {
        <>
            <h2>{ lang.what_is_compared() }</h2>
            <p>{ lang.how_to_compare() }</p>
            <p><a href={route::class(Job::Set)}>{ lang.make_a_set_first() }</a></p>
        </>
    };
    let (status, found) = match (comparer, &page.linked) {
        (Some(comparer), _) => (status(comparer), summary(comparer, page, lang, send)),
        (None, Some(linked)) => {
            let error = linked.as_ref().map_or_else(Some, |it| it.as_text()?.read.as_ref().err());
            ("invalid", error.map(|it| fields::alert(lang.read_error(it))).unwrap_or_default())
        }
        (None, None) => list_box::without_a_list(page, advice, lang, send),
    };
    let is_complete = comparer.is_some_and(|it| it.is_complete);
    let start = if is_complete { lang.compare_again() } else { lang.compare() };
    html! {
        <>
            <div class="stack">
                if page.linked.is_some() {
                    { linked_board(comparer, lang) }
                } else {
                    { list_box::view(page, EXAMPLE, lang, send) }
                }
                { methods(&page.settings, lang, &send.reform(Action::Change)) }
                { fields::start_button(start, send) }
            </div>
            { fields::result(status, found) }
            <div class="across stack comparison">
                if let Some(comparer) = comparer.filter(|it| !it.means.is_empty()) {
                    { means_table::view(comparer, page.settings.charted, lang) }
                }
                { rules(lang) }
            </div>
        </>
    }
}

fn status(comparer: &Comparer) -> &'static str {
    match comparer {
        _ if comparer.is_running() => "searching",
        Comparer { is_complete: false, .. } => "idle",
        _ if comparer.means.iter().any(|mean| mean.depth.is_none()) => "unproved",
        _ => "optimal",
    }
}

fn linked_board(comparer: Option<&Comparer>, lang: Lang) -> Html {
    let problem = comparer.and_then(|it| it.batch.row(0)?.answer.board_and_goal());
    html! {
        <div class="row nowrap">
            if let Some((board, goal)) = problem {
                { thumbnail(board, Some(goal)) }
            }
            <p class="small">
                if let Some((board, goal)) = problem {
                    { board.to_string() }<br />{ lang.goal_is(&lang.goal_in_full(goal)) }<br />
                }
                <a href={route::class(Job::Compare)}>{ lang.use_a_list() }</a>
            </p>
        </div>
    }
}

fn methods(settings: &Classwork, lang: Lang, change: &Callback<Change>) -> Html {
    let option = |name: &str, checked: bool, toggle: Change| {
        html! {
            <label class="check">
                <input type="checkbox" {checked} onchange={on(change, toggle)} />
                { capitalised(name.into()) }
            </label>
        }
    };
    let algorithm = |it: Algorithm| {
        option(lang.algorithm(it), settings.algorithms.contains(&it), Change::ToggleAlgorithm(it))
    };
    let estimate = |it: Estimate| {
        option(lang.estimate(it), settings.estimates.contains(&it), Change::ToggleEstimate(it))
    };
    html! {
        <div class="class-form">
            <fieldset>
                <legend>{ lang.algorithm_label() }</legend>
                { for Algorithm::ALL.map(algorithm) }
            </fieldset>
            <fieldset>
                <legend>{ lang.estimate_label() }</legend>
                { for Estimate::ALL.map(estimate) }
            </fieldset>
        </div>
    }
}

fn summary(comparer: &Comparer, page: &ClassPage, lang: Lang, send: &Callback<Action>) -> Html {
    let counts = comparer.batch.counts();
    let left_out = counts.unread + counts.unsolvable;
    let progress = match comparer.runs() {
        Some(runs) => Some(fields::progress(runs, Lang::so_many_runs, lang)),
        None => comparer.is_running().then(|| {
            fields::progress((counts.all - counts.waiting, counts.all), Lang::so_many_depths, lang)
        }),
    };
    let has_means = !comparer.means.is_empty();
    let is_idle = !comparer.is_running();
    html! {
        <>
            <div class="headline">
                <h2>{ lang.board_count(counts.all - left_out) }</h2>
                if comparer.is_running() {
                    { fields::stop_button(lang, send) }
                } else if has_means {
                    { button("", lang.download_csv(), on(send, Action::Download(lang))) }
                }
            </div>
            if page.linked.is_none() {
                <div class="row small">{ batch::goal_menu(&page.listing.draft, lang, send) }</div>
            }
            { progress.unwrap_or_default() }
            <p class="unseen" role="status">
                { if is_idle && comparer.is_complete { lang.comparison_is_complete() } else { "" } }
            </p>
            { list_box::refusal(page, lang).unwrap_or_default() }
            if comparer.has_failed() {
                { fields::alert(lang.worker_failed()) }
            }
            if left_out > 0 {
                <p class="notice">{ lang.so_many_left_out(&grouped(left_out as u64)) }</p>
            }
            if comparer.methods.is_empty() {
                <p class="notice">{ lang.choose_a_method() }</p>
            } else if is_idle && !comparer.is_complete {
                <p class="soft">
                    { if has_means { lang.compare_the_rest() } else { lang.press_compare() } }
                </p>
            }
            if has_means {
                { chart(comparer, page.settings.charted, lang, send) }
            }
            if page.linked.is_none() {
                { readings::offers(&page.listing.offers, lang, &send.reform(Action::Take)) }
            }
        </>
    }
}

fn chart(comparer: &Comparer, figure: Figure, lang: Lang, send: &Callback<Action>) -> Html {
    let names = Figure::ALL.map(|figure| lang.figure_name(figure));
    let choose = send.reform(|nth: usize| Action::Change(Change::Chart(Figure::ALL[nth])));
    html! {
        <>
            { Choices::named(lang.chart_shows(), &names, figure as usize, choose).view() }
            { means_chart::view(comparer, figure, lang) }
        </>
    }
}

fn rules(lang: Lang) -> Html {
    html! {
        <details class="fold">
            <summary>{ lang.how_it_is_counted() }</summary>
            <ul class="small soft counting">
                for rule in lang.counting_rules() {
                    <li>{ rule }</li>
                }
                <li>{ lang.about_caps(&grouped(MOST_GENERATED), &grouped(MOST_HELD as u64)) }</li>
            </ul>
        </details>
    }
}
