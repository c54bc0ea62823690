use super::*;
use crate::notation::Meaning;
use crate::notation::link::goal_text;
use crate::puzzle::testing::{arrangements, board, solvable};
use crate::puzzle::{GAP, Goal, Size, Target};

#[test]
fn typing_moves_on_once_a_number_can_only_be_one_tile() {
    let mut draft = Draft::empty(Size::FOUR);
    assert_eq!([2, 1, 12, 0].map(|tile| draft.set(0, Some(tile))), [true, false, true, true]);
    (10..16).zip(0..).for_each(|(tile, cell)| assert!(draft.set(cell, Some(tile))));
    assert!(draft.set(6, Some(1)));
}

#[test]
fn the_last_tile_fills_itself_in_whether_the_gap_is_marked_or_skipped() {
    for gap in [None, Some(GAP)] {
        let mut draft = Draft::empty(Size::THREE);
        let typed = [8, 6, 7, 2, 5, 4, 3].map(Some).into_iter().chain([gap]);
        for (cell, tile) in typed.enumerate() {
            assert!(matches!(draft.verdict(), Verdict::Incomplete(_)));
            draft.set(cell, tile);
            draft.settle(cell);
        }
        assert_eq!(draft.verdict(), Verdict::Solvable(solvable("8 6 7/2 5 4/3 0 1")));
        assert_eq!(draft.remark, Some(Remark::FilledLast(1)));
    }
}

const GAP_FIRST: Goal = Goal::GapFirst;

fn goal(draft: &Draft) -> String {
    goal_text(&draft.target())
}

fn with_gap_first(text: &str) -> Draft {
    let mut draft = Draft::empty(Size::FOUR);
    draft.paste(text);
    draft.choose_goal(GAP_FIRST);
    draft.goal.use_up();
    draft
}

#[test]
fn a_chosen_goal_outlasts_typing_and_mending() {
    let mut draft = Draft::empty(Size::FOUR);
    draft.choose_goal(GAP_FIRST);
    let typed = "1 2 3 0 4 5 6 7 8";
    (1..=typed.len()).for_each(|length| draft.paste(&typed[..length]));
    assert_eq!((draft.size(), goal(&draft).as_str()), (Size::THREE, "gap-first"));

    for edits in [
        &["7 2 4 5 0 6 8 3 1\n"][..],
        &["7 2 4 5 0 6 8 3 ", "7 2 4 5 0 6 8 3 3", "7 2 4 5 0 6 8 1 3"],
        &["1 2 4 5 0 6 8 3 7"],
        &["[[7,2,4],[5,0,6],[8,3,1]]"],
    ] {
        let mut draft = with_gap_first("7 2 4 5 0 6 8 3 1");
        edits.iter().for_each(|text| draft.paste(text));
        assert_eq!(goal(&draft), "gap-first", "{edits:?}");
    }
}

#[test]
fn a_goal_that_was_just_chosen_is_for_the_next_board_too() {
    let mut draft = Draft::empty(Size::FOUR);
    draft.paste("5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12");
    draft.choose_goal(Goal::Snail);
    draft.paste("283164705");
    assert_eq!(draft.target(), Target::of(Size::THREE, Goal::Snail));
    draft.paste("724506831");
    assert_eq!(goal(&draft), "gap-last");
}

#[test]
fn a_goal_goes_with_a_wholly_new_board_or_for_the_texts_own_and_that_is_known() {
    for (text, then) in [
        ("8 6 7/2 5 4/3 0 1", "gap-last"),
        ("7 2 4 5 0 6 8 3 1 # goal: snail", "1 2 3/8 0 4/7 6 5"),
    ] {
        let mut draft = with_gap_first("7 2 4 5 0 6 8 3 1");
        draft.paste(text);
        assert_eq!((goal(&draft).as_str(), draft.goal), (then, GoalState::Dropped(GAP_FIRST)));
    }
}

#[test]
fn a_texts_goal_stays_when_its_tiles_are_changed_in_the_grid() {
    let mut draft = Draft::empty(Size::FOUR);
    draft.paste("724506831 012345678");
    draft.set(0, Some(7));
    assert_eq!((draft.text(), goal(&draft).as_str()), ("", "gap-first"));
}

#[test]
fn a_text_that_is_not_read_has_no_cells_of_an_earlier_one() {
    let mut draft = Draft::empty(Size::FOUR);
    draft.paste("724506831");
    draft.paste("no board here");
    assert!(draft.cells().iter().all(Option::is_none));
    assert!(matches!(draft.verdict(), Verdict::Unread(_)));
}

#[test]
fn an_answer_lasts_while_its_text_is_only_edited() {
    let mut draft = Draft::empty(Size::FOUR);
    draft.paste("123456708\n123406758");
    draft.answer(&[Meaning::Pairs]);
    draft.paste("123456708\n123406758\n");
    assert_eq!(goal(&draft), "1 2 3/4 0 6/7 5 8");
    draft.paste("867254301\n724506831");
    assert!(matches!(draft.verdict(), Verdict::Unread(_)));
}

#[test]
fn an_answer_about_words_goes_when_those_words_change() {
    let mut draft = Draft::empty(Size::FOUR);
    draft.paste("724506831\nblank goes first");
    draft.answer(&[Meaning::Goal(Goal::GapFirst)]);
    draft.paste("724506813\nblank goes first");
    assert_eq!(goal(&draft), "gap-first");
    draft.paste("724506813\nblank goes last");
    assert!(matches!(draft.verdict(), Verdict::Unread(_)));
}

#[test]
fn every_unsolvable_board_has_a_mending_swap() {
    let fourteen_fifteen = board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    let gap_last = Target::of(Size::FOUR, Goal::GapLast);
    assert_eq!(mending_swap(&fourteen_fifteen, &gap_last).unwrap().1, [14, 15]);
    let snail = Target::of(Size::new(3, 2).unwrap(), Goal::Snail);
    for board in arrangements(snail.size()).iter().filter(|it| it.check_for(&snail).is_none()) {
        assert!(mending_swap(board, &snail).unwrap().0.check_for(&snail).is_some());
    }
}
