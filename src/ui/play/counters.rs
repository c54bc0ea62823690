//! Moves, time and bests.

use yew::prelude::*;

use super::clock::Clock;
use crate::game::play::Origin;
use crate::game::records::Bests;
use crate::language::Lang;
use crate::state::play::Action;
use crate::state::session::{self, Session};
use crate::text::stopwatch;
use crate::ui::parts::{Icon, figure, icon_button, on};

pub fn view(session: &Session, lang: Lang, send: &Callback<Action>) -> Html {
    let game = session.game();
    let zero = session.clock_zero();
    let stopped_at = if zero.is_some() { 0 } else { game.elapsed() };
    let is_paused = game.is_in_progress().then(|| session.is_paused());
    html! {
        <dl class="counters">
            { figure(lang.moves_label(), Some("moves"), game.move_count().into()) }
            <Time {lang} {zero} {stopped_at} {is_paused} {send} />
            if let Origin::Level(level) = game.origin {
                { figure(lang.par(), Some("best"), level.par().into()) }
            } else {
                <Records {lang} bests={session.bests()} />
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
struct TimeProps {
    lang: Lang,
    zero: Option<i64>,
    stopped_at: u32,
    /// `None` while there is nothing to pause.
    is_paused: Option<bool>,
    send: Callback<Action>,
}

#[function_component]
fn Time(&TimeProps { lang, zero, stopped_at, is_paused, ref send }: &TimeProps) -> Html {
    let pause = |is_paused: bool| {
        let (icon, label) =
            if is_paused { (Icon::Play, lang.resume_clock()) } else { (Icon::Pause, lang.pause()) };
        icon_button(icon, label, true, on(send, Action::Game(session::Action::TogglePause)))
    };
    html! {
        <div>
            <dt>{ lang.time() }</dt>
            <dd class="time">
                <span data-testid="time"><Clock {zero} {stopped_at} /></span>
                { is_paused.map(pause).unwrap_or_default() }
            </dd>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RecordsProps {
    lang: Lang,
    bests: Bests,
}

/// The two may come from different games, so each has its own line and its own name.
#[function_component]
fn Records(&RecordsProps { lang, bests }: &RecordsProps) -> Html {
    let Some(moves) = bests.moves else {
        return figure(lang.best(), Some("best"), "–".into());
    };
    let time = bests.ms.map_or("–".into(), |best| stopwatch(best.value));
    html! {
        <div>
            <dt class="unseen">{ lang.best() }</dt>
            <dd class="bests" data-testid="best">
                <small>{ lang.fewest() }</small>{ " " }<span>{ moves.value }</span>{ " " }
                <small>{ lang.fastest() }</small>{ " " }<span>{ time }</span>
            </dd>
        </div>
    }
}
