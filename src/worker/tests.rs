//! The crew with simulated workers, which take turns, and die or are refused memory when told to.

use rand::RngExt;

use super::message::{News, Request, Task};
use super::*;
use crate::puzzle::solver::{Share, Strength};
use crate::puzzle::testing::{distances, fewest_moves, published, seeded, solvable, walked};
use crate::puzzle::{Direction, Goal, Size, Solvable, layers};

struct Simulation {
    crew: Crew,
    engines: [Option<(Engine, Option<Task>)>; Device::MOST_WORKERS],
    refuses: Option<Strength>,
}

impl Simulation {
    fn new(cores: usize) -> Self {
        Self { crew: Crew::new(Device { cores, roomy: true }), engines: Default::default(), refuses: None }
    }

    fn turn(&mut self) {
        for command in self.crew.take_commands() {
            match command {
                Command::Dismiss(slot) => self.engines[slot] = None,
                Command::Send(slot, Request::Start { id, task: Task::Build(strength), .. })
                    if self.refuses.is_some_and(|refused| strength >= refused) =>
                {
                    self.crew.receive(slot, Reply { id, nodes: 0, memory: 1, news: News::Refused });
                }
                Command::Send(slot, request) => {
                    let (engine, last_task) = self.engines[slot].get_or_insert_default();
                    if let Request::Start { task, .. } = request {
                        *last_task = Some(task);
                    }
                    engine.receive(request);
                }
            }
        }
        for (slot, worker) in self.engines.iter_mut().enumerate() {
            if let Some((engine, _)) = worker.as_mut().filter(|(engine, _)| engine.is_busy()) {
                self.crew.receive(slot, engine.step().unwrap_or_else(|| engine.heartbeat()));
            }
        }
    }

    /// Runs to the end, checking at each turn that the bounds hold the truth between them.
    fn finish(&mut self, fewest: usize, mut meddle: impl FnMut(&mut Self)) {
        while self.crew.activity() != Activity::Finished {
            self.turn();
            let proof = self.crew.proof().unwrap();
            assert!(proof.at_least() <= fewest && proof.at_most().is_none_or(|found| found >= fewest));
            meddle(self);
        }
        assert!(self.crew.proof().unwrap().is_proved());
    }

    fn is_sweeping(&self, slot: usize) -> bool {
        matches!(&self.engines[slot], Some((engine, Some(Task::Sweep { .. }))) if engine.is_busy())
    }
}

/// Needs shared iterations with the quick tables, but not for long.
fn hard_board() -> (Solvable, usize) {
    published("hard10").pop().unwrap()
}

#[test]
fn korf100_is_proved_within_the_node_target() {
    let (mut solver, mut nodes) = (Solver::new(), 0);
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
    let (mut solver, mut random) = (Solver::new(), seeded(1));
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3), (5, 2), (4, 3), (4, 4), (5, 5), (10, 10)] {
        for steps in 0..30 {
            let walk = walked(Size::new(width, height).unwrap(), steps, &mut random);
            for problem in [walk.board().turned().check(Goal::GapFirst).unwrap(), walk] {
                let solution = solver.solve(&problem, |_| true);
                assert!(solution.is_proved_optimal() && problem.is_solved_by(&solution.moves));
                assert_eq!(solution.moves.len(), fewest_moves(&problem));
            }
        }
    }
}

#[test]
fn a_stopped_search_has_a_solution_but_no_proof() {
    for (problem, fewest) in published("korf_felner50").into_iter().chain(published("antipodes17")) {
        let solution = Solver::new().solve(&problem, |_| false);
        assert!(!solution.is_proved_optimal() && problem.is_solved_by(&solution.moves));
        assert!((fewest..=layers::quick_solution(&problem).len()).contains(&solution.moves.len()));
    }
}

#[test]
fn workers_that_die_in_mid_iteration_cost_time_but_not_truth() {
    let (problem, fewest) = hard_board();
    let (mut simulation, mut random, mut deaths) = (Simulation::new(3), seeded(2), 0);
    simulation.refuses = Some(Strength::Strong);
    simulation.crew.start(Proof::new(problem), Effort::Full);
    simulation.finish(fewest, |simulation| {
        let slot = random.random_range(0..3);
        if deaths < 4 && simulation.is_sweeping(slot) && random.random_ratio(1, 20) {
            deaths += 1;
            simulation.crew.lose(slot);
        }
        if simulation.crew.activity() == Activity::Failed {
            assert!(!simulation.crew.proof().unwrap().is_proved());
            simulation.crew.resume();
        }
    });
    assert_eq!(deaths, 4);
}

#[test]
fn a_paused_search_does_nothing_and_goes_on_after_its_workers_rest() {
    let (problem, fewest) = hard_board();
    let (mut simulation, mut has_paused) = (Simulation::new(2), false);
    simulation.crew.start(Proof::new(problem), Effort::Full);
    simulation.finish(fewest, |simulation| {
        if simulation.is_sweeping(1) && !std::mem::replace(&mut has_paused, true) {
            simulation.crew.pause();
            let before = (simulation.crew.work(), simulation.crew.proof().cloned());
            (0..50).for_each(|_| simulation.turn());
            assert_eq!((simulation.crew.work(), simulation.crew.proof().cloned()), before);
            simulation.crew.rest();
            simulation.crew.resume();
        }
    });
    assert!(has_paused);
}

