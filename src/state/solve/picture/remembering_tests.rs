use super::testing::*;
use super::*;
use crate::picture::{Assembled, Basis, Layout};
use crate::puzzle::Size;
use crate::save::Remembered;
use crate::solver::Bounds;
use crate::state::Effect;
use crate::state::solve::{Action, Picture};
use crate::state::testing::{Memory, Tab};

fn stored(id: u64) -> Remembered {
    Remembered { id, revision: id, size: Size::THREE, gap_home: 4, image: [id as u8].into() }
}

/// By the last action.
fn just_remembered(tab: &Tab) -> Option<Remembered> {
    let picture = |effect: &Effect| match effect {
        Effect::Remember(picture) => Some(picture.clone()),
        _ => None,
    };
    tab.effects.iter().find_map(picture)
}

fn kept_ids(tab: &Tab) -> Vec<u64> {
    tab.solver().memories.kept().map(|picture| picture.id).collect()
}

/// The pieces match the older of two remembered pictures.
fn recalling(memory: &Memory, pictured: &str, change: fn(&mut Assembled)) -> Tab {
    let mut tab = given_a_picture(memory);
    assert_eq!(tab.model.take_picture_job(), None);
    tab.recalls(&[stored(8), stored(7)]);
    let job = tab.reads(guesses_with(&[pictured], |found| {
        found.basis = Basis::Remembered(1);
        change(found);
    }));
    assert_eq!(job.remembered, [stored(8).image, stored(7).image]);
    assert_eq!(job.request.remembered, [Layout { columns: 3, rows: 3, gap_home: 4 }; 2]);
    tab
}

#[test]
fn a_picture_is_remembered_once_and_as_it_was_confirmed() {
    let mut tab = having_read(guesses(&[PICTURED]));
    assert_eq!(just_remembered(&tab), None);
    tab.solve(Action::Solve);
    let picture = tab.solver().memories.kept().next().unwrap().clone();
    assert_eq!((&picture.image, picture.gap_home), (&keepsake_of(PICTURED), 4));
    tab.picture(Picture::Reopen);
    tab.solve(Action::Solve);
    assert_eq!((tab.solver().memories.all.len(), tab.model.needs_picture_worker()), (1, false));

    let mut tab = having_read(guesses(&[MISTAKEN, PICTURED]));
    tab.check(Check::Another);
    tab.solve(Action::Solve);
    assert!(kept_ids(&tab).is_empty() && !tab.scan().is_working());
    assert_eq!(tab.reads(guesses(&[PICTURED])).request.corrections.homes.len(), 9);
    assert_eq!(just_remembered(&tab).unwrap().image, keepsake_of(PICTURED));
    assert!(tab.solver().following().is_some() && !tab.model.needs_picture_worker());
}

#[test]
fn a_finished_picture_is_remembered_at_once_unless_its_match_leaves_a_doubt() {
    for doubtful in [vec![], vec![3]] {
        let mut tab = having_read(guesses(&[MISTAKEN]));
        tab.check(Check::Finished(file(2)));
        tab.reads(guesses_with(&[PICTURED], |found| {
            found.basis = Basis::Finished;
            found.arrangements[0].doubtful = doubtful.clone();
        }));
        assert_eq!(just_remembered(&tab).is_some(), doubtful.is_empty());
        tab.solve(Action::Solve);
        assert_eq!(tab.solver().memories.all.len(), 1);
    }
}

#[test]
fn a_remembered_picture_is_solved_at_once_unless_anything_is_in_doubt() {
    let mut tab = recalling(&Memory::default(), PICTURED, |_| {});
    assert!(tab.scan().was_unchecked && tab.solver().following().is_some());
    assert_eq!((tab.draft_board().as_str(), tab.bounds()), (PICTURED, Bounds::Proved(2)));
    assert_eq!(tab.solver().memories.all.len(), 2);
    tab.picture(Picture::Reopen);
    assert!(tab.solver().checking().is_some());

    type Doubt = fn(&mut Assembled);
    let doubts: [(&str, Doubt); 3] = [
        (PICTURED, |it| it.arrangements[0].doubtful = vec![3]),
        (PICTURED, |it| it.is_grid_doubtful = true),
        ("2 1 3/4 6 9/7 8 0", |_| {}),
    ];
    for (pictured, doubt) in doubts {
        let tab = recalling(&Memory::default(), pictured, doubt);
        assert!(tab.solver().checking().is_some() && tab.draft_board() == DRAFT);
    }
}

#[test]
fn a_correction_replaces_the_wrong_memory_after_a_reload_too() {
    let memory = Memory::default();
    recalling(&memory, MISTAKEN, |_| {});
    let mut tab = reopened(&memory, "#/solve");
    tab.recalls(&[stored(8), stored(7)]);
    tab.picture(Picture::Reopen);
    tab.swap([0, 1]);
    let job = tab.reads(guesses_with(&[PICTURED], |it| it.basis = Basis::Remembered(0)));
    assert_eq!(job.remembered, [stored(7).image]);
    tab.wait(1000);
    tab.solve(Action::Solve);
    let corrected = tab.solver().memories.kept().last().unwrap();
    assert_eq!((kept_ids(&tab), &corrected.image), (vec![8, 7], &keepsake_of(PICTURED)));
    assert!(corrected.revision > 7);
    let replaced = &tab.solver().memories.all[0];
    assert!(replaced.is_removed && replaced.picture.image == stored(7).image);
}

#[test]
fn the_next_guess_after_a_remembered_picture_is_from_the_pieces_alone() {
    let mut tab = recalling(&Memory::default(), MISTAKEN, |_| {});
    tab.picture(Picture::Reopen);
    tab.check(Check::Another);
    assert!(tab.reads(guesses(&[PICTURED])).remembered.is_empty());
    assert_eq!(tab.proposed(), PICTURED);
}

#[test]
fn a_removed_picture_is_not_matched_and_can_be_restored() {
    let mut tab = Tab::open(&Memory::default(), "#/solve", 1);
    tab.recalls(&[stored(8), stored(7)]);
    tab.picture(Picture::Recall(Recall::Remove(8)));
    assert_eq!(just_remembered(&tab), Some(Remembered { revision: 9, ..stored(8).removal() }));
    tab.picture(Picture::OfBoard(file(1)));
    tab.recalls(&[stored(7)]);
    assert_eq!(tab.job().remembered, [stored(7).image]);
    tab.picture(Picture::Recall(Recall::Restore(8)));
    let restored = Remembered { revision: 10, ..stored(8) };
    assert_eq!((just_remembered(&tab), kept_ids(&tab)), (Some(restored), vec![8, 7]));
}

#[test]
fn it_is_said_if_a_picture_could_not_be_remembered() {
    let mut tab = having_read(guesses(&[PICTURED]));
    tab.solve(Action::Solve);
    assert_eq!(tab.solver().pieces_trouble(), None);
    tab.picture(Picture::Recall(Recall::NotStored));
    assert_eq!(tab.solver().pieces_trouble(), Some(PiecesTrouble::NotRemembered));
}
