//! What was first stored along with the classroom opens whole, from storage and from a backup.

use crate::game::pieces::Unaccepted;
use crate::puzzle::testing::solvable;
use crate::puzzle::{Metric, Size};
use crate::save::backup::{Backup, Pictures};
use crate::save::{Drafts, Job, Remembered};
use crate::state::class::KnownAnswers;
use crate::state::testing::Memory;

const STORED: &str = include_str!("../../../tests/data/saves/class-v1-storage.json");
const BACKUP: &str = include_str!("../../../tests/data/saves/class-v2-backup.json");

fn stored_and_imported() -> [Memory; 2] {
    let imported = Memory::default();
    imported.import(BACKUP).unwrap();
    [Memory::holding(STORED), imported]
}

#[test]
fn the_classrooms_settings_and_lists_open_whole() {
    for memory in stored_and_imported() {
        let mut storage = memory.storage();
        let work = storage.classwork();
        assert_eq!((work.job, work.metric, work.gap_moves), (Job::Mark, Metric::Taps, Some(true)));
        assert_eq!((work.order.seed.as_str(), work.is_set_made), ("77", true));
        assert_eq!((work.algorithms.len(), work.estimates.len()), (5, 4));
        assert_eq!((work.trace.step, work.is_filtered), (2, true));

        let list = Drafts::CLASS.latest(&mut storage);
        assert_eq!(list.text(), "id,board,solution\nAl,123406758,5 8\nBo,867254301,?");
        assert!(Drafts::CLASS.undo(&mut storage).unwrap().is_empty());
        assert!(Drafts::CLASS.undo(&mut storage).unwrap().text().ends_with("no solution"));
        assert_eq!(storage.troubles(), []);
    }
}

#[test]
fn readings_that_were_set_aside_open_whole() {
    for memory in stored_and_imported() {
        let readings = memory.storage().arrangements();
        let [Unaccepted::Numbers { board, .. }, Unaccepted::Pieces(_, marks), _] = &readings[..]
        else {
            panic!("{readings:?}")
        };
        assert_eq!(board.to_string(), "8 6 7/2 5 4/3 0 1");
        assert_eq!((&marks.pinned[..], &marks.doubtful[..]), (&[0][..], &[2, 4, 7, 8][..]));
    }
}

#[test]
fn a_backup_brings_answers_in_both_metrics_and_a_pictures_removal() {
    let attachments = Backup::read(BACKUP).unwrap().attachments;
    let [(KnownAnswers::KEY, text)] = &attachments.texts[..] else { panic!() };
    let mut answers = KnownAnswers::default();
    answers.take_stored(text);
    let lengths = Metric::ALL.map(|metric| {
        let (answer, _) = answers.get(&solvable("8 6 7/2 5 4/3 0 1").with_metric(metric)).unwrap();
        answer.proof().unwrap().at_most()
    });
    assert_eq!(lengths, [Some(31), Some(20)]);

    let (id, size) = (0x01a2_e027_061e_bb58, Size::THREE);
    let older = Remembered { id, revision: 1, size, gap_home: 4, image: [0xff, 0xd8, 0xff].into() };
    let here = Pictures::from([(older.key(), older.image)]);
    assert_eq!(Remembered::standing(here.iter()).len(), 1);
    assert_eq!(Remembered::standing(here.iter().chain(&attachments.pictures)), []);
}
