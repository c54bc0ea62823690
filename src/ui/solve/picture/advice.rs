//! What to tell the user about a picture, and what to offer with that.

use crate::language::Lang;
use crate::picture::{Basis, Failure};
use crate::state::solve::Picture;
use crate::state::solve::picture::{Assembly, Check, Scan, Tiles, Tool};

pub struct Advice {
    pub words: String,
    pub is_warning: bool,
    /// What the user can do about it, with its label.
    pub way_on: Option<(&'static str, Picture)>,
}

impl Advice {
    pub fn on(scan: &Scan, lang: Lang) -> Self {
        match (&scan.failure, scan.tool(), scan.current().map(|findings| &findings.tiles)) {
            (Some(failure), ..) => Self::on_failure(failure, scan, lang),
            (_, Some(Tool::Corners), _) => Self::plain(lang.how_to_place_corners()),
            (_, Some(Tool::Gap), _) => Self::plain(lang.how_to_move_gap()),
            (.., None) => Self::plain(lang.reading_picture()),
            (.., Some(Tiles::Pieces(assembly))) => Self::on_pieces(assembly, scan, lang),
            (.., Some(Tiles::Numbers(numbers))) => {
                let how = lang.how_to_check_numbers();
                let doubt = (!numbers.doubtful.is_empty()).then(|| lang.doubtful_cells());
                Self::plain(paragraph([Some(how), doubt], lang))
            }
        }
    }

    fn on_failure(failure: &Failure, scan: &Scan, lang: Lang) -> Self {
        let warning = Self::warning(lang.picture_failure(failure));
        match failure {
            _ if scan.has_lost_worker() => warning.offering(lang.retry(), Check::Retry),
            Failure::NoBoard if scan.tool().is_none() => {
                warning.offering(lang.place_corners_by_hand(), Check::Use(Tool::Corners))
            }
            _ => warning,
        }
    }

    fn on_pieces(assembly: &Assembly, scan: &Scan, lang: Lang) -> Self {
        let proposal = &assembly.proposal;
        let source = scan.source.as_ref();
        let matched = scan.has_matched_finished_picture().then(|| lang.matched_to_finished());
        let warn = |words: &str| Self::warning(paragraph([matched, Some(words)], lang));
        match &proposal.refusal {
            _ if assembly.can_release() => {
                Self::plain(lang.piece_stays_put()).offering(lang.release(), Check::Release)
            }
            _ if assembly.picked.is_some() => Self::plain(lang.tap_its_place()),
            _ if proposal.is_only_one => Self::plain(lang.no_other_guess()),
            Some(failure @ Failure::NoMatch) => {
                let file = source.and_then(|source| source.finished.clone());
                let way_on = file.map(|file| (lang.read_as_new_board(), Picture::OfBoard(file)));
                Self { way_on, ..Self::warning(lang.picture_failure(failure)) }
            }
            Some(failure) => {
                Self::warning(lang.about_finished_picture(&lang.picture_failure(failure)))
            }
            None if proposal.is_grid_doubtful => {
                let (help, doubt) =
                    (lang.how_to_correct_pieces(), lang.grid_in_doubt(proposal.size()));
                let warning = Self::warning(paragraph([matched, Some(help), Some(&doubt)], lang));
                match source.and_then(|source| source.whole.as_ref()) {
                    Some(_) => warning.offering(lang.check_the_grid(), Check::Use(Tool::Corners)),
                    None => warning,
                }
            }
            None if !proposal.is_solvable() && !scan.is_working() => warn(lang.guess_unreachable()),
            None => {
                let remark = match proposal.basis {
                    _ if !proposal.doubtful_homes().is_empty() => Some(lang.doubtful_pieces()),
                    _ if !proposal.pinned_homes().is_empty() => Some(lang.pinned_pieces()),
                    Basis::Remembered(_) => Some(lang.matched_to_remembered()),
                    Basis::Finished | Basis::Pieces => None,
                };
                Self::plain(paragraph([matched, remark, Some(lang.how_to_correct_pieces())], lang))
            }
        }
    }

    fn plain(words: impl Into<String>) -> Self {
        Self { words: words.into(), is_warning: false, way_on: None }
    }

    fn warning(words: String) -> Self {
        Self { is_warning: true, ..Self::plain(words) }
    }

    fn offering(self, label: &'static str, action: Check) -> Self {
        Self { way_on: Some((label, Picture::Check(action))), ..self }
    }
}

fn paragraph<const N: usize>(sentences: [Option<&str>; N], lang: Lang) -> String {
    lang.paragraph(&Vec::from_iter(sentences.into_iter().flatten().map(String::from)))
}
