//! A search, one expansion at a time.

use crate::language::Lang;
use crate::search::textbook::{Node, Trace};
use crate::state::class::{TraceFault, Traced};

phrases! {
    trace_a_search => "Trace a search", "跟踪搜索过程";
    search_tree => "The search tree", "搜索树";
    expansion_of(nth: usize, all: usize) => "Expansion {nth} of {all}", "第 {nth} 次扩展，共 {all} 次";
    expansion_of_the_first(nth: usize, all: usize) => "Expansion {nth} of the first {all}", "前 {all} 次扩展中的第 {nth} 次";
    goal_is_reached(moves: &str) => "The goal, in {moves}", "到达目标，共 {moves}";
    bound_is(bound: usize) => "bound {bound}", "阈值 {bound}";
    gap_goes(way: &str) => "gap {way}", "空格向{way}";
    reached_before => "reached before", "之前已到达";
    how_to_read_the_tree =>
        "Numbers give the order of expansion. The gap tries up, down, left, right. A faint board was reached before, and is dropped.",
        "编号是扩展的顺序。空格按上、下、左、右的顺序尝试。浅色的棋盘之前已到达，不再入队。";
    too_large_to_trace => "A trace is drawn for one board of up to 25 cells.", "只能跟踪一个不超过 25 格的棋盘。";
}

impl Lang {
    pub fn trace_heading(self, traced: &Traced, step: usize) -> String {
        let Trace { nodes, expanded, goal, .. } = &*traced.trace;
        match goal {
            Some(goal) if step >= expanded.len() => {
                self.goal_is_reached(&self.moves(nodes[*goal].g))
            }
            Some(_) => self.expansion_of(step + 1, expanded.len()),
            None => self.expansion_of_the_first(step + 1, expanded.len()),
        }
    }

    pub fn node_figures(self, traced: &Traced, step: usize) -> String {
        let node = &traced.trace.nodes[traced.node_at(step)];
        let parts = [node.board.to_string(), costs(node)].into_iter();
        parts.chain(node.bound.map(|bound| self.bound_is(bound))).collect::<Vec<_>>().join(" · ")
    }

    /// Its children, for somebody who cannot see the tree.
    pub fn node_in_words(self, traced: &Traced, step: usize) -> String {
        let child = |index: usize| {
            let node = &traced.trace.nodes[index];
            let way = node.gap_went.map(|way| self.gap_goes(self.way(way)));
            let repeat = node.is_repeat.then(|| self.reached_before().into());
            self.sentence(&Vec::from_iter(way.into_iter().chain([costs(node)]).chain(repeat)))
        };
        self.paragraph(&Vec::from_iter(traced.trace.children(traced.node_at(step)).map(child)))
    }

    pub fn trace_fault(self, fault: &TraceFault) -> String {
        match fault {
            TraceFault::Unread(error) => self.read_error(error),
            TraceFault::Unsolvable(board, target) => self.unreachable(board, target),
            TraceFault::TooLarge => self.too_large_to_trace().into(),
        }
    }
}

fn costs(Node { g, h, f, .. }: &Node) -> String {
    format!("g = {g}, h = {h}, f = {f}")
}
