//! `fangge autoplay snake`.

use std::collections::VecDeque;

use super::run_line;

fn table(arguments: &str) -> Vec<Vec<String>> {
    let text = run_line(&format!("autoplay snake {arguments}")).output;
    text.lines().map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn cells(text: &str) -> VecDeque<(i32, i32)> {
    let pairs = text.split(' ').map(|cell| cell.split_once(',').unwrap());
    pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
}

#[test]
fn a_trace_replays_to_a_full_board() {
    let rows = table("--size 8x6 --seed 1 --games 5 --trace");
    assert_eq!(rows[0], ["game", "result", "steps", "length", "body", "foods", "moves"]);
    assert_eq!(rows.len(), 6);
    for row in &rows[1..] {
        let (mut body, mut foods) = (cells(&row[4]), cells(&row[5]));
        for letter in row[6].chars() {
            let (dx, dy) = [(-1, 0), (0, -1), (1, 0), (0, 1)]["LURD".find(letter).unwrap()];
            let head = (body[0].0 + dx, body[0].1 + dy);
            _ = if head == foods[0] { foods.pop_front() } else { body.pop_back() };
            assert!((0..8).contains(&head.0) && (0..6).contains(&head.1) && !body.contains(&head));
            body.push_front(head);
        }
        assert_eq!(row[1..4], ["won".to_string(), row[6].len().to_string(), "48".to_string()]);
        assert_eq!((body.len(), foods.len()), (48, 0));
    }
}

#[test]
fn extra_columns_do_not_change_the_games() {
    let plain = table("--size 10x10 --seed 7 --games 3");
    let full = table("--size 10x10 --seed 7 --games 3 --trace --timing");
    assert_eq!(full[0][7], "slowest_ms");
    assert_eq!(plain, full.iter().map(|row| &row[..4]).collect::<Vec<_>>());
    assert_ne!(plain, table("--size 10x10 --seed 8 --games 3"));
}

#[test]
fn an_impossible_board_is_a_wrong_argument() {
    for size in ["7x8", "4x4", "66x8", "0x0"] {
        let expected = format!("fangge: A snake's garden needs even sides from 6 to 64, not \"{size}\".\n");
        run_line(&format!("autoplay snake --size {size}")).assert_refused(2, &expected);
    }
}
