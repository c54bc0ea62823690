//! Reads a sheet of rows, and tells a start from a goal.

use super::grid;
use super::reading::{Note, ReadError, Reading};
use super::rows::{Label, Row, Sheet};
use crate::puzzle::{Board, Size, Target, TargetKind};

pub fn read_sheet(sheet: &Sheet) -> Result<Reading, ReadError> {
    let mut reading = match board_in(&sheet.rows, sheet.size) {
        Ok(reading) => {
            let named = sheet.goal_in_words.clone().transpose()?;
            let goal = named.and_then(|kind| Target::of_kind(kind, reading.board.size()));
            goal.iter().try_for_each(|goal| check_fit(&reading.board, goal))?;
            Reading { goal: goal.or(reading.goal), ..reading }
        }
        Err(error) => start_and_goal(sheet).unwrap_or(Err(error))?,
    };
    reading.notes.extend(sheet.has_words.then_some(Note::WordsLeftOut));
    reading.notes.extend(reading.goal.as_ref().map(|goal| Note::GoalGiven(goal.kind())));
    let absent = reading.board.absent_number();
    let is_taken_out = usize::from(absent) < reading.board.size().cells();
    reading
        .notes
        .extend((is_taken_out && reading.goal.is_none()).then_some(Note::TakenOut(absent)));
    Ok(reading)
}

/// `None` if the sheet does not seem to hold more than one board.
fn start_and_goal(sheet: &Sheet) -> Option<Result<Reading, ReadError>> {
    let rows = &sheet.rows[..];
    let breaks: Vec<usize> = (1..rows.len()).filter(|&index| rows[index].label.is_some()).collect();
    let is_named = |&index: &usize| {
        rows[index].label > Some(Label::Break) && rows[index].label != rows[0].label
    };
    let named = breaks.iter().copied().find(is_named);
    let pair =
        |first: &[Row], second: &[Row]| [first, second].map(|rows| board_in(rows, sheet.size));

    let middle = rows.len().div_ceil(2);
    let side_by_side = [0, 1].map(|side| rows.iter().map(|row| row.half(side)).collect::<Vec<_>>());
    let cuts = named.into_iter().chain(breaks.iter().copied().take(2)).chain([middle]);
    let pairs = cuts
        .map(|cut| pair(&rows[..cut], &rows[cut..]))
        .chain([pair(&side_by_side[0], &side_by_side[1])]);
    let names_start = rows.iter().any(|row| row.label == Some(Label::Start));
    let goal_comes_first = rows.first()?.label == Some(Label::Goal) && named.is_some()
        || sheet.opens_with_goal && names_start;
    let mut wrong_goal = None;
    for [first, second] in pairs {
        let is_goal_first =
            goal_comes_first || sheet.opens_with_goal && !ends_usually(&first, &second);
        match if is_goal_first { (second, first) } else { (first, second) } {
            (Ok(start), Ok(goal)) => return Some(aimed(start, goal.board)),
            (Ok(start), Err(ReadError::WrongTiles { size, tiles, wrong }))
                if size == start.board.size() =>
            {
                wrong_goal.get_or_insert(ReadError::WrongGoalTiles { size, tiles, wrong });
            }
            _ => {}
        }
    }
    if let Some(error) = wrong_goal {
        return Some(Err(error));
    }

    let first_board_ends =
        named.or(breaks.first().copied()).or((rows[0].items.len() >= 9).then_some(1))?;
    let (first, second) = rows.split_at(first_board_ends);
    let (start, goal) = if goal_comes_first { (second, first) } else { (first, second) };
    match board_in(start, sheet.size) {
        _ if second.is_empty() => None,
        Ok(_) if rows.len() >= 3 * first.len() => Some(Err(ReadError::SeveralBoards)),
        Ok(_) => Some(Err(ReadError::UnreadableGoal)),
        Err(error) => (named.is_some() || board_in(goal, sheet.size).is_ok()).then_some(Err(error)),
    }
}

/// Whether only the second is a goal with a name, which outweighs a title that speaks of the goal.
fn ends_usually(first: &Result<Reading, ReadError>, second: &Result<Reading, ReadError>) -> bool {
    let is_usual =
        |reading: &Reading| Target::new(reading.board.clone()).kind() != TargetKind::Other;
    second.as_ref().is_ok_and(is_usual) && !first.as_ref().is_ok_and(is_usual)
}

/// A board as the last resort may be numbered up to its count of cells. Allowing that any sooner
/// would let a number beside a board pass for one of its tiles.
fn board_in(rows: &[Row], declared: Option<(usize, usize)>) -> Result<Reading, ReadError> {
    grid::board(rows, declared).or_else(|error| match &error {
        ReadError::WrongTiles { size, tiles, .. } => {
            let board = Board::as_numbered(*size, tiles.clone()).or(Err(error.clone()))?;
            Ok(Reading { board, goal: None, notes: Vec::new() })
        }
        _ => Err(error),
    })
}

pub fn aimed(start: Reading, goal: Board) -> Result<Reading, ReadError> {
    let goal = Target::new(goal);
    check_fit(&start.board, &goal)?;
    Ok(Reading { goal: Some(goal), ..start })
}

/// Names the difference between a board and a goal that is not for it.
pub fn check_fit(board: &Board, goal: &Target) -> Result<(), ReadError> {
    check_size(board.size(), goal)?;
    if goal.fits(board) {
        return Ok(());
    }
    Err(ReadError::GoalWithOtherTiles {
        only_on_board: goal.board().absent_number(),
        only_in_goal: board.absent_number(),
    })
}

pub fn check_size(board: Size, goal: &Target) -> Result<(), ReadError> {
    if goal.size() == board {
        Ok(())
    } else {
        Err(ReadError::GoalOfOtherSize { board, goal: goal.size() })
    }
}
