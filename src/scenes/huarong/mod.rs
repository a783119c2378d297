//! Huarong Dao's screens, and the ways into a layout.

mod art;
mod board;
mod drag;
mod menu;
mod miniature;
#[cfg(test)]
mod tests;

use crate::kit::game::{GameModule, Generator};
use crate::kit::loading::Loading;
use crate::kit::play::{Par, Play, Setup};
use crate::kit::{Context, Opened, Scene};
use crate::platform::ImportedFile;
use crate::rules::fault::Fault;
use crate::rules::huarong::GAME;
use crate::rules::huarong::generator;
use crate::rules::huarong::layouts::{LAYOUTS, Layout};
use crate::rules::huarong::notation::{self, LetteredBoard};
use crate::rules::huarong::position::Position;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;
use crate::rules::task::{self, Verdict};
use crate::words::{text, tr};
use board::{HuarongView, PASS_ON};

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: Some("help.puzzles"),
    menu: |_| Box::new(menu::Menu::default()),
    open,
    import,
    daily: Some(|mut random| dealer(random.between(20, 40) as u32, random)),
    miniature: miniature::draw,
    switches: &[PASS_ON],
};

/// The option in the link of a dealt layout.
const DEALT: (&str, &str) = ("kind", "random");

/// Where a layout comes from, which decides what follows it.
#[derive(Clone, Copy)]
enum Source {
    /// With its index in `LAYOUTS`.
    BuiltIn(usize),
    Dealt,
    Custom,
}

fn open(cx: &mut Context, id: &PuzzleId) -> Opened {
    let start = LetteredBoard::parse(&id.board)?.position;
    let source = if id.option(DEALT.0) == Some(DEALT.1) { Source::Dealt } else { Source::Custom };
    match (source, LAYOUTS.iter().position(|layout| layout.start == start)) {
        (Source::Custom, Some(index)) => Ok(open_built_in(cx, index)),
        _ => Ok(open_once_solved(start, source)),
    }
}

fn open_built_in(cx: &Context, index: usize) -> Box<dyn Scene> {
    let layout = &LAYOUTS[index];
    play(cx, Setup::new(layout.start.clone(), title(layout)), Source::BuiltIn(index), layout.par)
}

/// Par is worked out here, so a link need not be trusted with it.
fn open_once_solved(start: Position, source: Source) -> Box<dyn Scene> {
    Loading::scene(tr!("huarong.custom.checking"), start.solver(), move |cx, verdict| {
        let Verdict::Optimal(moves) = verdict else { return Err(Fault::new("huarong.fault.unsolvable")) };
        let par = moves.len() as u32;
        let mut setup = Setup::new(start.clone(), tr!("huarong.custom"));
        if let Source::Dealt = source {
            (setup.title, setup.link, setup.record) =
                (tr!("huarong.random").into(), dealt_link(&start), dealt_record(par));
        }
        Ok(play(cx, setup, source, par))
    })
}

fn play(cx: &Context, setup: Setup<Position>, source: Source, par: u32) -> Box<dyn Scene> {
    Play::open(cx, HuarongView::new(&setup.puzzle, source, par), Setup { par: Some(proven(par)), ..setup })
}

/// Takes a board on one line or on five.
fn import(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    let text = str::from_utf8(&file.bytes).ok().filter(|text| notation::resembles_board(text))?;
    Some(LetteredBoard::parse(text).and_then(|board| open(cx, &board.position.id())))
}

fn deal(cx: &mut Context, moves: u32) -> Box<dyn Scene> {
    Loading::scene(tr!("huarong.random.dealing"), dealer(moves, cx.fork_random()), |cx, link| open(cx, &link))
}

fn dealer(moves: u32, random: Random) -> Generator {
    Box::new(task::map(generator::Generator::new(moves, random), |mut deck| dealt_link(&deck.deal())))
}

fn dealt_link(start: &Position) -> PuzzleId {
    start.id().with(DEALT.0, DEALT.1)
}

/// Dealt layouts of one length share their bests.
fn dealt_record(par: u32) -> String {
    format!("random-{par}")
}

fn proven(cost: u32) -> Par {
    Par { cost, is_proven: true }
}

fn title(layout: &Layout) -> &'static str {
    text(&format!("huarong.layout.{}", layout.keyword))
}
