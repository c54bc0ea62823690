//! The 14–15 board, on which the reader swaps or slides tiles and watches the count.

use std::cell::RefCell;

use gloo_events::EventListener;
use yew::prelude::*;

use super::lesson::on_arrows;
use crate::game::touch::{Touch, slide_by, swap_by};
use crate::language::Lang;
use crate::puzzle::{Board, Cell, Goal, Size};
use crate::ui::parts::{BoardView, Choices, Handling, button, figure};

const ID: &str = "fourteen-fifteen";

thread_local! {
    /// The board, and whether it slides, as they were when the guide was left.
    static LEFT: RefCell<Option<(Board, bool)>> = const { RefCell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct ParityProps {
    pub lang: Lang,
}

pub enum Message {
    Touch(Touch),
    Slides(bool),
    Reset,
}

pub struct ParityToy {
    board: Board,
    picked: Option<Cell>,
    slides: bool,
    _arrows: EventListener,
}

fn start() -> Board {
    let mut board = Board::solved(Size::FOUR, Goal::GapLast);
    board.swap(13, 14);
    board
}

impl Component for ParityToy {
    type Message = Message;
    type Properties = ParityProps;

    fn create(context: &Context<Self>) -> Self {
        let slide = context.link().callback(|direction| Message::Touch(Touch::Swipe(direction)));
        let (board, slides) = LEFT.take().unwrap_or_else(|| (start(), false));
        Self { board, picked: None, slides, _arrows: on_arrows(ID, slide) }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        LEFT.set(Some((self.board.clone(), self.slides)));
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let gap = self.board.gap();
        match message {
            Message::Touch(touch) if self.slides || matches!(touch, Touch::Swipe(_)) => {
                slide_by(&mut self.board, touch);
                self.picked = None;
            }
            // The gap is not a tile, and swapping it need not flip the sum.
            Message::Touch(Touch::Tap(cell)) if cell == gap => {}
            Message::Touch(Touch::Drag(from, to)) if from == gap || to == gap => {}
            Message::Touch(touch) => self.picked = swap_by(&mut self.board, touch, self.picked),
            Message::Slides(slides) => {
                self.slides = slides;
                self.picked = None;
            }
            Message::Reset => {
                self.board = start();
                self.picked = None;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        let link = context.link();
        let board = self.board.clone();
        let inversions = board.inversions();
        let row = board.gap_row();
        let (class, verdict) = if board.check(Goal::GapLast).is_ok() {
            ("badge good", lang.odd_solvable())
        } else {
            ("badge warn", lang.even_unsolvable())
        };
        let marked = Vec::from_iter(self.picked.map(|cell| board.tiles()[cell]));
        let touch = link.callback(Message::Touch);
        let handling = if self.slides { Handling::Slide(touch) } else { Handling::Pick(touch) };
        let modes = Choices::named(
            lang.edit_board(),
            &[lang.mode_swap(), lang.mode_slide()],
            self.slides.into(),
            link.callback(|index| Message::Slides(index == 1)),
        );
        html! {
            <div class="lesson card" id={ID} tabindex="-1">
                <div class="stack">
                    <h3>{ lang.parity_toy() }</h3>
                    <p>{ lang.parity_toy_text() }</p>
                </div>
                <div class="board-area">
                    <BoardView {lang} {board} {marked} {handling} />
                </div>
                <div class="stack">
                    <div class="stack" role="status">
                        <dl class="counters">
                            { figure(lang.inversions_label(), None, inversions.into()) }
                            { figure(lang.gap_row(), None, row.into()) }
                            { figure(lang.sum(), None, (inversions + row).into()) }
                        </dl>
                        <p {class}>{ verdict }</p>
                    </div>
                    <div class="row">
                        { modes.view() }
                        { button("quiet", lang.reset(), link.callback(|_| Message::Reset)) }
                    </div>
                </div>
            </div>
        }
    }
}
