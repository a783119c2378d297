//! Paints the part of a scenery that never moves.

use super::script::Line;
use crate::rules::random::{Random, stable_hash};
use crate::rules::sort::Sort;
use crate::ui::atlas::Sprite;
use crate::ui::bitmap::Bitmap;
use crate::ui::layout::{Rect, Vec2, vec2};
use crate::ui::theme::Color;

/// Rows in which two bands of colour are chequered together.
const DITHER_ROWS: f32 = 2.0;
const GLOW_RINGS: f32 = 3.0;
/// How far each row of a reflection is pushed to the side.
const RIPPLE: [i32; 12] = [0, 0, 1, 1, 0, -1, -1, 0, 2, 1, -2, -1];

pub fn paint(lines: &[&Line], size: Vec2) -> Bitmap {
    let mut picture = Picture(Bitmap::blank(size.x as usize, size.y as usize));
    for &line in lines {
        match line.verb {
            "fill" => picture.bands(line.area(size), &line.colors()),
            "hills" => picture.hills(line),
            "disc" => picture.disc(line.point(size), line.number("radius", 8.0), line.colors()[0]),
            "glow" => picture.glow(line),
            "reflect" => picture.reflect(line.area(size), line.colors()[0]),
            "put" => picture.stamp(&sprites(line)[0], line.point(size)),
            "tile" => picture.tile(line),
            "row" => picture.row(line),
            "scatter" => picture.scatter(line),
            "drift" | "flicker" => {}
            _ => panic!("{}", line.text),
        }
    }
    picture.0
}

/// One place in each square of `spacing`, from the top down. They stay put when other lines change.
pub fn spread(line: &Line, area: Rect) -> Vec<Vec2> {
    let mut random = random_for(line);
    let counts = (area.size() / line.number("spacing", 24.0)).round().max(Vec2::ONE);
    let mut place = |index: usize| {
        let square = vec2(index as f32 % counts.x, (index as f32 / counts.x).floor());
        area.point() + (square + vec2(share(&mut random), share(&mut random))) / counts * area.size()
    };
    let mut places: Vec<_> = (0..(counts.x * counts.y) as usize).map(&mut place).collect();
    places.order_by_key(|place| place.y as i32);
    places
}

fn random_for(line: &Line) -> Random {
    Random::new(stable_hash(line.names().flat_map(str::bytes)).wrapping_add(line.number("seed", 0.0) as u64))
}

/// From 0 to 1.
fn share(random: &mut Random) -> f32 {
    random.below(1000) as f32 / 1000.0
}

fn sprites(line: &Line) -> Vec<Bitmap> {
    let haze = line.haze();
    let prepare = |name| {
        let mut art = Sprite::named(name).to_bitmap();
        for row in art.rgba.as_chunks_mut().0.chunks_mut(art.width) {
            row.iter_mut().filter(|pixel| pixel[3] > 0).for_each(|pixel| blend(pixel, haze));
            if line.option("mirror").is_some() {
                row.reverse();
            }
        }
        art
    };
    line.names().map(prepare).collect()
}

fn blend(pixel: &mut [u8; 4], Color(color): Color) {
    let opacity = u16::from(color[3]);
    for channel in 0..3 {
        let mixed = u16::from(color[channel]) * opacity + u16::from(pixel[channel]) * (255 - opacity);
        pixel[channel] = (mixed / 255) as u8;
    }
    pixel[3] = pixel[3].max(color[3]);
}

struct Picture(Bitmap);

impl Picture {
    /// Blends what `color_at` gives over each pixel of `area` that is in the picture.
    fn shade(&mut self, area: Rect, color_at: impl Fn(usize, usize) -> Option<Color>) {
        let Some(area) = area.intersect(self.0.rect()) else { return };
        let width = self.0.width;
        let pixels = self.0.rgba.as_chunks_mut().0;
        for y in area.y as usize..area.bottom() as usize {
            for x in area.x as usize..area.right() as usize {
                match color_at(x, y) {
                    Some(color) if color.0[3] == u8::MAX => pixels[y * width + x] = color.0,
                    Some(color) => blend(&mut pixels[y * width + x], color),
                    None => {}
                }
            }
        }
    }

