//! Makes a `Task` of a job with many loops, which is written as an `async fn` that pauses now and then.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::{future, mem};

use super::task::Task;

/// The bytes that are dealt with in one step.
pub const SLICE: usize = 4096;

/// Counts a job's work, to end a step when there has been enough.
#[derive(Default)]
pub struct Pace {
    bytes: usize,
}

impl Pace {
    pub fn count(&mut self, bytes: usize) -> impl Future<Output = ()> + use<> {
        self.bytes += bytes;
        let mut is_due = self.bytes >= SLICE;
        if is_due {
            self.bytes = 0;
        }
        future::poll_fn(move |_| if mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) })
    }
}

/// A job that waits for nothing but its `Pace`.
pub struct Paced<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Paced<'a, T> {
    pub fn new(job: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(job))
    }
}

impl<T> Task for Paced<'_, T> {
    type Output = T;

    fn step(&mut self) -> Option<T> {
        resume(self.0.as_mut())
    }
}

/// Runs a job until it pauses.
pub fn resume<F: Future + ?Sized>(job: Pin<&mut F>) -> Option<F::Output> {
    match job.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    }
}

/// The text in pieces of about a step each.
pub fn slices(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = (SLICE..text.len()).find(|&end| text.is_char_boundary(end)).unwrap_or(text.len());
        let (slice, rest) = text.split_at(end);
        text = rest;
        (!slice.is_empty()).then_some(slice)
    })
}

/// Where `word` first starts.
pub async fn find(text: &str, word: &str, pace: &mut Pace) -> Option<usize> {
    let mut start = 0;
    for slice in slices(text) {
        let mut firsts = slice.match_indices(word.chars().next()?).map(|(at, _)| start + at);
        if let Some(found) = firsts.find(|&at| text[at..].starts_with(word)) {
            return Some(found);
        }
        start += slice.len();
        pace.count(slice.len()).await;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_across_two_slices_and_no_letter_is_cut() {
        for lead in SLICE / 3 - 3..SLICE / 3 + 3 {
            let text = "仓".repeat(lead) + "<库>";
            assert_eq!(slices(&text).collect::<String>(), text);
            assert_eq!(Paced::new(find(&text, "<库>", &mut Pace::default())).finish(), Some(3 * lead));
        }
    }
}
