//! The other games on the shelf, and those that were deleted from it.

use crate::game::play::Origin;
use crate::game::variant::Category;
use crate::save::bin::{self, Deleted};
use crate::save::{Head, Key, Storage};

/// Games that are won or not begun are kept only so that a reload shows them again.
const IDLE_LIMIT: usize = 12;

#[derive(Default)]
pub struct Unfinished {
    /// The latest played first.
    pub heads: Vec<Head>,
    pub deleted: Vec<Deleted<Head>>,
}

impl Unfinished {
    /// Also clears away old games that have nothing to lose.
    pub fn beside(on_screen: Key, storage: &mut Storage, now: u64) -> Self {
        let (all, own, deleted) =
            storage.listing_once(|it| (it.heads(), it.all_own(), bin::games::list(it, now)));
        let may_go = |head: &&Head| !own.contains(&head.key);
        let others = all.into_iter().filter(|head| head.key != on_screen);
        let (heads, idle): (Vec<_>, Vec<_>) = others.partition(Head::is_in_progress);
        for head in idle.iter().filter(may_go).skip(IDLE_LIMIT) {
            storage.unshelve(head.key);
        }
        Self { heads, deleted }
    }

    /// The shuffle of this category that was left last, with moves that stand.
    pub fn last_left(&self, category: Category) -> Option<&Head> {
        self.heads.iter().find(|head| {
            head.origin == Origin::Shuffle && head.category() == category && head.moves > 0
        })
    }
}
