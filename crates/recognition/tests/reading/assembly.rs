//! Pictures that are put together from their pieces, and known again.

use fifteen_recognition::{
    Clues, Corrections, Finished, Outline, Pieces, Pixels, Reading, Source, find, finished,
    read_pieces,
};

use crate::drawing::{Board, Colour, landscape, noise, picture};
use crate::{PIECES, SHUFFLED, cut_from, cut_up, match_pieces};

const BOARD: Board = Board { tiles: &SHUFFLED, columns: 4, turn: 0.0 };

fn found(puzzle: &Pixels, remembered: &[Finished]) -> (Outline, Pieces) {
    match find(puzzle, &Clues { finished: None, remembered }) {
        Some((outline, Reading::Pieces(pieces))) => (outline, pieces),
        other => panic!("no pieces, but {other:?}"),
    }
}

fn corrected(board: &Board, corrections: &Corrections) -> Pieces {
    read_pieces(&cut_up(board), &board.outline(), &Clues::default(), corrections)
}

/// Of the likeliest arrangement: each piece's home counted from 1, and 0 for the gap.
fn tiles(pieces: &Pieces) -> Vec<u8> {
    let first = &pieces.arrangements[0];
    let tile = |(cell, &home): (usize, &usize)| if cell == first.gap { 0 } else { home as u8 + 1 };
    first.homes.iter().enumerate().map(tile).collect()
}

/// Each number gives another picture.
fn elsewhere(nth: usize) -> impl Fn(f32, f32) -> Colour {
    move |x, y| landscape(x + 17.0 * nth as f32, y + 7.0 * nth as f32)
}

/// Each piece is from another picture.
fn collage(x: f32, y: f32) -> Colour {
    elsewhere(4 * y as usize + x as usize)(x, y)
}

/// Its pieces would make a better picture with the rows in another order.
fn jumbled(x: f32, y: f32) -> Colour {
    landscape(x, [2.0, 0.0, 3.0, 1.0][(y as usize).min(3)] + y.fract())
}

fn remember(nth: usize) -> Finished {
    confirmed(elsewhere(nth))
}

fn confirmed(scene: impl Fn(f32, f32) -> Colour) -> Finished {
    kept(&cut_from(&BOARD, scene))
}

fn kept(puzzle: &Pixels) -> Finished {
    let home = |&tile: &u8| usize::from((tile + 15) % 16);
    let homes = SHUFFLED.iter().map(home).collect();
    let arrangement = fifteen_recognition::Arrangement { gap: 13, homes, doubtful: Vec::new() };
    finished(puzzle, &BOARD.outline(), &arrangement, 32)
}

#[test]
fn pieces_alone_make_their_picture_wherever_the_gap_belongs() {
    let large: Vec<u8> = (0..25).map(|cell| cell * 7 % 25).collect();
    for (shuffled, columns, turn) in [(&SHUFFLED[..], 4, 0.12), (&PIECES, 4, 0.0), (&large, 5, 0.0)]
    {
        let (outline, pieces) = found(&cut_up(&Board { tiles: shuffled, columns, turn }), &[]);
        assert_eq!((outline.columns, tiles(&pieces)), (columns, shuffled.to_vec()));
        assert_eq!((pieces.source, pieces.is_grid_doubtful), (Source::Pieces, false));
    }
}

#[test]
fn each_further_arrangement_differs_and_is_marked() {
    let arrangements = corrected(&BOARD, &Corrections::default()).arrangements;
    assert!(arrangements.len() > 1 && arrangements[0].doubtful.is_empty(), "{arrangements:?}");
    for (nth, arrangement) in arrangements.iter().enumerate().skip(1) {
        assert!(arrangements[..nth].iter().all(|earlier| earlier.homes != arrangement.homes));
        assert!(!arrangement.doubtful.is_empty());
    }
}

#[test]
fn pieces_of_different_pictures_are_marked() {
    let puzzle = BOARD.draw(|tile, x, y| elsewhere(tile.into())(x, y));
    let pieces = read_pieces(&puzzle, &BOARD.outline(), &Clues::default(), &Corrections::default());
    assert!(pieces.is_grid_doubtful && pieces.arrangements[0].doubtful.len() > 3, "{pieces:?}");
}

