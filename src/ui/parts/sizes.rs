//! The size switch: a button for each usual size, and a menu of all the others.

use yew::prelude::*;

use super::{size_choices, sometimes};
use crate::browser::page;
use crate::game::{SIZES, read_size, size_text};
use crate::language::Lang;
use crate::puzzle::Size;

pub fn view(chosen: Size, lang: Lang, choose: &Callback<Size>) -> Html {
    let sides = || Size::MIN_SIDE..=Size::MAX_SIDE;
    let all = sides().flat_map(|width| sides().filter_map(move |height| Size::new(width, height)));
    let (squares, rectangles): (Vec<_>, Vec<_>) =
        all.filter(|size| !SIZES.contains(size)).partition(|size| size.width() == size.height());
    let option =
        |size: Size| html! { <option value={size_text(size)}>{ size.to_string() }</option> };
    let is_other = !SIZES.contains(&chosen);
    let shown = if is_other { chosen.to_string() } else { lang.more_sizes().into() };
    // The menu is unseen over its label, and is emptied so that any size can be chosen next.
    let onchange = sometimes(choose, |event: Event| read_size(&page::take_value(&event)));
    html! {
        <div class="size-switch">
            { size_choices(lang, chosen, choose.clone()) }
            <label class={is_other.then_some("chosen")}>
                <span>{ shown }</span>
                <select data-testid="other-sizes" {onchange}>
                    <option value="" selected=true>{ lang.other_sizes() }</option>
                    { for squares.into_iter().map(option) }
                    <optgroup label={lang.width_by_height()}>
                        { for rectangles.into_iter().map(option) }
                    </optgroup>
                </select>
            </label>
        </div>
    }
}
