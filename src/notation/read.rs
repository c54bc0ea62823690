//! The reader's way in, for a board or a link to one.

use std::str::FromStr;

use super::characters::decode;
use super::link;
use super::reading::{ReadError, Reading, TEXT_LIMIT};
use super::spellings::read_plain;
use crate::puzzle::{Board, Goal};

/// Takes a board in any ordinary form. A text that names the gap-first goal is refused as
/// [`ReadError::UnsupportedGoal`], because a `Board` cannot hold it; [`Board::read`] can.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match Self::read(text)? {
            (board, None | Some(Goal::GapLast)) => Ok(board),
            (board, Some(goal)) => {
                Err(ReadError::UnsupportedGoal { goal: Self::solved(board.size(), goal) })
            }
        }
    }
}

impl Board {
    /// Reads a board in any ordinary form, and the goal if the text names one.
    pub fn read(text: &str) -> Result<(Self, Option<Goal>), ReadError> {
        let Reading { board, goal, .. } = read(text)?;
        // The library's boards are numbered without a break, and it has two goals.
        let size = board.size();
        let tiles = board.tiles().to_vec();
        let board = Self::new(size, tiles.clone()).map_err(|wrong| ReadError::WrongTiles {
            size,
            tiles,
            wrong,
        })?;
        let Some(target) = goal else {
            // A link that names no goal means the usual one.
            return Ok((board, link_query(text).map(|_| Goal::GapLast)));
        };
        match target.as_goal() {
            Some(goal) => Ok((board, Some(goal))),
            None => Err(ReadError::UnsupportedGoal { goal: target.board().clone() }),
        }
    }

    /// Like [`Self::read`], for the content of a file in UTF-8 or UTF-16.
    pub fn read_bytes(bytes: &[u8]) -> Result<(Self, Option<Goal>), ReadError> {
        Self::read(&decode(bytes))
    }
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    if text.len() > TEXT_LIMIT {
        return Err(ReadError::TooLong);
    }
    match link_query(text) {
        Some(query) => link::read(query).unwrap_or(Err(ReadError::DamagedLink)),
        None => read_plain(text),
    }
}

fn link_query(text: &str) -> Option<&str> {
    let (_, route) = text.trim().split_once("#/")?;
    Some(route.split_once('?')?.1).filter(|query| query.contains("board="))
}
