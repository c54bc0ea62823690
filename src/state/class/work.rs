//! The classroom's job that is open, and what is common to the four.

use super::batch::Batch;
use super::batch_csv;
use super::batch_row::BatchRow;
use super::comparer::Comparer;
use super::setter::Setter;
use super::tracer::{TraceFault, Traced};
use crate::classroom::sheets;
use crate::game::draft::Draft;
use crate::language::Lang;
use crate::notation::List;
use crate::notation::moves::Notation;
use crate::puzzle::Metric;
use crate::save::{Classwork, Job};
use crate::search::textbook::Method;
use crate::state::effect::Effect;
use crate::state::services::Services;

/// Another job's searches have stopped, and their findings are kept.
pub enum Work {
    Set(Setter),
    /// These two are `None` while the text is no list.
    Mark(Option<Batch>),
    Compare(Option<Comparer>),
    Trace(Result<Traced, TraceFault>),
}

impl Work {
    /// Whether what it shows is about to change unasked.
    pub fn is_busy(&self) -> bool {
        self.is_running() || self.batch().is_some_and(|batch| batch.awaits_stored_answers)
    }

    pub(super) fn new(
        settings: &Classwork,
        draft: Option<&Draft>,
        services: &mut Services,
    ) -> Self {
        let list = draft.and_then(|draft| Some((draft.as_text()?.read.as_ref().ok()?, draft)));
        match settings.job {
            Job::Set if settings.is_set_made => Self::Set(Setter::start(&settings.order, services)),
            Job::Set => Self::Set(Setter::idle(&settings.order, services)),
            Job::Mark => Self::Mark(
                list.map(|(list, draft)| Batch::new(rows_to_mark(list, draft, settings), services)),
            ),
            Job::Compare => Self::Compare(list.map(|(list, draft)| {
                let rows = list.rows.iter().map(|row| BatchRow::new(row, draft, Metric::Moves));
                let methods = Method::each_of(&settings.algorithms, &settings.estimates);
                Comparer::new(Batch::new(rows, services), methods, services)
            })),
            Job::Trace => Self::Trace(Traced::of(&settings.trace)),
        }
    }

    pub(super) fn is_running(&self) -> bool {
        match self {
            Self::Set(setter) => matches!(setter, Setter::Making(_)),
            Self::Mark(batch) => batch.as_ref().is_some_and(Batch::is_running),
            Self::Compare(comparer) => comparer.as_ref().is_some_and(Comparer::is_running),
            Self::Trace(_) => false,
        }
    }

    pub(super) fn is_complete_comparison(&self) -> bool {
        matches!(self, Self::Compare(Some(comparer)) if comparer.is_complete)
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        match self {
            Self::Set(setter) => setter.catch_up(services),
            Self::Mark(Some(batch)) => batch.catch_up(services),
            Self::Compare(Some(comparer)) => comparer.catch_up(services),
            Self::Mark(None) | Self::Compare(None) | Self::Trace(_) => false,
        }
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        match self {
            Self::Set(setter) => setter.next_wake(),
            Self::Mark(Some(batch)) => batch.next_wake(),
            Self::Compare(Some(comparer)) => comparer.next_wake(),
            Self::Mark(None) | Self::Compare(None) | Self::Trace(_) => None,
        }
    }

    pub(super) fn stop(&mut self, services: &mut Services) {
        match self {
            Self::Set(setter @ Setter::Making(_)) => *setter = Setter::Idle,
            Self::Mark(Some(batch)) => batch.stop(services),
            Self::Compare(Some(comparer)) => comparer.stop(services),
            _ => {}
        }
    }

    pub(super) fn download(&self, lang: Lang) -> Option<Effect> {
        let (name, table) = match self {
            Self::Set(Setter::Made(set)) => {
                ("set", sheets::of_set(&set.exercises, &set.order.target()))
            }
            Self::Mark(Some(batch)) if batch.is_marked() => {
                ("marks", batch_csv::of_marks(batch.rows(), lang))
            }
            Self::Mark(Some(batch)) => ("solutions", batch_csv::of_answers(batch.rows())),
            Self::Compare(Some(comparer)) => ("comparison", sheets::of_means(&comparer.means)),
            Self::Trace(Ok(traced)) => ("trace", sheets::of_trace(&traced.trace)),
            _ => return None,
        };
        Some(batch_csv::download(name, &table))
    }

    pub(super) fn batch_mut(&mut self) -> Option<&mut Batch> {
        match self {
            Self::Mark(batch) => batch.as_mut(),
            Self::Compare(comparer) => comparer.as_mut().map(|comparer| &mut comparer.batch),
            Self::Set(_) | Self::Trace(_) => None,
        }
    }

    fn batch(&self) -> Option<&Batch> {
        match self {
            Self::Mark(batch) => batch.as_ref(),
            Self::Compare(comparer) => comparer.as_ref().map(|comparer| &comparer.batch),
            Self::Set(_) | Self::Trace(_) => None,
        }
    }
}

fn rows_to_mark(
    list: &List,
    draft: &Draft,
    settings: &Classwork,
) -> impl Iterator<Item = BatchRow> {
    let form = settings.gap_moves.map(|gap_moves| match gap_moves {
        true => Notation::GapDirections,
        false => Notation::TileDirections,
    });
    let has_solutions = list.has_solutions();
    list.rows.iter().map(move |row| match BatchRow::new(row, draft, settings.metric) {
        it if has_solutions => it.marked(row.solution().unwrap_or_default(), form),
        it => it,
    })
}
