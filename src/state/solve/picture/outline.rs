//! The board's outline, as the user places it.

use crate::picture::Outline;
use crate::puzzle::Size;

type Point = [f32; 2];

/// Where the corners begin when no board was found: clear of the edges, and so easy to take.
pub(super) const GUESS: Outline = Outline {
    corners: [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]],
    columns: 4,
    rows: 4,
};

/// Of a board that has been straightened.
pub(super) fn whole(size: Size) -> Outline {
    resized(Outline { corners: [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]], ..GUESS }, size)
}

pub(super) fn resized(outline: Outline, size: Size) -> Outline {
    Outline { columns: size.width(), rows: size.height(), ..outline }
}

/// The board is then seen a quarter turn clockwise.
pub(super) fn turned(Outline { mut corners, columns, rows }: Outline) -> Outline {
    corners.rotate_right(1);
    Outline { corners, columns: rows, rows: columns }
}

/// The two ends of each line between cells, in perspective. There are none if the corners cross.
pub fn grid_lines(outline: &Outline) -> Vec<[Point; 2]> {
    let Some(weights) = perspective_weights(outline.corners) else { return Vec::new() };
    let along = |[from, to]: [usize; 2], share: f32| {
        let [near, far] = [weights[from] * (1.0 - share), weights[to] * share];
        let [from, to] = [outline.corners[from], outline.corners[to]];
        [0, 1].map(|axis| (from[axis] * near + to[axis] * far) / (near + far))
    };
    let between = |sides: [[usize; 2]; 2], cells: usize| {
        (1..cells).map(move |nth| sides.map(|side| along(side, nth as f32 / cells as f32)))
    };
    let columns = between([[0, 1], [3, 2]], outline.columns);
    columns.chain(between([[0, 3], [1, 2]], outline.rows)).collect()
}

/// Each corner's distance from the camera, in proportion. The board's middle is where the diagonals
/// cross, which is nearer in the picture to the corners that are further away.
fn perspective_weights([a, b, c, d]: [Point; 4]) -> Option<[f32; 4]> {
    let way = |from: Point, to: Point| [to[0] - from[0], to[1] - from[1]];
    let cross = |u: Point, v: Point| u[0] * v[1] - u[1] * v[0];
    let [first, second] = [way(a, c), way(b, d)];
    let [on_first, on_second] =
        [second, first].map(|other| cross(way(a, b), other) / cross(first, second));
    let weights = [1.0 - on_first, 1.0 - on_second, on_first, on_second];
    weights.iter().all(|&weight| weight > 0.0).then_some(weights)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_narrows_with_distance_and_goes_when_the_corners_cross() {
        let corners = [[0.25, 0.0], [0.75, 0.0], [1.0, 0.75], [0.0, 0.75]];
        let mut outline = Outline { corners, columns: 2, rows: 2 };
        let expected = [[[0.5, 0.0], [0.5, 0.75]], [[1.0 / 6.0, 0.25], [5.0 / 6.0, 0.25]]];
        let lines = grid_lines(&outline);
        let errors = lines.as_flattened().as_flattened().iter();
        let errors = errors.zip(expected.as_flattened().as_flattened()).map(|(a, b)| (a - b).abs());
        assert_eq!(errors.filter(|&error| error < 1e-6).count(), 8);
        outline.corners.swap(0, 1);
        assert!(grid_lines(&outline).is_empty());
    }
}
