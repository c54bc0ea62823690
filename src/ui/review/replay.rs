//! What Speed adds to a review: playback in the solve's own time, and its splits.

use yew::prelude::*;

use crate::game::speed::splits::{Fewest, Split};
use crate::language::Lang;
use crate::puzzle::Metric;
use crate::state::follower::Follow;
use crate::state::review::Action;
use crate::state::speed::replay::{self, Replay, SLOWDOWNS};
use crate::text::exact_time;
use crate::ui::parts::{CopyButton, Icon, button, icon_button, menu, on, scrubber, table};

pub fn transport(replay: &Replay, at: usize, lang: Lang, send: &Callback<Action>) -> Html {
    let steer = send.reform(Action::Replay);
    let step = |step| on(send, Action::Follow(step));
    let (icon, label) =
        if replay.is_playing() { (Icon::Pause, lang.pause()) } else { (Icon::Play, lang.play()) };
    let speed = |slowdown| if slowdown == 1 { "1×".into() } else { format!("1/{slowdown}×") };
    let speeds = SLOWDOWNS.map(speed).into();
    let has_more = at < replay.solve.moves.len();
    let seek = steer.reform(|ms| replay::Action::Seek(ms as u32));
    let time = exact_time(replay.ms);
    let end = replay.solve.ms() as usize;
    html! {
        <div class="replay">
            <div class="timeline">
                { pauses(replay) }
                { scrubber(lang.time(), replay.ms as usize, end, time.clone(), seek) }
            </div>
            <p class="headline soft small">
                if replay.is_timed {
                    <strong>{ time }</strong>
                    <span class="pauses">{ about_pauses(replay, lang) }</span>
                } else {
                    { lang.replay_has_no_times() }
                }
            </p>
            <div class="row nowrap">
                { icon_button(Icon::Back, lang.step_back(), at > 0, step(Follow::Back)) }
                { icon_button(icon, label, true, on(&steer, replay::Action::PlayOrPause)) }
                { icon_button(Icon::Forward, lang.step_forward(), has_more, step(Follow::Forward)) }
                { menu(lang.speed(), speeds, replay.slowdown, steer.reform(replay::Action::Slow)) }
            </div>
        </div>
    }
}

/// Along the scrubber, in milliseconds.
fn pauses(replay: &Replay) -> Html {
    let bars = replay.pauses.iter().map(|(_, it)| format!("M{} 0H{}V1H{0}z", it.start, it.end));
    html! {
        <svg
            viewBox={format!("0 0 {} 1", replay.solve.ms().max(1))}
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            <path d={bars.collect::<String>()} />
        </svg>
    }
}

fn about_pauses(replay: &Replay, lang: Lang) -> String {
    let ms: usize = replay.pauses.iter().map(|(_, pause)| pause.len()).sum();
    lang.pauses_summary(replay.pauses.len(), &exact_time(ms as u32))
}

pub fn splits(replay: &Replay, metric: Metric, lang: Lang, send: &Callback<Action>) -> Html {
    let size = replay.solve.start.size();
    // The fewest for a stage is known only in moves.
    let shown = [true, true, metric == Metric::Moves, replay.is_timed, replay.is_timed];
    let row = |split: &Split| {
        let name = lang.stage_name(split.stage, size);
        let show = button("link", name, on(send, Action::Show(split.first_move)));
        let fewest = match split.fewest {
            Some(Fewest { at_least, at_most }) if at_least == at_most => at_most.to_string(),
            Some(Fewest { at_least, at_most }) => format!("{at_least}–{at_most}"),
            None => "…".into(),
        };
        let [time, paused] = [split.score.ms, split.paused_ms].map(exact_time);
        // A tap that runs on into the next stage belongs to the one in which it began.
        let made = |moves: usize| metric.count(&replay.solve.moves[..moves]);
        let length = made(split.first_move + split.score.moves as usize) - made(split.first_move);
        only(shown, [show, length.into(), fewest.into(), time.into(), paused.into()])
    };
    let headings = [
        lang.stage(),
        lang.metric_heading(metric),
        lang.fewest(),
        lang.time(),
        lang.paused_label(),
    ];
    let method = replay.splits.first().map_or("", |split| lang.by_method(split.stage.method));
    let (solve, run, is_timed) = (replay.solve.clone(), replay.run.clone(), replay.is_timed);
    html! {
        <section class="card stack splits">
            <div class="headline">
                <h2>{ lang.splits() }{ " " }<small class="soft">{ method }</small></h2>
                <CopyButton
                    {lang}
                    label={lang.copy_solve()}
                    text={move |()| lang.posted(&solve, run.as_deref(), is_timed)}
                />
            </div>
            if !replay.splits.is_empty() {
                { table(&only(shown, headings), replay.splits.iter().map(row).collect()) }
            }
        </section>
    }
}

fn only<T>(shown: [bool; 5], cells: [T; 5]) -> Vec<T> {
    shown.into_iter().zip(cells).filter_map(|(is_shown, cell)| is_shown.then_some(cell)).collect()
}
