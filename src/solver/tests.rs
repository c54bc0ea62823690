//! Searches on simulated workers, which die or are refused memory when told to.

use std::collections::HashSet;

use rand::RngExt;

use super::plan::{Means, Plan, WorkerProfile};
use super::proof::End;
use super::testing::{Workers, pool};
use super::*;
use crate::Solver;
use crate::puzzle::testing::{classes, fewest_moves, published, seeded, solvable, walked};
use crate::puzzle::{Direction, Size, Solvable};
use crate::search::{BeamPlan, Outcome, Share, Strength, layers};
use crate::worker::{Deepened, Engine, Report, Task};

const HARDEST_3X3: &str = "8 6 7/2 5 4/3 0 1";

pub(super) struct Simulation {
    pub pool: Pool,
    pub workers: Workers,
    pub search: Search,
}

impl Simulation {
    pub fn new(cores: usize, problem: Solvable) -> Self {
        let mut pool = pool(cores);
        let search = start(&mut pool, problem);
        Self { pool, workers: Workers::default(), search }
    }

    fn turn(&mut self) {
        self.workers.serve(&mut self.pool);
        self.search.update(&mut self.pool, 0);
    }

    /// Runs to the end, checking at each turn that the bounds hold the truth between them.
    pub fn finish(&mut self, fewest: usize, mut meddle: impl FnMut(&mut Self)) {
        while self.search.status() != Status::Finished {
            self.turn();
            let proof = self.search.proof();
            assert!(proof.at_least() <= fewest);
            assert!(proof.at_most().is_none_or(|found| found >= fewest));
            meddle(self);
        }
        assert_eq!(self.search.proof().bounds(), Bounds::Proved(fewest));
    }
}

fn start(pool: &mut Pool, problem: Solvable) -> Search {
    Search::start(pool, Proof::new(problem), Effort::Full, None, 0)
}

fn wait(pool: &mut Pool, seconds: u64) {
    let began = pool.next_wake().unwrap_or(0);
    (began..=began + seconds * 1000).step_by(50).for_each(|now| pool.keep_time(now));
}

/// Needs shared iterations with the quick tables, but not for long.
fn hard_board() -> (Solvable, usize) {
    published("hard10").pop().unwrap()
}

#[test]
fn korf100_is_proved_within_the_node_limit() {
    let mut solver = Solver::new();
    let mut nodes = 0;
    for (problem, fewest) in published("korf100") {
        let solution = solver.solve(&problem, |_| true);
        assert!(solution.is_proved_optimal() && problem.is_solved_by(&solution.moves));
        assert_eq!(solution.moves.len(), fewest);
        nodes += solution.nodes;
    }
    assert!(nodes / 100 <= 270_000, "{nodes}");
}

#[test]
fn either_goal_on_any_small_shape_is_proved() {
    let mut solver = Solver::new();
    let mut random = seeded(1);
    let shapes = [(2, 2), (3, 2), (2, 4), (3, 3), (5, 2), (4, 3), (4, 4), (5, 5), (10, 10)];
    for (width, height) in shapes {
        for steps in 0..30 {
            let walk = walked(Size::new(width, height).unwrap(), steps, &mut random);
            for problem in [walk.reversed(), walk] {
                let solution = solver.solve(&problem, |_| true);
                assert!(solution.is_proved_optimal() && problem.is_solved_by(&solution.moves));
                assert_eq!(solution.moves.len(), fewest_moves(&problem));
            }
        }
    }
}

#[test]
fn a_stopped_search_has_a_solution_but_no_proof() {
    for (problem, fewest) in ["korf_felner50", "antipodes17"].into_iter().flat_map(published) {
        let solution = Solver::new().solve(&problem, |_| false);
        assert!(!solution.is_proved_optimal() && problem.is_solved_by(&solution.moves));
        assert!((fewest..=layers::quick_solution(&problem).len()).contains(&solution.moves.len()));
    }
}

