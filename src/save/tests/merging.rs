//! Two devices that carry backups to each other.

use super::{BACKUP_V1, exported, unfinished, with_wins};
use crate::game::daily::Date;
use crate::game::play::Origin;
use crate::game::records::Bests;
use crate::game::speed::attempts::{Dnf, Event};
use crate::puzzle::{Direction, Size};
use crate::save::backup::Backup;
use crate::save::bin;
use crate::save::import::{Imported, import};
use crate::state::session::{Action, Choice};
use crate::state::testing::{Memory, Player, moment};

fn take_in(to: &mut Player, backup: &str) -> Imported {
    let now = to.now.calendar;
    let imported = import(to.storage(), Backup::read(backup).unwrap(), now);
    to.act(Action::Refresh);
    imported
}

fn carry(from: &mut Player, to: &mut Player) -> Imported {
    take_in(to, &exported(from))
}

/// Both show one game with five moves. The second device's clock is an hour ahead.
fn sharing_a_game() -> [(Memory, Player); 2] {
    let [(memory_a, mut a), (memory_b, mut b)] = [with_wins(0, 1), with_wins(0, 2)];
    a.play(5);
    carry(&mut a, &mut b);
    assert_eq!(b.session.game().board(), a.session.game().board());
    [(memory_a, a), (memory_b, b)]
}

/// Makes a move that good play would not.
fn stray(player: &mut Player) {
    let last = player.session.game().gestures().0.last().unwrap().direction;
    player.act(Action::Slide(Direction::opposite(last)));
}

fn origins(player: &mut Player) -> Vec<Origin> {
    player.storage().history().0.iter().map(|result| result.origin).collect()
}

fn wait_days(player: &mut Player, days: u64) {
    player.now = moment(player.now.steady, player.now.calendar + days * Date::DAY_MS);
}

#[test]
fn a_game_that_is_won_anywhere_is_finished_everywhere() {
    let [(memory_a, mut a), (memory_b, mut b)] = sharing_a_game();
    let half_way = exported(&mut a);
    b.play(usize::MAX);
    assert_eq!(carry(&mut a, &mut b).unfinished.won_since, 1);
    let imported = carry(&mut b, &mut a);
    assert_eq!((imported.added.len(), imported.unfinished.won_elsewhere), (1, 1));
    assert_eq!((a.session.game().move_count(), a.session.deleted()), (0, &[][..]));

    // Even once the result has been deleted, and is gone for good.
    let win = b.session.result().unwrap();
    bin::results::delete(b.storage(), win, 0);
    assert_eq!(bin::results::list(b.storage(), u64::MAX), []);
    take_in(&mut b, &half_way);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[0; 0]; 2]);
}

#[test]
fn moves_that_a_win_elsewhere_lacks_can_be_restored_as_a_retry() {
    let [(memory, mut a), (_, mut b)] = sharing_a_game();
    stray(&mut a);
    b.play(usize::MAX);
    assert_eq!(carry(&mut b, &mut a).unfinished.won_but_restorable, 1);
    assert_eq!(unfinished(&memory), [0; 0]);
    a.act(Action::Restore(a.session.deleted()[0].item.copy_id()));
    carry(&mut b, &mut a);
    let [restored] = a.session.unfinished() else { panic!() };
    assert_eq!((restored.moves, restored.origin), (6, Origin::Retry));
}

#[test]
fn of_two_wins_of_one_game_or_one_daily_only_the_first_counts() {
    for is_daily in [false, true] {
        let [(_, mut a), (_, mut b)] = sharing_a_game();
        let today = a.now.today;
        if is_daily {
            for player in [&mut a, &mut b] {
                player.act(Action::Open(Choice::Daily(Size::FOUR, today)));
            }
        }
        // The first win is the worse one.
        a.play(1);
        stray(&mut a);
        a.play(usize::MAX);
        b.play(usize::MAX);
        let first = Bests::of(&a.storage().history().0);
        assert_eq!(carry(&mut a, &mut b).second_wins, 1);
        carry(&mut b, &mut a);
        for player in [&mut a, &mut b] {
            let origin = if is_daily { Origin::Daily(today) } else { Origin::Shuffle };
            assert_eq!(origins(player), [origin, Origin::Retry]);
            let storage = player.storage();
            assert_eq!(storage.bests(Size::FOUR), first);
            assert!(storage.history().0.iter().all(|result| storage.replay(result).is_some()));
        }
    }
}

