//! The way that people solve it: a row at a time, then the last two rows a column at a time, then a turn of the last three tiles.
//!
//! What to do next follows from the position alone, so a player can take the method up or leave it at any move.

use std::collections::VecDeque;

use super::board::{Board, GAP};
use crate::rules::grid::{Cell, Dir};
use crate::rules::task::{Solver, Task, Verdict};

/// The last two tiles of a row or column, which cannot go in one at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    pub first: u8,
    pub last: u8,
    /// The home of `last`, where `first` waits.
    pub corner: Cell,
    /// Next to the corner, where `last` waits.
    pub behind: Cell,
}

/// The next thing to get done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// A tile goes home.
    Place(u8),
    /// The first of the pair goes to the corner.
    Park(Pair),
    /// The last goes behind it.
    LineUp(Pair),
    /// The last is shut in at the first one's home, so the first must make way.
    Untangle(Pair),
    /// Both go home together.
    TurnIn(Pair),
    /// The last three go round until this one, and so each, is home.
    Circle(u8),
}

/// A tile, and where it is to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Errand {
    pub tile: u8,
    pub to: Cell,
}

pub struct Stage {
    pub aim: Aim,
    /// The cells whose tiles are done with.
    pub finished: Vec<Cell>,
}

/// A row or column at the edge of what is left.
struct Line {
    cells: Vec<Cell>,
    inwards: Dir,
}

/// In the order in which they are solved. They close in on the gap's home until four cells are left.
fn lines(board: &Board) -> Vec<Line> {
    let gap_home = board.home_of(GAP);
    let mut columns = 0..board.size().width;
    let mut rows = 0..board.size().height;
    let mut lines = Vec::new();
    while rows.len() > 2 {
        let inwards = if rows.start == gap_home.y { Dir::Up } else { Dir::Down };
        let row = if inwards == Dir::Up { rows.next_back() } else { rows.next() };
        lines
            .extend(row.map(|y| Line { cells: columns.clone().map(|x| Cell::new(x, y)).collect(), inwards }));
    }
    while columns.len() > 2 {
        let inwards = if columns.start == gap_home.x { Dir::Left } else { Dir::Right };
        let column = if inwards == Dir::Left { columns.next_back() } else { columns.next() };
        lines
            .extend(column.map(|x| Line { cells: rows.clone().map(|y| Cell::new(x, y)).collect(), inwards }));
    }
    lines
}

fn tile_at(board: &Board, cell: Cell) -> u8 {
    board.tiles()[board.size().index(cell)]
}

fn owner_of(board: &Board, cell: Cell) -> u8 {
    board.size().index(cell) as u8 + 1
}

/// `None` once the board is solved.
pub fn stage(board: &Board) -> Option<Stage> {
    let is_done = |cell: Cell| tile_at(board, cell) == owner_of(board, cell);
    let mut finished = Vec::new();
    for Line { cells, inwards } in lines(board) {
        let (singles, &[first_home, corner]) = cells.split_last_chunk()?;
        for &cell in singles {
            if !is_done(cell) {
                return Some(Stage { aim: Aim::Place(owner_of(board, cell)), finished });
            }
            finished.push(cell);
        }
        if !is_done(first_home) || !is_done(corner) {
            return Some(Stage { aim: aim_for_pair(board, first_home, corner, inwards), finished });
        }
        finished.extend([first_home, corner]);
    }
    let (astray, _) = board.placed().find(|&(_, cell)| !is_done(cell))?;
    Some(Stage { aim: Aim::Circle(astray), finished })
}

fn aim_for_pair(board: &Board, first_home: Cell, corner: Cell, inwards: Dir) -> Aim {
    let pair_at = |first_home, corner: Cell| Pair {
        first: owner_of(board, first_home),
        last: owner_of(board, corner),
        corner,
        behind: corner.step(inwards),
    };
    let holds = |cell, tile| tile_at(board, cell) == tile;
    // The method is taught from one end, but two tiles that are lined up from the other go in as well.
    for pair in [pair_at(first_home, corner), pair_at(corner, first_home)] {
        let is_half_in = holds(board.home_of(pair.first), pair.first) && holds(pair.corner, GAP);
        if holds(pair.behind, pair.last) && holds(pair.corner, pair.first) {
            return Aim::TurnIn(pair);
        }
        if holds(pair.behind, pair.last) && is_half_in {
            return Aim::Place(pair.last);
        }
    }
    let pair = pair_at(first_home, corner);
    let is_shut_in = holds(first_home, pair.last)
        || (holds(first_home, GAP) && holds(first_home.step(inwards), pair.last));
    if !holds(corner, pair.first) {
        Aim::Park(pair)
    } else if is_shut_in {
        Aim::Untangle(pair)
    } else {
        Aim::LineUp(pair)
    }
}

impl Stage {
    /// Where the tiles that it is about must be at its end.
    pub fn errands(&self, board: &Board) -> Vec<Errand> {
        let home = |tile| Errand { tile, to: board.home_of(tile) };
        let park = |pair: Pair| Errand { tile: pair.first, to: pair.corner };
        let line_up = |pair: Pair| Errand { tile: pair.last, to: pair.behind };
        match self.aim {
            Aim::Place(tile) | Aim::Circle(tile) => vec![home(tile)],
            Aim::Park(pair) => vec![park(pair)],
            Aim::LineUp(pair) => vec![line_up(pair)],
            Aim::Untangle(pair) => vec![park(pair), line_up(pair)],
            Aim::TurnIn(pair) => vec![home(pair.first), home(pair.last)],
        }
    }

