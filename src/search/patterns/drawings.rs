//! The partitions of 5×5 into patterns of six, for each home of the gap. A drawing has each cell's
//! pattern, row by row.
//!
//! A home's first two are its strong partitions. Each later one brings the tables that did most for
//! [the collection](super::tilings) so far; `docs/solver.md` says how that was measured.

use crate::puzzle::GoalClass;

pub fn of(class: GoalClass) -> impl Iterator<Item = &'static str> {
    let is_for_class = move |drawing: &&str| {
        drawing.bytes().filter(|&mark| mark != b' ').nth(class.home()) == Some(b'_')
    };
    DRAWINGS.iter().copied().filter(is_for_class)
}

const DRAWINGS: &[&str] = &[
    // In a corner. The first is Korf and Felner's, whose three rectangles share a table.
    "aaabb aaabb ccdbb ccddd ccdd_",
    "aabbb aabbb aaccc dddcc dddc_",
    "aaaab caabb ccbbb ccddd cddd_",
    "aaaaa baccc bbccc bbddd bddd_",
    "abccc aaccc abbdd abbdd abdd_",
    "aabbb aaabb accbd ccddd ccdd_",
    "aaabb aaabb ccccb ddccb dddd_",
    "aaaab aabbb ccdbb ccddd ccdd_",
    // Beside a corner.
    "aaabb aaabb cccbb ccddd cdd_d",
    "aabbb aabbb aaccc dddcc ddd_c",
    "abbbb aabbc aadcc addcc ddd_c",
    "abbcc abbcc abbcc aaddd add_d",
    "aaaab aaccb ddccb ddcbb ddc_b",
    "abbcc aabcc abbcc abddd add_d",
    "aaaab aabbb cccbb ccddd cdd_d",
    "aaabb aaabb ccddb ccddb ccd_d",
    "aabbb aabbb caadd cccdd ccd_d",
    // In the middle of an edge.
    "aaabb aaabb cccbb ccddd cd_dd",
    "aabbb aabbb aaccc dddcc dd_dc",
    "aaaab caabb ccbbb ccddd cd_dd",
    "aabbc aabbc aabbc dddcc dd_dc",
    "aaabc aaacc ddbbc ddbbc dd_bc",
    "aaaaa bbbab cbbdd cccdd cc_dd",
    "aabbb aaabb accbd ccddd cc_dd",
    "aabbc aabcc aabbc dddbc dd_dc",
    "aaaab aabbb cccbb ccddd cd_dd",
    "aaabb caabb ccadb ccddb cd_dd",
    "abbbb accbb acccc aaddd ad_dd",
    // Diagonally next to a corner.
    "aaabb aaabb ccdbb ccd_d ccddd",
    "aabbb aabbb aaccc ddd_c dddcc",
    "aabbb abbcb aaacc ddd_c dddcc",
    "abbcc abbcc abbcc aad_d adddd",
    "aabbc abbcc aabbc dad_c ddddc",
    "abbbb aabbc addcc add_c addcc",
    "aaaab caabb ccbbb ccd_d cdddd",
    "aaabb acabb acbbd ccd_d ccddd",
    "abbbb acbbd accdd aac_d accdd",
    // Beside the centre.
    "aaabb aaabb ccdbb cc_dd ccddd",
    "aabbb aabbb aacdd cc_dd cccdd",
    "aaabb aabbb cacdb cc_dd ccddd",
    "aaabb aaabb ccddb cc_db ccddd",
    "abbbb aabbc aaacc dd_cc ddddc",
    "aabbc aabbc aabbc dd_cc ddddc",
    "abbcc aabcc abbcc ab_dd adddd",
    "aaabb aaabb ccbbd cd_dd cccdd",
    "aaaaa bbbab cbbdd cc_cd ccddd",
    // In the centre.
    "aaabb aaabb cc_bb ccddd ccddd",
    "aabbb aabbb aa_cc dddcc dddcc",
    "abbbb aabbc aa_cc addcc ddddc",
    "aaabb abbbb aa_cc ddddc ddccc",
    "aabbb aabbc ad_bc addcc dddcc",
    "aabbc aabbc aa_bc ddbcc ddddc",
    "abbbc abbcc ab_dc aaddc adddc",
    "aabbb abbcb aa_cc dadcc ddddc",
    "aaabb caadb cc_bb caddb ccddd",
    "aaabb aabbb ca_db cccdd ccddd",
];
