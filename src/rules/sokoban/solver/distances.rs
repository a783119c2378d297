//! How many pushes a box is from each goal, with the level to itself.

use super::cuts::{Cuts, each_side};
use super::floor::{Floor, PerSquare, SIDES, Side, Square, WALL};
use super::haul::{Hauls, Way};
use super::meter::Meter;

pub const UNREACHABLE: u16 = u16::MAX;

/// A box's square together with the part of the floor that the keeper is in, where the box divides it.
pub type Stance = u32;

pub struct Distances<'a> {
    bare_floor: Cuts<'a>,
    stances: PerSquare<[Stance; 4]>,
    /// By stance, then by goal.
    rows: Vec<Vec<u16>>,
}

impl<'a> Distances<'a> {
    pub async fn new(floor: &'a Floor, meter: &'a Meter) -> Self {
        let mut hauls = Hauls::new(floor, meter);
        let mut bare_floor = Cuts::new(floor);
        bare_floor.survey([], floor.goals[0]);
        meter.spend(floor.work_of_survey(floor.squares().len())).await;
        let open_sides =
            |square: Square| SIDES.into_iter().filter(move |&side| floor.neighbours[square][side] != WALL);

        // Stance 0 is that of a box on a dead square.
        let mut stances = floor.per_square([0; 4]);
        let mut rows = vec![vec![UNREACHABLE; floor.goals.len()]];
        for square in floor.squares().filter(|&square| !floor.is_dead[square]) {
            for side in open_sides(square) {
                if stances[square][side] == 0 {
                    let joined = each_side(bare_floor.sides_joined(square, side));
                    joined.for_each(|side| stances[square][side] = rows.len() as Stance);
                    rows.push(rows[0].clone());
                    meter.claim(size_of::<Vec<u16>>() + size_of_val(&rows[0][..]));
                }
            }
            meter.spend(20 + floor.goals.len() / 4).await;
        }

        for (column, &goal) in floor.goals.iter().enumerate() {
            hauls.explore_from(&[goal], Way::Pull).await;
            for stop in &hauls.stops {
                let stance = stances[stop.square][stop.sides.trailing_zeros() as Side];
                rows[stance as usize][column] = stop.pushes.min(u32::from(UNREACHABLE) - 1) as u16;
                meter.spend(2).await;
            }
        }
        Self { bare_floor, stances, rows }
    }

    pub fn least_bytes(floor: &Floor) -> usize {
        floor.area().saturating_mul(floor.goals.len() * size_of_val(&UNREACHABLE))
    }

    pub fn to_goals(&self, stance: Stance) -> &[u16] {
        &self.rows[stance as usize]
    }

    pub fn stance(&self, square: Square, keeper: Square) -> Stance {
        self.stances[square][self.bare_floor.side_toward(square, keeper)]
    }
}
