//! The header, notices, and what several pages share.

use crate::game::walkthrough::Walkthrough;
use crate::language::Lang;
use crate::puzzle::Metric;
use crate::puzzle::Size;
use crate::save::Trouble;
use crate::state::DownloadFault;
use crate::state::route::Page;

phrases! {
    app_name => "Fifteen", "数字华容道";
    title(page: &str) => "{page} · Fifteen, the sliding puzzle and its solver", "{page} · 数字华容道";
    own_name => "English", "中文";
    pages => "Pages", "页面";
    play_page => "Play", "游戏";
    solve_page => "Solver", "求解";
    class_page => "Classroom", "课堂";
    guide_page => "Guide", "指南";
    stats_page => "Stats", "战绩";
    review_page => "Review", "复盘";
    more => "More", "更多";
    install => "Install", "安装";
    install_on_ios => "To install: tap Share, then Add to Home Screen.", "安装方法：轻点“共享”，再选“添加到主屏幕”。";
    ios_keeps_saves_apart => "The installed app does not see the games saved in Safari. Export them here, then import them there.",
        "安装后的应用看不到 Safari 里的存档。请先在这里导出，再到应用里导入。";
    go_to_backup => "Export a backup", "导出备份";
    letter_keys => "Letter keys in the game", "游戏中使用字母快捷键";
    found_a_problem => "Found a problem? Copy a report", "遇到问题？复制报告";
    about_the_report => "The report holds the version, your browser, the board and what was shown. Nothing is sent: you choose whom to give it to.",
        "报告包含版本、浏览器、棋盘和页面显示的内容。应用不会发送任何东西，交给谁由你决定。";
    update_ready => "A new version is ready. Your game will be kept.", "新版本已就绪，当前对局会保留。";
    offer_protection =>
        "A browser that is short of room may clear your games. It will ask whether to keep them.",
        "浏览器空间不足时可能会清除你的对局。它会询问是否长期保留。";
    protect => "Keep my games", "保留我的对局";
    reload => "Reload", "重新加载";
    dismiss => "Dismiss", "关闭";
    page_downloading => "Downloading this page…", "正在下载这个页面…";
    page_still_downloading => "This page is still downloading. Wait a little longer, or check the connection and reload.",
        "这个页面仍在下载。请再等一会儿，或检查网络后重新加载。";
    try_again => "Try again", "重试";

    size => "Size", "尺寸";
    board_label(size: Size) => "{size} board", "{size} 棋盘";
    moves_label => "Moves", "步数";
    time => "Time", "用时";
    solved => "Solved!", "复原成功！";
    already_solved => "This board is already solved.", "这个棋盘已经复原了。";
    copied => "Copied", "已复制";
    share => "Share", "分享";
    copy_by_hand => "The browser would not copy it. Select it here:", "浏览器不允许复制，请在这里手动选取：";
    file_unreadable => "The file could not be opened.", "无法打开这个文件。";

    play => "Play", "播放";
    pause => "Pause", "暂停";
    to_start => "To the start", "回到开头";
    next_step => "Next", "下一步";
    last_step_made => "Done", "完成";
    step_of(step: usize, steps: usize) => "Step {step} of {steps}", "步骤 {step} / {steps}";
    step_back => "Step back", "上一步";
    step_forward => "Step forward", "下一步";
    position => "Position", "进度";
    show_all_steps(steps: usize) => "Show all {steps} steps", "显示全部 {steps} 个步骤";
    show_fewer_steps => "Show fewer steps", "收起后面的步骤";
    speed => "Speed", "速度";
    made_of(made: &str, all: &str) => "{made} of {all} made", "已走 {made}，共 {all}";
}

impl Lang {
    pub fn page_name(self, page: Page) -> &'static str {
        match page {
            Page::Play => self.play_page(),
            Page::Solve | Page::Embed => self.solve_page(),
            Page::Class => self.class_page(),
            Page::Guide => self.guide_page(),
            Page::Stats => self.stats_page(),
            Page::Review => self.review_page(),
        }
    }

    pub fn steps_made(self, made: usize, all: usize, metric: Metric) -> String {
        self.made_of(&self.bare_length(made, metric), &self.length(all, metric))
    }

    /// In the solution's own metric, where its buttons count steps.
    pub fn made_along(self, walkthrough: &Walkthrough, steps: usize) -> String {
        let (metric, moves) = (walkthrough.start.metric(), &walkthrough.moves);
        self.steps_made(
            metric.count(&moves[..walkthrough.moves_in(steps)]),
            metric.count(moves),
            metric,
        )
    }

    pub fn all_steps_made(self, steps: usize) -> String {
        let steps = self.counted(steps, ["step", "steps"], "个步骤");
        self.pick(format!("Every tile is home, in {steps}"), format!("{steps}，全部归位"))
    }

    pub fn speeds(self) -> [&'static str; 4] {
        self.pick(["Slowest", "Slow", "Normal", "Fast"], ["最慢", "慢", "正常", "快"])
    }

    pub fn download_fault(self, fault: DownloadFault) -> &'static str {
        match fault {
            DownloadFault::NotLoaded => self.pick(
                "This page could not be downloaded. Check the connection, then try again. You can still play meanwhile.",
                "这个页面下载失败。请检查网络，然后重试。游戏仍可照常进行。",
            ),
            DownloadFault::Missing => self.pick(
                "The site sent an error or a web page in place of this page’s code. It may have been updated: reload in a moment.",
                "网站没有提供这个页面的代码，而是返回了错误或网页。网站可能刚刚更新，请稍后重新加载。",
            ),
            DownloadFault::Damaged => self.pick(
                "This page’s code arrived cut short or altered. Try again to download it afresh.",
                "这个页面的代码不完整或已被改动。请重试，再下载一次。",
            ),
        }
    }

    pub fn trouble(self, trouble: Trouble) -> &'static str {
        match trouble {
            Trouble::Blocked => self.pick(
                "This browser blocks storage. You can play, but nothing is saved once you leave.",
                "浏览器禁止了存储。你可以照常游戏，但离开后不会保存。",
            ),
            Trouble::Full => self.pick(
                "Storage is full, so new moves and results are not saved. To make room, delete games in Stats or “Unfinished games”.",
                "存储空间已满，新的走法和成绩不会保存。可在“战绩”或“未完成的对局”里删除对局，腾出空间。",
            ),
            Trouble::ReplaysDropped => self.pick(
                "Storage ran short, so the oldest replays were removed. Every result and best is kept.",
                "存储空间不足，已删除最早的回放。所有成绩和最佳纪录都还在。",
            ),
            Trouble::BinEmptied => self.pick(
                "Storage ran short, so some games that you had deleted can no longer be restored.",
                "存储空间不足，部分已删除的对局无法再恢复。",
            ),
            Trouble::Damaged => self.pick(
                "A saved record was damaged and has been set aside. The others are as they were.",
                "有一条存档已损坏，已另行保留。其他存档不受影响。",
            ),
            Trouble::Newer => self.pick(
                "Some saves are from a newer version and are left untouched. Reload to update; until then, play may not be saved.",
                "部分存档来自更新的版本，已原样保留。请重新加载以更新，在此之前的对局可能不会保存。",
            ),
        }
    }
}
