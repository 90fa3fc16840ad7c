use std::fs;

use serde::{Deserialize, Serialize};
use tammi_store::{Document, ErrorKind, Home, load, load_or_stand_in, save};

use crate::file_with;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Settings {
    level: u8,
    #[serde(default)]
    sound: bool,
}

impl Document for Settings {
    const VERSION: u32 = 2;
}

const SETTINGS: Settings = Settings { level: 3, sound: false };

#[test]
fn an_earlier_version_opens_even_after_notepad() {
    let stored = include_str!("../fixtures/document-v1.json");
    for text in [stored.to_owned(), format!("\u{feff}{}", stored.replace('\n', "\r\n"))] {
        let (_folder, path) = file_with("settings.json", text);
        assert_eq!(load(path).unwrap(), Some(SETTINGS));
    }
}

#[test]
fn saving_makes_the_folder_and_writes_the_version_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = Home::at(folder.path().join("new")).config_dir().join("settings.json");
    save(&path, &SETTINGS).unwrap();
    assert!(fs::read_to_string(path).unwrap().starts_with("{\n  \"version\": 2,\n  \"level\": 3"));
}

#[test]
fn a_newer_or_damaged_document_is_refused_by_name_and_left_untouched() {
    for text in [
        r#"{"version": 3}"#,
        "",
        "[]",
        r#"{"level": 3}"#,
        r#"{"version": 1, "level": "x"}"#,
        r#"{"version": 1, "le"#,
    ] {
        let (_folder, path) = file_with("settings.json", text);
        for error in [load::<Settings>(&path).unwrap_err(), save(&path, &SETTINGS).unwrap_err()] {
            assert!(error.to_string().contains("settings.json"));
            assert_eq!(
                matches!(error.kind(), ErrorKind::Newer(3)),
                text.contains("n\": 3"),
                "{text}"
            );
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn another_file_stands_in_for_a_damaged_one_until_that_is_removed() {
    let (_folder, path) = file_with("settings.json", "{");
    let (settings, stand_in, damage) = load_or_stand_in::<Settings>(&path);
    assert_eq!((settings, damage.unwrap().path()), (Settings::default(), &*path));
    save(stand_in, &SETTINGS).unwrap();
    assert_eq!((load_or_stand_in(&path).0, fs::read(&path).unwrap()), (SETTINGS, b"{".into()));
    fs::remove_file(&path).unwrap();
    assert!(matches!(load_or_stand_in(&path), (SETTINGS, file, None) if file == path));
}
