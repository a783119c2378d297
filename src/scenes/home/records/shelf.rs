//! Seals as carved stones on a shelf: plain jade until they are earned, and then red and gold.

use crate::kit::records::Seal;
use crate::kit::records::carving::{STANDING_HEIGHT, STONE_SIDE, carving, draw_stone};
use crate::rules::random::stable_hash;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::Style;
use crate::ui::theme::*;
use crate::ui::widgets::{Answer, Figure, Rows};
use crate::words::tr;

const NARROWEST_CELL: f32 = 54.0;
const PLANK: f32 = 4.0;
const CELL_HEIGHT: f32 = STANDING_HEIGHT + PLANK + LINE + 2.0;
const LEAF_HEIGHT: f32 = STANDING_HEIGHT + LINE + 6.0 * GAP;
const PRINT_ZOOM: f32 = 3.0;
const OAK: Color = Color::of('O');

/// Returns the one that was pressed.
pub fn show(ui: &mut Ui, rows: &mut Rows, save: &Save, seals: &[&'static Seal]) -> Option<&'static Seal> {
    let most_columns = ((rows.width() / NARROWEST_CELL) as usize).max(1);
    let shelves = seals.len().div_ceil(most_columns);
    let columns = seals.len().div_ceil(shelves.max(1)).max(1);
    let width = (rows.width() / columns as f32).floor();
    let mut pressed = None;
    // Shared out evenly, so that none stands alone.
    let first_on = |shelf: usize| (shelf * seals.len()).div_ceil(shelves);
    for shelf in 0..shelves {
        let line = &seals[first_on(shelf)..first_on(shelf + 1)];
        let row = rows.of_height(CELL_HEIGHT).middle(vec2(width * line.len() as f32, CELL_HEIGHT));
        for (index, &seal) in line.iter().enumerate() {
            if show_seal(ui, Rect { x: row.x + index as f32 * width, w: width, ..row }, save, seal) {
                pressed = Some(seal);
            }
        }
        let plank = Rect { y: row.y + STANDING_HEIGHT, h: PLANK, ..row };
        ui.canvas.rounded(plank, WALNUT);
        ui.canvas.fill(plank.inset(1.0), OAK);
    }
    pressed
}

fn show_seal(ui: &mut Ui, mut cell: Rect, save: &Save, seal: &Seal) -> bool {
    let hotspot = ui.hotspot(cell, seal.title(), stable_hash(seal.name.bytes()) as usize);
    let canvas = &mut ui.canvas;
    if hotspot.is_hovered || hotspot.is_focused {
        canvas.rounded(cell.inset(1.0), GOLD.faded(0.4));
    }
    draw_stone(canvas, seal, save.seal(seal.name).is_some(), vec2(cell.center().x, cell.y));
    let color = if save.seal(seal.name).is_some() { LACQUER } else { WALNUT };
    canvas.label(seal.title(), cell.cut_bottom(LINE), Style::CENTER.color(color));
    hotspot.fired
}

/// A dialog with how it is earned, and the stone beside its print.
pub fn tell_of(ui: &mut Ui, save: &Save, seal: &Seal) -> Option<Answer> {
    let day = save.seal(seal.name);
    let note = day.map_or(tr!("seal.not-yet").into(), |day| tr!("seal.earned-on", day = day));
    let draw = |canvas: &mut Canvas, leaf: Rect| {
        canvas.slab(leaf, CARD);
        let mut inside = leaf.inset(GAP);
        canvas.label(&note, inside.cut_bottom(LINE), Style::CENTER.color(WALNUT));
        let middle = inside.center() + vec2(0.0, GAP / 2.0);
        draw_stone(
            canvas,
            seal,
            save.seal(seal.name).is_some(),
            middle - vec2(STONE_SIDE + GAP, STANDING_HEIGHT / 2.0),
        );
        let print = middle + vec2(STONE_SIDE - GAP, 0.0);
        match day {
            Some(_) => canvas.stamp(seal.character(), carving(seal).cutting, print, PRINT_ZOOM),
            None => canvas.empty_stamp(seal.character(), print, PRINT_ZOOM),
        }
    };
    let story = format!("{}\n{}", seal.title(), seal.condition());
    let answer = ui.dialog_with(&story, Some(Figure { height: LEAF_HEIGHT, draw: &draw }), &[], tr!("close"));
    ui.status += &format!("\n{note}");
    answer
}
