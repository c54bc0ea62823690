//! Set: from the form to an order, and from the order to its boards.

use std::rc::Rc;

use super::findings::Set;
use crate::classroom::{Need, Order, SetError, Setting};
use crate::game::read_size;
use crate::notation::{ReadError, even_out};
use crate::puzzle::{GoalClass, Metric, Size};
use crate::save::OrderForm;
use crate::solver::{Effort, Search, Status, TimeLimit};
use crate::state::services::Services;

/// For each proof, as in the terminal. Until the first answer, a shortcut is not seen.
const LIMIT: TimeLimit = TimeLimit { first_answer_ms: 100, total_ms: 15_000 };
/// Each is a few milliseconds at most. After so many, the page has a turn.
const STEPS_AT_A_TIME: usize = 6;
const REDRAW_MS: u64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum SetFault {
    Goal(ReadError),
    GoalOfAnotherSize(Size),
    Depths,
    Counts,
    Seed,
    Refused(SetError),
    WorkerFailed,
}

pub enum Setter {
    Idle,
    Making(Box<Making>),
    Made(Rc<Set>),
    Failed(SetFault),
}

pub struct Making {
    order: Order,
    setting: Setting,
    search: Option<Search>,
    drawn_at: u64,
}

impl Setter {
    /// The boards that are proved, and all that are to be.
    pub fn progress(&self) -> Option<(usize, usize)> {
        if let Self::Making(making) = self { Some(making.setting.progress()) } else { None }
    }

    pub(super) fn idle(form: &OrderForm, services: &mut Services) -> Self {
        if let Ok(order) = order_of(form) {
            services.pool.prepare(GoalClass::of(&order.target(), Metric::Moves));
        }
        Self::Idle
    }

    pub(super) fn start(form: &OrderForm, services: &Services) -> Self {
        let begin = |order: Order| {
            if let Some(set) = services.findings.set.clone().filter(|set| set.order == order) {
                return Ok(Self::Made(set));
            }
            let setting = Setting::new(&order).map_err(SetFault::Refused)?;
            let drawn_at = services.now.steady;
            Ok(Self::Making(Making { order, setting, search: None, drawn_at }.into()))
        };
        order_of(form).and_then(begin).unwrap_or_else(Self::Failed)
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let Self::Making(making) = self else { return false };
        match making.work(services) {
            Ok(None) if services.now.steady < making.drawn_at + REDRAW_MS => return false,
            Ok(None) => making.drawn_at = services.now.steady,
            Ok(Some(set)) => *self = Self::Made(services.findings.set.insert(set.into()).clone()),
            Err(fault) => *self = Self::Failed(fault),
        }
        true
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let Self::Making(making) = self else { return None };
        making.search.as_ref().map_or(Some(making.drawn_at), Search::next_wake)
    }
}

impl Making {
    /// `None` while there is more to do.
    fn work(&mut self, services: &mut Services) -> Result<Option<Set>, SetFault> {
        let (pool, now) = (&mut services.pool, services.now.steady);
        for _ in 0..STEPS_AT_A_TIME {
            if let Some(search) = &mut self.search {
                search.update(pool, now);
                if search.is_running() && !self.setting.is_shortcut(search.proof().at_most()) {
                    break;
                }
                search.stop(pool, now);
                if search.status() == Status::Failed {
                    return Err(SetFault::WorkerFailed);
                }
                self.setting.hear(search.proof()).map_err(SetFault::Refused)?;
                self.search = None;
            }
            match self.setting.advance().map_err(SetFault::Refused)? {
                Need::Time => {}
                // Many a walk is proved by its board's estimate alone.
                Need::Search(proof) if proof.is_proved() => {
                    self.setting.hear(&proof).map_err(SetFault::Refused)?;
                }
                Need::Search(proof) => {
                    self.search = Some(Search::start(pool, *proof, Effort::Full, Some(LIMIT), now));
                }
                Need::Nothing(exercises) => {
                    return Ok(Some(Set { order: self.order.clone(), exercises }));
                }
            }
        }
        Ok(None)
    }
}

fn order_of(form: &OrderForm) -> Result<Order, SetFault> {
    let number = |text: &str| even_out(text).trim().parse::<u64>().ok();
    let count = |text: &str| match text.trim() {
        "" => Ok(0),
        _ => number(text).map(|it| it.try_into().unwrap_or(usize::MAX)).ok_or(SetFault::Counts),
    };
    let order = Order {
        size: read_size(&form.size).unwrap_or(Size::THREE),
        goal: form.goal.parse().map_err(SetFault::Goal)?,
        depths: Order::read_depths(&form.depths).ok_or(SetFault::Depths)?,
        count: count(&form.count)?,
        unsolvable: count(&form.unsolvable)?,
        seed: number(&form.seed).ok_or(SetFault::Seed)?,
    };
    match order.target().size() {
        size if size == order.size => Ok(order),
        size => Err(SetFault::GoalOfAnotherSize(size)),
    }
}
