//! Pairs of sides from generated puzzles, each with whether they belong together.

use fifteen_recognition::training::joins::LAYERS;
use fifteen_recognition::training::{Edge, Faces, Layer, Pyramid, sigmoid};
use glam::Vec2;

use crate::artwork::Artwork;
use crate::dice::Dice;
use crate::draw::{Cutting, PieceStyle, pixels};
use crate::subject::{Example, Subject};

/// Drawing a board takes longer than learning from it, so each is used in this many colourings.
const VARIATIONS: usize = 8;
/// For each true join, so many false ones are shown. Together they stand for all the false ones.
const STRANGERS: usize = 3;
/// The false joins weigh this much beside the true one, as most that the network meets are false.
const STRANGERS_WEIGHT: f32 = 4.0;
/// In cells: how far a found corner may be from the true one.
const CORNER_ERROR: f32 = 0.03;

pub struct Joins<'a>(pub Artwork<'a>);

pub struct Truth {
    /// Which of the network's outputs is taught.
    condition: usize,
    is_joined: bool,
    weight: f32,
}

impl Subject for Joins<'_> {
    type Truth = Truth;
    const LAYERS: &'static [Layer] = &LAYERS;
    const EXAMPLES_PER_THREAD: usize = 160;
    const POOL: usize = 20_000;

    fn examples(&self, dice: &mut Dice) -> Vec<Example<Truth>> {
        let columns = *dice.pick(&[3, 4, 4, 5]);
        let mut tiles: Vec<u8> = (0..columns * columns).map(|tile| tile as u8).collect();
        dice.shuffle(&mut tiles);
        let side = dice.scale(220.0..480.0) / columns as f32;
        let is_photo = dice.chance(0.65);
        let style = PieceStyle::for_training(dice, is_photo);
        let condition = 2 * usize::from(is_photo) + usize::from(style.hides_picture());
        let source = self.0.part(dice, (side * columns as f32) as usize);
        let mut shot =
            Cutting::of_whole(&source, columns, style).bare(dice, &tiles, side, is_photo);
        for fraction in shot.outline.corners.as_flattened_mut() {
            *fraction += dice.jitter(CORNER_ERROR) * side / shot.image.width() as f32;
        }
        let picture = pixels(&shot.worn(dice));
        let picture = Pyramid::new(&picture);
        let faces = Faces::new(&picture, &shot.outline);

        let mut examples = Vec::new();
        for (axis, step) in [1, columns].into_iter().enumerate() {
            let edges = Edge::of_cells(&faces, axis);
            let cell_of = |home: usize| tiles.iter().position(|&it| usize::from(it) == home + 1);
            for home in (0..tiles.len()).filter(|home| axis == 1 || (home + 1) % columns != 0) {
                if let Some((first, second)) = cell_of(home).zip(cell_of(home + step)) {
                    let joins =
                        [Join::new(&edges, first, second, 1), Join::new(&edges, second, first, 0)];
                    for join in joins.iter().cycle().take(VARIATIONS) {
                        join.teach(dice, condition, &mut examples);
                    }
                }
            }
        }
        examples
    }

    /// With true and false joins of equal weight, the best logit is the ratio of their likelihoods.
    fn judge(output: &[f32], truth: &Truth, errors: &mut [f32]) -> f32 {
        let joined = sigmoid(output[truth.condition] - STRANGERS_WEIGHT.ln());
        errors[truth.condition] = truth.weight * (joined - f32::from(truth.is_joined));
        errors[truth.condition].abs()
    }
}

/// One piece's side, with the side that it belongs against and all that it does not.
struct Join<'a> {
    own: &'a Edge,
    partner: &'a Edge,
    /// The most like it first.
    strangers: Vec<&'a Edge>,
}

impl<'a> Join<'a> {
    fn new(edges: &'a [[Edge; 2]], cell: usize, partner: usize, side: usize) -> Self {
        let own = &edges[cell][side];
        let others = (0..edges.len()).filter(|&other| other != cell && other != partner);
        let mut strangers: Vec<&Edge> = others.map(|other| &edges[other][1 - side]).collect();
        strangers.sort_by_cached_key(|stranger| own.distance(stranger).to_bits());
        Self { own, partner: &edges[partner][1 - side], strangers }
    }

    fn teach(&self, dice: &mut Dice, condition: usize, examples: &mut Vec<Example<Truth>>) {
        let turn = if dice.chance(0.5) { dice.direction() } else { Vec2::X };
        let is_reversed = dice.chance(0.5);
        let varied = |edge: &Edge| edge.clone().recoloured(turn).reversed_if(is_reversed);
        let own = varied(self.own);
        let mut add = |other: &Edge, is_joined, weight| {
            let mut patch = Vec::with_capacity(LAYERS[0].input.values());
            own.against(&varied(other), &mut patch);
            examples.push(Example { patch, truth: Truth { condition, is_joined, weight } });
        };
        add(self.partner, true, 1.0);
        // Strangers that look like it teach the most. So they are shown more often, and weigh less.
        let count = self.strangers.len() as f32;
        for _ in 0..STRANGERS {
            let rank = dice.scale(1.0..count + 1.0).floor().clamp(1.0, count);
            let chance = (1.0 + rank.recip()).ln() / (count + 1.0).ln();
            let weight = STRANGERS_WEIGHT / (STRANGERS as f32 * count * chance);
            add(self.strangers[rank as usize - 1], false, weight);
        }
    }
}
