//! The levels' chapters, and how far the player has come through them.

use super::levels::Level;
use super::look::Picture;
use super::play::Origin;
use super::records::{GameResult, MOST_STARS, stars};

/// Ten levels. Finishing them all uncovers its picture, after which it is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    index: usize,
}

impl Chapter {
    pub const LEVELS: usize = 10;
    pub const STARS: usize = Self::LEVELS * MOST_STARS;
    const PICTURES: [Picture; Level::COUNT / Self::LEVELS] = [
        Picture::Garden,
        Picture::Town,
        Picture::Reef,
        Picture::Railway,
        Picture::Aurora,
        Picture::Planets,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::PICTURES.len()).map(|index| Self { index })
    }

    pub fn of(level: Level) -> Self {
        Self { index: (level.number() - 1) / Self::LEVELS }
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn levels(self) -> impl Iterator<Item = Level> {
        Level::all().skip(self.index * Self::LEVELS).take(Self::LEVELS)
    }

    pub fn picture(self) -> Picture {
        Self::PICTURES[self.index]
    }
}

/// A level, and when it was played, in milliseconds since 1970 began.
pub type Visit = (Level, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    /// The most that each level has earned: none until it is finished.
    pub earned: [u8; Level::COUNT],
    pub last_won: Option<Visit>,
}

impl Journey {
    pub const STARS: usize = Level::COUNT * MOST_STARS;

    /// `results` come oldest first.
    pub fn of(results: &[GameResult]) -> Self {
        let mut journey = Self { earned: [0; Level::COUNT], last_won: None };
        for result in results {
            let Origin::Level(level) = result.origin else { continue };
            let earned = stars(result.score.moves as usize, level.par(), result.helped);
            let most = &mut journey.earned[level.number() - 1];
            *most = (*most).max(earned as u8);
            journey.last_won = Some((level, result.finished_at));
        }
        journey
    }

    pub fn stars(&self, level: Level) -> usize {
        self.earned[level.number() - 1].into()
    }

    pub fn stars_in(&self, chapter: Chapter) -> usize {
        chapter.levels().map(|level| self.stars(level)).sum()
    }

    pub fn all_stars(&self) -> usize {
        Level::all().map(|level| self.stars(level)).sum()
    }

    pub fn has_finished(&self, chapter: Chapter) -> bool {
        chapter.levels().all(|level| self.stars(level) > 0)
    }

    /// The first unfinished level from the one that was played last, going round to any that were
    /// skipped. `None` until the levels are begun, and once they are all finished.
    pub fn next(&self, under_way: impl IntoIterator<Item = Visit>) -> Option<Level> {
        let is_open = |level: &Level| self.stars(*level) == 0;
        let begun = under_way.into_iter().filter(|(level, _)| is_open(level));
        let (latest, _) = begun.chain(self.last_won).max_by_key(|&(_, at)| at)?;
        Level::all().skip(latest.number() - 1).chain(Level::all()).find(is_open)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(number: usize) -> Level {
        Level::all().nth(number - 1).unwrap()
    }

    /// The last is won at time 10.
    fn having_won(numbers: impl IntoIterator<Item = usize>) -> Journey {
        let mut journey = Journey::of(&[]);
        for number in numbers {
            journey.earned[number - 1] = 2;
            journey.last_won = Some((level(number), 10));
        }
        journey
    }

    #[test]
    fn the_next_level_follows_the_one_played_last() {
        assert_eq!(having_won([]).next([]), None);
        assert_eq!(having_won([1]).next([]), Some(level(2)));
        assert_eq!(having_won([1, 2, 3, 1]).next([]), Some(level(4)));
        assert_eq!(having_won([1, 40]).next([]), Some(level(41)));
        assert_eq!(having_won([1, 60]).next([]), Some(level(2)));
        assert_eq!(having_won(1..=60).next([(level(3), 20)]), None);
    }

    #[test]
    fn a_level_under_way_comes_first_if_it_was_played_since() {
        assert_eq!(having_won([]).next([(level(7), 5)]), Some(level(7)));
        assert_eq!(having_won([1]).next([(level(7), 20)]), Some(level(7)));
        assert_eq!(having_won([1]).next([(level(7), 5)]), Some(level(2)));
    }

    #[test]
    fn a_chapter_is_finished_with_its_last_level() {
        let journey = having_won(1..=19);
        let chapters = Chapter::all().map(|it| (journey.has_finished(it), journey.stars_in(it)));
        assert!(chapters.take(3).eq([(true, 20), (false, 18), (false, 0)]));
        assert!(Level::all().all(|level| Chapter::of(level).levels().any(|it| it == level)));
    }
}
