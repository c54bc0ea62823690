//! Problems are written in every form, amid comments, typos and stray numbers. Each is read as it
//! was written, asked about or refused, and never taken for another.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{assert_no_faults, choices, problems};
use crate::notation::link::goal_text;
use crate::notation::read_list;
use crate::puzzle::testing::{any_target, seeded, walked_from};
use crate::puzzle::{Goal, Size, Solvable, Target};

/// What opens a board, stands between its tiles and its rows, and closes it.
const ON_ONE_LINE: [[&str; 4]; 6] = [
    ["", " ", "/", ""],
    ["", " ", " / ", ""],
    ["[[", ",", "],[", "]]"],
    ["((", ", ", "), (", "))"],
    ["[", " ", "; ", "]"],
    ["", ",", "|", ""],
];
const IN_LINES: [[&str; 4]; 5] = [
    ["", " ", "\n", ""],
    ["", "\t", "\n", ""],
    ["", ",", "\r\n", ""],
    ["| ", " | ", " |\n| ", " |"],
    ["[[", ", ", "],\n [", "]]"],
];
const FLAT: [[&str; 4]; 3] = [["", " ", " ", ""], ["[", ", ", ", ", "]"], ["", "-", "-", ""]];

const UNLABELLED: &str = "<S>\n\n<G>\n\n\n";
/// A heading, and a record. `<S>` is the start, `<G>` its goal, `<N>` its number and `<L>` a length.
const WITH_GOALS: [[&str; 2]; 8] = [
    ["", "Start:\n<S>\nGoal:\n<G>\n\n"],
    ["", "Goal state:\n<G>\nInitial state:\n<S>\n"],
    ["", "solved = <G>\npuzzle = <S>\n"],
    ["", "初始状态：\n<S>\n目标状态：\n<G>\n"],
    ["", "Case <N>\n<S>\n# target:\n<G>\n"],
    ["id,board,goal,moves\n", "<N>,\"<S>\",\"<G>\",<L>\n"],
    ["finish\tname\tstart\n", "\"<G>\"\tp<N>\t\"<S>\"\n"],
    ["", UNLABELLED],
];
const WITH_GOALS_ON_ONE_LINE: [[&str; 2]; 5] = [
    ["", "<S> -> <G>\n"],
    ["", "<S>  # goal: <G>\n"],
    ["", "from <S> to <G>\n"],
    ["", "{\"id\": <N>, \"start\": \"<S>\", \"goal\": \"<G>\"}\n"],
    ["", "<N>\t<S>\t<G>\t<L>\n"],
];
const WITHOUT_GOALS: [[&str; 2]; 6] = [
    ["", "<S>\n\n"],
    ["", "Puzzle <N>:\n<S>\n"],
    ["", "<S>\nMoves: <L>\n"],
    ["", "<N>\n<S>\n\n"],
    ["", "b<N> = <S>  // <L> moves\n"],
    ["name;board;optimal\n", "p<N>;\"<S>\";<L>\n"],
];
const SHARED_GOALS: [&str; 4] = [
    "Goal:\n<G>\n\n*",
    "# All boards have the goal: <G>\n*",
    "*\n目标：<G>\n",
    "*\nThe target is\n<G>\n",
];
const COMMENTS: [&str; 5] =
    ["", "# set 3 of 12\n", "Homework 2, due 2027-01-15\n", "// seed: 1234\n", "第 2 题\n"];
const STRAYS: [&str; 5] = ["7\n", "2 5\n", "12 40 3\n", "nodes: 512\n", "# 1 2 3\n"];

struct Writer<R> {
    random: R,
    style: [&'static str; 4],
    gap: &'static str,
    /// The share of boards with a tile that is repeated, or is no number.
    typos: f64,
}

impl<R: Rng> Writer<R> {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    /// Says whether it has a typo.
    fn board(&mut self, target: &Target) -> (String, bool) {
        let board = target.board();
        let cell = |&tile: &u8| if tile == 0 { self.gap.into() } else { tile.to_string() };
        let mut cells: Vec<String> = board.tiles().iter().map(cell).collect();
        let [at, other] = [(); 2].map(|()| self.random.random_range(0..cells.len()));
        let has_typo = self.random.random_bool(self.typos) && at != other && at != board.gap();
        if has_typo {
            cells[at] =
                if self.random.random() { cells[other].clone() } else { cells[at].clone() + "q" };
        }
        let [open, between_tiles, between_rows, close] = self.style;
        let rows: Vec<_> =
            cells.chunks(board.size().width()).map(|it| it.join(between_tiles)).collect();
        ([open, &rows.join(between_rows), close].concat(), has_typo)
    }

    fn goal(&mut self, target: &Target, may_be_named: bool) -> (String, bool) {
        match target.goal() {
            Goal::GapFirst if may_be_named => {
                (self.pick(&["gap first", "blank top left"]).into(), false)
            }
            _ => self.board(target),
        }
    }

