//! The one way in which a game ends: from a playthrough and its result to the records that it sets.

use super::{PersonalBests, award_seals, first_try_rows, solves, splits};
use crate::kit::Context;
use crate::kit::play::MOST_STARS;
use crate::rules::game::Game;
use crate::rules::ghost::Split;
use crate::rules::id::PuzzleId;
use crate::rules::kind::Kind;
use crate::rules::origin::Origin;
use crate::rules::puzzle::Score;
use crate::save::log::{Attempt, FIRST_TRIES, WINS};
use crate::save::tally::{COMEBACK, FEAT, LONGEST_ROW, ONE_STAR, SCORE, STARS};
use crate::save::{BestRun, DailyResult, Playthrough, Save, Source};

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    /// Undo can still take the player back into the game.
    Lost,
    Died,
    GivenUp,
}

/// What happened on the board. What that counts for depends on the playthrough.
pub struct GameResult {
    pub outcome: Outcome,
    /// The ID of the puzzle, without the options that only dress it.
    pub puzzle: String,
    /// The ID that deals this very game again. In Snake it is the puzzle's with a seed.
    pub start: String,
    pub kind: Option<Kind>,
    /// In Snake the cost is the length.
    pub score: Score,
    /// A game that is played for points counts however it ends.
    pub points: Option<u32>,
    /// It may be `BestRun::UNTIMED`.
    pub millis: u64,
    pub par: Option<u32>,
    pub stars: u8,
    /// The stars that the puzzle had until now.
    pub stars_before: u8,
    pub has_restarted: bool,
    pub solution: String,
    /// A timed run has the time of each step, as `Recording` spells it, and its splits.
    pub recording: String,
    pub splits: Vec<Split>,
    /// The name of something that a seal asks for, and that no figure shows.
    pub feat: Option<&'static str>,
}

impl GameResult {
    pub fn new(outcome: Outcome, puzzle: &str, score: Score) -> Self {
        Self {
            outcome,
            puzzle: puzzle.into(),
            start: puzzle.into(),
            kind: None,
            score,
            points: None,
            millis: BestRun::UNTIMED,
            par: None,
            stars: 0,
            stars_before: 0,
            has_restarted: false,
            solution: String::new(),
            recording: String::new(),
            splits: Vec::new(),
            feat: None,
        }
    }
}

/// What a result has come to, for its card.
pub struct Recorded {
    /// Its key is the puzzle's kind if it counted for that, and otherwise the puzzle.
    pub attempt: Attempt,
    /// The records under that key until now.
    pub earlier: PersonalBests,
    /// The player had ended this very puzzle before.
    pub is_repeat: bool,
    pub counts_for_kind: bool,
    /// How many have now been won in a row at the first try, where that is counted.
    pub in_a_row: usize,
    pub has_best_average: bool,
}

/// Sets every record that the result earns, and writes them all at once.
pub fn end_game(cx: &mut Context, playthrough: &mut Playthrough, result: GameResult) -> Recorded {
    // Another window may have just played the same game to its end.
    cx.save.flush();
    playthrough.has_ended_before |= cx.save.has_ended(playthrough.id);

    let game = playthrough.link.game;
    let kind = result.kind.filter(|_| playthrough.is_fresh_deal() && result.millis != BestRun::UNTIMED);
    let key = kind.map_or(result.puzzle.clone(), |kind| kind.to_string());
    let is_unaided_win = result.outcome == Outcome::Won && !playthrough.was_helped;
    let attempt = Attempt {
        cost: result.points.unwrap_or(result.score.cost),
        steps: result.score.steps,
        millis: result.millis,
        par: result.par,
        stars: result.stars,
        was_helped: playthrough.was_helped,
        is_first_try: kind.is_some() && is_unaided_win && !result.has_restarted,
        is_abandoned: matches!(result.outcome, Outcome::Lost | Outcome::GivenUp),
        ..Attempt::new(cx.today, &key)
    };
    let mut recorded = Recorded {
        earlier: match kind {
            Some(kind) => PersonalBests::of_kind(&cx.save, game, kind),
            None => PersonalBests::of_puzzle(&cx.save, game, &key),
        },
        is_repeat: playthrough.has_ended_before,
        counts_for_kind: kind.is_some(),
        in_a_row: 0,
        has_best_average: false,
        attempt,
    };

    match kind {
        Some(Kind::Cave { .. }) => recorded.in_a_row = count_first_try(&mut cx.save, game, &recorded.attempt),
        Some(kind @ (Kind::Timed(_) | Kind::Relay { .. })) if !playthrough.was_helped => {
            let solve = Attempt {
                start: result.puzzle.clone(),
                solution: result.solution.clone(),
                recording: result.recording.clone(),
                ..recorded.attempt.clone()
            };
            recorded.has_best_average = solves::list(&mut cx.save, game, kind, solve, &result.splits);
        }
        _ => {}
    }
    let has_scored = match result.points {
        Some(points) => points > 0 && !playthrough.was_helped,
        None => result.outcome == Outcome::Won,
    };
    if has_scored && !matches!(playthrough.origin, Origin::DraftTest(_)) {
        keep_bests(&mut cx.save, game, &recorded, &result);
        keep_daily(cx, playthrough, &recorded.attempt);
    }

    if result.outcome == Outcome::Lost {
        playthrough.has_ended_before = true;
        cx.save.keep_playthrough(playthrough);
    } else {
        cx.save.end_playthrough(playthrough);
    }
    award_seals(cx);
    cx.save.flush();
    recorded
}

