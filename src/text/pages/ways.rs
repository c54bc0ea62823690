//! The ways to play: variants, levels, the calendar, other sizes and pictures.

use crate::game::daily::Streak;
use crate::game::journey::Chapter;
use crate::game::levels::Level;
use crate::game::look::Picture;
use crate::game::variant::Variant;
use crate::language::Lang;
use crate::puzzle::{Size, Target};
use crate::state::PhotoError;

phrases! {
    ways_to_play => "Ways to play", "更多玩法";
    variants => "Kind of game", "玩法";
    gap_belongs_at(row: usize, column: usize) => "The gap belongs in row {row}, column {column}.", "空格应回到第 {row} 行第 {column} 列。";
    blind_begun => "From memory now: the numbers return when it is solved.", "现在全凭记忆，复原后数字才会重现。";
    hidden_tile => "tile", "数字块";

    level(level: Level) => "Level {level}", "第 {level} 关";
    continue_at(level: Level) => "Continue: level {level}", "继续：第 {level} 关";
    chapter_number(number: usize) => "Chapter {number}", "第 {number} 章";
    about_level(level: Level, size: Size, par: usize) => "Level {level}: {size}, par {par}.", "第 {level} 关：{size}，最少 {par} 步。";
    about_levels => "Par is the fewest moves possible. Finish within one and a half times par, with no hint, for three stars.",
        "标准步数就是最少步数。不用提示，并在它的一倍半以内完成，可得三颗星。";
    about_chapters => "Each level uncovers a piece of its chapter’s picture.", "每过一关，就揭开本章图画的一块。";
    picture_uncovered => "Picture uncovered", "解锁了新图片";
    play_the_picture => "Play the picture", "玩这幅图";
    par => "Par", "标准步数";
    stars_of(stars: usize, most: usize) => "{stars} of {most} stars", "{stars} 颗星，满分 {most} 颗";

    month_before => "Month before", "上个月";
    month_after => "Month after", "下个月";
    won_on_the_day => "Won on the day", "当天完成";
    won_later => "Won later", "后来补完";
    about_past_days(size: Size) => "Each day opens its {size} board. Only today’s counts for the streak.",
        "点日期即可打开那天的 {size} 棋盘。只有当天完成才计入连续天数。";
    todays_is_done => "today’s is done", "今天已完成";
    todays_is_open => "today’s is still to play", "今天还没完成";

    daily_is_open => "Today’s daily is open", "今日一题待完成";
    keep_streak(days: usize) => "{days}-day streak", "已连续 {days} 天";
    play_todays_daily => "Play today’s daily", "玩今日一题";

    play_size(size: Size) => "Play {size}", "玩 {size}";
    about_sizes => "Each size keeps its own game, bests and history.", "每种尺寸都有各自的对局、纪录和战绩。";

    tiles_show => "What the tiles show", "数字块上显示的内容";
    choose_photo => "Choose a photo", "选择照片";
    remove_photo => "Remove my photo", "删除我的照片";
    photo_removed => "Your photo is removed. You can undo that until you leave.", "照片已删除。离开之前都可以撤销。";
    about_the_photo => "A photo is never uploaded, but goes into your backups. Snake, Snail and Blind keep their numbers.",
        "照片不会上传，但会写入你导出的备份。蛇形、螺旋和盲拼始终使用数字。";
    uncovered_by(chapter: usize) => "Finish chapter {chapter}", "完成第 {chapter} 章";
    crop_photo => "Frame your photo", "调整照片";
    how_to_crop => "Drag to move it, and pinch or scroll to zoom. The arrow keys, + and − work too.", "拖动可移动，双指或滚轮可缩放，也可以用方向键和 +、− 键。";
    zoom => "Zoom", "缩放";
    use_photo => "Use this photo", "使用这张照片";
    corner_numbers => "Numbers in the corners", "在角上显示数字";
    hold_to_peek => "Hold to peek", "按住看原图";
}

impl Lang {
    pub fn parts_of_ways(self) -> [&'static str; 3] {
        self.pick(["Levels", "Calendar", "Pictures"], ["关卡", "日历", "图片"])
    }

