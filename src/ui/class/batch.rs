//! Mark: a list, how far it has come, and its settings.

use yew::prelude::*;

use super::batch_table::{BatchTable, Layout};
use super::{columns, fields, list_box, row_sheet};
use crate::classroom::Grade;
use crate::game::draft::Draft;
use crate::language::Lang;
use crate::notation::moves::Notation;
use crate::puzzle::{Goal, Target};
use crate::state::class::{Action, Batch, Change, ClassPage, Counts, Edit};
use crate::text::{capitalised, grouped};
use crate::ui::parts::{button, menu, metric_switch, on, readings};

const BETWEEN: &str = " · ";
const EXAMPLE: &str = "id,board,solution
Ann,123406758,5 8
Bo,123406758,URLL
Cy,123406758,5 6
Di,213456780,no solution";

pub fn view(batch: Option<&Batch>, page: &ClassPage, lang: Lang, send: &Callback<Action>) -> Html {
    let advice = html! {
        <>
            <h2>{ lang.what_a_list_is() }</h2>
            <p>{ lang.how_to_mark() }</p>
            <pre class="small" translate="no">{ EXAMPLE }</pre>
        </>
    };
    let counts = batch.map(Batch::counts).unwrap_or_default();
    let (status, found) = match batch {
        Some(batch) => (status(batch, counts), summary(batch, counts, page, lang, send)),
        None => list_box::without_a_list(page, advice, lang, send),
    };
    let start =
        if batch.is_some_and(Batch::is_marked) { lang.mark_all() } else { lang.solve_all() };
    html! {
        <>
            <div class="stack">
                { list_box::view(page, EXAMPLE, lang, send) }
                { fields::start_button(start, send) }
            </div>
            { fields::result(status, found) }
            if let Some(batch) = batch {
                <div class="across">
                    { columns::view(&page.listing.draft, lang, send) }
                    { table(batch, counts, page, lang, send) }
                </div>
            }
        </>
    }
}

fn status(batch: &Batch, counts: Counts) -> &'static str {
    match counts {
        _ if batch.is_running() => "searching",
        Counts { waiting: 1.., .. } => "idle",
        Counts { unproved: 1.., .. } => "unproved",
        Counts { proved: 1.., .. } => "optimal",
        Counts { unsolvable: 1.., .. } => "unsolvable",
        _ => "invalid",
    }
}

fn summary(
    batch: &Batch,
    counts: Counts,
    page: &ClassPage,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let (list, metric) = (page.listing.read().and_then(Result::ok), page.settings.metric);
    let tally = if batch.is_marked() { grades(counts, lang) } else { tally(counts, lang) };
    let tally = tally.join(BETWEEN);
    let count = if batch.is_marked() { Lang::answer_count } else { Lang::board_count };
    let done = counts.all - counts.waiting;
    let choose_metric = send.reform(|metric| Action::Change(Change::Metric(metric)));
    html! {
        <>
            <div class="headline">
                <h2>{ count(lang, counts.all) }</h2>
                if batch.is_running() {
                    { fields::stop_button(lang, send) }
                } else {
                    { button("", lang.download_csv(), on(send, Action::Download(lang))) }
                }
            </div>
            // Above all that grows during a run, which would move them from under a finger.
            { metric_switch(metric, lang, &choose_metric) }
            <div class="class-form of-list">
                { time_menu(batch, lang, send) }
                { goal_menu(&page.listing.draft, lang, send) }
                if batch.is_marked() {
                    { directions_menu(page, lang, send) }
                }
            </div>
            if counts.unread < counts.all {
                { fields::progress((done, counts.all), Lang::so_many_done, lang) }
            }
            <p class="tally">
                for part in tally.split_inclusive(BETWEEN) {
                    <span>{ part }</span>
                }
            </p>
            <p class="unseen" role="status">{ if batch.is_running() { "" } else { &tally } }</p>
            if let Some(stated) = list.and_then(|list| list.wrong_count) {
                <p class="notice">{ lang.count_differs(stated, counts.all) }</p>
            }
            if list.is_some_and(|list| list.expects_another_metric(metric)) {
                <p class="notice">{ lang.lengths_not_compared(metric) }</p>
            }
            { list_box::refusal(page, lang).unwrap_or_default() }
            if batch.has_failed {
                { fields::alert(lang.worker_failed()) }
            }
            { readings::offers(&page.listing.offers, lang, &send.reform(Action::Take)) }
        </>
    }
}

