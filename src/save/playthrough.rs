//! Playthroughs: each go at a puzzle, saved whole.

use std::cmp::Reverse;

use super::copies::{Fate, Version};
use super::{Kept, Record, Save, Stamp};
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::rules::sort::Sort;

/// One go at one puzzle. A puzzle may have several.
#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough {
    /// Chosen at random, so it depends on neither the board nor the clock.
    pub id: u64,
    pub origin: Origin,
    /// The puzzle, options and all.
    pub link: PuzzleId,
    /// What has been played, as words in the game's own spelling. It is empty until the first move.
    pub turns: String,
    /// The time played, as one word in the game's own spelling.
    pub clock: String,
    pub was_helped: bool,
    /// How many hints it has had, while a few of those are its only help. Otherwise it is 0.
    pub hints: u8,
    /// The player has won or lost this puzzle already, so this is no first try.
    pub has_ended_before: bool,
    /// It is a day's puzzle, and was opened before that day was out.
    pub is_on_time: bool,
    /// It is a kept position, which is gone back to and never played in itself.
    pub kept: Option<Kept>,
    /// It orders the list of unfinished games, and decides nothing else.
    pub(super) stamp: Stamp,
    /// The saved version that this was read from or last written as.
    pub(super) version: Option<Version>,
}

impl Playthrough {
    pub fn has_begun(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Whether it could set a record for its kind of puzzle.
    pub fn is_fresh_deal(&self) -> bool {
        self.origin == Origin::Dealt && !self.has_ended_before
    }

    /// A fresh deal is offered even before its first move, since it cannot be found again.
    fn is_worth_continuing(&self) -> bool {
        self.has_begun() || (self.is_fresh_deal() && !self.was_helped)
    }

    /// Whether a player who asks for `other` means this one.
    fn stands_for(&self, other: &Playthrough) -> bool {
        match other.origin {
            Origin::Link | Origin::Dealt => {
                self.link == other.link && !matches!(self.origin, Origin::DraftTest(_))
            }
            _ => self.origin == other.origin && self.link.has_board_of(&other.link),
        }
    }

    /// Whether it holds all that `other` does.
    fn continues(&self, other: &Playthrough) -> bool {
        let rest = self.turns.strip_prefix(&other.turns);
        self.id == other.id
            && self.link == other.link
            && self.was_helped == other.was_helped
            && (self.hints >= other.hints || self.hints == 0)
            && self.has_ended_before >= other.has_ended_before
            && rest.is_some_and(|rest| !other.has_begun() || rest.is_empty() || rest.starts_with(' '))
    }
}

impl Save {
    /// Starts a playthrough, which is not saved until it is kept.
    pub fn begin(&mut self, origin: Origin, link: PuzzleId) -> Playthrough {
        Playthrough {
            id: self.random.bits(),
            origin,
            link,
            turns: String::new(),
            clock: String::new(),
            was_helped: false,
            hints: 0,
            has_ended_before: false,
            is_on_time: false,
            kept: None,
            stamp: 0,
            version: None,
        }
    }

    /// Starts another go at a puzzle that has ended.
    pub fn begin_again(&mut self, ended: &Playthrough) -> Playthrough {
        let fresh = self.begin(ended.origin.clone(), ended.link.clone());
        Playthrough { has_ended_before: true, is_on_time: ended.is_on_time, ..fresh }
    }

    /// Returns the latest unfinished playthrough of the same puzzle from the same origin, or else `fresh`.
    pub fn resume_or(&self, fresh: Playthrough) -> Playthrough {
        match self.playthroughs().into_iter().find(|each| each.stands_for(&fresh)) {
            Some(unfinished) => Playthrough { link: fresh.link, ..unfinished.clone() },
            None => fresh,
        }
    }

    /// Lists all that have not ended, but for kept positions, the latest first.
    pub fn playthroughs(&self) -> Vec<&Playthrough> {
        self.playthroughs_where(&|each| each.kept.is_none())
    }

    pub(super) fn playthroughs_where(&self, is_wanted: &dyn Fn(&Playthrough) -> bool) -> Vec<&Playthrough> {
        let live = self.progress().playthroughs.live().map(|(.., each)| each);
        let mut all: Vec<_> = live.filter(|each| is_wanted(each)).collect();
        all.order_by_key(|each| Reverse((each.stamp, each.version)));
        all
    }

    /// Lists those that Continue offers, the latest first.
    pub fn unfinished(&self) -> Vec<&Playthrough> {
        self.playthroughs().into_iter().filter(|each| each.is_worth_continuing()).collect()
    }

    /// Whether any window has played this playthrough to its end.
    pub fn has_ended(&self, id: u64) -> bool {
        self.progress().playthroughs.was_removed(&id)
    }

    /// Whether another window has taken it from where it stands here to its end.
    pub fn has_ended_elsewhere(&self, playthrough: &Playthrough) -> bool {
        let is_retired = |version| !self.progress().playthroughs.is_live(&playthrough.id, version);
        playthrough.version.is_some_and(is_retired) && self.has_ended(playthrough.id)
    }

    /// Returns what another window or an import has made of it since it was read or kept.
    pub fn successor(&self, playthrough: &Playthrough) -> Option<&Playthrough> {
        let all = &self.progress().playthroughs;
        if playthrough.version.is_some_and(|version| all.is_live(&playthrough.id, version)) {
            return None;
        }
        let is_successor = |each: &&Playthrough| match playthrough.version {
            Some(_) => each.id == playthrough.id,
            None => each.stands_for(playthrough) && !playthrough.has_begun(),
        };
        self.playthroughs().into_iter().find(is_successor)
    }

    pub fn keep_playthrough(&mut self, playthrough: &mut Playthrough) {
        let id = playthrough.id;
        let all = &self.progress().playthroughs;
        let latest = all.live().map(|(.., each)| each.stamp).max();
        let old = playthrough.version.filter(|&version| all.is_live(&id, version));
        let new = self.version_after(old);
        playthrough.stamp = self.stamp_after(latest);
        playthrough.version = Some(new);
        self.add(Record::Playthrough { id, version: new, fate: Fate::Live(playthrough.clone()) });
        if let Some(version) = old.filter(|old| old.copy != new.copy) {
            self.add(Record::Playthrough { id, version, fate: Fate::Replaced });
        }
    }

    /// Marks it as ended for good.
    pub fn end_playthrough(&mut self, playthrough: &mut Playthrough) {
        let version = playthrough.version.unwrap_or_else(|| self.version_after(None));
        playthrough.has_ended_before = true;
        self.add(Record::Playthrough { id: playthrough.id, version, fate: Fate::Removed });
    }

    /// Forgets one that has not ended, and is not worth continuing.
    pub fn drop_playthrough(&mut self, playthrough: &Playthrough) {
        if let Some(version) = playthrough.version {
            self.add(Record::Playthrough { id: playthrough.id, version, fate: Fate::Replaced });
        }
    }

    /// Of two copies of one playthrough, keeps only the longer if it continues the other.
    pub(super) fn drop_overtaken_playthroughs(&mut self) {
        let mut all = self.playthroughs();
        all.order_by_key(|each| (each.id, Reverse(each.turns.len())));
        let mut overtaken = Vec::new();
        for copies in all.chunk_by(|one, next| one.id == next.id) {
            for (index, &copy) in copies.iter().enumerate() {
                if copies[..index].iter().any(|longer| longer.continues(copy)) {
                    overtaken.push(copy.clone());
                }
            }
        }
        overtaken.iter().for_each(|copy| self.drop_playthrough(copy));
    }
}
