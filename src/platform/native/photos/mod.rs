//! Decodes photos on a thread of their own, since one takes many frames.

mod codec;
mod exif;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::photo::{self, Photo, PhotoTask};
use crate::rules::fault::Fault;
use crate::rules::task::Task;

/// How long a step waits for the thread. A test counts frames, so there it waits to the end.
const STEP: Duration = if cfg!(test) { Duration::MAX } else { Duration::from_micros(500) };

/// To about `max_pixels`.
pub fn decode_photo(bytes: Arc<Vec<u8>>, max_pixels: usize) -> PhotoTask<Photo> {
    in_background(move || Photo::decode_within(&bytes, max_pixels))
}

/// The JPEG to keep of a picture. What its header shows to be wrong is refused at once.
pub fn small_copy(bytes: Arc<Vec<u8>>) -> Result<PhotoTask<Vec<u8>>, Fault> {
    Photo::check(&bytes)?;
    Ok(in_background(move || Ok(Photo::decode(&bytes)?.encode())))
}

struct Background<T>(Receiver<Result<T, Fault>>);

fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Fault> + Send + 'static,
) -> PhotoTask<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()).ok());
    Box::new(Background(receiver))
}

impl<T> Task for Background<T> {
    type Output = Result<T, Fault>;

    fn step(&mut self) -> Option<Self::Output> {
        match self.0.recv_timeout(STEP) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(photo::damaged())),
        }
    }
}
