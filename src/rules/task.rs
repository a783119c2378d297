//! Slow work, done in slices, so that it can be paused, cancelled and counted.

use super::fault::Fault;
use super::job::wire;

/// A solver, generator or table build. Dropping it cancels it.
pub trait Task {
    type Output;

    /// Does a slice of work, well under a millisecond natively, and gives the result once there is one.
    ///
    /// Slices are measured in work, never by the clock, so a seed gives one result everywhere.
    /// A task is not stepped again after it has answered.
    fn step(&mut self) -> Option<Self::Output>;

    /// From 0 to 1, where the task can tell.
    fn progress(&self) -> Option<f32> {
        None
    }

    /// The best that it has found so far, for a caller who can wait no longer. It need not give one twice,
    /// and the task may be stepped on afterwards.
    fn best_so_far(&mut self) -> Option<Self::Output> {
        None
    }

    fn status(&self) -> Status {
        Status::InFrame
    }

    /// Says why it will never answer, if it never will.
    fn failure(&self) -> Option<Fault> {
        if let Status::Failed(fault) = self.status() { Some(fault) } else { None }
    }

    /// Steps at least once, and on for as long as `may_go_on`.
    fn run_while(&mut self, may_go_on: &mut dyn FnMut() -> bool) -> Option<Self::Output> {
        loop {
            let output = self.step();
            if output.is_some() || !may_go_on() {
                return output;
            }
        }
    }

    fn finish(&mut self) -> Self::Output {
        self.run_while(&mut || true).expect("it ran until it answered")
    }
}

/// Where a task's work is done. Outside the frame, a step only asks for news.
#[derive(Debug, PartialEq)]
pub enum Status {
    InFrame,
    InWorker {
        slices: u32,
    },
    /// What it needs has yet to be downloaded.
    Fetching,
    Failed(Fault),
}

impl<T: Task + ?Sized> Task for Box<T> {
    type Output = T::Output;

    fn step(&mut self) -> Option<T::Output> {
        T::step(self)
    }

    fn progress(&self) -> Option<f32> {
        T::progress(self)
    }

    fn best_so_far(&mut self) -> Option<T::Output> {
        T::best_so_far(self)
    }

    fn status(&self) -> Status {
        T::status(self)
    }
}

/// A task whose result is known already.
pub struct Ready<T>(Option<T>);

impl<T> Ready<T> {
    pub fn new(output: T) -> Self {
        Self(Some(output))
    }
}

impl<T> Task for Ready<T> {
    type Output = T;

    fn step(&mut self) -> Option<T> {
        self.0.take()
    }
}

/// The same work, with its result passed through `convert`.
pub fn map<T: Task, U>(task: T, convert: impl FnMut(T::Output) -> U) -> impl Task<Output = U> {
    struct Map<T, F>(T, F);

    impl<T: Task, U, F: FnMut(T::Output) -> U> Task for Map<T, F> {
        type Output = U;

        fn step(&mut self) -> Option<U> {
            self.0.step().map(&mut self.1)
        }

        fn progress(&self) -> Option<f32> {
            self.0.progress()
        }

        fn best_so_far(&mut self) -> Option<U> {
            self.0.best_so_far().map(&mut self.1)
        }

        fn status(&self) -> Status {
            self.0.status()
        }
    }

    Map(task, convert)
}

pub type Solver<Move> = Box<dyn Task<Output = Verdict<Move>>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict<Move> {
    /// Proven cheapest.
    Optimal(Vec<Move>),
    Solved(Vec<Move>),
    /// Proven.
    Unsolvable,
    /// Out of memory, or of time.
    Unknown,
}

wire!(
    enum Verdict<Move: Wire> {
        Optimal(moves),
        Solved(moves),
        Unsolvable,
        Unknown,
    }
);

impl<Move> Verdict<Move> {
    pub fn of_solution(moves: Vec<Move>, is_proven: bool) -> Self {
        if is_proven { Self::Optimal(moves) } else { Self::Solved(moves) }
    }

    pub fn solution(&self) -> Option<&[Move]> {
        match self {
            Self::Optimal(moves) | Self::Solved(moves) => Some(moves),
            Self::Unsolvable | Self::Unknown => None,
        }
    }
}
