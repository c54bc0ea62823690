//! What both the page and the terminal say beside an answer.

use crate::language::Lang;
use crate::puzzle::{Board, Metric, Target};
use crate::search::textbook::{Algorithm, Estimate, Method};

phrases! {
    with_estimate(algorithm: &str, estimate: &str) => "{algorithm}, {estimate}", "{algorithm}，{estimate}";
    count_differs(stated: usize, found: usize) =>
        "The list says that it has {stated} boards, but {found} were found.", "列表写着有 {stated} 个棋盘，但找到了 {found} 个。";
    cannot_reach(goal: &str) =>
        "This board cannot be solved for the goal “{goal}”.", "以“{goal}”为目标，这个棋盘无解。";
}

impl Lang {
    pub fn unreachable(self, board: &Board, target: &Target) -> String {
        let headline = self.cannot_reach(&self.goal_in_full(target));
        self.paragraph(&[headline, self.why_unreachable(board, target)])
    }

    pub fn algorithm(self, algorithm: Algorithm) -> &'static str {
        self.pick(
            ["Breadth first", "Iterative deepening", "Greedy", "A*", "IDA*"],
            ["广度优先", "迭代加深", "贪心", "A*", "IDA*"],
        )[algorithm as usize]
    }

    pub fn estimate(self, estimate: Estimate) -> &'static str {
        self.pick(
            ["misplaced tiles", "Manhattan", "linear conflicts", "pattern tables"],
            ["错位块数", "曼哈顿距离", "线性冲突", "模式数据库"],
        )[estimate as usize]
    }

    pub fn search_method(self, method: Method) -> String {
        let algorithm = self.algorithm(method.algorithm);
        match method.estimate {
            Some(estimate) => self.with_estimate(algorithm, self.estimate(estimate)),
            None => algorithm.into(),
        }
    }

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
