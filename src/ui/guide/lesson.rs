//! A stage of the method on a live board.

use std::cell::RefCell;

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::page;
use crate::game::lessons::{Lesson, Practice};
use crate::game::touch::Touch;
use crate::language::Lang;
use crate::puzzle::Direction;
use crate::ui::parts::{BoardView, Handling, button, direction_of_key};

thread_local! {
    /// The boards as they were when the guide was left, for the reader to come back to.
    static LEFT: RefCell<Vec<Practice>> = const { RefCell::new(Vec::new()) };
}

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub lang: Lang,
    pub lesson: Lesson,
}

pub enum Message {
    Touch(Touch),
    ShowMe,
    Reset,
}

pub struct LessonView {
    practice: Practice,
    _arrows: EventListener,
}

/// Gives the card with this id the arrow keys while it has the focus. Left and right scroll
/// nothing, so they also give the focus to the first card in view.
pub fn on_arrows(id: &'static str, slide: Callback<Direction>) -> EventListener {
    page::on_keys(move |key| {
        let Some(direction) = direction_of_key(&key.key()) else { return false };
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        if is_sideways && !page::is_focus_within(".lesson") && page::is_in_view(id) {
            page::focus(id);
        }
        let is_ours = !key.meta_key() && page::is_focus_within(&format!("#{id}"));
        if is_ours {
            slide.emit(direction);
        }
        is_ours
    })
}

impl Component for LessonView {
    type Message = Message;
    type Properties = LessonProps;

    fn create(context: &Context<Self>) -> Self {
        let lesson = context.props().lesson;
        let slide = context.link().callback(|direction| Message::Touch(Touch::Swipe(direction)));
        let left =
            LEFT.with_borrow_mut(|left| left.extract_if(.., |it| it.lesson == lesson).next());
        let practice = left.unwrap_or_else(|| Practice::new(lesson));
        Self { practice, _arrows: on_arrows(lesson.id(), slide) }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        LEFT.with_borrow_mut(|left| left.push(self.practice.clone()));
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Touch(touch) => self.practice.touch(touch),
            Message::ShowMe => self.practice.show_a_move(),
            Message::Reset => self.practice = Practice::new(context.props().lesson),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &LessonProps { lang, lesson } = context.props();
        let link = context.link();
        let practice = &self.practice;
        let [title, text] = lang.lesson(lesson);
        let (aim, marked) = match (practice.tile_to_tap(), practice.stage()) {
            (Some(tile), _) => (lang.tap_tile(tile), vec![tile]),
            (None, Some(stage)) => (lang.aim(stage.aim, &stage.tiles), stage.tiles),
            (None, None) => (lang.well_done().into(), Vec::new()),
        };
        let marked = if marked.len() <= 3 { marked } else { Vec::new() };
        let handling = Handling::Slide(link.callback(Message::Touch));
        html! {
            <div class="lesson card" id={lesson.id()} tabindex="-1">
                <div class="stack">
                    <h3>{ title }</h3>
                    <p>{ text }</p>
                </div>
                <div class="board-area">
                    <BoardView {lang} board={practice.board.clone()} {marked} {handling} />
                </div>
                <div class="stack">
                    <p class="small" role="status">
                        <strong>{ aim }</strong>{ " · " }{ lang.moves(practice.moves) }
                    </p>
                    <div class="row">
                        { button("", lang.show_me(), link.callback(|_| Message::ShowMe)) }
                        { button("quiet", lang.reset(), link.callback(|_| Message::Reset)) }
                    </div>
                </div>
            </div>
        }
    }
}
