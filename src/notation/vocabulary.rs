//! Every word that the reader knows, in both languages. A word may have several senses.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Goal,
    /// Names the goal only beside a word for a board, or as a board's label: a final state is a
    /// goal, and a final exam is not.
    End,
    Start,
    Board,
    Gap,
    /// Can stand for the gap in a sentence, but not in a cell.
    Zero,
    First,
    Last,
    Top,
    Bottom,
    Place,
    Snail,
    /// Tells of a goal that has no name here, or of a book or a judge that has its own.
    Pattern,
    /// Takes back what was written, or tells of a change to it.
    Correction,
    /// Tells how the boards were before they came to be as they are.
    Former,
    /// Says what is to be done, and not what the board will look like.
    Task,
    /// Adds nothing to a goal's name.
    Filler,
    Expected,
    Length,
    /// A length that counts a whole line as one.
    Taps,
    Unsolvable,
    Moves,
    /// Adds nothing to a list of moves.
    Sliding,
    Id,
    Total,
    Width,
    Height,
    Shape,
    Up,
    Left,
    Right,
    Down,
}

const VOCABULARY: [(Sense, &str); 32] = [
    (
        Sense::Goal,
        "goal goals target targets destination 目标 目標 终态 ziel objetivo objectif obiettivo цель Цель 목표 ゴール",
    ),
    (
        Sense::End,
        "final end ending finish finished solved desired wanted dest win winning 终 最终 终止 终点 结束",
    ),
    (
        Sense::Start,
        "start starting initial init from current scramble scrambled shuffled source 初 初态 初始 起始 起点 开始 打乱",
    ),
    (
        Sense::Board,
        "board boards state states position positions configuration config layout grid puzzle puzzles tiles instance arrangement 棋盘 状态 局面",
    ),
    (Sense::Gap, "gap blank empty space hole none null nil nan na undefined xx 空 空格 空位 空白"),
    (Sense::Zero, "0 zero"),
    (Sense::First, "first 最前"),
    (Sense::Last, "last end 最后"),
    (Sense::Top, "top upper 上"),
    (Sense::Bottom, "bottom lower 下"),
    (Sense::Snail, "snail spiral 螺旋"),
    (
        Sense::Pattern,
        "snake zigzag serpentine reverse reversed descending backwards arange clockwise convention aima norvig luogu 蛇形 倒序 降序 顺时针 洛谷",
    ),
    (Sense::Place, "centre center middle home front beginning 中间 中心 中央 开头"),
    (Sense::Correction, "oops sorry actually correction typo mistake instead 其实 写错 打错 更正"),
    (Sense::Former, "originally converted renumbered 原本"),
    (
        Sense::Task,
        "solve find get reach sort possible few fewest least minimal minimum optimal optimally path shortest solution under number moves steps 还原 最少 步数",
    ),
    (
        Sense::Filler,
        "a all an and as at be comes for have has in is it its of our the them these this to with cell corner each numbers square tile ascending classic default normal numerical order ordered solved sorted standard usual 在 是 为 的 角 顺序 按顺序 标准 默认",
    ),
    (Sense::Expected, "expected expect optimal shortest actual published known 预期 最短"),
    (
        Sense::Length,
        "length len moves steps slides stm taps mtm depth cost distance answer output 步 步数 点按 答案",
    ),
    (Sense::Taps, "taps mtm 点按"),
    (Sense::Unsolvable, "unsolvable impossible insoluble no 无解"),
    (Sense::Moves, "solution reconstruction path route moves actions numbers directions 解法"),
    (
        Sense::Sliding,
        "move moved step slide tap click tile tiles then and the to in of is solved solvable found total optimal start goal done action direction scramble go 向 移 动 把 和 滑 第 共 点",
    ),
    (Sense::Id, "id name no case label index student 编号 序号 姓名 学号"),
    (Sense::Total, "total totals sum average mean 合计 总计 平均"),
    (Sense::Width, "width w cols columns ncol ncols 宽"),
    (Sense::Height, "height h rows nrow nrows 高"),
    (Sense::Shape, "shape reshape view resize dim"),
    (Sense::Up, "up north u n ↑ ^ 上"),
    (Sense::Left, "left west l w ← < <- 左"),
    (Sense::Right, "right east r e → > 右"),
    (Sense::Down, "down south d s v ↓ 下"),
];
/// In characters, of those that are not in ASCII.
const LONGEST_FOREIGN_WORD: usize = 4;

