//! What the library knows of one player, to prepare against them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::{Label, ScrollArea, Ui};
use tammi_core::{Game, Side};
use tammi_diagram::{Handout, Style};
use tammi_library::{Dossier, Error, Habit, Query};
use tammi_openings::Ballot;
use tammi_store::{Content, Output};
use tammi_text::{printable, say};

use super::access::{Access, Source};
use super::filters::typed;
use super::spellings::Spellings;
use crate::action::{Action, Focus, Next};
use crate::cx::Cx;
use crate::files;
use crate::look::{Icon, widgets};
use crate::lookup::Lookup;
use crate::notice::Notice;
use crate::panel::{Panel, Place};
use crate::picker::{Picker, Question};
use crate::task::Task;
use crate::verbs::OPPONENT;
use crate::views::{line, page};

/// The most entries under each heading of a printed page.
const PRINTED: usize = 40;

#[derive(Clone, Copy, Default, PartialEq)]
enum List {
    #[default]
    Ballots,
    Worst,
    Defeats,
}

pub(super) struct Opponent {
    access: Rc<Access>,
    name: String,
    years: String,
    list: List,
    spellings: Spellings,
    lookup: Lookup<(Source, String, Query), Result<Dossier, Error>>,
    picker: Picker<Handout>,
    saving: Task<Result<String, tammi_store::Error>>,
    saved: Option<Notice>,
}

impl Panel for Opponent {
    fn place(&self) -> Place {
        Place::Screen(OPPONENT.name)
    }

    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        OPPONENT.is(action).then(|| self.saved = None).is_some()
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        page::show(ui, cx, &cx.text.get(OPPONENT.name), "", |ui| {
            ui.columns(3, |columns| {
                let name = widgets::field(
                    &mut columns[0],
                    &mut self.name,
                    &say!(cx.text, "library-player"),
                );
                if self.name.is_empty()
                    && columns[0]
                        .memory(|it| it.focused().is_none() && it.top_modal_layer().is_none())
                {
                    name.request_focus();
                }
                widgets::field(&mut columns[1], &mut self.years, &say!(cx.text, "library-years"));
                let other = say!(cx.text, "report-other-spelling");
                widgets::field(&mut columns[2], &mut self.spellings.typed, &other);
            });
            match typed(&self.years) {
                // One letter would report on most of the library.
                _ if self.name.chars().filter(|it| it.is_alphanumeric()).count() < 2 => {
                    widgets::note(ui, say!(cx.text, "report-find"));
                }
                Ok(years) => {
                    self.report(ui, cx, years.into_iter().fold(Query::new(), Query::years))
                }
                Err(_) => widgets::note(ui, say!(cx.text, "library-bad-years")),
            }
        });
    }

    fn update(&mut self, cx: &Cx<'_>) {
        self.spellings.update(cx, &self.access);
        if let Some((path, handout)) = self.picker.show(cx) {
            let (text, style) = (cx.text, Style::default().pieces(cx.model.settings.set()));
            self.saving = cx.host.spawn(move || {
                let old = save(&path, &handout.to_html(style))?;
                Ok(files::with_old(
                    text,
                    say!(text, "picture-saved", file = files::name(&path)),
                    old,
                ))
            });
        }
        if let Some(saved) = self.saving.take() {
            self.saved = Some(
                saved.map_or_else(|it| Notice::problem(cx.text.store_error(&it)), Notice::news),
            );
            cx.host.ctx.request_repaint();
        }
    }
}

impl Opponent {
    pub(super) fn new(access: Rc<Access>) -> Self {
        let (name, years, list, spellings, lookup, picker, saving, saved) = Default::default();
        Self { access, name, years, list, spellings, lookup, picker, saving, saved }
    }

