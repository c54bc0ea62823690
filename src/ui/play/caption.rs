//! The lines under the board: the goal, how far the game has come, and advice.

use yew::prelude::*;

use super::levels::continue_button;
use crate::game::hint::{Hint, Reason};
use crate::game::journey::Chapter;
use crate::game::lessons::Lesson;
use crate::game::levels::Level;
use crate::game::look::Picture;
use crate::game::play::{Game, Origin};
use crate::game::variant::Variant;
use crate::language::Lang;
use crate::puzzle::{Goal, Target};
use crate::state::play::{Action, PlayPage};
use crate::state::session::Action::StartOver;
use crate::state::session::Session;
use crate::state::{Model, route};
use crate::ui::parts::{Icon, on, sometimes, thumbnail};

pub fn view(page: &PlayPage, model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    let target = game.start().target();
    let hint = session.hint();
    let thread = hint.is_none().then(|| thread(page, session, lang, send)).flatten();
    let is_new_here = page.is_newcomer
        && (game.origin, game.variant) == (Origin::Shuffle, Variant::Classic)
        && thread.is_none();
    // A 6×6 is too much for a thumbnail, and no first game.
    let introduces_goal = is_new_here && hint.is_none() && game.size().cells() <= 25;
    let shows_goal = introduces_goal || target.goal() != Goal::GapLast;
    let can_restart = matches!(game.origin, Origin::Level(_)) && hint.is_none();
    let picture = model.look().picture;
    let (class, words) = match (hint, thread, idea(game, lang)) {
        (Some(hint), ..) => ("growing", advice(hint, game, lang)),
        (_, Some(thread), _) => ("growing with-thread", thread),
        (.., Some(idea)) => ("growing", idea),
        _ if is_new_here && !game.is_in_progress() && !game.helped => ("growing", welcome(lang)),
        _ if can_restart || picture.is_some() => ("growing", progress(game, lang)),
        // Alone it always fits, and a move then lays out nothing but the caption.
        _ => ("", progress(game, lang)),
    };
    html! {
        <div class={classes!("caption", class, can_restart.then_some("in-level"))}>
            if let Some(picture) = picture {
                <Peek {lang} {picture} {send} />
            } else if shows_goal {
                <GoalView {lang} target={target.clone()} />
            }
            { words }
            if can_restart {
                { restart(game, lang, send) }
            }
        </div>
    }
}

/// For a player who has come back to their own game: the next level, and today's board.
fn thread(page: &PlayPage, session: &Session, lang: Lang, send: &Callback<Action>) -> Option<Html> {
    let game = session.game();
    if !page.has_just_arrived || !session.shows_own() || game.variant != Variant::Classic {
        return None;
    }
    let level = page.thread.next_level(session).map(|level| continue_button(level, lang, send));
    let daily = page.thread.is_daily_open().then(|| {
        html! {
            <a class="button todays" href={route::todays_daily(game.size())}>
                { lang.daily_is_open() }{ " " }
                <small>{ lang.keep_streak(page.thread.streak.days) }</small>
            </a>
        }
    });
    (level.is_some() || daily.is_some()).then(|| {
        let [level, daily] = [level, daily].map(Option::unwrap_or_default);
        html! { <div class="thread">{ level }{ daily }</div> }
    })
}

fn welcome(lang: Lang) -> Html {
    html! {
        <p>
            { lang.welcome() }{ " " }
            <a href={route::level(Level::FIRST)}>{ lang.try_first_level() }</a>
        </p>
    }
}

fn advice(hint: &Hint, game: &Game, lang: Lang) -> Html {
    let section = match hint.reason {
        Reason::Shortest(_) => "method",
        Reason::Stage(aim, pair) => Lesson::about(aim, pair.is_some_and(|it| it.is_dead_end)).id(),
    };
    let [aim, method] = lang.advice(hint, game.position());
    html! {
        <p class="advice">
            <strong>{ aim }</strong>{ " " }{ method }{ " " }
            <a href={route::guide(section)}>{ lang.see_the_lesson() }</a>
        </p>
    }
}

