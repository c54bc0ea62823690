use rand::seq::SliceRandom;

use super::testing::*;
use super::*;
use crate::game::pieces::with_homes;
use crate::game::touch::Touch;
use crate::picture::{Failure, Outline, Reading};
use crate::puzzle::testing::{board, seeded};
use crate::puzzle::{Goal, Size, Target};
use crate::solver::Bounds;
use crate::state::Effect;
use crate::state::follower::Follow;
use crate::state::solve::{Action, Edit, Mode, Picture, Steer, Typed};
use crate::state::testing::{Memory, Tab};

const ONE_MOVE: &str = "1 2 3/4 5 6/7 0 8";

impl Tab {
    /// Out of date or not.
    fn read_numbers(&self) -> &Numbers {
        let Tiles::Numbers(numbers) = &self.scan().findings.as_ref().unwrap().tiles else {
            panic!()
        };
        numbers
    }
}

fn solving_pieces(memory: &Memory) -> Tab {
    let mut tab = given_a_picture(memory);
    tab.reads(guesses_with(&[PICTURED], |it| it.alike = vec![vec![0, 1]]));
    tab.solve(Action::Solve);
    tab
}

#[test]
fn a_reading_becomes_the_board_only_at_solve_and_with_its_corrections() {
    let mut tab = having_read(numbers(&board("2 1 3/4 5 6/7 0 8"), &[0, 1, 5]));
    tab.swap([0, 1]);
    assert_eq!(tab.findings().as_read, board("2 1 3/4 5 6/7 0 8"));
    assert_eq!(tab.findings().doubtful(), [5]);
    assert_eq!((tab.draft_board().as_str(), tab.model.needs_picture_worker()), (DRAFT, true));
    tab.solve(Action::Solve);
    assert_eq!((tab.draft_board().as_str(), tab.model.needs_picture_worker()), (ONE_MOVE, false));
    assert_eq!(tab.bounds(), Bounds::Proved(1));
    tab.solve(Action::Undo);
    assert_eq!(tab.draft_board(), DRAFT);
    assert!(tab.solver().scan.is_none());
}

#[test]
fn a_reading_of_any_size_and_numbering_is_taken_as_it_is() {
    let mut random = seeded(1);
    let mut tab = Tab::open(&Memory::default(), "#/solve", 1);
    for size in (2..=10).flat_map(|width| (2..=10).filter_map(move |it| Size::new(width, it))) {
        let mut homes: Vec<_> = (0..size.cells()).collect();
        homes.shuffle(&mut random);
        let last = homes.iter().position(|&home| home == size.cells() - 1).unwrap();
        for gap in [0, last] {
            let read = with_homes(size, &homes, gap).unwrap();
            tab.picture(Picture::OfBoard(file(1)));
            tab.reads(numbers(&read, &[]));
            tab.solve(Action::Solve);
            assert!(tab.solver().entry.draft.list().is_none(), "{read}");
            assert_eq!(tab.solver().entry.draft.target(), Target::assumed_for(&read));
            assert_eq!(tab.solver().entry.draft.board(), Ok(read));
        }
    }
}

#[test]
fn an_unsolvable_reading_is_offered_other_goals_and_can_be_checked_again() {
    let mut tab = having_read(numbers(&board("2 8 3/1 6 4/7 0 5"), &[]));
    tab.solve(Action::Solve);
    assert!(tab.solver().search().is_none());
    assert_eq!(*tab.solver().offers[0].problem.target(), Target::of(Size::THREE, Goal::Snail));
    tab.picture(Picture::Reopen);
    tab.swap([0, 1]);
    tab.solve(Action::Solve);
    assert_eq!(tab.draft_board(), "8 2 3/1 6 4/7 0 5");
}

#[test]
fn the_drafts_answer_is_hidden_by_a_reading_and_returns_when_that_is_closed() {
    let mut tab = having_read(numbers(&board(ONE_MOVE), &[]));
    tab.solve(Action::Solve);
    tab.bounds();
    tab.solve(Action::Steer(Steer::Follow(Follow::Forward)));
    tab.picture(Picture::Given(file(1)));
    tab.reads(numbers(&board(DRAFT), &[]));
    assert!(tab.solver().search().is_none());
    tab.picture(Picture::Discard);
    assert_eq!((tab.draft_board().as_str(), tab.solver().follower().unwrap().at), (ONE_MOVE, 1));
}

