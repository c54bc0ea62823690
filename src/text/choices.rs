//! How the readings of a text differ.

use std::fmt;

use crate::language::Lang;
use crate::notation::{Choice, Meaning, Role};
use crate::puzzle::Size;
use crate::solver::Offer;

phrases! {
    offer(goal: &str, outcome: &str) => "{goal}: {outcome}", "{goal}：{outcome}";
    can_be_solved => "can be solved", "有解";
    boards_to_solve(count: usize) => "{count} boards to solve", "{count} 个要求解的棋盘";
    board_is_goal(nth: usize) => "board {nth} is the goal", "第 {nth} 个棋盘是目标";
    goal_is_named(goal: &str) => "the goal is {goal}", "目标是{goal}";
    gap_ends_in_cell(nth: usize) => "the gap ends in cell {nth}", "空格最后在第 {nth} 格";
    shaped(size: Size, width: usize) => "{size}, with {width} in each row", "{size}，每行 {width} 格";
    column_is(nth: usize, role: &str) => "column {nth}: {role}", "第 {nth} 列：{role}";
}

impl Lang {
    /// What sets it apart from the other choices.
    pub fn choice(self, choice: &Choice) -> String {
        self.meanings(&choice.meanings, choice.rows)
    }

    /// For a text that then has so many rows.
    pub fn meanings(self, meanings: &[Meaning], rows: usize) -> String {
        let clauses: Vec<String> = meanings.iter().map(|&it| self.meaning(it, rows)).collect();
        super::capitalised(clauses.join(self.pick("; ", "；")))
    }

    fn meaning(self, meaning: Meaning, rows: usize) -> String {
        let (en, zh) = match meaning {
            Meaning::List => return self.boards_to_solve(rows),
            Meaning::GoalAt(index) => return self.board_is_goal(index + 1),
            Meaning::GapAt(home) => return self.gap_ends_in_cell(home + 1),
            Meaning::Goal(goal) => return self.goal_is_named(self.goal_name(goal)),
            Meaning::Shape(size) => return self.shaped(size, size.width()),
            Meaning::Column(index, role) => return self.column_is(index + 1, self.role(role)),
            Meaning::Pairs if rows == 1 => ("a start and its goal", "一个起点和它的目标"),
            Meaning::Pairs => ("each start is followed by its goal", "每个起点后面是它的目标"),
            Meaning::Path => ("the steps of one solution", "同一个解法的各个步骤"),
            Meaning::GoalsAbove => ("a goal is for the boards below it", "目标属于它下面的棋盘"),
            Meaning::GoalsBelow => ("a goal is for the boards above it", "目标属于它上面的棋盘"),
            Meaning::AsWritten => ("the tiles row by row, as written", "按原样，逐行的数字块"),
            Meaning::ByColumns => ("the tiles column by column", "逐列的数字块"),
            Meaning::BottomUp => ("the bottom row first", "最下面一行在最前"),
            Meaning::CellsOfTiles => ("the cell of each tile", "每个数字块所在的格子"),
            Meaning::FromZero => (
                "tiles counted from 0, with the highest as the gap",
                "数字块从 0 编号，最大的数是空格",
            ),
            Meaning::LeadingZero => ("the gap is first", "空格在开头"),
            Meaning::GapLeftOff => ("the gap is last", "空格在末尾"),
            Meaning::Scramble => ("a scramble, from the solved board", "从复原状态开始的打乱步骤"),
            Meaning::Solution => ("a solution, to the solved board", "走到复原状态的解法"),
            Meaning::Skip(0) => ("the last number is no tile", "最后一个数不是数字块"),
            Meaning::Skip(_) => ("the first number is no tile", "第一个数不是数字块"),
            Meaning::LeaveOut => ("take what was found", "就用读到的内容"),
        };
        self.pick(en, zh).into()
    }

    pub fn offer_in_full(self, offer: &Offer) -> String {
        let name = match offer.is_from_zero {
            true => self.meanings(&[Meaning::FromZero], 1),
            false => super::capitalised(self.goal_in_full(offer.problem.target())),
        };
        self.offer(&name, &offer.moves.map_or(self.can_be_solved().into(), |it| self.moves(it)))
    }

    pub fn role(self, role: Role) -> &'static str {
        self.pick(
            ["name", "board", "goal", "expected", "solution", "width", "height", "not used"],
            ["名称", "棋盘", "目标", "预期步数", "解法", "宽", "高", "未使用"],
        )[role as usize]
    }
}

/// In English.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.choice(self))
    }
}

/// In English.
impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.offer_in_full(self))
    }
}
