//! Puts canvases on the GPU: the only drawing code that needs one.

use std::borrow::Cow;
use std::rc::{Rc, Weak};

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::atlas::ATLAS;
use super::bitmap::{Bitmap, Pixel};
use super::canvas::{Canvas, Quad};

/// The most quads in one draw call: its indices are 16 bits wide.
pub const BATCH: usize = 8000;

// macroquad's own shader passes texture coordinates at low precision, too coarse for an atlas on a phone.
// Its vertex has a `normal` to spare, which carries the magnification and the size of a texel.
const VERTEX: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0; attribute vec4 normal;
varying highp vec2 texel; varying highp vec4 scales; varying lowp vec4 tint;
void main() {
    gl_Position = vec4(position, 1.0);
    texel = texcoord;
    scales = normal;
    tint = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
}";
// Samples the middle of the nearest texel, except in the one device pixel that an edge between two runs through.
// A quad ends on whole pixels, so it never blends with what lies beside it in the texture, and tiles have no seams.
const FRAGMENT: &str = "#version 100
precision highp float;
varying highp vec2 texel; varying highp vec4 scales; varying lowp vec4 tint; uniform sampler2D Texture;
void main() {
    vec2 edge = floor(texel + 0.5);
    vec2 crisp = edge + clamp((texel - edge) * scales.xy, -0.5, 0.5);
    gl_FragColor = tint * texture2D(Texture, crisp * scales.zw);
}";

pub struct Painter {
    material: Material,
    atlas: Texture2D,
    pictures: Vec<Uploaded>,
    mesh: Mesh,
}

/// A texture that is kept for as long as its bitmap lives.
struct Uploaded {
    bitmap: Weak<Bitmap>,
    texture: Texture2D,
}

impl Painter {
    pub fn new() -> Self {
        let alpha = BlendValue::SourceAlpha;
        let pipeline_params = PipelineParams {
            color_blend: Some(BlendState::new(
                Equation::Add,
                BlendFactor::One,
                BlendFactor::OneMinusValue(alpha),
            )),
            // The window stays opaque, or a web page would show through.
            alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
            ..Default::default()
        };
        let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let material = load_material(shader, MaterialParams { pipeline_params, ..Default::default() });
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self {
            material: material.expect("the shader compiles"),
            atlas: upload(&ATLAS.bitmap),
            pictures: Vec::new(),
            mesh,
        }
    }

    pub fn paint(&mut self, layers: [&Canvas; 4]) {
        let [r, g, b, a] = super::theme::NIGHT.0;
        clear_background(Color::from_rgba(r, g, b, a));
        gl_use_material(&self.material);
        self.pictures.retain(|picture| picture.bitmap.strong_count() > 0);
        for canvas in layers {
            let picture = |quad: &Quad| quad.bitmap.as_ref().map(Rc::as_ptr);
            let runs = canvas.quads.chunk_by(|a, b| picture(a) == picture(b));
            for batch in runs.flat_map(|run| run.chunks(BATCH)) {
                self.draw(batch, canvas.screen.rect.size() * canvas.screen.scale);
            }
        }
        gl_use_default_material();
    }

    fn draw(&mut self, quads: &[Quad], window: Vec2) {
        let bitmap = quads[0].bitmap.as_ref();
        self.mesh.texture = Some(bitmap.map_or(self.atlas.clone(), |bitmap| self.texture(bitmap)));
        let per_texel = bitmap.map_or(ATLAS.bitmap.size(), |bitmap| bitmap.size()).recip();
        let is_photo = bitmap.is_some_and(|bitmap| bitmap.smooth);
        let per_pixel = vec2(2.0, -2.0) / window;
        if let (Some(_), Some(texture)) = (bitmap, &self.mesh.texture) {
            // A backdrop covers the screen at a whole scale, and blending it would only slow a software renderer.
            let is_whole = |quad: &Quad| quad.magnification().abs_diff_eq(quad.magnification().round(), 1e-3);
            let needs_blending = is_photo || !quads.iter().all(is_whole);
            texture.set_filter(if needs_blending { FilterMode::Linear } else { FilterMode::Nearest });
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        for quad @ Quad { rect, source, tint, .. } in quads {
            let sharpness = if is_photo { Vec2::ONE } else { quad.magnification().max(Vec2::ONE) };
            let first = self.mesh.vertices.len() as u16;
            let low = rect.point();
            let high = low + rect.size();
            let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y)];
            self.mesh.vertices.extend([0, 1, 2, 3].map(|corner| Vertex {
                position: (corners[corner] * per_pixel + vec2(-1.0, 1.0)).extend(0.0),
                uv: source[corner],
                color: tint.0,
                normal: vec4(sharpness.x, sharpness.y, per_texel.x, per_texel.y),
            }));
            self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        }
        draw_mesh(&self.mesh);
    }

    fn texture(&mut self, bitmap: &Rc<Bitmap>) -> Texture2D {
        let weak = Rc::downgrade(bitmap);
        if let Some(picture) = self.pictures.iter().find(|picture| picture.bitmap.ptr_eq(&weak)) {
            return picture.texture.clone();
        }
        let texture = upload(bitmap);
        self.pictures.push(Uploaded { bitmap: weak, texture: texture.clone() });
        texture
    }
}

/// Colours are multiplied by their opacity, or blending with a transparent texel would leave a dark fringe.
fn upload(bitmap: &Bitmap) -> Texture2D {
    let mut rgba = Cow::from(&bitmap.rgba);
    let is_translucent = |&pixel: &Pixel| (1..0xff00_0000).contains(&u32::from_le_bytes(pixel));
    if rgba.as_chunks().0.iter().any(is_translucent) {
        for [color @ .., alpha] in rgba.to_mut().as_chunks_mut::<4>().0 {
            if *alpha < u8::MAX {
                *color = color.map(|channel| (u16::from(channel) * u16::from(*alpha) / 255) as u8);
            }
        }
    }
    let texture = Texture2D::from_rgba8(bitmap.width as u16, bitmap.height as u16, &rgba);
    texture.set_filter(FilterMode::Linear);
    texture
}
