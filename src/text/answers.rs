//! What both the page and the terminal say beside an answer.

use crate::language::Lang;
use crate::puzzle::{Board, Metric, Target};

phrases! {
    count_differs(stated: usize, found: usize) =>
        "The list says that it has {stated} boards, but {found} were found.", "列表写着有 {stated} 个棋盘，但找到了 {found} 个。";
    cannot_reach(goal: &str) =>
        "This board cannot be solved for the goal “{goal}”.", "以“{goal}”为目标，这个棋盘无解。";
}

impl Lang {
    /// For a list that is solved in `metric`, and expects lengths in the other.
    pub fn lengths_not_compared(self, metric: Metric) -> &'static str {
        let en = [
            "The list’s lengths count taps, so they are not compared with the fewest moves.",
            "The list’s lengths are taken to count moves, so they are not compared with the fewest taps. A column headed “taps” would be.",
        ];
        let zh = [
            "列表给出的是点按次数，因此不与最少步数比较。",
            "列表给出的长度按步数理解，因此不与最少点按比较。列标题写成“点按”即可比较。",
        ];
        self.pick(en, zh)[metric as usize]
    }

    /// The parity rule, in terms that are true for this goal.
    pub fn why_unreachable(self, board: &Board, target: &Target) -> String {
        self.why_unsolvable(board.figures_against(target))
    }
}
