//! What outlasts the window: the settings, and a copy of unsaved work.

mod keeper;
mod recovery;

use egui::Context;
use tammi_pdn::Record;
use tammi_store::Error;
use tammi_text::say;

use crate::action::{Action, Request};
use crate::files::OpenFile;
use crate::host::Host;
use crate::model::Model;
use crate::settings::{Settings, Window};
use crate::task::Task;
use keeper::Keeper;
use recovery::{Draft, Slot};

#[derive(Default)]
pub(crate) struct Memory {
    /// `None` if the settings file could not be read, and so must be left as it is.
    settings: Option<(Settings, Keeper<Settings>)>,
    draft: Option<(Slot, Keeper<Draft>)>,
    /// The revision of the record in the draft, if there is a draft.
    drafted: Option<u64>,
    /// Finds the file that the recovered game of this number came from.
    reopening: Task<(u64, Option<(OpenFile, Record)>)>,
}

impl Memory {
    /// Brings back any work that a crash has left, or else the game that was last in play.
    pub(crate) fn wake(model: &mut Model, host: &Host, settings_fault: Option<Error>) -> Self {
        let (mut memory, mut faults, text) = (Self::default(), Vec::new(), model.text);
        let slot = Slot::claim(&host.home, &mut faults);
        let fail = |title, error: &Error| Action::Fail(title, text.store_error(error));
        model.effects.extend(faults.first().map(|error| fail("failed-recovery", error)));
        match settings_fault {
            Some(error) => model.effects.push(fail("failed-settings", &error)),
            None => {
                let keeper = Keeper::new(Settings::path(&host.home));
                memory.settings = Some((model.settings.clone(), keeper));
            }
        }
        let Some(mut slot) = slot else { return memory };
        if let Some((draft, session)) = slot.found.take() {
            model.replace(session, None);
            model.set_saved(Record::new());
            model.tell(say!(text, "notice-recovered"));
            memory.drafted = Some(model.revision());
            if draft.is_a_game_in_play() {
                model.keep();
            }
            let number = model.game_number();
            memory.reopening = host.spawn(move || (number, draft.reopen()));
        } else if slot.is_alone {
            model.effects.push(Action::File(Request::Resume));
        }
        let keeper = Keeper::new(slot.path.clone());
        Self { draft: Some((slot, keeper)), ..memory }
    }

    /// If the window `is_closing`, unsaved work has been asked about.
    pub(crate) fn tend(&mut self, model: &mut Model, host: &Host, is_closing: bool) {
        if let Some((number, Some((file, record)))) = self.reopening.take()
            && number == model.game_number()
        {
            model.file = Some(file);
            model.set_saved(record);
        }
        note_window(&mut model.settings.window, &host.ctx);
        self.note_changes(model, is_closing);
        let text = model.text;
        if let Some(error) = self.settings.as_mut().and_then(|(_, keeper)| keeper.work(host)) {
            model.effects.push(Action::Fail("failed-settings", text.store_error(&error)));
        }
        if let Some(error) = self.draft.as_mut().and_then(|(_, keeper)| keeper.work(host)) {
            model.warn(say!(text, "failed-keeping", reason = text.store_error(&error)));
        }
    }

    fn note_changes(&mut self, model: &Model, is_closing: bool) {
        if let Some((kept, keeper)) = self.settings.as_mut().filter(|it| it.0 != model.settings) {
            kept.clone_from(&model.settings);
            keeper.keep(Some(kept.clone()));
        }
        let wanted = (model.is_changed() && !is_closing).then(|| model.revision());
        if std::mem::replace(&mut self.drafted, wanted) != wanted
            && let Some((_, keeper)) = &mut self.draft
        {
            keeper.keep(wanted.map(|_| Draft::of(model)));
        }
    }

    /// Writes what is left to write, once the window has gone.
    pub(crate) fn finish(&mut self, model: &Model, is_closing: bool) {
        self.note_changes(model, is_closing);
        let settings = self.settings.as_mut().map(|(_, keeper)| keeper.finish());
        let draft = self.draft.as_mut().map(|(_, keeper)| keeper.finish());
        for error in settings.into_iter().chain(draft).filter_map(Result::err) {
            eprintln!("error: {error}");
        }
    }
}

fn note_window(window: &mut Window, ctx: &Context) {
    let (viewport, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
    let fitted = ctx.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(egui::Id::unique("zoom"), 1.0), zoom)
    });
    if zoom != fitted {
        // Larger text needs a larger window, as far as the screen allows.
        let least = egui::Vec2::from(crate::settings::SMALLEST_WINDOW);
        let least = viewport.monitor_size.map_or(least, |screen| least.min(screen * 0.9));
        ctx.send_viewport_cmd(egui::ViewportCommand::MinInnerSize(least));
        if viewport.maximized != Some(true) && viewport.fullscreen != Some(true) {
            let size = least.max(ctx.viewport_rect().size());
            ctx.send_viewport_cmd(egui::ViewportCommand::InnerSize(size));
        }
    }
    if viewport.minimized != Some(true) && viewport.fullscreen != Some(true) {
        (window.maximised, window.zoom) = (viewport.maximized == Some(true), zoom);
        if !window.maximised {
            window.size = (ctx.viewport_rect().size() * zoom).round().into();
        }
    }
}
