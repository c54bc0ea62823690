//! The list of unfinished games, and of those that were deleted.

use yew::prelude::*;

use crate::browser::clock;
use crate::language::Lang;
use crate::save::Head;
use crate::save::bin::DAYS_IN_BIN;
use crate::state::play::Action;
use crate::state::session::{self, Session};
use crate::state::shelf::{Listing, ShelfSheet};
use crate::text;
use crate::ui::parts::{
    Sheet, button, delete_button, on, on_single_click, restore_button, thumbnail,
};

pub fn view(sheet: &ShelfSheet, session: &Session, lang: Lang, send: &Callback<Action>) -> Html {
    let Listing { rows, has_more_rows, bin } = sheet.list(session);
    let play = &send.reform(Action::Game);
    let row = |(head, is_deleted)| {
        if is_deleted { deleted(head, lang.undo(), lang, play) } else { waiting(head, lang, play) }
    };
    html! {
        <Sheet {lang} title={lang.unfinished_games()} on_close={on(send, Action::SheetClosed)}>
            <div class="scrolls stack">
                if !rows.is_empty() {
                    <ul class="shelf">{ for rows.into_iter().map(row) }</ul>
                }
                if has_more_rows {
                    { button("", lang.show_more(), on(send, Action::ShowMoreOfShelf)) }
                }
                if !bin.is_empty() {
                    <details class="fold">
                        <summary>{ lang.recently_deleted(bin.len()) }</summary>
                        <p class="soft small">{ lang.about_the_bin(DAYS_IN_BIN) }</p>
                        <ul class="shelf">
                            { for bin.iter().map(|it| deleted(it, lang.restore(), lang, play)) }
                        </ul>
                    </details>
                }
            </div>
            <p class="soft small">{ lang.about_the_shelf() }</p>
        </Sheet>
    }
}

fn waiting(head: &Head, lang: Lang, send: &Callback<session::Action>) -> Html {
    let bring_back = on_single_click(send, session::Action::BringBack(head.key));
    let delete = on_single_click(send, session::Action::Delete(head.key));
    let label = lang.delete_game(&clock::written(head.played_at, lang.tag()));
    html! {
        <li>
            <button class="game" onclick={bring_back}>{ about(head, lang) }</button>
            { delete_button(head.copy_id(), label, delete) }
        </li>
    }
}

fn deleted(head: &Head, label: &'static str, lang: Lang, send: &Callback<session::Action>) -> Html {
    let restore = on_single_click(send, session::Action::Restore(head.copy_id()));
    html! {
        <li>
            <div class="game">
                <span class="unseen">{ lang.deleted() }</span>
                { about(head, lang) }
            </div>
            { restore_button(head.copy_id(), label, restore) }
        </li>
    }
}

fn about(head: &Head, lang: Lang) -> Html {
    html! {
        <>
            { thumbnail(&head.board, Some(head.start.target())) }
            <span class="about">
                <strong>
                    { head.board.size().to_string() }{ " · " }
                    { lang.moves(head.moves) }{ " · " }
                    { text::clock(head.ms) }
                </strong>
                <span class="soft">{ clock::written(head.played_at, lang.tag()) }</span>
                if let Some(origin) = lang.origin(head.origin) {
                    <span class="badge">{ origin }</span>
                }
            </span>
        </>
    }
}
