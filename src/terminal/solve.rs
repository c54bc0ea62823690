use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, available_parallelism};

use super::arguments::Solve;
use super::input::{problems, text_of};
use super::outcome::{Failure, Outcome};
use super::remarks::{self, printable};
use super::{progress, report};
use crate::notation::Row;
use crate::solver::{Answer, Threads};

enum News {
    Progress(String),
    /// For the row with this index.
    Answer(usize, Answer),
}

pub fn run(arguments: &Solve, output: &mut impl Write) -> Result<Outcome, Failure> {
    let text = text_of(arguments.file.as_deref())?;
    let list = problems(&text, &arguments.search, arguments.list);
    let list = list.and_then(|list| match &list.rows[..] {
        [Row { reading: Err(error), .. }] => Err(error.clone()),
        _ => Ok(list),
    });
    let rows = match list {
        Ok(list) => {
            remarks::about_reading(&list, &text)
                .iter()
                .for_each(|line| eprintln!("{}", printable(line)));
            list.rows
        }
        Err(error) => {
            if arguments.search.json {
                writeln!(output, "{}", printable(&report::json_refusal(&error)))?;
            }
            return Err(Failure::input(remarks::refusal(&error)));
        }
    };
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
            writeln!(output, "{}", printable(&text))?;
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
