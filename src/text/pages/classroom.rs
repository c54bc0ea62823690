//! The classroom: its list, its marks, and the comparison of algorithms.

use crate::classroom::Grade;
use crate::language::Lang;
use crate::save::{Figure, Job};
use crate::text::grouped;

phrases! {
    take_as_list => "Take them as a list of two", "改为当作两个棋盘的列表";
    list_label => "Paste a list of boards, or open a file", "粘贴棋盘列表，或打开文件";
    what_a_list_is => "One board on each line", "每行一个棋盘";
    how_to_mark =>
        "A plain list is solved. With a column headed “solution”, each answer is marked too: right or wrong, its length against the shortest, and its first wrong move.",
        "普通的列表会逐个求解。如果有一列的标题是“解法”或“solution”，还会批改每份答案：对错、与最短解的差距，以及第一个走错的地方。";
    solve_all => "Solve all", "全部求解";
    mark_all => "Mark all", "全部批改";
    time_for_each => "Time for each", "每个限时";
    goal_for_list => "Default goal", "未注明时的目标";
    download_csv => "Download CSV", "下载 CSV";
    so_many_done(done: &str, all: &str) => "{done} of {all} done", "已完成 {done}/{all}";
    so_many_proved(count: &str) => "{count} proved optimal", "{count} 个已证明最短";
    so_many_unproved(count: &str) => "{count} not proved shortest", "{count} 个未证明最短";
    so_many_unsolvable(count: &str) => "{count} unsolvable", "{count} 个无解";
    so_many_unread(count: &str) => "{count} not read", "{count} 个无法读取";
    so_many_differ(count: &str) => "{count} not as expected", "{count} 个与预期不符";
    so_many(count: &str, kind: &str) => "{count}\u{a0}{kind}", "{kind} {count} 份";
    found_unsolvable => "rightly called unsolvable", "正确判为无解";
    only_those_to_look_at(count: &str) => "Only the rows that need a look ({count})", "只看需要留意的行（{count}）";
    length_heading => "Length", "长度";
    mark_heading => "Mark", "批改";
    shortest_heading => "Shortest", "最短";
    first_wrong_heading => "First wrong move", "首个错步";
    steps_are_the_solvers => "These steps are the solver’s.", "下面是求解器的走法。";
    steps_leave_the_answer(moves: usize) =>
        "These steps follow the answer up to move {moves}, and then the solver’s way on.", "下面的步骤沿答案走到第 {moves} 步，之后是求解器的走法。";
    how_columns_were_read => "How the columns were read", "各列的读法";
    column_number(nth: usize) => "Column {nth}", "第 {nth} 列";
    board_heading => "Board", "棋盘";
    answer_heading => "Answer", "结论";
    expected_heading => "Expected", "预期";
    nodes_heading => "Nodes", "节点数";
    line_number(line: usize) => "Line {line}", "第 {line} 行";
    on_line(line: usize, fault: &str) => "Line {line}: {fault}", "第 {line} 行：{fault}";
    is_solvable => "solvable", "有解";
    is_unsolvable => "unsolvable", "无解";
    is_proved => "proved", "已证明";
    steps_title => "Steps", "步骤";
    open_alone => "Open it alone, in a new tab", "在新标签页中单独打开";

    algorithm_label => "Algorithm", "算法";
    with_beams(algorithm: &str) => "{algorithm}; beam search", "{algorithm}；束搜索";
    misplaced_tiles => "Misplaced tiles", "错位块数";
    compare_algorithms => "Compare the algorithms", "比较各种算法";
    estimate_label => "Estimate", "估值";
    what_is_compared => "The textbook’s table, for your boards", "用你的棋盘，得出教科书里的那张表";
    how_to_compare =>
        "Each board’s depth is proved, and each algorithm is run on it. The table gives the mean nodes and the effective branching factor at each depth.",
        "先证明每个棋盘的深度，再在上面运行各种算法。表中给出每个深度的平均节点数和有效分支因子。";
    make_a_set_first => "Make a set of boards to compare on", "先出一套题用来比较";
    use_a_list => "Use a list instead", "改用列表";
    choose_a_method => "Choose an algorithm, and an estimate if it needs one.", "请选择算法；算法需要估值时，也请选择估值。";
    press_compare => "Press Compare to run the algorithms. Pattern tables are for 3×3, and for 12 to 25 cells.", "点“开始比较”即可运行各种算法。模式数据库适用于 3×3，以及 12 至 25 格的棋盘。";
    compare_the_rest => "The comparison is not finished. Press Compare to go on.", "比较还没有完成。点“开始比较”可以继续。";
    comparison_is_complete => "The comparison is complete.", "比较已完成。";
    so_many_depths(done: &str, all: &str) => "Proving depths: {done} of {all}", "正在证明深度：{done}/{all}";
    so_many_runs(done: &str, all: &str) => "{done} of {all} runs", "已运行 {done}/{all}";
    so_many_left_out(count: &str) => "Left out, as unsolvable or unread: {count}. Mark shows which.", "有 {count} 个无解或无法读取，未计入。在“批改”中可以看到是哪些。";
    depth(depth: usize) => "Depth {depth}", "深度 {depth}";
    depth_axis => "Depth", "深度";
    depth_unknown => "Depth not proved", "深度未证明";
    means_caption(figure: &str) => "{figure}: the mean, with the effective branching factor under it", "{figure}：平均节点数，其下为有效分支因子";
    compare => "Compare", "开始比较";
    compare_again => "Compare again", "重新比较";
    branching_heading => "Branching", "分支因子";
    capped => "capped", "超限";
    so_many_capped(count: usize) => "{count} capped", "{count} 次超限";
    about_capped_means => "≥ marks a lower bound: a run was stopped at its cap.", "≥ 表示下界：有的运行因超限而中止。";
    chart_shows => "The chart shows", "图表显示";
    on_a_log_scale(figure: &str) => "{figure}, on a logarithmic scale", "{figure}（对数刻度）";
    how_it_is_counted => "How it is counted", "计数方法";
    about_caps(generated: &str, held: &str) =>
        "A search is capped at {generated} nodes generated, and {held} held. Greedy search need not find a shortest solution.",
        "每次搜索最多生成 {generated} 个节点、保存 {held} 个节点。贪心搜索找到的不一定是最短解。";
}

