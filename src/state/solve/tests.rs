use super::*;
use crate::game::draft::Remark;
use crate::game::touch::Touch;
use crate::puzzle::testing::{published, solvable};
use crate::puzzle::{Goal, Size, Target};
use crate::solver::{Bounds, Standing, Status};
use crate::state::Refusal;
use crate::state::follower::Follow;
use crate::state::testing::{Memory, Tab};
use crate::state::{Effect, FileError, Place};

pub(super) const NINE_MOVES: &str = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12";

pub(super) fn with_board(text: &str) -> Tab {
    let mut tab = Tab::open(&Memory::default(), "#/solve", 1);
    tab.solve(Action::Edit(Edit::Paste(text.into())));
    tab
}

pub(super) fn answered(text: &str) -> Tab {
    let mut tab = with_board(text);
    tab.solve(Action::Solve);
    tab.work_until(|tab| !tab.solver().search().unwrap().is_running());
    tab
}

pub(super) fn hard_5x5() -> String {
    published("korf_felner50")[0].0.board().to_string()
}

#[test]
fn choosing_the_present_goal_again_keeps_the_place() {
    let mut tab = answered(NINE_MOVES);
    steer(&mut tab, Steer::Follow(Follow::Seek(3)));
    tab.solve(Action::Edit(Edit::Goal(Goal::GapLast)));
    assert_eq!(tab.solver().follower().unwrap().at, 3);
}

#[test]
fn every_edit_ends_the_answer() {
    for edit in [
        Edit::Paste("8 6 7/2 5 4/3 0 1".into()),
        Edit::Size(Size::FIVE),
        Edit::Goal(Goal::GapFirst),
        Edit::Typed(0, Typed::Digits(Some(7))),
        Edit::Place(None),
        Edit::Example,
        Edit::Scramble,
        Edit::Clear,
    ] {
        let mut tab = answered(NINE_MOVES);
        tab.solve(Action::Focus(3));
        assert_eq!(tab.solver().search().unwrap().proof().bounds(), Bounds::Proved(9));
        tab.solve(Action::Edit(edit.clone()));
        assert!(tab.solver().search().is_none() && tab.solver().follower().is_none(), "{edit:?}");
    }
}

#[test]
fn typing_moves_on_and_an_incomplete_board_is_an_error_only_once_solve_is_pressed() {
    let mut tab = with_board("");
    tab.solve(Action::Edit(Edit::Typed(0, Typed::Digits(Some(5)))));
    assert_eq!(tab.effects, [Effect::Focus(Place::Cell(1))]);
    assert_eq!(tab.solver().refusal, None);
    tab.solve(Action::Solve);
    assert_eq!(tab.solver().refusal, Some(Refusal::NotSolvable));
    tab.solve(Action::FileRead(Err(FileError::Unreadable)));
    assert_eq!(tab.solver().refusal, Some(Refusal::FileUnreadable));
}

#[test]
fn a_link_spares_the_draft_until_its_board_is_edited() {
    let mut tab = with_board(NINE_MOVES);
    tab.go_to("#/solve?board=8,6,7/2,5,4/3,0,1");
    assert_eq!(tab.solver().entry.draft.size(), Size::THREE);
    tab.go_to("#/solve");
    assert_eq!(tab.solver().entry.draft.text(), NINE_MOVES);

    tab.go_to("#/solve?board=8,6,7/2,5,4/3,0,1");
    tab.solve(Action::Mode(Mode::Swap));
    [0, 1].into_iter().for_each(|cell| tab.solve(Action::Edit(Edit::Touch(Touch::Tap(cell)))));
    assert_eq!(tab.hash, "#/solve");
    assert_eq!(shown(&tab), "6 8 7 2 5 4 3 0 1");
    tab.solve(Action::Undo);
    tab.solve(Action::Undo);
    assert_eq!(tab.solver().entry.draft.text(), NINE_MOVES);
}

#[test]
fn a_search_answers_early_stops_at_its_limit_and_can_go_on() {
    let mut tab = with_board(&hard_5x5());
    tab.solve(Action::Solve);
    assert!(tab.solver().follower().is_none());
    tab.wait(100);
    assert!(tab.solver().follower().is_some());
    tab.wait(15_000);
    assert_eq!(tab.solver().search().unwrap().status(), Status::OutOfTime);
    steer(&mut tab, Steer::KeepSearching);
    assert!(tab.solver().search().unwrap().is_running());
    steer(&mut tab, Steer::Stop);
    assert_eq!(tab.solver().search().unwrap().status(), Status::Stopped);
}

