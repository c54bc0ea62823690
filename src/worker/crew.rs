//! The page's record of its workers: what each has and is doing. It sends nothing itself, but leaves
//! commands for whoever holds the real workers.

use super::device::Device;
use super::message::{News, Reply, Request, Task};
use super::plan::{Ability, Effort, Plan, Work};
use super::proof::Proof;
use crate::puzzle::Size;
use crate::puzzle::solver::Strength;

/// Wasm memory never shrinks, so a worker that has more than this is ended once it is not needed.
const HEAVY: usize = 32_000_000;
/// Ticks of silence after which a worker counts as dead: one that has spoken, and one still loading.
const PATIENCE: [u32; 2] = [16, 100];

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Starts a worker in that slot first, if there is none.
    Send(usize, Request),
    Dismiss(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// With the progress in percent.
    Building(Strength, u8),
    Searching,
    Paused,
    /// Proved, or the effort is spent.
    Finished,
    /// No worker is left.
    Failed,
}

#[derive(Clone, Copy, Default)]
struct Hand {
    is_hired: bool,
    /// Died on this board, and is not replaced without a retry.
    is_lost: bool,
    tables: Option<(Size, Strength)>,
    refused: Option<Strength>,
    task: Option<(u32, Task)>,
    progress: u8,
    memory: usize,
    silent_ticks: u32,
}

impl Hand {
    fn strength(&self, size: Size) -> Strength {
        self.tables.filter(|tables| tables.0 == size).map_or(Strength::Plain, |tables| tables.1)
    }
}

pub struct Crew {
    device: Device,
    hands: [Hand; Device::MOST_WORKERS],
    plan: Option<Plan>,
    last_size: Option<Size>,
    last_id: u32,
    paused: bool,
    commands: Vec<Command>,
}

impl Crew {
    pub fn new(device: Device) -> Self {
        let hands = Default::default();
        Self { device, hands, plan: None, last_size: None, last_id: 0, paused: false, commands: Vec::new() }
    }

    /// Drops whatever was in hand, and goes on from what `proof` knows.
    pub fn start(&mut self, proof: Proof, effort: Effort) {
        self.cancel();
        let size = proof.problem().size();
        if self.last_size.replace(size) != Some(size) {
            self.rest();
        }
        self.hands.iter_mut().for_each(|hand| hand.refused = None);
        self.plan = Some(Plan::new(proof, effort));
        self.resume();
    }

    pub fn cancel(&mut self) {
        self.drop_tasks();
        self.plan = None;
    }

    pub fn pause(&mut self) {
        self.paused = true;
        self.tell_busy(&Request::Pause);
    }

    /// Goes on after a pause, or tries again after a failure.
    pub fn resume(&mut self) {
        self.paused = false;
        self.hands.iter_mut().for_each(|hand| (hand.is_lost, hand.silent_ticks) = (false, 0));
        self.tell_busy(&Request::Resume);
        self.assign();
    }

    /// Gives memory back. Only one small worker stays, with its tables, for the next board.
    pub fn rest(&mut self) {
        for slot in 0..self.hands.len() {
            if slot > 0 || self.hands[slot].memory > HEAVY {
                self.dismiss(slot);
            }
        }
    }

    pub fn receive(&mut self, slot: usize, reply: Reply) {
        let hand = &mut self.hands[slot];
        (hand.memory, hand.silent_ticks) = (reply.memory, 0);
        let (Some(plan), Some((_, task))) = (&mut self.plan, hand.task.filter(|task| task.0 == reply.id))
        else {
            return;
        };
        let size = plan.proof.problem().size();
        plan.count(task, reply.nodes);
        match (task, reply.news) {
            (_, News::Working(progress)) => return hand.progress = progress,
            (Task::Build(strength), News::Built) => hand.tables = Some((size, strength)),
            (Task::Build(strength), _) => hand.refused = Some(strength),
            (_, news) => plan.finish(task, hand.strength(size), news),
        }
        hand.task = None;
        self.assign();
    }

    /// The worker failed to load, or died. Any others that are running take over its task.
    pub fn lose(&mut self, slot: usize) {
        self.dismiss(slot);
        self.hands[slot].is_lost = true;
        if self.hands.iter().all(|hand| !hand.is_hired) {
            self.hands.iter_mut().for_each(|hand| hand.is_lost = true);
        }
        self.assign();
    }

