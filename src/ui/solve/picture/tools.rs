//! The buttons under a reading, which choose what to correct.

use yew::prelude::*;

use super::intake::finished_buttons;
use crate::language::Lang;
use crate::picture::Kind;
use crate::puzzle::Size;
use crate::state::solve::picture::{Check, Scan, Tool};
use crate::ui::parts::{Icon, button, icon_button, on, size_menus};

pub fn view(scan: &Scan, tool: Tool, lang: Lang, check: &Callback<Check>) -> Html {
    let is_free = tool == Tool::Swap;
    // Pieces have no Solve until this is done.
    let done = if scan.assembly().is_some() { "primary" } else { "" };
    // A button keeps its element when its label changes, and so keeps the focus.
    let toggle = |own: Tool, label| match tool == own {
        true => Some(button(done, lang.done_correcting(), on(check, Check::Use(Tool::Swap)))),
        false => is_free.then(|| button("", label, on(check, Check::Use(own)))),
    };
    let source = scan.source.as_ref().filter(|source| source.whole.is_some());
    let size = source.and_then(|it| it.outline).and_then(|it| Size::new(it.columns, it.rows));
    let shape = size.filter(|_| tool == Tool::Corners).map(|size| {
        html! {
            <div class="row">
                { size_menus(lang, size, &check.reform(Check::Resize)) }
                { icon_button(Icon::Turn, lang.turn_the_board(), true, on(check, Check::Turn)) }
            </div>
        }
    });
    let other_kind = scan.kind().filter(|_| is_free).map(|kind| match kind {
        Kind::Numbers => button("", lang.read_as_pieces(), on(check, Check::ReadAs(Kind::Pieces))),
        Kind::Pieces => button("", lang.read_as_numbers(), on(check, Check::ReadAs(Kind::Numbers))),
    });
    let takes_finished = is_free && scan.takes_finished_picture();
    let finished = takes_finished.then(|| finished_buttons(lang, check));
    let gap = scan.assembly().and_then(|_| toggle(Tool::Gap, lang.move_the_gap()));
    let corners = size.and_then(|_| toggle(Tool::Corners, lang.corners_and_size()));
    html! {
        <div class="row corrections">
            { for [finished, gap, shape.or(other_kind), corners].map(Option::unwrap_or_default) }
        </div>
    }
}
