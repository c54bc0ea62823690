//! The review page.

use std::ops::Range;

use crate::language::Lang;
use crate::puzzle::Metric;

phrases! {
    you_and_shortest(moves: &str, shortest: &str) => "You: {moves}. Shortest: {shortest}", "你：{moves}。最短：{shortest}";
    between(least: usize, most: &str) => "between {least} and {most}", "{least} 到 {most}";
    pace(time: &str, tiles: &str) => "{time} · {tiles} tiles a second", "{time} · 每秒 {tiles} 块";
    reviewing(done: usize, all: usize) => "Position {done} of {all}", "已分析 {done}/{all} 个局面";
    replay_gone => "This game’s replay is not on this device. It may have been deleted, or removed to make room.",
        "这台设备上没有这一局的回放，可能已被删除，或为腾出空间而被清理。";
    too_long_to_review(limit: usize) => "A game of more than {limit} moves is too long to review.", "超过 {limit} 步的对局太长，无法复盘。";

    fewest_left(moves: &str) => "{moves} from solved", "最少还需 {moves}";
    fewest_left_between(least: usize, most: &str) => "between {least} and {most} from solved", "最少还需 {least} 到 {most}";
    next_move(tile: &str, way: &str, verdict: &str) => "Next you slid {tile} {way}, which {verdict}.", "接下来你把 {tile} 向{way}滑，{verdict}。";
    watch_shortest => "Watch the better line", "观看更好的走法";
    watch_best_found => "Watch the best line found", "观看已找到的最好走法";
    play_on => "Play on from here", "从这里接着玩";
    back_to_game => "Back to my moves", "回到我的走法";

    chart_of(fewest: &str) => "{fewest} left", "剩余的{fewest}";
    chart_summary(chart: &str, made: &str, lost: usize) => "{chart}, after each of {made}. {lost} of them are proved to have lost a step.",
        "{chart}，共 {made}，其中 {lost} 次已证明走远了。";
    gained_a_step => "Gained a step", "走近一步";
    lost_a_step => "Lost a step", "走远一步";
    costly_stretch => "Costly stretch", "损失大的一段";
    between_bounds => "Not proved", "未证明";
    about_the_band => "Where the chart is a band, the exact figure is not proved: it lies between a proved lower bound and the best solution found.",
        "图中的带状部分没有精确值：真实步数介于已证明的下界和已找到的最好解法之间。";

    costliest_stretches => "Costliest stretches", "损失最大的几段";
    cost(moves: &str) => " cost {moves}", " 多走 {moves}";

    stages => "Stages", "各阶段";
    stage => "Stage", "阶段";
    row_number(row: usize) => "Row {row}", "第 {row} 行";
    the_finish => "Finish", "收尾";
    your_average => "Your average", "你的平均";
}

impl Lang {
    pub fn steps_played(self, metric: Metric) -> &'static str {
        self.pick(["moves played", "taps played"], ["已走步数", "已点按次数"])[metric as usize]
    }

    /// `steps` are counted from 0.
    pub fn stretch_name(self, steps: &Range<usize>, metric: Metric) -> String {
        let (first, last) = (steps.start + 1, steps.end);
        let [one, many] = [["Move", "Moves"], ["Tap", "Taps"]][metric as usize];
        let until = self.length(last, metric);
        match steps.len() {
            1 => self.pick(format!("{one} {last}"), format!("第 {until}")),
            _ => self.pick(format!("{many} {first} to {last}"), format!("第 {first} 至 {until}")),
        }
    }

    pub fn no_step_lost(self, metric: Metric) -> &'static str {
        let en = ["None: every move gained a step.", "None: every tap gained a step."];
        self.pick(en, ["没有：每一步都在走近目标。", "没有：每次点按都在走近目标。"])
            [metric as usize]
    }

    pub fn only_proved_steps(self, metric: Metric) -> &'static str {
        let en = [
            "Only moves between proved positions are judged.",
            "Only taps between proved positions are judged.",
        ];
        self.pick(en[metric as usize], "只评判前后局面都已证明的走法。")
    }

    pub fn move_verdict(self, lost: Option<bool>) -> &'static str {
        match lost {
            Some(true) => self.pick("lost a step", "走远了一步"),
            Some(false) => self.pick("gained a step", "走近了一步"),
            None => self.pick("is not proved good or bad", "好坏尚未证明"),
        }
    }
}
