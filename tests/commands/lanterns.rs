//! `fangge solve lanterns`.

use super::*;

fn solve(text: &str, options: &[&str]) -> Outcome {
    finish(&mut command(&[&["solve", "lanterns", "-"], options].concat()), text)
}

#[test]
fn a_chapter_is_solved_at_its_pars() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/lanterns/1-rafts.txt");
    let text = fs::read_to_string(path).unwrap();
    let pars: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("Par: ")).collect();
    let table = run(&["solve", "lanterns", path]);
    assert_eq!((table.column(1), table.column(2)), (vec!["optimal"; pars.len()], pars));
}

#[test]
fn every_kind_of_room_gets_its_row() {
    let rooms = "@-$- ---.\n\n@$ -.\n\n@-$ .--\n\n@? --\n";
    let table = solve(rooms, &[]);
    assert_eq!(table.column(1), ["optimal", "optimal", "unsolvable", "invalid"]);
    assert_eq!(table.column(4), ["rR", "", "", ""]);
    assert!(table.complaints.contains("\"?\" means nothing"), "{table:?}");
    assert_eq!(solve(rooms, &["--level", "3"]).column(0), ["3"]);
    solve(rooms, &["--level", "5"]).assert_refused(2, "the last is 4");
    solve("#####\n#@$.#\n#####\n", &[]).assert_refused(1, "two grids");
}
