//! Puts canvases on the GPU: the only drawing code that needs one.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::{Rc, Weak};

use macroquad::miniquad::*;

use super::atlas::ATLAS;
use super::bitmap::{Bitmap, Pixel};
use super::canvas::{Canvas, Quad};
use super::layout::{Vec2, vec2};

/// The most quads in one buffer, whose indices are 16 bits wide.
const BUFFER_QUADS: usize = 4096;
/// The two triangles of a quad.
const QUAD_INDICES: [u16; 6] = [0, 1, 2, 0, 2, 3];

// Texture coordinates need high precision, for an atlas on a phone.
const VERTEX: &str = "#version 100
attribute vec2 position; attribute vec2 source; attribute vec4 scale; attribute vec4 color;
varying highp vec2 texel; varying highp vec4 scales; varying lowp vec4 tint;
void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    texel = source;
    scales = scale;
    tint = vec4(color.rgb * color.a / 255.0, color.a) / 255.0;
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

const ATTRIBUTES: [VertexAttribute; 4] = [
    VertexAttribute::new("position", VertexFormat::Float2),
    VertexAttribute::new("source", VertexFormat::Float2),
    VertexAttribute::new("scale", VertexFormat::Float4),
    VertexAttribute::new("color", VertexFormat::Byte4),
];

#[repr(C)]
struct Vertex {
    position: Vec2,
    source: Vec2,
    /// The magnification, and then the size of a texel.
    scale: [f32; 4],
    color: Pixel,
}

pub struct Painter {
    gpu: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    indices: BufferId,
    /// Each is written once in a frame, so that the GPU is never waited for.
    buffers: Vec<BufferId>,
    atlas: TextureId,
    pictures: Vec<Uploaded>,
    vertices: Vec<Vertex>,
}

/// A texture that is kept for as long as its bitmap lives.
struct Uploaded {
    bitmap: Weak<Bitmap>,
    texture: TextureId,
}

/// Quads that follow each other in the frame, and share a texture.
struct Run {
    quads: Range<usize>,
    texture: TextureId,
    filter: FilterMode,
}

