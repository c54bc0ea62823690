//! A finished picture that the solver knows again. Its key among the browser's pictures says all
//! that its bytes do not, so it is stored, exported and merged as one value.

use std::cmp::Reverse;

use super::format::{id_text, read_id};
use crate::game::pieces::{Jpeg, PictureId};
use crate::puzzle::{Cell, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Remembered {
    /// A correction keeps it.
    pub id: PictureId,
    /// It rises with each correction, removal and restoring.
    pub revision: PictureId,
    pub size: Size,
    pub gap_home: Cell,
    /// Empty in the mark that a removal leaves, which keeps a backup from bringing it back.
    pub image: Jpeg,
}

impl Remembered {
    pub const KEYS: &str = "remembered.";

    /// How the key of each of a picture's revisions begins.
    pub fn keys_of(id: PictureId) -> String {
        format!("{}{}.", Self::KEYS, id_text(id))
    }

    pub fn key(&self) -> String {
        let Self { size, gap_home, .. } = self;
        let (start, revision) = (Self::keys_of(self.id), id_text(self.revision));
        format!("{start}{revision}.{}.{}.{gap_home}", size.width(), size.height())
    }

    pub fn removal(&self) -> Self {
        Self { image: Jpeg::default(), ..self.clone() }
    }

    /// Of stored pictures by their keys: those that are not removed, the newest picture first.
    pub fn standing<'a>(stored: impl Iterator<Item = (&'a String, &'a Jpeg)>) -> Vec<Self> {
        let mut all = Self::latest_first(stored);
        all.dedup_by_key(|it| it.id);
        all.retain(|it| !it.image.is_empty());
        all
    }

    /// The keys of the revisions that have a later one.
    pub fn outdated<'a>(stored: impl Iterator<Item = (&'a String, &'a Jpeg)>) -> Vec<String> {
        let all = Self::latest_first(stored);
        all.windows(2).filter(|pair| pair[0].id == pair[1].id).map(|pair| pair[1].key()).collect()
    }

    fn latest_first<'a>(stored: impl Iterator<Item = (&'a String, &'a Jpeg)>) -> Vec<Self> {
        let mut all = Vec::from_iter(stored.filter_map(|(key, it)| Self::read(key, it.clone())));
        all.sort_by_key(|it| Reverse((it.id, it.revision)));
        all.dedup_by_key(|it| it.key());
        all
    }

    pub(super) fn read(key: &str, image: Jpeg) -> Option<Self> {
        let parts: Vec<&str> = key.strip_prefix(Self::KEYS)?.split('.').collect();
        let [id, revision, width, height, gap_home] = parts[..] else { return None };
        let size = Size::new(width.parse().ok()?, height.parse().ok()?)?;
        let gap_home = gap_home.parse().ok().filter(|&home| home < size.cells())?;
        let picture =
            Self { id: read_id(id)?, revision: read_id(revision)?, size, gap_home, image };
        (picture.key() == key).then_some(picture)
    }
}
