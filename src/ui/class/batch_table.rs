//! The table of a list. Ten thousand rows must not hold the page up. So they come a few pages at a
//! time, a page is drawn again only when it changes, and its rows are single lines of text until it
//! comes near the screen. Only a grid can leave pages out of layout, so the roles are spelt out.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::nearness::Watch;
use crate::classroom::{Grade, Marking};
use crate::language::Lang;
use crate::notation::Expected;
use crate::notation::link::goal_text;
use crate::puzzle::{Goal, Metric};
use crate::solver::{Answer, Bounds};
use crate::state::class::{Batch, BatchRow};
use crate::text::{grouped, milliseconds};
use crate::ui::parts::on;

const PAGES_AT_A_TIME: usize = 6;
/// So many are drawn in full from the first.
const ROWS_ALWAYS_NEAR: usize = 100;
/// A page with fewer rows to show is always laid out, since its height could not be guessed.
const FEW_ROWS: usize = 25;

/// What all the rows have in common.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub lang: Lang,
    pub has_expected: bool,
    pub is_marked: bool,
    /// To the rows that need a look.
    pub is_filtered: bool,
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub layout: Layout,
    pub metric: Metric,
    pub pages: Vec<Rc<Vec<BatchRow>>>,
    pub open: Callback<usize>,
}

pub struct BatchTable {
    shown: usize,
    /// The same at every drawing, so that a page's properties stay equal.
    open: Callback<usize>,
    showing_more: Option<Timeout>,
}

pub enum Message {
    ShowMore,
    Open(usize),
}

impl Component for BatchTable {
    type Message = Message;
    type Properties = TableProps;