#[test]
fn with_all_tables_refused_the_plain_search_still_proves() {
    let (problem, fewest) = published("korf100").swap_remove(1);
    let mut simulation = Simulation::new(2);
    simulation.refuses = Some(Strength::Quick);
    simulation.crew.start(Proof::new(problem), Effort::Full);
    simulation.finish(fewest, |_| ());
    assert_eq!(simulation.crew.work().tables, None);
}

#[test]
fn a_silent_worker_is_given_up_and_a_late_reply_is_ignored() {
    let mut crew = Crew::new(Device { cores: 2, roomy: false });
    crew.start(Proof::new(hard_board().0), Effort::Full);
    let Some(Command::Send(0, request)) = crew.take_commands().pop() else { panic!() };
    (0..101).for_each(|_| crew.tick());
    assert_eq!(crew.activity(), Activity::Failed);

    let mut engine = Engine::default();
    engine.receive(request);
    let late = std::iter::repeat_with(|| engine.step()).flatten().next().unwrap();
    crew.start(Proof::new(solvable("8 6 7/2 5 4/3 0 1")), Effort::Full);
    let before = crew.proof().cloned();
    crew.receive(0, late);
    assert_eq!(crew.proof().cloned(), before);
}

#[test]
fn only_a_complete_iteration_raises_the_bound_and_only_a_real_solution_counts() {
    let mut proof = Proof::new(solvable("8 6 7/2 5 4/3 0 1"));
    let bound = proof.at_least();
    proof.offer(vec![Direction::Down; bound]);
    assert_eq!(proof.best(), None);

    proof.begin_iteration(bound, 2);
    let [first, second] = [0, 1].map(|_| proof.take_share().unwrap().1);
    proof.give_back(bound, second);
    for (bound, share) in
        [(bound, first), (bound, first), (bound + 2, second), (bound, Share { index: 1, of: 3 })]
    {
        assert!(!proof.exhausted(bound, share));
    }
    assert_eq!((proof.at_least(), proof.take_share()), (bound, Some((bound, second))));
    assert!(proof.exhausted(bound, second));
    assert_eq!(proof.at_least(), bound + 2);
}

/// A clumsy game: the layer method, with a stray slide now and then.
fn played(start: &Solvable, seed: u64) -> Vec<Direction> {
    let (mut random, mut moves, mut position) = (seeded(seed), Vec::new(), start.clone());
    while let Some(stage) = layers::stages(&position.clone(), layers::Method::Rows).next() {
        let direction = if random.random_ratio(1, 12) {
            Direction::ALL[random.random_range(0..4)]
        } else {
            stage.moves[0]
        };
        if let Some(next) = position.after(&[direction]) {
            position = next;
            moves.push(direction);
        }
    }
    moves
}

fn surveyed(simulation: &mut Simulation, start: &Solvable, moves: &[Direction]) -> Survey {
    let mut survey = Survey::new(start, moves).unwrap();
    while let Some((proof, effort)) = survey.next_search() {
        simulation.crew.start(proof, effort);
        while simulation.crew.activity() != Activity::Finished {
            simulation.turn();
        }
        survey.searched(simulation.crew.proof().unwrap().clone());
    }
    survey
}

#[test]
fn a_survey_is_exact_on_3x3_and_4x4() {
    let (mut simulation, mut solver) = (Simulation::new(2), Solver::new());
    let known = distances(Size::THREE, Goal::GapLast);
    for (size, seed) in (0..20).map(|seed| (Size::THREE, seed)).chain([(Size::FOUR, 1), (Size::FOUR, 2)]) {
        let start = Solvable::shuffled(size, Goal::GapLast, &mut seeded(seed));
        for proof in surveyed(&mut simulation, &start, &played(&start, seed)).proofs() {
            let fewest = known.get(proof.problem().board()).copied();
            let fewest = fewest.unwrap_or_else(|| solver.solve(proof.problem(), |_| true).moves.len());
            assert_eq!((proof.at_least(), proof.at_most()), (fewest, Some(fewest)));
        }
    }
}

#[test]
fn a_survey_of_5x5_gives_bounds_that_hold_the_truth() {
    let (start, fewest) = published("korf_felner50").swap_remove(0);
    let survey = surveyed(&mut Simulation::new(2), &start, &played(&start, 1));
    let first = &survey.proofs()[0];
    assert!(first.at_least() < fewest && (fewest..fewest * 5 / 4).contains(&first.at_most().unwrap()));
    for proof in survey.proofs().iter().rev().take(25) {
        assert!(proof.is_proved() && proof.at_least() == fewest_moves(proof.problem()));
    }
}
