//! Small controls, as plain functions, since they have no state.

use web_sys::File;
use yew::prelude::*;

use super::{Icon, on, sometimes};
use crate::browser::{files, page};
use crate::game::{SIZES, size_text};
use crate::language::Lang;
use crate::puzzle::Size;
use crate::save::Settings;
use crate::state::Action;

pub fn button(
    class: &'static str,
    label: impl Into<AttrValue>,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button {class} {onclick}>{ label.into() }</button> }
}

pub fn link_button(label: &'static str, href: String) -> Html {
    html! { <a class="button" {href}>{ label }</a> }
}

/// When it is not enabled it keeps its place in the tab order, so that focus is not lost.
pub fn icon_button(
    icon: Icon,
    label: impl Into<AttrValue>,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let label = label.into();
    html! {
        <button
            class="square"
            aria-label={&label}
            title={label}
            aria-disabled={(!enabled).then_some("true")}
            {onclick}
        >
            { icon.view() }
        </button>
    }
}

pub fn file_button(label: &'static str, accept: &'static str, on_file: Callback<File>) -> Html {
    let onchange = sometimes(&on_file, |event: Event| files::picked(&event));
    html! {
        <label class="button file">
            { label }
            <input type="file" {accept} {onchange} />
        </label>
    }
}

/// A few buttons of which one, or none, is pressed.
pub struct Choices {
    label: &'static str,
    /// Each one's text, and its `data-testid` if it has one.
    options: Vec<(Html, Option<String>)>,
    chosen: Option<usize>,
    choose: Callback<usize>,
}

impl Choices {
    pub fn named(
        label: &'static str,
        names: &[&'static str],
        chosen: usize,
        choose: Callback<usize>,
    ) -> Self {
        let options = names.iter().map(|&name| (name.into(), None)).collect();
        Self { label, options, chosen: Some(chosen), choose }
    }

    /// With its name written over it.
    pub fn labelled(self) -> Html {
        html! {
            <div class="field wide">
                <span aria-hidden="true">{ self.label }</span>
                { self.view() }
            </div>
        }
    }

    pub fn view(self) -> Html {
        html! {
            <div class="choices" role="group" aria-label={self.label}>
                for (index, (text, id)) in self.options.into_iter().enumerate() {
                    <button
                        data-testid={id}
                        aria-pressed={(self.chosen == Some(index)).to_string()}
                        onclick={on(&self.choose, index)}
                    >
                        { text }
                    </button>
                }
            </div>
        }
    }
}

pub fn size_choices(lang: Lang, chosen: Size, choose: Callback<Size>) -> Html {
    sizes_to_choose(lang, SIZES.into(), chosen, choose)
}

pub fn sizes_to_choose(lang: Lang, sizes: Vec<Size>, chosen: Size, choose: Callback<Size>) -> Html {
    let option = |&size: &Size| {
        let is_square = size.width() == size.height();
        let id = if is_square { size.width().to_string() } else { size_text(size) };
        (size.to_string().into(), Some(format!("size-{id}")))
    };
    let choices = Choices {
        label: lang.size(),
        options: sizes.iter().map(option).collect(),
        chosen: sizes.iter().position(|&size| size == chosen),
        choose: choose.reform(move |index: usize| sizes[index]),
    };
    choices.view()
}

/// A menu for the width and one for the height.
pub fn size_menus(lang: Lang, size: Size, choose: &Callback<Size>) -> Html {
    let widths = sometimes(choose, move |width| Size::new(width, size.height()));
    let heights = sometimes(choose, move |height| Size::new(size.width(), height));
    html! {
        <>
            { side_menu(lang.width(), size.width(), &widths) }
            { side_menu(lang.height(), size.height(), &heights) }
        </>
    }
}

fn side_menu(label: &'static str, side: usize, choose: &Callback<usize>) -> Html {
    let sides = (Size::MIN_SIDE..=Size::MAX_SIDE).map(|side| side.to_string()).collect();
    menu(label, sides, side - Size::MIN_SIDE, choose.reform(|index| index + Size::MIN_SIDE))
}

/// A setting that is on or off.
pub fn switch(
    label: &'static str,
    mut settings: Settings,
    setting: fn(&mut Settings) -> &mut bool,
    send: &Callback<Action>,
) -> Html {
    html! {
        <label class="check switch">
            { label }
            <input
                type="checkbox"
                checked={*setting(&mut settings)}
                onchange={on(send, Action::Toggle(setting))}
            />
        </label>
    }
}

/// A labelled `<select>`.
pub fn menu(
    label: impl Into<AttrValue>,
    options: Vec<String>,
    chosen: usize,
    choose: Callback<usize>,
) -> Html {
    let count = options.len();
    let onchange = sometimes(&choose, move |event: Event| {
        page::value_of(&event).parse().ok().filter(|&index| index < count)
    });
    let option = |(index, text): (usize, String)| {
        // The chosen one is a new element: `selected` does not move a choice that a user has made.
        let key = 2 * index + usize::from(index == chosen);
        html! {
            <option {key} value={index.to_string()} selected={index == chosen}>{ text }</option>
        }
    };
    html! {
        <label class="field">
            <span>{ label.into() }</span>
            <select {onchange}>{ for options.into_iter().enumerate().map(option) }</select>
        </label>
    }
}

pub fn scrubber(
    label: &'static str,
    at: usize,
    last: usize,
    spoken: String,
    seek: Callback<usize>,
) -> Html {
    html! {
        <input
            class="scrubber"
            type="range"
            aria-label={label}
            aria-valuetext={spoken}
            min="0"
            max={last.to_string()}
            value={at.to_string()}
            oninput={sometimes(&seek, |event: InputEvent| page::value_of(&event).parse().ok())}
        />
    }
}

/// A number with its name, for a `<dl>`.
pub fn figure(name: impl Into<AttrValue>, id: Option<&'static str>, value: Html) -> Html {
    html! {
        <div>
            <dt>{ name.into() }</dt>
            <dd data-testid={id}>{ value }</dd>
        </div>
    }
}

/// The first cell of each row is its heading.
pub fn table(headings: &[&'static str], rows: Vec<Vec<Html>>) -> Html {
    let cell = |(column, content): (usize, Html)| match column {
        0 => html! { <th scope="row">{ content }</th> },
        _ => html! { <td>{ content }</td> },
    };
    html! {
        <table>
            <thead>
                <tr>
                    for heading in headings {
                        <th scope="col">{ *heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in rows {
                    <tr>{ for row.into_iter().enumerate().map(cell) }</tr>
                }
            </tbody>
        </table>
    }
}
