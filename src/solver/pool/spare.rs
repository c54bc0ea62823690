//! A worker for what is no part of a proof. Its replies reach only whoever borrowed it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::solver::command::Command;
use crate::solver::device::Device;
use crate::worker::{Report, Request};

type Inbox = RefCell<Vec<Option<Report>>>;

/// Dropping it ends the worker, which gives its memory back.
pub struct Loan(Rc<Inbox>);

impl Loan {
    /// What has come since last asked. `None` means that the worker has died.
    pub fn take_reports(&self) -> Vec<Option<Report>> {
        self.0.take()
    }
}

#[derive(Default)]
pub struct SpareWorker {
    /// `None` while no worker is running.
    inbox: Option<Weak<Inbox>>,
    commands: Vec<Command>,
}

impl SpareWorker {
    pub const SLOT: usize = Device::MOST_WORKERS;

    /// Ends any earlier loan.
    pub fn lend(&mut self) -> Loan {
        let loan = Loan(Rc::default());
        if self.inbox.replace(Rc::downgrade(&loan.0)).is_some() {
            self.commands.push(Command::Dismiss(Self::SLOT));
        }
        loan
    }

    pub fn send(&mut self, request: Request) {
        self.commands.push(Command::Send(Self::SLOT, request));
    }

    pub fn deliver(&mut self, report: Option<Report>) {
        if let Some(inbox) = self.inbox.as_ref().and_then(Weak::upgrade) {
            inbox.borrow_mut().push(report);
        }
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        if self.inbox.take_if(|inbox| inbox.strong_count() == 0).is_some() {
            self.commands.push(Command::Dismiss(Self::SLOT));
        }
        std::mem::take(&mut self.commands)
    }
}
