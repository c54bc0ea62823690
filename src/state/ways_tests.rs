//! The journey through the levels, and the variants.

use super::play::Action;
use super::route::{self, LinkProblem};
use super::session::Action::{BringBack, Hint, Restart, Shuffle, Undo};
use super::testing::{Memory, Tab};
use super::thread::Next;
use super::{Preference, stats};
use crate::game::journey::Chapter;
use crate::game::levels::Level;
use crate::game::look::{Colours, Picture};
use crate::game::play::{Game, Origin};
use crate::game::variant::{Category, Variant};
use crate::notation::{ReadError, read_link};
use crate::puzzle::Size;
use crate::puzzle::testing::{fewest_moves, seeded};
use crate::save::table;
use crate::state;

const OTHERS: [Variant; 4] = [Variant::Snake, Variant::Snail, Variant::Missing, Variant::Blind];

fn game(tab: &Tab) -> &Game {
    tab.model.session().game()
}

fn small(variant: Variant) -> Category {
    Category { size: Size::THREE, variant }
}

/// The level that a new visit is offered.
fn offered(memory: &Memory) -> Option<usize> {
    let tab = Tab::open(memory, route::PLAY, 99);
    let page = tab.game_page();
    assert!(page.has_just_arrived);
    page.thread.next_level(tab.model.session()).map(Level::number)
}

#[test]
fn only_somebody_who_has_begun_the_levels_is_offered_the_next() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/play?size=3", 1);
    tab.play_well(usize::MAX);
    assert!(!tab.game_page().has_just_arrived);
    tab.page(Action::PlayLevel(Level::FIRST));
    assert_eq!(offered(&memory), None);
    tab.play_well(1);
    assert_eq!(offered(&memory), Some(1));
    tab.play_well(usize::MAX);
    assert_eq!(offered(&memory), Some(2));
    let next = tab.game_page().thread.after_win(tab.model.session());
    assert_eq!(Some(next), Level::FIRST.next().map(Next::Level));

    let elsewhere = Memory::default();
    assert_eq!(offered(&elsewhere), None);
    elsewhere.import(&memory.export()).unwrap();
    assert_eq!(offered(&elsewhere), Some(2));

    let win = tab.model.session().result().unwrap();
    tab.go_to(route::STATS);
    tab.stats(stats::Action::Delete(win));
    assert_eq!((offered(&memory), tab.history().thread.journey.all_stars()), (None, 0));
}

#[test]
fn a_streak_noted_before_the_stars_were_hides_no_level() {
    let memory = Memory::default();
    Tab::open(&memory, "#/play?level=1", 1).play_well(usize::MAX);
    memory.put("streak", r#"{"v":1,"on":"2026-12-25","days":0,"done":false}"#);
    assert_eq!(offered(&memory), Some(2));
    assert!(memory.snapshot().keys().all(|key| !key.contains("damaged")));
}

#[test]
fn the_win_that_finishes_a_chapter_uncovers_its_picture_once() {
    let mut tab = Tab::open(&Memory::default(), route::PLAY, 1);
    let first = Chapter::of(Level::FIRST);
    let levels: Vec<_> = first.levels().skip(1).chain([Level::FIRST; 2]).collect();
    let mut win = |level| {
        tab.page(Action::PlayLevel(level));
        tab.play_well(usize::MAX);
        tab.game_page().finished_chapter
    };
    let uncovered: Vec<_> = levels.into_iter().map(&mut win).collect();
    assert_eq!(uncovered, [&[None; 9][..], &[Some(first), None]].concat());
}

#[test]
fn each_variant_has_its_own_game_bests_and_history_here_and_in_a_backup() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/play?size=3", 1);
    tab.play_well(4);
    for variant in OTHERS {
        tab.page(Action::ChooseVariant(variant));
        assert_eq!((game(&tab).category(), tab.model.session().bests().ms), (small(variant), None));
        tab.play_well(usize::MAX);
        assert_eq!(tab.model.session().bests_held(), [true; 2]);
        tab.play(Shuffle);
        tab.play_well(2);
    }
    tab.page(Action::ChooseVariant(Variant::Classic));
    assert_eq!((game(&tab).move_count(), tab.model.session().bests().ms), (4, None));
    assert!(table::csv(&memory.storage().history()).contains(",shuffle snake\r\n"));

    let elsewhere = Memory::default();
    elsewhere.import(&memory.export()).unwrap();
    assert_eq!(elsewhere.storage().bests(Size::THREE).ms, None);
    for variant in OTHERS {
        let [here, mut there] =
            [&memory, &elsewhere].map(|it| Tab::open(it, &route::own(small(variant)), 2));
        assert_eq!((game(&there), game(&there).move_count()), (game(&here), 2));
        assert_eq!(there.model.session().bests(), here.model.session().bests());
        there.go_to(route::STATS);
        let page = there.history();
        assert_eq!((page.variants(), page.category), (OTHERS.into(), small(variant)));
        assert!(matches!(&page.rows[..], [row] if row.has_replay) && page.scores.len() == 1);
    }
}

