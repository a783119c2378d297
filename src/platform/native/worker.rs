//! Each job has a thread. A thread that is done waits for the next job, with the tables that it has built.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::platform::jobs::{Line, Silence};
use crate::rules::job::{Report, Work};

/// A job reports, and looks for orders, this often.
const TURN: Duration = Duration::from_millis(10);
/// A job pauses when it has not been asked after for this long.
const LEASE: Duration = Duration::from_millis(500);

thread_local! {
    static SPARE_THREAD: RefCell<Option<Sender<Order>>> = const { RefCell::new(None) };
}

struct Order {
    request: Vec<u8>,
    /// Each message is a time to run until. The job is cancelled when this closes.
    leases: Receiver<Instant>,
    reports: Sender<Report>,
}

pub struct Worker {
    thread: Sender<Order>,
    leases: Sender<Instant>,
    reports: Receiver<Report>,
    last_renewal: Option<Instant>,
    has_answered: bool,
}

impl Line for Worker {
    fn open(request: Vec<u8>) -> Self {
        let (leases, leases_received) = mpsc::channel();
        let (reports_sent, reports) = mpsc::channel();
        let thread = SPARE_THREAD.take().unwrap_or_else(spawn);
        // If there is no thread, the order is dropped, and `receive` finds its channel closed.
        thread.send(Order { request, leases: leases_received, reports: reports_sent }).ok();
        Self { thread, leases, reports, last_renewal: None, has_answered: false }
    }

    fn keep_running(&mut self) {
        if self.last_renewal.is_none_or(|renewal| renewal.elapsed() > TURN) {
            self.last_renewal = Some(Instant::now());
            self.leases.send(Instant::now() + LEASE).ok();
        }
    }

    fn receive(&mut self) -> Result<Option<Report>, Silence> {
        match self.reports.try_recv() {
            Ok(report) => {
                self.has_answered = report.answer.is_some();
                Ok(Some(report))
            }
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Silence::Crashed),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if self.has_answered {
            SPARE_THREAD.set(Some(self.thread.clone()));
        }
    }
}

fn spawn() -> Sender<Order> {
    let (sender, orders) = mpsc::channel();
    thread::Builder::new().name("worker".into()).spawn(|| orders.into_iter().for_each(carry_out)).ok();
    sender
}

fn carry_out(Order { request, leases, reports }: Order) {
    let mut work = Work::begin(&request);
    drop(request);
    let mut until = Instant::now();
    loop {
        match leases.try_recv() {
            Ok(later) => until = later,
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) if Instant::now() >= until => match leases.recv() {
                Ok(later) => until = later,
                Err(_) => return,
            },
            Err(TryRecvError::Empty) => {
                let turn_end = Instant::now() + TURN;
                while work.step() && Instant::now() < turn_end {}
                let report = work.report();
                let has_answered = report.answer.is_some();
                if reports.send(report).is_err() || has_answered {
                    return;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{inline_worker, start_job};
    use crate::rules::job;
    use crate::rules::puzzle::Search;
    use crate::rules::puzzle::toy::Walk;
    use crate::rules::sokoban::generate::{Generator, Order};
    use crate::rules::sokoban::jobs::Generate;
    use crate::rules::task::Task;

    #[test]
    fn a_thread_makes_of_a_seed_what_the_generator_does() {
        inline_worker::bypass();
        let order = Order { boxes: 1, difficulty: 3.0, ..Order::DEFAULT_ROOM };
        for seed in 0..2 {
            let expected = Generator::new(order, seed).unwrap().finish();
            assert_eq!(start_job(Generate { order, seed }).finish(), expected);
        }
    }

    #[test]
    fn a_job_that_is_dropped_ends() {
        let mut baffling = Walk::new(9);
        baffling.at = Walk::BAFFLING;
        let mut worker = Worker::open(job::request(&Search::Solution(baffling)));
        worker.keep_running();
        let reports = std::mem::replace(&mut worker.reports, mpsc::channel().1);
        drop(worker);
        // This would wait for ever if the thread kept the job.
        assert!(reports.into_iter().all(|report| report.answer.is_none()));
    }

    #[test]
    fn a_thread_that_panics_is_reported() {
        let mut worker = Worker::open(job::encode(&"no such job"));
        while worker.receive().is_ok() {
            thread::yield_now();
        }
        assert!(matches!(worker.receive(), Err(Silence::Crashed)));
    }
}
