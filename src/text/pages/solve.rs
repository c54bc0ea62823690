//! The solver page.

use crate::language::Lang;
use crate::state::solve::Method;

phrases! {
    solver_title => "Find the shortest solution", "寻找最短解法";
    mode_type => "Type", "输入";
    mode_swap => "Swap tiles", "交换";
    mode_slide => "Slide tiles", "滑动";
    edit_board => "Edit board", "编辑棋盘";
    how_to_type => "Type the tiles; the gap is empty or 0.", "逐格输入数字。空格留空，或输入 0。";
    how_to_tap => "Tap your tiles, row by row.", "按从左到右、从上到下的顺序点数字块。";
    how_to_mend => "Tap a cell to change it.", "点一个格子即可修改。";
    tiles_to_place => "Tiles not yet placed", "尚未放置的数字块";
    erase => "Erase", "删除";
    filled_last(tile: u8) => "Only {tile} was left, so it was filled in.", "只剩下 {tile}，已自动填入。";
    completed =>
        "Unused tiles were put where cells were empty or wrong. Undo takes that back.",
        "空着或有误的格子已用剩下的数字块补上，可以撤销。";
    correct_the_board =>
        "Swap tiles until this matches your puzzle, then press Solve.",
        "交换数字块，直到和你手里的一样，再点“求解”。";
    how_to_swap => "Tap two tiles, or drag one onto another.", "依次点两个数字块，或把一个拖到另一个上。";
    how_to_slide => "Tap or swipe to slide, as in the game.", "像游戏里一样，点按或滑动数字块。";
    still_unused(tiles: &str) => "Still unused: {tiles}", "尚未使用：{tiles}";
    cell_label(row: usize, column: usize) => "Row {row}, column {column}", "第 {row} 行第 {column} 列";
    paste_label => "Or paste a board, in any ordinary form", "或者粘贴棋盘，常见格式都可以";
    list_label => "The list: change it here, or paste another", "列表内容：可在此修改或重新粘贴";
    solve => "Solve", "求解";
    scramble => "Scramble", "随机";
    example => "Example", "示例";
    clear => "Clear", "清空";
    open_file => "Open file", "打开文件";

    searching => "Searching…", "正在搜索…";
    stop => "Stop", "停止";
    keep_searching => "Keep searching", "继续搜索";
    retry => "Retry", "重试";
    proved_optimal => "proved optimal", "已证明最短";
    not_proved => "not proved shortest", "未证明最短";
    at_least(moves: &str) => "at least {moves}", "至少 {moves}";
    found_and_at_least(found: usize, at_least: usize) => "found {found}, at least {at_least}", "已找到 {found} 步，至少 {at_least} 步";
    building(percent: u8) => "Building tables: {percent}%", "正在生成估值表：{percent}%";
    building_strong(percent: u8) => "Building tables for a hard board: {percent}%", "这个棋盘较难，正在生成更强的估值表：{percent}%";
    looking_for_shorter => "Looking for a shorter one, or proof of none.", "正在寻找更短的解法，或证明它不存在。";
    stopped => "Stopped. This is the best solution so far.", "已停止。这是目前最好的解法。";
    out_of_time => "The 15 seconds are up. This is the best solution so far.", "15 秒已到。这是目前最好的解法。";
    worker_failed => "The solver’s worker failed to load or has stopped, so the search could not go on.", "求解线程加载失败或意外停止，搜索无法继续。";
    worker_lost => "A worker has stopped. The others are redoing its part.", "有一个求解线程停止了，其余线程正在重做它的部分。";
    goal_is(goal: &str) => "Goal: {goal}", "目标：{goal}";
    change_goal(goal: &str) => "Goal: {goal}. Change it", "目标：{goal}。点按可更改";
    meant_another_goal => "Is it meant another way?", "它是不是另有所指？";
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

    why => "Why?", "为什么？";
    usual_cause =>
        "The usual cause is a mistyped pair, so check it against your puzzle. If it is right, the puzzle was put together wrongly: lifting out any two tiles and swapping them mends it.",
        "常见原因是输错了一对数字块，请对照实物检查。如果没有输错，那就是拼图装错了：取出任意两块对调即可。";
    swap_pair(tiles: &str) => "Swap {tiles}", "交换 {tiles}";
    swap_them_too(tiles: &str) =>
        "{tiles} were swapped here; any swap would do. Swap them on your real puzzle too, or the steps will not fit it. If you mistyped, undo this and mend the typo.",
        "这里交换了 {tiles}，其实交换任意两块都行。请在实物上也交换它们，否则步骤对不上。如果是输错了，请撤销后改正。";

    tiles_to_slide => "Tiles to slide", "滑动顺序";
    method => "Method", "解法";
    still_improving => "Shorter steps may still come.", "可能还会找到更短的步骤。";
    start_now => "Start now", "现在开始";
    steps_may_change => "These change until you start on them.", "在你开始之前，这些步骤还会变化。";
    take_shortcut(moves: &str) => "Shorter from here: save {moves}", "从这里改走捷径，少走 {moves}";
    lost_my_place => "I lost my place", "我跟丢了";
    about_by_hand(moves: &str) => "The layer method takes {moves}. It does not aim to be shortest, but a person can learn it.",
        "逐层法需要 {moves}。它不追求最短，但人人都能学会。";
    following_longer(moves: &str) => "You are following an earlier solution of {moves}.", "你正在跟随较早找到的解法，共 {moves}。";
    switch_to(moves: &str) => "Start again with {moves}", "从头改用 {moves}的解法";
    play_this_board => "Play this board", "玩这个棋盘";

    details => "Details", "详情";
    inversions_label => "Inversions", "逆序对";
    manhattan => "Manhattan distance", "曼哈顿距离";
    with_conflicts => "With linear conflicts", "加上线性冲突";
    pattern_tables => "Pattern tables", "模式数据库";
    nodes => "Nodes generated", "生成的节点数";
    worker_memory => "Worker memory", "求解线程内存";

    other_shapes => "Other shapes", "其他形状";
    width => "Width", "宽";
    height => "Height", "高";
    goal_label => "Goal", "目标";

    check_my_solution => "Check my solution", "检查我的解法";
    your_moves => "Your moves: tile numbers, directions such as U, D, L, R, or boards", "你的走法：数字块编号、U、D、L、R 等方向，或逐步棋盘";
    letters_mean => "Directions are", "方向指的是";
    whichever_fits => "Whichever fits", "自动判断";
    review_these_moves => "See where steps were lost", "看看哪里多走了";
}

impl Lang {
    pub fn question(self, choices: usize) -> &'static str {
        match choices {
            1 => self.pick("Is this what you mean?", "你指的是这个吗？"),
            _ => self.pick("Which do you mean?", "你指的是哪一种？"),
        }
    }

    pub fn method_name(self, method: Method) -> &'static str {
        match method {
            Method::Shortest => self.pick("Shortest", "最短"),
            Method::BestFound => self.pick("Best found", "目前最好"),
            Method::Earlier => self.pick("Earlier", "较早的"),
            Method::ByHand => self.pick("By hand", "手动解法"),
        }
    }
}
