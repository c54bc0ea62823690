use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use super::arguments::{Arguments, Command};
use super::interrupt::die_of_closed_pipe;
use super::outcome::{Failure, Outcome};
use super::screen::say;
use super::{check, compare, scramble, solve, stream, trace};

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => obey(arguments.command).unwrap_or_else(give_up),
        // It may quote an argument, which is the user's text.
        Err(mistake) if mistake.use_stderr() => {
            say(mistake.render().to_string().trim_end());
            Outcome::Unreadable
        }
        Err(help) => help.exit(),
    };
    ExitCode::from(outcome as u8)
}

fn obey(command: Command) -> Result<Outcome, Failure> {
    let output = &mut io::stdout().lock();
    match command {
        Command::Solve(arguments) if arguments.stream => stream::run(&arguments, output),
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Check(arguments) => check::run(&arguments, output),
        Command::Scramble(arguments) => scramble::run(&arguments, output),
        Command::Compare(arguments) => compare::run(&arguments, output),
        Command::Trace(arguments) => trace::run(&arguments, output),
        Command::Completions { shell } => completions(shell, output),
    }
}

fn completions(shell: Shell, output: &mut impl Write) -> Result<Outcome, Failure> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "fifteen", &mut script);
    output.write_all(&script)?;
    Ok(Outcome::Good)
}

fn give_up(failure: Failure) -> Outcome {
    match &failure {
        // Whoever was reading, such as `head`, has had enough.
        Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => die_of_closed_pipe(),
        _ => say(&format!("fifteen: {failure}")),
    }
    match failure {
        Failure::Input(_) => Outcome::Unreadable,
        Failure::Output(_) => Outcome::Unwritten,
    }
}
