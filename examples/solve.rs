//! Solves the board in a file, or on standard input: `cargo solve [FILE]`.

use std::error::Error;
use std::io::Read;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, io};

use fifteen::{Board, Solver};

const BUDGET: Duration = Duration::from_secs(15);

fn solve() -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    match env::args_os().nth(1).filter(|path| path != "-") {
        Some(path) => {
            bytes = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?
        }
        None => drop(io::stdin().read_to_end(&mut bytes)?),
    }
    let (board, goal) = Board::read_bytes(&bytes)?;
    let goal = goal.unwrap_or_default();
    println!("Board: {board}\nGoal: {}", goal.to_string().replace('-', " "));

    let solution = Solver::new().with_time_limit(BUDGET).solve(&board.check(goal)?, |_| true);
    if solution.is_proved_optimal() {
        println!("Moves: {}, proved optimal", solution.tiles.len());
    } else {
        println!(
            "Moves: {}, not proved shortest (at least {})",
            solution.tiles.len(),
            solution.at_least
        );
    }
    println!("Tiles: {}", solution.tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
    Ok(())
}

fn main() -> ExitCode {
    solve()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
