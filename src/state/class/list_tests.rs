use std::collections::HashMap;

use super::*;
use crate::game::draft::{TextKey, Verdict};
use crate::notation::{Meaning, ReadError};
use crate::puzzle::Goal;
use crate::puzzle::testing::published;
use crate::search::textbook::Ending;
use crate::solver::Status;
use crate::state::Effect;
use crate::state::follower::Follow;
use crate::state::testing::{Memory, Tab};

const LIST: &str = "id,board,expected\n\
    =cmd,1 2 3 4 5 6 7 0 8,1\n\
    typo,1 2 3 4 5 6 7 7 0,\n\
    swapped,2 1 3 4 5 6 7 8 0,4\n\
    hard,8 6 7 2 5 4 3 0 1,29";

const GAP_FIRST: Goal = Goal::GapFirst;

fn with_text(text: &str) -> Tab {
    let mut tab = Tab::open(&Memory::default(), "#/solve", 1);
    tab.solve(Action::Edit(Edit::Paste(text.into())));
    tab
}

fn batch(tab: &Tab) -> &Batch {
    tab.solver().batch().unwrap()
}

fn solve_all(tab: &mut Tab) {
    tab.solve(Action::Solve);
    tab.work_until(|tab| !batch(tab).is_running());
}

fn statuses(tab: &Tab) -> Vec<&'static str> {
    batch(tab).rows().map(|row| row.answer.status()).collect()
}

fn hard_boards() -> String {
    let boards = published("korf_felner50").into_iter().take(3);
    boards.map(|(problem, _)| format!("{}\n", problem.board())).collect()
}

#[test]
fn a_list_is_solved_marked_and_written_as_csv() {
    let mut tab = with_text(LIST);
    assert_eq!(statuses(&tab), ["idle", "invalid", "unsolvable", "idle"]);
    solve_all(&mut tab);
    assert_eq!(statuses(&tab), ["optimal", "invalid", "unsolvable", "optimal"]);
    assert!(batch(&tab).rows().map(BatchRow::differs).eq([false, false, true, true]));

    tab.solve(Action::Manage(Manage::Download));
    let [Effect::Download { text, .. }] = &tab.effects[..] else { panic!("no download") };
    let lines: Vec<_> = text.lines().collect();
    assert!(lines[1].starts_with("'=cmd,2,1 2 3/4 5 6/7 0 8,gap-last,true,1,true,1,1,false,"));
    assert_eq!(lines[2], "typo,3,,,,,,,,,,,,7 is repeated; 8 is missing.,,");
    assert!(lines[4].starts_with("hard,5,8 6 7/2 5 4/3 0 1,gap-last,true,31,true,31,29,true,"));
    assert_eq!(statuses(&with_text(text)), ["idle", "invalid", "unsolvable", "idle"]);
}

#[test]
fn each_board_has_its_own_time_and_stop_keeps_what_is_known() {
    let mut tab = with_text(&hard_boards());
    tab.solve(Action::Manage(Manage::TimeLimit(1)));
    tab.solve(Action::Solve);
    tab.wait(1500);
    assert_eq!(statuses(&tab), ["unproved", "idle", "idle"]);
    tab.solve(Action::Steer(Steer::Stop));
    assert_eq!(statuses(&tab), ["unproved", "unproved", "idle"]);
    assert!(!batch(&tab).is_running());
    tab.solve(Action::Solve);
    assert!(batch(&tab).row(2).unwrap().is_being_searched);
}

#[test]
fn a_row_that_is_opened_is_solved_first_and_can_be_followed() {
    let mut tab = with_text(&(hard_boards() + "8 6 7/2 5 4/3 0 1"));
    tab.solve(Action::Solve);
    tab.solve(Action::OpenRow(3));
    tab.work_until(|tab| matches!(batch(tab).opened, Some((3, Some(_)))));
    tab.solve(Action::Steer(Steer::Follow(Follow::Forward)));
    let Some((_, Some(steps))) = &batch(&tab).opened else { panic!("no steps") };
    assert_eq!((steps.at, steps.walkthrough.moves.len()), (1, 31));
    assert!(batch(&tab).row(0).unwrap().is_being_searched);
}