impl Painter {
    pub fn new() -> Self {
        let mut gpu = window::new_rendering_backend();
        let alpha = BlendValue::SourceAlpha;
        let blending = PipelineParams {
            color_blend: Some(BlendState::new(
                Equation::Add,
                BlendFactor::One,
                BlendFactor::OneMinusValue(alpha),
            )),
            // The window stays opaque, or a web page would show through.
            alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
            ..Default::default()
        };
        let meta = ShaderMeta {
            images: vec!["Texture".into()],
            uniforms: UniformBlockLayout { uniforms: Vec::new() },
        };
        let shader = gpu.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta);
        let shader = shader.expect("the shader compiles");
        let pipeline = gpu.new_pipeline(&[BufferLayout::default()], &ATTRIBUTES, shader, blending);
        let mut indices = Vec::new();
        for quad in 0..BUFFER_QUADS as u16 {
            indices.extend_from_slice(&QUAD_INDICES.map(|corner| 4 * quad + corner));
        }
        let indices =
            gpu.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices));
        let atlas = upload(gpu.as_mut(), &ATLAS.bitmap);
        Self {
            gpu,
            pipeline,
            indices,
            buffers: Vec::new(),
            atlas,
            pictures: Vec::new(),
            vertices: Vec::new(),
        }
    }

    pub fn paint(&mut self, layers: [&Canvas; 4]) {
        for unused in self.pictures.extract_if(.., |picture| picture.bitmap.strong_count() == 0) {
            self.gpu.delete_texture(unused.texture);
        }
        self.vertices.clear();
        let mut runs = Vec::new();
        for canvas in layers {
            let picture = |quad: &Quad| quad.bitmap.as_ref().map(Rc::as_ptr);
            for quads in canvas.quads.chunk_by(|a, b| picture(a) == picture(b)) {
                runs.push(self.add_run(quads, canvas.screen.rect.size() * canvas.screen.scale));
            }
        }
        self.fill_buffers();

        let [r, g, b, a] = super::theme::NIGHT.0.map(|channel| f32::from(channel) / 255.0);
        self.gpu.begin_default_pass(PassAction::Clear {
            color: Some((r, g, b, a)),
            depth: None,
            stencil: None,
        });
        self.gpu.apply_pipeline(&self.pipeline);
        runs.into_iter().for_each(|run| self.draw(run));
        self.gpu.end_render_pass();
        self.gpu.commit_frame();
    }

    fn add_run(&mut self, quads: &[Quad], window: Vec2) -> Run {
        let bitmap = quads[0].bitmap.as_ref();
        let per_texel = bitmap.map_or(ATLAS.bitmap.size(), |bitmap| bitmap.size()).recip();
        let is_photo = bitmap.is_some_and(|bitmap| bitmap.smooth);
        let per_pixel = vec2(2.0, -2.0) / window;
        let first = self.vertices.len() / 4;
        for quad @ Quad { rect, source, tint, .. } in quads {
            let sharpness = if is_photo { Vec2::ONE } else { quad.magnification().max(Vec2::ONE) };
            let scale = [sharpness.x, sharpness.y, per_texel.x, per_texel.y];
            let left = rect.x * per_pixel.x - 1.0;
            let top = rect.y * per_pixel.y + 1.0;
            let right = (rect.x + rect.w) * per_pixel.x - 1.0;
            let bottom = (rect.y + rect.h) * per_pixel.y + 1.0;
            let vertex = |x, y, source| Vertex { position: vec2(x, y), source, scale, color: tint.0 };
            self.vertices.push(vertex(left, top, source[0]));
            self.vertices.push(vertex(right, top, source[1]));
            self.vertices.push(vertex(right, bottom, source[2]));
            self.vertices.push(vertex(left, bottom, source[3]));
        }
        // A backdrop covers the screen at a whole scale, and blending it would only slow a software renderer.
        let is_whole = |quad: &Quad| quad.magnification().abs_diff_eq(quad.magnification().round(), 1e-3);
        let needs_blending = bitmap.is_none() || is_photo || !quads.iter().all(is_whole);
        Run {
            quads: first..first + quads.len(),
            texture: bitmap.map_or(self.atlas, |bitmap| self.texture(bitmap)),
            filter: if needs_blending { FilterMode::Linear } else { FilterMode::Nearest },
        }
    }

    fn fill_buffers(&mut self) {
        for (index, vertices) in self.vertices.chunks(4 * BUFFER_QUADS).enumerate() {
            if index == self.buffers.len() {
                let room = BufferSource::empty::<Vertex>(4 * BUFFER_QUADS);
                self.buffers.push(self.gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room));
            }
            self.gpu.buffer_update(self.buffers[index], BufferSource::slice(vertices));
        }
    }

    fn draw(&mut self, Run { mut quads, texture, filter }: Run) {
        if texture != self.atlas {
            self.gpu.texture_set_filter(texture, filter, MipmapFilterMode::None);
        }
        while !quads.is_empty() {
            let first = quads.start % BUFFER_QUADS;
            let count = quads.len().min(BUFFER_QUADS - first);
            let buffer = self.buffers[quads.start / BUFFER_QUADS];
            self.gpu.apply_bindings_from_slice(&[buffer], self.indices, &[texture]);
            self.gpu.draw((first * QUAD_INDICES.len()) as i32, (count * QUAD_INDICES.len()) as i32, 1);
            quads.start += count;
        }
    }

    fn texture(&mut self, bitmap: &Rc<Bitmap>) -> TextureId {
        let weak = Rc::downgrade(bitmap);
        if let Some(picture) = self.pictures.iter().find(|picture| picture.bitmap.ptr_eq(&weak)) {
            return picture.texture;
        }
        let texture = upload(self.gpu.as_mut(), bitmap);
        self.pictures.push(Uploaded { bitmap: weak, texture });
        texture
    }
}

/// Colours are multiplied by their opacity, or blending with a transparent texel would leave a dark fringe.
fn upload(gpu: &mut dyn RenderingBackend, bitmap: &Bitmap) -> TextureId {
    let mut rgba = Cow::from(&bitmap.rgba);
    let is_translucent = |&pixel: &Pixel| (1..0xff00_0000).contains(&u32::from_le_bytes(pixel));
    if rgba.as_chunks().0.iter().any(is_translucent) {
        for [color @ .., alpha] in rgba.to_mut().as_chunks_mut::<4>().0 {
            if *alpha < u8::MAX {
                *color = color.map(|channel| (u16::from(channel) * u16::from(*alpha) / 255) as u8);
            }
        }
    }
    gpu.new_texture_from_rgba8(bitmap.width as u16, bitmap.height as u16, &rgba)
}
