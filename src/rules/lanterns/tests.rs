//! The rules one by one, and what holds for every level.

use std::collections::HashSet;

use super::chapters::{Level, NIGHT};
use super::layout::{Deed, Layout, PieceKind};
use super::position::Position;
use super::walker::Walker;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::{Notation, Puzzle, Step};
use crate::rules::random::Random;
use crate::rules::task::Verdict;

fn room(text: &str) -> Position {
    Position::parse(text).unwrap()
}

/// Returns the left grid after some steps, of which the blocked ones do nothing.
fn things_after(text: &str, steps: &str) -> String {
    let board = room(text).after(&Dir::read_all(steps).unwrap()).write_board();
    board.split_whitespace().step_by(2).collect::<Vec<_>>().join("/")
}

#[test]
fn a_piece_is_pushed_only_onto_free_floor() {
    assert_eq!(things_after("@$-~ .--~", "RRR"), "-@$~");
    assert_eq!(things_after("@$$- ..--", "R"), "@$$-");
    assert_eq!(things_after("1@$o --.-", "R"), "1@$o");
    assert_eq!(things_after("@A-- ----/-A-# ---#", "RR"), "-@A-/--A#");
}

#[test]
fn a_piece_is_stopped_by_the_body_but_not_by_the_tail_that_leaves() {
    assert_eq!(things_after("@$6 --./1-5 ---/234 ---", "R"), "1@$/2-6/345");
    assert_eq!(things_after("@$67 --.-/1-5- ----/234- ----", "R"), "@$67/1-5-/234-");
}

#[test]
fn a_raft_glides_with_its_cargo_until_it_meets_something() {
    for stop in ["- -", "^ ^", "- b"] {
        let (thing, ground) = stop.split_once(' ').unwrap();
        assert_eq!(things_after(&format!("$@~~{thing}- aa~~{ground}."), "R"), format!("~~$@{thing}-"));
    }
    let poled = room("-@~~$ Aa~~-").after(&[Dir::Right]);
    assert_eq!(poled.write_board(), "~~-@$ ~~Aa-");
    assert_eq!(poled.last, Some((Dir::Right, Deed::Pole { raft: 0, distance: 2 })));
    assert_eq!(things_after("o1@~ aaa~", "R"), "~o1@");
    assert_eq!(things_after("@~ -~", "R"), "@~");
}

#[test]
fn whatever_lies_partly_on_a_raft_moors_it() {
    assert_eq!(things_after("AA@~ -aa~", "R"), "AA@~");
    assert_eq!(things_after("AA@~ aaa~", "R"), "~AA@");
    assert_eq!(things_after("AA@~ baa~", "R"), "AA@~");
    assert_eq!(things_after("21@~ -aa~", "R"), "21@~");
}

#[test]
fn a_snake_may_follow_its_tail_but_not_reverse_or_cross_itself() {
    assert_eq!(things_after("1@ --", "L"), "1@");
    assert_eq!(things_after("1@ --/23 --", "D"), "21/3@");
    assert_eq!(things_after("1@- ---/234 ---", "D"), "1@-/234");
    assert_eq!(things_after("1@o- ----", "RR"), "-21@");
}

#[test]
fn only_a_lantern_lights_a_goal_and_only_the_sedan_takes_the_carpet() {
    assert!(room("@$ -.").is_solved());
    assert!(!room("@AA$ -.--").is_solved());
    assert!(!room("1@$o --.-").is_solved());
    assert!(!room("@ABCC -xx--/-ABCC -xx--").is_solved());
    assert!(room("@CC -xx/-CC -xx").is_solved());
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    let cases = [
        ("", "grids"),
        ("@- -", "grids"),
        ("@-------- ---------", "size"),
        ("@灯 --", "symbol"),
        ("@@ --", "walker"),
        ("@-1 ---", "walker"),
        ("@2 --", "walker"),
        ("@A-A ----", "shape"),
        ("@CCCC -----", "shape"),
        ("@-- a-a", "shape"),
        ("@$$$$ -..../$$$$$ .....", "crowded"),
        ("@ ~", "no-floor"),
        ("@$ --", "goals"),
        ("@o --", "peaches"),
    ];
    for (board, cause) in cases {
        assert_eq!(Position::parse(board).unwrap_err().cause, format!("lanterns.fault.{cause}"), "{board}");
    }
}

fn title(level: &Level) -> &str {
    level.block.words("Title", "en")
}

fn solution(start: &Position) -> Option<Vec<Dir>> {
    match start.solver().finish() {
        Verdict::Optimal(moves) => Some(start.steps_for_all(&moves)),
        Verdict::Unsolvable => None,
        other => panic!("{other:?}"),
    }
}

