//! A position in bits, for the greedy search. Its rules look at all the boxes at once.

use super::bits::{Bits, WORD};
use super::board::scramble;
use super::floor::{Floor, PerSquare, SIDES, Side, Square, WALL, opposite};

/// Hides how many words the floor takes, so that the search is compiled once.
pub trait Bitboard {
    /// Lays out a position, and gives its boxes' `key_of` and the first square of the keeper's region.
    fn set(&mut self, boxes: &[Square], keeper: Square) -> (u64, Square);

    /// Says whether the position has these boxes, and a keeper who can walk to this square if it is no `WALL`.
    fn is_at(&self, boxes: &[Square], keeper: Square) -> bool;

    /// Says whether some box off a goal can never move, or the keeper can never get to some empty goal.
    /// It looks only at what the box just moved is to blame for.
    fn is_stuck(&self, moved: Square) -> bool;

    /// Lists the single pushes worth trying, each as a box and the side to which it goes.
    fn list_pushes(&self, pushes: &mut Vec<(Square, Side)>);

    fn words(&self) -> usize;
}

/// Gives `None` if the floor is too large.
pub fn bitboard(floor: &Floor) -> Option<Box<dyn Bitboard>> {
    let columns = floor.squares().map(|square| floor.cell(square).x);
    let (left, top) = (columns.clone().min()?, floor.cell(1).y);
    let stride = (columns.max()? - left + 2) as usize;
    let cells = floor.squares().map(|square| floor.cell(square));
    let bits: Vec<_> =
        cells.map(|cell| (cell.y - top) as usize * stride + (cell.x - left) as usize).collect();
    match bits.last()? / WORD + 1 {
        _ if stride >= WORD => None,
        ..=2 => Some(Box::new(Board::<2>::new(floor, &bits, stride))),
        3..=4 => Some(Box::new(Board::<4>::new(floor, &bits, stride))),
        5..=8 => Some(Box::new(Board::<8>::new(floor, &bits, stride))),
        _ => None,
    }
}

struct Board<const WORDS: usize> {
    stride: usize,
    is_reversed: bool,
    /// Holds each square as a set of one, with its key.
    members: PerSquare<(Bits<WORDS>, u64)>,
    square_of_bit: Vec<Square>,
    floor: Bits<WORDS>,
    live: Bits<WORDS>,
    goals: Bits<WORDS>,
    boxes: Bits<WORDS>,
    region: Bits<WORDS>,
}

impl<const WORDS: usize> Board<WORDS> {
    /// `bits` has the bit of each square, in order.
    fn new(floor: &Floor, bits: &[usize], stride: usize) -> Self {
        let mut board = Self {
            stride,
            is_reversed: floor.is_reversed(),
            members: floor.per_square((Bits::NONE, 0)),
            square_of_bit: vec![WALL; WORDS * WORD],
            floor: Bits::NONE,
            live: Bits::NONE,
            goals: Bits::NONE,
            boxes: Bits::NONE,
            region: Bits::NONE,
        };
        for (square, &bit) in floor.squares().zip(bits) {
            let member = Bits::only(bit);
            board.members[square] = (member, scramble(square.into()));
            board.square_of_bit[bit] = square;
            board.floor = board.floor | member;
            if !floor.is_dead[square] {
                board.live = board.live | member;
            }
        }
        board.goals = board.set_and_key(&floor.goals).0;
        board
    }

    fn set_and_key(&self, squares: &[Square]) -> (Bits<WORDS>, u64) {
        let members = squares.iter().map(|&square| &self.members[square]);
        members.fold((Bits::NONE, 0), |(set, key), member| (set | member.0, key ^ member.1))
    }

    /// Gives the boxes that a keeper who can walk all of `region` can move to one side.
    #[inline(always)]
    fn movable(&self, boxes: Bits<WORDS>, region: Bits<WORDS>, side: Side) -> Bits<WORDS> {
        let back = opposite(side);
        if self.is_reversed {
            boxes & (region & self.live & region.step(back, self.stride)).step(back, self.stride)
        } else {
            boxes & (self.live - boxes).step(back, self.stride) & region.step(side, self.stride)
        }
    }

