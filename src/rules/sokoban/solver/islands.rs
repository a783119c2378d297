//! Whether the keeper can walk round a box, wherever it is put, without searching the floor.
//!
//! Walls and boxes that touch, if only at a corner, make an island. On a plane, a box divides the floor
//! exactly where it touches one island twice, closing a loop. So only the islands have to be worked out.

use super::cuts::Sides;
use super::floor::{Floor, PerSquare, SIDES, Square, WALL};

/// The island of an empty square.
const OPEN: Square = 0;
/// A set of all four sides, in a byte for each side.
const EVERY_SIDE: u32 = 0x0f0f_0f0f;

pub struct Islands<'a> {
    floor: &'a Floor,
    /// For each square and each block of wall, one member of its island, the same for all.
    island: PerSquare<Square>,
    /// Each box, with something that it touches. Every box touches itself.
    contacts: Vec<[Square; 2]>,
}

/// What a box on some square would do to the floor round it.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// For each open side, all the sides that the keeper can walk to from it.
    pub joined: [Sides; 4],
    /// How many pieces it cuts its region into.
    pub pieces: u8,
    /// How many separate ways lead off the square: none in the open, one by a wall, two in a doorway.
    pub ways_off: u8,
}

impl<'a> Islands<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        let mut island = floor.per_square(OPEN);
        island[WALL] = Square::MAX;
        island.0.extend(floor.squares().end..=floor.rings.last_block);
        Self { floor, island, contacts: Vec::new() }
    }

    /// Notes what touches what, for `lift` to work from.
    pub fn set(&mut self, boxes: &[Square]) {
        for [_, other] in self.contacts.drain(..) {
            self.island[other] = if self.floor.squares().contains(&other) { OPEN } else { other };
        }
        for &square in boxes {
            let mut last = OPEN;
            for other in self.floor.rings.around[square] {
                if self.island[other] != OPEN && other != last {
                    self.contacts.push([square, other]);
                    last = other;
                }
            }
            self.contacts.push([square, square]);
            self.island[square] = square;
        }
    }

    /// Works out the islands of all the boxes but one, which may be `WALL`.
    pub fn lift(&mut self, lifted: Square) {
        let island = &mut self.island;
        self.contacts.iter().for_each(|&[_, other]| island[other] = other);
        for &[square, other] in &self.contacts {
            if square != lifted && other != lifted {
                let (one, other) = (root(island, square), root(island, other));
                island[one.min(other)] = one.max(other);
            }
        }
        self.contacts.iter().for_each(|&[_, other]| island[other] = root(island, other));
        if lifted != WALL {
            island[lifted] = OPEN;
        }
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.island[square] == OPEN
    }

    pub fn around(&self, square: Square) -> Surroundings {
        let ring = self.floor.rings.around[square].map(|other| self.island[other]);
        // A side, the next side and the corner between them all touch, so they have one island at most.
        let [a, b, c, d] = SIDES.map(|side| ring[2 * side] | ring[2 * side + 1] | ring[(2 * side + 2) % 8]);
        // An island at two corners closes a loop, which parts the sides between them from the rest.
        let parted = |one, other, between| if (one == other) & (one != OPEN) { split(between) } else { !0 };
        let across = parted(a, c, 0b0110) & parted(b, d, 0b1100);
        let along = parted(d, a, 0b0001) & parted(a, b, 0b0010) & parted(b, c, 0b0100) & parted(c, d, 0b1000);
        let joined = (across & along & EVERY_SIDE).to_le_bytes();
        let (mut pieces, mut ways_off) = (0, 0);
        for (side, corner) in SIDES.into_iter().zip([a, b, c, d]) {
            let is_open = ring[2 * side] == OPEN;
            // Each piece is counted at its last side.
            pieces += u8::from(is_open & (joined[side] >> side == 1));
            ways_off += u8::from(is_open & (corner != OPEN));
        }
        Surroundings { joined, pieces, ways_off }
    }
}

/// A byte for each side, of the sides that stay with it when these are parted from the rest.
fn split(sides: Sides) -> u32 {
    u32::from_le_bytes(SIDES.map(|side| if sides >> side & 1 == 1 { sides } else { !sides }))
}

fn root(island: &mut PerSquare<Square>, mut member: Square) -> Square {
    while island[member] != member {
        island[member] = island[island[member]];
        member = island[member];
    }
    member
}
