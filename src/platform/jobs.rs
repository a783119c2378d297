//! Hands a job to a worker, and gives back a task that waits for its answer.

use crate::rules::fault::Fault;
use crate::rules::job::{self, ByteTask, Job, Report};
use crate::rules::task::{self, Status, Task};

/// The job begins at the task's first step, runs only while the task goes on being stepped, and is cancelled
/// when the task is dropped. So a covered scene and a hidden page do no searching.
pub fn start_job<J: Job>(job: J) -> Box<dyn Task<Output = J::Answer>> {
    Box::new(task::map(send(job::request(&job)), |answer| job::decode(&answer)))
}

fn send(request: Vec<u8>) -> ByteTask {
    #[cfg(test)]
    if !super::inline_worker::is_bypassed() {
        return super::inline_worker::start(request);
    }
    Box::new(Waiting::<super::Worker>::new(request))
}

/// One job's line to whatever does it. Dropping it cancels the job.
pub(super) trait Line {
    fn open(request: Vec<u8>) -> Self;

    /// Lets the job run for a little longer.
    fn keep_running(&mut self);

    /// Returns the next report that has come, or why none will come.
    fn receive(&mut self) -> Result<Option<Report>, Silence>;
}

/// Why something that a page has to fetch gives no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    not(any(test, target_arch = "wasm32")),
    expect(dead_code, reason = "only a page has to fetch its worker")
)]
pub enum Silence {
    Fetching,
    Unreachable,
    Crashed,
}

pub(super) struct Waiting<L> {
    request: Vec<u8>,
    line: Option<L>,
    silence: Option<Silence>,
    slices: u32,
    progress: Option<f32>,
    better: Option<Vec<u8>>,
}

impl<L> Waiting<L> {
    pub fn new(request: Vec<u8>) -> Self {
        Self { request, line: None, silence: None, slices: 0, progress: None, better: None }
    }
}

impl<L: Line> Task for Waiting<L> {
    type Output = Vec<u8>;

    fn step(&mut self) -> Option<Vec<u8>> {
        let line = self.line.get_or_insert_with(|| L::open(std::mem::take(&mut self.request)));
        line.keep_running();
        loop {
            let received = line.receive();
            self.silence = received.as_ref().err().copied();
            let report = received.ok()??;
            if report.answer.is_some() {
                return report.answer;
            }
            self.slices = report.slices;
            self.progress = report.progress;
            self.better = report.better.or(self.better.take());
        }
    }

    fn progress(&self) -> Option<f32> {
        self.progress
    }

    fn best_so_far(&mut self) -> Option<Vec<u8>> {
        self.better.take()
    }

    fn status(&self) -> Status {
        match self.silence {
            None => Status::InWorker { slices: self.slices },
            Some(Silence::Fetching) => Status::Fetching,
            Some(Silence::Unreachable) => Status::Failed(Fault::new("job.unreachable")),
            Some(Silence::Crashed) => Status::Failed(Fault::new("job.crashed")),
        }
    }
}
