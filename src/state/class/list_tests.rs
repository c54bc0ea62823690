use std::collections::HashMap;

use super::*;
use crate::game::draft::TextKey;
use crate::language::Lang;
use crate::notation::{Meaning, ReadError};
use crate::puzzle::testing::{published, solvable};
use crate::puzzle::{Goal, Metric};
use crate::save::Drafts;
use crate::state::follower::Follow;
use crate::state::route::Page;
use crate::state::testing::{Memory, Tab};
use crate::state::{self, Effect, Stored, solve};

const MARK: &str = "#/class?view=mark";
const HARDEST: &str = "8 6 7/2 5 4/3 0 1";
const LIST: &str = "id,board,expected\n\
    =cmd,1 2 3 4 5 6 7 0 8,1\n\
    typo,1 2 3 4 5 6 7 7 0,\n\
    swapped,2 1 3 4 5 6 7 8 0,4\n\
    hard,8 6 7 2 5 4 3 0 1,29";

const GAP_FIRST: Goal = Goal::GapFirst;

pub(super) fn with_text(text: &str) -> Tab {
    let mut tab = Tab::open(&Memory::default(), MARK, 1);
    tab.class(Action::Edit(Edit::Paste(text.into())));
    tab
}

pub(super) fn batch(tab: &Tab) -> &Batch {
    let Work::Mark(Some(batch)) = &tab.classroom().work else { panic!("no list") };
    batch
}

pub(super) fn solve_all(tab: &mut Tab) {
    tab.class(Action::Start);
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

    tab.class(Action::Download(Lang::En));
    let [Effect::Download { text, .. }] = &tab.effects[..] else { panic!("no download") };
    let lines: Vec<_> = text.lines().collect();
    assert!(lines[1].starts_with("'=cmd,2,1 2 3/4 5 6/7 0 8,gap-last,true,1,true,1,1,false,"));
    assert_eq!(
        lines[2],
        "typo,3,,,,,,,,,,,,7 is repeated; 8 is missing.,,,\"typo,1 2 3 4 5 6 7 7 0,\""
    );
    assert!(lines[4].starts_with("hard,5,8 6 7/2 5 4/3 0 1,gap-last,true,31,true,31,29,true,"));

    // Read again, it has a column of solutions, and so is marked at once.
    let mut tab = with_text(text);
    tab.work_until(|tab| !batch(tab).is_running());
    assert_eq!(statuses(&tab), ["optimal", "invalid", "unsolvable", "optimal"]);
}

#[test]
fn each_board_has_its_own_time_and_stop_keeps_what_is_known() {
    let mut tab = with_text(&hard_boards());
    tab.class(Action::TimeLimit(1));
    tab.class(Action::Start);
    tab.wait(1500);
    assert_eq!(statuses(&tab), ["unproved", "idle", "idle"]);
    tab.class(Action::Stop);
    assert_eq!(statuses(&tab), ["unproved", "unproved", "idle"]);
    assert!(!batch(&tab).is_running());
    tab.class(Action::Start);
    assert!(batch(&tab).row(2).unwrap().is_being_searched);
}

#[test]
fn a_row_that_is_opened_is_solved_first_and_can_be_followed() {
    let mut tab = with_text(&(hard_boards() + "8 6 7/2 5 4/3 0 1"));
    tab.class(Action::Start);
    tab.class(Action::OpenRow(3));
    tab.work_until(|tab| matches!(batch(tab).opened, Some((3, Some(_)))));
    tab.class(Action::Follow(Follow::Forward));
    let Some((_, Some(steps))) = &batch(&tab).opened else { panic!("no steps") };
    assert_eq!((steps.at, steps.walkthrough.moves.len()), (1, 31));
    assert!(batch(&tab).row(0).unwrap().is_being_searched);
}

#[test]
fn another_goal_for_the_list_forgets_the_answers_for_the_old_one() {
    let mut tab = with_text("125340678\n312458607\n102345678");
    tab.class(Action::Start);
    tab.class(Action::Edit(Edit::Goal(GAP_FIRST)));
    assert_eq!(statuses(&tab), ["idle"; 3]);
    assert!(batch(&tab).is_running());
    tab.work_until(|tab| !batch(tab).is_running());
    let lengths = batch(&tab).rows().map(|row| row.answer.proof()?.bounds().shortest());
    assert!(lengths.eq([3, 5, 1].map(Some)));
}

#[test]
fn two_boards_are_not_solved_until_the_user_says_what_they_are() {
    let mut tab = with_text("123456708\n123406758");
    tab.class(Action::Start);
    assert!(matches!(tab.classroom().work, Work::Mark(None)));
    tab.class(Action::Edit(Edit::Answer(vec![Meaning::List])));
    solve_all(&mut tab);
    assert!(batch(&tab).rows().map(BatchRow::solution).eq(["8", "5 8"]));
}

