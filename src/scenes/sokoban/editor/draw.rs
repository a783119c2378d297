//! Draws the squared paper, the drawing on it, and what the survey has found.

use super::input::Controls;
use super::paper::BORDER;
use crate::rules::grid::Region;
use crate::rules::sokoban::draft::{Drawing, FloorPlan, Survey};
use crate::scenes::sokoban::draw::{LEGIBLE_SIDE, Setting, StillBoard, Terrain};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, extent, point, vec2, zoom_to_fit};
use crate::ui::theme::{Color, INK, LACQUER, PLAIN, VERMILION};

pub const SETTING: Setting = Setting::COURTYARD;
const PAPER_COLOR: Color = Color::of('T');
/// The red of the squares on copybook paper.
const RULING: Color = LACQUER.faded(0.18);
const FRAME: Color = Color::of('b');
/// A flaw's mark is never smaller than this, in dots, however far out the view.
const SMALLEST_MARK: f32 = 10.0;

pub fn draw_paper(canvas: &mut Canvas, controls: &Controls, drawing: &Drawing, survey: &Survey) {
    let area = controls.paper.area;
    let lattice = controls.paper.lattice();
    canvas.slab(area.inset(-BORDER), PLAIN);
    canvas.scenery("workshop.paper", area, 1.0, 0.0);
    canvas.clipped(area, |canvas| {
        draw_ruling(canvas, lattice, area);
        draw_board(canvas, lattice, drawing, &survey.plan);
        draw_marks(canvas, lattice, controls, survey);
    });
    canvas.outline(area.inset(-1.0), 1.0, INK.faded(0.5));
    let outer = area.inset(-BORDER / 2.0);
    for x in [outer.x, outer.right()] {
        for y in [outer.y, outer.bottom()] {
            canvas.sprite_at("almanac.eyelet", vec2(x, y), 1.0);
        }
    }
}

fn draw_marks(canvas: &mut Canvas, lattice: Lattice, controls: &Controls, survey: &Survey) {
    if lattice.side >= LEGIBLE_SIDE {
        for &cell in &survey.dead {
            canvas.fill(lattice.rect(cell), INK.faded(0.15));
            canvas.sprite("workshop.dead", lattice.rect(cell));
        }
    }
    for &cell in survey.level.as_ref().err().map_or(&[][..], |flaw| &flaw.cells) {
        let rect = lattice.rect(cell);
        canvas.fill(rect, VERMILION.faded(0.25));
        canvas.sprite("workshop.flaw", rect.middle(rect.size().max([SMALLEST_MARK; 2].into())));
    }
    if let Some(Region { first, last }) = controls.frame {
        let rect = lattice.rect(first).combine_with(lattice.rect(last));
        canvas.fill(rect, FRAME.faded(0.2));
        canvas.outline(rect, 2.0, FRAME);
    }
    if controls.shows_cursor {
        canvas.outline(lattice.rect(controls.cursor).inset(-1.0), 3.0, INK);
        canvas.outline(lattice.rect(controls.cursor), 1.0, PAPER_COLOR);
    }
}

fn draw_ruling(canvas: &mut Canvas, lattice: Lattice, area: Rect) {
    if lattice.side < LEGIBLE_SIDE {
        return;
    }
    let corner = lattice.rect(lattice.cell_at(area.point()));
    for line in 0..=(area.size().max_element() / lattice.side) as usize + 1 {
        let offset = line as f32 * lattice.side;
        canvas.fill(Rect { x: corner.x + offset, w: 1.0, ..area }, RULING);
        canvas.fill(Rect { y: corner.y + offset, h: 1.0, ..area }, RULING);
    }
}

/// `lattice` is the paper's.
fn draw_board(canvas: &mut Canvas, lattice: Lattice, drawing: &Drawing, plan: &FloorPlan) {
    let region = plan.region;
    let boxes: Vec<_> = drawing.boxes().iter().map(|&cell| region.local(cell)).collect();
    let board = StillBoard {
        terrain: Terrain { size: region.size(), squares: &plan.squares, setting: SETTING },
        boxes: &boxes,
        keeper: drawing.keeper().map(|cell| region.local(cell)),
    };
    board.draw(canvas, Lattice { origin: lattice.rect(region.first).point(), ..lattice });
}

pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, drawing: &Drawing) {
    let Some(bounds) = drawing.bounds() else { return };
    let cells = extent(bounds.size());
    let side = zoom_to_fit(cells, area.size());
    let origin = area.center() - (point(bounds.first) + cells / 2.0) * side;
    draw_board(canvas, Lattice { origin, side }, drawing, &FloorPlan::of(drawing));
}
