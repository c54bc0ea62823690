//! The sheet behind "More", and its choice of any size.

use yew::prelude::*;

use super::{calendar, levels, pictures};
use crate::language::Lang;
use crate::puzzle::{Board, Goal, Size};
use crate::state::more::{Browse, More, Part};
use crate::state::play::Action;
use crate::state::{self, Model};
use crate::ui::parts::{Choices, Sheet, button, menu, on, sometimes, thumbnail};

/// Widths and heights that take a single tap.
const FAVOURITES: [[usize; 2]; 8] =
    [[2, 2], [3, 2], [4, 3], [6, 4], [6, 6], [7, 7], [8, 8], [10, 10]];

pub fn view(more: &More, model: &Model, app: &Callback<state::Action>) -> Html {
    let lang = model.lang();
    let send = &app.reform(state::Action::Play);
    let parts = Choices::named(
        lang.more(),
        &lang.parts_of_more(),
        more.part as usize,
        send.reform(|nth: usize| Action::Browse(Browse::Part(Part::ALL[nth]))),
    );
    let content = match more.part {
        Part::Levels => levels::view(more, lang, send),
        Part::Calendar => calendar::view(more, model, send),
        Part::Sizes => sizes(more.size, lang, send),
        Part::Pictures => pictures::view(model, app),
    };
    html! {
        <Sheet {lang} title={lang.more_ways_to_play()} on_close={on(send, Action::SheetClosed)}>
            { parts.view() }
            <div class="more scrolls stack">{ content }</div>
        </Sheet>
    }
}

fn sizes(size: Size, lang: Lang, send: &Callback<Action>) -> Html {
    let side = |label, length: usize, with_length: fn(Size, usize) -> Option<Size>| {
        let lengths = (Size::MIN_SIDE..=Size::MAX_SIDE).map(|length| length.to_string()).collect();
        let choose = sometimes(send, move |nth: usize| {
            with_length(size, nth + Size::MIN_SIDE).map(Browse::Size).map(Action::Browse)
        });
        menu(label, lengths, length - Size::MIN_SIDE, choose)
    };
    let play = |size| on(send, Action::ChooseSize(size));
    let favourites = FAVOURITES.into_iter().filter_map(|[width, height]| Size::new(width, height));
    html! {
        <>
            <div class="favourites">
                { for favourites.map(|size| button("", size.to_string(), play(size))) }
            </div>
            <div class="any-size">
                { thumbnail(&Board::solved(size, Goal::GapLast), None) }
                <div class="stack">
                    { side(lang.width(), size.width(), |size, it| Size::new(it, size.height())) }
                    { side(lang.height(), size.height(), |size, it| Size::new(size.width(), it)) }
                    { button("primary", lang.play_size(size), play(size)) }
                </div>
            </div>
            <p class="soft small">{ lang.about_sizes() }</p>
        </>
    }
}
