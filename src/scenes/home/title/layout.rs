//! Where the town's parts go: buildings stand on quays, one behind another, and boats lie off the far quay.

use crate::kit::place::{self, Site, Spot};
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::layout::{Cut, Rect, Screen, Vec2, rect_at, vec2, zoom_to_fit};
use crate::ui::theme::GAP;

// These are in pixels of the art.
/// The part of a quay that buildings stand on, and the wall under that.
pub const PAVING: f32 = 14.0;
const QUAY_WALL: f32 = 10.0;
/// A town of several rows has its far buildings under the logo, not beside it, so it needs more.
const LEAST_SKY: f32 = 52.0;
const LEAST_SKY_OVER_ROWS: f32 = 70.0;
/// The open water under the far quay's signs.
const LEAST_RIVER: f32 = 24.0;
const WIDEST_RIVER: f32 = 46.0;
const WIDEST_PLOT: f32 = 124.0;
/// How far the logo keeps above the roofs, where it can: in a town of one row, and of several.
const LOGO_CLEARANCE: [f32; 2] = [6.0, 30.0];
/// Things keep this near to the buildings on a screen that is much wider than they are.
const OUTSKIRTS: f32 = 70.0;

/// The river takes this share of the spare height, and the sky the rest.
const RIVER_SHARE: f32 = 0.25;
const LARGEST_LOGO: f32 = 1.15;
/// In a sliver of a window, the scenery would otherwise be painted with no end of pixels.
const LEAST_ZOOM: f32 = 0.5;
/// A boat's sign may be wider than the boat.
const BOAT_AREA_WIDTH: f32 = 100.0;
const SIGN_ROW: f32 = Ui::SIGN_HEIGHT + GAP;
/// A boat's sign hangs from its hull.
const BOAT_SIGN_ROW: f32 = Ui::SIGN_HEIGHT - 6.0;

pub struct Layout {
    /// Dots to a pixel.
    pub zoom: f32,
    pub logo: Rect,
    /// Each game's building or boat.
    pub places: Vec<Rect>,
    /// From the farthest.
    pub quays: Vec<Rect>,
    /// Which quay each game is on. A boat is on none.
    pub quay_of: Vec<Option<usize>>,
    /// From the top of the view to the foot of the river, and as wide as the town.
    extent: Rect,
}

impl Layout {
    /// With the places inside `view`. The scenery goes on to the edges of the screen.
    pub fn new(screen: Screen, view: Rect, sites: &[Site]) -> Self {
        let count = sites.iter().filter(|&&site| site == Site::Quay).count();
        let boats = sites.len() - count;
        let boat_signs = if boats > 0 { BOAT_SIGN_ROW } else { 0.0 };
        let least_sky = |columns: usize| if columns < count { LEAST_SKY_OVER_ROWS } else { LEAST_SKY };
        let zoom_with = |columns: usize| {
            let rows = count.div_ceil(columns) as f32;
            let art = place::SIZE * vec2(columns as f32, rows) + vec2(0.0, least_sky(columns) + LEAST_RIVER);
            zoom_to_fit(art, view.size() - vec2(0.0, rows * SIGN_ROW + boat_signs))
        };
        let columns = (1..=count).max_by(|&a, &b| zoom_with(a).total_cmp(&zoom_with(b))).unwrap_or(1);
        let zoom = zoom_with(columns).max(LEAST_ZOOM);
        let rows = count.div_ceil(columns);
        let size = place::SIZE * zoom;
        let row_height = size.y + SIGN_ROW;
        let spare =
            (view.h - rows as f32 * row_height - boat_signs - (least_sky(columns) + LEAST_RIVER) * zoom)
                .max(0.0);
        let water = (LEAST_RIVER * zoom + spare * RIVER_SHARE).min(WIDEST_RIVER * zoom);
        let river = water + boat_signs;
        let top = view.bottom() - river - rows as f32 * row_height;
        let row_top = |row: usize| top + row as f32 * row_height + if row > 0 { river } else { 0.0 };
        let pitch = (view.w / columns as f32).min(WIDEST_PLOT * zoom);
        let across =
            |index: usize, among: usize| view.center().x + (index as f32 - (among - 1) as f32 / 2.0) * pitch;

        let mut places = Vec::new();
        let mut quay_of = Vec::new();
        for (index, &site) in sites.iter().enumerate() {
            let index = sites[..index].iter().filter(|&&earlier| earlier == site).count();
            let row = index / columns;
            let foot = match site {
                Site::Quay => {
                    vec2(across(index % columns, columns.min(count - row * columns)), row_top(row) + size.y)
                }
                Site::River => vec2(across(index, boats), top + row_height + water),
            };
            places.push(rect_at(foot - site.size() * vec2(0.5, 1.0) * zoom, site.size() * zoom));
            quay_of.push((site == Site::Quay).then_some(row));
        }
        let quay = |row| Rect {
            y: row_top(row) + size.y - PAVING * zoom,
            h: (PAVING + QUAY_WALL) * zoom,
            ..screen.rect
        };
        let sky = Rect { h: top - view.y, ..view };
        let largest = Sprite::named("title.logo").size() * zoom * LARGEST_LOGO;
        let logo = Rect {
            h: (sky.h * 0.7)
                .max(sky.h - LOGO_CLEARANCE[usize::from(rows > 1)] * zoom)
                .min((sky.h * 0.75).max(largest.y)),
            ..sky
        };
        let logo = logo.middle(largest.min(logo.size()));
        let extent = Rect { y: view.y, h: top + row_height + river - view.y, ..screen.rect };
        let extent = extent.no_wider_than(columns as f32 * pitch + 2.0 * OUTSKIRTS * zoom);
        Self { zoom, logo, places, quays: (0..rows).map(quay).collect(), quay_of, extent }
    }

