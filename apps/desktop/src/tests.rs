//! The app driven as a person would, by what a screen reader sees. No display is needed.

mod coach;
mod endgame;
mod files;
mod library;
mod memory;
mod online;
mod outside;
mod playing;
mod studying;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use egui::{Event, Key, Modifiers, OutputCommand, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tammi_pdn::{Reader, Record};
use tempfile::TempDir;

use crate::App;

/// Long enough for a machine that is busy with much else.
const PATIENCE: Duration = Duration::from_secs(60);
const TWO_PEOPLE: &str =
    r#"{"version": 1, "language": "en", "game": {"engine": [false, false], "level": 1}}"#;

pub(crate) fn record(pdn: &str) -> Record {
    Reader::new(pdn.as_bytes()).next().unwrap().unwrap().into_record()
}

/// The app at its smallest size, with a home folder of its own.
pub(crate) struct Window {
    pub(crate) harness: Harness<'static, App>,
    home: Rc<TempDir>,
}

impl Window {
    /// In English, with a game between two people.
    pub(crate) fn new() -> Self {
        Self::with_settings(TWO_PEOPLE)
    }

    pub(crate) fn with_settings(json: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("desktop.json"), json).unwrap();
        Self::at(Rc::new(home))
    }

    fn at(home: Rc<TempDir>) -> Self {
        let builder = Harness::builder().with_size([800.0, 600.0]).with_step_dt(0.01);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, home.path()));
        let mut window = Self { harness, home };
        window.settle();
        window
    }

    /// A window on a file that holds this text.
    pub(crate) fn on_file(pdn: &str) -> (Self, PathBuf) {
        let mut window = Self::new();
        let path = window.path("games.pdn");
        fs::write(&path, pdn).unwrap();
        window.open(&path);
        (window, path)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(crate) fn open(&mut self, path: &Path) {
        self.harness.state_mut().open(path);
        self.settle();
    }

    /// Runs frames until nothing moves and no file or engine is awaited.
    pub(crate) fn settle(&mut self) {
        self.until("the window to settle", |window| {
            let output = window.harness.output().viewport_output.values();
            let is_still = output.into_iter().all(|it| it.repaint_delay > Duration::ZERO);
            is_still && !window.harness.state().is_busy()
        });
    }

    pub(crate) fn until(&mut self, what: &str, mut is_so: impl FnMut(&Self) -> bool) {
        let start = Instant::now();
        loop {
            // Half a second passes, so that a move is over in a frame or two.
            self.harness.input_mut().time = Some(self.harness.ctx.time() + 0.5);
            self.harness.step();
            if is_so(self) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
            thread::sleep(Duration::from_millis(1));
        }
    }

    pub(crate) fn click(&mut self, label: &str) {
        let controls = self.harness.query_all_by_label(label);
        // Menus and dialogs come last, and lie on top.
        controls.rev().find(|it| it.accesskit_node().role() != Role::Label).expect(label).click();
        self.settle();
    }

    pub(crate) fn menu(&mut self, menu: &str, entry: &str) {
        self.click(menu);
        self.click(entry);
    }

    pub(crate) fn square(&self, number: u8) -> Node<'_> {
        let name = format!("Square {number},");
        self.harness.get_by(move |node| node.label().is_some_and(|label| label.starts_with(&name)))
    }

    /// What a screen reader says of a square, after its number.
    pub(crate) fn on(&self, number: u8) -> String {
        let label = self.square(number).accesskit_node().label().unwrap();
        label.split_once(", ").unwrap().1.to_owned()
    }

    pub(crate) fn click_squares(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.square(number).click();
            self.settle();
        }
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub(crate) fn press_command(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    /// Types moves at the board, each followed by Enter.
    pub(crate) fn type_moves(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            self.harness.event(Event::Text(mv.to_owned()));
            self.press(Key::Enter);
        }
    }

    /// Replaces the text of a field.
    pub(crate) fn fill(&mut self, label: &str, text: &str) {
        let mut fields = self.harness.get_all_by_label(label);
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        fields.find(|it| is_field(it.accesskit_node().role())).unwrap().focus();
        drop(fields);
        self.settle();
        self.press_command(Key::A);
        self.send(Event::Text(text.to_owned()));
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
    }

    /// What the last frame put on the clipboard.
    pub(crate) fn copied(&self) -> Option<&str> {
        self.harness.output().platform_output.commands.iter().find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    pub(crate) fn expect(&self, words: &str) {
        let labels = self.harness.query_all_by_role(Role::Label).filter_map(|it| it.value());
        assert!(self.shows(words), "{words:?} is not among {:?}", labels.collect::<Vec<_>>());
    }

    /// The moves of the record, with comments and variations, and then its result.
    pub(crate) fn moves(&self) -> String {
        let record = self.harness.state().model.session().record_so_far();
        let pdn = record.to_string();
        let moves = pdn.lines().filter(|line| !line.starts_with('['));
        moves.collect::<Vec<_>>().join(" ").trim().replace('*', record.tags().result().as_str())
    }

    pub(crate) fn fen(&self) -> String {
        self.harness.state().model.position().to_string()
    }
}
