//! What to tell the user about a picture, and what to offer when it has failed.

use yew::prelude::*;

use crate::language::Lang;
use crate::picture::{Failure, Kind};
use crate::state::solve::Picture;
use crate::state::solve::picture::{Check, Scan, Tool};
use crate::ui::parts::{button, on};

/// What the user can do about a failure, if anything.
pub fn way_on(scan: &Scan, lang: Lang, send: &Callback<Picture>) -> Option<Html> {
    let mismatch = scan.current().and_then(|findings| findings.mismatch.as_ref());
    let (label, action) = match (&scan.failure, mismatch) {
        _ if scan.has_lost_worker() => (lang.retry(), Picture::Check(Check::Retry)),
        (Some(Failure::NoBoard), _) if scan.tool().is_none() => {
            (lang.place_corners_by_hand(), Picture::Check(Check::Use(Tool::Corners)))
        }
        (_, Some(Failure::NoMatch)) => {
            (lang.read_as_new_board(), Picture::OfBoard(scan.source.as_ref()?.finished.clone()?))
        }
        _ => return None,
    };
    Some(button("", label, on(send, action)))
}

pub fn advice(scan: &Scan, lang: Lang) -> String {
    let findings = match (&scan.failure, scan.tool(), scan.current()) {
        (Some(failure), ..) => return lang.picture_failure(failure),
        (_, Some(Tool::Corners), _) => return lang.how_to_place_corners().into(),
        (_, Some(Tool::Gap), _) => return lang.how_to_move_gap().into(),
        (.., None) => return lang.reading_picture().into(),
        (.., Some(findings)) => findings,
    };
    let usual = match (findings.kind, &findings.mismatch) {
        _ if scan.was_early => lang.arrange_first(),
        (_, Some(failure @ Failure::NoMatch)) => return lang.picture_failure(failure),
        (_, Some(failure)) => return lang.about_finished_picture(&lang.picture_failure(failure)),
        (Kind::Numbers, _) => lang.how_to_check_numbers(),
        (Kind::Pieces, _) if findings.is_matched => lang.how_to_check_match(),
        (Kind::Pieces, _) => lang.how_to_arrange(),
    };
    let doubt = (!findings.doubtful.is_empty()).then(|| lang.doubtful_cells().into());
    lang.paragraph(&Vec::from_iter([usual.into()].into_iter().chain(doubt)))
}
