//! The page's layout.

use yew::prelude::*;

use super::{backup, games, progress};
use crate::state::stats::{Action, StatsPage};
use crate::state::{Model, route};
use crate::text::{exact_time, stopwatch};
use crate::ui::parts::{link_button, sizes_to_choose};

pub fn view(page: &StatsPage, model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let today = model.today();
    let written = if model.settings().speed { exact_time } else { stopwatch };
    let choose = send.reform(Action::Size);
    html! {
        <div class="page stats">
            <div class="headline">
                <h1>{ lang.stats_title() }</h1>
                if !page.sizes.is_empty() {
                    { sizes_to_choose(lang, page.sizes.clone(), page.size, choose) }
                }
            </div>
            <div class="columns even">
                <div class="stack">
                    { progress::records(page, written, lang) }
                    { progress::chart(page, lang, send).unwrap_or_default() }
                </div>
                { games::view(page, written, lang, send) }
                <div class="stack">
                    <section class="card headline">
                        <h2>{ lang.streak(&lang.days(page.history.streak(today).days)) }</h2>
                        { link_button(lang.todays_board(), route::todays_daily(page.size)) }
                    </section>
                    { backup::view(&page.transfer, lang, &send.reform(Action::Transfer)) }
                </div>
            </div>
        </div>
    }
}
