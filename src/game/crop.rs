//! The square that is cut from a photo. It never leaves the photo.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// The photo's width and height, in its pixels.
    photo: [f64; 2],
    middle: [f64; 2],
    zoom: f64,
}

impl Crop {
    pub const MOST_ZOOM: f64 = 5.0;

    /// The largest square in the middle.
    pub fn new(photo: [f64; 2]) -> Self {
        Self { photo, middle: photo.map(|length| length / 2.0), zoom: 1.0 }
    }

    pub fn zoom(self) -> f64 {
        self.zoom
    }

    pub fn zoomed_to(self, zoom: f64) -> Self {
        let zoom = if zoom.is_nan() { self.zoom } else { zoom.clamp(1.0, Self::MOST_ZOOM) };
        Self { zoom, ..self }.pushed([0.0; 2])
    }

    /// With the photo pushed right and down, by these shares of the square's side.
    pub fn pushed(self, by: [f64; 2]) -> Self {
        let side = self.side();
        let middle = [0, 1].map(|axis| {
            let wanted = self.middle[axis] - by[axis] * side;
            wanted.max(side / 2.0).min(self.photo[axis] - side / 2.0)
        });
        Self { middle, ..self }
    }

    /// The left, top, width and height of the whole photo, where the square has this side.
    pub fn placement(self, side: f64) -> [f64; 4] {
        let scale = side / self.side();
        let [left, top] = self.middle.map(|middle| side / 2.0 - middle * scale);
        [left, top, self.photo[0] * scale, self.photo[1] * scale]
    }

    fn side(self) -> f64 {
        self.photo[0].min(self.photo[1]) / self.zoom
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_square_begins_in_the_middle_and_stops_at_the_edges() {
        let crop = Crop::new([300.0, 100.0]);
        assert_eq!(crop.placement(100.0), [-100.0, 0.0, 300.0, 100.0]);
        assert_eq!(crop.pushed([0.5, 0.5]).placement(100.0), [-50.0, 0.0, 300.0, 100.0]);
        assert_eq!(crop.pushed([-9.0, 0.0]).placement(100.0), [-200.0, 0.0, 300.0, 100.0]);
    }

    #[test]
    fn zooming_out_from_a_corner_leaves_no_blank() {
        let corner = Crop::new([300.0, 100.0]).zoomed_to(2.0).pushed([9.0, 9.0]);
        assert_eq!(corner.placement(100.0), [0.0, 0.0, 600.0, 200.0]);
        assert_eq!(corner.zoomed_to(0.1).placement(100.0), [0.0, 0.0, 300.0, 100.0]);
        assert_eq!(corner.zoomed_to(f64::NAN), corner);
    }
}
