//! Remembered pictures, and pieces that are being checked.

use crate::game::pieces::{Marks, Unaccepted};
use crate::puzzle::Size;
use crate::save::Remembered;
use crate::save::backup::{Attachments, Backup, Pictures, export};
use crate::state::testing::Memory;
use crate::state::transfer::AttachmentsAdded;

const REMEMBERED: &str = include_str!("../../../tests/data/saves/remembered-v2-backup.json");

fn stored(revisions: &[(u64, u64)]) -> Pictures {
    let picture = |&(id, revision)| {
        let image = [0xff, 0xd8, 0xff].into();
        Remembered { id, revision, size: Size::FOUR, gap_home: 15, image }
    };
    revisions.iter().map(picture).map(|picture| (picture.key(), picture.image)).collect()
}

#[test]
fn a_backup_with_a_remembered_picture_and_a_pinned_piece_opens_whole() {
    let attachments = Backup::read(REMEMBERED).unwrap().attachments;
    let [picture] = &Remembered::standing(attachments.pictures.iter())[..] else { panic!() };
    assert_eq!((picture.size, picture.gap_home), (Size::THREE, 8));

    let memory = Memory::default();
    memory.import(REMEMBERED).unwrap();
    let mut storage = memory.storage();
    assert_eq!(storage.draft().pieces().unwrap().memory, Some(picture.id));
    let Some(Unaccepted::Pieces(pieces, marks)) = storage.arrangement() else { panic!() };
    assert_eq!((pieces.alike, marks.pinned, marks.doubtful.len()), (vec![vec![0, 1]], vec![6], 8));
    assert!(Backup::read(&export(&mut storage, &attachments)).unwrap().attachments == attachments);
}

#[test]
fn pieces_that_an_earlier_release_let_the_user_arrange_stay_where_they_were_put() {
    let memory = Memory::default();
    let pieces =
        r#""picture":"1","pictured":"1 2 3/4 6 9/7 8 0","alike":[[0,1]],"exchanged":[1,2]"#;
    memory.put("arrangement", &format!(r#"{{"v":1,"pieces":{{{pieces}}}}}"#));
    let Some(Unaccepted::Pieces(pieces, marks)) = memory.storage().arrangement() else { panic!() };
    assert_eq!(pieces.alike, [[0, 1]]);
    assert_eq!(marks, Marks { pinned: vec![4, 5, 8], ..Marks::default() });
}

#[test]
fn an_import_brings_new_pictures_and_later_corrections() {
    let here = stored(&[(1, 1), (2, 5), (3, 3)]);
    let arriving = stored(&[(1, 1), (2, 2), (3, 6), (4, 4)]);
    let merged = Remembered::standing(here.iter().chain(&arriving));
    assert!(merged.iter().map(|it| (it.id, it.revision)).eq([(4, 4), (3, 6), (2, 5), (1, 1)]));
    let added = AttachmentsAdded::of_pictures(&arriving, &here);
    assert_eq!(added, AttachmentsAdded { remembered: 2, ..AttachmentsAdded::default() });
}

#[test]
fn a_removal_travels_in_a_backup_and_gives_way_only_to_a_later_revision() {
    let mut removals = stored(&[(1, 2), (2, 3)]);
    removals.values_mut().for_each(|image| *image = [].into());
    let attachments = Attachments { pictures: removals, texts: Vec::new() };
    let file = export(&mut Memory::default().storage(), &attachments);
    let removals = Backup::read(&file).unwrap().attachments.pictures;
    let others = stored(&[(1, 1), (2, 4)]);

    let merged = || removals.iter().chain(&others).chain(&others);
    assert!(Remembered::standing(merged()).iter().map(|it| it.id).eq([2]));
    assert!(
        Remembered::outdated(merged()).into_iter().rev().eq(stored(&[(1, 1), (2, 3)]).into_keys())
    );
    let nothing = AttachmentsAdded::default();
    let added = AttachmentsAdded::of_pictures;
    assert_eq!(added(&others, &removals), AttachmentsAdded { remembered: 1, ..nothing });
    assert_eq!(added(&removals, &others), AttachmentsAdded { removed: 1, ..nothing });
}

#[test]
fn a_key_that_names_no_board_is_neither_read_nor_exported() {
    let (key, image) = stored(&[(1, 1)]).pop_first().unwrap();
    for ending in [".4.4.16", ".1.4.0", ".4.99.0", ".4.4", ".04.4.15", ".4.4.15.0"] {
        let pictures = Pictures::from([(key.replace(".4.4.15", ending), image.clone())]);
        assert_eq!(Remembered::standing(pictures.iter()), []);
        let attachments = Attachments { pictures, texts: Vec::new() };
        assert!(!export(&mut Memory::default().storage(), &attachments).contains("remembered"));
    }
}
