use super::tests::{answered, steer, with_board};
use super::*;
use crate::puzzle::{Goal, Metric};
use crate::solver::Bounds;
use crate::state::follower::Follow;
use crate::state::testing::{Memory, Tab};
use crate::state::{self, review};

/// It takes 31 moves, or 20 taps.
const BOARD: &str = "8 6 7/2 5 4/3 0 1";
const LINK: &str = "#/solve?board=8,6,7/2,5,4/3,0,1";
const FEWEST: [usize; 2] = [31, 20];

fn proved(tab: &mut Tab) -> usize {
    tab.solve(Action::Solve);
    tab.work_until(|tab| !tab.solver().search().unwrap().is_running());
    tab.solver().search().unwrap().proof().bounds().shortest().unwrap()
}

fn pasted(memory: &Memory, hash: &str, text: &str) -> Tab {
    let mut tab = Tab::open(memory, hash, 1);
    tab.solve(Action::Edit(Edit::Paste(text.into())));
    tab
}

#[test]
fn each_metric_keeps_its_own_answer_and_place() {
    let mut tab = answered(BOARD);
    steer(&mut tab, Steer::Follow(Follow::Seek(13)));
    let taps = tab.solver().search().unwrap().proof().best_in(Metric::Taps);
    tab.solve(Action::Metric(Metric::Taps));
    let proof = tab.solver().search().unwrap().proof();
    assert_eq!((proof.at_most(), proof.is_proved()), (taps, false));
    assert_eq!((proved(&mut tab), tab.solver().follower().unwrap().at), (FEWEST[1], 0));
    assert_eq!(tab.solver().solving().unwrap().method(), Method::Shortest);

    tab.solve(Action::Metric(Metric::Moves));
    assert_eq!((proved(&mut tab), tab.solver().follower().unwrap().at), (FEWEST[0], 13));
}

#[test]
fn the_choice_is_remembered_but_a_link_asks_its_own_question() {
    let memory = Memory::default();
    pasted(&memory, "#/solve", BOARD).solve(Action::Metric(Metric::Taps));
    assert_eq!(proved(&mut Tab::open(&memory, "#/solve", 2)), FEWEST[1]);
    assert_eq!(proved(&mut Tab::open(&memory, LINK, 3)), FEWEST[0]);
    assert_eq!(proved(&mut Tab::open(&memory, "#/solve?metric=moves", 4)), FEWEST[0]);
    assert_eq!(memory.storage().settings().metric, Metric::Taps);
}

#[test]
fn a_link_changes_no_setting_and_its_address_follows_the_switch() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, &format!("{LINK}&metric=taps"), 1);
    assert_eq!((proved(&mut tab), memory.storage().settings().metric), (FEWEST[1], Metric::Moves));
    tab.solve(Action::Metric(Metric::Moves));
    assert_eq!(tab.hash, format!("{LINK}&view=steps"));
    tab.solve(Action::Metric(Metric::Taps));
    tab.solve(Action::Back);
    assert_eq!((&tab.hash, tab.solver().metric), (&format!("{LINK}&metric=taps"), Metric::Taps));

    tab.go_to(LINK);
    assert_eq!(proved(&mut tab), FEWEST[0]);
}

#[test]
fn a_links_metric_outlasts_an_edit_and_a_paste() {
    let mut tab = Tab::open(&Memory::default(), &format!("{LINK}&metric=taps"), 1);
    tab.solve(Action::Edit(Edit::Goal(Goal::GapFirst)));
    assert_eq!((&*tab.hash, tab.solver().metric), ("#/solve?metric=taps", Metric::Taps));

    let mut tab = with_board(&format!("https://example.org/{LINK}&metric=taps."));
    assert_eq!(proved(&mut tab), FEWEST[1]);
}

#[test]
fn a_link_with_an_unknown_metric_is_not_solved_in_another() {
    let tab = Tab::open(&Memory::default(), &format!("{LINK}&metric=ta&start=1"), 1);
    assert!(tab.solver().search().is_none() && tab.solver().refusal.is_some());
}

#[test]
fn a_review_counts_in_taps_only_in_speed_or_when_its_link_says_so() {
    const REVIEW: &str = "#/review?board=1,2,3/4,5,6/0,7,8&moves=LRL2";
    let distances = |tab: &mut Tab| {
        tab.work_until(|tab| tab.review().analysis.is_complete());
        tab.review().distances().into_iter().flatten().collect::<Vec<_>>()
    };
    let memory = Memory::default();
    memory.storage().change_settings(|settings| settings.metric = Metric::Taps);
    assert_eq!(distances(&mut Tab::open(&memory, REVIEW, 1)), [2, 1, 2, 1, 0]);
    assert_eq!(
        distances(&mut Tab::open(&memory, &format!("{REVIEW}&metric=taps"), 1)),
        [1, 1, 1, 0]
    );

    memory.storage().change_settings(|settings| settings.speed = true);
    let mut tab = Tab::open(&memory, REVIEW, 1);
    assert_eq!(distances(&mut tab), [1, 1, 1, 0]);
    let steer = |tab: &mut Tab, action| tab.send(state::Action::Review(action));
    steer(&mut tab, review::Action::Seek(2));
    steer(&mut tab, review::Action::Follow(Follow::Forward));
    assert_eq!((tab.review().at, tab.review().here().bounds()), (4, Bounds::Proved(0)));
    steer(&mut tab, review::Action::Metric(Metric::Moves));
    assert_eq!((distances(&mut tab), tab.review().at), (vec![2, 1, 2, 1, 0], 4));
}

#[test]
fn neither_back_nor_another_tab_takes_the_choice_back() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, LINK, 1);
    tab.solve(Action::Solve);
    tab.solve(Action::Metric(Metric::Taps));
    tab.go_back();
    assert_eq!((&tab.hash, tab.solver().metric), (&format!("{LINK}&metric=taps"), Metric::Taps));

    let mut tab = pasted(&memory, "#/solve", BOARD);
    assert_eq!(proved(&mut tab), FEWEST[1]);
    steer(&mut tab, Steer::Follow(Follow::Seek(3)));
    Tab::open(&memory, "#/solve", 2).solve(Action::Metric(Metric::Moves));
    let mut reloaded = Tab::open(&memory, &tab.hash, 3);
    assert_eq!((proved(&mut reloaded), reloaded.solver().follower().unwrap().at), (FEWEST[1], 3));
}

#[test]
fn the_layer_method_takes_as_many_taps_as_it_has_steps() {
    let mut tab = answered("0 8 7/1 3 6/5 4 2");
    steer(&mut tab, Steer::ByHand(true));
    let steps = &tab.solver().follower().unwrap().walkthrough;
    assert_eq!((Metric::Taps.count(&steps.moves), steps.length(Metric::Taps)), (14, 17));
}
