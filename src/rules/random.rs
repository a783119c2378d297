//! Seeded chance that is the same on every platform.
//!
//! Only raw 32-bit draws are taken from macroquad's generator: its `shuffle` and `gen_range` are biased.

use quad_rand::RandGenerator;

use super::job::Wire;

pub struct Random {
    generator: RandGenerator,
    seed: u64,
    draws: u64,
}

/// The generator's state cannot be read, so its draws are made again.
impl Wire for Random {
    fn put(&self, out: &mut Vec<u8>) {
        (self.seed, self.draws).put(out);
    }

    fn take(input: &mut &[u8]) -> Self {
        let (seed, draws): (u64, u64) = Wire::take(input);
        let mut random = Self::new(seed);
        (0..draws).for_each(|_| _ = random.draw());
        random
    }
}

impl Random {
    pub fn new(seed: u64) -> Self {
        let generator = RandGenerator::new();
        generator.srand(seed);
        Self { generator, seed, draws: 0 }
    }

    fn draw(&mut self) -> u32 {
        self.draws += 1;
        self.generator.rand()
    }

    /// Uniform in `0..bound`, which must hold something and fit 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let uneven = bound.wrapping_neg() % bound;
        loop {
            let product = u64::from(self.draw()) * u64::from(bound);
            if product as u32 >= uneven {
                return (product >> 32) as usize;
            }
        }
    }

    /// Uniform from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    /// Sixty-four bits, for a hash key or another generator's seed.
    pub fn bits(&mut self) -> u64 {
        u64::from(self.draw()) << 32 | u64::from(self.draw())
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A hash that is the same on every platform and in every release (FNV-1a), so it may be saved.
pub fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn every_order_of_three_is_dealt_about_as_often() {
        let (mut random, mut seen) = (Random::new(1), HashMap::new());
        for _ in 0..6000 {
            let mut items = [1, 2, 3];
            random.shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 6);
        assert!(seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
    }

    #[test]
    fn the_saved_hash_is_fnv_1a() {
        assert_eq!(stable_hash(*b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}
