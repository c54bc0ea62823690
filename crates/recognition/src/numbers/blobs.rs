//! Connected sets of pixels, found run by run.

/// The smallest rectangle around a set. The far sides are exclusive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

struct Run {
    start: u32,
    end: u32,
    /// An earlier run of the same set, or itself.
    parent: usize,
    /// Of the whole set, if this run is its root.
    bounds: Bounds,
}

/// The sets of values that reach a threshold and touch at a side or a corner.
pub fn blobs(values: &[u8], width: usize, threshold: u8) -> Vec<Bounds> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (row, top) in values.chunks_exact(width).zip(0..) {
        let first = runs.len();
        let mut end = 0;
        for stretch in row.chunk_by(|a, b| (*a >= threshold) == (*b >= threshold)) {
            let start = end;
            end += stretch.len() as u32;
            if stretch[0] < threshold {
                continue;
            }
            let own = runs.len();
            let bounds = Bounds { left: start, top, right: end, bottom: top + 1 };
            runs.push(Run { start, end, parent: own, bounds });
            while !above.is_empty() && runs[above.start].end < start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start > end {
                    break;
                }
                join(&mut runs, own, other);
            }
        }
        above = first..runs.len();
    }
    let roots = runs.iter().enumerate().filter(|(at, run)| run.parent == *at);
    roots.map(|(_, run)| run.bounds).collect()
}

fn root(runs: &mut [Run], mut at: usize) -> usize {
    while runs[at].parent != at {
        runs[at].parent = runs[runs[at].parent].parent;
        at = runs[at].parent;
    }
    at
}

fn join(runs: &mut [Run], one: usize, other: usize) {
    let one = root(runs, one);
    let other = root(runs, other);
    let earlier = one.min(other);
    let later = one.max(other);
    let added = runs[later].bounds;
    runs[later].parent = earlier;
    let bounds = &mut runs[earlier].bounds;
    bounds.left = bounds.left.min(added.left);
    bounds.right = bounds.right.max(added.right);
    bounds.bottom = bounds.bottom.max(added.bottom);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arms_that_meet_lower_down_are_one_blob() {
        let drawing = ["#.#..#", "#.#...", ".#..##"].concat();
        let values: Vec<u8> = drawing.bytes().map(|byte| u8::from(byte == b'#')).collect();
        let bounds = |left, top, right, bottom| Bounds { left, top, right, bottom };
        assert_eq!(
            blobs(&values, 6, 1),
            [bounds(0, 0, 3, 3), bounds(5, 0, 6, 1), bounds(4, 2, 6, 3)]
        );
    }
}
