//! The real workers behind a solver's pool.

use std::sync::Arc;

use super::threads::{Threads, timed_step};
use crate::search::Stock;
use crate::solver::{Command, Pool};
use crate::worker::Engine;

pub enum Crew {
    /// On the caller's thread.
    One(Box<Engine>),
    Many(Threads),
}

impl Crew {
    pub fn of(threads: usize, stock: &Arc<Stock>) -> Self {
        match threads {
            1 => Self::One(Box::new(Engine::new(Arc::clone(stock)))),
            _ => Self::Many(Threads::new(threads, Arc::clone(stock))),
        }
    }

    pub fn obey(&mut self, pool: &mut Pool) {
        for command in pool.take_commands() {
            match (command, &mut *self) {
                #[cfg(feature = "page")]
                (Command::Load(_), _) => {}
                (Command::Send(_, request), Self::One(engine)) => engine.receive(request),
                (Command::Send(slot, request), Self::Many(threads)) => threads.send(slot, request),
                (Command::Dismiss(_), Self::One(engine)) => engine.reset(),
                (Command::Dismiss(slot), Self::Many(threads)) => threads.dismiss(slot),
            }
        }
    }

    /// Returns within a few milliseconds, having told the pool of any news.
    pub fn work_a_moment(&mut self, pool: &mut Pool, has_clock: bool) {
        match self {
            Self::One(engine) => {
                let reply = if has_clock { timed_step(engine) } else { engine.step() };
                pool.receive(0, reply.unwrap_or_else(|| engine.heartbeat()));
            }
            Self::Many(threads) => match threads.next_reply() {
                Some((slot, Some(reply))) => pool.receive(slot, reply),
                Some((slot, None)) => pool.lose(slot),
                None => {}
            },
        }
    }
}
