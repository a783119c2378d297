//! Things that change, such as games in progress and drafts, kept so that no clock decides which change survives.
//!
//! Only the window that made a copy of a thing revises that copy. Any other window makes a copy of its own, and
//! retires the revision that it started from. So work that was done in two places at once is kept twice.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// Chosen at random.
    pub copy: u64,
    pub revision: u32,
}

/// What has become of one version.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate<T> {
    Live(T),
    /// Something else has gone on from it, or it held no work.
    Replaced,
    /// The game has ended, or the player has thrown the thing away.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Retired {
    /// It stands for all the earlier ones too.
    revision: u32,
    is_removed: bool,
}

/// Both maps are keyed by a thing's ID and then by copy.
#[derive(Clone, Debug, PartialEq)]
pub struct Copies<Id, T> {
    live: BTreeMap<(Id, u64), (u32, T)>,
    /// These are kept for ever, so that no old export brings anything back.
    retired: BTreeMap<(Id, u64), Retired>,
}

impl<Id, T> Default for Copies<Id, T> {
    fn default() -> Self {
        Self { live: BTreeMap::new(), retired: BTreeMap::new() }
    }
}

impl<Id: Ord + Clone, T> Copies<Id, T> {
    /// Returns whether anything has changed. The order in which fates arrive makes no difference.
    pub fn add(&mut self, id: Id, Version { copy, revision }: Version, fate: Fate<T>) -> bool {
        let key = (id, copy);
        let retired = self.retired.get(&key).copied();
        let live_revision = self.live.get(&key).map(|&(revision, _)| revision);
        let is_removed = matches!(fate, Fate::Removed);
        if let Fate::Live(value) = fate {
            let is_newer = Some(revision) > live_revision.max(retired.map(|retired| retired.revision));
            if is_newer {
                self.live.insert(key, (revision, value));
            }
            return is_newer;
        }
        if live_revision.is_some_and(|live_revision| live_revision <= revision) {
            self.live.remove(&key);
        }
        let merged = Retired {
            revision: retired.map_or(revision, |retired| retired.revision.max(revision)),
            is_removed: is_removed || retired.is_some_and(|retired| retired.is_removed),
        };
        self.retired.insert(key, merged) != Some(merged)
    }

    pub fn live(&self) -> impl Iterator<Item = (&Id, Version, &T)> {
        self.live
            .iter()
            .map(|((id, copy), (revision, value))| (id, Version { copy: *copy, revision: *revision }, value))
    }

    pub fn is_live(&self, id: &Id, version: Version) -> bool {
        self.live.get(&(id.clone(), version.copy)).is_some_and(|&(revision, _)| revision == version.revision)
    }

    /// Whether this version, or a later one of its copy, is live.
    pub fn holds(&self, id: &Id, version: Version) -> bool {
        self.live.get(&(id.clone(), version.copy)).is_some_and(|&(revision, _)| revision >= version.revision)
    }

    /// Returns what has become of this version, if it is retired.
    pub fn retirement(&self, id: &Id, version: Version) -> Option<Fate<()>> {
        let retired = self.retired.get(&(id.clone(), version.copy))?;
        let fate = if retired.is_removed { Fate::Removed } else { Fate::Replaced };
        (retired.revision >= version.revision).then_some(fate)
    }

    /// Lists its copies, live and retired.
    pub fn copies_of(&self, id: &Id) -> impl Iterator<Item = u64> {
        let all = || (id.clone(), 0)..=(id.clone(), u64::MAX);
        self.live.range(all()).map(|(key, _)| key.1).chain(self.retired.range(all()).map(|(key, _)| key.1))
    }

    /// Whether any copy of it has been removed.
    pub fn was_removed(&self, id: &Id) -> bool {
        self.retired.range((id.clone(), 0)..=(id.clone(), u64::MAX)).any(|(_, retired)| retired.is_removed)
    }

    /// The live ones come first, so that a file that is cut short retires nothing without its successor.
    pub fn fates(&self) -> impl Iterator<Item = (&Id, Version, Fate<&T>)> {
        let retired = self.retired.iter().map(|((id, copy), retired)| {
            let fate = if retired.is_removed { Fate::Removed } else { Fate::Replaced };
            (id, Version { copy: *copy, revision: retired.revision }, fate)
        });
        self.live().map(|(id, version, value)| (id, version, Fate::Live(value))).chain(retired)
    }
}

impl<T: Clone> Fate<&T> {
    pub fn cloned(self) -> Fate<T> {
        match self {
            Fate::Live(value) => Fate::Live(value.clone()),
            Fate::Replaced => Fate::Replaced,
            Fate::Removed => Fate::Removed,
        }
    }
}
