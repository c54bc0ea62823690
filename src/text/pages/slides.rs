//! Words that several pages share: slides, what they aim at, and counts.

use crate::language::Lang;
use crate::puzzle::{Direction, Tile};
use crate::search::layers::Aim;

phrases! {
    gap => "gap", "空格";
    slide_tiles_way(tiles: &str, way: &str) => "Slide {tiles} {way}", "把 {tiles} 向{way}滑";
    aim_tile(tile: &str) => "Bring {tile} home", "让 {tile} 归位";
    aim_row_pair(tiles: &str) => "{tiles} go in together", "{tiles} 一起归位";
    aim_column_pair(tiles: &str) => "{tiles} go in together, as a column", "{tiles} 作为一列一起归位";
    aim_finish(tiles: &str) => "Turn {tiles} into place", "转动 {tiles}，完成复原";
    aim_line_up(tiles: &str) => "Line up {tiles} for the last slides", "排好 {tiles}，留待最后滑入";
    aim_last_slides(tiles: &str) => "Slide {tiles} home", "把 {tiles} 滑回原位";
    seconds(value: &str) => "{value} s", "{value} 秒";
}

impl Lang {
    pub fn games(self, count: usize) -> String {
        self.counted(count, ["game", "games"], "局")
    }

    pub fn days(self, count: usize) -> String {
        self.counted(count, ["day", "days"], "天")
    }

    pub fn slide(self, tiles: &[Tile], direction: Direction) -> String {
        self.slide_tiles_way(&self.tiles(tiles), self.way(direction))
    }

    pub fn aim(self, aim: Aim, tiles: &[Tile]) -> String {
        let tiles = &self.tiles(tiles);
        match aim {
            Aim::Tile => self.aim_tile(tiles),
            Aim::RowPair => self.aim_row_pair(tiles),
            Aim::ColumnPair => self.aim_column_pair(tiles),
            Aim::Finish => self.aim_finish(tiles),
            Aim::LineUp => self.aim_line_up(tiles),
            Aim::LastSlides => self.aim_last_slides(tiles),
        }
    }

    /// `1, 2 and 3`
    pub fn tiles(self, tiles: &[Tile]) -> String {
        self.list(tiles.iter().map(Tile::to_string).collect(), self.pick(" and ", " 和 "))
    }
}
