//! The button.

use std::panic::Location;

use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::focus::{Response, Role};
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;

const ICON: f32 = 11.0;
const PADDING: f32 = 2.0;
/// In a row that has the room, a button leaves this share of its width on each side of its word.
const ROW_PADDING_SHARE: f32 = 0.11;
const LARGE_ZOOM: f32 = 1.5;
/// How far a tag stands above its button.
const TAG_RISE: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Beside,
    Large,
    Stacked,
    IconOnly,
}

#[derive(Clone)]
pub struct Button<'a> {
    pub(super) label: &'a str,
    pub(super) icon: Option<Sprite>,
    detail: &'a str,
    tag: &'a str,
    pub(super) finish: Finish,
    role: Role,
    is_enabled: bool,
    arrangement: Arrangement,
    item: Option<usize>,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            icon: None,
            detail: "",
            tag: "",
            finish: PLAIN,
            role: Role::Ordinary,
            is_enabled: true,
            arrangement: Arrangement::Beside,
            item: None,
        }
    }

    pub fn icon(self, sprite: impl Into<Sprite>) -> Self {
        Self { icon: Some(sprite.into()), ..self }
    }

    /// A second, dimmer line. It wants a button of `Rows::tall` height.
    pub fn detail(self, detail: &'a str) -> Self {
        Self { detail, ..self }
    }

    /// A word on a slip at its top corner, such as what it costs. A screen reader gets it as the button's value.
    pub fn tag(self, tag: &'a str) -> Self {
        Self { tag, ..self }
    }

    /// The likely choice: it stands out, and takes Enter while nothing has the focus.
    pub fn primary(self) -> Self {
        Self { finish: PRIMARY, role: Role::Primary, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { finish: if is_chosen { CHOSEN } else { self.finish }, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// With large words, as the one thing to press on its screen.
    pub fn large(self) -> Self {
        Self { arrangement: Arrangement::Large, ..self }
    }

    pub fn finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// The icon over the word, as in a toolbar.
    pub fn stacked(self) -> Self {
        Self { arrangement: Arrangement::Stacked, ..self }
    }

    /// The icon alone; the label is for screen readers.
    pub fn wordless(self) -> Self {
        Self { arrangement: Arrangement::IconOnly, ..self }
    }

    /// Its identity in a list of which only a part is shown.
    pub fn item(self, index: usize) -> Self {
        Self { item: Some(index), ..self }
    }

    /// As `primary`, without standing out.
    pub fn takes_enter(self, takes_enter: bool) -> Self {
        self.role(if takes_enter { Role::Primary } else { Role::Ordinary })
    }

    /// Returns the width of its icon and label side by side.
    pub fn one_line_width(&self) -> f32 {
        ICON + GAP + text::width(self.label)
    }

    pub(super) fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

/// A button with nothing on it yet.
pub struct BlankButton {
    pub fired: bool,
    /// Where to draw on it.
    pub face: Rect,
}

/// The place of one of a row of stacked buttons: an equal share, less what longer words need.
pub fn place_in_row(row: Rect, buttons: &[Button], index: usize) -> Rect {
    let share = row.column(0, buttons.len()).w;
    let padding = (share * ROW_PADDING_SHARE).floor().max(PADDING);
    let lack = |button: &Button| (text::width(button.label) + 2.0 * padding - share).max(0.0);
    let givers = buttons.iter().filter(|button| lack(button) == 0.0).count().max(1);
    let given = buttons.iter().map(lack).sum::<f32>() / givers as f32;
    let wanted = |button: &Button| if lack(button) > 0.0 { share + lack(button) } else { share - given };
    // Where every word is long, nobody has room to give.
    let squeeze = share * buttons.len() as f32 / buttons.iter().map(wanted).sum::<f32>();
    let width = |button: &Button| wanted(button) * squeeze.min(1.0);
    let before: f32 = buttons[..index].iter().map(|button| width(button) + GAP).sum();
    Rect { x: row.x + before, w: width(&buttons[index]), ..row }
}

impl Ui {
    /// Returns whether it was pressed.
    #[track_caller]
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let BlankButton { fired, face } = self.blank_button(rect, &button);
        let finish = if button.is_enabled { button.finish } else { DISABLED };
        if button.arrangement == Arrangement::Large {
            draw_large(&mut self.canvas, face, &button, finish);
            return fired;
        }
        let color = finish.text;
        let mut room = Rect { x: face.x + PADDING, w: face.w - 2.0 * PADDING, ..face };
        let mut style = Style::CENTER.color(color);
        if let Some(icon) = button.icon {
            let place = if button.arrangement == Arrangement::Stacked {
                let pair = face.middle(vec2(face.w, ICON + LINE));
                room = Rect { y: pair.y + ICON, h: LINE, ..room };
                Rect { h: ICON + 2.0, ..pair }
            } else if !button.detail.is_empty() {
                style.align = 0.0;
                room.cut_left(icon.size().x + 2.0 * GAP)
            } else if button.arrangement == Arrangement::IconOnly {
                self.canvas.sprite_at(icon.tinted(finish.icon), face.center(), 1.0);
                return fired;
            } else {
                room = room.middle(vec2(room.w.min(button.one_line_width()), room.h));
                room.cut_left(ICON)
            };
            self.canvas.sprite_at(icon.tinted(finish.icon), place.center(), 1.0);
        }
        if !button.detail.is_empty() {
            room = Rect { h: LINE, ..room.middle(vec2(room.w, 2.0 * LINE - 1.0)) };
            self.canvas.label(
                button.detail,
                room.offset(vec2(0.0, LINE - 1.0)),
                style.color(color.faded(0.8)),
            );
        }
        self.canvas.label(button.label, room, style);
        if button.is_enabled && !button.tag.is_empty() {
            self.show_tag(rect, button.tag);
        }
        fired
    }

    fn show_tag(&mut self, button: Rect, tag: &str) {
        let width = text::width(tag) + GAP;
        let slip = Rect::new(button.right() - width + 1.0, button.y - TAG_RISE, width, LINE - 3.0);
        self.canvas.rounded(slip.inset(-1.0), INK);
        self.canvas.rounded(slip, CREAM);
        self.canvas.label(tag, slip, Style::CENTER.color(LACQUER));
        if let Some(widget) = self.widgets.all.last_mut().filter(|widget| widget.rect == button) {
            widget.value = tag.into();
        }
    }

    #[track_caller]
    pub fn blank_button(&mut self, rect: Rect, button: &Button) -> BlankButton {
        let id = self.widgets.id(Location::caller(), button.item);
        if !button.is_enabled {
            return BlankButton { fired: false, face: self.surface(rect, DISABLED, &Response::default()) };
        }
        let response = self.interact(id, rect, button.label, button.role);
        BlankButton { fired: response.fired, face: self.surface(rect, button.finish, &response) }
    }

    /// Draws a slab that answers to hover, press and focus, and returns its face.
    pub(super) fn surface(&mut self, rect: Rect, finish: Finish, response: &Response) -> Rect {
        let sunk = if response.is_held { 2.0 } else { 0.0 };
        let slab = Rect { y: rect.y + sunk, h: rect.h - sunk, ..rect };
        self.canvas.slab(slab, finish);
        let face = Rect::new(rect.x + 1.0, slab.y + 1.0, rect.w - 2.0, rect.h - 4.0);
        if response.is_held {
            self.canvas.rounded(slab.inset(1.0), INK.faded(0.2));
        } else if response.is_hovered {
            self.canvas.rounded(face, WHITE.faded(0.12));
        }
        if response.is_focused {
            self.canvas.outline(slab.inset(-1.0), 2.0, GOLD);
            self.canvas.outline(slab.inset(1.0), 1.0, INK);
        }
        face
    }
}

fn draw_large(canvas: &mut Canvas, face: Rect, button: &Button, finish: Finish) {
    let mut room = Rect { x: face.x + 2.0 * GAP, w: face.w - 4.0 * GAP, ..face };
    if !button.detail.is_empty() {
        room = room.middle(vec2(room.w, 2.0 * LINE + 2.0 + GAP));
        let detail = room.cut_bottom(LINE).offset(vec2(0.0, -2.0));
        canvas.label(button.detail, detail, Style::CENTER.color(finish.text));
        room.y += 2.0;
    }
    let scale = canvas.screen.scale;
    let zoom = (LARGE_ZOOM * scale).floor() / scale;
    if let Some(icon) = button.icon {
        room = room.middle(vec2(room.w.min((text::width(button.label) + ICON) * zoom + GAP), room.h));
        canvas.sprite_at(icon.tinted(finish.icon), room.cut_left(ICON * zoom).center(), zoom);
    }
    let style = Style::CENTER.zoom(zoom);
    canvas.label(button.label, room.offset(vec2(0.0, 1.0)), style.color(INK.faded(0.5)));
    canvas.label(button.label, room, style.color(finish.text));
}
