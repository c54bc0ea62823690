//! The game page: levels, sizes, wins, pauses, pictures, and coming back.

use super::play::{Action, Cost, Sheet};
use super::route::{self, LinkProblem};
use super::session::Action::{Hint, Restart, Shuffle, Slide, StartOver, TogglePause, Undo};
use super::testing::{Memory, Tab};
use super::win::Yardstick;
use super::{Effect, PhotoError, Place, Preference, photo, review, stats, transfer};
use crate::game::daily::Date;
use crate::game::levels::Level;
use crate::game::look::Picture;
use crate::game::play::{Game, Origin};
use crate::language::Lang;
use crate::puzzle::{Direction, Size};
use crate::state;

fn game(tab: &Tab) -> &Game {
    tab.model.session().game()
}

fn new_tab(hash: &str) -> (Memory, Tab) {
    let memory = Memory::default();
    let tab = Tab::open(&memory, hash, 1);
    (memory, tab)
}

fn level_stars(tab: &Tab) -> Vec<usize> {
    let journey = tab.game_page().thread.journey;
    Level::all().map(|level| journey.stars(level)).filter(|&stars| stars > 0).collect()
}

#[test]
fn a_level_keeps_its_most_stars_sets_no_best_and_travels_in_a_backup() {
    let (memory, mut tab) = new_tab("#/play?level=1");
    (0..3).for_each(|_| tab.play(Hint));
    assert_eq!(level_stars(&tab), [1]);
    for _ in 0..2 {
        tab.page(Action::PlayLevel(Level::FIRST));
        assert_eq!(game(&tab).move_count(), 0);
        tab.play_well(usize::MAX);
    }
    assert_eq!(tab.game_page().win.as_ref().unwrap().yardstick(), Some(Yardstick::Shortest(3)));
    assert_eq!(tab.model.session().bests().moves, None);

    let other = Memory::default();
    other.import(&memory.export()).unwrap();
    assert_eq!(level_stars(&Tab::open(&other, "", 2)), [3]);
}

#[test]
fn a_link_to_a_size_or_a_level_that_does_not_exist_says_so() {
    for (hash, problem) in [
        ("#/play?size=11x4", LinkProblem::NoSuchSize),
        ("#/play?size=", LinkProblem::NoSuchSize),
        ("#/play?level=0", LinkProblem::NoSuchLevel),
        ("#/play?level=61", LinkProblem::NoSuchLevel),
        ("#/play?variant=worm", LinkProblem::NoSuchVariant),
    ] {
        assert_eq!(new_tab(hash).1.game_page().link_problem, Some(problem), "{hash}");
    }
}

#[test]
fn each_size_has_its_own_game_and_bests_and_stats_lists_those_played() {
    let [wide, tall] = [Size::new(4, 3).unwrap(), Size::new(3, 4).unwrap()];
    let (memory, mut tab) = new_tab("#/play?size=4x3");
    tab.play_well(usize::MAX);
    tab.page(Action::ChooseSize(tall));
    tab.play_well(5);
    assert_eq!(tab.model.session().bests().moves, None);

    let mut later = Tab::open(&memory, route::PLAY, 2);
    assert_eq!((game(&later).size(), game(&later).move_count()), (tall, 5));
    later.go_to(route::STATS);
    assert_eq!((later.history().sizes(), later.history().category.size), (vec![wide], wide));
    assert!(later.history().bests.moves.is_some());
    assert_eq!(memory.storage().bests(Size::FOUR).moves, None);
}

#[test]
fn a_retry_starts_from_the_same_board_and_sets_no_best() {
    let (memory, mut tab) = new_tab("#/play?size=3");
    let start = game(&tab).start().clone();
    let first = crate::game::hint::hint(&start).unwrap().direction;
    [first, first.opposite()].into_iter().for_each(|way| tab.play(Slide(way)));
    tab.play_well(usize::MAX);
    let bests = tab.model.session().bests();
    tab.play(Restart);
    tab.play_well(1);

    let mut reloaded = Tab::open(&memory, &tab.hash, 2);
    assert_eq!((game(&reloaded).start(), game(&reloaded).origin), (&start, Origin::Retry));
    reloaded.play_well(usize::MAX);
    assert!(game(&reloaded).move_count() < bests.moves.unwrap().value as usize);
    assert_eq!(memory.storage().bests(Size::THREE), bests);
}

