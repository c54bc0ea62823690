//! Speed: its counters, its session, the coach and replays.

use crate::game::records::Score;
use crate::game::review::MOVE_LIMIT;
use crate::game::speed::attempts::{Attempt, Event, Leg};
use crate::game::speed::averages::are_trimmed;
use crate::game::speed::reconstruction::ReconstructionError;
use crate::game::speed::splits::Solve;
use crate::game::speed::tally::{Mark, Measure, Tally, pace};
use crate::game::stage::{Method, Stage};
use crate::language::Lang;
use crate::notation::moves::{Notation, write};
use crate::puzzle::{Goal, Metric, Size};
use crate::state::speed::run::Run;
use crate::text::{exact_time, thousandths};

phrases! {
    about_taps => "Tiles that slide one way in a row count as one tap.", "连续朝同一方向滑动的数字块算作一次点按。";
    pace_label => "Tiles/s", "块/秒";
    dnf => "DNF", "DNF";
    relay => "Relay", "接力";
    relay_from(size: Size) => "Relay {size} to 2×2", "{size} 至 2×2 接力";
    drill => "Drill", "专项练习";
    drill_of(stage: &str) => "Drill: {stage}", "专项练习：{stage}";
    drill_sets_no_best => "A drill sets no best", "专项练习不计纪录";
    figures_of_solve(time: &str, moves: &str, taps: &str, pace: &str) =>
        "{time} · {moves} · {taps} · {pace} tiles/s", "{time} · {moves} · {taps} · 每秒 {pace} 块";
    copy_solve => "Copy solve", "复制解法";
    new_best(measures: &str) => "New best: {measures}", "新纪录：{measures}";
    new_session_best(measures: &str) => "Session best: {measures}", "本轮最佳：{measures}";

    session => "Session", "本轮成绩";
    event => "Event", "项目";
    one_board => "Single", "单局";
    session_view => "What the session shows", "本轮成绩的视图";
    measure_label => "Measure", "指标";
    current => "Current", "当前";
    best_in_session => "Best", "本轮最佳";
    best_ever => "All-time", "历史最佳";
    average_of(solves: usize) => "average of {solves}", "{solves} 次平均";
    copy_with_times(measure: &str) => "Copy this {measure} with its times", "复制{measure}及各次用时";
    about_copying => "Press a time to copy it for a forum.", "点按成绩即可复制，方便发到论坛。";
    posted_heading(event: &str, measure: &str, value: &str) =>
        "Fifteen {event}, {measure}: {value}", "数字华容道 {event}，{measure}：{value}";
    no_solves_yet => "No solves yet. The clock starts with your first move.", "还没有成绩。走出第一步即开始计时。";
    solve_number => "No.", "序号";
    delete_dnf(nth: usize) => "Delete DNF number {nth}", "删除第 {nth} 次的 DNF";
    restore_dnf => "Undo deleting the DNF", "撤销删除 DNF";
    new_session => "New session", "开始新一轮";
    resume_session => "Back to the last session", "回到上一轮";

    layer_number(layer: usize) => "Fringe {layer}", "第 {layer} 层";
    paused_label => "Paused", "停顿";
    coach_needs_a_solve => "Finish a solve, and the coach will show where your time goes.", "完成一局后，教练会告诉你时间花在了哪里。";
    coach_is_measuring(done: usize, all: usize) => "Measured {done} of {all} solves…", "已分析 {done}/{all} 局…";
    coach_means(method: &str, solves: &str) => "Means of {solves}, solved {method}.", "{method}复原的 {solves}的平均值。";
    coach_leaves_out(solves: &str) => "Left out: {solves} by the other method.", "另有 {solves}用了另一种方法，未计入。";
    weakest_stage(stage: &str) => "Weakest stage: {stage}", "最弱的阶段：{stage}";
    stage_loses(seconds: &str) => "Spare moves and pauses there cost you {seconds} s a solve.", "这一阶段的多余步数和停顿，每局耗去 {seconds} 秒。";
    no_weak_stage => "No stage is known to lose any time.", "没有发现哪个阶段浪费了时间。";
    drill_it => "Drill this stage", "专练这一阶段";
    about_ranges => "Where the fewest is a range, it lies between a proved bound and the best way found.",
        "最少步数显示为范围时，真实值介于已证明的下界和已找到的最好走法之间。";

    review_of(size: Size) => "Review the {size} board", "复盘 {size} 棋盘";
    scramble_label => "Scramble:", "打乱：";
    goal_heading => "Goal:", "目标：";
    solution_label => "Solution:", "解法：";
    paste_a_solve => "A scramble and its solution", "打乱和解法";
    pasted_solves(size: Size, moves: &str) => "This solves the {size} board in {moves}.", "这个解法用 {moves}复原了 {size} 棋盘。";
    pasted_stops_short(size: Size, moves: &str) => "After {moves}, the {size} board is not solved.", "走完 {moves}后，{size} 棋盘没有复原。";
    needs_two_parts => "Give the scramble, and then the solution on a line of its own.", "请先写打乱，再另起一行写解法。";
    scramble_unread => "The scramble could not be read.", "无法读取打乱。";
    scramble_unsolvable => "This scramble cannot be solved.", "这个打乱无解。";
    solution_unread => "The solution could not be read.", "无法读取解法。";

    splits => "Splits", "分段成绩";
    pauses_summary(pauses: usize, seconds: &str) => "Pauses: {pauses}, {seconds} s in all", "停顿 {pauses} 次，共 {seconds} 秒";
    replay_has_no_times => "It came without times, so it plays at an even pace.", "这个解法没有时间记录，因此匀速播放。";
}