    fn create(context: &Context<Self>) -> Self {
        let open = context.link().callback(Message::Open);
        Self { shown: PAGES_AT_A_TIME, open, showing_more: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::ShowMore => {
                self.showing_more = None;
                self.shown += PAGES_AT_A_TIME;
            }
            Message::Open(index) => context.props().open.emit(index),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &TableProps { layout, metric, ref pages, .. } = context.props();
        let class = classes!(
            "batch",
            layout.has_expected.then_some("expecting"),
            layout.is_marked.then_some("marking"),
        );
        html! {
            <div {class} role="table">
                <div class="heads" role="row">
                    for heading in headings(layout, metric) {
                        <span role="columnheader">{ heading }</span>
                    }
                </div>
                for (nth, rows) in pages.iter().take(self.shown).enumerate() {
                    <Page
                        {layout}
                        rows={Rows(Rc::clone(rows))}
                        first={nth * Batch::ROWS_IN_A_PAGE}
                        open={&self.open}
                    />
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.shown < context.props().pages.len() {
            let link = context.link().clone();
            let show_more = || Timeout::new(0, move || link.send_message(Message::ShowMore));
            self.showing_more.get_or_insert_with(show_more);
        }
    }
}

fn headings(layout: Layout, metric: Metric) -> Vec<&'static str> {
    let lang = layout.lang;
    let (first, last) = match layout.is_marked {
        true => (
            [lang.length_heading(), lang.mark_heading(), lang.shortest_heading()],
            vec![lang.first_wrong_heading()],
        ),
        false => (
            [
                lang.metric_heading(metric),
                lang.answer_heading(),
                lang.metric_heading(metric.other()),
            ],
            vec![lang.nodes_heading(), lang.time()],
        ),
    };
    let expected = layout.has_expected.then(|| lang.expected_heading());
    [lang.board_heading()].into_iter().chain(first).chain(expected).chain(last).collect()
}

/// Equal only to itself: a page that changes is a new one.
#[derive(Clone)]
struct Rows(Rc<Vec<BatchRow>>);

impl PartialEq for Rows {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct PageProps {
    layout: Layout,
    rows: Rows,
    /// The index of its first row.
    first: usize,
    open: Callback<usize>,
}

struct Page {
    element: NodeRef,
    is_near: bool,
    watch: Option<Watch>,
}

impl Component for Page {
    /// It has come near the screen.
    type Message = ();
    type Properties = PageProps;

    fn create(context: &Context<Self>) -> Self {
        let is_near = context.props().first < ROWS_ALWAYS_NEAR;
        Self { element: NodeRef::default(), is_near, watch: None }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        !std::mem::replace(&mut self.is_near, true)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let rows = props.rows.0.iter().zip(props.first..);
        let rows = rows.filter(|(it, _)| !props.layout.is_filtered || it.needs_a_look());
        let rows: Vec<_> = rows.map(|(it, index)| row(it, index, self.is_near, props)).collect();
        let class = (rows.len() >= FEW_ROWS).then_some("many");
        html! {
            <div role="rowgroup" {class} hidden={rows.is_empty()} ref={&self.element}>
                { for rows }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if let Some(element) = self.element.cast().filter(|_| is_first) {
            let link = context.link().clone();
            self.watch = Watch::until_near(&element, move || link.send_message(()));
        }
    }
}

fn row(row: &BatchRow, index: usize, is_near: bool, props: &PageProps) -> Html {
    let cells = match &row.answer {
        Answer::Unread(error) => {
            let fault = props.layout.lang.on_line(row.line, &props.layout.lang.read_error(error));
            let fault = row.id.as_ref().map_or(fault.clone(), |id| format!("{id} · {fault}"));
            html! { <span role="cell" class="fault">{ fault }</span> }
        }
        _ if is_near => in_full(row, index, props),
        _ => html! { <span role="cell" class="far">{ in_brief(row, props.layout.lang) }</span> },
    };
    html! {
        <div
            role="row"
            data-testid="list-row"
            data-tiles={tiles(row)}
            data-goal={row.answer.board_and_goal().map(|(_, goal)| goal_text(goal))}
            data-status={if row.is_being_searched { "searching" } else { row.answer.status() }}
            data-solution={row.solution()}
            data-mark={row.grade().map(Grade::name)}
        >
            { cells }
        </div>
    }
}

fn name(row: &BatchRow, lang: Lang) -> String {
    row.id.clone().unwrap_or_else(|| lang.line_number(row.line))
}

fn tiles(row: &BatchRow) -> String {
    row.answer.board_and_goal().map(|(board, _)| board.to_string()).unwrap_or_default()
}

/// Enough for the browser's own search to find the row by.
fn in_brief(row: &BatchRow, lang: Lang) -> String {
    format!("{} {}{}", name(row, lang), tiles(row), if row.differs() { " ≠" } else { "" })
}

fn in_full(row: &BatchRow, index: usize, props: &PageProps) -> Html {
    let lang = props.layout.lang;
    let goal = row.answer.board_and_goal().map(|(_, goal)| goal);
    let goal = goal.filter(|goal| goal.goal() != Goal::GapLast);
    let guesses: Vec<_> = row.guesses.iter().map(|note| lang.note(note)).collect();
    let goal = goal.map(|goal| format!(" → {}", lang.goal_in_full(goal))).unwrap_or_default();
    html! {
        <>
            <span role="rowheader">
                <button onclick={on(&props.open, index)}>
                    <b>{ name(row, lang) }</b>
                    { tiles(row) + &goal }
                </button>
            </span>
            if let Some((marking, grade)) = &row.mark {
                { marks(row, marking, *grade, props.layout) }
            } else {
                { figures(row, props.layout) }
            }
            if !row.guesses.is_empty() {
                <span role="cell" class="guess">{ lang.paragraph(&guesses) }</span>
            }
        </>
    }
}

fn figures(row: &BatchRow, layout: Layout) -> Html {
    let lang = layout.lang;
    let proof = row.answer.proof();
    let moves = proof.and_then(|proof| proof.at_most()).map(|moves| moves.to_string());
    let other_length = proof.and_then(|proof| proof.best_in(proof.metric().other()));
    let answer = match (&row.answer, proof.map(|proof| proof.bounds())) {
        _ if row.is_being_searched => lang.searching().into(),
        (Answer::Unsolvable(..), _) => lang.is_unsolvable().into(),
        (_, Some(Bounds::Proved(_))) => lang.is_proved().into(),
        (_, Some(Bounds::Open { at_least, .. })) => lang.at_least(&at_least.to_string()),
        (_, Some(Bounds::Crossed { .. })) => lang.not_proved().into(),
        (_, None) => lang.is_solvable().into(),
    };
    let cost = row.answer.cost();
    html! {
        <>
            { cell(Some("moves"), moves) }
            { cell(Some("answer"), Some(answer)) }
            { cell(None, other_length.map(|length| length.to_string())) }
            { expected(row, layout).unwrap_or_default() }
            { cell(None, cost.map(|(nodes, _)| grouped(nodes))) }
            { cell(None, cost.map(|(_, ms)| milliseconds(ms))) }
        </>
    }
}

fn marks(row: &BatchRow, marking: &Marking, grade: Grade, layout: Layout) -> Html {
    let lang = layout.lang;
    let number = |number: Option<usize>| number.map(|it| it.to_string());
    let shortest = match (&row.answer, row.answer.shortest()) {
        (_, Some(length)) => Some(length.to_string()),
        _ if row.is_being_searched => Some("…".into()),
        (Answer::Unsolvable(..), _) => Some("–".into()),
        (answer, None) => answer.proof().map(|proof| format!("≥ {}", proof.at_least())),
    };
    let tone = match grade {
        Grade::Shortest | Grade::RightlyUnsolvable => Some("good"),
        Grade::Longer | Grade::Solves => None,
        Grade::Wrong | Grade::Blank | Grade::Unreadable => Some("warn"),
    };
    html! {
        <>
            { cell(Some("moves"), number(marking.length())) }
            <span role="cell">
                <span class={classes!("badge", tone)}>{ lang.grade(grade) }</span>
            </span>
            { cell(None, shortest) }
            { expected(row, layout).unwrap_or_default() }
            { cell(None, number(marking.first_wrong_move())) }
            if grade == Grade::Unreadable {
                <span role="cell" class="guess">{ lang.comment(marking, &row.answer) }</span>
            }
        </>
    }
}

fn expected(row: &BatchRow, layout: Layout) -> Option<Html> {
    let expected = row.expected.map(|expected| match expected {
        Expected::Moves(length) | Expected::Taps(length) => length.to_string(),
        Expected::Unsolvable => layout.lang.is_unsolvable().into(),
    });
    let expected = expected.map(|it| if row.differs() { format!("≠ {it}") } else { it });
    layout.has_expected.then(|| cell(row.differs().then_some("differs"), expected))
}

fn cell(class: Option<&'static str>, text: Option<String>) -> Html {
    html! { <span role="cell" {class}>{ text.unwrap_or_default() }</span> }
}
