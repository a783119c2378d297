use super::plan::Plan;
use super::*;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::solver::meter::at_once;
use crate::rules::sokoban::solver::{Aim, solver};
use crate::rules::task::Verdict;

fn order(width: i32, height: i32, boxes: u32, difficulty: f64) -> Order {
    Order { size: Size::new(width, height), boxes, difficulty }
}

/// Makes a level, and checks what is true of every one.
fn deal(order: Order, seed: u64) -> Deal {
    let deal = Generator::new(order, seed).unwrap().finish();
    let size = deal.level.map().size();
    assert!(size.width <= order.size.width + 2 && size.height <= order.size.height + 2, "{order:?}");
    assert_eq!(deal.level.boxes().len(), order.boxes as usize, "{order:?}");
    assert!(!deal.level.is_solved(), "{order:?}");
    let mut level = deal.level.clone();
    assert!(deal.solution.iter().all(|&dir| level.apply(dir).is_some()) && level.is_solved(), "{order:?}");
    assert_eq!(level.score().cost, deal.par.pushes, "{order:?}");
    deal
}

fn assert_par_is_the_fewest(deal: &Deal) {
    let Verdict::Optimal(pushes) = solver(&deal.level, Aim::FewestPushes).finish() else {
        panic!("{deal:?}")
    };
    assert_eq!(deal.par, Par { pushes: pushes.len() as u32, is_proven: true });
}

#[test]
fn a_cave_is_as_hard_as_ordered_and_has_no_push_to_spare() {
    for (order, least) in
        [(order(6, 6, 1, 10.0), 10), (order(20, 20, 1, 1.0), 22), (order(50, 30, 1, 5.5), 62)]
    {
        for seed in 0..8 {
            let deal = deal(order, seed);
            assert!((least..=least * 3 / 2).contains(&deal.par.pushes) && deal.note.is_none(), "{deal:?}");
            assert_eq!(deal.level.budget(), Some(deal.par.pushes));
            assert_par_is_the_fewest(&deal);
            let map = deal.level.map();
            let carved =
                map.size().cells().filter(|&cell| map.square(cell) != crate::rules::sokoban::Square::Wall);
            assert!(carved.count() * 2 >= order.size.area());
        }
    }
}

#[test]
fn a_hard_cave_needs_more_pushes_than_its_obvious_route() {
    for (side, difficulty, trap) in [(12, 5.0, 2), (12, 7.0, 4), (20, 7.0, 4), (20, 10.0, 6), (50, 10.0, 6)] {
        for seed in 0..6 {
            let Deal { level, par, .. } = deal(order(side, side, 1, difficulty), seed);
            let (map, size) = (level.map(), level.map().size());
            let rock: Vec<_> =
                size.cells().map(|cell| if map.is_floor(cell) { b' ' } else { b'#' }).collect();
            let obvious = cave::obvious_pushes(size, &rock, map.goals().next().unwrap());
            assert!(par.pushes >= obvious[size.index(level.boxes()[0])] + trap, "{level:?}");
        }
    }
}

#[test]
fn the_obvious_route_needs_floor_behind_the_box_but_no_way_there() {
    let rock = ["######", "## ###", "#   ##", "## ###", "######"].concat();
    let size = Size::new(6, 5);
    let obvious = cave::obvious_pushes(size, rock.as_bytes(), size.cell(20));
    assert_eq!([obvious[14], obvious[13], obvious[8]], [1, u32::MAX, u32::MAX]);
}

#[test]
fn rooms_often_have_their_goals_together_and_sometimes_a_mirrored_floor() {
    let rooms: Vec<_> = (0..30).map(|seed| deal(order(7, 7, 3, 1.5), seed).level).collect();
    let is_grouped = |room: &&Level| {
        let goals = || room.map().goals();
        goals().all(|goal| goals().any(|other| goal.distance(other) == 1))
    };
    let is_mirrored = |room: &&Level| {
        let floor: Vec<_> = room.map().size().cells().filter(|&cell| room.map().is_floor(cell)).collect();
        let columns = || floor.iter().map(|cell| cell.x);
        let across = columns().min().unwrap() + columns().max().unwrap();
        floor.iter().all(|cell| floor.iter().any(|twin| (twin.x, twin.y) == (across - cell.x, cell.y)))
    };
    assert!(rooms.iter().filter(is_grouped).count() >= 10);
    assert!(rooms.iter().filter(is_mirrored).count() >= 8);
}

