//! The goal as a small board and the sheet for choosing one.

use yew::prelude::*;

use crate::browser::page;
use crate::game::draft::Draft;
use crate::game::touch::Touch;
use crate::language::Lang;
use crate::puzzle::{Board, Goal, Target};
use crate::state::Place;
use crate::state::solve::{Action, Choose, GoalChooser, Picture};
use crate::text::capitalised;
use crate::ui::effects::id_of;
use crate::ui::parts::{
    BoardView, Handling, Sheet, button, finished_picture, on, sometimes, thumbnail,
};

pub fn name(target: &Target, pictured: Option<&Board>, lang: Lang) -> String {
    pictured.map_or_else(|| lang.goal_in_full(target), |_| lang.goal_of_pieces().into())
}

pub fn picture(target: &Target, pictured: Option<&Board>) -> Html {
    let goal = target.board();
    pictured.map_or_else(|| thumbnail(goal, None), |pictured| finished_picture(goal, pictured))
}

/// Beside the sizes. It changes the goal, which for pieces means arranging them again.
pub fn badge(
    target: &Target,
    pictured: Option<&Board>,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let change = match pictured {
        Some(_) => Action::Picture(Picture::Reopen),
        None => Action::Choose(Choose::Open),
    };
    html! {
        <button id={id_of(Place::Goal)} class="goal-badge" onclick={on(send, change)}>
            <span aria-hidden="true">{ lang.goal_label() }</span>
            <span class="unseen">{ lang.change_goal(&name(target, pictured, lang)) }</span>
            { picture(target, pictured) }
        </button>
    }
}

pub fn sheet(chooser: &GoalChooser, draft: &Draft, lang: Lang, send: &Callback<Choose>) -> Html {
    let size = draft.size();
    let current = draft.target();
    let usual = [
        Target::of(size, Goal::GapLast),
        Target::of(size, Goal::GapFirst),
        Target::of(size, Goal::Snail),
    ];
    let option = |target: Target| {
        html! {
            <button
                aria-pressed={(target == current).to_string()}
                onclick={on(send, Choose::Goal(target.clone()))}
            >
                { picture(&target, None) }
                { capitalised(lang.goal(&target).into()) }
            </button>
        }
    };
    let in_order = chooser.in_order(size, current.board().gap());
    let pick = sometimes(send, |touch| match touch {
        Touch::Tap(cell) | Touch::Drag(_, cell) => Some(Choose::GapAt(cell)),
        Touch::Swipe(_) => None,
    });
    let skips = chooser.skips_gaps_number;
    let error = chooser.error.as_ref().map(|error| lang.read_error(error));
    let oninput = send.reform(|event: InputEvent| Choose::Type(page::value_of(&event)));
    html! {
        <Sheet {lang} title={lang.goal_question()} on_close={on(send, Choose::Close)}>
            <div class="goal-chooser stack">
                <div class="usual">{ for usual.map(option) }</div>
                <div class="any-cell">
                    <div class="board-area">
                        <BoardView
                            {lang}
                            board={in_order.board().clone()}
                            target={in_order.clone()}
                            handling={Handling::Pick(pick)}
                        />
                    </div>
                    <div class="stack small">
                        <p>{ lang.tap_the_gaps_home() }</p>
                        <label class="check">
                            <input
                                type="checkbox"
                                checked={skips}
                                onchange={on(send, Choose::SkipGapsNumber(!skips))}
                            />
                            { lang.one_taken_out(size.cells()) }
                        </label>
                    </div>
                </div>
                <div class="row nowrap own">
                    <label class="field wide">
                        { lang.type_a_goal() }
                        <textarea
                            rows="1"
                            spellcheck="false"
                            autocapitalize="off"
                            value={chooser.text.clone()}
                            {oninput}
                        />
                    </label>
                    { button("", lang.use_goal(), on(send, Choose::UseText)) }
                </div>
            </div>
            <p class="notes small" role="alert">{ error.unwrap_or_default() }</p>
        </Sheet>
    }
}
