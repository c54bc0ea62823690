//! The results as a table for a spreadsheet.

use csv::{Terminator, WriterBuilder};

use super::format::{origin_text, variant_field};
use super::history::History;
use crate::game::records::{GameResult, Score};
use crate::game::{daily, size_text};

pub fn csv(history: &History) -> String {
    let row = |result: &GameResult| {
        let finished = daily::utc(result.finished_at - result.finished_at % 1000);
        let board = [origin_text(result.origin)].into_iter().chain(variant_field(result.variant));
        let board: Vec<_> = board.collect();
        let Score { moves, ms } = result.score;
        [
            format!("{}T{}Z", finished.date(), finished.time()),
            size_text(result.size),
            moves.to_string(),
            format!("{}.{:03}", ms / 1000, ms % 1000),
            result.helped.to_string(),
            board.join(" "),
        ]
    };
    let header = ["date", "size", "moves", "seconds", "helped", "board"].map(String::from);
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for row in std::iter::once(header).chain(history.0.iter().map(row)) {
        writer.write_record(row).expect("rows of one length are written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
