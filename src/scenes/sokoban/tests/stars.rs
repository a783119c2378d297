//! Pars, stars and records, as the card and the lists show them.

use std::rc::Rc;

use super::*;
use crate::kit::campaign::Campaign;
use crate::rules::grid::Size;
use crate::rules::puzzle::{Puzzle, Score, Step};
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::generate::Order;
use crate::rules::sokoban::pack::Pack;
use crate::rules::task::Verdict;
use crate::save::{BestRun, FileKind};
use crate::scenes::sokoban::collection::Collection;
use crate::scenes::sokoban::{endless, facts};
use crate::ui::canvas::Canvas;

const HALL: &str = "########\n#      #\n#@$ .  #\n#      #\n########\n";
const HALL_ID: &str = "sokoban:8#|#6-#|#@$-.--#|#6-#|8#";
const AT_PAR: &str = "RR";
const FOUR_PUSHES: &str = "RURRDLDLLURR";
const SIX_PUSHES: &str = "RURRDLDLLURURRDLDLLURR";
const CAVE: &str = "sokoban:8#|#6-#|#@-$-.-#|#6-#|8#;budget=2";

fn win(game: &mut Harness, moves: &str) {
    game.arrows(moves);
    game.settle();
    game.expect("Solved!");
}

fn stars_on_card(game: &Harness) -> usize {
    let mut sample = Canvas::default();
    sample.clear(game.screen);
    sample.sprite_at("ui.big-star", game.screen.rect.center(), 1.0);
    game.app.cx.ui.canvas.quads.iter().filter(|quad| quad.source == sample.quads[0].source).count()
}

fn pack(game: &Harness) -> Rc<dyn Campaign> {
    let bytes = game.app.cx.save.file(FileKind::Packs, "pack.sok").unwrap();
    Collection::saved(Pack::read(&bytes).unwrap().into(), "pack.sok".into())
}

fn with_pack(text: &str) -> Harness {
    let mut game = Harness::new();
    game.drop_file("pack.sok", text.as_bytes());
    game.settle();
    // A pack with solutions asks whose they are.
    if text.contains("Solution") {
        press_all(&mut game, &["No"]);
    }
    game
}

fn solution(start: &Level) -> String {
    let Verdict::Optimal(pushes) = start.solver().finish() else { panic!("no solution") };
    let mut level = start.clone();
    let mut steps = Vec::new();
    for push in pushes {
        for step in level.steps_for(&push) {
            level.apply(step);
            steps.push(step);
        }
    }
    Step::write_all(&steps)
}

#[test]
fn a_level_without_a_par_gets_one_and_the_card_says_what_the_next_star_needs() {
    let mut game = Harness::opening(HALL_ID);
    game.settle();
    game.expect("Par 2");
    let wins = [
        (SIX_PUSHES, 1, "For ★★: 4 pushes or fewer."),
        (FOUR_PUSHES, 2, "A new record: fewest pushes"),
        (AT_PAR, 3, "A new record: fewest pushes"),
    ];
    for (moves, stars, verdict) in wins {
        win(&mut game, moves);
        game.expect(verdict);
        assert_eq!(stars_on_card(&game), stars);
        game.audit();
        game.press("Again");
    }
    assert!(game.app.cx.save.seal("polished").is_some());
}

#[test]
fn a_win_in_the_first_frame_is_rated_too() {
    let mut game = Harness::opening(HALL_ID);
    win(&mut game, SIX_PUSHES);
    game.expect("6 pushes · par 2");
}

#[test]
fn the_card_and_the_lists_agree_on_a_false_par() {
    for claim in ["Par: 9 proven\n", "Par: 1 proven\n", "Par: 9 proven\nSolution: RR\n", ""] {
        for (moves, stars) in [(SIX_PUSHES, 1), (FOUR_PUSHES, 2), (AT_PAR, 3)] {
            let mut game = with_pack(&format!("{HALL}Title: Hall\n{claim}"));
            win(&mut game, moves);
            game.expect("par 2");
            let save = &game.reloaded().app.cx.save;
            let pack = pack(&game);
            let shown = [stars_on_card(&game), pack.stars(0, save).into(), pack.progress(0..1, save).stars()];
            assert_eq!(shown, [stars; 3], "{claim} {moves}");
            assert!(pack.card_detail(0, save).unwrap().ends_with("/2"));
        }
    }
}

