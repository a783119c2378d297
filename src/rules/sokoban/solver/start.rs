//! Setting a level out for the search.

use super::board::SearchBoard;
use super::floor::{Floor, Square};
use super::freeze::frozen_among;
use super::meter::Meter;
use crate::rules::grid::Cell;
use crate::rules::sokoban::Level;

const WORK_PER_SQUARE: usize = 8;

/// The floor still in play, and the boxes on it. Frozen boxes are as good as walls, which shows up any
/// goal that they have sealed off. `None` means that the level is lost on that count alone.
pub async fn floor_in_play(level: &Level, meter: &Meter) -> Option<(Floor, Vec<Square>)> {
    let (mut floor, mut cells) = (Floor::new(level.map()), level.boxes().to_vec());
    loop {
        meter.spend(WORK_PER_SQUARE * floor.area()).await;
        let boxes: Vec<Square> = cells.iter().map(|&cell| floor.square(cell)).collect();
        if boxes.iter().any(|&square| floor.is_dead[square]) {
            return None;
        }
        let frozen = frozen_among(&floor, &boxes);
        if frozen.is_empty() {
            return (boxes.len() == floor.goals.len()).then_some((floor, boxes));
        }
        let board = SearchBoard::with(&floor, &frozen, floor.square(level.player()));
        if boxes.iter().any(|&square| !board.reaches(square) && !floor.is_goal[square]) {
            return None;
        }
        cells = cells_reached(&board, boxes);
        meter.spend(WORK_PER_SQUARE * floor.area()).await;
        floor = Floor::of_cells(level.map(), cells_reached(&board, floor.squares()));
    }
}

fn cells_reached(board: &SearchBoard, squares: impl IntoIterator<Item = Square>) -> Vec<Cell> {
    squares
        .into_iter()
        .filter(|&square| board.reaches(square))
        .map(|square| board.floor.cell(square))
        .collect()
}
