//! A solve that was made elsewhere, on its way to a review.

use crate::game::speed::reconstruction::{
    Reconstruction, ReconstructionError, read_reconstructions,
};

#[derive(Default)]
pub struct Pasted {
    pub text: String,
    /// `None` while the text is blank.
    pub reading: Option<Result<Vec<Reconstruction>, ReconstructionError>>,
}

impl Pasted {
    pub(super) fn read(text: String) -> Self {
        let reading = (!text.trim().is_empty()).then(|| read_reconstructions(&text));
        Self { text, reading }
    }
}
