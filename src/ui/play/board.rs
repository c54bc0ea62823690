//! The game's board, what may lie over it, and what a screen reader is told of it.

use yew::prelude::*;

use super::senders::Senders;
use crate::browser::photo;
use crate::game::look::Picture;
use crate::language::Lang;
use crate::puzzle::Size;
use crate::save::Settings;
use crate::state::play::{Action, PlayPage};
use crate::state::session::Session;
use crate::state::{Model, Place};
use crate::text::stopwatch;
use crate::ui::effects::id_of;
use crate::ui::parts::{BoardView, Handling, Icon, confetti, on, shape_classes};

pub fn view(page: &PlayPage, model: &Model, senders: &Senders) -> Html {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    let mut look = model.look();
    if look.picture == Some(Picture::Photo) {
        look.alike = photo::alike(game.size());
    }
    let hint = session.hint();
    let is_paused = session.is_paused();
    let handling = match model.settings() {
        _ if is_paused => Handling::None,
        Settings { speed: false, .. } => Handling::Slide(senders.touch.clone()),
        Settings { hover: false, .. } => Handling::Timed(senders.stamped.clone()),
        _ => Handling::Hover(senders.stamped.clone()),
    };
    html! {
        <div class="board-area">
            <BoardView
                {lang}
                main=true
                board={game.board().clone()}
                target={game.start().target().clone()}
                marked={hint.map(|hint| hint.tiles.clone()).unwrap_or_default()}
                destinations={Vec::from_iter(hint.iter().flat_map(|it| it.homes(game.position())))}
                {look}
                {handling}
                game={senders.board.clone()}
            />
            if is_paused {
                { cover(lang, &senders.page) }
            } else if let Some(picture) = look.picture.filter(|_| page.is_peeking) {
                { whole("whole", picture, game.size()) }
            } else if let Some(chapter) = page.finished_chapter {
                { whole("whole uncovered", chapter.picture(), Size::FOUR) }
            }
            if game.is_won() && session.slid().is_some() && !session.is_speed() {
                { confetti() }
            }
        </div>
    }
}

/// Its button stands in for the tiles, so that a pause keeps the focus on the board.
fn cover(lang: Lang, send: &Callback<Action>) -> Html {
    html! {
        <div class="cover">
            <button class="large" id={id_of(Place::Tiles)} onclick={on(send, Action::Resume)}>
                { Icon::Play.view() }{ lang.resume() }
            </button>
        </div>
    }
}

fn whole(class: &'static str, picture: Picture, size: Size) -> Html {
    html! {
        <div class={classes!(class, shape_classes(size), picture.class())}>
            <div class="well" />
        </div>
    }
}

pub fn announcement(session: &Session, lang: Lang) -> String {
    let game = session.game();
    let moves = &lang.moves(game.move_count());
    match session.slid() {
        _ if game.is_won() && session.is_speed() => lang.solved().into(),
        _ if game.is_won() => lang.solved_in(moves, &stopwatch(game.elapsed())),
        _ if session.is_paused() => lang.paused().into(),
        Some(slid) => {
            let way = lang.way(slid.direction);
            let mut sentences = vec![match game.hides_numbers() {
                true => lang.slid_unseen(slid.tiles.len(), way, moves),
                false => lang.slid(&lang.tiles(&slid.tiles), way, moves),
            }];
            if let Some(hint) = session.hint().filter(|_| slid.is_hint) {
                sentences.extend(lang.advice(hint, game.position()));
            }
            lang.paragraph(&sentences)
        }
        None if game.hides_numbers() => lang.blind_begun().into(),
        None => lang.board_is(&game.board().to_string().replace('/', "; ")),
    }
}
