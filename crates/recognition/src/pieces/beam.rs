//! Lays the pieces home by home, and keeps the likeliest beginnings.

use super::jigsaw::{Jigsaw, Layout, RULED_OUT};

/// About how many times a piece is tried at a home, in one beam.
const TRIALS: usize = 300_000;
/// A beginning that falls this much further short than another is given up.
const HOPELESS: f32 = 24.0;
const NARROWEST: usize = 200;
const WIDEST: usize = 1500;

/// The likeliest layouts that a beam from the top left finds, and those of one from the bottom right.
pub fn layouts(jigsaw: &Jigsaw) -> [Vec<Layout>; 2] {
    let by_rows = 0..jigsaw.cells();
    let by_columns =
        by_rows.clone().map(|at| at % jigsaw.rows() * jigsaw.columns + at / jigsaw.rows());
    [Beam::new(jigsaw).run(by_rows), Beam::new(jigsaw).run(by_columns.rev())]
}

struct Beam<'a> {
    jigsaw: &'a Jigsaw,
    width: usize,
    /// For each cell, the alike one that is laid before it. Other orders would flood the beam.
    twins: Vec<Option<usize>>,
    /// For each cell and each axis, what its two sides could add at best. A join is shared by two.
    promises: Vec<[[f32; 2]; 2]>,
    is_filled: Vec<bool>,
    /// One layout after another, each with its pieces as bits, and how far it falls short of their promise.
    layouts: Vec<u8>,
    states: Vec<(u128, f32)>,
}

struct Step {
    shortfall: f32,
    parent: u16,
    cell: u8,
}

impl<'a> Beam<'a> {
    fn new(jigsaw: &'a Jigsaw) -> Self {
        let cells = jigsaw.cells();
        let twin = |cell| (0..cell).rfind(|&other| jigsaw.kinds[other] == jigsaw.kinds[cell]);
        let promise = |cell| [0, 1].map(|axis| jigsaw.joins.best_at(axis, cell).map(|it| it / 2.0));
        Self {
            jigsaw,
            width: (2 * TRIALS / (cells * cells)).clamp(NARROWEST, WIDEST),
            twins: (0..cells).map(twin).collect(),
            promises: (0..cells).map(promise).collect(),
            is_filled: vec![false; cells],
            layouts: vec![0; cells],
            states: vec![(0, 0.0)],
        }
    }

    fn run(mut self, homes: impl Iterator<Item = usize>) -> Vec<Layout> {
        homes.for_each(|home| self.fill(home));
        self.layouts.chunks_exact(self.jigsaw.cells()).map(<[u8]>::to_vec).collect()
    }

    fn fill(&mut self, home: usize) {
        let cells = self.jigsaw.cells();
        let mut steps = self.steps(home);
        let by_shortfall = |a: &Step, b: &Step| a.shortfall.total_cmp(&b.shortfall);
        if steps.len() > self.width {
            steps.select_nth_unstable_by(self.width, by_shortfall);
            steps.truncate(self.width);
        }
        steps.sort_unstable_by(by_shortfall);
        let mut layouts = Vec::with_capacity(steps.len() * cells);
        let mut states = Vec::with_capacity(steps.len());
        for Step { shortfall, parent, cell } in steps {
            let parent = usize::from(parent);
            layouts.extend_from_slice(&self.layouts[parent * cells..][..cells]);
            layouts[states.len() * cells + home] = cell;
            states.push((self.states[parent].0 | 1 << cell, shortfall));
        }
        (self.layouts, self.states) = (layouts, states);
        self.is_filled[home] = true;
    }

    fn steps(&self, home: usize) -> Vec<Step> {
        let Jigsaw { joins, at_home, .. } = self.jigsaw;
        let beside = [0, 1].map(|axis| self.jigsaw.beside(axis, home));
        let sides = [(0, 0), (0, 1), (1, 0), (1, 1)];
        // A side is settled by the board's side, or by a piece that is there already.
        let is_settled =
            |&(axis, side): &(usize, usize)| beside[axis][side].is_none_or(|it| self.is_filled[it]);
        let settled: Vec<(usize, usize)> = sides.into_iter().filter(is_settled).collect();
        let joined =
            settled.iter().filter_map(|&(axis, side)| Some((axis, side, beside[axis][side]?)));
        let joined: Vec<(usize, usize, usize)> = joined.collect();
        let alone = |cell: usize| {
            let promise: f32 =
                settled.iter().map(|&(axis, side)| self.promises[cell][axis][side]).sum();
            let at_best = at_home[cell].iter().copied().fold(RULED_OUT, f32::max);
            (cell, promise + at_best - at_home[cell][home])
        };
        let allowed = (0..at_home.len()).filter(|&cell| at_home[cell][home] > RULED_OUT);
        let allowed: Vec<(usize, f32)> = allowed.map(alone).collect();

        let mut steps = Vec::new();
        let mut least = f32::MAX;
        let parents = self.layouts.chunks_exact(at_home.len()).zip(&self.states);
        for ((layout, &(laid, so_far)), parent) in parents.zip(0..) {
            let is_laid = |cell: usize| laid >> cell & 1 == 1;
            for &(cell, alone) in &allowed {
                if is_laid(cell) || !self.twins[cell].is_none_or(is_laid) {
                    continue;
                }
                let mut shortfall = so_far + alone;
                for &(axis, side, neighbour) in &joined {
                    let other = usize::from(layout[neighbour]);
                    let (first, second) = if side == 0 { (other, cell) } else { (cell, other) };
                    shortfall +=
                        self.promises[other][axis][1 - side] - joins.odds(axis, first, second);
                }
                least = least.min(shortfall);
                if shortfall < least + HOPELESS {
                    steps.push(Step { shortfall, parent, cell: cell as u8 });
                }
            }
        }
        steps.retain(|step| step.shortfall < least + HOPELESS);
        steps
    }
}
