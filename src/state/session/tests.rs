use rand::RngExt;

use super::*;
use crate::game::SIZES;
use crate::game::daily::Date;
use crate::game::play::Origin;
use crate::game::records::Bests;
use crate::game::variant::Variant;
use crate::puzzle::Size;
use crate::puzzle::testing::{seeded, solvable};
use crate::state::testing::{Memory, Player, Tab, moment};
use crate::state::win::Yardstick;
use crate::state::{self, review, route, stats};

fn link() -> Action {
    Action::Open(Choice::Link(
        solvable("5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12"),
        Variant::Classic,
        None,
    ))
}

#[test]
fn a_line_is_one_gesture_and_a_win_is_final() {
    let mut player = Player::new(Memory::default().storage(), 1);
    let mut counts = Vec::new();
    for action in
        [link(), Action::Tap(0), Action::Tap(15), Action::Undo, Action::Undo, Action::Redo]
    {
        player.act(action);
        counts.push((player.session.game().move_count(), player.session.game().elapsed()));
    }
    assert_eq!(counts, [(0, 0), (3, 0), (3, 100), (0, 200), (0, 300), (3, 400)]);
    [2, 10, 11, 15].into_iter().for_each(|cell| player.act(Action::Tap(cell)));
    let won = player.session.game().clone();
    assert!(won.is_won());
    for action in [
        Action::Undo,
        Action::Tap(11),
        Action::Hint,
        Action::AskSolver,
        Action::Watch(false),
        link(),
    ] {
        player.act(action);
        assert_eq!(player.session.game(), &won);
    }
    assert_eq!(player.session.bests(), Bests::default());
}

#[test]
fn the_clock_stands_while_hidden_and_ignores_the_calendar() {
    let mut player = Player::new(Memory::default().storage(), 1);
    player.play(2);
    player.act(Action::Watch(false));
    player.now = moment(player.now.steady + 60_000, 0);
    player.act(Action::Watch(true));
    player.play(1);
    assert_eq!(player.session.game().elapsed(), 300);
}

#[test]
fn help_sets_no_best_even_after_undo_and_reload() {
    for help in [Action::Hint, Action::AskSolver] {
        let memory = Memory::default();
        let mut player = Player::new(memory.storage(), 1);
        [help, Action::Undo].into_iter().for_each(|action| player.act(action));
        let mut player = Player::new(memory.storage(), 2);
        player.play(usize::MAX);
        assert_eq!(player.session.bests(), Bests::default());
        player.win(Size::FOUR);
        assert_eq!(player.session.bests_held(), [true; 2]);
        assert_eq!(memory.storage().bests(Size::THREE), Bests::default());
    }
}

fn moves_shown(tab: &Tab) -> usize {
    tab.model.session().game().move_count()
}

fn reload(tab: &Tab, memory: &Memory) -> Tab {
    Tab::open_at(memory, &tab.hash, tab.now.calendar, tab.now)
}

#[test]
fn shuffling_again_and_again_destroys_no_game() {
    let mut player = Player::new(Memory::default().storage(), 1);
    player.play(60);
    let before = player.session.game().clone();
    for action in [Action::Shuffle, Action::Hint, Action::Undo, Action::Shuffle, Action::Shuffle] {
        player.act(action);
    }
    assert_eq!(player.session.unfinished().len(), 2);
    player.act(Action::BringBack(player.session.last_left().unwrap().key));
    assert_eq!(player.session.game().gestures(), before.gestures());
}

#[test]
fn a_new_game_after_the_daily_leaves_the_own_game_alone() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, route::PLAY, 1);
    tab.play_well(45);
    tab.go_to(&route::todays_daily(Size::FOUR));
    tab.play_well(usize::MAX);
    tab.play(Action::Shuffle);
    tab.play_well(2);
    assert_eq!(moves_shown(&reload(&tab, &memory)), 2);
    tab.go_to(route::PLAY);
    assert_eq!(moves_shown(&tab), 45);
}

#[test]
fn each_tab_stays_on_the_game_that_its_address_names() {
    let memory = Memory::default();
    let addresses = [
        "#/play?board=8,6,7/2,5,4/3,0,1",
        "#/play?board=6,4,7/8,5,0/3,2,1",
        "#/play?daily=2026-01-01&size=3",
        "#/play?daily=2026-01-01&size=4",
        "#/play?daily=today&size=4",
        "#/play",
    ];
    let mut tabs: Vec<_> =
        addresses.iter().zip(1..).map(|(hash, seed)| Tab::open(&memory, hash, seed)).collect();
    for _ in 0..2 {
        tabs.iter_mut().zip(1..).for_each(|(tab, moves)| tab.play_well(moves));
    }
    let reloaded: Vec<_> = tabs.iter().map(|tab| moves_shown(&reload(tab, &memory))).collect();
    assert_eq!(reloaded, [2, 4, 6, 8, 10, 12]);
}

#[test]
fn each_play_on_from_here_is_a_game_of_its_own() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, route::PLAY, 1);
    for moves in 1..=3 {
        tab.go_to("#/review?board=8,6,7/2,5,4/3,0,1&moves=LD");
        tab.send(state::Action::Review(review::Action::Seek(1)));
        tab.go_to(&tab.review().play_on().unwrap());
        assert_eq!(tab.model.session().game().board().to_string(), "8 6 7/2 5 4/3 1 0");
        tab.play_well(moves);
        assert_eq!(moves_shown(&reload(&tab, &memory)), moves);
    }
    assert_eq!(tab.model.session().unfinished().len(), 2);
}

