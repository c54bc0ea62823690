//! A month of daily boards.

use yew::prelude::*;

use crate::browser::clock;
use crate::game::daily::{self, Date};
use crate::state::Model;
use crate::state::play::Action;
use crate::state::route;
use crate::state::ways::{Browse, Ways};
use crate::ui::parts::{Icon, icon_button, on, sometimes};

pub fn view(ways: &Ways, model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let today = model.today();
    let size = daily::size_for(model.session().game().size());
    let day = |date: Date| {
        let (class, outcome) = if ways.won_on_the_day.contains(&date) {
            ("on-the-day", lang.won_on_the_day())
        } else if ways.won_later.contains(&date) {
            ("later", lang.won_later())
        } else {
            ("", "")
        };
        if date > today {
            return html! { <span aria-hidden="true">{ date.day_of_month() }</span> };
        }
        html! {
            <a
                {class}
                href={route::daily(date, size)}
                aria-label={format!("{date} {outcome}")}
                aria-current={(date == today).then_some("date")}
                // The board may be the one on the screen, and then the address does not change.
                onclick={on(send, Action::CloseSheet)}
            >
                { date.day_of_month() }
            </a>
        }
    };
    let turn = |icon, label, month: Option<Date>| {
        let onclick = sometimes(send, move |_| month.map(Browse::Month).map(Action::Browse));
        icon_button(icon, label, month.is_some(), onclick)
    };
    let next_month = ways.month.in_month_after().filter(|&first| first <= today);
    let blanks = ways.month.month().next().map_or(0, Date::weekday);
    let streak = daily::streak(ways.won_on_the_day.iter().copied(), today);
    html! {
        <>
            <p class="small"><strong>{ lang.streak_in_full(streak) }</strong></p>
            <div class="headline">
                { turn(Icon::Back, lang.month_before(), ways.month.in_month_before()) }
                <h3 aria-live="polite">{ clock::month_of(ways.month, lang.tag()) }</h3>
                { turn(Icon::Forward, lang.month_after(), next_month) }
            </div>
            <div class="calendar">
                for name in lang.weekdays() {
                    <small aria-hidden="true">{ name }</small>
                }
                { for (0..blanks).map(|_| html! { <span /> }) }
                { for ways.month.month().map(day) }
            </div>
            <ul class="legend">
                <li class="on-the-day">{ lang.won_on_the_day() }</li>
                <li class="later">{ lang.won_later() }</li>
            </ul>
            <p class="soft small">{ lang.about_past_days(size) }</p>
        </>
    }
}
