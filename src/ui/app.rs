//! The root component. It holds the model, tells it what the browser does, and draws its page.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::frame::{Header, notices};
use super::keys::Keys;
use super::{effects, later, play, settings};
use crate::browser::next_frame::NextFrame;
use crate::browser::picture_worker::PictureWorker;
use crate::browser::wake_lock::WakeLock;
use crate::browser::workers::{self, Word, Workers};
use crate::browser::{self, clock, feedback, page, pwa, second_tap, storage};
use crate::save::Settings;
use crate::state::route::Page;
use crate::state::solve::Picture;
use crate::state::{Action, Environment, Model, Screen};

/// Draws the app into the page.
pub fn start() {
    if let Some(root) = page::element("app") {
        yew::Renderer::<App>::with_root(root.into()).render();
    }
}

enum Message {
    Act(Action),
    Worker(Word),
    Later(later::News),
    AlarmRang,
    FrameDrawn,
    /// The app has become installable, or has an update.
    Redraw,
}

struct App {
    model: Model,
    send: Callback<Action>,
    play_senders: play::Senders,
    workers: Workers,
    later: later::Download,
    picture_worker: PictureWorker,
    /// With the steady time for which it is set.
    alarm: Option<(u64, Timeout)>,
    next_frame: NextFrame,
    wake_lock: Option<WakeLock>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let environment = Environment {
            storage: storage::open(),
            device: workers::device(),
            random: clock::random(),
            languages: page::languages(),
            address: page::address(),
            is_visible: page::is_visible(),
            prompts_to_protect: storage::prompts_to_persist(),
        };
        let send = link.callback(Message::Act);
        let frame_drawn = link.callback(|()| Message::FrameDrawn);
        let mut app = Self {
            model: Model::new(environment, clock::now()),
            play_senders: play::Senders::new(&send),
            picture_worker: PictureWorker::new(
                effects::about_picture(&send).reform(Picture::Check),
            ),
            send,
            workers: Workers::new(link.callback(Message::Worker)),
            later: later::Download::new(link.callback(Message::Later)),
            alarm: None,
            next_frame: NextFrame::new(move || frame_drawn.emit(())),
            wake_lock: None,
            _listeners: listeners(&link.callback(|message| message)),
        };
        app.serve_model(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Act(action) => action,
            Message::Worker(Word::Reply(slot, reply)) => Action::WorkerReplied(slot, reply),
            Message::Worker(Word::Lost(slot)) => {
                self.workers.dismiss(slot);
                Action::WorkerLost(slot)
            }
            Message::Worker(Word::Ready(slot)) => {
                self.workers.flush(slot);
                return false;
            }
            Message::Later(news) => match self.later.hear(news) {
                Some(pages) => Action::PagesArrived(pages),
                None => return true,
            },
            Message::AlarmRang => {
                self.alarm = None;
                Action::Wake
            }
            Message::FrameDrawn => {
                if self.model.holds_for_another_frame() && self.next_frame.ask().is_some() {
                    return false;
                }
                Action::Wake
            }
            Message::Redraw => return true,
        };
        let now = clock::now();
        let action = match self.model.hold(action, now) {
            None if self.start_sliding().is_some() => return false,
            None => Action::Wake,
            Some(action) => action,
        };
        let has_changed = self.model.apply(action, now);
        self.serve_model(context);
        has_changed
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.play_senders.board.preview.clear();
        let model = &self.model;
        let page = model.page();
        let Settings { speed, animation, letter_keys, .. } = model.settings();
        let class = classes!(
            "frame",
            (page == Page::Play).then_some("fitted"),
            speed.then_some(if animation { "speed" } else { "speed still" }),
        );
        html! {
            <div {class}>
                <Header
                    lang={model.lang()}
                    {page}
                    theme={model.settings().theme}
                    can_install={pwa::can_install()}
                    send={&self.send}
                />
                { notices(model, &self.send) }
                // The key keeps one page from inheriting another's elements.
                <main id="main" tabindex="-1" key={page as u8}>{ self.page() }</main>
                <Keys {page} {letter_keys} {speed} send={&self.send} />
                if model.shows_settings() {
                    { settings::view(model, &self.send) }
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.show_held_moves();
        for effect in self.model.take_effects() {
            effects::carry_out(effect, &self.send, |it| self.later.carry_out(it, &self.send));
        }
        second_tap::look();
    }
}

impl App {
    fn page(&self) -> Html {
        match self.model.screen() {
            Screen::Play(page) => {
                let speed = self.later.speed_parts(&self.model, &self.play_senders);
                let later = || self.later.part_of_ways(&self.model, &self.play_senders);
                play::view(page, &self.model, &self.play_senders, speed, &later)
            }
            _ => self.later.view(&self.model, &self.send),
        }
    }

    /// This is all that a move does before its frame. `None` if the rest cannot wait for that.
    fn start_sliding(&self) -> Option<()> {
        if self.model.settings().sound {
            feedback::wake_speaker();
        }
        self.show_held_moves()?;
        self.next_frame.ask()
    }

    fn show_held_moves(&self) -> Option<()> {
        let held = self.model.held()?;
        let drawn = self.model.session().game().board();
        self.play_senders.board.preview.show(&held.board, held.moves, drawn)
    }

    /// Gives the model the workers, the alarm and the wakeful screen that it now needs.
    fn serve_model(&mut self, context: &Context<Self>) {
        for command in self.model.take_commands() {
            self.workers.obey(command);
        }
        self.later.serve_picture_worker(&mut self.model, &mut self.picture_worker);
        let due = self.model.next_wake();
        if due != self.alarm.as_ref().map(|(set_for, _)| *set_for) {
            self.alarm = due.map(|due| {
                let link = context.link().clone();
                let wait = due.saturating_sub(clock::steady()).try_into().unwrap_or(u32::MAX);
                (due, Timeout::new(wait, move || link.send_message(Message::AlarmRang)))
            });
        }
        if self.model.keeps_screen_awake() {
            self.wake_lock.get_or_insert_with(WakeLock::request);
        } else {
            self.wake_lock = None;
        }
    }
}

fn listeners(send: &Callback<Message>) -> Vec<EventListener> {
    let listen = |target: &web_sys::EventTarget, name, message: fn() -> Message| {
        let send = send.clone();
        EventListener::new(target, name, move |_| send.emit(message()))
    };
    let shown = || Message::Act(Action::Shown(page::is_visible()));
    let window = browser::window();
    let mut listeners = vec![
        listen(&window, "hashchange", || Message::Act(Action::Navigated(page::address()))),
        storage::on_changes(send.reform(|change| Message::Act(Action::StorageChanged(change)))),
        listen(&window, "pagehide", || Message::Act(Action::Shown(false))),
        listen(&window, "pageshow", shown),
        listen(&browser::document(), "visibilitychange", shown),
        page::on_composed(),
        listen(&window, pwa::CHANGED, || Message::Redraw),
    ];
    listeners.extend(second_tap::listeners());
    listeners
}
