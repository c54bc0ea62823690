//! The classroom's sets, and their worksheets.

use crate::classroom::Exercise;
use crate::language::Lang;
use crate::puzzle::Size;
use crate::state::class::SetFault;

phrases! {
    depths_label => "Depths", "深度";
    boards_of_each => "Boards of each depth", "每个深度的题数";
    unsolvable_too => "Unsolvable boards", "另加无解的题数";
    seed_label => "Seed", "随机种子";
    another_seed => "Another seed", "换一个种子";
    another_goal => "Another…", "其他…";
    goal_as_board => "The goal, as a board", "目标棋盘";
    make_the_set => "Make the set", "出题";
    what_a_depth_is => "A board’s depth is the length of its shortest solution", "棋盘的深度，就是最短解的步数";
    how_to_set =>
        "Give depths such as 12, 16, 20 or 10-14. Every board is different, and its depth is proved. The same seed gives the same boards, here and in the terminal.",
        "深度可以写成 12, 16, 20 或 10-14。每个棋盘都不相同，深度都经过证明。种子相同，棋盘就相同，在终端里也一样。";
    each_depth_proved => "each depth proved", "深度均已证明";
    print_worksheet => "Print with the key", "打印题目和答案";
    download_key => "Download the key", "下载答案";
    compare_on_these => "Compare on these", "用这些题比较算法";
    so_many_more(count: &str) => "The other {count} are in the download and on paper.", "其余 {count} 个见下载的文件或打印稿。";

    give_depths => "Give the depths as whole numbers up to 9999, such as 12, 16, 20 or 10-14.", "深度请写成不超过 9999 的整数，例如 12, 16, 20 或 10-14。";
    give_counts => "Give the numbers of boards as whole numbers.", "题数请写成整数。";
    give_a_seed => "Give the seed as a whole number of up to 19 digits.", "种子请写成不超过 19 位的整数。";
    goal_unread(cause: &str) => "The goal cannot be read. {cause}", "无法读取目标。{cause}";
    goal_has_size(size: Size) => "That goal is {size}. Choose that size, or another goal.", "这个目标是 {size} 的。请选择这个尺寸，或换一个目标。";

    worksheet_title(size: Size) => "Sliding puzzles, {size}", "数字华容道练习（{size}）";
    worksheet_task =>
        "Slide tiles into the gap to reach the goal, in as few moves as you can. Write down the tiles that you slide, in order.",
        "把数字块滑入空格，用尽量少的步数到达目标。请按顺序写下滑动的数字块。";
    some_are_unsolvable => "If a board cannot be solved, write “no solution”.", "如果棋盘无解，请写“无解”。";
    pupils_name => "Name", "姓名";
    key_title(size: Size, seed: u64) => "Key: {size}, seed {seed}", "答案（{size}，种子 {seed}）";
    about_the_key => "Each solution names the tiles to slide. Others may be as short.", "解法列出的是依次滑动的数字块。同样短的解法可能不止一种。";
}

impl Lang {
    pub fn depth_of(self, exercise: &Exercise) -> String {
        exercise.depth().map_or(self.is_unsolvable().into(), |depth| self.moves(depth))
    }

    pub fn set_fault(self, fault: &SetFault) -> String {
        match fault {
            SetFault::Goal(error) => self.goal_unread(&self.read_error(error)),
            SetFault::GoalOfAnotherSize(size) => self.goal_has_size(*size),
            SetFault::Depths => self.give_depths().into(),
            SetFault::Counts => self.give_counts().into(),
            SetFault::Seed => self.give_a_seed().into(),
            SetFault::Refused(error) => self.set_error(*error),
            SetFault::WorkerFailed => self.worker_failed().into(),
        }
    }
}
