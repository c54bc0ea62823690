//! The solver's work opens as it was left, from each release.

use serde_json::json;

use crate::game::draft::{Draft, Source, Verdict};
use crate::game::pieces::Unaccepted;
use crate::notation::link;
use crate::puzzle::testing::solvable;
use crate::save::migration;
use crate::state::testing::Memory;

const DRAFT_V2: &str = include_str!("../../../tests/data/saves/draft-v2-storage.json");

fn old_draft(cells: [u8; 9], goal: Option<&str>, text: &str) -> Draft {
    let record = json!({
        "v": 1, "width": 3, "cells": cells, "goal": "gap-last", "named_goal": null,
        "other_goal": goal, "text": text,
    });
    let records = json!({ "fifteen.draft": record.to_string() }).to_string();
    let mut storage = Memory::holding(&records).storage();
    migration::run(&mut storage, 0);
    storage.draft()
}

fn problem(draft: &Draft) -> String {
    let Verdict::Solvable(problem) = draft.verdict() else { panic!("{:?}", draft.verdict()) };
    link::write(problem.board(), problem.target())
}

#[test]
fn an_old_drafts_text_keeps_the_reading_that_it_had() {
    let text = "123456708\n123406758";
    let draft = old_draft([1, 2, 3, 4, 5, 6, 7, 0, 8], Some("1 2 3/4 0 6/7 5 8"), text);
    assert_eq!(problem(&draft), "board=1,2,3/4,5,6/7,0,8&goal=1,2,3/4,0,6/7,5,8");
    assert_eq!(draft.text(), text);

    let draft = old_draft([2, 8, 3, 1, 6, 4, 7, 0, 5], Some("1 2 3/8 0 4/7 6 5"), "283164705");
    assert_eq!(problem(&draft), "board=2,8,3/1,6,4/7,0,5&goal=1,2,3/8,0,4/7,6,5");
}

#[test]
fn a_text_that_an_old_release_refused_is_not_taken_for_the_board_before_it() {
    let stale = [2, 8, 3, 1, 6, 4, 7, 0, 5];
    let draft = old_draft(stale, Some("1 2 3/8 0 4/7 6 5"), "ABC\nDEF\nG_H");
    assert!(!matches!(draft.verdict(), Verdict::Solvable(it) if it.board().tiles() == stale));
    let draft = old_draft(stale, Some("1 2 3/8 0 4/7 6 5"), "A B C\nD E F\nG _ H");
    assert_eq!(problem(&draft), "board=1,2,3/4,5,6/7,0,8");
}

#[test]
fn drafts_of_version_2_open_whole() {
    let mut storage = Memory::holding(DRAFT_V2).storage();
    let draft = storage.draft();
    let rows = draft.list().unwrap().readings().map(|it| draft.aimed(it).unwrap().target());
    assert!(rows.map(|goal| link::goal_text(&goal)).eq(["gap-first"; 2]));

    let cells = crate::save::Drafts::SOLVER.undo(&mut storage).unwrap();
    assert_eq!(cells.cells(), [Some(1), None, Some(3), Some(4), Some(0), Some(5)]);
    assert_eq!(link::goal_text(&cells.target()), "1 2 3/0 5 4");
    assert!(matches!(
        crate::save::Drafts::SOLVER.undo(&mut storage).unwrap().source,
        Source::Awaited(..)
    ));

    let Some(Unaccepted::Numbers { board, doubtful, .. }) = storage.arrangement() else { panic!() };
    assert_eq!((board.to_string().as_str(), doubtful), ("8 6 7/2 5 4/3 0 1", vec![2]));
    assert!(storage.progress(&solvable("1 2 3/4 0 6/7 5 8")).unwrap().set_aside.is_some());
    assert_eq!((storage.list_time_limit(), storage.troubles()), (Some(60), &[][..]));
}
