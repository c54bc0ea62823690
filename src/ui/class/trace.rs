//! Trace: one board, one method, and the buttons that step through its search.

use yew::prelude::*;

use super::fields;
use super::tree::Tree;
use crate::browser::page;
use crate::language::Lang;
use crate::puzzle::Size;
use crate::save::TraceForm;
use crate::search::textbook::{Algorithm, Estimate, Method};
use crate::state::Place;
use crate::state::class::{Action, Change, ClassPage, Field, TraceFault, Traced};
use crate::state::follower::Follow;
use crate::text::capitalised;
use crate::ui::effects::id_of;
use crate::ui::parts::{Icon, button, icon_button, menu, on, scrubber};

pub fn view(
    traced: &Result<Traced, TraceFault>,
    page: &ClassPage,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let size = traced.as_ref().map_or(Size::THREE, |traced| traced.target.size());
    let (status, found) = match traced {
        Ok(traced) => ("idle", steps(traced, page.settings.trace.step, lang, send)),
        Err(fault @ TraceFault::Unsolvable(..)) => {
            ("unsolvable", fields::alert(lang.trace_fault(fault)))
        }
        Err(fault) => ("invalid", fields::alert(lang.trace_fault(fault))),
    };
    let notes = traced.iter().flat_map(|traced| &traced.notes).map(|note| lang.note(note));
    html! {
        <>
            <div class="across stack">
                { form(&page.settings.trace, size, lang, send) }
                <p class="notes small" role="status">{ lang.paragraph(&Vec::from_iter(notes)) }</p>
            </div>
            <div class="across">{ fields::result(status, found) }</div>
        </>
    }
}

fn form(form: &TraceForm, size: Size, lang: Lang, send: &Callback<Action>) -> Html {
    let change = send.reform(Action::Change);
    let write = fields::writing(Field::TracedBoard, send);
    let algorithms = menu(
        lang.algorithm_label(),
        Algorithm::ALL.map(|it| lang.algorithm(it).into()).into(),
        form.algorithm as usize,
        change.reform(|nth: usize| Change::TraceAlgorithm(Algorithm::ALL[nth])),
    );
    let estimates = Method::new(form.algorithm, form.estimate).estimate.map(|chosen| {
        menu(
            lang.estimate_label(),
            Estimate::TRACED.map(|it| capitalised(lang.estimate(it).into())).into(),
            chosen as usize,
            change.reform(|nth: usize| Change::TraceEstimate(Estimate::TRACED[nth])),
        )
    });
    html! {
        <div class="class-form of-trace">
            <label class="field">
                <span>{ lang.board_heading() }</span>
                <textarea
                    rows="1"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    value={form.board.clone()}
                    oninput={write.reform(|event: InputEvent| page::value_of(&event))}
                />
            </label>
            { algorithms }
            { estimates.unwrap_or_default() }
            { fields::goal((Field::TracedGoal, &form.goal), size, lang, send) }
        </div>
    }
}

fn steps(traced: &Traced, step: usize, lang: Lang, send: &Callback<Action>) -> Html {
    let (last, follow) = (traced.last_step(), send.reform(Action::Follow));
    let step = step.min(last);
    let heading = lang.trace_heading(traced, step);
    html! {
        <>
            <div role="status">
                <h2>{ &heading }</h2>
                <p class="small figures-of-node">{ lang.node_figures(traced, step) }</p>
                <p class="unseen">{ lang.node_in_words(traced, step) }</p>
            </div>
            <Tree
                trace={traced.trace.clone()}
                target={traced.target.clone()}
                {step}
                node={traced.node_at(step)}
                label={lang.search_tree()}
                seek={follow.reform(Follow::Seek)}
            />
            <div class="row nowrap">
                { icon_button(Icon::Back, lang.step_back(), step > 0, on(&follow, Follow::Back)) }
                { scrubber(lang.position(), step, last, heading, follow.reform(Follow::Seek)) }
                <button
                    id={id_of(Place::Next)}
                    class="primary"
                    data-testid="next"
                    aria-disabled={(step == last).then_some("true")}
                    onclick={on(&follow, Follow::Forward)}
                >
                    { lang.next_step() }{ Icon::Forward.view() }
                </button>
            </div>
            <div class="headline">
                <p class="small soft">{ lang.how_to_read_the_tree() }</p>
                { button("", lang.download_csv(), on(send, Action::Download(lang))) }
            </div>
        </>
    }
}
