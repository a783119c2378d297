//! A stable sort that is compiled once. The standard one is compiled anew for each caller, at some 2 KB of
//! download each, which only the solvers' inner loops are worth.

use std::cmp::Ordering;

pub trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = sorting_swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        apply(&swaps, self);
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        apply(&sorting_swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other])), self);
    }
}

/// For each index in turn, the index to swap it with.
fn sorting_swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for index in 0..length {
        // An item that stood before this index has been swapped away by now.
        while sources[index] < index {
            sources[index] = sources[sources[index]];
        }
    }
    sources
}

fn apply<T>(swaps: &[usize], items: &mut [T]) {
    for (index, &source) in swaps.iter().enumerate() {
        items.swap(index, source);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::Random;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = Random::new(1);
        for length in 0..200 {
            let items: Vec<_> = (0..length).map(|index| (random.below(20), index)).collect();
            let [mut standard, mut keyed, mut compared] = [items.clone(), items.clone(), items];
            standard.sort_by_key(|item| item.0);
            keyed.order_by_key(|item| item.0);
            compared.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!(keyed, standard);
            assert_eq!(compared, standard);
        }
    }
}
