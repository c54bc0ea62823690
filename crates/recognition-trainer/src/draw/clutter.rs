//! What surrounds a board: a table, or an app's titles, timers and buttons.

use glam::Vec2;

use super::canvas::{Area, Canvas, Grain};
use super::fonts::Fonts;
use super::lettering::Lettering;
use crate::dice::Dice;

/// Letters such as O, I, S and Z are left out, since alone they could be digits.
const UNLIKE_DIGITS: &[u8] = b"ACEFHKLMNPRUVWXYacdefhkmnprtuvwxy#%&*+<=>?@";
const WORDS: [&str; 14] = [
    "Shuffle",
    "New game",
    "Undo",
    "Solve",
    "Pause",
    "Moves",
    "Time",
    "Best",
    "RESET",
    "Options",
    "Sliding puzzle",
    "Help",
    "Level",
    "SCORE",
];

/// A plain, graded or grained ground, whose flecks suit things of this size.
pub fn backdrop(dice: &mut Dice, extent: Vec2, size: f32, is_table: bool) -> Canvas {
    let colour = dice.colour();
    let mut canvas = Canvas::new(extent, colour);
    let whole = canvas.area().path(0.0);
    if dice.chance(0.3) {
        canvas.fill_graded(&whole, [(); 3].map(|()| dice.shade_of(colour, 0.25)));
    }
    for _ in 0..2 {
        if dice.chance(if is_table { 0.7 } else { 0.1 }) {
            let fleck = (size * dice.scale(0.02..0.8)).max(1.0);
            canvas.fill_grained(&whole, &Grain::random(dice, fleck), dice.real(0.1..0.6));
        }
    }
    canvas
}

/// Text that nobody would take for a number.
pub fn wording(dice: &mut Dice) -> String {
    if dice.chance(0.3) {
        return dice.pick(&WORDS).to_string();
    }
    (0..dice.whole(1..=3)).map(|_| char::from(*dice.pick(UNLIKE_DIGITS))).collect()
}

/// Text such as an app shows, numbers included.
pub fn caption(dice: &mut Dice) -> String {
    match dice.whole(0..=5) {
        0 => format!("{:02}:{:02}", dice.whole(0..=15), dice.whole(0..=59)),
        1 => format!("{}: {}", dice.pick(&WORDS), dice.whole(0..=200)),
        2 => dice.whole(0..=40).to_string(),
        _ => dice.pick(&WORDS).to_string(),
    }
}

/// Puts labels and buttons of about this height wherever there is room outside an area.
pub fn scatter(
    canvas: &mut Canvas,
    dice: &mut Dice,
    fonts: &Fonts,
    clear: Area,
    height: f32,
    text: fn(&mut Dice) -> String,
) {
    let lettering = Lettering::plain(fonts.pick(dice));
    let mut taken = vec![clear];
    for _ in 0..dice.whole(0..=30) {
        let text = text(dice);
        let height = height * dice.scale(0.5..1.6);
        let size = Vec2::new(text.len() as f32, 1.0) * height;
        let label = Area { centre: dice.point(canvas.area().size), size };
        let button = label.grown(height * 0.6);
        if taken.iter().any(|area| area.overlaps(&button)) {
            continue;
        }
        taken.push(button);
        let ground = dice.colour();
        if dice.chance(0.6) {
            canvas.fill(&button.path(dice.real(0.0..1.0)), ground, 1.0);
        }
        if let Some(path) = lettering.set(&text, label) {
            canvas.fill(&path, dice.ink_for(ground), 1.0);
        }
    }
}
