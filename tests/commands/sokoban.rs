//! Sokoban's commands.

use super::*;

const GOOD: &str = "#####\n#@$.#\n#####\n";
const STUCK: &str = "#####\n#$@.#\n#####\n";
const BAD: &str = "######\n#@$$.#\n######\n";

fn piped(line: &str, input: &str) -> Outcome {
    finish(&mut command(&words(line)), input)
}

#[test]
fn a_file_is_rewritten_clean_and_its_bad_level_named() {
    let file = format!("; Set\r\n\r\n5#|#@$.#|5#\r\n; One\r\nSolution: r\r\n\r\n{BAD}; Two\x1b\n\n{STUCK}");
    let Outcome { status, output: clean, complaints } = piped("levels -", &file);
    assert_eq!(clean, format!("Collection: Set\n\n{GOOD}Title: One\nSolution\nR\n\n{STUCK}Title: 3\n\n"));
    assert_eq!(complaints, "fangge: Level 2 (Two): There are more boxes (2) than goals (1).\n");
    assert_eq!((status, piped("levels -", &clean).output), (0, clean));
}

#[test]
fn every_level_gets_its_row() {
    let file = [BAD, STUCK, GOOD, "####\n#@*#\n####\n"].join("\n");
    let table = piped("solve sokoban - --optimal", &file);
    assert_eq!(table.status, 0);
    assert_eq!(table.column(1), ["invalid", "unsolvable", "optimal", "optimal"]);
    assert_eq!(table.column(2), ["", "", "1", "0"]);
    assert_eq!(table.column(4), ["", "", "R", ""]);
    assert_eq!(piped("solve sokoban - --level 3", &file).column(0), ["3"]);
}

#[test]
fn a_level_is_solved_within_its_budget_or_not_at_all() {
    let file = [1, 2].map(|pushes| format!("6#|#@$-.#|6#\nBudget: {pushes}\n")).join("\n");
    assert_eq!(piped("solve sokoban -", &file).column(1), ["unsolvable", "optimal"]);
}

#[test]
fn generated_levels_read_back_and_solve_at_their_par() {
    for order in ["--size 12x9 --boxes 1 --difficulty 6.5", "--size 6x6 --boxes 3 --difficulty 2"] {
        let command = format!("generate sokoban {order} --seed 5 --count 3");
        let Outcome { status, output: levels, .. } = run_line(&command);
        assert_eq!((status, &run_line(&command).output), (0, &levels));
        let pars = levels.lines().filter_map(|line| line.strip_prefix("Par: ")?.strip_suffix(" proven"));
        assert_eq!(piped("solve sokoban - --optimal", &levels).column(2), pars.collect::<Vec<_>>());
        assert_eq!(piped("levels -", &levels).output.matches("\nSolution\n").count(), 3);
    }
}

#[test]
fn a_refusal_is_one_line_that_names_its_cause() {
    for (arguments, input, expected, cause) in [
        ("levels -", "no level here", 1, "No Sokoban level"),
        ("levels -", "999999999#", 1, "larger than 255×255"),
        ("levels no-such-file.xsb", "", 1, "Cannot read no-such-file.xsb: there is no such file"),
        ("solve sokoban - --level 2", GOOD, 2, "no level 2"),
        ("generate sokoban --size 4x4 --boxes 20 --difficulty 5", "", 2, "at most 4"),
        ("generate sokoban --size 2x9 --boxes 1 --difficulty 5", "", 2, "from 3 to 100"),
        ("generate sokoban --size 9x9 --boxes 1 --difficulty NaN", "", 2, "--difficulty"),
    ] {
        piped(arguments, input).assert_refused(expected, cause);
    }
}
