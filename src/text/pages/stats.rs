//! The history.

phrases! {
    stats_title => "Your games", "你的战绩";
    games_label => "Games", "对局";
    stars_label => "Stars", "星星";
    streak_label => "Daily streak", "连续天数";
    start_the_levels => "Start the levels", "开始闯关";
    fastest_time => "Fastest time", "最短用时";
    fewest_moves => "Fewest moves", "最少步数";
    average => "Average", "平均";
    current_average(games: usize) => "Current average of {games}", "最近 {games} 局";
    best_average(games: usize) => "Best average of {games}", "最佳连续 {games} 局";
    about_averages => "An average drops its best and its worst game.", "平均成绩去掉最好和最差的各一局。";
    what_counts => "Games with help, links, levels and retries set no best.", "用过提示、来自链接、关卡和重玩的对局不计入纪录。";
    progress => "Progress", "进步曲线";
    progress_summary(first: &str, latest: &str) => "A chart of each game, from {first} in the first to {latest} in the latest.",
        "每局成绩的图表：第一局 {first}，最近一局 {latest}。";
    games_axis => "games", "对局";
    each_game => "Each game", "每一局";
    average_of_five => "Average of 5", "5 局平均";
    todays_board => "Today’s board", "今日一题";

    games_finished(games: &str) => "{games} finished", "已完成 {games}";
    no_games_yet => "Finish a game, and it will be listed here.", "完成一局游戏，就会记在这里。";
    date => "Date", "日期";
    actions => "Actions", "操作";
    helped_label => "Helped", "用过提示";
    link_label => "Link", "链接";
    show_more => "Show more", "显示更多";
    delete_game(date: &str) => "Delete the game of {date}", "删除 {date} 的对局";
    deleted => "Deleted", "已删除";
    restore => "Restore", "恢复";
    recently_deleted(games: usize) => "Recently deleted ({games})", "最近删除（{games}）";
    about_the_bin(days: u64) =>
        "A deleted game can be restored for {days} days.", "删除的对局在 {days} 天内可以恢复。";
}
