//! The Share menu, the printout and the embedded board.

use crate::game::walkthrough::Walkthrough;
use crate::language::Lang;
use crate::notation::moves::Notation;
use crate::puzzle::Size;
use crate::state::solve::Method;

phrases! {
    copy => "Copy", "复制";
    copy_link => "Copy link", "复制链接";
    send_link => "Send link", "发送链接";
    print => "Print", "打印";
    embed => "Embed", "嵌入";
    about_embed => "the board and its playback, for your own web page", "把棋盘和解法演示放进你的网页";
    copy_embed => "Copy the code to embed", "复制嵌入代码";
    embedded_title(size: Size) => "{size} sliding puzzle and its solution", "{size} 滑块拼图及其解法";
    board_in_doubt => "The link’s board is in doubt.", "链接里的棋盘含义不明确。";

    printed_title(size: Size) => "{size} sliding puzzle", "{size} 滑块拼图的解法";
    start_label => "Start", "起点";
    each_step_is_drawn(steps: &str) =>
        "In {steps}. Each diagram shows the board before its step: slide the marked tiles along the arrow, into the gap.",
        "分为 {steps}。每幅图是该步骤之前的棋盘：把标出的方块沿箭头滑向空格。";
    some_steps_are_drawn(steps: &str, listed: usize) =>
        "In {steps}, with a diagram before every {listed}. Push each step’s tile along its arrow, with any tiles between it and the gap.",
        "分为 {steps}，每 {listed} 个步骤之前有一幅图。把每个步骤的方块沿箭头推动，它和空格之间的方块一起滑动。";
}

impl Lang {
    pub fn how_to_read_steps(self, steps: usize, steps_per_diagram: usize) -> String {
        let steps = self.counted(steps, ["step", "steps"], "个步骤");
        match steps_per_diagram {
            1 => self.each_step_is_drawn(&steps),
            listed => self.some_steps_are_drawn(&steps, listed),
        }
    }

    /// A proof is of the count that comes first.
    pub fn what_is_shared(self, steps: &Walkthrough, method: Method) -> String {
        let metric = steps.start.metric();
        let moves = self.length(steps.length(metric), metric);
        let other = self.it_takes(&self.length(steps.length(metric.other()), metric.other()));
        let what = match method {
            Method::Shortest => self.pick("proved optimal", "已证明最短"),
            Method::BestFound => self.pick(
                "the best solution found, not proved shortest",
                "目前最好的解法，尚未证明最短",
            ),
            Method::Earlier => self.pick(
                "an earlier solution, longer than the best found",
                "较早的解法，比已找到的最好解法长",
            ),
            Method::ByHand => self
                .pick("the layer method, which does not aim to be shortest", "逐层法，不追求最短"),
        };
        self.pick(format!("{moves}: {what}. {other}"), format!("共 {moves}：{what}。{other}"))
    }

    pub fn about_form(self, form: Notation) -> &'static str {
        let en = [
            "which tile to slide",
            "the way each tile slides, as speed-solvers write",
            "the way the gap goes, as textbooks write",
            "the start, and the board after each move",
        ];
        self.pick(
            en,
            [
                "每一步滑哪一块",
                "数字块往哪边滑，竞速玩家的写法",
                "空格往哪边移，教科书的写法",
                "起点，以及每一步之后的棋盘",
            ],
        )[form as usize]
    }

    pub fn copy_form(self, form: Notation) -> &'static str {
        let en =
            ["Copy tile numbers", "Copy tile directions", "Copy gap directions", "Copy boards"];
        self.pick(en, ["复制数字块编号", "复制数字块的方向", "复制空格的方向", "复制逐步棋盘"])
            [form as usize]
    }
}
