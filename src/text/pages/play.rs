//! The game page.

use crate::game::hint::{Hint, Nearness, Pair, Reason};
use crate::game::play::Origin;
use crate::language::Lang;
use crate::puzzle::{Solvable, Tile};
use crate::search::layers::Aim;
use crate::state::play::Cost;

phrases! {
    best => "Best", "最佳";
    fewest => "Fewest", "最少";
    fastest => "Fastest", "最快";
    undo => "Undo", "撤销";
    redo => "Redo", "重做";
    hint => "Hint", "提示";
    shuffle => "Shuffle", "打乱";
    keys => "Keys", "快捷键";
    slide_key => "Slide", "滑动";
    space_key => "Space", "空格键";
    suspend_hover => "Suspend hover", "暂停悬停";
    paused => "Paused.", "已暂停。";
    resume => "Resume", "继续";
    resume_clock => "Go on", "继续计时";
    welcome => "Put the tiles in order: tap or slide them.", "点按或滑动数字块，把它们按顺序排好。";
    try_first_level => "New? Try level 1", "新手？试试第 1 关";
    see_the_lesson => "Lesson", "看教程";
    how_to_follow_route => "The dashes show where the ringed tile belongs.", "虚线框是这一块的位置。";
    how_to_bring_home => "Walk the gap round to its front, slide it, and repeat.", "把空格绕到它前面，滑一步，如此反复。";
    how_to_park(parked: Tile, follower: Tile) =>
        "Park {parked} in {follower}’s place with {follower} behind it, then slide both home.",
        "先把 {parked} 停在 {follower} 的位置，{follower} 跟在后面，再一起滑入。";
    how_to_part(parked: Tile, follower: Tile) =>
        "They block each other: take {follower} away, then park {parked} in its place.",
        "它们互相挡路：先把 {follower} 带开，再把 {parked} 停到它的位置。";
    how_to_slide_in => "It is all lined up: slide along to the dashes.", "已经就位，顺势滑进虚线框即可。";
    how_to_go_on => "Go on by yourself, or ask for the next hint.", "可以自己继续，也可以再要一个提示。";
    is_home(tile: &str) => "{tile} is home", "{tile} 已归位";
    are_home(tiles: &str) => "{tiles} are home", "{tiles} 已归位";
    how_to_turn => "They can only go round, so keep turning one way.", "它们只能转圈，朝一个方向转下去即可。";
    how_to_end => "The gap leaves its corner last of all.", "空格最后才离开角落。";
    in_place(placed: usize, all: usize) => "{placed}/{all} in place", "{placed}/{all} 已归位";
    on_a_shortest_route(moves: &str) => "Shortest route: {moves} to go", "最短路线还剩 {moves}";
    helped_sets_no_best => "Helped: sets no best", "用过提示，不计纪录";
    link_sets_no_best => "From a link: sets no best", "来自链接，不计纪录";
    retry_sets_no_best => "A retry: sets no best", "重玩，不计纪录";
    other_days_board(date: &str) => "Daily board, {date}: not for the streak", "{date} 每日一题，不计入连续天数";
    retry_label => "Retry", "重玩";
    restart => "Restart", "重来";
    my_game => "My game", "我的对局";
    bring_back(moves: &str) => "Bring back game ({moves})", "找回上一局（{moves}）";
    unfinished_games => "Unfinished games", "未完成的对局";
    open_shelf(games: usize) => "Unfinished games ({games})", "未完成的对局（{games}）";
    about_the_shelf => "Each stays until you finish or delete it.", "对局会一直留在这里，直到你完成或删除它。";
    not_saved => "Not saved", "未保存";
    about_unsaved_games =>
        "Storage is full. What is marked “Not saved” lasts only until you leave or reload. Export a backup, or delete other games.",
        "存储空间已满。标有“未保存”的内容在离开或重新加载后就会丢失。请导出备份，或删除其他对局。";
    not_on_the_shelf => "That game is not on this device.", "这台设备上没有那一局。";
    solve_this_position => "Solve this position", "求解当前局面";
    counts_as_a_hint => "This counts as a hint", "这会算作一次提示";
    solver_has_seen(cost: &str) => "Once the solver has seen this position, {cost}.", "求解之后，{cost}。";
    keep_playing => "Keep playing", "继续玩";
    solve_anyway => "Solve it anyway", "仍要求解";
    slid(tiles: &str, way: &str, moves: &str) => "{tiles} {way}. {moves}.", "{tiles} 向{way}，共 {moves}。";
    slid_unseen(tiles: usize, way: &str, moves: &str) => "Tiles slid {way}: {tiles}. {moves}.", "{tiles} 块向{way}，共 {moves}。";
    board_is(rows: &str) => "The board is {rows}.", "当前棋盘：{rows}。";

    solved_in(moves: &str, time: &str) => "You won, in {moves} and {time}.", "完成！共 {moves}，用时 {time}。";
    new_best_both => "New best: moves and time", "新纪录：步数和用时";
    new_best_moves => "New best: fewest moves", "新纪录：步数最少";
    new_best_time => "New best: fastest time", "新纪录：用时最短";
    new_game => "New game", "再来一局";
    shortest_is(length: usize) => "Shortest: {length}", "最短 {length} 步";
    best_found_is(length: usize) => "Best found: {length}", "已知最好 {length} 步";

    daily => "Daily", "每日";
    daily_board(date: &str) => "Daily board, {date}", "{date} 每日一题";
    streak(days: &str) => "Daily streak: {days}", "已连续完成 {days}";
    finding_shortest => "Finding the shortest…", "正在寻找最短解…";
    against_shortest(length: usize) => " (shortest {length})", "（最短 {length} 步）";
    against_best_found(length: usize) => " (best found {length})", "（已知最好 {length} 步）";
    shared_line(board: &str, moves: &str, against: &str, time: &str) =>
        "Fifteen {board}: {moves}{against} in {time}", "数字华容道 {board}：{moves}{against}，用时 {time}";
    with_hints => ", with help", "，用过提示";

    link_not_played => "The link’s board was not opened.", "未能打开链接里的棋盘。";
    no_such_size => "A size is a width and a height from 2 to 10, such as 6x4.", "尺寸应为 2 到 10 之间的宽和高，例如 6x4。";
    no_such_variant => "The variants are snake, snail, missing and blind.", "玩法只有 snake、snail、missing 和 blind。";
    no_such_level(last: usize) => "The levels go from 1 to {last}.", "关卡只有第 1 到 {last} 关。";
    no_such_relay => "A relay begins on a square with a side from 3 to 10.", "接力的第一个棋盘应为边长 3 到 10 的正方形。";
    open_in_solver => "Open it in the solver", "在求解器中打开";
}

