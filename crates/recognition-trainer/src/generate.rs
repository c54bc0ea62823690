//! A folder of pictures with the truth about each, for the benchmark.

use std::error::Error;
use std::path::Path;

use fifteen_recognition::training::is_solvable;
use fifteen_recognition::{Arrangement, finished};
use glam::Vec2;
use image::{ImageResult, RgbImage};
use walkdir::WalkDir;

use crate::dice::Dice;
use crate::draw::{Cutting, Fonts, Medium, Puzzle, Scene, compressed, image_of, pixels};

const PHOTOGRAPH_SIDE: u32 = 1600;
/// In pixels, of a cell in an earlier picture of a puzzle, and in what is remembered of that.
const EARLIER_SIDE: f32 = 90.0;
const REMEMBERED_SIDE: usize = 48;
const REMEMBERED_QUALITY: u8 = 85;
/// Pieces are identical if, at this many pixels, the root mean square of their differences is under
/// this many levels of 255.
const COMPARED_SIDE: f32 = 24.0;
const IDENTICAL: f32 = 2.0;

pub fn photographs(folder: &Path) -> Result<Vec<RgbImage>, Box<dyn Error>> {
    let mut photographs = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|it| it == "jpg") {
            let photograph = image::open(entry.path())?.thumbnail(PHOTOGRAPH_SIDE, PHOTOGRAPH_SIDE);
            photographs.push(photograph.into_rgb8());
        }
    }
    if photographs.is_empty() {
        return Err(format!("{} holds no .jpg file", folder.display()).into());
    }
    Ok(photographs)
}

pub fn generate(
    fonts: &Fonts,
    photographs: &[RgbImage],
    seed: u64,
    count: usize,
    folder: &Path,
) -> Result<(), Box<dyn Error>> {
    std::fs::create_dir_all(folder)?;
    let mut dice = Dice::new(seed);
    let mut index = Index {
        rows: String::from("file\tkind\tboard\tfinished\tremembered\tidentical\n"),
        earlier_dice: Dice::new(!seed),
        fonts,
        photographs,
        folder,
    };
    for (kind, medium) in [("screenshot", Medium::Screenshot), ("photo", Medium::Photo)] {
        for nth in 1..=count {
            index.add_numbers(&mut dice, kind, nth, medium)?;
            let (columns, mut tiles) = shuffled(&mut dice);
            take_out_a_piece(&mut dice, &mut tiles);
            index.add_pieces(&mut dice, kind, nth, medium, columns, &tiles)?;
        }
    }
    for side in [3, 4] {
        for nth in 1..=count {
            let mut tiles: Vec<u8> = (1..=(side * side) as u8).collect();
            take_out_a_piece(&mut dice, &mut tiles);
            slide_about(&mut dice, side, &mut tiles);
            index.add_pieces(
                &mut dice,
                &format!("toy-{side}x{side}"),
                nth,
                Medium::Toy,
                side,
                &tiles,
            )?;
        }
    }
    Ok(std::fs::write(folder.join("index.tsv"), index.rows)?)
}

struct Index<'a> {
    rows: String,
    /// For the earlier picture of each puzzle.
    earlier_dice: Dice,
    fonts: &'a Fonts,
    photographs: &'a [RgbImage],
    folder: &'a Path,
}

impl Index<'_> {
    fn add_numbers(
        &mut self,
        dice: &mut Dice,
        kind: &str,
        nth: usize,
        medium: Medium,
    ) -> ImageResult<()> {
        let (columns, mut tiles) = shuffled(dice);
        let last = tiles.len() as u8;
        take_out(&mut tiles, last);
        let file = format!("numbers-{kind}-{nth}.png");
        let scene = Scene::of_board(dice, self.fonts, columns, &tiles, medium == Medium::Photo);
        self.rows += &format!("{file}\tnumbers, {kind}\t{}\n", written(tiles.chunks(columns)));
        scene.image.save(self.folder.join(file))
    }

    fn add_pieces(
        &mut self,
        dice: &mut Dice,
        kind: &str,
        nth: usize,
        medium: Medium,
        columns: usize,
        tiles: &[u8],
    ) -> ImageResult<()> {
        let photograph = dice.pick(self.photographs);
        let Puzzle { cutting, shot, finished } =
            Puzzle::new(dice, self.fonts, photograph, columns, tiles, medium);
        let remembered = remembered(&mut self.earlier_dice, &cutting, medium, tiles.to_vec());
        let files =
            ["", "-finished", "-remembered"].map(|end| format!("pieces-{kind}-{nth}{end}.png"));
        for (picture, file) in [shot.image, finished, remembered].iter().zip(&files) {
            picture.save(self.folder.join(file))?;
        }
        let [file, finished, remembered] = files;
        let board = written(tiles.chunks(columns));
        let identical = written(identical(&cutting, tiles).iter().map(Vec::as_slice));
        self.rows +=
            &format!("{file}\tpieces, {kind}\t{board}\t{finished}\t{remembered}\t{identical}\n");
        Ok(())
    }
}

