//! A cave's shortest path: working it out, and the page that lists it.

use super::draw::{StillBoard, marks};
use crate::kit::text_page::TextPage;
use crate::rules::grid::Cell;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{Level, Push};
use crate::words::tr;

const MAP_HEIGHT: f32 = 190.0;

/// The cells that the box goes through.
pub struct Route {
    pub cells: Vec<Cell>,
    /// Where the box stood when this was worked out.
    pub box_at: Cell,
    /// The cave is won, or the pushes that are left no longer suffice, so this is the way from the start.
    pub is_from_start: bool,
}

impl Route {
    pub fn of(now: &Level, start: &Level) -> Self {
        let box_at = now.boxes()[0];
        let is_affordable =
            |cells: &Vec<Cell>| now.pushes_left().is_none_or(|left| cells.len() - 1 <= left as usize);
        match now.shortest_route().filter(|cells| !now.is_solved() && is_affordable(cells)) {
            Some(cells) => Self { cells, box_at, is_from_start: false },
            None => Self { cells: start.shortest_route().unwrap_or_default(), box_at, is_from_start: true },
        }
    }

    pub fn pushes(&self) -> Vec<Push> {
        let push = |pair: &[Cell]| Some(Push { from: pair[0], dir: pair[0].dir_to(pair[1])? });
        self.cells.windows(2).filter_map(push).collect()
    }

    pub fn page(&self, now: &Level, start: &Level) -> TextPage {
        let cells = self.cells.clone();
        let count = cells.len().saturating_sub(1);
        let level = if self.is_from_start { start } else { now }.clone();
        let heading = match self.is_from_start {
            true if cells.is_empty() => tr!("hint.unsolvable").into(),
            true => tr!("sokoban.route.from-start", count = count),
            false => tr!("sokoban.route.from-here", count = count),
        };
        let list: Vec<_> = cells.iter().map(|cell| format!("({cell})")).collect();
        let page = TextPage::new(tr!("sokoban.route"), format!("{heading}\n{}", list.join(" ")));
        page.with_picture(MAP_HEIGHT, move |canvas, rect| {
            let lattice = StillBoard::of(&level).draw_thumbnail(canvas, rect);
            marks::draw_route(canvas, lattice.into(), &cells);
        })
    }
}
