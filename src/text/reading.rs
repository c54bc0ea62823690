//! What the reader refused or assumed, and why a board cannot be solved.

use std::fmt;

use crate::language::Lang;
use crate::notation::{Note, ReadError};
use crate::puzzle::{Board, GAP, Obstacle, Size, Tile, Unsolvable, WrongTiles};

phrases! {
    too_long => "The text is over the limit of 64 KiB for one board.", "文本超过了单个棋盘 64 KiB 的上限。";
    too_large => "The board is too large: a side may have at most 10 cells (10×10).", "棋盘太大：每边最多 10 格（10×10）。";
    no_board => "No board was found in this text. Give the tiles row by row, with 0 or _ for the gap.",
        "这段文本里没有找到棋盘。请逐行写出数字，用 0 或 _ 表示空格。";
    no_board_at_top => "No board was found in the first 64 KiB of this text.", "这段文本的前 64 KiB 里没有找到棋盘。";
    damaged_link => "This link is damaged: part of it is missing or garbled. Ask for it again.",
        "链接已损坏：部分内容缺失或错乱，请重新获取。";
    not_a_tile(text: &str) => "“{text}” is not a tile.", "“{text}”不是有效的数字块。";
    outside_size(tiles: &str, verb: &str, size: Size) => "{tiles} {verb} of a {size} board", "{size} 棋盘上{verb} {tiles}";
    repeated(tiles: &str, verb: &str) => "{tiles} {verb} repeated", "{tiles} 重复了";
    missing(tiles: &str, verb: &str) => "{tiles} {verb} missing", "缺少 {tiles}";
    gaps(count: &str) => "there are {count} gaps", "出现了{count}个空格";
    no_gap => "there is no gap", "没有空格";
    row_short(row: usize, cells: &str) => "row {row} is {cells} short", "第 {row} 行少了{cells}";
    row_long(row: usize, cells: &str) => "row {row} is {cells} too long", "第 {row} 行多了{cells}";
    unmarked_gap(row: usize) => "Row {row} is one cell short, and no gap is marked. Write 0 or _ where the gap is.",
        "第 {row} 行少了一格，而且没有标出空格。请在空格处写上 0 或 _。";
    ambiguous_shape(cells: usize, shapes: &str) => "With {cells} cells and no rows, it could be {shapes}.",
        "共 {cells} 格且没有分行，可能是 {shapes}。";
    ambiguous_extra(text: &str) => "There is one number too many, and {text} stands both first and last.",
        "多了一个数，而 {text} 既在开头又在结尾。";
    wrong_count(cells: usize, size: Size, needed: usize) => "{cells} cells were found, but a {size} board has {needed}",
        "找到 {cells} 格，但 {size} 棋盘应有 {needed} 格";
    unsupported_goal(goal: &Board) => "The text names the goal {goal}, which a board alone cannot hold.",
        "文本指定了目标 {goal}，单独一个棋盘无法记录它。";
    unreadable_goal => "Something follows the board, but the goal could not be read from it. Give it as a whole board, or remove it.",
        "棋盘后面还有内容，但无法读作目标。请给出完整的棋盘，或将其删去。";
    unknown_goal(name: &str) => "The goal could not be read from “{name}”. Give it as a whole board, or as “gap first”, “gap last” or “snail”.",
        "无法从“{name}”读出目标。请给出完整的棋盘，或写作“gap first”“gap last”或“snail”。";
    unknown_metric(name: &str) => "The link asks for the metric “{name}”. It can be “moves” or “taps”.",
        "链接里的 metric 是“{name}”，它只能是“moves”或“taps”。";
    goal_of_other_size(goal: Size, board: Size) =>
        "The goal is {goal}, but the board is {board}.", "目标是 {goal}，而棋盘是 {board}。";
    goal_with_other_tiles(in_goal: Tile, on_board: Tile) =>
        "The goal has {in_goal}, where the board has {on_board}. They must have the same tiles.",
        "目标里有 {in_goal}，而棋盘上有的是 {on_board}。两者的数字块必须相同。";
    in_the_goal(faults: &str) => "In the goal: {faults}", "目标有误：{faults}";
    several_boards => "The text holds several boards, where one was expected.", "这里只需要一个棋盘，文本里却有多个。";
    not_text => "This is not text. Save a workbook as CSV, or copy from a document and paste here.",
        "这不是文本。工作簿请另存为 CSV；其他文档请复制内容后粘贴。";
    not_utf8 => "Some characters are garbled, because the file is not in UTF-8. Save it as “CSV UTF-8”, or paste its text.",
        "文件不是 UTF-8 编码，有些字符成了乱码。请另存为“CSV UTF-8”，或者直接粘贴内容。";
    fixed_cell(text: &str) => "“{text}” seems to be a fixed cell or a second gap. Such puzzles are not solved here.",
        "“{text}”像是固定格或第二个空格。这里不求解这类拼图。";
    other_puzzle(kind: &str) => "Puzzles with {kind} are not solved here.", "这里不求解有{kind}的拼图。";
    not_a_length(text: &str) => "The expected length “{text}” is not a number of moves.", "预期步数“{text}”不是有效的步数。";
    gap_in_words => "The words speak of the gap, but no cell is marked as it. If it is not last, write 0 where it is.",
        "文字提到了空格，但没有哪一格标为空格。如果空格不在最后，请在它的位置写上 0。";
    lost_zero => "No gap is marked. A spreadsheet may have dropped a 0 from the front.", "没有标出空格。电子表格可能去掉了开头的 0。";
    goal_mentioned(text: &str) => "“{text}” may be about the goal.", "“{text}”可能说的是目标。";
    unlabelled_boards => "The text does not say which boards are to be solved, and which are their goals.",
        "文本没有说明哪些棋盘要求解、哪些是它们的目标。";
    only_a_goal => "This board is called the goal, and there is no other to start from.", "这个棋盘被称为目标，但没有作为起点的棋盘。";
    left_over(text: &str) => "“{text}” was not understood, and could change the answer.", "没能读懂“{text}”，它可能会影响答案。";
    rows_from_the_bottom => "The rows seem to be given from the bottom up.", "各行似乎是从下往上给出的。";
    cells_of_tiles => "The numbers may be the cell of each tile, and not the tile in each cell.",
        "这些数可能是每个数字块所在的格子，而不是每个格子里的数字块。";
    scramble_or_solution => "These moves may scramble a solved board, or solve a scrambled one.", "这些走法可能是打乱步骤，也可能是解法。";
    unreadable_row(text: &str) =>
        "“{text}” seems to be a row of the board, but could not be read. Put spaces between its tiles, and 0 for the gap.",
        "“{text}”像是棋盘的一行，但无法读取。请用空格分隔数字，并用 0 表示空位。";
    counted_from_zero(gap: &str, missing: Tile) =>
        "“{gap}” seems to be the gap, and the tiles to be counted from 0. We number them from 1 to {missing}, with 0 for the gap.",
        "“{gap}”像是空格，数字块则是从 0 开始编号的。这里的数字块从 1 编到 {missing}，用 0 表示空格。";
    filled_by_columns =>
        "This code seems to fill its matrix column by column.",
        "这段代码似乎是按列填充矩阵的。";
    impossible_scramble(nth: usize) =>
        "This seems to be a scramble, but move {nth} cannot be made. A scramble starts from the solved board, with the gap last.",
        "这像是一段打乱步骤，但第 {nth} 步走不了。打乱从空格在最后的复原状态开始。";
    two_goals => "Two different goals are named. Leave only one.", "给出了两个不同的目标。请只保留一个。";
    list_too_long => "The text is over the limit of 4 MB.", "文本超过了 4 MB 的上限。";
    too_many_boards => "The list is over the limit of 10,000 boards.", "列表超过了 10,000 个棋盘的上限。";

    leading_left_out(text: &str) => "The leading {text} was left out.", "已略去开头的 {text}。";
    trailing_left_out(text: &str) => "The trailing {text} was left out.", "已略去末尾的 {text}。";
    words_left_out => "The words around the board were left out.", "已略去棋盘周围的文字。";
    numbering_left_out => "The row and column numbers were left out.", "已略去行号和列号。";
    no_rows(size: Size) => "It has no rows, so it was read as {size}.", "文本没有分行，已按 {size} 读取。";
    uneven_rows_joined(size: Size) => "The rows were uneven, so they were joined and read as {size}.", "各行长短不一，已合并后按 {size} 读取。";
    gap_put_last => "No gap was marked, so the gap was put last.", "没有标出空格，已把空格放在最后。";
    gap_put_at(row: usize, column: usize) => "No gap was marked. From the spacing, the gap was put in row {row}, column {column}.",
        "没有标出空格。根据对齐方式，已把空格放在第 {row} 行第 {column} 列。";
    read_as_gap(text: &str) => "“{text}” was read as the gap.", "已把“{text}”读作空格。";
    zero_put_first => "No gap was marked, so the 0 that a spreadsheet drops was put back first.", "没有标出空格，已补回电子表格会去掉的开头的 0。";
    letters_as_tiles(a: Tile, b: Tile) => "Letters were read as tiles: A is {a}, B is {b}, and so on.", "已把字母读作数字：A 是 {a}，B 是 {b}，依此类推。";
    taken_out(tile: Tile) =>
        "There is no {tile}, so the gap’s home is taken to be where {tile} would be.",
        "棋盘上没有 {tile}，因此把 {tile} 原来的位置当作空格的归宿。";
    chain(boards: usize) =>
        "The text leads through {boards} boards. The first was taken as the start, and the last as the goal.",
        "文本依次给出了 {boards} 个棋盘。已把第一个当作起点，最后一个当作目标。";
    scramble_read(moves: &str, size: Size) =>
        "This was read as a scramble: {moves} from the solved {size} board. For another size, begin with it, as in “5x5: R2 D”.",
        "已读作打乱步骤：从复原的 {size} 棋盘走 {moves}。如果是其他尺寸，请写在最前面，例如“5x5: R2 D”。";
    goal_given(goal: &str) => "The goal was given: {goal}.", "已采用给出的目标：{goal}。";

    cannot_be_solved => "This board cannot be solved.", "这个棋盘无解。";
    odd_width_against_goal(pairs: &str) =>
        "Reading row by row, it has {pairs} the other way round from the goal. With an odd width, that number must be even.",
        "逐行读下来，有 {pairs}的先后与目标相反。宽度为奇数时，这个数必须是偶数。";
    even_width_against_goal(pairs: &str, rows: &str, sum: usize) =>
        "Reading row by row, it has {pairs} the other way round from the goal, and the gap is {rows} from its home. Together that is {sum}, but it must be even.",
        "逐行读下来，有 {pairs}的先后与目标相反，空格与它的归宿相差 {rows}。两者之和为 {sum}，而它必须是偶数。";
    odd_width_rule(inversions: &str, parity: &str) => "It has {inversions}, an {parity} number. With an odd width, the number must be even.",
        "它有 {inversions}，是{parity}。宽度为奇数时，逆序对个数必须是偶数。";
    even_width_rule(inversions: &str, row: usize, sum: usize, parity: &str, needed: &str) =>
        "It has {inversions}, and the gap is in row {row} from the bottom. Together that is {sum}, which is {parity}; for this goal it must be {needed}.",
        "它有 {inversions}，空格在从下往上数第 {row} 行，两者之和为 {sum}，是{parity}；而这个目标要求和为{needed}。";
}

