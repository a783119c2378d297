//! Sokoban's screens.

use super::games::Entry;
use super::reading::Reading;
use crate::rules::fault::Fault;

pub const ENTRY: Entry = Entry {
    menu: |_| Box::new(Reading::new("Sokoban", "")),
    open: |_, _| Err(Fault::new("fault.not-a-puzzle")),
    import: |_, _| None,
    daily: None,
    miniature: |_, _, _| {},
    switches: &[],
};
