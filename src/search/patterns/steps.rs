//! Every slide of every class, worked out beforehand. A look-up is then three reads, with hardly
//! any arithmetic between.

use super::classes::Cells;
use super::orders::MAX_TILES;
use super::space::Space;
use super::table::Pattern;
use crate::puzzle::Cell;
use crate::search::memory::{Pages, Refused, pages};

/// A class has room for the slides across each border of 16 cells, or for six tiles' in each
/// direction.
pub const STEPS_PER_CLASS: usize = 24;

/// What a slide makes of a class. It is stored in one word, the class in the low `CLASS_BITS`.
pub struct Step<const CLASS_BITS: u32> {
    pub class: u32,
    /// Where the turn's row begins in [`Steps::turned`].
    pub first_turned: u32,
}

impl<const CLASS_BITS: u32> Step<CLASS_BITS> {
    #[inline(always)]
    pub fn from_word(word: u32) -> Self {
        Self { class: word % (1 << CLASS_BITS), first_turned: word >> CLASS_BITS }
    }

    fn word(self) -> u32 {
        self.first_turned << CLASS_BITS | self.class
    }
}

pub struct Steps<const CLASS_BITS: u32> {
    /// A word for each space, class and slot.
    words: Pages,
    /// Each space's [`Orders::turned`](super::orders::Orders::turned), one after another.
    turned: Vec<u16>,
    /// For each space, by its number of tiles.
    first_steps: [usize; MAX_TILES + 1],
}

impl<const CLASS_BITS: u32> Steps<CLASS_BITS> {
    /// `slot` numbers a class's slides, by its filled cells and the cells left and entered.
    pub fn new(
        patterns: &[Pattern],
        slot: impl Fn(Cells, Cell, Cell) -> usize,
    ) -> Result<Self, Refused> {
        let spaces = Pattern::spaces(patterns);
        let steps_in = |space: &Space| space.classes.count() * STEPS_PER_CLASS;
        let count: usize = spaces.iter().copied().map(steps_in).sum();
        let words = pages(count * size_of::<u32>())?;
        let mut steps = Self { words, turned: Vec::new(), first_steps: [0; _] };
        let mut listed = 0;
        for space in spaces {
            steps.first_steps[space.tiles] = listed;
            steps.list(space, &slot);
            listed += steps_in(space);
        }
        Ok(steps)
    }

    fn list(&mut self, space: &Space, slot: impl Fn(Cells, Cell, Cell) -> usize) {
        let first_turned = self.turned.len();
        self.turned.extend(&space.orders.turned);
        assert!(
            space.classes.count() <= 1 << CLASS_BITS
                && self.turned.len() <= 1 << (u32::BITS - CLASS_BITS),
            "a step fits in a word"
        );
        let words = &mut self.words.as_chunks_mut().0[self.first_steps[space.tiles]..];
        let rows = words.as_chunks_mut::<STEPS_PER_CLASS>().0;
        for (class, row) in rows[..space.classes.count()].iter_mut().enumerate() {
            let filled = space.classes.member(class).0;
            space.slides(class).for_each(|(from, to)| {
                let (reached, turn) = space.link(class, from, to);
                let first_turned = (first_turned + turn * space.orders.row_bytes()) as u32;
                let step = Step::<CLASS_BITS> { class: reached as u32, first_turned };
                row[slot(filled, from, to)] = step.word().to_le_bytes();
            });
        }
    }

    /// That of the first class of the pattern's space.
    pub fn first_step(&self, pattern: &Pattern) -> usize {
        self.first_steps[pattern.table.space.tiles]
    }

    #[inline(always)]
    pub fn words(&self) -> &[[u8; 4]] {
        self.words.as_chunks().0
    }

    #[inline(always)]
    pub fn turned(&self) -> &[u16] {
        &self.turned
    }
}