#[test]
fn placed_pieces_stay_put_and_the_rest_settle_around_them() {
    let exchange = Corrections { gap: None, homes: vec![[12, 3], [10, 0]] };
    let pieces = corrected(&BOARD, &exchange);
    let mut expected = SHUFFLED;
    expected.swap(10, 12);
    assert_eq!(tiles(&pieces), expected);
    for arrangement in pieces.arrangements {
        assert_eq!([arrangement.homes[12], arrangement.homes[10]], [3, 0]);
        assert!(!arrangement.doubtful.iter().any(|cell| [10, 12].contains(cell)));
    }
}

#[test]
fn later_corrections_overrule_earlier_ones_and_those_off_the_board_are_ignored() {
    let homes = vec![[0, 5], [1, 5], [2, 0], [2, 9], [99, 1], [1, usize::MAX], [7, 8]];
    let first = corrected(&BOARD, &Corrections { gap: Some(7), homes }).arrangements.remove(0);
    assert_eq!((first.gap, [1, 2, 7].map(|cell| first.homes[cell])), (7, [5, 9, 8]));
    assert_eq!(tiles(&corrected(&BOARD, &Corrections { gap: Some(16), homes: vec![] })), SHUFFLED);
}

#[test]
fn the_smallest_and_the_largest_boards_give_each_piece_one_home() {
    for (columns, cells) in [(2, 4), (2, 20), (10, 100)] {
        let shuffled: Vec<u8> = (0..cells).map(|cell| (cell * 7 % cells) as u8).collect();
        let board = Board { tiles: &shuffled, columns, turn: 0.0 };
        for puzzle in [cut_up(&board), picture(200, 200, |_, _| [90.0; 3])] {
            let corrections = Corrections { gap: None, homes: vec![[1, 2]] };
            let pieces = read_pieces(&puzzle, &board.outline(), &Clues::default(), &corrections);
            let mut homes = pieces.arrangements[0].homes.clone();
            assert_eq!(homes[1], 2);
            homes.sort_unstable();
            assert!(homes.into_iter().eq(0..cells));
        }
    }
}

#[test]
fn a_row_that_lies_as_it_belongs_is_not_lost_for_want_of_seams() {
    let shuffled = [1, 2, 3, 4, 8, 6, 0, 7, 5];
    let puzzle = picture(420, 420, |x, y| {
        let [x, y] = [x, y].map(|at| (at - 30.0) / 120.0);
        if !(0.0..3.0).contains(&x) || !(0.0..3.0).contains(&y) {
            return [60.0, 190.0, 250.0];
        }
        match shuffled[3 * y as usize + x as usize] {
            0 => [255.0; 3],
            tile => landscape(
                f32::from((tile - 1) % 3) + x.fract(),
                f32::from((tile - 1) / 3) + y.fract(),
            ),
        }
    });
    assert_eq!(tiles(&found(&puzzle, &[]).1), shuffled);
}

#[test]
fn a_plain_piece_is_not_taken_for_a_gap_that_has_a_grain() {
    let lawn = |x: f32, y: f32| {
        let distance = (x - 1.5).abs().max((y - 2.5).abs());
        let wildness = (3.0 * (distance - 0.55)).clamp(0.0, 1.0);
        let wild = landscape(x, y);
        [0, 1, 2].map(|at| [100.0, 160.0, 60.0][at] * (1.0 - wildness) + wild[at] * wildness)
    };
    let full = SHUFFLED.map(|tile| if tile == 0 { 16 } else { tile });
    let puzzle = cut_from(&Board { tiles: &full, ..BOARD }, |x, y| {
        let grain = noise(x * 14.0, y * 14.0)[0] / 12.0;
        if x.min(y) >= 3.0 { [45.0 + grain, 38.0 + grain, 30.0 + grain] } else { lawn(x, y) }
    });
    assert_eq!(tiles(&found(&puzzle, &[]).1), SHUFFLED);
    let matched = match_pieces(
        &puzzle,
        &BOARD.outline(),
        &picture(240, 240, |x, y| lawn(x / 60.0, y / 60.0)),
    );
    assert_eq!(tiles(&matched.unwrap()), SHUFFLED);
}

#[test]
fn a_shuffled_board_is_refused_as_its_own_finished_picture() {
    let puzzle = cut_up(&BOARD);
    assert_eq!(match_pieces(&puzzle, &BOARD.outline(), &puzzle), None);
}

