//! Shuffles a board into a link, and opens a playthrough as a board in play.
//!
//! A link's `picture` names what the tiles show. Its `deal`, `last` or `random`, marks a shuffle and
//! says which tile the next one leaves out. `mix` marks an easier shuffle, and `frame` is the part of a photo that is used.

use super::art;
use super::frame::Frame;
use super::picture::Picture;
use super::view::JigsawView;
use crate::kit::campaign::CampaignLevel;
use crate::kit::play::{Par, Play, Setup};
use crate::kit::{Context, Opened, playthrough};
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::album::{PAGES, Page, usual_picture};
use crate::rules::jigsaw::{Board, Jigsaw, Missing, Mix, shuffle};
use crate::rules::kind::Kind;
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;
use crate::save::{Playthrough, Save};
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

    /// Reads the order that would deal another like this link's board.
    pub fn of(save: &Save, link: &PuzzleId, board: &Board) -> Self {
        Self {
            size: board.size(),
            missing: link.option("deal").and_then(Missing::from_keyword).unwrap_or(Missing::Last),
            mix: link.option("mix").and_then(Mix::from_keyword).unwrap_or(Mix::Full),
            picture: Picture::named(save, link.option("picture").unwrap_or(usual_picture(board))),
            frame: link.option("frame").and_then(Frame::parse).unwrap_or(Frame::MIDDLE),
        }
    }

    /// A full shuffle that comes out tidy by chance could set no record, so it is dealt again.
    fn deal_for_record(&self, random: &mut Random) -> Board {
        loop {
            let board = self.mix.deal(self.size, self.missing, random);
            if self.mix != Mix::Full || board.is_well_mixed() {
                return board;
            }
        }
    }

    fn link(&self, board: Board) -> PuzzleId {
        let id = Jigsaw::new(board).id();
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
        let link = self.link(self.deal_for_record(&mut cx.random));
        playthrough::open_deal(cx, link)
    }
}

impl Preset {
    pub fn title(&self) -> String {
        format!("{} {}", tr!(self.name), size_in_words(self.size))
    }
}

pub fn link(size: Size, missing: Missing, picture: &Picture, random: &mut Random) -> PuzzleId {
    Order::full(size, missing, picture).link(shuffle(size, missing, random))
}

pub fn start(cx: &mut Context, size: Size, missing: Missing, picture: &Picture) -> Opened {
    Order { frame: picture.frame(&cx.save), ..Order::full(size, missing, picture) }.start(cx)
}

pub fn daily(difficulty: usize, mut random: Random) -> PuzzleId {
    let (size, missing) = WEEK[difficulty];
    let picture = random.pick(&DAILY_PICTURES);
    link(size, missing, &Picture::BuiltIn(picture), &mut random)
}

/// The link goes on naming a photo that is not here, which may yet come from another tab or an import.
pub fn tidy_link(save: &Save, link: &PuzzleId, puzzle: &Jigsaw) -> PuzzleId {
    let usual = usual_picture(&puzzle.board);
    let picture = link.option("picture").unwrap_or(usual);
    let deal = link.option("deal").and_then(Missing::from_keyword);
    let mut tidy = puzzle.id();
    if picture != usual || deal.is_some() {
        tidy = tidy.with_words("picture", picture);
    }
    if let Some(deal) = deal {
        tidy = tidy.with("deal", deal.keyword());
    }
    Order::of(save, link, &puzzle.board).with_mix_and_frame(tidy)
}

fn is_full_shuffle(link: &PuzzleId) -> bool {
    link.option("deal").is_some() && link.option("mix").is_none()
}

pub fn title(link: &PuzzleId, size: Size) -> String {
    match PRESETS.iter().find(|preset| preset.size == size && is_full_shuffle(link)) {
        Some(preset) => preset.title(),
        None => format!("{} {}", tr!("jigsaw.name"), size_in_words(size)),
    }
}

pub fn par_of(page: &Page) -> Par {
    Par { cost: page.par, is_proven: false }
}

/// `level` is its place in the album, if it has one.
pub fn open(cx: &mut Context, playthrough: Playthrough, level: Option<CampaignLevel>) -> Opened {
    let puzzle = Jigsaw::from_id(&playthrough.link)?;
    let order = Order::of(&cx.save, &playthrough.link, &puzzle.board);
    art::open(cx, &order.picture.clone(), move |cx, loaded| {
        // A game in progress outlives its photo.
        let art = loaded.inspect_err(|fault| cx.ui.notify(fault)).ok().flatten();
        let page = level.as_ref().map(|level| &PAGES[level.level]);
        let view = JigsawView::new(&cx.save, order.clone(), art.map(|art| art.framed(order.frame)), page);
        let mut setup = Setup { level: level.clone(), ..Setup::new(puzzle.clone(), playthrough.clone()) };
        setup.par = page.map(par_of);
        if is_full_shuffle(&playthrough.link) && puzzle.board.is_well_mixed() {
            setup.kind = Some(Kind::Shuffle(order.size));
        }
        if page.is_none() {
            let next = Order { picture: order.picture.next(), ..order.clone() };
            setup.dealer = Some(Box::new(move |cx| next.start(cx)));
        }
        Ok(Play::open(cx, view, setup))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_shuffle_is_never_too_tidy_to_set_a_record() {
        let order = Order::full(Size::new(3, 3), Missing::Random, &Picture::Numbers);
        let mut random = Random::new(1);
        assert!((0..20_000).any(|_| !order.mix.deal(order.size, order.missing, &mut random).is_well_mixed()));
        assert!((0..20_000).all(|_| order.deal_for_record(&mut random).is_well_mixed()));
    }
}
