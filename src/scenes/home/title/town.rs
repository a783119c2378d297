//! The title's view of the river town: the games' places stand on quays, one behind another, under the logo.

use crate::kit::game::GameModule;
use crate::kit::place::{self, TownPlace};
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Screen, Vec2, rect_at, vec2};
use crate::ui::theme::{Color, GAP};

// These are in pixels of the art.
/// The part of a quay that places stand on, and the wall under that.
const PAVING: f32 = 14.0;
const QUAY_WALL: f32 = 10.0;
const LEAST_SKY: f32 = 46.0;
const WIDEST_RIVER: f32 = 34.0;
const WIDEST_PLOT: f32 = 124.0;
const REFLECTION_DEPTH: usize = 44;
const RIPPLE_HEIGHT: usize = 2;
/// How far each ripple pushes a reflection aside.
const RIPPLES: [f32; 7] = [0.0, 1.0, 2.0, 0.0, -1.0, 1.0, -2.0];
const RIPPLES_A_SECOND: f32 = 3.0;
const REFLECTION: Color = Color::of('I').faded(0.5);

/// Of the height that is to spare, what each stretch of river takes. The sky has the rest.
const RIVER_SHARE: f32 = 0.33;
const LARGEST_LOGO: f32 = 1.15;
/// In a sliver of a window, the scenery would otherwise be painted with no end of pixels.
const LEAST_ZOOM: f32 = 0.5;

pub struct Town {
    /// Dots to a pixel.
    zoom: f32,
    logo: Rect,
    columns: usize,
    /// Row by row, from the farthest.
    buildings: Vec<Rect>,
}

impl Town {
    /// With `count` places inside `view`. The scenery goes on to the edges of the screen.
    pub fn new(screen: Screen, view: Rect, count: usize) -> Self {
        let zoom_with = |columns: usize| {
            let rows = count.div_ceil(columns) as f32;
            let art = place::SIZE * vec2(columns as f32, rows) + vec2(0.0, LEAST_SKY);
            screen.zoom(art, view.size() - vec2(0.0, rows * (Ui::SIGN_HEIGHT + GAP)))
        };
        let columns = (1..=count).max_by(|&a, &b| zoom_with(a).total_cmp(&zoom_with(b))).unwrap_or(1);
        let zoom = zoom_with(columns).max(LEAST_ZOOM);
        let rows = count.div_ceil(columns);
        let size = place::SIZE * zoom;
        let row_height = size.y + Ui::SIGN_HEIGHT + GAP;
        let spare = (view.h - rows as f32 * row_height - LEAST_SKY * zoom).max(0.0);
        let river = (spare * RIVER_SHARE).min(WIDEST_RIVER * zoom);
        // Between two quays the river has room for a boat; before the nearest it needs less.
        let foreground = if rows == 1 { river } else { river / 4.0 };
        let top = view.bottom() - foreground - rows as f32 * (row_height + river) + river;
        let pitch = vec2((view.w / columns as f32).min(WIDEST_PLOT * zoom), row_height + river);

        let building = |index: usize| {
            let row = index / columns;
            let neighbours = columns.min(count - row * columns) as f32;
            let aside = (index % columns) as f32 - (neighbours - 1.0) / 2.0;
            let corner = vec2(view.center().x - size.x / 2.0, top) + vec2(aside, row as f32) * pitch;
            rect_at(corner, size)
        };
        let sky = Rect { h: top - view.y, ..view };
        let largest = Sprite::named("title.logo").size() * zoom * LARGEST_LOGO;
        let logo = Rect { h: (sky.h * 0.8).max(sky.h.min(largest.y)), ..sky };
        let logo = logo.middle(largest.min(logo.size()));
        Self { zoom, logo, columns, buildings: (0..count).map(building).collect() }
    }

