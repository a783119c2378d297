//! What people and programs write around moves: `Solution (moves 5, pushes 2) uRurD`.

use super::grid::Dir;

const SOLUTION_WORDS: [&str; 4] = ["solution", "best solution", "答案", "解法"];
const SNAPSHOT_WORDS: [&str; 3] = ["snapshot", "savegame", "saved game"];
/// What moves are counted in.
const UNITS: [&str; 14] = [
    "moves", "move", "pushes", "push", "steps", "step", "in", "lurd", "步", "步数", "推", "次", "移动",
    "推动",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Solution,
    /// A game that was left unfinished.
    Snapshot,
}

impl Heading {
    /// Goes by the line's first word.
    pub fn of(line: &str) -> Option<Self> {
        let begins =
            |word: &&str| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        let solution = SOLUTION_WORDS.iter().any(begins).then_some(Self::Solution);
        solution.or_else(|| SNAPSHOT_WORDS.iter().any(begins).then_some(Self::Snapshot))
    }
}

/// Whether these words only name or count moves.
pub fn is_about_moves(words: &str) -> bool {
    let is_unit = |word: &str| word.is_empty() || UNITS.iter().any(|unit| unit.eq_ignore_ascii_case(word));
    let is_counts =
        words.split(|mark: char| !mark.is_alphabetic()).all(is_unit) && !words.contains(['#', '$', '@']);
    is_counts || Heading::of(words).is_some()
}

fn is_step(letter: char) -> bool {
    Dir::from_letter(letter).is_some()
}

/// Steps, their counts and groups, and the `*` that marks where a player has undone to.
fn may_be_in_moves(mark: char) -> bool {
    is_step(mark) || mark.is_whitespace() || "0123456789()*".contains(mark)
}

/// Parts a line into its heading and the LURD that ends it, which may be empty.
pub fn split(line: &str) -> (&str, &str) {
    let before = line.trim_end_matches(may_be_in_moves);
    let mut moves = &line[before.len()..];
    // The heading's last word, time, figure or bracket may end in what looks like moves.
    let mut ending = before.chars().rev();
    match (ending.next(), ending.next()) {
        (Some(last), _) if last.is_ascii_alphabetic() => moves = moves.trim_start_matches(is_step),
        (Some(':'), Some('0'..='9')) if moves.bytes().take_while(u8::is_ascii_digit).count() >= 2 => {
            moves = &moves[2..];
        }
        (Some('/' | '-' | '.'), _) => moves = moves.trim_start_matches(|mark: char| mark.is_ascii_digit()),
        _ => {}
    }
    moves = after_unopened_brackets(moves).trim_start();
    while let Some((_, rest)) =
        moves.split_once(char::is_whitespace).filter(|(word, _)| !word.contains(is_step))
    {
        moves = rest;
    }
    if moves.contains(is_step) { line.split_at(line.len() - moves.len()) } else { (line, "") }
}

fn after_unopened_brackets(text: &str) -> &str {
    let mut depth = 0;
    let mut start = 0;
    for (at, bracket) in text.match_indices(['(', ')']) {
        match (bracket, depth) {
            ("(", _) => depth += 1,
            (_, 0) => start = at + 1,
            _ => depth -= 1,
        }
    }
    &text[start..]
}

/// The moves of a pasted text, if all else in it is their heading and their counts.
pub fn moves_in(text: &str, is_moves: fn(&str) -> bool) -> Option<String> {
    if is_moves(text) {
        return Some(text.into());
    }
    let mut moves = String::new();
    for line in text.lines().map(str::trim) {
        let (heading, last) = split(line);
        let (first, counts) = line.split_once(' ').unwrap_or((line, ""));
        moves += match () {
            _ if is_moves(line) => line,
            _ if is_about_moves(heading) => last,
            _ if is_moves(first) && is_about_moves(counts) => first,
            _ => return None,
        };
    }
    is_moves(&moves).then_some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sokoban::notation::is_moves;

    #[test]
    fn moves_are_told_from_the_end_of_their_heading() {
        for (line, moves) in [
            ("Solution: 2(R)", "2(R)"),
            ("Solution (moves 2, pushes 2) RR", "RR"),
            ("Solution(pushes 2, moves 5):u R urD", "u R urD"),
            ("Solution (moves 5, pushes 2: 2024-05-06 07:08:09uRurD", "uRurD"),
            ("Solution 1:3r", "3r"),
            ("Solution 5/2 uRurD", "uRurD"),
            ("Solution 2 (5) 3r", "3r"),
            ("答案RR", "RR"),
            ("Solution (old)", ""),
            ("Solution found", ""),
            ("Solution/Moves 1/1/1", ""),
        ] {
            assert_eq!(split(line).1, moves, "{line}");
        }
    }

    #[test]
    fn a_paste_may_name_and_count_its_moves_but_hold_nothing_else() {
        for text in [
            "Solution/Moves\r\nuRu\r\nrD\r\n",
            "Solution (moves 5, pushes 2) uRurD",
            "5 moves, 2 pushes: uRurD",
            "Moves: 5\nPushes: 2\n\nuRurD",
            "uRurD (5/2)",
            "答案：uRurD",
        ] {
            assert_eq!(moves_in(text, is_moves).as_deref(), Some("uRurD"), "{text}");
        }
        for text in ["Solution Street", "#####\n#@$.#\n#####\nSolution\nR", "Hello\nR", "1 2 3/4 5 0", ""] {
            assert_eq!(moves_in(text, is_moves), None, "{text}");
        }
    }
}
