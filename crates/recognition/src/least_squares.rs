//! Linear least squares for a handful of unknowns.

/// A pivot below this means that the equations do not settle an unknown.
const SMALLEST_PIVOT: f64 = 1e-7;

/// The normal equations, added up one equation at a time.
pub struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    totals: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    pub fn new() -> Self {
        Self { matrix: [[0.0; N]; N], totals: [0.0; N] }
    }

    pub fn add(&mut self, factors: [f32; N], value: f32) {
        let factors = factors.map(f64::from);
        for ((row, total), factor) in self.matrix.iter_mut().zip(&mut self.totals).zip(factors) {
            *total += factor * f64::from(value);
            for (entry, other) in row.iter_mut().zip(factors) {
                *entry += factor * other;
            }
        }
    }

    /// Pulls an unknown towards zero.
    pub fn damp(&mut self, unknown: usize, strength: f32) {
        self.matrix[unknown][unknown] += f64::from(strength);
    }

    /// Gauss–Jordan elimination. Normal equations need no exchange of rows.
    pub fn solve(mut self) -> Option<[f32; N]> {
        for at in 0..N {
            let pivot_row = self.matrix[at];
            if pivot_row[at].is_nan() || pivot_row[at] < SMALLEST_PIVOT {
                return None;
            }
            for other in (0..N).filter(|&other| other != at) {
                let share = self.matrix[other][at] / pivot_row[at];
                self.totals[other] -= share * self.totals[at];
                for (entry, pivot_entry) in self.matrix[other].iter_mut().zip(pivot_row) {
                    *entry -= share * pivot_entry;
                }
            }
        }
        Some(std::array::from_fn(|at| (self.totals[at] / self.matrix[at][at]) as f32))
    }
}
