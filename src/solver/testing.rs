//! Simulated workers for tests. They take turns, and are refused memory when told to.

use super::{Command, Device, Pool};
use crate::search::Strength;
use crate::worker::{Engine, Reply, Report, Request, Task};

pub fn pool(cores: usize) -> Pool {
    Pool::new(Device { cores, roomy: true })
}

#[derive(Default)]
pub struct Workers {
    /// Each with its last task.
    engines: [Option<(Engine, Option<Task>)>; Pool::SLOTS],
    /// The weakest tables for which there is no memory.
    pub refuses: Option<Strength>,
    pub refuses_beams: bool,
}

impl Workers {
    /// Obeys the commands, gives each busy worker a step, and returns the replies with their slots.
    pub fn turn(&mut self, commands: Vec<Command>) -> Vec<(usize, Reply)> {
        let mut replies = Vec::new();
        for command in commands {
            match command {
                Command::Load(_) => {}
                Command::Dismiss(slot) => self.engines[slot] = None,
                Command::Send(slot, Request::Start { id, task, .. }) if self.is_refused(task) => {
                    replies
                        .push((slot, Reply { id, nodes: 0, memory: 1, report: Report::Refused }));
                }
                Command::Send(slot, request) => {
                    let (engine, last_task) = self.engines[slot].get_or_insert_default();
                    if let Request::Start { task, .. } = request {
                        *last_task = Some(task);
                    }
                    engine.receive(request);
                }
            }
        }
        for (slot, worker) in self.engines.iter_mut().enumerate() {
            if let Some((engine, _)) = worker.as_mut().filter(|(engine, _)| engine.is_busy()) {
                replies.push((slot, engine.step().unwrap_or_else(|| engine.heartbeat())));
            }
        }
        replies
    }

    fn is_refused(&self, task: Task) -> bool {
        match task {
            Task::Build(strength) => self.refuses.is_some_and(|refused| strength >= refused),
            Task::Beam(_) => self.refuses_beams,
            _ => false,
        }
    }

    pub fn serve(&mut self, pool: &mut Pool) {
        for (slot, reply) in self.turn(pool.take_commands()) {
            pool.receive(slot, reply);
        }
    }

    pub fn last_task(&self, slot: usize) -> Option<Task> {
        self.engines[slot].as_ref()?.1
    }

    pub fn is_in_a_shared_iteration(&self, slot: usize) -> bool {
        matches!(&self.engines[slot], Some((engine, Some(Task::Iteration { .. }))) if engine.is_busy())
    }
}
