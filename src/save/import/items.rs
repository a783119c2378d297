//! Importing drafts and levels. Unlike another window, a file cannot remove one, and may bring one back.
//!
//! A retired version never comes back, so a removed item does so as a new copy, whose number is worked out from
//! the old one's. Such copies are aliases: at any one revision they hold the same work.

use std::collections::HashSet;
use std::iter;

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

fn restored(version: Version) -> Version {
    Version { copy: stable_hash(version.copy.to_le_bytes()), ..version }
}

/// Lists this revision under each alias that either side knows, the oldest first.
fn aliases(ours: &Items, theirs: &Items, key: &Key, mut version: Version) -> Vec<Version> {
    let copies = ours.copies_of(key).chain(theirs.copies_of(key));
    let known: Vec<_> = copies.map(|copy| Version { copy, ..version }).collect();
    while let Some(&earlier) = known.iter().find(|&&each| restored(each) == version) {
        version = earlier;
    }
    iter::successors(Some(version), |&each| Some(restored(each)).filter(|next| known.contains(next)))
        .collect()
}

/// A removal that has been undone does not count.
fn families_with_a_removal(items: &Items) -> HashSet<&str> {
    let stands = |key, version| items.copies_of(key).all(|copy| copy != restored(version).copy);
    let removals =
        items.fates().filter(|(key, version, fate)| *fate == Fate::Removed && stands(key, *version));
    removals.map(|((_, id), ..)| family_of(id)).collect()
}

/// Whether some revision of this copy, no later than this one, is live.
fn would_retire(items: &Items, key: &Key, version: Version) -> bool {
    let next = Version { revision: version.revision.saturating_add(1), ..version };
    items.holds(key, Version { revision: 0, ..version }) && !items.holds(key, next)
}

fn has_replaced(items: &Items, key: &Key, version: Version) -> bool {
    items.retirement(key, version) == Some(Fate::Replaced)
}

/// What becomes of an item that is live in the file.
enum Arrival {
    AlreadyHere,
    /// We have gone on from it.
    Outdated,
    As(Version),
}

fn arrival(ours: &Items, theirs: &Items, key: &Key, mut version: Version, is_thrown_away: bool) -> Arrival {
    let aliases = aliases(ours, theirs, key, version);
    if aliases.iter().any(|&alias| ours.holds(key, alias)) {
        return Arrival::AlreadyHere;
    }
    if !is_thrown_away && aliases.iter().any(|&alias| has_replaced(ours, key, alias)) {
        return Arrival::Outdated;
    }
    while ours.retirement(key, version).is_some() {
        version = restored(version);
    }
    Arrival::As(aliases.into_iter().find(|&alias| would_retire(ours, key, alias)).unwrap_or(version))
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
            if let Arrival::As(version) = arrival(ours, theirs, key, version, is_thrown_away) {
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
        // A retirement that was held back may now touch nothing that is live.
        self.import_retirements(theirs);
        count
    }

    /// One of ours is retired only if the file brings what has gone on from it.
    fn import_retirements(&mut self, theirs: &Items) {
        let ours = &self.progress().items;
        let removed_here = families_with_a_removal(ours);
        // In these families, what went on from a copy may be the very one that was removed.
        let mut in_doubt = families_with_a_removal(theirs);
        let mut continued = HashSet::new();
        for (key, version, _) in theirs.live() {
            let family = family_of(&key.1);
            match arrival(ours, theirs, key, version, false) {
                Arrival::Outdated if removed_here.contains(family) => _ = in_doubt.insert(family),
                Arrival::As(_) => _ = continued.insert(family),
                _ => {}
            }
        }
        for (key, version, fate) in theirs.fates().filter(|(.., fate)| !matches!(fate, Fate::Live(_))) {
            let (ours, family) = (&self.progress().items, family_of(&key.1));
            // Their removal must not hide that we have gone on from it.
            let is_moot =
                fate == Fate::Removed && has_replaced(ours, key, Version { revision: 0, ..version });
            if fate == Fate::Replaced && continued.contains(family) && !in_doubt.contains(family) {
                self.retire_aliases(key, aliases(ours, theirs, key, version));
            } else if !is_moot && !would_retire(ours, key, version) {
                self.add(record(key, version, fate.cloned()));
            }
        }
    }

    /// A removed copy stays marked as removed, so the mark then goes to the copy that would restore it.
    fn retire_aliases(&mut self, key: &Key, aliases: Vec<Version>) {
        for mut alias in aliases {
            self.add(record(key, alias, Fate::Replaced));
            while !has_replaced(&self.progress().items, key, alias) {
                alias = restored(alias);
                self.add(record(key, alias, Fate::Replaced));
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
