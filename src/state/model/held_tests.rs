use rand::RngExt;

use crate::puzzle::Direction::{self, Down, Left};
use crate::puzzle::testing::seeded;
use crate::state::session::Action::{Hint, Redo, Shuffle, Slide, Tap, TogglePause, Undo};
use crate::state::testing::{Memory, Tab, moment};
use crate::state::{Action, play, session};

const NINE_MOVES: &str = "#/play?board=5,1,2,4/9,6,3,8/13,10,7,11/0,14,15,12";

fn game(action: session::Action) -> Action {
    Action::Play(play::Action::Game(action))
}

/// As the page sends it. Says whether it is held.
fn offer(tab: &mut Tab, action: Action) -> bool {
    let refused = tab.model.hold(action, tab.now);
    refused.map(|action| tab.send(action)).is_none()
}

#[test]
fn a_held_move_touches_no_storage_and_is_saved_when_the_page_is_hidden() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, NINE_MOVES, 1);
    let traffic = memory.traffic.get();
    assert!(offer(&mut tab, game(Tap(0))) && offer(&mut tab, game(Slide(Left))));
    let held = tab.model.held().unwrap();
    let board = "1 0 2 4/5 6 3 8/9 10 7 11/13 14 15 12";
    assert_eq!((held.board.to_string(), held.moves), (board.into(), 4));
    assert_eq!(memory.traffic.get(), traffic);

    tab.send(Action::Shown(false));
    let reopened = Tab::open(&memory, NINE_MOVES, 2);
    assert_eq!(reopened.model.session().game().board().to_string(), board);
    assert!(!offer(&mut tab, game(Slide(Left))));
}

#[test]
fn neither_a_win_nor_a_move_in_a_pause_is_held() {
    let mut tab = Tab::open(&Memory::default(), "#/play?board=0,2,3/1,5,6/4,7,8", 1);
    assert!(offer(&mut tab, game(Tap(6))) && !offer(&mut tab, game(TogglePause)));
    assert!(!offer(&mut tab, game(Slide(Down))) && !offer(&mut tab, game(TogglePause)));
    assert!(!offer(&mut tab, game(Tap(8))));
    assert!(tab.model.session().game().is_won());
}

#[test]
fn a_sweep_is_held_until_a_frame_brings_no_move_but_not_for_long() {
    let mut tab = Tab::open(&Memory::default(), NINE_MOVES, 1);
    let after_a_move = |tab: &mut Tab| {
        assert!(offer(tab, game(Slide(Left))));
        tab.model.holds_for_another_frame()
    };
    assert!(!after_a_move(&mut tab));
    tab.send(Action::Toggle(|settings| &mut settings.speed));
    assert!(after_a_move(&mut tab) && !tab.model.holds_for_another_frame());
    assert_eq!([(); 5].map(|()| after_a_move(&mut tab)), [true, true, true, true, false]);
    tab.send(Action::Toggle(|settings| &mut settings.sound));
    assert!(!after_a_move(&mut tab));
}

#[test]
fn holding_moves_changes_nothing_that_comes_of_them() {
    for hash in ["#/play?size=2x3", "#/play?size=3x2&speed=1", "#/play?relay=3"] {
        let memories = [Memory::default(), Memory::default()];
        let [mut holding, mut plain] = memories.each_ref().map(|it| Tab::open(it, hash, 1));
        let mut random = seeded(2);
        let mut held = 0;
        for _ in 0..1500 {
            let ms = random.random_range(1..40);
            let now = moment(plain.now.steady + ms, plain.now.calendar + ms);
            (holding.now, plain.now) = (now, now);
            let mut tap = || Tap(random.random_range(0..9));
            let taps = [tap(), tap(), tap()];
            let action = match random.random_range(0..20) {
                nth @ 0..5 => game([Undo, Redo, Hint, Shuffle, TogglePause][nth].clone()),
                5 => Action::Wake,
                nth @ 6..10 => game(Slide(Direction::ALL[nth - 6])),
                10..15 => game(taps[0].clone()),
                _ => Action::Play(play::Action::Stamped(taps.map(|it| (it, now.steady)).into())),
            };
            held += usize::from(offer(&mut holding, action.clone()));
            plain.send(action);
            let game = holding.model.session().game();
            let shown = match holding.model.held() {
                Some(held) => (&held.board, game.move_count() + held.moves),
                None => (game.board(), game.move_count()),
            };
            let game = plain.model.session().game();
            assert_eq!(shown, (game.board(), game.move_count()));
        }
        holding.send(Action::Wake);
        assert!(held > 300, "{held}");
        assert_eq!(memories[0].snapshot(), memories[1].snapshot());
    }
}
