//! Lessons, puzzles and trying again. They have a board of their own, so the game that is open stays as it is.

mod sheet;
mod side;
mod work;

use std::time::Duration;

use egui::{Context, Ui};
use tammi_coach::{Course, Progress, Stage};
use tammi_core::Move;
use tammi_diagram::Geometry;
use tammi_session::Command;

use crate::action::Action;
use crate::model::{Model, Notice};
use crate::picker::Picker;
use crate::sound::Cue;
use crate::task::Task;
use crate::verb::Verb;
use crate::views::Cx;
use crate::views::table::Table;
use sheet::Sheet;
use tammi_text::say;
pub(crate) use work::Subject;
use work::{Done, Mining};

/// The seconds for which a wrong move stays on the board.
const SECOND_THOUGHTS: f64 = 0.9;

pub(crate) struct Classroom {
    subject: Subject,
    model: Model,
    table: Table,
    /// It is away on another thread while the coach thinks.
    course: Option<Course>,
    work: Task<Result<(Course, Done), String>>,
    mining: Mining,
    picker: Picker,
    sheet: Option<Sheet>,
    progress: Progress,
    hint: Option<Move>,
    /// When the wrong move that is shown is to be taken back.
    take_back_at: Option<f64>,
}

impl Classroom {
    pub(crate) fn new(ctx: &Context, cx: &Cx<'_>, subject: Subject) -> Self {
        let (table, course, work, mining, picker, sheet, progress, hint, take_back_at) =
            Default::default();
        let model = Model::new(cx.model.settings.clone());
        let mut classroom = Self {
            subject: subject.clone(),
            model,
            table,
            course,
            work,
            mining,
            picker,
            sheet,
            progress,
            hint,
            take_back_at,
        };
        classroom.begin(ctx, cx, subject);
        classroom
    }

    fn begin(&mut self, ctx: &Context, cx: &Cx<'_>, subject: Subject) {
        (self.subject, self.mining) = (subject.clone(), Mining::default());
        let (home, tables, text, watch) =
            (cx.home.clone(), cx.tables.clone(), cx.text, self.mining.watch(ctx));
        self.work =
            Task::spawn(ctx, move || Ok((subject.open(&home, tables, text, &watch)?, Done::Began)));
        self.model.notice = None;
    }

    /// Has the course do something, unless it is busy.
    fn ask(&mut self, ctx: &Context, job: impl FnOnce(&mut Course) -> Done + Send + 'static) {
        if let Some(mut course) = self.course.take_if(|_| !self.work.is_running()) {
            self.work = Task::spawn(ctx, move || {
                let done = job(&mut course);
                Ok((course, done))
            });
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.work.is_running() || self.take_back_at.is_some()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let ctx = &ui.ctx().clone();
        self.model.follow(cx.model);
        self.tend(ctx, cx);
        side::show(ui, cx, self);
        self.model.is_held =
            self.is_busy() || self.sheet.as_ref().is_none_or(|sheet| sheet.stage != Stage::Open);
        let board = Cx::new(&self.model, cx.home, cx.tables, true);
        self.table.show(ui, &board, None, self.hint);
        for action in board.into_actions() {
            match action {
                Action::Play(mv) if self.model.may_move() => self.play(ctx, cx, mv),
                Action::Refused => cx.act(action),
                _ => {}
            }
        }
    }

    /// Does what a key or a menu asks, if it means anything here. Returns whether it does.
    pub(crate) fn obey(&mut self, ctx: &Context, verb: Verb) -> bool {
        match verb {
            Verb::Hint => self.ask(ctx, |course| Done::Hinted(course.hint())),
            Verb::Flip => self.model.geometry = Geometry::seen_by(!self.model.geometry.bottom()),
            Verb::FocusBoard => self.table.wants_focus = true,
            _ => return false,
        }
        true
    }

    fn play(&mut self, ctx: &Context, cx: &Cx<'_>, mv: Move) {
        cx.act(Action::Sound(Cue::of_move(&self.model.position(), mv)));
        self.model.apply(Command::Play(mv));
        (self.hint, self.model.notice) = (None, Some(Notice::news(String::new())));
        self.ask(ctx, move |course| Done::Played(mv, course.play(mv)));
    }

    fn tend(&mut self, ctx: &Context, cx: &Cx<'_>) {
        if let Some(path) = self.picker.show(ctx, cx.text) {
            self.begin(ctx, cx, Subject::Files(vec![path]));
        }
        // The board has to see the player's move before the answer to it.
        self.table.follow(&self.model, ctx.time());
        if let Some(work) = self.work.take() {
            self.mining = Mining::default();
            match work {
                Ok((course, done)) => self.hear(ctx, cx, course, done),
                Err(reason) => {
                    (self.model.notice, self.sheet) = (Some(Notice::problem(reason)), None)
                }
            }
        }
        match self.take_back_at.map(|time| time - ctx.time()) {
            Some(wait @ 0.0..) => ctx.request_repaint_after(Duration::from_secs_f64(wait + 0.02)),
            Some(_) => self.set_board(),
            None => {}
        }
        self.sheet =
            self.course.as_ref().map_or(self.sheet.take(), |course| Sheet::of(course, cx.text));
    }

    fn hear(&mut self, ctx: &Context, cx: &Cx<'_>, mut course: Course, done: Done) {
        let text = cx.text;
        let fault = course
            .take_fault()
            .map(|it| say!(text, "coach-not-saved", reason = text.store_error(&it)));
        let (words, is_wrong) = match &done {
            Done::Began => (String::new(), false),
            Done::Hinted(hint) => {
                (hint.map_or(String::new(), |mv| say!(text, "status-hint", "move" = mv)), false)
            }
            Done::Played(mv, feedback) => (
                text.feedback(&course, *mv, feedback),
                matches!(feedback, tammi_coach::Feedback::Wrong(_)),
            ),
        };
        (self.progress, self.course) = (course.progress().clone(), Some(course));
        match done {
            Done::Hinted(hint) => self.hint = hint,
            _ if is_wrong => self.take_back_at = Some(ctx.time() + SECOND_THOUGHTS),
            Done::Played(..) => self.set_board(),
            Done::Began => {
                self.set_board();
                self.table.board.cancel();
                self.hint = None;
                self.model
                    .session()
                    .lone_human()
                    .into_iter()
                    .for_each(|side| self.model.geometry = Geometry::seen_by(side));
            }
        }
        let is_problem = is_wrong || fault.is_some();
        self.model.notice = Some(Notice { words: fault.unwrap_or(words), is_problem })
            .filter(|it| !it.words.is_empty());
        if is_wrong {
            cx.act(Action::Sound(Cue::Refusal));
        }
    }

    /// Shows the exercise as the course has it.
    fn set_board(&mut self) {
        self.take_back_at = None;
        if let Some((_, exercise)) = self.course.as_ref().and_then(Course::current) {
            let (geometry, notice) = (self.model.geometry, self.model.notice.take());
            self.model.replace(exercise.session(), None);
            (self.model.geometry, self.model.notice) = (geometry, notice);
        }
    }
}
