use super::testing::*;
use super::*;
use crate::picture::Failure;
use crate::state::Effect;
use crate::state::solve::{Action, Edit, Picture};
use crate::state::testing::{Memory, Tab};

fn corrected(memory: &Memory) -> Tab {
    let mut tab = given_a_picture(memory);
    tab.reads(guesses(&[MISTAKEN]));
    tab.swap([0, 1]);
    tab.reads(guesses(&[PICTURED]));
    tab.wait(1000);
    tab
}

fn refuse_another(tab: &mut Tab) {
    tab.picture(Picture::OfBoard(file(2)));
    let job = tab.job();
    tab.answer(&job, Err(Failure::NoBoard));
}

fn read_another(tab: &mut Tab) {
    tab.picture(Picture::OfBoard(file(2)));
    tab.reads(guesses(&["1 2/0 3"]));
}

#[test]
fn a_check_that_is_closed_or_replaced_comes_back_with_its_corrections() {
    let ends: [fn(&mut Tab); 6] = [
        |tab| tab.picture(Picture::Discard),
        |tab| tab.solve(Action::Edit(Edit::Paste("1 2/0 3".into()))),
        refuse_another,
        read_another,
        |tab| {
            refuse_another(tab);
            tab.check(Check::Use(Tool::Corners));
            tab.picture(Picture::Discard);
        },
        |tab| {
            read_another(tab);
            tab.solve(Action::Solve);
        },
    ];
    for end in ends {
        let memory = Memory::default();
        let mut tab = corrected(&memory);
        assert!(!tab.solver().has_check_set_aside());
        end(&mut tab);
        assert!(tab.solver().has_check_set_aside());
        tab.picture(Picture::BringBack);
        assert!(tab.solver().checking().is_some() && tab.solver().search().is_none());
        assert_eq!((tab.proposed().as_str(), tab.proposal().pinned_homes()), (PICTURED, vec![1]));
        assert_eq!(reopened(&memory, "#/solve").proposed(), PICTURED);
        tab.solve(Action::Undo);
        assert_eq!(tab.proposed(), MISTAKEN);
    }
}

#[test]
fn every_check_that_was_set_aside_comes_round() {
    let mut tab = corrected(&Memory::default());
    read_another(&mut tab);
    tab.picture(Picture::OfBoard(file(3)));
    tab.reads(guesses(&[MISTAKEN]));
    for expected in ["1 2/0 3", PICTURED, MISTAKEN] {
        tab.picture(Picture::BringBack);
        assert_eq!(tab.proposed(), expected);
    }
}

#[test]
fn a_check_that_was_set_aside_outlasts_a_reload_until_it_is_solved() {
    let ends: [fn(&mut Tab, &Memory); 5] = [
        |tab, _| tab.picture(Picture::Discard),
        |tab, _| tab.solve(Action::Edit(Edit::Paste("1 2/0 3".into()))),
        |tab, _| read_another(tab),
        |tab, _| {
            read_another(tab);
            tab.solve(Action::Solve);
        },
        |_, memory| read_another(&mut reopened(memory, "#/solve?board=1,2/0,3")),
    ];
    for end in ends {
        let memory = Memory::default();
        end(&mut corrected(&memory), &memory);
        let mut tab = reopened(&memory, "#/solve");
        tab.picture(Picture::BringBack);
        assert_eq!((tab.proposed().as_str(), tab.proposal().pinned_homes()), (PICTURED, vec![1]));
        let stored = memory.storage().arrangements().len();
        tab.solve(Action::Solve);
        assert_eq!(tab.draft_board(), PICTURED);
        assert_eq!(memory.storage().arrangements().len(), stored - 1);
    }
}

#[test]
fn a_corrected_check_and_its_picture_outlast_many_that_were_only_looked_at() {
    let memory = Memory::default();
    let mut tab = corrected(&memory);
    let corrected = memory.storage().arrangement().unwrap();
    (0..30).for_each(|_| read_another(&mut tab));
    let stored = memory.storage().arrangements();
    assert_eq!((&stored[0], stored.len()), (&corrected, 11));
    let spares_it = |effect: &Effect| matches!(effect, Effect::StorePieces { needed, .. } if needed.contains(&corrected.picture()));
    assert!(tab.effects.iter().any(spares_it));
}

#[test]
fn closing_a_refusal_brings_back_only_the_check_that_it_replaced() {
    let mut tab = corrected(&Memory::default());
    refuse_another(&mut tab);
    tab.picture(Picture::Discard);
    assert!(tab.findings().assembly().unwrap().can_undo() && !tab.solver().has_check_set_aside());

    tab.picture(Picture::Discard);
    refuse_another(&mut tab);
    tab.picture(Picture::Discard);
    assert!(tab.solver().scan.is_none() && tab.solver().has_check_set_aside());
}

#[test]
fn a_settling_that_was_cut_short_is_asked_for_again() {
    let mut tab = having_read(guesses(&[MISTAKEN]));
    tab.swap([0, 1]);
    let cut_short = tab.job();
    tab.picture(Picture::Discard);
    assert!(!tab.model.needs_picture_worker());
    tab.wait(60_000);
    tab.picture(Picture::BringBack);
    assert_eq!(tab.reads(guesses(&[PICTURED])).request.corrections, cut_short.request.corrections);
    assert_eq!(tab.proposed(), PICTURED);
}

#[test]
fn a_confirmed_picture_can_be_checked_again_after_a_reload() {
    let memory = Memory::default();
    corrected(&memory).solve(Action::Solve);
    let mut tab = reopened(&memory, "#/solve");
    assert!(tab.solver().has_only_stored_picture() && !tab.solver().has_check_set_aside());
    tab.picture(Picture::Reopen);
    assert!(tab.proposed() == PICTURED && !tab.solver().has_only_stored_picture());
}
