//! What is folded away until it is wanted: the checker, figures, and other shapes.

use yew::prelude::*;

use super::{checker, comparison};
use crate::game::draft::Verdict;
use crate::language::Lang;
use crate::puzzle::{Size, Solvable};
use crate::search::textbook::{self, Algorithm, Estimate, misplaced_tiles};
use crate::search::{Strength, plain_estimates};
use crate::solver::Search;
use crate::state::solve::{Action, Edit, Fold, SolvePage};
use crate::text::{grouped, milliseconds, tenths};
use crate::ui::parts::{figure, on, size_menus};

pub fn view(
    page: &SolvePage,
    problem: Option<&Solvable>,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let folded =
        |fold, summary, content: &dyn Fn() -> Html| folded(page, fold, summary, content, send);
    let mut folds = Vec::new();
    if let Some(problem) = problem {
        let checker = || checker::view(page, problem, lang, send);
        folds.push(folded(Fold::Check, lang.check_my_solution(), &checker));
    }
    if let Some(search) = page.search() {
        folds.push(folded(Fold::Details, lang.details(), &|| details(search, lang)));
    }
    let resize = send.reform(|size| Action::Edit(Edit::Size(size)));
    let shapes = || {
        html! {
            <div class="row">{ size_menus(lang, page.entry.draft.size(), &resize) }</div>
        }
    };
    folds.push(folded(Fold::Shapes, lang.other_shapes(), &shapes));
    html! { <div class="folds">{ for folds }</div> }
}

/// It has the page's whole width, for its table.
pub fn comparison(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let content = || comparison::view(page, lang, send);
    let has_problem = page.batch().is_none()
        && page.checking().is_none()
        && matches!(page.entry.draft.verdict(), Verdict::Solvable(_));
    let fold = || folded(page, Fold::Compare, lang.compare_algorithms(), &content, send);
    html! { <div class="compare">{ has_problem.then(fold) }</div> }
}

fn folded(
    page: &SolvePage,
    fold: Fold,
    summary: &'static str,
    content: &dyn Fn() -> Html,
    send: &Callback<Action>,
) -> Html {
    // An answer waits for nothing that is shut, except the checker, which scripts may fill.
    let is_made = page.was_unfolded(fold) || fold == Fold::Check;
    html! {
        <details
            class="fold"
            key={fold as u8}
            open={fold == Fold::Check && page.checker.was_restored}
            ontoggle={on(send, Action::Unfold(fold))}
        >
            <summary onclick={on(send, Action::Unfold(fold))}>{ summary }</summary>
            <div class="stack">{ is_made.then(content) }</div>
        </details>
    }
}

fn details(search: &Search, lang: Lang) -> Html {
    let problem = search.proof().problem();
    let cost = search.cost();
    let (manhattan, conflicts) = plain_estimates(&problem.standard());
    let fact = |name: &str, value: String| figure(name.to_owned(), None, value.into());
    let tables = cost.tables.map(|(strength, estimate)| {
        let partition = match (problem.size(), strength) {
            (Size::FOUR, Strength::Strong) => " 7-7-1",
            (Size::FOUR, _) => " 6-6-3",
            (Size::FIVE, Strength::Strong) => " 6-6-6-6",
            (Size::FIVE, _) => " 5-5-5-5-4",
            _ => "",
        };
        fact(&[lang.pattern_tables(), partition].concat(), estimate.to_string())
    });
    let estimate = if cost.tables.is_some() { Estimate::Patterns } else { Estimate::Conflicts };
    let method = textbook::Method { algorithm: Algorithm::IdaStar, estimate: Some(estimate) };
    let algorithm = lang.search_method(method);
    let algorithm = if cost.beam_nodes > 0 { lang.with_beams(&algorithm) } else { algorithm };
    let megabytes = tenths(search.peak_memory() as u64, 1_000_000);
    html! {
        <dl class="facts">
            { fact(lang.algorithm_label(), algorithm) }
            { fact(lang.inversions_label(), problem.board().inversions().to_string()) }
            { fact(lang.misplaced_tiles(), misplaced_tiles(problem).to_string()) }
            { fact(lang.manhattan(), manhattan.to_string()) }
            { fact(lang.with_conflicts(), (manhattan + conflicts).to_string()) }
            { tables }
            { fact(lang.nodes(), grouped(cost.nodes)) }
            { fact(lang.time(), milliseconds(search.spent_ms())) }
            { fact(lang.worker_memory(), format!("{megabytes} MB")) }
        </dl>
    }
}
