//! This build's engine, in this process.

use std::{fs::File, io::Read, path::Path};

use tammi_ai::{Analysis, Book, Engine, Level, Limit, Network, Search, Turn};
use tammi_core::{Game, Move};
use tammi_endgame::Tables;
use tammi_store::Home;

use crate::{
    Fault, Report,
    brain::{Brain, Task},
    hub::Line,
    settings::Settings,
};

pub(crate) const NAME: &str = "Tammi";
pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) struct Tammi {
    engine: Engine,
    settings: Settings,
    /// The settings that the tables were opened for. They are opened when the settings are all in.
    prepared: Option<Settings>,
}

impl Tammi {
    pub(crate) fn new() -> Self {
        let (mut engine, settings) = (Engine::new(), Settings::default());
        engine.set_hash(settings.hash);
        Self { engine, settings, prepared: None }
    }

    /// Takes all of the settings or, on failure, none.
    pub(crate) fn configure(&mut self, new: Settings) -> Result<(), Fault> {
        // A new engine has the built-in book, as the default settings do, and reads it only when it is wanted.
        let is_new_book =
            (new.book, &new.book_file) != (self.settings.book, &self.settings.book_file);
        let book = new.book_file.as_deref().filter(|_| is_new_book).map(read_book).transpose()?;
        if new.network != self.settings.network {
            let network = new.network.as_deref().map(read_network).transpose()?;
            self.engine.set_network(network.unwrap_or_else(Network::built_in));
        }
        if new.hash != self.settings.hash {
            self.engine.set_hash(new.hash);
        }
        self.engine.set_threads(new.threads);
        if is_new_book {
            self.engine.set_book(new.book.then(|| book.unwrap_or_else(Book::built_in)));
        }
        self.settings = new;
        Ok(())
    }

    fn open_tables(&mut self) {
        let wanted = |settings: &Settings| (settings.tables, settings.endgame.clone());
        if self.prepared.as_ref().map(wanted) == Some(wanted(&self.settings)) {
            return;
        }
        let usual = || Some(Home::find().ok()?.endgame_dir());
        let folder = self.settings.endgame.clone().or_else(usual);
        self.engine.set_tables(folder.filter(|_| self.settings.tables).map(Tables::open));
        self.prepared = Some(self.settings.clone());
    }
}

fn read_book(path: &Path) -> Result<Book, Fault> {
    Book::open(path).map_err(|error| Fault::refusal(format!("{}: {error}", path.display())))
}

fn read_network(path: &Path) -> Result<Network, Fault> {
    let refuse =
        |reason: &dyn std::error::Error| Fault::refusal(format!("{}: {reason}", path.display()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(64 << 20).read_to_end(&mut bytes))
        .map_err(|error| refuse(&error))?;
    Network::from_bytes(&bytes).map_err(|error| refuse(&error))
}

impl Brain for Tammi {
    fn name(&self) -> String {
        NAME.to_owned()
    }

    fn parameters(&self) -> Vec<Line> {
        self.settings.parameters()
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let mut settings = self.settings.clone();
        settings.set(name, value).map_err(Fault::refusal)?;
        self.configure(settings)
    }

    fn prepare(&mut self) -> Result<(), Fault> {
        self.open_tables();
        // The first search makes the transposition table, and clearing it touches its pages.
        self.engine.search(&Game::new(), Limit::depth(1));
        // Asking for a book move reads the book.
        self.engine.book_move(&Game::new(), &Turn::new(Level::MAX));
        self.new_game()
    }

    fn new_game(&mut self) -> Result<(), Fault> {
        self.engine.clear();
        Ok(())
    }

    fn think(&mut self, task: &Task<'_>, listen: &mut dyn FnMut(Report)) -> Result<Move, Fault> {
        self.open_tables();
        let (limit, stop) = (task.budget.limit(), task.stop.clone());
        let seed = if self.settings.seed == 0 { fastrand::u64(..) } else { self.settings.seed };
        let turn = Turn::new(self.settings.level)
            .seed(seed)
            .limit(limit)
            .book_choice(self.settings.book_choice);
        let is_known = task.game.position().count_moves() == 1
            || self.engine.book_move(task.game, &turn).is_some();
        let chosen = if !task.is_analysis && (is_known || self.settings.level != Level::MAX) {
            self.engine.choose(task.game, &turn.stop(stop))
        } else {
            let search = Search::new(limit).stop(stop);
            let found = self.engine.search_with(task.game, &search, |found| listen(report(found)));
            listen(report(&found));
            found.best_move()
        };
        chosen.ok_or_else(|| Fault::refusal("the game is over"))
    }
}

fn report(analysis: &Analysis) -> Report {
    Report {
        depth: Some(analysis.depth()),
        nodes: Some(analysis.nodes()),
        time: Some(analysis.time()),
        score: Some(analysis.score().centimen()),
        line: analysis.lines().first().map_or_else(Vec::new, |line| line.moves().to_vec()),
        remark: String::new(),
    }
}