    /// Each place with the room for its sign.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        let with_sign =
            |building: &Rect| Rect { h: building.h + Ui::SIGN_HEIGHT + 2.0, ..*building }.inset(0.5);
        self.buildings.iter().map(with_sign)
    }

    pub fn draw(&self, canvas: &mut Canvas, games: &[GameModule], seconds: f32) {
        let screen = canvas.screen.rect;
        let strip = |top: f32, bottom: f32| Rect { y: top, h: bottom - top, ..screen };
        let quay_under = |building: Rect| {
            strip(building.bottom() - PAVING * self.zoom, building.bottom() + QUAY_WALL * self.zoom)
        };
        let far_quay = quay_under(self.buildings[0]);
        canvas.scenery("title.skyline", strip(0.0, far_quay.y), self.zoom, seconds);
        canvas.scenery("title.river", strip(far_quay.y, screen.h), self.zoom, seconds);
        let logo = Sprite::named("title.logo");
        canvas.sprite(logo, canvas.screen.fit(logo.size(), self.logo));

        for (buildings, games) in self.buildings.chunks(self.columns).zip(games.chunks(self.columns)) {
            let quay = quay_under(buildings[0]);
            for (building, module) in buildings.iter().zip(games) {
                self.reflect(canvas, &module.place, vec2(building.x, quay.bottom()), seconds);
            }
            if quay == far_quay {
                canvas.scenery("title.boats", strip(quay.bottom(), screen.h), self.zoom, seconds);
            } else {
                canvas.scenery("title.bank", strip(buildings[0].y, quay.y), self.zoom, seconds);
            }
            self.draw_quay(canvas, quay);
            for (&building, module) in buildings.iter().zip(games) {
                module.place.draw(canvas, building, seconds);
            }
        }
    }

    fn draw_quay(&self, canvas: &mut Canvas, quay: Rect) {
        let stones = Sprite::named("title.quay");
        let width = stones.size().x * self.zoom;
        for index in 0..(quay.w / width).ceil() as usize {
            canvas.sprite(stones, Rect { x: index as f32 * width, w: width, ..quay });
        }
    }

    /// Upside down from `corner`, in strips that fade with depth.
    fn reflect(&self, canvas: &mut Canvas, place: &TownPlace, corner: Vec2, seconds: f32) {
        let building = Sprite::named(place.building);
        let size = vec2(place::SIZE.x, RIPPLE_HEIGHT as f32) * self.zoom;
        for depth in (0..REFLECTION_DEPTH).step_by(RIPPLE_HEIGHT) {
            let sunk = depth as f32 / REFLECTION_DEPTH as f32;
            let row = Rect::new(0.0, ((1.0 - sunk) * (place::SIZE.y - PAVING)).floor(), place::SIZE.x, 1.0);
            let ripple = depth / RIPPLE_HEIGHT + (seconds * RIPPLES_A_SECOND) as usize;
            let at = corner + vec2(RIPPLES[ripple % RIPPLES.len()], depth as f32) * self.zoom;
            let strip = building.part(row).tinted(REFLECTION.faded(1.0 - sunk));
            canvas.sprite(strip, rect_at(at, size));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_places_stand_apart_and_inside_the_view() {
        for size in [vec2(213.0, 378.0), vec2(260.0, 562.0), vec2(378.0, 213.0), vec2(640.0, 400.0)] {
            let screen = Screen::new(size, 1.0);
            for count in 1..=6 {
                let areas: Vec<_> = Town::new(screen, screen.rect, count).areas().collect();
                assert_eq!(areas.len(), count);
                for (index, area) in areas.iter().enumerate() {
                    assert!(screen.rect.contains(area.point()), "{count} in {size}");
                    assert!(screen.rect.contains(area.point() + area.size()), "{count} in {size}");
                    assert!(!areas[..index].iter().any(|other| other.overlaps(area)), "{count} in {size}");
                }
            }
        }
    }

    #[test]
    fn a_sliver_of_a_window_does_not_shrink_the_pixels_to_nothing() {
        let screen = Screen::new(vec2(900.0, 10.0), 1.0);
        assert_eq!(Town::new(screen, screen.rect, 4).zoom, LEAST_ZOOM);
    }
}
