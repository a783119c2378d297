//! What stands around every board: title, counters, a line of advice, and a toolbar or a card.
//!
//! In portrait the controls are under the thumb; in landscape, beside the board.

use super::{Choice, Counter, EndCard, counters, postcard, toolbar};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::theme::{COLUMN_WIDTH, GAP, PLAQUE, RAIL};
use crate::ui::widgets::{Button, place_in_row};

const TOOL_HEIGHT: f32 = 36.0;
const NARROW_TOOL: f32 = 58.0;
const WIDE_TOOL: f32 = 76.0;
const NARROW_SIDE: f32 = 104.0;
const WIDE_SIDE: f32 = 124.0;
const WIDE_SCREEN: f32 = 500.0;
const GRAND_SIDE: f32 = 156.0;
const GRAND_SCREEN: f32 = 600.0;
const WIDEST_BANNER: f32 = 160.0;
const BANNER_HEIGHT: f32 = 51.0;
/// Height over width. On a squatter screen a card is split above and below the board, which keeps its size.
const TALL_SCREEN: f32 = 1.9;
/// The height that a board needs with its frame, as a share of its own.
const ROOM_ROUND_BOARD: f32 = 1.3;
/// A card's buttons are numbered from here, so that a finger that went down on the toolbar cannot come up on one.
const FIRST_CARD_ITEM: usize = 100;

pub struct Hud<'a> {
    pub title: &'a str,
    pub counters: &'a [Counter],
    pub message: &'a str,
    /// Only spoken, ahead of the message.
    pub readout: Option<String>,
    pub card: Option<&'a EndCard>,
}

pub struct HudResponse<C> {
    pub room: BoardRoom,
    /// It comes from the button that was pressed.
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

/// Returns the width of the column for the counters and the card, in a landscape so wide.
fn side_width(width: f32) -> f32 {
    match width {
        GRAND_SCREEN.. => GRAND_SIDE,
        WIDE_SCREEN.. => WIDE_SIDE,
        _ => NARROW_SIDE,
    }
}

impl Hud<'_> {
    /// There is room for five choices on the toolbar, and for three on a card.
    pub fn show<C: Copy>(&self, ui: &mut Ui, choices: &[Choice<C>]) -> HudResponse<C> {
        let HudResponse { room, command: pressed, is_leaving } = self.lay_out(ui, &toolbar::buttons(choices));
        HudResponse { room, command: pressed.map(|index| choices[index].command), is_leaving }
    }

    fn lay_out(&self, ui: &mut Ui, buttons: &[Button]) -> HudResponse<usize> {
        let response = match self.card {
            Some(card) if ui.is_capturing => HudResponse {
                room: postcard::lay_out(ui, self.title, card),
                command: None,
                is_leaving: false,
            },
            _ if ui.screen.is_portrait() => self.portrait(ui, buttons),
            _ => self.landscape(ui, buttons),
        };
        ui.status = self.status();
        ui.place_notices(response.room.board);
        response
    }

    fn shown_counters(&self) -> Vec<Counter> {
        self.counters.iter().filter(|counter| counter.is_shown).cloned().collect()
    }

    fn status(&self) -> String {
        let mut parts = vec![self.title.to_string()];
        parts.extend(self.counters.iter().filter_map(Counter::spoken));
        parts.extend(self.readout.clone().filter(|_| self.card.is_none()));
        parts.push(match self.card {
            Some(card) => card.spoken(),
            None => self.message.into(),
        });
        parts.join(". ")
    }

