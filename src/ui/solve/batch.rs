//! A list of boards: how far it has come, its settings, and a row's steps.

use yew::prelude::*;

use super::batch_table::BatchTable;
use super::{answer, readings, unsolvable};
use crate::game::draft::Draft;
use crate::language::Lang;
use crate::puzzle::{Goal, Metric, Target};
use crate::solver::{Answer, Bounds, Proof};
use crate::state::follower::Follower;
use crate::state::solve::{Action, Batch, BatchRow, Counts, Edit, Manage, SolvePage, Steer};
use crate::state::{Place, route};
use crate::text::{capitalised, grouped};
use crate::ui::effects::id_of;
use crate::ui::parts::follower::Shown;
use crate::ui::parts::{Sheet, StepList, button, menu, metric_switch, on, thumbnail};

pub fn summary(batch: &Batch, page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let counts = batch.counts();
    let status = match counts {
        _ if batch.is_running() => "searching",
        Counts { waiting: 1.., .. } => "idle",
        Counts { unproved: 1.., .. } => "unproved",
        Counts { proved: 1.., .. } => "optimal",
        Counts { unsolvable: 1.., .. } => "unsolvable",
        _ => "invalid",
    };
    let done = counts.all - counts.waiting;
    let progress = lang.boards_done(&grouped(done as u64), &grouped(counts.all as u64));
    let tally = tally(counts, lang);
    let trouble = page.refusal.as_ref().map(|refusal| answer::trouble(refusal, lang));
    let trouble = trouble.or(batch.has_failed.then(|| lang.worker_failed().into()));
    let draft = &page.entry.draft;
    let stop = on(send, Action::Steer(Steer::Stop));
    html! {
        <section
            id={id_of(Place::Result)}
            class="card stack summary"
            data-testid="result"
            data-status={status}
        >
            <div class="headline">
                <h2>{ lang.boards_in_list(&grouped(counts.all as u64)) }</h2>
                if batch.is_running() {
                    <button data-testid="stop" onclick={stop}>{ lang.stop() }</button>
                } else {
                    { button("", lang.download_csv(), on(send, Action::Manage(Manage::Download))) }
                }
            </div>
            if counts.unread == counts.all {
                <p><strong>{ &tally }</strong></p>
            } else {
                <progress
                    aria-label={progress.clone()}
                    max={counts.all.to_string()}
                    value={done.to_string()}
                />
                <p><strong>{ progress }</strong><br /><span class="small">{ &tally }</span></p>
            }
            <p class="unseen" role="status">{ if batch.is_running() { "" } else { &tally } }</p>
            if let Some(stated) = draft.list().and_then(|list| list.wrong_count) {
                <p class="notice">{ lang.count_differs(stated, counts.all) }</p>
            }
            if draft.list().is_some_and(|list| list.expects_another_metric(page.metric)) {
                <p class="notice">{ lang.lengths_not_compared(page.metric) }</p>
            }
            if let Some(trouble) = trouble {
                <p class="notice" role="alert">{ trouble }</p>
            }
            { readings::offers(&page.offers, lang, send) }
            { metric_switch(page.metric, lang, &send.reform(Action::Metric)) }
            { settings(batch, draft, lang, send) }
        </section>
    }
}

pub fn table(batch: &Batch, metric: Metric, lang: Lang, send: &Callback<Action>) -> Html {
    html! {
        <>
            <BatchTable
                {lang}
                {metric}
                pages={batch.pages.clone()}
                has_expected={batch.rows().any(|row| row.expected.is_some())}
                open={send.reform(Action::OpenRow)}
            />
            if let Some((index, steps)) = &batch.opened {
                { batch.row(*index).map(|row| sheet(row, steps.as_ref(), metric, lang, send)) }
            }
        </>
    }
}

fn tally(counts: Counts, lang: Lang) -> String {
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
    kinds.into_iter().filter_map(said).collect::<Vec<_>>().join(" · ")
}

fn settings(batch: &Batch, draft: &Draft, lang: Lang, send: &Callback<Action>) -> Html {
    let limits = Batch::SECONDS.map(|seconds| lang.seconds(&seconds.to_string()));
    let limit = Batch::SECONDS.iter().position(|&it| it == batch.seconds).unwrap_or(0);
    let choose_limit =
        send.reform(|nth: usize| Action::Manage(Manage::TimeLimit(Batch::SECONDS[nth])));

    let mut goals = Vec::from(Goal::NAMED);
    goals.extend(draft.goal.chosen().filter(|goal| !goals.contains(goal)).cloned());
    let goal = goals.iter().position(|goal| Some(goal) == draft.goal.chosen()).unwrap_or(0);
    let name = |&goal: &Goal| capitalised(lang.goal_in_full(&Target::of(draft.size(), goal)));
    let names = goals.iter().map(name).collect();
    let choose_goal = send.reform(move |nth: usize| Action::Edit(Edit::Goal(goals[nth])));
    html! {
        <div class="row settings small">
            { menu(lang.time_for_each(), limits.into(), limit, choose_limit) }
            { menu(lang.goal_for_list(), names, goal, choose_goal) }
        </div>
    }
}

fn sheet(
    row: &BatchRow,
    steps: Option<&Follower>,
    metric: Metric,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let Some((board, target)) = row.answer.board_and_goal() else { return Html::default() };
    let follow = send.reform(|step| Action::Steer(Steer::Follow(step)));
    let verdict = match (&row.answer, row.answer.proof().map(|proof| proof.bounds())) {
        (Answer::Unsolvable(..), _) => unsolvable::reason(board, target, lang),
        (_, Some(Bounds::Proved(length))) => {
            format!("{} · {}", lang.length(length, metric), lang.proved_optimal())
        }
        (_, Some(Bounds::Open { at_least, found: Some(found) })) => {
            format!("{} · {}", lang.open_bounds(found, at_least, metric), lang.not_proved())
        }
        (_, Some(Bounds::Crossed { .. })) => lang.bounds_crossed().into(),
        _ => lang.searching().into(),
    };
    let best = row.answer.proof().and_then(Proof::best);
    let other_length = best.map(|best| format!(" · {}", lang.length_of(best, metric.other())));
    let alone = route::counting(metric, route::solve(board, target));
    let name = row.id.clone().unwrap_or_else(|| lang.line_number(row.line));
    html! {
        <Sheet {lang} title={lang.steps_title()} on_close={on(send, Action::Back)}>
            <div class="stack row-steps">
                <p><strong>{ name }</strong>{ " · " }{ verdict }{ other_length }</p>
                if let Some(steps) = steps.map(|it| Shown::new(it, lang, follow.clone())) {
                    { steps.board() }
                    { steps.controls() }
                    { steps.playback() }
                    <StepList
                        {lang}
                        walkthrough={&steps.follower.walkthrough}
                        at={steps.follower.at}
                        lists_all={steps.follower.lists_all}
                        send={follow}
                    />
                } else {
                    { thumbnail(board, Some(target)) }
                }
                <p class="small">
                    { lang.goal_is(&lang.goal_in_full(target)) }{ " · " }
                    <a href={alone} target="_blank">{ lang.open_alone() }</a>
                </p>
            </div>
        </Sheet>
    }
}
