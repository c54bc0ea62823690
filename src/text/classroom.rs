//! Why a set is refused, and what marking found.

use std::fmt;

use super::words::grouped;
use crate::classroom::{Attempt, Marking, Order, SetError};
use crate::language::Lang;
use crate::solver::Answer;

phrases! {
    set_count(most: &str) => "A set has at least one board of each depth, and at most {most} in all.",
        "一套题的每个深度至少要有 1 个棋盘，总共最多 {most} 个。";
    no_such_depth(depth: usize, deepest: usize) =>
        "No board of depth {depth} exists: with this size and goal, none needs more than {deepest} moves.",
        "不存在深度为 {depth} 的棋盘：在这个尺寸和目标下，最多只需 {deepest} 步。";
    too_few_of_depth(depth: usize, boards: &str) =>
        "There are not so many boards of depth {depth}: this size and goal have only {boards}.",
        "深度为 {depth} 的棋盘没有这么多：这个尺寸和目标下只有 {boards} 个。";
    too_few_unsolvable(boards: &str) =>
        "There are not so many unsolvable boards: this size has only {boards}.", "无解的棋盘没有这么多：这个尺寸只有 {boards} 个。";
    depth_out_of_reach(depth: usize, reach: usize) =>
        "Boards of depth {depth} cannot be found and proved quickly. On this size, a set goes up to depth {reach}.",
        "深度为 {depth} 的棋盘无法很快找到并证明。这个尺寸最多可出到深度 {reach}。";
    depth_not_proved(depth: usize) =>
        "So many boards of depth {depth} could not be found and proved in time. Ask for fewer, or for a smaller depth.",
        "未能及时找到并证明这么多深度为 {depth} 的棋盘。请减少数量，或降低深度。";

    no_answer_given => "No answer is given.", "没有作答。";
    rightly_unsolvable => "Right: this board cannot be solved.", "正确：这个棋盘无解。";
    wrongly_unsolvable => "The answer says that there is no solution, but there is one.", "答案说无解，但这个棋盘有解。";
    is_unsolvable_after_all => "This board cannot be solved.", "这个棋盘无解。";
    first_wasted(nth: usize, tile: u8) =>
        "Move {nth}, which slides {tile}, is the first that is on no shortest way.", "从第 {nth} 步（滑动 {tile}）起偏离了最短路线。";
}

impl Lang {
    pub fn set_error(self, error: SetError) -> String {
        let many = |boards: usize| grouped(boards as u64);
        match error {
            SetError::Count => self.set_count(&many(Order::MOST_BOARDS)),
            SetError::NoSuchDepth { depth, deepest } => self.no_such_depth(depth, deepest),
            SetError::TooFew { depth: Some(depth), boards } => {
                self.too_few_of_depth(depth, &many(boards))
            }
            SetError::TooFew { depth: None, boards } => self.too_few_unsolvable(&many(boards)),
            SetError::OutOfReach { depth, reach } => self.depth_out_of_reach(depth, reach),
            SetError::NotProved { depth } => self.depth_not_proved(depth),
        }
    }

    pub fn comment(self, marking: &Marking, answer: &Answer) -> String {
        let is_unsolvable = matches!(answer, Answer::Unsolvable(..));
        let sentences: Vec<String> = match (&marking.attempt, answer) {
            (_, Answer::Unread(error)) => vec![self.read_error(error)],
            (Attempt::Blank, _) if is_unsolvable => {
                vec![self.no_answer_given().into(), self.is_unsolvable_after_all().into()]
            }
            (Attempt::Blank, _) => vec![self.no_answer_given().into()],
            (Attempt::SaysUnsolvable, _) if is_unsolvable => vec![self.rightly_unsolvable().into()],
            (Attempt::SaysUnsolvable, _) => vec![self.wrongly_unsolvable().into()],
            (Attempt::Untried, _) => vec![self.is_unsolvable_after_all().into()],
            (Attempt::Unreadable(error), _) => vec![self.moves_error(error)],
            (Attempt::Moves(checked), _) => {
                let wasted = marking.first_wrong_move().filter(|_| checked.impossible.is_none());
                let about = |nth: usize| {
                    let mut board = answer.problem()?.board().after(&checked.moves[..nth - 1])?;
                    Some(self.first_wasted(nth, board.slide(checked.moves[nth - 1])?))
                };
                let finding = self.finding(checked, marking.standing(answer));
                [finding].into_iter().chain(wasted.and_then(about)).collect()
            }
        };
        self.paragraph(&sentences)
    }
}

/// In English.
impl fmt::Display for SetError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.set_error(*self))
    }
}

impl std::error::Error for SetError {}