#[test]
fn a_copy_that_was_not_touched_gives_way_even_to_one_that_undid_its_moves() {
    let [(memory_a, mut a), (memory_b, mut b)] = sharing_a_game();
    [Action::Undo, Action::Undo].into_iter().for_each(|action| b.act(action));
    stray(&mut b);
    assert_eq!(carry(&mut a, &mut b).unfinished.known, 1);
    assert_eq!(carry(&mut b, &mut a).unfinished.further, 1);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[4], [4]]);
    assert_eq!(a.session.game().board(), b.session.game().board());
}

#[test]
fn help_on_one_copy_is_help_with_the_game() {
    let [(memory, mut a), (_, mut b)] = sharing_a_game();
    a.act(Action::AskSolver);
    b.play(60);
    carry(&mut b, &mut a);
    carry(&mut a, &mut b);
    assert_eq!(unfinished(&memory), [65]);
    assert!(a.session.game().helped && b.session.game().helped);
}

fn with_diverged_copies() -> [(Memory, Player); 2] {
    let [(memory_a, mut a), (memory_b, mut b)] = sharing_a_game();
    stray(&mut a);
    b.play(2);
    assert_eq!(carry(&mut b, &mut a).unfinished.diverged, 1);
    carry(&mut a, &mut b);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[6, 7], [6, 7]]);
    [(memory_a, a), (memory_b, b)]
}

#[test]
fn of_two_copies_that_went_their_own_ways_one_can_be_deleted() {
    let [(memory_a, mut a), (memory_b, mut b)] = with_diverged_copies();
    a.act(Action::Delete(a.session.unfinished()[0].key));
    carry(&mut b, &mut a);
    carry(&mut a, &mut b);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[6], [6]]);
}

#[test]
fn winning_one_of_two_copies_ends_the_other() {
    let [(memory, mut a), _] = with_diverged_copies();
    a.play(usize::MAX);
    assert_eq!((unfinished(&memory), a.session.deleted()[0].item.moves), (vec![], 7));
}

#[test]
fn deleting_an_unfinished_game_travels_and_so_does_undoing_that() {
    let [(memory_a, mut a), (memory_b, mut b)] = sharing_a_game();
    a.act(Action::Shuffle);
    a.act(Action::Delete(a.session.unfinished()[0].key));
    assert_eq!(carry(&mut b, &mut a).deletions.stood, 1);
    assert_eq!(carry(&mut a, &mut b).deletions.came, 1);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[0; 0]; 2]);
    b.act(Action::Restore(b.session.deleted()[0].item.copy_id()));
    carry(&mut a, &mut b);
    carry(&mut b, &mut a);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[5], [5]]);
    assert_eq!(a.session.deleted(), []);
}

#[test]
fn deleting_a_stale_copy_spares_the_one_that_was_played_on() {
    let [(memory_a, mut a), (memory_b, mut b)] = sharing_a_game();
    // By this clock, the later moves come before the earlier ones.
    b.now = moment(b.now.steady, 1);
    b.play(3);
    a.act(Action::Shuffle);
    a.act(Action::Delete(a.session.unfinished()[0].key));
    carry(&mut a, &mut b);
    carry(&mut b, &mut a);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[8], [8]]);
}

#[test]
fn deleting_a_short_copy_spares_one_that_went_another_way_whichever_was_played_later() {
    for calendar in [1, Date::LAST_MS / 2] {
        let [(memory_a, mut a), (memory_b, mut b)] = sharing_a_game();
        a.play(20);
        b.now = moment(b.now.steady, calendar);
        stray(&mut b);
        b.act(Action::Shuffle);
        b.act(Action::Delete(b.session.unfinished()[0].key));
        for _ in 0..2 {
            assert_eq!(carry(&mut b, &mut a).deletions.came, 0);
            carry(&mut a, &mut b);
            assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[25], [25]]);
        }
    }
}

#[test]
fn a_deletion_takes_a_copy_that_it_has_been_through_however_late_that_was_played() {
    let [(memory_a, mut a), (memory_b, mut b)] = sharing_a_game();
    // The same two moves, an hour later.
    b.play(2);
    a.play(4);
    [Action::Undo, Action::Undo, Action::Undo, Action::Redo].into_iter().for_each(|it| a.act(it));
    a.act(Action::Shuffle);
    a.act(Action::Delete(a.session.unfinished()[0].key));
    assert_eq!(carry(&mut a, &mut b).deletions.came, 1);
    carry(&mut b, &mut a);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[0; 0]; 2]);
}

