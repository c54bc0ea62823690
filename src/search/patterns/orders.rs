//! Numbers the orders in which a pattern's tiles can be read, row by row.
//!
//! The tiles are labelled 0, 1, 2… and the first six form three pairs. An order's low three bits
//! say which pairs stand reversed; the other bits number the order with every pair put right. A
//! slide does not look at labels, so it treats the eight orders that share a table byte alike: it
//! takes them to one other byte and flips the same low bits of each. That lets tables be built a
//! byte at a time.

pub const MAX_TILES: usize = 7;

type Labels = [u8; MAX_TILES];

pub struct Orders {
    tiles: usize,
    /// The orders with every pair put right, sorted; one for each byte of a class's row.
    upright: Vec<Labels>,
    /// For each turn and byte, the order that the byte's upright order becomes.
    pub turned: Vec<u16>,
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let mut upright = vec![[0; MAX_TILES]];
        for place in 0..tiles {
            let extend = |labels: Labels| {
                let used = move |label| labels[..place].contains(&label);
                let free = move |&label: &u8| !used(label) && (label % 2 == 0 || used(label - 1));
                (0..tiles as u8).filter(free).map(move |label| {
                    let mut longer = labels;
                    longer[place] = label;
                    longer
                })
            };
            upright = upright.into_iter().flat_map(extend).collect();
        }
        let mut orders = Self { tiles, upright, turned: Vec::new() };
        for turn in 0..tiles * tiles {
            let from = turn / tiles;
            let to = turn % tiles;
            for byte in 0..orders.row_bytes() {
                let mut labels = orders.upright[byte];
                if from < to {
                    labels[from..=to].rotate_left(1);
                } else {
                    labels[to..=from].rotate_right(1);
                }
                orders.turned.push(orders.number(&labels[..tiles]));
            }
        }
        orders
    }

    /// Of a class's row, while a table is being filled.
    pub fn row_bytes(&self) -> usize {
        self.upright.len()
    }

    pub fn count(&self) -> usize {
        (1..=self.tiles).product()
    }

    pub fn number(&self, labels: &[u8]) -> u16 {
        let mut upright = [0; MAX_TILES];
        let mut seen = 0_u16;
        let mut reversed = 0;
        for (place, &label) in labels.iter().enumerate() {
            let pair = 1 << (label / 2);
            let first = seen & pair == 0;
            upright[place] = label / 2 * 2 + u8::from(!first);
            if first && label % 2 == 1 {
                reversed |= pair;
            }
            seen |= pair;
        }
        (self.upright.partition_point(|other| *other < upright) as u16) << 3 | reversed
    }

    /// Each order's number and labels. With fewer than three pairs, some numbers are unused.
    pub fn all(&self) -> impl Iterator<Item = (usize, Labels)> {
        let reversals = 1_u8 << (self.tiles / 2);
        self.upright.iter().enumerate().flat_map(move |(byte, upright)| {
            (0..reversals).map(move |reversed| {
                let labels = upright.map(|label| label ^ reversed >> (label / 2) & 1);
                (byte << 3 | usize::from(reversed), labels)
            })
        })
    }

    pub fn turns(&self) -> usize {
        self.tiles * self.tiles
    }

    /// Names the change of order when the tile read at place `from` comes to be read at place `to`.
    #[inline(always)]
    pub fn turn(&self, from: u32, to: u32) -> usize {
        from as usize * self.tiles + to as usize
    }

    pub fn keeps_order(&self, turn: usize) -> bool {
        turn / self.tiles == turn % self.tiles
    }

    /// What `turn` makes of each byte's upright order.
    pub fn row_after(&self, turn: usize) -> &[u16] {
        &self.turned[turn * self.row_bytes()..][..self.row_bytes()]
    }

    #[inline(always)]
    pub fn after(&self, order: u16, turn: usize) -> u16 {
        self.turned[turn * self.row_bytes() + usize::from(order >> 3)] ^ (order & 7)
    }
}