    /// To be called four times a second. A worker that the system kills sends no word of it.
    pub fn tick(&mut self) {
        for slot in 0..self.hands.len() {
            let hand = &mut self.hands[slot];
            hand.silent_ticks += u32::from(hand.task.is_some() && !self.paused);
            if hand.silent_ticks > PATIENCE[usize::from(hand.memory == 0)] {
                self.lose(slot);
            }
        }
    }

    pub fn offer_quick_solution(&mut self) {
        if let Some(plan) = &mut self.plan {
            plan.proof.offer_quick_solution();
        }
        self.assign();
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn proof(&self) -> Option<&Proof> {
        self.plan.as_ref().map(|plan| &plan.proof)
    }

    pub fn work(&self) -> Work {
        self.plan.as_ref().map(|plan| plan.work).unwrap_or_default()
    }

    /// All workers' wasm memory, in bytes.
    pub fn memory(&self) -> usize {
        self.hands.iter().map(|hand| hand.memory).sum()
    }

    pub fn has_lost_a_worker(&self) -> bool {
        self.hands.iter().any(|hand| hand.is_lost)
    }

    pub fn activity(&self) -> Activity {
        let building = |hand: &Hand| match hand.task {
            Some((_, Task::Build(strength))) => Some(Activity::Building(strength, hand.progress)),
            _ => None,
        };
        if self.proof().is_none_or(Proof::is_proved) {
            Activity::Finished
        } else if self.hands.iter().all(|hand| hand.is_lost) {
            Activity::Failed
        } else if self.paused {
            Activity::Paused
        } else if self.hands.iter().all(|hand| hand.task.is_none()) {
            Activity::Finished
        } else {
            self.hands.iter().find_map(building).unwrap_or(Activity::Searching)
        }
    }

    fn assign(&mut self) {
        let Some(plan) = self.plan.as_mut().filter(|_| !self.paused) else { return };
        if plan.proof.is_proved() {
            return self.drop_tasks();
        }
        let problem = plan.proof.problem().gap_last();
        let size = problem.size();
        let slots =
            (0..self.device.workers(size)).filter(|&slot| !self.hands[slot].is_lost).collect::<Vec<_>>();
        let lead = slots.iter().copied().rev().max_by_key(|&slot| self.hands[slot].strength(size));
        // The lead chooses first, since it has the best tables.
        for slot in lead.into_iter().chain(slots) {
            let hand = &mut self.hands[slot];
            let ceiling = self.device.ceiling(size, slot);
            let ability = Ability {
                has: hand.strength(size),
                may_have: hand.refused.map_or(ceiling, Strength::weaker),
                is_lead: Some(slot) == lead,
                widest_beam: self.device.widest_beam(),
            };
            let Some(task) = hand.task.is_none().then(|| plan.next_task(ability)).flatten() else { continue };
            if let Task::Build(_) = task {
                hand.tables.take_if(|tables| tables.0 != size);
            }
            self.last_id += 1;
            (hand.task, hand.is_hired, hand.progress, hand.silent_ticks) =
                (Some((self.last_id, task)), true, 0, 0);
            let request = Request::Start { id: self.last_id, board: problem.board().to_string(), task };
            self.commands.push(Command::Send(slot, request));
        }
    }

    fn tell_busy(&mut self, request: &Request) {
        let busy = (0..self.hands.len()).filter(|&slot| self.hands[slot].task.is_some());
        self.commands.extend(busy.map(|slot| Command::Send(slot, request.clone())));
    }

    fn drop_tasks(&mut self) {
        self.tell_busy(&Request::Pause);
        self.hands.iter_mut().for_each(|hand| hand.task = None);
    }

    fn dismiss(&mut self, slot: usize) {
        let hand = std::mem::take(&mut self.hands[slot]);
        self.hands[slot].is_lost = hand.is_lost;
        if let (Some(plan), Some((_, task))) = (&mut self.plan, hand.task) {
            plan.abandon(task);
        }
        if hand.is_hired {
            self.commands.push(Command::Dismiss(slot));
        }
    }
}
