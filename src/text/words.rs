//! Pieces that many sentences are made of: counts, lists, times and directions.

use crate::language::Lang;
use crate::puzzle::{Direction, Goal, Target, Tile};
use crate::search::layers::Aim;

phrases! {
    gap => "gap", "空格";
    slide_tiles_way(tiles: &str, way: &str) => "Slide {tiles} {way}", "把 {tiles} 向{way}滑";
    aim_tile(tile: &str) => "Bring {tile} home", "让 {tile} 归位";
    aim_row_pair(tiles: &str) => "{tiles} go in together", "{tiles} 一起归位";
    aim_column_pair(tiles: &str) => "{tiles} go in together, as a column", "{tiles} 作为一列一起归位";
    aim_finish(tiles: &str) => "Turn {tiles} into place", "转动 {tiles}，完成复原";
    aim_line_up(tiles: &str) => "Line up {tiles} for the last slides", "排好 {tiles}，留待最后滑入";
    aim_last_slides(tiles: &str) => "Slide {tiles} home", "把 {tiles} 滑回原位";
    in_order_with_gap_at(row: usize, column: usize) =>
        "in order, gap in row {row}, column {column}", "按顺序，空格在第 {row} 行第 {column} 列";
    seconds(value: &str) => "{value} s", "{value} 秒";
}

impl Lang {
    pub fn moves(self, count: usize) -> String {
        self.counted(count, ["move", "moves"], "步")
    }

    pub fn games(self, count: usize) -> String {
        self.counted(count, ["game", "games"], "局")
    }

    pub fn days(self, count: usize) -> String {
        self.counted(count, ["day", "days"], "天")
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

    pub fn slide(self, tiles: &[Tile], direction: Direction) -> String {
        self.slide_tiles_way(&self.tiles(tiles), self.way(direction))
    }

    pub fn aim(self, aim: Aim, tiles: &[Tile]) -> String {
        let tiles = &self.tiles(tiles);
        match aim {
            Aim::Tile => self.aim_tile(tiles),
            Aim::RowPair => self.aim_row_pair(tiles),
            Aim::ColumnPair => self.aim_column_pair(tiles),
            Aim::Finish => self.aim_finish(tiles),
            Aim::LineUp => self.aim_line_up(tiles),
            Aim::LastSlides => self.aim_last_slides(tiles),
        }
    }

    /// `1, 2 and 3`
    pub fn tiles(self, tiles: &[Tile]) -> String {
        self.list(tiles.iter().map(Tile::to_string).collect(), self.pick(" and ", " 和 "))
    }

    /// Like [`Self::tiles`], with long runs shortened: `2 and 4 to 8`.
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

/// `1:07`, or `1:02:07`.
pub fn clock(ms: u32) -> String {
    let minutes = ms / 60_000;
    let second = ms / 1000 % 60;
    if minutes < 60 {
        format!("{minutes}:{second:02}")
    } else {
        format!("{}:{:02}:{second:02}", minutes / 60, minutes % 60)
    }
}

/// `1:07.4`
pub fn stopwatch(ms: u32) -> String {
    format!("{}.{}", clock(ms), ms / 100 % 10)
}

/// `7.412`, or `1:07.412`, as speed-solvers write.
pub fn exact_time(ms: u32) -> String {
    if ms < 60_000 { thousandths(ms) } else { format!("{}.{:03}", clock(ms), ms % 1000) }
}

/// `16.982`
pub fn thousandths(value: u32) -> String {
    format!("{}.{:03}", value / 1000, value % 1000)
}

/// `value / divisor`, rounded to one decimal.
pub fn tenths(value: u64, divisor: u64) -> String {
    let tenths = (value * 10 + divisor / 2) / divisor.max(1);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// For a time that was measured in whole milliseconds.
pub fn milliseconds(ms: u64) -> String {
    if ms == 0 { "<1 ms".into() } else { format!("{} ms", grouped(ms)) }
}

/// `181,440`
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
