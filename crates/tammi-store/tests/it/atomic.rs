use std::{fs, io::Write};

use tammi_store::{AtomicFile, write_atomically};

use crate::file_with;

#[test]
fn a_file_changes_only_on_commit_and_nothing_is_left_behind() {
    let (folder, path) = file_with("a", "old");
    for (commit, expected) in [(false, "old"), (true, "new")] {
        let mut file = AtomicFile::create(&path).unwrap();
        file.write_all(b"new").and_then(|()| file.flush()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        if commit {
            file.commit().unwrap()
        } else {
            drop(file)
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_write_clears_away_what_a_killed_program_left_but_not_a_live_ones_work() {
    let (folder, left) = file_with(".tammi-a1b2c3.tmp", "half");
    let live = AtomicFile::create(folder.path().join("a")).unwrap();
    write_atomically(folder.path().join("b"), "new").unwrap();
    assert!(!left.exists());
    live.commit().unwrap();
}

#[test]
fn what_cannot_be_written_is_refused_by_name() {
    let (folder, path) = file_with("locked", "old");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for target in [&path, folder.path(), &folder.path().join("missing/a")] {
        assert_eq!(write_atomically(target, "new").unwrap_err().path(), target);
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, path) = file_with("real", "old");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    for target in ["real", "not-yet"] {
        let link = folder.path().join(format!("to-{target}"));
        symlink(target, &link).unwrap();
        write_atomically(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join(target)).unwrap(), "new");
    }
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(windows)]
#[test]
fn a_name_that_windows_would_not_keep_is_refused() {
    let (folder, _) = file_with("Väinö 象", "old");
    for name in ["nul.pdn", "Con.1.pdn", "com1.json", "12:30.pdn", "who?.pdn"] {
        assert!(write_atomically(folder.path().join(name), "new").is_err(), "{name}");
    }
    for name in ["Väinö 象", "console.pdn"] {
        write_atomically(folder.path().join(name), "new").unwrap();
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[cfg(windows)]
#[test]
fn a_file_that_another_program_keeps_to_itself_is_left_whole() {
    use std::os::windows::fs::OpenOptionsExt;

    let (folder, path) = file_with("a", "old");
    let held = fs::File::options().read(true).share_mode(1).open(&path).unwrap();
    assert_eq!(write_atomically(&path, "new").unwrap_err().path(), path);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    drop(held);
    write_atomically(&path, "new").unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