impl Lang {
    /// `None` for an ordinary shuffle.
    pub fn origin(self, origin: Origin) -> Option<String> {
        Some(match origin {
            Origin::Shuffle => return None,
            Origin::Link => self.link_label().into(),
            Origin::Daily(date) | Origin::OtherDay(date) => self.daily_board(&date.to_string()),
            Origin::Level(level) => self.level(level),
            Origin::Retry => self.retry_label().into(),
            Origin::Relay(..) => self.relay().into(),
            Origin::Drill(_) => self.drill().into(),
        })
    }

    pub fn solver_costs(self, cost: Cost) -> String {
        self.solver_has_seen(match cost {
            Cost::Best => self.pick("this game can set no best", "这一局就不能再计入纪录了"),
            Cost::Stars => self.pick("this game can earn only one star", "这一局最多只能得一颗星"),
            Cost::Race => self.pick("this solve counts as a DNF", "这一次就会记为 DNF"),
        })
    }

    /// A sentence for what the hint is doing in this position, and one for how.
    pub fn advice(self, hint: &Hint, position: &Solvable) -> [String; 2] {
        let (aim, method) = match (hint.reason, hint.nearness(position)) {
            (Reason::Shortest(left), _) => {
                (self.on_a_shortest_route(&self.moves(left)), self.how_to_follow_route().into())
            }
            (Reason::Stage(..), Nearness::Home) => {
                let home = if hint.tiles.len() == 1 { Self::is_home } else { Self::are_home };
                (home(self, &self.tiles(&hint.tiles)), self.how_to_go_on().into())
            }
            (Reason::Stage(aim, Some(_)), Nearness::LinedUp) => {
                (self.aim(aim, &hint.tiles), self.how_to_slide_in().into())
            }
            (Reason::Stage(aim, pair), _) => (self.aim(aim, &hint.tiles), self.method(aim, pair)),
        };
        [self.sentence(&[aim]), method]
    }

    fn method(self, aim: Aim, pair: Option<Pair>) -> String {
        match (aim, pair) {
            (_, Some(pair)) if pair.is_dead_end => self.how_to_part(pair.parked, pair.follower),
            (_, Some(pair)) => self.how_to_park(pair.parked, pair.follower),
            (Aim::Finish, _) => self.how_to_turn().into(),
            (Aim::LineUp | Aim::LastSlides, _) => self.how_to_end().into(),
            _ => self.how_to_bring_home().into(),
        }
    }
}
