//! A set of position keys that grows a little at a time.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::meter::Meter;

/// Each grows on its own, so no step has to rehash more than a sliver of the whole.
const SHARDS: usize = 256;
/// A hash set may be less than half full.
const BYTES_PER_KEY: usize = 20;

pub struct Keys<'a> {
    meter: &'a Meter,
    shards: Vec<HashSet<u64, BuildHasherDefault<Unchanged>>>,
}

impl<'a> Keys<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        Self { meter, shards: vec![HashSet::default(); SHARDS] }
    }

    /// Says whether the key is new.
    pub fn insert(&mut self, key: u64) -> bool {
        let is_new = self.shards[shard(key)].insert(key);
        self.meter.claim(if is_new { BYTES_PER_KEY } else { 0 });
        is_new
    }

    /// Gives the memory that it has claimed.
    pub fn bytes(&self) -> usize {
        self.shards.iter().map(|shard| shard.len() * BYTES_PER_KEY).sum()
    }

    pub fn contains(&self, key: u64) -> bool {
        self.shards[shard(key)].contains(&key)
    }
}

/// By middle bits, since the sets themselves use those at the ends.
fn shard(key: u64) -> usize {
    (key >> 32) as usize % SHARDS
}

/// Keys are hashes already.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.try_into().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
