use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;

use bytesize::ByteSize;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::classroom::Order;
use crate::library::Solver;
use crate::notation::moves::Notation;
use crate::notation::{List, Meaning, ReadError};
use crate::puzzle::{Goal, Metric, Size};
use crate::search::textbook::{Algorithm, Estimate};

const EXIT_CODES: &str = "Exits with 0; with 1 for an unsolvable board or a wrong solution; with 2 for input that is unreadable, or can mean two things; with 3 if the answer could not be written.";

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
    #[command(after_help = "Example: fifteen solve '8 6 7/2 5 4/3 _ 1'")]
    Solve(Solve),
    /// Check a solution against the shortest, or mark a list that has a column of solutions
    #[command(
        after_help = "Examples:\n  fifteen check board.txt --moves 'D3 L2 U2 L U'\n  fifteen check answers.csv --csv > marks.csv"
    )]
    Check(Check),
    /// Print random solvable boards, or boards of exact depths, one on each line
    #[command(
        after_help = "Examples:\n  fifteen scramble --size 3 --count 20 | fifteen solve\n  fifteen scramble --depth 12,16,20 --count 30 --csv > set.csv"
    )]
    Scramble(Scramble),
    /// Run the textbook algorithms on a list, and print their mean work by depth
    #[command(
        after_help = "Example: fifteen scramble --size 3 --depth 8,12,16 --count 20 | fifteen compare"
    )]
    Compare(Compare),
    /// Print the first 200 expansions of a textbook algorithm on one board
    #[command(
        after_help = "Example: fifteen trace '1 2 3/4 _ 6/7 5 8' --algorithm a-star --estimate manhattan"
    )]
    Trace(Trace),
    /// Print the script that completes commands and options in a shell
    #[command(after_help = "Example: source <(fifteen completions bash)")]
    Completions {
        /// Whose script to print
        shell: Shell,
    },
}

#[derive(Args)]
pub struct Solve {
    /// A file of boards in any ordinary form, or a board itself; standard input if left out or `-`
    #[arg(value_name = "FILE|BOARD", value_hint = ValueHint::FilePath, allow_negative_numbers = true)]
    pub input: Vec<OsString>,
    /// How to write the moves
    #[arg(long, value_enum, default_value = "tiles")]
    pub notation: NotationName,
    /// Solve every board, and take none for a goal: short for --as list
    #[arg(long)]
    pub list: bool,
    /// Answer each line of standard input as it arrives, with one line
    #[arg(long, conflicts_with = "input")]
    pub stream: bool,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub struct Check {
    /// A file with the board, the board itself, or a list with its solutions; standard input if left out or `-`
    #[arg(value_name = "FILE|BOARD", value_hint = ValueHint::FilePath)]
    pub board: Option<OsString>,
    /// A file with the solution; standard input if left out or `-`
    #[arg(value_hint = ValueHint::FilePath)]
    pub solution: Option<OsString>,
    /// The solution itself, in place of a file
    #[arg(long, conflicts_with = "solution")]
    pub moves: Option<String>,
    /// Whose directions they are [default: whichever fits]
    #[arg(long, value_enum)]
    pub notation: Option<NotationName>,
    /// For a list: leave out the answers that are right and shortest
    #[arg(long, conflicts_with_all = ["solution", "moves"])]
    pub needs_a_look: bool,
    /// For a list: print a table for a spreadsheet
    #[arg(long, conflicts_with_all = ["solution", "moves", "json"])]
    pub csv: bool,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub struct Compare {
    /// A file of boards in any ordinary form, or a board itself; standard input if left out or `-`
    #[arg(value_name = "FILE|BOARD", value_hint = ValueHint::FilePath, allow_negative_numbers = true)]
    pub input: Vec<OsString>,
    /// Which to run, with commas between [default: all]
    #[arg(long, value_delimiter = ',', value_parser = named(&Algorithm::ALL, Algorithm::name))]
    pub algorithm: Vec<Algorithm>,
    /// Which to run them with [default: all]
    #[arg(long, value_delimiter = ',', value_parser = named(&Estimate::ALL, Estimate::name))]
    pub estimate: Vec<Estimate>,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print one JSON object on each line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub means: Means,
}

#[derive(Args)]
pub struct Trace {
    /// A file with the board, or the board itself; standard input if left out or `-`
    #[arg(value_name = "FILE|BOARD", value_hint = ValueHint::FilePath, allow_negative_numbers = true)]
    pub input: Vec<OsString>,
    /// Which to follow
    #[arg(long, default_value = "a-star", value_parser = named(&Algorithm::ALL, Algorithm::name))]
    pub algorithm: Algorithm,
    /// Its h, if it has one
    #[arg(long, default_value = "manhattan", value_parser = named(&Estimate::TRACED, Estimate::name))]
    pub estimate: Estimate,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print one JSON object on each line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub reading: Reading,
    /// What the shortest solution has the fewest of [default: the text's own, or else moves]
    #[arg(long, value_enum)]
    metric: Option<MetricName>,
    #[command(flatten)]
    pub means: Means,
    /// Print one JSON object on each line
    #[arg(long)]
    pub json: bool,
}

// What a text is meant as. Clap would show a doc comment here as a command's own.
#[derive(Args)]
pub struct Reading {
    /// gap-last, gap-first, snail, or a board [default: the text's own, or else gap-last]
    #[arg(long, value_parser = goal, value_hint = ValueHint::Other)]
    pub goal: Option<Goal>,
    /// Which reading of the text is meant: one that was offered, or a column's role, as in 3=goal
    #[arg(long = "as", value_name = "READING", value_parser = choice, value_hint = ValueHint::Other)]
    pub choices: Vec<String>,
}

// What the solver may use.
#[derive(Args)]
pub struct Means {
    /// For each board, in seconds; after it, the best solution so far is given. `none` runs to the proof
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// The most memory to take, such as 500M or 2G [default: a quarter of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = bytes, value_hint = ValueHint::Other)]
    memory: Option<usize>,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "COUNT", value_parser = threads, value_hint = ValueHint::Other)]
    pub threads: Option<NonZeroUsize>,
}

