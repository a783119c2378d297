//! Huarong Dao's screens, and the ways into a layout.

mod campaign;
mod draw;
mod editor;
mod glimpse;
mod input;
mod menu;
mod my_layouts;
mod place;
mod random;
mod record_book;
mod stages;
#[cfg(test)]
mod tests;
mod view;
mod workshop;

use crate::kit::game::{GameModule, Generator};
use crate::kit::legend::Symbol;
use crate::kit::loading::Loading;
use crate::kit::play::Setup;
use crate::kit::{Context, Opened, Scene};
use crate::platform::ImportedFile;
use crate::rules::day::Day;
use crate::rules::fault::Fault;
use crate::rules::huarong::GAME;
use crate::rules::huarong::generator;
use crate::rules::huarong::layouts::LAYOUTS;
use crate::rules::huarong::notation::{self, LetteredBoard};
use crate::rules::huarong::position::Position;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;
use crate::rules::task::{self, Verdict};
use crate::save::Save;
use crate::words::tr;
use input::PASS_ON;
use view::{HuarongView, Origin};

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: Some("help.puzzles"),
    menu: |_| Box::new(menu::Menu),
    open,
    import,
    daily,
    records: record_book::BOOK,
    miniature: draw::miniature::draw,
    legend: &[
        Symbol { sprite: "huarong.cao-cao", name: "legend.cao-cao" },
        Symbol { sprite: "huarong.soldier", name: "legend.guard" },
        Symbol { sprite: "huarong.door", name: "legend.gate" },
    ],
    glimpse: glimpse::of,
    place: place::PLACE,
    switches: &[PASS_ON],
};

/// The link of a dealt layout has the option `kind=random`.
const KIND_OPTION: &str = "kind";
const DEALT_KIND: &str = "random";
/// With their par, what the bests of dealt layouts are filed under.
const DEALT_RECORD: &str = "random-";
/// The least par of each day's layout, from Monday, and how many lengths it may have from there up.
const WEEK: [u32; 7] = [10, 16, 23, 31, 40, 52, 66];
const DAILY_SPREAD: usize = 5;

fn open(cx: &mut Context, id: &PuzzleId) -> Opened {
    let start = LetteredBoard::parse(&id.board)?.position;
    if id.option(KIND_OPTION) == Some(DEALT_KIND) {
        return Ok(solve_and_open(start, Origin::Dealt, tr!("huarong.random").into()));
    }
    match LAYOUTS.iter().position(|layout| layout.start == start) {
        Some(level) => campaign::place(level).open(cx),
        None => Ok(solve_and_open(start, Origin::Custom, tr!("huarong.custom").into())),
    }
}

/// Par is worked out here, so a link need not be trusted with it.
fn solve_and_open(start: Position, origin: Origin, title: String) -> Box<dyn Scene> {
    Loading::scene(tr!("huarong.custom.checking"), start.solver(), move |cx, verdict| {
        let Verdict::Optimal(moves) = verdict else { return Err(Fault::new("huarong.fault.unsolvable")) };
        let par = moves.len() as u32;
        let mut setup = Setup::new(start.clone(), &title);
        if let Origin::Dealt = origin {
            setup.link = dealt_link(&start);
            setup.record = dealt_record(par);
            setup.save_key = dealt_save_key(&cx.save, &start);
        }
        Ok(HuarongView::open(cx, origin.clone(), setup, par))
    })
}

/// Takes a board on one line or on five, or a list of layouts.
fn import(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    let text = &file.short_text()?;
    if !notation::resembles_board(text) {
        return my_layouts::import(cx, text);
    }
    Some(LetteredBoard::parse(text).and_then(|board| open(cx, &board.position.id())))
}

fn deal(cx: &mut Context, moves: u32) -> Box<dyn Scene> {
    Loading::scene(tr!("huarong.random.dealing"), dealer(moves, cx.fork_random()), |cx, link| open(cx, &link))
}

fn daily(day: Day, mut random: Random) -> Generator {
    dealer(WEEK[day.weekday()] + random.below(DAILY_SPREAD) as u32, random)
}

fn dealer(moves: u32, random: Random) -> Generator {
    Box::new(task::map(generator::Generator::new(moves, random), |mut deck| dealt_link(&deck.deal())))
}

fn dealt_link(start: &Position) -> PuzzleId {
    start.id().with(KIND_OPTION, DEALT_KIND)
}

/// A deal that happens to be a named layout is saved apart from it, except where an old save has not done so.
fn dealt_save_key(save: &Save, start: &Position) -> String {
    let id = start.id().to_string();
    let link = dealt_link(start).to_string();
    let is_named = LAYOUTS.iter().any(|layout| layout.start == *start);
    let is_saved_under_id = save.unfinished(&id).is_some_and(|game| game.link == link);
    if is_named && !is_saved_under_id { link } else { id }
}

/// Dealt layouts of one length share their bests.
fn dealt_record(par: u32) -> String {
    format!("{DEALT_RECORD}{par}")
}
