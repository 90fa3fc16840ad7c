//! The app: one frame collects finished work, draws the views, and does what they asked.

use std::mem;
use std::path::Path;
use std::time::Duration;

use egui::{Context, ThemePreference, Ui, ViewportCommand};
use tammi_coach::Learners;
use tammi_play::Edit;
use tammi_session::{Command, Session};
use tammi_store::{Error, Home};
use tammi_text::Language;

use crate::action::{Action, Next, Request};
use crate::cx::Cx;
use crate::engine::Engines;
use crate::filing::Filing;
use crate::host::{Host, Liberties};
use crate::memory::Memory;
use crate::model::Model;
use crate::notice::Notice;
use crate::panel::{Panel, Place};
use crate::settings::{Settings, Theme};
use crate::sound::Speaker;
use crate::views::table::Table;
use crate::views::{input, menu, side};
use crate::{look, news, panels, status};

/// The whole program, to be shown in an [`eframe`] window or by [`show`](Self::show).
pub struct App {
    pub(crate) host: Host,
    pub(crate) model: Model,
    engines: Engines,
    filing: Filing,
    memory: Memory,
    speaker: Speaker,
    table: Table,
    panels: Vec<Box<dyn Panel>>,
    /// The place among the panels of the tab that is chosen.
    tab: usize,
    title: String,
}

impl App {
    /// An app that keeps its settings and data in the folder `home`.
    pub fn new(ctx: &Context, home: &Path) -> Self {
        let host = Host::new(ctx, Home::at(home), Liberties::ALL);
        Self::start(Settings::load(&host.home), host, None)
    }

    /// `language` is spoken for this run, whatever the settings say.
    pub(crate) fn start(
        settings: Result<Settings, Error>,
        mut host: Host,
        language: Option<Language>,
    ) -> Self {
        look::install(&host.ctx);
        let (learners, damage) = Learners::load_or_stand_in(&host.home);
        let mut chosen = settings.as_ref().cloned().unwrap_or_default();
        chosen.game.suit(learners.current());
        host.home = learners.home(&host.home);
        let mut model = Model::new(chosen);
        model.set_learners(learners);
        (model.language, model.text) = (language, model.settings.text(language));
        host.ctx.set_zoom_factor(model.settings.window.zoom);
        model.effects.push(Action::Settings(Box::new(model.settings.clone())));
        model.notice = damage.map(|damage| Notice::problem(model.text.stood_in(&damage)));
        let memory = Memory::wake(&mut model, &host, settings.err());
        let (engines, panels) = (Engines::new(&host), panels::all());
        let (filing, speaker, table, title) = Default::default();
        let mut app =
            Self { host, model, engines, filing, memory, speaker, table, panels, tab: 0, title };
        app.act(Vec::new());
        app
    }

    /// Begins to open a file of games, as File ▸ Open does.
    pub fn open(&mut self, path: &Path) {
        self.act(vec![Action::File(Request::Leave(Next::File(path.to_owned())))]);
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.tick();
        let Self { model, host, engines, filing, table, panels, tab, .. } = self;
        let actions = Cx::run(model, host, |cx| {
            menu::show(ui, cx, panels);
            let is_shown = |place| matches!(place, Place::Screen(it) if Some(it) == model.screen());
            if let Some(screen) = panels.iter_mut().find(|panel| is_shown(panel.place())) {
                screen.show(ui, cx);
            } else {
                side::show(ui, cx, panels, tab, &engines.analysis);
                table.show(ui, cx, Some(&engines.analysis));
            }
            panels.iter_mut().for_each(|panel| panel.update(cx));
            input::read(ui, cx);
            filing.show_picker(cx);
        });
        self.act(actions);
    }

    /// What must go on even while the window is hidden.
    fn tick(&mut self) {
        let (model, host) = (&mut self.model, &self.host);
        self.filing.tend(model, host);
        news::hear(model);
        if let Some(deadline) = model.session().deadline().filter(|_| model.online().is_none()) {
            match deadline.checked_sub(model.now()) {
                Some(wait) => host.ctx.request_repaint_after(wait + Duration::from_millis(20)),
                None => model.apply(Command::Tick),
            }
        }
        // A reply waits until the move before it has been seen, unless that would cost it time.
        self.table.follow(model, host.ctx.time());
        let may_reply = !self.table.board.is_moving(host.ctx.time())
            || model.session().running_clock().is_some();
        self.engines.tend(model, host, may_reply);
        self.memory.tend(model, host, self.filing.is_closing);
        let title = status::window_title(model);
        if mem::replace(&mut self.title, title) != self.title {
            host.ctx.send_viewport_cmd(ViewportCommand::Title(self.title.clone()));
        }
        self.act(Vec::new());
    }

