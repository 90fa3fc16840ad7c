use std::{fs, io::Write};

use tammi_pdn::Format;
use tammi_store::{Content, GameFile, Output};

use crate::{file_with, record};

const PDN: Content = Content::Games(Format::Pdn);
const ONE: &str = "9-14 *\n";
const TWO: &str = "9-14 *\n11-15 *\n";

#[test]
fn what_was_not_read_is_never_destroyed() {
    for (old, content, new, is_whole, fate) in [
        (ONE, PDN, TWO, true, "replaced"),
        (ONE, PDN, TWO, false, "replaced"),
        (TWO, PDN, ONE, true, "kept"),
        ("my notes", PDN, ONE, true, "kept"),
        ("my notes", Content::Svg, "<svg>", true, "kept"),
        ("<svg>9-14</svg>", Content::Svg, "<svg>", true, "replaced"),
        (TWO, PDN, ONE, false, "Incomplete"),
        (ONE, PDN, "", true, "Incomplete"),
        (ONE, Content::Games(Format::Json), "[]", true, "Incomplete"),
        (ONE, Content::Svg, "<svg>", true, "HoldsGames"),
        ("9-14 9-14 *", Content::Page, "<html>", true, "HoldsGames"),
        (&"\u{1}".repeat(99), PDN, ONE, true, "NotGames"),
    ] {
        let (folder, path) = file_with("a", old);
        let result = Output::create(&path, content).and_then(|mut out| {
            out.write_all(new.as_bytes()).unwrap();
            if is_whole { out.commit() } else { out.commit_part().map(|()| None) }
        });
        assert_eq!(fs::read_to_string(&path).unwrap(), if result.is_ok() { new } else { old });
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1 + usize::from(fate == "kept"));
        match result {
            Ok(None) => assert_eq!(fate, "replaced"),
            Ok(Some(copy)) => {
                assert_eq!((fate, &*fs::read_to_string(copy).unwrap()), ("kept", old))
            }
            Err(error) => assert!(format!("{error:?}").contains(fate), "{error:?}"),
        }
    }
}

#[test]
fn a_source_is_replaced_only_as_far_as_it_was_read_for_sure() {
    let in_place = |old: &[u8], is_saved_to: bool| {
        let (_folder, path) = file_with("a.pdn", old);
        let mut out = Output::made_from(&[&path], &path, PDN).unwrap();
        out.write_all(b"1. 9-14 *").unwrap();
        if is_saved_to {
            GameFile::new(&path).save(&record("11-15")).unwrap();
        }
        out.commit().ok().map(|copy| copy.map(|copy| fs::read(copy).unwrap()))
    };
    assert_eq!(in_place(ONE.as_bytes(), false), Some(None));
    assert_eq!(in_place(ONE.as_bytes(), true), None);
    let guessed = b"{\xc6\xf3\xea} 9-14 *";
    assert_eq!(in_place(guessed, false), Some(Some(guessed.into())));
}

#[test]
fn a_name_that_stands_for_another_format_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.html", "a.HTM", "a.svg", "a.png", "a.pdf", "a.zip"] {
        assert!(GameFile::new(folder.path().join(name)).save(&record(ONE)).is_err());
    }
    for (name, content) in [("a.json", PDN), ("a.pdn", Content::Page), ("a.png", Content::Svg)] {
        assert!(Output::create(folder.path().join(name), content).is_err());
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
