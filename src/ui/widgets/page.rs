//! The frame of an ordinary screen: a header with a way back, and a column of rows on a panel or a paper scroll.

use super::{Button, Scroll};
use crate::rules::grid::Dir;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::focus::Role;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::Wake;
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::words::tr;

/// Hands out the rows of a column from the top down.
pub struct Rows {
    rest: Rect,
    finger: f32,
    heading_color: Color,
}

impl Rows {
    pub fn width(&self) -> f32 {
        self.rest.w
    }

    pub fn of_height(&mut self, height: f32) -> Rect {
        self.rest.cut_top(height)
    }

    /// For a button, toggle or choice.
    pub fn normal(&mut self) -> Rect {
        self.of_height(self.finger.max(2.0 * LINE))
    }

    /// For a slider, or a button with a detail line.
    pub fn tall(&mut self) -> Rect {
        self.of_height(self.finger.max(2.0 * LINE + 2.0 * GAP))
    }

    pub fn heading(&mut self, ui: &mut Ui, heading: &str) {
        let mut row = self.of_height(LINE + GAP);
        row.cut_top(0.0);
        let words = row.middle(vec2(text::width(heading).min(row.w), row.h));
        ui.canvas.label(heading, words, Style::CENTER.color(self.heading_color));
        let knot = Sprite::named("ui.knot").tinted(self.heading_color);
        let rule = (row.w - words.w) / 2.0 - knot.size().x - 2.0 * GAP;
        for side in [-1.0, 1.0].into_iter().filter(|_| rule > 0.0) {
            let outwards = |distance: f32| vec2(side * distance, 0.0);
            ui.canvas.sprite_at(knot, row.center() + outwards(words.w / 2.0 + 2.0 * GAP), 1.0);
            let line = row.middle(vec2(rule, 1.0)).offset(outwards((row.w - rule) / 2.0 - GAP / 2.0));
            ui.canvas.fill(line, self.heading_color.faded(0.4));
        }
    }

    pub fn paragraph(&mut self, ui: &mut Ui, words: &str, style: Style) {
        let width = self.rest.w - 2.0 * GAP;
        let row = self.of_height(text::height(words, width));
        ui.canvas.paragraph(words, row.middle(vec2(width, row.h)), style);
    }
}

/// What rows give up to keep a scroll bar off the frame.
const BAR_ROOM: f32 = 3.0;
const FADE_DEPTH: f32 = 14.0;
const PANEL_GROUND: Color = Color::of('d');

impl Canvas {
    /// Paper between two rollers. Returns the paper.
    pub fn hanging_scroll(&mut self, whole: Rect) -> Rect {
        let paper = whole.middle(whole.size() - 2.0 * vec2(ROLLER_END, ROLLER_HEIGHT));
        self.slab(paper, SHEET);
        for y in [whole.y, paper.bottom()] {
            self.slab(Rect { y, h: ROLLER_HEIGHT, ..whole }, ROLLER);
        }
        paper
    }
}

impl Ui {
    /// The screen inside its margin.
    pub fn safe_area(&self) -> Rect {
        self.screen.rect.inset(GAP)
    }

    /// Returns whether Back was pressed, or Esc.
    pub fn back_button(&mut self, rect: Rect) -> bool {
        let button = Button::new(tr!("back")).icon("icon.back").role(Role::Back);
        let is_wide = rect.w > text::width(tr!("back")) + 20.0;
        let button = if is_wide { button } else { button.wordless() };
        self.button(rect, button) | self.action(Action::Back)
    }

    /// Cuts a header off `area`, and says whether the player wants to go back.
    pub fn header(&mut self, area: &mut Rect, title: &str) -> bool {
        let mut row = area.cut_top(self.screen.finger);
        let back = row.cut_left(self.screen.finger);
        if text::width(title) + 4.0 * GAP < row.w - back.w - GAP {
            row.cut_right(back.w);
        }
        self.canvas.sign(title, row);
        title.clone_into(&mut self.status);
        self.back_button(back)
    }

    /// A scrolling column on a panel that is no taller than its rows.
    pub fn rows(&mut self, area: Rect, scroll: &mut Scroll, mut content: impl FnMut(&mut Ui, &mut Rows)) {
        self.wide_rows(area.no_wider_than(COLUMN_WIDTH), scroll, &mut content);
    }

