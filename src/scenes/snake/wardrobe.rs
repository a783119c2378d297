//! Choosing the snake's coat.

use std::collections::VecDeque;

use super::draw::{COATS, Coat, GardenLayout, Picture};
use super::glide::Glide;
use super::journey;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::{Cell, Size};
use crate::rules::snake::{Items, Run, Setup};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::{self, Style};
use crate::ui::theme::{CARD, CHOSEN, COLUMN_WIDTH, GAP, INK, LACQUER, LINE, PAPER};
use crate::ui::widgets::{BlankButton, Button, Scroll};
use crate::words::{text, tr};

const SETTING: &str = "snake.coat";
const CARD_HEIGHT: f32 = 78.0;
/// Cards stand side by side only if each can be this wide.
const NARROWEST_CARD: f32 = 180.0;
/// The model's cells from its head to its tail, and the ground that they take.
const POSE: [[i32; 2]; 10] = [[6, 0], [5, 0], [4, 0], [4, 1], [3, 1], [2, 1], [2, 0], [1, 0], [0, 0], [0, 1]];
const POSE_SIZE: Size = Size::new(7, 2);

/// The one chosen, if it has been earned.
pub fn worn(save: &Save) -> Coat {
    let chosen = COATS.into_iter().find(|coat| save.setting(SETTING) == Some(coat.keyword));
    chosen.filter(|coat| coat.stars_needed <= journey::total_stars(save)).unwrap_or(COATS[0])
}

pub fn unlocked(save: &Save) -> usize {
    let stars = journey::total_stars(save);
    COATS.iter().filter(|coat| coat.stars_needed <= stars).count()
}

pub fn name(coat: Coat) -> &'static str {
    text(&format!("snake.coat.{}", coat.keyword))
}

pub struct Wardrobe {
    scroll: Scroll,
    /// Any plain garden, for the model to lie in.
    run: Run,
    pose: VecDeque<Cell>,
}

impl Wardrobe {
    pub fn new() -> Self {
        let pose = POSE.map(|[x, y]| Cell::new(x, y)).into();
        Self { scroll: Scroll::default(), run: Run::dealt(Setup::ARCADE, 0), pose }
    }

    /// Returns whether it was pressed.
    fn show_card(&self, ui: &mut Ui, rect: Rect, index: usize, save: &Save) -> bool {
        let coat = COATS[index];
        let stars = journey::total_stars(save);
        let is_earned = coat.stars_needed <= stars;
        let is_worn = coat == worn(save);
        let detail = match is_earned {
            false => tr!("snake.coat.locked", stars = stars, needed = coat.stars_needed),
            true if is_worn => tr!("snake.coat.worn").into(),
            true => tr!("snake.coat.wear").into(),
        };
        let button = Button::new(name(coat)).finish(if is_worn { CHOSEN } else { CARD });
        let BlankButton { fired, face } = ui.blank_button(rect, &button.enabled(is_earned).item(index));
        let inside = face.inset(3.0);
        let window = Rect { h: inside.h - LINE, ..inside };
        self.draw_model(&mut ui.canvas, window, coat);

        let is_paper = is_earned && !is_worn;
        let mut caption = Rect::new(inside.x + 2.0, window.bottom() + 2.0, inside.w - GAP, LINE);
        let title = caption.cut_left(text::width(name(coat)));
        ui.canvas.label(name(coat), title, Style::LEFT.color(if is_paper { INK } else { PAPER }));
        ui.canvas.label(&detail, caption, Style::RIGHT.color(if is_paper { LACQUER } else { PAPER }));
        fired
    }

    fn draw_model(&self, canvas: &mut Canvas, window: Rect, coat: Coat) {
        canvas.scenery(&format!("garden.coat.{}", coat.keyword), window, 1.0, 0.0);
        let layout = GardenLayout::fit(canvas.screen, POSE_SIZE, Rect { w: window.w - 2.0 * GAP, ..window });
        let at_rest = Glide::default();
        Picture { snake: &self.pose, coat, items: &Items::default(), ..Picture::of(&self.run, &at_rest) }
            .draw_without_garden(canvas, &layout);
        canvas.outline(window, 1.0, INK);
    }
}

impl Scene for Wardrobe {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut scroll = std::mem::take(&mut self.scroll);
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, tr!("snake.coats"));
        let columns =
            if cx.ui.screen.is_portrait() { 1 } else { (area.w / NARROWEST_CARD).min(3.0) as usize };
        let columns = columns.max(1);
        cx.ui.wide_rows(area.no_wider_than(COLUMN_WIDTH * columns as f32), &mut scroll, &mut |ui, rows| {
            for first in (0..COATS.len()).step_by(columns) {
                let row = rows.of_height(CARD_HEIGHT);
                let in_row = columns.min(COATS.len() - first);
                let row = row.no_wider_than((row.w + GAP) * in_row as f32 / columns as f32 - GAP);
                for (index, coat) in COATS.iter().enumerate().skip(first).take(in_row) {
                    if self.show_card(ui, row.column(index - first, in_row), index, &cx.save) {
                        cx.save.set(SETTING, coat.keyword);
                    }
                }
            }
        });
        self.scroll = scroll;
        Transition::Stay.or_pop(is_leaving)
    }
}