    pub fn variant(self, variant: Variant) -> &'static str {
        let names = self.pick(
            ["Classic", "Snake", "Snail", "Missing tile", "Blind"],
            ["经典", "蛇形", "螺旋", "随机缺块", "盲拼"],
        );
        names[variant as usize]
    }

    pub fn variant_idea(self, variant: Variant) -> &'static str {
        let [en, zh] = match variant {
            Variant::Classic => ["In order, row by row.", "一行一行按顺序排好。"],
            Variant::Snake => {
                ["Left to right, then back along the next row.", "一行从左到右，下一行再折回来。"]
            }
            Variant::Snail => {
                ["Clockwise round the edge, then inwards.", "沿着边顺时针排，再一圈圈向内。"]
            }
            Variant::Missing => {
                ["Any tile may be the one that is left out.", "缺的那一块每局都可能不同。"]
            }
            Variant::Blind => [
                "Study the board: the numbers hide after your first move.",
                "先记住棋盘：走出第一步后，数字就会隐藏。",
            ],
        };
        self.pick(en, zh)
    }

    pub fn gaps_home(self, target: &Target) -> String {
        let (size, home) = (target.size(), target.board().gap());
        self.gap_belongs_at(size.row(home) + 1, size.column(home) + 1)
    }

    pub fn chapter_name(self, chapter: Chapter) -> &'static str {
        let names = self.pick(
            [
                "The garden gate",
                "Into town",
                "Down to the reef",
                "The long line",
                "Northern lights",
                "To the stars",
            ],
            ["花园门口", "走进小镇", "潜入珊瑚礁", "漫漫铁路", "极光之下", "飞向群星"],
        );
        names[chapter.number() - 1]
    }

    /// From Monday.
    pub fn weekdays(self) -> [&'static str; 7] {
        self.pick(
            ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
            ["一", "二", "三", "四", "五", "六", "日"],
        )
    }

    pub fn streak_in_full(self, streak: Streak) -> String {
        let today = if streak.is_done { self.todays_is_done() } else { self.todays_is_open() };
        self.sentence(&[self.streak(&self.days(streak.days)), today.into()])
    }

    pub fn picture_name(self, picture: Option<Picture>) -> &'static str {
        match picture {
            None => self.pick("Numbers", "数字"),
            Some(Picture::Lighthouse) => self.pick("Lighthouse", "灯塔"),
            Some(Picture::Balloons) => self.pick("Balloons", "热气球"),
            Some(Picture::Pond) => self.pick("Pond", "锦鲤池"),
            Some(Picture::Garden) => self.pick("Garden", "花园"),
            Some(Picture::Town) => self.pick("Town", "小镇"),
            Some(Picture::Reef) => self.pick("Reef", "珊瑚礁"),
            Some(Picture::Railway) => self.pick("Railway", "铁路"),
            Some(Picture::Aurora) => self.pick("Aurora", "极光"),
            Some(Picture::Planets) => self.pick("Planets", "行星"),
            Some(Picture::Photo) => self.pick("My photo", "我的照片"),
        }
    }

    pub fn photo_error(self, error: PhotoError) -> String {
        let cause = match error {
            PhotoError::TooLarge => {
                self.pick("The photo is over the limit of 40 MB.", "照片超过了 40 MB 的上限。")
            }
            PhotoError::Unreadable => self.pick(
                "This browser could not read that file as a photo. JPEG, PNG and WebP work.",
                "浏览器无法把这个文件读成照片。可以使用 JPEG、PNG 或 WebP。",
            ),
            PhotoError::NotStored => self.pick(
                "The photo could not be stored: this browser’s storage is full or blocked.",
                "照片无法保存：浏览器的存储已满或被禁用。",
            ),
            PhotoError::Missing => self
                .pick("Your photo is no longer on this device.", "这台设备上已经没有你的照片了。"),
        };
        let outcome = match error {
            PhotoError::Missing => {
                self.pick("The game goes on with numbers.", "游戏将改用数字继续。")
            }
            _ => self.pick("The tiles stay as they were.", "数字块保持原样。"),
        };
        self.paragraph(&[cause.into(), outcome.into()])
    }

    /// The one idea that each early level teaches.
    pub fn level_idea(self, level: Level) -> Option<&'static str> {
        let [en, zh] = match level.number() {
            1 => [
                "Tap a tile beside the gap to slide it: 4, then 5, then 8.",
                "点按空格旁边的数字块就能滑动它：先 4，再 5，最后 8。",
            ],
            2 => [
                "One tap can push a whole line. Tap 4, then 8.",
                "点一下就能推动一整排。先点 4，再点 8。",
            ],
            3 => [
                "Three tiles in a corner can only go round. Turn 5, 6 and 8 home.",
                "角上的三块只能转圈。把 5、6、8 转回原位。",
            ],
            4 => [
                "A row’s last two go in together: slide 2 left, and 3 follows it up.",
                "一行的最后两块要一起归位：2 向左滑，3 跟着向上。",
            ],
            5 => [
                "Two rows go in a column at a time: 7 down, and 4 follows it.",
                "最后两行要一列一列来：7 向下滑，4 跟上。",
            ],
            6 => [
                "To move a tile again, walk the gap round to its front. Take 1 home.",
                "想让一块再走一步，就把空格绕到它前面。先送 1 回家。",
            ],
            7 => [
                "Tiles at home can step aside. Back 1 and 2 out to let 3 in.",
                "归位的块也可以让路。让 1 和 2 退出来，好让 3 进去。",
            ],
            8 => [
                "2 and 3 are in each other’s way. Part them, then bring them in as a pair.",
                "2 和 3 互相挡了路。先把它们分开，再成对归位。",
            ],
            _ => return None,
        };
        Some(self.pick(en, zh))
    }
}