impl Search {
    pub fn metric_for(&self, list: &List) -> Metric {
        self.metric.map(Metric::from).or(list.metric()).unwrap_or_default()
    }
}

impl Means {
    pub fn solver(&self) -> Solver {
        let threads = self.threads.map_or(usize::MAX, usize::from);
        let solver = Solver::new().with_threads(threads).with_time_limit(self.time_limit);
        match self.memory {
            Some(bytes) => solver.with_memory(bytes),
            None => solver,
        }
    }
}

#[derive(Args)]
pub struct Scramble {
    /// A side, or a width and height such as 4x3 [default: that of the goal's board, or else 4]
    #[arg(long, value_parser = size, value_hint = ValueHint::Other)]
    pub size: Option<Size>,
    /// Lengths of the shortest solution, each proved: 12,16,20 or 10-14 [default: any]
    #[arg(long, value_parser = depths, value_hint = ValueHint::Other)]
    pub depth: Option<Depths>,
    /// How many boards, of each depth
    #[arg(long, default_value_t = 1)]
    pub count: usize,
    /// The same seed gives the same boards [default: a new one each time]
    #[arg(long)]
    pub seed: Option<u64>,
    /// What they can be solved to: gap-last, gap-first, snail, or a board
    #[arg(long, default_value = "gap-last", value_parser = goal, value_hint = ValueHint::Other)]
    pub goal: Goal,
    /// With --depth: how many unsolvable boards to mix in
    #[arg(long, value_name = "COUNT", default_value_t = 0, requires = "depth")]
    pub unsolvable: usize,
    /// With --depth: print a table for a spreadsheet, with each board's id, goal and depth
    #[arg(long, requires = "depth")]
    pub csv: bool,
    /// With --depth: print that table with a shortest solution for each board
    #[arg(long, requires = "depth", conflicts_with = "csv")]
    pub key: bool,
    #[command(flatten)]
    pub means: Means,
}

/// Under this name, clap takes the whole list for one value.
type Depths = Vec<usize>;

#[derive(Clone, Copy, ValueEnum)]
enum MetricName {
    /// Each tile that slides counts
    #[value(alias = "stm")]
    Moves,
    /// One tap slides a whole line
    #[value(alias = "mtm")]
    Taps,
}

impl From<MetricName> for Metric {
    fn from(metric: MetricName) -> Self {
        match metric {
            MetricName::Moves => Self::Moves,
            MetricName::Taps => Self::Taps,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NotationName {
    /// The tile that each move slides: 13 9 5
    Tiles,
    /// The way that each tile slides: D3L2
    TileDirections,
    /// The way that the gap goes: uuurr
    GapDirections,
    /// The board after each move
    Boards,
}

impl From<NotationName> for Notation {
    fn from(notation: NotationName) -> Self {
        match notation {
            NotationName::Tiles => Self::Tiles,
            NotationName::TileDirections => Self::TileDirections,
            NotationName::GapDirections => Self::GapDirections,
            NotationName::Boards => Self::Boards,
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

fn named<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find =
        move |text: String| all.iter().copied().find(|&it| name(it) == text).ok_or("unknown");
    PossibleValuesParser::new(all.iter().map(|&it| name(it))).try_map(find)
}

fn depths(text: &str) -> Result<Depths, &'static str> {
    Order::read_depths(text).ok_or("give whole numbers up to 9999, such as 12,16,20 or 10-14")
}

fn choice(names: &str) -> Result<String, &'static str> {
    let known = Meaning::read(names).map(|meanings| Meaning::write(&meanings));
    known.ok_or("give a reading that was offered, such as pair, 4x3 or 3=goal")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Duration::MAX);
    }
    let seconds = text.trim_end_matches('s').parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, or none")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let bytes = text.parse().map(|size: ByteSize| size.as_u64().try_into().unwrap_or(usize::MAX));
    let bytes = bytes.ok().filter(|&bytes| bytes >= Solver::LEAST_MEMORY);
    bytes.ok_or("give a size with its unit, such as 500M or 2G, and at least 100M")
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("give a whole number above 0"))
}

fn size(text: &str) -> Result<Size, &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = || Size::new(width.parse().ok()?, height.parse().ok()?);
    size().ok_or("give a side, or a width and height such as 4x3, each from 2 to 10")
}