#[test]
fn solve_waits_for_the_reading_and_a_reading_comes_before_a_list() {
    let mut tab = Tab::open(&Memory::default(), "#/solve", 1);
    let list = [DRAFT, DRAFT, DRAFT].join("\n");
    (1..=list.len()).for_each(|typed| tab.solve(Action::Type(list[..typed].into())));
    tab.picture(Picture::OfBoard(file(1)));
    tab.solve(Action::Solve);
    assert!(tab.scan().is_working() && tab.solver().entry.draft.list().is_some());
    tab.reads(numbers(&board(ONE_MOVE), &[]));
    tab.solve(Action::Solve);
    assert_eq!(tab.bounds(), Bounds::Proved(1));
}

#[test]
fn no_failure_touches_the_draft_or_keeps_the_worker() {
    type Cause = fn(&mut Tab);
    let failures: [(Failure, Cause); 5] = [
        (Failure::TooManyBytes, |tab| tab.picture(Picture::Given(file((40 << 20) + 1)))),
        (Failure::WorkerStopped, |tab| tab.wait(30_000)),
        (Failure::WorkerNotLoaded, |tab| tab.check(Check::WorkerLost(Failure::WorkerNotLoaded))),
        (Failure::Damaged, |tab| {
            let job = tab.job();
            tab.answer(&job, Err(Failure::Damaged));
        }),
        (Failure::NoBoard, |tab| {
            tab.reads((Size::THREE, Reading::Numbers { tiles: vec![1; 9], doubtful: vec![99] }));
        }),
    ];
    for (failure, fail) in failures {
        let memory = Memory::default();
        let mut tab = given_a_picture(&memory);
        let stored = memory.snapshot();
        fail(&mut tab);
        assert_eq!(tab.scan().failure, Some(failure));
        assert!(tab.solver().checking().is_none() && !tab.model.needs_picture_worker());
        assert_eq!((tab.draft_board().as_str(), memory.snapshot()), (DRAFT, stored));
    }
}

#[test]
fn a_lost_worker_can_be_asked_again() {
    let mut tab = having_read(numbers(&board(DRAFT), &[]));
    tab.check(Check::Resize(Size::FOUR));
    tab.check(Check::WorkerLost(Failure::WorkerStopped));
    tab.solve(Action::Solve);
    assert!(tab.solver().search().is_none() && !tab.model.needs_picture_worker());
    tab.check(Check::Retry);
    assert_eq!(tab.job().request.outline.unwrap().columns, 4);
}

#[test]
fn a_reply_for_an_earlier_picture_or_outline_never_shows() {
    let mut tab = given_a_picture(&Memory::default());
    let earlier = tab.job();
    tab.picture(Picture::OfBoard(file(1)));
    tab.answer(&earlier, Ok(numbers(&board(DRAFT), &[])));
    assert!(tab.scan().findings.is_none());
    tab.reads(numbers(&board(ONE_MOVE), &[]));

    tab.check(Check::MoveCorner(0, [0.1, 0.1]));
    let earlier = tab.job();
    tab.check(Check::MoveCorner(0, [0.2, -1.0]));
    assert_eq!(tab.model.take_picture_job(), None);
    tab.answer(&earlier, Ok(numbers(&board(DRAFT), &[])));
    assert!(tab.scan().current().is_none());
    assert_eq!(tab.read_numbers().board, board(ONE_MOVE));
    let latest = tab.job();
    assert_eq!(latest.request.outline.unwrap().corners[0], [0.2, 0.0]);

    tab.solve(Action::Edit(Edit::Example));
    tab.answer(&latest, Ok(numbers(&board(DRAFT), &[])));
    assert!(tab.solver().scan.is_none() && !tab.model.needs_picture_worker());
}

#[test]
fn with_no_board_found_the_corners_are_placed_by_hand() {
    let mut tab = given_a_picture(&Memory::default());
    let job = tab.job();
    tab.answer(&job, Err(Failure::NoBoard));
    tab.check(Check::Use(Tool::Corners));
    let job = tab.job();
    tab.check(Check::Resize(Size::new(2, 3).unwrap()));
    tab.check(Check::Turn);
    tab.answer(&job, Ok(guesses(&[PICTURED])));
    let Outline { corners, columns, rows } = tab.job().request.outline.unwrap();
    assert_eq!((corners[0], columns, rows), (outline::GUESS.corners[3], 3, 2));
    assert_eq!(tab.scan().tool(), Some(Tool::Corners));
}