fn table(
    batch: &Batch,
    counts: Counts,
    page: &ClassPage,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let (metric, is_filtered) = (page.settings.metric, page.settings.is_filtered);
    let has_expected = batch.rows().any(|row| row.expected.is_some());
    let layout = Layout { lang, has_expected, is_marked: batch.is_marked(), is_filtered };
    let opened = batch.opened.as_ref();
    let opened = opened.and_then(|(index, steps)| Some((batch.row(*index)?, steps.as_ref())));
    html! {
        <>
            <label class="check only-some">
                <input
                    type="checkbox"
                    checked={is_filtered}
                    onchange={on(send, Action::Change(Change::Filter(!is_filtered)))}
                />
                { lang.only_those_to_look_at(&grouped(counts.needing_a_look as u64)) }
            </label>
            <BatchTable
                {layout}
                {metric}
                pages={batch.pages.clone()}
                open={send.reform(Action::OpenRow)}
            />
            if let Some((row, steps)) = opened {
                { row_sheet::view(row, steps, metric, lang, send) }
            }
        </>
    }
}

fn tally(counts: Counts, lang: Lang) -> Vec<String> {
    type Phrase = fn(Lang, &str) -> String;
    let kinds: [(usize, Phrase); 5] = [
        (counts.proved, Lang::so_many_proved),
        (counts.unproved, Lang::so_many_unproved),
        (counts.unsolvable, Lang::so_many_unsolvable),
        (counts.unread, Lang::so_many_unread),
        (counts.differing, Lang::so_many_differ),
    ];
    let said = |(count, phrase): (usize, Phrase)| {
        (count > 0).then(|| phrase(lang, &grouped(count as u64)))
    };
    kinds.into_iter().filter_map(said).collect()
}

fn grades(counts: Counts, lang: Lang) -> Vec<String> {
    let said = |(grade, count): (Grade, usize)| {
        let kind = match grade {
            Grade::RightlyUnsolvable => lang.found_unsolvable(),
            _ => lang.grade(grade),
        };
        (count > 0).then(|| lang.so_many(&grouped(count as u64), kind))
    };
    Grade::ALL.into_iter().zip(counts.grades).filter_map(said).collect()
}

fn time_menu(batch: &Batch, lang: Lang, send: &Callback<Action>) -> Html {
    let limits = Batch::SECONDS.map(|seconds| lang.seconds(&seconds.to_string()));
    let chosen = Batch::SECONDS.iter().position(|&it| it == batch.seconds).unwrap_or(0);
    let choose = send.reform(|nth: usize| Action::TimeLimit(Batch::SECONDS[nth]));
    menu(lang.time_for_each(), limits.into(), chosen, choose)
}

pub fn goal_menu(draft: &Draft, lang: Lang, send: &Callback<Action>) -> Html {
    let mut goals = Vec::from(Goal::NAMED);
    goals.extend(draft.goal.chosen().filter(|goal| !goals.contains(goal)).cloned());
    let chosen = goals.iter().position(|goal| Some(goal) == draft.goal.chosen()).unwrap_or(0);
    let name = |&goal: &Goal| capitalised(lang.goal_in_full(&Target::of(draft.size(), goal)));
    let names = goals.iter().map(name).collect();
    let choose = send.reform(move |nth: usize| Action::Edit(Edit::Goal(goals[nth])));
    menu(lang.goal_for_list(), names, chosen, choose)
}

fn directions_menu(page: &ClassPage, lang: Lang, send: &Callback<Action>) -> Html {
    const GAP_MOVES: [Option<bool>; 3] = [None, Some(false), Some(true)];
    let forms = [Notation::TileDirections, Notation::GapDirections].map(|form| lang.form(form));
    let names = [lang.whichever_fits()].into_iter().chain(forms).map(String::from).collect();
    let chosen = GAP_MOVES.iter().position(|&it| it == page.settings.gap_moves).unwrap_or(0);
    let choose = send.reform(|nth: usize| Action::Change(Change::GapMoves(GAP_MOVES[nth])));
    menu(lang.letters_mean(), names, chosen, choose)
}