#[test]
fn carving_ends_however_uneven_the_quadrants() {
    let mut random = Random::new(1);
    for size in Size::new(10, 10).cells().map(|more| Size::new(3 + more.x, 3 + more.y)) {
        let rock = at_once(carve::carve(size, cave::MOST_PERCENT_FLOOR, &mut random, &Effort::default()));
        let floor = rock.iter().filter(|&&symbol| symbol == b' ').count();
        assert!(floor * 100 >= size.area() * cave::MOST_PERCENT_FLOOR, "{size}");
    }
}

#[test]
fn a_cave_too_small_for_its_difficulty_says_so() {
    let deal = deal(order(3, 3, 1, 10.0), 1);
    assert_par_is_the_fewest(&deal);
    assert_eq!(deal.note.unwrap().cause, "sokoban.cave-falls-short");
}

#[test]
fn a_small_room_has_a_proven_par_that_follows_the_difficulty() {
    for seed in 0..3 {
        let [easy, harder] = [1.0, 3.0].map(|difficulty| deal(order(8, 8, 4, difficulty), seed));
        assert!(easy.par.pushes <= 15 && 15 < harder.par.pushes, "{:?} {:?}", easy.par, harder.par);
        assert_par_is_the_fewest(&easy);
        assert_par_is_the_fewest(&harder);
    }
}

#[test]
fn rooms_of_every_shape_are_solvable() {
    for (width, height, boxes) in
        [(4, 4, 2), (4, 4, 4), (30, 4, 2), (4, 30, 20), (9, 9, 20), (12, 10, 6), (30, 30, 20)]
    {
        deal(order(width, height, boxes, 1.0), 1);
    }
    assert_eq!(deal(order(30, 30, 2, 1.0), 1).note.unwrap().cause, "sokoban.room-falls-short");
}

#[test]
fn every_order_has_a_plan_whose_chambers_hold_its_boxes() {
    let mut random = Random::new(1);
    for size in ROOM_SIDES.flat_map(|width| ROOM_SIDES.map(move |height| Size::new(width, height))) {
        for boxes in *ROOM_BOXES.start()..=most_boxes(size) {
            let chambers = Plan::of(Order { size, boxes, difficulty: 1.0 }).chambers(&mut random);
            assert_eq!(chambers.iter().map(|chamber| chamber.boxes).sum::<u32>(), boxes);
            for chamber in chambers {
                assert!(chamber.window().1.area() <= u128::BITS as usize, "{size} {boxes}");
                assert!(chamber.boxes * CELLS_PER_BOX <= chamber.cells().count() as u32, "{size} {boxes}");
            }
        }
    }
}

#[test]
fn one_seed_gives_one_level_and_another_gives_another() {
    for order in [Order::DEFAULT_CAVE, order(7, 6, 3, 1.5)] {
        assert_eq!(deal(order, 1), deal(order, 1));
        assert_ne!(deal(order, 1).level, deal(order, 2).level);
    }
}

#[test]
fn an_order_that_cannot_be_made_is_refused_with_its_reason() {
    for (order, cause) in [
        (order(2, 9, 1, 5.0), "sokoban.cave-size"),
        (order(9, 101, 1, 5.0), "sokoban.cave-size"),
        (order(31, 9, 2, 5.0), "sokoban.room-size"),
        (order(9, 9, 1, f64::NAN), "sokoban.difficulty-range"),
        (order(4, 4, 5, 5.0), "sokoban.boxes-do-not-fit"),
        (order(9, 9, 0, 5.0), "sokoban.boxes-do-not-fit"),
    ] {
        assert_eq!(order.check().unwrap_err().cause, cause);
    }
}
