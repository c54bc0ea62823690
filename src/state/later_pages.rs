//! The state machines of every page but the game's, and of Speed's session, whose code is
//! downloaded later.
//!
//! The build leaves out of the first download whatever is reached only through [`LaterPages`].
//! A call to one of these pages from elsewhere is safe, but brings its code back in.

use super::class::{self, ClassPage, KnownAnswers};
use super::effect::{Effect, Place};
use super::embed::EmbedPage;
use super::follower::Follow;
use super::review::{self, ReviewPage};
use super::route::{self, Page};
use super::screen::Screen;
use super::services::Services;
use super::solve::{self, SolvePage};
use super::speed::training::{self, Attention, Training};
use super::stats::{self, StatsPage};
use super::texts::Stored;
use crate::save::Job;

pub(super) enum PageAction {
    Solve(solve::Action),
    Class(class::Action),
    Stored(Stored),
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
    match (services.route.page, &mut *screen) {
        (Page::Solve, Screen::Solve(page)) => page.follow_address(services),
        (Page::Class, Screen::Class(page)) => page.follow_address(services),
        (Page::Stats, Screen::Stats(_)) | (Page::Play, _) => {}
        (Page::Solve, _) => *screen = Screen::Solve(SolvePage::open(services).into()),
        (Page::Class, _) => *screen = Screen::Class(ClassPage::open(services).into()),
        (Page::Guide, _) => *screen = Screen::Guide,
        (Page::Stats, _) => *screen = Screen::Stats(StatsPage::open(services).into()),
        (Page::Review, _) => *screen = Screen::Review(ReviewPage::open(services).into()),
        (Page::Embed, _) => *screen = Screen::Embed(EmbedPage::open(services).into()),
    }
    hand_over_list(screen, Services::rewrite_address, services);
}

/// A list that the solver has been given opens in the classroom. Says whether there was one.
fn hand_over_list(
    screen: &mut Screen,
    go: fn(&mut Services, String),
    services: &mut Services,
) -> bool {
    let Screen::Solve(page) = screen else { return false };
    let Some(list) = page.give_up_list(services) else { return false };
    class::take_over(&list, page.metric, services);
    let row = services.route.get("row").and_then(|row| row.parse::<usize>().ok()?.checked_sub(1));
    go(services, row.map_or(route::class(Job::Mark), route::class_row));
    *screen = Screen::Class(ClassPage::with_list(list, services).into());
    services.ask(Effect::ShowTop);
    true
}

fn leave(screen: &mut Screen, services: &mut Services) {
    match screen {
        Screen::Solve(page) => page.leave(services),
        Screen::Class(page) => page.leave(services),
        _ => {}
    }
}

/// For a page that Back returns to.
fn reopen(screen: &mut Screen, services: &mut Services) {
    match screen {
        Screen::Review(page) => page.reopen(services),
        Screen::Stats(page) => page.reload(services),
        Screen::Play(_) | Screen::Solve(_) | Screen::Class(_) => {}
        Screen::Guide | Screen::Embed(_) | Screen::Waiting => {}
    }
}

fn apply(screen: &mut Screen, action: PageAction, services: &mut Services) {
    if let PageAction::Stored(Stored::Found(KnownAnswers::KEY, text)) = &action {
        services.findings.answers.take_stored(text.as_deref().unwrap_or_default());
    }
    match (action, &mut *screen) {
        (PageAction::Solve(action), Screen::Solve(page)) => {
            let is_in_box = matches!(action, solve::Action::Type(_));
            page.apply(action, services);
            if hand_over_list(screen, Services::go_to, services) {
                services.ask(Effect::Focus(if is_in_box { Place::List } else { Place::Solve }));
            }
        }
        (PageAction::Stored(news), Screen::Solve(page)) => {
            page.hear_from_storage(news, services);
            hand_over_list(screen, Services::rewrite_address, services);
        }
        (PageAction::Class(action), Screen::Class(page)) => page.apply(action, services),
        (PageAction::Stored(news), Screen::Class(page)) => page.hear_from_storage(news, services),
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
        Screen::Class(page) => page.catch_up(services),
        Screen::Review(page) => page.catch_up(services),
        Screen::Embed(page) => page.catch_up(services),
        Screen::Stats(page) if has_history_changed => {
            page.reload(services);
            true
        }
        Screen::Play(_) | Screen::Guide | Screen::Stats(_) | Screen::Waiting => false,
    }
}
