//! The coach: each stage's means, and a drill for the weakest.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::speed::coach::{Report, StageSums};
use crate::language::Lang;
use crate::puzzle::Size;
use crate::state::route;
use crate::state::speed::training::Action;
use crate::text::{exact_time, tenths};
use crate::ui::parts::{on, table};

#[derive(PartialEq, Properties)]
pub struct CoachProps {
    pub lang: Lang,
    pub size: Size,
    pub report: Option<Rc<Report>>,
    /// The solves that are measured, and all of them.
    pub progress: [usize; 2],
    pub send: Callback<Action>,
}

#[function_component]
pub fn CoachView(props: &CoachProps) -> Html {
    let &CoachProps { lang, size, ref report, progress: [done, all], ref send } = props;
    let on_drill = on(send, Action::RevealBoard);
    html! {
        <div class="coach stack" aria-busy={(done < all).to_string()}>
            if let Some(report) = report {
                { weakest(report, size, lang, &on_drill) }
                { stages(report, size, lang, &on_drill) }
            } else if done == all {
                <p class="soft small">{ lang.coach_needs_a_solve() }</p>
            }
            if done < all {
                <p class="soft small">{ lang.coach_is_measuring(done, all) }</p>
            }
        </div>
    }
}

fn weakest(report: &Report, size: Size, lang: Lang, onclick: &Callback<MouseEvent>) -> Html {
    let Some(sums) = report.weakest() else {
        return html! { <p class="small">{ lang.no_weak_stage() }</p> };
    };
    html! {
        <div class="weakest">
            <p class="small">
                <strong>{ lang.weakest_stage(&lang.stage_name(sums.stage, size)) }</strong>
                { lang.stage_loses(&tenths(sums.lost_ms(), 1000 * report.solves as u64)) }
            </p>
            <a class="button primary" href={route::drill(size, sums.stage)} {onclick}>
                { lang.drill_it() }
            </a>
        </div>
    }
}

fn stages(report: &Report, size: Size, lang: Lang, onclick: &Callback<MouseEvent>) -> Html {
    let solves = report.solves as u64;
    let time = |ms: u64| exact_time(((ms + solves / 2) / solves) as u32);
    let row = |sums: &StageSums| {
        let name = lang.stage_name(sums.stage, size);
        let drill = html! {
            <a href={route::drill(size, sums.stage)} title={lang.drill_of(&name)} {onclick}>
                { name }
            </a>
        };
        let fewest = match sums.is_proved() {
            true => tenths(sums.at_most, solves),
            // Rounded outwards, so that it is still true.
            false => format!("{}–{}", sums.at_least / solves, sums.at_most.div_ceil(solves)),
        };
        let figures = [tenths(sums.moves, solves), fewest, time(sums.ms), time(sums.paused_ms)];
        std::iter::once(drill).chain(figures.map(Html::from)).collect()
    };
    let headings =
        [lang.stage(), lang.moves_label(), lang.fewest(), lang.time(), lang.paused_label()];
    let mut notes =
        vec![lang.coach_means(lang.by_method(report.method), &lang.solves(report.solves))];
    if report.solves_by_other_method > 0 {
        notes.push(lang.coach_leaves_out(&lang.solves(report.solves_by_other_method)));
    }
    if !report.stages.iter().all(StageSums::is_proved) {
        notes.push(lang.about_ranges().into());
    }
    html! {
        <>
            { table(&headings, report.stages.iter().map(row).collect()) }
            <p class="soft small">{ lang.paragraph(&notes) }</p>
        </>
    }
}
