//! Compare: the list's depths are proved, and then the algorithms run on its boards.

use super::batch::Batch;
use crate::classroom::{Mean, Study};
use crate::search::textbook::Method;
use crate::solver::Comparison;
use crate::state::services::Services;

const REDRAW_MS: u64 = 250;
/// Working out the means of so many runs takes about a tenth of the time between two redraws.
const RUNS_FOR_A_REDRAW: usize = 5000;

pub struct Comparer {
    /// In moves, and without its marks.
    pub batch: Batch,
    pub methods: Vec<Method>,
    pub means: Vec<Mean>,
    /// Every method has been run on every board that it can be.
    pub is_complete: bool,
    /// The runs are to begin once the batch has ended.
    is_proving: bool,
    comparison: Option<Comparison>,
    redraw_at: Option<u64>,
}

impl Comparer {
    pub fn is_running(&self) -> bool {
        self.is_proving || self.runs().is_some()
    }

    /// While the algorithms run: the runs that have ended, and all of them.
    pub fn runs(&self) -> Option<(usize, usize)> {
        self.comparison.as_ref().filter(|it| it.is_running()).map(Comparison::progress)
    }

    pub fn has_failed(&self) -> bool {
        self.batch.has_failed || self.comparison.as_ref().is_some_and(|it| it.has_failed)
    }

    /// The means of each size and depth.
    pub fn groups(&self) -> Vec<&[Mean]> {
        self.means.chunk_by(Mean::is_of_same_boards).collect()
    }

    pub fn methods_with_means(&self) -> impl Iterator<Item = Method> {
        self.methods.iter().copied().filter(|&it| self.means.iter().any(|mean| mean.method == it))
    }

    pub(super) fn new(batch: Batch, methods: Vec<Method>, services: &Services) -> Self {
        let mut comparer = Self {
            batch,
            methods,
            means: Vec::new(),
            is_complete: false,
            is_proving: false,
            comparison: None,
            redraw_at: None,
        };
        comparer.work_out_means(services);
        comparer
    }

    /// It goes on where it stopped, and a complete one is made again.
    pub(super) fn start(&mut self, services: &mut Services) {
        if self.is_running() {
            return;
        }
        if self.is_complete {
            services.findings.runs.clear();
            self.work_out_means(services);
        }
        self.comparison = None;
        self.batch.solve();
        self.is_proving = true;
    }

    pub(super) fn stop(&mut self, services: &mut Services) {
        self.batch.stop(services);
        (self.is_proving, self.comparison, self.redraw_at) = (false, None, None);
        self.work_out_means(services);
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let now = services.now.steady;
        let has_depths = self.batch.catch_up(services);
        let has_proved = self.is_proving && !self.batch.is_running();
        if has_proved {
            self.is_proving = false;
            let runs = self.study().runs(&services.findings.runs);
            self.comparison =
                (!self.batch.has_failed).then(|| Comparison::start(&mut services.pool, runs, now));
        }
        if let Some(comparison) = &mut self.comparison
            && comparison.update(&mut services.pool, &mut services.findings.runs, now)
        {
            let (done, _) = comparison.progress();
            let wait = REDRAW_MS * (1 + done / RUNS_FOR_A_REDRAW) as u64;
            self.redraw_at.get_or_insert(now + wait);
        }
        let has_ended = !self.is_running();
        let is_due = self.redraw_at.take_if(|due| *due <= now || has_ended).is_some();
        if is_due || has_proved {
            self.work_out_means(services);
        }
        has_depths || has_proved || is_due
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let comparison = self.comparison.as_ref().and_then(Comparison::next_wake);
        [self.batch.next_wake(), comparison, self.redraw_at].into_iter().flatten().min()
    }

    fn study(&self) -> Study {
        Study::new(self.batch.rows().filter_map(|row| row.answer.proof()), &self.methods)
    }

    fn work_out_means(&mut self, services: &Services) {
        let study = self.study();
        self.means = study.means(&services.findings.runs);
        self.is_complete = !self.means.is_empty()
            && self.batch.counts().waiting == 0
            && study.is_complete(&services.findings.runs);
    }
}
