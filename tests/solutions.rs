//! `fangge improve`, `import --mine` and `export --pack`, through the real binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const PACK: &str = "Collection: Years\n\n#########\n#       #\n#@$    .#\n#       #\n#########\n\
    Solution\nRRurrdLulldRRRR\n\n#####\n#@$.#\n#####\n";

/// An empty folder but for the pack.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("old.sok"), PACK).unwrap();
    folder
}

/// Standard output, and then standard error.
fn run(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fangge"));
    command.current_dir(folder).args(["--lang", "en", "--data-dir", "data"]).args(arguments.split(' '));
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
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
fn only_a_players_own_solutions_become_records_and_are_exported() {
    let folder = folder("mine");
    assert!(run(&folder, "import old.sok").contains("--mine"));
    assert_eq!(run(&folder, "records").lines().count(), 1);
    assert!(!run(&folder, "export --pack old.sok").contains("Solution"));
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