    /// Each place with the room for its sign.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        let with_sign = |(&place, quay): (&Rect, &Option<usize>)| {
            let mut area = Rect { h: place.h + Ui::SIGN_HEIGHT + 2.0, ..place };
            if quay.is_none() {
                // A boat's roof rises among the signs of the far quay.
                let y = area.y.max(self.quays[0].bottom() - QUAY_WALL * self.zoom + SIGN_ROW);
                area = Rect {
                    y,
                    h: place.bottom() + BOAT_SIGN_ROW - y,
                    ..area.middle(vec2(area.w.max(BOAT_AREA_WIDTH), area.h))
                };
            }
            area.inset(0.5)
        };
        self.places.iter().zip(&self.quay_of).map(with_sign)
    }

    pub fn boats(&self) -> impl Iterator<Item = Rect> {
        let areas = self.areas().zip(&self.places).zip(&self.quay_of);
        areas.filter(|(_, quay)| quay.is_none()).map(|((area, place), _)| area.combine_with(*place))
    }

    /// The river between the far quay's signs and whatever is in front.
    pub fn open_water(&self) -> Rect {
        let y = self.quays[0].bottom() - QUAY_WALL * self.zoom + SIGN_ROW;
        // Under a nearer row's roofs the water shows for a little longer.
        let overlap = if self.quays.len() > 1 { QUAY_WALL * self.zoom } else { 0.0 };
        Rect { y, h: self.extent.bottom() + overlap - y, ..self.extent }.inset(2.0)
    }

    /// Where the middle of a thing's foot goes. `place` is the index of its game.
    pub fn foot_of(&self, spot: Spot, place: usize) -> Vec2 {
        let across = |[tall, wide]: [f32; 2]| {
            self.extent.x + self.extent.w * if self.quays.len() > 1 { tall } else { wide }
        };
        let roofs = self.quays[0].y - (place::SIZE.y - PAVING) * self.zoom;
        match spot {
            Spot::Place(x, y) => self.places[place].point() + vec2(x, y) * self.zoom,
            Spot::Skyline(shares, below) => vec2(across(shares), roofs + below * self.zoom),
            Spot::Sky(shares, least, down) => {
                let highest = self.extent.y + least * self.zoom;
                vec2(
                    across(shares),
                    highest + (roofs - LEAST_SKY * self.zoom - self.extent.y).max(0.0) * down,
                )
            }
            Spot::River(shares, down) => {
                vec2(across(shares), self.open_water().y + self.open_water().h * down)
            }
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
            for (count, boats) in (1..=6).flat_map(|count| [(count, 0), (count, 1)]) {
                let sites = [vec![Site::River; boats], vec![Site::Quay; count]].concat();
                let areas: Vec<_> = Layout::new(screen, screen.rect, &sites).areas().collect();
                assert_eq!(areas.len(), count + boats);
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
        assert_eq!(Layout::new(screen, screen.rect, &[Site::Quay; 4]).zoom, LEAST_ZOOM);
    }
}
