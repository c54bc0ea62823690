//! The two boards that stand side by side: what the picture shows, and what was made of it.

use yew::prelude::*;

use super::images::Image;
use crate::language::Lang;
use crate::picture::Kind;
use crate::puzzle::Target;
use crate::state::solve::picture::{Check, Findings, Tool};
use crate::ui::parts::{BoardView, Handling, shape_classes};

pub fn pictured(findings: &Findings, tool: Tool, lang: Lang, check: &Callback<Check>) -> Html {
    if findings.kind == Kind::Numbers {
        let shape = shape_classes(findings.board.size());
        let image = html! {
            <div class={shape}>
                <div class="well">
                    <Image image={&findings.straightened} alt={lang.straightened_board()} />
                </div>
            </div>
        };
        return captioned(lang.your_picture(), image);
    }
    let board = findings.unmoved();
    let pictured = Some(board.clone());
    let handling = touches(tool == Tool::Gap, check);
    captioned(lang.as_it_is_now(), html! { <BoardView {lang} {board} {pictured} {handling} /> })
}

pub fn read(findings: &Findings, tool: Tool, lang: Lang, check: &Callback<Check>) -> Html {
    let board = &findings.board;
    let view = html! {
        <BoardView
            {lang}
            main=true
            board={board.clone()}
            target={Target::assumed_for(board)}
            pictured={(findings.kind == Kind::Pieces).then(|| findings.unmoved())}
            marked={Vec::from_iter(findings.picked.map(|cell| board.tiles()[cell]))}
            doubtful={findings.doubtful.clone()}
            handling={touches(tool != Tool::Gap, check)}
        />
    };
    captioned([lang.as_read(), lang.as_finished()][findings.kind as usize], view)
}

fn touches(are_taken: bool, check: &Callback<Check>) -> Handling {
    if are_taken { Handling::Pick(check.reform(Check::Touch)) } else { Handling::None }
}

fn captioned(caption: &'static str, board: Html) -> Html {
    html! {
        <figure>
            <figcaption class="soft small">{ caption }</figcaption>
            <div class="board-area">{ board }</div>
        </figure>
    }
}
