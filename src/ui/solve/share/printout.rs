//! A solution on paper. It lies beside the app, and takes its place when the page is printed.

use yew::prelude::*;

use super::shared::Solution;
use crate::game::paper::{Faces, Layout};
use crate::game::walkthrough::{Step, Walkthrough};
use crate::language::Lang;
use crate::puzzle::{Board, Direction, GAP, Tile};
use crate::ui::parts::{Printable, with_pieces};

impl Printable for Solution {
    fn on_paper(&self, lang: Lang) -> Html {
        printout(self, lang)
    }

    /// A better solution does not change the sheets while they are printed.
    fn outlasts(&self, later: &Self) -> bool {
        self.walkthrough.start == later.walkthrough.start
    }
}

fn printout(solution: &Solution, lang: Lang) -> Html {
    let Walkthrough { start, steps, .. } = &*solution.walkthrough;
    let pictured = solution.pictured.as_ref();
    let size = start.size();
    let faces = if pictured.is_some() { Faces::Pieces } else { Faces::Numbers };
    let layout = Layout::of(size, steps.len(), faces);
    let is_grouped = layout.steps_per_diagram > 1;
    let class = classes!(
        "printout",
        format!("w{} h{} across{}", size.width(), size.height(), layout.across),
        pictured.map(|_| "of-pieces"),
        is_grouped.then_some("grouped"),
    );
    let end = |name: &str, board| {
        html! {
            <figure>{ diagram(board, None, pictured) }<figcaption>{ name }</figcaption></figure>
        }
    };
    let claim = lang.what_is_shared(&solution.walkthrough, solution.method);
    html! {
        // A translator would keep its words for one solution when the next is printed.
        <article {class} translate="no">
            <header>
                <div class="about">
                    <h1>{ lang.printed_title(size) }</h1>
                    <p class="claim">{ claim }</p>
                    <p>{ lang.how_to_read_steps(steps.len(), layout.steps_per_diagram) }</p>
                </div>
                { end(lang.start_label(), start.board()) }
                { end(lang.goal_label(), start.target().board()) }
            </header>
            { groups(&solution.walkthrough, layout.steps_per_diagram, pictured) }
        </article>
    }
}

/// Each is a board, and under it the steps that lead to the next.
fn groups(walkthrough: &Walkthrough, steps_in_each: usize, pictured: Option<&Board>) -> Html {
    let group = |(nth, steps): (usize, &[Step])| {
        let made = nth * steps_in_each;
        html! {
            <figure class="group">
                { diagram(&walkthrough.board_after(made), steps.first(), pictured) }
                <figcaption>
                    for (step, number) in steps.iter().zip(made + 1..) {
                        { written(step, number, pictured) }
                    }
                </figcaption>
            </figure>
        }
    };
    walkthrough.steps.chunks(steps_in_each).enumerate().map(group).collect()
}

/// It names only the tile furthest from the gap, which pushes the others.
fn written(step: &Step, number: usize, pictured: Option<&Board>) -> Html {
    html! {
        <p>
            <span class="number">{ number }</span>
            <span>{ step.tiles.last().map(|&tile| face(tile, pictured)) }</span>
            <span>{ arrow(step.direction) }</span>
        </p>
    }
}

/// The step's tiles are marked, and its arrow stands in the gap.
fn diagram(board: &Board, step: Option<&Step>, pictured: Option<&Board>) -> Html {
    let cell = |&tile: &Tile| {
        if tile == GAP {
            return html! { <div class="gap">{ step.map(|step| arrow(step.direction)) }</div> };
        }
        let slides = step.is_some_and(|step| step.tiles.contains(&tile));
        html! { <div class={slides.then_some("slides")}>{ face(tile, pictured) }</div> }
    };
    html! { <div class="diagram">{ for board.tiles().iter().map(cell) }</div> }
}

fn face(tile: Tile, pictured: Option<&Board>) -> Html {
    with_pieces(tile.to_string(), pictured)
}

fn arrow(direction: Direction) -> Html {
    ["↑", "←", "→", "↓"][direction as usize].into()
}
