//! The session's solves, the latest first.

use yew::prelude::*;

use super::shared::SharedTally;
use crate::game::speed::attempts::{Attempt, Leg};
use crate::game::speed::tally::pace;
use crate::language::Lang;
use crate::state::route;
use crate::state::speed::training::Action;
use crate::text::{exact_time, thousandths};
use crate::ui::parts::{Icon, button, icon_button, on, table};

#[derive(PartialEq, Properties)]
pub struct SolvesProps {
    pub lang: Lang,
    pub tally: SharedTally,
    pub most_rows: usize,
    pub send: Callback<Action>,
}

#[function_component]
pub fn Solves(props: &SolvesProps) -> Html {
    let &SolvesProps { lang, most_rows, ref send, .. } = props;
    let attempts = props.tally.0.session();
    let latest = attempts.iter().enumerate().rev().take(most_rows);
    let rows = latest.map(|(nth, attempt)| cells(nth + 1, attempt, lang, send)).collect();
    let headings = [lang.solve_number(), lang.time(), lang.moves_label(), lang.pace_label()];
    html! {
        if attempts.is_empty() {
            <p class="soft small">{ lang.no_solves_yet() }</p>
        } else {
            <div class="solves">{ table(&headings, rows) }</div>
            if attempts.len() > most_rows {
                { button("", lang.show_more(), on(send, Action::ShowMore)) }
            }
        }
    }
}

fn cells(nth: usize, attempt: &Attempt, lang: Lang, send: &Callback<Action>) -> Vec<Html> {
    let Some(score) = attempt.score else {
        let delete = on(send, Action::DeleteDnf(attempt.id));
        let delete = icon_button(Icon::Delete, lang.delete_dnf(nth), true, delete);
        return vec![nth.into(), lang.dnf().into(), Html::default(), delete];
    };
    let time = html! {
        if attempt.legs.is_empty() {
            <a href={route::review_game(attempt.id)} title={lang.review_page()}>
                { exact_time(score.ms) }
            </a>
        } else {
            <strong>{ exact_time(score.ms) }</strong>
            <span class="legs">{ leg_links(&attempt.legs, lang) }</span>
        }
    };
    vec![nth.into(), time, score.moves.into(), thousandths(pace(score)).into()]
}

/// A relay's splits. Each leads to its board's review.
pub fn leg_links(legs: &[Leg], lang: Lang) -> Html {
    let link = |leg: &Leg| html! { <a href={route::review_game(leg.result)}>{ lang.leg(leg) }</a> };
    legs.iter().map(link).collect()
}
