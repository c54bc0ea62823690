//! The answers to lists' boards, which outlast an edit, another page and a reload.
//!
//! What this tab has proved stands. Of what was stored only the solution is taken, once it has been
//! replayed: a proof is made again.

use rustc_hash::FxHashMap;

use crate::game::draft::TextKey;
use crate::notation::link::{canonical_goal, goal_text};
use crate::puzzle::{Board, Metric, Solvable};
use crate::save::Moves;
use crate::solver::{Answer, Proof};

/// Enough for the longest list, to two goals.
const MOST_KNOWN: usize = 20_000;
const FIRST_LINE: &str = "answers 1";
const PROVED: &str = "proved";
const IN_TAPS: &str = "\ttaps";

#[derive(Default)]
pub struct KnownAnswers {
    answers: FxHashMap<Solvable, Known>,
    /// Counts the answers that have come in.
    clock: usize,
    /// The stored ones have been asked for, and have come.
    pub is_asked_for: bool,
    pub has_stored: bool,
    pub has_news: bool,
}

struct Known {
    answer: Answer,
    /// It was stored as proved.
    was_proved: bool,
    at: usize,
}

impl KnownAnswers {
    /// They are stored among the long texts.
    pub const KEY: TextKey = 0;

    /// With whether it has been proved before, but not here.
    pub fn get(&self, problem: &Solvable) -> Option<(&Answer, bool)> {
        let Known { answer, was_proved, .. } = self.answers.get(problem)?;
        Some((answer, *was_proved && answer.open_proof().is_some()))
    }

    pub fn enter(&mut self, answer: &Answer) {
        let Some(problem) = answer.proof().map(Proof::problem) else { return };
        self.clock += 1;
        // A proof that was being made again may have been interrupted.
        let was_proved = self.answers.get(problem).is_some_and(|known| known.was_proved);
        let known = Known { answer: answer.clone(), was_proved, at: self.clock };
        self.answers.insert(problem.clone(), known);
        self.has_news = true;
        if self.answers.len() > MOST_KNOWN {
            let newest = self.clock;
            self.answers.retain(|_, known| newest - known.at < MOST_KNOWN * 3 / 4);
        }
    }

    /// A line for each: the board, its goal, the moves, whether they were proved, and any
    /// metric but moves.
    pub fn write(&self) -> String {
        let line = |(problem, known): (&Solvable, &Known)| {
            let proof = known.answer.proof()?;
            let status = if proof.is_proved() || known.was_proved { PROVED } else { "" };
            let (goal, moves) = (goal_text(problem.target()), Moves::of(proof.best()?));
            let metric = if problem.metric() == Metric::Taps { IN_TAPS } else { "" };
            Some(format!("\n{}\t{goal}\t{}\t{status}{metric}", problem.board(), moves.0))
        };
        FIRST_LINE.to_owned() + &self.answers.iter().filter_map(line).collect::<String>()
    }

    /// A line that cannot be read, or whose moves do not solve its board, is passed over.
    pub fn take_stored(&mut self, text: &str) {
        let read = |line: &str| {
            let (line, metric) = line
                .strip_suffix(IN_TAPS)
                .map_or((line, Metric::Moves), |line| (line, Metric::Taps));
            let [board, goal, moves, status] = line.split('\t').collect::<Vec<_>>()[..] else {
                return None;
            };
            let board = Board::from_canonical(board)?;
            let problem = board.check_for(&canonical_goal(goal, board.size())?)?;
            let mut proof = Proof::new(problem.with_metric(metric));
            proof.offer(Moves(moves.into()).to_vec());
            proof.best().is_some().then_some((proof, status == PROVED))
        };
        let lines = text.strip_prefix(FIRST_LINE).unwrap_or_default().lines();
        for (proof, was_proved) in lines.take(MOST_KNOWN + 1).filter_map(read) {
            self.clock += 1;
            let (problem, at) = (proof.problem().clone(), self.clock);
            let answer = Answer::Searched { proof, nodes: 0, ms: 0 };
            self.answers.entry(problem).or_insert(Known { answer, was_proved, at });
        }
        self.has_stored = true;
    }
}
