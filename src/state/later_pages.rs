//! The state machines of every page but the game's, and of Speed's session, whose code is
//! downloaded later.
//!
//! The build leaves out of the first download whatever is reached only through [`LaterPages`].
//! A call to one of these pages from elsewhere is safe, but brings its code back in.

use super::embed::EmbedPage;
use super::follower::Follow;
use super::review::{self, ReviewPage};
use super::route::Page;
use super::screen::Screen;
use super::services::Services;
use super::solve::{self, SolvePage};
use super::speed::training::{self, Attention, Training};
use super::stats::{self, StatsPage};

pub(super) enum PageAction {
    Solve(solve::Action),
    Review(review::Action),
    Stats(stats::Action),
    Embed(Follow),
}

/// Whoever holds one may call it: its code has arrived.
#[derive(Clone, Copy)]
pub struct LaterPages {
    pub(super) open: fn(&mut Screen, &mut Services),
    pub(super) leave: fn(&mut Screen, &mut Services),
    pub(super) reopen: fn(&mut Screen, &mut Services),
    pub(super) apply: fn(&mut Screen, PageAction, &mut Services),
    pub(super) catch_up: fn(&mut Screen, bool, &mut Services) -> bool,
    pub(super) train: fn(&mut Training, training::Action, &mut Services),
    pub(super) keep_training: fn(&mut Option<Box<Training>>, Attention, &mut Services) -> bool,
}

impl LaterPages {
    /// In the browser, only `ui::later` may name this.
    pub const CODE: Self = Self {
        open,
        leave,
        reopen,
        apply,
        catch_up,
        train: Training::apply,
        keep_training: Training::keep,
    };
}

/// Shows the page of the present address.
fn open(screen: &mut Screen, services: &mut Services) {
    *screen = match (services.route.page, &mut *screen) {
        (Page::Solve, Screen::Solve(page)) => return page.follow_address(services),
        (Page::Stats, Screen::Stats(_)) | (Page::Play, _) => return,
        (Page::Solve, _) => Screen::Solve(SolvePage::open(services).into()),
        (Page::Guide, _) => Screen::Guide,
        (Page::Stats, _) => Screen::Stats(StatsPage::open(services).into()),
        (Page::Review, _) => Screen::Review(ReviewPage::open(services).into()),
        (Page::Embed, _) => Screen::Embed(EmbedPage::open(services).into()),
    };
}

fn leave(screen: &mut Screen, services: &mut Services) {
    if let Screen::Solve(page) = screen {
        page.leave(services);
    }
}

/// For a page that Back returns to.
fn reopen(screen: &mut Screen, services: &mut Services) {
    match screen {
        Screen::Review(page) => page.reopen(services),
        Screen::Stats(page) => page.reload(services),
        Screen::Play(_) | Screen::Solve(_) | Screen::Guide | Screen::Embed(_) | Screen::Waiting => {
        }
    }
}

fn apply(screen: &mut Screen, action: PageAction, services: &mut Services) {
    match (action, screen) {
        (PageAction::Solve(action), Screen::Solve(page)) => page.apply(action, services),
        (PageAction::Review(action), Screen::Review(page)) => page.apply(action, services),
        (PageAction::Stats(action), Screen::Stats(page)) => page.apply(action, services),
        (PageAction::Embed(action), Screen::Embed(page)) => page.apply(action, services),
        // Its page has been left.
        _ => {}
    }
}

/// Says whether there is anything new to show.
fn catch_up(screen: &mut Screen, has_history_changed: bool, services: &mut Services) -> bool {
    match screen {
        Screen::Solve(page) => page.catch_up(services),
        Screen::Review(page) => page.catch_up(services),
        Screen::Embed(page) => page.catch_up(services),
        Screen::Stats(page) if has_history_changed => {
            page.reload(services);
            true
        }
        Screen::Play(_) | Screen::Guide | Screen::Stats(_) | Screen::Waiting => false,
    }
}
