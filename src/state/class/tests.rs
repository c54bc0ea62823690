use super::list_tests::{batch, solve_all, with_text};
use super::*;
use crate::classroom::{Grade, Order, SetError};
use crate::language::Lang;
use crate::notation::List;
use crate::puzzle::{Metric, Size};
use crate::search::textbook::Algorithm;
use crate::state::Effect;
use crate::state::follower::Follow;
use crate::state::testing::{Memory, Tab};

const SET: &str = "#/class?view=set";
/// The board's one shortest solution is 2 6 3 2 5 4 7 8.
const ANSWERS: &str = "id,board,solution
right,136502478,2 6 3 2 5 4 7 8
longer,136502478,2 6 3 2 5 1 1 4 7 8
impossible,136502478,2 6 3 8
short,136502478,2 6 3
back,136502478,3 3
unreadable,136502478,banana
blank,136502478,
denied,136502478,no solution
unsolvable,213456780,no solution
typo,136502477,2 6";

fn write(tab: &mut Tab, field: Field, text: &str) {
    tab.class(Action::Change(Change::Write(field, text.into())));
}

fn setter(tab: &Tab) -> &Setter {
    let Work::Set(setter) = &tab.classroom().work else { panic!("another job") };
    setter
}

fn finished_set(tab: &mut Tab) -> Result<Vec<String>, SetFault> {
    tab.work_until(|tab| setter(tab).progress().is_none());
    match setter(tab) {
        Setter::Made(set) => Ok(set.exercises.iter().map(|it| it.board.to_string()).collect()),
        Setter::Failed(fault) => Err(fault.clone()),
        Setter::Idle | Setter::Making(_) => panic!("no set"),
    }
}

fn comparer(tab: &Tab) -> &Comparer {
    let Work::Compare(Some(comparer)) = &tab.classroom().work else { panic!("no comparison") };
    comparer
}

fn downloaded(tab: &mut Tab, action: Action) -> String {
    tab.class(action);
    let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!("no download") };
    text
}

#[test]
fn a_seed_gives_the_librarys_boards_and_gives_them_again_after_a_reload() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/class", 1);
    for (field, text) in [(Field::Size, "4x3"), (Field::Depths, "6, 24"), (Field::Unsolvable, "2")]
    {
        write(&mut tab, field, text);
    }
    tab.class(Action::Start);
    let order = Order::new(Size::new(4, 3).unwrap(), &[6, 24], 4);
    let order = Order { unsolvable: 2, seed: 1, ..order };
    let exercises = crate::Solver::new().set(&order, |_, _| true).unwrap();
    let boards = Ok(exercises.iter().map(|it| it.board.to_string()).collect());
    assert_eq!((&*tab.hash.clone(), &finished_set(&mut tab)), (SET, &boards));
    assert_eq!(finished_set(&mut Tab::open(&memory, SET, 2)), boards);

    write(&mut tab, Field::Seed, "2");
    assert!(matches!(setter(&tab), Setter::Idle));
}

#[test]
fn a_form_that_cannot_be_met_says_why() {
    let too_few = SetError::TooFew { depth: Some(31), boards: 2 };
    for (field, text, fault) in [
        (Field::Depths, "twelve", SetFault::Depths),
        (Field::Depths, "31", SetFault::Refused(too_few)),
        (Field::Count, "-1", SetFault::Counts),
        (Field::Count, "99999999999", SetFault::Refused(SetError::Count)),
        (Field::Seed, "", SetFault::Seed),
        (Field::Goal, "1 2/3 0", SetFault::GoalOfAnotherSize(Size::new(2, 2).unwrap())),
    ] {
        let mut tab = Tab::open(&Memory::default(), SET, 1);
        write(&mut tab, field, text);
        tab.class(Action::Start);
        assert_eq!(finished_set(&mut tab), Err(fault), "{text}");
    }
}

#[test]
fn a_sets_table_is_a_list_and_its_key_gets_full_marks() {
    let mut tab = Tab::open(&Memory::default(), SET, 1);
    write(&mut tab, Field::Goal, "snail");
    write(&mut tab, Field::Depths, "0-1");
    write(&mut tab, Field::Count, "1");
    write(&mut tab, Field::Unsolvable, "1");
    tab.class(Action::Start);
    finished_set(&mut tab).unwrap();
    for (action, is_marked) in [(Action::Download(Lang::En), false), (Action::DownloadKey, true)] {
        let mut tab = with_text(&downloaded(&mut tab, action));
        solve_all(&mut tab);
        let counts = batch(&tab).counts();
        assert_eq!((counts.proved, counts.unsolvable, counts.needing_a_look), (2, 1, 0));
        assert_eq!(batch(&tab).is_marked(), is_marked);
    }
}

