//! Where the list is entered, and what is said while its text is no list.

use yew::prelude::*;

use super::fields;
use crate::browser::{files, page};
use crate::language::Lang;
use crate::notation::{FILE_LIMIT, ReadError};
use crate::state::Place;
use crate::state::class::{Action, ClassPage, Edit};
use crate::ui::effects::id_of;
use crate::ui::parts::{button, file_button, on, reading_files, readings, sometimes};

pub fn view(page: &ClassPage, example: &str, lang: Lang, send: &Callback<Action>) -> Html {
    let listing = &page.listing;
    let edit = send.reform(Action::Edit);
    let quiet = |label, change| button("quiet", label, on(&edit, change));
    let oninput = send.reform(|event: InputEvent| Action::Type(page::value_of(&event).into()));
    let onkeydown = sometimes(send, |key: KeyboardEvent| {
        (key.key() == "Enter" && (key.ctrl_key() || key.meta_key())).then_some(Action::Start)
    });
    let take_file = reading_files(FILE_LIMIT, send.reform(Action::FileRead));
    let ondrop = sometimes(&take_file, |event: DragEvent| {
        files::dropped(&event).inspect(|_| event.prevent_default())
    });
    let (answer, keep_goal) = (edit.reform(Edit::Answer), edit.reform(Edit::Goal));
    html! {
        <div class="list-box">
            <textarea
                id={id_of(Place::List)}
                data-testid="paste"
                aria-label={lang.list_label()}
                placeholder={lang.list_label()}
                rows="6"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                value={AttrValue::from(listing.text())}
                onchange={on(send, Action::LeaveBox)}
                {oninput}
                {onkeydown}
                {ondrop}
            />
            <div class="row spread">
                { file_button(lang.open_file(), "", take_file) }
                { quiet(lang.example(), Edit::Paste(example.into())) }
                { quiet(lang.clear(), Edit::Clear) }
                if listing.can_undo {
                    { quiet(lang.undo(), Edit::Undo) }
                }
            </div>
            { readings::ways_back(&listing.draft, lang, &answer, &keep_goal).unwrap_or_default() }
        </div>
    }
}

pub fn refusal(page: &ClassPage, lang: Lang) -> Option<Html> {
    page.listing.refusal.as_ref().map(|refusal| fields::alert(lang.refusal(refusal)))
}

/// With `advice` while there is no text. Gives the status, and what is shown.
pub fn without_a_list(
    page: &ClassPage,
    advice: Html,
    lang: Lang,
    send: &Callback<Action>,
) -> (&'static str, Html) {
    let answer = send.reform(|meanings| Action::Edit(Edit::Answer(meanings)));
    let (status, said) = match page.listing.read() {
        Some(Err(ReadError::Ambiguous { cause, choices })) => {
            ("ambiguous", readings::question(cause, choices, &page.listing.draft, lang, &answer))
        }
        Some(Err(error)) => ("invalid", fields::alert(lang.read_error(error))),
        _ if page.listing.refusal.is_some() => ("invalid", advice),
        _ => ("idle", advice),
    };
    (status, html! { <>{ refusal(page, lang).unwrap_or_default() }{ said }</> })
}
