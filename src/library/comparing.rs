use super::solution::Solution;
use super::solver::Solver;
use crate::classroom::{Mean, Study};
use crate::search::textbook::Method;
use crate::solver::Results;
use crate::worker::Engine;

impl Solver {
    /// Runs the methods on the boards of these solutions, on the caller's thread, and gives their
    /// mean work by size and depth. Boards that are not proved in moves have no depth, and are taken
    /// together.
    ///
    /// `keep_going` is asked every few milliseconds, with the runs that are done and all of them.
    /// After a no, the means are of those that are done.
    ///
    /// ```
    /// use fifteen::{Algorithm, Board, Estimate, Goal, Method, Solver};
    ///
    /// let mut solver = Solver::new();
    /// let problem = "1 2 5/3 4 _/6 7 8".parse::<Board>()?.check(Goal::GapFirst)?;
    /// let solutions = [solver.solve(&problem, |_| true)];
    /// let methods = Method::each_of(&[Algorithm::BreadthFirst], &Estimate::ALL);
    /// let means = solver.compare(&solutions, &methods, |_, _| true);
    /// assert_eq!((means[0].depth, means[0].generated, means[0].capped), (Some(3), 21.0, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(
        &self,
        solutions: &[Solution],
        methods: &[Method],
        mut keep_going: impl FnMut(usize, usize) -> bool,
    ) -> Vec<Mean> {
        let proofs = solutions.iter().map(|solution| &solution.proof);
        let study = Study::new(proofs, methods);
        let mut results = Results::default();
        let mut runs = study.runs(&results);
        // With no store, so that every machine counts with the same tables.
        let mut engine = Engine::default();
        while let Some(request) = runs.request() {
            engine.receive(request);
            let (done, all) = runs.progress();
            let mut steps = std::iter::from_fn(|| keep_going(done, all).then(|| engine.step()));
            let end = steps.find_map(|reply| reply);
            if !end.is_some_and(|reply| runs.hear(&reply.report, &mut results)) {
                break;
            }
        }
        study.means(&results)
    }
}
