//! Little scenes: the title screen's, the party at a chapter's end, and glimpses for the menu.

use super::figures::{self, CHEER_SECONDS};
use super::terrain::{ROOF, Terrain};
use super::{TILE, centered, extent};
use crate::kit::play::Snapshot;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{Level, xsb};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2, vec2};

/// Thick walls fill whatever shape of window they are seen through.
const YARD: &str = "15#|15#|15#|6#3-6#|5#-$--.5#|5#-#-$-5#|5#.-$--5#|6#-@.6#|15#|15#|15#";
const YARD_VISIBLE_CELLS: Vec2 = vec2(4.7, 4.7);
const SOLUTION: &str = "luluuRRRDDLL";
const STEP_SECONDS: f32 = 0.3;
const REST_SECONDS: f32 = 0.6;
const REWIND_SECONDS: f32 = 0.9;

const PARTY: &str = "21#|21#|21#|7#*-*-*-*7#|7#---@---7#|7#*-*-*-*7#|21#|21#|21#";
const PARTY_VISIBLE_CELLS: Vec2 = vec2(7.6, 3.8);
pub const PARTY_SECONDS: f32 = 3.0 * CHEER_SECONDS;

const GLIMPSE_VISIBLE_CELLS: Vec2 = vec2(3.0, 3.0);

thread_local! {
    static POSITIONS: Vec<Level> = {
        let mut level = xsb::read(YARD).expect("the yard is a level");
        let start = level.clone();
        let after = SOLUTION.chars().map_while(|step| level.apply(Dir::from_letter(step)?).map(|_| level.clone()));
        std::iter::once(start).chain(after).collect()
    };
}

/// The keeper solves the yard and cheers, and then it is all undone.
pub fn draw(canvas: &mut Canvas, rect: Rect, seconds: f32) {
    let steps = SOLUTION.len() as f32;
    let solved_at = REST_SECONDS + steps * STEP_SECONDS;
    let rewound_from = solved_at + CHEER_SECONDS + REST_SECONDS;
    let time = seconds % (rewound_from + REWIND_SECONDS);
    let forwards = ((time - REST_SECONDS) / STEP_SECONDS).clamp(0.0, steps);
    let taken = forwards.min(steps * (1.0 - (time - rewound_from) / REWIND_SECONDS)).max(0.0);
    POSITIONS.with(|positions| {
        let from = &positions[taken as usize];
        let to = &positions[taken.ceil() as usize];
        let won_for = from.is_solved().then_some(time - solved_at);
        let view = Snapshot { from, progress: taken.fract(), won_for, ..figures::at_rest(to) };
        draw_cropped(canvas, rect, YARD_VISIBLE_CELLS, &view);
    });
}

pub fn draw_party(canvas: &mut Canvas, rect: Rect, age: f32) {
    let level = xsb::read(PARTY).expect("the party is a level");
    let won_for = Some(if age < PARTY_SECONDS { age % CHEER_SECONDS } else { CHEER_SECONDS });
    draw_cropped(canvas, rect, PARTY_VISIBLE_CELLS, &Snapshot { won_for, ..figures::at_rest(&level) });
}

/// The middle of the level with this ID, standing still.
pub fn draw_glimpse(canvas: &mut Canvas, rect: Rect, id: &str) {
    let level = PuzzleId::parse(id).and_then(|id| Level::from_id(&id)).expect("a glimpse is of a level");
    draw_cropped(canvas, rect, GLIMPSE_VISIBLE_CELLS, &figures::at_rest(&level));
}

/// The middle of a level, with at least `visible_cells` cells showing.
fn draw_cropped(canvas: &mut Canvas, window: Rect, visible_cells: Vec2, view: &Snapshot<Level>) {
    let screen = canvas.screen;
    let side = screen.zoom(visible_cells * TILE, window.size()) * TILE;
    let lattice = centered(screen, extent(view.to.map().size()), side, window);
    canvas.fill(window, ROOF);
    Terrain::of(view.to).draw(canvas, lattice);
    figures::draw_moving(canvas, view, lattice, &[]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keeper_solves_the_yard() {
        POSITIONS.with(|positions| assert!(positions[SOLUTION.len()].is_solved()));
    }
}
