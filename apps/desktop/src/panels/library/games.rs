//! The library's tab, and its entries in the File menu.

use std::rc::Rc;

use egui::{Response, ScrollArea, Ui};
use tammi_library::Query;
use tammi_text::say;

use super::access::Access;
use super::dialogs::Dialog;
use super::filters::Filters;
use super::import::Import;
use super::jobs::{Done, Failure, Job};
use super::list;
use super::results::{Choice, Results};
use crate::action::Action;
use crate::cx::Cx;
use crate::files;
use crate::look::{Icon, widgets};
use crate::panel::{Panel, Place};
use crate::picker::{Picker, Question};
use crate::task::Task;

pub(super) struct Games {
    access: Rc<Access>,
    filters: Filters,
    results: Results,
    import: Import,
    download: super::download::Question,
    job: Task<Result<Done, Failure>>,
    dialog: Option<Dialog>,
    /// It asks where to export this search, or else what to import.
    picker: Picker<Option<Query>>,
}

impl Panel for Games {
    fn place(&self) -> Place {
        Place::Tab(Icon::LibraryBig, "tab-library")
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        // In a small window, the conditions alone can fill the tab.
        ScrollArea::vertical().id_salt("tab").auto_shrink(false).show(ui, |ui| {
            self.toolbar(ui, cx);
            self.import.show(ui, cx);
            // With an id of its own, a field keeps the focus when an import ends above it.
            let scope = egui::UiBuilder::new().scope_id(egui::Id::unique("library-filters"));
            ui.scope_builder(scope, |ui| self.filters.show(ui, cx));
            match self.filters.query(cx) {
                Ok(query) => self.list(ui, cx, query),
                Err(reason) => _ = ui.weak(reason),
            }
        });
    }

    fn menu(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        ui.separator();
        self.offer_keep(ui, cx, |ui, icon, id| widgets::entry(ui, icon, &cx.text.get(id), ""));
        self.offer_imports(ui, cx);
    }

    fn update(&mut self, cx: &Cx<'_>) {
        self.access.update(cx);
        self.import.update(cx, &self.access);
        if let Some(source) = self.download.show(cx) {
            self.import.fetch(cx, &self.access, source);
        }
        match self.job.take() {
            Some(Ok(done)) => self.finish(cx, done),
            Some(Err(failure)) => self.fail(cx, failure),
            None => {}
        }
        match self.picker.show(cx) {
            Some((path, Some(query))) => self.start(cx, Job::Export(query, path)),
            Some((path, None)) => self.import.start(cx, &self.access, path),
            None => {}
        }
        let answer = self.dialog.as_mut().and_then(|dialog| dialog.show(cx));
        match self.dialog.take_if(|_| answer.is_some()).filter(|_| answer == Some(true)) {
            Some(Dialog::Edit(id, record)) => self.start(cx, Job::Replace(id, *record)),
            Some(Dialog::Delete(id, _)) => self.start(cx, Job::Delete(id)),
            None => {}
        }
    }
}

impl Games {
    pub(super) fn new(access: Rc<Access>) -> Self {
        let (filters, results, import, download, job, dialog, picker) = Default::default();
        Self { access, filters, results, import, download, job, dialog, picker }
    }

