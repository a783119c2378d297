//! The card that says how a game has ended, and the stars that land on it.

use std::f32::consts::TAU;

use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::ease;
use crate::ui::sound::Sound;
use crate::ui::stamp::{self, Cutting};
use crate::ui::text::{self, Style};
use crate::ui::theme::{AWARD, GAP, GOLD, INK, LACQUER, LINE, NOTICE, WHITE};

const MARGIN: f32 = 8.0;
/// The stars sit astride the card's top edge. At zoom 1 they reach this far above it.
const CREST_HEIGHT: f32 = 12.0;
/// From this width on, a card has room for a large stamp beside its heading.
const WIDE_CARD: f32 = 200.0;
/// The picture behind the stars of a grand card.
const SKY_HEIGHT: f32 = 104.0;
const LARGE_STAMP_ZOOM: f32 = 2.5;
const BANNER_STARS_ZOOM: f32 = 4.0 / 3.0;
const BANNER_STAMP_ZOOM: f32 = 2.0;
const LARGE_STAMP_ROOM: f32 = stamp::SIDE * LARGE_STAMP_ZOOM;
/// A lantern's tassel puts the middle of its body this far above the middle of its sprite.
const LANTERN_BODY_RISE: f32 = 2.0;
const STAR_PITCH: f32 = 28.0;
const SECONDS_PER_STAR: f32 = 0.26;
/// By this age all three stars have landed, and their glints are gone.
pub(super) const STARS_SECONDS: f32 = 4.0 * SECONDS_PER_STAR;

/// The zooms of the things at the head of a card.
#[derive(Clone, Copy)]
struct Zooms {
    stars: f32,
    heading: f32,
    /// With none, the stamp is not beside the heading.
    stamp: Option<f32>,
}

const SMALL: Zooms = Zooms { stars: 1.0, heading: 1.5, stamp: Some(1.0) };
const LARGE: Zooms = Zooms { stars: 2.0, heading: 2.0, stamp: Some(LARGE_STAMP_ZOOM) };
const GRAND: Zooms = Zooms { stars: 1.5, heading: 2.0, stamp: None };

impl Zooms {
    fn for_width(width: f32) -> Self {
        let stars = (width - GAP) / (3.0 * STAR_PITCH);
        if width >= WIDE_CARD { LARGE } else { Self { stars: stars.min(GRAND.stars), ..SMALL } }
    }
}

/// It keeps clear of the board, so that the board stays in sight.
pub struct EndCard {
    pub heading: &'static str,
    pub text: String,
    /// A line of numbers before the text. A screen reader hears it even when it is not shown.
    pub figures: String,
    pub shows_figures: bool,
    pub stars: Option<u8>,
    /// The character of a seal that is pressed on it after the stars.
    pub stamp: Option<&'static str>,
    /// The number on a day's lantern, which is lit in place of the stamp.
    pub lantern: Option<i32>,
    /// Seconds since it came up. The stars land one after another.
    pub age: f32,
}

impl EndCard {
    pub fn new(heading: &'static str, text: String) -> Self {
        Self {
            heading,
            text,
            figures: String::new(),
            shows_figures: true,
            stars: None,
            stamp: None,
            lantern: None,
            age: 0.0,
        }
    }

    /// Shows it at rest, with its stamp pressed.
    pub fn landed(self) -> Self {
        Self { age: STARS_SECONDS, ..self }
    }

    /// Chimes for a star that has landed since the last call.
    pub fn set_age(&mut self, ui: &mut Ui, age: f32) {
        let landed_before = self.stars_landed();
        self.age = age;
        if self.stars_landed() > landed_before {
            ui.play(Sound::Goal);
        }
    }

    fn stars_landed(&self) -> u8 {
        self.stars.unwrap_or(0).min((self.age / SECONDS_PER_STAR) as u8)
    }

    pub(super) fn spoken(&self) -> String {
        format!("{} {}", self.heading, [&self.figures[..], &self.text].join("\n").trim())
    }