#[test]
fn steps_that_are_being_followed_stay_until_the_better_ones_are_taken() {
    let followed = |tab: &Tab| tab.solver().follower().unwrap().walkthrough.moves.len();
    let best = |tab: &Tab| tab.solver().search().unwrap().proof().at_most().unwrap();
    let mut tab = with_board(&hard_5x5());
    tab.solve(Action::Solve);
    tab.wait(100);
    steer(&mut tab, Steer::Follow(Follow::Forward));
    assert_eq!(tab.solver().follower().unwrap().at, 0, "the first step is shown before it is made");
    let first = followed(&tab);
    tab.work_until(|tab| best(tab) < first);
    assert_eq!(followed(&tab), first);
    steer(&mut tab, Steer::StartAgain);
    assert_eq!(followed(&tab), best(&tab));
}

#[test]
fn steps_play_by_themselves_to_the_end() {
    let mut tab = answered(NINE_MOVES);
    steer(&mut tab, Steer::Follow(Follow::PlayOrPause));
    tab.wait(1250);
    assert_eq!(tab.solver().follower().unwrap().at, 2);
    assert!(tab.model.keeps_screen_awake());
    tab.wait(5000);
    assert_eq!(tab.solver().follower().unwrap().at, 5);
    assert!(!tab.model.keeps_screen_awake());
}

#[test]
fn the_checker_starts_the_search_that_it_needs() {
    let standing = |tab: &Tab| tab.solver().finding(&solvable(NINE_MOVES))?.ok()?.standing;
    let mut tab = with_board(NINE_MOVES);
    tab.solve(Action::CheckMoves("14 14 13 9 5 1 2 3 7 11 12".into()));
    tab.work_until(|tab| !tab.solver().search().unwrap().is_running());
    assert_eq!(standing(&tab), Some(Standing::Longer { by: 2, shortest: 9 }));
    tab.solve(Action::CheckMoves("D3L2U2LU".into()));
    assert_eq!(standing(&tab), Some(Standing::Shortest));
    tab.solve(Action::CheckMoves("13 9".into()));
    assert_eq!(standing(&tab), None);
}

pub(super) fn steer(tab: &mut Tab, action: Steer) {
    tab.solve(Action::Steer(action));
}

/// The cells in reading order, with `_` for an empty one.
pub(super) fn shown(tab: &Tab) -> String {
    let cell = |tile: &Option<u8>| tile.map_or("_".into(), |tile| tile.to_string());
    tab.solver().entry.draft.cells().iter().map(cell).collect::<Vec<_>>().join(" ")
}

/// As a browser would: focus selects a cell's text, and `<` stands for Backspace.
fn type_from(tab: &mut Tab, mut cell: usize, keys: &str) {
    tab.solve(Action::Focus(cell));
    let mut text = String::new();
    for key in keys.chars() {
        let entry = &tab.solver().entry;
        let has_text = entry.draft.cells()[cell].is_some() && !entry.typing.has_just_moved_on();
        let typed = match key {
            ' ' => Typed::Separator,
            ',' | '/' if has_text && !text.is_empty() => Typed::Finished(text.parse().unwrap()),
            ',' | '/' => Typed::Mark,
            '_' => Typed::Digits(Some(0)),
            '<' if has_text => Typed::Digits(None),
            '<' => Typed::Backspace,
            digit => {
                text.push(digit);
                Typed::Digits(text.parse().ok())
            }
        };
        tab.solve(Action::Edit(Edit::Typed(cell, typed)));
        if let [Effect::Focus(Place::Cell(next))] = tab.effects[..] {
            cell = next;
            text.clear();
        }
    }
}

#[test]
fn typing_works_with_or_without_separators() {
    for keys in [
        "5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 ",
        "5 1 2 4 9 6 3 8 13 10 7 11  14 15",
        "5, 1, 2, 4, 9, 6, 3, 8, 13, 10, 7, 11, 0, 14, 15, 12",
        "5,1,2,4,9,6,3,8,13,10,7,11,,14,15",
        "5 1 2 4 / 9 6 3 8 / 13 10 7 11 / _ 14 15 12",
        "51 2496381310711 1415",
        "51 249638131071101415",
        "6<5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12",
    ] {
        let mut tab = with_board("");
        type_from(&mut tab, 0, keys);
        assert_eq!(shown(&tab), NINE_MOVES.replace('/', " "), "{keys}");
    }
}

