//! When the later pages are fetched, and how far that has come.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::code::{self, Code};
use super::waiting;
use crate::browser;
use crate::browser::picture_worker::PictureWorker;
use crate::state::{Action, DownloadFault, Effect, LaterPages, Model};
use crate::ui::play::{Senders, SpeedParts};

/// After this the page says that it is still downloading, and goes on waiting.
const SLOW_AFTER_MS: u32 = 10_000;

const LINK_OUT_OF_THE_GAME: &str = "a[href^='#/']:not([href^='#/play'])";

pub enum News {
    Wanted,
    Slow,
    Ended(Result<Code, DownloadFault>),
}

enum Stage {
    Unwanted { _signs_of_leaving: [EventListener; 2] },
    UnderWay { _until_slow: Timeout },
    Slow,
    Failed(DownloadFault),
    Arrived(Code),
}

pub struct Download {
    stage: Stage,
    tell: Callback<News>,
}

impl Download {
    pub fn new(tell: Callback<News>) -> Self {
        let signs = ["pointerover", "focusin"].map(|name| on_link_out_of_the_game(name, &tell));
        Self { stage: Stage::Unwanted { _signs_of_leaving: signs }, tell }
    }

    pub fn carry_out(&self, effect: Effect, send: &Callback<Action>) {
        if matches!(effect, Effect::FetchPages) {
            self.tell.emit(News::Wanted);
        } else if let Stage::Arrived(code) = self.stage {
            (code.carry_out)(effect, send);
        }
    }

    pub fn serve_picture_worker(&self, model: &mut Model, worker: &mut PictureWorker) {
        if let Stage::Arrived(code) = self.stage {
            (code.serve_picture_worker)(model, worker);
        }
    }

    fn begin(&mut self) {
        if matches!(self.stage, Stage::Unwanted { .. } | Stage::Failed(_)) {
            let tell = self.tell.clone();
            let until_slow = Timeout::new(SLOW_AFTER_MS, move || tell.emit(News::Slow));
            self.stage = Stage::UnderWay { _until_slow: until_slow };
            code::load(self.tell.reform(News::Ended));
        }
    }

    /// Gives the pages' state machines when they arrive.
    pub fn hear(&mut self, news: News) -> Option<LaterPages> {
        match news {
            News::Wanted => self.begin(),
            News::Slow => self.stage = Stage::Slow,
            News::Ended(Err(fault)) => self.stage = Stage::Failed(fault),
            News::Ended(Ok(code)) => {
                self.stage = Stage::Arrived(code);
                return Some(code.pages);
            }
        }
        None
    }

    /// Without them the game can still be played, by hover too.
    pub fn speed_parts(&self, model: &Model, senders: &Senders) -> SpeedParts {
        match self.stage {
            _ if !model.settings().speed => SpeedParts::default(),
            Stage::Arrived(code) => (code.speed_parts)(model, senders),
            _ => SpeedParts { session: Some(self.view(model, &senders.app)), ..Default::default() },
        }
    }

    /// The calendar or the pictures, or why they are not there yet.
    pub fn part_of_ways(&self, model: &Model, senders: &Senders) -> Html {
        match self.stage {
            Stage::Arrived(code) => (code.part_of_ways)(model, senders),
            _ => self.view(model, &senders.app),
        }
    }

    /// The model's page, or why it is not there yet.
    pub fn view(&self, model: &Model, send: &Callback<Action>) -> Html {
        let lang = model.lang();
        match self.stage {
            Stage::Unwanted { .. } | Stage::UnderWay { .. } => waiting::under_way(lang),
            Stage::Slow => waiting::slow(lang),
            Stage::Failed(fault) => {
                waiting::failed(fault, lang, self.tell.reform(|_| News::Wanted))
            }
            Stage::Arrived(code) => (code.view)(model, send),
        }
    }
}

fn on_link_out_of_the_game(event_name: &'static str, tell: &Callback<News>) -> EventListener {
    let tell = tell.clone();
    EventListener::new(&browser::document(), event_name, move |event| {
        let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if element.and_then(|it| it.closest(LINK_OUT_OF_THE_GAME).ok()?).is_some() {
            tell.emit(News::Wanted);
        }
    })
}
