//! What the keys mean on each page.

use std::cell::Cell;

use gloo_events::EventListener;
use yew::prelude::*;

use super::effects::id_of;
use super::parts::direction_of_key;
use crate::browser::{clock, page};
use crate::puzzle::Direction;
use crate::state::follower::Follow;
use crate::state::route::Page;
use crate::state::{Action, Place, class, play, review, session, solve};

thread_local! {
    static HAS_BEEN_USED: Cell<bool> = const { Cell::new(false) };
}

/// Whether a key has been pressed outside a field, which a screen's own keyboard cannot do.
pub fn has_been_used() -> bool {
    HAS_BEEN_USED.get()
}

#[derive(Clone, PartialEq, Properties)]
pub struct KeysProps {
    pub page: Page,
    pub letter_keys: bool,
    pub speed: bool,
    pub send: Callback<Action>,
}

/// Draws nothing, and listens to the whole window.
pub struct Keys {
    _listener: EventListener,
}

impl Component for Keys {
    type Message = ();
    type Properties = KeysProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props().clone();
        let handle = move |key: &KeyboardEvent| {
            HAS_BEEN_USED.set(true);
            meaning(key, &props).map(|action| props.send.emit(action)).is_some()
        };
        Self { _listener: page::on_keys(handle) }
    }

    fn changed(&mut self, context: &Context<Self>, _: &KeysProps) -> bool {
        *self = Component::create(context);
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}

fn meaning(key: &KeyboardEvent, props: &KeysProps) -> Option<Action> {
    let is_undo = || (key.ctrl_key() || key.meta_key()) && latin_letter(key) == "z";
    Some(match props.page {
        Page::Play if props.speed => Action::Play(in_a_race(key, props.letter_keys)?),
        Page::Play => Action::Play(play::Action::Game(in_the_game(key, props.letter_keys)?)),
        Page::Solve if is_undo() => Action::Solve(solve::Action::Undo),
        Page::Class if is_undo() => Action::Class(class::Action::Edit(class::Edit::Undo)),
        // There the arrows scroll.
        Page::Class if page::is_focus_within("[role=region]") => return None,
        Page::Class => Action::Class(class::Action::Follow(among_steps(key)?)),
        Page::Solve => Action::Solve(solve::Action::Steer(solve::Steer::Follow(among_steps(key)?))),
        Page::Review => Action::Review(review::Action::Follow(among_steps(key)?)),
        Page::Embed => Action::Embed(among_steps(key)?),
        Page::Guide | Page::Stats => return None,
    })
}

fn in_a_race(key: &KeyboardEvent, letter_keys: bool) -> Option<play::Action> {
    Some(match key.key().as_str() {
        // A held space bar deals once, and must not go on to scroll the page.
        " " if key.repeat() => play::Action::Stamped(Vec::new()),
        " " => play::Action::Deal,
        _ => play::Action::Stamped(vec![(in_the_game(key, letter_keys)?, clock::stamp_of(key))]),
    })
}

fn in_the_game(key: &KeyboardEvent, letter_keys: bool) -> Option<session::Action> {
    use session::Action::{Hint, Redo, Shuffle, Slide, TogglePause, Undo};

    let with_control = key.ctrl_key() || key.meta_key();
    if let Some(direction) = direction_of_key(&key.key()) {
        return (!with_control).then_some(Slide(direction));
    }
    if !with_control && !letter_keys {
        return None;
    }
    Some(match latin_letter(key).as_str() {
        "z" if key.shift_key() && with_control => Redo,
        "z" => Undo,
        "y" => Redo,
        _ if with_control => return None,
        "w" => Slide(Direction::Up),
        "a" => Slide(Direction::Left),
        "d" => Slide(Direction::Right),
        "s" => Slide(Direction::Down),
        "h" => Hint,
        "p" if !key.repeat() => TogglePause,
        "n" if !key.repeat() => Shuffle,
        _ => return None,
    })
}

/// On a layout of another alphabet, the letter that a Latin keyboard has in that place.
fn latin_letter(key: &KeyboardEvent) -> String {
    let typed = key.key();
    let code = key.code();
    let in_its_place = code.strip_prefix("Key").filter(|_| !typed.is_ascii());
    in_its_place.unwrap_or(&typed).to_ascii_lowercase()
}

fn among_steps(key: &KeyboardEvent) -> Option<Follow> {
    match key.key().as_str() {
        _ if key.ctrl_key() || key.meta_key() => None,
        "ArrowLeft" => Some(Follow::Back),
        "ArrowRight" => Some(Follow::Forward),
        // Otherwise it presses a button, or scrolls the page.
        " " if page::element(&id_of(Place::Next)).is_some()
            && !page::is_focus_within("button, summary") =>
        {
            Some(Follow::Forward)
        }
        _ => None,
    }
}
