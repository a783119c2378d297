//! Huarong Dao's screens, and the ways into a layout.

mod campaign;
mod draw;
mod editor;
mod input;
mod library;
mod menu;
mod move_list;
mod my_layouts;
mod place;
mod preview;
mod random;
mod record_book;
mod stages;
mod story;
#[cfg(test)]
mod tests;
mod view;
mod workshop;

use crate::kit::daily::DailyOrder;
use crate::kit::game::{GameModule, Generator};
use crate::kit::legend::Symbol;
use crate::kit::loading::Loading;
use crate::kit::play::Setup;
use crate::kit::{Context, Opened, Scene, playthrough};
use crate::platform::{self, ImportedFile};
use crate::rules::fault::Fault;
use crate::rules::huarong::generator;
use crate::rules::huarong::notation::{self, LetteredBoard};
use crate::rules::huarong::position::Position;
use crate::rules::huarong::{DEALT_OPTION, GAME, is_dealt};
use crate::rules::id::PuzzleId;
use crate::rules::kind::Kind;
use crate::rules::puzzle::{Notation, Puzzle, Search};
use crate::rules::random::Random;
use crate::rules::task::{self, Verdict};
use crate::save::{Playthrough, Save};
use crate::words::tr;
use input::PASS_ON;
use view::HuarongView;

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: Some("help.puzzles"),
    menu: |_| Box::new(menu::Menu),
    tidy_link,
    open,
    title,
    way_back: menu::way_back,
    import,
    daily: Some(daily),
    records: Some(record_book::BOOK),
    miniature: draw::miniature::draw,
    help_moments: [0.0, 20.0, 35.5],
    legend: &[
        Symbol { sprite: "huarong.cao-cao", name: "legend.cao-cao" },
        Symbol { sprite: "huarong.soldier", name: "legend.guard" },
        Symbol { sprite: "huarong.door", name: "legend.gate" },
    ],
    preview: preview::of,
    place: place::PLACE,
    switches: &[PASS_ON],
};

/// The least par of each day's layout, from Monday, and how many lengths it may have from there up.
const WEEK: [u32; 7] = [10, 16, 23, 31, 40, 52, 66];
const DAILY_SPREAD: usize = 5;
/// Longer text is not searched for moves, which would take a frame.
const LONGEST_MOVES: usize = 10_000;

fn tidy_link(_: &Save, link: &PuzzleId) -> Result<PuzzleId, Fault> {
    let start = LetteredBoard::parse(&link.board)?.position;
    Ok(if is_dealt(link) { dealt_link(&start) } else { start.id() })
}

fn title(playthrough: &Playthrough) -> String {
    match campaign::level_of(playthrough) {
        Some(level) => level.title(),
        None if is_dealt(&playthrough.link) => tr!("huarong.random").into(),
        None => tr!("huarong.custom").into(),
    }
}

fn open(cx: &mut Context, playthrough: Playthrough) -> Opened {
    match campaign::level_of(&playthrough) {
        Some(level) => level.resume(cx, playthrough),
        None => Ok(solve_and_open(LetteredBoard::parse(&playthrough.link.board)?.position, playthrough)),
    }
}

/// Par is worked out here, so a link need not be trusted with it.
fn solve_and_open(start: Position, playthrough: Playthrough) -> Box<dyn Scene> {
    let search = platform::start_job(Search::Solution(start.clone()));
    Loading::scene(tr!("huarong.custom.checking"), search, move |cx, verdict| {
        let Verdict::Optimal(moves) = verdict else { return Err(Fault::new("huarong.fault.unsolvable")) };
        let par = moves.len() as u32;
        let mut setup = Setup::new(start.clone(), playthrough.clone());
        if is_dealt(&playthrough.link) {
            setup.kind = Some(Kind::Layout { par });
            let length = par.clamp(*generator::LENGTHS.start(), *generator::LENGTHS.end());
            setup.dealer = Some(Box::new(move |cx| Ok(deal(cx, length))));
        }
        Ok(HuarongView::open(cx, setup, par))
    })
}

/// Takes a board on one line or on five, or a list of layouts.
fn import(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    let text = &file.short_text()?;
    let is_moves = || Position::is_moves(text) || move_list::is_move_list(text);
    if file.name.is_empty() && text.len() < LONGEST_MOVES && is_moves() {
        return Some(Err(Fault::new("fault.moves-without-level")));
    }
    if !notation::resembles_board(text) {
        return my_layouts::import(cx, text);
    }
    Some(LetteredBoard::parse(text).and_then(|board| playthrough::open_link(cx, &board.position.id())))
}

fn deal(cx: &mut Context, moves: u32) -> Box<dyn Scene> {
    let dealer = dealer(moves, random::lying(&cx.save), cx.fork_random());
    Loading::scene(tr!("huarong.random.dealing"), dealer, playthrough::open_deal)
}

fn daily(DailyOrder { difficulty, mut random, .. }: DailyOrder) -> Generator {
    dealer(WEEK[difficulty] + random.below(DAILY_SPREAD) as u32, None, random)
}

fn dealer(moves: u32, lying: Option<u8>, random: Random) -> Generator {
    let shuffle = platform::start_job(generator::Shuffle { moves, lying, random });
    Box::new(task::map(shuffle, |mut deck| dealt_link(&deck.deal())))
}

fn dealt_link(start: &Position) -> PuzzleId {
    start.id().with(DEALT_OPTION.0, DEALT_OPTION.1)
}