    #[inline(always)]
    fn movable_by_side(&self, boxes: Bits<WORDS>, region: Bits<WORDS>) -> [Bits<WORDS>; 4] {
        [
            self.movable(boxes, region, 0),
            self.movable(boxes, region, 1),
            self.movable(boxes, region, 2),
            self.movable(boxes, region, 3),
        ]
    }

    /// Narrows the pushable boxes to those of the tightest corral, by the argument in `corral`.
    fn boxes_to_try(&self, pushable: Bits<WORDS>) -> Bits<WORDS> {
        let (mut fewest, mut untried) = (pushable, self.floor - self.boxes - self.region);
        while let Some(seed) = untried.first() {
            let area = Bits::only(seed).flood(untried, self.stride);
            untried = untried - area;
            let to_try = self.enclose(area).map_or(fewest, |fence| fence & pushable);
            if to_try.len() < fewest.len() {
                fewest = to_try;
            }
        }
        fewest
    }

    /// Grows a fenced area into a corral that must be pushed into, if it can, and gives its boxes.
    fn enclose(&self, mut area: Bits<WORDS>) -> Option<Bits<WORDS>> {
        let (stride, mut fence) = (self.stride, Bits::NONE);
        loop {
            fence = fence | area.beside(stride) & self.boxes;
            let needed = Bits::on_any_side(
                #[inline(always)]
                |side| {
                    let some_day = self.movable(fence, self.floor - fence - area, side);
                    let now = some_day & self.region.step(side, stride);
                    now.step(side, stride) | (some_day - now).step(opposite(side), stride)
                },
            );
            if !(needed & self.region).is_empty() {
                return None;
            }
            if (needed - area).is_empty() {
                let unfinished = (fence - self.goals) | (area & self.goals);
                return (!unfinished.is_empty()).then_some(fence);
            }
            fence = fence | needed & self.boxes;
            area = (area | (needed - self.boxes)).flood(self.floor - self.boxes, stride);
        }
    }
}

impl<const WORDS: usize> Bitboard for Board<WORDS> {
    fn set(&mut self, boxes: &[Square], keeper: Square) -> (u64, Square) {
        let key;
        (self.boxes, key) = self.set_and_key(boxes);
        self.region = self.members[keeper].0.flood(self.floor - self.boxes, self.stride);
        (key, self.region.first().map_or(WALL, |bit| self.square_of_bit[bit]))
    }

    fn is_at(&self, boxes: &[Square], keeper: Square) -> bool {
        (self.members[keeper].0 - self.region).is_empty()
            && (self.set_and_key(boxes).0 - self.boxes).is_empty()
    }

    /// Every box that can be moved is taken away, which only helps, until no more can be.
    fn is_stuck(&self, moved: Square) -> bool {
        let (mut boxes, mut region) = (self.boxes, self.region);
        // Without the moved box, the position is no worse than the one before.
        while !(boxes & self.members[moved].0).is_empty() {
            let [left, up, right, down] = self.movable_by_side(boxes, region);
            boxes = boxes - (left | up | right | down);
            let gained = region.beside(self.stride) & (self.floor - boxes - region);
            if gained.is_empty() {
                return !((boxes - self.goals) | (self.goals - boxes - region)).is_empty();
            }
            region = region | gained;
        }
        false
    }

    fn list_pushes(&self, pushes: &mut Vec<(Square, Side)>) {
        let movable = self.movable_by_side(self.boxes, self.region);
        let pushable = Bits::on_any_side(|side| movable[side]);
        let to_try = if self.is_reversed { pushable } else { self.boxes_to_try(pushable) };
        pushes.clear();
        for side in SIDES {
            (movable[side] & to_try).for_each(|bit| pushes.push((self.square_of_bit[bit], side)));
        }
    }

    fn words(&self) -> usize {
        WORDS
    }
}