#[test]
fn a_puzzle_with_a_tile_taken_out_is_typed_up_to_its_count_of_cells() {
    let mut tab = with_board("");
    type_from(&mut tab, 0, "1 2 3 8 5 6 7 0 9 10 11 12 13 14 15 16");
    assert_eq!(shown(&tab), "1 2 3 8 5 6 7 0 9 10 11 12 13 14 15 16");
}

#[test]
fn mending_a_cell_changes_no_other() {
    let mut tab = with_board("");
    type_from(&mut tab, 0, "13 6 8 12 15 14 10 5 11 4 7 2 9 1 3");
    type_from(&mut tab, 9, "<");
    type_from(&mut tab, 10, "4 ");
    assert_eq!(shown(&tab), "13 6 8 12 15 14 10 5 11 _ 4 2 9 1 3 0");
    type_from(&mut tab, 9, "8<7 ");
    assert_eq!(shown(&tab), "13 6 8 12 15 14 10 5 11 7 4 2 9 1 3 0");
}

#[test]
fn the_pad_takes_a_board_in_fifteen_taps_and_ignores_a_double_tap() {
    let mut tab = with_board("");
    for tile in [5, 5, 1, 2, 4, 9, 6, 3, 8, 13, 10, 7, 11, 0, 14, 15] {
        tab.solve(Action::Edit(Edit::Place(Some(tile))));
    }
    assert_eq!(shown(&tab), NINE_MOVES.replace('/', " "));
    assert_eq!(tab.solver().entry.draft.remark, Some(Remark::FilledLast(12)));
}

#[test]
fn a_wrong_tile_and_the_right_number_change_places() {
    let mut tab = with_board("1 2 3/4 5 6/8 7 0");
    assert_eq!(tab.solver().suspects(), Some([7, 8]));
    for (cell, tile, board) in
        [(6, 7, "1 2 3 4 5 6 7 8 0"), (0, 1, "1 2 3 4 5 6 7 8 0"), (4, 0, "1 2 3 4 0 6 7 8 5")]
    {
        assert!(!tab.solver().entry.needs_pad());
        tab.solve(Action::Tap(cell));
        assert!(tab.solver().entry.needs_pad());
        // The second tap of two finds no cell chosen.
        (0..2).for_each(|_| tab.solve(Action::Edit(Edit::Place(Some(tile)))));
        assert_eq!(shown(&tab), board);
    }
}

#[test]
fn only_a_full_board_has_tiles_to_swap_or_slide() {
    let mut tab = with_board("");
    type_from(&mut tab, 0, "5 1 2 ");
    let typed = shown(&tab);
    tab.solve(Action::Mode(Mode::Swap));
    tab.solve(Action::Edit(Edit::Touch(Touch::Drag(0, 1))));
    assert_eq!((tab.solver().entry.mode, shown(&tab)), (Mode::Type, typed));
}

#[test]
fn undo_brings_back_what_was_typed_whatever_replaced_it() {
    let slips: [fn(&mut Tab, &Memory); 6] = [
        |tab, _| tab.solve(Action::Edit(Edit::Clear)),
        |tab, _| tab.solve(Action::Edit(Edit::Scramble)),
        |tab, _| tab.solve(Action::Edit(Edit::Size(Size::FIVE))),
        |tab, _| {
            ["5", "5 ", "5 1", "5 1 ", "5 1 2"]
                .into_iter()
                .for_each(|text| tab.solve(Action::Edit(Edit::Paste(text.into()))))
        },
        |tab, _| tab.go_to("#/solve?board=8,6,7/2,5,4/3,0,1"),
        |tab, memory| {
            Tab::open(memory, "#/solve", 2).solve(Action::Edit(Edit::Scramble));
            *tab = Tab::open(memory, "#/solve", 3);
        },
    ];
    for (nth, slip) in slips.into_iter().enumerate() {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, "#/solve", 1);
        type_from(&mut tab, 0, "5 1 2 4 9 9");
        let typed = shown(&tab);
        slip(&mut tab, &memory);
        assert!(shown(&tab) != typed && tab.solver().can_undo, "{nth}");
        tab.solve(Action::Undo);
        assert_eq!(shown(&tab), typed, "{nth}");
    }
}

#[test]
fn an_offered_goal_is_solved_to_and_does_not_outlive_its_board() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/solve?board=2,8,3/1,6,4/7,0,5", 1);
    tab.solve(Action::Take(tab.solver().offers[0].clone()));
    let mut tab = Tab::open(&memory, &tab.hash, 2);
    assert_eq!(tab.solver().entry.draft.target(), Target::of(Size::THREE, Goal::Snail));
    tab.solve(Action::Solve);
    tab.work_until(|tab| !tab.solver().search().unwrap().is_running());
    assert_eq!(tab.solver().search().unwrap().proof().bounds(), Bounds::Proved(5));
    tab.solve(Action::Edit(Edit::Clear));
    assert_eq!(Tab::open(&memory, "#/solve", 3).solver().entry.draft.named_goal(), None);
}

