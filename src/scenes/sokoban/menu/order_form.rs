//! The set-up of a cave or a room.

use std::ops::RangeInclusive;

use super::sketch::Sketch;
use crate::kit::settings::dial;
use crate::kit::setup_page::SetupPage;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Size;
use crate::rules::sokoban::generate::{CAVE_SIDES, DIFFICULTIES, Order, ROOM_BOXES, ROOM_SIDES};
use crate::save::{Dial, Save};
use crate::scenes::sokoban::draw::Setting;
use crate::scenes::sokoban::endless::TENTHS;
use crate::scenes::sokoban::{endless, facts};
use crate::ui::motion::Backdrop;
use crate::ui::text::Style;
use crate::ui::theme::CREAM;
use crate::ui::widgets::Scroll;
use crate::words::tr;

pub struct OrderForm {
    width: Dial,
    height: Dial,
    /// A cave has one.
    boxes: Option<Dial>,
    difficulty: Dial,
    scroll: Scroll,
    sketch: Option<Sketch>,
}

impl OrderForm {
    pub fn cave() -> Self {
        let names = ["sokoban.cave.width", "sokoban.cave.height", "sokoban.cave.difficulty"];
        Self::new(names, CAVE_SIDES, Order::DEFAULT_CAVE)
    }

    pub fn room() -> Self {
        let names = ["sokoban.room.width", "sokoban.room.height", "sokoban.room.difficulty"];
        let range = *ROOM_BOXES.start() as i32..=*ROOM_BOXES.end() as i32;
        let usual = Order::DEFAULT_ROOM;
        let boxes = Some(Dial { name: "sokoban.room.boxes", range, default: usual.boxes as i32 });
        Self { boxes, ..Self::new(names, ROOM_SIDES, usual) }
    }

    fn new([width, height, difficulty]: [&'static str; 3], sides: RangeInclusive<i32>, usual: Order) -> Self {
        let tenths = |difficulty: f64| (difficulty * TENTHS) as i32;
        let range = tenths(*DIFFICULTIES.start())..=tenths(*DIFFICULTIES.end());
        Self {
            width: Dial { name: width, range: sides.clone(), default: usual.size.width },
            height: Dial { name: height, range: sides, default: usual.size.height },
            boxes: None,
            difficulty: Dial { name: difficulty, range, default: tenths(usual.difficulty) },
            scroll: Scroll::default(),
            sketch: None,
        }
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
        let order = self.order(&cx.save);
        let Context { ui, save, .. } = cx;
        let title = if order.is_cave() { tr!("sokoban.caves") } else { tr!("sokoban.rooms") };
        let about = if order.is_cave() { tr!("sokoban.caves.about") } else { tr!("sokoban.rooms.about") };
        let refusal = order.check().err().map(|fault| fault.to_string());
        let page = SetupPage {
            title,
            caption: refusal.as_deref().unwrap_or_default(),
            can_start: refusal.is_none(),
        };
        let response = page.show(ui, &mut self.scroll, |ui, rows| {
            let whole = |value: i32| value.to_string();
            dial(ui, rows.tall(), save, tr!("sokoban.width"), &self.width, whole);
            dial(ui, rows.tall(), save, tr!("sokoban.height"), &self.height, whole);
            if let Some(boxes) = &self.boxes {
                dial(ui, rows.tall(), save, tr!("sokoban.boxes"), boxes, whole);
            }
            let tenths = |value| format!("{:.1}", f64::from(value) / TENTHS);
            dial(ui, rows.tall(), save, tr!("sokoban.difficulty"), &self.difficulty, tenths);
            rows.paragraph(ui, about, Style::LEFT.color(CREAM));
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
        self.boxes.is_none().then(|| Setting::CAVE.backdrop())
    }
}
