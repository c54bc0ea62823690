//! Which wins of a day's board count, and what they lead to.

use super::route;
use super::session::Action::BringBack;
use super::testing::{Memory, Tab};
use super::thread::Next;
use crate::game::daily::Date;
use crate::game::play::Origin;
use crate::puzzle::Size;

fn board_of(date: Date) -> String {
    route::daily(date, Size::THREE)
}

fn origins(memory: &Memory) -> Vec<Origin> {
    memory.storage().history().0.iter().map(|result| result.origin).collect()
}

fn days_later(tab: &mut Tab, memory: &Memory, days: u64, hash: &str) -> Tab {
    tab.go_to(route::STATS);
    tab.wait(days * Date::DAY_MS);
    Tab::open_at(memory, hash, days + 1, tab.now)
}

#[test]
fn a_daily_counts_on_its_day_or_the_next_if_it_was_under_way() {
    for (moves, days, counts) in [(0, 4, false), (0, 1, false), (3, 4, false), (3, 1, true)] {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, &route::todays_daily(Size::THREE), 1);
        let date = tab.now.today;
        tab.play_well(moves);
        let mut later = days_later(&mut tab, &memory, days, &board_of(date));
        assert_eq!(later.model.session().game().move_count(), moves);
        later.play_well(usize::MAX);
        let expected = if counts { Origin::Daily(date) } else { Origin::OtherDay(date) };
        assert_eq!(origins(&memory), [expected], "{moves} moves, {days} days");
        assert_eq!(memory.storage().bests(Size::THREE).moves.is_some(), counts);
        assert!(
            Tab::open_at(&memory, &board_of(date), 9, later.now).model.session().game().is_won()
        );
    }
}

#[test]
fn an_old_daily_is_late_from_the_shelf_and_on_a_page_left_open() {
    for is_shelved in [false, true] {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, &route::todays_daily(Size::THREE), 1);
        let date = tab.now.today;
        tab.play_well(3);
        if is_shelved {
            tab = days_later(&mut tab, &memory, 4, route::PLAY);
            tab.play(BringBack(tab.model.session().unfinished()[0].key));
        } else {
            tab.wait(4 * Date::DAY_MS);
        }
        tab.play_well(usize::MAX);
        assert_eq!(origins(&memory), [Origin::OtherDay(date)]);
    }
}

#[test]
fn tomorrows_daily_goes_on_tomorrow_and_counts() {
    for (moves, moves_kept) in [(5, 5), (usize::MAX, 0)] {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, route::PLAY, 1);
        let date = Date::at(tab.now.calendar + Date::DAY_MS);
        tab.go_to(&board_of(date));
        tab.play_well(moves);
        let mut tomorrow = days_later(&mut tab, &memory, 1, &board_of(date));
        let session = tomorrow.model.session();
        assert_eq!((session.game().move_count(), session.unfinished().len()), (moves_kept, 0));
        assert_eq!(session.game().origin, Origin::Daily(date));
        tomorrow.play_well(usize::MAX);
        assert_eq!(tomorrow.game_page().thread.streak.days, 1);
    }
}

#[test]
fn yesterdays_win_and_the_own_game_offer_todays_board() {
    let next = |tab: &Tab| tab.game_page().thread.after_win(tab.model.session());
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, &route::todays_daily(Size::THREE), 1);
    assert!(!tab.game_page().thread.is_daily_open());
    tab.play_well(usize::MAX);
    assert_eq!((next(&tab), tab.game_page().thread.is_daily_open()), (Next::NewGame, false));
    let card = tab.hash.clone();
    let mut tomorrow = days_later(&mut tab, &memory, 1, &card);
    assert_eq!(next(&tomorrow), Next::TodaysDaily);
    tomorrow.go_to(route::PLAY);
    assert!(tomorrow.game_page().thread.is_daily_open());
}
