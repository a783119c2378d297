//! What a page remembers through a reload, beside its link, of the playthrough on show.

use super::origin;
use crate::rules::id::PuzzleId;
use crate::save::{Playthrough, Save};

impl Playthrough {
    pub fn bookmark(&self) -> String {
        format!("{:x} {} {}", self.id, self.has_ended_before, origin::write(&self.origin))
    }
}

impl Save {
    /// Returns that very playthrough if it is unfinished, and otherwise its start.
    pub fn recall(&mut self, bookmark: &str, link: PuzzleId) -> Option<Playthrough> {
        let mut fields = bookmark.splitn(3, ' ');
        let id = u64::from_str_radix(fields.next()?, 16).ok()?;
        let had_ended: bool = fields.next()?.parse().ok()?;
        let origin = origin::read(fields.next()?)?;
        let unfinished = self.playthroughs().into_iter().find(|each| each.id == id).cloned();
        let has_ended_before = had_ended || self.has_ended(id);
        Some(unfinished.unwrap_or_else(|| Playthrough { id, has_ended_before, ..self.begin(origin, link) }))
    }
}
