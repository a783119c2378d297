//! Every seal, earned by the least deed that is enough, and not by the next below.

use crate::app::harness::{Harness, TODAY};
use crate::kit::records::{all_seals, keep_due_seals};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::huarong::layouts::{CLASSIC, LAYOUTS};
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::{Puzzle, Score};
use crate::rules::snake::Setup;
use crate::rules::{huarong, jigsaw, snake, sokoban};
use crate::save::log::{Attempt, WINS};
use crate::save::tally::{LONGEST_ROW, STARS};
use crate::save::{BestRun, DailyResult, Save};

struct Feat {
    seal: &'static str,
    /// Done to a degree, such as a count or a cost.
    deed: fn(&mut Save, u32),
    too_little: u32,
    enough: u32,
}

const fn feat(seal: &'static str, too_little: u32, enough: u32, deed: fn(&mut Save, u32)) -> Feat {
    Feat { seal, deed, too_little, enough }
}

const FEATS: &[Feat] = &[
    feat("all-games", 3, 4, |save, games| {
        Game::ALL
            .into_iter()
            .take(games as usize)
            .for_each(|game| keep_best(save, game, &format!("{}:8x8", game.keyword), 9))
    }),
    feat("par", 19, 20, |save, par| log_jigsaw(save, "4x4", par, par, 3)),
    feat("beaten", 12, 11, |save, cost| log_jigsaw(save, "4x4", cost, 12, 3)),
    feat("polished", 2, 1, |save, first_stars| {
        let win = |stamp, stars| {
            format!(
                "attempt\tjigsaw\twins\t{stamp}\t{TODAY}\tjigsaw:1,2/0,3\t9\t9\t9\t1\t{stars}\t\t\talone\n"
            )
        };
        save.import(format!("fangge-save 2\n{}{}end\n", win(1, first_stars), win(2, 3)).as_bytes()).unwrap();
    }),
    feat("full-day", 3, 4, |save, games| {
        Game::ALL.into_iter().take(games as usize).for_each(|game| win_daily(save, game, TODAY, 1))
    }),
    feat("week", 6, 7, |save, days| {
        (0..days as i32).for_each(|ago| win_daily(save, jigsaw::GAME, Day(TODAY.0 - ago), 1))
    }),
    feat("sunday", 2, 3, |save, stars| {
        win_daily(save, jigsaw::GAME, Day::parse("2026-12-19").unwrap(), 3);
        win_daily(save, jigsaw::GAME, Day::parse("2026-12-20").unwrap(), stars as u8);
    }),
    feat("sokoban.chapter", 9, 10, win_sokoban_levels),
    feat("sokoban.campaign", 99, 100, win_sokoban_levels),
    feat("sokoban.caves", 4, 5, |save, caves| _ = save.improve(LONGEST_ROW, "sokoban", caves)),
    feat("sokoban.room", 5, 6, |save, boxes| {
        keep_best(save, sokoban::GAME, "room 8x8,6,6.9", 40);
        keep_best(save, sokoban::GAME, &format!("room 8x8,{boxes},7.0"), 40);
    }),
    feat("huarong.classic", CLASSIC as u32 - 1, CLASSIC as u32, |save, layout| win_layout(save, layout, 500)),
    feat("huarong.fewest", 82, 81, |save, moves| win_layout(save, CLASSIC as u32, moves)),
    feat("huarong.long", 99, 100, |save, par| keep_best(save, huarong::GAME, &format!("random-{par}"), 500)),
    feat("huarong.campaign", 55, 56, |save, count| {
        (0..count).for_each(|layout| win_layout(save, layout, 500))
    }),
    feat("jigsaw.fewest", 13, 12, |save, cost| log_jigsaw(save, "3x3", cost, 12, 3)),
    feat("jigsaw.swift", 60_000, 59_999, |save, millis| {
        save.add_best(
            jigsaw::GAME,
            "numbers 4x4",
            Some(BestRun { millis: millis.into(), ..BestRun::default() }),
        );
    }),
    feat("jigsaw.hell", 4, 5, |save, rows| keep_best(save, jigsaw::GAME, &format!("5x{rows}"), 500)),
    feat("jigsaw.vast", 7, 8, |save, rows| keep_best(save, jigsaw::GAME, &format!("8x{rows}"), 500)),
    feat("snake.long", 49, 50, |save, length| {
        keep_best(save, snake::GAME, &Setup::ARCADE.id().to_string(), length)
    }),
    feat("snake.swift", 24, 25, |save, length| {
        keep_best(save, snake::GAME, "snake:16x16;speed=8", 99);
        keep_best(save, snake::GAME, "snake:16x16;speed=9", length);
    }),
    feat("snake.full", 35, 36, |save, length| keep_best(save, snake::GAME, "snake:6x6", length)),
];

fn keep_best(save: &mut Save, game: Game, key: &str, cost: u32) {
    save.add_best(game, key, Some(BestRun { score: Score { cost, steps: cost }, ..BestRun::default() }));
}

fn log_jigsaw(save: &mut Save, key: &str, cost: u32, par: u32, stars: u8) {
    save.log(jigsaw::GAME, WINS, Attempt { cost, par: Some(par), stars, ..Attempt::new(TODAY, key) });
}

fn win_daily(save: &mut Save, game: Game, day: Day, stars: u8) {
    let win = Attempt { stars, ..Attempt::new(day, "") };
    save.set_daily(day, PuzzleId::new(game, day), Some(DailyResult::of(&win)));
}

fn win_sokoban_levels(save: &mut Save, count: u32) {
    let chapters = sokoban::campaign::chapters();
    for entry in chapters.iter().flat_map(|chapter| &chapter.entries).take(count as usize) {
        let id = entry.level().unwrap().id().to_string();
        keep_best(save, sokoban::GAME, &id, 500);
        save.improve(STARS, &id, 3);
    }
}

fn win_layout(save: &mut Save, layout: u32, moves: u32) {
    keep_best(save, huarong::GAME, &LAYOUTS[layout as usize].start.id().to_string(), moves);
}

#[test]
fn every_seal_is_earned_by_its_deed_and_not_by_a_lesser_one() {
    for seal in all_seals(&Harness::new().app.cx) {
        let feat = FEATS.iter().find(|feat| feat.seal == seal.name).expect(seal.name);
        for (degree, earned_on) in [(feat.too_little, None), (feat.enough, Some(TODAY))] {
            let cx = &mut Harness::new().app.cx;
            (feat.deed)(&mut cx.save, degree);
            keep_due_seals(cx);
            assert_eq!(cx.save.seal(seal.name), earned_on, "{} at {degree}", seal.name);
        }
    }
}