    /// The fewest moves that run its errands and disturb nothing that is finished.
    fn moves(&self, board: &Board) -> Option<Vec<Dir>> {
        let mut errands = self.errands(board);
        let mut fixed = self.finished.clone();
        match self.aim {
            Aim::LineUp(pair) => fixed.push(pair.corner),
            Aim::Circle(_) => errands.push(Errand { tile: GAP, to: board.home_of(GAP) }),
            _ => {}
        }
        shortest_route(board, &errands, &fixed)
    }
}

/// A breadth-first search in which only the gap and the errands' tiles are told apart.
fn shortest_route(board: &Board, errands: &[Errand], fixed: &[Cell]) -> Option<Vec<Dir>> {
    let size = board.size();
    let is_free: Vec<bool> = size.cells().map(|cell| !fixed.contains(&cell)).collect();
    // A state is the cell of the gap, and then that of each errand's tile.
    let index = |state: &[Cell]| state.iter().fold(0, |index, &cell| index * size.area() + size.index(cell));
    let slide = |state: &mut [Cell], dir: Dir| {
        let gap = state[0];
        let mover = gap.step(dir.opposite());
        for cell in state {
            *cell = if *cell == gap {
                mover
            } else if *cell == mover {
                gap
            } else {
                *cell
            };
        }
    };
    let cell_of = |tile| size.cells().find(|&cell| tile_at(board, cell) == tile);
    let mut start = vec![board.gap()];
    start.extend(errands.iter().filter_map(|errand| cell_of(errand.tile)));

    let mut reached_by = vec![None; size.area().pow(start.len() as u32)];
    let mut queue = VecDeque::from([start.clone()]);
    let mut state = loop {
        let state = queue.pop_front()?;
        if errands.iter().zip(&state[1..]).all(|(errand, &cell)| errand.to == cell) {
            break state;
        }
        for dir in Dir::ALL {
            let mut next = state.clone();
            slide(&mut next, dir);
            if size.contains(next[0]) && is_free[size.index(next[0])] && reached_by[index(&next)].is_none() {
                reached_by[index(&next)] = Some(dir);
                queue.push_back(next);
            }
        }
    };
    let mut moves = Vec::new();
    while state != start {
        let dir = reached_by[index(&state)]?;
        slide(&mut state, dir.opposite());
        moves.push(dir);
    }
    moves.reverse();
    Some(moves)
}

struct RowByRow {
    board: Board,
    moves: Vec<Dir>,
}

impl Task for RowByRow {
    type Output = Verdict<Dir>;

    fn step(&mut self) -> Option<Verdict<Dir>> {
        let Some(stage) = stage(&self.board) else {
            return Some(Verdict::Solved(std::mem::take(&mut self.moves)));
        };
        let Some(moves) = stage.moves(&self.board) else { return Some(Verdict::Unknown) };
        for dir in moves {
            self.board.slide(dir);
            self.moves.push(dir);
        }
        None
    }
}

/// For a board that can be solved.
pub fn row_by_row(board: &Board) -> Solver<Dir> {
    Box::new(RowByRow { board: board.clone(), moves: Vec::new() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::Size;
    use crate::rules::jigsaw::{Missing, SIDES, shuffle};
    use crate::rules::random::Random;

    fn assert_solves_and_keeps_what_is_finished(mut board: Board) {
        let Verdict::Solved(moves) = row_by_row(&board).finish() else { panic!("no way from {board}") };
        let start = board.to_string();
        for dir in moves {
            let finished = stage(&board).expect("a move after the end").finished;
            let mover = board.mover(dir).expect("a legal move");
            // Tiles that come home by chance in the midst of a stage may leave again, but not a whole row.
            let width = board.size().width as usize;
            assert!(finished.len() < 2 * width || !finished[..width].contains(&mover), "from {start}");
            board.slide(dir);
        }
        assert!(board.is_solved(), "from {start}");
    }

    #[test]
    fn it_solves_every_size_with_any_tile_missing() {
        let mut random = Random::new(17);
        for size in SIDES.flat_map(|width| SIDES.map(move |height| Size::new(width, height))) {
            let mut unseen: Vec<u8> = (1..=size.area() as u8).collect();
            // On small boards every tile has a turn at being the missing one.
            let enough = if size.area() <= 16 { 0 } else { size.area() - 1 };
            while unseen.len() > enough {
                let board = shuffle(size, Missing::Random, &mut random);
                unseen.retain(|&tile| tile != board.missing());
                assert_solves_and_keeps_what_is_finished(board);
            }
        }
    }

    #[test]
    fn the_last_two_of_a_row_are_parked_lined_up_and_turned_in() {
        let aim = |text| stage(&Board::parse(text).unwrap()).map(|stage| stage.aim);
        let pair = Pair { first: 2, last: 3, corner: Cell::new(2, 0), behind: Cell::new(2, 1) };
        assert_eq!(aim("4 1 2/5 8 3/7 6 0"), Some(Aim::Place(1)));
        assert_eq!(aim("1 2 5/4 8 3/7 6 0"), Some(Aim::Park(pair)));
        assert_eq!(aim("1 5 2/4 8 6/7 3 0"), Some(Aim::LineUp(pair)));
        assert_eq!(aim("1 3 2/4 5 6/8 7 0"), Some(Aim::Untangle(pair)));
        assert_eq!(aim("1 5 2/4 8 3/7 6 0"), Some(Aim::TurnIn(pair)));
        assert_eq!(aim("1 0 3/4 2 5/7 8 6"), Some(Aim::Place(2)));
        assert_eq!(aim("1 2 3/4 0 5/7 8 6"), Some(Aim::Circle(5)));
        assert_eq!(aim("1 2 3/4 5 6/7 8 0"), None);
    }
}
