//! What stands in the caption's place: the averages, a relay's splits, a drill, or a win.

use yew::prelude::*;

use super::counters::so_far;
use super::solves::leg_links;
use crate::game::play::{Game, Origin};
use crate::game::speed::splits::Solve;
use crate::game::speed::tally::Measure;
use crate::game::stage::Stage;
use crate::language::Lang;
use crate::state::speed::training::{Action, Training};
use crate::state::{Model, route};
use crate::text::exact_time;
use crate::ui::parts::{CopyButton, button, on};
use crate::ui::play::{Senders, next_game, win_card};

/// `None` where the usual caption has more to say.
pub fn view(training: &Training, model: &Model, senders: &Senders) -> Option<Html> {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    if game.is_won() {
        return Some(win(training, model, senders));
    }
    let is_raced = game.origin == Origin::Shuffle || game.origin.is_for_speed();
    if !is_raced || game.helped || model.look().picture.is_some() {
        return None;
    }
    let words = match game.origin {
        Origin::Drill(stage) => drill(stage, game, lang),
        Origin::Relay(..) if !training.legs().is_empty() => {
            let legs: Vec<_> = training.legs().iter().map(|leg| lang.leg(leg)).collect();
            html! { <span>{ legs.join(" · ") }</span> }
        }
        _ => averages(training, lang),
    };
    Some(html! {
        <div class="caption">
            <p class="progress">{ words }</p>
            { to_session(lang, senders) }
        </div>
    })
}

fn win(training: &Training, model: &Model, senders: &Senders) -> Html {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    let (score, taps) = so_far(training, session);
    let solve = Solve::of(game);
    let run = training.run.clone();
    let first_leg = training.legs().first().map(|leg| leg.result);
    let review = route::review_game(first_leg.or(session.result()).unwrap_or(game.id));
    let labels = lang.origin(game.origin).into_iter();
    let labels = labels.chain(game.helped.then(|| lang.helped_label().into()));
    let content = html! {
        <>
            <div class="verdict">
                <h2>{ lang.solved() }</h2>
                for label in labels {
                    <span class="badge">{ label }</span>
                }
                for news in news(training, lang) {
                    <span class="badge good">{ news }</span>
                }
            </div>
            <p class="score repeated">{ lang.solve_figures(score, taps) }</p>
            if let Origin::Drill(stage) = game.origin {
                <p class="score">{ drilled(stage, game, lang).unwrap_or_default() }</p>
            } else if !training.legs().is_empty() {
                <p class="score legs">{ leg_links(training.legs(), lang) }</p>
            }
            <div class="ways-on">
                { next_game(game, lang, &senders.page) }
                <a class="button" data-testid="open-review" href={review}>{ lang.review_page() }</a>
                <CopyButton
                    {lang}
                    label={lang.copy_solve()}
                    text={move |()| lang.posted(&solve, run.as_deref(), true)}
                />
                { to_session(lang, senders) }
            </div>
        </>
    };
    win_card(content, lang)
}

/// Hidden where the session is beside the board.
fn to_session(lang: Lang, senders: &Senders) -> Html {
    button("to-session", lang.session(), on(&senders.train, Action::Reveal))
}

fn news(training: &Training, lang: Lang) -> Vec<String> {
    if training.has_news { lang.new_bests(&training.tally) } else { Vec::new() }
}

fn averages(training: &Training, lang: Lang) -> Html {
    let tally = &training.tally;
    let current = |window| {
        let measure = Measure::Average(window);
        let mark = tally.row(measure).and_then(|row| row.current);
        let value = mark.map_or("–".into(), |mark| lang.value(measure, mark.value));
        format!("{} {value}", lang.measure_in_short(measure))
    };
    html! {
        <>
            if let Some(news) = news(training, lang).first() {
                <strong class="good">{ news }</strong>
            } else {
                <strong>{ lang.event_name(tally.event) }</strong>
            }
            <span>{ current(5) }{ " · " }{ current(12) }</span>
        </>
    }
}

fn drill(stage: Stage, game: &Game, lang: Lang) -> Html {
    html! {
        <>
            <strong>{ lang.drill_of(&lang.stage_name(stage, game.size())) }</strong>
            <span>{ drilled(stage, game, lang).unwrap_or(lang.drill_sets_no_best().into()) }</span>
        </>
    }
}

/// The drilled stage's own figures, once it is done.
fn drilled(stage: Stage, game: &Game, lang: Lang) -> Option<String> {
    let score = Solve::of(game).splits_by(stage.method).get(stage.nth)?.score;
    let name = lang.stage_name(stage, game.size());
    Some(format!("{name} · {} · {}", exact_time(score.ms), lang.moves(score.moves as usize)))
}