/// What an early level teaches, or what a variant asks for.
fn idea(game: &Game, lang: Lang) -> Option<Html> {
    let name = || lang.variant(game.variant).to_string();
    let (name, idea) = match (game.origin, game.variant) {
        (Origin::Level(level), _) => (lang.level(level), lang.level_idea(level)?.into()),
        // A count of the tiles in place would give them away.
        _ if game.hides_numbers() => (name(), lang.blind_begun().into()),
        (_, variant) if variant == Variant::Classic || game.is_in_progress() => return None,
        (_, Variant::Missing) => (name(), lang.gaps_home(game.start().target())),
        (_, variant) => (name(), lang.variant_idea(variant).into()),
    };
    Some(html! { <p><strong>{ lang.sentence(&[name]) }</strong>{ " " }{ idea }</p> })
}

fn progress(game: &Game, lang: Lang) -> Html {
    let target = game.start().target();
    let standing = match game.origin {
        Origin::Link => Some(lang.link_sets_no_best().into()),
        Origin::Retry => Some(lang.retry_sets_no_best().into()),
        Origin::OtherDay(date) => Some(lang.other_days_board(&date.to_string())),
        Origin::Level(level) => {
            Some(format!("{} · {}", lang.level(level), lang.chapter_name(Chapter::of(level))))
        }
        _ if game.helped => Some(lang.helped_sets_no_best().into()),
        Origin::Daily(date) => Some(lang.daily_board(&date.to_string())),
        // A picture takes the place of the goal's thumbnail.
        _ if game.variant == Variant::Missing => Some(lang.gaps_home(target)),
        _ => game.variant.unless_classic().map(|variant| lang.variant(variant).into()),
    };
    let in_place = target.tiles_in_place(game.board());
    html! {
        <p class="progress">
            <span>{ lang.in_place(in_place, game.size().cells() - 1) }</span>
            if let Some(standing) = standing {
                <span>{ standing }</span>
            }
        </p>
    }
}

/// It keeps its room before the first move, so that the words beside it stay where they are.
fn restart(game: &Game, lang: Lang, send: &Callback<Action>) -> Html {
    html! {
        <button
            class={classes!("door", "restart", (!game.can_start_over()).then_some("unneeded"))}
            onclick={on(send, Action::Game(StartOver))}
        >
            { Icon::Turn.view() }{ lang.restart() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct GoalProps {
    lang: Lang,
    target: Target,
}

#[function_component]
fn GoalView(GoalProps { lang, target }: &GoalProps) -> Html {
    let name = lang.goal_is(&lang.goal_in_full(target));
    html! {
        <span class="goal" role="img" aria-label={name.clone()} title={name}>
            { thumbnail(target.board(), None) }
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct PeekProps {
    lang: Lang,
    picture: Picture,
    send: Callback<Action>,
}

/// Shows the whole picture for as long as it is held, by a pointer or a key.
#[function_component]
fn Peek(PeekProps { lang, picture, send }: &PeekProps) -> Html {
    let press = sometimes(send, |key: KeyboardEvent| {
        [" ", "Enter"].contains(&key.key().as_str()).then_some(Action::Peek(true))
    });
    html! {
        <button
            class="peek"
            onpointerdown={on(send, Action::Peek(true))}
            onpointerup={on(send, Action::Peek(false))}
            onpointerleave={on(send, Action::Peek(false))}
            onpointercancel={on(send, Action::Peek(false))}
            onkeydown={press}
            onkeyup={on(send, Action::Peek(false))}
            onblur={on(send, Action::Peek(false))}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
        >
            <span class={classes!("swatch", picture.class())} />
            <span class="words">{ lang.hold_to_peek() }</span>
        </button>
    }
}