    fn report(&mut self, ui: &mut Ui, cx: &Cx<'_>, among: Query) {
        let (text, source) = (cx.text, self.access.source(cx));
        let question = (source.clone(), self.name.trim().to_owned(), among);
        let look_up =
            |(source, name, among): &(Source, String, Query)| source.open()?.dossier(name, among);
        let (name, dossier) = match self.lookup.get(cx.host, question, look_up) {
            Some(((_, name, _), Ok(dossier))) if dossier.total().games > 0 => (name, dossier),
            Some(((_, name, _), Ok(_))) => {
                return widgets::note(ui, say!(text, "report-no-games", name));
            }
            Some((_, Err(error))) => {
                return widgets::announcement(ui, &Notice::problem(text.library_error(error)));
            }
            None => return,
        };
        self.spellings.show(ui, cx, source, &dossier.spellings);
        let mut summary = text.dossier_summary(dossier);
        if let [only] = &dossier.spellings[..] {
            summary.insert(0, format!("{} ·", only.name));
        }
        ui.add(Label::new(printable(&summary.join(" "))).wrap());
        self.saved.iter().for_each(|saved| widgets::announcement(ui, saved));
        ui.horizontal(|ui| {
            if widgets::icon_button(ui, Icon::Printer, &say!(text, "report-print")).clicked() {
                let (kinds, save_as) =
                    (vec![("HTML".into(), &["html"][..])], Some("report.html".into()));
                let question =
                    Question { title: "report-print", save_as, kinds, ..Question::default() };
                self.picker
                    .ask(Question { replaces: true, ..question }, text.dossier(dossier, PRINTED));
            }
            let lists = [
                (List::Ballots, "report-ballots"),
                (List::Worst, "report-worst"),
                (List::Defeats, "report-defeats"),
            ];
            widgets::choice(ui, &mut self.list, &lists.map(|(list, id)| (list, text.get(id))));
        });
        let area = ScrollArea::vertical().id_salt(self.list as u8).auto_shrink(false);
        if self.list == List::Defeats {
            widgets::note(ui, say!(text, "report-defeats-about"));
            area.show_rows(ui, line::HEIGHT, dossier.defeats.len(), |ui, rows| {
                for it in &dossier.defeats[rows] {
                    row(ui, cx, name, (&it.line, it.side), Some(it.ballot), &text.defeat(it));
                }
            });
            return;
        }
        let mut habits: Vec<_> = dossier.ballots.iter().collect();
        if self.list == List::Worst {
            habits
                .sort_by_key(|it| it.results.wins.cast_signed() - it.results.losses.cast_signed());
        }
        area.show_rows(ui, line::HEIGHT, habits.len(), |ui, rows| {
            for it in &habits[rows] {
                row(ui, cx, name, (&it.line, it.side), it.ballot, &caption(cx, it));
            }
        });
    }
}

fn caption(cx: &Cx<'_>, habit: &Habit) -> String {
    let (text, side, results) = (cx.text, habit.side, habit.results);
    let (ballot, count) = (text.short_ballot(habit.ballot), results.games);
    let all = say!(text, "report-line", ballot, side, count, results = text.results(results));
    match habit.has_a_line() {
        true => format!("{all} {}", say!(text, "report-usual", count = habit.line_results.games)),
        false => all,
    }
}

/// `side` is the one that the player of this name had.
fn row(
    ui: &mut Ui,
    cx: &Cx<'_>,
    name: &str,
    (line, side): (&Game, Side),
    ballot: Option<&Ballot>,
    caption: &str,
) {
    let prepare = |ui: &mut Ui| {
        let label = say!(cx.text, "report-prepare");
        let button = widgets::button(ui, Icon::Dumbbell, &label);
        if button
            .accessible_name(format!("{label}: {}", cx.text.short_ballot(ballot).trim()))
            .clicked()
        {
            let ballot = ballot.map(|it| it.number().to_string()).unwrap_or_default();
            cx.act(Action::Prepare(Focus { side: !side, ballot, opponent: name.to_owned() }));
        }
    };
    if line::show(ui, cx, (line, !side), caption, prepare) {
        cx.act(Action::Explore(name.to_owned(), side));
        cx.leave_for(Next::study(line));
    }
}

/// Gives the path of any old file that had to be kept beside it.
fn save(path: &Path, page: &str) -> Result<Option<PathBuf>, tammi_store::Error> {
    let mut file = Output::create(path, Content::Page)?;
    file.write_all(page.as_bytes()).map_err(|error| tammi_store::Error::new(path, error))?;
    file.commit()
}

impl Drop for Opponent {
    fn drop(&mut self) {
        self.saving.wait();
    }
}
