//! Shuffles a board into a link, and opens a link as a board in play.
//!
//! A link's `picture` names what the tiles show. Its `deal`, `last` or `random`, marks a shuffle and
//! says which tile the next one leaves out.

use super::art;
use super::picture::{self, Picture};
use super::records::{self, Origin};
use super::view::JigsawView;
use crate::kit::loading::Loading;
use crate::kit::play::{Play, Setup};
use crate::kit::{Context, Opened};
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{Jigsaw, Missing, shuffle};
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;
use crate::rules::task::Ready;
use crate::words::tr;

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
const DAILY_SIZE: Size = Size::new(4, 4);

impl Preset {
    pub fn title(&self) -> String {
        titled(tr!(self.name), self.size)
    }
}

fn titled(name: &str, size: Size) -> String {
    format!("{name} {}×{}", size.width, size.height)
}

pub fn link(size: Size, missing: Missing, picture: &Picture, random: &mut Random) -> PuzzleId {
    let id = Jigsaw::new(shuffle(size, missing, random)).id();
    id.with("picture", picture.name()).with("deal", missing.keyword())
}

pub fn start(cx: &mut Context, size: Size, missing: Missing, picture: &Picture) -> Opened {
    let link = link(size, missing, picture, &mut cx.random);
    open_from(cx, &link, Origin::JustDealt)
}

pub fn daily(mut random: Random) -> PuzzleId {
    let picture = random.pick(&picture::built_in_names().collect::<Vec<_>>());
    link(DAILY_SIZE, Missing::Random, &Picture::BuiltIn(picture), &mut random)
}

pub fn open(cx: &mut Context, id: &PuzzleId) -> Opened {
    open_from(cx, id, Origin::Link)
}

fn open_from(cx: &mut Context, id: &PuzzleId, origin: Origin) -> Opened {
    let puzzle = Jigsaw::from_id(id)?;
    let size = puzzle.board.size();
    let preset = PRESETS.iter().find(|preset| preset.size == size);
    let usual = preset.map_or(picture::USUAL, |preset| preset.picture);
    // The link goes on naming a photo that is not here, which may yet come from another tab or an import.
    let picture_name = id.option("picture").unwrap_or(usual).to_string();
    let picture = Picture::named(&cx.save, &picture_name);
    let deal = id.option("deal").and_then(Missing::from_keyword);
    let is_slow = matches!(picture, Picture::File(_));

    let play = move |cx: &mut Context, ()| {
        let name = preset.filter(|_| deal.is_some()).map_or("jigsaw.name", |preset| preset.name);
        let mut setup = Setup::new(puzzle.clone(), titled(tr!(name), size));
        if picture != Picture::BuiltIn(usual) || deal.is_some() {
            setup.link = setup.link.with("picture", &picture_name);
        }
        if let Some(deal) = deal {
            setup.link = setup.link.with("deal", deal.keyword());
        }
        records::file(&cx.save, &mut setup, origin);
        // A game in progress outlives its photo.
        let art = art::load(&cx.save, &picture).unwrap_or_else(|fault| {
            cx.ui.notify(fault);
            None
        });
        let view = JigsawView::new(&cx.save, size, picture.clone(), art, deal.unwrap_or(Missing::Last));
        Ok(Play::open(cx, view, setup))
    };
    if is_slow {
        Ok(Loading::scene(tr!("jigsaw.loading"), Box::new(Ready::new(())), play))
    } else {
        play(cx, ())
    }
}
