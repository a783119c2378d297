//! Tidying a solution: stretches of it are rearranged wherever that reaches the same position sooner.

use super::board::{Move, SearchBoard};
use super::haul::{Hauls, Way};
use super::meter::Meter;

/// The squares that may be searched in all, so that tidying never holds up a hint for long.
const ALLOWANCE: usize = 6_000_000;

/// Another way to make a stretch of two or more hauls, by changing its first and last.
type Rewrite = fn(Move, &[Move], Move) -> Option<Vec<Move>>;

/// A box that is moved twice is moved once, late or early.
const JOINS: [Rewrite; 2] = [
    |first, between, last| {
        (first.to == last.from).then(|| [between, &[Move { from: first.from, ..last }]].concat())
    },
    |first, between, last| {
        (first.to == last.from).then(|| [&[Move { from: first.from, ..last }], between].concat())
    },
];

/// A haul waits or comes forward, or two boxes trade places to go to, at either's time.
const SHUFFLES: [Rewrite; 4] = [
    |first, between, last| Some([between, &[last, first]].concat()),
    |first, between, last| Some([&[last, first], between].concat()),
    |first, between, last| Some(traded(first, between, last)),
    |first, between, last| Some(traded(last, between, first)),
];

fn traded(one: Move, between: &[Move], other: Move) -> Vec<Move> {
    [&[Move { from: other.from, ..one }], between, &[Move { from: one.from, ..other }]].concat()
}

/// The rewrites, each with the most hauls in a stretch. The cheap and fruitful go first.
const PASSES: [(&[Rewrite], usize); 3] = [(&JOINS, 48), (&SHUFFLES, 20), (&JOINS, 48)];

/// A haul, with the single pushes that make it.
type Leg = (Move, Vec<Move>);

pub struct Solution<'a> {
    start: &'a SearchBoard<'a>,
    meter: &'a Meter,
    hauls: Hauls<'a>,
    legs: Vec<Leg>,
    squares_searched: usize,
}

impl<'a> Solution<'a> {
    pub async fn new(start: &'a SearchBoard<'a>, moves: &[Move], meter: &'a Meter) -> Self {
        let hauls = Hauls::new(start.floor, meter);
        let mut solution = Self { start, meter, hauls, legs: Vec::new(), squares_searched: 0 };
        let legs = solution.play(&mut start.clone(), moves, usize::MAX).await;
        Self { legs: legs.expect("the search made these moves"), squares_searched: 0, ..solution }
    }

    pub fn pushes(&self) -> impl Iterator<Item = Move> {
        self.legs.iter().flat_map(|(_, pushes)| pushes).copied()
    }

    pub async fn shorten(&mut self) {
        for (rewrites, widest) in PASSES {
            while self.sweep(rewrites, widest).await {}
        }
    }

    /// Goes once through the solution, and says whether it gained anything.
    async fn sweep(&mut self, rewrites: &[Rewrite], widest: usize) -> bool {
        let (mut board, mut first, mut has_gained) = (self.start.clone(), 0, false);
        while first < self.legs.len() && self.squares_searched < ALLOWANCE {
            if self.improve(&board, first, rewrites, widest).await {
                has_gained = true;
            } else {
                board.make(self.legs[first].0);
                self.meter.spend(board.floor.area()).await;
                first += 1;
            }
        }
        has_gained
    }

    /// Rewrites one stretch that begins in this position into fewer pushes, or as many in fewer hauls.
    async fn improve(
        &mut self,
        board: &SearchBoard<'a>,
        first: usize,
        rewrites: &[Rewrite],
        widest: usize,
    ) -> bool {
        let moves: Vec<Move> = self.legs[first..].iter().take(widest).map(|&(made, _)| made).collect();
        let cost = |legs: &[Leg]| (legs.iter().map(|(_, pushes)| pushes.len()).sum::<usize>(), legs.len());
        for gap in 1..moves.len() {
            let stretch = first..=first + gap;
            for attempt in rewrites.iter().filter_map(|rewrite| rewrite(moves[0], &moves[1..gap], moves[gap]))
            {
                let (mut after, to_beat) = (board.clone(), cost(&self.legs[stretch.clone()]));
                let Some(legs) = self.play(&mut after, &attempt, to_beat.0).await else { continue };
                // A rewrite leaves the boxes on the same squares, but it might shut the keeper in.
                if cost(&legs) < to_beat && after.reaches(moves[gap].keeper) {
                    self.legs.splice(stretch, legs);
                    return true;
                }
            }
        }
        false
    }

    /// Makes each haul by its shortest route, leaving the keeper on the same side of the box if it can.
    async fn play(
        &mut self,
        board: &mut SearchBoard<'a>,
        moves: &[Move],
        mut most_pushes: usize,
    ) -> Option<Vec<Leg>> {
        let mut legs = Vec::new();
        for &wanted in moves {
            if !board.has_box(wanted.from) || board.has_box(wanted.to) && wanted.to != wanted.from {
                return None;
            }
            self.hauls.survey(&board.boxes);
            self.hauls.of_box(board, wanted.from, Way::Push).await;
            self.squares_searched += board.floor.area();
            let arrivals = self.hauls.stops.iter().filter(|stop| stop.square == wanted.to);
            let stop = *arrivals.min_by_key(|stop| !stop.lets_keeper_to(board.floor, wanted.keeper))?;
            most_pushes = most_pushes.checked_sub(stop.pushes as usize)?;
            if stop.pushes > 0 {
                let made = Move { keeper: stop.keeper(board.floor), ..wanted };
                legs.push((made, self.hauls.route_to(stop)));
                board.make(made);
            }
            self.meter.spend(board.floor.area()).await;
        }
        Some(legs)
    }
}
