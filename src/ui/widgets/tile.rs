//! A few choices side by side, each a small picture on a paper card.

use super::{BlankButton, Button};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Screen, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;

const MOST_COLUMNS: usize = 3;
const MARGIN: f32 = 3.0;
/// A lower window shows nothing worth seeing, so the words get its room.
const LOWEST_WINDOW: f32 = 12.0;

type DrawPicture<'a> = Box<dyn Fn(&mut Canvas, Rect) + 'a>;

pub struct Tile<'a> {
    label: &'a str,
    detail: &'a str,
    picture: DrawPicture<'a>,
}

impl<'a> Tile<'a> {
    /// `picture` is clipped to the window that it is given.
    pub fn new(label: &'a str, picture: impl Fn(&mut Canvas, Rect) + 'a) -> Self {
        Self { label, detail: "", picture: Box::new(picture) }
    }

    /// A second line, of ten letters or so.
    pub fn detail(self, detail: &'a str) -> Self {
        Self { detail, ..self }
    }
}

/// How some tiles are set out in a given width.
pub struct TileGrid {
    columns: usize,
    rows: usize,
    window_height: f32,
    label_height: f32,
    detail_height: f32,
}

impl TileGrid {
    pub fn new(screen: Screen, width: f32, tiles: &[Tile]) -> Self {
        let rows = tiles.len().div_ceil(MOST_COLUMNS).max(1);
        let columns = tiles.len().div_ceil(rows).max(1);
        let room = (width + GAP) / columns as f32 - GAP - 2.0 * MARGIN;
        let wraps = tiles.iter().any(|tile| text::width(tile.label) - 1.0 > room);
        let (share, tallest) = if screen.is_portrait() { (0.16, 52.0) } else { (0.26, 84.0) };
        Self {
            columns,
            rows,
            window_height: (screen.rect.h * share / rows as f32).clamp(28.0, tallest).floor(),
            label_height: if wraps { 2.0 * LINE } else { LINE },
            detail_height: if tiles.iter().all(|tile| tile.detail.is_empty()) { 0.0 } else { LINE - 2.0 },
        }
    }

    pub fn height(&self) -> f32 {
        let tile = self.window_height + self.label_height + self.detail_height + 3.0 * MARGIN;
        self.rows as f32 * (tile + GAP) - GAP
    }
}

impl Ui {
    /// Fills `area`, which should be of `TileGrid::height`. Returns the one that was pressed.
    pub fn tiles(&mut self, area: Rect, tiles: &[Tile]) -> Option<usize> {
        let grid = TileGrid::new(self.screen, area.w, tiles);
        let mut pressed = None;
        for (index, tile) in tiles.iter().enumerate() {
            let row = index / grid.columns;
            let in_row = grid.columns.min(tiles.len() - row * grid.columns);
            let rect = area.row(row, grid.rows).column(index % grid.columns, in_row);
            let BlankButton { fired, face } = self.blank_button(rect, &Button::new(tile.label).finish(CARD));
            draw_tile(&mut self.canvas, face.inset(MARGIN - 1.0), &grid, tile);
            pressed = pressed.or(fired.then_some(index));
        }
        pressed
    }
}

fn draw_tile(canvas: &mut Canvas, inside: Rect, grid: &TileGrid, tile: &Tile) {
    let window = Rect { h: inside.h - grid.label_height - grid.detail_height - 1.0, ..inside };
    let mut words = inside;
    if window.h >= LOWEST_WINDOW {
        canvas.fill(window, WINDOW);
        canvas.clipped(window, |canvas| (tile.picture)(canvas, window));
        canvas.outline(window, 1.0, WALNUT);
        words = Rect { y: window.bottom() + 1.0, h: inside.h - window.h, ..inside };
    }
    if !tile.detail.is_empty() {
        words.h -= grid.detail_height;
        let line = Rect { h: grid.detail_height, ..words.offset(vec2(0.0, words.h)) };
        canvas.label(tile.detail, line, Style::CENTER.color(LACQUER));
    }
    canvas.paragraph(tile.label, words, Style::CENTER.color(INK));
}
