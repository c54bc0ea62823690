//! The time in milliseconds, the moves counted both ways, and the pace.

use yew::prelude::*;

use crate::game::records::Score;
use crate::game::speed::splits::taps_of;
use crate::game::speed::tally::{Measure, pace};
use crate::language::Lang;
use crate::puzzle::Metric;
use crate::state::session::Session;
use crate::state::speed::training::Training;
use crate::text::{exact_time, thousandths};
use crate::ui::parts::figure;
use crate::ui::play::Clock;

pub fn view(training: &Training, session: &Session, lang: Lang) -> Html {
    let game = session.game();
    let (carried, _) = carried(training, session);
    let zero = session.clock_zero().map(|zero| zero - i64::from(carried.ms));
    let stopped_at = if zero.is_some() { 0 } else { game.elapsed().saturating_add(carried.ms) };
    let (score, taps) = so_far(training, session);
    let best = training.tally.row(Measure::Single).and_then(|row| row.best_ever?.value);
    let or_dash = |text: Option<String>| Html::from(text.unwrap_or_else(|| "–".into()));
    let pace = (score.ms > 0).then(|| thousandths(pace(score)));
    html! {
        <dl class="counters exact">
            { figure(lang.time(), Some("time"), html! {
                <Clock {zero} {stopped_at} is_exact=true />
            }) }
            { figure(lang.moves_label(), Some("moves"), score.moves.into()) }
            <div title={lang.about_taps()}>
                <dt>{ lang.metric_heading(Metric::Taps) }</dt>
                <dd data-testid="taps">{ taps }</dd>
            </div>
            { figure(lang.pace_label(), Some("pace"), or_dash(pace)) }
            { figure(lang.best(), Some("best"), or_dash(best.map(exact_time))) }
        </dl>
    }
}

/// The score and the taps as of the last move, with a relay's earlier boards.
pub fn so_far(training: &Training, session: &Session) -> (Score, usize) {
    let game = session.game();
    let last_move_at = game.gestures().0.last().map_or(0, |gesture| gesture.at);
    let ms = if game.is_won() { game.elapsed() } else { last_move_at };
    let score = Score { moves: game.move_count() as u32, ms };
    let (earlier, earlier_taps) = carried(training, session);
    (earlier.plus(score), earlier_taps + taps_of(game))
}

fn carried(training: &Training, session: &Session) -> (Score, usize) {
    training.run.as_ref().map(|run| run.sum(Some(session.game().size()))).unwrap_or_default()
}