#[test]
fn a_variants_records_name_it_and_a_classic_games_are_as_they_always_were() {
    for (variant, suffix, naming) in [(Variant::Classic, "", 0), (Variant::Snake, "-snake", 3)] {
        let memory = Memory::default();
        let hash = format!("#/play?size=3&variant={}", variant.name());
        Tab::open(&memory, &hash, 1).play_well(usize::MAX);
        let stored = memory.snapshot();
        for kind in ["own", "bests"] {
            assert!(stored.contains_key(&format!("fifteen.{kind}.3x3{suffix}")), "{kind}");
        }
        // The head, the result and the replay.
        let with = |field| stored.values().filter(|record| record.contains(field)).count();
        assert_eq!([with("\"variant\""), with("\"variant\":\"snake\"")], [naming; 2]);
    }
}

#[test]
fn a_variant_lasts_through_sizes_retries_and_the_shelf() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/play?variant=blind", 1);
    tab.page(Action::ChooseSize(Size::THREE));
    tab.play_well(usize::MAX);
    tab.play(Restart);
    assert_eq!((game(&tab).category(), game(&tab).origin), (small(Variant::Blind), Origin::Retry));
    tab.play(Shuffle);
    tab.play_well(3);
    tab.page(Action::ChooseVariant(Variant::Classic));
    tab.play(BringBack(tab.model.session().unfinished()[0].key));
    let reloaded = Tab::open(&memory, &tab.hash, 2);
    assert_eq!((game(&reloaded).variant, game(&reloaded).move_count()), (Variant::Blind, 3));
}

#[test]
fn hints_the_solver_and_the_review_keep_a_variants_goal() {
    for variant in OTHERS {
        let mut tab = Tab::open(&Memory::default(), &route::own(small(variant)), 1);
        let start = game(&tab).start().clone();
        tab.play(Hint);
        tab.page(Action::SolveThisPosition);
        let asked = read_link(&route::Route::read(&tab.hash).query).unwrap().unwrap();
        assert_eq!(asked.target(), *start.target());
        tab.go_back();
        (0..40).for_each(|_| tab.play(Hint));
        assert_eq!(game(&tab).board(), start.target().board());
        tab.go_to(&route::review_game(tab.model.session().result().unwrap()));
        tab.work_until(|tab| tab.review().analysis.is_complete());
        assert!(
            tab.review().distances().into_iter().eq((0..=fewest_moves(&start)).rev().map(Some))
        );
    }
}

#[test]
fn a_shared_board_opens_with_its_goal_and_hints_finish_it() {
    let mut random = seeded(5);
    let sizes = [[2, 2], [2, 3], [3, 2], [3, 3], [2, 5], [4, 3], [4, 4], [5, 5]];
    for [width, height] in sizes {
        for variant in OTHERS.into_iter().chain([Variant::Missing; 9]) {
            let category = Category { size: Size::new(width, height).unwrap(), variant };
            let start = category.deal(&mut random);
            let mut tab = Tab::open(&Memory::default(), &route::play_as(&start, variant), 1);
            assert_eq!((game(&tab).start(), game(&tab).variant), (&start, variant), "{}", tab.hash);
            tab.play_well(500);
            assert!(game(&tab).is_won(), "{}", tab.hash);
        }
    }
}

