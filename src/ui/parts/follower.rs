//! A solution that is being followed: its board, and the ways to move through it.

use yew::prelude::*;

use super::{
    BoardView, Handling, Icon, button, confetti, icon_button, menu, on, scrubber, with_pieces,
};
use crate::language::Lang;
use crate::puzzle::Board;
use crate::state::Place;
use crate::state::follower::{Follow, Follower};
use crate::ui::effects::id_of;

/// A follower, and how it is to be drawn.
pub struct Shown<'a> {
    pub follower: &'a Follower,
    /// If the tiles are pieces of a picture: the board as that picture has it.
    pub pictured: Option<&'a Board>,
    /// How many of the steps to come are numbered on the board.
    pub look_ahead: usize,
    /// A preview shows no step, since its steps may yet change.
    pub is_preview: bool,
    pub lang: Lang,
    pub send: Callback<Follow>,
}

impl<'a> Shown<'a> {
    pub fn new(follower: &'a Follower, lang: Lang, send: Callback<Follow>) -> Self {
        Self { follower, pictured: None, look_ahead: 0, is_preview: false, lang, send }
    }

    /// In an area of its own, which the page gives a size.
    pub fn board(&self) -> Html {
        let Follower { walkthrough, at, .. } = self.follower;
        let step = walkthrough.steps.get(*at).filter(|_| !self.is_preview);
        let has_finished = self.follower.has_finished();
        html! {
            <div class={classes!("board-area", has_finished.then_some("cheering"))}>
                <BoardView
                    lang={self.lang}
                    main=true
                    board={walkthrough.board_after(*at)}
                    target={walkthrough.start.target().clone()}
                    pictured={self.pictured.cloned()}
                    marked={step.map(|step| step.tiles.clone()).unwrap_or_default()}
                    arrow={step.map(|step| step.direction)}
                    dots={walkthrough.cells_to_tap(*at, step.map_or(0, |_| self.look_ahead))}
                    handling={Handling::Steer(self.send.reform(Follow::Touch))}
                />
                if has_finished {
                    { confetti() }
                }
            </div>
        }
    }

    /// The instruction, how far it has come, and the buttons that step.
    pub fn controls(&self) -> Html {
        let Self { follower, lang, .. } = *self;
        let (at, last) = (follower.at, follower.walkthrough.steps.len());
        let control = |icon, label, enabled, action| {
            icon_button(icon, label, enabled, on(&self.send, action))
        };
        let (icon, label) = match follower.is_playing() {
            true => (Icon::Pause, lang.pause()),
            false => (Icon::Play, lang.play()),
        };
        let stage = follower.walkthrough.stage_of(at).map(|(aim, tiles)| {
            with_pieces(format!(" · {}", lang.aim(*aim, tiles)), self.pictured)
        });
        html! {
            <div class={classes!("follower", follower.is_at_the_end().then_some("ended"))}>
                <div class="now" role="status">{ self.instruction() }</div>
                <p class="count">{ self.count() }{ stage.unwrap_or_default() }</p>
                <progress aria-hidden="true" max={last.max(1).to_string()} value={at.to_string()} />
                <div class="transport">
                    { control(Icon::Back, lang.step_back(), at > 0, Follow::Back) }
                    { self.next() }
                    { control(icon, label, last > 0, Follow::PlayOrPause) }
                </div>
            </div>
        }
    }

    /// The scrubber, and the speed at which it plays.
    pub fn playback(&self) -> Html {
        let Self { follower, lang, ref send, .. } = *self;
        let last = follower.walkthrough.steps.len();
        let seek = send.reform(Follow::Seek);
        let speeds = lang.speeds().map(String::from).into();
        html! {
            <div class="row nowrap seeking">
                { scrubber(lang.position(), follower.at, last, self.count(), seek) }
                { menu(lang.speed(), speeds, follower.pace, send.reform(Follow::Pace)) }
            </div>
        }
    }

    fn instruction(&self) -> Html {
        let lang = self.lang;
        match self.follower.walkthrough.steps.get(self.follower.at) {
            Some(_) if self.is_preview => html! { <p class="soft">{ lang.still_improving() }</p> },
            Some(step) => html! {
                <p class={classes!("instruction", (step.tiles.len() > 2).then_some("long"))}>
                    { with_pieces(lang.slide(&step.tiles, step.direction), self.pictured) }
                </p>
            },
            None => html! { <p class="instruction">{ lang.solved() }</p> },
        }
    }

    fn count(&self) -> String {
        let Follower { walkthrough, at, .. } = self.follower;
        match walkthrough.steps.len() {
            0 => self.lang.already_solved().into(),
            last if last == *at => self.lang.all_steps_made(last),
            last => self.lang.step_of(at + 1, last),
        }
    }

    /// At the end it stays where it is, so that a tap too many does nothing.
    fn next(&self) -> Html {
        let (lang, onclick) = (self.lang, on(&self.send, Follow::Forward));
        let has_ended = self.follower.is_at_the_end();
        if self.is_preview && !has_ended {
            return button("primary next", lang.start_now(), onclick);
        }
        html! {
            <button
                id={id_of(Place::Next)}
                class="primary next"
                data-testid="next"
                aria-disabled={has_ended.then_some("true")}
                {onclick}
            >
                { if has_ended { lang.last_step_made() } else { lang.next_step() } }
                { if has_ended { Icon::Done } else { Icon::Forward }.view() }
            </button>
        }
    }
}
