//! What outlasts the window: the settings, and a copy of unsaved work.

use egui::ThemePreference;
use tammi_pdn::Record;
use tammi_store::Home;
use tammi_text::{Language, say};

use super::App;
use crate::files::{Draft, Keeper, Slot};
use crate::model::Notice;
use crate::settings::{Settings, Theme};

pub(super) struct Memory {
    /// `None` if the settings file could not be read, and so must be left as it is.
    settings: Option<Keeper<Settings>>,
    kept_settings: Settings,
    draft: Option<(Slot, Keeper<Draft>)>,
    /// The revision of the record in the draft, if there is a draft.
    drafted: Option<u64>,
    has_draft_failed: bool,
}

impl Memory {
    pub(super) fn new(home: &Home, settings: &Settings, may_write: bool) -> Self {
        let keeper = may_write.then(|| Keeper::new(Settings::path(home)));
        Self {
            settings: keeper,
            kept_settings: settings.clone(),
            draft: None,
            drafted: None,
            has_draft_failed: false,
        }
    }
}

impl App {
    /// Takes up the settings, and any adjourned game or work that a crash has left.
    pub(super) fn wake(&mut self) {
        self.ctx.set_zoom_factor(self.model.settings.window.zoom);
        self.change_settings(self.model.settings.clone());

        let mut faults = Vec::new();
        let slot = Slot::claim(&self.home, &mut faults);
        faults.first().into_iter().for_each(|fault| self.fail("failed-recovery", fault));
        let Some(mut slot) = slot else { return };
        if let Some((draft, session)) = slot.found.take() {
            self.put_on_board(session, None);
            self.model.set_saved(Record::new());
            self.memory.drafted = Some(self.model.revision());
            self.tell("notice-recovered");
            self.start(
                move || draft.reopen(),
                |app, origin| {
                    if let Some((file, record)) = origin {
                        app.model.file = Some(file);
                        app.model.set_saved(record);
                    }
                },
            );
        }
        let keeper = Keeper::new(slot.path.clone());
        self.memory.draft = Some((slot, keeper));
    }

    /// Speaks a language for this run, whatever the settings say.
    pub(crate) fn speak(&mut self, code: &str) {
        self.model.language = Language::from_code(code);
        self.change_settings(self.model.settings.clone());
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        self.ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        self.model.set_settings(settings);
    }

    pub(super) fn tend_memory(&mut self) {
        self.note_window();
        self.note_changes();
        if let Some(error) = self.memory.settings.as_mut().and_then(|keeper| keeper.work(&self.ctx))
        {
            self.fail("failed-settings", &error);
        }
        if let Some(error) =
            self.memory.draft.as_mut().and_then(|(_, keeper)| keeper.work(&self.ctx))
        {
            self.memory.has_draft_failed = true;
            let reason = self.model.text.store_error(&error);
            let words = say!(self.model.text, "failed-keeping", reason);
            self.model.notice = Some(Notice::problem(words));
        }
    }

    /// Whether closing the window leaves the game in the draft, to be there at the next start.
    pub(super) fn adjourns(&self) -> bool {
        self.model.can_adjourn() && self.memory.draft.is_some() && !self.memory.has_draft_failed
    }

    fn note_window(&mut self) {
        let (window, zoom) = (&mut self.model.settings.window, self.ctx.zoom_factor());
        let size = (self.ctx.viewport_rect().size() * zoom).round();
        let viewport = self.ctx.input(|input| input.viewport().clone());
        if viewport.minimized != Some(true) && viewport.fullscreen != Some(true) {
            (window.maximised, window.zoom) = (viewport.maximized == Some(true), zoom);
            if !window.maximised {
                window.size = size.into();
            }
        }
    }

    fn note_changes(&mut self) {
        let is_dealt_with = self.filing.is_closing && !self.adjourns();
        let (memory, model) = (&mut self.memory, &self.model);
        if model.settings != memory.kept_settings {
            memory.kept_settings = model.settings.clone();
            memory.settings.iter_mut().for_each(|keeper| keeper.keep(Some(model.settings.clone())));
        }
        let wanted = (model.is_changed() && !is_dealt_with).then(|| model.revision());
        if std::mem::replace(&mut memory.drafted, wanted) != wanted {
            memory
                .draft
                .iter_mut()
                .for_each(|(_, keeper)| keeper.keep(wanted.map(|_| Draft::of(model))));
        }
    }

    /// Writes what is left to write, once the window has gone.
    pub(crate) fn close(&mut self) {
        self.filing.finish();
        self.note_changes();
        let settings = self.memory.settings.as_mut().map(Keeper::finish);
        let draft = self.memory.draft.as_mut().map(|(_, keeper)| keeper.finish());
        for error in settings.into_iter().chain(draft).filter_map(Result::err) {
            eprintln!("error: {error}");
        }
    }
}
