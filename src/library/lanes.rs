//! Solving many boards. Each lane is a thread that takes the next whole board, since that needs no
//! messages between the cores.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::solution::Solution;
use super::solver::Solver;
use super::threads::A_MOMENT;
use crate::puzzle::Solvable;

/// The lanes wait when so many solutions have not been taken.
const BACKLOG: usize = 256;

type Timed = (Solution, Duration);

impl Solver {
    /// Solves the problems side by side, and gives each solution in order, with the time that it
    /// took. The time limit is for each. The work is done on other threads, which share
    /// their tables.
    ///
    /// While the iterator waits, `keep_going` is asked every few milliseconds, with the number of
    /// problems that are done. After a no, those under way give their best so far, and the iterator
    /// ends before the first that was not begun. Dropping it ends the work too.
    ///
    /// ```
    /// use fifteen::{Goal, Shuffles, Size, Solver};
    ///
    /// let problems = Shuffles::new(Size::new(3, 3).unwrap(), Goal::Snail, 7).take(20).collect();
    /// let solutions = Solver::new().with_threads(4).solve_all(problems, |_| true);
    /// assert_eq!(solutions.filter(|(solution, _)| solution.is_proved_optimal()).count(), 20);
    /// ```
    pub fn solve_all<KeepGoing: FnMut(usize) -> bool>(
        &self,
        problems: Vec<Solvable>,
        keep_going: KeepGoing,
    ) -> impl Iterator<Item = (Solution, Duration)> + use<KeepGoing> {
        let queue = Arc::new(Queue { problems, ..Queue::default() });
        let lanes = self.settings.threads.min(queue.problems.len());
        let (tell, news) = sync_channel(BACKLOG);
        for nth in 0..lanes {
            // Threads that are left over help with a lane's board.
            let threads = (self.settings.threads + nth) / lanes;
            let (settings, stock) = (self.settings.clone(), Arc::clone(&self.stock));
            let (queue, tell) = (queue.clone(), tell.clone());
            thread::spawn(move || queue.work(Self::sharing(settings, threads, stock), &tell));
        }
        InOrder { queue, news, early: BTreeMap::new(), given: 0, keep_going }
    }
}

#[derive(Default)]
struct Queue {
    problems: Vec<Solvable>,
    taken: AtomicUsize,
    is_stopped: AtomicBool,
}

impl Queue {
    fn work(&self, mut solver: Solver, tell: &SyncSender<(usize, Timed)>) {
        while !self.is_stopped.load(Relaxed) {
            let index = self.taken.fetch_add(1, Relaxed);
            let Some(problem) = self.problems.get(index) else { return };
            let began = Instant::now();
            let solution = solver.solve(problem, |_| !self.is_stopped.load(Relaxed));
            // Whoever drops the other end has stopped the queue.
            let _ = tell.send((index, (solution, began.elapsed())));
        }
    }
}

struct InOrder<KeepGoing> {
    queue: Arc<Queue>,
    news: Receiver<(usize, Timed)>,
    early: BTreeMap<usize, Timed>,
    given: usize,
    keep_going: KeepGoing,
}

impl<KeepGoing: FnMut(usize) -> bool> Iterator for InOrder<KeepGoing> {
    type Item = Timed;

    fn next(&mut self) -> Option<Timed> {
        while self.given < self.queue.problems.len() {
            if let Some(timed) = self.early.remove(&self.given) {
                self.given += 1;
                return Some(timed);
            }
            if !(self.keep_going)(self.given + self.early.len()) {
                self.queue.is_stopped.store(true, Relaxed);
            }
            match self.news.recv_timeout(A_MOMENT) {
                Ok((index, timed)) => drop(self.early.insert(index, timed)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        None
    }
}

impl<KeepGoing> Drop for InOrder<KeepGoing> {
    fn drop(&mut self) {
        self.queue.is_stopped.store(true, Relaxed);
    }
}
