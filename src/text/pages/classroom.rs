//! A list of boards, and the comparison of algorithms.

use crate::language::Lang;
use crate::search::textbook::{Algorithm, Estimate, Method};

phrases! {
    take_as_list => "Take them as a list of two", "改为当作两个棋盘的列表";
    boards_in_list(count: &str) => "A list of {count} boards", "共 {count} 个棋盘的列表";
    solve_all => "Solve all", "全部求解";
    time_for_each => "Time for each", "每个限时";
    goal_for_list => "Goal, where none is given", "未注明时的目标";
    download_csv => "Download CSV", "下载 CSV";
    boards_done(done: &str, all: &str) => "{done} of {all} done", "已完成 {done}/{all}";
    so_many_proved(count: &str) => "{count} proved optimal", "{count} 个已证明最短";
    so_many_unproved(count: &str) => "{count} not proved shortest", "{count} 个未证明最短";
    so_many_unsolvable(count: &str) => "{count} unsolvable", "{count} 个无解";
    so_many_unread(count: &str) => "{count} not read", "{count} 个无法读取";
    so_many_differ(count: &str) => "{count} not as expected", "{count} 个与预期不符";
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
    with_estimate(algorithm: &str, estimate: &str) => "{algorithm}, {estimate}", "{algorithm}，{estimate}";
    with_beams(algorithm: &str) => "{algorithm}; beam search", "{algorithm}；束搜索";
    misplaced_tiles => "Misplaced tiles", "错位块数";
    compare_algorithms => "Compare the algorithms", "比较各种算法";
    about_comparison =>
        "Runs the textbook algorithms on this board, and counts their work.", "在这个棋盘上运行教科书里的各种算法，并统计它们的工作量。";
    compare => "Compare", "开始比较";
    compare_again => "Compare again", "重新比较";
    expanded_heading => "Expanded", "扩展";
    generated_heading => "Generated", "生成";
    held_heading => "Most held", "最多保存";
    branching_heading => "Branching", "分支因子";
    node_cap => "node cap", "节点超限";
    memory_cap => "memory cap", "内存超限";
    chart_shows => "The chart shows", "图表显示";
    on_a_log_scale(figure: &str) => "{figure}, on a logarithmic scale", "{figure}（对数刻度）";
    how_it_is_counted => "How it is counted", "计数方法";
    about_caps(generated: &str, held: &str) =>
        "A search is capped at {generated} nodes generated, and {held} held. Greedy search need not find a shortest solution.",
        "每次搜索最多生成 {generated} 个节点、保存 {held} 个节点。贪心搜索找到的不一定是最短解。";
}

impl Lang {
    pub fn algorithm(self, algorithm: Algorithm) -> &'static str {
        self.pick(
            ["Breadth first", "Iterative deepening", "Greedy", "A*", "IDA*"],
            ["广度优先", "迭代加深", "贪心", "A*", "IDA*"],
        )[algorithm as usize]
    }

    pub fn estimate(self, estimate: Estimate) -> &'static str {
        self.pick(
            ["misplaced tiles", "Manhattan", "linear conflicts", "pattern tables"],
            ["错位块数", "曼哈顿距离", "线性冲突", "模式数据库"],
        )[estimate as usize]
    }

    pub fn search_method(self, method: Method) -> String {
        let algorithm = self.algorithm(method.algorithm);
        match method.estimate {
            Some(estimate) => self.with_estimate(algorithm, self.estimate(estimate)),
            None => algorithm.into(),
        }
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
