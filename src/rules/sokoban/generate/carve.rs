//! Carves a cave out of solid rock.

use super::Effort;
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::random::Random;

/// What a carving costs whatever its size, in cells.
const WORK_PER_CARVING: usize = 100;
/// A walk is this many times shorter than the area.
const WALKS_PER_AREA: usize = 10;
const SHORTEST_WALK: usize = 2;

pub fn walled(inside: Size) -> Size {
    Size::new(inside.width + 2, inside.height + 2)
}

/// Random walks through solid rock, each from the quadrant with the least floor, until enough is floor.
pub async fn carve(inside: Size, percent_floor: usize, random: &mut Random, effort: &Effort) -> Vec<u8> {
    let size = walled(inside);
    let middle = Cell::new(inside.width / 2, inside.height / 2);
    let quadrant_of = |cell: Cell| usize::from(cell.x >= middle.x) + 2 * usize::from(cell.y >= middle.y);
    let walk_length = (inside.area() / WALKS_PER_AREA).max(SHORTEST_WALK);
    let mut rock = vec![b'#'; size.area()];
    let mut floor_in = [0_usize; 4];
    let mut cells_in = [0; 4];
    inside.cells().for_each(|cell| cells_in[quadrant_of(cell)] += 1);
    while floor_in.iter().sum::<usize>() * 100 < inside.area() * percent_floor {
        // A small quadrant can be all floor and still have the least.
        let with_rock = (0..floor_in.len()).filter(|&quadrant| floor_in[quadrant] < cells_in[quadrant]);
        let barest = with_rock.min_by_key(|&quadrant| floor_in[quadrant]).unwrap_or(0);
        let mut within = |is_far_half: bool, middle: i32, side: i32| {
            if is_far_half { random.between(middle, side - 1) } else { random.between(0, middle - 1) }
        };
        let mut cell = Cell::new(
            within(barest % 2 == 1, middle.x, inside.width),
            within(barest >= 2, middle.y, inside.height),
        );
        for _ in 0..=walk_length {
            let symbol = &mut rock[size.index(Cell::new(cell.x + 1, cell.y + 1))];
            floor_in[quadrant_of(cell)] += usize::from(*symbol == b'#');
            *symbol = b' ';
            cell =
                Some(cell.step(random.pick(&Dir::ALL))).filter(|&next| inside.contains(next)).unwrap_or(cell);
        }
        effort.spend(walk_length).await;
    }
    effort.spend(WORK_PER_CARVING + inside.area()).await;
    rock
}