#[test]
fn a_list_comes_back_after_a_reload_and_one_too_long_is_refused() {
    let memory = Memory::default();
    Tab::open(&memory, MARK, 1).class(Action::Edit(Edit::Paste(LIST.into())));
    assert_eq!(batch(&Tab::open(&memory, MARK, 2)).counts().all, 4);

    let mut tab = with_text(&"123456708\n".repeat(10_001));
    tab.class(Action::Start);
    assert_eq!(tab.classroom().listing.read(), Some(Err(&ReadError::TooManyBoards)));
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
                    tab.send(state::Action::Stored(Stored::Found(key, self.0.get(&key).cloned())));
                    effects.append(&mut tab.effects);
                }
                _ => {}
            }
        }
    }

    fn act(&mut self, tab: &mut Tab, action: Action) {
        tab.class(action);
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
fn a_lists_menus_and_answers_outlast_an_edit_another_page_and_a_reload() {
    let (memory, mut texts) = (Memory::default(), Texts::default());
    let mut tab = Tab::open(&memory, MARK, 1);
    texts.act(&mut tab, Action::Type(long_list().into()));
    texts.act(&mut tab, Action::Edit(Edit::Goal(GAP_FIRST)));
    tab.class(Action::TimeLimit(60));
    solve_all(&mut tab);
    texts.serve(&mut tab);
    let first_rows = |tab: &Tab| {
        (batch(tab).seconds, statuses(tab)[..2].to_vec(), batch(tab).row(1).unwrap().solution())
    };
    let solved = (60, vec!["optimal"; 2], "7 8 5 4 3".to_owned());
    assert_eq!(first_rows(&tab), solved);

    tab.go_to("#/solve");
    tab.solve(solve::Action::Edit(solve::Edit::Scramble));
    tab.go_to("#/guide");
    tab.go_to(MARK);
    texts.serve(&mut tab);
    assert_eq!(first_rows(&tab), solved);

    // The key shows at once, and is read when no other follows.
    let mended = long_list().replacen("125340678", "125340677", 1);
    tab.class(Action::Type(mended.as_str().into()));
    assert_eq!((&*tab.classroom().listing.text(), first_rows(&tab)), (&*mended, solved.clone()));
    texts.act(&mut tab, Action::LeaveBox);
    assert_eq!(first_rows(&tab), (60, vec!["invalid", "optimal"], solved.2.clone()));

    let mut tab = Tab::open(&memory, MARK, 2);
    texts.serve(&mut tab);
    assert_eq!(
        (&*tab.classroom().listing.text(), first_rows(&tab).2),
        (&*mended, solved.2.clone())
    );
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
    let mut tab = Tab::open(&memory, MARK, 1);
    for text in [long_list(), LIST.repeat(8)] {
        texts.act(&mut tab, Action::Type(text.as_str().into()));
        texts.act(&mut tab, Action::Edit(Edit::Clear));
        tab = Tab::open(&memory, MARK, 2);
        texts.act(&mut tab, Action::Edit(Edit::Undo));
        assert_eq!(tab.classroom().listing.draft.text(), text);
    }
}

#[test]
fn a_proof_that_is_being_made_again_is_taken_up_after_another_page() {
    let (memory, mut texts) = (Memory::default(), Texts::default());
    let mut tab = Tab::open(&memory, MARK, 1);
    texts.act(&mut tab, Action::Type("867254301\n647850321\n724506831".into()));
    solve_all(&mut tab);
    texts.serve(&mut tab);

    let mut tab = Tab::open(&memory, MARK, 2);
    texts.serve(&mut tab);
    assert!(batch(&tab).row(0).unwrap().is_being_searched);
    tab.go_to("#/guide");
    tab.go_to(MARK);
    tab.work_until(|tab| !batch(tab).is_running());
    assert_eq!(statuses(&tab), ["optimal"; 3]);
}

#[test]
fn a_reload_on_a_rows_steps_proves_the_other_rows_again() {
    let (memory, mut texts) = (Memory::default(), Texts::default());
    let mut tab = Tab::open(&memory, MARK, 1);
    texts.act(&mut tab, Action::Type("867254301\n647850321\n123406758".into()));
    solve_all(&mut tab);
    texts.serve(&mut tab);

    let mut tab = Tab::open(&memory, "#/class?view=mark&row=2", 2);
    texts.serve(&mut tab);
    tab.work_until(|tab| !batch(tab).is_running());
    assert_eq!(statuses(&tab), ["optimal"; 3]);
}

#[test]
fn a_list_is_marked_exported_and_kept_in_each_metric_apart() {
    let list = format!("id,board,taps\na,{HARDEST},20\nb,1 2 3/4 5 6/0 7 8,2");
    let mut tab = with_text(&list);
    let solved = |tab: &mut Tab| {
        tab.class(Action::Start);
        tab.work_until(|tab| !batch(tab).is_running());
        let row = |row: &BatchRow| (row.answer.proof().unwrap().at_least(), row.differs());
        batch(tab).rows().map(row).collect::<Vec<_>>()
    };
    assert_eq!(solved(&mut tab), [(31, false), (2, false)]);
    tab.class(Action::Change(Change::Metric(Metric::Taps)));
    assert_eq!(batch(&tab).counts().waiting, 2);
    assert_eq!(solved(&mut tab), [(20, false), (1, true)]);

    tab.class(Action::Download(Lang::En));
    let Some(Effect::Download { text, .. }) = tab.effects.last() else { panic!("no download") };
    let last = text.lines().last().unwrap();
    assert!(
        last.starts_with("b,3,1 2 3/4 5 6/0 7 8,gap-last,true,2,true,1,2 taps,true,"),
        "{last}"
    );
    assert!(last.ends_with(",7 8,,1,taps,"), "{last}");

    assert_eq!(with_text(text).classroom().settings.metric, Metric::Taps);

    tab.class(Action::Change(Change::Metric(Metric::Moves)));
    assert_eq!(batch(&tab).counts().proved, 2);
}

#[test]
fn stored_answers_keep_their_metric() {
    let problem = solvable(HARDEST).with_metric(Metric::Taps);
    let proof = crate::Solver::new().solve(&problem, |_| true).proof;
    let (mut before, mut after) = (KnownAnswers::default(), KnownAnswers::default());
    before.enter(&crate::solver::Answer::Searched { proof, nodes: 0, ms: 0 });
    after.take_stored(&before.write());
    assert_eq!(after.get(&problem).unwrap().0.proof().unwrap().at_most(), Some(20));
    assert!(after.get(&problem.with_metric(Metric::Moves)).is_none());
}

#[test]
fn back_leads_from_a_rows_steps_to_the_list() {
    let opened = |tab: &Tab| batch(tab).opened.as_ref().map(|(row, _)| *row);
    let mut tab = with_text("123456708\n123406758\n867254301");
    tab.class(Action::Start);
    tab.work_until(|tab| !batch(tab).is_running());
    tab.class(Action::OpenRow(2));
    assert_eq!((&*tab.hash, opened(&tab)), ("#/class?view=mark&row=3", Some(2)));
    tab.class(Action::Edit(Edit::Undo));
    tab.go_back();
    assert_eq!((opened(&tab), batch(&tab).counts().proved), (None, 3));
    tab.go_to("#/class?view=mark&row=99");
    assert_eq!(opened(&tab), None);
}

#[test]
fn a_list_pasted_into_the_solver_opens_here_and_undo_brings_back_the_one_it_replaced() {
    let mut tab = with_text(LIST);
    tab.go_to("#/solve?metric=taps");
    tab.solve(solve::Action::Type("123456708\n123406758\n867254301".into()));
    assert_eq!((&*tab.hash, batch(&tab).counts().all), (MARK, 3));
    assert_eq!(tab.classroom().settings.metric, Metric::Taps);
    tab.class(Action::Edit(Edit::Undo));
    assert_eq!(&*tab.classroom().listing.text(), LIST);
    tab.go_back();
    assert!(tab.solver().entry.draft.is_empty());
}

#[test]
fn what_is_typed_in_the_solver_stays_there_until_solve_is_pressed() {
    let mut tab = Tab::open(&Memory::default(), "#/solve", 1);
    let list = "123456708\n123406758\n867254301";
    (1..=list.len()).for_each(|typed| tab.solve(solve::Action::Type(list[..typed].into())));
    assert_eq!(tab.model.page(), Page::Solve);
    tab.solve(solve::Action::Solve);
    assert_eq!(batch(&tab).counts().all, 3);
}

#[test]
fn a_list_that_the_solver_had_stored_opens_here_at_its_row() {
    let (memory, mut texts) = (Memory::default(), Texts::default());
    let mut tab = Tab::open(&memory, MARK, 1);
    texts.act(&mut tab, Action::Type(long_list().into()));
    let list = memory.items.borrow_mut().remove("fifteen.list").unwrap();
    memory.put("draft", &list);

    let mut tab = Tab::open(&memory, "#/solve?row=2", 2);
    texts.serve(&mut tab);
    assert_eq!((&*tab.hash, batch(&tab).counts().all), ("#/class?view=mark&row=2", 102));
    assert!(matches!(batch(&tab).opened, Some((1, _))));
    assert!(Drafts::SOLVER.latest(&mut memory.storage()).is_empty());
}

#[test]
fn rows_that_share_their_tables_are_solved_together() {
    let boards = published("korf100").into_iter().map(|(problem, _)| problem.board().to_string());
    let rows: Vec<_> = boards.take(2).flat_map(|board| [HARDEST.into(), board]).collect();
    let mut tab = with_text(&rows.join("\n"));
    tab.class(Action::Start);
    tab.work_until(|tab| batch(tab).row(1).unwrap().is_being_searched);
    assert_eq!(statuses(&tab), ["optimal", "idle", "optimal", "idle"]);
}
