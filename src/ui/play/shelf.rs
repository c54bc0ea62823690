//! The list of unfinished games, and of those that were deleted.

use yew::prelude::*;

use crate::browser::clock;
use crate::game::variant::Variant;
use crate::language::Lang;
use crate::save::bin::DAYS_IN_BIN;
use crate::state::play::Action;
use crate::state::session::{self, Session};
use crate::state::shelf::{Listing, Row, ShelfSheet};
use crate::text;
use crate::ui::parts::{Sheet, button, delete_button, on, restore_button, thumbnail};

pub fn view(sheet: &ShelfSheet, session: &Session, lang: Lang, send: &Callback<Action>) -> Html {
    let Listing { rows, has_more_rows, bin } = sheet.list(session);
    let play = &send.reform(Action::Game);
    let listed = |row: &Row| {
        if row.is_deleted { just_deleted(row, lang, play) } else { waiting(row, lang, play) }
    };
    let has_unsaved = rows.iter().chain(&bin).any(|row| row.is_unsaved);
    html! {
        <Sheet {lang} title={lang.unfinished_games()} on_close={on(send, Action::SheetClosed)}>
            if has_unsaved {
                <div class="notice" role="alert"><p>{ lang.about_unsaved_games() }</p></div>
            }
            <div class="scrolls stack">
                if !rows.is_empty() {
                    <p class="soft small">{ lang.about_the_shelf() }</p>
                    <ul class="shelf">{ for rows.iter().map(listed) }</ul>
                }
                if has_more_rows {
                    { button("", lang.show_more(), on(send, Action::ShowMoreOfShelf)) }
                }
                if !bin.is_empty() {
                    <details class="fold">
                        <summary>{ lang.recently_deleted(bin.len()) }</summary>
                        <p class="soft small">{ lang.about_the_bin(DAYS_IN_BIN) }</p>
                        <ul class="shelf">
                            { for bin.iter().map(|it| in_bin(it, lang, play)) }
                        </ul>
                    </details>
                }
            </div>
        </Sheet>
    }
}

fn waiting(row: &Row, lang: Lang, send: &Callback<session::Action>) -> Html {
    let head = row.head;
    let bring_back = on(send, session::Action::BringBack(head.key));
    let delete = on(send, session::Action::Delete(head.key));
    let label = lang.delete_game(&date(row, lang));
    html! {
        <li>
            <button class="game" onclick={bring_back}>{ about(row, date(row, lang), lang) }</button>
            { delete_button(head.copy_id(), label, delete) }
        </li>
    }
}

/// The word takes the date's place, so that the row keeps its height.
fn just_deleted(row: &Row, lang: Lang, send: &Callback<session::Action>) -> Html {
    deleted(row, about(row, lang.deleted().into(), lang), lang.undo(), send)
}

fn in_bin(row: &Row, lang: Lang, send: &Callback<session::Action>) -> Html {
    let about = html! {
        <>
            <span class="unseen">{ lang.deleted() }</span>
            { about(row, date(row, lang), lang) }
        </>
    };
    deleted(row, about, lang.restore(), send)
}

fn deleted(row: &Row, about: Html, label: &'static str, send: &Callback<session::Action>) -> Html {
    let id = row.head.copy_id();
    html! {
        <li>
            <div class="game">{ about }</div>
            { restore_button(id, label, on(send, session::Action::Restore(id))) }
        </li>
    }
}

fn date(row: &Row, lang: Lang) -> String {
    clock::written(row.head.played_at, lang.tag())
}

fn about(row: &Row, second_line: String, lang: Lang) -> Html {
    let head = row.head;
    let target = head.start.target();
    let variant = head.variant.unless_classic().map(|variant| lang.variant(variant).into());
    html! {
        <>
            if head.variant == Variant::Blind {
                // Its own board would give the numbers away.
                { thumbnail(target.board(), None) }
            } else {
                { thumbnail(&head.board, Some(target)) }
            }
            <span class="about">
                <strong>
                    { head.board.size().to_string() }{ " · " }
                    { lang.moves(head.moves) }{ " · " }
                    { text::clock(head.ms) }
                </strong>
                <span class="soft">{ second_line }</span>
                if row.is_unsaved {
                    <span class="badge warn">{ lang.not_saved() }</span>
                }
                for label in variant.into_iter().chain(lang.origin(head.origin)) {
                    <span class="badge">{ label }</span>
                }
            </span>
        </>
    }
}