#[test]
fn a_level_that_starts_solved_has_no_stars_anywhere() {
    let game = with_pack("#####\n#@* #\n#####\nTitle: Done\nPar: 0 proven\n");
    game.expect("solved from the start");
    assert_eq!((stars_on_card(&game), pack(&game).stars(0, &game.app.cx.save)), (0, 0));
}

#[test]
fn stars_from_an_old_save_outlast_a_lower_par_and_a_worse_win() {
    let mut game = Harness::new();
    let text = format!("{HALL}Title: Hall\nPar: 9 proven\n");
    let save = &mut game.app.cx.save;
    save.keep_file(FileKind::Packs, "pack.sok", text.as_bytes());
    save.record(GAME, HALL_ID, Some(BestRun { score: Score { cost: 8, steps: 40 }, ..BestRun::default() }));
    assert_eq!(pack(&game).stars(0, &game.app.cx.save), 3);
    game.drop_file("pack.sok", text.as_bytes());
    game.settle();
    win(&mut game, SIX_PUSHES);
    assert_eq!((stars_on_card(&game), pack(&game).stars(0, &game.app.cx.save)), (1, 3));
}

#[test]
fn a_record_is_named_only_when_an_earlier_one_is_beaten() {
    let mut game = Harness::opening(HALL_ID);
    let wins = [
        (FOUR_PUSHES, 3.0, "For ★★★: 2 pushes or fewer."),
        ("UDUDUDUDUDUDRR", 4.0, "A new record: fewest pushes!"),
        (SIX_PUSHES, 2.0, "A new record: best time!"),
        (SIX_PUSHES, 3.0, "For ★★:"),
        (AT_PAR, 3.0, "A new record: fewest moves!"),
        (AT_PAR, 3.0, "Perfect"),
    ];
    for (moves, seconds, remark) in wins {
        game.arrows(&moves[..1]);
        game.wait(seconds + 0.1);
        win(&mut game, &moves[1..]);
        game.expect(remark);
        game.press("Again");
    }
}

#[test]
fn a_path_opened_on_a_won_cave_is_help_in_the_next_game() {
    let mut game = Harness::opening(CAVE);
    win(&mut game, "RRR");
    press_all(&mut game, &["More", "Tools", "Show shortest path", "Back", "Again"]);
    win(&mut game, "RRR");
    game.expect("With help");
    assert_eq!(stars_on_card(&game), 1);
}

#[test]
fn caves_are_compared_by_time_and_first_tries_and_never_by_pushes() {
    let mut game = Harness::new();
    let order = Order { size: Size::new(9, 9), boxes: 1, difficulty: 3.0 };
    for in_a_row in [1, 2, 3, 4, 5, 0, 1, 2] {
        let opened = endless::make(&mut game.app.cx, order);
        game.app.show(opened);
        game.settle();
        let moves = solution(&level(&game));
        if in_a_row == 0 {
            game.arrows(&moves[..1]);
            game.press("Restart");
        }
        win(&mut game, &moves);
        let status = game.status();
        assert!(!status.contains("Your best is") && !status.contains("record: fewest pushes"), "{status}");
        assert_eq!(status.contains(&format!("{in_a_row} in a row")), in_a_row > 1, "{status}");
        assert_eq!(status.contains("Caver"), in_a_row == 5, "{status}");
        // A seal waits for its turn, even into the next cave.
        game.wait(15.0);
    }
    let bests = facts::bests_of_order(&game.app.cx.save, order).unwrap();
    assert_eq!(bests, "Fastest: 0:00\nCaves in a row at the first try: 5");
}

#[test]
fn a_shared_level_carries_its_title_and_author() {
    let game = with_pack(&format!("{HALL}Title: 长廊; 100%25\nAuthor: Lin\n"));
    let link = format!("https://a.example/#{}", game.app.link().unwrap().fragment());
    let mut friend = Harness::opening(&link);
    friend.expect("长廊； 100％25. Moves 0");
    friend.expect("Lin");
    friend.audit();
    assert_eq!(friend.app.link(), Some(&game.app.link().unwrap().clone().without("pack").without("level")));
}

#[test]
fn the_map_shows_the_stars_of_the_card() {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Campaign"]);
    game.expect("First push. ★ 0");
    game.key(crate::ui::input::KeyCode::Enter);
    let moves = solution(&level(&game));
    win(&mut game, &moves);
    assert_eq!(stars_on_card(&game), 3);
    game.press("Back");
    game.expect("First push. ★ 3");
}
