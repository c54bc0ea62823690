//! Asking. Whichever step of the reader meets a doubt puts it to an [`Asker`], and the text is then
//! read once for each answer.

use super::error::ReadError;
use super::reading::{List, Role};
use crate::puzzle::{Board, Goal, Size, TargetKind};

const MOST_CHOICES: usize = 12;

/// An answer to one doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    List,
    Pairs,
    /// The boards are the steps of one solution.
    Path,
    /// The board with this index is a goal.
    GoalAt(usize),
    GoalsAbove,
    GoalsBelow,
    Goal(TargetKind),
    Shape(Size),
    AsWritten,
    ByColumns,
    CellsOfTiles,
    FromZero,
    LeadingZero,
    GapLeftOff,
    Scramble,
    Solution,
    /// So many numbers stand before the board.
    Skip(usize),
    /// What is in doubt is left out.
    LeaveOut,
    /// Columns count from 0.
    Column(usize, Role),
}

const NAMES: [(Meaning, &str); 17] = [
    (Meaning::List, "list"),
    (Meaning::Pairs, "pair"),
    (Meaning::Path, "path"),
    (Meaning::GoalsAbove, "goal-above"),
    (Meaning::GoalsBelow, "goal-below"),
    (Meaning::Goal(TargetKind::Usual(Goal::GapLast)), "gap-last"),
    (Meaning::Goal(TargetKind::Usual(Goal::GapFirst)), "gap-first"),
    (Meaning::Goal(TargetKind::Snail), "snail"),
    (Meaning::AsWritten, "written"),
    (Meaning::ByColumns, "columns"),
    (Meaning::CellsOfTiles, "cells"),
    (Meaning::FromZero, "from-zero"),
    (Meaning::LeadingZero, "leading-zero"),
    (Meaning::GapLeftOff, "gap-left-off"),
    (Meaning::Scramble, "scramble"),
    (Meaning::Solution, "solution"),
    (Meaning::LeaveOut, "found"),
];
const ROLES: [&str; 7] = ["id", "board", "goal", "expected", "width", "height", "unused"];

impl Meaning {
    fn name(self) -> String {
        match self {
            Self::GoalAt(index) => format!("goal-{}", index + 1),
            Self::Shape(size) => format!("{}x{}", size.width(), size.height()),
            Self::Goal(TargetKind::InOrder(home)) => format!("gap-{}", home + 1),
            Self::Skip(count) => format!("skip-{count}"),
            Self::Column(index, role) => format!("{}={}", index + 1, ROLES[role as usize]),
            _ => NAMES.iter().filter(|(meaning, _)| *meaning == self).map(|it| it.1).collect(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        if let Some(&(meaning, _)) = NAMES.iter().find(|(_, known)| *known == name) {
            return Some(meaning);
        }
        let index = |nth: &str| nth.parse::<usize>().ok()?.checked_sub(1);
        match name.split_once('=').or(name.split_once(['-', 'x']))? {
            ("goal", nth) => index(nth).map(Self::GoalAt),
            ("gap", nth) => index(nth).map(|home| Self::Goal(TargetKind::InOrder(home))),
            ("skip", count) => count.parse().ok().map(Self::Skip),
            (left, right) => match ROLES.iter().position(|&role| role == right) {
                Some(role) => Some(Self::Column(index(left)?, Role::ALL[role])),
                None => Size::new(left.parse().ok()?, right.parse().ok()?).map(Self::Shape),
            },
        }
    }

    /// As in `--as` and in saves: `pair,4x3`.
    pub fn write(meanings: &[Self]) -> String {
        meanings.iter().map(|meaning| meaning.name()).collect::<Vec<_>>().join(",")
    }

    pub fn read(names: &str) -> Option<Vec<Self>> {
        names.split_terminator(',').map(|name| Self::named(name.trim())).collect()
    }
}

/// One way to read a text that can mean more than one thing. It is shown as a line that says how
/// it differs from the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(crate) meanings: Vec<Meaning>,
    pub(crate) list: List,
}

impl Choice {
    /// What picks it, in [`Board::read_as`] and in the terminal's `--as`.
    pub fn name(&self) -> String {
        Meaning::write(&self.meanings)
    }

    /// Each board that it would solve, with its goal.
    pub fn problems(&self) -> impl Iterator<Item = (Board, Board)> {
        self.list
            .readings()
            .map(|reading| (reading.board.clone(), reading.target().board().clone()))
    }
}

#[derive(Clone)]
pub(super) struct Asker {
    answers: Vec<Meaning>,
    /// The first question that the answers do not settle.
    open: Option<(ReadError, Vec<Meaning>)>,
}

impl Asker {
    pub fn new(answers: &[Meaning]) -> Self {
        Self { answers: answers.to_vec(), open: None }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// What has been said already, though nobody need have asked. The latest word stands.
    pub fn answer_among(&self, is_option: impl Fn(Meaning) -> bool) -> Option<Meaning> {
        self.answers.iter().rev().copied().find(|&answer| is_option(answer))
    }

    /// Until the question is answered, the first option stands in.
    pub fn ask(&mut self, cause: ReadError, options: &[Meaning]) -> Meaning {
        self.answer_among(|answer| options.contains(&answer)).unwrap_or_else(|| {
            self.open.get_or_insert((cause, options.to_vec()));
            options[0]
        })
    }

    /// Reads until no question is open. Readings that agree are one, and need no question.
    pub fn settle(mut self, read: &Read) -> Result<List, ReadError> {
        let usual = read(&mut self);
        let Some((cause, options)) = self.open.take() else { return usual };
        let mut choices = Vec::new();
        let mut are_all_read = options.len() > 1;
        let mut waiting: Vec<Vec<Meaning>> = options.iter().rev().map(|&it| vec![it]).collect();
        while let Some(meanings) = waiting.pop().filter(|_| choices.len() < MOST_CHOICES) {
            let mut asker = Self::new(&[&self.answers[..], &meanings].concat());
            match (read(&mut asker), asker.open) {
                (_, Some((_, options))) => {
                    are_all_read &= options.len() > 1;
                    waiting.extend(options.iter().rev().map(|&it| [&meanings[..], &[it]].concat()));
                }
                (Ok(list), None) if list.readings().next().is_some() => {
                    let choice = Choice { meanings, list };
                    if !choices.iter().any(|it: &Choice| it.problems().eq(choice.problems())) {
                        choices.push(choice);
                    }
                }
                _ => are_all_read = false,
            }
        }
        match choices.len() {
            0 => usual,
            1 if are_all_read => Ok(choices.remove(0).list),
            _ => Err(ReadError::Ambiguous { cause: cause.into(), choices }),
        }
    }
}

type Read<'a> = dyn Fn(&mut Asker) -> Result<List, ReadError> + 'a;
