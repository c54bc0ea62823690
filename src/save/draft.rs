//! A page's draft, and the earlier ones that Undo brings back. All tabs share them. A long text is
//! stored apart, by the browser, and a record has only its key.

use serde::{Deserialize, Serialize};

use super::pieces::PiecesRecord;
use super::record::{Saved, known, optional, saved_as_it_is};
use super::storage::Storage;
use crate::game::draft::{Cells, Draft, GoalState, Remark, Source, Text, TextKey};
use crate::notation::link::{canonical_goal, goal_text};
use crate::notation::{Meaning, TEXT_LIMIT};
use crate::puzzle::{Board, Size, Target, Tile};

pub(super) const EARLIER: &str = "draft.earlier";
const MOST_EARLIER: usize = 120;

impl Draft {
    pub(super) const KEY: &str = "draft";
    /// In bytes. A longer text must be stored apart, for Undo to bring it back.
    pub const SHORT_TEXT: usize = 600;
}

/// The keys of one page's drafts.
#[derive(Clone, Copy)]
pub struct Drafts {
    latest: &'static str,
    earlier: &'static str,
}

impl Drafts {
    pub const SOLVER: Self = Self { latest: Draft::KEY, earlier: EARLIER };
    pub const CLASS: Self = Self { latest: "list", earlier: "list.earlier" };

    pub fn latest(self, storage: &mut Storage) -> Draft {
        storage.read(self.latest).unwrap_or_else(|| Draft::empty(Size::FOUR))
    }

    /// Undo will bring back `shown_before`, if this is a change of its own. Whatever else is
    /// overwritten, such as another tab's draft, is kept behind that.
    pub fn save(
        self,
        storage: &mut Storage,
        draft: &Draft,
        shown_before: &Draft,
        is_own_change: bool,
    ) {
        let shown_before = shown_before.record();
        let overwritten = Some(self.record(storage)).filter(|stored| *stored != shown_before);
        let kept: Vec<_> =
            overwritten.into_iter().chain(is_own_change.then_some(shown_before)).collect();
        if !kept.is_empty() {
            let mut earlier = self.earlier(storage);
            earlier.drafts.extend(kept.into_iter().map(DraftRecord::without_long_text));
            earlier.drafts.drain(..earlier.drafts.len().saturating_sub(MOST_EARLIER));
            storage.write(self.earlier, &earlier);
        }
        storage.write(self.latest, draft);
    }

    pub fn has_earlier(self, storage: &mut Storage) -> bool {
        !self.earlier(storage).drafts.is_empty()
    }

    pub fn undo(self, storage: &mut Storage) -> Option<Draft> {
        let mut earlier = self.earlier(storage);
        let draft = Draft::load(earlier.drafts.pop()?);
        storage.write(self.earlier, &earlier);
        let draft = draft?;
        storage.write(self.latest, &draft);
        Some(draft)
    }

    /// The latest, without reading its text.
    fn record(self, storage: &mut Storage) -> DraftRecord {
        storage.read(self.latest).unwrap_or_else(|| Draft::empty(Size::FOUR).record())
    }

    fn earlier(self, storage: &mut Storage) -> Earlier {
        storage.read(self.earlier).unwrap_or(Earlier::of(Vec::new()))
    }
}

impl Storage {
    /// The solver's.
    pub fn draft(&mut self) -> Draft {
        Drafts::SOLVER.latest(self)
    }

    /// Of the long texts that some draft still needs. The latest come last.
    pub fn text_keys(&mut self) -> Vec<TextKey> {
        let pages = [Drafts::SOLVER, Drafts::CLASS];
        let earlier = pages.map(|drafts| drafts.earlier(self).drafts).concat();
        let records = earlier.into_iter().chain(pages.map(|drafts| drafts.record(self)));
        records.filter_map(|record| TextKey::from_str_radix(&record.text_key?, 16).ok()).collect()
    }
}

/// Oldest first.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Earlier {
    v: u32,
    drafts: Vec<DraftRecord>,
}

impl Earlier {
    pub(super) fn of(drafts: Vec<DraftRecord>) -> Self {
        Self { v: Self::VERSION, drafts }
    }
}

saved_as_it_is!(Earlier, 2);

/// It has cells or a text, and never both.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DraftRecord {
    v: u32,
    width: usize,
    height: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Option<Tile>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text_key: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    read_as: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_goal_fresh: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    swapped: Option<[Tile; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pieces: Option<PiecesRecord>,
}

impl DraftRecord {
    fn without_long_text(self) -> Self {
        Self { text: self.text.filter(|_| self.text_key.is_none()), ..self }
    }
}

saved_as_it_is!(DraftRecord, Draft::VERSION);

impl Saved for Draft {
    const VERSION: u32 = 2;
    type Record = DraftRecord;

    fn record(&self) -> DraftRecord {
        let size = self.size();
        let mut record = DraftRecord {
            v: Self::VERSION,
            width: size.width(),
            height: size.height(),
            goal: self.goal.chosen().map(|&goal| goal_text(&Target::of(size, goal))),
            is_goal_fresh: matches!(self.goal, GoalState::Fresh(_)),
            swapped: if let Some(Remark::Swapped(pair)) = self.remark { Some(pair) } else { None },
            pieces: self.pieces().map(PiecesRecord::of),
            ..DraftRecord::default()
        };
        let (key, answers) = match &self.source {
            Source::Cells(cells) => {
                return DraftRecord { cells: Some(cells.tiles.clone()), ..record };
            }
            Source::Awaited(key, answers, _) => (Some(*key), answers),
            Source::Text(text, _) => {
                // A longer one would take the room that games need.
                record.text = (text.written.len() <= TEXT_LIMIT).then(|| text.written.to_string());
                ((text.written.len() > Self::SHORT_TEXT).then_some(text.key), &text.answers)
            }
        };
        DraftRecord {
            text_key: key.map(|key| format!("{key:016x}")),
            read_as: Meaning::write(answers),
            ..record
        }
    }

    fn load(record: DraftRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let size = Size::new(record.width, record.height)?;
        let answers = Meaning::read(&record.read_as)?;
        let mut draft = Self::of(match (record.cells, record.text, record.text_key) {
            (Some(tiles), ..) if tiles.len() == size.cells() => {
                Source::Cells(Cells { size, tiles, pieces: None })
            }
            (None, Some(text), _) => Source::Text(Text::new(text.into(), answers).into(), size),
            (None, None, Some(key)) => {
                Source::Awaited(TextKey::from_str_radix(&key, 16).ok()?, answers, size)
            }
            _ => return None,
        });
        let any_goal = |text: String| {
            canonical_goal(&text, size).or_else(|| Board::from_canonical(&text).map(Target::new))
        };
        draft.goal = match optional(record.goal, any_goal)?.map(|goal| goal.goal()) {
            Some(goal) if record.is_goal_fresh => GoalState::Fresh(goal),
            goal => goal.map_or(GoalState::Unsaid, GoalState::Chosen),
        };
        draft.remark = record.swapped.map(Remark::Swapped);
        let pieces = record.pieces.and_then(|pieces| pieces.load_for(&draft));
        if let Source::Cells(cells) = &mut draft.source {
            cells.pieces = pieces;
        }
        Some(draft)
    }
}
