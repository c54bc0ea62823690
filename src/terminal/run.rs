use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

use super::arguments::{Arguments, Command};
use super::outcome::{Failure, Outcome};
use super::remarks::printable;
use super::{check, scramble, solve};

pub fn run() -> ExitCode {
    let output = &mut io::stdout().lock();
    let result = match Arguments::parse().command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Check(arguments) => check::run(&arguments, output),
        Command::Scramble(arguments) => scramble::run(&arguments, output),
    };
    let outcome = match result {
        Ok(outcome) => outcome,
        // Whoever was reading, such as `head`, has had enough.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Outcome::Good,
        Err(failure) => {
            eprintln!("fifteen: {}", printable(&failure.to_string()));
            Outcome::Unreadable
        }
    };
    ExitCode::from(outcome as u8)
}
