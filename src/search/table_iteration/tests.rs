use rand::RngExt;

use crate::puzzle::testing::{any_target, classes, seeded, walked_from};
use crate::puzzle::{GoalClass, Metric, Size, Tile};
use crate::search::patterns::{BoardWithTables, Placements, Tables};
use crate::search::tests::built_for;
use crate::search::{Instance, Outcome, Share, Strength};

/// One node at a time, by checked look-ups.
fn nodes_below(
    tables: &Tables,
    tiles: &mut [Tile],
    placements: Placements,
    (gap, state): (usize, usize),
    moves_left: usize,
) -> u64 {
    if Tables::estimate(&placements) > moves_left {
        return 0;
    }
    let mut nodes = 0;
    for edge in tables.automaton.edges[state].into_iter().filter(|edge| edge.exists()) {
        let (from, mut placements) = (edge.from().into(), placements);
        tables.slide(&mut placements, tiles[from], from, gap);
        tiles.swap(from, gap);
        let next = (from, edge.state() as usize);
        nodes += 1 + nodes_below(tables, tiles, placements, next, moves_left - 1);
        tiles.swap(from, gap);
    }
    nodes
}

#[test]
fn batches_generate_as_many_nodes_as_checked_look_ups_for_every_class() {
    let mut random = seeded(1);
    let quick = [(4, 4), (5, 3), (2, 8), (3, 4), (6, 3), (5, 5)].map(|it| (it, Strength::Quick));
    for ((width, height), strength) in quick.into_iter().chain([((5, 5), Strength::Strong)]) {
        let size = Size::new(width, height).unwrap();
        for class in classes(size) {
            let tables = built_for(class, strength).unwrap();
            let mut compared = 0;
            while compared < 20_000 {
                let target = any_target(size, random.random_range(0..size.cells()), &mut random);
                let board = walked_from(&target, 500, &mut random).standard();
                if GoalClass::of(&target, Metric::Moves) != class || board.is_own_mirror() {
                    continue;
                }
                let start = BoardWithTables::new(&board, &tables).unwrap();
                let (bound, placements) = (start.estimate() + 4, start.placements());
                let mut iteration = Instance::WithTables(start).iteration(bound, Share::WHOLE);
                if iteration.advance(u64::MAX) == Some(Outcome::Exhausted) {
                    let (gap, mut tiles) = (board.board().gap(), board.board().tiles().to_vec());
                    let nodes = nodes_below(&tables, &mut tiles, placements, (gap, gap), bound);
                    assert_eq!(iteration.nodes(), nodes, "{}", board.board());
                    compared += nodes;
                }
            }
        }
    }
}
