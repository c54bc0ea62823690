//! The figures of a board and of its search.

use yew::prelude::*;

use crate::language::Lang;
use crate::puzzle::{Metric, Size, Solvable};
use crate::save::Job;
use crate::search::textbook::{Algorithm, Estimate, Method, misplaced_tiles};
use crate::search::{Strength, plain_estimates};
use crate::solver::AnyGoalSearch;
use crate::state::route;
use crate::state::solve::SolvePage;
use crate::text::{grouped, milliseconds, tenths};
use crate::ui::parts::{figure, link_button};

pub fn view(page: &SolvePage, problem: &Solvable, lang: Lang) -> Html {
    let (manhattan, conflicts) = plain_estimates(&problem.standard());
    html! {
        <>
            <dl class="facts">
                { fact(lang.inversions_label(), problem.board().inversions()) }
                { fact(lang.misplaced_tiles(), misplaced_tiles(problem)) }
                { fact(lang.manhattan(), manhattan) }
                { fact(lang.with_conflicts(), manhattan + conflicts) }
                if let Some(search) = page.search() {
                    { about_search(search, page.search_ms(), lang) }
                }
            </dl>
            <div class="row">
                { link_button(lang.compare_algorithms(), route::class_with(Job::Compare, problem)) }
                { link_button(lang.trace_a_search(), route::class_with(Job::Trace, problem)) }
            </div>
        </>
    }
}

fn fact(name: &str, value: impl ToString) -> Html {
    figure(name.to_owned(), None, value.to_string().into())
}

fn about_search(search: &AnyGoalSearch, ms: u64, lang: Lang) -> Html {
    let cost = search.cost();
    let counts_taps = search.proof().metric() == Metric::Taps;
    let tables = cost.tables.map(|(strength, estimate)| {
        let partition = match (search.proof().problem().size(), strength) {
            _ if counts_taps => "",
            (Size::FOUR, Strength::Strong) => " 7-7-1",
            (Size::FOUR, _) => " 6-6-3",
            (Size::FIVE, Strength::Strong) => " 6-6-6-6",
            (Size::FIVE, _) => " 5-5-5-5-4",
            _ => "",
        };
        fact(&[lang.pattern_tables(), partition].concat(), estimate)
    });
    let plain = (!counts_taps).then_some(Estimate::Conflicts);
    let estimate = cost.tables.map(|_| Estimate::Patterns).or(plain);
    let method = Method { algorithm: Algorithm::IdaStar, estimate };
    let algorithm = lang.search_method(method);
    let algorithm = if cost.beam_nodes > 0 { lang.with_beams(&algorithm) } else { algorithm };
    let megabytes = tenths(search.peak_memory() as u64, 1_000_000);
    html! {
        <>
            { tables.unwrap_or_default() }
            { fact(lang.nodes(), grouped(cost.nodes)) }
            { fact(lang.time(), milliseconds(ms)) }
            { fact(lang.worker_memory(), format!("{megabytes} MB")) }
            { fact(lang.algorithm_label(), algorithm) }
        </>
    }
}