#[test]
fn pieces_stay_while_they_are_moved_and_go_with_their_board() {
    let ends = [
        Edit::Paste(PICTURED.into()),
        Edit::Size(Size::FOUR),
        Edit::Goal(Goal::GapFirst),
        Edit::Typed(0, Typed::Digits(Some(1))),
        Edit::Example,
        Edit::Scramble,
        Edit::Clear,
    ];
    for edit in ends {
        let mut tab = solving_pieces(&Memory::default());
        tab.solve(Action::Mode(Mode::Slide));
        tab.solve(Action::Edit(Edit::Touch(Touch::Tap(7))));
        assert_eq!(tab.solver().pictured(), Some(&board_of(PICTURED)));
        tab.solve(Action::Edit(edit.clone()));
        assert_eq!((tab.solver().pictured(), tab.solver().cut_from()), (None, None), "{edit:?}");
        tab.solve(Action::Undo);
        assert_eq!(tab.solver().cut_from(), Some(&image()), "{edit:?}");
    }
    let mut tab = solving_pieces(&Memory::default());
    tab.go_to("#/solve?board=1,2,3/4,6,9/7,8,0");
    assert_eq!(tab.solver().pictured(), None);
}

#[test]
fn after_a_reload_a_draft_takes_only_its_own_picture_and_numbers_if_that_is_gone() {
    let memory = Memory::default();
    let tab = solving_pieces(&memory);
    let id = tab.picture_id();
    assert!(tab.effects.contains(&Effect::StorePieces { id, image: image(), needed: vec![] }));

    let mut tab = Tab::open(&memory, "#/solve", 2);
    assert!(tab.effects.contains(&Effect::FindPieces(id)));
    tab.picture(Picture::Found(id + 1, Some(image())));
    assert_eq!(tab.solver().cut_from(), None);
    tab.picture(Picture::Found(id, Some(image())));
    tab.picture(Picture::Reopen);
    tab.swap([0, 1]);
    tab.swap([1, 2]);
    tab.solve(Action::Solve);
    assert_eq!((tab.draft_board().as_str(), tab.picture_id()), ("3 1 2/4 6 9/7 8 0", id));

    let mut tab = Tab::open(&memory, "#/solve", 3);
    tab.picture(Picture::Found(id, None));
    assert_eq!(tab.solver().pictured(), None);
    assert_eq!(tab.solver().pieces_trouble(), Some(PiecesTrouble::Missing));
}

fn half_arranged(memory: &Memory) -> Tab {
    let mut tab = given_a_picture(memory);
    tab.reads(guesses(&["1 2 3/4 5 6/7 8 0"]));
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::StorePieces { .. })));
    tab.swap([8, 5]);
    tab
}

#[test]
fn an_arrangement_outlasts_a_reload_a_link_and_a_refused_picture() {
    let memory = Memory::default();
    half_arranged(&memory);
    assert!(reopened(&memory, "#/solve?board=1,2/0,3").solver().scan.is_none());

    let mut tab = reopened(&memory, "#/solve");
    assert_eq!(tab.draft_board(), DRAFT);
    tab.picture(Picture::OfBoard(file(usize::MAX)));
    tab.picture(Picture::Discard);
    tab.swap([5, 4]);
    tab.solve(Action::Solve);
    assert_eq!((tab.draft_board().as_str(), tab.bounds()), (PICTURED, Bounds::Proved(2)));
}

#[test]
fn an_arrangement_does_not_return_once_it_is_solved_closed_or_replaced() {
    let ends = [Action::Solve, Action::Picture(Picture::Discard), Action::Edit(Edit::Example)];
    for end in ends {
        let memory = Memory::default();
        half_arranged(&memory).solve(end.clone());
        assert!(reopened(&memory, "#/solve").solver().scan.is_none(), "{end:?}");
    }
}

#[test]
fn a_number_reading_outlasts_a_reload_and_a_picture_that_fails_to_come() {
    let memory = Memory::default();
    let mut tab = given_a_picture(&memory);
    tab.reads(numbers(&board("2 1 3/4 5 6/7 0 8"), &[0, 5]));
    tab.swap([0, 1]);

    let mut tab = Tab::open(&memory, "#/solve", 2);
    let id = memory.storage().arrangement().unwrap().picture();
    tab.picture(Picture::Found(id, None));
    assert!(tab.solver().scan.is_none());

    let mut tab = reopened(&memory, "#/solve");
    assert_eq!((&tab.read_numbers().board, tab.findings().doubtful()), (&board(ONE_MOVE), vec![5]));
    tab.solve(Action::Solve);
    assert_eq!(tab.bounds(), Bounds::Proved(1));
}

#[test]
fn pieces_stay_where_they_were_moved_to_when_their_goal_is_opened() {
    let mut tab = solving_pieces(&Memory::default());
    tab.bounds();
    tab.solve(Action::Steer(Steer::Follow(Follow::Forward)));
    tab.solve(Action::LostPlace);
    let moved = tab.draft_board();
    tab.solve(Action::Solve);
    tab.picture(Picture::Reopen);
    tab.solve(Action::Solve);
    assert!(tab.draft_board() == moved && moved != PICTURED, "{moved}");
}