impl Lang {
    pub fn session_views(self) -> [&'static str; 3] {
        self.pick(["Solves", "Coach", "Paste"], ["成绩", "教练", "粘贴"])
    }

    pub fn solves(self, count: usize) -> String {
        self.counted(count, ["solve", "solves"], "局")
    }

    pub fn solve_figures(self, score: Score, taps: usize) -> String {
        let moves = self.moves(score.moves as usize);
        let pace = thousandths(pace(score));
        self.figures_of_solve(
            &exact_time(score.ms),
            &moves,
            &self.length(taps, Metric::Taps),
            &pace,
        )
    }

    pub fn event_name(self, event: Event) -> String {
        match event {
            Event::Single(size) => size.to_string(),
            Event::Relay(relay) => self.relay_from(relay.first()),
        }
    }

    /// For a table's heading.
    pub fn measure_in_short(self, measure: Measure) -> String {
        match measure {
            Measure::Single => self.time().into(),
            Measure::Average(window) => format!("Ao{window}"),
            Measure::Moves => self.moves_label().into(),
            Measure::Pace => self.pace_label().into(),
        }
    }

    pub fn measure(self, measure: Measure) -> String {
        match measure {
            Measure::Single => self.pick("time", "用时").into(),
            Measure::Average(window) => self.average_of(window),
            Measure::Moves => self.pick("moves", "步数").into(),
            Measure::Pace => self.pick("tiles/s", "手速").into(),
        }
    }

    /// `None` is a DNF.
    pub fn value(self, measure: Measure, value: Option<u32>) -> String {
        match (measure, value) {
            (_, None) => self.dnf().into(),
            (Measure::Single | Measure::Average(_), Some(ms)) => exact_time(ms),
            (Measure::Moves, Some(moves)) => moves.to_string(),
            (Measure::Pace, Some(pace)) => thousandths(pace),
        }
    }

    /// What the latest attempt has bettered: of all time, and then of the session.
    pub fn new_bests(self, tally: &Tally) -> Vec<String> {
        let [ever, in_session] = tally.new_bests().map(|measures| {
            let names: Vec<_> = measures.into_iter().map(|it| self.measure(it)).collect();
            (!names.is_empty()).then(|| names.join(self.pick(", ", "、")))
        });
        let ever = ever.map(|names| self.new_best(&names));
        ever.into_iter().chain(in_session.map(|names| self.new_session_best(&names))).collect()
    }

