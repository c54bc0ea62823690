//! The picture from which a draft's pieces are cut. The browser keeps it apart from the draft.

use rand::RngExt;

use crate::game::pieces::{Jpeg, PictureId, Unaccepted};
use crate::state::effect::Effect;
use crate::state::services::Services;

/// An id is the time, and then a random number below this, which keeps two tabs apart.
const IDS_IN_A_MILLISECOND: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PiecesTrouble {
    /// A reload will lose the picture.
    NotStored,
    /// The tiles show numbers instead.
    Missing,
    NotRemembered,
}

pub struct StoredPicture {
    pub id: PictureId,
    /// `None` until it is found.
    pub image: Option<Jpeg>,
    pub trouble: Option<PiecesTrouble>,
}

/// When it was made, in milliseconds since 1970 began.
pub fn time_of(id: PictureId) -> u64 {
    id / IDS_IN_A_MILLISECOND
}

pub(in crate::state) fn new_id(services: &mut Services) -> PictureId {
    let apart = services.random.random_range(0..IDS_IN_A_MILLISECOND);
    services.now.calendar * IDS_IN_A_MILLISECOND + apart
}

pub(in crate::state) fn store_pieces(id: PictureId, image: Jpeg, services: &mut Services) {
    let needed = services.storage().arrangements().iter().map(Unaccepted::picture).collect();
    services.ask(Effect::StorePieces { id, image, needed });
}
