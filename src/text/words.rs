//! Pieces that many sentences are made of: counts, lists, goals and directions.

use crate::language::Lang;
use crate::puzzle::{Direction, Goal, Metric, Target, Tile};

phrases! {
    in_order_with_gap_at(row: usize, column: usize) =>
        "in order, gap in row {row}, column {column}", "按顺序，空格在第 {row} 行第 {column} 列";
}

impl Lang {
    pub fn moves(self, count: usize) -> String {
        self.counted(count, ["move", "moves"], "步")
    }

    pub fn length(self, count: usize, metric: Metric) -> String {
        match metric {
            Metric::Moves => self.moves(count),
            Metric::Taps => self.counted(count, ["tap", "taps"], "次点按"),
        }
    }

    pub fn length_of(self, moves: &[Direction], metric: Metric) -> String {
        self.length(metric.count(moves), metric)
    }

    /// Where English has just named the unit, and Chinese needs it again.
    pub fn bare_length(self, count: usize, metric: Metric) -> String {
        self.pick(count.to_string(), self.length(count, metric))
    }

    pub fn inversions(self, count: usize) -> String {
        self.counted(count, ["inversion", "inversions"], "个逆序对")
    }

    pub(super) fn counted(self, count: usize, en: [&str; 2], zh: &str) -> String {
        format!("{count} {}", self.pick(en[usize::from(count != 1)], zh))
    }

    pub fn parity(self, number: usize) -> &'static str {
        self.pick(["even", "odd"], ["偶数", "奇数"])[number % 2]
    }

    pub fn way(self, direction: Direction) -> &'static str {
        self.pick(["up", "left", "right", "down"], ["上", "左", "右", "下"])[direction as usize]
    }

    pub fn goal_name(self, goal: Goal) -> &'static str {
        match goal {
            Goal::GapLast => self.pick("gap last", "空格在最后"),
            Goal::GapFirst => self.pick("gap first", "空格在最前"),
            Goal::Snail => self.pick("snail", "螺旋"),
            Goal::Custom(_) => self.pick("your own", "自定义"),
        }
    }

    /// In a word or two.
    pub fn goal(self, target: &Target) -> &'static str {
        match (target.goal(), target.gap_among_ordered_tiles()) {
            (Goal::Custom(_), Some(_)) => self.pick("in order", "按顺序"),
            (goal, _) => self.goal_name(goal),
        }
    }

    /// Enough to tell it from any other goal.
    pub fn goal_in_full(self, target: &Target) -> String {
        let size = target.size();
        match (target.goal(), target.gap_among_ordered_tiles()) {
            (goal, _) if goal.is_named() => self.goal_name(goal).into(),
            (_, Some(home)) if home == size.width() - 1 => {
                self.pick("gap top right", "空格在右上角").into()
            }
            (_, Some(home)) if home == size.cells() - size.width() => {
                self.pick("gap bottom left", "空格在左下角").into()
            }
            (_, Some(home)) => self.in_order_with_gap_at(size.row(home) + 1, size.column(home) + 1),
            (_, None) => target.board().to_string(),
        }
    }

    /// Tiles, with long runs shortened: `2 and 4 to 8`.
    pub fn tile_ranges(self, tiles: &[Tile]) -> String {
        let run = |run: &[Tile]| match run {
            [first, _, _, .., last] => vec![format!("{first}{}{last}", self.pick(" to ", " 至 "))],
            _ => run.iter().map(Tile::to_string).collect(),
        };
        let runs = tiles.chunk_by(|a, b| a.checked_add(1) == Some(*b));
        self.list(runs.flat_map(run).collect(), self.pick(" and ", " 和 "))
    }

    pub(super) fn list(self, mut items: Vec<String>, before_last: &str) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            [&items.join(self.pick(", ", "、")), before_last, &last].concat()
        }
    }

    /// Clauses as one sentence.
    pub fn sentence(self, clauses: &[String]) -> String {
        capitalised(clauses.join(self.pick("; ", "；")) + self.pick(".", "。"))
    }

    /// Sentences as one paragraph.
    pub fn paragraph(self, sentences: &[String]) -> String {
        sentences.join(self.pick(" ", ""))
    }
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `181,440`
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
