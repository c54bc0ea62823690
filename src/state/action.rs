//! Everything that the model can be told.

use super::follower::Follow;
use super::later_pages::LaterPages;
use super::speed::training;
use super::texts::Stored;
use super::{class, photo, play, review, solve, stats};
use crate::game::look::{Colours, Picture, Theme};
use crate::save::{Change, Settings, Trouble};
use crate::worker::Reply;

#[derive(Clone, Debug, Default)]
pub struct Address {
    /// What follows the `#`.
    pub hash: String,
    /// What follows the `?` before the `#`.
    pub search: String,
    /// Whether it was reached by Back, Forward or Reload.
    pub is_revisited: bool,
    /// How far the page before it was scrolled, in CSS pixels.
    pub scrolled: f64,
}

#[derive(Clone, Copy)]
pub enum Preference {
    Theme(Theme),
    Colours(Colours),
    Picture(Option<Picture>),
}

#[derive(Clone)]
pub enum Action {
    Play(play::Action),
    Solve(solve::Action),
    Class(class::Action),
    Review(review::Action),
    Stats(stats::Action),
    Embed(Follow),
    Train(training::Action),
    Photo(photo::Action),
    /// One that steers by hover has left the board. With the steady time of its last click there.
    PointerLeft(Option<u64>),

    ShowSettings(bool),
    Prefer(Preference),
    /// Turns that setting on or off.
    Toggle(fn(&mut Settings) -> &mut bool),
    SwitchLanguage,
    Dismiss(Trouble),
    PostponeUpdate,
    /// Takes or declines the offer to protect the saves.
    Protect(bool),

    Navigated(Address),
    PagesArrived(LaterPages),
    Shown(bool),
    StorageChanged(Change),
    Stored(Stored),
    WorkerReplied(usize, Reply),
    WorkerLost(usize),
    /// The time from `Model::next_wake` has come.
    Wake,
}