#[test]
fn a_game_that_is_deleted_again_after_a_restore_goes_everywhere() {
    let [(memory_a, mut a), (memory_b, mut b)] = sharing_a_game();
    a.act(Action::Shuffle);
    a.act(Action::Delete(a.session.unfinished()[0].key));
    a.act(Action::Restore(a.session.deleted()[0].item.copy_id()));
    carry(&mut a, &mut b);
    assert_eq!(unfinished(&memory_b), [5]);
    a.act(Action::Delete(a.session.unfinished()[0].key));
    carry(&mut b, &mut a);
    carry(&mut a, &mut b);
    assert_eq!([unfinished(&memory_a), unfinished(&memory_b)], [[0; 0]; 2]);
}

#[test]
fn of_two_deleted_copies_from_one_place_the_chosen_one_is_restored() {
    for moves in [6, 7] {
        let [(memory, mut a), (_, mut b)] = sharing_a_game();
        stray(&mut a);
        b.play(2);
        for player in [&mut a, &mut b] {
            player.act(Action::Shuffle);
            // Even at the same moment.
            player.now = moment(player.now.steady, Date::DAY_MS);
            player.act(Action::Delete(player.session.unfinished()[0].key));
        }
        carry(&mut b, &mut a);
        let chosen = a.session.deleted().iter().find(|it| it.item.moves == moves).unwrap();
        a.act(Action::Restore(chosen.item.copy_id()));
        assert_eq!((unfinished(&memory), a.session.deleted().len()), (vec![moves], 1));
    }
}

#[test]
fn a_deleted_result_stays_deleted_however_late_and_can_be_restored_on_either_device() {
    for days in [0, 40] {
        let [(_, mut a), (_, mut b)] = [with_wins(2, 1), with_wins(0, 2)];
        carry(&mut a, &mut b);
        let best = a.storage().bests(Size::THREE).moves.unwrap().game;
        let now = a.now.calendar;
        bin::results::delete(a.storage(), best, now);
        wait_days(&mut a, days);
        wait_days(&mut b, days);
        assert_eq!(carry(&mut b, &mut a).deletions.stood, 1);
        assert_eq!(carry(&mut a, &mut b).deletions.came, 1);
        for player in [&mut a, &mut b] {
            let now = player.now.calendar;
            let storage = player.storage();
            assert_eq!((storage.history().0.len(), bin::results::list(storage, now).len()), (1, 1));
            assert_ne!(storage.bests(Size::THREE).moves.unwrap().game, best);
        }
        bin::results::restore(b.storage(), best);
        carry(&mut a, &mut b);
        assert_eq!(carry(&mut b, &mut a).deletions.undone, 1);
        let storage = a.storage();
        assert_eq!(storage.history(), b.storage().history());
        assert!(storage.result(best).and_then(|result| storage.replay(&result)).is_some());
    }
}

#[test]
fn a_game_from_the_first_releases_backup_stays_deleted() {
    let (memory, mut player) = with_wins(0, 1);
    take_in(&mut player, BACKUP_V1);
    player.act(Action::Delete(player.session.unfinished()[0].key));
    wait_days(&mut player, 1);
    assert_eq!(take_in(&mut player, BACKUP_V1).deletions.stood, 1);
    assert_eq!(unfinished(&memory), [5]);
}

#[test]
fn a_dnf_ends_its_game_and_its_deletion_travels() {
    let [(memory, mut a), (_, mut b)] = sharing_a_game();
    let dnf = Dnf { id: b.session.game().id, event: Event::Single(Size::FOUR), at: b.now.calendar };
    b.storage().add_dnf(dnf);
    carry(&mut b, &mut a);
    assert_eq!((unfinished(&memory), a.storage().dnfs()), (vec![], vec![dnf]));
    a.storage().delete_dnf(dnf);
    carry(&mut b, &mut a);
    carry(&mut a, &mut b);
    assert_eq!([a.storage().dnfs(), b.storage().dnfs()], [[], []]);
    a.storage().restore_dnf(dnf);
    carry(&mut a, &mut b);
    assert_eq!(b.storage().dnfs(), [dnf]);
}

#[test]
fn a_board_that_is_not_begun_comes_only_to_a_new_device() {
    let (_, mut a) = with_wins(0, 1);
    for (wins, is_shared) in [(0, true), (1, false)] {
        let (_, mut b) = with_wins(wins, 2);
        carry(&mut a, &mut b);
        b.act(Action::Open(Choice::Own(Size::FOUR.into())));
        assert_eq!(b.session.game().id == a.session.game().id, is_shared);
    }
}
