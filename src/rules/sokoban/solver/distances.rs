//! How many pushes a box is from each goal, with the level to itself.

use super::board::Board;
use super::cuts::each_side;
use super::floor::{Floor, PerSquare, SIDES, Side, Square, WALL, opposite};
use super::haul::{Hauls, Way};
use super::meter::Meter;

pub const UNREACHABLE: u16 = u16::MAX;

/// A box's square together with the part of the floor that the keeper is in, where the box divides it.
pub type Stance = u32;

pub struct Distances {
    stances: PerSquare<[Stance; 4]>,
    /// By stance, then by goal.
    rows: Vec<Vec<u16>>,
}

impl Distances {
    pub async fn new(floor: &Floor, meter: &Meter) -> Self {
        let mut hauls = Hauls::new(floor, meter);
        hauls.survey([], floor.goals[0]).await;
        let open_sides =
            |square: Square| SIDES.into_iter().filter(move |&side| floor.neighbours[square][side] != WALL);

        // Stance 0 is that of a box on a dead square.
        let mut stances = floor.per_square([0; 4]);
        let mut rows = vec![vec![UNREACHABLE; floor.goals.len()]];
        for square in floor.squares().filter(|&square| !floor.is_dead[square]) {
            for side in open_sides(square) {
                if stances[square][side] == 0 {
                    let joined = each_side(hauls.cuts.sides_joined(square, side));
                    joined.for_each(|side| stances[square][side] = rows.len() as Stance);
                    rows.push(rows[0].clone());
                    meter.claim(size_of::<Vec<u16>>() + size_of_val(&rows[0][..]));
                }
            }
            meter.spend(20 + floor.goals.len() / 4).await;
        }

        for (column, &goal) in floor.goals.iter().enumerate() {
            hauls.explore(open_sides(goal).map(|side| (goal, side)), Way::Pull).await;
            for stop in &hauls.stops {
                let stance = stances[stop.square][stop.sides.trailing_zeros() as Side];
                rows[stance as usize][column] = stop.pushes.min(u32::from(UNREACHABLE) - 1) as u16;
                meter.spend(2).await;
            }
        }
        Self { stances, rows }
    }

    pub fn to_goals(&self, stance: Stance) -> &[u16] {
        &self.rows[stance as usize]
    }

    /// The stance of a box with the keeper right beside it.
    pub fn stance(&self, floor: &Floor, square: Square, keeper: Square) -> Stance {
        let side = SIDES.into_iter().find(|&side| floor.neighbours[square][side] == keeper);
        self.stances[square][side.expect("the keeper is beside the box")]
    }

    /// The stance of every box. A shortest walk over the bare floor comes to each from the keeper's side.
    pub fn stances(&self, board: &Board) -> Vec<Stance> {
        let mut entered_from = board.floor.per_square(None);
        let mut walked = Vec::with_capacity(board.floor.area());
        walked.push(board.keeper);
        let mut done = 0;
        while let Some(&square) = walked.get(done) {
            done += 1;
            for (side, next) in SIDES.into_iter().zip(board.floor.neighbours[square]) {
                if next != WALL && entered_from[next].is_none() {
                    entered_from[next] = Some(opposite(side) as u8);
                    walked.push(next);
                }
            }
        }
        let stance = |&square: &Square| self.stances[square][Side::from(entered_from[square].unwrap_or(0))];
        board.boxes.iter().map(stance).collect()
    }
}
