//! Keeps a long proof in the cache as it goes, so that a later search of that board goes on with it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::cache::{Cache, Event};
use crate::puzzle::Solvable;
use crate::search::Store;
use crate::solver::{Checkpoint, Proof};

/// A search that is shorter leaves nothing behind, and a longer one loses no more than this.
const EVERY_MS: u64 = 5_000;

#[derive(Serialize, Deserialize)]
struct Entry {
    /// The file's name is only a digest of it.
    problem: String,
    checkpoint: Checkpoint,
}

pub struct Journal {
    cache: Arc<Cache>,
    problem: String,
    name: String,
    written_at: u64,
    /// Whether there is a file.
    is_kept: bool,
}

impl Journal {
    pub fn new(cache: Arc<Cache>, problem: &Solvable) -> Self {
        let (board, goal) = (problem.board(), problem.target().board());
        let problem = format!("{board} > {goal} in {:?}", problem.metric());
        let name = format!("{:016x}.proof", XxHash3_64::oneshot(problem.as_bytes()));
        Self { cache, problem, name, written_at: 0, is_kept: false }
    }

    /// Enters what an earlier search has left.
    pub fn resume(&mut self, proof: &mut Proof) {
        let entry = self.cache.read(&self.name).and_then(|it| serde_json::from_slice(&it).ok());
        if let Some(Entry { checkpoint, .. }) =
            entry.filter(|it: &Entry| it.problem == self.problem)
        {
            proof.restore(checkpoint);
            self.is_kept = true;
            self.cache.note(Event::ResumedProof);
        }
    }

    /// `now` is in milliseconds since the search began.
    pub fn keep_up(&mut self, proof: &Proof, now: u64) {
        if now >= self.written_at + EVERY_MS {
            self.written_at = now;
            self.write(proof);
        }
    }

    pub fn close(mut self, proof: &Proof, now: u64) {
        if !proof.bounds().is_open() {
            if self.is_kept {
                self.cache.remove(&self.name);
            }
        } else if self.is_kept || now >= EVERY_MS {
            self.write(proof);
        }
    }

    pub fn write(&mut self, proof: &Proof) {
        let entry =
            proof.checkpoint().map(|it| Entry { problem: self.problem.clone(), checkpoint: it });
        if let Some(Ok(text)) = entry.as_ref().map(serde_json::to_vec) {
            self.cache.keep(&self.name, &text, Event::KeptProof);
            self.is_kept = true;
        }
    }
}
