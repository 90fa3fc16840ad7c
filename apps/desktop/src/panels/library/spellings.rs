//! Joining the spellings of a player's name, and parting them again.

use egui::Ui;
use tammi_library::{Error, Library, Spelling};
use tammi_text::{printable, say};

use super::access::{Access, Source};
use crate::cx::Cx;
use crate::look::{Icon, widgets};
use crate::lookup::Lookup;
use crate::notice::Notice;
use crate::task::Task;

const MOST_OFFERED: usize = 6;

#[derive(Default)]
pub(super) struct Spellings {
    pub(super) typed: String,
    lookup: Lookup<(Source, String), Result<Vec<Spelling>, Error>>,
    change: Task<Result<(), Error>>,
    problem: Option<Notice>,
}

impl Spellings {
    pub(super) fn update(&mut self, cx: &Cx<'_>, access: &Access) {
        if let Some(changed) = self.change.take() {
            self.problem = changed.err().map(|it| Notice::problem(cx.text.library_error(&it)));
            self.typed.clear();
            access.note_change();
            cx.host.ctx.request_repaint();
        }
    }

    /// Offers to join what fits the typed name to the player's `known` spellings, and to part those that have been joined.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, source: Source, known: &[Spelling]) {
        self.problem.iter().for_each(|problem| widgets::announcement(ui, problem));
        let Some(main) = known.first().map(|it| it.name.clone()) else { return };
        let look_up = |(source, name): &(Source, String)| match name.trim() {
            "" => Ok(Vec::new()),
            name => source.open()?.spellings(name),
        };
        let found = self.lookup.get(cx.host, (source.clone(), self.typed.clone()), look_up);
        let found = found.into_iter().flat_map(|(_, found)| found).flatten();
        let person = |it: &Spelling| it.joined_to.clone().unwrap_or(it.name.clone());
        let others = found.filter(|it| person(it) != person(&known[0])).take(MOST_OFFERED);
        let joined = known.iter().filter(|it| it.joined_to.is_some());
        let offers = others.map(|it| (it, true)).chain(joined.map(|it| (it, false)));
        let mut offers = offers.peekable();
        if offers.peek().is_none() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for (spelling, joins) in offers {
                let (name, count) = (printable(&spelling.name).into_owned(), spelling.games);
                let (icon, label) = match joins {
                    true => (Icon::Link, say!(cx.text, "report-join", name, count)),
                    false => (Icon::Unlink, say!(cx.text, "report-part", name)),
                };
                if widgets::button(ui, icon, &label).clicked() && !self.change.is_running() {
                    let (source, names) = (source.clone(), [main.clone(), spelling.name.clone()]);
                    let change = move |mut library: Library| match joins {
                        true => library.join(&names),
                        false => library.part(&names[1]),
                    };
                    self.change = cx.host.spawn(move || source.open().and_then(change));
                }
            }
        });
    }
}
