//! Reads a scramble and its solution, as speed-solvers post them.

use crate::game::review::MOVE_LIMIT;
use crate::notation::moves::{MovesError, check};
use crate::notation::{ReadError, TEXT_LIMIT, even_out, read};
use crate::puzzle::{Direction, Size, Solvable};

const SCRAMBLE_LABELS: [&str; 2] = ["scramble", "打乱"];
const SOLUTION_LABELS: [&str; 3] = ["solution", "reconstruction", "解法"];

#[derive(Clone, Debug, PartialEq)]
pub enum ReconstructionError {
    /// It does not have two parts.
    Incomplete,
    Scramble(ReadError),
    Unsolvable,
    Solution(MovesError),
    /// More moves than a review takes.
    TooLong,
}

/// The moves are all possible, but need not finish the solve.
pub type Reconstruction = (Solvable, Vec<Direction>);

/// One solve, or a relay's: each of those is a paragraph with both labels.
pub fn read_reconstructions(text: &str) -> Result<Vec<Reconstruction>, ReconstructionError> {
    if text.len() > TEXT_LIMIT {
        return Err(ReconstructionError::Scramble(ReadError::TooLong));
    }
    // From here on it is in lower case.
    let text = even_out(text);
    let is_labelled = |part: &&str| around(&SCRAMBLE_LABELS, part).is_some();
    let solves: Vec<_> = text.split("\n\n").filter(is_labelled).collect();
    let is_relay = (2..Size::MAX_SIDE).contains(&solves.len());
    if is_relay { solves } else { vec![&text[..]] }.into_iter().map(read_solve).collect()
}

fn read_solve(text: &str) -> Result<Reconstruction, ReconstructionError> {
    use ReconstructionError::{Incomplete, Scramble, Solution, TooLong, Unsolvable};

    let without_comment = |line| str::split(line, "//").next().unwrap_or_default().trim();
    let text = text.lines().map(without_comment).collect::<Vec<_>>().join("\n");
    let text = around(&SCRAMBLE_LABELS, &text).map_or(&text[..], |(_, after)| after).trim();
    let (scramble, solution) =
        around(&SOLUTION_LABELS, text).or_else(|| unlabelled(text)).ok_or(Incomplete)?;
    let reading = read(scramble).map_err(Scramble)?;
    let start = reading.board.check_for(&reading.target()).ok_or(Unsolvable)?;
    let checked = check(&start, solution, None).map_err(Solution)?;
    match checked.impossible {
        Some(_) => Err(Solution(MovesError::Impossible { nth: checked.moves.len() + 1 })),
        None if checked.moves.len() > MOVE_LIMIT => Err(TooLong),
        None => Ok((start, checked.moves)),
    }
}

/// What stands before one of these labels, and after it and its colon.
fn around<'a>(labels: &[&str], text: &'a str) -> Option<(&'a str, &'a str)> {
    let (at, label) = labels.iter().find_map(|label| Some((text.find(label)?, label)))?;
    Some((&text[..at], text[at + label.len()..].trim_start_matches([' ', ':'])))
}

/// The solution begins with a line or a word of directions, after a board or a scramble. Where
/// several would do, it is the first before which there is a board.
fn unlabelled(text: &str) -> Option<(&str, &str)> {
    const MOST_TRIED: usize = 40;
    let is_directions = |word: &str| {
        word.starts_with(['u', 'd', 'l', 'r'])
            && word.chars().all(|it| "udlr".contains(it) || it.is_ascii_digit())
    };
    let begins_solution = |&at: &usize| {
        let is_after_tiles =
            text[..at].trim_end().rsplit([' ', '\n']).next().is_some_and(|it| !is_directions(it));
        let is_first_word = !text[..at].trim_end().ends_with(':');
        text[at + 1..].split([' ', '\n']).next().is_some_and(is_directions)
            && (text[at..].starts_with('\n') || is_after_tiles && is_first_word)
    };
    let cuts = text.match_indices([' ', '\n']).map(|(at, _)| at).filter(begins_solution);
    let splits: Vec<_> = cuts.take(MOST_TRIED).map(|at| text.split_at(at)).collect();
    splits.iter().find(|(scramble, _)| read(scramble).is_ok()).or(splits.first()).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_reconstruction(text: &str) -> Result<Reconstruction, ReconstructionError> {
        let [solve] = read_reconstructions(text)?.try_into().expect(text);
        Ok(solve)
    }

    #[test]
    fn a_solve_is_read_with_labels_or_without() {
        for text in [
            "4×4: 1.750 s, 9 moves\nScramble: 5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12\nSolution: D3L2U2LU",
            "打乱：5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12\n解法：D3L2U2LU",
            "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12 D3 L2 U2 L U",
            "5 1 2 4\n9 6 3 8\n13 10 7 11\n0 14 15 12\n\nD3L2U // row 1\nULU // the rest",
            "5 1 2 4/9 6 3 8/13 10 7 11/_ 14 15 12\nD3L2U2LU",
            "4×4: 1.750 s, 9 moves\n5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12\nD3L2U2LU",
            "DRD2R2U3\nD3L2U2LU",
            "4x4: D R D2 R2 U3\nD3L2U2LU",
        ] {
            let (start, moves) = read_reconstruction(text).expect(text);
            assert_eq!(start.board().to_string(), "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12");
            assert!(moves.len() == 9 && start.is_solved_by(&moves), "{text}");
        }
    }

    #[test]
    fn a_solution_may_be_a_word_under_a_board_with_a_blank() {
        let (start, moves) = read_reconstruction("1 2 3/4 _ 6/7 5 8\nUL").unwrap();
        assert!(start.is_solved_by(&moves));
    }

    #[test]
    fn a_goal_may_stand_between_the_two() {
        for label in ["Goal:", "目标："] {
            let text = format!("Scramble: 1 0 2/3 4 5\n{label} 0 1 2/3 4 5\nSolution: R");
            let (start, moves) = read_reconstruction(&text).expect(&text);
            assert!(start.is_solved_by(&moves), "{text}");
        }
    }

    #[test]
    fn what_is_wrong_is_named() {
        use ReconstructionError::{Incomplete, Scramble, Solution, Unsolvable};

        let error = |text| read_reconstruction(text).unwrap_err();
        for text in ["", "1 2 3/4 5 6/7 0 8", "D3L2U2LU"] {
            assert_eq!(error(text), Incomplete);
        }
        assert_eq!(error("2 1 3/4 5 6/7 0 8 L"), Unsolvable);
        assert_eq!(error("1 2 3/4 5 6/7 0 8 L3"), Solution(MovesError::Impossible { nth: 2 }));
        assert!(matches!(error("1 1 3/4 5 6/7 0 8 L"), Scramble(ReadError::WrongTiles { .. })));
    }
}
