//! The solver's draft, and the earlier ones that Undo brings back. All tabs share them.

use serde::{Deserialize, Serialize};

use super::pieces::PiecesRecord;
use super::record::{Saved, known};
use super::storage::Storage;
use crate::game::draft::{Draft, Remark};
use crate::notation::link::{canonical_goal, goal_text};
use crate::notation::{self, TEXT_LIMIT};
use crate::puzzle::{Size, Target, Tile};

const EARLIER: &str = "draft.earlier";
const MOST_EARLIER: usize = 120;
/// In bytes. An earlier draft with a longer text is kept as its board alone.
const EARLIER_TEXT_LIMIT: usize = 600;
const GAP_LAST: &str = "gap-last";

impl Draft {
    pub(super) const KEY: &str = "draft";
}

impl Storage {
    pub fn draft(&mut self) -> Draft {
        self.read(Draft::KEY).unwrap_or_else(|| Draft::empty(Size::FOUR))
    }

    pub fn is_stored_draft(&mut self, draft: &Draft) -> bool {
        self.draft().record() == draft.record()
    }

    /// Undo will bring back `shown_before`, if this is a change of its own. Whatever else is
    /// overwritten, such as another tab's draft, is kept behind that.
    pub fn save_draft(&mut self, draft: &Draft, shown_before: &Draft, is_own_change: bool) {
        let stored = self.draft();
        let overwritten = Some(&stored).filter(|stored| stored.record() != shown_before.record());
        let mut earlier = self.earlier();
        let count = earlier.drafts.len();
        for kept in overwritten.into_iter().chain(is_own_change.then_some(shown_before)) {
            earlier.keep(kept);
        }
        if earlier.drafts.len() > count {
            earlier.drafts.drain(..earlier.drafts.len().saturating_sub(MOST_EARLIER));
            self.write(EARLIER, &earlier);
        }
        self.write(Draft::KEY, draft);
    }

    pub fn has_earlier_draft(&mut self) -> bool {
        !self.earlier().drafts.is_empty()
    }

    pub fn undo_draft(&mut self) -> Option<Draft> {
        let mut earlier = self.earlier();
        let draft = Draft::load(earlier.drafts.pop()?);
        self.write(EARLIER, &earlier);
        let draft = draft?;
        self.write(Draft::KEY, &draft);
        Some(draft)
    }

    fn earlier(&mut self) -> Earlier {
        self.read(EARLIER).unwrap_or(Earlier { v: Earlier::VERSION, drafts: Vec::new() })
    }
}

/// Oldest first.
#[derive(Clone, Serialize, Deserialize)]
struct Earlier {
    v: u32,
    drafts: Vec<DraftRecord>,
}

impl Earlier {
    fn keep(&mut self, draft: &Draft) {
        let mut record = draft.record();
        if record.text.len() > EARLIER_TEXT_LIMIT {
            record.text.clear();
        }
        self.drafts.push(record);
    }
}

impl Saved for Earlier {
    const VERSION: u32 = 1;
    type Record = Self;

    fn record(&self) -> Self {
        self.clone()
    }

    fn load(record: Self) -> Option<Self> {
        known::<Self>(record.v).map(|()| record)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DraftRecord {
    v: u32,
    width: usize,
    cells: Vec<Option<u8>>,
    /// The first release kept a choice here that outlived its board. This one writes gap-last.
    goal: String,
    named_goal: Option<String>,
    text: String,
    // The first release neither writes nor minds the rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_goal: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    swapped: Option<[Tile; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pieces: Option<PiecesRecord>,
}

impl Saved for Draft {
    const VERSION: u32 = 1;
    type Record = DraftRecord;

    fn record(&self) -> DraftRecord {
        let goal_if = |is_usual| {
            self.goal.as_ref().filter(|goal| goal.as_goal().is_some() == is_usual).map(goal_text)
        };
        DraftRecord {
            v: Self::VERSION,
            width: self.size.width(),
            cells: self.cells.clone(),
            goal: GAP_LAST.into(),
            named_goal: goal_if(true),
            // A text that is refused for its length is not worth the room that games need.
            text: if self.text.len() > TEXT_LIMIT { String::new() } else { self.text.clone() },
            other_goal: goal_if(false),
            swapped: match self.remark {
                Some(Remark::Swapped(pair)) => Some(pair),
                _ => None,
            },
            pieces: self.pieces.as_ref().map(PiecesRecord::of),
        }
    }

    fn load(record: DraftRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let size = Size::new(record.width, record.cells.len().checked_div(record.width)?)?;
        let mut draft = Self::empty(size);
        draft.cells = Some(record.cells).filter(|cells| cells.len() == size.cells())?;
        let chosen = Some(record.goal).filter(|goal| goal != GAP_LAST && !draft.is_empty());
        if let Some(goal) = record.other_goal.or(record.named_goal).or(chosen) {
            draft.goal = Some(canonical_goal(&goal, size)?);
        }
        if !record.text.trim().is_empty() {
            draft.report = notation::read(&record.text).map(|reading| reading.notes);
        }
        if let Some(goal) = draft.goal.clone().filter(|goal| !is_named_in(&record.text, goal)) {
            draft.choose_goal(goal);
        }
        draft.text = record.text;
        draft.remark = record.swapped.map(Remark::Swapped);
        draft.pieces = record.pieces.and_then(|pieces| pieces.load_for(&draft));
        Some(draft)
    }
}

fn is_named_in(text: &str, goal: &Target) -> bool {
    notation::read(text).is_ok_and(|reading| reading.goal.as_ref() == Some(goal))
}
