//! The settings.

use crate::language::Lang;

phrases! {
    settings => "Settings", "设置";
    theme => "Theme", "主题";
    tile_colours => "Tile colours", "数字块配色";
    sound => "Click sound", "音效";
    speed_mode => "Speed", "竞速";
    about_speed => "For speed-solvers: exact times, averages, relays and a coach.", "为竞速玩家准备：精确计时、平均成绩、接力和教练。";
    hover => "Slide by hovering", "悬停即滑动";
    animation => "Animation", "动画";
    vibration => "Vibration", "振动";
}

impl Lang {
    pub fn themes(self) -> [&'static str; 3] {
        self.pick(["System", "Light", "Dark"], ["跟随系统", "浅色", "深色"])
    }

    pub fn colourings(self) -> [&'static str; 3] {
        self.pick(["Wood", "Fringe", "Rows"], ["木纹", "按层", "按行"])
    }
}
