//! Boards side by side with arrows between them, as textbooks show a solution.

use super::plain::aimed;
use super::reading::{Note, ReadError, Reading};

const ARROWS: [&str; 5] = ["-->", "->", "=>", "→", "⇒"];

type ReadBoard = fn(&str) -> Result<Reading, ReadError>;

/// The first board, with the last as its goal.
pub fn read(text: &str, read_board: ReadBoard) -> Option<Result<Reading, ReadError>> {
    let boards = boards(text, read_board)?;
    let mut start = boards.first()?.clone();
    start.notes.push(Note::Chain(boards.len()));
    Some(aimed(start, boards.last()?.board.clone()))
}

/// `None` unless there are arrows, and one board on each side of each.
pub fn boards(text: &str, read_board: ReadBoard) -> Option<Vec<Reading>> {
    // Each arrow becomes one mark, padded to keep the columns.
    let marked = ARROWS.iter().fold(text.to_owned(), |text, arrow| {
        text.replace(arrow, &format!("{:<1$}", '→', arrow.chars().count()))
    });
    let lines: Vec<Vec<char>> = marked.lines().map(|line| line.chars().collect()).collect();
    let with_arrows = lines.iter().find(|line| line.contains(&'→'))?;
    let mut cuts = vec![0];
    cuts.extend((0..with_arrows.len()).filter(|&column| with_arrows[column] == '→'));
    cuts.push(usize::MAX);

    let board_between = |cuts: &[usize]| {
        let part = |line: &Vec<char>| {
            let part: String = line.iter().take(cuts[1]).skip(cuts[0]).collect();
            part.replace('→', " ") + "\n"
        };
        read_board(&lines.iter().map(part).collect::<String>()).ok().filter(|it| it.goal.is_none())
    };
    cuts.windows(2).map(board_between).collect()
}
