//! Shuffles a board into a link, and opens a link as a board in play.
//!
//! A link's `picture` names what the tiles show. Its `deal`, `last` or `random`, marks a shuffle and
//! says which tile the next one leaves out. `mix` marks an easier shuffle, and `frame` is the part of a photo that is used.

use super::art;
use super::course::Page;
use super::frame::Frame;
use super::picture::{self, Picture};
use super::records::{self, Origin};
use super::view::JigsawView;
use crate::kit::play::{Play, Setup};
use crate::kit::{Context, Opened};
use crate::rules::day::Day;
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{Jigsaw, Missing, Mix};
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;
use crate::words::{size_in_words, tr};

pub struct Preset {
    /// The key of its name.
    pub name: &'static str,
    pub size: Size,
    pub picture: &'static str,
}

pub const PRESETS: [Preset; 3] = [
    Preset { name: "jigsaw.easy", size: Size::new(3, 3), picture: "panda" },
    Preset { name: "jigsaw.hard", size: Size::new(4, 4), picture: "crane" },
    Preset { name: "jigsaw.hell", size: Size::new(5, 5), picture: "lanterns" },
];
/// From Monday. A tile that is left out at random makes a size harder.
const WEEK: [(Size, Missing); 7] = [
    (Size::new(3, 3), Missing::Last),
    (Size::new(3, 3), Missing::Random),
    (Size::new(4, 3), Missing::Random),
    (Size::new(4, 4), Missing::Last),
    (Size::new(4, 4), Missing::Random),
    (Size::new(5, 4), Missing::Random),
    (Size::new(5, 5), Missing::Random),
];
/// Every device must draw the same picture for a day, so this list never grows.
const DAILY_PICTURES: [&str; 7] = ["cat", "crane", "junk", "koi", "lanterns", "panda", "wall"];

/// All that goes into a shuffle, and into the next one like it.
#[derive(Clone)]
pub struct Order {
    pub size: Size,
    pub missing: Missing,
    pub mix: Mix,
    pub picture: Picture,
    pub frame: Frame,
}

impl Order {
    pub fn full(size: Size, missing: Missing, picture: &Picture) -> Self {
        Self { size, missing, mix: Mix::Full, picture: picture.clone(), frame: Frame::MIDDLE }
    }

    fn link(&self, random: &mut Random) -> PuzzleId {
        let id = Jigsaw::new(self.mix.deal(self.size, self.missing, random)).id();
        self.with_mix_and_frame(id.with("picture", self.picture.name()).with("deal", self.missing.keyword()))
    }

    fn with_mix_and_frame(&self, mut link: PuzzleId) -> PuzzleId {
        if self.mix != Mix::Full {
            link = link.with("mix", self.mix.keyword());
        }
        if self.frame != Frame::MIDDLE {
            link = link.with("frame", self.frame);
        }
        link
    }

    pub fn start(&self, cx: &mut Context) -> Opened {
        let link = self.link(&mut cx.random);
        open_from(cx, &link, Origin::JustDealt)
    }
}

impl Preset {
    pub fn title(&self) -> String {
        titled(tr!(self.name), self.size)
    }
}

fn titled(name: &str, size: Size) -> String {
    format!("{name} {}", size_in_words(size))
}

pub fn link(size: Size, missing: Missing, picture: &Picture, random: &mut Random) -> PuzzleId {
    Order::full(size, missing, picture).link(random)
}

pub fn start(cx: &mut Context, size: Size, missing: Missing, picture: &Picture) -> Opened {
    Order { frame: picture.frame(&cx.save), ..Order::full(size, missing, picture) }.start(cx)
}

pub fn daily(day: Day, mut random: Random) -> PuzzleId {
    let (size, missing) = WEEK[day.weekday()];
    let picture = random.pick(&DAILY_PICTURES);
    link(size, missing, &Picture::BuiltIn(picture), &mut random)
}

pub fn open(cx: &mut Context, id: &PuzzleId) -> Opened {
    open_from(cx, id, Origin::Link)
}

/// For a link that names none.
pub fn usual_picture(size: Size) -> &'static str {
    PRESETS.iter().find(|preset| preset.size == size).map_or(picture::USUAL, |preset| preset.picture)
}

fn open_from(cx: &mut Context, id: &PuzzleId, origin: Origin) -> Opened {
    let puzzle = Jigsaw::from_id(id)?;
    let size = puzzle.board.size();
    let preset = PRESETS.iter().find(|preset| preset.size == size);
    let usual = usual_picture(size);
    // The link goes on naming a photo that is not here, which may yet come from another tab or an import.
    let picture_name = id.option("picture").unwrap_or(usual).to_string();
    let picture = Picture::named(&cx.save, &picture_name);
    let deal = id.option("deal").and_then(Missing::from_keyword);
    let page = Page::of(&puzzle.board, &picture).filter(|_| deal.is_none());
    let order = Order {
        size,
        missing: deal.unwrap_or(Missing::Last),
        mix: id.option("mix").and_then(Mix::from_keyword).unwrap_or(Mix::Full),
        frame: id.option("frame").and_then(Frame::parse).unwrap_or(Frame::MIDDLE),
        picture,
    };

    art::open(cx, &order.picture.clone(), move |cx, loaded| {
        let is_full_deal = deal.is_some() && order.mix == Mix::Full;
        let name = preset.filter(|_| is_full_deal).map_or("jigsaw.name", |preset| preset.name);
        let mut setup = Setup::new(puzzle.clone(), page.map_or_else(|| titled(tr!(name), size), Page::title));
        if order.picture != Picture::BuiltIn(usual) || deal.is_some() {
            setup.link = setup.link.with("picture", &picture_name);
        }
        if let Some(deal) = deal {
            setup.link = setup.link.with("deal", deal.keyword());
        }
        setup.link = order.with_mix_and_frame(setup.link);
        if is_full_deal {
            records::file(&cx.save, &mut setup, origin);
        }
        // A game in progress outlives its photo.
        let art = loaded.unwrap_or_else(|fault| {
            cx.ui.notify(fault);
            None
        });
        let view = JigsawView::new(&cx.save, order.clone(), art.map(|art| art.framed(order.frame)), page);
        Ok(Play::open(cx, view, setup))
    })
}
