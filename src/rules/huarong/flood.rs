//! Breadth-first search over patterns, a mirror image counting as the pattern itself.

use super::pattern::{Metric, Pattern};

/// The buckets never grow, so no slice of work stalls on rehashing; chains just get a little longer.
const BUCKET_BITS: u32 = 15;
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Patterns to expand in one `Task::step`.
pub const SLICE: usize = 500;

/// An index into `nodes`, or one past any index for none.
type Link = u32;
const NO_LINK: Link = Link::MAX;

struct Node {
    pattern: Pattern,
    parent: Link,
    next_in_bucket: Link,
}

pub struct Flood {
    metric: Metric,
    /// In the order found, which makes it the queue as well.
    nodes: Vec<Node>,
    buckets: Vec<Link>,
    expanded: usize,
}

impl Flood {
    pub fn new(metric: Metric) -> Self {
        let buckets = vec![NO_LINK; 1 << BUCKET_BITS];
        Self { metric, nodes: Vec::with_capacity(buckets.len()), buckets, expanded: 0 }
    }

    pub fn add_source(&mut self, pattern: Pattern) {
        self.add(pattern, NO_LINK);
    }

    /// Queues a neighbour of the next pattern ahead of its other neighbours, so that paths through it win ties.
    pub fn favour(&mut self, neighbour: Pattern) {
        self.add(neighbour, self.expanded as Link);
    }

    /// Those found but not yet expanded, nearest first.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = Pattern> {
        self.nodes[self.expanded..].iter().map(|node| node.pattern)
    }

    /// Finds the neighbours of the first that is waiting.
    pub fn expand(&mut self) {
        let parent = self.expanded;
        self.expanded += 1;
        self.nodes[parent].pattern.for_each_slide(self.metric, |_, _, next| self.add(next, parent as Link));
    }

    /// From a source to the first that is waiting.
    pub fn path(&self) -> Vec<Pattern> {
        let ancestors =
            std::iter::successors(self.nodes.get(self.expanded), |node| self.nodes.get(node.parent as usize));
        let mut path: Vec<_> = ancestors.map(|node| node.pattern).collect();
        path.reverse();
        path
    }

    #[inline]
    fn add(&mut self, pattern: Pattern, parent: Link) {
        let mirrored = pattern.mirrored();
        let hash = pattern.min(mirrored).bits().wrapping_mul(GOLDEN_RATIO);
        let bucket = &mut self.buckets[(hash >> (u64::BITS - BUCKET_BITS)) as usize];
        let mut link = *bucket;
        while let Some(node) = self.nodes.get(link as usize) {
            if node.pattern == pattern || node.pattern == mirrored {
                return;
            }
            link = node.next_in_bucket;
        }
        let next_in_bucket = std::mem::replace(bucket, self.nodes.len() as Link);
        self.nodes.push(Node { pattern, parent, next_in_bucket });
    }
}
