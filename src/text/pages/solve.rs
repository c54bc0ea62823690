//! The solver page.

use crate::language::Lang;
use crate::puzzle::Metric;
use crate::state::Refusal;

phrases! {
    solver_title => "Find the shortest solution", "寻找最短解法";
    show_the_steps => "Show the steps", "显示步骤";
    steps_come_here => "Enter your board and press Solve. Its steps appear here.", "输入棋盘，再点“求解”，步骤就会显示在这里。";
    mode_type => "Type", "输入";
    mode_swap => "Swap tiles", "交换";
    mode_slide => "Slide tiles", "滑动";
    edit_board => "Edit board", "编辑棋盘";
    how_to_type => "Click or type your tiles, row by row.", "依次点数字块，或在格子里输入。";
    how_to_tap => "Tap your tiles, row by row.", "从左到右、从上到下，依次点数字。";
    how_to_mend => "Is a tile wrong? Tap it.", "有哪块不对？点它就能改。";
    how_to_correct => "Now tap the right number.", "再点正确的数字。";
    tiles_to_place => "Tiles to place", "可放置的数字块";
    erase => "Erase", "删除";
    filled_last(tile: u8) => "Only {tile} was left, so it was filled in.", "只剩下 {tile}，已自动填入。";
    correct_the_board =>
        "Swap tiles until this matches your puzzle, then press Solve.",
        "交换数字块，直到和你手里的一样，再点“求解”。";
    how_to_swap => "Tap two tiles, or drag one onto another.", "依次点两个数字块，或把一个拖到另一个上。";
    how_to_slide => "Tap or swipe to slide, as in the game.", "像游戏里一样，点按或滑动数字块。";
    cell_label(row: usize, column: usize) => "Row {row}, column {column}", "第 {row} 行第 {column} 列";
    paste_label => "Or paste a board", "或者粘贴棋盘";
    paste_a_screenshot => "A screenshot can be pasted too, anywhere on this page.", "也可以在本页任意位置直接粘贴截图。";
    solve_opens_the_list => "This is a list. Solve opens it in the classroom.", "这是一个列表。点“求解”会在课堂页中打开它。";
    to_the_classroom => "Classroom: set problems, mark answers, compare algorithms", "课堂：出题、批改、比较算法";
    solve => "Solve", "求解";
    go_on_from(step: usize) => "Go on from step {step}", "从步骤 {step} 继续";
    scramble => "Scramble", "随机";
    example => "Example", "示例";
    clear => "Clear", "清空";
    open_file => "Open file", "打开文件";

    searching => "Searching…", "正在搜索…";
    stop => "Stop", "停止";
    keep_searching => "Keep searching", "继续搜索";
    retry => "Retry", "重试";
    proved_optimal => "proved optimal", "已证明最短";
    best_so_far => "so far", "目前最好";
    best_found => "best found", "目前最好";
    good_answer => "A full solution, not proved shortest", "完整的解法，未证明最短";
    not_proved => "not proved shortest", "未证明最短";
    at_least(moves: &str) => "at least {moves}", "至少 {moves}";
    found_and_at_least(found: &str, at_least: &str) => "found {found}, at least {at_least}", "已找到 {found}，至少 {at_least}";
    spoken_answer(length: &str, standing: &str, caveat: &str) => "{length}, {standing}. {caveat}", "{length}，{standing}。{caveat}";
    shortest_means => "Shortest means", "最短的含义";
    building(percent: u8) => "Building tables: {percent}%", "正在生成估值表：{percent}%";
    building_strong(percent: u8) => "Building tables for a hard board: {percent}%", "棋盘较难，正在生成更强的估值表：{percent}%";
    looking_for_shorter => "Looking for a shorter one…", "正在寻找更短的解法…";
    stopped => "Stopped.", "已停止。";
    out_of_time => "The 15 seconds are up.", "15 秒已到。";
    worker_failed => "The solver’s worker failed to load or has stopped, so the search could not go on.", "求解线程加载失败或意外停止，搜索无法继续。";
    worker_lost => "A worker has stopped. The others are redoing its part.", "有一个求解线程停止了，其余线程正在重做它的部分。";
    goal_is(goal: &str) => "Goal: {goal}", "目标：{goal}";
    change_goal(goal: &str) => "Goal: {goal}. Change it", "目标：{goal}。点按可更改";
    meant_another_goal => "Or is it meant another way?", "或者，它另有所指？";
    ask_again => "Change", "更改";
    goal_dropped(goal: &str) => "The goal “{goal}” went with the last board.", "目标“{goal}”已随上一个棋盘取消。";
    keep_goal => "Keep it", "保留";
    text_not_stored => "This text could not be stored, so a reload will lose it.", "无法保存这段文本，重新加载后它会丢失。";
    text_missing => "The list that was here could not be opened. A reload may find it, and Undo brings back the one before.", "无法打开之前的列表。重新加载或许能找到它；撤销可以回到上一个。";
    goal_question => "How does it look solved?", "复原后是什么样？";
    tap_the_gaps_home =>
        "Or in order, with the gap on the cell that you tap.", "或者按顺序排列：点一下空格最后所在的位置。";
    one_taken_out(cells: usize) =>
        "Numbered up to {cells}, with one taken out", "编号到 {cells}，其中拿走了一块";
    type_a_goal => "Or type or paste any goal", "或者输入、粘贴任意目标";
    use_goal => "Use it", "使用";

    board_cannot_be_solved => "This cannot be solved", "这个棋盘无解";
    cure(tiles: &str) =>
        "Check the tiles against your puzzle, {tiles} first. If all are right, lift those two out and swap them.",
        "请对照实物，先核对 {tiles}，再核对其余各块。如果都没错，就把这两块取出来对调。";
    why => "Why not?", "为什么？";
    why_in_the_guide => "The guide explains it.", "指南里有详细说明。";
    swap_pair(tiles: &str) => "Swap {tiles}", "交换 {tiles}";
    swap_them_too(tiles: &str) =>
        "{tiles} were swapped here; any swap would do. Swap them on your real puzzle too, unless that mended a typo.",
        "这里交换了 {tiles}，其实交换任意两块都行。如果原先没有输错，请在实物上也交换它们。";

    all_steps => "Steps", "步骤";
    look_ahead => "Steps numbered ahead", "在棋盘上预先标出的步骤数";
    none => "None", "不标";
    by_hand => "By hand", "手动解法";
    another_board => "Another board", "换一个棋盘";
    still_improving => "Shorter steps may still come.", "可能还会找到更短的步骤。";
    start_now => "Start now", "现在开始";
    take_shortcut(moves: &str) => "Shorter from here: save {moves}", "从这里改走捷径，少走 {moves}";
    lost_my_place => "I lost my place", "我跟丢了";
    about_by_hand(moves: &str) => "By hand, from the start: {moves} in stages.", "手动解法从头开始，共 {moves}，分阶段进行。";
    following_longer(moves: &str) => "These steps take {moves}.", "当前步骤共 {moves}。";
    switch_to(moves: &str) => "Start again with {moves}", "从头改用 {moves}的解法";
    play_this_board => "Play this board", "玩这个棋盘";

    details => "Details", "详情";
    inversions_label => "Inversions", "逆序对";
    manhattan => "Manhattan distance", "曼哈顿距离";
    with_conflicts => "With linear conflicts", "加上线性冲突";
    pattern_tables => "Pattern tables", "模式数据库";
    nodes => "Nodes generated", "生成的节点数";
    worker_memory => "Worker memory", "求解线程内存";

    more_sizes => "More", "更多";
    other_sizes => "Other sizes", "其他尺寸";
    width_by_height => "Width × height", "宽 × 高";
    width => "Width", "宽";
    height => "Height", "高";
    goal_label => "Goal", "目标";

    check => "Check", "检查";
    check_earlier_moves => "Use the moves typed for the last board", "沿用为上一个棋盘输入的走法";
    your_moves => "Your moves, to be checked: tile numbers, directions such as U, D, L, R, or boards", "要检查的走法：数字块编号、U、D、L、R 等方向，或逐步棋盘";
    letters_mean => "Directions are", "方向指的是";
    whichever_fits => "Whichever fits", "自动判断";
    review_these_moves => "See where steps were lost", "看看哪里多走了";
}

impl Lang {
    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::NotSolvable => String::new(),
            Refusal::FileUnreadable => self.file_unreadable().into(),
            Refusal::Unread(error) => self.read_error(error),
            Refusal::TextNotStored => self.text_not_stored().into(),
            Refusal::TextMissing => self.text_missing().into(),
        }
    }

    pub fn fewest_in(self, metric: Metric) -> &'static str {
        self.pick(["Fewest moves", "Fewest taps"], ["最少步数", "最少点按"])[metric as usize]
    }

    pub fn metric_heading(self, metric: Metric) -> &'static str {
        self.pick(["Moves", "Taps"], ["步数", "点按"])[metric as usize]
    }

    pub fn open_bounds(self, found: usize, at_least: usize, metric: Metric) -> String {
        self.found_and_at_least(
            &self.bare_length(found, metric),
            &self.bare_length(at_least, metric),
        )
    }

    pub fn question(self, choices: usize) -> &'static str {
        match choices {
            1 => self.pick("Is this what you mean?", "你指的是这个吗？"),
            _ => self.pick("Which do you mean?", "你指的是哪一种？"),
        }
    }
}
