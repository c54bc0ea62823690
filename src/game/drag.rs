//! A finger that is down on a tile: how far its line follows, and whether that makes a move.
//!
//! Lengths are in CSS pixels, and times in milliseconds.

use crate::puzzle::Direction;

/// A finger that rests drifts less than this.
const STILL: f64 = 8.0;
/// A finger that taps in a hurry drifts less than this, and one that flicks goes further.
const FLICK: f64 = 20.0;
/// A hurried tap or a flick is over within this time.
const HURRIED: f64 = 200.0;
/// The share of a cell beyond which a line settles in its new place.
const SETTLES: f64 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Drag {
    from: [f64; 2],
    began: f64,
    cell_side: f64,
    /// Rightwards and downwards.
    offset: [f64; 2],
    furthest: f64,
}

impl Drag {
    pub fn new(from: [f64; 2], now: f64, cell_side: f64) -> Self {
        Self { from, began: now, cell_side, offset: [0.0; 2], furthest: 0.0 }
    }

    pub fn move_to(&mut self, [x, y]: [f64; 2]) {
        self.offset = [x - self.from[0], y - self.from[1]];
        self.furthest = self.furthest.max(self.offset[0].abs()).max(self.offset[1].abs());
    }

    /// How far right and down to draw a line that can slide that way.
    pub fn shift(&self, way: Direction) -> [f64; 2] {
        unit(way).map(|part| part * self.travel(way).max(0.0).min(self.cell_side))
    }

    /// Whether letting go now slides a line that can go that way. If not, it springs back.
    pub fn slides(&self, way: Direction, now: f64) -> bool {
        let is_hurried = now - self.began < HURRIED;
        let is_tap = self.furthest < if is_hurried { FLICK } else { STILL };
        let is_flick = is_hurried && self.travel(way) >= self.furthest * 0.7;
        is_tap || is_flick || self.travel(way) >= self.cell_side * SETTLES
    }

    /// The way in which it has mainly gone, unless it is a tap.
    pub fn swipe(&self) -> Option<Direction> {
        let way = Direction::ALL.into_iter().max_by_key(|&way| self.travel(way) as i32)?;
        (self.travel(way) >= FLICK).then_some(way)
    }

    fn travel(&self, way: Direction) -> f64 {
        let [right, down] = unit(way);
        right * self.offset[0] + down * self.offset[1]
    }
}

fn unit(way: Direction) -> [f64; 2] {
    match way {
        Direction::Up => [0.0, -1.0],
        Direction::Left => [-1.0, 0.0],
        Direction::Right => [1.0, 0.0],
        Direction::Down => [0.0, 1.0],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn through(places: &[[f64; 2]]) -> Drag {
        let mut drag = Drag::new([0.0; 2], 0.0, 80.0);
        places.iter().for_each(|&place| drag.move_to(place));
        drag
    }

    #[test]
    fn a_line_follows_the_finger_only_as_far_as_it_can_slide() {
        let shift = |place| through(&[place]).shift(Direction::Left);
        assert_eq!(shift([-16.0, 9.0]), [-16.0, 0.0]);
        assert_eq!(shift([-200.0, 0.0]), [-80.0, 0.0]);
        assert_eq!(shift([30.0, 0.0]), [0.0, 0.0]);
    }

    #[test]
    fn taps_flicks_and_long_drags_slide_and_the_rest_spring_back() {
        let cases: [(&str, &[[f64; 2]], f64, bool); 8] = [
            ("a slow tap", &[[2.0, 3.0]], 900.0, true),
            ("a hurried tap", &[[-9.0, 15.0]], 60.0, true),
            ("a flick", &[[24.0, 3.0]], 80.0, true),
            ("a long drag", &[[40.0, 30.0]], 900.0, true),
            ("a short drag", &[[24.0, 0.0]], 900.0, false),
            ("a change of mind", &[[70.0, 0.0], [2.0, 0.0]], 900.0, false),
            ("the wrong way", &[[-60.0, 0.0]], 80.0, false),
            ("across", &[[10.0, 60.0]], 80.0, false),
        ];
        for (name, places, ms, slides) in cases {
            assert_eq!(through(places).slides(Direction::Right, ms), slides, "{name}");
        }
    }
}
