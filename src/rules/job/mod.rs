//! Slow work that leaves the frame. A job and its answer travel as bytes, so that a worker can do it.
//!
//! Only `Work::begin` leads to the searches. A page never calls it, so the linker leaves them out of its module.

mod wire;

use std::any::type_name;

pub(crate) use wire::wire;
pub use wire::{Wire, decode, encode};

use super::game::from_each_game;
use super::task::{self, Task};
use super::*;

/// A question for a worker. `platform::start_job` sends it, and its game's `JOBS` must list it.
pub trait Job: Wire + 'static {
    type Answer: Wire + 'static;

    /// Runs in the worker.
    fn start(self) -> impl Task<Output = Self::Answer> + 'static;
}

/// A task whose answers are encoded.
pub type ByteTask = Box<dyn Task<Output = Vec<u8>>>;

/// Starts the job that a request holds, if that is the one named.
pub type Starter = fn(&str, &[u8]) -> Option<ByteTask>;

pub fn starter<J: Job>(name: &str, job: &[u8]) -> Option<ByteTask> {
    if name != without_crate(type_name::<J>()) {
        return None;
    }
    Some(Box::new(task::map(decode::<J>(job).start(), |answer| encode(&answer))))
}

pub fn request<J: Job>(job: &J) -> Vec<u8> {
    let mut request = encode(&without_crate(type_name::<J>()));
    job.put(&mut request);
    request
}

/// A job is known by the name of its type, in which the game and the worker differ only by their own names.
fn without_crate(type_name: &str) -> String {
    type_name.replace(concat!(env!("CARGO_CRATE_NAME"), "::"), "")
}

/// What a worker tells of a job after each turn at it.
pub struct Report {
    pub slices: u32,
    pub progress: Option<f32>,
    /// The best so far, if it is new.
    pub better: Option<Vec<u8>>,
    pub answer: Option<Vec<u8>>,
}

wire!(struct Report { slices, progress, better, answer });

/// A job in a worker's hands.
pub struct Work {
    task: ByteTask,
    slices: u32,
    best_reported: Vec<u8>,
    answer: Option<Vec<u8>>,
}

#[allow(dead_code, reason = "a page leaves this to its second module")]
impl Work {
    pub fn begin(mut request: &[u8]) -> Self {
        let name = String::take(&mut request);
        let starters = from_each_game!(JOBS).concat();
        #[cfg(test)]
        let starters = [&starters, puzzle::toy::JOBS].concat();
        let task = starters.iter().find_map(|start| start(&name, request));
        let task = task.unwrap_or_else(|| panic!("no game's JOBS lists {name}"));
        Self { task, slices: 0, best_reported: Vec::new(), answer: None }
    }

    /// Does a slice, and returns whether there are more to do.
    pub fn step(&mut self) -> bool {
        self.slices = self.slices.saturating_add(1);
        self.answer = self.task.step();
        self.answer.is_none()
    }

    pub fn report(&mut self) -> Report {
        let answer = self.answer.take();
        let best = if answer.is_none() { self.task.best_so_far() } else { None };
        let better = best.filter(|best| *best != self.best_reported);
        if let Some(better) = &better {
            self.best_reported.clone_from(better);
        }
        Report { slices: self.slices, progress: self.task.progress(), better, answer }
    }
}
