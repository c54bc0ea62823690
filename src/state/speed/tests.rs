use super::replay;
use super::training::{self, Training, View};
use crate::game::play::Origin;
use crate::game::speed::attempts::{Attempt, Event, total};
use crate::game::speed::reconstruction::read_reconstructions;
use crate::game::speed::splits::Fewest;
use crate::game::speed::tally::Measure;
use crate::game::stage::are_filled;
use crate::language::Lang;
use crate::puzzle::Direction::{Down, Left, Up};
use crate::puzzle::Size;
use crate::save::Change;
use crate::state::session::Action::{Hint, Shuffle, Slide, Tap};
use crate::state::testing::{Memory, Tab, moment, storage_v1};
use crate::state::{Action, Effect, LaterPages, play, review, route};

const SPEED_3X3: &str = "#/play?size=3x3&speed=1";
const NINE_MOVES: &str = "#/play?board=5,1,2,4/9,6,3,8/13,10,7,11/0,14,15,12&speed=1";

fn training(tab: &Tab) -> &Training {
    tab.model.training().unwrap()
}

fn times(tab: &Tab) -> Vec<Option<u32>> {
    training(tab).tally.session().iter().map(Attempt::ms).collect()
}

fn train(tab: &mut Tab, action: training::Action) {
    tab.send(Action::Train(action));
}

/// Solves the board, deals the next, and gives the time.
fn solve(tab: &mut Tab) -> u32 {
    tab.play_well(usize::MAX);
    let ms = tab.model.session().game().elapsed();
    tab.page(play::Action::Deal);
    ms
}

fn give_up(tab: &mut Tab) {
    tab.play_well(1);
    tab.page(play::Action::Deal);
}

/// Wins [`NINE_MOVES`] in 1.234 s, with one pause. The page hears of each move late.
fn win_nine_moves(tab: &mut Tab) {
    let ways = [Down, Down, Down, Left, Left, Up, Up, Left, Up];
    let stamps = [0, 20, 40, 60, 80, 100, 1100, 1120, 1234];
    for (way, stamp) in ways.into_iter().zip(stamps) {
        tab.wait(700);
        tab.page(play::Action::Stamped(vec![(Slide(way), 500 + stamp)]));
    }
}

#[test]
fn without_speed_a_game_that_is_left_waits_on_the_shelf() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, route::PLAY, 1);
    tab.play_well(2);
    tab.play(Shuffle);
    assert!(tab.model.training().is_none());
    assert_eq!(tab.model.session().unfinished().len(), 1);
    assert_eq!(memory.storage().dnfs(), []);
}

#[test]
fn a_game_begun_before_speed_was_chosen_is_not_lost_to_it() {
    let mut tab = Tab::open(&Memory::default(), route::PLAY, 1);
    tab.play_well(2);
    tab.send(Action::Toggle(|settings| &mut settings.speed));
    give_up(&mut tab);
    assert_eq!(times(&tab), []);
    assert_eq!(tab.model.session().unfinished().len(), 1);
}

#[test]
fn a_solve_counts_even_if_it_ends_before_the_later_pages_arrive() {
    let mut tab = Tab::open_without_later_pages(&Memory::default(), SPEED_3X3, 1, moment(0, 1));
    assert!(tab.effects.contains(&Effect::FetchPages));
    assert_eq!(tab.hash, SPEED_3X3);
    let ms = solve(&mut tab);
    give_up(&mut tab);
    tab.send(Action::PagesArrived(LaterPages::CODE));
    assert_eq!(times(&tab), [Some(ms), None]);
}

#[test]
fn times_are_those_of_the_events_however_late_they_are_heard() {
    let mut tab = Tab::open(&Memory::default(), NINE_MOVES, 1);
    win_nine_moves(&mut tab);
    let game = tab.model.session().game();
    assert!(game.is_won());
    assert_eq!(game.elapsed(), 1234);
}

#[test]
fn a_board_is_a_dnf_only_if_it_is_left_after_its_first_move_or_won_with_help() {
    let mut tab = Tab::open(&Memory::default(), SPEED_3X3, 1);
    tab.page(play::Action::Deal);
    assert_eq!(times(&tab), []);
    give_up(&mut tab);
    tab.play_well(1);
    tab.go_to("#/play?size=4x4");
    assert_eq!(times(&tab), []);
    tab.go_to("#/play?size=3x3");
    assert_eq!(times(&tab), [None, None]);
    assert!(tab.model.session().unfinished().is_empty());
    tab.play_well(1);
    tab.play(Hint);
    solve(&mut tab);
    assert_eq!(times(&tab), [None; 3]);
}

