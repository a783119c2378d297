//! What saving costs a player who has solved 5,000 levels. `./build.sh bench save` prints it.

use std::time::Instant;
use std::{env, fs};

use super::*;
use crate::app::harness::Harness;

const SOLVED: usize = 5000;

/// About 1.2 KB a level.
pub fn version_1_save(levels: usize) -> String {
    let (board, solution) = ("#-$-.-3#|".repeat(20), "LURD".repeat(250));
    let line = |level| format!("best\tsokoban\tsokoban:{board}{level}\t90\t1000\t60000\t=\t{solution}\n");
    format!("fangge-save 1\n{}end\n", (0..levels).map(line).collect::<String>())
}

fn veteran(storage: Box<dyn Storage>) -> Save {
    storage.write(OLD_FILE, version_1_save(SOLVED).as_bytes()).unwrap();
    Save::open(storage)
}

fn bytes_in_six_idle_seconds() -> usize {
    let storage = Memory::default();
    veteran(Box::new(storage.clone()));
    let mut game = Harness::on(storage.clone());
    game.open("sokoban:7#|#@-$-.#|7#");
    game.arrows("R");
    game.wait(1.0);
    storage.bytes_written.set(0);
    game.wait(6.0);
    storage.bytes_written.get()
}

#[test]
#[ignore = "a benchmark"]
fn cost_of_saving() {
    println!("\nidle bytes: {}", bytes_in_six_idle_seconds());

    let folder = env::temp_dir().join(format!("fangge-bench-{}", std::process::id()));
    let mut save = veteran(platform::storage(Some(folder.clone())));
    let mut game = play(&mut save, "R");
    let mut time_move = |_| {
        let start = Instant::now();
        go_on(&mut save, &mut game, "D");
        save.flush();
        start.elapsed().as_secs_f64() * 1000.0
    };
    println!("move ms: {:?}", (0..200).map(&mut time_move).collect::<Vec<_>>());
    drop(save);
    let start = Instant::now();
    assert_eq!(Save::open(platform::storage(Some(folder.clone()))).solved_count(), SOLVED);
    println!("open ms: {}", start.elapsed().as_millis());
    fs::remove_dir_all(folder).unwrap();
}
