//! What cuts a search short: Ctrl-C, which still wants the best answer so far, and a closed pipe,
//! which wants nothing. Either way the program then dies of the signal, as shells expect.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use signal_hook::consts::SIGINT;
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

pub struct Interrupt {
    has_come: Arc<AtomicBool>,
    /// While there is no answer to wait for.
    ends_at_once: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn listen() -> Self {
        let [has_come, ends_at_once] = [false, true].map(|flag| Arc::new(AtomicBool::new(flag)));
        // If they cannot be set, Ctrl-C simply ends the program.
        let _ = flag::register_conditional_default(SIGINT, ends_at_once.clone())
            .and_then(|_| flag::register(SIGINT, has_come.clone()));
        Self { has_come, ends_at_once }
    }

    /// Lets `work` finish and print after a Ctrl-C, which then takes effect.
    pub fn held_back_for<T>(&self, work: impl FnOnce() -> T) -> T {
        self.ends_at_once.store(false, SeqCst);
        let result = work();
        self.ends_at_once.store(true, SeqCst);
        if self.has_come.load(SeqCst) {
            let _ = emulate_default_handler(SIGINT);
        }
        result
    }

    /// For a search to ask as it goes.
    pub fn keeps_going(&self) -> bool {
        if is_output_closed() {
            die_of_closed_pipe();
        }
        !self.has_come.load(SeqCst)
    }
}

pub fn die_of_closed_pipe() {
    #[cfg(unix)]
    let _ = emulate_default_handler(signal_hook::consts::SIGPIPE);
}

/// A write would tell too, but the next may be a whole time limit away.
#[cfg(unix)]
fn is_output_closed() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let output = std::io::stdout();
    let mut polled = [PollFd::new(&output, PollFlags::OUT)];
    poll(&mut polled, Some(&Timespec::default())).is_ok()
        && polled[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

#[cfg(not(unix))]
fn is_output_closed() -> bool {
    false
}
