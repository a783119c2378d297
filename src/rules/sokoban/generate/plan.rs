//! Divides a large room into chambers, each small enough to be designed by a full search.

use super::reverse_search::MOST_BOXES_IN_FULL;
use super::{Order, ROOM_BOXES, ROOM_SIDES};
use crate::rules::grid::{Cell, Region, Size};
use crate::rules::random::Random;

/// A chamber and its doors must fit in the widest set of bits.
const MOST_CELLS: usize = u128::BITS as usize;
/// Less would leave no room for a way through from door to door.
const LEAST_CELLS_PER_BOX: usize = 7;
/// These numbers of boxes make the best puzzles for the work.
const BEST_BOXES: std::ops::RangeInclusive<u32> = 3..=5;

// What a plan is worth, against a point for each per cent of the ordered area that it uses.
const PER_CHAMBER: i32 = -3;
const FOR_FEW_OR_MANY_BOXES: i32 = -10;
const FOR_TOO_MANY_TO_SEARCH: i32 = -50;

/// Lays chambers out in a grid, with a wall between neighbours.
#[derive(Clone, Copy)]
pub struct Plan {
    grid: Size,
    chamber: Size,
    boxes: u32,
}

/// A chamber is given in the cells of the whole board, whose surrounding wall is row and column 0.
pub struct Chamber {
    origin: Cell,
    size: Size,
    pub boxes: u32,
    /// The doors are gaps in the walls that it shares with the chamber before and the one after.
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
}

impl Plan {
    pub fn of(order: Order) -> Self {
        let most = |side: i32| (side + 1) / (ROOM_SIDES.start() + 1);
        let grids = Size::new(most(order.size.width), most(order.size.height)).cells();
        let plans = grids.map(|last| Self::with_grid(order, Size::new(last.x + 1, last.y + 1)));
        plans
            .filter(Self::is_workable)
            .max_by_key(|plan| plan.worth(order))
            .expect("one chamber always works")
    }

    fn with_grid(order: Order, grid: Size) -> Self {
        let share = |side: i32, chambers: i32| (side + 1) / chambers - 1;
        let mut chamber =
            Size::new(share(order.size.width, grid.width), share(order.size.height, grid.height));
        let with_doors = |Size { width, height }: Size| {
            let across = (grid.width - 1).min(2);
            let down = (grid.height - 1).min(2);
            // Of two doors, both may be in side walls, both in end walls, or one in each.
            [(across, 0), (0, down), (across.min(1), down.min(1))]
                .map(|(x, y)| Size::new(width + x, height + y))
        };
        while with_doors(chamber).iter().any(|window| window.area() > MOST_CELLS) {
            *if chamber.width > chamber.height { &mut chamber.width } else { &mut chamber.height } -= 1;
        }
        Self { grid, chamber, boxes: order.boxes }
    }

    pub fn chamber_count(&self) -> u32 {
        self.grid.area() as u32
    }

    fn boxes_per_chamber(&self) -> (u32, u32) {
        (self.boxes / self.chamber_count(), self.boxes.div_ceil(self.chamber_count()))
    }

    fn is_workable(&self) -> bool {
        let (fewest, most) = self.boxes_per_chamber();
        let has_room = most as usize * LEAST_CELLS_PER_BOX <= self.chamber.area();
        self.chamber_count() == 1 || (fewest >= *ROOM_BOXES.start() && most <= MOST_BOXES_IN_FULL && has_room)
    }

    fn worth(&self, order: Order) -> i32 {
        let (fewest, most) = self.boxes_per_chamber();
        (100 * self.inside().area() / order.size.area()) as i32
            + PER_CHAMBER * self.chamber_count() as i32
            + FOR_FEW_OR_MANY_BOXES * i32::from(!BEST_BOXES.contains(&fewest) || !BEST_BOXES.contains(&most))
            + FOR_TOO_MANY_TO_SEARCH * i32::from(most > MOST_BOXES_IN_FULL)
    }

    /// Returns the size that the chambers cover together.
    pub fn inside(&self) -> Size {
        let span = |side: i32, chambers: i32| (side + 1) * chambers - 1;
        Size::new(span(self.chamber.width, self.grid.width), span(self.chamber.height, self.grid.height))
    }

    /// Lists the chambers in the order of play, which winds to and fro along the rows.
    pub fn chambers(&self, random: &mut Random) -> Vec<Chamber> {
        let size = self.chamber;
        let count = self.chamber_count();
        let mut chambers: Vec<Chamber> = Vec::new();
        for (index, place) in (0..count).zip(self.grid.cells()) {
            let column = if place.y % 2 == 0 { place.x } else { self.grid.width - 1 - place.x };
            let origin = Cell::new(1 + column * (size.width + 1), 1 + place.y * (size.height + 1));
            let entry =
                chambers.last_mut().map(|previous| *previous.exit.insert(previous.door_to(origin, random)));
            chambers.push(Chamber { origin, size, boxes: (self.boxes + index) / count, entry, exit: None });
        }
        chambers
    }
}

impl Chamber {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(|cell| self.origin + cell)
    }

    /// Returns the corner and size of the rectangle that holds the chamber and its doors.
    pub fn window(&self) -> (Cell, Size) {
        let cells = self.cells().chain(self.entry).chain(self.exit);
        let region = cells.fold(Region::at(self.origin), Region::including);
        (region.first, region.size())
    }

    /// Picks a cell in the wall towards the chamber whose corner is `next`, beside this one or below it.
    fn door_to(&self, next: Cell, random: &mut Random) -> Cell {
        if next.y == self.origin.y {
            Cell::new(next.x.max(self.origin.x) - 1, next.y + random.between(0, self.size.height - 1))
        } else {
            Cell::new(next.x + random.between(0, self.size.width - 1), next.y - 1)
        }
    }
}
