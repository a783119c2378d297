//! A room in play, as the shared screens see it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::layout::{Deed, Layout, Room};
use super::solver::Search;
use super::walker::Walker;
pub use super::walks::Move;
use super::walks::Walks;
use super::{GAME, board};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::id::PuzzleId;
use crate::rules::job::wire;
use crate::rules::puzzle::{Notation, Puzzle, Score};
use crate::rules::task::Solver;

#[derive(Clone, Debug)]
pub struct Position {
    pub room: Room,
    pub layout: Layout,
    /// This is the last step and what it did, unless none has been taken.
    pub last: Option<(Dir, Deed)>,
    score: Score,
}

wire!(struct Position { room, layout, last, score });

impl Position {
    /// Reads a board from a file or an ID.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let (room, layout) = board::read(text)?;
        Ok(Self { room, layout, last: None, score: Score::default() })
    }

    /// Tells what a step would do, without taking it.
    pub fn deed(&self, dir: Dir) -> Option<Deed> {
        self.clone().apply(dir)
    }

    /// Returns the shortest way for the head to a cell that makes no move.
    pub fn walk_to(&self, cell: Cell) -> Option<Vec<Dir>> {
        self.walks().route(|walker| walker.head() == cell)
    }

    /// Returns all the steps of a solver's answer.
    pub fn steps_for_all(&self, moves: &[Move]) -> Vec<Dir> {
        let mut position = self.clone();
        let mut all = Vec::new();
        for chosen in moves {
            let steps = position.steps_for(chosen);
            position = position.after(&steps);
            all.extend(steps);
        }
        all
    }

    fn walks(&self) -> Walks {
        Walks::new(&self.room, &self.layout)
    }

    fn spell(&self, between_halves: &str, between_rows: &str) -> String {
        let rows = board::write(&self.room, &self.layout);
        rows.iter().map(|halves| halves.join(between_halves)).collect::<Vec<_>>().join(between_rows)
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Puzzle for Position {
    type Step = Dir;
    type Move = Move;
    type Event = Deed;

    fn apply(&mut self, dir: Dir) -> Option<Deed> {
        let deed = self.layout.step(&self.room, dir)?;
        self.score = self.score + Score { cost: deed.cost(), steps: 1 };
        self.last = Some((dir, deed));
        Some(deed)
    }

    fn is_solved(&self) -> bool {
        self.layout.is_solved(&self.room)
    }

    fn score(&self) -> Score {
        self.score
    }

    fn id(&self) -> PuzzleId {
        PuzzleId::new(GAME, self.spell(",", "/"))
    }

    /// The walker counts only by the moves that it can get to, so a hint outlasts the walk to it.
    fn key(&self) -> u64 {
        let things = Layout { walker: Walker::default(), ..self.layout.anonymous() };
        self.walks().moves.iter().map(hash_of).fold(hash_of(things), u64::wrapping_add)
    }

    fn solver(&self) -> Solver<Move> {
        Box::new(Search::new(self.room, self.layout))
    }

    fn par_search(&self) -> Solver<Move> {
        self.solver()
    }

    fn steps_for(&self, chosen: &Move) -> Vec<Dir> {
        let walk = self.walks().route(|walker| *walker == chosen.stance);
        walk.map(|walk| [walk, vec![chosen.dir]].concat()).unwrap_or_default()
    }

    fn glide_to(&self, next: &Self) -> u32 {
        let later = if self.score.steps > next.score.steps { self } else { next };
        match later.last {
            Some((_, Deed::Pole { distance, .. })) if self.score.steps.abs_diff(next.score.steps) == 1 => {
                distance
            }
            _ => 0,
        }
    }
}

impl Notation for Position {
    fn write_board(&self) -> String {
        self.spell(" ", "\n")
    }

    /// It writes LURD, with a capital for each move.
    fn write_moves(&self, steps: &[Dir]) -> String {
        let mut position = self.clone();
        let letter = |&dir: &Dir| match position.apply(dir) {
            Some(Deed::Walk) => dir.letter().to_ascii_lowercase(),
            _ => dir.letter(),
        };
        steps.iter().map(letter).collect()
    }

    fn is_moves(text: &str) -> bool {
        let mut letters = text.chars().filter(|letter| !letter.is_whitespace()).peekable();
        letters.peek().is_some() && letters.all(|letter| Dir::from_letter(letter).is_some())
    }

    fn read_moves(&self, text: &str) -> Result<Vec<Dir>, Fault> {
        let mut position = self.clone();
        let mut steps = Vec::new();
        for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
            if position.is_solved() {
                break;
            }
            let taken = Dir::from_letter(letter).filter(|&dir| position.apply(dir).is_some());
            let fault =
                || Fault::new("lanterns.fault.step").with("number", steps.len() + 1).with("letter", letter);
            steps.push(taken.ok_or_else(fault)?);
        }
        Ok(steps)
    }
}
