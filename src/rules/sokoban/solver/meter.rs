//! Work and memory, counted. The searches are plain loops in `async` functions: awaiting
//! [`Meter::spend`] suspends one when its slice is used up, and the next step resumes it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A unit of work is about a visit to one square: a few nanoseconds.
const SLICE: usize = 40_000;
/// What a search may keep. The allocator's slack and the per-square scratch fit in the rest of 256 MB.
pub const MEMORY_CAP: usize = 192 << 20;

#[derive(Default)]
pub struct Meter {
    work_in_slice: Cell<usize>,
    bytes: Cell<usize>,
}

impl Meter {
    pub fn spend(&self, work: usize) -> impl Future<Output = ()> {
        self.work_in_slice.set(self.work_in_slice.get() + work);
        poll_fn(|_| {
            if self.work_in_slice.get() < SLICE {
                return Poll::Ready(());
            }
            self.work_in_slice.set(0);
            Poll::Pending
        })
    }

    /// Notes memory that is kept until the search ends, or until it is released.
    pub fn claim(&self, bytes: usize) {
        self.bytes.set(self.bytes.get().saturating_add(bytes));
    }

    pub fn release(&self, bytes: usize) {
        self.bytes.set(self.bytes.get() - bytes);
    }

    pub fn bytes(&self) -> usize {
        self.bytes.get()
    }
}

/// Runs a search until it pauses.
pub fn resume<F: Future + ?Sized>(search: Pin<&mut F>) -> Option<F::Output> {
    match search.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    }
}

/// Runs a short search to its end.
pub fn at_once<T>(search: impl Future<Output = T>) -> T {
    let mut search = pin!(search);
    std::iter::repeat_with(|| resume(search.as_mut())).flatten().next().expect("it repeats for ever")
}
