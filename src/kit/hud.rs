//! What stands around every board: title, counters, a line of advice, and a toolbar or a card.
//!
//! In portrait the controls are under the thumb; in landscape, beside the board.

use super::game;
use crate::rules::game::Game;
use crate::save::Save;
use crate::ui::input::Device;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::ui::widgets::{Button, draw_stars, place_in_row};
use crate::ui::{Ui, ease};

const TOOL_HEIGHT: f32 = 36.0;
const NARROW_TOOL: f32 = 52.0;
const NARROW_CARD: f32 = 124.0;
/// From this width on, both sides are as wide, and the board is in the middle.
const WIDE_SCREEN: f32 = 560.0;
/// Height over width. On a squatter screen the counters make way for a card, so that the board keeps its size.
const TALL_SCREEN: f32 = 1.9;
const TALLEST_BOARD: f32 = 1.25;
const HEADING_HEIGHT: f32 = LINE + 2.0 * GAP;
const HEADING_ZOOM: f32 = 1.5;
const STARS_WIDTH: f32 = 58.0;
const STAR_SECONDS: f32 = 0.18;

pub struct Counter {
    label: &'static str,
    value: String,
    /// A clock is not read out: it would never stop talking.
    is_spoken: bool,
}

impl Counter {
    pub fn new(label: &'static str, value: impl ToString) -> Self {
        Self { label, value: value.to_string(), is_spoken: true }
    }

    pub fn time(seconds: f64) -> Self {
        Self { is_spoken: false, ..Self::new(crate::words::tr!("time"), text::clock(seconds)) }
    }
}

/// How a game has ended. It takes the toolbar's place, so that the board stays in sight.
pub struct Outcome {
    pub heading: &'static str,
    pub stars: Option<u8>,
    pub text: String,
    /// Seconds since it came up.
    pub age: f32,
}

pub struct Hud<'a> {
    pub title: &'a str,
    pub counters: &'a [Counter],
    pub message: &'a str,
    /// At most five in a toolbar, and three on a card.
    pub buttons: &'a [Button<'a>],
    pub outcome: Option<&'a Outcome>,
}

pub struct HudLayout {
    /// The room that is left.
    pub board: Rect,
    /// In landscape, the room under the counters, of which the message takes the top.
    pub aside: Option<Rect>,
    /// Which of the buttons was pressed.
    pub pressed: Option<usize>,
    pub is_leaving: bool,
}

