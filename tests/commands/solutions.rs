//! `fangge improve`, `import --mine` and `export --pack`.

use std::fs;
use std::path::{Path, PathBuf};

use super::{command, empty_folder, finish, words};

const PACK: &str = "Collection: Years\n\n#########\n#       #\n#@$    .#\n#       #\n#########\n\
    Solution\nRRurrdLulldRRRR\n\n#####\n#@$.#\n#####\n";

/// An empty folder but for the pack.
fn folder(name: &str) -> PathBuf {
    let folder = empty_folder(name);
    fs::write(folder.join("old.sok"), PACK).unwrap();
    folder
}

/// Standard output, and then standard error.
fn run(folder: &Path, arguments: &str) -> String {
    let outcome = finish(command(&words(arguments)).args(["--data-dir", "data"]).current_dir(folder), "");
    outcome.output + &outcome.complaints
}

#[test]
fn improve_shortens_a_stored_solution_and_names_a_level_without_one() {
    let folder = folder("improve");
    for arguments in ["improve sokoban old.sok", "improve sokoban old.sok --moves"] {
        let table = run(&folder, arguments);
        assert!(table.contains("\n1\toptimal\t5\t") && table.contains("\tRRRRR\n2\tinvalid\t"), "{table}");
        assert!(table.ends_with("puzzle 2: the level has no solution to start from\n"), "{table}");
    }
}

#[test]
fn only_a_players_own_solutions_become_records_and_none_is_exported_twice() {
    let folder = folder("mine");
    assert!(run(&folder, "import old.sok").contains("--mine"));
    assert_eq!(run(&folder, "records").lines().count(), 1);
    assert_eq!(
        run(&folder, "export --pack old.sok").matches("Solution").count(),
        PACK.matches("Solution").count()
    );
    run(&folder, "import old.sok --mine");
    assert!(run(&folder, "records").contains("\t7\t"));
    for name in ["old.sok", "old", "years"] {
        assert!(run(&folder, &format!("export --pack {name}")).contains("Solution\nRRurrdLulldRRRR\n"));
    }
    assert!(run(&folder, "export --pack new").contains("no pack is called \"new\"; there are: campaign"));
    assert!(run(&folder, "export --pack my-levels").contains("My levels is empty"));
    assert!(run(&folder, "export --pack campaign").matches("Title: ").count() >= 100);
}

#[test]
fn an_edited_pack_replaces_the_old_one_only_when_told_to() {
    let folder = folder("replace");
    run(&folder, "import old.sok");
    fs::write(folder.join("old.sok"), format!("{PACK}Title: Edited\n")).unwrap();
    assert!(run(&folder, "import old.sok").contains("(2) old.sok"));
    assert!(!run(&folder, "export --pack old.sok").contains("Edited"));
    run(&folder, "import old.sok --replace");
    assert!(run(&folder, "export --pack old.sok").contains("Edited"));
}
