//! What the state asks of the browser.

use std::rc::Rc;

use crate::game::draft::TextKey;
use crate::game::pieces::{Jpeg, PictureId};
use crate::game::play::GameId;
use crate::puzzle::Cell;
use crate::save::Remembered;
use crate::save::backup::Attachments;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Follows a link. The model hears of it as of any other.
    GoTo(String),
    /// Goes back in the history.
    Back,
    /// Changes the address without adding to the history.
    Rewrite(String),
    /// Starts the app afresh, at the present address.
    Reload,
    Focus(Place),
    /// Scrolls it into view if it is not.
    Reveal(Place),
    /// Goes to the section with this id.
    ShowSection(String),
    ShowTop,
    /// Shows the top and focuses this, at the next frame. Either would lay the page out at once,
    /// and an answer that is a few milliseconds away would wait for that.
    OpenScreenAt(Place),
    /// In CSS pixels from the top.
    ScrollTo(f64),
    Download {
        name: String,
        media_type: &'static str,
        text: String,
    },
    /// Asks the browser not to clear the saves when it is short of room.
    ProtectSaves,
    /// The sound of tiles that stop, or of the last ones.
    Click {
        is_win: bool,
    },
    /// For this many milliseconds.
    Vibrate(u32),
    /// Looks for the player's stored photo, and tells the model.
    FindPhoto,
    RemovePhoto,
    /// Stores the photo that was removed again, and tells the model.
    RestorePhoto,
    /// Reads every stored picture and these texts for a backup, and tells the history page.
    GatherAttachments(Vec<TextKey>),
    /// Stores a backup's pictures and texts that are not here, and tells that page and the model.
    AddAttachments(Attachments),
    /// Downloads the code of the other pages, and tells the model.
    FetchPages,
    /// Looks for the picture of a draft's pieces, and tells the solver page.
    FindPieces(PictureId),
    /// The oldest others make way, but for those that are `needed`.
    StorePieces {
        id: PictureId,
        image: Jpeg,
        needed: Vec<PictureId>,
    },
    /// Reads the remembered pictures, and tells the solver page.
    FindRemembered,
    /// In place of any with its id.
    Remember(Remembered),
    /// Looks for a long text, and tells the model.
    FindText(TextKey),
    /// The other texts go, but for those that are `needed`.
    StoreText {
        key: TextKey,
        text: Rc<str>,
        needed: Vec<TextKey>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Board,
    /// The part of the main board that takes keys.
    Tiles,
    Win,
    /// The button of the game's menu.
    Menu,
    /// The chapter that the player has come to.
    Chapter,
    /// Speed's list of solves.
    Session,
    /// The review's buttons for going on from a position.
    WaysOn,
    Result,
    Solve,
    /// The box of the classroom's list.
    List,
    /// Whichever is open under the solver's answer.
    Fold,
    /// The button that makes the next step.
    Next,
    Goal,
    /// What was read from a picture, and the field that takes one.
    Reading,
    PictureFile,
    /// Of the grid in which tiles are typed.
    Cell(Cell),
    CurrentStep,
    /// The buttons of a game, or of a remembered picture, in a list.
    Delete(GameId),
    Restore(GameId),
}

/// Why the code of the other pages did not arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DownloadFault {
    /// The connection was refused, or broke off.
    NotLoaded,
    /// The site sent an error or a web page.
    Missing,
    Damaged,
}

/// Why the browser could not give a file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// Why the tiles do not show the player's photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooLarge,
    Unreadable,
    NotStored,
    /// It was stored once, and is gone.
    Missing,
}
