//! What both the page and the terminal say beside an answer.

use crate::language::Lang;
use crate::puzzle::{Board, Target};

phrases! {
    count_differs(stated: usize, found: usize) =>
        "The list says that it has {stated} boards, but {found} were found.", "列表写着有 {stated} 个棋盘，但找到了 {found} 个。";
    cannot_reach(goal: &str) =>
        "This board cannot be solved for the goal “{goal}”.", "以“{goal}”为目标，这个棋盘无解。";
}

impl Lang {
    /// The parity rule, in terms that are true for this goal.
    pub fn why_unreachable(self, board: &Board, target: &Target) -> String {
        self.why_unsolvable(board.figures_against(target))
    }
}
