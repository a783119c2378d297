//! Puts canvases on the GPU: the only drawing code that needs one.

use std::rc::{Rc, Weak};

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::atlas::ATLAS;
use super::bitmap::Bitmap;
use super::canvas::{Canvas, Quad};

/// The most quads in one draw call: its indices are 16 bits wide.
pub const BATCH: usize = 8000;

// macroquad's own shader passes texture coordinates at low precision, too coarse for an atlas on a phone.
const VERTEX: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0;
varying highp vec2 uv; varying lowp vec4 tint;
void main() { gl_Position = vec4(position, 1.0); uv = texcoord; tint = color0 / 255.0; }";
const FRAGMENT: &str = "#version 100
varying highp vec2 uv; varying lowp vec4 tint; uniform sampler2D Texture;
void main() { gl_FragColor = tint * texture2D(Texture, uv); }";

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
                BlendFactor::Value(alpha),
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
        let per_pixel = vec2(2.0, -2.0) / window;
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        for Quad { rect, source, tint, .. } in quads {
            let first = self.mesh.vertices.len() as u16;
            let low = rect.point();
            let high = low + rect.size();
            let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y)];
            self.mesh.vertices.extend([0, 1, 2, 3].map(|corner| Vertex {
                position: (corners[corner] * per_pixel + vec2(-1.0, 1.0)).extend(0.0),
                uv: source[corner] * per_texel,
                color: tint.0,
                normal: Vec4::ZERO,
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

fn upload(bitmap: &Bitmap) -> Texture2D {
    let texture = Texture2D::from_rgba8(bitmap.width as u16, bitmap.height as u16, &bitmap.rgba);
    texture.set_filter(if bitmap.smooth { FilterMode::Linear } else { FilterMode::Nearest });
    texture
}