#[test]
fn workers_that_die_in_mid_iteration_cost_time_but_not_truth() {
    let (problem, fewest) = hard_board();
    let mut simulation = Simulation::new(3, problem);
    let mut random = seeded(2);
    let mut deaths = 0;
    simulation.workers.refuses = Some(Strength::Strong);
    simulation.finish(fewest, |Simulation { pool, workers, search }| {
        let slot = random.random_range(0..3);
        if deaths < 4 && workers.is_in_a_shared_iteration(slot) && random.random_ratio(1, 20) {
            deaths += 1;
            pool.lose(slot);
        }
        if search.status() == Status::Failed {
            assert!(!search.proof().is_proved());
            search.resume(pool, 0);
        }
    });
    assert_eq!(deaths, 4);
}

#[test]
fn a_stopped_search_does_nothing_and_goes_on_after_its_workers_rest() {
    let (problem, fewest) = hard_board();
    let mut has_stopped = false;
    Simulation::new(2, problem).finish(fewest, |simulation| {
        if has_stopped || !simulation.workers.is_in_a_shared_iteration(1) {
            return;
        }
        has_stopped = true;
        simulation.search.stop(&mut simulation.pool, 0);
        assert!(simulation.workers.turn(simulation.pool.take_commands()).is_empty());
        wait(&mut simulation.pool, 21);
        let commands = simulation.pool.take_commands();
        assert_eq!(commands, [Command::Dismiss(1)]);
        simulation.workers.turn(commands);
        simulation.search.resume(&mut simulation.pool, 0);
    });
    assert!(has_stopped);
}

#[test]
fn with_all_tables_refused_the_plain_search_still_proves() {
    let (problem, fewest) = published("korf100").swap_remove(1);
    let mut simulation = Simulation::new(2, problem);
    simulation.workers.refuses = Some(Strength::Quick);
    simulation.finish(fewest, |_| ());
    assert_eq!(simulation.search.cost().tables, None);
}

#[test]
fn a_silent_worker_is_given_up_and_a_late_reply_is_ignored() {
    let mut pool = pool(2);
    let mut search = start(&mut pool, hard_board().0);
    let Some(Command::Send(0, request)) = pool.take_commands().pop() else { panic!() };
    wait(&mut pool, 26);
    search.update(&mut pool, 0);
    assert_eq!(search.status(), Status::Failed);

    let mut engine = Engine::default();
    engine.receive(request);
    let late = std::iter::repeat_with(|| engine.step()).flatten().next().unwrap();
    let mut search = start(&mut pool, solvable(HARDEST_3X3));
    pool.receive(0, late);
    search.update(&mut pool, 0);
    assert_eq!(*search.proof(), Proof::new(solvable(HARDEST_3X3)));
}

#[test]
fn a_search_that_lost_the_workers_neither_shows_nor_stops_the_next_one() {
    let (problem, fewest) = published("korf100").swap_remove(0);
    let mut simulation = Simulation::new(2, problem.clone());
    let second = start(&mut simulation.pool, solvable(HARDEST_3X3));
    let mut first = std::mem::replace(&mut simulation.search, second);
    first.stop(&mut simulation.pool, 0);
    simulation.finish(31, |simulation| assert!(!first.update(&mut simulation.pool, 0)));
    assert_eq!(*first.proof(), Proof::new(problem));

    first.resume(&mut simulation.pool, 0);
    simulation.search = first;
    simulation.finish(fewest, |_| ());
}

#[test]
fn dropping_a_search_stops_its_workers() {
    let Simulation { mut pool, mut workers, search } = Simulation::new(2, hard_board().0);
    workers.serve(&mut pool);
    drop(search);
    assert!(workers.turn(pool.take_commands()).is_empty());
}

#[test]
fn a_time_limit_gives_a_first_answer_and_then_stops() {
    let mut pool = pool(2);
    let limit = Some(TimeLimit { first_answer_ms: 60, total_ms: 500 });
    let mut search =
        Search::start(&mut pool, Proof::new(hard_board().0), Effort::Full, limit, 1000);
    for (now, has_answer, status, next_wake) in [
        (1059, false, Status::Searching, Some(1060)),
        (1060, true, Status::Searching, Some(1500)),
        (1500, true, Status::OutOfTime, None),
    ] {
        search.update(&mut pool, now);
        assert_eq!(search.proof().best().is_some(), has_answer);
        assert_eq!((search.status(), search.next_wake()), (status, next_wake));
    }
    search.resume(&mut pool, 9000);
    assert_eq!((search.next_wake(), search.spent_ms()), (Some(9500), 500));
}

