//! How many of a folder's picture puzzles are read right, with no browser.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use fifteen_recognition::{Clues, Finished, LONGEST_SIDE, Pixels, Reading, Source, find};

use crate::draw::pixels;

/// How many pictures are remembered at once.
const REMEMBERED: usize = 50;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Help {
    /// The pieces alone.
    Alone,
    /// The finished picture.
    Finished,
    /// An earlier picture of the puzzle, among those of the next puzzles in the index.
    Remembered,
    /// Those others without it.
    Strangers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Right,
    RightButMarked,
    WrongAndMarked,
    WrongUnmarked,
    NotRead,
}

/// A row of `index.tsv`, by its columns' names.
struct Entry<'a>(HashMap<&'a str, &'a str>);

impl Entry<'_> {
    fn text(&self, column: &str) -> &str {
        self.0.get(column).copied().unwrap_or_default()
    }

    /// Groups of numbers, split by `/`.
    fn numbers(&self, column: &str) -> Vec<Vec<usize>> {
        let group = |group: &str| group.split(' ').filter_map(|it| it.parse().ok()).collect();
        self.text(column).split('/').map(group).collect()
    }

    fn picture(&self, folder: &Path, column: &str) -> Result<Pixels, Box<dyn Error>> {
        let mut picture = image::open(folder.join(self.text(column)))?;
        if picture.width().max(picture.height()) as usize > LONGEST_SIDE {
            picture = picture.thumbnail(LONGEST_SIDE as u32, LONGEST_SIDE as u32);
        }
        Ok(pixels(&picture.into_rgb8()))
    }

    fn remembered(&self, folder: &Path) -> Result<Finished, Box<dyn Error>> {
        let board = self.numbers("board");
        let tiles = board.concat();
        let gap_home = (0..tiles.len()).find(|home| !tiles.contains(&(home + 1))).unwrap_or(0);
        let picture = self.picture(folder, "remembered")?;
        Ok(Finished { picture, columns: board[0].len(), rows: board.len(), gap_home })
    }

    /// Identical pieces may be exchanged.
    fn is_board(&self, columns: usize, tiles: &[usize]) -> bool {
        let board = self.numbers("board");
        let identical = self.numbers("identical");
        let kind =
            |tile: &usize| identical.iter().find(|it| it.contains(tile)).map_or(*tile, |it| it[0]);
        let truth = board.concat();
        columns == board[0].len()
            && truth.iter().all(|tile| tiles.contains(tile))
            && truth.iter().map(kind).eq(tiles.iter().map(kind))
    }

    fn verdict(&self, picture: &Pixels, clues: &Clues) -> (Verdict, Option<Source>) {
        let Some((outline, reading)) = find(picture, clues) else {
            return (Verdict::NotRead, None);
        };
        let (tiles, is_marked, source): (Vec<usize>, _, _) = match reading {
            Reading::Numbers(numbers) => {
                let tiles = numbers.tiles.into_iter().map(usize::from).collect();
                (tiles, !numbers.doubtful.is_empty(), None)
            }
            Reading::Pieces(pieces) => {
                let first = &pieces.arrangements[0];
                let tile =
                    |(cell, home): (usize, &usize)| if cell == first.gap { 0 } else { home + 1 };
                let tiles = first.homes.iter().enumerate().map(tile).collect();
                (tiles, pieces.is_grid_doubtful || !first.doubtful.is_empty(), Some(pieces.source))
            }
        };
        let verdict = match (self.is_board(outline.columns, &tiles), is_marked) {
            (true, false) => Verdict::Right,
            (true, true) => Verdict::RightButMarked,
            (false, true) => Verdict::WrongAndMarked,
            (false, false) => Verdict::WrongUnmarked,
        };
        (verdict, source)
    }
}

#[derive(Default)]
struct Tally<'a> {
    files: BTreeMap<Verdict, Vec<&'a str>>,
    times: Vec<Duration>,
    /// How many were matched with a picture, and how many of those with another puzzle's.
    matched: usize,
    mistaken: usize,
}

/// Prints a tally for each kind whose name holds `kind`.
pub fn measure(folder: &Path, help: Help, kind: &str) -> Result<(), Box<dyn Error>> {
    let index = std::fs::read_to_string(folder.join("index.tsv"))?;
    let mut lines = index.lines().filter(|line| !line.starts_with('#'));
    let header = lines.next().unwrap_or_default();
    let entries = lines.map(|line| Entry(header.split('\t').zip(line.split('\t')).collect()));
    let needed = match help {
        Help::Alone => "file",
        Help::Finished => "finished",
        Help::Remembered | Help::Strangers => "remembered",
    };
    let is_wanted = |it: &Entry| it.text("kind").contains(kind) && !it.text(needed).is_empty();
    let entries: Vec<Entry> = entries.filter(is_wanted).collect();
    let recalled = entries.iter().filter(|_| needed == "remembered");
    let mut memory = recalled.map(|it| it.remembered(folder)).collect::<Result<Vec<_>, _>>()?;

    let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
    for entry in &entries {
        let picture = entry.picture(folder, "file")?;
        let finished =
            (help == Help::Finished).then(|| entry.picture(folder, needed)).transpose()?;
        let skipped = usize::from(help == Help::Strangers);
        let remembered = &memory[skipped..memory.len().min(skipped + REMEMBERED)];
        let began = Instant::now();
        let (verdict, source) =
            entry.verdict(&picture, &Clues { finished: finished.as_ref(), remembered });
        let tally = tallies.entry(entry.text("kind")).or_default();
        tally.times.push(began.elapsed());
        tally.files.entry(verdict).or_default().push(entry.text("file"));
        tally.matched += usize::from(source.is_some_and(|source| source != Source::Pieces));
        tally.mistaken +=
            usize::from(matches!(source, Some(Source::Remembered(at)) if at + skipped > 0));
        if !memory.is_empty() {
            memory.rotate_left(1);
        }
    }
    tallies.into_iter().for_each(|(kind, tally)| tally.print(kind));
    Ok(())
}

impl Tally<'_> {
    fn print(mut self, kind: &str) {
        self.times.sort();
        let count = self.times.len();
        let right: usize =
            self.files.range(..Verdict::WrongAndMarked).map(|(_, it)| it.len()).sum();
        let [median, worst] = [count / 2, count - 1].map(|at| self.times[at]);
        println!("{kind}: {right} of {count} right, median {median:.0?}, worst {worst:.0?}");
        println!(
            "  matched: {}, of which with another puzzle's picture: {}",
            self.matched, self.mistaken
        );
        for (verdict, files) in self.files.range(Verdict::RightButMarked..) {
            let named =
                if *verdict > Verdict::RightButMarked { files.join(" ") } else { String::new() };
            println!("  {verdict:?}: {} {named}", files.len());
        }
    }
}
