use std::collections::BTreeMap;

use super::*;
use crate::rules::grid::Size;

fn run(id: &str, head_body_food_rocks: &str) -> Run {
    Run::from_line(&format!("snake:{id} {head_body_food_rocks} 0 1 alone")).unwrap()
}

#[test]
fn a_classic_snake_starts_two_long_anywhere_five_cells_from_the_walls() {
    let mut random = Random::new(1);
    let runs: Vec<Run> = (0..300).map(|_| Run::new(Setup::CLASSIC, &mut random)).collect();
    assert!(runs.iter().all(|run| run.length() == 2));
    let places = || runs.iter().flat_map(|run| &run.state.body).flat_map(|cell| [cell.x, cell.y]);
    assert_eq!((places().min(), places().max()), (Some(5), Some(40)));
}

#[test]
fn every_small_rocky_board_has_a_start_with_nothing_to_hit_on_the_first_step() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let size = Size::new(2 * random.between(3, 8), 2 * random.between(3, 8));
        let run = Run::new(Setup { size, has_rocks: true, ..Setup::PLAIN }, &mut random);
        assert!(Dir::ALL.iter().all(|&dir| !run.would_hit(dir)), "{size}");
    }
}

#[test]
fn eating_grows_and_scores() {
    let mut run = run("8x8", "3,3 L 5,3 -");
    assert_eq!([Dir::Right; 2].map(|dir| run.step(dir)), [Some(Event::Moved), Some(Event::Ate)]);
    assert_eq!(run.state.body, [5, 4, 3].map(|x| Cell::new(x, 3)));
    assert_eq!(run.score(), 10);
}

#[test]
fn a_reversal_changes_nothing_even_at_length_two() {
    let mut run = run("8x8", "3,3 L 0,0 -");
    let before = run.clone();
    assert_eq!((run.step(Dir::Left), run), (None, before));
}

#[test]
fn walls_rocks_and_the_body_kill_and_say_so() {
    for (mut run, obstacle, cell) in [
        (run("8x8", "3,0 L 0,0 -"), Obstacle::Wall, Cell::new(3, -1)),
        (run("8x8;rocks=yes", "3,4 L 0,0 2,2"), Obstacle::Rock, Cell::new(3, 3)),
        (run("8x8", "3,3 LURR 0,0 -"), Obstacle::Body, Cell::new(3, 2)),
    ] {
        let before = run.state.clone();
        assert_eq!(run.step(Dir::Up), Some(Event::Hit(obstacle, cell)));
        assert_eq!((run.step(Dir::Right), run.is_won(), run.state), (None, false, before));
    }
}

#[test]
fn the_cell_that_the_tail_is_leaving_may_be_entered_and_is_then_taken() {
    let mut run = run("8x8", "3,3 LUR 0,0 -");
    assert_eq!(run.step(Dir::Up), Some(Event::Moved));
    assert!(!run.is_free(Cell::new(3, 2)));
}

#[test]
fn wrapping_edges_lead_to_the_other_side() {
    let mut run = run("8x6;edges=wrap", "7,0 L 3,3 -");
    assert_eq!([Dir::Right, Dir::Up].map(|dir| run.step(dir)), [Some(Event::Moved); 2]);
    assert_eq!((run.state.head(), run.state.heading()), (Cell::new(0, 5), Dir::Up));
}

#[test]
fn food_falls_evenly_on_the_free_cells_and_nowhere_else() {
    let (mut run, mut falls) = (run("6x6;rocks=yes", "0,0 RRRRRDDDDDL 0,1 2,2"), BTreeMap::new());
    for _ in 0..20_000 {
        run.state.items.peaches.clear();
        run.restock();
        *falls.entry(run.state.food().unwrap()).or_insert(0) += 1;
    }
    assert_eq!(falls.len(), 36 - 4 - 12);
    assert!(falls.iter().all(|(&cell, count)| run.is_free(cell) && (880..1120).contains(count)), "{falls:?}");
}

#[test]
fn filling_the_board_wins() {
    let mut run = run("6x6", "1,0 RRRRDLLLLLDRRRRRDLLLLLDRRRRRDLLLLL 0,0 -");
    assert_eq!(run.step(Dir::Left), Some(Event::Filled));
    assert_eq!((run.is_won(), run.length(), run.step(Dir::Down)), (true, 36, None));
}