#[test]
fn only_a_complete_iteration_raises_the_bound_and_only_a_real_solution_counts() {
    let mut proof = Proof::new(solvable(HARDEST_3X3));
    let bound = proof.at_least();
    proof.offer(vec![Direction::Down; bound]);
    assert_eq!(proof.best(), None);

    proof.begin_iteration(bound, 2);
    let [first, second] = [0, 1].map(|_| proof.take_share().unwrap().1);
    proof.give_back(bound, second);
    let of_another_split = Share { index: 1, of: 3 };
    for (bound, share) in
        [(bound, first), (bound, first), (bound + 2, second), (bound, of_another_split)]
    {
        assert!(!proof.exhausted(bound, share));
    }
    assert_eq!((proof.at_least(), proof.take_share()), (bound, Some((bound, second))));
    assert!(proof.exhausted(bound, second));
    assert_eq!(proof.at_least(), bound + 2);
}

#[test]
fn a_solution_below_the_lower_bound_is_an_error_that_does_not_spread() {
    let mut proof = Proof::new(solvable(HARDEST_3X3));
    proof.deepened(End::Board, Deepened { at_least: 33, ..Deepened::default() });
    proof.offer_quick_solution();
    assert_eq!(proof.bounds(), Bounds::Crossed { at_least: 33, found: 31 });
    assert!(!proof.is_proved());

    let mut neighbour = Proof::new(proof.problem().after(&[Direction::Down]).unwrap());
    let before = neighbour.at_least();
    neighbour.learn_from(&[Direction::Up], &proof);
    assert_eq!(neighbour.at_least(), before);
}

#[test]
fn tables_that_were_prepared_serve_the_first_search() {
    let mut pool = pool(2);
    let mut workers = Workers::default();
    pool.prepare(classes(Size::FOUR)[0]);
    pool.prepare(classes(Size::FOUR)[0]);
    let mut commands = pool.take_commands();
    assert_eq!(commands.len(), 1);
    while let Some((slot, reply)) = workers.turn(std::mem::take(&mut commands)).pop() {
        pool.receive(slot, reply);
    }
    pool.prepare(classes(Size::FOUR)[0]);
    pool.prepare(classes(Size::THREE)[0]);
    assert_eq!(pool.take_commands(), []);

    let (problem, fewest) = published("korf100").swap_remove(0);
    let search = start(&mut pool, problem);
    let mut simulation = Simulation { pool, workers, search };
    simulation.turn();
    while simulation.search.cost().tables.is_none() {
        assert_eq!(simulation.search.status(), Status::Searching);
        simulation.turn();
    }
    simulation.finish(fewest, |_| ());
}

#[test]
fn preparing_neither_disturbs_a_search_nor_outlives_one_on_another_size() {
    let (problem, fewest) = published("korf100").swap_remove(0);
    for turns in [0, 3, 1000] {
        let mut pool = pool(2);
        let mut workers = Workers::default();
        pool.prepare(classes(Size::new(4, 3).unwrap())[0]);
        (0..turns).for_each(|_| workers.serve(&mut pool));
        let search = start(&mut pool, problem.clone());
        let mut simulation = Simulation { pool, workers, search };
        simulation.finish(fewest, |simulation| simulation.pool.prepare(classes(Size::FIVE)[0]));
    }
}

/// The beams that a 7×7 board gets with so much time left, when each is answered with `report`.
fn beams_on_7x7(ms_left: u64, report: &Report) -> Vec<BeamPlan> {
    let mut proof = Proof::new(published("deepcubea48").swap_remove(0).0);
    proof.offer_quick_solution();
    let mut plan = Plan::new(proof, Effort::Full, Means { workers: 2, beam_bytes: 58_000_000 });
    plan.ms_left = Some(ms_left);
    let worker = WorkerProfile { has: Strength::Plain, may_have: Strength::Plain, is_lead: true };
    let Some(deepening @ Task::Deepen(_)) = plan.next_task(worker) else { panic!() };
    plan.finish(deepening, Strength::Plain, Report::Deepened(Deepened::default()));
    let mut beams = Vec::new();
    while let Some(task @ Task::Beam(beam)) = plan.next_task(worker).filter(|_| beams.len() < 40) {
        plan.finish(task, Strength::Plain, report.clone());
        beams.push(beam);
    }
    beams
}