#[test]
fn a_remembered_picture_is_known_at_any_size_and_is_not_taken_for_another() {
    let remembered: Vec<Finished> = (0..8).map(remember).collect();
    assert_eq!(remembered[5].gap_home, 15);
    let mut again = SHUFFLED;
    again.rotate_left(5);
    let other_gap = again.map(|tile| if tile == 1 { 16 } else { tile });
    for (shuffled, columns) in [(&again[..], 4), (&other_gap, 4), (&[8, 6, 7, 2, 5, 4, 3, 0, 1], 3)]
    {
        let scale = 4.0 / columns as f32;
        let board = Board { tiles: shuffled, columns, turn: 0.0 };
        let puzzle = cut_from(&board, |x, y| elsewhere(5)(x * scale, y * scale));
        let (_, pieces) = found(&puzzle, &remembered);
        assert_eq!((pieces.source, tiles(&pieces)), (Source::Remembered(5), shuffled.to_vec()));
        assert_eq!(found(&puzzle, &remembered[..5]).1.source, Source::Pieces);
    }
}

#[test]
fn a_finished_picture_whose_pieces_do_not_join_is_matched_with_no_doubt() {
    let finished = picture(240, 240, |x, y| collage(x / 60.0, y / 60.0));
    let pieces = match_pieces(&cut_from(&BOARD, collage), &BOARD.outline(), &finished).unwrap();
    assert_eq!((tiles(&pieces), &pieces.arrangements[0].doubtful), (SHUFFLED.to_vec(), &vec![]));
}

#[test]
fn a_board_in_another_order_is_no_sure_finished_picture() {
    let finished = picture(240, 240, |x, y| jumbled(x / 60.0, y / 60.0));
    let pieces = match_pieces(&cut_up(&BOARD), &BOARD.outline(), &finished);
    assert!(pieces.is_none_or(|pieces| !pieces.arrangements[0].doubtful.is_empty()));
}

#[test]
fn a_confirmed_picture_is_known_however_badly_it_joins() {
    let mut again = SHUFFLED;
    again.rotate_left(5);
    for scene in [collage, jumbled] {
        let remembered = [remember(20), confirmed(scene)];
        for turn in [0.0, 0.12] {
            let puzzle = cut_from(&Board { tiles: &again, columns: 4, turn }, scene);
            let (_, pieces) = found(&puzzle, &remembered);
            assert_eq!((pieces.source, tiles(&pieces)), (Source::Remembered(1), again.to_vec()));
            assert_eq!(pieces.arrangements[0].doubtful, []);
        }
    }
}

#[test]
fn a_picture_is_remembered_in_even_light_and_a_collage_as_it_is() {
    let brightness_of_homes = |picture: &Pixels| {
        let mut sums = [0.0; 16];
        for (at, pixel) in picture.to_rgba().chunks(4).enumerate() {
            let [column, row] = [at % 128, at / 128].map(|place| place / 32);
            sums[4 * row + column] += pixel[..3].iter().copied().map(f32::from).sum::<f32>();
        }
        sums
    };
    let unevenness = |puzzle: &Pixels, scene: fn(f32, f32) -> Colour| {
        let whole = picture(128, 128, |x, y| scene(x / 32.0, y / 32.0));
        let [seen, wanted] = [&kept(puzzle).picture, &whole].map(brightness_of_homes);
        let ratios = (0..15).map(|home| seen[home] / wanted[home]);
        ratios.clone().fold(0.0, f32::max) / ratios.fold(f32::MAX, f32::min)
    };
    let puzzle = cut_from(&BOARD, landscape);
    let (width, rgba) = (puzzle.width(), puzzle.to_rgba());
    let shaded = picture(width, puzzle.height(), |x, y| {
        let at = 4 * (y as usize * width + x as usize);
        [0, 1, 2].map(|channel| f32::from(rgba[at + channel]) * (0.4 + 0.6 * x / width as f32))
    });
    assert!(unevenness(&shaded, landscape) < 1.15, "{}", unevenness(&shaded, landscape));
    assert!(unevenness(&cut_from(&BOARD, collage), collage) < 1.1);
}

#[test]
fn a_damaged_remembered_picture_is_passed_over() {
    let damaged =
        [(0, 0, 0), (1, usize::MAX, 7), (4, 4, usize::MAX)].map(|(columns, rows, gap_home)| {
            Finished { picture: picture(1, 3, noise), columns, rows, gap_home }
        });
    assert_eq!(found(&cut_up(&BOARD), &damaged).1.source, Source::Pieces);
}
