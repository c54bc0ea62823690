//! A game's steps as text that only ever grows, so that saving one costs the same however long the
//! game is. Older steps are sealed in pages, and only the last few are written again.

use serde::{Deserialize, Serialize};

use super::format::{gesture_text, id_text, read_gesture};
use super::record::{JOURNAL, Saved, digest, known};
use super::storage::Storage;
use crate::game::play::{Game, Gesture};

/// In characters: about a hundred steps.
const PAGE_LENGTH: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Slide,
    Undo,
    Redo,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    /// For its pages' keys. Writing a game afresh begins another journal, so sealed pages stay
    /// true.
    name: String,
    pages: usize,
    /// Those that are in no page.
    steps: String,
}

#[derive(Clone, Serialize, Deserialize)]
struct Page {
    v: u32,
    steps: String,
}

impl Saved for Page {
    const VERSION: u32 = 1;
    type Record = Self;

    fn record(&self) -> Self {
        self.clone()
    }

    fn load(record: Self) -> Option<Self> {
        known::<Self>(record.v).map(|()| record)
    }
}

impl Journal {
    /// The fewest steps that give this game.
    pub fn of(game: &Game) -> Self {
        let (made, undone) = game.gestures();
        let slides = made.iter().chain(undone).map(|gesture| gesture_text(gesture) + " ");
        Self { steps: slides.collect::<String>() + &"Z ".repeat(undone.len()), ..Self::default() }
    }

    /// For a whole one, to be kept by this `owner` alone.
    pub fn rename(&mut self, owner: &str) {
        self.name = id_text(digest(&format!("{owner} {}", self.steps)));
    }

    /// With its pages taken back in, so that it needs no storage. `None` if one is lost.
    pub fn whole(&self, storage: &mut Storage) -> Option<Self> {
        let mut steps = String::new();
        for nth in 0..self.pages {
            steps += &storage.read::<Page>(&self.page_key(nth))?.steps;
        }
        Some(Self { steps: steps + &self.steps, ..Self::default() })
    }

    pub fn is_empty(&self) -> bool {
        self.pages == 0 && self.steps.is_empty()
    }

    /// Adds the step that `game` has just taken.
    pub fn add(&mut self, step: Step, game: &Game, storage: &mut Storage) {
        self.steps += &match (step, game.gestures().0.last()) {
            (Step::Slide, Some(gesture)) => gesture_text(gesture) + " ",
            (Step::Redo, Some(gesture)) => format!("Y@{} ", gesture.at),
            _ => "Z ".into(),
        };
        if self.steps.len() >= PAGE_LENGTH {
            let page = Page { v: Page::VERSION, steps: self.steps.clone() };
            // Without room for a page, its steps stay where they are.
            if storage.try_write(&self.page_key(self.pages), &page).is_ok() {
                self.pages += 1;
                self.steps.clear();
            }
        }
    }

    /// Every gesture of a whole one, and how many of them stand. `None` if a step is nonsense.
    pub fn gestures(&self) -> Option<(Vec<Gesture>, usize)> {
        self.walk(|_, _| {})
    }

    /// Whether a whole one has at any time made all of the `other`'s gestures, though it may have
    /// taken them back since.
    pub fn has_passed_through(&self, other: &Self) -> bool {
        let Some((line, _)) = other.gestures() else { return false };
        let slide = |gesture: &Gesture| (gesture.direction, gesture.tiles);
        let mut shared = 0;
        let mut most_shared = 0;
        self.walk(|nth, gesture| {
            if shared >= nth {
                shared = nth + usize::from(line.get(nth).map(slide) == Some(slide(gesture)));
                most_shared = most_shared.max(shared);
            }
        });
        most_shared == line.len()
    }

    /// A whole one without its times, in about a character a step: `DL2ZY`.
    pub fn outline(&self) -> String {
        let steps = self.steps.split_terminator(' ');
        let untimed = steps.map(|step| step.split_once('@').map_or(step, |(untimed, _)| untimed));
        untimed
            .map(|step| step.strip_suffix('1').filter(|it| it.len() == 1).unwrap_or(step))
            .collect()
    }

    /// `None` if a step is nonsense.
    pub fn from_outline(outline: &str) -> Option<Self> {
        let mut journal = Self::default();
        let mut rest = outline;
        while let Some((letter, after)) = rest.split_at_checked(1) {
            rest = after.trim_start_matches(|it: char| it.is_ascii_digit());
            journal.steps += &match (letter, after.strip_suffix(rest)?) {
                ("Z", "") => "Z ".into(),
                ("Y", "") => "Y@0 ".into(),
                (_, "") => format!("{letter}1@0 "),
                (_, tiles) => format!("{letter}{tiles}@0 "),
            };
        }
        (rest.is_empty() && journal.gestures().is_some()).then_some(journal)
    }

    /// For a whole one. More steps rank higher, and no two journals rank alike.
    pub fn rank(&self) -> [u64; 2] {
        [self.steps.matches(' ').count() as u64, digest(&self.steps)]
    }

    /// Tells `on_slide` of each new gesture, and how many stood before it.
    fn walk(&self, mut on_slide: impl FnMut(usize, &Gesture)) -> Option<(Vec<Gesture>, usize)> {
        let mut gestures: Vec<Gesture> = Vec::new();
        let mut done: usize = 0;
        for step in self.steps.split_terminator(' ') {
            if step == "Z" {
                done = done.checked_sub(1)?;
                continue;
            }
            if let Some(at) = step.strip_prefix("Y@") {
                gestures.get_mut(done)?.at = at.parse().ok()?;
            } else {
                let gesture = read_gesture(step)?;
                on_slide(done, &gesture);
                gestures.truncate(done);
                gestures.push(gesture);
            }
            done += 1;
        }
        (self.pages == 0).then_some((gestures, done))
    }

    pub fn remove_pages(&self, storage: &mut Storage) {
        for key in (0..self.pages).map(|nth| self.page_key(nth)) {
            // The count may be damaged.
            if storage.text(&key).is_none() {
                break;
            }
            storage.remove(&key);
        }
    }

    fn page_key(&self, nth: usize) -> String {
        format!("{JOURNAL}{}.{nth}", self.name)
    }
}
