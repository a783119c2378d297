//! Generated caves and rooms: making one, and the link that remembers how it was made.

use crate::kit::daily::{DailyOrder, featured_difficulty};
use crate::kit::loading::Loading;
use crate::kit::{Context, Opened, game, playthrough};
use crate::platform;
use crate::rules::decimal;
use crate::rules::grid::{Dir, Size};
use crate::rules::id::PuzzleId;
use crate::rules::kind::Kind;
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::random::stable_hash;
use crate::rules::sokoban::generate::{Deal, Order};
use crate::rules::sokoban::jobs::Generate;
use crate::rules::task;
use crate::words::{size_in_words, tr};

/// Difficulty is set and filed in tenths.
pub const TENTHS: f64 = 10.0;
/// From Monday.
const WEEK: [Order; 7] = [
    square(6, 2, 3.0),
    square(6, 3, 4.0),
    square(7, 3, 5.0),
    square(7, 3, 7.0),
    square(7, 4, 7.0),
    square(8, 4, 8.0),
    square(8, 5, 9.0),
];

/// The keys of the presets' names.
pub const PRESET_NAMES: [&str; 3] = ["preset.easy", "preset.medium", "preset.hard"];
pub const CAVE_PRESETS: [Order; 3] = [square(9, 1, 3.0), square(14, 1, 5.0), Order::DEFAULT_CAVE];
pub const ROOM_PRESETS: [Order; 3] = [square(6, 2, 3.0), Order::DEFAULT_ROOM, square(8, 5, 8.0)];

const fn square(side: i32, boxes: u32, difficulty: f64) -> Order {
    Order { size: Size::new(side, side), boxes, difficulty }
}

pub fn make(cx: &mut Context, order: Order) -> Opened {
    order.check()?;
    let generator = platform::start_job(Generate { order, seed: cx.random.bits() });
    let message = if order.is_cave() { tr!("sokoban.digging") } else { tr!("sokoban.building") };
    Ok(Loading::scene(message, generator, move |cx, deal: Deal| {
        if let Some(note) = &deal.note {
            cx.ui.notify(note);
        }
        playthrough::open_deal(cx, link(&deal, order))
    }))
}

/// Its link is the bare board. The search for a par finds the same one on every device.
pub fn daily(DailyOrder { day, mut random, .. }: DailyOrder) -> game::Generator {
    // Even as an extra it is as easy as when featured, since the harder rooms outlast any level of the campaign.
    let order = WEEK[featured_difficulty(day)];
    let generator = platform::start_job(Generate { order, seed: random.bits() });
    Box::new(task::map(generator, |deal| deal.level.id()))
}

pub fn title(order: Order) -> String {
    let kind = if order.is_cave() { tr!("sokoban.cave") } else { tr!("sokoban.room") };
    match preset_of(order) {
        Some(preset) => format!("{kind} · {}", tr!(PRESET_NAMES[preset])),
        None => format!("{kind} {}", size_in_words(order.size)),
    }
}

pub fn preset_of(order: Order) -> Option<usize> {
    let presets = if order.is_cave() { CAVE_PRESETS } else { ROOM_PRESETS };
    presets.iter().position(|&preset| kind(preset) == kind(order))
}

pub fn kind(Order { size, boxes, difficulty }: Order) -> Kind {
    let difficulty = (difficulty * TENTHS).round() as u32;
    if boxes == 1 { Kind::Cave { size, difficulty } } else { Kind::Room { size, boxes, difficulty } }
}

pub fn order_of(kind: Kind) -> Option<Order> {
    let order =
        |size, boxes, tenths: u32| Some(Order { size, boxes, difficulty: f64::from(tenths) / TENTHS });
    match kind {
        Kind::Cave { size, difficulty } => order(size, 1, difficulty),
        Kind::Room { size, boxes, difficulty } => order(size, boxes, difficulty),
        _ => None,
    }
}

fn write_order(order: Order) -> String {
    format!("{},{},{:.1}", order.size, order.boxes, order.difficulty)
}

fn read_order(text: &str) -> Option<Order> {
    let mut parts = text.split(',');
    let size = Size::parse(parts.next()?)?;
    let order =
        Order { size, boxes: parts.next()?.parse().ok()?, difficulty: decimal::parse(parts.next()?)? };
    order.check().is_ok().then_some(order)
}

/// A room's link carries its solution, so that par and hints are there on any device, however hard the room.
fn link(deal: &Deal, order: Order) -> PuzzleId {
    let is_room = deal.level.budget().is_none();
    let options = [
        ("order", Some(write_order(order))),
        ("solution", is_room.then(|| Dir::write_all(&deal.solution))),
        ("par", (is_room && deal.par.is_proven).then(|| "proven".into())),
    ];
    let given = options.into_iter().filter_map(|(name, value)| Some((name, value?)));
    let id = given.fold(deal.level.id(), |id, (name, value)| id.with(name, value));
    let check = checksum(&id);
    id.with("check", check)
}

fn checksum(id: &PuzzleId) -> String {
    let options = ["budget", "order", "solution", "par"].map(|name| id.option(name).unwrap_or_default());
    format!("{:08x}", stable_hash(format!("{};{}", id.board, options.join(";")).bytes()) >> 32)
}

/// What a link says that would take too long to verify. It is ignored if the link has been edited.
#[derive(Default)]
pub struct Claims {
    pub order: Option<Order>,
    pub is_proven: bool,
}

impl Claims {
    pub fn of(id: &PuzzleId) -> Self {
        if id.option("check") != Some(&checksum(id)) {
            return Self::default();
        }
        Self { order: id.option("order").and_then(read_order), is_proven: id.option("par") == Some("proven") }
    }
}
