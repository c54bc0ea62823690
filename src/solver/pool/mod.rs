//! The record of the workers: what each has and is doing. It sends nothing itself, but leaves
//! commands for whoever holds the real workers.

mod assigning;
#[cfg(feature = "page")]
mod preparing;
mod record;
#[cfg(feature = "page")]
pub(super) mod spare;
pub(super) mod ticket;
#[cfg(feature = "page")]
mod watch;
#[cfg(feature = "page")]
mod watchdog;

use std::rc::Weak;

use self::record::WorkerRecord;
use super::command::Command;
use super::device::Device;
use super::plan::Plan;
use crate::puzzle::{GoalClass, StandardBoard};
use crate::worker::{Reply, Report, Request, Task};

/// Wasm memory never shrinks, so a worker with more bytes than this is ended when not needed.
#[cfg(feature = "page")]
const HEAVY: usize = 32_000_000;
/// With more than this it has had strong tables or a wide beam, and makes way for another goal's.
const TOO_HEAVY_TO_TURN: usize = 56_000_000;

pub struct Pool {
    device: Device,
    /// Whether memory is no reason to leave a worker idle.
    uses_every_worker: bool,
    beam_bytes: usize,
    /// Their slots come before the spare one's.
    workers: Vec<WorkerRecord>,
    plan: Option<Plan>,
    holder: Weak<()>,
    last_class: Option<GoalClass>,
    last_id: u32,
    is_paused: bool,
    commands: Vec<Command>,
    #[cfg(feature = "page")]
    pub(super) spare: spare::SpareWorker,
    #[cfg(feature = "page")]
    watch: watch::Watch,
}

/// For whoever holds the real workers.
impl Pool {
    pub fn new(device: Device) -> Self {
        Self {
            device,
            uses_every_worker: false,
            beam_bytes: usize::MAX,
            workers: vec![WorkerRecord::default(); Device::MOST_WORKERS],
            plan: None,
            holder: Weak::new(),
            last_class: None,
            last_id: 0,
            is_paused: false,
            commands: Vec::new(),
            #[cfg(feature = "page")]
            spare: Default::default(),
            #[cfg(feature = "page")]
            watch: Default::default(),
        }
    }

    /// Outside a browser. Each worker's beam takes no more than so many bytes.
    pub fn with_workers(count: usize, beam_bytes: usize) -> Self {
        let workers = vec![WorkerRecord::default(); count];
        let device = Device { cores: count, roomy: true };
        Self { uses_every_worker: true, beam_bytes, workers, ..Self::new(device) }
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        self.cancel_if_dropped();
        #[cfg(feature = "page")]
        self.commands.extend(self.spare.take_commands());
        std::mem::take(&mut self.commands)
    }

    pub fn receive(&mut self, slot: usize, reply: Reply) {
        #[cfg(feature = "page")]
        if slot >= self.workers.len() {
            return self.spare.deliver(Some(reply.report));
        }
        let worker = &mut self.workers[slot];
        worker.memory = reply.memory;
        #[cfg(feature = "page")]
        self.watch.hear(slot);
        if let Report::Built(held) = &reply.report
            && worker.preparing.take_if(|(id, _)| *id == reply.id).is_some()
        {
            worker.end_build(held);
        }
        let Some(plan) = &mut self.plan else { return };
        let Some((_, task)) = worker.task.filter(|&(id, _)| id == reply.id) else { return };
        let (class, end) = (plan.class(), plan.proof.end());
        plan.count(task, reply.nodes);
        match (task, reply.report) {
            (_, Report::Working(progress)) => {
                worker.progress = progress;
                return;
            }
            (Task::Build(_), Report::Built(held)) => worker.end_build(&held),
            (Task::Build(strength), _) => worker.refused = Some(strength),
            (_, report) => plan.finish(task, worker.strength(class), report),
        }
        worker.task = None;
        if plan.proof.end() != end {
            let class = plan.class();
            self.turn_round(class);
        }
        self.assign();
    }

    /// The worker failed to load, or died. Any others that are running take over its task.
    pub fn lose(&mut self, slot: usize) {
        #[cfg(feature = "page")]
        if slot >= self.workers.len() {
            return self.spare.deliver(None);
        }
        self.dismiss(slot);
        self.workers[slot].is_lost = true;
        if self.workers.iter().all(|worker| !worker.is_running) {
            self.workers.iter_mut().for_each(|worker| worker.is_lost = true);
        }
        self.assign();
    }
}

impl Pool {
    /// Returns the request's id.
    fn send(&mut self, slot: usize, board: &StandardBoard, task: Task) -> u32 {
        let worker = &mut self.workers[slot];
        worker.is_running = true;
        worker.preparing = None;
        worker.progress = 0;
        self.last_id += 1;
        let (goal, metric) = (board.class().goal().to_string(), board.class().metric());
        let request = Request::Start {
            id: self.last_id,
            board: board.board().to_string(),
            goal,
            metric,
            task,
        };
        self.tell(slot, request);
        self.last_id
    }

    /// A worker keeps the quick tables of its last few classes of goal, but nothing larger.
    fn turn_to(&mut self, class: GoalClass) {
        if self.last_class.replace(class) != Some(class) {
            for slot in 0..self.workers.len() {
                if self.workers[slot].memory > TOO_HEAVY_TO_TURN {
                    self.dismiss(slot);
                }
            }
        }
    }

    /// Gives memory back. Only one small worker stays, with its tables, for the next board.
    #[cfg(feature = "page")]
    fn rest(&mut self) {
        for slot in 0..self.workers.len() {
            if slot > 0 || self.workers[slot].memory > HEAVY {
                self.dismiss(slot);
            }
        }
    }

    fn cancel_if_dropped(&mut self) {
        if self.holder.strong_count() == 0 {
            self.cancel();
        }
    }

    fn cancel(&mut self) {
        self.drop_tasks_if(|_, _| true);
        self.plan = None;
    }

    fn tell_busy(&mut self, request: &Request) {
        for slot in 0..self.workers.len() {
            if self.workers[slot].task.is_some() {
                self.tell(slot, request.clone());
            }
        }
    }

    fn tell(&mut self, slot: usize, request: Request) {
        #[cfg(feature = "page")]
        self.watch.expect_reply(slot);
        self.commands.push(Command::Send(slot, request));
    }

    fn drop_tasks_if(&mut self, is_dropped: impl Fn(&Plan, Task) -> bool) {
        for slot in 0..self.workers.len() {
            let Some(plan) = &self.plan else { return };
            if self.workers[slot].task.take_if(|(_, task)| is_dropped(plan, *task)).is_some() {
                self.tell(slot, Request::Pause);
            }
        }
    }

    fn dismiss(&mut self, slot: usize) {
        let worker = std::mem::take(&mut self.workers[slot]);
        self.workers[slot].is_lost = worker.is_lost;
        if let (Some(plan), Some((_, task))) = (&mut self.plan, worker.task) {
            plan.abandon(task);
        }
        if worker.is_running {
            self.commands.push(Command::Dismiss(slot));
        }
    }
}
