//! Several searches taking turns, since none is the best on every level.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::Poll;

/// A search that may give up, with how many slices it gets in a row.
pub type Runner<'a, T> = (usize, Pin<Box<dyn Future<Output = Option<T>> + 'a>>);

/// The first answer. The first runner has `head_start` slices to itself.
pub async fn race<T>(mut runners: Vec<Runner<'_, T>>, head_start: usize) -> Option<T> {
    let mut slices_left = head_start;
    poll_fn(|context| {
        match runners[0].1.as_mut().poll(context) {
            Poll::Pending if slices_left > 1 => {
                slices_left -= 1;
                return Poll::Pending;
            }
            Poll::Pending => runners.rotate_left(1),
            Poll::Ready(None) if runners.len() > 1 => drop(runners.remove(0)),
            answer => return answer,
        }
        slices_left = runners[0].0;
        Poll::Pending
    })
    .await
}
