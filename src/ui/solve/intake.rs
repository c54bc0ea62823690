//! The ways in besides the board itself, and Solve.

use yew::prelude::*;

use super::{picture, solve_button};
use crate::browser::page;
use crate::language::Lang;
use crate::state::solve::{Action, Edit, SolvePage};
use crate::ui::parts::{button, file_button, on, readings, sometimes};

pub fn view(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let draft = &page.entry.draft;
    let quiet = |label, action| button("quiet", label, on(send, action));
    let oninput = send.reform(|event: InputEvent| Action::Type(page::value_of(&event).into()));
    let onkeydown = sometimes(send, |key: KeyboardEvent| {
        (key.key() == "Enter" && (key.ctrl_key() || key.meta_key())).then_some(Action::Solve)
    });
    let is_checking = page.checking().is_some();
    let mut notes: Vec<_> = draft.notes().map(|note| lang.note(note)).collect();
    notes.extend(draft.list().map(|_| lang.solve_opens_the_list().into()));
    notes.retain(|_| !is_checking);
    let text: AttrValue = if is_checking { AttrValue::default() } else { page.text().into() };
    let keep_goal = send.reform(|goal| Action::Edit(Edit::Goal(goal)));
    let ways_back = readings::ways_back(draft, lang, &send.reform(Action::Answer), &keep_goal)
        .filter(|_| !is_checking);
    let solve = match page.follower().filter(|_| page.following().is_none()) {
        Some(steps) if steps.at > 0 => lang.go_on_from(steps.at + 1),
        _ => lang.solve().into(),
    };
    // Pieces are solved by saying yes to their picture.
    let has_solve = page.checking().is_none_or(|scan| scan.assembly().is_none());
    html! {
        <>
            <div class="pasting">
                { picture::way_back(page, lang, send) }
                <div class="intake">
                    { picture::picture_buttons(lang, send) }
                    <textarea
                        data-testid="paste"
                        aria-label={lang.paste_label()}
                        placeholder={lang.paste_label()}
                        rows="1"
                        spellcheck="false"
                        autocapitalize="off"
                        autocomplete="off"
                        value={text}
                        onchange={on(send, Action::LeaveBox)}
                        {oninput}
                        {onkeydown}
                    />
                </div>
                <p class="with-mouse">{ lang.paste_a_screenshot() }</p>
                if !is_checking {
                    { picture::memories::link(&page.memories, lang, send) }
                }
                <p class="notes small" role="status">{ lang.paragraph(&notes) }</p>
                { ways_back.unwrap_or_default() }
            </div>
            <div class="solving">
                if has_solve {
                    { solve_button::view(solve, true, send) }
                }
                <div class="row spread">
                    if !is_checking {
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
