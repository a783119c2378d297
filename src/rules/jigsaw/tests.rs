use std::collections::{HashMap, HashSet};

use super::*;
use crate::rules::grid::{Cell, Size};
use crate::rules::random::Random;

fn from_id(text: &str) -> Result<Jigsaw, Fault> {
    Jigsaw::from_id(&PuzzleId::parse(text).unwrap())
}

#[test]
fn a_step_is_the_way_that_a_tile_goes() {
    let mut game = from_id("jigsaw:1,2,3/4,5,6/7,0,8").unwrap();
    assert_eq!(game.apply(Dir::Up), None);
    let events = [Dir::Down, Dir::Up, Dir::Left].map(|dir| game.apply(dir).unwrap());
    assert_eq!(events, [Event::Slid, Event::SlidHome, Event::SlidHome]);
    assert!(game.is_solved());
    assert_eq!(game.score().cost, 3);
}

#[test]
fn only_tiles_in_line_with_the_gap_can_run() {
    let board = Board::parse("1 2 3/4 5 6/7 8 0").unwrap();
    let run = |x, y| board.run_from(Cell::new(x, y));
    assert_eq!((run(0, 2), run(2, 1)), (Some((Dir::Right, 2)), Some((Dir::Down, 1))));
    assert_eq!([run(1, 1), run(2, 2), run(3, 2), run(2, -1)], [None; 4]);
}

#[test]
fn a_board_has_one_id_however_it_was_spelt() {
    assert_eq!(from_id("jigsaw:1 04/3, 0;picture=koi").unwrap().id().to_string(), "jigsaw:1,4/3,0");
}

#[test]
fn a_board_may_be_written_on_several_lines() {
    assert_eq!(Board::parse(" 1\t2\r\n0  3\n").unwrap().to_string(), "1 2/0 3");
}

#[test]
fn each_mistake_is_named() {
    let wide = format!("jigsaw:{}", "1,".repeat(100_000));
    for (text, cause) in [
        ("jigsaw:", "empty"),
        ("jigsaw:1,2/x,0", "not-a-number"),
        ("jigsaw:1,2/-3,0", "not-a-number"),
        ("jigsaw:1,2/3", "ragged"),
        ("jigsaw:1,2,0", "bad-size"),
        (&wide, "bad-size"),
        ("jigsaw:1,2/5,0", "too-high"),
        ("jigsaw:1,2/99999999999999999999,0", "too-high"),
        ("jigsaw:1,0/3,0", "repeated"),
        ("jigsaw:1,2/3,4", "no-gap"),
        ("jigsaw:2,1/3,0", "unsolvable"),
        ("jigsaw:1,0/3,4", "already-whole"),
    ] {
        assert_eq!(from_id(text).unwrap_err().cause, format!("jigsaw.{cause}"));
    }
}

#[test]
fn shuffles_are_even_over_exactly_the_boards_that_sliding_reaches() {
    for (size, missing, absent) in
        [(Size::new(3, 2), Missing::Last, 6..=6), (Size::new(2, 3), Missing::Random, 1..=6)]
    {
        let whole =
            |absent| Board::new(size, (1..=6).map(|tile| if tile == absent { GAP } else { tile }).collect());
        let mut waiting: Vec<Board> = absent.map(whole).collect();
        let mut reached = HashSet::new();
        while let Some(board) = waiting.pop() {
            if reached.insert(board.clone()) {
                waiting.extend(Dir::ALL.map(|dir| {
                    let mut next = board.clone();
                    next.slide(dir);
                    next
                }));
            }
        }
        reached.retain(|board| board.tiles()[5] == GAP && !board.is_solved());

        let (mut random, mut dealt) = (Random::new(1), HashMap::new());
        for _ in 0..reached.len() * 100 {
            *dealt.entry(shuffle(size, missing, &mut random)).or_insert(0) += 1;
        }
        assert!(dealt.values().all(|count| (60..145).contains(count)), "{:?}", dealt.values());
        assert_eq!(dealt.into_keys().collect::<HashSet<_>>(), reached);
    }
}
