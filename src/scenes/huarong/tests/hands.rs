//! Drags, taps and keys.

use super::*;

#[test]
fn the_classic_is_dragged_out_in_81_moves() {
    let mut game = opening(CLASSIC);
    game.expect("Blade at the Ready");
    drag_to_the_end(&mut game);
    game.expect("Moves 81.");
    game.expect("Solved! 81 moves · par 81");
    game.audit();
}

#[test]
fn a_drag_goes_round_a_corner_as_one_move_and_one_undo() {
    let mut game = opening(CLASSIC);
    drag(&mut game, &[(1.5, 3.5), (2.5, 4.5)]);
    assert_eq!(foot(&mut game), "x.xxx.xx");
    game.expect("Moves 1. Steps 2.");
    game.key(KeyCode::Z);
    assert_eq!(board(&mut game), CLASSIC);
}

#[test]
fn a_drag_never_jumps_and_settles_even_outside_the_window() {
    let mut game = opening(CLASSIC);
    drag(&mut game, &[(0.5, 0.5), (1.5, 4.5)]);
    assert_eq!(board(&mut game), CLASSIC);
    drag(&mut game, &[(0.5, 4.5), (1e9, 4.5)]);
    assert_eq!(foot(&mut game), "xxxx..xx");
}

#[test]
fn a_piece_follows_the_finger_between_cells_but_not_into_a_neighbour() {
    let start = LetteredBoard::parse(CLASSIC).unwrap().position;
    let mut held = input::drag::Drag::new(&start, start.piece_at(Cell::new(1, 3)).unwrap(), vec2(1.5, 3.5));
    for (finger, place) in
        [((1.875, 3.75), (1.0, 3.25)), ((1.75, 4.375), (1.25, 4.0)), ((9.0, 9.0), (2.0, 4.0))]
    {
        held.follow(finger.into());
        assert_eq!(held.place(), place.into());
    }
}

#[test]
fn a_drag_that_comes_home_or_is_cancelled_costs_nothing_but_a_flick_moves() {
    let mut game = opening(CLASSIC);
    drag(&mut game, &[(0.5, 4.5), (2.5, 4.5), (0.8, 4.5)]);
    for (phase, x) in [(Phase::Press, 0.5), (Phase::Move, 2.5), (Phase::Cancel, 2.5)] {
        game.touch(0, phase, at(&game, x, 4.5));
    }
    game.expect("Moves 0. Steps 0.");
    drag(&mut game, &[(0.5, 4.5), (0.8, 4.5)]);
    assert_eq!(foot(&mut game), "xxxx.x.x");
}

#[test]
fn a_second_finger_or_a_key_settles_the_drag_first() {
    let mut game = opening(CLASSIC);
    game.touch(0, Phase::Press, at(&game, 0.5, 4.5));
    game.touch(0, Phase::Move, at(&game, 1.5, 4.5));
    game.touch(1, Phase::Press, at(&game, 3.5, 4.5));
    game.touch(1, Phase::Move, at(&game, 1.5, 4.5));
    game.arrows("D");
    game.touch(0, Phase::Release, at(&game, 0.5, 4.5));
    assert_eq!(board(&mut game), "ACCBACCBDEE.DFGH.IJH");
}

#[test]
fn a_tap_near_an_edge_sends_a_piece_and_one_in_the_middle_selects_it() {
    let mut game = opening(CLASSIC);
    drag(&mut game, &[(2.5, 3.5)]);
    game.expect("Moves 0.");
    game.arrows("D");
    assert_eq!(foot(&mut game), "xx.xx.xx");
    drag(&mut game, &[(2.1, 4.5)]);
    assert_eq!(foot(&mut game), "xx.xxx.x");
    // Up is nearer, but blocked.
    drag(&mut game, &[(1.9, 4.05)]);
    assert_eq!(foot(&mut game), "xx.xx.xx");
    game.expect("Moves 1. Steps 3.");
}

#[test]
fn a_blocked_arrow_passes_to_the_nearest_free_piece_unless_held_or_turned_off() {
    let mut game = opening(CLASSIC);
    game.input(Input::Key(Key { repeat: true, ..Key::plain(KeyCode::Left) }));
    game.app.cx.save.set(PASS_ON.name, false);
    game.arrows("L");
    game.expect("Moves 0.");
    game.app.cx.save.set(PASS_ON.name, true);
    game.arrows("LL");
    assert_eq!(foot(&mut game), "xxxxxx..");
    game.expect("Moves 1. Steps 2.");
}

#[test]
fn q_and_e_go_round_the_pieces_that_can_move() {
    for (keys, expected) in
        [(&[][..], "x.xxxx.x"), (&[KeyCode::E], "xx.xx.xx"), (&[KeyCode::Q; 3], "xx.xx.xx")]
    {
        let mut game = opening(CLASSIC);
        game.app.cx.save.set(PASS_ON.name, false);
        keys.iter().for_each(|&key| game.key(key));
        game.arrows("D");
        assert_eq!(foot(&mut game), expected);
    }
}
