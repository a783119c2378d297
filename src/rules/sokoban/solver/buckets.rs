//! A priority queue for small whole ranks.

/// The lowest rank goes first, and within it the newest entry.
#[derive(Default)]
pub struct Buckets {
    buckets: Vec<Vec<u32>>,
    lowest: usize,
    /// The buckets have taken this much memory.
    pub bytes: usize,
}

impl Buckets {
    #[inline(always)]
    pub fn push(&mut self, rank: usize, entry: u32) {
        if self.buckets.get(rank).is_none_or(|bucket| bucket.len() == bucket.capacity()) {
            self.make_room(rank);
        }
        self.buckets[rank].push(entry);
        self.lowest = self.lowest.min(rank);
    }

    pub fn pop(&mut self) -> Option<u32> {
        loop {
            if let Some(entry) = self.buckets.get_mut(self.lowest)?.pop() {
                return Some(entry);
            }
            self.lowest += 1;
        }
    }

    #[cold]
    fn make_room(&mut self, rank: usize) {
        self.buckets.resize(self.buckets.len().max(rank + 1), Vec::new());
        let more = self.buckets[rank].len() / 2 + 16;
        self.buckets[rank].reserve_exact(more);
        self.bytes += more * size_of::<u32>();
    }
}
