//! The ways to enter a board.

use yew::prelude::*;

use super::{goal, grid, pad, picture, readings};
use crate::browser::page;
use crate::game::draft::{Draft, Remark};
use crate::language::Lang;
use crate::puzzle::Board;
use crate::state::Place;
use crate::state::follower::Follower;
use crate::state::solve::{Action, Edit, Entry, Mode, SolvePage, Solving, Steer};
use crate::ui::effects::id_of;
use crate::ui::parts::{
    BoardView, Choices, Handling, Icon, button, file_button, follower, icon_button, on,
    size_choices, sometimes,
};

const MODES: [Mode; 3] = [Mode::Type, Mode::Swap, Mode::Slide];

/// The board, with what goes under it: the ways to edit it, or to follow its solution.
pub fn puzzle(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let entry = &page.entry;
    let edit = send.reform(Action::Edit);
    let has_pad = page::matches("(pointer: coarse)");
    let pictured = page.pictured();
    let following = page.solving().zip(page.follower());
    let board = match following {
        Some((solving, steps)) => follower::board(steps, solving.is_preview(), pictured, lang),
        None => editable_board(entry, has_pad, pictured, lang, send),
    };
    let undo = icon_button(Icon::Undo, lang.undo(), page.can_undo, on(send, Action::Undo));
    let is_wide = entry.draft.size().width() > 7;
    html! {
        <div class={classes!("puzzle", is_wide.then_some("wide"))}>
            <div class="row nowrap above">
                { size_choices(lang, entry.draft.size(), true, edit.reform(Edit::Size)) }
                { goal::badge(&entry.draft.target(), pictured, lang, send) }
            </div>
            <div class="board-area" id={id_of(Place::Board)}>{ board }</div>
            <div class="under">
                if let Some((solving, steps)) = following {
                    { controls(solving, steps, pictured, lang, send) }
                } else {
                    if has_pad && entry.mode == Mode::Type && entry.pad_cursor().is_some() {
                        { pad::view(&entry.draft, lang, &edit) }
                    }
                    { advice(entry, has_pad, lang) }
                    <div class="row nowrap">
                        { modes(entry.mode, pictured.is_none(), lang, send) }
                        { undo }
                    </div>
                }
            </div>
        </div>
    }
}

fn controls(
    solving: &Solving,
    steps: &Follower,
    pictured: Option<&Board>,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let steer = send.reform(Action::Steer);
    let waiting = solving.is_preview().then(|| {
        html! {
            <div class="row nowrap small">
                <p>{ lang.still_improving() }</p>
                { button("", lang.start_now(), on(&steer, Steer::StartNow)) }
            </div>
        }
    });
    let shortcut = solving.shortcut().filter(|_| !solving.is_preview()).map(|way| {
        let saved = steps.made_and_rest()[1].len() - way.len();
        button("link", lang.take_shortcut(&lang.moves(saved)), on(&steer, Steer::TakeShortcut))
    });
    html! {
        <>
            { follower::controls(steps, waiting, pictured, lang, &steer.reform(Steer::Follow)) }
            <div class="row small ways">
                { button("link", lang.lost_my_place(), on(send, Action::LostPlace)) }
                { shortcut }
            </div>
        </>
    }
}

fn editable_board(
    entry: &Entry,
    has_pad: bool,
    pictured: Option<&Board>,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let touch = send.reform(|touch| Action::Edit(Edit::Touch(touch)));
    let handling = match entry.mode {
        Mode::Type => return grid::view(entry, has_pad, lang, send),
        Mode::Swap => Handling::Pick(touch),
        Mode::Slide => Handling::Slide(touch),
    };
    let board = entry.draft.completed();
    let target = entry.draft.target();
    let marked = Vec::from_iter(entry.picked.map(|cell| board.tiles()[cell]));
    let pictured = pictured.cloned();
    html! { <BoardView {lang} main=true {board} {target} {pictured} {marked} {handling} /> }
}

fn modes(mode: Mode, can_type: bool, lang: Lang, send: &Callback<Action>) -> Html {
    let names = [lang.mode_type(), lang.mode_swap(), lang.mode_slide()];
    let first = usize::from(!can_type && mode != Mode::Type);
    let choose = send.reform(move |index: usize| Action::Mode(MODES[first + index]));
    Choices::named(lang.edit_board(), &names[first..], mode as usize - first, choose).view()
}

