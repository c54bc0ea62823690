//! The solver's long texts in a backup.

use super::class::KnownAnswers;
use super::solve;
use super::testing::{Memory, Tab};
use super::{Effect, route, transfer};
use crate::save::backup::Attachments;

fn with_list(row: &str) -> Tab {
    let mut tab = Tab::open(&Memory::default(), route::SOLVE, 1);
    tab.solve(solve::Action::Type(row.repeat(100).into()));
    tab.go_to(route::STATS);
    tab
}

#[test]
fn a_drafts_text_comes_with_that_draft_and_the_answers_come_in_any_case() {
    let mut source = with_list("125340678\n");
    source.transfer(transfer::Action::Export);
    let [Effect::GatherAttachments(keys)] = &source.effects[..] else { panic!() };
    let [list, KnownAnswers::KEY] = keys[..] else { panic!("{keys:?}") };
    let texts = vec![(list, "list".into()), (KnownAnswers::KEY, "answers 1".into())];
    let attachments = Attachments { texts, ..Attachments::default() };
    source.transfer(transfer::Action::AttachmentsGathered(Some(attachments)));
    let Some(Effect::Download { text, .. }) = source.effects.pop() else { panic!() };

    for (mut tab, expected) in [
        (Tab::open(&Memory::default(), route::STATS, 2), vec![KnownAnswers::KEY, list]),
        (with_list("312458607\n"), vec![KnownAnswers::KEY]),
    ] {
        tab.transfer(transfer::Action::FileRead(Ok(text.clone())));
        let Some(Effect::AddAttachments(arriving)) = tab.effects.first() else { panic!() };
        assert_eq!(Vec::from_iter(arriving.texts.iter().map(|(key, _)| *key)), expected);
    }
}
