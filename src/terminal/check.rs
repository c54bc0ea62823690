use std::io::Write;
use std::thread::available_parallelism;

use serde_json::json;

use super::arguments::Check;
use super::input::{named_file, problems, text_of};
use super::outcome::{Failure, Outcome};
use super::remarks::{self, printable};
use super::{progress, report};
use crate::language::Lang;
use crate::notation::moves::check;
use crate::notation::{ReadError, link};
use crate::solver::{Proof, Standing, Threads};

pub fn run(arguments: &Check, output: &mut impl Write) -> Result<Outcome, Failure> {
    let files = [&arguments.file, &arguments.solution].map(Option::as_deref);
    if files.map(named_file) == [None, None] && arguments.moves.is_none() {
        return Err(Failure::input("Name a file for the board or the solution, or use --moves."));
    }
    let search = &arguments.search;
    let text = text_of(files[0])?;
    let refused = |error| Failure::input(remarks::refusal(&error));
    let list = problems(&text, search, false).map_err(refused)?;
    let [row] = &list.rows[..] else { return Err(refused(ReadError::SeveralBoards)) };
    let reading = row.reading.clone().map_err(refused)?;
    remarks::about_reading(&list, &text).iter().for_each(|line| eprintln!("{}", printable(line)));
    let target = reading.target();
    let Some(problem) = reading.board.check_for(&target) else {
        let message = report::unsolvable(&reading.board, &target);
        let object = json!({ "status": "unsolvable", "message": message });
        writeln!(output, "{}", if search.json { object.to_string() } else { message })?;
        return Ok(Outcome::Wrong);
    };
    let text = arguments.moves.clone().map_or_else(|| text_of(files[1]), Ok)?;
    let checked =
        check(&problem, &text, arguments.notation.map(Into::into)).map_err(Failure::input)?;

    let proof = checked.solves().then(|| {
        let mut proof = Proof::new(problem.clone());
        proof.offer(checked.moves.clone());
        let mut threads = Threads::new(available_parallelism().map_or(1, Into::into));
        let ended =
            threads.search(proof, search.time_limit, |it| progress::show(&progress::of_search(it)));
        progress::erase();
        ended.proof().clone()
    });
    let standing = proof.as_ref().map(|proof| Standing::of(&checked.moves, proof));
    let message = Lang::En.finding(&checked, standing);
    let object = json!({
        "status": checked.status(),
        "board": problem.board().to_string(),
        "goal": link::goal_text(&target),
        "moves": checked.written,
        "shortest": proof.and_then(|proof| proof.bounds().shortest()),
        "message": message,
    });
    writeln!(output, "{}", if search.json { object.to_string() } else { message })?;
    Ok(if checked.solves() { Outcome::Good } else { Outcome::Wrong })
}
