use super::tests::{answered, hard_5x5, steer, with_board};
use super::{Action, Edit, Steer};
use crate::puzzle::Metric;
use crate::solver::{Bounds, Proof};
use crate::state::testing::{Memory, Tab};

const HARDEST_3X3: &str = "8 6 7/2 5 4/3 0 1";

/// Each leaves the board's search, and comes back to it.
const DETOURS: [fn(&mut Tab); 3] = [
    |tab| ["#/guide", "#/solve"].into_iter().for_each(|address| tab.go_to(address)),
    |tab| [Metric::Taps, Metric::Moves].into_iter().for_each(|it| tab.solve(Action::Metric(it))),
    |tab| [Action::Edit(Edit::Scramble), Action::Undo].into_iter().for_each(|it| tab.solve(it)),
];

fn bounds(tab: &Tab) -> Bounds {
    tab.solver().search().unwrap().proof().bounds()
}

#[test]
fn a_proof_outlasts_a_detour() {
    for detour in DETOURS {
        let mut tab = answered(HARDEST_3X3);
        detour(&mut tab);
        assert_eq!(bounds(&tab), Bounds::Proved(31));
    }
}

#[test]
fn a_proof_holds_for_its_own_problem_alone() {
    for address in [
        "#/solve?board=8,6,7/2,5,4/0,3,1",
        "#/solve?board=8,6,7/2,5,4/3,0,1&goal=gap-first",
        "#/solve?board=8,6,7/2,5,4/3,0,1&metric=taps",
    ] {
        // Another tab leaves a solution to go on from, without which no standing is looked for.
        let memory = Memory::default();
        let mut other = Tab::open(&memory, address, 2);
        other.solve(Action::Solve);
        other.wait(100);

        let mut tab = Tab::open(&memory, "#/solve?board=8,6,7/2,5,4/3,0,1&start=1", 1);
        tab.work_until(|tab| bounds(tab) == Bounds::Proved(31));
        tab.go_to("#/guide");
        tab.go_to(address);
        let proof = tab.solver().search().unwrap().proof();
        assert!(proof.best().is_some(), "{address}");
        assert_eq!(proof.at_least(), Proof::new(proof.problem().clone()).at_least(), "{address}");
    }
}

#[test]
fn a_search_goes_on_after_a_detour_only_if_it_was_running() {
    let endings = [
        (100, Steer::KeepSearching, true),
        (100, Steer::Stop, false),
        (15_100, Steer::Stop, false),
    ];
    for detour in DETOURS {
        for (ms, action, goes_on) in endings {
            let mut tab = with_board(&hard_5x5());
            tab.solve(Action::Solve);
            tab.wait(ms);
            steer(&mut tab, action);
            let before = bounds(&tab);
            detour(&mut tab);
            assert_eq!(bounds(&tab), before);
            assert_eq!(tab.solver().search().unwrap().is_running(), goes_on);
            tab.solve(Action::Solve);
            tab.work_until(|tab| bounds(tab) != before);
        }
    }
}
