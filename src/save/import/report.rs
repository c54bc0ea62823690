//! What an import did.

use crate::game::variant::Category;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The category of each finished game that came in.
    pub added: Vec<Category>,
    pub already_here: usize,
    pub results_left_out: usize,
    /// Those that came for games that were here without one.
    pub replays_added: usize,
    pub replays_left_out: usize,
    /// Wins that stopped counting, since their board had been won before.
    pub second_wins: usize,
    pub unfinished: Unfinished,
    pub deletions: Deletions,
    /// Those that came in.
    pub dnfs: usize,
    pub has_settings: bool,
    pub has_solver_work: bool,
    /// Some of that waits for room.
    pub is_solver_work_unsaved: bool,
    /// Storage is blocked, so what came in lasts only until the page closes.
    pub is_for_this_visit: bool,
}

/// How many unfinished games arrived in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unfinished {
    pub new: usize,
    pub further: usize,
    pub diverged: usize,
    pub known: usize,
    /// Those that wait for room. They are in none of the counts above.
    pub unsaved: usize,
    /// Those that were unfinished here, but have been won.
    pub won_elsewhere: usize,
    /// Of those, the ones whose moves here can be restored.
    pub won_but_restorable: usize,
    /// Those that are unfinished in the backup, but have been won.
    pub won_since: usize,
}

/// Of games, finished or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deletions {
    /// Those that were here, and went to the bin.
    pub came: usize,
    /// Those that the backup still has, and that stay deleted.
    pub stood: usize,
    /// Finished games that came back out of the bin.
    pub undone: usize,
    /// Which kinds came or stood, since each is restored in a place of its own.
    pub has_finished: bool,
    pub has_unfinished: bool,
}
