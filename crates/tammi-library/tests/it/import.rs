use std::fs;
use std::io::{Cursor, Write};
use std::ops::ControlFlow;

use tammi_library::{Event, FileProblem, Library, Query, Report};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::{Shelf, many_games};

/// The counts, the games left out, and the files left out.
type Told = (Report, Vec<String>, Vec<(String, FileProblem)>);

fn import(shelf: &mut Shelf, names: &[&str]) -> Told {
    let paths: Vec<_> = names.iter().map(|name| shelf.path(name)).collect();
    let root = shelf.path("").to_string_lossy().len();
    let (mut games, mut files) = (Vec::new(), Vec::new());
    let report = shelf.library.import(&paths, |event| {
        match event {
            Event::Rejected { file, entry, .. } => {
                games.push(format!("{} {}", &file[root..], entry.number()))
            }
            Event::Unreadable { file, problem, .. } => {
                files.push((file[root..].to_owned(), problem.clone()))
            }
            _ => {}
        }
        ControlFlow::Continue(())
    });
    (report.unwrap(), games, files)
}

fn zip(method: CompressionMethod, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn find(bytes: &[u8], wanted: &[u8]) -> usize {
    bytes.windows(wanted.len()).position(|window| window == wanted).unwrap()
}

#[test]
fn an_import_skips_duplicates_lists_rejects_and_goes_on() {
    let mut shelf = Shelf::of("9-14 *");
    let games = r#"[Round "1"] 11-15 1-0 [Round "2"] 11-15 22-18 9-13 * [Round "1"] 11-15 1-0
                   [GameType "20"] 32-28 * [Round "?"] 9-14 * [Round "3"] 10-14 *"#;
    fs::write(shelf.path("games.pdn"), games).unwrap();
    let (report, rejects, files) = import(&mut shelf, &["missing.pdn", "games.pdn"]);
    assert_eq!((report.added, report.duplicates, report.rejected, report.unreadable), (2, 2, 2, 1));
    assert_eq!(rejects, ["games.pdn 2", "games.pdn 4"]);
    assert!(matches!(&files[..], [(name, FileProblem::Missing)] if name == "missing.pdn"));
}

#[test]
fn folders_and_archives_are_searched_for_files_of_games() {
    let mut shelf = Shelf::of("");
    let inner = zip(CompressionMethod::Deflated, &[("inner.pdn", b"12-16 *")]);
    let members: [(&str, &[u8]); 5] = [
        ("deep/vuosi ä.PDN", b"10-14 * [Round \"1\"] 10-19 *"),
        ("../outside.pdn", b"10-15 *"),
        ("__MACOSX/._x.pdn", b"\0\x05"),
        ("cover.png", b"\x89PNG"),
        ("inner.zip", &inner),
    ];
    fs::create_dir_all(shelf.path("heap/more")).unwrap();
    fs::write(shelf.path("heap/more/a.zip"), zip(CompressionMethod::Deflated, &members)).unwrap();
    for (name, games) in [("b.pdn", "9-13 *"), ("c.txt", "9-14 *"), ("d.doc", "?"), (".e.pdn", "?")]
    {
        fs::write(shelf.path("heap").join(name), games).unwrap();
    }
    let (report, rejects, files) = import(&mut shelf, &["heap"]);
    assert_eq!((report.added, report.rejected, report.skipped), (4, 1, 2));
    assert!(rejects[0].ends_with("a.zip/deep/vuosi ä.PDN 2"), "{rejects:?}");
    assert!(matches!(&files[..], [(_, FileProblem::NestedArchive)]));
    assert!(!shelf.path("heap/outside.pdn").exists());
}

#[cfg(unix)]
#[test]
fn a_link_back_up_a_folder_is_not_followed_for_ever() {
    let mut shelf = Shelf::of("");
    fs::create_dir(shelf.path("heap")).unwrap();
    fs::write(shelf.path("heap/a.pdn"), "9-13 *").unwrap();
    std::os::unix::fs::symlink(shelf.path("heap"), shelf.path("heap/again")).unwrap();
    let (report, ..) = import(&mut shelf, &["heap"]);
    assert_eq!((report.added, report.duplicates, report.unreadable), (1, 0, 0));
}

#[test]
fn no_game_is_taken_from_a_damaged_member_of_an_archive() {
    let mut shelf = Shelf::of("");
    let mut bytes =
        zip(CompressionMethod::Stored, &[("a.pdn", b"9-13 1-0"), ("b.pdn", b"10-14 *")]);
    fs::write(shelf.path("short.zip"), &bytes[..bytes.len() / 2]).unwrap();
    let at = find(&bytes, b"9-13");
    bytes[at + 3] = b'4';
    fs::write(shelf.path("flipped.zip"), bytes).unwrap();
    let (report, _, files) = import(&mut shelf, &["short.zip", "flipped.zip"]);
    assert_eq!((report.added, &*files[0].0, &*files[1].0), (1, "short.zip", "flipped.zip/a.pdn"));
    assert!(files.iter().all(|(_, problem)| matches!(problem, FileProblem::BadArchive(_))));
}

#[test]
fn an_archive_is_held_to_the_limit_and_to_the_size_that_it_states() {
    let stating = |size: u64| {
        let mut shelf = Shelf::of("");
        let mut bytes = zip(CompressionMethod::Deflated, &[("a.pdn", many_games(50).as_bytes())]);
        // The unpacked size, in the local header and in the central directory.
        for at in [22, find(&bytes, b"PK\x01\x02") + 24] {
            bytes[at..at + 4].copy_from_slice(&(size as u32).to_le_bytes());
        }
        fs::write(shelf.path("a.zip"), bytes).unwrap();
        let (report, _, mut files) = import(&mut shelf, &["a.zip"]);
        assert_eq!(report.added, 0);
        files.remove(0).1
    };
    let limit = 32 << 20;
    assert_eq!(stating(limit + 1), FileProblem::UnpacksTooLarge { limit });
    assert!(matches!(stating(100), FileProblem::BadArchive(_)));
}

#[test]
fn progress_only_goes_forward_and_searches_go_on_meanwhile() {
    let mut shelf = Shelf::of("");
    fs::write(shelf.path("a.pdn"), many_games(600)).unwrap();
    let (reader, mut shares) = (Library::open(shelf.library.path()).unwrap(), Vec::new());
    let watch = |event: Event<'_>| {
        if let Event::Progress { share, report, .. } = event {
            assert_eq!(reader.count(&Query::new()), Ok(report.added));
            shares.push(share.unwrap());
        }
        ControlFlow::Continue(())
    };
    shelf.library.import(&[shelf.path("a.pdn")], watch).unwrap();
    assert!(shares.len() > 4 && shares.is_sorted() && shares.last() == Some(&1.0), "{shares:?}");
}

#[test]
fn a_stopped_import_keeps_its_finished_batches_and_a_second_adds_the_rest() {
    const GAMES: u64 = 7000;
    let (mut shelf, games) = (Shelf::of(""), many_games(GAMES as usize));
    let stop_once_some_are_in = |event: Event<'_>| match event {
        Event::Progress { report, .. } if report.added > 0 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let first =
        shelf.library.import_from("games", games.as_bytes(), stop_once_some_are_in).unwrap();
    assert!(first.cancelled && (1..GAMES).contains(&first.added), "{first:?}");
    assert_eq!(shelf.library.verify(), Ok(first.added));

    let second =
        shelf.library.import_from("games", games.as_bytes(), |_| ControlFlow::Continue(()));
    let second = second.unwrap();
    assert_eq!((second.added, second.duplicates), (GAMES - first.added, first.added));
}
