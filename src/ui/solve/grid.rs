//! The grid in which tiles are typed.

use yew::prelude::*;

use crate::browser::page;
use crate::language::Lang;
use crate::notation::even_out;
use crate::puzzle::{Cell, GAP, Tile};
use crate::state::Place;
use crate::state::solve::{Action, Edit, Entry, SolvePage, Typed};
use crate::ui::effects::id_of;
use crate::ui::parts::{direction_of_key, on, shape_classes, sometimes};

const GAP_MARKS: [char; 3] = ['_', 'x', '*'];

struct Grid<'a> {
    entry: &'a Entry,
    /// Whether it is the page's main board.
    main: bool,
    is_touch: bool,
    suspects: Option<[Tile; 2]>,
}

/// On a touch screen the pad is enough, and the system's keyboard stays away.
pub fn view(page: &SolvePage, is_touch: bool, lang: Lang, send: &Callback<Action>) -> Html {
    let entry = &page.entry;
    let main = page.following().is_none();
    let grid = Grid { entry, main, is_touch, suspects: page.suspects() };
    let size = entry.draft.size();
    let row = |tiles: &[Tile]| tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ");
    let tiles =
        entry.draft.grid().with_gaps().chunks(size.width()).map(row).collect::<Vec<_>>().join("/");
    html! {
        <div class={shape_classes(size)} data-testid={main.then_some("board")} data-tiles={tiles}>
            <div class="well typing" role="group" aria-label={lang.board_label(size)}>
                { for (0..size.cells()).map(|cell| input(&grid, cell, lang, send)) }
            </div>
        </div>
    }
}

fn focus(cell: Cell) {
    page::focus_and_select(&id_of(Place::Cell(cell)));
}

fn typed(cell: Cell, event: &Event) -> Edit {
    let text = page::value_of(event);
    if text.trim().chars().count() > 3 {
        return Edit::Paste(text);
    }
    let text = even_out(&text);
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let has_mark = text.chars().count() > digits.len();
    let typed = match digits[digits.len().saturating_sub(2)..].parse().ok() {
        Some(tile) if has_mark => Typed::Finished(tile),
        None if text.contains(GAP_MARKS) => Typed::Digits(Some(GAP)),
        None if text.trim().is_empty() && has_mark => Typed::Separator,
        None if has_mark => Typed::Mark,
        tile => Typed::Digits(tile),
    };
    Edit::Typed(cell, typed)
}

fn on_key(entry: &Entry, cell: Cell, send: &Callback<Action>) -> Callback<KeyboardEvent> {
    let size = entry.draft.size();
    let is_blank = entry.draft.cells()[cell].is_none_or(|tile| tile == GAP);
    let has_just_moved_on = entry.typing.has_just_moved_on();
    let is_typed_out = entry.is_typed_up_to(cell);
    sometimes(send, move |event: KeyboardEvent| {
        let typed = match event.key().as_str() {
            _ if event.is_composing() || event.alt_key() => return None,
            "Enter" if is_typed_out => return Some(Action::Solve),
            "Enter" | " " => Some(Typed::Separator),
            "Tab" if has_just_moved_on && !event.shift_key() => Some(Typed::Tab),
            "Backspace" if is_blank || has_just_moved_on => Some(Typed::Backspace),
            key => {
                size.neighbour(cell, direction_of_key(key)?).inspect(|&next| focus(next));
                None
            }
        };
        event.prevent_default();
        Some(Action::Edit(Edit::Typed(cell, typed?)))
    })
}

fn input(grid: &Grid, cell: Cell, lang: Lang, send: &Callback<Action>) -> Html {
    let &Grid { entry, main, is_touch, suspects } = grid;
    let draft = &entry.draft;
    let size = draft.size();
    let content = draft.cells()[cell];
    let tile = content.filter(|&tile| tile != GAP);
    let is_wrong = tile.is_some_and(|tile| {
        usize::from(tile) > size.cells()
            || draft.cells().iter().filter(|&&other| other == content).count() > 1
    });
    let edit = send.reform(Action::Edit);
    // What an input method is composing is taken once, when `page::on_composed` repeats it.
    let oninput = sometimes(&edit, move |event: InputEvent| {
        (!event.is_composing()).then(|| typed(cell, &event))
    });
    let onfocus = send.reform(move |_| {
        focus(cell);
        Action::Focus(cell)
    });
    // A field would drop the line breaks of a whole board.
    let onpaste = sometimes(&edit, |event: Event| {
        let text = page::pasted_text(&event).filter(|text| text.trim().chars().count() > 2)?;
        event.prevent_default();
        Some(Edit::Paste(text))
    });
    // Before a cell has the focus, a cursor would invite keys that go nowhere.
    let shows_cursor = entry.needs_pad() && (is_touch || !draft.is_empty());
    let class = classes!(
        content.map(|tile| if tile == GAP { "gap" } else { "filled" }),
        suspects.zip(tile).is_some_and(|(pair, tile)| pair.contains(&tile)).then_some("suspect"),
        (shows_cursor && entry.pad_cursor() == Some(cell)).then_some("cursor"),
    );
    html! {
        <input
            id={id_of(Place::Cell(cell))}
            {class}
            type="text"
            inputmode={if is_touch { "none" } else { "numeric" }}
            enterkeyhint="next"
            autocomplete="off"
            aria-label={lang.cell_label(size.row(cell) + 1, size.column(cell) + 1)}
            aria-invalid={is_wrong.then_some("true")}
            data-testid={tile.filter(|_| main).map(|tile| format!("tile-{tile}"))}
            value={tile.map(|tile| tile.to_string()).unwrap_or_default()}
            onkeydown={on_key(entry, cell, send)}
            onclick={on(send, Action::Tap(cell))}
            {oninput}
            {onfocus}
            {onpaste}
        />
    }
}
