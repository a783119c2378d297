//! A layout that is being set out, and the hardest one that its pieces can make.

use super::flood::{Flood, SLICE};
use super::generator::Ending;
use super::notation;
use super::pattern::Metric;
use super::piece::{BOARD, Piece, Shape};
use super::position::Position;
use crate::rules::draft::{Draft, Farthest, FarthestSearch};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::task::Task;

/// Cao Cao takes no step without so many free cells.
const LEAST_FREE: usize = 2;

/// Pieces that lie apart on the board, of which one at most is Cao Cao.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    pieces: Vec<Piece>,
}

impl Lineup {
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.covers(cell))
    }

    pub fn cao_cao(&self) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.shape == Shape::Big)
    }

    pub fn free_cells(&self) -> usize {
        BOARD.area() - self.pieces.iter().map(|piece| piece.shape.size().area()).sum::<usize>()
    }

    /// Whether there is room for the piece, once the one that it replaces is lifted.
    pub fn fits(&self, piece: Piece, replaced: Option<usize>) -> bool {
        let is_free = |cell| self.piece_at(cell).is_none_or(|other| Some(other) == replaced);
        piece.cells().all(|cell| BOARD.contains(cell) && is_free(cell))
    }

    /// Returns whether it fitted. A second Cao Cao replaces the first.
    pub fn put(&mut self, piece: Piece, replaced: Option<usize>) -> bool {
        let replaced = if piece.shape == Shape::Big { self.cao_cao() } else { replaced };
        if !self.fits(piece, replaced) {
            return false;
        }
        match replaced {
            Some(index) => self.pieces[index] = piece,
            None => self.pieces.push(piece),
        }
        true
    }

    /// Puts a shape so that it covers `cell`, whichever way it fits.
    pub fn put_over(&mut self, shape: Shape, cell: Cell, replaced: Option<usize>) -> bool {
        let mut corners = shape.size().cells().map(|part| Cell::new(cell.x - part.x, cell.y - part.y));
        corners.any(|at| self.put(Piece { shape, at }, replaced))
    }

    pub fn remove(&mut self, index: usize) {
        self.pieces.remove(index);
    }

    /// Lays a general who stands, or stands one who lies, on `pivot` if he can. Returns whether he had room.
    pub fn turn(&mut self, index: usize, pivot: Cell) -> bool {
        let general = self.pieces[index];
        let shape = match general.shape {
            Shape::Upright => Shape::Lying,
            Shape::Lying => Shape::Upright,
            Shape::Small | Shape::Big => return false,
        };
        [pivot].into_iter().chain(general.cells()).any(|cell| self.put_over(shape, cell, Some(index)))
    }

    pub fn slide(&mut self, index: usize, dir: Dir) -> bool {
        let piece = self.pieces[index];
        self.put(Piece { at: piece.at.step(dir), ..piece }, Some(index))
    }

    /// Left for right.
    pub fn mirror(&mut self) {
        for piece in &mut self.pieces {
            piece.at.x = BOARD.width - piece.shape.size().width - piece.at.x;
        }
    }

    fn check_cast(&self) -> Result<(), Fault> {
        match self.cao_cao() {
            None => Err(Fault::new("huarong.editor.no-cao-cao")),
            Some(_) if self.free_cells() < LEAST_FREE => Err(Fault::new("huarong.editor.too-full")),
            Some(_) => Ok(()),
        }
    }
}

impl Draft for Lineup {
    type Puzzle = Position;

    fn of(position: &Position) -> Self {
        Self { pieces: position.pieces().into() }
    }

    fn read(text: &str) -> Option<Self> {
        let mut lineup = Self::default();
        notation::read_pieces(text).ok()?.into_iter().all(|piece| lineup.put(piece, None)).then_some(lineup)
    }

    fn write(&self) -> String {
        notation::write_pieces(&self.pieces)
    }

    fn puzzle(&self) -> Result<Position, Fault> {
        self.check_cast()?;
        if self.pieces.iter().any(|piece| piece.has_escaped()) {
            return Err(Fault::new("huarong.editor.at-the-gate"));
        }
        Ok(Position::new(self.pieces.clone()))
    }

    fn farthest(&self) -> Result<FarthestSearch<Self>, Fault> {
        self.check_cast()?;
        let count = |shape| self.pieces.iter().filter(|piece| piece.shape == shape).count() as u8;
        let stock =
            [self.free_cells() as u8, count(Shape::Small), count(Shape::Upright), count(Shape::Lying)];
        Ok(Box::new(Search {
            endings: vec![Ending::with_stock(stock)],
            flood: Flood::new(Metric::Moves),
            farthest: self.clone(),
            moves: 0,
        }))
    }
}

/// Floods outward from every solved position of some pieces. The last that it reaches is the farthest.
struct Search {
    endings: Vec<Ending>,
    flood: Flood,
    farthest: Lineup,
    moves: u32,
}

impl Task for Search {
    type Output = Farthest<Lineup>;

    fn step(&mut self) -> Option<Self::Output> {
        for _ in 0..SLICE {
            if let Some(ending) = self.endings.pop() {
                ending.develop(&mut self.endings, &mut self.flood);
                continue;
            }
            let Some(nearest) = self.flood.waiting().next() else {
                return Some(Farthest {
                    draft: self.farthest.clone(),
                    least_cost: self.moves,
                    is_proven: true,
                });
            };
            if self.flood.waiting().len() == 1 {
                self.farthest = Lineup::of(&Position::new(nearest.pieces()));
                self.moves = self.flood.path().len() as u32 - 1;
            }
            self.flood.expand();
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::huarong::layouts::LAYOUTS;
    use crate::rules::puzzle::Puzzle;
    use crate::rules::task::Verdict;

    #[test]
    fn the_pieces_of_the_longest_layout_make_none_longer() {
        let longest = Lineup::of(&LAYOUTS[LAYOUTS.len() - 1].start);
        let Farthest { draft, least_cost, .. } = longest.farthest().unwrap().finish();
        assert_eq!(least_cost, 138);
        let Verdict::Optimal(moves) = draft.puzzle().unwrap().solver().finish() else { panic!("no way out") };
        assert_eq!(moves.len(), 138);
        for shape in Shape::ALL {
            let count = |lineup: &Lineup| lineup.pieces.iter().filter(|piece| piece.shape == shape).count();
            assert_eq!(count(&draft), count(&longest));
        }
    }

    #[test]
    fn a_general_turns_into_whatever_room_he_has() {
        let mut lineup = Lineup::read("..BA...A............").unwrap();
        assert!(lineup.turn(1, Cell::new(3, 0)));
        assert_eq!(lineup.write(), "..A...BB............");
        assert!(!Lineup::read("..BA..DA............").unwrap().turn(1, Cell::new(3, 0)));
    }

    #[test]
    fn a_board_of_twenty_guards_is_written_and_read() {
        let full = Lineup { pieces: BOARD.cells().map(|at| Piece { shape: Shape::Small, at }).collect() };
        assert_eq!(Lineup::read(&full.write()), Some(full));
    }
}