#[test]
fn a_return_visit_opens_on_a_new_game_rather_than_an_old_win() {
    let (memory, mut tab) = new_tab("#/play?size=3");
    tab.play_well(usize::MAX);
    assert!(tab.effects.contains(&Effect::Focus(Place::Win)));
    tab.wait(1000);
    tab.go_to(route::STATS);
    tab.go_to(route::PLAY);
    assert!(game(&tab).is_won());
    assert!(!game(&Tab::open_at(&memory.copy(), "", 2, tab.now)).is_won());

    tab.send(state::Action::Shown(false));
    tab.wait(Date::DAY_MS);
    tab.send(state::Action::Shown(true));
    assert!(!game(&tab).is_won());
    assert_eq!(memory.storage().history().0.len(), 1);
}

#[test]
fn a_pause_stops_the_clock_and_the_tiles_even_across_a_reload() {
    let (memory, mut tab) = new_tab(route::PLAY);
    tab.play_well(3);
    tab.play(TogglePause);
    tab.wait(60_000);
    let mut tab = Tab::open_at(&memory, route::PLAY, 2, tab.now);
    tab.wait(60_000);
    [Hint, Undo].into_iter().chain(Direction::ALL.map(Slide)).for_each(|action| tab.play(action));
    assert_eq!((game(&tab).move_count(), game(&tab).helped), (3, false));
    tab.page(Action::Resume);
    tab.play_well(1);
    assert_eq!((game(&tab).move_count(), game(&tab).elapsed()), (4, 300));
}

#[test]
fn undo_takes_back_a_shuffle_until_a_move_is_made() {
    for hash in [route::PLAY, "#/play?level=20"] {
        let (memory, mut tab) = new_tab(hash);
        tab.play_well(7);
        [Shuffle, Shuffle, Undo].into_iter().for_each(|action| tab.play(action));
        assert_eq!(game(&Tab::open(&memory, &tab.hash, 2)).move_count(), 7, "{hash}");
        [Shuffle, Hint, Undo, Undo].into_iter().for_each(|action| tab.play(action));
        assert_eq!(game(&tab).move_count(), 0, "{hash}");
    }
}

#[test]
fn a_hints_advice_outlasts_the_players_own_moves_until_its_tiles_are_home() {
    let (_, mut tab) = new_tab("#/play?board=1,2,8,6/9,13,3,0/5,14,11,4/10,7,15,12");
    tab.play(Hint);
    while game(&tab).board().tiles()[..4] != [1, 2, 3, 4] {
        assert_eq!(tab.model.session().hint().unwrap().tiles, [3, 4]);
        tab.play_well(1);
    }
    assert_eq!(tab.model.session().hint(), None);
}

#[test]
fn undo_brings_back_a_board_that_was_shuffled_away_before_its_first_move() {
    for hash in
        [route::PLAY, "#/play?level=20", "#/play?variant=missing", "#/play?daily=today&size=3"]
    {
        let (memory, mut tab) = new_tab(hash);
        let before = game(&tab).clone();
        [Shuffle, Undo].into_iter().for_each(|action| tab.play(action));
        let reloaded = Tab::open(&memory, &tab.hash, 2);
        let after = game(&reloaded);
        assert_eq!((after.start(), after.origin), (before.start(), before.origin), "{hash}");
        assert!(!tab.model.session().can_undo(), "{hash}");
    }
}

#[test]
fn a_level_starts_over_afresh_and_undo_takes_that_back() {
    let (memory, mut tab) = new_tab("#/play?level=20");
    (0..30).for_each(|_| tab.play(Hint));
    let (before, backup) = (game(&tab).clone(), memory.export());
    tab.play(StartOver);
    assert!(!game(&tab).helped && !game(&tab).is_in_progress());
    assert_eq!(game(&tab).board(), before.start().board());
    tab.play(Undo);
    assert_eq!(game(&Tab::open(&memory, &tab.hash, 2)).gestures(), before.gestures());

    tab.play(StartOver);
    memory.import(&backup).unwrap();
    let later = Tab::open(&memory, &tab.hash, 3);
    assert_eq!((game(&later).move_count(), later.model.session().unfinished().len()), (0, 0));
    assert_eq!(later.model.session().deleted().len(), 1);
}

#[test]
fn a_game_that_can_set_a_best_cannot_start_over() {
    let (_, mut tab) = new_tab(route::PLAY);
    tab.play_well(3);
    tab.play(StartOver);
    assert_eq!(game(&tab).move_count(), 3);
}

#[test]
fn the_solver_warns_before_it_costs_anything() {
    for (query, moves, cost) in [
        ("", 1, Cost::Best),
        ("", 0, Cost::Best),
        ("daily=today&size=4", 0, Cost::Best),
        ("level=20", 0, Cost::Stars),
        ("relay=4", 1, Cost::Race),
        ("speed=1", 1, Cost::Race),
    ] {
        let (_, mut tab) = new_tab(&format!("#/play?{query}"));
        tab.play_well(moves);
        tab.page(Action::ShowMenu);
        tab.page(Action::SolveThisPosition);
        assert!(matches!(tab.game_page().sheet, Some(Sheet::SolverWarning(it)) if it == cost));
        assert!(!game(&tab).helped, "{query}");
        tab.page(Action::SolveThisPosition);
        assert!(tab.hash.starts_with(route::SOLVE) && game(&tab).helped, "{query}");
    }
}

