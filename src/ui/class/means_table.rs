//! The textbook's table. Each method has a row, and each depth a column; for a single depth, each
//! figure has one.

use yew::prelude::*;

use crate::classroom::Mean;
use crate::language::Lang;
use crate::puzzle::Metric;
use crate::save::Figure;
use crate::search::textbook::Method;
use crate::state::class::Comparer;
use crate::text::{grouped, milliseconds, tenths};

pub fn view(comparer: &Comparer, figure: Figure, lang: Lang) -> Html {
    let groups = comparer.groups();
    let has_one_size = groups.iter().all(|group| group[0].size == groups[0][0].size);
    let (caption, headings) = match groups[..] {
        [group] => {
            let name = group_name(group, false, lang);
            (format!("{name} · {}", lang.board_count(boards_in(group))), figure_headings(lang))
        }
        _ => {
            let heading = |group: &&[Mean]| {
                let boards = lang.board_count(boards_in(group));
                html! { <>{ group_name(group, has_one_size, lang) }<small>{ boards }</small></> }
            };
            (lang.means_caption(lang.figure_name(figure)), groups.iter().map(heading).collect())
        }
    };
    let cells = |method: Method| {
        let of = |group: &[Mean]| group.iter().find(|mean| mean.method == method).copied();
        let by_depth = |group: &&[Mean]| {
            of(group).map(|it| by_depth(&it, boards_in(group), figure, lang)).unwrap_or_default()
        };
        let mut cells: Vec<Html> = match groups[..] {
            [group] => {
                of(group).iter().flat_map(|it| figures(it, boards_in(group), lang)).collect()
            }
            _ => groups.iter().map(by_depth).collect(),
        };
        cells.resize(headings.len(), Html::default());
        cells
    };
    html! {
        <>
            <h2>{ &caption }</h2>
            <div class="wide-table" role="region" aria-label={caption} tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ lang.algorithm_label() }</th>
                            for heading in headings.iter().cloned() {
                                <th scope="col">{ heading }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for method in comparer.methods_with_means() {
                            <tr>
                                <th scope="row">{ lang.search_method(method) }</th>
                                for cell in cells(method) {
                                    <td>{ cell }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            if comparer.means.iter().any(|mean| mean.capped > 0) {
                <p class="small soft">{ lang.about_capped_means() }</p>
            }
        </>
    }
}

fn boards_in(group: &[Mean]) -> usize {
    group.iter().map(|mean| mean.boards).max().unwrap_or(0)
}

fn group_name(group: &[Mean], is_size_known: bool, lang: Lang) -> String {
    let depth = group[0].depth.map_or(lang.depth_unknown().into(), |depth| lang.depth(depth));
    if is_size_known { depth } else { format!("{} · {depth}", group[0].size) }
}

fn figure_headings(lang: Lang) -> Vec<Html> {
    let counts = Figure::ALL.map(|figure| lang.figure_name(figure));
    let others = [lang.branching_heading(), lang.time()];
    let all = [lang.metric_heading(Metric::Moves)].into_iter().chain(counts).chain(others);
    all.map(Html::from).collect()
}

fn figures(mean: &Mean, boards: usize, lang: Lang) -> [Html; 6] {
    let moves = match mean.moves {
        Some(moves) => tenths((10.0 * moves).round() as u64, 10).trim_end_matches(".0").into(),
        None => capped(mean, lang),
    };
    let [expanded, generated, held] = Figure::ALL.map(|figure| count(mean, figure).into());
    let branching = mean.branching.map_or("–".into(), hundredths);
    let time = milliseconds(mean.ms.round() as u64);
    let moves = html! { <>{ moves }{ if_fewer(mean, boards, lang).unwrap_or_default() }</> };
    [moves, expanded, generated, held, branching.into(), time.into()]
}

fn by_depth(mean: &Mean, boards: usize, figure: Figure, lang: Lang) -> Html {
    let remark = match mean.branching {
        _ if mean.capped > 0 => capped(mean, lang),
        factor => factor.map_or("–".into(), hundredths).into(),
    };
    let fewer = if_fewer(mean, boards, lang).unwrap_or_default();
    html! { <>{ count(mean, figure) }<small>{ remark }</small>{ fewer }</> }
}

/// For a method that a stop has left behind the others.
fn if_fewer(mean: &Mean, boards: usize, lang: Lang) -> Option<Html> {
    (mean.boards < boards).then(|| html! { <small>{ lang.board_count(mean.boards) }</small> })
}

fn capped(mean: &Mean, lang: Lang) -> Html {
    let said =
        if mean.boards == 1 { lang.capped().into() } else { lang.so_many_capped(mean.capped) };
    html! { <span class="capped">{ said }</span> }
}

fn count(mean: &Mean, figure: Figure) -> String {
    let sign = if mean.capped > 0 { "≥ " } else { "" };
    format!("{sign}{}", grouped(figure.of(mean).round() as u64))
}

fn hundredths(factor: f64) -> String {
    let hundredths = (factor * 100.0).round() as u32;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}
