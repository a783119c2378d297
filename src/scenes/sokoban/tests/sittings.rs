//! The campaign's longest level, worked over three sittings with branches.

use super::*;
use crate::kit::play::Session;
use crate::rules::grid::Dir;
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::sokoban::{GAME, campaign};
use crate::ui::input::{Input, Key, KeyCode};
use crate::ui::layout::{Screen, extent, point, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hands {
    Touch,
    Keys,
}

fn now(game: &Harness) -> Level {
    Session::of(level(game), game.playthrough()).puzzle().clone()
}

impl Hands {
    fn sit_down(self, before: &Harness, link: &str) -> Harness {
        let mut game = before.reloaded();
        game.screen =
            Screen::new(if self == Self::Touch { vec2(780.0, 1688.0) } else { vec2(2560.0, 1600.0) }, 2.0);
        game.app.cx.save.set(super::super::view::TURN_WIDE.name, false);
        game.open(link);
        game.settle();
        game
    }

    fn walk(self, game: &mut Harness, steps: &[Dir]) {
        if self == Self::Keys {
            return game.arrows(&Step::write_all(steps));
        }
        for &dir in steps {
            let (board, level) = (game.mark("board"), now(game));
            let next = level.player().step(dir);
            let from =
                board.point() + (point(level.player()) + 0.5) * board.size() / extent(level.map().size());
            game.drag(&[from, from + (point(next) - point(level.player())) * 30.0]);
            game.wait(0.2);
        }
    }

    fn keep(self, game: &mut Harness) {
        match self {
            Self::Touch => press_all(game, &["More", "Tools", "Keep this position"]),
            Self::Keys => game.key(KeyCode::B),
        }
    }

    fn undo_a_push(self, game: &mut Harness) {
        match self {
            Self::Touch => game.press("Undo a push or move"),
            Self::Keys => game.key(KeyCode::U),
        }
    }

    /// Goes back to the position that this card shows.
    fn go_back(self, game: &mut Harness, position: &Level) {
        let card = format!("Moves {}\nPushes {}", position.score().steps, position.score().cost);
        if self == Self::Touch {
            return press_all(game, &["More", "Tools", "Positions", &card, "Play from here"]);
        }
        game.input(Input::Key(Key { shift: true, ..Key::plain(KeyCode::B) }));
        game.wait(0.5);
        let cards = game.labels().into_iter().filter(|label| label.starts_with("Moves"));
        let index = cards.into_iter().position(|label| label == card).expect("it has a card");
        if index > 0 {
            game.arrows(&"R".repeat(index + 1));
        }
        (0..2).for_each(|_| game.key(KeyCode::Enter));
        game.wait(0.5);
    }
}

#[test]
fn a_hard_level_is_worked_over_three_sittings_with_branches() {
    let chapters = campaign::chapters();
    let solved = chapters
        .iter()
        .flat_map(|pack| &pack.entries)
        .filter_map(|entry| Some((entry.level().ok()?, entry.solution()?.steps)));
    let (start, solution) = solved.max_by_key(|(_, steps)| steps.len()).unwrap();
    let link = start.id().to_string();
    let (third, far) = (solution.len() / 3, solution.len() - 5);
    for hands in [Hands::Touch, Hands::Keys] {
        // The first sitting gets a long way, loses heart, and tries something else.
        let mut game = hands.sit_down(&Harness::new(), &link);
        hands.walk(&mut game, &solution[..third]);
        hands.keep(&mut game);
        hands.walk(&mut game, &solution[third..far]);
        if hands == Hands::Touch {
            press_all(&mut game, &["More", "Tools", "Show move bar"]);
        }
        let pushes = now(&game).score().cost;
        for undone in 1..=pushes / 2 {
            hands.undo_a_push(&mut game);
            assert_eq!(now(&game).score().cost, pushes - undone, "{hands:?}");
        }
        let fork = now(&game);
        let is_new =
            |&dir: &Dir| dir != solution[fork.score().steps as usize] && fork.clone().apply(dir).is_some();
        let aside = Dir::ALL.into_iter().find(is_new).unwrap();
        hands.walk(&mut game, &[aside]);
        game.wait(1.0);

        // The second finds that, and goes back to the position that was kept.
        let mut game = hands.sit_down(&game, &link);
        assert_eq!(now(&game).score(), fork.after(&[aside]).score(), "{hands:?}");
        hands.go_back(&mut game, &start.after(&solution[..third]));
        assert_eq!(now(&game).score().steps as usize, third, "{hands:?}");
        hands.walk(&mut game, &solution[third..third + 3]);
        game.wait(1.0);

        // The third takes up the first line, which nobody asked to keep, and wins with it.
        let mut game = hands.sit_down(&game, &link);
        assert_eq!(
            (game.app.cx.save.unfinished().len(), game.app.cx.save.positions(&start.id()).len()),
            (1, 3)
        );
        hands.go_back(&mut game, &start.after(&solution[..far]));
        hands.walk(&mut game, &solution[far..]);
        game.settle();
        let best = game
            .app
            .cx
            .save
            .bests(GAME, &link)
            .and_then(|bests| bests.best().cloned())
            .expect("it was no help");
        assert_eq!(best.solution, Step::write_all(&solution));
        assert_ne!(best.millis, crate::save::BestRun::UNTIMED);
    }
}
