//! The first page for a player's own photo: all of it, under a frame to drag and pinch.

use super::art::{self, Art};
use super::photo_setup::{self, PhotoSetup, Shape};
use super::picture::Picture;
use super::studio::{self, MOUNT};
use crate::kit::{Context, Opened, Scene, Transition};
use crate::rules::fault::Fault;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Device, Phase, Pointer};
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, Vec2, extent, rect_at, toward, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::pinch::Pinch;
use crate::ui::theme::{COLUMN_WIDTH, GAP, GOLD, INK, LINE, PAPER};
use crate::ui::widgets::Button;
use crate::words::tr;

/// What one key, button or notch of the wheel does to the frame's size.
const GROWTH: f32 = 1.12;
/// How far an arrow moves it, as a share of the photo's longer side.
const NUDGE: f32 = 0.03;

const NEXT_HEIGHT: f32 = 36.0;
/// The controls take this share of a landscape's width.
const CONTROLS_SHARE: f32 = 0.42;
const CORNER_MARK: Vec2 = vec2(12.0, 3.0);

pub struct Framing {
    picture: Picture,
    art: Art,
    shape: Shape,
    /// The board's columns and rows.
    cells: Vec2,
    /// Where the photo is on the screen.
    photo: Rect,
    /// As last seen.
    fingers: Vec<Pointer>,
}

impl Framing {
    pub fn open(cx: &mut Context, picture: Picture) -> Opened {
        art::open(cx, &picture.clone(), move |cx, loaded| {
            let art = loaded?.ok_or(Fault::new("photo.not-a-picture"))?;
            Ok(Box::new(Self {
                art: art.framed(picture.frame(&cx.save)),
                picture: picture.clone(),
                shape: Shape::chosen(&cx.save),
                cells: Vec2::ONE,
                photo: Rect::default(),
                fingers: Vec::new(),
            }))
        })
    }

    fn move_by(&mut self, offset: Vec2) {
        self.art.frame.move_by(offset, self.photo, self.cells);
    }

    fn grow(&mut self, factor: f32) {
        self.art.frame.grow(factor, self.photo, self.cells);
    }

    /// Returns whether the player wants to go on.
    fn show_controls(&mut self, ui: &mut Ui, mut area: Rect) -> bool {
        let finger = ui.screen.finger;
        let advice = match ui.device {
            Device::Touch => tr!("jigsaw.frame.touch"),
            Device::Mouse => tr!("jigsaw.frame.mouse"),
            Device::Keys => tr!("jigsaw.frame.keys"),
        };
        let next = area.cut_bottom(finger.max(NEXT_HEIGHT));
        let shapes = area.cut_bottom(finger);
        let mut sizes = area.cut_bottom(finger);
        ui.canvas.plaque(advice, area);

        let smaller = Button::new(tr!("jigsaw.frame.smaller")).icon("icon.minus");
        if ui.button(sizes.cut_left((sizes.w - GAP) / 2.0), smaller) | ui.action(Action::Decrease) {
            self.grow(GROWTH.recip());
        }
        let larger = Button::new(tr!("jigsaw.frame.larger")).icon("icon.plus");
        if ui.button(sizes, larger) | ui.action(Action::Increase) {
            self.grow(GROWTH);
        }
        let mut shape = self.shape as usize;
        ui.choice(shapes, &[tr!("jigsaw.shape.own"), tr!("jigsaw.shape.square")], &mut shape);
        self.shape = Shape::ALL[shape];
        ui.button(next, Button::new(tr!("jigsaw.frame.next")).icon("icon.next").primary().large())
    }

    fn follow_input(&mut self, ui: &mut Ui, area: Rect) {
        if let Some((dir, _)) = ui.arrow() {
            self.move_by(toward(dir) * NUDGE * self.photo.size().max_element());
        } else if let Some(notches) = ui.wheel() {
            self.grow(GROWTH.powf(notches));
        } else if let Some(pointer) = ui.pointer(area) {
            self.follow_finger(pointer);
        }
    }

    fn follow_finger(&mut self, pointer: Pointer) {
        let last = self.fingers.iter().find(|finger| finger.id == pointer.id).map(|finger| finger.at);
        self.fingers.retain(|finger| finger.id != pointer.id);
        if let Some(last) = last.filter(|_| matches!(pointer.phase, Phase::Move | Phase::Release)) {
            if let [other] = self.fingers[..] {
                self.grow(Pinch::of(last, pointer.at, other.at).growth);
            }
            self.move_by((pointer.at - last) / (self.fingers.len() + 1) as f32);
        }
        if !pointer.phase.is_end() {
            self.fingers.push(pointer);
        }
    }
}

/// Takes the controls' room from the foot of `area`, or in landscape from its right.
fn cut_controls(ui: &Ui, area: &mut Rect) -> Rect {
    let finger = ui.screen.finger;
    let buttons = 2.0 * (finger + GAP) + finger.max(NEXT_HEIGHT) + GAP;
    if ui.screen.is_portrait() {
        let strip = area.cut_bottom(buttons + LINE + 2.0 * GAP);
        return strip.no_wider_than(COLUMN_WIDTH);
    }
    let strip = area.cut_right((area.w * CONTROLS_SHARE).clamp(170.0, 220.0).floor());
    strip.middle(vec2(strip.w, strip.h.min(buttons + 2.0 * LINE + 2.0 * GAP)))
}

fn draw_frame(canvas: &mut Canvas, frame: Rect) {
    canvas.outline(frame.inset(-2.0), 1.0, INK);
    canvas.outline(frame.inset(-1.0), 1.0, PAPER);
    let outer = frame.inset(-2.0);
    for size in [CORNER_MARK, vec2(CORNER_MARK.y, CORNER_MARK.x)] {
        for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            let at = outer.point() + (outer.size() - size) * corner;
            canvas.fill(rect_at(at, size), GOLD);
        }
    }
}

impl Scene for Framing {
    fn unique_name(&self) -> Option<&'static str> {
        Some("jigsaw.framing")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        let ui = &mut cx.ui;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("jigsaw.frame.title"));
        let controls = cut_controls(ui, &mut area);
        self.photo = ui.screen.fit(self.art.bitmap.size(), area.inset(MOUNT + 2.0));
        let wants_next = self.show_controls(ui, controls);
        self.cells = extent(photo_setup::size(&cx.save, self.shape, &self.art));
        self.follow_input(ui, area);
        ui.mark("photo", self.photo);
        ui.mark("frame", self.art.frame.on(self.photo, self.cells));
        if wants_next {
            self.shape.choose(&mut cx.save);
            self.picture.keep_frame(&mut cx.save, self.art.frame);
            return Transition::push(PhotoSetup::new(self.picture.clone(), self.art.clone(), self.shape));
        }
        Transition::Stay.or_pop(is_leaving)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Art { bitmap, frame } = &self.art;
        let framed = frame.on(self.photo, self.cells);
        studio::mount(canvas, self.photo);
        canvas.bitmap(bitmap, bitmap.rect(), self.photo);
        canvas.fill(self.photo, INK.faded(0.6));
        canvas.clipped(framed, |canvas| canvas.bitmap(bitmap, bitmap.rect(), self.photo));
        draw_frame(canvas, framed);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::BACKDROP)
    }
}
