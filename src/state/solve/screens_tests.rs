use super::tests::{NINE_MOVES, answered, shown, steer, with_board};
use super::*;
use crate::game::touch::Touch;
use crate::puzzle::Direction::{Down, Left, Right, Up};
use crate::puzzle::testing::solvable;
use crate::puzzle::{Goal, Size, Target};
use crate::state::follower::Follow;
use crate::state::testing::{Memory, Tab};

const LINK: &str = "#/solve?board=5,1,2,4/9,6,3,8/13,10,7,11/0,14,15,12";

/// The steps made, if they are on the screen.
fn step(tab: &Tab) -> Option<usize> {
    Some(tab.solver().following()?.follower.as_ref()?.at)
}

fn finish_search(tab: &mut Tab) {
    tab.work_until(|tab| !tab.solver().search().unwrap().is_running());
}

fn followed_link(memory: &Memory, steps: usize) -> Tab {
    let mut tab = Tab::open(memory, LINK, 1);
    tab.solve(Action::Solve);
    finish_search(&mut tab);
    steer(&mut tab, Steer::Follow(Follow::Seek(steps)));
    tab
}

#[test]
fn back_leads_to_enter_and_loses_nothing() {
    let ways_back: [fn(&mut Tab); 2] = [Tab::go_back, |tab| tab.solve(Action::Back)];
    for go_back in ways_back {
        let mut tab = answered(NINE_MOVES);
        assert_eq!(tab.hash, "#/solve?view=steps");
        steer(&mut tab, Steer::Follow(Follow::PlayOrPause));
        tab.wait(1250);
        go_back(&mut tab);
        assert_eq!((&*tab.hash, tab.behind.len(), step(&tab)), ("#/solve", 0, None));
        assert_eq!(tab.solver().entry.draft.text(), NINE_MOVES);
        assert!(!tab.model.keeps_screen_awake());

        // Neither time nor a key moves steps that are out of sight.
        tab.wait(5000);
        steer(&mut tab, Steer::Follow(Follow::Forward));
        tab.solve(Action::Solve);
        assert_eq!(step(&tab), Some(2));
    }
}

#[test]
fn the_pages_own_back_button_never_leaves_the_page() {
    let mut tab = Tab::open(&Memory::default(), "#/guide", 1);
    tab.go_to(&format!("{LINK}&start=1"));
    finish_search(&mut tab);
    assert_eq!(step(&tab), Some(0));
    tab.solve(Action::Back);
    assert_eq!((&*tab.hash, step(&tab)), (LINK, None));
}

#[test]
fn a_change_of_screen_keeps_the_board_whatever_storage_holds() {
    let troubles: [fn(&Memory); 2] = [
        |memory| Tab::open(memory, "#/solve", 2).solve(Action::Edit(Edit::Scramble)),
        |memory| memory.items.borrow_mut().clear(),
    ];
    for trouble in troubles {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, "#/solve", 1);
        tab.solve(Action::Edit(Edit::Paste(NINE_MOVES.into())));
        trouble(&memory);
        tab.solve(Action::Solve);
        assert_eq!(*tab.solver().search().unwrap().proof().problem(), solvable(NINE_MOVES));
        tab.go_back();
        assert_eq!(tab.solver().entry.draft.text(), NINE_MOVES);
    }
}

#[test]
fn solving_board_after_board_adds_one_address_to_the_history() {
    let mut tab = answered(NINE_MOVES);
    tab.solve(Action::Edit(Edit::Scramble));
    assert!(tab.solver().following().is_none());
    tab.solve(Action::Solve);
    assert!(tab.solver().following().is_some());
    assert_eq!(tab.behind, ["#/solve"]);
}

#[test]
fn the_address_of_the_steps_solves_a_link_but_no_draft_that_has_changed() {
    let memory = Memory::default();
    let address = followed_link(&memory, 2).hash;
    assert_eq!(step(&Tab::open(&memory, &address, 2)), Some(2));
    assert!(Tab::open(&Memory::default(), &address, 2).solver().following().is_some());

    Tab::open(&memory, "#/solve", 3).solve(Action::Edit(Edit::Scramble));
    let tab = Tab::open(&memory, "#/solve?view=steps", 4);
    assert!(tab.solver().search().is_none() && tab.solver().refusal.is_none());
}

