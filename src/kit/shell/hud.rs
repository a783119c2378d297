//! What stands around every board: title, counters, a line of advice, and a toolbar or a card.
//!
//! In portrait the controls are under the thumb; in landscape, beside the board.

use super::{Choice, Counter, EndCard, counters, toolbar};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{GAP, GOLD, LINE, MIST};
use crate::ui::widgets::{Button, place_in_row};

const TOOL_HEIGHT: f32 = 36.0;
const NARROW_TOOL: f32 = 52.0;
const NARROW_CARD: f32 = 124.0;
/// From this width on, both sides are as wide, and the board is in the middle.
const WIDE_SCREEN: f32 = 560.0;
/// Height over width. On a squatter screen the counters make way for a card, so that the board keeps its size.
const TALL_SCREEN: f32 = 1.9;
const TALLEST_BOARD: f32 = 1.25;
/// A card's buttons are numbered from here, so that a finger that went down on the toolbar cannot come up on one.
const FIRST_CARD_ITEM: usize = 100;

pub struct Hud<'a> {
    pub title: &'a str,
    pub counters: &'a [Counter],
    pub message: &'a str,
    pub card: Option<&'a EndCard>,
}

pub struct HudResponse<C> {
    pub room: BoardRoom,
    /// Of the button that was pressed.
    pub command: Option<C>,
    pub is_leaving: bool,
}

/// What the HUD leaves for the game.
#[derive(Clone, Copy)]
pub struct BoardRoom {
    pub board: Rect,
    /// In landscape, the room under the counters, of which the message takes the top.
    pub aside: Option<Rect>,
}

#[derive(Clone, Copy)]
enum IconPlace {
    AboveLabel,
    BesideLabel,
}

impl Hud<'_> {
    /// There is room for five choices on the toolbar, and for three on a card.
    pub fn show<C: Copy>(&self, ui: &mut Ui, choices: &[Choice<C>]) -> HudResponse<C> {
        let HudResponse { room, command: pressed, is_leaving } = self.lay_out(ui, &toolbar::buttons(choices));
        HudResponse { room, command: pressed.map(|index| choices[index].command), is_leaving }
    }

    fn lay_out(&self, ui: &mut Ui, buttons: &[Button]) -> HudResponse<usize> {
        let response =
            if ui.screen.is_portrait() { self.portrait(ui, buttons) } else { self.landscape(ui, buttons) };
        ui.status = self.status();
        ui.place_notices(response.room.board);
        response
    }

    fn status(&self) -> String {
        // Scripts look for the word that announces a win, so a title must not fake it.
        let mut parts = vec![self.title.replace("Solved", "solved")];
        parts.extend(self.counters.iter().filter_map(Counter::spoken));
        parts.push(match self.card {
            Some(card) => format!("{} {}", card.heading, card.text),
            None => self.message.into(),
        });
        parts.join(". ")
    }

    fn portrait(&self, ui: &mut Ui, buttons: &[Button]) -> HudResponse<usize> {
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, self.title);
        if self.card.is_none() || area.h > TALL_SCREEN * area.w {
            counters::draw_row(&mut ui.canvas, &mut area, self.counters);
        }
        let height = TOOL_HEIGHT.max(ui.screen.finger);
        let row = match self.card {
            Some(card) => {
                let rect = area.cut_bottom(card.height(area.w, height));
                // With room to spare, the board stays just where it was.
                let taken = rect.h - height - 2.0 * LINE - GAP;
                if taken > GAP && area.h - taken > TALLEST_BOARD * area.w {
                    area.cut_top(taken - GAP);
                }
                card.draw(&mut ui.canvas, rect).cut_bottom(height)
            }
            None => {
                let row = area.cut_bottom(height);
                ui.canvas.paragraph(self.message, area.cut_bottom(2.0 * LINE), Style::CENTER.color(MIST));
                row
            }
        };
        let command =
            self.show_buttons(ui, buttons, IconPlace::AboveLabel, &|index| place_in_row(row, buttons, index));
        HudResponse { room: BoardRoom { board: area, aside: None }, command, is_leaving }
    }

    fn landscape(&self, ui: &mut Ui, buttons: &[Button]) -> HudResponse<usize> {
        let mut area = ui.safe_area();
        let mut side = area.cut_left((area.w * 0.21).clamp(96.0, 140.0));
        let is_leaving = ui.back_button(side.cut_top(ui.screen.finger));
        let title = side.cut_top(text::height(self.title, side.w).min(2.0 * LINE));
        ui.canvas.paragraph(self.title, title, Style::CENTER.color(GOLD));
        counters::draw_table(&mut ui.canvas, &mut side, self.counters);
        if self.card.is_none() {
            let message = Rect { h: side.h.min(text::height(self.message, side.w)), ..side };
            ui.canvas.paragraph(self.message, message, Style::CENTER.color(MIST));
        }

        let is_narrow = area.w + side.w < WIDE_SCREEN;
        let narrow_width = if self.card.is_some() { NARROW_CARD } else { NARROW_TOOL };
        let right = area.cut_right(if is_narrow { narrow_width } else { side.w });
        let button_height = ui.screen.finger.max(if self.card.is_some() { 0.0 } else { TOOL_HEIGHT });
        let height = (button_height + GAP) * buttons.len() as f32 - GAP;
        let column = match self.card {
            Some(card) => {
                let rect = right.middle(vec2(right.w, right.h.min(card.height(right.w, height))));
                card.draw(&mut ui.canvas, rect).cut_bottom(height)
            }
            None => right.middle(vec2(right.w, height)),
        };
        let icons =
            if is_narrow && self.card.is_none() { IconPlace::AboveLabel } else { IconPlace::BesideLabel };
        let command = self.show_buttons(ui, buttons, icons, &|index| column.row(index, buttons.len()));
        let board = area.inset(if is_narrow { 0.0 } else { GAP });
        HudResponse { room: BoardRoom { board, aside: Some(side) }, command, is_leaving }
    }

    /// Returns the index of the one that was pressed.
    fn show_buttons(
        &self,
        ui: &mut Ui,
        buttons: &[Button],
        icons: IconPlace,
        place: &dyn Fn(usize) -> Rect,
    ) -> Option<usize> {
        let first_item = if self.card.is_some() { FIRST_CARD_ITEM } else { 0 };
        let mut pressed = None;
        for (index, button) in buttons.iter().cloned().enumerate() {
            let button = match icons {
                IconPlace::AboveLabel => button.stacked(),
                IconPlace::BesideLabel => button,
            };
            if ui.button(place(index), button.item(first_item + index)) {
                pressed = Some(index);
            }
        }
        pressed
    }
}
