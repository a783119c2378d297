//! The tests' worker. It does a slice at each step, on the caller's thread, so that a test runs alike everywhere.

use std::cell::Cell;

use super::jobs::{Line, Silence, Waiting};
use crate::rules::job::{ByteTask, Report, Work};
use crate::rules::task::{Status, Task};

thread_local! {
    static SILENCE: Cell<Option<Silence>> = const { Cell::new(None) };
    static IS_BYPASSED: Cell<bool> = const { Cell::new(false) };
}

/// Keeps the worker and the late assets from this test, or with `None` lets them come.
pub fn set_silence(silence: Option<Silence>) {
    SILENCE.set(silence);
}

pub(super) fn silence() -> Option<Silence> {
    SILENCE.get()
}

/// Sends this test's jobs to the real worker.
pub fn bypass() {
    IS_BYPASSED.set(true);
}

pub(super) fn is_bypassed() -> bool {
    IS_BYPASSED.get()
}

pub(super) fn start(request: Vec<u8>) -> ByteTask {
    Box::new(Inline(Waiting::new(request)))
}

struct InlineLine {
    work: Work,
    report: Option<Report>,
}

impl Line for InlineLine {
    fn open(request: Vec<u8>) -> Self {
        Self { work: Work::begin(&request), report: None }
    }

    fn keep_running(&mut self) {
        if SILENCE.get().is_none() {
            self.work.step();
            self.report = Some(self.work.report());
        }
    }

    fn receive(&mut self) -> Result<Option<Report>, Silence> {
        SILENCE.get().map_or(Ok(self.report.take()), Err)
    }
}

/// It says that it runs in the frame, and so gets the harness's fixed number of steps.
struct Inline(Waiting<InlineLine>);

impl Task for Inline {
    type Output = Vec<u8>;

    fn step(&mut self) -> Option<Vec<u8>> {
        self.0.step()
    }

    fn progress(&self) -> Option<f32> {
        self.0.progress()
    }

    fn best_so_far(&mut self) -> Option<Vec<u8>> {
        self.0.best_so_far()
    }

    fn status(&self) -> Status {
        match self.0.status() {
            Status::InWorker { .. } => Status::InFrame,
            status => status,
        }
    }
}
