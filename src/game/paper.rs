//! How a solution's diagrams are laid out on paper: on the fewest sheets, and then as large as fits.
//!
//! Lengths are in millimetres, and agree with `styles/components/printout.css`.

use crate::puzzle::Size;

/// What A4 and Letter both have within their margins.
const SHEET_WIDTH: f32 = 186.0;
const SHEET_HEIGHT: f32 = 252.0;
/// The title, the start and the goal, on the first sheet.
const HEADING: f32 = 52.0;
/// Between diagrams.
const GUTTER: f32 = 3.0;

/// A solution that would need more has a diagram only for each group of steps.
const MOST_SHEETS_STEP_BY_STEP: usize = 3;
/// A group's steps are listed under its diagram.
const LIST_COLUMNS: usize = 3;
const LIST_LINES: usize = 5;
/// Diagrams side by side. A list needs a wider one than a single step does.
const FEWEST_ACROSS: usize = 3;
const MOST_ACROSS: usize = 10;
const MOST_ACROSS_WITH_LISTS: usize = 4;

/// What the tiles show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faces {
    Numbers,
    Pieces,
}

impl Faces {
    /// The smallest that can be told from its neighbours.
    fn smallest_cell(self) -> f32 {
        match self {
            Self::Numbers => 4.0,
            Self::Pieces => 5.8,
        }
    }

    /// The height of a written step.
    fn line(self) -> f32 {
        match self {
            Self::Numbers => 3.25,
            Self::Pieces => 5.5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub steps_per_diagram: usize,
    /// Diagrams side by side.
    pub across: usize,
    sheets: usize,
}

impl Layout {
    pub fn of(size: Size, steps: usize, faces: Faces) -> Self {
        let best = |steps_per_diagram: usize, most_across| {
            let with = |across| {
                let diagrams = steps.div_ceil(steps_per_diagram);
                let list = steps_per_diagram.div_ceil(LIST_COLUMNS) as f32 * faces.line();
                let row = cell(size, across) * size.height() as f32 + list + GUTTER;
                Self { steps_per_diagram, across, sheets: sheets(diagrams.div_ceil(across), row) }
            };
            let is_legible = |&across: &usize| cell(size, across) >= faces.smallest_cell();
            let legible = (FEWEST_ACROSS..=most_across).filter(is_legible).map(with);
            // Of those that are equal this takes the first, which has the largest diagrams.
            legible.min_by_key(|layout| layout.sheets).unwrap_or_else(|| with(FEWEST_ACROSS))
        };
        let step_by_step = best(1, MOST_ACROSS);
        if step_by_step.sheets <= MOST_SHEETS_STEP_BY_STEP {
            step_by_step
        } else {
            best(LIST_COLUMNS * LIST_LINES, MOST_ACROSS_WITH_LISTS)
        }
    }
}

/// A board's longer side spans its share of the sheet's width.
fn cell(size: Size, across: usize) -> f32 {
    (SHEET_WIDTH / across as f32 - GUTTER) / size.width().max(size.height()) as f32
}

fn sheets(rows: usize, row_height: f32) -> usize {
    let rows_in = |height: f32| (height / row_height) as usize;
    1 + rows.saturating_sub(rows_in(SHEET_HEIGHT - HEADING)).div_ceil(rows_in(SHEET_HEIGHT))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(side: usize, steps: usize, faces: Faces) -> (usize, usize, usize) {
        let layout = Layout::of(Size::new(side, side).unwrap(), steps, faces);
        (layout.sheets, layout.across, layout.steps_per_diagram)
    }

    #[test]
    fn diagrams_shrink_only_to_save_a_sheet() {
        assert_eq!(layout(4, 5, Faces::Numbers), (1, 3, 1));
        assert_eq!(layout(4, 45, Faces::Numbers), (1, 8, 1));
        assert_eq!(layout(4, 70, Faces::Numbers), (1, 9, 1));
        assert_eq!(layout(4, 70, Faces::Pieces), (2, 7, 1));
    }

    #[test]
    fn a_long_solution_has_a_diagram_for_each_group_of_steps() {
        assert_eq!(layout(10, 20, Faces::Numbers), (2, 4, 1));
        assert_eq!(layout(10, 600, Faces::Numbers), (3, 4, 15));
    }
}
