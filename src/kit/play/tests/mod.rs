//! The shared play screen, with the toy puzzle for a board.

mod positions;
mod replay;

use std::cell::RefCell;

use super::*;
use crate::app::harness::Harness;
use crate::kit::Context;
use crate::kit::shell::BoardRoom;
use crate::kit::shell::Counter;
use crate::kit::text_page::TextPage;
use crate::platform::memory::Memory;
use crate::rules::grid::Dir;
use crate::rules::jigsaw;
use crate::rules::origin::Origin;
use crate::rules::puzzle::Puzzle;
use crate::rules::puzzle::toy::Walk;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Input, Key, KeyCode, Phase};
use crate::ui::layout::{Screen, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;
use crate::words::tr;

thread_local! {
    /// Where the walker was after each event that the view has been given.
    static EFFECTS: RefCell<Vec<i32>> = const { RefCell::new(Vec::new()) };
}

struct Corridor;

impl PuzzleView for Corridor {
    type Puzzle = Walk;

    const TUNING: Tuning = Tuning::usual(StarScale { two: 150, three: 110 });

    fn update(&mut self, cx: &mut Context, room: BoardRoom, session: &mut Session<Walk>, _: Option<&Dir>) {
        cx.ui.place_board(room.board);
        if let Some((dir, _)) = cx.ui.arrow()
            && !session.play(&[dir])
        {
            session.bump(&mut cx.ui, dir);
        }
    }

    fn draw(&self, _: &mut Canvas, _: &Snapshot<Walk>) {}

    fn show_event(&mut self, ui: &mut Ui, (): (), after: &Walk) {
        ui.play(Sound::Step);
        EFFECTS.with_borrow_mut(|effects| effects.push(after.at));
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::default()
    }

    fn notes(&self, walk: &Walk, _: Option<Par>) -> Notes {
        let counters = vec![Counter::new(tr!("moves"), walk.score().cost), Counter::new("At", walk.at)];
        Notes { counters, ..Notes::default() }
    }

    fn hint_method(&self) -> Option<HintMethod<Walk>> {
        None
    }

    fn tools(&self, _: bool) -> Vec<Tool<Self>> {
        Vec::new()
    }
}

const END: i32 = 12;
const RECORD: &str = "jigsaw:12";

fn corridor_on(storage: Memory) -> Harness {
    let mut game = Harness::on(storage);
    let par = Some(Par { cost: END as u32, is_proven: true });
    let save = &mut game.app.cx.save;
    let fresh = save.begin(Origin::Link, Walk::new(END).id().with("title", "Corridor"));
    let mut setup = Setup { par, ..Setup::new(Walk::new(END), save.resume_or(fresh)) };
    setup.dealer = Some(Box::new(|_| Ok(Box::new(TextPage::new("What comes next", "")))));
    let scene = Play::open(&game.app.cx, Corridor, setup);
    game.app.show(Ok(scene));
    game.wait(0.3);
    game
}

fn corridor() -> Harness {
    corridor_on(Memory::default())
}

fn best(game: &Harness) -> Option<(u32, u64)> {
    let reloaded = game.reloaded();
    reloaded
        .app
        .cx
        .save
        .bests(jigsaw::GAME, RECORD)
        .unwrap()
        .best()
        .map(|run| (run.score.cost, (run.millis + 500) / 1000))
}

#[test]
fn ten_keys_in_one_frame_act_in_order() {
    use KeyCode::*;
    let mut game = corridor();
    game.frame(
        0.016,
        [Left, Right, Right, Z, Y, Right, R, Z, Left, D].map(|code| Input::Key(Key::plain(code))).into(),
    );
    game.expect("Moves 5. At 3");
}

#[test]
fn keys_in_one_frame_carry_on_into_the_next_scene() {
    use KeyCode::*;
    let mut game = corridor();
    game.frame(
        0.016,
        [Right, F1, Escape, P, Right, Escape, Right].map(|code| Input::Key(Key::plain(code))).into(),
    );
    game.expect("Moves 2. At 2");
}

#[test]
fn undo_repeats_when_held_and_restart_does_not() {
    let mut game = corridor();
    game.arrows("RRR");
    game.input(Input::Key(Key { repeat: true, ..Key::plain(KeyCode::Z) }));
    game.input(Input::Key(Key { command: true, ..Key::plain(KeyCode::Z) }));
    game.input(Input::Key(Key { repeat: true, ..Key::plain(KeyCode::Space) }));
    game.expect("Moves 1");
    game.key(KeyCode::Space);
    game.expect("Moves 0");
}

#[test]
fn the_clock_runs_from_the_first_move_and_stops_while_paused_or_hidden() {
    let mut game = corridor();
    game.arrows("L");
    game.wait(3.0);
    game.arrows("R");
    game.wait(2.0);
    game.press("More");
    game.wait(3.0);
    game.press("Close");
    game.input(Input::Away);
    game.frame(500.0, vec![Input::Return]);
    game.wait(1.0);
    game.key(KeyCode::R);
    game.wait(3.0);
    game.key(KeyCode::Z);
    game.arrows(&"R".repeat(11));
    assert_eq!(best(&game), Some((12, 3)));
}

#[test]
fn a_win_is_saved_at_once_and_nothing_counts_after_it() {
    let mut game = corridor();
    assert!(!game.status().contains("Solved"));
    game.arrows(&format!("RL{}LLR", "R".repeat(12)));
    assert_eq!(best(&game), Some((14, 0)));
    game.key(KeyCode::Z);
    game.key(KeyCode::Escape);
    game.expect("Moves 14. At 12. Solved");
    game.settle();
    game.expect("14 moves · par 12");
    assert!(game.app.cx.save.unfinished().is_empty());
    game.audit();
    game.key(KeyCode::Enter);
    game.expect("What comes next");
}

#[test]
fn a_killed_game_comes_back_with_its_undo_and_redo() {
    let mut game = corridor();
    game.arrows("RRR");
    game.key(KeyCode::R);
    game.arrows("RR");
    game.key(KeyCode::Z);
    game.wait(0.6);
    let mut game = corridor_on(game.storage.clone());
    game.expect("At 1");
    game.press("Redo");
    game.expect("At 2");
    (0..3).for_each(|_| game.press("Undo"));
    game.expect("At 3");
}

#[test]
fn show_me_pauses_steps_and_wins_without_a_record() {
    let mut game = corridor();
    game.press("Hint");
    game.settle();
    game.expect("12 moves to go, the shortest way");
    game.audit();
    game.press("Show");
    game.key(KeyCode::Space);
    game.wait(2.0);
    game.expect("At 0");
    game.audit();
    game.press("Step");
    game.expect("At 1. Showing");
    game.press("Play");
    game.settle();
    game.expect("With help");
    assert_eq!(best(&game), None);
}

#[test]
fn help_is_not_washed_off_by_a_restart_or_a_reload() {
    let mut game = corridor();
    game.arrows("R");
    game.key(KeyCode::H);
    game.key(KeyCode::R);
    game.wait(0.6);
    let mut game = corridor_on(game.storage.clone());
    game.arrows(&"R".repeat(12));
    assert_eq!(best(&game), None);
}

#[test]
fn a_lost_position_offers_the_way_back_to_the_last_winnable_one() {
    let mut game = corridor();
    game.arrows("RRRDRR");
    game.key(KeyCode::H);
    game.settle();
    game.expect("This position is lost");
    game.audit();
    game.key(KeyCode::Enter);
    game.settle();
    game.expect("Moves 3. At 3. 9 moves to go");
    game.press("Redo");
    game.expect("Moves 6. At 5");
}

#[test]
fn the_way_back_stops_where_the_loss_is_no_longer_proven_and_asks() {
    let mut game = corridor();
    game.arrows("RRRRRRRRLDR");
    game.key(KeyCode::H);
    game.settle();
    game.press("Undo until it can be won");
    for position in ["Moves 10. At 7", "Moves 9. At 7"] {
        (0..30).for_each(|_| game.frame(0.1, vec![]));
        game.expect(position);
        game.expect("there may be one");
        game.audit();
        game.press("Undo further: 1 move");
    }
    game.settle();
    game.expect("Moves 8. At 8. 4 moves to go");
    game.press("Redo");
    game.expect("Moves 11. At 8");
}

#[test]
fn a_notice_stays_in_the_boards_room_and_so_off_the_counters() {
    let mut game = corridor();
    for size in [vec2(390.0, 844.0), vec2(568.0, 320.0), vec2(1280.0, 800.0)] {
        game.screen = Screen::new(size * 2.0, 2.0);
        game.app.cx.ui.notify(tr!("fault.moves-without-level"));
        game.wait(0.1);
        let board = game.mark("board");
        assert!(board.combine_with(game.mark("notice")).size().abs_diff_eq(board.size(), 0.5), "{size}");
    }
}

#[test]
fn a_seal_waits_for_the_card_to_be_read_and_keeps_off_the_board() {
    for size in [vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(568.0, 320.0), vec2(1280.0, 800.0)] {
        let mut game = corridor();
        game.screen = Screen::new(size * 2.0, 2.0);
        game.app.cx.save.improve(crate::save::tally::FEAT, crate::save::tally::COMEBACK, 1);
        crate::kit::records::award_seals(&mut game.app.cx);
        game.wait(3.0);
        assert!(game.app.cx.ui.marks.iter().all(|mark| mark.name != "notice"));
        game.wait(2.0);
        game.expect("Seal earned: Comeback\nFor raising");
        assert!(!game.mark("notice").overlaps(&game.mark("board")), "{size}");
    }
}

#[test]
fn running_out_of_time_is_no_answer_yet_and_can_be_cancelled() {
    let mut game = corridor();
    game.arrows(&"R".repeat(Walk::BAFFLING as usize));
    game.key(KeyCode::H);
    (0..60).for_each(|_| game.frame(0.1, vec![]));
    game.expect("No answer yet");
    game.press("Keep thinking");
    game.expect("Thinking");
    game.press("Stop");
    game.settle();
    assert!(game.labels().contains(&"Hint"));
}

#[test]
fn a_replay_borrows_the_screen_and_gives_the_game_back() {
    let mut game = corridor();
    game.arrows(&"R".repeat(12));
    game.settle();
    game.press("Again");
    game.arrows("RR");
    game.press("More");
    game.audit();
    game.press("Tools");
    game.audit();
    game.press("Replay my best");
    game.expect("At 0. Replaying");
    game.settle();
    game.expect("At 12. Replaying");
    game.press("Stop");
    game.expect("Moves 2. At 2");
}

#[test]
fn a_button_fires_on_release_over_it_and_not_otherwise() {
    let mut game = corridor();
    game.arrows("RR");
    let undo = game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == "Undo").unwrap().rect.center();
    game.drag(&[undo, undo / 2.0]);
    game.touch(0, Phase::Press, undo);
    game.touch(0, Phase::Cancel, undo);
    game.expect("At 2");
    game.tap(undo);
    game.expect("At 1");
}

