use std::rc::Rc;

use rand::seq::SliceRandom;

use super::*;
use crate::game::pieces::{Jpeg, PictureId, homes, with_homes};
use crate::game::touch::Touch;
use crate::picture::{Failure, Kind, Match, Outline, Reading, Reply};
use crate::puzzle::testing::{board, seeded};
use crate::puzzle::{Board, Goal, Size, Target};
use crate::solver::Bounds;
use crate::state::Effect;
use crate::state::follower::Follow;
use crate::state::solve::{Action, Edit, Mode, Picture, Steer, Typed};
use crate::state::testing::{Memory, Tab};

const DRAFT: &str = "8 6 7/2 5 4/3 0 1";
const ONE_MOVE: &str = "1 2 3/4 5 6/7 0 8";
/// As pieces, it is two moves from a goal whose gap is in the middle.
const PICTURED: &str = "1 2 3/4 6 9/7 8 0";

fn file(bytes: usize) -> PictureFile {
    PictureFile { handle: Rc::new(()), bytes }
}

fn image() -> Jpeg {
    [1, 2, 3].into()
}

fn numbers(board: &Board, doubtful: &[usize]) -> (Size, Reading) {
    (board.size(), Reading::Numbers { tiles: board.tiles().into(), doubtful: doubtful.into() })
}

fn unmatched(gap: usize, mismatch: Option<Failure>) -> (Size, Reading) {
    (Size::THREE, Reading::Pieces { gap, alike: Vec::new(), matched: mismatch.map(Err) })
}

fn matched(pictured: &Board, alike: &[[usize; 2]]) -> (Size, Reading) {
    let matched = Some(Ok(Match { homes: homes(pictured), doubtful: vec![4] }));
    (pictured.size(), Reading::Pieces { gap: pictured.gap(), alike: alike.into(), matched })
}

/// Plays the worker's part, and the user's.
impl Tab {
    fn picture(&mut self, action: Picture) {
        self.solve(Action::Picture(action));
    }

    fn check(&mut self, action: Check) {
        self.picture(Picture::Check(action));
    }

    fn swap(&mut self, cells: [usize; 2]) {
        cells.into_iter().for_each(|cell| self.check(Check::Touch(Touch::Tap(cell))));
    }

    fn job(&mut self) -> Job {
        self.model.take_picture_job().expect("a job for the worker")
    }

    fn answer(&mut self, job: &Job, outcome: Result<(Size, Reading), Failure>) {
        let outline = job.request.outline.unwrap_or(outline::GUESS);
        let outcome = outcome.map(|(size, reading)| (outline::resized(outline, size), reading));
        self.check(Check::Answered(Answer {
            whole: job.request.outline.is_none().then(image),
            straightened: outcome.is_ok().then(image),
            reply: Reply { ticket: job.request.ticket, outcome },
        }));
    }

    fn reads(&mut self, found: (Size, Reading)) {
        let job = self.job();
        self.answer(&job, Ok(found));
    }

    fn scan(&self) -> &Scan {
        self.solver().scan.as_ref().expect("a picture")
    }

    fn findings(&self) -> &Findings {
        self.scan().current().expect("a reading")
    }

    fn draft_board(&self) -> String {
        self.solver().entry.draft.board().unwrap().to_string()
    }

    fn bounds(&mut self) -> Bounds {
        self.work_until(|tab| !tab.solver().search().unwrap().is_running());
        self.solver().search().unwrap().proof().bounds()
    }

    fn picture_id(&self) -> PictureId {
        self.solver().entry.draft.pieces().unwrap().picture
    }
}

/// With a draft, and a picture that the worker has yet to answer.
fn given_a_picture(memory: &Memory) -> Tab {
    let mut tab = Tab::open(memory, "#/solve", 1);
    tab.solve(Action::Edit(Edit::Paste(DRAFT.into())));
    tab.picture(Picture::OfBoard(file(1)));
    tab
}

fn having_read(found: (Size, Reading)) -> Tab {
    let mut tab = given_a_picture(&Memory::default());
    tab.reads(found);
    tab
}

fn solving_pieces(memory: &Memory) -> Tab {
    let mut tab = given_a_picture(memory);
    tab.reads(matched(&board_of(PICTURED), &[[0, 1]]));
    tab.solve(Action::Solve);
    tab
}

fn board_of(text: &str) -> Board {
    Board::from_canonical(text).unwrap()
}