    fn target(&mut self, size: Size) -> Target {
        match self.random.random_range(0..4) {
            0 => Target::of(size, Goal::GapLast),
            1 => Target::of(size, Goal::GapFirst),
            2 => Target::of(size, Goal::Snail),
            _ => any_target(size, self.random.random_range(0..size.cells()), &mut self.random),
        }
    }

    /// Near its goal, a part of a board is often a smaller board.
    fn start(&mut self, target: &Target) -> Target {
        let steps = self.random.random_range(2..24);
        let problem = match steps {
            ..12 => walked_from(target, steps, &mut self.random),
            _ => Solvable::shuffled_for(target, &mut self.random),
        };
        Target::new(problem.board().clone())
    }
}

/// A text, the problems in it that have no typo, and whether a reader could be sure of them.
fn write(seed: u64) -> (String, Vec<String>, bool) {
    let is_clean = seed.is_multiple_of(2);
    let typos = if is_clean { 0.0 } else { 0.15 };
    let mut writer = Writer { random: seeded(seed), style: [""; 4], gap: "", typos };
    let (width, height) =
        writer.pick(&[(3, 3), (3, 3), (4, 4), (4, 4), (5, 5), (4, 3), (3, 4), (3, 2)]);
    let size = Size::new(width, height).unwrap();
    let flat = if width == height { &FLAT[..] } else { &[] };
    writer.style = writer.pick(&[&ON_ONE_LINE[..], &IN_LINES, flat].concat());
    writer.gap = writer.pick(&["0", "0", "0", "_", "x"]);
    let is_one_line = !writer.style[2].contains('\n');
    let on_one_line = if is_one_line { &WITH_GOALS_ON_ONE_LINE[..] } else { &[] };
    let [heading, record] =
        writer.pick(&[&WITH_GOALS[..], on_one_line, &WITHOUT_GOALS, &WITHOUT_GOALS].concat());
    let is_shared = !record.contains("<G>") && writer.random.random();
    let mut target = if is_shared { writer.target(size) } else { Target::of(size, Goal::GapLast) };

    let count = writer.pick(&[1, 1, 2, 3, 4, 7]);
    let mut text = heading.to_owned();
    let mut meant = Vec::new();
    let mut is_sure = is_clean && count != 2;
    for nth in 1..=count {
        let (mut goal, mut has_typo) = (String::new(), false);
        if record.contains("<G>") {
            target = writer.target(size);
            (goal, has_typo) =
                writer.goal(&target, record.contains("goal") || heading.contains("goal"));
        }
        let start = writer.start(&target);
        let (board, is_mistyped) = writer.board(&start);
        let length = writer.random.random_range(1..60).to_string();
        text += &record
            .replace("<S>", &board)
            .replace("<G>", &goal)
            .replace("<N>", &nth.to_string())
            .replace("<L>", &length);
        meant.extend(
            (!has_typo && !is_mistyped)
                .then(|| format!("{}>{}", start.board(), goal_text(&target))),
        );
        is_sure &= !matches!(record, UNLABELLED | "<N>\t<S>\t<G>\t<L>\n");
    }
    if is_shared {
        let frame = writer.pick(&SHARED_GOALS[..]).replace('*', &text);
        let frame = if is_one_line {
            frame
        } else {
            frame.replace("# All boards have the goal: ", "Goal:\n")
        };
        let (goal, has_typo) = writer.goal(&target, frame.contains("goal: "));
        text = frame.replace("<G>", &goal);
        meant.retain(|_| !has_typo);
    }
    if !record.starts_with('{') {
        text.insert_str(0, writer.pick(&COMMENTS));
    }
    // Pairs that only their count and spacing show are lost among other numbers.
    if !is_clean && record != UNLABELLED && writer.random.random_bool(0.3) {
        let stray = writer.pick(&STRAYS);
        text = if writer.random.random() {
            format!("{stray}\n{text}")
        } else {
            format!("{text}\n{stray}")
        };
    }
    (text, meant, is_sure)
}

#[test]
fn a_problem_is_never_taken_for_another() {
    let (mut meant_amid_faults, mut read_amid_faults) = (0, 0);
    assert_no_faults((0..20_000).filter_map(|seed| {
        let (text, meant, is_sure) = write(seed);
        let is_clean = seed.is_multiple_of(2);
        let read = read_list(&text, &[]);
        if !is_clean {
            meant_amid_faults += meant.len();
            read_amid_faults += read.iter().flat_map(|list| list.readings()).count();
        }
        let is_right = match &read {
            Ok(list) if is_clean => problems(list.readings()) == meant,
            Ok(list) => problems(list.readings()).iter().all(|problem| meant.contains(problem)),
            Err(_) if is_sure => false,
            Err(_) => {
                !is_clean || choices(&text).iter().any(|choice| problems(&choice.readings) == meant)
            }
        };
        let read = read.map(|list| problems(list.readings())).map_err(|error| error.to_string());
        (!is_right).then(|| format!("{seed}: {text:?}\n    {read:?}"))
    }));
    // Refusing everything would be safe too.
    assert!(2 * read_amid_faults > meant_amid_faults, "{read_amid_faults} of {meant_amid_faults}");
}