#[test]
fn a_blocked_step_bumps_and_a_still_board_lets_the_loop_sleep() {
    let mut game = corridor();
    game.app.cx.ui.sounds.clear();
    game.arrows(&Dir::Left.letter().to_string());
    assert_eq!((&game.app.cx.ui.sounds[..], game.app.cx.ui.motion.max_sleep()), (&[Sound::Bump][..], 0.0));
    game.wait(0.3);
    assert!(game.app.cx.ui.motion.is_still());
    game.wait(20.0);
    assert_eq!(game.app.cx.ui.motion.max_sleep(), 1.0);
}

#[test]
fn stars_go_by_the_scale_whether_or_not_par_is_proven() {
    for is_proven in [true, false] {
        let stars = |cost| Corridor::TUNING.stars.stars(cost, Some(Par { cost: 20, is_proven }));
        assert_eq!([19, 22, 23, 30, 31].map(stars), [3, 3, 2, 2, 1]);
    }
}

#[test]
fn an_attempt_keeps_its_time_when_its_restart_is_undone_and_redone() {
    let mut game = corridor();
    game.arrows("R");
    game.wait(1.0);
    game.key(KeyCode::R);
    game.arrows(&"R".repeat(11));
    game.wait(5.0);
    (0..12).for_each(|_| game.key(KeyCode::Z));
    game.input(Input::Away);
    let mut game = corridor_on(game.storage.clone());
    (0..12).for_each(|_| game.key(KeyCode::Y));
    game.arrows("R");
    assert_eq!(best(&game), Some((12, 5)));
}