    /// Returns the lines under the heading.
    pub(super) fn words(&self) -> String {
        let figures = if self.shows_figures { &self.figures[..] } else { "" };
        [figures, &self.text].join("\n").trim().into()
    }

    fn words_height(&self, width: f32) -> f32 {
        text::height(&self.words(), width - 2.0 * MARGIN)
    }

    /// Returns how far the stars or the roof stand above the paper, and how far the stars reach into it.
    fn crest(&self, zooms: Zooms) -> (f32, f32) {
        let reach = CREST_HEIGHT * zooms.stars;
        if self.stars.is_some() { (reach - GAP, reach - MARGIN) } else { (CREST_HEIGHT - GAP, 0.0) }
    }

    fn heading_height(&self, zooms: Zooms) -> f32 {
        let stamp = self.stamp.and(zooms.stamp).map_or(0.0, |zoom| stamp::SIDE * zoom - GAP);
        stamp.max((LINE - 5.0) * zooms.heading)
    }

    fn height_at(&self, zooms: Zooms, width: f32, foot: f32) -> f32 {
        let (above, within) = self.crest(zooms);
        above
            + within
            + self.heading_height(zooms)
            + self.words_height(width)
            + foot
            + 2.0 * (MARGIN + GAP)
            + GAP
    }

    /// With so much room for buttons at its foot.
    pub(super) fn height(&self, width: f32, foot: f32) -> f32 {
        self.height_at(Zooms::for_width(width), width, foot)
    }

