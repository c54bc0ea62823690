//! Reading a board from a picture.

use crate::language::Lang;
use crate::picture::{Failure, MOST_MEGAPIXELS};
use crate::state::solve::picture::{PictureFile, PiecesTrouble};

phrases! {
    picture_button => "Photo", "照片";
    picture_button_in_full =>
        "Photo of a board: take one, or choose a screenshot", "棋盘的照片：拍一张，或选择截图";
    reading_picture => "Reading the picture…", "正在识别图片…";
    discard_picture => "Close the picture", "关闭图片";
    read_from_picture => "Read from a picture.", "来自图片识别。";
    check_again => "Check it again", "再核对一遍";

    check_the_reading => "Check the reading", "核对识别结果";
    your_picture => "Your picture", "你的图片";
    straightened_board => "The board in your picture, straightened", "图片中摆正后的棋盘";
    as_read => "As read", "识别结果";
    how_to_check_numbers =>
        "If a tile is wrong, tap two to swap them.",
        "如有错误，依次点两个数字块即可交换。";
    doubtful_cells => "The cells marked “?” are uncertain.", "标有“?”的格子不太确定。";
    doubtful_cell(name: &str) => "{name}, uncertain", "{name}，不确定";
    kind_numbers => "Numbers", "数字";
    kind_pieces => "Pieces", "图块";

    corners_and_size => "Corners and size", "边角和大小";
    done_correcting => "Done", "完成";
    place_the_corners => "Place the corners", "放置四个角";
    place_corners_by_hand => "Place the corners", "手动放置四个角";
    how_to_place_corners =>
        "Drag each handle to a corner of the tiles, or use the arrow keys.",
        "把四个圆点拖到方块区域的四个角，也可以用方向键。";
    corner_place(across: u8, down: u8) => "{across}% across, {down}% down", "横向 {across}%，纵向 {down}%";
    turn_the_board => "Turn the board", "旋转棋盘";

    arrange_the_pieces => "Put the picture together", "把图拼好";
    as_it_is_now => "As it is now", "现在的样子";
    as_finished => "Finished", "拼好的样子";
    how_to_arrange =>
        "Under “Finished”, tap two pieces to swap them, the gap too, until the picture is right. Then press Solve.",
        "在“拼好的样子”里依次点两块即可交换，空格也可以。拼对之后点“求解”。";
    arrange_first =>
        "First show how it should look: swap pieces under “Finished”, or add the finished picture.",
        "请先告诉我们拼好后的样子：在“拼好的样子”里交换图块，或添加完整图片。";
    how_to_check_match =>
        "The pieces are matched. If one is out of place, tap two to swap them.",
        "图块已匹配。如有放错的，依次点两块即可交换。";
    add_finished_picture => "Finished picture", "完整图片";
    about_finished_picture(failure: &str) => "The finished picture was not used. {failure}", "未能使用完整图片。{failure}";
    read_as_new_board => "Read it as a new board", "作为新棋盘识别";
    move_the_gap => "Wrong gap?", "空格不对？";
    how_to_move_gap => "Under “As it is now”, tap the cell that is empty on your puzzle.",
        "在“现在的样子”里，点一下你的拼图中空着的那一格。";

    goal_of_pieces => "the picture as arranged here", "这里拼好的图";
    pieces_unreachable => "These pieces cannot be slid into that picture", "这些图块无法滑成那幅图";
    usual_cause_with_pieces =>
        "The usual cause is that two pieces which look alike are in each other’s places. If all are right, the puzzle was put together wrongly.",
        "常见原因是两块相似的图块放反了。如果都没放错，那就是拼图装错了。";
    arrange_again => "Arrange the pieces again", "重新排列图块";
    alike_change_places => "Pieces that look alike end in each other’s places.", "看起来一样的图块最后会互换位置。";
    tell_them_apart => "They are not alike", "它们不一样";
}

impl Lang {
    /// Clockwise from the top left.
    pub fn corner(self, nth: usize) -> &'static str {
        self.pick(
            ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
            ["左上角", "右上角", "右下角", "左下角"],
        )[nth]
    }

    pub fn picture_failure(self, failure: &Failure) -> String {
        let megabytes = PictureFile::MOST_MEGABYTES;
        let plain = |en: &str, zh: &str| self.pick(en, zh).to_owned();
        match failure {
            Failure::TooManyBytes => self.pick(
                format!("That picture is over {megabytes} MB. A screenshot of it will do."),
                format!("这张图片超过了 {megabytes} MB，可以改用它的截图。"),
            ),
            Failure::TooManyPixels => self.pick(
                format!("That picture is over {MOST_MEGAPIXELS} megapixels. A screenshot of it will do."),
                format!("这张图片超过了 {MOST_MEGAPIXELS} 百万像素，可以改用它的截图。"),
            ),
            Failure::Format(name) => self.pick(
                format!("This browser cannot decode that picture’s format, {name}. Use a JPEG or a PNG, such as a screenshot of it."),
                format!("这个浏览器无法解码 {name} 格式的图片。请改用 JPEG 或 PNG，比如它的截图。"),
            ),
            Failure::Damaged => {
                plain("That file is damaged, or is not a picture.", "这个文件已损坏，或者不是图片。")
            }
            Failure::Unreadable => self.file_unreadable().into(),
            Failure::NoBoard => plain("No board was found in that picture.", "没有在这张图片里找到棋盘。"),
            Failure::Crossed => plain(
                "The corners must go round the board in order, without crossing.",
                "四个角必须按顺序围住棋盘，不能交叉。",
            ),
            Failure::NoMatch => plain(
                "The pieces do not match that finished picture. Check the corners and size, or arrange them yourself.",
                "图块和这张完整图片对不上。请检查边角和大小，或自己排列。",
            ),
            Failure::WorkerNotLoaded => plain(
                "Picture recognition could not be loaded. Check the connection.",
                "图片识别程序加载失败，请检查网络。",
            ),
            Failure::WorkerStopped => plain(
                "Picture recognition stopped before it had finished.",
                "图片识别程序还没完成就停止了。",
            ),
        }
    }

    pub fn pieces_trouble(self, trouble: PiecesTrouble) -> &'static str {
        match trouble {
            PiecesTrouble::NotStored => self.pick(
                "The picture could not be stored, so after a reload the tiles will show numbers.",
                "图片无法保存，重新加载后方块上会显示数字。",
            ),
            PiecesTrouble::Missing => self.pick(
                "This board’s picture is no longer stored, so each tile shows the number of its place.",
                "这个棋盘的图片已不在了，所以每块显示的是它归位的编号。",
            ),
        }
    }
}