#[test]
fn a_window_that_is_come_back_to_goes_on_from_where_another_has_got() {
    let mut one = corridor();
    one.arrows("R");
    one.input(Input::Away);
    let mut two = corridor_on(one.storage.clone());
    two.arrows("RRRR");
    two.input(Input::Away);
    one.input(Input::Return);
    one.wait(2.0);
    one.expect("At 5");
    corridor_on(one.storage.clone()).expect("At 5");
}

#[test]
fn progress_that_is_imported_in_the_midst_of_its_puzzle_is_not_overwritten() {
    let (mut desktop, mut phone) = (corridor(), corridor());
    desktop.arrows("R");
    desktop.key(KeyCode::F1);
    phone.app.cx.save.import(desktop.app.cx.save.export().as_bytes()).unwrap();
    phone.arrows("RRRR");
    let export = phone.app.cx.save.export();
    desktop.drop_file("fangge.txt", export.as_bytes());
    desktop.key(KeyCode::Escape);
    desktop.wait(2.0);
    assert_eq!(desktop.status().split(". ").nth(2), phone.status().split(". ").nth(2));
}

#[test]
fn the_loop_does_not_sleep_between_a_win_and_its_card() {
    let mut game = corridor();
    game.app.cx.save.set("reduced-motion", true);
    for label in ["Hint", "Show"] {
        game.press(label);
        game.settle();
    }
    game.expect("With help");

    let mut game = corridor();
    game.arrows(&"R".repeat(12));
    game.wait(0.7);
    game.frame(60.0, vec![]);
    assert_eq!(game.app.cx.ui.motion.max_sleep(), 0.0, "a long frame has skipped the celebration");
}