    /// Returns the room for the buttons.
    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, foot: f32) -> Rect {
        self.draw_at(canvas, Zooms::for_width(rect.w), rect, foot)
    }

    fn draw_at(&self, canvas: &mut Canvas, zooms: Zooms, rect: Rect, foot: f32) -> Rect {
        let mut inside = self.draw_head(canvas, rect, zooms);
        let buttons = inside.cut_bottom(foot);
        self.draw_text(canvas, inside);
        buttons
    }

    /// Draws it in a column beside the board, level with `middle`, in the grandest form that fits.
    pub(super) fn draw_in_column(&self, canvas: &mut Canvas, column: Rect, middle: f32, is_grand: bool) {
        let place =
            |height: f32| Rect { y: column.y.max(middle - height / 2.0), h: height.min(column.h), ..column };
        let foot = self.stamp.map_or(0.0, |_| LARGE_STAMP_ROOM);
        let zooms = Zooms { stamp: None, ..Zooms::for_width(column.w) };
        let height = self.height_at(zooms, column.w, foot);
        let grand_height = self.grand_height(column.w) + foot;
        let stamp_room = if is_grand && grand_height <= column.h {
            self.draw_grand(canvas, place(grand_height), foot)
        } else if height <= column.h {
            self.draw_at(canvas, zooms, place(height), foot)
        } else {
            self.draw_at(canvas, SMALL, place(self.height_at(SMALL, column.w, 0.0)), 0.0);
            return;
        };
        self.draw_stamp(canvas, stamp_room.center(), LARGE_STAMP_ZOOM);
    }

    /// Only its stars, heading and stamp, in the title's place. It spreads into the free corner on its right.
    pub(super) fn draw_banner(&self, canvas: &mut Canvas, mut rect: Rect) {
        let Some(earned) = self.stars else {
            self.draw_head(canvas, rect, SMALL);
            return;
        };
        rect.w += canvas.screen.finger + 2.0 * GAP;
        canvas.slab(rect, AWARD);
        let stamp = rect.cut_right(stamp::SIDE * BANNER_STAMP_ZOOM + 2.0 * GAP);
        let heading = rect.cut_bottom(LINE + GAP).offset(vec2(GAP, -GAP / 2.0));
        canvas.label(self.heading, heading, Style::CENTER.color(LACQUER));
        self.draw_stars(canvas, rect.center() + vec2(GAP, GAP / 2.0), earned, BANNER_STARS_ZOOM);
        self.draw_stamp(canvas, stamp.center() - vec2(GAP / 2.0, 0.0), BANNER_STAMP_ZOOM);
    }

    pub(super) fn slip_height(&self, width: f32) -> f32 {
        self.words_height(width) + MARGIN + GAP
    }

    /// Only its text, on paper that stands on the foot of `room`.
    pub(super) fn draw_slip(&self, canvas: &mut Canvas, mut room: Rect) {
        let slip = room.cut_bottom(self.slip_height(room.w));
        canvas.slab(slip, NOTICE);
        self.draw_text(canvas, slip.middle(slip.size() - vec2(2.0 * MARGIN, MARGIN)));
    }

    /// Its statements take turns at two colours, so that one that wraps reads as one.
    fn draw_text(&self, canvas: &mut Canvas, room: Rect) {
        let words = self.words();
        let height = text::height(&words, room.w);
        if height > room.h {
            return canvas.paragraph(&words, room, Style::CENTER.color(INK));
        }
        let mut place = Rect { h: 0.0, ..room.middle(vec2(room.w, height)) };
        for (statement, color) in words.lines().zip([INK, LACQUER].into_iter().cycle()) {
            place = Rect { y: place.bottom(), h: text::height(statement, room.w), ..place };
            canvas.paragraph(statement, place, Style::CENTER.color(color));
        }
    }

    fn grand_height(&self, width: f32) -> f32 {
        let sky = self.stars.map_or(0.0, |_| SKY_HEIGHT + GAP);
        sky + GRAND.heading * LINE + self.words_height(width) + 2.0 * (MARGIN + GAP) + GAP
    }

    /// For a screen with room to spare: under a roof, with its stars in a festival sky. Returns the room at its foot.
    fn draw_grand(&self, canvas: &mut Canvas, rect: Rect, foot: f32) -> Rect {
        canvas.slab(rect, AWARD);
        canvas.roof(rect);
        let mut inside = rect.inset(MARGIN);
        if let Some(earned) = self.stars {
            let sky = inside.cut_top(SKY_HEIGHT);
            canvas.scenery("award", sky, 1.0, 0.0);
            canvas.outline(sky, 1.0, INK);
            self.draw_stars(canvas, sky.center() - vec2(0.0, GAP), earned, GRAND.stars);
        }
        self.draw_heading(canvas, inside.cut_top(GRAND.heading * LINE), GRAND);
        let foot = inside.cut_bottom(foot);
        self.draw_text(canvas, inside);
        foot
    }

    /// Draws the card with only its stars and heading on it. Returns the room under them.
    fn draw_head(&self, canvas: &mut Canvas, mut rect: Rect, zooms: Zooms) -> Rect {
        let (above, within) = self.crest(zooms);
        rect.cut_top(above);
        canvas.slab(rect, AWARD);
        let mut inside = rect.inset(MARGIN);
        inside.cut_top(within - GAP);
        self.draw_heading(canvas, inside.cut_top(self.heading_height(zooms)), zooms);
        match self.stars {
            Some(earned) => self.draw_stars(canvas, vec2(rect.center().x, rect.y), earned, zooms.stars),
            None => canvas.roof(rect),
        }
        inside
    }

    /// The stamp stands beside it, as a painter signs a picture.
    fn draw_heading(&self, canvas: &mut Canvas, row: Rect, zooms: Zooms) {
        let stamp_zoom = self.stamp.and(zooms.stamp);
        let stamp_width = stamp_zoom.map_or(0.0, |zoom| (stamp::SIDE + GAP) * zoom);
        let width = (text::width(self.heading) * zooms.heading + stamp_width).min(row.w);
        let words = Rect { w: width - stamp_width, ..row.middle(vec2(width, row.h)) };
        canvas.label(self.heading, words, Style::CENTER.color(LACQUER).zoom(zooms.heading));
        if let Some(zoom) = stamp_zoom {
            self.draw_stamp(canvas, vec2(words.x + width - stamp::SIDE * zoom / 2.0, row.center().y), zoom);
        }
    }

    fn draw_stamp(&self, canvas: &mut Canvas, center: Vec2, zoom: f32) {
        let pressed = self.age / SECONDS_PER_STAR - 3.0;
        if let Some(number) = self.lantern {
            draw_lantern(canvas, center, zoom, number, pressed);
        } else if let Some(character) = self.stamp.filter(|_| pressed > 0.0) {
            canvas.stamp(character, Cutting::Sunken, center, zoom * (2.0 - ease(pressed)));
        }
    }

    fn draw_stars(&self, canvas: &mut Canvas, center: Vec2, earned: u8, zoom: f32) {
        let places =
            [vec2(-STAR_PITCH, 1.0), vec2(0.0, -2.0), vec2(STAR_PITCH, 1.0)].map(|at| center + at * zoom);
        for place in places {
            canvas.sprite_at("ui.big-no-star", place, zoom);
        }
        for (index, place) in places.into_iter().enumerate().take(earned.into()) {
            draw_landing_star(canvas, place, self.age / SECONDS_PER_STAR - index as f32, zoom);
        }
    }
}