impl Lang {
    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Ambiguous { cause, .. } => self.read_error(cause),
            ReadError::ListTooLong => self.list_too_long().into(),
            ReadError::TooManyBoards => self.too_many_boards().into(),
            ReadError::NotText => self.not_text().into(),
            ReadError::NotUtf8 => self.not_utf8().into(),
            ReadError::FixedCell { text } => self.fixed_cell(text),
            ReadError::NotALength { text } => self.not_a_length(text),
            ReadError::GapInWords => self.gap_in_words().into(),
            ReadError::LostZero => self.lost_zero().into(),
            ReadError::GoalMentioned { text } => self.goal_mentioned(text),
            ReadError::UnlabelledBoards => self.unlabelled_boards().into(),
            ReadError::OnlyAGoal => self.only_a_goal().into(),
            ReadError::LeftOver { text } => self.left_over(text),
            ReadError::RowsFromTheBottom => self.rows_from_the_bottom().into(),
            ReadError::CellsOfTiles => self.cells_of_tiles().into(),
            ReadError::ScrambleOrSolution => self.scramble_or_solution().into(),
            ReadError::TooLong => self.too_long().into(),
            ReadError::TooLarge => self.too_large().into(),
            ReadError::NoBoard => self.no_board().into(),
            ReadError::NoBoardAtTop => self.no_board_at_top().into(),
            ReadError::DamagedLink => self.damaged_link().into(),
            ReadError::NotATile { text } => self.not_a_tile(text),
            ReadError::WrongTiles { size, tiles, wrong } => {
                // One repeated tile is a typo.
                let kind = match wrong.repeated[..] {
                    [GAP, ..] => Some(self.pick("several gaps", "多个空格")),
                    _ if wrong.missing.len() > 1 && !wrong.repeated.is_empty() => {
                        Some(self.pick("repeated tiles", "重复数字块"))
                    }
                    _ => None,
                };
                let faults = self.wrong_tiles(*size, tiles, wrong);
                self.paragraph(
                    &[faults]
                        .into_iter()
                        .chain(kind.map(|it| self.other_puzzle(it)))
                        .collect::<Vec<_>>(),
                )
            }
            ReadError::UnevenRow { row, cells, width, missing } => {
                let by = match cells.abs_diff(*width) {
                    1 => self.pick("one cell", "一格").into(),
                    count => self.pick(format!("{count} cells"), format!(" {count} 格")),
                };
                let uneven = if cells < width {
                    self.row_short(*row, &by)
                } else {
                    self.row_long(*row, &by)
                };
                self.sentence(
                    &[uneven]
                        .into_iter()
                        .chain(self.about(missing, Self::missing))
                        .collect::<Vec<_>>(),
                )
            }
            ReadError::UnmarkedGap { row } => self.unmarked_gap(*row),
            ReadError::AmbiguousShape { cells, shapes } => self.ambiguous_shape(
                *cells,
                &self.list(shapes.iter().map(Size::to_string).collect(), self.pick(" or ", " 或 ")),
            ),
            ReadError::AmbiguousExtra { text } => self.ambiguous_extra(text),
            ReadError::WrongCount { cells, nearest, wrong } => {
                let count = self.wrong_count(*cells, *nearest, nearest.cells());
                self.sentence(&[vec![count], self.faults(*nearest, &[], wrong)].concat())
            }
            ReadError::WrongSize { declared, cells } => {
                self.sentence(&[self.wrong_count(*cells, *declared, declared.cells())])
            }
            ReadError::UnsupportedGoal { goal } => self.unsupported_goal(goal),
            ReadError::UnreadableGoal => self.unreadable_goal().into(),
            ReadError::UnknownGoal { name } => self.unknown_goal(name),
            ReadError::UnknownMetric { name } => self.unknown_metric(name),
            ReadError::SeveralBoards => self.several_boards().into(),
            ReadError::GoalOfOtherSize { board, goal } => self.goal_of_other_size(*goal, *board),
            ReadError::GoalWithOtherTiles { only_on_board, only_in_goal } => {
                self.goal_with_other_tiles(*only_in_goal, *only_on_board)
            }
            ReadError::WrongGoalTiles { size, tiles, wrong } => {
                self.in_the_goal(&self.wrong_tiles(*size, tiles, wrong))
            }
            ReadError::UnreadableRow { text } => self.unreadable_row(text),
            ReadError::CountedFromZero { gap, missing } => self.counted_from_zero(gap, *missing),
            ReadError::TwoGoals => self.two_goals().into(),
            ReadError::FilledByColumns => self.filled_by_columns().into(),
            ReadError::ImpossibleScramble { nth } => self.impossible_scramble(*nth),
        }
    }

    pub fn wrong_tiles(self, size: Size, tiles: &[Tile], wrong: &WrongTiles) -> String {
        self.sentence(&self.faults(size, tiles, wrong))
    }

    pub fn note(self, note: &Note) -> String {
        match note {
            Note::LeadingLeftOut(text) => self.leading_left_out(text),
            Note::TrailingLeftOut(text) => self.trailing_left_out(text),
            Note::WordsLeftOut => self.words_left_out().into(),
            Note::NumberingLeftOut => self.numbering_left_out().into(),
            Note::NoRows(size) => self.no_rows(*size),
            Note::UnevenRowsJoined(size) => self.uneven_rows_joined(*size),
            Note::GapPutLast => self.gap_put_last().into(),
            Note::GapPutAt { row, column } => self.gap_put_at(*row, *column),
            Note::ReadAsGap(text) => self.read_as_gap(text),
            Note::ZeroPutFirst => self.zero_put_first().into(),
            Note::LettersAsTiles(a) => self.letters_as_tiles(*a, a + 1),
            Note::TakenOut(tile) => self.taken_out(*tile),
            Note::Chain(boards) => self.chain(*boards),
            Note::Scramble(moves, size) => self.scramble_read(&self.moves(*moves), *size),
            Note::GoalGiven(goal) => self.goal_given(self.goal(goal)),
        }
    }

    pub(super) fn why_unsolvable(self, why: Unsolvable) -> String {
        match why.obstacle {
            Obstacle::Parity => self.parity_rule(why),
            Obstacle::ParityAgainstGoal { pairs, rows } => {
                self.parity_rule_against_goal(why.size, pairs, rows)
            }
            Obstacle::OtherSize(goal) => {
                self.read_error(&ReadError::GoalOfOtherSize { board: why.size, goal })
            }
            Obstacle::OtherTiles { only_on_board, only_in_goal } => {
                self.read_error(&ReadError::GoalWithOtherTiles { only_on_board, only_in_goal })
            }
        }
    }

    fn parity_rule_against_goal(self, size: Size, pairs: usize, rows: usize) -> String {
        let sum = pairs + rows;
        let pairs = self.counted(pairs, ["pair of tiles", "pairs of tiles"], "对数字块");
        if size.width() % 2 == 1 {
            return self.odd_width_against_goal(&pairs);
        }
        self.even_width_against_goal(&pairs, &self.counted(rows, ["row", "rows"], "行"), sum)
    }

    fn parity_rule(self, why: Unsolvable) -> String {
        let inversions = &self.inversions(why.inversions);
        let sum = why.inversions + why.gap_row;
        match why.size.width() % 2 {
            1 => self.odd_width_rule(inversions, self.parity(why.inversions)),
            _ => self.even_width_rule(
                inversions,
                why.gap_row,
                sum,
                self.parity(sum),
                self.parity(sum + 1),
            ),
        }
    }

    fn faults(self, size: Size, tiles: &[Tile], wrong: &WrongTiles) -> Vec<String> {
        let verb = self.pick(
            ["is not a tile", "are not tiles"][usize::from(wrong.too_large.len() > 1)],
            "没有",
        );
        let too_large = (!wrong.too_large.is_empty())
            .then(|| self.outside_size(&self.tile_ranges(&wrong.too_large), verb, size));
        let are_two = tiles.iter().filter(|&&tile| tile == GAP).count() == 2;
        let count = if are_two { self.pick("two", "两") } else { self.pick("several", "多") };
        let gaps = wrong.repeated.contains(&GAP).then(|| self.gaps(count));
        let no_gap = wrong.missing.contains(&GAP).then(|| self.no_gap().into());
        let repeated = self.about(&wrong.repeated, Self::repeated);
        let missing = self.about(&wrong.missing, Self::missing);
        [too_large, gaps, repeated, missing, no_gap].into_iter().flatten().collect()
    }

    /// A clause about these tiles, if there are any besides the gap.
    fn about(self, tiles: &[Tile], clause: fn(Self, &str, &str) -> String) -> Option<String> {
        let tiles = tiles.strip_prefix(&[GAP]).unwrap_or(tiles);
        (!tiles.is_empty()).then(|| {
            clause(self, &self.tile_ranges(tiles), if tiles.len() == 1 { "is" } else { "are" })
        })
    }
}

/// In English.
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.read_error(self))
    }
}

impl std::error::Error for ReadError {}

/// In English.
impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", Lang::En.cannot_be_solved(), Lang::En.why_unsolvable(*self))
    }
}

impl std::error::Error for Unsolvable {}

/// In English.
impl fmt::Display for WrongTiles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.size.map_or(Ok(()), |size| f.write_str(&Lang::En.wrong_tiles(size, &[], self)))
    }
}

impl std::error::Error for WrongTiles {}
