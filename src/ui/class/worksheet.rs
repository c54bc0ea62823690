//! A set on paper: the worksheet, and then its key on sheets of its own.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::Exercise;
use crate::language::Lang;
use crate::notation::moves::{Notation, write};
use crate::puzzle::{Board, GAP};
use crate::state::class::Set;
use crate::ui::parts::Printable;

impl Printable for Rc<Set> {
    fn on_paper(&self, lang: Lang) -> Html {
        let Set { order, exercises } = &**self;
        let size = order.size;
        let large = (size.width().max(size.height()) > 5).then_some("of-large-boards");
        let class = classes!("worksheet", format!("w{} h{}", size.width(), size.height()), large);
        html! {
            <article {class} translate="no">
                <header>
                    <div>
                        <h1>{ lang.worksheet_title(size) }</h1>
                        <p>{ lang.worksheet_task() }{ " " }{ may_be_unsolvable(self, lang) }</p>
                        <p class="pupil">{ lang.pupils_name() }</p>
                    </div>
                    <figure>
                        { diagram(order.target().board()) }
                        <figcaption>{ lang.goal_label() }</figcaption>
                    </figure>
                </header>
                for (exercise, number) in exercises.iter().zip(1_usize..) {
                    <div class="task">
                        <b>{ number }</b>
                        { diagram(&exercise.board) }
                        <span class="lines"><span /><span /><span /></span>
                    </div>
                }
                <section class="key">
                    <h1>{ lang.key_title(size, order.seed) }</h1>
                    <p>{ lang.about_the_key() }</p>
                    <table>{ for exercises.iter().zip(1..).map(|it| solved(it, lang)) }</table>
                </section>
            </article>
        }
    }
}

fn may_be_unsolvable(set: &Set, lang: Lang) -> &'static str {
    if set.order.unsolvable > 0 { lang.some_are_unsolvable() } else { "" }
}

fn diagram(board: &Board) -> Html {
    html! {
        <div class="diagram">
            for &tile in board.tiles() {
                if tile == GAP { <div class="gap" /> } else { <div>{ tile }</div> }
            }
        </div>
    }
}

fn solved((exercise, number): (&Exercise, usize), lang: Lang) -> Html {
    let tiles = exercise.solution.as_ref().map(|it| write(&exercise.board, it, Notation::Tiles));
    html! {
        <tr>
            <th>{ number }</th>
            <td>{ lang.depth_of(exercise) }</td>
            <td>{ tiles.unwrap_or_default() }</td>
        </tr>
    }
}
