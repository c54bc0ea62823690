//! The list of finished games, and of those that were deleted.

use yew::prelude::*;

use crate::browser::clock;
use crate::game::play::{GameId, Origin};
use crate::game::records::GameResult;
use crate::language::Lang;
use crate::save::bin::{DAYS_IN_BIN, Deleted};
use crate::state::route;
use crate::state::stats::{Action, Row, StatsPage};
use crate::ui::parts::{button, delete_button, on, restore_button, table};

pub fn view(
    page: &StatsPage,
    written: fn(u32) -> String,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let count = page.history.of(page.category).count();
    let headings = [lang.date(), lang.moves_label(), lang.time(), lang.actions()];
    let row = |row: &Row| cells(row, actions(row, lang, send), written, lang);
    let in_bin = |Deleted { item: result, .. }: &Deleted<GameResult>| {
        cells(&Row::won(result, false), restore(result.id, lang.restore(), send), written, lang)
    };
    html! {
        <section class="card stack games">
            <h2 aria-live="polite">{ lang.games_finished(&lang.games(count)) }</h2>
            if page.rows.is_empty() {
                <p class="soft">{ lang.no_games_yet() }</p>
            } else {
                { table(&headings, page.rows.iter().map(row).collect()) }
            }
            if page.has_more_rows {
                { button("", lang.show_more(), on(send, Action::ShowMore)) }
            }
            if !page.bin.is_empty() {
                <details class="fold">
                    <summary>{ lang.recently_deleted(page.bin.len()) }</summary>
                    <p class="soft small">{ lang.about_the_bin(DAYS_IN_BIN) }</p>
                    { table(&headings, page.bin.iter().map(in_bin).collect()) }
                </details>
            }
        </section>
    }
}

fn cells(row: &Row, actions: Html, written: fn(u32) -> String, lang: Lang) -> Vec<Html> {
    let heading = html! {
        <>
            { clock::written(row.at, lang.tag()) }
            for label in row.result.iter().flat_map(|result| labels(result, lang)) {
                { " " }<span class="badge">{ label }</span>
            }
        </>
    };
    let facts = match &row.result {
        Some(result) => [heading, result.score.moves.into(), written(result.score.ms).into()],
        None => [heading, "–".into(), lang.dnf().into()],
    };
    let strike = |fact: Html| {
        if row.is_deleted {
            html! { <s class="soft">{ fact }</s> }
        } else {
            fact
        }
    };
    facts.map(strike).into_iter().chain([actions]).collect()
}

fn actions(row: &Row, lang: Lang, send: &Callback<Action>) -> Html {
    let id = row.id;
    let delete = lang.delete_game(&clock::written(row.at, lang.tag()));
    html! {
        if row.is_deleted {
            // Nothing takes the bin's place, where a second tap would land.
            <div class="row nowrap" key="deleted">
                <span class="unseen">{ lang.deleted() }</span>
                { restore(id, lang.undo(), send) }
                <span class="square" />
            </div>
        } else {
            <div class="row nowrap" key="listed">
                if row.has_replay {
                    <a href={route::review_game(id)}>{ lang.review_page() }</a>
                }
                { delete_button(id, delete, on(send, Action::Delete(id))) }
            </div>
        }
    }
}

fn restore(id: GameId, label: &'static str, send: &Callback<Action>) -> Html {
    restore_button(id, label, on(send, Action::Restore(id)))
}

fn labels(result: &GameResult, lang: Lang) -> impl Iterator<Item = String> {
    let origin = match result.origin {
        // The row has its date.
        Origin::Daily(_) => Some(lang.daily().into()),
        origin => lang.origin(origin),
    };
    origin.into_iter().chain(result.helped.then(|| lang.helped_label().into()))
}