#[test]
fn a_last_move_made_in_two_tabs_at_once_is_one_result() {
    let memory = Memory::default();
    let mut first = Player::new(memory.storage(), 1);
    first.act(link());
    first.play(8);
    // The second has not yet heard of the first's win when it makes its own.
    let lagging = memory.copy();
    let mut second = Player::new(lagging.storage(), 2);
    second.act(link());
    first.play(1);
    second.play(1);
    memory.items.borrow_mut().extend(lagging.snapshot());
    first.act(Action::Refresh);
    let replays = memory.snapshot().into_keys().filter(|key| key.contains("replay."));
    assert_eq!((memory.storage().history().0.len(), replays.count()), (1, 1));
    assert_eq!(first.session.result(), second.session.result());
}

#[test]
fn a_reload_after_any_actions_restores_the_game() {
    let mut random = seeded(3);
    let memory = Memory::default();
    let mut player = Player::new(memory.storage(), 0);
    for seed in 1..3000 {
        player.act(match random.random_range(0..40) {
            0 => Action::Shuffle,
            1 => {
                player.session.last_left().map_or(Action::Undo, |head| Action::BringBack(head.key))
            }
            2 => Action::Open(Choice::Own(SIZES[random.random_range(0..3)].into())),
            3..8 => Action::Undo,
            8..12 => Action::Redo,
            12..25 => Action::Hint,
            _ => Action::Tap(random.random_range(0..25)),
        });
        player.act(Action::Watch(false));
        let mut reloaded = Player::new(memory.storage(), seed);
        reloaded
            .session
            .apply(Action::Open(Choice::Own(player.session.game().category())), reloaded.now);
        let state = |session: &Session| {
            (session.game().clone(), session.unfinished().to_vec(), session.bests())
        };
        assert_eq!(state(&reloaded.session), state(&player.session));
        assert_eq!(reloaded.storage().troubles(), []);
        player = reloaded;
    }
}

#[test]
fn two_tabs_stay_in_step_even_without_events() {
    let memory = Memory::default();
    let [mut first, mut second] = [1, 2].map(|seed| Player::new(memory.storage(), seed));
    first.play(3);
    second.act(Action::Hint);
    first.act(Action::Refresh);
    assert_eq!((first.session.game().move_count(), first.session.game().helped), (4, true));

    let shared = first.session.game().id;
    second.win(Size::FOUR);
    first.act(Action::Watch(false));
    assert_eq!(
        (first.session.game().board(), first.session.bests()),
        (second.session.game().board(), second.session.bests())
    );
    first.act(Action::Watch(true));
    first.act(Action::BringBack(first.session.last_left().unwrap().key));
    assert_eq!((first.session.game().id, first.session.game().move_count()), (shared, 4));
}

fn origins(memory: &Memory) -> Vec<Origin> {
    memory.storage().history().0.iter().map(|result| result.origin).collect()
}

#[test]
fn a_daily_is_judged_when_tapped_and_can_be_finished_after_its_day() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, route::PLAY, 1);
    let before = tab.now.today;
    let mut days = Vec::new();
    for _ in 0..2 {
        tab.wait(Date::DAY_MS);
        tab.go_to(&route::todays_daily(Size::THREE));
        assert_eq!(tab.hash, route::daily(tab.now.today, Size::THREE));
        tab.play_well(1);
        days.push(tab.now.today);
    }
    for date in [days[1], days[0], before, days[1]] {
        tab.go_to(&route::daily(date, Size::THREE));
        tab.play_well(usize::MAX);
    }
    assert_eq!(
        origins(&memory),
        [Origin::Daily(days[1]), Origin::Daily(days[0]), Origin::OtherDay(before)]
    );
    assert_eq!(memory.storage().history().streak(days[1]).days, 2);
}

#[test]
fn a_daily_stays_finished_and_counts_once() {
    let daily = route::todays_daily(Size::THREE);
    let elsewhere = Memory::default();
    Tab::open(&elsewhere, &daily, 1).play_well(usize::MAX);
    elsewhere.items.borrow_mut().retain(|key, _| !key.contains("replay."));

    let memory = Memory::default();
    let mut tab = Tab::open(&memory, &daily, 2);
    tab.play_well(3);
    memory.import(&elsewhere.export()).unwrap();
    tab.go_to(&daily);
    assert!(tab.model.session().game().is_won() && moves_shown(&tab) == 24);

    let win = tab.model.session().result().unwrap();
    tab.go_to(route::STATS);
    tab.stats(stats::Action::Delete(win));
    tab.go_to(&daily);
    assert_eq!(tab.model.session().result(), Some(win));
    tab.play(Action::BringBack(tab.model.session().unfinished()[0].key));
    tab.play_well(usize::MAX);
    assert_eq!(origins(&memory), [Origin::Retry]);
}

#[test]
fn a_daily_win_is_compared_only_with_what_a_search_found() {
    let yardstick = |tab: &Tab| tab.game_page().win.as_ref().unwrap().yardstick();
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, &route::todays_daily(Size::FOUR), 1);
    tab.play_well(usize::MAX);
    tab.send(state::Action::WorkerLost(0));
    assert_eq!(yardstick(&tab), None);
    let mut tab = reload(&tab, &memory);
    tab.work_until(|tab| yardstick(tab).is_some());
    assert_eq!(yardstick(&tab), Some(Yardstick::Shortest(49)));
}
