//! Workers on threads of their own, which share the search of one board.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::search::Stock;
use crate::worker::{Engine, Reply, Request};

/// The longest wait for another thread, before the caller is asked whether to go on.
pub const A_MOMENT: Duration = Duration::from_millis(10);
const HEARTBEAT: Duration = Duration::from_millis(100);

/// With the worker's slot. `None` means that it has died, or could not be started.
type News = (usize, Option<Reply>);

pub struct Threads {
    /// Dropping one ends its thread.
    requests: Vec<Option<Sender<Request>>>,
    tell: Sender<News>,
    news: Receiver<News>,
    stock: Arc<Stock>,
}

impl Threads {
    pub fn new(count: usize, stock: Arc<Stock>) -> Self {
        let (tell, news) = channel();
        Self { requests: vec![None; count], tell, news, stock }
    }

    /// Starts the thread if need be.
    pub fn send(&mut self, slot: usize, request: Request) {
        let start = || spawn(slot, Arc::clone(&self.stock), self.tell.clone());
        let thread = self.requests[slot].get_or_insert_with(start);
        if thread.send(request).is_err() {
            let _ = self.tell.send((slot, None));
        }
    }

    pub fn dismiss(&mut self, slot: usize) {
        self.requests[slot] = None;
    }

    /// Waits a moment at most.
    pub fn next_reply(&self) -> Option<News> {
        self.news.recv_timeout(A_MOMENT).ok()
    }
}

/// If the system refuses the thread, nobody holds the other end, and sending fails.
fn spawn(slot: usize, stock: Arc<Stock>, tell: Sender<News>) -> Sender<Request> {
    let (sender, requests) = channel();
    let _ = thread::Builder::new().spawn(move || {
        let reply = |reply| drop(tell.send((slot, reply)));
        let run = || work(Engine::new(stock), &requests, |it| reply(Some(it)));
        if catch_unwind(AssertUnwindSafe(run)).is_err() {
            reply(None);
        }
    });
    sender
}

/// Tells the engine how long its step took, so that a beam keeps to its time.
pub fn timed_step(engine: &mut Engine) -> Option<Reply> {
    let began = Instant::now();
    let reply = engine.step();
    engine.spend(began.elapsed().as_secs_f64() * 1000.0);
    reply
}

/// Until nobody is left to send a request.
fn work(mut engine: Engine, requests: &Receiver<Request>, send: impl Fn(Reply)) {
    let mut last_reply = Instant::now();
    loop {
        let request = if engine.is_busy() {
            requests.try_recv()
        } else {
            requests.recv().or(Err(TryRecvError::Disconnected))
        };
        match request {
            Ok(request) => engine.receive(request),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                let reply = timed_step(&mut engine);
                let is_due = last_reply.elapsed() >= HEARTBEAT;
                if let Some(reply) = reply.or_else(|| is_due.then(|| engine.heartbeat())) {
                    send(reply);
                    last_reply = Instant::now();
                }
            }
        }
    }
}
