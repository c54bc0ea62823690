use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use super::arguments::Scramble;
use super::outcome::{Failure, Outcome};
use super::screen::{StatusLine, print_table};
use crate::classroom::{Order, sheets};
use crate::notation::ReadError;
use crate::puzzle::{Board, Shuffles, Size};

pub fn run(arguments: &Scramble, output: &mut impl Write) -> Result<Outcome, Failure> {
    let size = Board::solved(arguments.size.unwrap_or(Size::FOUR), arguments.goal).size();
    if let Some(board) = arguments.size.filter(|&asked| asked != size) {
        return Err(Failure::input(ReadError::GoalOfOtherSize { board, goal: size }));
    }
    // The standard library seeds each of these from the system.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut output = BufWriter::new(output);
    if let Some(depths) = &arguments.depth {
        let Scramble { goal, count, unsolvable, .. } = *arguments;
        let order = Order { goal, unsolvable, seed, ..Order::new(size, depths, count) };
        print_set(&order, arguments, &mut output)?;
    } else {
        let problems = Shuffles::new(size, arguments.goal, seed).take(arguments.count);
        print_boards(problems.map(|it| it.board().clone()), arguments.count, &mut output)?;
    }
    output.flush()?;
    Ok(Outcome::Good)
}

fn print_set(order: &Order, arguments: &Scramble, output: &mut impl Write) -> Result<(), Failure> {
    let mut solver = arguments.means.solver();
    let mut status = StatusLine::new(&solver);
    let exercises = solver.set(order, |done, all| {
        status.show(format!("{done} of {all} proved"));
        true
    });
    status.erase();
    let exercises = exercises.map_err(Failure::input)?;
    if arguments.csv {
        print_table(&sheets::of_set(&exercises, &order.target()), output)?;
    } else if arguments.key {
        print_table(&sheets::of_key(&exercises, &order.target()), output)?;
    } else {
        print_boards(exercises.iter().map(|it| it.board.clone()), exercises.len(), output)?;
    }
    Ok(())
}

fn print_boards(
    mut boards: impl Iterator<Item = Board>,
    count: usize,
    output: &mut impl Write,
) -> io::Result<()> {
    // Two boards alone might be a start and its goal.
    if count == 2 {
        writeln!(output, "2")?;
    }
    boards.try_for_each(|board| writeln!(output, "{board}"))
}