    /// An average with its times. Those that it leaves out are in brackets, as is the custom.
    pub fn posted_mark(self, tally: &Tally, measure: Measure, mark: Mark) -> String {
        let attempts = tally.behind(measure, mark);
        let times: Vec<_> = attempts.iter().map(Attempt::ms).collect();
        let line = |((attempt, is_trimmed), nth): ((&Attempt, bool), usize)| {
            let time = self.value(Measure::Single, attempt.ms());
            let time = if is_trimmed && times.len() > 1 { format!("({time})") } else { time };
            let legs: Vec<_> = attempt.legs.iter().map(|leg| self.leg(leg)).collect();
            format!("\n{nth}. {time}  {}", legs.join(", ")).trim_end().to_string()
        };
        let list: String = attempts.iter().zip(are_trimmed(&times)).zip(1..).map(line).collect();
        let value = self.value(measure, mark.value);
        let heading =
            self.posted_heading(&self.event_name(tally.event), &self.measure(measure), &value);
        format!("{heading}\n{list}")
    }

    /// What `read_reconstructions` reads: the solve, or the whole relay if it is part of one.
    pub fn posted(self, solve: &Solve, run: Option<&Run>, is_timed: bool) -> String {
        let Some(run) = run.filter(|run| !run.solves.is_empty()) else {
            return self.posted_solve(solve, is_timed);
        };
        let (score, taps) = run.sum(None);
        let figures = self.solve_figures(score, taps);
        let heading = format!("{} · {figures}", self.relay_from(run.relay.first()));
        let boards = run.solves.iter().map(|solve| self.posted_solve(solve, true));
        boards.fold(heading, |text, board| format!("{text}\n\n{board}"))
    }

    fn posted_solve(self, solve: &Solve, is_timed: bool) -> String {
        let Solve { start, moves, .. } = solve;
        let score = Score { moves: moves.len() as u32, ms: solve.ms() };
        let figures = match is_timed {
            true => self.solve_figures(score, Metric::Taps.count(moves)),
            false => self.moves(moves.len()),
        };
        let mut text = vec![
            format!("{} {} · {figures}", self.app_name(), start.size()),
            format!("{} {}", self.scramble_label(), start.board()),
        ];
        if start.target().goal() != Goal::GapLast {
            text.push(format!("{} {}", self.goal_heading(), start.target().board()));
        }
        let solution = write(start.board(), moves, Notation::TileDirections);
        text.push(format!("{} {solution}", self.solution_label()));
        text.join("\n")
    }

    pub fn leg(self, leg: &Leg) -> String {
        format!("{} {}", leg.size, exact_time(leg.score.ms))
    }

    pub fn stage_name(self, stage: Stage, size: Size) -> String {
        match stage.method {
            _ if stage.is_finish(size) => self.the_finish().into(),
            Method::Rows => self.row_number(stage.nth + 1),
            Method::Fringe => self.layer_number(stage.nth + 1),
        }
    }

    pub fn by_method(self, method: Method) -> &'static str {
        self.pick(["by rows", "by fringe"], ["按行", "按层"])[method as usize]
    }

    pub fn reconstruction_error(self, error: &ReconstructionError) -> String {
        match error {
            ReconstructionError::Incomplete => self.needs_two_parts().into(),
            ReconstructionError::Scramble(error) => {
                self.paragraph(&[self.scramble_unread().into(), self.read_error(error)])
            }
            ReconstructionError::Unsolvable => self.scramble_unsolvable().into(),
            ReconstructionError::Solution(error) => {
                self.paragraph(&[self.solution_unread().into(), self.moves_error(error)])
            }
            ReconstructionError::TooLong => self.too_long_to_review(MOVE_LIMIT),
        }
    }
}