impl Hud<'_> {
    pub fn show(&self, ui: &mut Ui) -> HudLayout {
        let hud = if ui.screen.is_portrait() { self.portrait(ui) } else { self.landscape(ui) };
        // Scripts look for the word that announces a win, so a title must not fake it.
        let mut status = vec![self.title.replace("Solved", "solved")];
        let spoken = self.counters.iter().filter(|counter| counter.is_spoken);
        status.extend(spoken.map(|counter| format!("{} {}", counter.label, counter.value)));
        status.push(
            self.outcome
                .map_or(self.message.into(), |outcome| format!("{} {}", outcome.heading, outcome.text)),
        );
        ui.status = status.join(". ");
        hud
    }

    fn portrait(&self, ui: &mut Ui) -> HudLayout {
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, self.title);
        if self.outcome.is_none() || area.h > TALL_SCREEN * area.w {
            self.draw_counters(ui, area.cut_top(2.0 * LINE + 2.0));
        }
        let height = TOOL_HEIGHT.max(ui.screen.finger);
        let row = match self.outcome {
            Some(outcome) => {
                let card = area.cut_bottom(outcome.height(area.w) + height + 2.0 * GAP);
                // With room to spare, the board stays just where it was.
                let taken = card.h - height - 2.0 * LINE - GAP;
                if taken > GAP && area.h - taken > TALLEST_BOARD * area.w {
                    area.cut_top(taken - GAP);
                }
                outcome.draw(ui, card).cut_bottom(height)
            }
            None => {
                let row = area.cut_bottom(height);
                ui.canvas.paragraph(self.message, area.cut_bottom(2.0 * LINE), Style::CENTER.color(MIST));
                row
            }
        };
        let pressed = self.press(ui, true, |index| place_in_row(row, self.buttons, index));
        HudLayout { board: area, aside: None, pressed, is_leaving }
    }

    fn draw_counters(&self, ui: &mut Ui, row: Rect) {
        for (index, counter) in self.counters.iter().enumerate() {
            let place = row.column(index, self.counters.len());
            ui.canvas.rounded(place, INK.faded(0.55));
            let line = Rect { y: place.y + 2.0, h: LINE, ..place };
            ui.canvas.label(counter.label, line, Style::CENTER.color(STONE));
            ui.canvas.label(&counter.value, line.offset(vec2(0.0, LINE - 1.0)), Style::CENTER);
        }
    }

    fn landscape(&self, ui: &mut Ui) -> HudLayout {
        let mut area = ui.safe_area();
        let mut side = area.cut_left((area.w * 0.21).clamp(96.0, 140.0));
        let is_leaving = ui.back_button(side.cut_top(ui.screen.finger));
        let title = side.cut_top(text::height(self.title, side.w).min(2.0 * LINE));
        ui.canvas.paragraph(self.title, title, Style::CENTER.color(GOLD));
        let table = side.cut_top(self.counters.len() as f32 * LINE + GAP);
        ui.canvas.rounded(table, INK.faded(0.55));
        for (index, counter) in self.counters.iter().enumerate() {
            let mut line =
                Rect::new(table.x + GAP, table.y + 2.0 + index as f32 * LINE, table.w - 2.0 * GAP, LINE);
            ui.canvas.label(&counter.value, line.cut_right(text::width(&counter.value)), Style::RIGHT);
            ui.canvas.label(counter.label, line, Style::LEFT.color(STONE));
        }
        let aside = Some(side);
        if self.outcome.is_none() {
            side.h = side.h.min(text::height(self.message, side.w));
            ui.canvas.paragraph(self.message, side, Style::CENTER.color(MIST));
        }

        let is_narrow = area.w + side.w < WIDE_SCREEN;
        let narrow = if self.outcome.is_some() { NARROW_CARD } else { NARROW_TOOL };
        let right = area.cut_right(if is_narrow { narrow } else { side.w });
        let each = ui.screen.finger.max(if self.outcome.is_some() { 0.0 } else { TOOL_HEIGHT });
        let height = (each + GAP) * self.buttons.len() as f32 - GAP;
        let column = match self.outcome {
            Some(outcome) => {
                let card =
                    right.middle(vec2(right.w, right.h.min(outcome.height(right.w) + height + 2.0 * GAP)));
                outcome.draw(ui, card).cut_bottom(height)
            }
            None => right.middle(vec2(right.w, height)),
        };
        let pressed = self
            .press(ui, is_narrow && self.outcome.is_none(), |index| column.row(index, self.buttons.len()));
        HudLayout { board: area.inset(if is_narrow { 0.0 } else { GAP }), aside, pressed, is_leaving }
    }

    fn press(&self, ui: &mut Ui, is_stacked: bool, place: impl Fn(usize) -> Rect) -> Option<usize> {
        let mut pressed = None;
        // A card's buttons are not the toolbar's: a finger that is down on one must not come up on the other.
        let first = if self.outcome.is_some() { 100 } else { 0 };
        for (index, button) in self.buttons.iter().cloned().enumerate() {
            let button = if is_stacked { button.stacked() } else { button };
            if ui.button(place(index), button.item(first + index)) {
                pressed = Some(index);
            }
        }
        pressed
    }
}

impl Outcome {
    /// Of all but the buttons.
    fn height(&self, width: f32) -> f32 {
        HEADING_HEIGHT + text::height(&self.text, width - 2.0 * GAP) + GAP
    }

    /// Returns the room inside it.
    fn draw(&self, ui: &mut Ui, card: Rect) -> Rect {
        ui.canvas.rounded(card, SLATE);
        ui.canvas.rounded(card.inset(1.0), INK);
        let mut inside = card.inset(GAP);
        let stars_width = if self.stars.is_some() { STARS_WIDTH + GAP } else { 0.0 };
        let width = inside.w.min(text::width(self.heading) * HEADING_ZOOM + stars_width);
        let mut top = inside.cut_top(HEADING_HEIGHT - GAP).middle(vec2(width, LINE));
        if let Some(stars) = self.stars {
            let lit = if ui.reduced_motion { stars } else { stars.min((self.age / STAR_SECONDS) as u8) };
            let hop = if lit < stars { 2.0 * (1.0 - ease(self.age / STAR_SECONDS % 1.0)) } else { 0.0 };
            draw_stars(&mut ui.canvas, top.cut_right(STARS_WIDTH).center() - vec2(0.0, hop), lit, 2.0);
            if lit < stars {
                ui.animate();
            }
        }
        ui.canvas.label(self.heading, top, Style::CENTER.color(GOLD).zoom(HEADING_ZOOM));
        let height = text::height(&self.text, inside.w);
        ui.canvas.paragraph(&self.text, Rect { h: height, ..inside }, Style::CENTER);
        inside
    }
}

/// How to play with the device in use, until the player has got the hang of this game.
pub fn coach(ui: &Ui, save: &mut Save, game: Game, has_learnt: bool) -> &'static str {
    let device = match ui.device {
        Device::Keys => "keys",
        Device::Mouse => "mouse",
        Device::Touch => "touch",
    };
    let taught = format!("{}.taught.{device}", game.keyword);
    if has_learnt {
        save.set(&taught, true);
    }
    if save.setting(&taught).is_some() { "" } else { game::words(game, &format!("coach.{device}")) }
}