    /// On a panel that is as wide as `area`.
    pub fn wide_rows(
        &mut self,
        area: Rect,
        scroll: &mut Scroll,
        content: &mut dyn FnMut(&mut Ui, &mut Rows),
    ) {
        self.measure_rows(area.w, scroll, content);
        let panel = self.place_page(area, vec2(area.w, scroll.panel_height()));
        self.canvas.slab(panel, PANEL);
        self.column(panel.inset(PANEL_MARGIN), scroll, GOLD, content);
        self.show_there_is_more(panel.inset(PANEL_MARGIN), scroll, PANEL_GROUND, GOLD);
    }

    /// As `rows`, on a hanging paper scroll, for dark text.
    pub fn sheet(&mut self, area: Rect, scroll: &mut Scroll, mut content: impl FnMut(&mut Ui, &mut Rows)) {
        self.wide_sheet(area.no_wider_than(COLUMN_WIDTH + 2.0 * PANEL_MARGIN), scroll, &mut content);
    }

    /// A sheet that is as wide as `area`.
    pub fn wide_sheet(
        &mut self,
        area: Rect,
        scroll: &mut Scroll,
        content: &mut dyn FnMut(&mut Ui, &mut Rows),
    ) {
        self.measure_rows(area.w - 2.0 * ROLLER_END, scroll, content);
        let whole = self.place_page(area, vec2(area.w, scroll.panel_height() + 2.0 * ROLLER_HEIGHT));
        let paper = self.canvas.hanging_scroll(whole);
        self.column(paper.inset(PANEL_MARGIN), scroll, LACQUER, content);
        self.show_there_is_more(paper.inset(PANEL_MARGIN), scroll, CREAM, LACQUER);
    }

    /// A column that goes on below fades into its `ground`, over an arrow, so that no line looks sliced.
    fn show_there_is_more(&mut self, column: Rect, scroll: &Scroll, ground: Color, arrow: Color) {
        let depth = (scroll.height - scroll.offset - column.h).min(FADE_DEPTH).floor();
        if depth < GAP {
            return;
        }
        for row in 1..=depth as usize {
            let line = Rect::new(column.x, column.bottom() - row as f32, column.w - BAR_ROOM, 1.0);
            self.canvas.fill(line, ground.faded(2.0 * (1.0 - row as f32 / depth)));
        }
        let down = Sprite::named("ui.chevron").facing(Dir::Down).tinted(arrow);
        self.canvas.sprite_at(down, vec2(column.center().x, column.bottom() - GAP / 2.0), 1.0);
    }

    /// Returns the height of a panel this wide that holds these rows.
    pub fn panel_height(&mut self, width: f32, content: &mut dyn FnMut(&mut Ui, &mut Rows)) -> f32 {
        let mut scroll = Scroll::default();
        self.measure_rows(width, &mut scroll, content);
        scroll.panel_height()
    }

    /// Runs through rows that have never been shown, blind and deaf, to learn how tall their panel is.
    pub fn measure_rows(
        &mut self,
        width: f32,
        scroll: &mut Scroll,
        content: &mut dyn FnMut(&mut Ui, &mut Rows),
    ) {
        if scroll.height != 0.0 {
            return;
        }
        let was_covered = std::mem::replace(&mut self.is_covered, true);
        let was_discarded = std::mem::replace(&mut self.canvas.is_discarded, true);
        let rest = Rect::new(0.0, 0.0, width - 2.0 * PANEL_MARGIN, 0.0);
        let mut rows = Rows { rest, finger: self.screen.finger, heading_color: GOLD };
        content(self, &mut rows);
        scroll.height = rows.rest.y - GAP;
        self.is_covered = was_covered;
        self.canvas.is_discarded = was_discarded;
    }

    /// Near the thumb in portrait, and otherwise in the middle.
    fn place_page(&self, area: Rect, size: Vec2) -> Rect {
        let page = area.middle(size.min(area.size()));
        if self.screen.is_portrait() { Rect { y: area.bottom() - page.h, ..page } } else { page }
    }

    fn column(
        &mut self,
        mut column: Rect,
        scroll: &mut Scroll,
        heading_color: Color,
        content: &mut dyn FnMut(&mut Ui, &mut Rows),
    ) {
        let height_before = scroll.height;
        if scroll.height > column.h + 0.5 {
            column.w -= BAR_ROOM;
        }
        self.scroll(column, scroll, |ui, top| {
            let mut rows = Rows { rest: Rect { y: top, ..column }, finger: ui.screen.finger, heading_color };
            content(ui, &mut rows);
            rows.rest.y - GAP
        });
        if (scroll.height - height_before).abs() > 0.5 {
            self.motion.wake(Wake::Redraw);
        }
    }
}