    fn portrait(&self, ui: &mut Ui, buttons: &[Button]) -> HudResponse<usize> {
        let mut area = ui.safe_area();
        let is_tall = area.h > TALL_SCREEN * area.w;
        let is_leaving = match self.card {
            Some(card) if !is_tall => self.show_banner(ui, &mut area, card),
            _ => {
                let is_leaving = ui.header(&mut area, self.title);
                counters::draw_row(&mut ui.canvas, &mut area, &self.shown_counters());
                is_leaving
            }
        };
        let height = TOOL_HEIGHT.max(ui.screen.finger);
        let advice_height =
            ui.advice_height(if self.card.is_some() { "" } else { self.message }, area.w, is_tall);
        let row = match self.card {
            Some(card) if is_tall => {
                let rect = area.cut_bottom(card.height(area.w, height));
                // The room is cut at its top too, so that the board moves no more than it must.
                let taken = rect.h - height - advice_height - GAP;
                let spare = area.h - ROOM_ROUND_BOARD * ui.last_board.map_or(area.h, |board| board.h);
                if taken.min(spare) > GAP {
                    area.cut_top(taken.min(spare).floor() - GAP);
                }
                card.draw(&mut ui.canvas, rect, height)
            }
            card => {
                let row = area.cut_bottom(height);
                let advice = area.cut_bottom(advice_height);
                let free =
                    advice.bottom() - ui.last_board.map_or(advice.y, |board| board.bottom() + 2.0 * GAP);
                match card {
                    Some(card) if card.slip_height(advice.w) <= free => {
                        card.draw_slip(&mut ui.canvas, advice)
                    }
                    Some(card) => ui.canvas.plaque(&card.words(), advice),
                    None => ui.advice(self.message, advice, is_tall),
                }
                let row = row.no_wider_than(COLUMN_WIDTH);
                ui.canvas.slab(row.inset(-RAIL), PLAQUE);
                row
            }
        };
        let command = self.show_buttons(ui, buttons, &|index| place_in_row(row, buttons, index));
        HudResponse { room: BoardRoom { board: area, aside: None }, command, is_leaving }
    }

    /// A card's heading in place of the title and counters. Returns whether the player wants to go back.
    fn show_banner(&self, ui: &mut Ui, area: &mut Rect, card: &EndCard) -> bool {
        let finger = ui.screen.finger;
        let top =
            area.cut_top(finger + GAP + counters::row_height(ui.screen, area.w, &self.shown_counters()));
        let width = (top.w - 2.0 * (finger + 2.0 * GAP)).min(WIDEST_BANNER);
        card.draw_banner(&mut ui.canvas, top.middle(vec2(width, BANNER_HEIGHT)));
        ui.back_button(Rect { w: finger, h: finger, ..top })
    }

    /// The card takes the counters' place and its buttons the toolbar's, so a win does not move the board.
    fn landscape(&self, ui: &mut Ui, buttons: &[Button]) -> HudResponse<usize> {
        let mut area = ui.safe_area();
        let is_wide = area.w >= WIDE_SCREEN;
        let mut side = area.cut_left(side_width(area.w));
        let right = area.cut_right(if is_wide { WIDE_TOOL } else { NARROW_TOOL });
        let is_leaving = ui.back_button(side.cut_top(ui.screen.finger).cut_left(ui.screen.finger));
        match self.card {
            Some(card) => card.draw_in_column(&mut ui.canvas, side, area.center().y, side.w >= GRAND_SIDE),
            None => {
                counters::draw_table(&mut ui.canvas, &mut side, self.title, &self.shown_counters());
                ui.canvas.advice_in_column(self.message, side);
            }
        }

        let pitch = ui.screen.finger.max(TOOL_HEIGHT) + GAP;
        let column = right.middle(vec2(right.w, pitch * buttons.len() as f32 - GAP));
        ui.canvas.slab(column.inset(-RAIL), PLAQUE);
        let command = self.show_buttons(ui, buttons, &|index| column.row(index, buttons.len()));
        let board = area.inset(if is_wide { GAP } else { 0.0 });
        HudResponse { room: BoardRoom { board, aside: Some(side) }, command, is_leaving }
    }

    /// Returns the index of the one that was pressed.
    fn show_buttons(&self, ui: &mut Ui, buttons: &[Button], place: &dyn Fn(usize) -> Rect) -> Option<usize> {
        let first_item = if self.card.is_some() { FIRST_CARD_ITEM } else { 0 };
        let fits = |index: usize| buttons[index].one_line_width() + 4.0 * GAP <= place(index).w;
        let has_one_line = self.card.is_some() && (0..buttons.len()).all(fits);
        let mut pressed = None;
        for (index, button) in buttons.iter().cloned().enumerate() {
            let button = if has_one_line { button } else { button.stacked() };
            if ui.button(place(index), button.item(first_item + index)) {
                pressed = Some(index);
            }
        }
        pressed
    }
}
