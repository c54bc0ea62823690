//! A safe face for the matrix product.

/// `values` holds at least `rows * columns` numbers, and the strides stay within those.
#[derive(Clone, Copy)]
pub struct Matrix<'a> {
    values: &'a [f32],
    rows: usize,
    columns: usize,
    row_stride: isize,
    column_stride: isize,
}

impl<'a> Matrix<'a> {
    pub fn new(values: &'a [f32], columns: usize) -> Self {
        let rows = values.len() / columns;
        Self { values, rows, columns, row_stride: columns as isize, column_stride: 1 }
    }

    pub fn transposed(self) -> Self {
        Self {
            values: self.values,
            rows: self.columns,
            columns: self.rows,
            row_stride: self.column_stride,
            column_stride: self.row_stride,
        }
    }

    pub fn times(self, other: Self) -> Vec<f32> {
        assert_eq!(self.columns, other.rows);
        let mut product = vec![0.0; self.rows * other.columns];
        // SAFETY: each matrix lies within its slice, and the product is a new one of the right size.
        unsafe {
            matrixmultiply::sgemm(
                self.rows,
                self.columns,
                other.columns,
                1.0,
                self.values.as_ptr(),
                self.row_stride,
                self.column_stride,
                other.values.as_ptr(),
                other.row_stride,
                other.column_stride,
                0.0,
                product.as_mut_ptr(),
                other.columns as isize,
                1,
            );
        }
        product
    }
}
