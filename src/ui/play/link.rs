//! Why a link's board was not opened.

use yew::prelude::*;

use crate::game::levels::Level;
use crate::language::Lang;
use crate::state::route::{self, LinkProblem};

pub fn view(problem: &LinkProblem, lang: Lang) -> Html {
    let cause = match problem {
        LinkProblem::Unread(error) => lang.read_error(error),
        LinkProblem::Unsolvable(board, goal) => lang.paragraph(&[
            lang.cannot_reach(&lang.goal_in_full(goal)),
            lang.why_unreachable(board, goal),
        ]),
        LinkProblem::NoSuchSize => lang.no_such_size().into(),
        LinkProblem::NoSuchVariant => lang.no_such_variant().into(),
        LinkProblem::NoSuchLevel => lang.no_such_level(Level::COUNT),
        LinkProblem::NoSuchRelay => lang.no_such_relay().into(),
        LinkProblem::Solved => lang.already_solved().into(),
        LinkProblem::NotOnShelf => lang.not_on_the_shelf().into(),
    };
    let way_on = match problem {
        LinkProblem::Unsolvable(board, goal) => {
            html! { <a href={route::solve(board, goal)}>{ lang.open_in_solver() }</a> }
        }
        _ => {
            html! { <a href={route::PLAY}>{ lang.dismiss() }</a> }
        }
    };
    html! {
        <div class="notice" role="alert">
            <p>{ lang.paragraph(&[lang.link_not_played().into(), cause]) }</p>
            { way_on }
        </div>
    }
}
