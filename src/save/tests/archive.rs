//! Small files being folded, and large ones joined.

use super::*;
use crate::save::store::{MOST_LARGE_FILES, MOST_SMALL_FILES};

fn win(save: &mut Save, key: impl ToString) {
    save.record(sokoban::GAME, &key.to_string(), run(1, 1, 1));
}

#[test]
fn small_files_are_folded_in_play_and_many_large_ones_are_joined_at_the_start() {
    let storage = Memory::default();
    let mut save = full_save(&storage);
    for key in 0..2500 {
        let written = storage.bytes_written.get();
        win(&mut save, key);
        assert!(storage.bytes_written.get() - written < 7000, "the cost does not grow");
        assert!(archive(&storage).len() <= MOST_SMALL_FILES + (key + 30) / 100);
    }
    assert!(archive(&storage).len() > MOST_LARGE_FILES);
    assert_eq!(open(&storage).progress(), save.progress());
    assert_eq!(archive(&storage).len(), 1);
    assert_eq!(open(&storage).progress(), save.progress());
}

#[test]
fn one_long_game_leaves_few_files_and_a_flush_without_changes_writes_nothing() {
    let storage = Memory::default();
    let mut save = open(&storage);
    let mut game = play(&mut save, "R");
    for _ in 0..200 {
        go_on(&mut save, &mut game, "L");
        save.flush();
        assert!(archive(&storage).len() <= MOST_SMALL_FILES);
    }
    storage.bytes_written.set(0);
    save.flush();
    assert_eq!(turns(&open(&storage)), [game.turns]);
    assert_eq!(storage.bytes_written.get(), 0);
}

#[test]
fn an_old_save_is_removed_only_once_its_records_are_safely_stored() {
    let storage = Memory::default();
    storage.write(OLD_FILE, bench::version_1_save(100).as_bytes()).unwrap();
    storage.is_slow.set(true);
    open(&storage);
    storage.cut_power();
    let save = open(&storage);
    assert_eq!((save.solved_count(), causes(&save)), (100, vec![]));
    storage.commit();
    assert_eq!((storage.read(OLD_FILE).unwrap(), archive(&storage).len()), (None, 1));
    assert_eq!(open(&storage).solved_count(), 100);
}

#[test]
fn a_damaged_file_is_set_aside_once_and_its_whole_records_recovered() {
    for text in
        ["fangge-save 2\nsolved\tjigsaw\ta\nsolved\tjig", "fangge-save 3\nsolved jigsaw a ;\nsolved jig"]
    {
        let storage = Memory::default();
        storage.write("archive/1.txt", text.as_bytes()).unwrap();
        assert_eq!(causes(&open(&storage)), ["save.damaged"]);
        let again = open(&storage);
        assert_eq!((causes(&again), again.solved_count()), (vec![], 1));
        assert_eq!(set_aside(&storage), [text.as_bytes()]);
    }
}

#[test]
fn no_win_is_lost_between_windows_that_are_killed_while_folds_arrive_late_or_never() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        let storage = Memory::default();
        storage.is_slow.set(true);
        let mut windows = [open(&storage), open(&storage)];
        let mut wins = 0;
        for _ in 0..1500 {
            let window = &mut windows[random.below(2)];
            match random.below(20) {
                0 => storage.cut_power(),
                1 => *window = open(&storage),
                2..=6 => storage.commit(),
                7..=9 => window.flush(),
                _ => {
                    win(window, wins);
                    wins += 1;
                }
            }
        }
        storage.cut_power();
        let save = open(&storage);
        assert_eq!((save.solved_count(), causes(&save)), (wins, vec![]), "seed {seed}");
    }
}
