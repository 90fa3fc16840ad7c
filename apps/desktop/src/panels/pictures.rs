//! Saving the position or the game as a picture, in the look that the board has.

use std::io::{self, Write};
use std::path::PathBuf;

use egui::Ui;
use tammi_core::{Move, Position};
use tammi_diagram::{Animation, Diagram, Page, Style, Wording};
use tammi_pdn::Record;
use tammi_store::{Content, Error, Output};
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::files;
use crate::look::{Icon, widgets};
use crate::panel::Panel;
use crate::picker::{Picker, Question};
use crate::task::Task;

const KINDS: [(Content, &str, &[&str], Icon); 4] = [
    (Content::Png, "picture-png", &["png"], Icon::Image),
    (Content::Svg, "picture-svg", &["svg"], Icon::PenTool),
    (Content::Gif, "picture-gif", &["gif"], Icon::Film),
    (Content::Page, "picture-html", &["html"], Icon::Printer),
];

/// What was on the board when the picture was asked for. The game may go on meanwhile.
struct Subject {
    kind: Content,
    record: Record,
    shown: (Position, Option<Move>),
    style: Style,
    wording: Wording,
}

#[derive(Default)]
pub(super) struct Pictures {
    picker: Picker<Subject>,
    /// Gives the path, and that of any old file that had to be kept beside it.
    saving: Task<Result<(PathBuf, Option<PathBuf>), Error>>,
}

impl Panel for Pictures {
    fn menu(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let can =
            cx.model.screen().is_none() && !self.picker.is_open() && !self.saving.is_running();
        widgets::submenu(ui, can, Icon::Image, &say!(cx.text, "picture-menu"), |ui| {
            for (kind, title, extensions, icon) in KINDS {
                if widgets::entry(ui, icon, &(cx.text.get(title) + "…"), "").clicked() {
                    let kinds = vec![(kind.to_string(), extensions)];
                    let save_as = Some(format!("tammi.{}", kind.extension()));
                    let question = Question { title, save_as, kinds, ..Question::default() };
                    self.picker.ask(Question { replaces: true, ..question }, Subject::of(cx, kind));
                }
            }
        });
    }

    fn update(&mut self, cx: &Cx<'_>) {
        if let Some((path, subject)) = self.picker.show(cx) {
            self.saving = cx.host.spawn(move || subject.save(path));
        }
        match self.saving.take() {
            Some(Ok((path, old))) => {
                let words = say!(cx.text, "picture-saved", file = files::name(&path));
                cx.tell(files::with_old(cx.text, words, old));
            }
            Some(Err(error)) => cx.act(Action::Fail("failed-export", cx.text.store_error(&error))),
            None => {}
        }
    }
}

impl Drop for Pictures {
    fn drop(&mut self) {
        self.saving.wait();
    }
}

impl Subject {
    fn of(cx: &Cx<'_>, kind: Content) -> Self {
        let (settings, session) = (&cx.model.settings, cx.model.session());
        let style = Style::default().pieces(settings.set()).numbers(settings.numbers);
        let style = style.seen_by(cx.model.geometry.bottom());
        let (record, shown) =
            (session.record_so_far(), (cx.model.position(), cx.model.node().mv()));
        Self { kind, record, shown, style, wording: cx.text.page_wording() }
    }

    fn save(self, path: PathBuf) -> Result<(PathBuf, Option<PathBuf>), Error> {
        let path = files::with_ending(path, self.kind);
        let mut file = Output::create(&path, self.kind)?;
        self.write(&mut file).map_err(|error| Error::new(&path, error))?;
        file.commit().map(|old| (path, old))
    }

    fn write(self, out: &mut impl Write) -> io::Result<()> {
        let (position, last_move) = self.shown;
        let last_move = last_move.into_iter().flat_map(|mv| mv.path().to_vec());
        let diagram = Diagram::new(position, self.style).highlight(last_move);
        match self.kind {
            Content::Png => out.write_all(&diagram.to_png()),
            Content::Svg => out.write_all(diagram.to_svg().as_bytes()),
            Content::Gif => Animation::new(&self.record.game(), self.style).write_gif(out),
            _ => {
                let mut page = Page::new(out, self.style, self.wording);
                page.write(&self.record)?;
                page.finish().map(drop)
            }
        }
    }
}
