//! Paints the part of a scenery that never moves.

use super::pixels::{blend, overlay, wash};
use super::script::Line;
use crate::rules::random::{Random, stable_hash};
use crate::rules::sort::Sort;
use crate::ui::atlas::Sprite;
use crate::ui::bitmap::{Bitmap, Pixel};
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::theme::Color;

/// Rows in which two bands of colour are chequered together.
const DITHER_ROWS: f32 = 2.0;
const GLOW_RINGS: f32 = 3.0;
/// Where a `clear` prop is tried, from where it was put.
const NUDGES: [f32; 11] = [0.0, 8.0, -8.0, 16.0, -16.0, 26.0, -26.0, 38.0, -38.0, 52.0, -52.0];
/// How far each row of a reflection is pushed to the side.
const RIPPLE: [i32; 12] = [0, 0, 1, 1, 0, -1, -1, 0, 2, 1, -2, -1];

pub fn paint(lines: &[&Line], size: Vec2, mut taken: Vec<Rect>) -> Bitmap {
    let mut picture = Picture(Bitmap::blank(size.x as usize, size.y as usize));
    for &line in lines {
        match line.verb {
            "put" | "scatter" if line.option("clear").is_some() => picture.place_clear(line, &mut taken),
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
    let is_mirrored = line.option("mirror").is_some();
    let prepare = |name| {
        let mut art = Sprite::named(name).to_bitmap();
        for row in art.rgba.as_chunks_mut().0.chunks_mut(art.width) {
            if haze.0[3] > 0 {
                row.iter_mut().filter(|pixel| pixel[3] > 0).for_each(|pixel| blend(pixel, haze));
            }
            if is_mirrored {
                row.reverse();
            }
        }
        art
    };
    line.names().map(prepare).collect()
}

struct HillColumn {
    top: f32,
    /// How far below its top the sun reaches.
    lit_depth: f32,
}

/// Works a row at a time, and asks nothing of each pixel that it can ask of the row.
struct Picture(Bitmap);

impl Picture {
    /// Calls `paint` with the part of each row that lies in `area`, and where that starts.
    fn each_row(&mut self, area: Rect, paint: &mut dyn FnMut(&mut [Pixel], usize, usize)) {
        let Some(area) = area.intersect(self.0.rect()) else { return };
        let columns = area.x as usize..area.right() as usize;
        let width = self.0.width;
        let pixels = self.0.rgba.as_chunks_mut().0;
        for y in area.y as usize..area.bottom() as usize {
            paint(&mut pixels[y * width..][columns.clone()], columns.start, y);
        }
    }

    fn bands(&mut self, area: Rect, colors: &[Color]) {
        self.each_row(area, &mut |row, left, y| {
            let [even, odd] = [left, left + 1].map(|x| {
                let down = y as f32 - area.y + ((x + y) % 2) as f32 * DITHER_ROWS;
                colors[((down / area.h * colors.len() as f32) as usize).min(colors.len() - 1)]
            });
            if even == odd {
                return wash(row, even);
            }
            row.iter_mut()
                .zip([even, odd].into_iter().cycle())
                .for_each(|(pixel, color)| blend(pixel, color));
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
            let column = |x: usize| {
                let aside = (x as f32 - middle) / reach;
                let top = area.bottom() - height * (1.0 - aside * aside).powi(2);
                HillColumn { top, lit_depth: -aside * height * 0.3 }
            };
            let mut columns = Vec::new();
            self.each_row(Rect { x: middle - reach, w: 2.0 * reach, ..area }, &mut |row, left, y| {
                columns.extend((left + columns.len()..left + row.len()).map(column));
                for (pixel, column) in row.iter_mut().zip(&columns) {
                    let depth = y as f32 - column.top;
                    if depth >= 0.0 {
                        blend(pixel, colors[if depth < column.lit_depth { colors.len() - 1 } else { 0 }]);
                    }
                }
            });
            middle += spacing * (0.6 + 0.8 * share(&mut random));
        }
    }

    fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        let square = Rect::new(center.x - radius, center.y - radius, 2.0 * radius + 1.0, 2.0 * radius + 1.0);
        self.each_row(square, &mut |row, left, y| {
            let is_inside = |x: &usize| center.distance(vec2((left + x) as f32, y as f32) + 0.5) < radius;
            if let Some((first, last)) = (0..row.len()).find(is_inside).zip((0..row.len()).rfind(is_inside)) {
                wash(&mut row[first..=last], color);
            }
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
        self.each_row(area, &mut |row, left, y| {
            let source = above.row((2 * area.y as usize).saturating_sub(y + 1));
            let ripple = RIPPLE[y % RIPPLE.len()];
            for (x, pixel) in (left as i32..).zip(row) {
                blend(pixel, Color(source[(x + ripple).clamp(0, source.len() as i32 - 1) as usize]));
            }
        });
        self.bands(area, &[water]);
    }

    /// With the middle of its foot at `foot`.
    fn stamp(&mut self, art: &Bitmap, foot: Vec2) {
        let corner = (foot - art.size() * vec2(0.5, 1.0)).floor();
        self.each_row(art.rect().offset(corner), &mut |row, left, y| {
            overlay(row, &art.row((y as f32 - corner.y) as usize)[(left as f32 - corner.x) as usize..]);
        });
    }

    /// Several sprites must be of one size, and are mixed.
    fn tile(&mut self, line: &Line) {
        let area = line.area(self.0.size());
        let tiles = sprites(line);
        let (width, height) = (tiles[0].width, tiles[0].height);
        let is_opaque = tiles.iter().all(Bitmap::is_opaque);
        self.each_row(area, &mut |mut row, left, y| {
            let y = (y as f32 - area.y) as usize;
            let down = y / height;
            let start = (left as f32 - area.x) as usize;
            let mut skipped = start % width;
            for across in start / width.. {
                let mixed = stable_hash([across as u8, down as u8, (across * down) as u8]);
                let source = &tiles[(mixed >> 20) as usize % tiles.len()].row(y % height)[skipped..];
                let (part, rest) = row.split_at_mut(source.len().min(row.len()));
                if is_opaque {
                    part.copy_from_slice(&source[..part.len()])
                } else {
                    overlay(part, source)
                }
                if rest.is_empty() {
                    return;
                }
                row = rest;
                skipped = 0;
            }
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

    /// Stands props on ground that is not yet taken. One that is put moves aside, and one that is scattered is left out.
    fn place_clear(&mut self, line: &Line, taken: &mut Vec<Rect>) {
        let size = self.0.size();
        let sprites = sprites(line);
        let mut random = random_for(line);
        let mut nudges: Vec<_> = NUDGES.iter().flat_map(|&x| NUDGES.map(|y| vec2(x, y))).collect();
        nudges.order_by_key(|nudge| nudge.length_squared() as i32);
        let feet = if line.verb == "put" { vec![line.point(size)] } else { spread(line, line.area(size)) };
        nudges.truncate(if line.verb == "put" { nudges.len() } else { 1 });
        for foot in feet {
            let art = &sprites[random.below(sprites.len())];
            let ground = |foot: Vec2| art.rect().offset(foot - art.size() * vec2(0.5, 1.0)).inset(2.0);
            let is_free = |foot: &Vec2| {
                (0.0..size.x).contains(&foot.x) && !taken.iter().any(|other| other.overlaps(&ground(*foot)))
            };
            if let Some(foot) = nudges.iter().map(|&nudge| foot + nudge).find(is_free) {
                self.stamp(art, foot);
                taken.push(ground(foot));
            }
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
