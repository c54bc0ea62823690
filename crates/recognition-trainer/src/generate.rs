//! A folder of pictures with the truth about each, for the benchmark.

use std::error::Error;
use std::path::Path;

use image::RgbImage;
use walkdir::WalkDir;

use crate::dice::Dice;
use crate::draw::{Fonts, Puzzle, Scene};

const PHOTOGRAPH_SIDE: u32 = 1600;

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
    let mut index = String::from("file\tkind\tboard\tfinished\n");
    for (kind, is_photo) in [("screenshot", false), ("photo", true)] {
        for nth in 1..=count {
            let (columns, mut tiles) = shuffled(&mut dice);
            let last = tiles.len() as u8;
            take_out(&mut tiles, last);
            let file = format!("numbers-{kind}-{nth}.png");
            Scene::of_board(&mut dice, fonts, columns, &tiles, is_photo)
                .image
                .save(folder.join(&file))?;
            index += &format!("{file}\tnumbers, {kind}\t{}\n", written(columns, &tiles));

            let (columns, mut tiles) = shuffled(&mut dice);
            let missing = if dice.chance(0.6) { tiles.len() } else { dice.whole(1..=tiles.len()) };
            take_out(&mut tiles, missing as u8);
            let photograph = dice.pick(photographs);
            let puzzle = Puzzle::new(&mut dice, fonts, photograph, columns, &tiles, is_photo);
            let file = format!("pieces-{kind}-{nth}.png");
            let finished = format!("pieces-{kind}-{nth}-finished.png");
            puzzle.image.save(folder.join(&file))?;
            puzzle.finished.save(folder.join(&finished))?;
            index += &format!("{file}\tpieces, {kind}\t{}\t{finished}\n", written(columns, &tiles));
        }
    }
    Ok(std::fs::write(folder.join("index.tsv"), index)?)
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

fn written(columns: usize, tiles: &[u8]) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    tiles.chunks(columns).map(row).collect::<Vec<_>>().join("/")
}
