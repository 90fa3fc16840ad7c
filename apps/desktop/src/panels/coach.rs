//! What the coach has to say beside a game: its one question, a warning, and what to do next.

use egui::{Label, RichText, Ui};
use tammi_coach::{Challenge, Experience, Lesson, Progress, Selection, Suggestion};
use tammi_session::{Command, Session};
use tammi_store::History;
use tammi_text::say;

use crate::action::{Action, Subject};
use crate::cx::Cx;
use crate::look::{Icon, bold, widgets};
use crate::lookup::Lookup;
use crate::notice::Notice;
use crate::panel::{Panel, Place};

#[derive(Default)]
pub(super) struct Coach {
    /// Each is read again for another learner, or after the history has been written to.
    suggestion: Lookup<(u32, u64), Option<Suggestion>>,
    progress: Lookup<u32, Progress>,
}

impl Panel for Coach {
    fn place(&self) -> Place {
        Place::Card
    }

    fn gives_way(&self, cx: &Cx<'_>) -> bool {
        cx.model.warning().is_none() && !cx.model.is_simple()
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (model, session) = (cx.model, cx.model.session());
        if session.is_studying() || model.online().is_some() {
            return;
        }
        if let Some(warning) = model.warning() {
            return widgets::card(ui, |ui| warn(ui, cx, cx.text.warning(warning)));
        }
        if model.learners.current().experience().is_none() {
            widgets::card(ui, |ui| welcome(ui, cx));
        }
        if session.outcome().is_some() && Challenge::of(session).is_some() {
            self.suggest(ui, cx);
        }
        if model.is_simple() {
            self.invite(ui, cx);
        }
    }
}

impl Coach {
    fn suggest(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (history, key) =
            (History::new(&cx.host.home), (cx.model.learners.number(), cx.model.keepings));
        let found = self.suggestion.get(cx.host, key, move |_| {
            Suggestion::from_games(history.games(drop).map(|game| game.record().clone()))
        });
        let Some(&(_, Some(suggestion))) = found.filter(|it| it.0 == key) else { return };
        widgets::card(ui, |ui| {
            ui.add(Label::new(cx.text.suggestion(suggestion)).wrap());
            if widgets::wide(ui, |ui| {
                widgets::primary(ui, &cx.text.challenge(suggestion.challenge))
            }) {
                let mut choice = cx.model.settings.game.clone();
                choice.take_up(suggestion.challenge);
                cx.change_learners(|it| it.current_mut().challenge = suggestion.challenge);
                cx.leave_for(Session::new(&choice.options()).into());
            }
        });
    }

    fn invite(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (home, learners, text) = (cx.host.home.clone(), &cx.model.learners, cx.text);
        let found = self
            .progress
            .get(cx.host, learners.number(), move |_| Progress::load_or_stand_in(&home).0);
        let Some((_, progress)) = found else { return };
        widgets::card(ui, |ui| {
            if let Some(next) = progress.next_lesson(learners.current().experience()) {
                ui.weak(text.lessons_done(progress));
                let title =
                    format!("{}: {}", say!(text, "course-next"), text.lesson(&Lesson::all()[next]));
                if widgets::wide(ui, |ui| widgets::button(ui, Icon::GraduationCap, &title)) {
                    cx.act(Action::Class(Subject::Lessons(Some(next))));
                }
            }
            if widgets::wide(ui, |ui| widgets::button(ui, Icon::Puzzle, &say!(text, "web-solve"))) {
                cx.act(Action::Class(Subject::Puzzles(Selection::default())));
            }
        });
    }
}

fn welcome(ui: &mut Ui, cx: &Cx<'_>) {
    ui.label(RichText::new(say!(cx.text, "welcome-title")).font(bold(17.0)));
    ui.add(Label::new(say!(cx.text, "welcome-question")).wrap());
    for &answer in Experience::ALL {
        if widgets::wide(ui, |ui| widgets::primary(ui, &cx.text.experience(answer))) {
            cx.change_learners(|it| it.current_mut().answer(answer));
            if answer == Experience::New {
                cx.act(Action::Class(Subject::Lessons(None)));
            }
        }
    }
}

fn warn(ui: &mut Ui, cx: &Cx<'_>, words: String) {
    widgets::announcement(ui, &Notice::problem(words));
    if widgets::wide(ui, |ui| widgets::primary(ui, &say!(cx.text, "warning-take-back"))) {
        cx.act(Action::Command(Command::Undo));
    }
    if widgets::wide(ui, |ui| ui.button(say!(cx.text, "warning-insist"))) {
        cx.act(Action::Insist);
    }
}