/// Each word's senses, as bits.
static SENSES: LazyLock<FxHashMap<&str, u64>> = LazyLock::new(|| {
    let mut senses = FxHashMap::default();
    for (sense, words) in VOCABULARY {
        words.split(' ').for_each(|word| *senses.entry(word).or_default() |= 1 << sense as u32);
    }
    senses
});

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    senses: u64,
}

impl<'a> Word<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, senses: SENSES.get(text).copied().unwrap_or(0) }
    }

    pub fn is(&self, sense: Sense) -> bool {
        self.senses & (1 << sense as u32) != 0
    }

    pub fn is_any(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.is(sense))
    }

    pub fn is_known(&self) -> bool {
        self.senses != 0
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|digit: char| digit.is_ascii_digit())
    }
}

pub fn has_sense(word: &str, sense: Sense) -> bool {
    Word::new(word).is(sense)
}

pub fn has(words: &[Word], sense: Sense) -> bool {
    words.iter().any(|word| word.is(sense))
}

/// The words of an evened text, with names such as `goal_state`, `goalstate` and `board2` taken
/// apart.
pub fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for mut rest in text.split(|mark: char| !mark.is_alphanumeric()) {
        while !rest.is_empty() {
            let word = first_word(rest);
            rest = &rest[word.text.len()..];
            words.push(word);
        }
    }
    words
}

fn first_word<'a>(text: &'a str) -> Word<'a> {
    let first = text.as_bytes()[0];
    if !first.is_ascii() {
        let ends = text.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let beginnings = ends.take(LONGEST_FOREIGN_WORD).map(|end| Word::new(&text[..end]));
        let longer = |shorter, word: Word<'a>| if word.is_known() { word } else { shorter };
        return beginnings.reduce(longer).unwrap_or(Word::new(text));
    }
    let is_alike = |byte: &u8| byte.is_ascii() && byte.is_ascii_digit() == first.is_ascii_digit();
    let word = Word::new(&text[..text.bytes().take_while(is_alike).count()]);
    if let Some(sense) = mistyped(word) {
        return Word { senses: 1 << sense as u32, ..word };
    }
    if word.is_known() || !(6..24).contains(&word.text.len()) {
        return word;
    }
    // Code runs a name's words together, and their capitals have gone.
    let halves = (2..word.text.len() - 1).map(|at| word.text.split_at(at));
    let mut halves = halves.map(|(left, right)| (Word::new(left), Word::new(right)));
    let is_name = |(left, right): &(Word, Word)| {
        left.is(Sense::Goal)
            || right.is(Sense::Goal)
            || left.is_known() && right.is_known() && left.text.len() > 2
    };
    halves.find(is_name).map_or(word, |(left, _)| left)
}

/// A slip in a goal's name does not name it, but must not pass for a word about something else.
fn mistyped(word: Word) -> Option<Sense> {
    const NAMES: [(&str, Sense); 3] =
        [("snail", Sense::Pattern), ("spiral", Sense::Pattern), ("first", Sense::Place)];
    let is_near = |name: &str| {
        word.text.starts_with(&name[..1])
            && word.text.len().abs_diff(name.len()) <= 1
            && strsim::osa_distance(word.text, name) == 1
    };
    NAMES.into_iter().find(|(name, _)| !word.is_known() && is_near(name)).map(|(_, sense)| sense)
}
