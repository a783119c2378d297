//! The web page's second module: the rules alone, built for speed. `assets/web/worker.js` calls it.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the game uses the rest of the rules")]

mod assets;
mod rules;

use std::cell::RefCell;

use rules::job::{self, Work};

thread_local! {
    /// Holds a request on its way in, or a report on its way out.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static WORK: RefCell<Option<Work>> = const { RefCell::new(None) };
}

/// Makes room for a request, and returns where it is to be written.
#[unsafe(no_mangle)]
extern "C" fn make_room(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn begin() {
    WORK.set(Some(Work::begin(&BUFFER.take())));
}

/// Does a slice, and returns whether there are more to do.
#[unsafe(no_mangle)]
extern "C" fn step() -> bool {
    WORK.with_borrow_mut(|work| work.as_mut().is_some_and(Work::step))
}

/// Writes a report, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn report() -> *const u8 {
    let report = WORK.with_borrow_mut(|work| work.as_mut().map(Work::report)).expect("a job has begun");
    if report.answer.is_some() {
        WORK.set(None);
    }
    BUFFER.set(job::encode(&report));
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn report_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
