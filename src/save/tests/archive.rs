//! Records moving from the recent file to the archive.

use super::*;
use crate::save::store::{MOST_RECENT_BYTES, MOST_VOLUMES};

fn win(save: &mut Save, key: impl ToString) {
    save.record(
        sokoban::GAME,
        &key.to_string(),
        Some(BestRun { solution: "LURD".repeat(250), ..BestRun::default() }),
    );
}

fn recent_bytes(storage: &Memory) -> usize {
    storage.read(RECENT).unwrap().unwrap().len()
}

#[test]
fn the_recent_file_stays_small_and_many_volumes_are_joined_at_the_start() {
    let storage = Memory::default();
    let mut save = full_save(&storage);
    for key in 0..200 {
        win(&mut save, key);
        assert!(recent_bytes(&storage) < MOST_RECENT_BYTES + 100);
    }
    assert!(storage.list(ARCHIVE).len() > MOST_VOLUMES);
    assert_eq!(open(&storage).progress(), save.progress());
    assert_eq!(storage.list(ARCHIVE).len(), 1);
    assert_eq!(open(&storage).progress(), save.progress());
}

#[test]
fn a_long_game_in_progress_is_not_archived_at_every_tick() {
    let storage = Memory::default();
    let mut save = open(&storage);
    for tick in 0..5 {
        save.set_unfinished("long", game(&format!("alone {tick} {}", "L R ".repeat(MOST_RECENT_BYTES))));
        save.flush();
    }
    assert!(storage.list(ARCHIVE).is_empty());
}

#[test]
fn a_large_save_of_version_1_moves_to_the_archive_and_shuts_older_releases_out() {
    let storage = Memory::default();
    storage.write(RECENT, bench::version_1_save(100).as_bytes()).unwrap();
    storage.is_slow.set(true);
    let mut save = open(&storage);
    assert!(save.is_dirty());
    storage.commit();
    save.flush();
    assert_eq!(storage.read(RECENT).unwrap().unwrap(), b"fangge-save 2\nend\n");
    assert_eq!(open(&storage).solved_count(), 100);
}

#[test]
fn a_damaged_volume_is_set_aside_once_and_its_whole_lines_recovered() {
    let storage = Memory::default();
    storage.write("archive/1.txt", b"fangge-save 2\nsolved\tjigsaw\ta\nsolved\tjig").unwrap();
    assert_eq!(causes(&open(&storage)), ["save.damaged"]);
    let again = open(&storage);
    assert_eq!((causes(&again), again.solved_count(), storage.list("damaged").len()), (vec![], 1, 1));
}

#[test]
fn no_win_is_lost_between_windows_that_are_killed_while_volumes_arrive_late_or_never() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        let storage = Memory::default();
        storage.is_slow.set(true);
        let mut windows = [open(&storage), open(&storage)];
        let mut wins = 0;
        for _ in 0..600 {
            let window = &mut windows[random.below(2)];
            match random.below(20) {
                0 => storage.abort(),
                1 => *window = open(&storage),
                2..=6 => storage.commit(),
                7..=9 => window.flush(),
                _ => {
                    win(window, wins);
                    wins += 1;
                }
            }
        }
        storage.abort();
        assert_eq!(open(&storage).solved_count(), wins, "seed {seed}");
        assert!(recent_bytes(&storage) < 10 * MOST_RECENT_BYTES);
    }
}
