//! Whole boards, read from pictures that the tests draw.

mod assembly;
mod drawing;

use fifteen_recognition::{
    Clues, Corrections, Outline, Pieces, Pixels, Reading, Source, read, read_numbers, read_pieces,
    straighten,
};

use drawing::{Board, Colour, dotted_number, landscape, noise, picture};

const SHUFFLED: [u8; 16] = [12, 15, 14, 7, 5, 10, 8, 2, 11, 9, 4, 3, 1, 0, 13, 6];
const PIECES: [u8; 12] = [7, 12, 1, 9, 0, 3, 11, 5, 2, 10, 6, 8];
const DARK: Colour = [30.0, 34.0, 48.0];
const LIGHT: Colour = [240.0, 232.0, 210.0];

fn numbered(board: &Board, ink: Colour, ground: Colour) -> Pixels {
    board.draw(|tile, x, y| if dotted_number(tile, x, y) { ink } else { ground })
}

fn cut_up(board: &Board) -> Pixels {
    cut_from(board, landscape)
}

/// The scene is given in cells.
fn cut_from(board: &Board, scene: impl Fn(f32, f32) -> Colour) -> Pixels {
    board.draw(|tile, x, y| {
        let column = f32::from(tile - 1) % board.columns as f32;
        let row = (f32::from(tile - 1) / board.columns as f32).floor();
        scene(column + x, row + y)
    })
}

fn find(picture: &Pixels) -> Option<(Outline, Reading)> {
    fifteen_recognition::find(picture, &Clues::default())
}

fn match_pieces(puzzle: &Pixels, outline: &Outline, finished: &Pixels) -> Option<Pieces> {
    let clues = Clues { finished: Some(finished), remembered: &[] };
    let pieces = read_pieces(puzzle, outline, &clues, &Corrections::default());
    assert_eq!(pieces.is_finished_refused, pieces.source != Source::Finished);
    (!pieces.is_finished_refused).then_some(pieces)
}

fn gap_of(reading: Reading) -> usize {
    match reading {
        Reading::Pieces(pieces) => pieces.arrangements[0].gap,
        Reading::Numbers(numbers) => panic!("pieces were taken for {numbers:?}"),
    }
}

fn numbers_in(picture: &Pixels) -> (usize, Vec<u8>) {
    match find(picture) {
        Some((outline, Reading::Numbers(numbers))) => (outline.columns, numbers.tiles),
        other => panic!("no numbers, but {other:?}"),
    }
}

fn assert_near(found: &Outline, drawn: &Outline) {
    let mut pairs = found.corners.as_flattened().iter().zip(drawn.corners.as_flattened());
    assert!(pairs.all(|(found, drawn)| (found - drawn).abs() < 0.02), "{found:?} is not {drawn:?}");
    assert_eq!((found.columns, found.rows), (drawn.columns, drawn.rows));
}

#[test]
fn numbers_are_read_dark_on_light_and_light_on_dark_and_turned() {
    for (ink, ground, turn) in
        [(DARK, LIGHT, 0.0), (LIGHT, DARK, 0.0), (DARK, LIGHT, 0.2), (LIGHT, DARK, -0.75)]
    {
        let board = Board { tiles: &SHUFFLED, columns: 4, turn };
        let picture = numbered(&board, ink, ground);
        assert_eq!(numbers_in(&picture), (4, SHUFFLED.to_vec()));
        assert_near(&find(&picture).unwrap().0, &board.outline());
    }
}

#[test]
fn any_size_is_found() {
    for (columns, rows) in [(2, 2), (2, 5), (6, 3), (10, 10)] {
        let tiles: Vec<u8> =
            (0..columns * rows).map(|cell| (cell * 7 % (columns * rows)) as u8).collect();
        let picture = numbered(&Board { tiles: &tiles, columns, turn: 0.0 }, DARK, LIGHT);
        assert_eq!(numbers_in(&picture), (columns, tiles));
    }
}

#[test]
fn a_board_beside_its_goal_is_the_one_that_is_read() {
    let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    let start = [8, 6, 7, 2, 5, 4, 3, 0, 1];
    for boards in [[goal, start], [start, goal]] {
        let pair = picture(700, 300, |x, y| {
            let column = (x % 350.0 - 50.0) / 80.0;
            let row = (y - 30.0) / 80.0;
            let is_inside = [column, row].iter().all(|at| (0.0..3.0).contains(at));
            let tile = || boards[x as usize / 350][3 * row as usize + column as usize];
            if is_inside && dotted_number(tile(), column.fract(), row.fract()) {
                DARK
            } else {
                LIGHT
            }
        });
        assert_eq!(numbers_in(&pair), (3, start.to_vec()));
    }
}

#[test]
fn an_outline_that_the_user_gives_says_what_is_in_it() {
    let board = Board { tiles: &SHUFFLED, columns: 4, turn: -0.1 };
    let read =
        |picture| read(&picture, &board.outline(), &Clues::default(), &Corrections::default());
    let Reading::Numbers(numbers) = read(numbered(&board, DARK, LIGHT)) else {
        panic!("numbers were taken for pieces");
    };
    assert_eq!(numbers.tiles, SHUFFLED);
    assert_eq!(gap_of(read(cut_up(&board))), 13);
}

