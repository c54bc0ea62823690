use crate::worker::Request;

/// For whoever holds the real workers.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Starts a worker in that slot, if there is none.
    #[cfg(feature = "page")]
    Load(usize),
    /// The same, and gives it a request.
    Send(usize, Request),
    Dismiss(usize),
}
