//! Many partitions of 5×5 from few tables: every way to tile it with compact patterns of six.

use std::collections::BTreeMap;

use super::classes::{Cells, each_cell};
use super::shape::{Shape, Shapes};
use crate::puzzle::{Cell, GoalClass, Size};

const TILES: u32 = 6;
/// Patterns are allowed to spread until there are so many tilings.
const ENOUGH_TILINGS: usize = 40;
/// No home of the gap needs a looser pattern for that.
const WIDEST_SPREAD: usize = 34;
/// What is left of a tiling's worth for each unit by which its patterns are more spread out. Tiles
/// that are far apart seldom get in one another's way.
const WORTH_PER_SPREAD: f64 = 0.85;

/// The `first` partitions, and then the tilings that need no more than so many tables with them.
/// The most compact come first.
pub fn extended(class: GoalClass, first: [Vec<Cells>; 2], tables: usize) -> Vec<Vec<Cells>> {
    let finder = Shapes::of(class);
    let shapes_of = |tiling: &[Cells]| {
        let mut shapes: Vec<_> = tiling.iter().map(|&homes| finder.canonical(homes).0).collect();
        shapes.sort_unstable();
        shapes.dedup();
        shapes
    };
    let mut chosen = shapes_of(&first.concat());
    if chosen.len() >= tables {
        return first.into();
    }
    let is_new = |tiling: &Vec<Cells>| {
        !first.iter().any(|known| known.iter().all(|homes| tiling.contains(homes)))
    };
    let mut tilings: Vec<_> = compact_tilings(class).into_iter().filter(is_new).collect();
    tilings.sort_by_key(|tiling| total_spread(tiling));
    let needs: Vec<_> = tilings.iter().map(|it| (shapes_of(it), total_spread(it))).collect();
    while let Some(more) = best_addition(&needs, &chosen, tables) {
        chosen.extend(more);
    }
    tilings.retain(|tiling| shapes_of(tiling).iter().all(|shape| chosen.contains(shape)));
    first.into_iter().chain(tilings).collect()
}

/// The shapes that would complete the most worth of tilings for each table. `needs` has each
/// tiling's shapes and spread.
fn best_addition(
    needs: &[(Vec<Shape>, usize)],
    chosen: &[Shape],
    tables: usize,
) -> Option<Vec<Shape>> {
    let mut worths = BTreeMap::<Vec<Shape>, f64>::new();
    for (shapes, spread) in needs {
        let missing: Vec<_> = shapes.iter().copied().filter(|it| !chosen.contains(it)).collect();
        if (1..=tables - chosen.len()).contains(&missing.len()) {
            let worth = WORTH_PER_SPREAD.powi(*spread as i32) / missing.len() as f64;
            *worths.entry(missing).or_default() += worth;
        }
    }
    worths.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(shapes, _)| shapes)
}

fn compact_tilings(class: GoalClass) -> Vec<Vec<Cells>> {
    let free = ((1 << Size::FIVE.cells()) - 1) & !(1 << class.home());
    let mut patterns = Vec::new();
    list_patterns(0, free, &mut patterns);
    let mut tilings = Vec::new();
    for limit in 0..=WIDEST_SPREAD {
        let allowed = patterns.iter().filter(|&&(_, spread)| spread <= limit);
        tilings = covers(free, &allowed.map(|&(homes, _)| homes).collect::<Vec<_>>());
        if tilings.len() >= ENOUGH_TILINGS {
            break;
        }
    }
    tilings
}

/// Every way to complete a pattern with some of the `later` cells, and its spread.
fn list_patterns(begun: Cells, later: Cells, patterns: &mut Vec<(Cells, usize)>) {
    let spread = spread(begun);
    if spread > WIDEST_SPREAD {
        return;
    }
    if begun.count_ones() == TILES {
        return patterns.push((begun, spread));
    }
    for cell in each_cell(later) {
        list_patterns(begun | 1 << cell, later & !((2 << cell) - 1), patterns);
    }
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

/// The sum of the distances between every two cells.
fn spread(cells: Cells) -> usize {
    let to_earlier =
        |cell: Cell| each_cell(cells & ((1_u32 << cell) - 1)).map(move |other| (cell, other));
    each_cell(cells).flat_map(to_earlier).map(|(one, other)| Size::FIVE.distance(one, other)).sum()
}

fn total_spread(tiling: &[Cells]) -> usize {
    tiling.iter().map(|&homes| spread(homes)).sum()
}
