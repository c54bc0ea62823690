//! Games, stars and the streak, over all sizes, each with its way on.

use yew::prelude::*;

use crate::game::journey::Journey;
use crate::game::levels::Level;
use crate::language::Lang;
use crate::state::route;
use crate::state::stats::StatsPage;

pub fn view(page: &StatsPage, lang: Lang) -> Html {
    let (streak, journey) = (page.thread.streak, &page.thread.journey);
    let level = match journey.next([]) {
        Some(level) => Some((lang.continue_at(level), level)),
        None => journey.last_won.is_none().then(|| (lang.start_the_levels().into(), Level::FIRST)),
    };
    let level = level.map(|(label, level)| (label, route::level(level)));
    let daily = (lang.todays_board().into(), route::todays_daily(page.category.size));
    let play = (lang.my_game().into(), route::PLAY.into());
    let stars = html! { <>{ journey.all_stars() }<small>{ "/" }{ Journey::STARS }</small></> };
    html! {
        <dl class="overview">
            { figure(lang.games_label(), page.history.0.len().into(), Some(play)) }
            { figure(lang.stars_label(), stars, level) }
            { figure(lang.streak_label(), lang.days(streak.days).into(), Some(daily)) }
        </dl>
    }
}

/// `link` is its words and its address.
fn figure(name: &'static str, value: Html, link: Option<(String, String)>) -> Html {
    html! {
        <div class="card">
            <dt>{ name }</dt>
            <dd class="value">{ value }</dd>
            if let Some((label, href)) = link {
                <dd><a {href}>{ label }</a></dd>
            }
        </div>
    }
}