/// Returns the length of the row that is going on.
fn count_first_try(save: &mut Save, game: Game, attempt: &Attempt) -> usize {
    save.log(game, FIRST_TRIES, attempt.clone());
    let row = first_try_rows(save, game).last().unwrap_or(0);
    save.improve(LONGEST_ROW, game.keyword, row as u32);
    row
}

fn keep_bests(save: &mut Save, game: Game, recorded: &Recorded, result: &GameResult) {
    let attempt = &recorded.attempt;
    let puzzle = &result.puzzle;
    let run = BestRun {
        score: result.score,
        millis: result.millis,
        start: result.start.clone(),
        solution: result.solution.clone(),
        recording: result.recording.clone(),
    };
    // A deal is not seen again, so its solution would only fill the save.
    if attempt.was_helped && !recorded.counts_for_kind {
        save.keep_solution(Source::Helped, game, puzzle, run.clone());
    }
    save.add_best(game, &attempt.key, (!attempt.was_helped).then_some(run));
    // The splits of a kind are kept with its solves, and practice on a board that is known sets none.
    if !attempt.was_helped && result.kind.is_none() {
        splits::keep(save, &attempt.key, 0, &result.splits);
    }
    // A run that was played on from a replay may be a best, but it is no new solve.
    if result.millis != BestRun::UNTIMED {
        let mut win = attempt.clone();
        // The solves of a kind have a log of their own to be replayed from.
        if result.kind.is_none() && !result.recording.is_empty() {
            win.start = result.start.clone();
            win.recording = result.recording.clone();
        }
        // Among runs for points, a star is what tells a win from a score.
        if result.points.is_some() && result.outcome == Outcome::Won {
            win.stars = win.stars.max(1);
        }
        save.log(game, WINS, win);
        // A timed solve can be removed, and is measured by its time alone.
        if let Some(kind) = result.kind.filter(|_| result.recording.is_empty()) {
            PersonalBests::keep_closest(save, game, kind);
        }
    }
    if let Some(points) = result.points {
        save.improve(SCORE, puzzle, points);
    }

    if result.stars == 1 || result.stars_before == 1 {
        save.improve(ONE_STAR, puzzle, 1);
    }
    if result.stars == MOST_STARS && save.tally(ONE_STAR, puzzle).is_some() {
        save.improve(FEAT, COMEBACK, 1);
    }
    if result.stars > 0 && !recorded.counts_for_kind {
        save.improve(STARS, puzzle, result.stars.into());
    }
    let feats = result.feat.map(String::from).into_iter().chain(result.kind.map(|kind| kind.to_string()));
    for feat in feats.filter(|_| !attempt.was_helped) {
        save.improve(FEAT, &feat, 1);
    }
}

fn keep_daily(cx: &mut Context, playthrough: &Playthrough, win: &Attempt) {
    let Origin::Daily(day) = playthrough.origin else { return };
    if day.has_begun_somewhere(cx.today) && win.stars > 0 {
        let game = playthrough.link.game;
        let known = cx.save.daily(day, game).map(|daily| daily.link.clone());
        let link = known.unwrap_or_else(|| PuzzleId::new(game, &playthrough.link.board));
        let has_run_past_midnight = playthrough.is_on_time && cx.today == day.next();
        let won_on = if has_run_past_midnight { day } else { cx.today };
        cx.save.set_daily(day, link, Some(DailyResult { won_on, ..DailyResult::of(win) }));
    }
}
