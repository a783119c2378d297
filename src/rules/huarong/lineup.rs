//! A layout that is being set out.

use super::{farthest, notation};

use super::piece::{BOARD, Piece, Shape};
use super::position::Position;
use crate::rules::draft::{Draft, FarthestSearch};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::job::wire;

/// Cao Cao takes no step without so many free cells.
const LEAST_FREE: usize = 2;

/// Pieces that lie apart on the board, of which one at most is Cao Cao.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    pieces: Vec<Piece>,
}

wire!(struct Lineup { pieces });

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
        let mut corners = shape.size().cells().map(|part| cell - part);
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
        let pieces = notation::read_pieces(text).ok().or_else(|| notation::pieces_beside_title(text))?;
        pieces.into_iter().all(|piece| lineup.put(piece, None)).then_some(lineup)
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
        Ok(Box::new(farthest::Search::new(self)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::draft::Farthest;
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
