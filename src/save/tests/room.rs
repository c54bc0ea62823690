//! Storage that is damaged, blocked or short of room, and what saving costs.

use rand::RngExt;

use super::{PRESENT, exported, mutated, unfinished, with_wins};
use crate::game::daily::Date;
use crate::game::records::{Bests, GameResult, Score};
use crate::puzzle::testing::seeded;
use crate::puzzle::{Direction, Size};
use crate::save::format::result_key;
use crate::save::{Storage, Trouble, bin, migration};
use crate::state::session::{Action, Choice};
use crate::state::testing::{Memory, Player};

#[test]
fn any_damage_to_a_record_spares_the_others_and_keeps_its_text() {
    let mut random = seeded(1);
    let present = Memory::holding(PRESENT);
    // The fixture's draft is of its first version, which any opening rewrites.
    migration::run(&mut present.storage(), 0);
    for seed in 0..1500 {
        let memory = present.copy();
        let original = memory.snapshot();
        let (key, text) = original.iter().nth(random.random_range(0..original.len())).unwrap();
        let damaged = mutated(text, &mut random);
        memory.items.borrow_mut().insert(key.clone(), damaged.clone());
        let mut player = Player::new(memory.storage(), seed % 100);
        let backup = exported(&mut player);
        let troubles = player.storage().troubles();
        assert!(Memory::default().import(&backup).is_ok() || troubles.contains(&Trouble::Newer));

        let after: Vec<_> = memory.snapshot().into_values().collect();
        for (other, text) in &original {
            let may_go = other == key || other.contains(".own.");
            assert!(may_go || after.contains(text), "{other} went for {damaged}");
        }
        assert!(after.contains(&damaged) || !troubles.contains(&Trouble::Damaged), "{damaged}");
        for action in [Action::Undo, Action::Redo, Action::Hint, Action::Shuffle] {
            player.act(action);
        }
    }
}

#[test]
fn a_replay_makes_way_for_a_damaged_game_and_saving_goes_on() {
    let (memory, _) = with_wins(30, 1);
    let damaged = "{\"v\":1,\"gestures\":\"".to_owned() + &"U1@0 ".repeat(500);
    memory.put("game.3", &damaged);
    memory.quota.set(Some(memory.used()));
    let mut player = Player::new(memory.storage(), 2);
    player.act(Action::Shuffle);
    player.play(16);
    assert_eq!(player.storage().troubles(), [Trouble::Damaged, Trouble::ReplaysDropped]);
    assert_eq!(memory.snapshot()["fifteen.damaged.1.game.3"], damaged);
    assert_eq!(unfinished(&memory), [16]);
}

#[test]
fn blocked_or_full_storage_leaves_the_game_playable_and_says_so_once() {
    let full = Memory::default();
    full.quota.set(Some(0));
    let cases = [(Storage::new(None), Trouble::Blocked), (full.storage(), Trouble::Full)];
    for (storage, trouble) in cases {
        let mut player = Player::new(storage, 1);
        (0..2).for_each(|_| player.win(Size::THREE));
        assert!(player.session.bests().moves.is_some());
        assert_eq!(player.storage().troubles(), [trouble]);
        assert_eq!(Memory::default().import(&exported(&mut player)).unwrap().added.len(), 2);
    }
}

#[test]
fn when_storage_runs_short_the_oldest_replays_go_and_no_result_does() {
    let (memory, mut player) = with_wins(150, 1);
    memory.quota.set(Some(memory.used()));
    (0..20).for_each(|_| player.win(Size::THREE));
    let mut storage = memory.storage();
    let kept: Vec<_> = storage.history().0.iter().map(|it| storage.has_replay(it)).collect();
    assert!(kept.len() == 170 && kept.is_sorted() && !kept[0] && kept[140]);
    assert_eq!(player.storage().troubles(), [Trouble::ReplaysDropped]);
}

#[test]
fn the_oldest_replay_goes_first_whatever_its_size() {
    let (memory, mut player) = with_wins(120, 1);
    player.win(Size::new(6, 6).unwrap());
    memory.quota.set(Some(memory.used()));
    player.win(Size::THREE);
    let mut storage = memory.storage();
    let kept: Vec<_> = storage.history().0.iter().map(|it| storage.has_replay(it)).collect();
    assert!(kept.is_sorted() && !kept[0] && kept[120]);
}

#[test]
fn full_storage_removes_no_unfinished_game_and_deleting_one_makes_room() {
    let (memory, mut player) = with_wins(0, 1);
    for _ in 0..60 {
        player.play(40);
        player.act(Action::Shuffle);
    }
    memory.quota.set(Some(memory.used()));
    player.play(3);
    assert_eq!(player.storage().troubles(), [Trouble::Full]);
    assert_eq!(unfinished(&memory), [40; 60]);
    let chosen = player.session.unfinished()[7].clone();
    player.act(Action::Delete(chosen.key));
    assert_eq!(unfinished(&memory)[..2], [3, 40]);
    assert!(!player.storage().troubles().contains(&Trouble::Full));
    assert_eq!(player.session.deleted()[0].item.board, chosen.board);
}