#[test]
fn the_clock_stands_under_the_settings_and_every_sheet() {
    let page = state::Action::Play;
    for (open, close) in [
        (state::Action::ShowSettings(true), state::Action::ShowSettings(false)),
        (page(Action::ShowWays), page(Action::SheetClosed)),
        (page(Action::ShowMenu), page(Action::CloseSheet)),
    ] {
        let (_, mut tab) = new_tab(route::PLAY);
        tab.play_well(2);
        tab.send(open);
        tab.wait(60_000);
        tab.send(close);
        tab.play_well(1);
        assert_eq!(game(&tab).elapsed(), 200);
    }
}

#[test]
fn a_hints_advice_outlasts_a_visit_to_its_lesson() {
    for hash in [route::PLAY, "#/play?level=20"] {
        let (_, mut tab) = new_tab(hash);
        tab.play(Hint);
        let advice = tab.model.session().hint().cloned();
        tab.go_to(&route::guide("method"));
        tab.go_back();
        assert!(advice.is_some() && tab.model.session().hint() == advice.as_ref(), "{hash}");
    }
}

#[test]
fn a_pause_keeps_the_focus_on_the_board() {
    let (_, mut tab) = new_tab(route::PLAY);
    tab.play_well(1);
    for _ in 0..2 {
        tab.play(TogglePause);
        assert_eq!(tab.effects, [Effect::Focus(Place::Tiles)]);
    }
}

#[test]
fn pieces_show_their_numbers_where_words_name_them_or_they_are_cut_too_fine() {
    for (query, has_numbers) in [("level=8", true), ("level=9", false), ("size=6", true)] {
        let (_, mut tab) = new_tab(&format!("#/play?{query}"));
        tab.send(state::Action::Prefer(Preference::Picture(Some(Picture::Pond))));
        assert_eq!(tab.model.look().corner_numbers, has_numbers, "{query}");
    }
    assert!(Level::all().all(|level| Lang::En.level_idea(level).is_some() == level.teaches()));
}

#[test]
fn no_hint_says_to_park_a_pair_that_is_home() {
    for (board, aim) in [
        ("1,2,0,4/5,6,3,8/9,10,7,11/13,14,15,12", "3 and 4 are home."),
        ("1,2,3,4/5,6,7,8/9,0,10,11/13,14,15,12", "10 and 14 are home."),
    ] {
        let (_, mut tab) = new_tab(&format!("#/play?board={board}"));
        tab.play(Hint);
        let advice = Lang::En.advice(tab.model.session().hint().unwrap(), game(&tab).position());
        assert_eq!(advice, [aim, Lang::En.how_to_go_on()]);
    }
}

#[test]
fn stats_lists_the_dnfs_that_its_averages_count() {
    let (_, mut tab) = new_tab("#/play?size=3&speed=1");
    tab.play_well(usize::MAX);
    for _ in 0..2 {
        tab.play(Shuffle);
        tab.play_well(6);
    }
    tab.play(Shuffle);
    tab.go_to(route::STATS);
    let dnfs = |tab: &Tab| {
        let page = tab.history();
        let listed = page.rows.iter().filter(|row| row.result.is_none() && !row.is_deleted);
        [listed.count(), page.scores.iter().filter(|score| score.is_none()).count()]
    };
    assert_eq!((dnfs(&tab), tab.history().rows.len()), ([2, 2], 3));
    let id = tab.history().rows[0].id;
    tab.stats(stats::Action::Delete(id));
    assert_eq!((dnfs(&tab), tab.history().rows.len()), ([1, 1], 3));
    tab.stats(stats::Action::Restore(id));
    assert_eq!(dnfs(&tab), [2, 2]);
}

#[test]
fn the_streak_on_the_game_page_follows_wins_days_deletions_and_imports() {
    let shown = |tab: &mut Tab| {
        tab.go_to(route::PLAY);
        (tab.game_page().thread.streak.days, tab.game_page().thread.streak.is_done)
    };
    let (memory, mut tab) = new_tab(&route::todays_daily(Size::THREE));
    tab.play_well(usize::MAX);
    let win = tab.model.session().result().unwrap();
    assert_eq!(shown(&mut tab), (1, true));
    tab.wait(Date::DAY_MS);
    assert_eq!(shown(&mut tab), (1, false));
    for (action, days) in [(stats::Action::Delete(win), 0), (stats::Action::Restore(win), 1)] {
        tab.go_to(route::STATS);
        tab.stats(action);
        assert_eq!(shown(&mut tab), (days, false));
    }
    let mut elsewhere = Tab::open_at(&Memory::default(), route::PLAY, 2, tab.now);
    assert_eq!(shown(&mut elsewhere), (0, false));
    elsewhere.go_to(route::STATS);
    elsewhere.transfer(transfer::Action::FileRead(Ok(memory.export())));
    assert_eq!(shown(&mut elsewhere), (1, false));
}

