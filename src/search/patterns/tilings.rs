//! Many partitions of 5×5 from few tables: every way to tile it with patterns of their shapes.

use super::classes::{Cells, each_cell};
use super::drawings;
use super::partition::drawn;
use super::shape::Shapes;
use crate::puzzle::GoalClass;

/// The class's drawings, for as long as they need no more than so many tables, and then all the
/// other tilings that those tables serve. The first two are there in any case.
pub fn tilings(class: GoalClass, tables: usize) -> Vec<Vec<Cells>> {
    let finder = Shapes::of(class);
    let mut tilings: Vec<_> =
        drawings::of(class).map(|drawing| drawn(drawing, class, |cell| cell)).collect();
    while tilings.len() > 2 && finder.among(&tilings).len() > tables {
        tilings.pop();
    }
    let shapes = finder.among(&tilings);
    let patterns: Vec<_> = shapes.into_iter().flat_map(|shape| finder.patterns(shape)).collect();
    let free = ((1 << class.size().cells()) - 1) & !(1 << class.home());
    let mut others = covers(free, &patterns);
    others.retain(|other| !tilings.iter().any(|known| known.iter().all(|it| other.contains(it))));
    [tilings, others].concat()
}

/// Every way to fill `free` exactly with some of the patterns.
fn covers(free: Cells, patterns: &[Cells]) -> Vec<Vec<Cells>> {
    let Some(first) = each_cell(free).next() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for &pattern in patterns.iter().filter(|&&it| it >> first & 1 == 1 && it & !free == 0) {
        for mut cover in covers(free & !pattern, patterns) {
            cover.push(pattern);
            all.push(cover);
        }
    }
    all
}