fn advice(entry: &Entry, has_pad: bool, lang: Lang) -> Html {
    let remark = match entry.draft.remark {
        Some(Remark::FilledLast(tile)) => Some(lang.filled_last(tile)),
        Some(Remark::Completed) => Some(lang.completed().into()),
        Some(Remark::LostPlace) => Some(lang.correct_the_board().into()),
        Some(Remark::Swapped(_)) | None => None,
    };
    let usual = match entry.mode {
        Mode::Type if has_pad && entry.pad_cursor().is_some() => lang.how_to_tap().into(),
        Mode::Type if has_pad => lang.how_to_mend().into(),
        Mode::Type => typing_advice(&entry.draft, lang),
        Mode::Swap => lang.how_to_swap().into(),
        Mode::Slide => lang.how_to_slide().into(),
    };
    html! {
        <p class="soft small" aria-live="polite">
            if let Some(remark) = remark {
                <strong>{ remark }</strong>
            } else {
                { usual }
            }
        </p>
    }
}

fn typing_advice(draft: &Draft, lang: Lang) -> String {
    let unused = draft.unused();
    if unused.is_empty() || unused.len() + 1 == draft.size().cells() {
        return lang.how_to_type().into();
    }
    lang.still_unused(&unused.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
}

pub fn paste_box(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let draft = &page.entry.draft;
    let quiet = |label, action| button("quiet", label, on(send, action));
    let oninput = send.reform(|event: InputEvent| Action::Type(page::value_of(&event).into()));
    let onkeydown = sometimes(send, |key: KeyboardEvent| {
        (key.key() == "Enter" && (key.ctrl_key() || key.meta_key())).then_some(Action::Solve)
    });
    let is_checking = page.checking().is_some();
    let is_list = page.batch().is_some() && !is_checking;
    let notes = draft.notes().filter(|_| !is_list && !is_checking);
    let notes: Vec<_> = notes.map(|note| lang.note(note)).collect();
    let text: AttrValue = if is_checking { AttrValue::default() } else { page.text().into() };
    let ways_back = readings::ways_back(draft, lang, send).filter(|_| !is_checking);
    html! {
        <>
            <div class="pasting stack">
                <div class="intake">
                    <label class="field wide">
                        { if is_list { lang.list_label() } else { lang.paste_label() } }
                        <textarea
                            data-testid="paste"
                            rows={if is_list { "5" } else { "2" }}
                            wrap={is_list.then_some("off")}
                            spellcheck="false"
                            autocapitalize="off"
                            autocomplete="off"
                            placeholder="5 1 2 4 / 9 6 3 8 / 13 10 7 11 / _ 14 15 12"
                            value={text}
                            onchange={on(send, Action::LeaveBox)}
                            {oninput}
                            {onkeydown}
                        />
                    </label>
                    { picture::camera_button(lang, send) }
                </div>
                <p class="notes small" role="status">{ lang.paragraph(&notes) }</p>
                { ways_back.unwrap_or_default() }
            </div>
            <div class="solving stack">
                <button
                    id={id_of(Place::Solve)}
                    class="primary large"
                    data-testid="solve"
                    onclick={on(send, Action::Solve)}
                >
                    { if is_list { lang.solve_all() } else { lang.solve() } }
                </button>
                <div class="row spread">
                    if page.follower().is_some() {
                        { quiet(lang.edit_board(), Action::Mode(page.entry.mode)) }
                    }
                    if is_list && page.can_undo {
                        { quiet(lang.undo(), Action::Undo) }
                    }
                    if !is_list && !is_checking {
                        { quiet(lang.scramble(), Action::Edit(Edit::Scramble)) }
                        { quiet(lang.example(), Action::Edit(Edit::Example)) }
                    }
                    // A slip beside Solve must not throw away the user's arrangement.
                    if !is_checking {
                        { quiet(lang.clear(), Action::Edit(Edit::Clear)) }
                    }
                    { file_button(lang.open_file(), "", picture::on_any_file(send)) }
                </div>
            </div>
        </>
    }
}
