//! Finds a table whose fields are parted by a delimiter.
//!
//! One line may not show whether a number is an id or a tile. So the layout is the one that reads
//! most of the first lines, and every line is read by it.

use super::cell::findings_in;
use super::columns::names_the_board;
use super::layout::{Layout, Sample, is_comment, is_heading};
use super::records::Table;
use super::splitter::{Splitter, records};
use crate::notation::ReadError;
use crate::notation::asker::Asker;
use crate::notation::choice::Meaning;

const DELIMITERS: [&str; 7] = ["\t", ";", ",", "|", ":", "  ", " "];
/// Beside a board whose tiles are columns too.
const MOST_COLUMNS_BEFORE: usize = 2;
const MOST_COLUMNS_AFTER: usize = 4;
const MOST_COLUMNS: usize = 120;
/// The lines that choose the layout, among so many at the top.
const SAMPLE: usize = 12;
const TOP: usize = 100;
const LONGEST_SAMPLE: usize = 2000;
/// Under a heading, a board may be smaller.
const DIGITS_IN_A_RECORD: [usize; 2] = [7, 3];

pub fn delimited<'a>(text: &'a str, asker: &mut Asker) -> Option<Table<'a>> {
    let top: Vec<_> = records(text).take(TOP).filter(|it| it.1.len() <= LONGEST_SAMPLE).collect();
    let splitters = DELIMITERS.map(Splitter::new);
    let layout = by_headings(&splitters, &top).or_else(|| by_trial(&splitters, &top, asker))?;
    Some(layout.table(text))
}

fn by_headings<'s>(splitters: &'s [Splitter], top: &[(usize, &str)]) -> Option<Layout<'s>> {
    let mut layouts = Vec::new();
    for (nth, &(line, text)) in
        top.iter().enumerate().filter(|(_, it)| is_heading(it.1)).take(SAMPLE)
    {
        for splitter in
            splitters.iter().filter(|it| it.delimiter != " " && text.contains(it.delimiter))
        {
            let headings = splitter.split(text);
            let named = (0..headings.len())
                .filter(|&nth| headings.len() > 1 && names_the_board(&headings[nth]));
            let is_long_enough = |it: &&(usize, &str)| splitter.split(it.1).len() >= headings.len();
            for before in named.take(MOST_COLUMNS_AFTER) {
                let sample =
                    sample(top[nth + 1..].iter().filter(is_long_enough), DIGITS_IN_A_RECORD[1]);
                let (after, usual) = (headings.len() - before - 1, usual_count(splitter, &sample));
                let layout =
                    Layout { splitter, before, after, usual, heading: line, is_named: true };
                layouts.extend(layout.score(&sample).map(|score| (score, layout)));
            }
        }
    }
    // Among equals the last would win, and the likeliest is the first.
    layouts.into_iter().rev().max_by_key(|(score, _)| score.read > 0).map(|(_, layout)| layout)
}

fn by_trial<'s>(
    splitters: &'s [Splitter],
    top: &[(usize, &str)],
    asker: &mut Asker,
) -> Option<Layout<'s>> {
    let sample = sample(top.iter(), DIGITS_IN_A_RECORD[0]);
    if sample.iter().all(|record| record.is_whole) {
        return None;
    }
    let above = top.iter().take_while(|it| it.0 < sample[0].line);
    let heading = above.filter(|it| is_heading(it.1)).last().map_or(0, |it| it.0);
    let is_code = sample.iter().all(|record| record.text.contains(['[', '(', '=', ':']));
    let mut layouts = Vec::new();
    for splitter in splitters.iter().filter(|splitter| !(splitter.is_space() && is_code)) {
        let usual = usual_count(splitter, &sample);
        for before in 0..usual {
            let is_spread_likely =
                |after| before <= MOST_COLUMNS_BEFORE && after <= MOST_COLUMNS_AFTER;
            let afters = usize::from(before == 0)..usual - before;
            for after in
                afters.filter(|&after| before + after + 1 == usual || is_spread_likely(after))
            {
                let layout = Layout { splitter, before, after, usual, heading, is_named: false };
                layouts.extend(layout.score(&sample).map(|score| (score, layout)));
            }
        }
    }
    let best = layouts.iter().map(|(score, _)| *score).max()?;
    let mut layouts: Vec<_> =
        layouts.into_iter().filter(|it| it.0 == best).map(|it| it.1).collect();
    layouts.sort_by_key(|layout| layout.before + layout.after);
    let Some(&shifted) = layouts.iter().find(|other| layouts[0].is_shifted(other)) else {
        return Some(layouts[0]);
    };
    let text = shifted.splitter.split(sample[0].text)[0].to_string();
    let options = [shifted.before, layouts[0].before].map(Meaning::Skip);
    Some(if asker.ask(ReadError::AmbiguousExtra { text }, &options) == options[0] {
        shifted
    } else {
        layouts[0]
    })
}

fn sample<'a, 'r>(
    records: impl Iterator<Item = &'r (usize, &'a str)>,
    digits: usize,
) -> Vec<Sample<'a>>
where
    'a: 'r,
{
    let may_be_one = |text: &str| {
        text.matches(char::is_numeric).count() >= digits && !is_comment(text) && !is_heading(text)
    };
    let sample = |&(line, text): &(usize, &'a str)| {
        let found = findings_in(text);
        let is_clear =
            found.entries.iter().all(|it| it.reading.is_ok() && it.lead.numbers.is_empty());
        let is_whole = found.boards() > 0 && is_clear && found.pending.numbers.is_empty();
        (!found.entries.is_empty()).then_some(Sample { line, text, is_whole })
    };
    records.filter(|it| may_be_one(it.1)).take(2 * SAMPLE).filter_map(sample).take(SAMPLE).collect()
}

fn usual_count(splitter: &Splitter, sample: &[Sample]) -> usize {
    let mut counts: Vec<usize> =
        sample.iter().map(|record| splitter.split(record.text).len()).collect();
    counts.sort_unstable();
    counts.get(counts.len() / 2).map_or(0, |&count| count.min(MOST_COLUMNS))
}
