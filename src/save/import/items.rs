//! Importing drafts and levels. Unlike another window, a file cannot remove one, and may bring one back.

use std::collections::HashSet;

use crate::rules::random::stable_hash;
use crate::rules::sort::Sort;
use crate::save::copies::{Copies, Fate, Version};
use crate::save::shelf::{Item, family_of};
use crate::save::{Record, Save};

/// A shelf and an ID.
type Key = (String, String);
type Items = Copies<Key, Item>;

fn record((shelf, id): &Key, version: Version, fate: Fate<Item>) -> Record {
    Record::Item { shelf: shelf.clone(), id: id.clone(), version, fate }
}

fn families_with_a_removal(items: &Items) -> HashSet<&str> {
    items.fates().filter(|(.., fate)| *fate == Fate::Removed).map(|((_, id), ..)| family_of(id)).collect()
}

/// Whether some revision of this copy, no later than this one, is live.
fn would_retire(items: &Items, key: &Key, version: Version) -> bool {
    let next = Version { revision: version.revision.saturating_add(1), ..version };
    items.holds(key, Version { revision: 0, ..version }) && !items.holds(key, next)
}

impl Save {
    /// Returns how many were added or changed.
    pub(super) fn import_items(&mut self, theirs: &Items) -> usize {
        self.import_retirements(theirs);
        let ours = &self.progress().items;
        let removed = families_with_a_removal(ours);
        let shown: HashSet<_> = ours.live().map(|((shelf, id), ..)| (shelf, family_of(id))).collect();
        let mut arrivals = Vec::new();
        for (key @ (shelf, id), version, item) in theirs.live() {
            let is_thrown_away = removed.contains(family_of(id)) && !shown.contains(&(shelf, family_of(id)));
            if let Some(version) = arriving_version(ours, key, version, is_thrown_away) {
                arrivals.push((would_retire(ours, key, version), key, version, item));
            }
        }
        // Whatever changes an item of ours goes first, so that none is skipped for a twin that then changes.
        arrivals.order_by_key(|&(is_revision, .., item)| (!is_revision, item.title.is_empty()));
        let mut count = 0;
        for (is_revision, key, version, item) in arrivals {
            if is_revision || !self.has_twin(key, item) {
                self.add(record(key, version, Fate::Live(item.clone())));
                self.retire_unnamed_copies(key, item);
                count += 1;
            }
        }
        count
    }

    /// One of ours is retired only if the file brings what has gone on from it.
    fn import_retirements(&mut self, theirs: &Items) {
        let ours = &self.progress().items;
        let news = theirs
            .live()
            .filter(|&(key, version, _)| arriving_version(ours, key, version, false) == Some(version));
        let continued: HashSet<_> = news.map(|((_, id), ..)| family_of(id)).collect();
        let removed = families_with_a_removal(theirs);
        for (key, version, fate) in theirs.fates().filter(|(.., fate)| !matches!(fate, Fate::Live(_))) {
            let family = family_of(&key.1);
            let has_successor = continued.contains(family) && !removed.contains(family);
            if has_successor || !would_retire(&self.progress().items, key, version) {
                self.add(record(key, version, fate.cloned()));
            }
        }
    }

    /// Whether the shelf has the same item already, or this one with a name that it lacks.
    fn has_twin(&self, key: &Key, item: &Item) -> bool {
        self.progress().items.live().any(|(our_key, _, ours)| {
            let is_alike = ours.title == item.title || (item.title.is_empty() && our_key == key);
            our_key.0 == key.0 && ours.body == item.body && is_alike
        })
    }

    fn retire_unnamed_copies(&mut self, key: &Key, named: &Item) {
        let is_overtaken =
            |ours: &Item| ours.body == named.body && ours.title.is_empty() && !named.title.is_empty();
        let unnamed =
            self.progress().items.live().filter(|&(our_key, _, ours)| our_key == key && is_overtaken(ours));
        for version in unnamed.map(|(_, version, _)| version).collect::<Vec<_>>() {
            self.add(record(key, version, Fate::Replaced));
        }
    }
}

/// Returns the version under which an item is added, or `None` if we have it or have gone on from it.
///
/// A retired version never comes back, so a removed item does so as a new copy. That is worked out from the old
/// one, so that a second import finds it.
fn arriving_version(ours: &Items, key: &Key, mut version: Version, is_thrown_away: bool) -> Option<Version> {
    while !ours.holds(key, version) {
        match ours.retirement(key, version) {
            None => return Some(version),
            Some(Fate::Replaced) if !is_thrown_away => return None,
            Some(_) => version.copy = stable_hash(version.copy.to_le_bytes()),
        }
    }
    None
}
