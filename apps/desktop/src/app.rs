//! The app: one frame collects finished work, draws the views, and does what they asked.

mod asking;
mod filing;
mod input;
mod memory;
mod online;
mod outside;
mod playing;

use std::collections::VecDeque;
use std::path::Path;

use egui::{Context, Ui, ViewportCommand};
use tammi_endgame::Tables;
use tammi_session::Command;
use tammi_store::{Error, Home};

use crate::action::{Action, Next, Request};
use crate::classroom::Classroom;
use crate::engine::Engines;
use crate::look;
use crate::model::Model;
use crate::settings::Settings;
use crate::sound::{Cue, Speaker};
use crate::views::dialogs::Dialog;
use crate::views::editor::Editor;
use crate::views::game_list::GameList;
use crate::views::side::Side;
use crate::views::table::Table;
use crate::views::{self, Cx};
use filing::Filing;
pub(crate) use input::keys_are_free;
use memory::Memory;

/// What fills the window under the menus.
enum Screen {
    Board,
    Games,
    Editor(Editor),
    Classroom(Box<Classroom>),
}

/// The whole program, to be shown in an [`eframe`] window or by [`show`](Self::show).
pub struct App {
    ctx: Context,
    home: Home,
    pub(crate) model: Model,
    engines: Engines,
    filing: Filing,
    memory: Memory,
    speaker: Speaker,
    screen: Screen,
    table: Table,
    side: Side,
    games: GameList,
    /// The first is open, and the others wait their turn.
    dialogs: VecDeque<Dialog>,
    title: String,
    /// Whether the clocks were running when the board left the screen.
    paused: bool,
}

impl App {
    /// An app that keeps its settings and data in the folder `home`.
    pub fn new(ctx: &Context, home: &Path) -> Self {
        let home = Home::at(home);
        let settings = Settings::load(&home);
        Self::with_settings(ctx, home, settings)
    }

    pub(crate) fn with_settings(
        ctx: &Context,
        home: Home,
        settings: Result<Settings, Error>,
    ) -> Self {
        look::install(ctx);
        let (settings, fault) = match settings {
            Ok(settings) => (settings, None),
            Err(fault) => (Settings::default(), Some(fault)),
        };
        let mut app = Self {
            ctx: ctx.clone(),
            engines: Engines::new(Tables::open(home.endgame_dir())),
            memory: Memory::new(&home, &settings, fault.is_none()),
            model: Model::new(settings),
            home,
            filing: Filing::default(),
            speaker: Speaker::default(),
            screen: Screen::Board,
            table: Table::default(),
            side: Side::new(),
            games: GameList::default(),
            dialogs: VecDeque::new(),
            title: String::new(),
            paused: false,
        };
        fault.into_iter().for_each(|fault| app.fail("failed-settings", &fault));
        app.wake();
        app
    }

    /// Begins to open a file of games, as File ▸ Open does.
    pub fn open(&mut self, path: &Path) {
        self.act(Action::Leave(Next::File(path.to_owned())));
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.tick();
        let at_board = matches!(self.screen, Screen::Board);
        let cx = Cx::new(&self.model, &self.home, &self.engines.tables, at_board);
        let analysis = &self.engines.analysis;
        views::menu::show(ui, &cx, &mut self.side.panels, analysis.is_on());
        match (&mut self.screen, &self.model.file) {
            (Screen::Editor(editor), _) => editor.show(ui, &cx),
            (Screen::Classroom(classroom), _) => classroom.show(ui, &cx),
            (Screen::Games, Some(file)) => self.games.show(ui, &cx, file),
            _ => {
                self.side.show(ui, &cx, analysis);
                self.table.show(ui, &cx, Some(analysis), self.engines.hint());
            }
        }
        self.side.panels.iter_mut().for_each(|panel| panel.update(&self.ctx, &cx));
        if self.dialogs.front_mut().is_some_and(|dialog| dialog.show(&self.ctx, &cx)) {
            self.dialogs.pop_front();
            self.ctx.request_repaint();
        }
        input::read(ui, &cx);
        for action in cx.into_actions() {
            self.act(action);
        }
        self.show_picker();
    }

    /// What must go on even while the window is hidden.
    fn tick(&mut self) {
        self.tend_files();
        self.tend_online();
        self.tend_game();
        self.tend_memory();
        let title = self.model.window_title();
        if title != self.title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn act(&mut self, action: Action) {
        self.ctx.request_repaint();
        match action {
            Action::Verb(verb) => self.obey(verb),
            Action::Play(mv) if self.model.may_move() => self.command(Command::Play(mv)),
            Action::Play(_) => {}
            Action::Refused => self.sound(Cue::Refusal),
            Action::AddLine(moves) => self.add_line(&moves),
            Action::GoTo(node) => self.command(Command::GoTo(node)),
            Action::Command(command) => self.command(command),
            Action::Edit(edit) => self.model.edit(edit),
            Action::Notify(notice) => self.model.notice = Some(notice),
            Action::Kept(game_number, record) => {
                // A game from a file is saved only once it is in that file.
                if self.model.game_number() == game_number && self.model.file.is_none() {
                    self.model.set_saved(*record);
                }
            }
            Action::Settings(settings) => self.change_settings(*settings),
            Action::NewGame(choice) => self.new_game(choice),
            Action::ShowBoard => self.turn_to(Screen::Board),
            Action::Class(subject) => {
                let cx = Cx::new(&self.model, &self.home, &self.engines.tables, false);
                self.turn_to(Screen::Classroom(Box::new(Classroom::new(&self.ctx, &cx, subject))));
            }
            Action::Sound(cue) => self.sound(cue),
            Action::File(request) => self.request(request),
            Action::Leave(next) => self.request(Request::Leave(next)),
        }
    }

    /// The clocks stand still while the board is out of sight.
    fn turn_to(&mut self, screen: Screen) {
        if !matches!(screen, Screen::Board) {
            self.paused |= self.model.session().running_clock().is_some();
            self.apply(Command::Pause);
        } else if std::mem::take(&mut self.paused) {
            self.apply(Command::Resume);
        }
        self.screen = screen;
    }

    fn fail(&mut self, title: &'static str, error: &Error) {
        self.dialogs.push_back(Dialog::Failure(title, self.model.text.store_error(error)));
    }

    fn sound(&mut self, cue: Cue) {
        if self.model.settings.sound {
            self.speaker.play(cue);
        }
    }

    /// Whether a file or the engine is still to be heard from.
    #[cfg(test)]
    pub(crate) fn is_busy(&self) -> bool {
        matches!(&self.screen, Screen::Classroom(room) if room.is_busy())
            || self.filing.is_busy()
            || self.engines.is_busy()
            || self.games.is_busy()
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.tick();
        self.guard_closing();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}