#[test]
fn a_reload_or_a_look_at_another_page_gives_nothing_up() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, SPEED_3X3, 1);
    tab.play_well(2);
    tab.go_to(route::STATS);
    tab.go_back_to(SPEED_3X3);
    let mut tab = Tab::open(&memory, SPEED_3X3, 2);
    assert_eq!((times(&tab), tab.model.session().game().move_count()), (vec![], 2));
    give_up(&mut tab);
    assert_eq!(times(&tab), [None]);
}

#[test]
fn deleting_a_dnf_can_be_undone() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, SPEED_3X3, 1);
    give_up(&mut tab);
    let dnfs = memory.storage().dnfs();
    train(&mut tab, training::Action::DeleteDnf(dnfs[0].id));
    assert!(times(&tab).is_empty() && training(&tab).can_restore_dnf());
    train(&mut tab, training::Action::RestoreDnf);
    assert_eq!((times(&tab), memory.storage().dnfs()), (vec![None], dnfs));
}

#[test]
fn a_best_is_news_until_the_next_solve_begins() {
    let mut tab = Tab::open(&Memory::default(), SPEED_3X3, 1);
    solve(&mut tab);
    assert!(training(&tab).has_news);
    assert!(training(&tab).tally.new_bests()[0].contains(&Measure::Single));
    tab.play_well(1);
    assert!(!training(&tab).has_news);
}

#[test]
fn the_first_releases_results_are_in_the_first_session() {
    let memory = storage_v1();
    Tab::open(&memory, route::PLAY, 1);
    let history = memory.storage().history();
    let counted = history.of(Size::THREE.into()).filter(|result| result.counts());
    let expected: Vec<_> = counted.map(|result| Some(result.score.ms)).collect();
    assert!(!expected.is_empty());
    assert_eq!(times(&Tab::open(&memory, SPEED_3X3, 1)), expected);
}

#[test]
fn a_new_session_keeps_the_bests_and_can_be_taken_back_after_a_reload() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, SPEED_3X3, 1);
    give_up(&mut tab);
    assert!(!training(&tab).can_resume_session());
    train(&mut tab, training::Action::NewSession);
    let ms = solve(&mut tab);
    train(&mut tab, training::Action::NewSession);
    let single = training(&tab).tally.rows[0];
    assert_eq!((single.best, single.best_ever.unwrap().value), (None, Some(ms)));
    let mut tab = Tab::open(&memory, SPEED_3X3, 2);
    assert!(training(&tab).can_resume_session());
    train(&mut tab, training::Action::ResumeSession);
    assert_eq!(times(&tab), [Some(ms)]);
}

#[test]
fn another_tabs_solves_join_the_session() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, SPEED_3X3, 1);
    let mut other = Tab::open(&memory, SPEED_3X3, 2);
    solve(&mut other);
    give_up(&mut other);
    tab.send(Action::StorageChanged(Change::History));
    tab.wait(100);
    assert_eq!((times(&tab).len(), times(&tab)), (2, times(&other)));
}

#[test]
fn a_relay_runs_on_one_clock_and_has_its_own_bests() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/play?relay=4", 1);
    tab.play_well(1);
    let began = tab.now.steady;
    while !tab.model.session().game().is_won() {
        tab.play_well(1);
    }
    let tally = training(&tab).tally.clone();
    let legs = &tally.session()[0].legs;
    assert_eq!(legs.iter().map(|leg| leg.size.width()).collect::<Vec<_>>(), [4, 3, 2]);
    assert_eq!(times(&tab), [Some((tab.now.steady - began) as u32)]);
    let run = training(&tab).run.clone().unwrap();
    assert_eq!(run.sum(Some(legs[2].size)).0, total(&legs[..2]));
    assert_eq!(memory.storage().bests(Size::FOUR).ms, None);

    tab.page(play::Action::Deal);
    assert_eq!(tab.model.session().game().size(), Size::FOUR);
    while tab.model.session().game().size() == Size::FOUR {
        tab.play_well(1);
    }
    tab.page(play::Action::Deal);
    assert_eq!(times(&tab)[1..], [None]);
}

#[test]
fn turning_speed_off_leaves_a_relay() {
    let mut tab = Tab::open(&Memory::default(), "#/play?relay=3", 1);
    tab.send(Action::Toggle(|settings| &mut settings.speed));
    assert_eq!(tab.hash, route::PLAY);
    assert_eq!(tab.model.session().game().origin, Origin::Shuffle);
}

