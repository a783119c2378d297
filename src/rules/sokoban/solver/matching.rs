//! The cheapest way to give every box a goal of its own (the Hungarian method): a lower bound on the
//! pushes left, and a proof of deadlock where there is no way at all.

use super::distances::{Distances, Stance, UNREACHABLE};
use super::meter::Meter;

const FAR: i64 = i64::MAX;

/// It keeps its last answer, and repairs it for the boxes that have moved since.
pub struct Matching<'a> {
    distances: &'a Distances<'a>,
    meter: &'a Meter,
    /// For each box that has a goal, the stance in which it got it.
    matched: Vec<Option<Stance>>,
    goals: Vec<Goal>,
}

#[derive(Clone, Copy, Default)]
struct Goal {
    owner: Option<usize>,
    /// Every matched box has the goal for which distance plus price is least.
    price: i64,
    /// While a box is being placed: the extra cost of freeing this goal, the goal whose owner would
    /// move here, and whether those two are final.
    extra: i64,
    via: Option<usize>,
    is_settled: bool,
}

impl<'a> Matching<'a> {
    pub fn new(distances: &'a Distances<'a>, meter: &'a Meter, boxes: usize) -> Self {
        Self { distances, meter, matched: vec![None; boxes], goals: vec![Goal::default(); boxes] }
    }

    pub async fn pushes_needed(&mut self, stances: &[Stance]) -> Option<u32> {
        for goal in &mut self.goals {
            if let Some(moved) = goal.owner.take_if(|owner| self.matched[*owner] != Some(stances[*owner])) {
                self.matched[moved] = None;
            }
        }
        for index in 0..stances.len() {
            if self.matched[index].is_none() {
                self.place(index, stances).await?;
                self.matched[index] = Some(stances[index]);
            }
        }
        let pushes = |(column, goal): (usize, &Goal)| {
            goal.owner.map(|owner| u32::from(self.distances.to_goals(stances[owner])[column]))
        };
        self.goals.iter().enumerate().map(pushes).sum()
    }

    /// Finds the cheapest chain of boxes, each taking the next one's goal, that ends at a free goal.
    async fn place(&mut self, newcomer: usize, stances: &[Stance]) -> Option<()> {
        self.goals.iter_mut().for_each(|goal| (goal.extra, goal.is_settled) = (FAR, false));
        let mut column = self.offer(stances[newcomer], None)?;
        while let Some(owner) = self.goals[column].owner {
            self.meter.spend(stances.len()).await;
            column = self.offer(stances[owner], Some(column))?;
        }
        let total = self.goals[column].extra;
        for goal in self.goals.iter_mut().filter(|goal| goal.is_settled) {
            goal.price += total - goal.extra;
        }
        while let Some(via) = self.goals[column].via {
            self.goals[column].owner = self.goals[via].owner;
            column = via;
        }
        self.goals[column].owner = Some(newcomer);
        self.meter.spend(2 * stances.len()).await;
        Some(())
    }

    /// One round of Dijkstra's method: a box, put out of the goal `via`, looks at all the others.
    fn offer(&mut self, stance: Stance, via: Option<usize>) -> Option<usize> {
        let row = self.distances.to_goals(stance);
        let base = via.map_or(0, |via| self.goals[via].extra - self.goals[via].price - i64::from(row[via]));
        let (mut nearest, mut least) = (None, (FAR, false));
        for (column, (goal, &pushes)) in self.goals.iter_mut().zip(row).enumerate() {
            if goal.is_settled {
                continue;
            }
            let extra = base + i64::from(pushes) + goal.price;
            if pushes != UNREACHABLE && extra < goal.extra {
                (goal.extra, goal.via) = (extra, via);
            }
            if (goal.extra, goal.owner.is_some()) < least {
                (nearest, least) = (Some(column), (goal.extra, goal.owner.is_some()));
            }
        }
        self.goals[nearest?].is_settled = true;
        nearest
    }
}
