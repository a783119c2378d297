use super::*;
use crate::rules::grid::Dir;
use crate::rules::grid::Region;
use crate::rules::grid::Size;
use crate::rules::random::Random;
use crate::rules::sokoban::solver::{Aim, solver};
use crate::rules::task::Verdict;

fn drawing(rows: &str) -> Drawing {
    Drawing::read(rows).unwrap()
}

fn par(drawing: &Drawing) -> Option<u32> {
    match solver(&drawing.puzzle().ok()?, Aim::FewestPushes).finish() {
        Verdict::Optimal(pushes) => Some(pushes.len() as u32),
        _ => None,
    }
}

#[test]
fn each_flaw_is_marked_where_it_is() {
    for (rows, cause, cells) in [
        ("", "no-room", vec![]),
        ("#4-|2-@2-|4-#", "no-room", vec![]),
        ("5#|#3-#|5#", "no-keeper", vec![]),
        ("5#|#3-#-@|5#", "keeper-outside", vec![(6, 1)]),
        ("3#-3#|#@$-.-#|#5-#|7#", "gap", vec![(3, 0)]),
        ("7#|#@#3-#|#-#4-|#5-#|3#2-2#", "gap", vec![(6, 2), (3, 4), (4, 4)]),
        ("4#|#@$.|4#", "gap", vec![(3, 1)]),
        ("5#|#@2-#|5#", "no-boxes", vec![]),
        ("7#|#@$-#.#|7#", "walled-off", vec![(5, 1)]),
        ("7#|#$4-#|#@$-.-#|#5-#|7#", "spare-box", vec![(1, 1)]),
        ("7#|#5-#|#@$-*-#|#5-#|7#", "spare-box", vec![(2, 2)]),
        ("7#|#@$-2.#|7#", "spare-goal", vec![(5, 1)]),
        ("7#|#2-$2-#|#@2-.-#|#5-#|7#", "stuck-box", vec![(3, 1)]),
        ("8#|#@2$-2.#|#6-#|8#", "stuck-box", vec![(2, 1), (3, 1)]),
        ("8#|#@$-$-.#|#4-3#|#4-.#|#4-2#|6#", "lost-goal", vec![(5, 3)]),
        ("4#|#@*#|4#", "all-home", vec![]),
    ] {
        let flaw = Survey::of(&drawing(rows)).level.expect_err(rows);
        let marked: Vec<_> = flaw.cells.iter().map(|cell| (cell.x, cell.y)).collect();
        assert_eq!((flaw.fault.cause, marked), (format!("sokoban.editor.{cause}").as_str(), cells), "{rows}");
    }
}

#[test]
fn walling_up_the_marked_gaps_always_shuts_the_room() {
    let mut random = Random::new(3);
    let mut shut = 0;
    for _ in 0..300 {
        let mut drawing = drawing("7#|#5-#|#5-#|#2-@2-#|#5-#|#5-#|7#");
        for _ in 0..12 {
            let cell = Cell::new(random.between(0, 6), random.between(0, 6));
            if drawing.has(Thing::Wall, cell) {
                drawing.erase(cell);
            } else if drawing.keeper != Some(cell) {
                drawing.put(Thing::Wall, cell).unwrap();
            }
        }
        let flaw = Survey::of(&drawing).level.unwrap_err();
        if flaw.fault.cause == "sokoban.editor.gap" {
            flaw.cells.iter().for_each(|&cell| drawing.put(Thing::Wall, cell).unwrap());
            assert_eq!(drawing.puzzle().unwrap_err().cause, "sokoban.editor.no-boxes", "{}", drawing.write());
            shut += 1;
        }
    }
    assert!(shut > 200, "{shut}");
}

#[test]
fn dead_squares_show_before_there_is_a_box_or_a_keeper() {
    assert_eq!(Survey::of(&drawing("6#|#2-.-#|6#")).dead, [Cell::new(1, 1), Cell::new(4, 1)]);
}

#[test]
fn it_is_turned_mirrored_and_shifted() {
    let start = drawing("5#|#@$.#|5#");
    let mut changed = start.clone();
    changed.turn();
    assert_eq!(changed.write(), "###\n#@#\n#$#\n#.#\n###");
    (0..3).for_each(|_| changed.turn());
    assert_eq!(changed, start);
    changed.mirror();
    assert_eq!(changed.write(), "#####\n#.$@#\n#####");
    let end = Region { first: Cell::new(3, 0), last: Cell::new(4, 2) };
    assert_eq!(start.shifted(end, end.step(Dir::Right)).unwrap().write(), "### ##\n#@$ .#\n### ##");
}

#[test]
fn it_grows_in_any_direction_as_far_as_a_level_may() {
    let mut drawing = drawing("+");
    drawing.put(Thing::Wall, Cell::new(-254, -254)).unwrap();
    assert_eq!(drawing.put(Thing::Wall, Cell::new(1, 0)).unwrap_err().cause, "sokoban.editor.too-large");
    assert_eq!(Drawing::read(&drawing.write()).unwrap().write(), drawing.write());
}

#[test]
fn no_start_has_a_higher_par_than_the_farthest() {
    let room = drawing("6#|#+3-#|#-#2-#|#2-.-#|#4-#|6#");
    let farthest = room.farthest().unwrap().finish();
    assert!(farthest.is_proven);
    assert_eq!((&farthest.draft.walls, &farthest.draft.goals), (&room.walls, &room.goals));
    assert_eq!(par(&farthest.draft), Some(farthest.least_cost));

    let floor: Vec<Cell> = Size::new(6, 6).cells().filter(|cell| !room.walls.contains(cell)).collect();
    let mut highest = None;
    for (index, &first) in floor.iter().enumerate() {
        for &second in &floor[..index] {
            for &keeper in floor.iter().filter(|&&cell| cell != first && cell != second) {
                let start = Drawing { boxes: vec![first, second], keeper: Some(keeper), ..room.clone() };
                highest = highest.max(par(&start));
            }
        }
    }
    assert_eq!(highest, Some(farthest.least_cost));
}
