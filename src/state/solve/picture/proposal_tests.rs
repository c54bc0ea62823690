use super::testing::*;
use super::*;
use crate::game::touch::Touch;
use crate::picture::{Basis, Corrections, Failure, Kind};
use crate::puzzle::testing::board;
use crate::puzzle::{Size, Target};
use crate::solver::Bounds;
use crate::state::solve::{Action, Picture};
use crate::state::testing::Memory;

/// `MISTAKEN`, once the piece at home 0 has been put at home 1.
const HALF_MENDED: &str = "1 2 3/4 6 9/8 7 0";

fn pinning_one() -> Corrections {
    Corrections { gap: Some(8), homes: vec![[1, 1]] }
}

#[test]
fn yes_solves_the_picture_that_is_shown_to_its_own_gaps_home() {
    let mut tab = having_read(numbers(&board(DRAFT), &[]));
    tab.check(Check::ReadAs(Kind::Pieces));
    tab.reads(guesses_with(&[MISTAKEN, PICTURED], |it| it.arrangements[0].doubtful = vec![0, 4]));
    assert_eq!((tab.proposed().as_str(), tab.findings().doubtful()), (MISTAKEN, vec![1, 5]));
    for expected in [PICTURED, MISTAKEN, PICTURED] {
        tab.check(Check::Another);
        assert_eq!(tab.proposed(), expected);
    }
    tab.solve(Action::Solve);
    assert_eq!((tab.draft_board().as_str(), tab.bounds()), (PICTURED, Bounds::Proved(2)));
    assert_eq!(tab.solver().entry.draft.target(), Target::taken_out(Size::THREE, 4));
}

#[test]
fn a_corrected_piece_is_pinned_and_can_be_released_or_taken_back() {
    let mut tab = having_read(guesses(&[MISTAKEN]));
    tab.swap([0, 1]);
    assert_eq!((tab.proposed().as_str(), tab.proposal().pinned_homes()), (HALF_MENDED, vec![1]));
    let request = tab.reads(guesses(&[PICTURED])).request;
    assert_eq!((request.corrections, request.wants_straightened), (pinning_one(), false));
    assert_eq!((tab.proposed().as_str(), tab.proposal().pinned_homes()), (PICTURED, vec![1]));

    tab.check(Check::Touch(Touch::Tap(1)));
    tab.check(Check::Release);
    let released = tab.job();
    assert!(released.request.corrections.homes.is_empty());
    tab.check(Check::Undo);
    tab.answer(&released, Ok(guesses(&[MISTAKEN])));
    assert_eq!((tab.proposed().as_str(), tab.proposal().pinned_homes()), (PICTURED, vec![1]));
    tab.solve(Action::Undo);
    assert_eq!((tab.proposed().as_str(), tab.proposal().pinned_homes()), (MISTAKEN, vec![]));
}

#[test]
fn yes_never_accepts_a_settling_that_has_not_been_seen() {
    let mut before_it = having_read(guesses(&[MISTAKEN]));
    before_it.swap([0, 1]);
    let job = before_it.job();
    before_it.solve(Action::Solve);
    before_it.answer(&job, Ok(guesses(&[PICTURED])));
    assert_eq!([before_it.draft_board(), before_it.proposed()], [HALF_MENDED; 2]);

    let mut just_after = having_read(guesses(&[MISTAKEN]));
    just_after.swap([0, 1]);
    just_after.reads(guesses(&[PICTURED]));
    just_after.wait(599);
    just_after.solve(Action::Solve);
    assert!(just_after.scan().is_working() && just_after.draft_board() == DRAFT);
    just_after.wait(1);
    just_after.solve(Action::Solve);
    assert_eq!(just_after.draft_board(), PICTURED);

    let mut unmoved = having_read(guesses(&[MISTAKEN]));
    unmoved.swap([0, 1]);
    unmoved.reads(guesses(&[HALF_MENDED]));
    unmoved.solve(Action::Solve);
    assert_eq!(unmoved.draft_board(), HALF_MENDED);
}

#[test]
fn nothing_moves_while_a_piece_is_picked() {
    for (second_tap, expected) in [(2, PICTURED), (3, "1 2 4/3 6 9/8 7 0")] {
        let mut tab = having_read(guesses(&[MISTAKEN]));
        tab.swap([0, 1]);
        tab.check(Check::Touch(Touch::Tap(2)));
        tab.reads(guesses(&[PICTURED]));
        assert_eq!(tab.proposed(), HALF_MENDED);
        tab.check(Check::Touch(Touch::Tap(second_tap)));
        assert_eq!(tab.proposed(), expected);
    }
}

#[test]
fn without_its_worker_a_proposal_can_still_be_corrected_and_solved() {
    let mut tab = having_read(guesses(&[MISTAKEN]));
    for cells in [[0, 1], [6, 7]] {
        tab.swap(cells);
        tab.check(Check::WorkerLost(Failure::WorkerStopped));
    }
    assert!(tab.scan().has_lost_worker());
    tab.solve(Action::Solve);
    assert_eq!(tab.draft_board(), PICTURED);
}

