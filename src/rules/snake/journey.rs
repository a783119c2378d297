//! The journey's composed gardens, which `assets/levels/snake.txt` describes.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::GAME;
use super::garden::{Garden, Tile};
use super::goal::{Goal, Prize};
use super::setup::{Mode, Setup};
use super::twist::Twist;
use crate::assets;
use crate::rules::grid::{Cell, Size};
use crate::rules::id::PuzzleId;

pub const GARDENS_A_SEASON: usize = 6;

pub struct Level {
    /// What its ID and its texts are filed under.
    pub keyword: &'static str,
    pub setup: Setup,
    pub seed: u32,
    pub(super) garden: Garden,
    /// The ground as it was released, if it has been divided since. Runs that were saved on it go on there.
    pub(super) undivided: Option<Garden>,
    pub(super) body: VecDeque<Cell>,
    /// Where its first peaches fall, and its first key.
    pub(super) peaches: Vec<Cell>,
    pub(super) keys: Vec<Cell>,
}

pub static JOURNEY: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let lines: Vec<&str> = assets::content_lines(include_str!("../../../assets/levels/snake.txt")).collect();
    let blocks = lines.chunk_by(|_, line| !line.starts_with('[')).enumerate();
    blocks.map(|(level, lines)| read(level, lines).expect("the built-in gardens are well formed")).collect()
});

fn read(level: usize, lines: &[&'static str]) -> Option<Level> {
    let (heading, rows) = lines.split_first()?;
    let (keyword, options) = heading.strip_prefix('[')?.split_once("] ")?;
    let size = Size::new(rows.first()?.len() as i32, rows.len() as i32);
    let options = PuzzleId::parse(&format!("{}:{size};{options}", GAME.keyword)).ok()?;
    let number = |name: &str| options.option(name)?.parse().ok();
    let prize = Prize::ALL.into_iter().find(|prize| number(prize.keyword()).is_some())?;
    let goal = Goal::Gather { prize, count: number(prize.keyword())?, par_seconds: number("par")? };
    let mut setup =
        Setup { mode: Mode::Journey(level), goal, size, ..Setup::PLAIN }.with_options(&options).ok()?;

    let marks = rows.concat().into_bytes();
    let all = |mark: u8| size.cells().zip(&marks).filter(move |(_, at)| **at == mark).map(|(cell, _)| cell);
    let mut garden = Garden::bare(setup);
    for (mark, tile) in [(b'*', Tile::Hedge), (b'~', Tile::Pond)] {
        all(mark).for_each(|cell| garden.set(cell, tile));
    }
    all(b'R').for_each(|corner| garden.put_rock(corner));
    let undivided = marks.contains(&b'+').then(|| garden.clone());
    for (mark, tile) in [(b'+', Tile::Hedge), (b'=', Tile::Door)] {
        all(mark).for_each(|cell| garden.set(cell, tile));
    }
    for mark in [b'1', b'2'] {
        if let Ok(pair) = all(mark).collect::<Vec<_>>().try_into() {
            garden.put_gates(pair);
            setup.twists = setup.twists.with(Twist::Gates);
        }
    }
    if marks.contains(&b'=') {
        setup.twists = setup.twists.with(Twist::Key);
    }
    let body = [all(b'@').next()?, all(b'o').next()?].into();
    let peaches = (b'a'..=b'n').flat_map(all).collect();
    let keys = all(b'K').collect();
    let level = Level { keyword, setup, seed: number("seed")?, garden, undivided, body, peaches, keys };
    (marks.len() == size.area()).then_some(level)
}
