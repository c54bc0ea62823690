//! A draft of version 1 had both cells and a text, which could disagree, and its goal in one of
//! three fields.

use serde::{Deserialize, Serialize};

use crate::game::draft::{Cells, Draft, GoalState, Remark, Source};
use crate::notation::link::canonical_goal;
use crate::notation::{Choice, ReadError};
use crate::puzzle::{Size, Target, Tile};
use crate::save::draft::{EARLIER, Earlier};
use crate::save::pieces::PiecesRecord;
use crate::save::record::{Saved, is_newer, optional, saved_as_it_is};
use crate::save::storage::Storage;

pub fn is_draft(key: &str) -> bool {
    key == Draft::KEY || key == EARLIER
}

pub fn rewrite(storage: &mut Storage, key: &str, _: u64) -> Option<()> {
    if is_newer(&storage.text(key)?, OldDraft::VERSION) {
        return None;
    }
    if key == EARLIER {
        let drafts =
            storage.read::<OldEarlier>(key)?.drafts.into_iter().filter_map(OldDraft::draft);
        storage.write(key, &Earlier::of(drafts.map(|draft| draft.record()).collect()));
    } else {
        let draft =
            storage.read_if(key, |old: &OldDraft| old.clone().draft().is_some())?.draft()?;
        storage.write(key, &draft);
    }
    Some(())
}

#[derive(Clone, Serialize, Deserialize)]
struct OldDraft {
    v: u32,
    width: usize,
    cells: Vec<Option<Tile>>,
    /// In release 2db68a7, a choice that outlived its board.
    goal: String,
    named_goal: Option<String>,
    other_goal: Option<String>,
    text: String,
    swapped: Option<[Tile; 2]>,
    pieces: Option<PiecesRecord>,
}

#[derive(Clone, Serialize, Deserialize)]
struct OldEarlier {
    v: u32,
    drafts: Vec<OldDraft>,
}

impl OldDraft {
    fn draft(self) -> Option<Draft> {
        let size = Size::new(self.width, self.cells.len().checked_div(self.width)?)?;
        let tiles = Some(self.cells).filter(|cells| cells.len() == size.cells())?;
        let cells = Cells { size, tiles, pieces: None };
        let mut draft = Draft::of(Source::Cells(cells.clone()));
        let lasting = Some(self.goal).filter(|goal| goal != "gap-last" && !draft.is_empty());
        let goal = self.other_goal.or(self.named_goal).or(lasting);
        let goal = optional(goal, |goal| canonical_goal(&goal, size))?;
        if !self.text.trim().is_empty() {
            draft.paste(&self.text);
            answer_as_before(&mut draft, &cells, goal.as_ref());
        }
        // Cells that are not the text's were left from an earlier board, and so was their goal.
        let is_for_this_board = draft.grid() == cells || cells.board().is_err();
        if let Some(goal) =
            goal.filter(|it| is_for_this_board && draft.named_goal().as_ref() != Some(it))
        {
            draft.goal = GoalState::Chosen(goal.goal());
        }
        draft.remark = self.swapped.map(Remark::Swapped);
        let pieces = self.pieces.and_then(|pieces| pieces.load_for(&draft));
        if let Source::Cells(cells) = &mut draft.source {
            cells.pieces = pieces;
        }
        Some(draft)
    }
}

/// A text that is asked about today keeps the reading that it had.
fn answer_as_before(draft: &mut Draft, cells: &Cells, goal: Option<&Target>) {
    let Some(text) = draft.as_text().cloned() else { return };
    let Err(ReadError::Ambiguous { choices, .. }) = &text.read else { return };
    let is_as_before = |choice: &&Choice| match &choice.readings[..] {
        [it] => cells.board().as_ref() == Ok(&it.board) && it.goal.as_ref() == goal,
        _ => false,
    };
    if let Some(choice) = choices.iter().find(is_as_before) {
        draft.answer(&choice.meanings);
    }
}

saved_as_it_is!(OldDraft, 1);
saved_as_it_is!(OldEarlier, 1);
