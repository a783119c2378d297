//! Which boards may set a record for their size: those dealt here, the first time that they are played.

use crate::kit::play::Setup;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{Board, Jigsaw};
use crate::save::Save;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    JustDealt,
    /// Also the way back to a game in progress.
    Link,
}

/// Call it once the link is complete. A board that does not count loses its `deal`, so that it is still
/// told apart when it has been saved and is taken up again.
pub fn file(save: &Save, setup: &mut Setup<Jigsaw>, origin: Origin) {
    // A daily is known by its whole link, and can be opened again and again.
    if setup.link.option("deal").is_none() || save.day_of(&setup.link).is_some() {
        return;
    }
    let saved_link = save.unfinished(&setup.save_key).and_then(|game| PuzzleId::parse(&game.link).ok());
    let was_dealt_here =
        saved_link.is_some_and(|link| link.option("deal").is_some() && save.day_of(&link).is_none());
    let plain_link = setup.link.clone().without("deal");
    if origin == Origin::Link && !was_dealt_here {
        setup.link = plain_link;
    } else if is_well_mixed(&setup.puzzle.board) {
        setup.record = setup.puzzle.board.size().to_string();
        setup.repeat_link = Some(plain_link);
    }
}

/// A board that is far tidier than chance is no measure of its size.
fn is_well_mixed(board: &Board) -> bool {
    const LEEWAY_FOR_SMALL_BOARDS: u32 = 4;
    let size = board.size();
    let expected = size.area() as u32 * (size.width + size.height) as u32 / 3;
    board.disorder() + LEEWAY_FOR_SMALL_BOARDS >= expected / 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::harness::Harness;
    use crate::rules::grid::Dir;
    use crate::rules::jigsaw::{Effort, GAME, solver};
    use crate::rules::puzzle::Step;
    use crate::rules::task::Verdict;
    use crate::ui::input::{Input, KeyCode};

    struct Deal {
        game: Harness,
        link: String,
        solution: String,
    }

    fn deal() -> Deal {
        let mut game = Harness::new();
        game.press("Jigsaw");
        game.press("Easy 3×3");
        let link = game.app.link().unwrap().clone();
        let Verdict::Optimal(moves) = solver(&Board::parse(&link.board).unwrap(), Effort::Optimal).finish()
        else {
            panic!("no solution");
        };
        Deal { game, link: link.to_string(), solution: Dir::write_all(&moves) }
    }

    fn begin(game: &mut Harness, solution: &str, seconds: f32) {
        game.arrows(&solution[..1]);
        game.frame(seconds, vec![]);
    }

    fn finish(game: &mut Harness, solution: &str) {
        game.arrows(&solution[1..]);
        game.expect("Solved");
    }

    fn reload(game: &mut Harness) {
        let link = game.app.link().unwrap().to_string();
        game.input(Input::Away);
        *game = game.reloaded();
        game.open(&link);
    }

    fn best_millis(game: &Harness) -> Option<u64> {
        Some(game.app.cx.save.bests(GAME, "3x3")?.fastest()?.millis)
    }

    #[test]
    fn a_deal_counts_through_a_reload_but_not_when_it_is_played_again() {
        let Deal { mut game, link, solution } = deal();
        begin(&mut game, &solution, 2.0);
        reload(&mut game);
        finish(&mut game, &solution);
        game.key(KeyCode::R);
        begin(&mut game, &solution, 1.0);
        finish(&mut game, &solution);
        game.open(&link);
        begin(&mut game, &solution, 1.0);
        finish(&mut game, &solution);
        assert_eq!(best_millis(&game), Some(2000));
    }

    #[test]
    fn a_reload_does_not_make_a_repeat_or_a_link_count() {
        let Deal { mut game, link, solution } = deal();
        begin(&mut game, &solution, 2.0);
        finish(&mut game, &solution);
        game.key(KeyCode::R);
        for (mut game, best) in [(game, Some(2000)), (Harness::opening(&link), None)] {
            begin(&mut game, &solution, 1.0);
            reload(&mut game);
            game.open(&link);
            finish(&mut game, &solution);
            assert_eq!(best_millis(&game), best);
        }
    }

    #[test]
    fn a_restart_is_a_repeat() {
        let Deal { mut game, solution, .. } = deal();
        game.arrows(&solution[..solution.len() - 1]);
        game.key(KeyCode::R);
        begin(&mut game, &solution, 1.0);
        finish(&mut game, &solution);
        game.settle();
        game.expect("Played before: no record.");
        assert_eq!(best_millis(&game), None);
    }
}