#[test]
fn beams_widen_keep_to_the_time_left_and_never_repeat_themselves() {
    let gave_up = Report::Searched(Outcome::GaveUp);
    let beams = beams_on_7x7(9000, &gave_up);
    assert_eq!(beams.len(), 40);
    assert!(beams[..8].is_sorted_by_key(|beam| beam.width));
    assert!(beams[6..].iter().all(|beam| beam.within_ms.is_some_and(|ms| ms < 9000)));
    let tries: HashSet<_> =
        beams.iter().map(|beam| (beam.width, beam.variant % BeamPlan::VARIANTS)).collect();
    assert_eq!(tries.len(), beams.len());
    assert_eq!(beams_on_7x7(500, &gave_up).len(), 6);
}

#[test]
fn beams_that_are_refused_memory_are_given_up() {
    assert!(beams_on_7x7(9000, &Report::Refused).len() < 10);
}

/// The first tasks on a 5×5 whose solution is in hand, and whose proof is forecast at 80 G nodes.
fn tasks_before_a_long_proof(ms_left: Option<u64>) -> (Vec<Task>, usize) {
    let mut proof = Proof::new(published("korf_felner50").swap_remove(0).0);
    proof.offer_quick_solution();
    let last_bound = proof.at_most().unwrap() - 2;
    let mut plan = Plan::new(proof, Effort::Full, Means { workers: 2, beam_bytes: 24_000_000 });
    plan.ms_left = ms_left;
    let worker = WorkerProfile { has: Strength::Strong, may_have: Strength::Strong, is_lead: true };
    let deepening = plan.next_task(worker).unwrap();
    let result = Deepened { at_least: last_bound - 2, next_cost: 13 << 30, ..Deepened::default() };
    plan.finish(deepening, Strength::Strong, Report::Deepened(result));
    let next = || {
        let mut task = plan.next_task(worker)?;
        if let Task::Weigh { .. } = task {
            plan.finish(task, Strength::Strong, Report::Refused);
            task = plan.next_task(worker)?;
        }
        plan.count(task, if matches!(task, Task::Beam(_)) { 20_000_000 } else { 100_000_000 });
        Some(task)
    };
    (std::iter::from_fn(next).take(40).collect(), last_bound)
}

#[test]
fn the_plan_goes_for_the_proof_if_there_is_time_and_for_beams_if_not() {
    let is_beam = |task: &&Task| matches!(task, Task::Beam(_));
    for ms_left in [None, Some(3_600_000)] {
        let (tasks, last_bound) = tasks_before_a_long_proof(ms_left);
        let is_last =
            |task: &Task| matches!(*task, Task::Iteration { bound, .. } if bound == last_bound);
        assert!(tasks.len() == 40 && tasks[6..].iter().all(is_last));
    }
    let (tasks, last_bound) = tasks_before_a_long_proof(Some(15_000));
    assert!(tasks.iter().filter(is_beam).count() > 30);
    assert!(
        !tasks
            .iter()
            .any(|task| matches!(*task, Task::Iteration { bound, .. } if bound == last_bound))
    );
}

#[test]
fn a_search_that_lost_the_workers_in_mid_iteration_still_ends_its_proof() {
    let (problem, fewest) = hard_board();
    let mut simulation = Simulation::new(2, problem);
    while !simulation.workers.is_in_a_shared_iteration(1) {
        simulation.turn();
    }
    let other = start(&mut simulation.pool, solvable(HARDEST_3X3));
    simulation.turn();
    drop(other);
    simulation.search.resume(&mut simulation.pool, 0);
    simulation.finish(fewest, |_| ());
}

#[test]
fn a_worker_keeps_the_quick_tables_of_several_goals() {
    let (mut pool, mut workers) = (pool(2), Workers::default());
    for class in classes(Size::FOUR) {
        pool.prepare(class);
        while !pool.has_tables(class) {
            workers.serve(&mut pool);
        }
    }
    classes(Size::FOUR).into_iter().for_each(|class| pool.prepare(class));
    assert_eq!(pool.take_commands(), []);
}
