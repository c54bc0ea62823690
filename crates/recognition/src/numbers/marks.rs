//! Places that may hold a digit.
//!
//! A digit's edges join up with one another and with little else, whatever its colour, and also when it
//! is outlined or embossed. So a mark is a blob of edges of a digit's shape, at any scale and contrast.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::blobs::blobs;
use super::window::Window;
use crate::pixels::Pixels;
use crate::pyramid::Pyramid;

/// Differences of colour that count as an edge. High ones part a digit from grain and from faint borders.
const THRESHOLDS: [u8; 5] = [10, 22, 44, 80, 140];
/// In pixels of one level. Taller blobs are met again at the next level.
const HEIGHTS: RangeInclusive<f32> = 6.0..=80.0;
/// Width over height, from a bare 1 to two wide digits that touch.
const PROPORTIONS: RangeInclusive<f32> = 0.12..=2.3;
/// Blobs within this share of a height of one another, in place and in size, are one mark.
const SAME: f32 = 0.25;
/// Grain can make any number of blobs, and merging them takes more than linear time.
const MOST_BLOBS: usize = 40_000;

struct Mark {
    centre: Vec2,
    height: f32,
    /// At how many scales and thresholds it was met.
    votes: f32,
}

/// The likeliest first: those that stand out, and are no letter of a word or fleck of a texture.
pub fn marks(picture: &Pyramid) -> Vec<Window> {
    let marks = merged(shapely_blobs(picture));
    let promise = |at: usize| marks[at].votes / crowd(&marks, at).max(1) as f32;
    let mut ranked: Vec<(f32, &Mark)> = (0..marks.len()).map(promise).zip(&marks).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.iter().map(|(_, mark)| Window::upright(mark.centre, mark.height)).collect()
}

fn shapely_blobs(picture: &Pyramid) -> Vec<Mark> {
    let levels: Vec<_> = picture.levels().map(|level| (level, edges(level.pixels))).collect();
    let mut found = Vec::new();
    for threshold in THRESHOLDS.into_iter().rev() {
        for (level, edges) in levels.iter().rev() {
            for blob in blobs(edges, level.pixels.width(), threshold) {
                let min = Vec2::new(blob.left as f32, blob.top as f32);
                let max = Vec2::new(blob.right as f32, blob.bottom as f32);
                // An edge reaches a pixel beyond its shape on each side.
                let height = max.y - min.y - 2.0;
                let proportion = (max.x - min.x) / (max.y - min.y);
                if HEIGHTS.contains(&height) && PROPORTIONS.contains(&proportion) {
                    let centre = min.midpoint(max) * level.scale;
                    found.push(Mark { centre, height: height * level.scale, votes: 1.0 });
                }
            }
        }
    }
    found.truncate(MOST_BLOBS);
    found
}

/// For each pixel, the greatest difference in any channel between its opposite neighbours.
fn edges(pixels: &Pixels) -> Vec<u8> {
    let difference = |a: [u8; 3], b: [u8; 3]| {
        a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
    };
    let mut edges = vec![0; pixels.width() * pixels.height()];
    for (y, row) in edges.chunks_exact_mut(pixels.width()).enumerate() {
        let above = pixels.row(y.saturating_sub(1));
        let below = pixels.row((y + 1).min(pixels.height() - 1));
        let columns = above.iter().zip(below).skip(1);
        for ((edge, beside), (&up, &down)) in
            row[1..].iter_mut().zip(pixels.row(y).windows(3)).zip(columns)
        {
            *edge = difference(beside[0], beside[2]).max(difference(up, down));
        }
    }
    edges
}

/// Gives the marks in order from top to bottom, nearly.
fn merged(mut blobs: Vec<Mark>) -> Vec<Mark> {
    blobs.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    let mut marks: Vec<Mark> = Vec::new();
    for blob in blobs {
        let reach = SAME * blob.height;
        let level = marks.iter_mut().rev().take_while(|mark| blob.centre.y - mark.centre.y < reach);
        let mut same = level.filter(|mark| {
            (mark.centre.x - blob.centre.x).abs() < reach
                && (mark.height - blob.height).abs() < reach
        });
        match same.next() {
            Some(mark) => {
                mark.votes += 1.0;
                mark.height += (blob.height - mark.height) / mark.votes;
            }
            None => marks.push(blob),
        }
    }
    marks
}

/// How many marks of its size stand close beside one, on its line. A digit has at most one.
fn crowd(marks: &[Mark], at: usize) -> usize {
    let own = &marks[at];
    let is_level = |mark: &&Mark| (mark.centre.y - own.centre.y).abs() < own.height / 2.0;
    let above = marks[..at].iter().rev().take_while(is_level);
    let below = marks[at + 1..].iter().take_while(is_level);
    let is_beside = |mark: &&Mark| {
        let distance = (mark.centre.x - own.centre.x).abs() / own.height;
        (0.55..2.2).contains(&distance) && (0.65..1.5).contains(&(mark.height / own.height))
    };
    above.chain(below).filter(is_beside).count()
}
