mod backups;
mod classwork;
mod drafts;
mod merging;
mod migration;
mod pictures;
mod released;
mod room;

use crate::puzzle::Size;
use crate::save::backup::{Attachments, export};
use crate::state::testing::{Memory, Player};

const BACKUP_V1: &str = include_str!("../../../tests/data/saves/v1-backup.json");
const PRESENT: &str = include_str!("../../../tests/data/saves/v2-storage.json");
const PRESENT_BACKUP: &str = include_str!("../../../tests/data/saves/v2-backup.json");

/// With what waits in its memory.
fn exported(player: &mut Player) -> String {
    export(player.storage(), &Attachments::default())
}

fn with_wins(count: usize, seed: u64) -> (Memory, Player) {
    let memory = Memory::default();
    let mut player = Player::new(memory.storage(), seed);
    (0..count).for_each(|_| player.win(Size::THREE));
    (memory, player)
}

/// The moves of each unfinished game, fewest first.
fn unfinished(memory: &Memory) -> Vec<usize> {
    let heads = memory.storage().heads().into_iter().filter(|head| head.is_in_progress());
    let mut moves: Vec<_> = heads.map(|head| head.moves).collect();
    moves.sort_unstable();
    moves
}

fn mutated(text: &str, random: &mut impl rand::Rng) -> String {
    use rand::RngExt;

    const LIKELY: &[u8] = b"0129ULRDZ@ \"{}[],:-\xe75";
    let mut bytes = text.as_bytes().to_vec();
    let at = random.random_range(0..bytes.len());
    match random.random_range(0..6) {
        0 => bytes.truncate(at),
        1 => drop(bytes.remove(at)),
        2 => drop(bytes.splice(at..at, *b"4294967295")),
        _ => bytes[at] = LIKELY[random.random_range(0..LIKELY.len())],
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
