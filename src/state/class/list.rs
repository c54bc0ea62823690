//! The page's list as it is entered, which Mark and Compare share.

use std::rc::Rc;

use crate::game::draft::Draft;
use crate::notation::{List, Meaning, ReadError};
use crate::puzzle::{Goal, Metric};
use crate::save::Drafts;
use crate::solver::{Offer, other_meanings};
use crate::state::services::Services;
use crate::state::texts::{self, Refusal, Unread};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Paste(Rc<str>),
    /// What the text means.
    Answer(Vec<Meaning>),
    /// For the rows that name none.
    Goal(Goal),
    Clear,
    Undo,
}

pub struct Listing {
    pub draft: Draft,
    /// What else it may be meant as.
    pub offers: Vec<Offer>,
    pub can_undo: bool,
    pub refusal: Option<Refusal>,
    pub(super) unread: Unread,
}

/// For a list that was entered in the solver. Undo brings back the one that it replaces.
pub fn take_over(list: &Draft, metric: Metric, services: &mut Services) {
    let storage = services.storage();
    let before = Drafts::CLASS.latest(storage);
    Drafts::CLASS.save(storage, list, &before, !before.is_empty() && before != *list);
    let mut work = storage.classwork();
    (work.metric, work.is_filtered) = (metric, false);
    storage.save_classwork(&work);
}

impl Listing {
    /// What the box holds.
    pub fn text(&self) -> Rc<str> {
        self.unread.or_text_of(&self.draft)
    }

    /// `None` while there is no text.
    pub fn read(&self) -> Option<Result<&List, &ReadError>> {
        Some(self.draft.as_text()?.read.as_ref())
    }

    pub(super) fn of(draft: Draft, services: &mut Services) -> Self {
        let list = draft.as_text().and_then(|text| text.read.as_ref().ok());
        let offers = list.filter(|_| draft.goal.chosen().is_none()).map(other_meanings);
        Self {
            offers: offers.unwrap_or_default(),
            can_undo: Drafts::CLASS.has_earlier(services.storage()),
            refusal: None,
            unread: Unread::default(),
            draft,
        }
    }

    pub(super) fn stored(draft: Draft, services: &mut Services) -> Self {
        texts::seek(&draft, services);
        Self::of(draft, services)
    }

    /// Says whether anything has changed.
    pub(super) fn edit(&mut self, edit: Edit, services: &mut Services) -> bool {
        let mut draft = self.draft.clone();
        match &edit {
            Edit::Paste(text) => draft.paste(text),
            Edit::Answer(meanings) => draft.answer(meanings),
            Edit::Goal(goal) => draft.choose_goal(*goal),
            Edit::Clear => draft.clear(),
            Edit::Undo => {
                let Some(earlier) = Drafts::CLASS.undo(services.storage()) else { return false };
                *self = Self::stored(earlier, services);
                return true;
            }
        }
        if draft == self.draft {
            self.refusal = None;
            return false;
        }
        // A goal is chosen under its list, so it is never meant for the next.
        draft.goal.use_up();
        let is_typing_on =
            matches!(&edit, Edit::Paste(text) if texts::is_typing_on(&self.draft, text));
        Drafts::CLASS.save(services.storage(), &draft, &self.draft, !is_typing_on);
        texts::store(&draft, services);
        *self = Self::of(draft, services);
        true
    }
}
