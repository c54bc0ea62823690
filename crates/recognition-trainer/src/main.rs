//! Trains recognition's networks, generates the pictures that the benchmark reads, and reads them.
//! scripts/pictures runs it. See docs/recognition.md.

mod artwork;
mod backpropagation;
mod dice;
mod draw;
mod generate;
mod joins;
mod measure;
mod muon;
mod numbers;
mod subject;
mod train;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use artwork::Artwork;
use draw::Fonts;
use joins::Joins;
use numbers::Numbers;

#[derive(Parser)]
enum Command {
    /// Trains the network that reads numbers afresh, and writes its weights.
    TrainNumbers { fonts: PathBuf, steps: usize, weights: PathBuf },
    /// The same for the network that joins pieces, from a folder of folders of pictures.
    TrainJoins { artwork: PathBuf, steps: usize, weights: PathBuf },
    /// Writes this many pictures of each kind in a folder, with an index.tsv of their boards.
    Generate { fonts: PathBuf, photographs: PathBuf, seed: u64, count: usize, folder: PathBuf },
    /// Reads the pictures in a folder's index.tsv, or those whose kind holds a word, and counts the right ones.
    Measure { folder: PathBuf, help: measure::Help, kind: Option<String> },
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::TrainNumbers { fonts, steps, weights } => {
            Ok(std::fs::write(weights, train::train(&Numbers(Fonts::read(&fonts)?), steps))?)
        }
        Command::TrainJoins { artwork, steps, weights } => {
            let packages = artwork::read(&artwork)?;
            Ok(std::fs::write(weights, train::train(&Joins(Artwork::new(&packages)), steps))?)
        }
        Command::Measure { folder, help, kind } => {
            measure::measure(&folder, help, &kind.unwrap_or_default())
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
