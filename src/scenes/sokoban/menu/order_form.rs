//! The set-up of a cave or a room.

use std::ops::RangeInclusive;

use super::sketch::Sketch;
use crate::kit::settings::dial;
use crate::kit::setup_page::SetupPage;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Size;
use crate::rules::sokoban::generate::{CAVE_SIDES, DIFFICULTIES, Order, ROOM_BOXES, ROOM_SIDES};
use crate::save::{Dial, Save, Switch};
use crate::scenes::sokoban::draw::Setting;
use crate::scenes::sokoban::endless::{CAVE_PRESETS, PRESET_NAMES, ROOM_PRESETS, TENTHS};
use crate::scenes::sokoban::{endless, facts};
use crate::ui::Ui;
use crate::ui::motion::Backdrop;
use crate::ui::text::Style;
use crate::ui::theme::CREAM;
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::tr;

const IS_ROOM: Switch = Switch { name: "sokoban.free-play-rooms", default: false };

#[derive(Default)]
pub struct OrderForm {
    /// The player has unfolded the sliders.
    is_adjusting: bool,
    scroll: Scroll,
    sketch: Option<Sketch>,
}

/// The settings in which the order for a cave, or for a room, is kept.
struct Dials {
    presets: [Order; 3],
    width: Dial,
    height: Dial,
    /// A cave has one.
    boxes: Option<Dial>,
    difficulty: Dial,
}

fn tenths(difficulty: f64) -> i32 {
    (difficulty * TENTHS).round() as i32
}

impl Dials {
    fn chosen(save: &Save) -> Self {
        if save.is_on(IS_ROOM) { Self::room() } else { Self::cave() }
    }

    fn cave() -> Self {
        let names = ["sokoban.cave.width", "sokoban.cave.height", "sokoban.cave.difficulty"];
        Self::new(names, CAVE_SIDES, CAVE_PRESETS)
    }

    fn room() -> Self {
        let names = ["sokoban.room.width", "sokoban.room.height", "sokoban.room.difficulty"];
        let range = *ROOM_BOXES.start() as i32..=*ROOM_BOXES.end() as i32;
        let boxes = Some(Dial { name: "sokoban.room.boxes", range, default: ROOM_PRESETS[0].boxes as i32 });
        Self { boxes, ..Self::new(names, ROOM_SIDES, ROOM_PRESETS) }
    }

    fn new(
        [width, height, difficulty]: [&'static str; 3],
        sides: RangeInclusive<i32>,
        presets: [Order; 3],
    ) -> Self {
        let easiest = presets[0];
        let range = tenths(*DIFFICULTIES.start())..=tenths(*DIFFICULTIES.end());
        Self {
            presets,
            width: Dial { name: width, range: sides.clone(), default: easiest.size.width },
            height: Dial { name: height, range: sides, default: easiest.size.height },
            boxes: None,
            difficulty: Dial { name: difficulty, range, default: tenths(easiest.difficulty) },
        }
    }

    fn set(&self, save: &mut Save, order: Order) {
        save.set(self.width.name, order.size.width);
        save.set(self.height.name, order.size.height);
        save.set(self.difficulty.name, tenths(order.difficulty));
        if let Some(boxes) = &self.boxes {
            save.set(boxes.name, order.boxes);
        }
    }

    fn show_sliders(&self, ui: &mut Ui, rows: &mut Rows, save: &mut Save) {
        let whole = |value: i32| value.to_string();
        dial(ui, rows.tall(), save, tr!("sokoban.width"), &self.width, whole);
        dial(ui, rows.tall(), save, tr!("sokoban.height"), &self.height, whole);
        if let Some(boxes) = &self.boxes {
            dial(ui, rows.tall(), save, tr!("sokoban.boxes"), boxes, whole);
        }
        let in_tenths = |value| format!("{:.1}", f64::from(value) / TENTHS);
        dial(ui, rows.tall(), save, tr!("sokoban.difficulty"), &self.difficulty, in_tenths);
    }

    fn order(&self, save: &Save) -> Order {
        Order {
            size: Size::new(save.dial(&self.width), save.dial(&self.height)),
            boxes: self.boxes.as_ref().map_or(1, |boxes| save.dial(boxes) as u32),
            difficulty: f64::from(save.dial(&self.difficulty)) / TENTHS,
        }
    }
}

impl Scene for OrderForm {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let dials = Dials::chosen(&cx.save);
        let order = dials.order(&cx.save);
        let preset = endless::preset_of(order);
        let Context { ui, save, .. } = cx;
        let about = if order.is_cave() { tr!("sokoban.caves.about") } else { tr!("sokoban.rooms.about") };
        let refusal = order.check().err().map(|fault| fault.to_string());
        let page = SetupPage {
            title: tr!("free-play"),
            caption: refusal.as_deref().unwrap_or_default(),
            can_start: refusal.is_none(),
        };
        let response = page.show(ui, &mut self.scroll, &mut |ui, rows| {
            let mut kind = usize::from(!order.is_cave());
            if ui.choice(rows.normal(), &[tr!("sokoban.caves"), tr!("sokoban.rooms")], &mut kind) {
                save.set(IS_ROOM.name, kind == 1);
            }
            rows.paragraph(ui, about, Style::CENTER.color(CREAM));
            let mut chosen = preset.unwrap_or(PRESET_NAMES.len());
            if ui.choice(rows.normal(), &PRESET_NAMES.map(|name| tr!(name)), &mut chosen) {
                dials.set(save, dials.presets[chosen]);
            }
            if self.is_adjusting || preset.is_none() {
                dials.show_sliders(ui, rows, save);
            } else if ui.button(rows.normal(), Button::new(tr!("preset.adjust")).icon("icon.settings")) {
                self.is_adjusting = true;
            }
            if let Some(bests) = facts::bests_of_order(save, order) {
                rows.heading(ui, tr!("sokoban.facts.bests"));
                rows.paragraph(ui, &bests, Style::LEFT);
            }
        });
        self.sketch.take_if(|sketch| sketch.order != order);
        self.sketch.get_or_insert_with(|| Sketch::of(order)).draw(&mut ui.canvas, response.preview);
        if response.wants_start {
            let opened = endless::make(cx, order);
            return cx.push(opened);
        }
        Transition::Stay.or_pop(response.is_leaving)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        self.sketch.as_ref().filter(|sketch| sketch.order.is_cave()).map(|_| Setting::CAVE.backdrop())
    }
}
