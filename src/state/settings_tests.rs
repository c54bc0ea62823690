//! What links and backups do to the settings.

use super::class::KnownAnswers;
use super::session::Action::Shuffle;
use super::testing::{Memory, Tab};
use super::transfer::{self, AttachmentsAdded, Outcome};
use super::{Action, Effect, Preference, photo, play, route};
use crate::game::look::{Picture, Theme};
use crate::language::Lang;
use crate::puzzle::Size;
use crate::save::Settings;
use crate::save::backup::{Attachments, PHOTO, Pictures};

fn toggle_speed(tab: &mut Tab) {
    tab.send(Action::Toggle(|settings| &mut settings.speed));
}

#[test]
fn no_link_changes_a_lasting_setting_but_the_language() {
    let links =
        ["speed=1", "size=6x4", "size=3&speed=1", "relay=3", "drill=rows-1&size=5", "level=9"];
    for link in links {
        let memory = Memory::default();
        memory.storage().change_settings(|settings| settings.hover = false);
        let mut tab = Tab::open(&memory, &format!("#/play?{link}&lang=zh"), 1);
        tab.play_well(2);
        tab.go_to(route::STATS);
        tab.go_to(route::PLAY);
        tab.send(Action::Prefer(Preference::Theme(Theme::System)));
        let expected = Settings { lang: Some(Lang::Zh), hover: false, ..Settings::default() };
        assert_eq!(memory.storage().settings(), expected, "{link}");
    }
}

#[test]
fn speed_from_a_link_lasts_through_reloads_until_it_is_switched_off() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/play?level=9&speed=1&lang=en", 1);
    tab.play(Shuffle);
    let mut tab = Tab::open(&memory, &tab.hash, 2);
    assert!(tab.model.settings().speed && tab.model.training().is_some());
    assert!(!Tab::open(&memory, route::PLAY, 3).model.settings().speed);
    toggle_speed(&mut tab);
    assert_eq!((tab.hash.as_str(), tab.model.settings().speed), (route::PLAY, false));
    toggle_speed(&mut tab);
    assert!(memory.storage().settings().speed);
}

#[test]
fn a_size_that_the_player_chooses_lasts() {
    let memory = Memory::default();
    Tab::open(&memory, "#/play?size=6x4", 1).page(play::Action::ChooseSize(Size::FIVE));
    assert_eq!(Tab::open(&memory, route::PLAY, 2).model.session().game().size(), Size::FIVE);
}

/// From a dark, Chinese desktop with Speed and a photo.
fn desktop_backup() -> String {
    let mut tab = Tab::open(&Memory::default(), "#/play?lang=zh", 1);
    tab.page(play::Action::ChooseSize(Size::FIVE));
    tab.send(Action::Prefer(Preference::Theme(Theme::Dark)));
    tab.send(Action::Photo(photo::Action::Taken(Ok(()))));
    toggle_speed(&mut tab);
    tab.go_to(route::STATS);
    tab.transfer(transfer::Action::Export);
    assert_eq!(tab.effects, [Effect::GatherAttachments(vec![KnownAnswers::KEY])]);
    tab.transfer(transfer::Action::AttachmentsGathered(Some(photo_alone())));
    let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!("no download") };
    text
}

fn photo_alone() -> Attachments {
    Attachments { pictures: with_photo(1), texts: Vec::new() }
}

fn with_photo(last_byte: u8) -> Pictures {
    Pictures::from([(PHOTO.into(), [0xff, 0xd8, 0xff, last_byte].into())])
}

#[test]
fn a_new_device_takes_a_backups_settings_and_photo_at_once() {
    let mut tab = Tab::open(&Memory::default(), route::STATS, 2);
    tab.transfer(transfer::Action::FileRead(Ok(desktop_backup())));
    assert_eq!((tab.model.lang(), tab.model.settings().theme), (Lang::Zh, Theme::Dark));
    // Looking for the photo before it is stored would find it missing.
    assert!(tab.effects.contains(&Effect::AddAttachments(photo_alone())));
    assert!(!tab.effects.contains(&Effect::FindPhoto));
    tab.send(Action::Photo(photo::Action::Found(true)));
    tab.go_to(route::PLAY);
    assert_eq!(tab.model.look().picture, Some(Picture::Photo));
    assert_eq!(tab.model.session().game().size(), Size::FIVE);
}

#[test]
fn a_device_in_use_keeps_its_settings() {
    for moves in [1, usize::MAX] {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, route::PLAY, 2);
        tab.play_well(moves);
        tab.go_to(route::STATS);
        tab.transfer(transfer::Action::FileRead(Ok(desktop_backup())));
        assert_eq!([tab.model.settings(), memory.storage().settings()], [Settings::default(); 2]);
    }
}

#[test]
fn the_page_says_what_became_of_the_pictures() {
    let mut tab = Tab::open(&Memory::default(), route::STATS, 2);
    tab.transfer(transfer::Action::AttachmentsGathered(None));
    assert_eq!(tab.history().transfer.outcome, Some(Outcome::ExportedWithoutAttachments));
    assert!(matches!(tab.effects[..], [Effect::Download { .. }]));
    tab.transfer(transfer::Action::FileRead(Ok(desktop_backup())));
    let none = AttachmentsAdded::default();
    for (here, expected) in [
        (Some(Pictures::new()), Some(AttachmentsAdded { has_photo: true, ..none })),
        (Some(with_photo(1)), Some(none)),
        (Some(with_photo(2)), Some(AttachmentsAdded { has_other_photo: true, ..none })),
        (None, None),
    ] {
        let added = here.map(|here| AttachmentsAdded::of_pictures(&with_photo(1), &here));
        tab.transfer(transfer::Action::AttachmentsAdded(added));
        let outcome = &tab.history().transfer.outcome;
        assert!(matches!(outcome, Some(Outcome::Imported(_, said)) if *said == expected));
    }
}