impl Lang {
    pub fn job(self, job: Job) -> &'static str {
        self.pick(["Set", "Mark", "Compare", "Trace"], ["出题", "批改", "比较", "跟踪"])
            [job as usize]
    }

    pub fn about_job(self, job: Job) -> &'static str {
        let en = [
            "Boards of exact depths, to print or download.",
            "Solve a list of boards, or mark a class’s answers.",
            "The textbook algorithms’ work on a list, by depth.",
            "Find where your own program’s search first differs.",
        ];
        let zh = [
            "生成深度确定的棋盘，可打印或下载。",
            "求解一批棋盘，或批改全班的答案。",
            "按深度统计教科书算法在一批棋盘上的工作量。",
            "找出你的程序从哪一次扩展开始不一样。",
        ];
        self.pick(en, zh)[job as usize]
    }

    pub fn board_count(self, count: usize) -> String {
        let noun = self.pick(if count == 1 { "board" } else { "boards" }, "个棋盘");
        format!("{} {noun}", grouped(count as u64))
    }

    pub fn answer_count(self, count: usize) -> String {
        let noun = self.pick(if count == 1 { "answer" } else { "answers" }, "份答案");
        format!("{} {noun}", grouped(count as u64))
    }

    pub fn grade(self, grade: Grade) -> &'static str {
        self.pick(
            ["shortest", "right", "longer", "solves", "wrong", "blank", "unreadable"],
            ["最短", "正确", "偏长", "能复原", "错误", "未作答", "无法读取"],
        )[grade as usize]
    }

    pub fn figure_name(self, figure: Figure) -> &'static str {
        self.pick(["Expanded", "Generated", "Most held"], ["扩展", "生成", "最多保存"])
            [figure as usize]
    }

    pub fn counting_rules(self) -> [&'static str; 7] {
        self.pick(
            [
                "The gap tries up, down, left, right. The move that undoes the last is never made.",
                "Generated counts each child, even one seen before, but not the start. Expanded counts each node whose children are generated. A node is tested for the goal just before it would be expanded, so the goal is not counted as expanded.",
                "Breadth first, greedy and A* queue a position once; A* queues it again if it finds a shorter way there. They hold every position that they have reached.",
                "A* breaks a tie by the lower estimate. Any other tie goes to the node that was generated first.",
                "Iterative deepening and IDA* generate one child at a time, hold only their path, and add up all iterations. IDA*’s next bound is the least cost that exceeded the last.",
                "No estimate counts the gap. Linear conflicts add 2 to the Manhattan distance for each of the fewest tiles that must leave their home row or column. Building the pattern tables is not timed.",
                "Branching is the effective branching factor: the b for which b + b² + … + bᵈ is the nodes generated, for d moves.",
            ],
            [
                "空格按上、下、左、右的顺序尝试，不走撤销上一步的那一步。",
                "“生成”统计每个子节点（重复的也算），不含起点。“扩展”统计生成过子节点的节点。节点在即将扩展时才做目标检测，所以目标不计入扩展。",
                "广度优先、贪心和 A* 对每个局面只入队一次；A* 找到更短的路径时会再次入队。它们保存到达过的所有局面。",
                "A* 在代价相同时先取估值较小的节点；其余情况下先生成的优先。",
                "迭代加深和 IDA* 每次生成一个子节点，只保存当前路径，各轮迭代累加计数。IDA* 的下一个阈值是超出上一阈值的最小代价。",
                "各种估值都不计空格。线性冲突在曼哈顿距离之上，为必须离开本行或本列的最少块数每块加 2。生成模式数据库的时间不计入。",
                "分支因子指有效分支因子：解为 d 步时，使 b + b² + … + bᵈ 等于生成节点数的 b。",
            ],
        )
    }
}
