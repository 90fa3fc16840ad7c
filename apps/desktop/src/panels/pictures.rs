//! Saving the position or the game as a picture, in the look that the board has.

use std::io::{self, Write};
use std::path::PathBuf;

use egui::{Context, Ui};
use tammi_core::{Move, Position};
use tammi_diagram::{Animation, Diagram, Page, Style, Wording};
use tammi_pdn::Record;
use tammi_store::{AtomicFile, Error};
use tammi_text::say;

use super::Panel;
use crate::action::Action;
use crate::look::{Icon, widgets};
use crate::model::Notice;
use crate::picker::{Picker, Question};
use crate::task::Task;
use crate::views::{Cx, menu};

#[derive(Clone, Copy)]
enum Kind {
    Png,
    Svg,
    Gif,
    Html,
}

const KINDS: [(Kind, &[&str], Icon); 4] = [
    (Kind::Png, &["png"], Icon::Image),
    (Kind::Svg, &["svg"], Icon::PenTool),
    (Kind::Gif, &["gif"], Icon::Film),
    (Kind::Html, &["html"], Icon::Printer),
];

/// What was on the board when the picture was asked for. The game may go on meanwhile.
struct Subject {
    kind: Kind,
    extension: &'static str,
    record: Record,
    shown: (Position, Option<Move>),
    style: Style,
    wording: Wording,
}

#[derive(Default)]
pub(super) struct Pictures {
    picker: Picker,
    subject: Option<Subject>,
    saving: Task<Result<PathBuf, Error>>,
}

impl Panel for Pictures {
    fn tab(&self) -> Option<(Icon, &'static str)> {
        None
    }

    fn menu(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let label = say!(cx.text, "picture-menu");
        ui.add_enabled_ui(
            cx.at_board && !self.picker.is_open() && !self.saving.is_running(),
            |ui| {
                let menu =
                    ui.menu_button((widgets::glyph(Icon::Image, 15.0).weak(), &label), |ui| {
                        for (kind, extensions, icon) in KINDS {
                            let title = cx.text.get(&format!("picture-{}", extensions[0]));
                            if menu::entry(ui, icon, &format!("{title}…"), "").clicked() {
                                self.subject = Some(Subject::of(cx, kind, extensions[0]));
                                let kinds = vec![(extensions[0].to_uppercase(), extensions)];
                                let save_as = Some(format!("tammi.{}", extensions[0]));
                                let question = Question {
                                    title,
                                    save_as,
                                    kinds,
                                    replaces: true,
                                    ..Question::default()
                                };
                                self.picker.ask(ui.ctx(), question);
                            }
                        }
                    });
                menu.response.accessible_name(label.clone());
            },
        );
    }

    fn update(&mut self, ctx: &Context, cx: &Cx<'_>) {
        if let Some(path) = self.picker.show(ctx, cx.text)
            && let Some(subject) = self.subject.take()
        {
            self.saving = Task::spawn(ctx, move || subject.save(path));
        }
        let Some(saved) = self.saving.take() else { return };
        cx.act(Action::Notify(match saved {
            Ok(path) => {
                let file = crate::files::name(&path);
                Notice::news(say!(cx.text, "picture-saved", file))
            }
            Err(error) => Notice::problem(cx.text.store_error(&error)),
        }));
    }
}

impl Drop for Pictures {
    fn drop(&mut self) {
        self.saving.wait();
    }
}

impl Subject {
    fn of(cx: &Cx<'_>, kind: Kind, extension: &'static str) -> Self {
        let (settings, session) = (&cx.model.settings, cx.model.session());
        let style = Style::default().pieces(settings.set()).numbers(settings.numbers);
        let style = style.seen_by(cx.model.geometry.bottom());
        let (record, shown) =
            (session.record_so_far(), (cx.model.position(), cx.model.node().mv()));
        Self { kind, extension, record, shown, style, wording: cx.text.page_wording() }
    }

    fn save(self, mut path: PathBuf) -> Result<PathBuf, Error> {
        // Not every system's dialog adds the ending, and none has asked about replacing that file.
        if path.extension().is_none() && !path.with_extension(self.extension).exists() {
            path.set_extension(self.extension);
        }
        let mut file = AtomicFile::create(&path)?;
        self.write(&mut file).map_err(|error| Error::new(&path, error))?;
        file.commit().map(|()| path)
    }

    fn write(self, out: &mut impl Write) -> io::Result<()> {
        let (position, last_move) = self.shown;
        let last_move = last_move.into_iter().flat_map(|mv| mv.path().to_vec());
        let diagram = Diagram::new(position, self.style).highlight(last_move);
        match self.kind {
            Kind::Png => out.write_all(&diagram.to_png()),
            Kind::Svg => out.write_all(diagram.to_svg().as_bytes()),
            Kind::Gif => Animation::new(&self.record.game(), self.style).write_gif(out),
            Kind::Html => {
                let mut page = Page::new(out, self.style, self.wording);
                page.write(&self.record)?;
                page.finish().map(drop)
            }
        }
    }
}