#[test]
fn another_goal_for_the_list_forgets_the_answers_for_the_old_one() {
    let mut tab = with_text("125340678\n312458607\n102345678");
    tab.solve(Action::Solve);
    tab.solve(Action::Edit(Edit::Goal(GAP_FIRST)));
    assert_eq!(statuses(&tab), ["idle"; 3]);
    solve_all(&mut tab);
    let lengths = batch(&tab).rows().map(|row| row.answer.proof()?.bounds().shortest());
    assert!(lengths.eq([3, 5, 1].map(Some)));
}

#[test]
fn two_boards_are_not_solved_until_the_user_says_what_they_are() {
    let mut tab = with_text("123456708\n123406758");
    tab.solve(Action::Solve);
    assert!(tab.solver().batch().is_none() && tab.solver().search().is_none());
    tab.solve(Action::Edit(Edit::Answer(vec![Meaning::List])));
    solve_all(&mut tab);
    assert!(batch(&tab).rows().map(BatchRow::solution).eq(["8", "5 8"]));
}

#[test]
fn a_list_comes_back_after_a_reload_and_one_too_long_is_refused() {
    let memory = Memory::default();
    Tab::open(&memory, "#/solve", 1).solve(Action::Edit(Edit::Paste(LIST.into())));
    assert_eq!(batch(&Tab::open(&memory, "#/solve", 2)).counts().all, 4);

    let mut tab = with_text(&"123456708\n".repeat(10_001));
    tab.solve(Action::Solve);
    assert_eq!(tab.solver().entry.draft.verdict(), Verdict::Unread(ReadError::TooManyBoards));
}

#[test]
fn a_comparison_stops_the_search_leaves_its_proof_alone_and_ends_with_its_board() {
    let mut tab = with_text("6 1 2/8 4 3/7 0 5\n1 2 3/8 0 4/7 6 5");
    tab.solve(Action::Solve);
    tab.solve(Action::Compare);
    tab.work_until(|tab| !tab.solver().comparison().unwrap().is_running());
    let results = tab.solver().comparison().unwrap().results();
    assert_eq!((results.len(), results[0].ending), (14, Ending::Solved(11)));
    assert_eq!(results[0].tally.expanded, 1098);
    assert_eq!(tab.solver().search().unwrap().status(), Status::Stopped);

    tab.solve(Action::Compare);
    tab.wait(30_000);
    assert!(tab.solver().comparison().unwrap().has_failed);
    tab.solve(Action::Edit(Edit::Scramble));
    assert!(tab.solver().comparison().is_none());
}

/// The browser's store of long texts.
#[derive(Default)]
struct Texts(HashMap<TextKey, String>);

impl Texts {
    /// Carries out what the tab's last action asked, and what follows from that.
    fn serve(&mut self, tab: &mut Tab) {
        let mut effects = std::mem::take(&mut tab.effects);
        while let Some(effect) = effects.pop() {
            match effect {
                Effect::StoreText { key, text, needed } => {
                    self.0.retain(|key, _| needed.contains(key));
                    self.0.insert(key, text.to_string());
                }
                Effect::FindText(key) => {
                    tab.solve(Action::Stored(Stored::Found(key, self.0.get(&key).cloned())));
                    effects.append(&mut tab.effects);
                }
                _ => {}
            }
        }
    }

    fn act(&mut self, tab: &mut Tab, action: Action) {
        tab.solve(action);
        self.serve(tab);
    }
}

/// Over 64 KiB, of which only a few rows take a search.
fn long_list() -> String {
    format!(
        "board,notes\n125340678,\n312458607,\n{}",
        format!("012345678,{}\n", "-".repeat(700)).repeat(100)
    )
}