#[test]
fn an_offer_that_is_taken_on_a_link_leaves_the_links_goal_behind() {
    let mut tab = Tab::open(&Memory::default(), "#/solve?board=2,8,3/1,6,4/7,0,5", 1);
    tab.solve(Action::Take(tab.solver().offers[0].clone()));
    assert_eq!(tab.hash, "#/solve?view=steps");
    let problem = tab.solver().following().unwrap().search.proof().problem();
    assert_eq!(*problem.target(), Target::of(Size::THREE, Goal::Snail));
}

#[test]
fn a_link_goes_on_from_its_step_unless_it_was_finished() {
    for (made, address, expected) in [
        (2, LINK.to_owned(), Some(2)),
        (5, LINK.to_owned(), None),
        (5, format!("{LINK}&start=1"), Some(0)),
    ] {
        let memory = Memory::default();
        followed_link(&memory, made);
        let tab = Tab::open(&memory, &address, 2);
        assert_eq!(step(&tab), expected, "{made} steps, {address}");
        assert_eq!(shown(&tab), NINE_MOVES.replace('/', " "));
    }
}

#[test]
fn a_ringed_tile_or_a_swipe_makes_the_step() {
    // The steps: 13, 9 and 5 down; 1 and 2 left; 3 and 7 up.
    let mut tab = answered(NINE_MOVES);
    for (touch, made) in [
        (Touch::Tap(1), 0),
        (Touch::Tap(12), 0),
        (Touch::Swipe(Up), 0),
        (Touch::Tap(4), 1),
        (Touch::Swipe(Right), 0),
        (Touch::Swipe(Down), 1),
        (Touch::Swipe(Left), 2),
        (Touch::Swipe(Left), 3),
    ] {
        steer(&mut tab, Steer::Follow(Follow::Touch(touch)));
        assert_eq!(step(&tab), Some(made), "{touch:?}");
    }
}

#[test]
fn half_a_correction_is_not_called_unsolvable_until_solve_is_pressed() {
    let mut tab = answered(NINE_MOVES);
    tab.solve(Action::LostPlace);
    assert_eq!((&*tab.hash, tab.behind.len()), ("#/solve", 0));
    tab.solve(Action::Edit(Edit::Touch(Touch::Drag(0, 1))));
    assert!(tab.solver().problem().is_none() && tab.solver().suspects().is_none());
    tab.solve(Action::Solve);
    assert!(tab.solver().suspects().is_some());
}

#[test]
fn moves_in_the_checker_belong_to_their_board() {
    let other = solvable("8 6 7/2 5 4/3 0 1");
    let mut tab = with_board(NINE_MOVES);
    tab.solve(Action::CheckMoves("13 9".into()));
    assert!(tab.solver().following().is_none());
    tab.solve(Action::Edit(Edit::Paste(other.board().to_string())));
    assert!(tab.solver().finding(&other).is_none());
    assert_eq!(tab.solver().checker.text_for_another(other.board()), Some("13 9"));
    tab.solve(Action::Undo);
    assert!(tab.solver().finding(&solvable(NINE_MOVES)).is_some());
}

#[test]
fn a_link_that_was_being_followed_is_found_again_from_another_page() {
    for made in [0, 2] {
        let memory = Memory::default();
        let own = "8 6 7/2 5 4/3 0 1";
        Tab::open(&memory, "#/solve", 2).solve(Action::Edit(Edit::Paste(own.into())));
        let mut tab = followed_link(&memory, made);
        tab.go_to("#/guide");
        tab.go_to("#/solve");
        assert_eq!((tab.solver().problem(), step(&tab)), (Some(solvable(NINE_MOVES)), Some(made)));

        tab.solve(Action::Undo);
        assert_eq!(tab.solver().problem(), Some(solvable(own)));
    }
}

#[test]
fn an_answer_is_found_again_on_the_screen_that_was_left() {
    for (has_gone_back, expected) in [(false, Some(0)), (true, None)] {
        let mut tab = answered(NINE_MOVES);
        if has_gone_back {
            tab.go_back();
        }
        tab.go_to("#/guide");
        tab.go_to("#/solve");
        assert_eq!(step(&tab), expected);
    }
}