/// The calendar's lantern hangs dark until its beat, and then flares up.
fn draw_lantern(canvas: &mut Canvas, center: Vec2, stamp_zoom: f32, number: i32, beats: f32) {
    let is_lit = beats > 0.0;
    let lantern = Sprite::named(if is_lit { "calendar.lantern.kept" } else { "calendar.lantern" });
    let flare = if is_lit { 1.5 - 0.5 * ease(beats) } else { 1.0 };
    let zoom = (stamp_zoom * stamp::SIDE / lantern.size().y).max(1.0) * flare;
    canvas.sprite_at(lantern, center, zoom);
    let body = Rect::default().offset(center - vec2(0.0, LANTERN_BODY_RISE * zoom)).inset(-LINE * zoom);
    let color = if is_lit { WHITE } else { INK };
    canvas.label(&number.to_string(), body, Style::CENTER.color(color).zoom(zoom));
}

/// It falls in its first beat, and rebounds among glints in the second.
fn draw_landing_star(canvas: &mut Canvas, place: Vec2, beats: f32, zoom: f32) {
    let star = Sprite::named("ui.big-star");
    if beats < 1.0 {
        let height = 1.0 - beats * beats;
        let falling = star.tinted(WHITE.faded(3.0 * beats));
        return canvas.sprite_at(falling, place - vec2(0.0, 40.0 * height), zoom + 2.0 * height);
    }
    let settled = ease(beats - 1.0);
    canvas.sprite_at(star, place, zoom + 0.3 * (1.0 - settled));
    let glint = Sprite::named("particle.sparkle").tinted(GOLD.faded(3.0 - 3.0 * settled));
    for turn in (0..8).map(|eighth| eighth as f32 * TAU / 8.0).filter(|_| settled < 1.0) {
        canvas.sprite_at(glint, place + Vec2::from_angle(turn) * (12.0 + 14.0 * settled) * zoom, 1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_banners_stars_and_stamp_are_large() {
        let mut canvas = Ui::default().canvas;
        canvas.clear(crate::ui::layout::Screen::new(vec2(640.0, 1136.0), 2.0));
        let card = EndCard { stars: Some(3), stamp: Some("成"), ..EndCard::new("", String::new()) };
        card.landed().draw_banner(&mut canvas, Rect::new(42.0, 4.0, 129.0, 51.0));
        let count = |size: Vec2| canvas.quads.iter().filter(|quad| quad.rect.size() == size).count();
        assert!(count(Sprite::named("ui.big-star").size() * 4.0) >= 3);
        assert_eq!(count(Vec2::splat(stamp::SIDE * 6.0)), 1);
    }

    #[test]
    fn each_earned_star_chimes_once() {
        let mut ui = Ui::default();
        let mut card = EndCard { stars: Some(2), ..EndCard::new("", String::new()) };
        (0..100).for_each(|frame| card.set_age(&mut ui, frame as f32 / 60.0));
        assert_eq!(ui.sounds, [Sound::Goal; 2]);
    }
}
