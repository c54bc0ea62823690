//! The forms of moves, and what checking a solution found.

use std::fmt;

use super::words::grouped;
use crate::language::Lang;
use crate::notation::moves::{Checked, MOVE_LIMIT, MovesError, Notation, Step};
use crate::solver::Standing;

phrases! {
    read_as_form(form: &str) => "Read as: {form}.", "读作：{form}。";
    moves_solve(moves: &str) => "This solves the board in {moves}.", "这个解法正确，共 {moves}。";
    moves_do_not_solve(moves: &str, end: &str) => "Each move can be made, but after {moves} the board is not solved: it is {end}.",
        "每一步都能走，但走完 {moves}后棋盘没有复原，而是 {end}。";
    tile_cannot_move(nth: usize, tile: u8, board: &str) => "Move {nth} goes wrong: {tile} is not next to the gap in {board}.",
        "第 {nth} 步出错：在 {board} 中，{tile} 不在空格旁边。";
    no_tile_can_move(nth: usize, way: &str, board: &str) => "Move {nth} goes wrong: no tile can slide {way} in {board}.",
        "第 {nth} 步出错：在 {board} 中，没有数字块能向{way}滑。";
    gap_cannot_move(nth: usize, way: &str, board: &str) => "Move {nth} goes wrong: the gap cannot go {way} in {board}.",
        "第 {nth} 步出错：在 {board} 中，空格不能向{way}移。";
    was_solved_after(nth: usize) => "It was already solved after move {nth}.", "其实第 {nth} 步之后就已经复原了。";
    is_shortest => "No solution is shorter.", "没有更短的解法了。";
    longer_than_shortest(moves: &str, shortest: &str) => "That is {moves} more than the shortest, which is {shortest}.", "比最短解多 {moves}，最短是 {shortest}。";
    it_takes(length: &str) => "It takes {length}.", "合 {length}。";
    longer_by_between(least: usize, most: &str) => "That is between {least} and {most} more than the shortest, which is not yet known.",
        "比最短解多 {least} 到 {most}，最短解尚未确定。";
    not_a_move(text: &str) => "“{text}” is not a move. Give tile numbers, or directions such as U, D, L, R.", "“{text}”不是有效的走法。请写数字块编号，或 U、D、L、R 等方向。";
    too_many_moves(limit: &str) => "That is over the limit of {limit} moves, or of 64 KiB.", "超过了 {limit} 步或 64 KiB 的上限。";
    bounds_crossed =>
        "This solution is shorter than the solver’s lower bound, so the solver has gone wrong and nothing is proved. Please copy a report from Settings.",
        "这个解法比求解器给出的下界还短，说明求解器出了错，因此没有任何结论得到证明。请在设置中复制问题报告。";
    tile_goes_otherwise(nth: usize, tile: u8, way: &str, board: &str) =>
        "Move {nth} goes wrong: “{tile} {way}” cannot be made in {board}.", "第 {nth} 步出错：在 {board} 中，无法走“{tile} 向{way}”。";
    board_does_not_follow(nth: usize, next: &str, board: &str) =>
        "Move {nth} goes wrong: no single slide leads from {board} to {next}.", "第 {nth} 步出错：从 {board} 滑动一次到不了 {next}。";
    no_moves => "No moves were found.", "没有找到任何走法。";
    mixed_moves =>
        "This mixes numbers and directions. Give one kind, or each tile with its direction.",
        "编号和方向混在了一起。请只用其中一种，或为每个数字块写上方向。";
    wrong_move_count(stated: usize, found: usize) =>
        "The text gives its length as {stated}, but has {found} moves.", "文本写着共 {stated} 步，实际却有 {found} 步。";
    unreadable_board(line: usize) => "The board on line {line} could not be read.", "第 {line} 行的棋盘无法读取。";
    impossible_move(nth: usize) => "Move {nth} cannot be made.", "第 {nth} 步走不了。";
}

impl Lang {
    pub fn form(self, form: Notation) -> &'static str {
        self.pick(
            ["Tile numbers", "Tile directions", "Gap directions", "Boards"],
            ["数字块编号", "数字块的方向", "空格的方向", "逐步棋盘"],
        )[form as usize]
    }

    pub fn moves_error(self, error: &MovesError) -> String {
        match error {
            MovesError::TooMany => self.too_many_moves(&grouped(MOVE_LIMIT as u64)),
            MovesError::NotAMove(text) => self.not_a_move(text),
            MovesError::NoMoves => self.no_moves().into(),
            MovesError::Mixed => self.mixed_moves().into(),
            MovesError::WrongCount { stated, found } => self.wrong_move_count(*stated, *found),
            MovesError::UnreadableBoard { line } => self.unreadable_board(*line),
            MovesError::Impossible { nth } => self.impossible_move(*nth),
        }
    }

    pub fn finding(self, checked: &Checked, standing: Option<Standing>) -> String {
        let metric = checked.end.metric();
        let overshoot = checked.solved_after.filter(|&after| after < checked.moves.len());
        let standing = standing.map(|standing| match standing {
            Standing::Shortest => self.is_shortest().into(),
            Standing::Longer { by, shortest } => self.longer_than_shortest(
                &self.length(by, metric),
                &self.bare_length(shortest, metric),
            ),
            Standing::LongerByBetween(least, most) => {
                self.longer_by_between(least, &self.length(most, metric))
            }
            Standing::Crossed => self.bounds_crossed().into(),
        });
        let mut sentences = vec![self.outcome(checked)];
        sentences.extend(overshoot.map(|after| self.was_solved_after(after)));
        sentences.extend(standing);
        sentences.extend(
            checked
                .solves()
                .then(|| self.it_takes(&self.length_of(&checked.moves, metric.other()))),
        );
        sentences.push(self.read_as_form(self.form(checked.form)));
        self.paragraph(&sentences)
    }

    fn outcome(self, checked: &Checked) -> String {
        let count = checked.moves.len();
        let nth = count + 1;
        let end = &checked.end.board().to_string();
        match checked.impossible {
            Some(Step::Tile(tile)) => self.tile_cannot_move(nth, tile, end),
            Some(Step::Way(way)) if checked.form == Notation::GapDirections => {
                self.gap_cannot_move(nth, self.way(way), end)
            }
            Some(Step::Way(way)) => self.no_tile_can_move(nth, self.way(way), end),
            Some(Step::TileAndWay(tile, way)) => {
                self.tile_goes_otherwise(nth, tile, self.way(way), end)
            }
            Some(Step::Board(ref next)) => self.board_does_not_follow(nth, &next.to_string(), end),
            None if checked.solves() => {
                self.moves_solve(&self.length_of(&checked.moves, checked.end.metric()))
            }
            None => self.moves_do_not_solve(&self.moves(count), end),
        }
    }
}

/// In English.
impl fmt::Display for MovesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.moves_error(self))
    }
}

impl std::error::Error for MovesError {}
