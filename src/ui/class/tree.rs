//! A search's tree as it stands at one step. Each leaf has a column, and a parent stands over the
//! middle of its children. Lengths are in CSS pixels.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::puzzle::{Size, Target};
use crate::search::textbook::{Node, Trace};
use crate::ui::parts::{on, tiles_of_thumbnail};

const CELL: usize = 20;
/// The least room for g, h and f side by side.
const FIGURES_WIDTH: usize = 84;
const BETWEEN_COLUMNS: usize = 10;
/// Under a board: its figures, and then the lines to its children.
const FIGURES_HEIGHT: usize = 20;
const BETWEEN_ROWS: usize = 26;
const MARGIN: usize = 22;

#[derive(PartialEq, Properties)]
pub struct TreeProps {
    pub trace: Rc<Trace>,
    pub target: Target,
    /// From 0.
    pub step: usize,
    /// That step's own.
    pub node: usize,
    pub label: &'static str,
    pub seek: Callback<usize>,
}

#[function_component]
pub fn Tree(props: &TreeProps) -> Html {
    let TreeProps { trace, target, step, node: present, .. } = props;
    let layout = Layout::of(trace, *present, step + 1, target.size());
    let region = use_node_ref();
    use_effect_with((region.clone(), *step, layout.top_of(trace, *present)), |(region, _, top)| {
        if let Some(region) = region.cast::<Element>() {
            region.set_scroll_left(top.0 as i32 - region.client_width() / 2);
            region.set_scroll_top(top.1 as i32 - region.client_height() / 3);
        }
    });
    let drawn = |index: usize| {
        let (node, (x, y)) = (&trace.nodes[index], layout.top_of(trace, index));
        let expansion = node.expansion.filter(|&nth| nth <= step + 1);
        let class = classes!(
            (index == *present).then_some("present"),
            expansion.map(|_| "expanded"),
            node.is_repeat.then_some("repeat"),
        );
        let onclick = node.expansion.map(|nth| on(&props.seek, nth - 1));
        html! {
            <g key={index} {class} transform={format!("translate({x} {y})")} {onclick}>
                <Face node={node.clone()} target={target.clone()} {expansion} />
            </g>
        }
    };
    let edge = |index: usize| {
        let (from, to) =
            (layout.top_of(trace, trace.nodes[index].parent?), layout.top_of(trace, index));
        let fork = to.1 - BETWEEN_ROWS / 2;
        Some(format!("M{} {}V{fork}H{}V{}", from.0, to.1 - BETWEEN_ROWS, to.0, to.1))
    };
    let [width, height] = layout.extent(trace).map(|length| length.to_string());
    html! {
        <div class="search-tree" role="region" aria-label={props.label} tabindex="0" ref={region}>
            <svg {width} {height} aria-hidden="true">
                <path d={layout.shown().filter_map(edge).collect::<String>()} />
                <g>{ for layout.shown().map(drawn) }</g>
            </svg>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FaceProps {
    node: Node,
    target: Target,
    expansion: Option<usize>,
}

/// A component, so that a step only moves the boards that are drawn already.
#[function_component]
fn Face(FaceProps { node, target, expansion }: &FaceProps) -> Html {
    let size = target.size();
    let [width, height] = [size.width(), size.height()].map(|cells| CELL * cells);
    let [across, down] = [width + 4, height + 4].map(|length| length.to_string());
    html! {
        <>
            <g class="face" transform={format!("translate(-{} 0)", width / 2)}>
                <rect class="tray-of-node" x="-2" y="-2" width={across} height={down} rx="5" />
                { tiles_of_thumbnail(&node.board, Some(target)) }
                if let Some(nth) = expansion {
                    <g class="turn">
                        <rect x="-16" y="-14" width="26" height="16" rx="8" />
                        <text x="-3" y="-2">{ *nth }</text>
                    </g>
                }
            </g>
            <text class="costs" y={(height + 16).to_string()}>
                { format!("g{} h{} ", node.g, node.h) }<tspan>{ format!("f{}", node.f) }</tspan>
            </text>
        </>
    }
}

struct Layout {
    /// The middle of each node that is shown.
    across: Vec<Option<usize>>,
    leaves: usize,
    column: usize,
    row: usize,
}

impl Layout {
    /// Of the iteration that `present` is in, after so many expansions.
    fn of(trace: &Trace, present: usize, expansions: usize, size: Size) -> Self {
        let mut layout = Self {
            across: vec![None; trace.nodes.len()],
            leaves: 0,
            column: FIGURES_WIDTH.max(CELL * size.width()) + BETWEEN_COLUMNS,
            row: CELL * size.height() + FIGURES_HEIGHT + BETWEEN_ROWS,
        };
        let ancestors = std::iter::successors(Some(present), |&index| trace.nodes[index].parent);
        layout.place(trace, ancestors.last().unwrap_or(present), expansions);
        layout
    }

    fn place(&mut self, trace: &Trace, index: usize, expansions: usize) -> usize {
        let children = trace.children(index);
        let children = children.filter(|&child| trace.nodes[child].generated_after <= expansions);
        let places: Vec<usize> = children.map(|it| self.place(trace, it, expansions)).collect();
        let middle = places.first().zip(places.last()).map(|(first, last)| first.midpoint(*last));
        *self.across[index].insert(middle.unwrap_or_else(|| {
            self.leaves += 1;
            MARGIN + self.leaves * self.column - self.column / 2
        }))
    }

    fn shown(&self) -> impl Iterator<Item = usize> {
        (0..self.across.len()).filter(|&index| self.across[index].is_some())
    }

    /// The middle of its board's upper edge.
    fn top_of(&self, trace: &Trace, index: usize) -> (usize, usize) {
        (self.across[index].unwrap_or(0), MARGIN + trace.nodes[index].g * self.row)
    }

    fn extent(&self, trace: &Trace) -> [usize; 2] {
        let lowest = self.shown().map(|index| self.top_of(trace, index).1).max().unwrap_or(0);
        [2 * MARGIN + self.leaves * self.column, lowest + self.row - BETWEEN_ROWS / 2]
    }
}