#[test]
fn a_link_whose_goal_is_not_its_variants_is_refused() {
    let link = "#/play?board=8,6,7/2,5,4/3,0,1&goal=gap-last&variant=snake";
    let tab = Tab::open(&Memory::default(), link, 1);
    assert_eq!(tab.game_page().link_problem, Some(LinkProblem::Unread(ReadError::DamagedLink)));
}

#[test]
fn blind_hides_every_clue_from_the_first_move_to_the_win() {
    let mut tab = Tab::open(&Memory::default(), &route::own(small(Variant::Blind)), 1);
    tab.send(state::Action::Prefer(Preference::Picture(Some(Picture::Pond))));
    tab.send(state::Action::Prefer(Preference::Colours(Colours::Rows)));
    let clues = |tab: &Tab| {
        let look = tab.model.look();
        (look.is_blind, look.colours, look.picture)
    };
    assert_eq!(clues(&tab), (false, Colours::Rows, None));
    tab.play_well(1);
    tab.play(Undo);
    assert_eq!(clues(&tab), (true, Colours::Wood, None));
    tab.play_well(usize::MAX);
    assert_eq!(clues(&tab), (false, Colours::Rows, None));
}

#[test]
fn a_variant_stays_out_of_speeds_session() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/play?variant=snake&size=3&speed=1", 1);
    tab.play_well(usize::MAX);
    tab.play(Shuffle);
    tab.play_well(6);
    tab.play(Shuffle);
    assert!(tab.model.training().unwrap().tally.attempts.is_empty());
    assert_eq!((memory.storage().dnfs(), tab.model.session().unfinished().len()), (vec![], 1));
}

#[test]
fn a_variant_names_the_goal_of_a_board_that_has_none() {
    let tab = Tab::open(&Memory::default(), "#/play?board=1,2,3/6,5,4/7,0,8&variant=Snake", 1);
    let game = tab.model.session().game();
    assert_eq!(game.variant, Variant::Snake);
    assert_eq!(game.start().target().board().to_string(), "1 2 3/6 5 4/7 8 0");
}

#[test]
fn playing_on_from_a_review_keeps_the_variant() {
    let mut tab = Tab::open(&Memory::default(), "#/play?variant=snail&size=3", 1);
    tab.play_well(usize::MAX);
    tab.go_to(&route::review_game(tab.model.session().result().unwrap()));
    tab.go_to(&tab.review().play_on().unwrap());
    assert_eq!(tab.model.session().game().variant, Variant::Snail);
}

#[test]
fn a_variants_size_leaves_the_classic_game_as_it_was() {
    let mut tab = Tab::open(&Memory::default(), route::PLAY, 1);
    tab.play_well(3);
    let own = tab.model.session().game().id;
    tab.page(Action::ChooseVariant(Variant::Snake));
    tab.page(Action::ChooseSize(Size::THREE));
    tab.page(Action::ChooseVariant(Variant::Blind));
    assert_eq!(tab.hash, "#/play?variant=blind&size=3x3");
    tab.go_to(route::PLAY);
    assert_eq!(tab.model.session().game().id, own);
}

#[test]
fn an_uncovered_picture_gets_a_new_game_and_the_old_one_waits() {
    let mut tab = Tab::open(&Memory::default(), route::PLAY, 1);
    tab.play_well(3);
    let left = tab.model.session().key();
    tab.go_to("#/play?level=1");
    tab.page(Action::PlayAfresh);
    let session = tab.model.session();
    assert!(session.shows_own() && !session.game().is_in_progress());
    assert!(session.unfinished().iter().any(|head| head.key == left));
    assert_eq!((&*tab.hash, tab.game_page().has_just_arrived), (route::PLAY, false));
}