#[test]
fn deleting_games_saves_a_win_that_waits_for_room() {
    let (memory, mut player) = with_wins(20, 1);
    memory.items.borrow_mut().retain(|key, _| !key.contains("replay."));
    memory.quota.set(Some(memory.used() - 200));
    player.win(Size::THREE);
    let win = player.session.result().unwrap();
    assert_eq!(player.storage().troubles(), [Trouble::Full]);
    assert_eq!(memory.storage().result(win), None);
    for result in &memory.storage().history().0[..12] {
        bin::results::delete(player.storage(), result.id, 0);
    }
    assert!(memory.storage().result(win).is_some());
    assert!(!player.storage().troubles().contains(&Trouble::Full));
}

#[test]
fn a_deletion_can_be_undone_for_thirty_days_and_the_bests_follow() {
    let (memory, _) = with_wins(6, 1);
    let before = memory.snapshot();
    let best = memory.storage().bests(Size::THREE).moves.unwrap();
    bin::results::delete(&mut memory.storage(), best.game, 0);
    let mut storage = memory.storage();
    assert_eq!(storage.bests(Size::THREE), Bests::of(&storage.history().0));
    assert_eq!(storage.history().0.len(), 5);
    assert_eq!(bin::results::list(&mut storage, 30 * Date::DAY_MS).len(), 1);
    bin::results::restore(&mut storage, best.game);
    assert_eq!(storage.bests(Size::THREE).moves.unwrap().value, best.value);
    assert!(memory.snapshot().keys().filter(|key| !key.contains("mark.")).eq(before.keys()));

    bin::results::delete(&mut storage, best.game, 0);
    assert_eq!(bin::results::list(&mut storage, 31 * Date::DAY_MS), []);
    // The result and its replay have gone, and left a mark.
    assert_eq!(memory.snapshot().len(), before.len() - 1);
}

/// The store's traffic for `count` moves to and fro.
fn traffic_of_moves(player: &mut Player, memory: &Memory, count: usize) -> usize {
    memory.traffic.set(0);
    let end = player.session.game().move_count() + count;
    for direction in [Direction::Left, Direction::Right].into_iter().cycle() {
        if player.session.game().move_count() < end {
            player.act(Action::Slide(direction));
        } else {
            break;
        }
    }
    memory.traffic.get()
}

#[test]
fn a_move_costs_no_more_at_move_twenty_thousand() {
    let (memory, mut player) = with_wins(0, 1);
    let early = traffic_of_moves(&mut player, &memory, 1000);
    traffic_of_moves(&mut player, &memory, 19_000);
    let late = traffic_of_moves(&mut player, &memory, 1000);
    // Its numbers have more digits by then.
    assert!(late <= early + early / 20, "{late} against {early}");
    let reloaded = Player::new(memory.storage(), 2);
    assert_eq!(reloaded.session.game().gestures(), player.session.game().gestures());
}

#[test]
fn starting_and_moving_read_no_more_after_ten_thousand_games() {
    let traffic = |games: u64| {
        let (memory, mut player) = with_wins(1, 1);
        player.act(Action::Shuffle);
        let result = player.storage().history().0.remove(0);
        for id in 0..games {
            let copy = GameResult { id, ..result.clone() };
            player.storage().write(&result_key(id), &copy);
        }
        memory.traffic.set(0);
        let mut player = Player::new(memory.storage(), 2);
        player.act(Action::Open(Choice::Own(Size::THREE.into())));
        player.play(99);
        memory.traffic.get()
    };
    assert_eq!(traffic(10_000), traffic(0));
}

#[test]
fn a_best_that_waits_for_room_does_not_outlive_a_result_that_another_tab_deletes() {
    let (source, _) = with_wins(1, 1);
    let win = source.storage().history().0.remove(0);
    let scored =
        |id, moves, ms| GameResult { id, game: id, score: Score { moves, ms }, ..win.clone() };
    let (fastest, fewest) = (scored(1, 90, 1000), scored(2, 20, 9000));

    let memory = Memory::default();
    let mut tab = memory.storage();
    memory.quota.set(Some(0));
    tab.add(&fastest, None);
    tab.add(&fewest, None);
    // There is room for one result, but not for the bests.
    memory
        .quota
        .set(Some(source.snapshot()[&format!("fifteen.{}", result_key(win.id))].len() + 40));
    tab.use_new_room();
    let mut other_tab = memory.storage();
    assert!(other_tab.result(fastest.id).is_some());
    bin::results::delete(&mut other_tab, fastest.id, 0);
    memory.items.borrow_mut().retain(|key, _| !key.contains("bests."));

    memory.quota.set(None);
    tab.use_new_room();
    assert_eq!(memory.storage().bests(Size::THREE), Bests::of([&fewest]));
}
