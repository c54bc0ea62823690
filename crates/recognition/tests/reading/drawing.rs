//! Pictures that need no font and no file.

use fifteen_recognition::{Outline, Pixels};

pub type Colour = [f32; 3];

const PAGE: f32 = 640.0;
const BOARD: f32 = 440.0;
/// Half a gutter, in cells.
const RIM: f32 = 0.03;
const TRAY: Colour = [96.0, 70.0, 52.0];
const TABLE: Colour = [200.0, 205.0, 210.0];

/// The digits side by side, each five dots wide and followed by a space.
const DIGITS: [&str; 7] = [
    ".###. ..#.. .###. .###. ...#. ##### .###. ##### .###. .###. ",
    "#...# .##.. #...# #...# ..##. #.... #.... ....# #...# #...# ",
    "#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# ",
    "#...# ..#.. ...#. ..##. #..#. ....# ####. ..#.. .###. .#### ",
    "#...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....# ",
    "#...# ..#.. .#... #...# ...#. #...# #...# .#... #...# ....# ",
    ".###. .###. ##### .###. ...#. .###. .###. .#... .###. .###. ",
];

pub fn picture(width: usize, height: usize, colour: impl Fn(f32, f32) -> Colour) -> Pixels {
    let pixel = |at: usize| {
        let [red, green, blue] = colour((at % width) as f32 + 0.5, (at / width) as f32 + 0.5);
        [red as u8, green as u8, blue as u8, u8::MAX]
    };
    Pixels::from_rgba(width, height, &(0..width * height).flat_map(pixel).collect::<Vec<_>>())
        .unwrap()
}

/// In the middle of a square page.
pub struct Board<'a> {
    pub tiles: &'a [u8],
    pub columns: usize,
    /// In radians, clockwise.
    pub turn: f32,
}

impl Board<'_> {
    fn rows(&self) -> usize {
        self.tiles.len() / self.columns
    }

    fn pitch(&self) -> f32 {
        BOARD / self.columns.max(self.rows()) as f32
    }

    /// `face` gives a tile's colour at a point from (0, 0) to (1, 1).
    pub fn draw(&self, face: impl Fn(u8, f32, f32) -> Colour) -> Pixels {
        let columns = self.columns as f32;
        let rows = self.rows() as f32;
        picture(PAGE as usize, PAGE as usize, |x, y| {
            let [x, y] = turned([x - PAGE / 2.0, y - PAGE / 2.0], -self.turn);
            let x = x / self.pitch() + columns / 2.0;
            let y = y / self.pitch() + rows / 2.0;
            if !(0.0..columns).contains(&x) || !(0.0..rows).contains(&y) {
                return TABLE;
            }
            let tile = self.tiles[y as usize * self.columns + x as usize];
            let is_face = [x, y].iter().all(|at| (RIM..1.0 - RIM).contains(&at.fract()));
            if tile != 0 && is_face { face(tile, x.fract(), y.fract()) } else { TRAY }
        })
    }

    pub fn outline(&self) -> Outline {
        let [x, y] =
            [self.columns, self.rows()].map(|cells| cells as f32 * self.pitch() / PAGE / 2.0);
        let corners = [[-x, -y], [x, -y], [x, y], [-x, y]];
        let corners = corners.map(|corner| turned(corner, self.turn).map(|at| at + 0.5));
        Outline { corners, columns: self.columns, rows: self.rows() }
    }
}

fn turned([x, y]: [f32; 2], angle: f32) -> [f32; 2] {
    [x * angle.cos() - y * angle.sin(), x * angle.sin() + y * angle.cos()]
}

/// Whether a point of a tile is inked.
pub fn dotted_number(number: u8, x: f32, y: f32) -> bool {
    const DOT: f32 = 0.06;
    let digits = number.to_string().into_bytes();
    let column = (x - 0.5) / DOT + (6 * digits.len() - 1) as f32 / 2.0;
    let row = (y - 0.5) / DOT + 3.5;
    let dot = || {
        let digit = usize::from(digits.get(column as usize / 6)? - b'0');
        Some(DIGITS.get(row as usize)?.as_bytes()[6 * digit + column as usize % 6])
    };
    column >= 0.0 && row >= 0.0 && dot() == Some(b'#')
}

/// Rolling colours that never repeat, with a few hills in each unit.
pub fn landscape(x: f32, y: f32) -> Colour {
    [1.0f32, 1.7, 2.3].map(|phase| {
        let broad = (1.3 * x * phase + 2.0 * (0.9 * y + phase).sin()).sin();
        let fine = (5.1 * y + 3.0 * (2.9 * x + y * phase).sin() + phase).sin();
        128.0 + 65.0 * broad + 45.0 * fine
    })
}

pub fn noise(x: f32, y: f32) -> Colour {
    let seed = (x as u32).wrapping_mul(0x9E37_79B9) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    let [red, green, blue, _] = (seed ^ seed >> 15).wrapping_mul(0x2C1B_3C6D).to_be_bytes();
    [red, green, blue].map(f32::from)
}