/// Searches without the solver, and with a rule changed: `amend` may alter a step's outcome, or forbid it.
/// Returns the fewest moves and then steps that win, and how many positions there are.
fn explore(start: &Position, amend: impl Fn(&mut Layout, Deed) -> bool) -> (Option<(u32, u32)>, usize) {
    let mut waiting = std::collections::BTreeMap::from([((0, 0), vec![start.layout])]);
    let mut seen = HashSet::new();
    let mut best = None;
    while let Some((score @ (moves, steps), layouts)) = waiting.pop_first() {
        for layout in layouts.into_iter().filter(|layout| seen.insert(layout.anonymous())) {
            if layout.is_solved(&start.room) {
                best = best.or(Some(score));
                continue;
            }
            for dir in Dir::ALL {
                let mut next = layout;
                if let Some(deed) = next.step(&start.room, dir).filter(|&deed| amend(&mut next, deed)) {
                    waiting.entry((moves + deed.cost(), steps + 1)).or_default().push(next);
                }
            }
        }
    }
    (best, seen.len())
}

#[test]
fn every_par_is_proven_and_every_solution_is_short() {
    for level in &NIGHT.levels {
        let steps = solution(&level.start).unwrap();
        let won = level.start.after(&steps);
        assert!(won.is_solved() && steps.len() < 60, "{}", title(level));
        assert_eq!(won.score().cost, level.par, "{}", title(level));
        assert_eq!(level.start.read_moves(&level.start.write_moves(&steps)), Ok(steps));
    }
}

#[test]
fn every_level_is_small_enough_for_a_quick_hint_from_anywhere() {
    for level in &NIGHT.levels {
        let (best, positions) = explore(&level.start, |_, _| true);
        assert_eq!(best.map(|(moves, _)| moves), Some(level.par), "{}", title(level));
        assert!(positions < 10_000, "{} has {positions} positions", title(level));
    }
}

fn needs_rafts(start: &Position) -> bool {
    explore(start, |_, deed| !matches!(deed, Deed::Pole { .. })).0.is_none()
}

fn needs_large_pieces(start: &Position) -> bool {
    let is_allowed = |layout: &mut Layout, deed| match deed {
        Deed::Push { piece } => PieceKind::of(layout.pieces[piece]) == Some(PieceKind::Lantern),
        _ => true,
    };
    explore(start, is_allowed).0.is_none()
}

/// Whether the body is in the way: a head alone would do better.
fn needs_the_snake(start: &Position) -> bool {
    let shed_body = |layout: &mut Layout, _| {
        layout.walker = Walker::new([layout.walker.head()]);
        true
    };
    let mut head_alone = start.clone();
    shed_body(&mut head_alone.layout, Deed::Walk);
    start.layout.walker.is_snake() && explore(&head_alone, shed_body).0 < explore(start, |_, _| true).0
}

#[test]
fn every_level_needs_the_rule_of_its_chapter() {
    let rules = [needs_rafts, needs_large_pieces, needs_the_snake];
    for (index, chapter) in NIGHT.chapters.iter().enumerate() {
        for level in &NIGHT.levels[chapter.levels.clone()] {
            let is_needed = match rules.get(index) {
                Some(rule) => rule(&level.start),
                None => rules.iter().filter(|rule| rule(&level.start)).take(2).count() == 2,
            };
            assert!(is_needed, "{}", title(level));
        }
    }
}

#[test]
fn every_chapter_is_whole_in_both_languages() {
    assert_eq!(NIGHT.chapters.len(), 4);
    for chapter in &NIGHT.chapters {
        let levels = &NIGHT.levels[chapter.levels.clone()];
        assert!((10..=12).contains(&levels.len()), "{}", chapter.keyword);
        assert_eq!(levels.iter().filter(|level| level.is_on_side_path).count(), 2);
        assert_eq!(chapter.mixes().count(), chapter.header.words("Mixes", "en").split_whitespace().count());
        for tag in ["Title", "Title-zh", "Ending", "Ending-zh", "Scenery"] {
            assert!(chapter.header.tag(tag).is_some(), "{} has no {tag}", chapter.keyword);
        }
    }
    for tag in ["Title", "Title-zh", "Idea", "Idea-zh"] {
        let texts: HashSet<_> = NIGHT.levels.iter().filter_map(|level| level.block.tag(tag)).collect();
        assert_eq!(texts.len(), NIGHT.levels.len(), "a {tag} is missing or repeated");
    }
}

#[test]
fn any_position_survives_being_a_link() {
    let mut random = Random::new(1);
    for level in &NIGHT.levels {
        let position = level.start.after(&[0; 40].map(|_| random.pick(&Dir::ALL)));
        let link = PuzzleId::parse(&format!("index.html#{}", position.id().fragment())).unwrap();
        let read = room(&link.board);
        assert_eq!((read.room, read.layout.anonymous()), (position.room, position.layout.anonymous()));
    }
}

#[test]
fn a_lost_position_is_known_and_a_walk_leaves_the_key_as_it_was() {
    let start = room("@-$- -.--/---- ----");
    assert_eq!(start.after(&[Dir::Down]).key(), start.key());
    let lost = start.after(&[Dir::Right, Dir::Right]);
    assert_ne!(lost.key(), start.key());
    assert_eq!((solution(&start).map(|steps| steps.len()), solution(&lost)), (Some(6), None));
}