#[test]
fn after_a_reload_the_marks_are_there_and_the_stored_board_settles() {
    let memory = Memory::default();
    let mut tab = given_a_picture(&memory);
    tab.reads(guesses_with(&[MISTAKEN], |it| it.arrangements[0].doubtful = vec![1, 6]));
    tab.swap([0, 1]);

    let mut tab = reopened(&memory, "#/solve");
    assert_eq!(tab.proposed(), HALF_MENDED);
    assert_eq!((tab.proposal().pinned_homes(), tab.findings().doubtful()), (vec![1], vec![7]));
    tab.check(Check::Another);
    let job = tab.reads(guesses(&[HALF_MENDED, PICTURED]));
    assert_eq!(job.puzzle.handle.downcast_ref(), Some(&image()));
    assert_eq!(job.request.outline, Some(outline::whole(Size::THREE)));
    assert_eq!((job.request.corrections, tab.proposed().as_str()), (pinning_one(), PICTURED));
    assert_eq!(tab.solver().cut_from(), Some(&image()));
}

#[test]
fn it_says_so_if_there_is_no_other_picture() {
    let mut tab = having_read(guesses(&[PICTURED]));
    tab.check(Check::Another);
    tab.reads(guesses(&[PICTURED]));
    assert!(tab.proposal().is_only_one && tab.scan().can_be_accepted());
}

#[test]
fn pins_and_the_gap_last_as_long_as_the_grid_and_only_the_picture_is_accepted() {
    let mut tab = having_read(guesses_with(&[MISTAKEN], |it| it.is_grid_doubtful = true));
    assert_eq!(tab.findings().doubtful(), [0, 2, 6, 8]);
    tab.swap([0, 1]);
    tab.check(Check::Use(Tool::Gap));
    tab.check(Check::Touch(Touch::Tap(8)));
    assert_eq!(tab.reads(guesses(&[PICTURED])).request.corrections, pinning_one());

    tab.check(Check::Use(Tool::Corners));
    tab.check(Check::MoveCorner(0, [0.1, 0.1]));
    assert_eq!(tab.reads(guesses(&[PICTURED])).request.corrections, pinning_one());
    tab.solve(Action::Solve);
    assert_eq!(tab.draft_board(), DRAFT);

    tab.check(Check::Resize(Size::new(2, 2).unwrap()));
    assert_eq!(tab.reads(guesses(&["1 2/0 3"])).request.corrections, Corrections::default());
    assert!(tab.proposal().pinned_homes().is_empty());
}

#[test]
fn a_second_picture_is_the_finished_one_and_a_useless_one_costs_nothing() {
    let mut tab = having_read(guesses(&[MISTAKEN, HALF_MENDED]));
    tab.check(Check::Another);
    tab.picture(Picture::Given(file(2)));
    let refusal = Some(Failure::NoMatch);
    let job = tab.reads(guesses_with(&[MISTAKEN, HALF_MENDED], |it| it.refusal = refusal.clone()));
    assert_eq!((job.puzzle.bytes, job.finished.unwrap().bytes), (1, 2));
    assert_eq!((tab.proposed().as_str(), &tab.proposal().refusal), (HALF_MENDED, &refusal));

    tab.check(Check::Finished(file(3)));
    tab.reads(guesses_with(&[PICTURED], |it| it.basis = Basis::Finished));
    assert_eq!(tab.proposal().finished(), board("1 2 3/4 0 5/7 8 6"));
    tab.swap([0, 1]);
    assert_eq!(tab.job().finished.unwrap().bytes, 3);
    tab.picture(Picture::Given(file(4)));
    assert_eq!(tab.job().puzzle.bytes, 4);
}

#[test]
fn a_finished_picture_counts_as_matched_beside_ticks_and_doubts() {
    let mut tab = having_read(guesses(&[MISTAKEN]));
    tab.swap([0, 1]);
    assert!(!tab.scan().has_matched_finished_picture());
    tab.check(Check::Finished(file(2)));
    tab.reads(guesses_with(&[PICTURED], |found| {
        found.basis = Basis::Finished;
        found.arrangements[0].doubtful = vec![3];
    }));
    assert!(tab.scan().has_matched_finished_picture());
}

#[test]
fn arrangements_that_fit_no_board_are_no_reading() {
    let spoilers: [fn(&mut crate::picture::Assembled); 3] = [
        |it| it.arrangements.clear(),
        |it| it.arrangements[0].homes[0] = 99,
        |it| it.arrangements[0].gap = 99,
    ];
    for spoil in spoilers {
        let tab = having_read(guesses_with(&[PICTURED], spoil));
        assert_eq!(tab.scan().failure, Some(Failure::NoBoard));
    }
}
