//! Where tables outlast the program.

use super::memory::Pages;

/// It must give back exactly what this version of the program wrote under a name, or nothing: a
/// wrong table is a false proof.
pub trait Store: Send + Sync {
    /// Whether [`Self::read`] is likely to succeed.
    fn has(&self, name: &str) -> bool;
    /// What was written.
    fn read(&self, name: &str) -> Option<Pages>;
    /// A failure only means that the table is built again.
    fn write(&self, name: &str, bytes: &[u8]);
}