#[test]
fn a_smudged_number_is_filled_in_and_marked() {
    let board = Board { tiles: &SHUFFLED, columns: 4, turn: 0.0 };
    let picture =
        board.draw(|tile, x, y| if tile != 9 && dotted_number(tile, x, y) { DARK } else { LIGHT });
    let numbers = read_numbers(&picture, &board.outline());
    assert!(numbers.doubtful.contains(&9) && numbers.doubtful.contains(&13), "{numbers:?}");
}

#[test]
fn pieces_are_matched_despite_scale_crop_and_brightness() {
    let darker =
        |x: f32, y: f32| landscape(x / 55.0 - 0.4, y / 55.0 + 0.1).map(|level| level * 0.8);
    let finished = picture(260, 180, darker);
    for turn in [0.0, 0.15] {
        let board = Board { tiles: &PIECES, columns: 4, turn };
        let puzzle = cut_up(&board);
        let (outline, reading) = find(&puzzle).unwrap();
        assert_near(&outline, &board.outline());
        assert_eq!(gap_of(reading), 4);

        let matching = match_pieces(&puzzle, &outline, &finished).unwrap();
        assert_eq!(matching.arrangements[0].homes, [6, 11, 0, 8, 3, 2, 10, 4, 1, 9, 5, 7]);
        let first = &matching.arrangements[0];
        assert_eq!((first.gap, &first.doubtful, matching.alike), (4, &vec![], vec![]));
    }
}

#[test]
fn faint_pieces_are_matched_under_shadow_and_glare() {
    let faint = |x, y| landscape(x, y).map(|level| 90.0 + level / 3.0);
    let board = Board { tiles: &PIECES, columns: 4, turn: 0.0 };
    let puzzle = board.draw(|tile, x, y| {
        let cell = PIECES.iter().position(|&piece| piece == tile).unwrap();
        let across = (cell % 4) as f32 + x;
        let down = (cell / 4) as f32 + y;
        let shade = 1.0 - 0.25 * (across + down - 3.5).clamp(0.0, 2.0);
        let glare = 0.5 * (-(across - 1.5).powi(2) - (down - 0.5).powi(2)).exp();
        faint(f32::from((tile - 1) % 4) + x, f32::from((tile - 1) / 4) + y)
            .map(|level| level * shade * (1.0 - glare) + 255.0 * glare)
    });
    let finished = picture(320, 240, |x, y| faint(x / 80.0, y / 80.0));
    let matching = match_pieces(&puzzle, &board.outline(), &finished).unwrap();
    assert_eq!(matching.arrangements[0].homes, [6, 11, 0, 8, 3, 2, 10, 4, 1, 9, 5, 7]);
}

#[test]
fn pieces_of_plain_sky_are_one_kind_and_so_not_in_doubt() {
    let scene =
        |x: f32, y: f32| if x < 2.0 && y < 1.0 { [120.0, 170.0, 230.0] } else { landscape(x, y) };
    let board = Board { tiles: &PIECES, columns: 4, turn: 0.0 };
    let puzzle = cut_from(&board, scene);
    let finished = picture(320, 240, |x, y| scene(x / 80.0, y / 80.0));
    let matching = match_pieces(&puzzle, &board.outline(), &finished).unwrap();
    let first = &matching.arrangements[0];
    assert_eq!((first.gap, &first.doubtful, matching.alike), (4, &vec![], vec![vec![2, 8]]));
}

#[test]
fn another_picture_matches_nothing() {
    let board = Board { tiles: &PIECES, columns: 4, turn: 0.0 };
    let elsewhere = picture(240, 180, |x, y| landscape(y / 60.0 + 20.0, x / 60.0 + 30.0));
    for finished in [elsewhere, picture(240, 180, |_, _| LIGHT)] {
        assert_eq!(match_pieces(&cut_up(&board), &board.outline(), &finished), None);
    }
}

#[test]
fn a_picture_of_something_else_has_no_board() {
    assert_eq!(find(&picture(400, 300, |_, _| LIGHT)), None);
    assert_eq!(find(&picture(400, 300, noise)), None);
    assert_eq!(find(&picture(400, 300, |x, y| landscape(x / 90.0, y / 90.0))), None);
}

#[test]
fn pictures_and_outlines_of_any_shape_get_an_answer() {
    let whole = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let spike = [[0.5, 0.0], [0.51, 0.0], [1.0, 1.0], [0.0, 1.0]];
    for (width, height) in [(1, 1), (2, 3), (900, 1), (2, 900), (31, 17)] {
        let picture = picture(width, height, noise);
        assert_eq!(find(&picture), None);
        for (corners, columns, rows) in [(whole, 2, 10), (spike, 3, 2)] {
            let outline = Outline { corners, columns, rows };
            assert_eq!(read_numbers(&picture, &outline).tiles.len(), columns * rows);
            assert_eq!(straighten(&picture, &outline, 5).width(), 5 * columns);
            let matching = match_pieces(&picture, &outline, &picture);
            assert!(
                matching
                    .is_none_or(|matching| matching.arrangements[0].homes.len() == columns * rows)
            );
        }
    }
}
