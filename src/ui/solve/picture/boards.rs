//! The boards of a reading: what the picture shows, and what was made of it.

use yew::prelude::*;

use super::images::Image;
use crate::language::Lang;
use crate::puzzle::{Board, Cell, Target};
use crate::state::solve::picture::{Assembly, Check, Findings, Numbers, Tiles, Tool};
use crate::ui::parts::{BoardView, Handling, shape_classes};

/// Beside the whole picture, while its corners are placed, only what was made of it shows.
pub fn view(findings: &Findings, tool: Tool, lang: Lang, check: &Callback<Check>) -> [Html; 2] {
    let handling = Handling::Pick(check.reform(Check::Touch));
    match (&findings.tiles, tool) {
        (Tiles::Numbers(numbers), _) => {
            [straightened(findings, lang), as_read(numbers, handling, lang)]
        }
        (Tiles::Pieces(assembly), Tool::Gap) => {
            let board = assembly.proposal.unmoved();
            let pictured = Some(board.clone());
            let view = html! { <BoardView {lang} main=true {board} {pictured} {handling} /> };
            [Html::default(), figure(None, view)]
        }
        (Tiles::Pieces(assembly), Tool::Swap) => {
            [Html::default(), figure(None, finished(assembly, handling, lang))]
        }
        (Tiles::Pieces(assembly), Tool::Corners) => {
            let view = finished(assembly, Handling::None, lang);
            [Html::default(), figure(Some(lang.as_finished()), view)]
        }
    }
}

fn straightened(findings: &Findings, lang: Lang) -> Html {
    let image = html! {
        <div class={shape_classes(findings.as_read.size())}>
            <div class="well">
                <Image image={&findings.straightened} alt={lang.straightened_board()} />
            </div>
        </div>
    };
    figure(Some(lang.your_picture()), image)
}

fn as_read(Numbers { board, doubtful, picked }: &Numbers, handling: Handling, lang: Lang) -> Html {
    let view = html! {
        <BoardView
            {lang}
            main=true
            board={board.clone()}
            target={Target::assumed_for(board)}
            marked={tile_in(board, *picked)}
            doubtful={doubtful.clone()}
            {handling}
        />
    };
    figure(Some(lang.as_read()), view)
}

fn finished(Assembly { proposal, picked, .. }: &Assembly, handling: Handling, lang: Lang) -> Html {
    let board = proposal.finished();
    html! {
        <BoardView
            {lang}
            main=true
            pictured={proposal.unmoved()}
            marked={tile_in(&board, *picked)}
            doubtful={proposal.doubtful_homes()}
            pinned={proposal.pinned_homes()}
            {board}
            {handling}
        />
    }
}

fn tile_in(board: &Board, cell: Option<Cell>) -> Vec<u8> {
    Vec::from_iter(cell.map(|cell| board.tiles()[cell]))
}

fn figure(caption: Option<&'static str>, board: Html) -> Html {
    html! {
        <figure>
            if let Some(caption) = caption {
                <figcaption class="soft small">{ caption }</figcaption>
            }
            <div class="board-area">{ board }</div>
        </figure>
    }
}