#[test]
fn a_lists_menus_and_answers_outlast_an_edit_another_size_another_page_and_a_reload() {
    let (memory, mut texts) = (Memory::default(), Texts::default());
    let mut tab = Tab::open(&memory, "#/solve", 1);
    texts.act(&mut tab, Action::Type(long_list().into()));
    texts.act(&mut tab, Action::Edit(Edit::Goal(GAP_FIRST)));
    tab.solve(Action::Manage(Manage::TimeLimit(60)));
    solve_all(&mut tab);
    texts.serve(&mut tab);
    let first_rows = |tab: &Tab| {
        (batch(tab).seconds, statuses(tab)[..2].to_vec(), batch(tab).row(1).unwrap().solution())
    };
    let solved = (60, vec!["optimal"; 2], "7 8 5 4 3".to_owned());
    assert_eq!(first_rows(&tab), solved);

    tab.solve(Action::Edit(Edit::Size(crate::puzzle::Size::FIVE)));
    tab.solve(Action::Edit(Edit::Size(crate::puzzle::Size::FOUR)));
    assert_eq!(first_rows(&tab), solved);
    tab.go_to("#/guide");
    tab.go_to("#/solve");
    texts.serve(&mut tab);
    assert_eq!(first_rows(&tab), solved);

    // The key shows at once, and is read when no other follows.
    let mended = long_list().replacen("125340678", "125340677", 1);
    tab.solve(Action::Type(mended.as_str().into()));
    assert_eq!((&*tab.solver().text(), first_rows(&tab)), (&*mended, solved.clone()));
    texts.act(&mut tab, Action::LeaveBox);
    assert_eq!(first_rows(&tab), (60, vec!["invalid", "optimal"], solved.2.clone()));

    let mut tab = Tab::open(&memory, "#/solve", 2);
    texts.serve(&mut tab);
    assert_eq!((&*tab.solver().text(), first_rows(&tab).2), (&*mended, solved.2.clone()));
    tab.work_until(|tab| !batch(tab).is_running());
    assert_eq!(first_rows(&tab), (60, vec!["invalid", "optimal"], solved.2));
}

#[test]
fn a_stored_proof_is_not_trusted() {
    let mut texts = Texts::default();
    let lie = "answers 1\n1 2 3/4 5 6/7 0 8\tgap-last\tRLL\tproved\n1 2 3/4 0 6/7 5 8\tgap-last\tL\tproved";
    texts.0.insert(KnownAnswers::KEY, lie.into());
    let mut tab = with_text("123456708\n123406758\n867254301");
    texts.serve(&mut tab);
    tab.work_until(|tab| !batch(tab).is_running());
    assert!(batch(&tab).rows().map(BatchRow::solution).eq(["8", "", ""]));
}

#[test]
fn undo_brings_back_a_text_of_any_length() {
    let (memory, mut texts) = (Memory::default(), Texts::default());
    let mut tab = Tab::open(&memory, "#/solve", 1);
    for text in [long_list(), LIST.repeat(8)] {
        texts.act(&mut tab, Action::Type(text.as_str().into()));
        texts.act(&mut tab, Action::Edit(Edit::Clear));
        tab = Tab::open(&memory, "#/solve", 2);
        texts.act(&mut tab, Action::Undo);
        assert_eq!(tab.solver().entry.draft.text(), text);
    }
}

#[test]
fn a_proof_that_is_being_made_again_is_taken_up_after_another_page() {
    let (memory, mut texts) = (Memory::default(), Texts::default());
    let mut tab = Tab::open(&memory, "#/solve", 1);
    texts.act(&mut tab, Action::Type("867254301\n647850321\n724506831".into()));
    solve_all(&mut tab);
    texts.serve(&mut tab);

    let mut tab = Tab::open(&memory, "#/solve", 2);
    texts.serve(&mut tab);
    assert!(batch(&tab).row(0).unwrap().is_being_searched);
    tab.go_to("#/guide");
    tab.go_to("#/solve");
    tab.work_until(|tab| !batch(tab).is_running());
    assert_eq!(statuses(&tab), ["optimal"; 3]);
}

#[test]
fn a_reload_on_a_rows_steps_proves_the_other_rows_again() {
    let (memory, mut texts) = (Memory::default(), Texts::default());
    let mut tab = Tab::open(&memory, "#/solve", 1);
    texts.act(&mut tab, Action::Type("867254301\n647850321\n123406758".into()));
    solve_all(&mut tab);
    texts.serve(&mut tab);

    let mut tab = Tab::open(&memory, "#/solve?row=2", 2);
    texts.serve(&mut tab);
    tab.work_until(|tab| !batch(tab).is_running());
    assert_eq!(statuses(&tab), ["optimal"; 3]);
}