    fn list(&mut self, ui: &mut Ui, cx: &Cx<'_>, query: Query) {
        match self.results.show(ui, cx, &self.access, query) {
            Some((Choice::Open, game)) => self.access.open_game(cx, game),
            Some((Choice::Edit, game)) => self.start(cx, Job::Load(game.id)),
            Some((Choice::Delete, game)) => {
                self.dialog = Some(Dialog::Delete(game.id, list::title(&game)));
            }
            None => {}
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let width = widgets::share(ui, 3);
        let tool = |ui: &mut Ui, icon, id: &str| {
            let (short, name) = (cx.text.get(&format!("{id}-short")), cx.text.get(id));
            widgets::tool(ui, width, icon, &short).accessible_name(&name).on_hover_text(name)
        };
        ui.horizontal(|ui| {
            let import = tool(ui, Icon::Import, "library-import");
            egui::Popup::menu(&import).show(|ui| self.offer_imports(ui, cx));
            self.offer_keep(ui, cx, tool);
            let query = self.filters.query(cx).ok().filter(|_| self.results.count > 0);
            let export = |ui: &mut Ui| tool(ui, Icon::FileOutput, "library-export");
            if ui.add_enabled(query.is_some() && !self.picker.is_open(), export).clicked() {
                let query = query.map(|query| query.order(Default::default()));
                let kinds = vec![("PDN".into(), &["pdn"][..]), ("JSON".into(), &["json"])];
                let save_as = Some(say!(cx.text, "library-export-name") + ".pdn");
                let question =
                    Question { title: "library-export", save_as, kinds, ..Question::default() };
                self.picker.ask(Question { replaces: true, ..question }, query);
            }
        });
    }

    fn offer_keep(
        &mut self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        add: impl Fn(&mut Ui, Icon, &str) -> Response,
    ) {
        let id = self.access.id_on_board(cx);
        let record = cx.model.session().record();
        let is_blank = record.start() == Default::default() && record.main_line().next().is_none();
        let (icon, label) = match id {
            Some(_) => (Icon::BookmarkCheck, "library-update"),
            None => (Icon::BookmarkPlus, "library-keep"),
        };
        let can = cx.model.screen().is_none() && !is_blank && !self.job.is_running();
        if ui.add_enabled(can, |ui: &mut Ui| add(ui, icon, label)).clicked() {
            let (game_number, record) =
                (cx.model.game_number(), cx.model.session().record_so_far());
            self.start(cx, Job::Keep { game_number, id, record });
        }
    }

    fn offer_imports(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        for (icon, id, wants_folder) in [
            (Icon::FileInput, "library-import-file", false),
            (Icon::FolderInput, "library-import-folder", true),
        ] {
            let (title, can) =
                (cx.text.get(id), !self.import.is_running() && !self.picker.is_open());
            if ui.add_enabled(can, |ui: &mut Ui| widgets::entry(ui, icon, &title, "")).clicked() {
                let extensions = &["pdn", "PDN", "txt", "json", "zip"][..];
                let kinds = vec![(say!(cx.text, "library-import-kinds"), extensions)];

                self.picker
                    .ask(Question { title: id, kinds, wants_folder, ..Question::default() }, None);
            }
        }
        let fetch =
            |ui: &mut Ui| widgets::entry(ui, Icon::CloudDownload, &say!(cx.text, "fetch-menu"), "");
        if ui.add_enabled(!self.import.is_running(), fetch).clicked() {
            self.download.ask();
        }
    }

    fn start(&mut self, cx: &Cx<'_>, job: Job) {
        if self.job.is_running() {
            return cx.warn(say!(cx.text, "library-wait"));
        }
        let source = self.access.source(cx);
        self.job = cx.host.spawn(move || job.run(&mut source.open()?));
    }

    fn finish(&mut self, cx: &Cx<'_>, done: Done) {
        let message = match done {
            Done::Loaded(id, record) => return self.dialog = Some(Dialog::Edit(id, record.into())),
            Done::Kept { game_number, id, record } => {
                self.access.link(game_number, id);
                cx.act(Action::Kept(game_number, record.into()));
                "library-kept"
            }
            Done::AlreadyThere => "library-already-there",
            // The copy on the board is now out of date, and must not be saved over the edit.
            Done::Replaced(id) => {
                self.access.unlink(id);
                "library-edited"
            }
            Done::Deleted(id) => {
                self.access.unlink(id);
                "library-deleted"
            }
            Done::ExportedAllBut(count, damage) => {
                let mut lines = vec![say!(cx.text, "library-exported", count)];
                lines.extend(damage.iter().map(|error| cx.text.library_error(error)));
                return cx.act(Action::Fail("failed-export-some", lines.join("\n")));
            }
            Done::Exported(count, old) => {
                return cx.tell(files::with_old(
                    cx.text,
                    say!(cx.text, "library-exported", count),
                    old,
                ));
            }
        };
        self.access.note_change();
        cx.tell(say!(cx.text, message, count = 1));
    }

    fn fail(&self, cx: &Cx<'_>, failure: Failure) {
        let reason = match failure {
            Failure::Library(error) => return self.access.report(cx, &error),
            Failure::File(error) => cx.text.store_error(&error),
            Failure::OverItself(path) => {
                let file = path.to_string_lossy();
                say!(cx.text, "library-export-over-itself", file)
            }
        };
        cx.act(Action::Fail("failed-export", reason));
    }
}

/// A game that is being kept must not be lost to the window's closing. An import need not be waited
/// for: it leaves the library sound.
impl Drop for Games {
    fn drop(&mut self) {
        self.job.wait();
    }
}