    fn bands(&mut self, area: Rect, colors: &[Color]) {
        self.shade(area, |x, y| {
            let down = y as f32 - area.y + ((x + y) % 2) as f32 * DITHER_ROWS;
            Some(colors[((down / area.h * colors.len() as f32) as usize).min(colors.len() - 1)])
        });
    }

    /// Rounded peaks that stand on the foot of the area. A second colour is their sunlit side.
    fn hills(&mut self, line: &Line) {
        let area = line.area(self.0.size());
        let colors = line.colors();
        let spacing = line.number("spacing", 24.0);
        let mut random = random_for(line);
        let mut middle = area.x;
        while middle < area.right() + spacing {
            let height = area.h * (0.4 + 0.6 * share(&mut random));
            let reach = spacing * (0.8 + 0.5 * share(&mut random));
            self.shade(Rect { x: middle - reach, w: 2.0 * reach, ..area }, |x, y| {
                let aside = (x as f32 - middle) / reach;
                let top = area.bottom() - height * (1.0 - aside * aside).powi(2);
                let depth = y as f32 - top;
                let is_lit = depth < -aside * height * 0.3;
                (depth >= 0.0).then(|| colors[if is_lit { colors.len() - 1 } else { 0 }])
            });
            middle += spacing * (0.6 + 0.8 * share(&mut random));
        }
    }

    fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        let square = Rect::new(center.x - radius, center.y - radius, 2.0 * radius + 1.0, 2.0 * radius + 1.0);
        self.shade(square, |x, y| {
            (center.distance(vec2(x as f32, y as f32) + 0.5) < radius).then_some(color)
        });
    }

    fn glow(&mut self, line: &Line) {
        for ring in 1..=GLOW_RINGS as usize {
            let radius = line.number("radius", 16.0) * ring as f32 / GLOW_RINGS;
            self.disc(line.point(self.0.size()), radius, line.colors()[0]);
        }
    }

    /// What stands above the area, upside down and rippled, under the colour of the water.
    fn reflect(&mut self, area: Rect, water: Color) {
        let above = self.0.clone();
        self.shade(area, |x, y| {
            let from_x = (x as i32 + RIPPLE[y % RIPPLE.len()]).clamp(0, above.width as i32 - 1);
            let from_y = (2 * area.y as usize).saturating_sub(y + 1);
            Some(above.get(from_x as usize, from_y))
        });
        self.bands(area, &[water]);
    }

    /// With the middle of its foot at `foot`.
    fn stamp(&mut self, art: &Bitmap, foot: Vec2) {
        let corner = (foot - art.size() * vec2(0.5, 1.0)).floor();
        self.shade(art.rect().offset(corner), |x, y| {
            Some(art.get((x as f32 - corner.x) as usize, (y as f32 - corner.y) as usize))
        });
    }

    /// Several sprites must be of one size, and are mixed.
    fn tile(&mut self, line: &Line) {
        let area = line.area(self.0.size());
        let tiles = sprites(line);
        let (width, height) = (tiles[0].width, tiles[0].height);
        self.shade(area, |x, y| {
            let (x, y) = ((x as f32 - area.x) as usize, (y as f32 - area.y) as usize);
            let mixed =
                stable_hash([(x / width) as u8, (y / height) as u8, (x / width * (y / height)) as u8]);
            Some(tiles[(mixed >> 20) as usize % tiles.len()].get(x % width, y % height))
        });
    }

    /// Side by side across the area, each standing somewhere between its top and its bottom.
    fn row(&mut self, line: &Line) {
        let area = line.area(self.0.size());
        let sprites = sprites(line);
        let mut random = random_for(line);
        let mut left = area.x;
        while left < area.right() {
            let art = &sprites[random.below(sprites.len())];
            self.stamp(art, vec2(left + art.size().x / 2.0, area.y + area.h * share(&mut random)));
            left += (art.size().x + line.number("gap", 0.0)).max(1.0);
        }
    }

    fn scatter(&mut self, line: &Line) {
        let sprites = sprites(line);
        let mut random = random_for(line);
        for foot in spread(line, line.area(self.0.size())) {
            self.stamp(&sprites[random.below(sprites.len())], foot);
        }
    }
}