#[test]
fn the_coach_names_the_stage_with_the_pauses_and_its_drill_sets_no_best() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, SPEED_3X3, 1);
    while !are_filled(&[0, 1, 2], tab.model.session().game().board()) {
        tab.play_well(1);
    }
    tab.wait(60_000);
    let ms = solve(&mut tab);
    train(&mut tab, training::Action::Show(View::Coach));
    tab.wait(100);
    tab.work_until(|tab| training(tab).coach.report.is_some());
    let report = training(&tab).coach.report.clone().unwrap();
    assert!(report.stages.iter().all(|sums| sums.is_proved() && sums.at_most <= sums.moves));
    let weakest = report.weakest().unwrap();
    assert_eq!((weakest.stage.nth, weakest.paused_ms), (1, 60_100));

    tab.go_to(&route::drill(Size::THREE, weakest.stage));
    for _ in 0..2 {
        assert!(are_filled(&[0, 1, 2], tab.model.session().game().board()));
        assert!(solve(&mut tab) < ms);
    }
    give_up(&mut tab);
    assert_eq!(times(&tab), [Some(ms)]);
    assert_eq!(memory.storage().bests(Size::THREE).ms.unwrap().value, ms);
}

#[test]
fn a_replay_keeps_the_solves_own_time_or_a_slower_one() {
    let mut tab = Tab::open(&Memory::default(), NINE_MOVES, 1);
    win_nine_moves(&mut tab);
    tab.go_to(&route::review_game(tab.model.session().result().unwrap()));
    let steer = |tab: &mut Tab, action| tab.send(Action::Review(review::Action::Replay(action)));
    let after = |tab: &mut Tab, ms| {
        tab.wait(ms);
        tab.review().at
    };
    steer(&mut tab, replay::Action::PlayOrPause);
    assert_eq!([45, 1054, 1, 134].map(|ms| after(&mut tab, ms)), [3, 6, 7, 9]);
    steer(&mut tab, replay::Action::Slow(2));
    steer(&mut tab, replay::Action::PlayOrPause);
    assert_eq!([79, 1].map(|ms| after(&mut tab, ms)), [1, 2]);
    steer(&mut tab, replay::Action::Seek(600));
    assert_eq!(after(&mut tab, 5000), 6);

    tab.work_until(|tab| tab.review().analysis.is_complete());
    tab.wait(100);
    let splits = &tab.review().replay.as_ref().unwrap().splits;
    let fewest: Vec<_> = splits.iter().map(|split| split.fewest).collect();
    assert_eq!(fewest, [6, 3].map(|moves| Some(Fewest { at_least: moves, at_most: moves })));
}

#[test]
fn a_backup_holds_all_of_it() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/play?size=3x3", 1);
    tab.send(Action::Toggle(|settings| &mut settings.speed));
    solve(&mut tab);
    train(&mut tab, training::Action::NewSession);
    solve(&mut tab);
    give_up(&mut tab);
    tab.send(Action::Toggle(|settings| &mut settings.animation));
    tab.go_to("#/play?relay=3");
    while !tab.model.session().game().is_won() {
        tab.play_well(1);
    }

    let elsewhere = Memory::default();
    let backup = memory.export();
    assert_eq!([(); 2].map(|()| elsewhere.import(&backup).unwrap().dnfs), [1, 0]);
    let mut restored = Tab::open(&elsewhere, route::PLAY, 2);
    assert!(restored.model.settings().speed && !restored.model.settings().animation);
    for (hash, attempts) in [("#/play?relay=3", 1), ("#/play?size=3x3", 2)] {
        tab.go_to(hash);
        restored.go_to(hash);
        assert_eq!(times(&restored).len(), attempts);
        assert_eq!(training(&restored).tally, training(&tab).tally);
    }
    assert_eq!(training(&restored).tally.event, Event::Single(Size::THREE));
}

#[test]
fn a_relay_is_copied_and_reviewed_whole() {
    let mut tab = Tab::open(&Memory::default(), "#/play?relay=4", 1);
    while !tab.model.session().game().is_won() {
        tab.play_well(1);
    }
    let run = training(&tab).run.clone().unwrap();
    for lang in [Lang::En, Lang::Zh] {
        let posted = lang.posted(&run.solves[2], Some(&run), true);
        assert!(
            posted.lines().next().unwrap().contains(&lang.value(Measure::Single, times(&tab)[0]))
        );
        let solves = read_reconstructions(&posted).unwrap();
        assert_eq!(Vec::from_iter(solves.iter().map(|(start, _)| start.size().width())), [4, 3, 2]);
        assert!(solves.iter().all(|(start, moves)| start.is_solved_by(moves)));
    }
    for leg in &run.legs {
        tab.go_to(&route::review_game(leg.result));
        assert_eq!(tab.review().subject.start.size(), leg.size);
        assert_eq!(tab.review().replay.as_ref().unwrap().run.as_ref(), Some(&run));
    }
}