#[test]
fn the_step_the_best_solution_and_the_checkers_text_survive_a_reload() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/solve", 1);
    tab.solve(Action::Edit(Edit::Paste(hard_5x5())));
    tab.solve(Action::CheckMoves("1 2".into()));
    tab.solve(Action::Solve);
    tab.wait(100);
    steer(&mut tab, Steer::Follow(Follow::Seek(10)));
    let best = |tab: &Tab| tab.solver().search().unwrap().proof().at_most().unwrap();
    let first = best(&tab);
    tab.work_until(|tab| best(tab) < first);

    let state = |tab: &Tab| {
        let follower = tab.solver().follower().unwrap();
        let checked = tab.solver().checker.text_for(follower.walkthrough.start.board());
        (follower.walkthrough.clone(), follower.at, best(tab), checked.to_owned())
    };
    let before = state(&tab);
    assert_eq!((before.1, &*before.3), (10, "1 2"));
    assert_eq!(state(&Tab::open(&memory, "#/solve", 2)), before);
    tab.go_to("#/guide");
    tab.go_to("#/solve");
    tab.solve(Action::Mode(Mode::Type));
    tab.solve(Action::Solve);
    assert_eq!(state(&tab), before);
}

#[test]
fn a_shorter_way_is_offered_from_where_the_user_is() {
    let mut tab = with_board(&hard_5x5());
    tab.solve(Action::Solve);
    tab.wait(100);
    assert!(tab.solver().solving().unwrap().is_preview());
    steer(&mut tab, Steer::Follow(Follow::Seek(6)));
    let place = |tab: &Tab| tab.solver().solving().unwrap().place().unwrap();
    let (board, rest) = place(&tab);
    tab.work_until(|tab| tab.solver().solving().unwrap().shortcut().is_some());
    assert_eq!(place(&tab), (board.clone(), rest.clone()));
    assert_eq!(tab.solver().solving().unwrap().method(), Method::Earlier);

    steer(&mut tab, Steer::TakeShortcut);
    let (same, shorter) = place(&tab);
    assert!(same == board && shorter.len() < rest.len());
    assert!(board.after(&shorter).unwrap().is_solved(Goal::GapLast));

    tab.solve(Action::LostPlace);
    assert_eq!(
        (tab.solver().entry.draft.board(), tab.solver().entry.mode),
        (Ok(board), Mode::Swap)
    );
    tab.solve(Action::Solve);
    assert_eq!(tab.solver().search().unwrap().proof().at_most(), Some(shorter.len()));
}

#[test]
fn the_step_outlasts_another_size_the_other_method_and_an_edit_elsewhere_in_the_text() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/solve", 1);
    tab.solve(Action::Edit(Edit::Paste(hard_5x5())));
    tab.solve(Action::Solve);
    tab.wait(100);
    steer(&mut tab, Steer::Follow(Follow::Seek(13)));
    let place = |tab: &Tab| tab.solver().solving().unwrap().place().unwrap();
    let before = place(&tab);

    tab.solve(Action::Edit(Edit::Size(Size::THREE)));
    tab.solve(Action::Edit(Edit::Size(Size::FIVE)));
    assert_eq!(place(&tab), before);
    tab.solve(Action::Type((hard_5x5() + "\n# mine").into()));
    assert_eq!(place(&tab), before);

    steer(&mut tab, Steer::ByHand(true));
    steer(&mut tab, Steer::Follow(Follow::Seek(2)));
    let by_hand = place(&tab);
    let mut tab = Tab::open(&memory, "#/solve", 2);
    steer(&mut tab, Steer::ByHand(false));
    assert_eq!(place(&tab), before);
    steer(&mut tab, Steer::ByHand(true));
    assert_eq!(place(&tab), by_hand);
}

#[test]
fn a_file_that_is_no_text_leaves_the_draft_alone() {
    let mut tab = with_board(NINE_MOVES);
    tab.solve(Action::FileRead(Ok("PK\u{3}\u{4}workbook".into())));
    assert_eq!(tab.solver().refusal, Some(Refusal::Unread(crate::notation::ReadError::NotText)));
    assert_eq!(tab.solver().entry.draft.text(), NINE_MOVES);
}
