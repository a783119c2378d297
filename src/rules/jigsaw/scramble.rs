//! What one timed solve is played on: a board or, in a relay, several in a row.

use super::{Board, GAME, Jigsaw, Missing, shuffle};
use crate::rules::fault::Fault;
use crate::rules::ghost::{Course, Ghost, Landmark};
use crate::rules::grid::{Dir, Size};
use crate::rules::id::PuzzleId;
use crate::rules::kind::Kind;
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;

/// The side of a relay's last board.
pub const LAST_SIDE: i32 = 3;
const MOST_BOARDS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Scramble {
    boards: Vec<Board>,
    /// The index of the one in play.
    current: usize,
}

impl Scramble {
    pub fn deal(kind: Kind, random: &mut Random) -> Self {
        let sizes = match kind {
            Kind::Relay { side } => (LAST_SIDE..=side).rev().map(|side| Size::new(side, side)).collect(),
            _ => Vec::from_iter(kind.size()),
        };
        Self {
            boards: sizes.into_iter().map(|size| shuffle(size, Missing::Last, random)).collect(),
            current: 0,
        }
    }

    pub fn from_id(id: &PuzzleId) -> Result<Self, Fault> {
        let mut boards = vec![Jigsaw::from_id(id)?.board];
        for board in id.option("then").into_iter().flat_map(|boards| boards.split('-')) {
            if boards.len() == MOST_BOARDS {
                return Err(Fault::new("numbers.long-relay").with("most", MOST_BOARDS));
            }
            boards.push(Jigsaw::from_id(&PuzzleId::new(GAME, board))?.board);
        }
        Ok(Self { boards, current: 0 })
    }

    /// It means something only before the first move.
    pub fn id(&self) -> PuzzleId {
        let later = self.boards[1..].iter().map(|board| Jigsaw::new(board.clone()).id().board);
        let id = self.puzzle().id();
        if self.is_relay() { id.with("then", Vec::from_iter(later).join("-")) } else { id }
    }

    pub fn board(&self) -> &Board {
        &self.boards[self.current]
    }

    /// Returns the board in play as a puzzle of its own.
    pub fn puzzle(&self) -> Jigsaw {
        Jigsaw::new(self.board().clone())
    }

    pub fn is_relay(&self) -> bool {
        self.boards.len() > 1
    }

    pub fn kind(&self) -> Kind {
        let size = self.boards[0].size();
        if self.is_relay() { Kind::Relay { side: size.width } } else { Kind::Timed(size) }
    }

    pub fn is_solved(&self) -> bool {
        self.board().is_solved()
    }

    /// Returns the ghost that a link carries. One that stops short is refused, since it has no time to beat.
    pub fn ghost(&self, link: &PuzzleId) -> Result<Option<Ghost<Self>>, Fault> {
        match Ghost::of_link(self, link)? {
            Some(ghost) if !ghost.end.is_solved() => Err(Fault::new("ghost.unfinished")),
            ghost => Ok(ghost),
        }
    }
}

impl Course for Scramble {
    fn go(&mut self, dir: Dir) -> bool {
        let has_slid = !self.is_solved() && self.boards[self.current].slide(dir).is_some();
        if self.is_solved() && self.current + 1 < self.boards.len() {
            self.current += 1;
        }
        has_slid
    }

    fn shortest_pause(&self) -> u32 {
        0
    }

    /// A row counts once it and all above it are in place, and a column likewise. The last two of each fall together with the win.
    fn landmarks(&self) -> Vec<Landmark> {
        if self.is_relay() {
            let solved = self.boards.iter().filter(|board| board.is_solved());
            return solved
                .map(|board| Landmark { name: "board", number: board.size().width as u32 })
                .collect();
        }
        let board = self.board();
        let (mut rows, mut columns) = (board.size().height - 2, board.size().width - 2);
        for home in
            board.placed().filter_map(|(tile, cell)| Some(board.home_of(tile)).filter(|&home| home != cell))
        {
            rows = rows.min(home.y);
            columns = columns.min(home.x);
        }
        let lines = |name, count: i32| (1..=count as u32).map(move |number| Landmark { name, number });
        lines("row", rows).chain(lines("column", columns)).collect()
    }
}
