//! A picture in which the pieces' homes are sought.

use glam::Vec2;

use super::framing::Framing;
use super::swatch::{INNER, Swatch};
use crate::Finished;
use crate::outline::Outline;
use crate::pixels::Pixels;
use crate::pyramid::Pyramid;

pub struct Goal<'a> {
    pub picture: Pyramid<'a>,
    /// The corners, in pixels, of a part that shows nothing.
    hole: Option<[Vec2; 2]>,
}

impl<'a> Goal<'a> {
    pub fn given(picture: &'a Pixels) -> Self {
        Self { picture: Pyramid::new(picture), hole: None }
    }

    pub fn remembered(finished: &'a Finished) -> Self {
        let &Finished { ref picture, columns, rows, gap_home } = finished;
        let cell = picture.extent() / Vec2::new(columns as f32, rows as f32);
        let hole = gap_home.checked_div(columns).map(|row| {
            let place = Vec2::new((gap_home % columns) as f32, row as f32);
            [place * cell, (place + 1.0) * cell]
        });
        Self { picture: Pyramid::new(picture), hole }
    }

    /// What each of a board's homes looks like.
    pub fn homes(&self, framing: &Framing, board: &Outline) -> Vec<Swatch> {
        let mut homes = framing.swatches(&self.picture, board);
        let Some([min, max]) = self.hole else { return homes };
        let view = framing.view(board);
        for (home, swatch) in homes.iter_mut().enumerate() {
            for (at, colour) in swatch.0.iter_mut().enumerate() {
                let point =
                    view.apply(board.place(home) + 0.5 + Swatch::place(at) * INNER * framing.zoom);
                colour.take_if(|_| point.cmpgt(min).all() && point.cmplt(max).all());
            }
        }
        homes
    }
}
