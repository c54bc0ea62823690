//! The controls that several jobs have.

use yew::prelude::*;

use crate::browser::page;
use crate::language::Lang;
use crate::puzzle::{Board, Goal, Size};
use crate::state::Place;
use crate::state::class::{Action, Change, Field};
use crate::text::{capitalised, grouped};
use crate::ui::effects::id_of;
use crate::ui::parts::{menu, on, sometimes};

pub fn writing(field: Field, send: &Callback<Action>) -> Callback<String> {
    send.reform(move |text| Action::Change(Change::Write(field, text)))
}

/// One line, in which Enter starts the job. `keyboard` is the kind that a phone shows for it.
pub fn line(
    label: &'static str,
    (field, value): (Field, &str),
    keyboard: &'static str,
    send: &Callback<Action>,
) -> Html {
    let oninput = writing(field, send).reform(|event: InputEvent| page::value_of(&event));
    let onkeydown = sometimes(send, |key: KeyboardEvent| {
        (key.key() == "Enter" && !key.is_composing()).then_some(Action::Start)
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <input
                type="text"
                inputmode={keyboard}
                autocomplete="off"
                spellcheck="false"
                value={value.to_owned()}
                {oninput}
                {onkeydown}
            />
        </label>
    }
}

/// A menu of the named goals, and a line for any other, which begins as a board of this size.
pub fn goal((field, text): (Field, &str), size: Size, lang: Lang, send: &Callback<Action>) -> Html {
    let named = Goal::NAMED.iter().position(|goal| goal.to_string() == text);
    let label = if field == Field::Goal { lang.goal_label() } else { lang.goal_for_list() };
    let names = Goal::NAMED.iter().map(|&goal| capitalised(lang.goal_name(goal).into()));
    let names = names.chain([lang.another_goal().into()]).collect();
    let choose = writing(field, send).reform(move |nth: usize| {
        let in_order = || Board::solved(size, Goal::GapLast).to_string();
        Goal::NAMED.get(nth).map_or_else(in_order, Goal::to_string)
    });
    html! {
        <>
            { menu(label, names, named.unwrap_or(Goal::NAMED.len()), choose) }
            if named.is_none() {
                <div class="across">
                    { line(lang.goal_as_board(), (field, text), "text", send) }
                </div>
            }
        </>
    }
}

pub fn start_button(label: &'static str, send: &Callback<Action>) -> Html {
    html! {
        <button
            id={id_of(Place::Solve)}
            class="primary large"
            data-testid="solve"
            onclick={on(send, Action::Start)}
        >
            { label }
        </button>
    }
}

pub fn stop_button(lang: Lang, send: &Callback<Action>) -> Html {
    html! { <button data-testid="stop" onclick={on(send, Action::Stop)}>{ lang.stop() }</button> }
}

/// A bar, and the phrase for so many of all.
pub fn progress(
    (done, all): (usize, usize),
    phrase: fn(Lang, &str, &str) -> String,
    lang: Lang,
) -> Html {
    let said = phrase(lang, &grouped(done as u64), &grouped(all as u64));
    html! {
        <div class="how-far">
            <progress
                aria-label={said.clone()}
                max={all.max(1).to_string()}
                value={done.to_string()}
            />
            <p class="small soft">{ said }</p>
        </div>
    }
}

/// What a job has come to. `status` is for `data-status`.
pub fn result(status: &'static str, content: Html) -> Html {
    html! {
        <section
            id={id_of(Place::Result)}
            class="card stack findings"
            tabindex="-1"
            data-testid="result"
            data-status={status}
        >
            { content }
        </section>
    }
}

pub fn alert(message: impl Into<AttrValue>) -> Html {
    html! { <p class="notice" role="alert">{ message.into() }</p> }
}
