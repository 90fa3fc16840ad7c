//! The app driven as a person would, by what a screen reader sees. No display is needed.

mod coach;
mod endgame;
mod files;
mod history;
mod learners;
mod library;
mod memory;
mod online;
mod outside;
mod playing;
mod preparing;
mod solver;
mod studying;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use egui::{Event, Key, Modifiers, OutputCommand, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tammi_store::{History, Home};
use tempfile::TempDir;

use crate::app::App;
use crate::host::{Host, Liberties};
use crate::settings::Settings;

/// Long enough for a machine that is busy with much else.
const PATIENCE: Duration = Duration::from_secs(300);
const TWO_PEOPLE: &str =
    r#"{"version": 1, "language": "en", "game": {"engine": [false, false], "level": 1}}"#;

const AGAINST_THE_ENGINE: &str = r#"{"version": 1, "language": "en", "game": {"level": 1}}"#;

/// The app at its smallest size, with a home folder of its own.
struct Window {
    harness: Harness<'static, App>,
    home: Rc<TempDir>,
}

impl Window {
    /// In English, with a game between two people.
    fn new() -> Self {
        Self::with_settings(TWO_PEOPLE)
    }

    fn with_settings(json: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("desktop.json"), json).unwrap();
        Self::at(Rc::new(home))
    }

    fn at(home: Rc<TempDir>) -> Self {
        let builder = Harness::builder().with_size([800.0, 600.0]).with_step_dt(0.01);
        let harness = builder.build_eframe(|creation| {
            // A test puts nothing on the screen, and leaves no builder in a folder that is about to go.
            let may = Liberties { file_dialog: false, basic_tables: false, local_network: false };
            let host = Host::new(&creation.egui_ctx, Home::at(home.path()), may);
            App::start(Settings::load(&host.home), host, None)
        });
        let mut window = Self { harness, home };
        window.settle();
        window
    }

    /// A window that studies this game or position.
    fn studying(text: &str) -> Self {
        let mut window = Self::new();
        window.paste(text);
        window
    }

    /// A window on a file that holds this text.
    fn on_file(pdn: &str) -> (Self, PathBuf) {
        let mut window = Self::new();
        let path = window.path("games.pdn");
        fs::write(&path, pdn).unwrap();
        window.open(&path);
        (window, path)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn open(&mut self, path: &Path) {
        self.harness.state_mut().open(path);
        self.settle();
    }

    /// Runs frames until nothing moves and no file or engine is awaited.
    fn settle(&mut self) {
        let mut was_idle = false;
        self.until("the window to settle", |window| {
            let (app, output) = (window.harness.state(), window.harness.output());
            let is_still =
                output.viewport_output.values().all(|it| it.repaint_delay > Duration::ZERO);
            // Analysis never ends. Any other job may have ended too late for this frame, but not for the next.
            let is_idle =
                Arc::strong_count(&app.host.jobs) <= 1 + usize::from(app.model.is_analysing);
            std::mem::replace(&mut was_idle, is_idle) && is_idle && is_still
        });
    }

    fn wait_for(&mut self, words: &str) {
        self.until(words, |window| window.shows(words));
        self.settle();
    }

    /// Another run in the same home folder, after this one has ended without a word.
    fn after_a_crash(self) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::at(home)
    }

    fn after_closing(mut self) -> Self {
        self.harness.state_mut().close();
        self.after_a_crash()
    }

    /// The games of the history as PDN, newest first.
    fn history(&self) -> Vec<String> {
        let games = History::new(&Home::at(self.home.path())).games(drop);
        games.map(|game| game.reopen().unwrap().0.to_string()).collect()
    }

    fn choose_file(&mut self, name: &str, answer: &str) {
        self.fill("Path of the file", &self.path(name).to_string_lossy());
        self.click(answer);
    }

    fn until(&mut self, what: &str, mut is_so: impl FnMut(&Self) -> bool) {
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

    fn click(&mut self, label: &str) {
        let controls = self.harness.query_all_by_label(label);
        // Menus and dialogs come last, and lie on top.
        controls.rev().find(|it| it.accesskit_node().role() != Role::Label).expect(label).click();
        self.settle();
    }

    fn menu(&mut self, menu: &str, entry: &str) {
        self.click(menu);
        self.click(entry);
    }

    fn square(&self, number: u8) -> Node<'_> {
        let name = format!("Square {number},");
        self.harness.get_by(move |node| node.label().is_some_and(|label| label.starts_with(&name)))
    }

    /// What a screen reader says of a square, after its number.
    fn on(&self, number: u8) -> String {
        let label = self.square(number).accesskit_node().label().unwrap();
        label.split_once(", ").unwrap().1.to_owned()
    }

    fn click_squares(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.square(number).click();
            self.settle();
        }
    }

    fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    fn press_command(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    /// Types moves at the board, each followed by Enter.
    fn type_moves(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            self.harness.event(Event::Text(mv.to_owned()));
            self.press(Key::Enter);
        }
    }

    /// Replaces the text of a field.
    fn fill(&mut self, label: &str, text: &str) {
        let mut fields = self.harness.get_all_by_label(label);
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        fields.find(|it| is_field(it.accesskit_node().role())).unwrap().focus();
        drop(fields);
        self.settle();
        self.press_command(Key::A);
        self.send(Event::Text(text.to_owned()));
    }

    fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
    }

    /// What the last frame put on the clipboard.
    fn copied(&self) -> Option<&str> {
        self.harness.output().platform_output.commands.iter().find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text.as_str()),
            _ => None,
        })
    }

    fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    fn expect(&self, words: &str) {
        let labels = self.harness.query_all_by_role(Role::Label).filter_map(|it| it.value());
        assert!(self.shows(words), "{words:?} is not among {:?}", labels.collect::<Vec<_>>());
    }

    /// The moves of the record, with comments and variations, and then its result.
    fn moves(&self) -> String {
        let record = self.harness.state().model.session().record_so_far();
        let pdn = record.to_string();
        let moves = pdn.lines().filter(|line| !line.starts_with('['));
        moves.collect::<Vec<_>>().join(" ").trim().replace('*', record.tags().result().as_str())
    }

    fn fen(&self) -> String {
        self.harness.state().model.position().to_string()
    }
}
