//! The card that says how a game has ended, and the stars that land on it.

use std::f32::consts::TAU;

use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::ease;
use crate::ui::sound::Sound;
use crate::ui::stamp::Cutting;
use crate::ui::text::{self, Style};
use crate::ui::theme::{AWARD, GAP, GOLD, INK, LACQUER, LINE, NOTICE, WHITE};

const MARGIN: f32 = 8.0;
const HEADING_HEIGHT: f32 = LINE + GAP;
const HEADING_ZOOM: f32 = 1.5;
/// The stars sit astride the card's top edge, and reach this far above it.
const CREST_HEIGHT: f32 = 12.0;
/// And this far into its margin.
const CREST_DEPTH: f32 = 7.0;
/// From this width on, lanterns hang clear of the words.
const WIDE_CARD: f32 = 240.0;
/// The picture behind the stars of a grand card.
const SKY_HEIGHT: f32 = 104.0;
const GRAND_STAR_ZOOM: f32 = 1.5;
const GRAND_HEADING_ZOOM: f32 = 2.0;
const GRAND_HEADING_HEIGHT: f32 = 2.0 * LINE;
const STAR_PITCH: f32 = 28.0;
const SECONDS_PER_STAR: f32 = 0.26;
/// By this age all three stars have landed, and their glints are gone.
pub(super) const STARS_SECONDS: f32 = 4.0 * SECONDS_PER_STAR;

/// It keeps clear of the board, so that the board stays in sight.
pub struct EndCard {
    pub heading: &'static str,
    pub text: String,
    pub stars: Option<u8>,
    /// The character of a seal that is pressed on it after the stars.
    pub stamp: Option<&'static str>,
    /// Seconds since it came up. The stars land one after another.
    pub age: f32,
}

impl EndCard {
    pub fn new(heading: &'static str, text: String) -> Self {
        Self { heading, text, stars: None, stamp: None, age: 0.0 }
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

    /// With so much room for buttons at its foot.
    pub(super) fn height(&self, width: f32, foot: f32) -> f32 {
        let depth = if self.stars.is_some() { CREST_DEPTH } else { 0.0 };
        let words = HEADING_HEIGHT + text::height(&self.text, width - 2.0 * MARGIN);
        CREST_HEIGHT + depth + words + foot + 2.0 * MARGIN + GAP
    }

    /// Returns the room for the buttons.
    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, foot: f32) -> Rect {
        let mut inside = self.draw_heading(canvas, rect);
        let buttons = inside.cut_bottom(foot);
        self.draw_text(canvas, inside);
        buttons
    }

    pub(super) fn slip_height(&self, width: f32) -> f32 {
        text::height(&self.text, width - 2.0 * MARGIN) + MARGIN + GAP
    }

    /// Only its text, on paper that stands on the foot of `room`.
    pub(super) fn draw_slip(&self, canvas: &mut Canvas, mut room: Rect) {
        let slip = room.cut_bottom(self.slip_height(room.w));
        canvas.slab(slip, NOTICE);
        self.draw_text(canvas, slip.middle(slip.size() - vec2(2.0 * MARGIN, MARGIN)));
    }

    /// Its statements take turns at two colours, so that one that wraps reads as one.
    fn draw_text(&self, canvas: &mut Canvas, room: Rect) {
        let height = text::height(&self.text, room.w);
        if height > room.h {
            return canvas.paragraph(&self.text, room, Style::CENTER.color(INK));
        }
        let mut place = Rect { h: 0.0, ..room.middle(vec2(room.w, height)) };
        for (statement, color) in self.text.lines().zip([INK, LACQUER].into_iter().cycle()) {
            place = Rect { y: place.bottom(), h: text::height(statement, room.w), ..place };
            canvas.paragraph(statement, place, Style::CENTER.color(color));
        }
    }

    pub(super) fn grand_height(&self, width: f32) -> f32 {
        let sky = self.stars.map_or(0.0, |_| SKY_HEIGHT + GAP);
        sky + GRAND_HEADING_HEIGHT + text::height(&self.text, width - 2.0 * MARGIN) + 2.0 * (MARGIN + GAP)
    }

    /// For a screen with room to spare: under a roof, with its stars in a festival sky.
    pub(super) fn draw_grand(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.slab(rect, AWARD);
        canvas.roof(rect);
        let mut inside = rect.inset(MARGIN);
        if let Some(earned) = self.stars {
            let sky = inside.cut_top(SKY_HEIGHT);
            canvas.scenery("award", sky, 1.0, 0.0);
            canvas.outline(sky, 1.0, INK);
            self.draw_stars(canvas, sky.center() - vec2(0.0, GAP), earned, GRAND_STAR_ZOOM);
        }
        let heading = inside.cut_top(GRAND_HEADING_HEIGHT);
        canvas.label(self.heading, heading, Style::CENTER.color(LACQUER).zoom(GRAND_HEADING_ZOOM));
        self.draw_stamp(canvas, heading, GRAND_HEADING_ZOOM);
        self.draw_text(canvas, inside);
    }

    /// The card with only its stars and heading on it. Returns the room under them.
    pub(super) fn draw_heading(&self, canvas: &mut Canvas, mut rect: Rect) -> Rect {
        rect.cut_top(CREST_HEIGHT - GAP);
        canvas.slab(rect, AWARD);
        let mut inside = rect.inset(MARGIN);
        if self.stars.is_some() {
            inside.cut_top(CREST_DEPTH - GAP);
        }
        let heading = inside.cut_top(HEADING_HEIGHT - GAP).offset(vec2(0.0, 1.0));
        canvas.label(self.heading, heading, Style::CENTER.color(LACQUER).zoom(HEADING_ZOOM));
        if self.stars.is_some() && rect.w >= WIDE_CARD {
            let lantern = Sprite::named("ui.lantern");
            let drop = rect.y + 5.0 + lantern.size().y;
            for x in [rect.x + 3.0 * MARGIN, rect.right() - 3.0 * MARGIN] {
                canvas.sprite_at(lantern, vec2(x, drop), 2.0);
            }
        }
        self.draw_stamp(canvas, heading, HEADING_ZOOM);
        match self.stars {
            Some(earned) => self.draw_stars(canvas, vec2(rect.center().x, rect.y), earned, 1.0),
            None => canvas.roof(rect),
        }
        inside
    }

    /// Beside the heading, as a painter signs a picture.
    fn draw_stamp(&self, canvas: &mut Canvas, heading: Rect, zoom: f32) {
        let pressed = self.age / SECONDS_PER_STAR - 3.0;
        let Some(character) = self.stamp.filter(|_| pressed > 0.0) else { return };
        let reach = (text::width(self.heading) * zoom / 2.0 + LINE).min(heading.w / 2.0 - GAP);
        canvas.stamp(character, Cutting::Sunken, heading.center() + vec2(reach, 0.0), 2.0 - ease(pressed));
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
    fn each_earned_star_chimes_once() {
        let mut ui = Ui::default();
        let mut card = EndCard { stars: Some(2), ..EndCard::new("", String::new()) };
        (0..100).for_each(|frame| card.set_age(&mut ui, frame as f32 / 60.0));
        assert_eq!(ui.sounds, [Sound::Goal; 2]);
    }
}
