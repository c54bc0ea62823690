//! Export and import.

use yew::prelude::*;

use crate::language::Lang;
use crate::save::backup::FILE_LIMIT;
use crate::state::transfer::{Action, Transfer};
use crate::ui::parts::{button, file_button, on, reading_files};

pub fn view(transfer: &Transfer, lang: Lang, send: &Callback<Action>) -> Html {
    let outcome = transfer.outcome.as_ref().map(|outcome| lang.transfer_outcome(outcome));
    // Any file may be picked, since some systems rename a download to `.txt`.
    let on_file = reading_files(FILE_LIMIT, send.reform(Action::FileRead));
    html! {
        <section class="card stack" id="backup" tabindex="-1">
            <h2>{ lang.backup() }</h2>
            <p class="soft small">{ lang.about_backup() }</p>
            <div class="row">
                { button("", lang.export_all(), on(send, Action::Export)) }
                { button("", lang.export_csv(), on(send, Action::ExportCsv)) }
                { file_button(lang.import(), "", on_file) }
            </div>
            <p class="notes" role="status">{ outcome.unwrap_or_default() }</p>
        </section>
    }
}