#[test]
fn a_reading_becomes_the_board_only_at_solve_and_with_its_corrections() {
    let mut tab = having_read(numbers(&board("2 1 3/4 5 6/7 0 8"), &[0, 1, 5]));
    tab.swap([0, 1]);
    assert_eq!(tab.findings().as_read, board("2 1 3/4 5 6/7 0 8"));
    assert_eq!(tab.findings().doubtful, [5]);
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
            assert!(tab.solver().batch().is_none(), "{read}");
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
    tab.solve(Action::Edit(Edit::Paste([DRAFT, DRAFT, DRAFT].join("\n"))));
    tab.picture(Picture::OfBoard(file(1)));
    tab.solve(Action::Solve);
    assert!(tab.scan().is_working() && tab.solver().batch().is_some());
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
    assert_eq!(tab.scan().findings.as_ref().unwrap().board, board(ONE_MOVE));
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
    tab.check(Check::Resize(Size::new(2, 3).unwrap()));
    tab.check(Check::Turn);
    tab.reads(unmatched(0, None));
    let Outline { corners, columns, rows } = tab.job().request.outline.unwrap();
    assert_eq!((corners[0], columns, rows), (outline::GUESS.corners[3], 3, 2));
    assert_eq!(tab.scan().tool(), Some(Tool::Corners));
}

#[test]
fn pieces_are_solved_to_the_users_arrangement_and_never_to_none() {
    let mut tab = having_read(numbers(&board(DRAFT), &[]));
    tab.check(Check::ReadAs(Kind::Pieces));
    tab.reads(unmatched(0, None));
    tab.check(Check::Use(Tool::Gap));
    tab.check(Check::Touch(Touch::Tap(8)));
    tab.solve(Action::Solve);
    assert!(tab.scan().was_early && tab.draft_board() == DRAFT);

    tab.swap([8, 5]);
    tab.check(Check::MoveCorner(0, [0.1, 0.1]));
    tab.reads(unmatched(0, None));
    tab.swap([5, 4]);
    tab.solve(Action::Solve);
    assert_eq!(tab.draft_board(), PICTURED);
    assert_eq!(tab.solver().entry.draft.target(), Target::taken_out(Size::THREE, 4));
    assert_eq!(tab.bounds(), Bounds::Proved(2));
}

#[test]
fn a_second_picture_is_the_finished_one_and_a_useless_one_costs_nothing() {
    let mut tab = having_read(unmatched(8, None));
    tab.swap([8, 5]);
    let arranged = tab.findings().board.clone();
    tab.picture(Picture::Given(file(2)));
    let job = tab.job();
    assert_eq!((job.puzzle.bytes, job.finished.as_ref().unwrap().bytes), (1, 2));
    tab.answer(&job, Ok(unmatched(8, Some(Failure::NoMatch))));
    assert_eq!(tab.findings().mismatch, Some(Failure::NoMatch));
    assert_eq!(tab.findings().board, arranged);

    tab.check(Check::Finished(file(3)));
    tab.reads(matched(&board_of(PICTURED), &[]));
    assert_eq!(tab.findings().board, board("1 2 3/4 0 5/7 8 6"));
    assert_eq!(tab.findings().doubtful, [5]);
}

#[test]
fn alike_pieces_end_wherever_is_shortest_unless_they_are_told_apart() {
    let mut tab = having_read(matched(&board_of("2 1 3/4 6 9/7 8 0"), &[[0, 1]]));
    tab.solve(Action::Solve);
    assert_eq!(tab.bounds(), Bounds::Proved(2));
    let followed = tab.solver().followed_problem().unwrap();
    assert_eq!(followed.target().board().to_string(), "2 1 3/4 0 6/7 8 9");

    tab.picture(Picture::TellApart);
    assert!(tab.solver().problem().is_none() && tab.solver().offers.is_empty());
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
    assert!(tab.effects.contains(&Effect::StorePieces(id, image())));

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

/// As after a reload, with the browser finding every picture that is asked for.
fn reopened(memory: &Memory, address: &str) -> Tab {
    let mut tab = Tab::open(memory, address, 2);
    for effect in tab.effects.clone() {
        if let Effect::FindPieces(id) = effect {
            tab.picture(Picture::Found(id, Some(image())));
        }
    }
    tab
}

fn half_arranged(memory: &Memory) -> Tab {
    let mut tab = given_a_picture(memory);
    tab.reads(unmatched(8, None));
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::StorePieces(..))));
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
    assert_eq!((&tab.findings().board, &tab.findings().doubtful), (&board(ONE_MOVE), &vec![5]));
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