/// What is kept of another picture of the puzzle, in another order and another light.
fn remembered(dice: &mut Dice, cutting: &Cutting, medium: Medium, mut tiles: Vec<u8>) -> RgbImage {
    dice.shuffle(&mut tiles);
    let earlier = cutting.bare(dice, &tiles, EARLIER_SIDE, medium != Medium::Screenshot);
    let kept =
        finished(&pixels(&earlier.image), &earlier.outline, &arrangement(&tiles), REMEMBERED_SIDE);
    compressed(&image_of(&kept.picture), REMEMBERED_QUALITY)
}

fn arrangement(tiles: &[u8]) -> Arrangement {
    let missing = (1..).find(|tile| !tiles.contains(tile)).expect("there are few tiles");
    let home = |&tile: &u8| usize::from(if tile == 0 { missing } else { tile }) - 1;
    let gap = tiles.iter().position(|&tile| tile == 0).expect("a piece was taken out");
    Arrangement { gap, homes: tiles.iter().map(home).collect(), doubtful: Vec::new() }
}

/// Groups of tiles whose pieces are identical to the first, in the picture that they were cut from.
fn identical(cutting: &Cutting, tiles: &[u8]) -> Vec<Vec<u8>> {
    let mut groups: Vec<(RgbImage, Vec<u8>)> = Vec::new();
    for &tile in tiles.iter().filter(|&&tile| tile != 0) {
        let piece = cutting.piece(usize::from(tile) - 1, Vec2::splat(COMPARED_SIDE));
        let is_same = |first: &RgbImage| {
            let squares =
                first.iter().zip(piece.iter()).map(|(a, b)| f32::from(a.abs_diff(*b)).powi(2));
            squares.sum::<f32>() < IDENTICAL * IDENTICAL * piece.len() as f32
        };
        match groups.iter_mut().find(|(first, _)| is_same(first)) {
            Some((_, group)) => group.push(tile),
            None => groups.push((piece, vec![tile])),
        }
    }
    groups.into_iter().map(|(_, group)| group).filter(|group| group.len() > 1).collect()
}

/// A toy can only be shuffled by sliding.
fn slide_about(dice: &mut Dice, columns: usize, tiles: &mut [u8]) {
    loop {
        dice.shuffle(tiles);
        let Arrangement { gap, homes, .. } = arrangement(tiles);
        if is_solvable(&homes, gap, columns) {
            return;
        }
    }
}

fn take_out_a_piece(dice: &mut Dice, tiles: &mut [u8]) {
    let missing = if dice.chance(0.6) { tiles.len() } else { dice.whole(1..=tiles.len()) };
    take_out(tiles, missing as u8);
}

/// The columns, and a tile in every cell. Half of these boards cannot reach the usual goal.
fn shuffled(dice: &mut Dice) -> (usize, Vec<u8>) {
    let columns = dice.whole(3..=5);
    let rows = if dice.chance(0.85) { columns } else { dice.whole(3..=5) };
    let mut tiles: Vec<u8> = (1..=(columns * rows) as u8).collect();
    dice.shuffle(&mut tiles);
    (columns, tiles)
}

fn take_out(tiles: &mut [u8], missing: u8) {
    for tile in tiles.iter_mut().filter(|tile| **tile == missing) {
        *tile = 0;
    }
}

fn written<'a>(rows: impl Iterator<Item = &'a [u8]>) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    rows.map(row).collect::<Vec<_>>().join("/")
}
