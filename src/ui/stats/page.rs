//! The page's layout.

use yew::prelude::*;

use super::{backup, games, overview, progress};
use crate::game::variant::Variant;
use crate::language::Lang;
use crate::state::Model;
use crate::state::stats::{Action, StatsPage};
use crate::text::{exact_time, stopwatch};
use crate::ui::parts::{Choices, sizes_to_choose};

pub fn view(page: &StatsPage, model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let written = if model.settings().speed { exact_time } else { stopwatch };
    html! {
        <div class="page stats">
            <h1>{ lang.stats_title() }</h1>
            { overview::view(page, lang) }
            { categories(page, lang, send) }
            <div class="columns even">
                <div class="stack">
                    { progress::records(page, written, lang) }
                    { progress::chart(page, lang, send).unwrap_or_default() }
                </div>
                { games::view(page, written, lang, send) }
                { backup::view(&page.transfer, lang, &send.reform(Action::Transfer)) }
            </div>
        </div>
    }
}

/// Only what has been played is offered.
fn categories(page: &StatsPage, lang: Lang, send: &Callback<Action>) -> Html {
    let variants = page.variants();
    let Some(shown) = variants.iter().position(|&it| it == page.category.variant) else {
        return Html::default();
    };
    let has_choice = variants != [Variant::Classic];
    let names: Vec<_> = variants.iter().map(|&variant| lang.variant(variant)).collect();
    let choose = send.reform(move |nth: usize| Action::Variant(variants[nth]));
    html! {
        <div class="row categories">
            if has_choice {
                { Choices::named(lang.variants(), &names, shown, choose).view() }
            }
            { sizes_to_choose(lang, page.sizes(), page.category.size, send.reform(Action::Size)) }
        </div>
    }
}
