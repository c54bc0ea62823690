//! What speaks for each way to lay the pieces, once it is settled which cell is the gap.

use super::joins::Joins;

/// For each home, the cell whose piece is laid there.
pub type Layout = Vec<u8>;

/// The odds of a piece at a home that the user has ruled out.
pub const RULED_OUT: f32 = -1000.0;

/// All odds are logarithms.
pub struct Jigsaw {
    pub columns: usize,
    pub gap: usize,
    pub joins: Joins,
    /// For each cell and each home, whatever lies beside it.
    pub at_home: Vec<Vec<f32>>,
    /// For each cell, the first that is interchangeable with it. They have the same odds in all.
    pub kinds: Vec<usize>,
}

impl Jigsaw {
    pub fn cells(&self) -> usize {
        self.at_home.len()
    }

    pub fn rows(&self) -> usize {
        self.cells() / self.columns
    }

    /// The homes before and after one, along an axis.
    pub fn beside(&self, axis: usize, home: usize) -> [Option<usize>; 2] {
        let (place, places, step) = match axis {
            0 => (home % self.columns, self.columns, 1),
            _ => (home / self.columns, self.rows(), self.columns),
        };
        [(place > 0).then(|| home - step), (place + 1 < places).then_some(home + step)]
    }

    pub fn odds(&self, layout: &[u8]) -> f32 {
        let at_home = |(home, &cell): (usize, &u8)| self.at_home[usize::from(cell)][home];
        layout.iter().enumerate().map(at_home).sum::<f32>() + self.odds_of_joins(layout)
    }

    pub fn odds_of_joins(&self, layout: &[u8]) -> f32 {
        let join = |axis, first: u8, second: u8| self.joins.odds(axis, first.into(), second.into());
        let pairs = layout.chunks_exact(self.columns).flat_map(|row| row.windows(2));
        let across: f32 = pairs.map(|pair| join(0, pair[0], pair[1])).sum();
        let pairs = layout.iter().zip(&layout[self.columns..]);
        across + pairs.map(|(&upper, &lower)| join(1, upper, lower)).sum::<f32>()
    }

    /// The odds of each join that the piece at a home has with another piece.
    pub fn joins_at(&self, layout: &[u8], home: usize) -> impl Iterator<Item = f32> {
        let pairs = (0..2).flat_map(move |axis| {
            let [before, after] = self.beside(axis, home);
            [before.map(|it| (axis, [it, home])), after.map(|it| (axis, [home, it]))]
        });
        let pairs = pairs.flatten().map(|(axis, homes)| (axis, homes.map(|it| layout[it].into())));
        let of_pieces = pairs.filter(|(_, cells)| !cells.contains(&self.gap));
        of_pieces.map(|(axis, [first, second])| self.joins.odds(axis, first, second))
    }

    /// Layouts that differ only by exchanges of alike pieces have the same looks.
    pub fn looks(&self, layout: &[u8]) -> Vec<usize> {
        layout.iter().map(|&cell| self.kinds[usize::from(cell)]).collect()
    }

    /// The cells whose pieces another layout moves. If it slides most of the picture along, those
    /// are the pieces that do not go with it.
    pub fn moved(&self, layout: &[u8], other: &[u8]) -> impl Iterator<Item = usize> {
        let [looks, others] = [layout, other].map(|layout| self.looks(layout));
        let left_behind = |[across, down]: [isize; 2]| -> Vec<usize> {
            let slid = |home: usize| {
                let column = (home % self.columns).checked_add_signed(across)?;
                let row = (home / self.columns).checked_add_signed(down)?;
                others.get(row * self.columns + column).filter(|_| column < self.columns)
            };
            (0..looks.len()).filter(|&home| slid(home) != Some(&looks[home])).collect()
        };
        let slides = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]];
        let homes = slides.into_iter().map(left_behind).min_by_key(Vec::len).unwrap_or_default();
        homes.into_iter().map(|home| usize::from(layout[home]))
    }
}

/// For each cell, its home.
pub fn homes(layout: &[u8]) -> Vec<usize> {
    let mut homes = vec![0; layout.len()];
    for (home, &cell) in layout.iter().enumerate() {
        homes[usize::from(cell)] = home;
    }
    homes
}

/// The layout that gives each cell this home.
pub fn layout(homes: &[usize]) -> Layout {
    let mut layout = vec![0; homes.len()];
    for (&home, cell) in homes.iter().zip(0..) {
        layout[home] = cell;
    }
    layout
}
