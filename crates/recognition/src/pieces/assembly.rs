//! The likeliest ways to lay the pieces, and which pieces are in doubt.

use super::beam;
use super::changes::Changes;
use super::evidence::Evidence;
use super::jigsaw::{Jigsaw, Layout, homes, layout};
use super::solvable::is_solvable;
use crate::Arrangement;
use crate::assignment::cheapest;
use crate::statistics::{mean, top};

const MOST_ARRANGEMENTS: usize = 5;
/// How many layouts are kept for each gap.
const RIVALS: usize = 150;
/// The odds of a board that can be solved, against one that cannot. They choose between layouts, but
/// quiet no doubt.
const SOLVABLE: f32 = 2.0;
/// A piece is doubtful if a layout with another at its home has odds within this of the chosen one's,
const SAFE_MARGIN: f32 = 2.5;
/// or if its joins have less than these odds on average.
pub const LOOSE: f32 = -0.5;
/// With the right grid, the usual join has at least these odds.
const JOINED: f32 = 1.0;

/// The likeliest layouts with one cell as the gap.
struct Search {
    jigsaw: Jigsaw,
    /// With their odds, the best first. There is always one.
    layouts: Vec<(Layout, f32)>,
}

impl Search {
    fn new(jigsaw: Jigsaw, changes: &Changes) -> Self {
        let cells = jigsaw.cells();
        let assigned = layout(&cheapest(cells, cells, |cell, home| -jigsaw.at_home[cell][home]));
        let beams = beam::layouts(&jigsaw);
        let starts = beams.iter().filter_map(|beam| beam.first().cloned()).chain([assigned]);
        let mended = starts.map(|start| changes.mended(&jigsaw, start));
        let mut layouts = top(usize::MAX, mended, |layout| jigsaw.odds(layout));
        layouts.extend(changes.around(&layouts[0].clone()));
        layouts.extend(beams.into_iter().flatten());

        let likeliest = top(usize::MAX, layouts, |layout| jigsaw.odds(layout)).into_iter();
        let mut seen = std::collections::HashSet::new();
        let distinct = likeliest.filter(|layout| seen.insert(jigsaw.looks(layout))).take(RIVALS);
        let with_odds = distinct.map(|layout| (jigsaw.odds(&layout), layout));
        let layouts = with_odds.map(|(odds, layout)| (layout, odds)).collect();
        Self { jigsaw, layouts }
    }

    fn odds(&self) -> f32 {
        self.layouts[0].1
    }

    fn can_be_solved(&self, layout: &[u8]) -> bool {
        let Jigsaw { kinds, gap, columns, .. } = &self.jigsaw;
        let has_twins = kinds.iter().enumerate().any(|(cell, &kind)| kind != cell);
        has_twins || is_solvable(&homes(layout), *gap, *columns)
    }
}

pub struct Assembly<'a> {
    pub evidence: Evidence<'a>,
    /// One for each cell that may be the gap, the likeliest first. There is always one.
    searches: Vec<Search>,
}

impl<'a> Assembly<'a> {
    pub fn new(evidence: Evidence<'a>) -> Self {
        let changes = Changes::new(evidence.faces.board.columns, evidence.faces.board.rows);
        let search = |gap| Search::new(evidence.jigsaw(gap), &changes);
        let searches = top(usize::MAX, evidence.gaps().into_iter().map(search), Search::odds);
        Self { evidence, searches }
    }

    /// One for each cell that may be the gap, the likeliest first.
    pub fn jigsaws(&self) -> Vec<&Jigsaw> {
        self.searches.iter().map(|search| &search.jigsaw).collect()
    }

    pub fn jigsaw(&self) -> &Jigsaw {
        &self.searches[0].jigsaw
    }

    pub fn likeliest(&self) -> &[u8] {
        &self.searches[0].layouts[0].0
    }

    /// Whether the likeliest layout's usual join is good.
    pub fn makes_a_picture(&self) -> bool {
        let jigsaw = self.jigsaw();
        mean((0..jigsaw.cells()).flat_map(|home| jigsaw.joins_at(self.likeliest(), home))) >= JOINED
    }

    /// The odds of the likeliest layout's joins between pieces that lie so already, and of its others.
    pub fn odds_of_old_and_new_joins(&self) -> [f32; 2] {
        let (jigsaw, layout) = (self.jigsaw(), self.likeliest());
        let mut totals = [0.0; 2];
        for (axis, home) in (0..2).flat_map(|axis| (0..layout.len()).map(move |home| (axis, home)))
        {
            if let [_, Some(next)] = jigsaw.beside(axis, home) {
                let [first, second] = [home, next].map(|home| usize::from(layout[home]));
                let is_new = jigsaw.beside(axis, first)[1] != Some(second);
                totals[usize::from(is_new)] += jigsaw.joins.odds(axis, first, second);
            }
        }
        totals
    }

    /// `suspects` gives a layout's cells that are doubtful even with no rival.
    pub fn arrangements(
        &self,
        suspects: impl Fn(&Jigsaw, &[u8]) -> Vec<usize>,
    ) -> Vec<Arrangement> {
        let search = &self.searches[0];
        let is_allowed = |layout: &[u8]| {
            let placed = self.evidence.placed.iter().zip(0..);
            placed.into_iter().all(|(home, cell)| home.is_none_or(|home| layout[home] == cell))
        };
        let allowed = search.layouts.iter().filter(|(layout, _)| is_allowed(layout));
        let likeliest = top(MOST_ARRANGEMENTS, allowed, |(layout, odds)| {
            odds + if search.can_be_solved(layout) { SOLVABLE } else { 0.0 }
        });
        let arrangement = |(layout, odds): &(Layout, f32)| {
            let homes = homes(layout);
            let mut contested = self.contested(layout, odds - SAFE_MARGIN);
            suspects(&search.jigsaw, layout).into_iter().for_each(|cell| contested[cell] = true);
            let is_doubtful =
                |&cell: &usize| contested[cell] && self.evidence.placed[cell].is_none();
            let doubtful = (0..homes.len()).filter(is_doubtful).collect();
            Arrangement { gap: search.jigsaw.gap, homes, doubtful }
        };
        likeliest.into_iter().map(arrangement).collect()
    }

    /// For each cell, whether a layout with at least these odds differs in its piece.
    fn contested(&self, layout: &[u8], least_odds: f32) -> Vec<bool> {
        let jigsaw = self.jigsaw();
        let mut contested = vec![false; layout.len()];
        for search in &self.searches {
            for (rival, _) in search.layouts.iter().take_while(|(_, odds)| *odds > least_odds) {
                jigsaw.moved(layout, rival).for_each(|cell| contested[cell] = true);
                if search.jigsaw.gap != jigsaw.gap {
                    contested[jigsaw.gap] = true;
                    contested[search.jigsaw.gap] = true;
                }
            }
        }
        contested
    }
}

/// The cells whose pieces hardly carry on the picture around them.
pub fn loose(jigsaw: &Jigsaw, layout: &[u8]) -> Vec<usize> {
    let homes = (0..layout.len()).filter(|&home| mean(jigsaw.joins_at(layout, home)) < LOOSE);
    homes.map(|home| layout[home].into()).collect()
}
