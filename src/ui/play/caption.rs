//! The lines under the board: the goal, how far the game has come, and advice.

use yew::prelude::*;

use crate::game::hint::{Hint, Reason};
use crate::game::lessons::Lesson;
use crate::game::levels::Level;
use crate::game::look::Picture;
use crate::game::play::{Game, Origin};
use crate::language::Lang;
use crate::puzzle::{Goal, Target};
use crate::state::play::{Action, PlayPage};
use crate::state::{Model, route};
use crate::ui::parts::{on, sometimes, thumbnail};

pub fn view(page: &PlayPage, model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    let target = game.start().target();
    let is_new_here = page.is_newcomer && game.origin == Origin::Shuffle;
    let picture = model.look().picture;
    // A 6×6 is too much for a thumbnail, and no first game.
    let introduces_goal = is_new_here && session.hint().is_none() && game.size().cells() <= 25;
    let shows_goal = introduces_goal || target.goal() != Goal::GapLast;
    let words = match session.hint() {
        Some(hint) => advice(hint, lang),
        None if is_new_here && !game.is_in_progress() && !game.helped => welcome(lang),
        None => progress(game, lang),
    };
    html! {
        <div class="caption">
            if let Some(picture) = picture {
                <Peek {lang} {picture} {send} />
            } else if shows_goal {
                <GoalView {lang} target={target.clone()} />
            }
            { words }
        </div>
    }
}

fn welcome(lang: Lang) -> Html {
    html! {
        <p>
            { lang.welcome() }{ " " }
            <a href={route::level(Level::FIRST)}>{ lang.try_first_level() }</a>
        </p>
    }
}

fn advice(hint: &Hint, lang: Lang) -> Html {
    let section = match hint.reason {
        Reason::Shortest(_) => "method",
        Reason::Stage(aim, pair) => Lesson::about(aim, pair.is_some_and(|it| it.is_dead_end)).id(),
    };
    html! {
        <p class="advice">
            <strong>{ lang.sentence(&[lang.hint_aim(hint)]) }</strong>{ " " }
            { lang.hint_method(hint) }{ " " }
            <a href={route::guide(section)}>{ lang.see_the_lesson() }</a>
        </p>
    }
}

fn progress(game: &Game, lang: Lang) -> Html {
    if let Origin::Level(level) = game.origin
        && let Some(idea) = lang.level_idea(level)
    {
        return html! {
            <p><strong>{ lang.sentence(&[lang.level(level)]) }</strong>{ " " }{ idea }</p>
        };
    }
    let in_place = game.start().target().tiles_in_place(game.board());
    let standing = match game.origin {
        Origin::Link => Some(lang.link_sets_no_best().into()),
        Origin::Retry => Some(lang.retry_sets_no_best().into()),
        Origin::OtherDay(date) => Some(lang.other_days_board(&date.to_string())),
        Origin::Level(level) => Some(lang.level(level)),
        _ if game.helped => Some(lang.helped_sets_no_best().into()),
        Origin::Daily(date) => Some(lang.daily_board(&date.to_string())),
        Origin::Shuffle | Origin::Relay(..) | Origin::Drill(_) => None,
    };
    html! {
        <p class="progress">
            <span>{ lang.in_place(in_place, game.size().cells() - 1) }</span>
            if let Some(standing) = standing {
                <span>{ standing }</span>
            }
        </p>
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
            { lang.hold_to_peek() }
        </button>
    }
}
