use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, available_parallelism};

use super::arguments::Solve;
use super::input::{text_of, with_goal};
use super::outcome::{Failure, Outcome};
use super::{progress, report};
use crate::language::Lang;
use crate::notation::list::{List, Row};
use crate::notation::{self, Note};
use crate::solver::{Answer, Threads};

enum News {
    Progress(String),
    /// For the row with this index.
    Answer(usize, Answer),
}

pub fn run(arguments: &Solve, output: &mut impl Write) -> Result<Outcome, Failure> {
    let rows = rows_of(&text_of(arguments.file.as_deref())?, arguments)?;
    let cores = available_parallelism().map_or(1, usize::from);
    // Whole boards are shared out first, since that needs no messages between the cores.
    let solvers = cores.min(rows.len());
    let next_row = AtomicUsize::new(0);
    let (tell, news) = sync_channel(cores);
    thread::scope(|scope| {
        for nth in 0..solvers {
            let threads = (cores + nth) / solvers;
            let tell = tell.clone();
            let rows = std::iter::from_fn(|| {
                let index = next_row.fetch_add(1, Ordering::Relaxed);
                Some((index, rows.get(index)?))
            });
            scope.spawn(move || solve_rows(rows, threads, arguments.search.time_limit, &tell));
        }
        drop(tell);
        print_in_order(&rows, news, arguments, output)
    })
}

fn rows_of(text: &str, arguments: &Solve) -> Result<Vec<Row>, Failure> {
    let list = List::read(text).map_err(|error| Failure::input(Lang::En.list_error(error)))?;
    let mut rows = match list {
        Some(list) if !list.is_pair || arguments.list => {
            if let Some(stated) = list.wrong_count {
                eprintln!("{}", Lang::En.count_differs(stated, list.rows.len()));
            }
            list.rows
        }
        pair => {
            let reading = notation::read(text);
            let is_told = |note: &&Note| !matches!(note, Note::NoRows(_) | Note::GoalGiven(_));
            for note in reading.iter().flat_map(|reading| &reading.notes).filter(is_told) {
                eprintln!("{}", Lang::En.note(note));
            }
            if pair.is_some() {
                eprintln!("The second board was taken as the goal. With --list, each is solved.");
            }
            vec![Row::new(1, reading)]
        }
    };
    for row in &mut rows {
        row.reading =
            row.reading.clone().and_then(|it| with_goal(it, arguments.search.goal.as_ref()));
    }
    match &rows[..] {
        [Row { reading: Err(error), .. }] if !arguments.search.json => Err(Failure::input(error)),
        _ => Ok(rows),
    }
}

fn solve_rows<'rows>(
    rows: impl Iterator<Item = (usize, &'rows Row)>,
    threads: usize,
    limit_ms: u64,
    tell: &SyncSender<News>,
) {
    let mut threads = Threads::new(threads);
    for (index, row) in rows {
        let mut answer = Answer::before_search(row.reading.clone());
        if let Some(proof) = answer.open_proof() {
            let on_news = |search: &_| drop(tell.send(News::Progress(progress::of_search(search))));
            answer.enter(&threads.search(proof, limit_ms, on_news));
        }
        if tell.send(News::Answer(index, answer)).is_err() {
            return;
        }
    }
}

fn print_in_order(
    rows: &[Row],
    news: Receiver<News>,
    arguments: &Solve,
    output: &mut impl Write,
) -> Result<Outcome, Failure> {
    let is_list = rows.len() > 1;
    let form = arguments.notation.into();
    let mut early = BTreeMap::new();
    let mut printed = 0;
    let mut worst = Outcome::Good;
    for news in news {
        match news {
            News::Progress(text) if !is_list => progress::show(&text),
            News::Progress(_) => {}
            News::Answer(index, answer) => drop(early.insert(index, answer)),
        }
        while let Some(answer) = early.remove(&printed) {
            let row = &rows[printed];
            let text = match (arguments.search.json, is_list) {
                (true, _) => report::json(row, &answer, form),
                (false, true) => report::line(row, &answer, form),
                (false, false) => report::paragraph(&answer, form),
            };
            progress::erase();
            writeln!(output, "{text}")?;
            worst = worst.max(outcome(&answer));
            printed += 1;
        }
        if is_list {
            progress::show(&format!("{} of {} done", printed + early.len(), rows.len()));
        }
    }
    progress::erase();
    Ok(worst)
}

fn outcome(answer: &Answer) -> Outcome {
    match answer {
        Answer::Unread(_) => Outcome::Unreadable,
        Answer::Unsolvable(..) => Outcome::Wrong,
        Answer::Waiting(_) | Answer::Searched { .. } => Outcome::Good,
    }
}
