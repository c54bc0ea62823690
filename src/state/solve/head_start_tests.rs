//! The search that begins before Solve is pressed.

use super::tests::with_board;
use super::*;
use crate::puzzle::testing::published;
use crate::puzzle::{Goal, Metric};
use crate::search::Strength;
use crate::solver::{Bounds, Command};
use crate::state::testing::Tab;
use crate::worker::{Request, Task};

/// 31 moves or 20 taps from gap-last, and 27 moves from gap-first.
const HARDEST_3X3: &str = "8 6 7/2 5 4/3 0 1";

fn bounds_after_solve(tab: &mut Tab) -> Bounds {
    tab.solve(Action::Solve);
    tab.work_until(|tab| !tab.solver().search().unwrap().is_running());
    tab.solver().search().unwrap().proof().bounds()
}

#[test]
fn a_usual_board_is_proved_by_the_press_of_solve_and_not_shown_before() {
    for (problem, fewest) in published("korf100").into_iter().take(4) {
        let mut tab = with_board(&problem.board().to_string());
        tab.wait(30);
        tab.work_until_idle();
        tab.wait(5000);
        assert!(tab.solver().search().is_none());
        tab.solve(Action::Solve);
        let search = tab.solver().search().unwrap();
        assert_eq!(search.proof().bounds(), Bounds::Proved(fewest));
        assert!(search.cost().nodes > 0);
        assert_eq!(tab.solver().search_ms(), 30);
    }
}

#[test]
fn a_head_start_never_answers_for_another_board_goal_or_metric() {
    for (change, fewest) in [
        (Action::Edit(Edit::Goal(Goal::GapFirst)), 27),
        (Action::Edit(Edit::Paste("1 2 3/4 5 6/0 7 8".into())), 2),
        (Action::Metric(Metric::Taps), 20),
    ] {
        let mut tab = with_board(HARDEST_3X3);
        tab.work_until_idle();
        tab.solve(change);
        assert_eq!(bounds_after_solve(&mut tab), Bounds::Proved(fewest));
    }
}

#[test]
fn a_hard_board_gets_no_strong_tables_and_one_worker_until_solve_is_pressed() {
    let (problem, fewest) = published("hard10").pop().unwrap();
    let mut tab = with_board(&problem.board().to_string());
    for command in tab.work_until_idle() {
        if let Command::Send(slot, Request::Start { task, .. }) = command {
            assert!(slot == 0 && task != Task::Build(Strength::Strong));
        }
    }
    assert_eq!(bounds_after_solve(&mut tab), Bounds::Proved(fewest));
}

#[test]
fn leaving_the_page_ends_a_head_start() {
    let mut tab = with_board(&published("korf_felner50")[0].0.board().to_string());
    tab.model.take_commands();
    tab.go_to("#/guide");
    assert_eq!(tab.work_until_idle(), [Command::Send(0, Request::Pause)]);
}
