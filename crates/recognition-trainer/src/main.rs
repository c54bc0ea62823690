//! Trains the number recogniser, and generates the pictures that the benchmark reads.
//! scripts/pictures runs it. See docs/recognition.md.

mod backpropagation;
mod dice;
mod draw;
mod examples;
mod generate;
mod muon;
mod train;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use draw::Fonts;

#[derive(Parser)]
enum Command {
    /// Trains the network afresh, and writes its weights.
    Train { fonts: PathBuf, steps: usize, weights: PathBuf },
    /// Writes this many pictures of each kind in a folder, with an index.tsv of their boards.
    Generate { fonts: PathBuf, photographs: PathBuf, seed: u64, count: usize, folder: PathBuf },
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Train { fonts, steps, weights } => {
            Ok(std::fs::write(weights, train::train(&Fonts::read(&fonts)?, steps))?)
        }
        Command::Generate { fonts, photographs, seed, count, folder } => {
            let photographs = generate::photographs(&photographs)?;
            generate::generate(&Fonts::read(&fonts)?, &photographs, seed, count, &folder)
        }
    }
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