#[test]
fn the_replay_of_a_damaged_solution_comes_to_an_end() {
    let mut game = corridor();
    let run = crate::save::BestRun { start: RECORD.into(), solution: "RRU".into(), ..Default::default() };
    game.app.cx.save.record(jigsaw::GAME, RECORD, Some(run));
    game.press("More");
    game.press("Tools");
    game.press("Replay my best");
    game.settle();
    game.expect("At 2. Replaying");
}

#[test]
fn an_event_reaches_the_view_once_when_the_picture_does_and_not_on_undo() {
    let mut game = corridor();
    game.frame(0.016, vec![Input::Key(Key::plain(KeyCode::Right)); 3]);
    assert_eq!(EFFECTS.take(), [1]);
    game.wait(0.5);
    assert_eq!(EFFECTS.take(), [2, 3]);
    game.key(KeyCode::Z);
    game.wait(0.5);
    game.key(KeyCode::Y);
    game.wait(0.5);
    assert_eq!(EFFECTS.take(), [3]);
}

#[test]
fn more_has_at_most_five_buttons_and_the_rest_are_under_tools() {
    let mut game = Harness::new();
    game.press_all(&["Sokoban", "Play", "More"]);
    assert_eq!(game.labels(), ["All levels", "Share", "Tools", "How to play", "Settings", "Close"]);
    game.press("Tools");
    assert!(["Copy board", "Paste", "Edit this"].iter().all(|label| game.labels().contains(label)));
    game.press_all(&["Close", "More", "Share"]);
    assert!(game.copied().is_some_and(|link| link.starts_with("sokoban:")));
}
