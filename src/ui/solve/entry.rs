//! The board that is entered, with its size and goal over it, and the ways to edit it under it.

use yew::prelude::*;

use super::{goal, grid, pad};
use crate::browser::page;
use crate::game::draft::Remark;
use crate::language::Lang;
use crate::state::route;
use crate::state::solve::{Action, Edit, Entry, Mode, SolvePage};
use crate::ui::parts::{BoardView, Choices, Handling, Icon, icon_button, on, sizes};

const MODES: [Mode; 3] = [Mode::Type, Mode::Swap, Mode::Slide];

pub fn view(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let entry = &page.entry;
    let draft = &entry.draft;
    let edit = send.reform(Action::Edit);
    let is_touch = page::matches("(pointer: coarse)");
    let shows_pad = entry.needs_pad();
    let erase =
        || icon_button(Icon::Erase, lang.erase(), !draft.is_empty(), on(&edit, Edit::Place(None)));
    html! {
        <>
            <div class="above">
                { sizes::view(draft.size(), lang, &edit.reform(Edit::Size)) }
                { goal::badge(&draft.target(), page.pictured(), lang, send) }
            </div>
            <div class="board-area">{ board(page, is_touch, lang, send) }</div>
            <div class={classes!("editing", shows_pad.then_some("with-pad"))}>
                <div class="prompt">
                    { icon_button(Icon::Undo, lang.undo(), page.can_undo, on(send, Action::Undo)) }
                    <p aria-live="polite">{ advice(entry, is_touch, lang) }</p>
                    if shows_pad {
                        { erase() }
                    }
                </div>
                if shows_pad {
                    { pad::view(entry, is_touch, lang, &edit) }
                } else {
                    { for_a_full_board(page, lang, send) }
                }
            </div>
        </>
    }
}

fn board(page: &SolvePage, is_touch: bool, lang: Lang, send: &Callback<Action>) -> Html {
    let entry = &page.entry;
    let main = page.following().is_none();
    let touch = send.reform(|touch| Action::Edit(Edit::Touch(touch)));
    let (board, handling) = match (entry.draft.board(), entry.mode) {
        (Ok(board), Mode::Swap) => (board, Handling::Pick(touch)),
        (Ok(board), Mode::Slide) => (board, Handling::Slide(touch)),
        _ => return grid::view(page, is_touch, lang, send),
    };
    let target = entry.draft.target();
    let marked = Vec::from_iter(entry.picked.map(|cell| board.tiles()[cell]));
    let pictured = page.pictured().cloned();
    html! { <BoardView {lang} {main} {board} {target} {pictured} {marked} {handling} /> }
}

fn for_a_full_board(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let mode = page.entry.mode;
    let names = [lang.mode_type(), lang.mode_swap(), lang.mode_slide()];
    // Pieces cannot be typed.
    let first = usize::from(page.pictured().is_some() && mode != Mode::Type);
    let choose = send.reform(move |index: usize| Action::Mode(MODES[first + index]));
    let modes = Choices::named(lang.edit_board(), &names[first..], mode as usize - first, choose);
    html! {
        <div class="modes">
            { modes.view() }
            if let Some(problem) = page.followed_problem().filter(|it| !it.is_solved()) {
                <a href={route::play(&problem)}>{ lang.play_this_board() }</a>
            }
        </div>
    }
}

fn advice(entry: &Entry, is_touch: bool, lang: Lang) -> Html {
    match (entry.draft.remark, entry.mode) {
        (_, Mode::Type) if entry.picked.is_some() => lang.how_to_correct().into(),
        (Some(Remark::LostPlace), _) => html! { <strong>{ lang.correct_the_board() }</strong> },
        (Some(Remark::FilledLast(tile)), Mode::Type) => lang.filled_last(tile).into(),
        (_, Mode::Type) if !entry.needs_pad() => lang.how_to_mend().into(),
        (_, Mode::Type) if is_touch => lang.how_to_tap().into(),
        (_, Mode::Type) => lang.how_to_type().into(),
        (_, Mode::Swap) => lang.how_to_swap().into(),
        (_, Mode::Slide) => lang.how_to_slide().into(),
    }
}
