use super::testing::*;
use crate::game::touch::Touch;
use crate::solver::{Bounds, Standing};
use crate::state::follower::Follow;
use crate::state::solve::{Action, Edit, Method, Picture, Steer};
use crate::state::testing::{Memory, Tab};

/// With the top row alike it is one move from the picture. Each to its own home takes far more.
const SKY_OUT_OF_ORDER: &str = "2 3 1/4 5 6/7 0 8";

fn solving_with_sky(memory: &Memory, pictured: &str) -> Tab {
    let mut tab = given_a_picture(memory);
    tab.reads(guesses_with(&[pictured], |it| it.alike = vec![vec![0, 1, 2]]));
    tab.solve(Action::Solve);
    tab
}

fn followed_goal(tab: &Tab) -> String {
    tab.solver().followed_problem().unwrap().target().board().to_string()
}

#[test]
fn alike_pieces_end_wherever_is_shortest_unless_they_are_told_apart() {
    let mut tab = solving_with_sky(&Memory::default(), SKY_OUT_OF_ORDER);
    assert_eq!(tab.bounds(), Bounds::Proved(1));
    assert_eq!(followed_goal(&tab), "2 3 1/4 5 6/7 8 0");

    tab.picture(Picture::TellApart);
    assert!(tab.bounds().shortest().unwrap() > 10);
    assert_eq!(followed_goal(&tab), "1 2 3/4 5 6/7 8 0");
}

#[test]
fn only_alike_pieces_make_the_other_half_of_the_arrangements_solvable() {
    let odd = "2 1 3/4 5 6/7 0 8";
    assert_eq!(solving_with_sky(&Memory::default(), odd).bounds(), Bounds::Proved(1));
    let mut tab = having_read(guesses(&[odd]));
    tab.solve(Action::Solve);
    assert!(tab.solver().search().is_none() && tab.solver().offers.is_empty());
}

#[test]
fn the_checker_takes_any_moves_that_finish_the_picture() {
    let mut tab = solving_with_sky(&Memory::default(), SKY_OUT_OF_ORDER);
    tab.bounds();
    tab.solve(Action::CheckMoves("8".into()));
    let finding = tab.solver().finding(&tab.solver().problem().unwrap()).unwrap().unwrap();
    assert_eq!((finding.checked.solves(), finding.standing), (true, Some(Standing::Shortest)));
}

#[test]
fn steps_that_were_begun_keep_their_homes_through_a_better_answer_and_a_reload() {
    let memory = Memory::default();
    let mut tab = solving_with_sky(&memory, "8 6 7/2 5 4/3 0 1");
    tab.wait(100);
    for _ in 0..2 {
        tab.solve(Action::Steer(Steer::Follow(Follow::Forward)));
    }
    let begun = followed_goal(&tab);
    let shortest = tab.bounds().shortest().unwrap();
    assert_eq!(tab.solver().solving().unwrap().method(), Method::Earlier);
    let nearest = tab.solver().search().unwrap().proof().problem().target().board().to_string();
    assert!(followed_goal(&tab) == begun && begun != nearest);

    let mut tab = reopened(&memory, &tab.hash);
    assert_eq!((followed_goal(&tab), tab.solver().follower().unwrap().at), (begun, 1));
    assert_eq!(tab.solver().search().unwrap().proof().at_most(), Some(shortest));
    tab.solve(Action::Steer(Steer::StartAgain));
    assert_eq!((followed_goal(&tab), tab.bounds()), (nearest, Bounds::Proved(shortest)));
}

#[test]
fn a_lost_place_may_be_corrected_with_alike_pieces_in_any_order() {
    let mut tab = solving_with_sky(&Memory::default(), SKY_OUT_OF_ORDER);
    tab.bounds();
    tab.solve(Action::LostPlace);
    tab.solve(Action::Edit(Edit::Touch(Touch::Drag(0, 1))));
    tab.solve(Action::Solve);
    assert_eq!(
        (tab.bounds(), followed_goal(&tab).as_str()),
        (Bounds::Proved(1), "3 2 1/4 5 6/7 8 0")
    );
}
