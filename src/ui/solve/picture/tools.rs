//! The buttons under a reading, which choose what to correct.

use yew::prelude::*;

use super::intake::finished_button;
use crate::language::Lang;
use crate::picture::Kind;
use crate::puzzle::Size;
use crate::state::solve::picture::{Check, Scan, Tool};
use crate::ui::parts::{Choices, Icon, button, icon_button, on, size_menus};

const KINDS: [Kind; 2] = [Kind::Numbers, Kind::Pieces];

pub fn view(scan: &Scan, tool: Tool, lang: Lang, check: &Callback<Check>) -> Html {
    // A button keeps its element when its label changes, and so keeps the focus.
    let toggle = |own: Tool, label| match tool == own {
        true => button("", lang.done_correcting(), on(check, Check::Use(Tool::Swap))),
        false => button("", label, on(check, Check::Use(own))),
    };
    let outline = scan.source.as_ref().and_then(|source| source.outline);
    let size = outline.and_then(|outline| Size::new(outline.columns, outline.rows));
    let is_outlining = tool == Tool::Corners;
    let shape = size.filter(|_| is_outlining).map(|size| {
        html! {
            <div class="row">
                { size_menus(lang, size, &check.reform(Check::Resize)) }
                { icon_button(Icon::Turn, lang.turn_the_board(), true, on(check, Check::Turn)) }
            </div>
        }
    });
    let kinds = scan.kind().filter(|_| outline.is_some() && !is_outlining).map(|kind| {
        let names = [lang.kind_numbers(), lang.kind_pieces()];
        let choose = check.reform(|index: usize| Check::ReadAs(KINDS[index]));
        Choices::named(lang.tiles_show(), &names, kind as usize, choose).view()
    });
    let has_pieces = scan.kind() == Some(Kind::Pieces) && !is_outlining;
    let finished =
        (has_pieces && scan.takes_finished_picture()).then(|| finished_button(lang, check));
    let gap = has_pieces.then(|| toggle(Tool::Gap, lang.move_the_gap()));
    let corners = outline.map(|_| toggle(Tool::Corners, lang.corners_and_size()));
    html! {
        <div class="row corrections">
            { for [finished, gap, shape.or(kinds), corners].map(Option::unwrap_or_default) }
        </div>
    }
}