#[test]
fn answers_get_the_librarys_marks_and_keep_them_through_an_edit_and_a_download() {
    use Grade::{Blank, Longer, RightlyUnsolvable, Shortest, Unreadable, Wrong};

    let marks = |tab: &Tab| {
        let mark =
            |row: &BatchRow| (row.grade().unwrap(), row.marking().unwrap().first_wrong_move());
        batch(tab).rows().map(mark).collect::<Vec<_>>()
    };
    let expected = [
        (Shortest, None),
        (Longer, Some(6)),
        (Wrong, Some(4)),
        (Wrong, None),
        (Wrong, Some(1)),
        (Unreadable, None),
        (Blank, None),
        (Wrong, None),
        (RightlyUnsolvable, None),
        (Unreadable, None),
    ];
    let mut tab = with_text(ANSWERS);
    tab.work_until(|tab| !batch(tab).is_running());
    assert_eq!((marks(&tab), batch(&tab).counts().needing_a_look), (expected.into(), 8));
    let (list, mut solver) = (List::read(ANSWERS).unwrap(), crate::Solver::new());
    let of_library = solver.mark(&list, Metric::Moves, None, |_| true);
    assert!(of_library.map(|mark| (mark.grade(), mark.first_wrong_move())).eq(expected));

    let table = downloaded(&mut tab, Action::Download(Lang::En));
    assert!(table.contains(",longer,true,10,8,6,moves,"), "{table}");
    assert!(table.contains("\"typo,136502477,2 6\""), "{table}");
    tab.class(Action::Edit(Edit::Paste(table.into())));
    assert_eq!((marks(&tab), batch(&tab).is_running()), (expected.into(), false));
}

#[test]
fn a_row_opens_at_its_mistake_with_the_right_way_on() {
    for (row, made, next) in [(0, 0, 2), (1, 5, 4), (2, 3, 2), (3, 3, 2), (4, 0, 2), (6, 0, 2)] {
        let mut tab = with_text(ANSWERS);
        tab.class(Action::OpenRow(row));
        tab.work_until(|tab| matches!(batch(tab).opened, Some((_, Some(_)))));
        let Some((_, Some(steps))) = &batch(&tab).opened else { panic!("no steps") };
        let walkthrough = &steps.walkthrough;
        assert_eq!(walkthrough.moves_in(steps.at), made, "{row}");
        assert_eq!((walkthrough.steps[steps.at].tiles[0], walkthrough.moves.len()), (next, 8));
    }
}

#[test]
fn a_links_board_is_compared_at_once_and_leaves_the_list_alone() {
    let mut tab = with_text(ANSWERS);
    tab.go_to("#/class?view=compare&board=612843705&goal=snail");
    tab.work_until(|tab| !comparer(tab).is_running());
    let means = &comparer(&tab).means;
    assert_eq!((means.len(), means[0].depth, means[0].expanded), (14, Some(11), 1098.0));
    assert_eq!(&*tab.classroom().listing.text(), ANSWERS);

    tab.class(Action::Start);
    tab.wait(30_000);
    assert!(comparer(&tab).has_failed() && comparer(&tab).means.is_empty());
}

#[test]
fn a_comparison_goes_on_where_it_stopped_and_outlasts_another_page() {
    let mut tab = with_text("123406758\n123456078\n136502478\n213456780");
    tab.go_to("#/class?view=compare");
    tab.class(Action::Start);
    tab.work_until(|tab| comparer(tab).runs() == Some((20, 42)));
    tab.go_to("#/guide");
    tab.go_to("#/class");
    assert!(!comparer(&tab).is_complete);
    tab.class(Action::Start);
    assert_eq!(comparer(&tab).runs(), Some((0, 22)));
    tab.work_until(|tab| !comparer(tab).is_running());
    let groups = comparer(&tab).groups();
    let shapes: Vec<_> = groups.iter().map(|it| (it[0].depth, it[0].boards, it.len())).collect();
    assert_eq!(shapes, [(Some(2), 2, 14), (Some(8), 1, 14)]);

    tab.class(Action::Change(Change::ToggleAlgorithm(Algorithm::Greedy)));
    assert!(comparer(&tab).is_complete && comparer(&tab).means.len() == 20);
}

#[test]
fn a_trace_keeps_its_step_through_a_reload_and_begins_again_with_another_method() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, "#/class?view=trace&board=283164705&goal=snail", 1);
    tab.class(Action::Follow(Follow::Seek(999)));
    let mut tab = Tab::open(&memory, &tab.hash, 2);
    let Work::Trace(Ok(traced)) = &tab.classroom().work else { panic!("no trace") };
    let node = &traced.trace.nodes[traced.node_at(tab.classroom().settings.trace.step)];
    assert_eq!((node.board.to_string().as_str(), node.g), ("1 2 3/8 0 4/7 6 5", 5));

    tab.class(Action::Change(Change::TraceAlgorithm(Algorithm::BreadthFirst)));
    assert_eq!(tab.classroom().settings.trace.step, 0);
    write(&mut tab, Field::TracedBoard, "213456780");
    assert!(matches!(tab.classroom().work, Work::Trace(Err(TraceFault::Unsolvable(..)))));
}
