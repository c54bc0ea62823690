use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::notation::moves::Form;
use crate::notation::{Meaning, ReadError};
use crate::puzzle::{Goal, Size};

const EXIT_CODES: &str = "Exits with 0; with 1 for an unsolvable board or a wrong solution; with 2 for input that is unreadable, or can mean two things.";
const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// Finds shortest solutions to sliding-tile puzzles, from 2×2 to 10×10.
#[derive(Parser)]
#[command(name = "fifteen", version, after_help = EXIT_CODES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a board, or a list of boards
    #[command(after_help = "Example: echo '8 6 7/2 5 4/3 _ 1' | fifteen solve")]
    Solve(Solve),
    /// Check a solution, and compare it with the shortest
    #[command(after_help = "Example: fifteen check board.txt --moves 'D3 L2 U2 L U'")]
    Check(Check),
    /// Print random solvable boards, one on each line
    #[command(after_help = "Example: fifteen scramble --size 3 --count 20 | fifteen solve")]
    Scramble(Scramble),
}

#[derive(Args)]
pub struct Solve {
    /// Boards in any ordinary form; standard input if left out or `-`
    pub file: Option<PathBuf>,
    /// How to write the moves
    #[arg(long, value_enum, default_value = "tiles")]
    pub notation: Notation,
    /// Solve every board, and take none for a goal: short for --as list
    #[arg(long)]
    pub list: bool,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub struct Check {
    /// The board; standard input if left out or `-`
    pub file: Option<PathBuf>,
    /// A file with the solution; standard input if left out or `-`
    pub solution: Option<PathBuf>,
    /// The solution itself, in place of a file
    #[arg(long, conflicts_with = "solution")]
    pub moves: Option<String>,
    /// Whose directions they are [default: whichever fits]
    #[arg(long, value_enum)]
    pub notation: Option<Notation>,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub struct Search {
    /// gap-last, gap-first, snail, or a board [default: the text's own, or else gap-last]
    #[arg(long, value_parser = goal)]
    pub goal: Option<Goal>,
    /// Which reading of the text is meant: one that was offered, or a column's role, as in 3=goal
    #[arg(long = "as", value_name = "READING", value_parser = meanings)]
    pub meanings: Vec<Vec<Meaning>>,
    /// For each board, in seconds; after it, the best solution so far is given
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = milliseconds)]
    pub time_limit: u64,
    /// Print one JSON object on each line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Scramble {
    /// A side, or a width and height such as 4x3
    #[arg(long, default_value = "4", value_parser = size)]
    pub size: Size,
    /// How many boards
    #[arg(long, default_value_t = 1)]
    pub count: usize,
    /// The same seed gives the same boards [default: a new one each time]
    #[arg(long)]
    pub seed: Option<u64>,
    /// What they can be solved to: gap-last, gap-first, snail, or a board
    #[arg(long, default_value = "gap-last", value_parser = goal)]
    pub goal: Goal,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Notation {
    /// The tile that each move slides: 13 9 5
    Tiles,
    /// The way that each tile slides: D3L2
    TileDirections,
    /// The way that the gap goes: uuurr
    GapDirections,
    /// The board after each move
    Boards,
}

impl From<Notation> for Form {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Tiles => Self::Tiles,
            Notation::TileDirections => Self::TileDirections,
            Notation::GapDirections => Self::GapDirections,
            Notation::Boards => Self::Boards,
        }
    }
}

fn goal(text: &str) -> Result<Goal, String> {
    text.parse().map_err(|error| match error {
        ReadError::NoBoard | ReadError::UnknownGoal { .. } => {
            "give gap-last, gap-first, snail, or a board".into()
        }
        error => error.to_string(),
    })
}

fn meanings(names: &str) -> Result<Vec<Meaning>, &'static str> {
    Meaning::read(names).ok_or("give a reading that was offered, such as pair, 4x3 or 3=goal")
}

fn milliseconds(seconds: &str) -> Result<u64, &'static str> {
    let seconds = seconds.trim_end_matches('s').parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let limit = limit.filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0")?;
    Ok(limit.min(YEAR).as_millis() as u64)
}

fn size(text: &str) -> Result<Size, &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = || Size::new(width.parse().ok()?, height.parse().ok()?);
    size().ok_or("give a side, or a width and height such as 4x3, each from 2 to 10")
}
