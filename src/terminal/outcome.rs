use std::{fmt, io};

use crate::solver::Answer;

/// The exit code. Of several boards, the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Good = 0,
    /// An unsolvable board, or a wrong solution.
    Wrong = 1,
    Unreadable = 2,
    Unwritten = 3,
}

impl Outcome {
    pub fn of(answer: &Answer) -> Self {
        match answer {
            Answer::Unread(_) => Self::Unreadable,
            Answer::Unsolvable(..) => Self::Wrong,
            Answer::Waiting(_) | Answer::Searched { .. } => Self::Good,
        }
    }
}

/// What ends a command early.
pub enum Failure {
    Input(String),
    Output(io::Error),
}

impl Failure {
    pub fn input(cause: impl fmt::Display) -> Self {
        Self::Input(cause.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(cause) => f.write_str(cause),
            Self::Output(error) => write!(f, "The answer could not be written: {error}"),
        }
    }
}
