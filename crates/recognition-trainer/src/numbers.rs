//! Patches cut from generated scenes, each with what the network should say of it.

use fifteen_recognition::training::numbers::{IS_NUMBER, LAYERS, PLACE, TENS, UNITS, softmax};
use fifteen_recognition::training::{Layer, Pyramid, Window, marks, sigmoid};
use glam::{Mat2, Vec2};

use crate::dice::Dice;
use crate::draw::{Face, Fonts, Scene, pixels};
use crate::subject::{Example, Subject};

/// A number this near to a window's centre, in its heights, must be read; one beyond `FAR` must not.
const NEAR: Vec2 = Vec2::new(0.7, 0.4);
const FAR: Vec2 = Vec2::new(1.0, 0.65);
/// The same for the logarithm of the number's scale.
const NEAR_SCALE: f32 = 0.45;
const FAR_SCALE: f32 = 0.75;
/// The weight of a squared error in the place, beside the cross-entropy of the digits.
const PLACE_WEIGHT: f32 = 4.0;

pub struct Numbers(pub Fonts);

#[derive(Clone, Copy)]
pub struct Truth {
    number: usize,
    /// As the network's `PLACE`.
    place: [f32; 3],
}

impl Subject for Numbers {
    type Truth = Option<Truth>;
    const LAYERS: &'static [Layer] = &LAYERS;
    const EXAMPLES_PER_THREAD: usize = 64;
    const POOL: usize = 6000;

    /// A scene's cells, some of the marks that the survey would try, and chance places.
    fn examples(&self, dice: &mut Dice) -> Vec<Example<Self::Truth>> {
        let scene = Scene::for_training(dice, &self.0);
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

    fn judge(output: &[f32], truth: &Self::Truth, errors: &mut [f32]) -> f32 {
        errors[IS_NUMBER] = sigmoid(output[IS_NUMBER]) - f32::from(truth.is_some());
        if let Some(Truth { number, place }) = *truth {
            for (range, digit) in [(TENS, number / 10), (UNITS, number % 10)] {
                errors[range.clone()].copy_from_slice(&softmax(&output[range.clone()]));
                errors[range.start + digit] -= 1.0;
            }
            for (at, wanted) in PLACE.zip(place) {
                errors[at] = PLACE_WEIGHT * (output[at] - wanted).clamp(-0.3, 0.3);
            }
        }
        f32::from(errors[..PLACE.start].iter().any(|error| error.abs() > 0.5))
    }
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
