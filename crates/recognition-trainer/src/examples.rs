//! Patches cut from generated scenes, each with what the network should say of it.

use fifteen_recognition::Pixels;
use fifteen_recognition::training::{Pyramid, Window, marks};
use glam::{Mat2, Vec2};
use image::RgbImage;
use image::buffer::ConvertBuffer;

use crate::dice::Dice;
use crate::draw::{Face, Fonts, Scene};

/// A number this near to a window's centre, in its heights, must be read; one beyond `FAR` must not.
const NEAR: Vec2 = Vec2::new(0.7, 0.4);
const FAR: Vec2 = Vec2::new(1.0, 0.65);
/// The same for the logarithm of the number's scale.
const NEAR_SCALE: f32 = 0.45;
const FAR_SCALE: f32 = 0.75;

pub struct Example {
    pub patch: Vec<f32>,
    pub truth: Option<Truth>,
}

#[derive(Clone, Copy)]
pub struct Truth {
    pub number: usize,
    /// As the network's `PLACE`.
    pub place: [f32; 3],
}

pub fn pixels(image: &RgbImage) -> Pixels {
    let rgba: image::RgbaImage = image.convert();
    Pixels::from_rgba(image.width() as usize, image.height() as usize, &rgba)
        .expect("it is not empty")
}

/// The examples of one new scene: its cells, some of the marks that the survey would try, and chance places.
pub fn examples(dice: &mut Dice, fonts: &Fonts) -> Vec<Example> {
    let scene = Scene::for_training(dice, fonts);
    let pixels = pixels(&scene.image);
    let picture = Pyramid::new(&pixels);

    let mut windows = marks(&picture);
    dice.shuffle(&mut windows);
    windows.truncate(10);
    for (_, exact) in &scene.cells {
        windows.push(misplaced(dice, exact, 0.35));
        windows.push(misplaced(dice, exact, 1.0));
    }
    for _ in 0..3 {
        let height = scene.cells[0].1.height() * dice.scale(0.4..3.0);
        windows.push(Window::upright(dice.point(picture.extent()), height));
    }

    let example = |window: Window| {
        let truth = label(&scene, &window)?;
        let mut patch = Vec::new();
        window.cut(&picture, &mut patch);
        Some(Example { patch, truth })
    };
    windows.into_iter().filter_map(example).collect()
}

fn misplaced(dice: &mut Dice, exact: &Window, reach: f32) -> Window {
    let offset = Vec2::new(dice.jitter(NEAR.x), dice.jitter(NEAR.y)) * reach;
    let mut window = exact.adjusted(offset, dice.jitter(NEAR_SCALE * reach).exp());
    let turn = Vec2::from_angle(dice.jitter(0.4 * reach));
    window.across = turn.rotate(window.across) * dice.jitter(0.2).exp();
    window.down = turn.rotate(window.down);
    window
}

/// `None` where either answer would do.
fn label(scene: &Scene, window: &Window) -> Option<Option<Truth>> {
    let to_window = Mat2::from_cols(window.across, window.down).inverse();
    let offset = |exact: &Window| to_window * (exact.centre - window.centre);
    let distance = |exact: &Window| (offset(exact) / FAR).abs().max_element();
    let (face, exact) =
        scene.cells.iter().min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
    let scale = (exact.height() / window.height()).ln();
    match *face {
        Face::Number(number) if distance(exact) < 1.0 && scale.abs() < FAR_SCALE => {
            let offset = offset(exact);
            let is_near = offset.abs().cmple(NEAR).all() && scale.abs() < NEAR_SCALE;
            is_near.then_some(Some(Truth {
                number: number.into(),
                place: [offset.x, offset.y, scale],
            }))
        }
        _ => Some(None),
    }
}
