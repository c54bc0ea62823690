//! How a board may be tilted, from the points where a picture's straight lines meet.

use glam::{Mat3, Vec2, Vec3};

use crate::homography::Homography;
use crate::least_squares::LeastSquares;
use crate::pixels::Pixels;
use crate::statistics::{best, top};

/// Slopes are sideways pixels for each pixel along a line.
const STEEPEST: f32 = 0.6;
const SLOPE_STEP: f32 = 0.003;
/// How far an edge's own direction may be from that of its line.
const SLOPE_SPREAD: f32 = 0.1;
/// In Sobel's units: about six levels of 255.
const FAINTEST_EDGE: f32 = 24.0;
const LINES: usize = 40;
/// How far the slope of a line may be from that of its pencil.
const PENCIL_TOLERANCE: f32 = 0.008;
/// How much the slope may change from one side of the picture to the other.
const MOST_CONVERGENCE: f32 = 0.8;
/// The strongest lines may be the table's, so the next pencil is tried too.
const PENCILS: usize = 2;

/// A nearly upright line, by where it crosses the picture's middle row, measured from the centre.
#[derive(Clone, Copy)]
struct Line {
    x: f32,
    slope: f32,
    votes: f32,
}

/// Lines through one vanishing point. Their slope is linear in where they cross the middle row.
#[derive(Clone, Copy)]
struct Pencil {
    slope: f32,
    convergence: f32,
}

/// Views, from a straightened picture of the same size to this one. None is square on.
pub fn tilts(picture: &Pixels) -> Vec<Homography> {
    let extent = picture.extent();
    let upright = pencils(lines(picture), extent.x);
    let level = pencils(lines(&picture.transposed()), extent.y);
    let pairs = upright.iter().flat_map(|upright| level.iter().map(move |level| (upright, level)));
    let tilted =
        pairs.filter(|(upright, level)| upright.is_tilted(extent.x) || level.is_tilted(extent.y));
    let centre = Mat3::from_translation(extent / 2.0);
    let view = |(upright, level): (&Pencil, &Pencil)| {
        let across = Vec3::new(1.0, level.slope, -level.convergence);
        let down = Vec3::new(upright.slope, 1.0, -upright.convergence);
        Homography(centre * Mat3::from_cols(across, down, Vec3::Z) * centre.inverse())
    };
    tilted.map(view).collect()
}

/// The strongest nearly upright lines, by Hough's transform.
fn lines(picture: &Pixels) -> Vec<Line> {
    let width = picture.width();
    let slopes = (2.0 * STEEPEST / SLOPE_STEP) as usize;
    let slope_of = |index: usize| index as f32 * SLOPE_STEP - STEEPEST;
    let index_of = |slope: f32| (((slope + STEEPEST) / SLOPE_STEP) as usize).min(slopes);
    let centre = picture.extent() / 2.0;

    let mut votes = vec![0u16; slopes * width];
    for (point, slope) in edges(picture) {
        for index in index_of(slope - SLOPE_SPREAD)..index_of(slope + SLOPE_SPREAD) {
            let x = point.x - slope_of(index) * (point.y - centre.y);
            if (0.0..width as f32).contains(&x) {
                votes[x as usize * slopes + index] += 1;
            }
        }
    }
    let strongest: Vec<Line> = (votes.chunks_exact(slopes).zip(0..))
        .filter_map(|(column, x)| {
            let (index, &votes) = column.iter().enumerate().max_by_key(|(_, votes)| **votes)?;
            Some(Line { x: x as f32 + 0.5 - centre.x, slope: slope_of(index), votes: votes.into() })
        })
        .collect();
    let is_peak = |around: &&[Line]| around.iter().all(|line| line.votes <= around[3].votes);
    top(LINES, strongest.windows(7).filter(is_peak).map(|around| around[3]), |line| line.votes)
}

/// The crests of nearly upright edges, each with its slope.
fn edges(picture: &Pixels) -> Vec<(Vec2, f32)> {
    let gradient = |x: usize, y: usize| {
        let column = |x| picture.at(x, y - 1) + 2.0 * picture.at(x, y) + picture.at(x, y + 1);
        let row = |y| picture.at(x - 1, y) + 2.0 * picture.at(x, y) + picture.at(x + 1, y);
        let across = column(x + 1) - column(x - 1);
        let channel = across.abs().max_position();
        Vec2::new(across[channel], (row(y + 1) - row(y - 1))[channel])
    };
    let mut edges = Vec::new();
    // Every second row tells as much about long lines.
    for y in (1..picture.height() - 1).step_by(2) {
        let gradients: Vec<Vec2> = (1..picture.width() - 1).map(|x| gradient(x, y)).collect();
        for (around, x) in gradients.windows(3).zip(2..) {
            let [left, own, right] = [0, 1, 2].map(|at| around[at].x.abs());
            if own > FAINTEST_EDGE && own > left && own >= right {
                let crest = x as f32 + 0.5 + (right - left) / (4.0 * own - 2.0 * (left + right));
                edges.push((Vec2::new(crest, y as f32 + 0.5), -around[1].y / around[1].x));
            }
        }
    }
    edges
}

fn pencils(mut lines: Vec<Line>, width: f32) -> Vec<Pencil> {
    let next = || {
        let pairs = lines.iter().flat_map(|one| lines.iter().map(move |other| [*one, *other]));
        let apart = pairs.filter(|[one, other]| other.x - one.x > width / 10.0);
        let tried = apart.filter_map(|pair| Pencil::fitted(&pair));
        let likely = tried.filter(|pencil| pencil.convergence.abs() * width < MOST_CONVERGENCE);
        let votes = |pencil: &Pencil| -> f32 {
            lines.iter().filter(|line| pencil.holds(line)).map(|line| line.votes * line.votes).sum()
        };
        let pencil = best(likely, votes)?;
        Pencil::fitted(&lines.extract_if(.., |line| pencil.holds(line)).collect::<Vec<_>>())
    };
    std::iter::from_fn(next).take(PENCILS).collect()
}

impl Pencil {
    fn fitted(lines: &[Line]) -> Option<Self> {
        let mut equations = LeastSquares::new();
        for line in lines {
            equations.add([line.votes, line.votes * line.x], line.votes * line.slope);
        }
        equations.solve().map(|[slope, convergence]| Self { slope, convergence })
    }

    fn holds(&self, line: &Line) -> bool {
        (self.slope + self.convergence * line.x - line.slope).abs() < PENCIL_TOLERANCE
    }

    fn is_tilted(&self, width: f32) -> bool {
        self.slope.abs() + self.convergence.abs() * width / 2.0 > SLOPE_STEP
    }
}
