//! The routes are a promise. Every form that a release has documented is here, for good.

use super::route::{self, LinkProblem, Page};
use super::testing::{Memory, Tab, storage_v1};
use super::*;
use crate::game::play::Origin;
use crate::language::Lang;
use crate::puzzle::Goal;
use crate::puzzle::testing::solvable;
use crate::save::{Trouble, id_text};

const HARDEST_3X3: &str = "8 6 7/2 5 4/3 0 1";

fn visit(hash: &str) -> Tab {
    Tab::open(&storage_v1(), hash, 1)
}

fn board_played(hash: &str) -> String {
    visit(hash).model.session().game().board().to_string()
}

#[test]
fn the_play_routes_open_their_games() {
    for own in ["", "#", "#/", "#/play", "#/play/", "#/nowhere"] {
        assert_eq!(board_played(own), "3 2 10 8/13 9 11 14/6 5 1 0/7 4 12 15", "{own}");
    }
    assert_eq!(board_played("#/play?board=8,6,7/2,5,4/3,0,1"), HARDEST_3X3);
    assert_eq!(board_played("#/play?board=8%206%207%2F2%205%204%2F3%200%201"), HARDEST_3X3);
    let gap_first = visit("#/play?board=7,2,4/5,0,6/8,3,1&goal=gap-first");
    assert_eq!(gap_first.model.session().game().start().goal(), Goal::GapFirst);

    let daily = Tab::open(&Memory::default(), "#/play?daily=2026-12-25&size=4", 1);
    let game = daily.model.session().game();
    assert_eq!(game.board().to_string(), "7 8 4 0/3 13 15 12/9 14 2 11/6 10 5 1");
    assert_eq!(game.origin, Origin::Daily(daily.model.today()));
}

#[test]
fn a_link_that_cannot_be_played_says_why_beside_the_own_game() {
    let tab = visit("#/play?board=1,2,3/4,5,6/7,8,0");
    let Screen::Play(page) = tab.model.screen() else { panic!("another page") };
    assert_eq!(page.link_problem, Some(LinkProblem::Solved));
    assert_eq!(tab.model.session().game().origin, Origin::Shuffle);
}

#[test]
fn the_solve_routes_open_their_boards() {
    assert_eq!(
        visit("#/solve").solver().entry.draft.grid().with_gaps(),
        [7, 2, 4, 5, 0, 6, 8, 3, 1]
    );
    let linked = visit("#/solve?board=8,6,7/2,5,4/3,0,1");
    assert_eq!(linked.solver().entry.draft.board().unwrap().to_string(), HARDEST_3X3);
    assert!(linked.solver().search().is_none());
    let started = visit("#/solve?board=7,2,4/5,0,6/8,3,1&goal=gap-first&start=1");
    assert_eq!(started.solver().search().unwrap().proof().problem().goal(), Goal::GapFirst);
}

#[test]
fn the_review_routes_open_their_games() {
    let mut linked = visit("#/review?board=1,2,3/4,5,6/0,7,8&moves=DUL2");
    linked.work_until(|tab| tab.review().analysis.is_complete());
    assert_eq!(linked.review().distances(), [2, 3, 2, 1, 0].map(Some));

    let memory = storage_v1();
    Tab::open(&memory, "", 1);
    let result = memory.storage().history().0.remove(0);
    let played = visit(&format!("#/review?game={}", id_text(result.id)));
    assert_eq!(played.review().subject.moves.len(), 26);
}

#[test]
fn the_guide_and_the_history_open_at_their_sections() {
    let guide = ["play", "method", "parity", "lengths", "solver", "questions"];
    let sections = guide.map(|section| ("#/guide", Page::Guide, section));
    for (path, page, section) in sections.into_iter().chain([("#/stats", Page::Stats, "backup")]) {
        assert_eq!(visit(path).model.page(), page);
        let tab = visit(&format!("{path}?at={section}"));
        assert_eq!(tab.model.page(), page);
        assert_eq!(tab.effects, [Effect::ShowSection(section.into())]);
    }
}

#[test]
fn any_route_can_pick_the_language_which_is_then_remembered() {
    for hash in ["#/play?lang=zh", "#/solve&lang=zh", "#/guide?at=play&lang=zh", "#/stats?lang=zh"]
    {
        let memory = Memory::default();
        assert_eq!(Tab::open(&memory, hash, 1).model.lang(), Lang::Zh);
        assert_eq!(Tab::open(&memory, "", 2).model.lang(), Lang::Zh);
        assert_eq!(Tab::open(&memory, "#/play?lang=en", 3).model.lang(), Lang::En);
    }
}

#[test]
fn going_back_to_a_link_that_chose_a_language_does_not_choose_it_again() {
    let mut tab = Tab::open(&Memory::default(), "#/guide?lang=zh", 1);
    let in_history = tab.hash.clone();
    tab.go_to("#/stats");
    tab.send(Action::SwitchLanguage);
    tab.go_to(&in_history);
    assert_eq!((tab.model.page(), tab.model.lang()), (Page::Guide, Lang::En));
}

#[test]
fn the_links_that_are_written_keep_their_form() {
    let problem = solvable(HARDEST_3X3);
    assert_eq!(route::play(&problem), "#/play?board=8,6,7/2,5,4/3,0,1");
    assert_eq!(route::solve_at_once(&problem), "#/solve?board=8,6,7/2,5,4/3,0,1&start=1");
    assert_eq!(route::without("lang", "#/guide?lang=zh&at=play"), "#/guide?at=play");
}

#[test]
fn trouble_with_storage_is_shown_whichever_page_meets_it() {
    for (key, hash) in [("fifteen.draft", "#/solve"), ("fifteen.won.5ae8f4058fdbd43e", "#/stats")] {
        let memory = storage_v1();
        let mut tab = Tab::open(&memory, "#/guide", 1);
        memory.items.borrow_mut().insert(key.into(), "{".into());
        tab.go_to(hash);
        assert_eq!(tab.model.troubles(), [Trouble::Damaged], "{hash}");
    }
}