#[test]
fn the_coach_gives_way_to_moves_but_not_to_a_clock_that_was_left_running() {
    let mut tab = Tab::open(&Memory::default(), SPEED_3X3, 1);
    solve(&mut tab);
    tab.play_well(1);
    train(&mut tab, training::Action::Show(View::Coach));
    assert_eq!(training(&tab).next_wake(), Some(tab.now.steady + 1));
    tab.play_well(1);
    assert_eq!(training(&tab).next_wake(), Some(tab.now.steady + 3000));
    tab.wait(3100);
    tab.work_until(|tab| training(tab).coach.report.is_some());
    assert!(tab.model.session().clock_zero().is_some());
}

/// Hovers over these cells of a new 4×4, and leaves the board. Gives the board as it was dealt.
fn pass_over(tab: &mut Tab, cells: &[usize], has_clicked: bool) -> String {
    tab.page(play::Action::Deal);
    tab.wait(100);
    let dealt = tab.model.session().game().board().to_string();
    let now = tab.now.steady;
    tab.page(play::Action::Stamped(cells.iter().map(|&cell| (Tap(cell), now)).collect()));
    tab.send(Action::PointerLeft(Some(if has_clicked { now } else { now - 50 })));
    assert!(tab.model.session().game().is_in_progress());
    dealt
}

#[test]
fn a_pointer_on_its_way_to_a_button_starts_no_solve() {
    // It crosses every row and every column, so it meets the gap.
    const WAY_OUT: [usize; 7] = [0, 1, 5, 6, 10, 11, 15];
    let mut tab = Tab::open(&Memory::default(), "#/play?speed=1", 1);
    for _ in 0..30 {
        pass_over(&mut tab, &WAY_OUT, false);
        tab.play(Shuffle);
        let dealt = pass_over(&mut tab, &WAY_OUT, false);
        train(&mut tab, training::Action::Show(View::Coach));
        let session = tab.model.session();
        assert_eq!((session.game().board().to_string(), session.clock_zero()), (dealt, None));
    }
    assert!(times(&tab).is_empty() && tab.model.session().unfinished().is_empty());

    // Each of these was meant: by a click, by turning back, and by playing on.
    pass_over(&mut tab, &WAY_OUT, true);
    pass_over(&mut tab, &[&WAY_OUT[..], &[14, 13, 14, 15, 11, 15]].concat(), false);
    pass_over(&mut tab, &WAY_OUT, false);
    tab.play_well(1);
    tab.play(Shuffle);
    assert_eq!(times(&tab), [None; 3]);
}

#[test]
fn a_board_that_one_move_solves_sets_no_time() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/play?size=2x2&speed=1", 1);
    let solved: Vec<_> = (0..40).map(|_| solve(&mut tab)).collect();
    assert!(solved.contains(&0));
    let timed: Vec<_> = solved.into_iter().filter(|&ms| ms > 0).map(Some).collect();
    assert_eq!(times(&tab), timed);
    let size = tab.model.session().game().size();
    let bests = memory.storage().bests(size);
    assert_eq!([bests.moves, bests.ms].map(|best| best.unwrap().value), [1, 100]);

    let id = "00000000000000aa";
    memory.put("bests.2x2", &format!(r#"{{"v":1,"moves":[1,"{id}"],"ms":[0,"{id}"]}}"#));
    let elsewhere = Memory::default();
    elsewhere.import(&memory.export()).unwrap();
    assert_eq!([&memory, &elsewhere].map(|it| it.storage().bests(size).ms), [bests.ms; 2]);
}

#[test]
fn any_play_route_can_switch_speed_and_hover_on() {
    for route in
        ["", "?", "?size=6x4", "?level=2", "?daily=today&size=3", "?board=1,2,3/4,0,5", "?board=x"]
    {
        let memory = Memory::default();
        Tab::open(&memory, route::PLAY, 1).send(Action::Toggle(|settings| &mut settings.hover));
        let tab = Tab::open(&memory, &format!("#/play{route}&speed=1"), 1);
        for tab in [&tab, &Tab::open(&memory, &tab.hash, 2)] {
            assert!(tab.model.settings().speed && tab.model.settings().hover, "{route}");
        }
        assert!(!memory.storage().settings().speed);
    }
}