    /// Carries out these actions, and all that follows from them.
    fn act(&mut self, mut actions: Vec<Action>) {
        actions.splice(..0, mem::take(&mut self.model.effects));
        for action in actions {
            self.host.ctx.request_repaint();
            let mut taker = None;
            let sequel = Cx::run(&self.model, &self.host, |cx| {
                taker = self.panels.iter_mut().position(|panel| panel.hear(cx, &action));
            });
            match taker.map(|index| (index, self.panels[index].place())) {
                Some((_, Place::Screen(name))) => self.model.turn_to(Some(name)),
                Some((index, Place::Tab(..))) => {
                    self.tab = index;
                    self.table.put_card_away(&self.model);
                }
                Some(_) => {}
                None => self.obey(action),
            }
            self.act(sequel);
        }
    }

    fn obey(&mut self, action: Action) {
        let (model, host) = (&mut self.model, &self.host);
        match action {
            Action::Play(mv) if model.may_move() => model.command(Command::Play(mv)),
            Action::PlayOn => model.play_on(),
            Action::AddLine(moves) => {
                model.command(Command::Study);
                let first = moves.first().copied().map(Action::Play);
                model.edit(Edit::Line(moves));
                model.effects.extend(first);
            }
            Action::GoTo(node) => model.command(Command::GoTo(node)),
            Action::Command(command) => model.command(command),
            Action::Edit(edit) => model.edit(edit),
            Action::Annotate(review) => model.annotate(&review),
            Action::Replace => model.begin_replacing(),
            Action::Mend(entry, ply) => model.mend(*entry, ply),
            Action::Send(act) => model.send(act),
            Action::Hint => {
                self.table.board.entry.cancel();
                model.ask_for_hint();
            }
            Action::Book(book) => model.loaded_book = book,
            Action::Insist => model.insist(),
            Action::Learners(learners) => self.take_learners(*learners),
            Action::Analyse => model.is_analysing ^= true,
            Action::Analyst(analyst) => {
                self.host.set_analyst(analyst);
                self.engines = Engines::new(&self.host);
            }
            Action::Flip => model.flip(),
            Action::FocusBoard => self.table.wants_focus = model.screen().is_none(),
            Action::ShowBoard => model.turn_to(None),
            Action::Notify(notice) => model.notice = Some(notice),
            Action::Sound(cue) if model.settings.sound => self.speaker.play(cue),
            Action::Copy(text, words) => {
                host.ctx.copy_text(text);
                model.tell(words);
            }
            Action::Paste => host.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Settings(settings) => {
                host.ctx.set_theme(match settings.theme {
                    Theme::System => ThemePreference::System,
                    Theme::Light => ThemePreference::Light,
                    Theme::Dark => ThemePreference::Dark,
                });
                model.set_settings(*settings);
            }
            Action::File(request) => self.filing.request(request, model, host),
            // A game from a file is saved only once it is in that file.
            Action::Kept(number, record)
                if number == model.game_number() && model.file.is_none() =>
            {
                model.set_saved(*record);
            }
            _ => {}
        }
    }

    /// Another learner gets their own game. So does one who has just said how well they play, if none is under way.
    fn take_learners(&mut self, learners: Learners) {
        let model = &mut self.model;
        let is_another = learners.number() != model.learners.number();
        let is_idle = !model.is_mine && !model.session().is_studying() && model.online().is_none();
        let is_due = is_another || is_idle && learners.new_answer(&model.learners).is_some();
        self.host.home = learners.home(&self.host.home);
        model.set_learners(learners);
        model.keepings += 1;
        if is_due {
            let game = Request::Leave(Session::new(&model.settings.game.options()).into());
            let resume = (is_another && !model.is_changed()).then_some(Request::Resume);
            model.effects.extend([game].into_iter().chain(resume).map(Action::File));
        }
    }

    /// Writes what is left to write, once the window has gone.
    pub(crate) fn close(&mut self) {
        self.filing.finish(&mut self.model, &self.host);
        self.memory.finish(&self.model, self.filing.is_closing);
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.filing.guard_closing(&mut self.model, &self.host);
        self.tick();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}
