//! Lessons, puzzles and trying again. They have a board of their own, so the game that is open stays as it is.

mod side;
mod work;

use std::time::Duration;

use egui::Ui;
use tammi_coach::Feedback;
use tammi_diagram::Geometry;
use tammi_play::{Practice, Remark};
use tammi_text::say;

use crate::action::{Action, Subject};
use crate::cx::Cx;
use crate::model::Model;
use crate::notice::Notice;
use crate::panel::{Panel, Place};
use crate::picker::{Picker, Question};
use crate::sound::Cue;
use crate::verbs;
use crate::views::{input, table::Table};
use crate::worker::Thinker;
use side::Wish;
use work::Opening;

const SCREEN: &str = "classroom";

#[derive(Default)]
pub(super) struct Door {
    room: Option<Classroom>,
    picker: Picker<()>,
}

impl Panel for Door {
    fn place(&self) -> Place {
        Place::Screen(SCREEN)
    }

    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        match (action, &mut self.room) {
            (Action::Class(subject), room) => *room = Some(Classroom::new(cx, subject.clone())),
            (Action::Flip, Some(room)) => room.model.flip(),
            (Action::FocusBoard, Some(room)) => room.table.wants_focus = true,
            _ => return false,
        }
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let Some(room) = &mut self.room else { return };
        room.tend(cx);
        cx.is_typing.set(room.table.is_typing());
        let wish = side::show(ui, cx, &room.subject, &room.opening, room.practice.as_ref());
        let mut actions = Cx::run(&room.model, cx.host, |board| {
            room.table.show(ui, board, None);
            input::shortcut(board, &verbs::HINT);
        });
        match (wish, &mut room.practice) {
            (Some(Wish::File), _) => {
                self.picker.ask(Question::for_games(cx.text, "verb-puzzles"), ());
            }
            (Some(Wish::Hint), _) => actions.push(Action::Hint),
            (Some(Wish::Turn(turn)), Some(practice)) => {
                turn(practice);
                (room.pictured, room.take_back_at) = (None, None);
            }
            _ => {}
        }
        if wish.is_some() || !actions.is_empty() {
            cx.host.ctx.request_repaint();
        }
        actions.into_iter().for_each(|action| room.obey(cx, action));
    }

    fn update(&mut self, cx: &Cx<'_>) {
        self.room.take_if(|_| cx.model.screen() != Some(SCREEN));
        if let Some((path, ())) = self.picker.show(cx) {
            cx.act(Action::Class(Subject::File(path)));
        }
    }
}

struct Classroom {
    subject: Subject,
    opening: Opening,
    practice: Option<Practice>,
    coach: Thinker,
    /// A picture of the practice's board, as it was at this revision. A new exercise has none yet.
    model: Model,
    pictured: Option<u64>,
    table: Table,
    /// When the wrong move that is shown is to be taken back.
    take_back_at: Option<f64>,
}

impl Classroom {
    fn new(cx: &Cx<'_>, subject: Subject) -> Self {
        let (practice, pictured, table, take_back_at) = Default::default();
        let (opening, coach) = (Opening::start(cx, subject.clone()), Thinker::at(cx.host));
        let model = Model::new(cx.model.settings.clone());
        Self { subject, opening, practice, coach, model, pictured, table, take_back_at }
    }

    fn obey(&mut self, cx: &Cx<'_>, action: Action) {
        match (action, &mut self.practice) {
            (Action::Play(mv), Some(practice)) => {
                cx.act(Action::Sound(Cue::of_move(&self.model.position(), mv)));
                practice.play(mv);
            }
            (Action::Hint, Some(practice)) => practice.ask_for_hint(),
            (action @ Action::Sound(_), _) => cx.act(action),
            _ => {}
        }
    }

    fn tend(&mut self, cx: &Cx<'_>) {
        let (ctx, text, model) = (&cx.host.ctx, cx.text, &mut self.model);
        (model.text, model.is_held) = (text, true);
        model.settings.clone_from(&cx.model.settings);
        self.practice = self
            .opening
            .take()
            .map(|it| it.with_help(cx.model.learners.current().help))
            .or(self.practice.take());
        let Some(practice) = &mut self.practice else { return };
        // The board has to see the player's move before the answer to it.
        let revision = Some(practice.table().revision());
        if self.pictured != revision {
            model.picture(practice.table().session().clone());
            if let (None, Some(side)) = (self.pictured, model.session().lone_human()) {
                model.geometry = Geometry::seen_by(side);
            }
            self.pictured = revision;
        }
        self.coach.ponder(cx.host, practice.question());
        if let Some(answer) = self.coach.take() {
            ctx.request_repaint();
            if let Some(Remark::Tried(_, Feedback::Wrong(_))) = practice.hear(&answer) {
                self.take_back_at = Some(ctx.time() + practice.second_thoughts().as_secs_f64());
                cx.act(Action::Sound(Cue::Refusal));
            }
        } else if self.take_back_at.take_if(|time| *time < ctx.time()).is_some() {
            practice.take_back();
            ctx.request_repaint();
        } else if let Some(time) = self.take_back_at {
            ctx.request_repaint_after(Duration::from_secs_f64(time - ctx.time() + 0.02));
        }
        if let Some(fault) = practice.course_mut().take_fault() {
            self.opening.problem =
                Some(say!(text, "coach-not-saved", reason = text.store_error(&fault)));
        }
        let (remark, is_waiting) = (practice.remark(), practice.question().is_some());
        let words = text.remark(practice);
        let is_problem =
            matches!(remark, Some(Remark::Tried(_, Feedback::Wrong(_)) | Remark::NotShown));
        let is_silent = is_waiting || practice.slide().is_some() || practice.side().is_none();
        model.notice =
            words.or(is_silent.then(String::new)).map(|words| Notice { words, is_problem });
        model.is_held = !practice.may_move();
        self.table.pointers = Some(practice.pointers());
    }
}
