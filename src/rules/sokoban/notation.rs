//! LURD: a letter for each step, a capital for a push.

use super::level::{Event, Level};
use super::pack::write_level;
use super::run_length::{self, Refusal};
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::heading;
use crate::rules::puzzle::{Notation, Puzzle};

/// The longest list of moves that is read.
pub const MAX_STEPS: usize = 200_000;
/// Other programs put this among the moves, where the player has undone to.
pub const CURSOR: char = '*';

/// Spells `steps` as taken from `start`, up to the first that cannot be taken.
pub fn write(start: &Level, steps: &[Dir]) -> String {
    let mut level = start.clone();
    let spell = |&dir: &Dir| match level.apply(dir)? {
        Event::Walked => Some(dir.letter().to_ascii_lowercase()),
        Event::Pushed | Event::PushedOntoGoal => Some(dir.letter()),
    };
    steps.iter().map_while(spell).collect()
}

/// Whether text is moves rather than a level, a link or prose.
pub fn is_moves(text: &str) -> bool {
    let is_step = |letter| Dir::from_letter(letter).is_some();
    let fits = |letter: char| is_step(letter) || letter.is_whitespace() || "0123456789()".contains(letter);
    text.splitn(2, CURSOR).flat_map(str::chars).all(fits) && text.chars().any(is_step)
}

/// Moves that have been tried, and where they lead.
pub struct Replay {
    pub steps: Vec<Dir>,
    pub end: Level,
}

/// Tries moves from `start`, as far as the win. Case and white space mean nothing; run lengths are read.
///
/// A count goes before its letter. It is taken to follow it, as in `r2`, where only that makes sense or wins.
pub fn replay(start: &Level, moves: &str) -> Result<Replay, Fault> {
    let moves: String = moves.split(|letter: char| letter.is_whitespace() || letter == CURSOR).collect();
    let wins = |replay: &Result<Replay, Fault>| replay.as_ref().is_ok_and(|replay| replay.end.is_solved());
    let usual = play(start, &moves);
    let Some(turned) = (!wins(&usual)).then(|| with_counts_first(&moves)).flatten() else { return usual };
    let other = play(start, &turned);
    if wins(&other) || moves.ends_with(|mark: char| mark.is_ascii_digit()) { other } else { usual }
}

/// Turns `r2u` into `2ru`. Returns `None` for moves whose counts cannot be meant to follow their letters.
fn with_counts_first(moves: &str) -> Option<String> {
    let is_digit = |mark: char| mark.is_ascii_digit();
    if !moves.contains(is_digit) || moves.starts_with(is_digit) || moves.contains(['(', ')']) {
        return None;
    }
    let mut turned = String::new();
    let mut marks = moves.chars().peekable();
    while let Some(letter) = marks.next() {
        turned.extend(std::iter::from_fn(|| marks.next_if(char::is_ascii_digit)));
        turned.push(letter);
    }
    Some(turned)
}

fn play(start: &Level, moves: &str) -> Result<Replay, Fault> {
    let letters = run_length::expand(moves, MAX_STEPS).map_err(|refusal| match refusal {
        Refusal::TooLong => Fault::new("sokoban.too-many-steps").with("limit", MAX_STEPS),
        Refusal::Malformed => Fault::new("sokoban.bad-run-length"),
    })?;
    let mut end = start.clone();
    let mut steps = Vec::new();
    for (number, letter) in (1..).zip(letters) {
        let at_step = |fault: Fault| fault.with("number", number).with("letter", letter);
        let dir = Dir::from_letter(letter).ok_or_else(|| at_step(Fault::new("sokoban.not-a-step")))?;
        let event = end.apply(dir).ok_or_else(|| at_step(obstacle(&end, dir)))?;
        steps.push(dir);
        if event == Event::PushedOntoGoal && end.is_solved() {
            break;
        }
    }
    Ok(Replay { steps, end })
}

fn obstacle(level: &Level, dir: Dir) -> Fault {
    if level.pushes_left() == Some(0) {
        Fault::new("sokoban.step-over-budget")
    } else if level.map().is_floor(level.player().step(dir)) {
        Fault::new("sokoban.step-blocked")
    } else {
        Fault::new("sokoban.step-into-wall")
    }
}

impl Notation for Level {
    fn write_board(&self) -> String {
        let budget = self.pushes_left().map(|pushes| ("Budget", pushes.to_string()));
        write_level(self, budget.as_slice(), None)
    }

    fn write_moves(&self, steps: &[Dir]) -> String {
        write(self, steps)
    }

    fn is_moves(text: &str) -> bool {
        heading::moves_in(text, is_moves).is_some()
    }

    fn read_moves(&self, text: &str) -> Result<Vec<Dir>, Fault> {
        replay(self, &heading::moves_in(text, is_moves).unwrap_or_default()).map(|replay| replay.steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sokoban::xsb;

    fn corridor() -> Level {
        xsb::read("7#|#@-$-.#|7#").unwrap()
    }

    #[test]
    fn moves_are_read_in_any_case_and_stop_at_the_win() {
        let replay = replay(&corridor(), "R l\n2(r) R ll").unwrap();
        assert!(replay.end.is_solved());
        assert_eq!(write(&corridor(), &replay.steps), "rlrRR");
    }

    #[test]
    fn a_count_follows_its_letter_where_only_that_makes_sense_or_wins() {
        for (moves, meant) in
            [("r3", "rRR"), ("r1l1r2", "rlrR"), ("r2r", "rRR"), ("rl2r", "rlrR"), ("r2l1r2", "rRlrR")]
        {
            let steps = replay(&corridor(), moves).map(|replay| write(&corridor(), &replay.steps));
            assert_eq!(steps.as_deref(), Ok(meant), "{moves}");
        }
    }

    #[test]
    fn the_bad_step_is_named() {
        let stuck = xsb::read("6#|#.@-$#|6#").unwrap();
        for (level, moves, cause, number) in [
            (corridor(), "rru", "sokoban.step-into-wall", "3"),
            (corridor(), "rx", "sokoban.not-a-step", "2"),
            (corridor().with_budget(1), "rRR", "sokoban.step-over-budget", "3"),
            (stuck, "rR", "sokoban.step-blocked", "2"),
        ] {
            let fault = replay(&level, moves).err().unwrap();
            assert_eq!((fault.cause, fault.details[0].1.as_str()), (cause, number));
        }
        assert_eq!(replay(&corridor(), "999999999(rl)").err().unwrap().cause, "sokoban.too-many-steps");
    }
}
