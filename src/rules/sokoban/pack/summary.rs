//! What a list of packs shows of each. It is made by a job, so that no list holds or parses a whole pack.

use std::sync::Arc;

use super::{Pack, Tags};
use crate::rules::job::{Job, wire};
use crate::rules::puzzle::Puzzle;
use crate::rules::random::stable_hash;
use crate::rules::sokoban::Level;
use crate::rules::task::{Ready, Task};

/// That of a file that cannot be read is empty.
#[derive(Default)]
pub struct Summary {
    pub tags: Tags,
    /// The first playable level, if there is one.
    pub cover: Option<Level>,
    /// The `stable_hash` of each playable level's ID.
    pub levels: Vec<u64>,
}

wire!(struct Summary { tags, cover, levels });

pub struct Summarize(pub Arc<Vec<u8>>);

wire!(struct Summarize { 0 });

impl Job for Summarize {
    type Answer = Summary;

    fn start(self) -> impl Task<Output = Summary> + 'static {
        let pack = Pack::read(&self.0).unwrap_or_default();
        let levels = || pack.entries.iter().filter_map(|entry| entry.level().ok());
        Ready::new(Summary {
            tags: pack.tags.clone(),
            cover: levels().next().cloned(),
            levels: levels().map(|level| stable_hash(level.id().to_string().bytes())).collect(),
        })
    }
}