#[test]
fn a_slide_is_felt_and_once_chosen_heard() {
    let (_, mut tab) = new_tab("#/play?level=1");
    tab.play(Slide(Direction::Left));
    assert!(matches!(tab.effects[..], [Effect::Vibrate(_)]));
    tab.send(state::Action::Toggle(|settings| &mut settings.sound));
    tab.send(state::Action::Toggle(|settings| &mut settings.vibration));
    tab.play(Slide(Direction::Right));
    assert_eq!(tab.effects, [Effect::Click { is_win: false }]);
    tab.play(Slide(Direction::Right));
    assert_eq!(tab.effects, []);
}

#[test]
fn a_photo_that_is_refused_changes_nothing_and_one_that_is_lost_leaves_numbers() {
    let (memory, mut tab) = new_tab(route::PLAY);
    tab.send(state::Action::Photo(photo::Action::Taken(Ok(()))));
    tab.send(state::Action::Photo(photo::Action::Taken(Err(PhotoError::NotStored))));
    assert_eq!(tab.model.look().picture, Some(Picture::Photo));
    assert_eq!(tab.model.photo_trouble(), Some(PhotoError::NotStored));

    let mut later = Tab::open_without_later_pages(&memory, route::PLAY, 3, tab.now);
    assert_eq!((&later.effects[..], later.model.look().picture), (&[Effect::FindPhoto][..], None));
    later.send(state::Action::Photo(photo::Action::Found(false)));
    assert_eq!(later.model.photo_trouble(), Some(PhotoError::Missing));
}

#[test]
fn undo_brings_back_a_removed_photo_and_what_the_tiles_showed() {
    for picture in [Picture::Photo, Picture::Pond] {
        let (_, mut tab) = new_tab(route::PLAY);
        tab.send(state::Action::Photo(photo::Action::Taken(Ok(()))));
        tab.send(state::Action::Prefer(Preference::Picture(Some(picture))));
        tab.send(state::Action::Photo(photo::Action::Remove));
        assert_ne!(tab.model.look().picture, Some(Picture::Photo));
        tab.send(state::Action::Photo(photo::Action::UndoRemoval));
        assert_eq!(tab.effects, [Effect::RestorePhoto]);
        tab.send(state::Action::Photo(photo::Action::Restored(Ok(()))));
        assert!(tab.model.photo().is_present());
        assert_eq!(tab.model.look().picture, Some(picture));
    }
}

#[test]
fn back_returns_to_a_review_and_to_the_history_as_they_were() {
    let (_, mut tab) = new_tab("#/play?size=3");
    tab.play_well(usize::MAX);
    let review = route::review_game(tab.model.session().result().unwrap());
    tab.page(Action::ChooseSize(Size::FOUR));
    tab.play_well(usize::MAX);
    tab.go_to(route::STATS);
    tab.stats(stats::Action::Size(Size::THREE));
    tab.go_to(&review);
    tab.work_until(|tab| tab.review().analysis.is_complete());
    tab.send(state::Action::Review(review::Action::Seek(7)));
    tab.go_to(&tab.review().play_on().unwrap());

    tab.go_back_to(&review);
    assert!(tab.review().at == 7 && tab.review().analysis.is_complete());
    tab.go_back_to(route::STATS);
    assert_eq!(tab.history().category.size, Size::THREE);
}

#[test]
fn a_better_line_is_offered_only_where_there_is_one_and_can_be_played_on_from() {
    let (_, mut tab) = new_tab("#/review?board=1,2,3/4,5,6/0,7,8&moves=DUL2");
    tab.work_until(|tab| tab.review().analysis.is_complete());
    let offered = [1, 2, 4, 0].map(|at| {
        tab.send(state::Action::Review(review::Action::Seek(at)));
        tab.review().has_better_line()
    });
    assert_eq!(offered, [false, false, false, true]);

    tab.go_to("#/review?board=1,2,3/0,5,6/4,7,8&moves=DU2L2");
    tab.work_until(|tab| tab.review().analysis.is_complete());
    tab.send(state::Action::Review(review::Action::WatchBetterLine));
    tab.wait(600);
    tab.go_to(&tab.review().play_on().unwrap());
    assert_eq!(game(&tab).board().to_string(), "1 2 3/4 5 6/0 7 8");
}
