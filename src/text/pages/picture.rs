//! Reading a board from a picture.

use crate::language::Lang;
use crate::picture::{Failure, MOST_MEGAPIXELS};
use crate::puzzle::Size;
use crate::state::solve::picture::{PictureFile, PiecesTrouble};

phrases! {
    photo => "Photo", "拍照";
    photo_of_board => "Photo of a board, with the camera", "拍照：用相机拍下棋盘";
    picture_button => "Picture", "图片";
    picture_of_board => "Picture of a board: choose a screenshot or a photo", "棋盘的图片：选择截图或照片";
    reading_picture => "Reading the picture…", "正在识别图片…";
    discard_picture => "Close the picture", "关闭图片";
    read_from_picture => "Read from a picture.", "来自图片识别。";
    check_again => "Check it again", "再核对一遍";
    bring_picture_back => "Back to the earlier picture", "回到之前的图片";

    check_the_reading => "Check the reading", "核对识别结果";
    your_picture => "Your picture", "你的图片";
    straightened_board => "The board in your picture, straightened", "图片中摆正后的棋盘";
    as_read => "As read", "识别结果";
    how_to_check_numbers =>
        "If a tile is wrong, tap two to swap them.",
        "如有错误，依次点两个数字块即可交换。";
    doubtful_cells => "The cells marked “?” are uncertain.", "标有“?”的格子不太确定。";
    doubtful_cell(name: &str) => "{name}, uncertain", "{name}，不确定";
    read_as_numbers => "Read as numbers", "按数字识别";
    read_as_pieces => "Read as pieces", "按图块识别";

    corners_and_size => "Corners and size", "边角和大小";
    done_correcting => "Done", "完成";
    place_the_corners => "Place the corners", "放置四个角";
    place_corners_by_hand => "Place the corners", "手动放置四个角";
    how_to_place_corners =>
        "Drag each handle to a corner of the tiles, or use the arrow keys.",
        "把四个圆点拖到方块区域的四个角，也可以用方向键。";
    corner_place(across: u8, down: u8) => "{across}% across, {down}% down", "横向 {across}%，纵向 {down}%";
    turn_the_board => "Turn the board", "旋转棋盘";

    is_this_the_picture => "Is this the picture?", "是这幅图吗？";
    yes_solve => "Yes, solve", "是的，求解";
    next_guess => "Next guess", "换一种拼法";
    no_other_guess =>
        "No other picture is likely. Put a piece where it belongs, and the rest will follow.",
        "没有别的可能拼法了。把一块放到正确的位置，其余的会随之调整。";
    as_finished => "Put together", "拼好的样子";
    how_to_correct_pieces =>
        "To correct it, tap a piece and then its place.", "要纠正，先点一块，再点它该在的位置。";
    tap_its_place => "Now tap where it belongs.", "现在点它该在的位置。";
    doubtful_pieces => "Pieces with a “?” are uncertain.", "标有“?”的图块不太确定。";
    pinned_pieces => "Pieces with a tick stay put.", "打勾的图块不会再动。";
    pinned_cell(name: &str) => "{name}, stays put", "{name}，已固定";
    piece_stays_put => "You put this piece here. Tap another place for it.", "这一块是你放的。可以另点一个位置。";
    release => "Release it", "取消固定";
    grid_in_doubt(size: Size) => "Or the board may be cut off, or not {size}.", "也可能棋盘没有框准，或者不是 {size}。";
    check_the_grid => "Check the corners and size", "检查边角和大小";
    guess_unreachable =>
        "Sliding cannot make this picture. Either two pieces are swapped, or the puzzle itself cannot be solved.",
        "这些图块无法滑成这幅图，可能有两块放反了，也可能拼图本身无解。";
    matched_to_finished => "Matched to the finished picture.", "已按完整图片拼好。";
    matched_to_remembered => "A picture that you had before.", "这是你之前用过的图。";
    not_that_picture => "Another goal?", "目标不是这幅图？";
    check_the_picture => "Check it", "核对一下";
    photo_of_finished => "Photograph the finished picture", "用相机拍下完整图片";
    add_finished_picture => "Finished picture", "完整图片";
    about_finished_picture(failure: &str) => "The finished picture was not used. {failure}", "未能使用完整图片。{failure}";
    read_as_new_board => "Read it as a new board", "作为新棋盘识别";
    move_the_gap => "Wrong gap?", "空格不对？";
    which_cell_is_empty => "Which cell is empty?", "哪一格是空的？";
    how_to_move_gap => "This is your puzzle as it is now. Tap its gap.", "这是你的拼图现在的样子。请点一下空格。";

    remembered_pictures => "Remembered pictures", "记住的图片";
    remembered_count(pictures: usize) => "Remembered pictures: {pictures}", "记住的图片：{pictures} 张";
    about_remembered_pictures =>
        "A puzzle with one of these pictures is solved at once. They are kept only on this device, and in your backups.",
        "再遇到这些图的拼图时会直接求解。它们只保存在这台设备和你的备份里。";
    remove_picture(date: &str) => "Remove the picture of {date}", "移除 {date} 的图片";
    removed => "Removed", "已移除";
    memories_not_stored => "The browser would not store the last change.", "浏览器未能保存最近一次更改。";

    goal_of_pieces => "the picture", "拼好的图";
    pieces_unreachable => "These pieces cannot be slid into that picture", "这些图块无法滑成那幅图";
    usual_cause_with_pieces =>
        "The usual cause is that two pieces which look alike are in each other’s places. If all are right, the puzzle was put together wrongly.",
        "常见原因是两块相似的图块放反了。如果都没放错，那就是拼图装错了。";
    arrange_again => "Check the picture again", "重新核对这幅图";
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
                "The pieces do not match that finished picture, so it was not used.",
                "图块和这张完整图片对不上，所以没有使用它。",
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
            PiecesTrouble::NotRemembered => self.pick(
                "The picture could not be remembered, so it will need checking next time too.",
                "未能记住这幅图，下次仍需核对。",
            ),
            PiecesTrouble::Missing => self.pick(
                "This board’s picture is no longer stored, so each tile shows the number of its place.",
                "这个棋盘的图片已不在了，所以每块显示的是它归位的编号。",
            ),
        }
    }
}
