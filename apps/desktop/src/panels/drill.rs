//! Drilling a repertoire. It has a board of its own, so the game that is open stays as it is.

use std::time::Duration;

use egui::{Key, Label, RichText, ScrollArea, Ui};
use tammi_coach::{Drill, Drills, Response};
use tammi_core::Move;
use tammi_diagram::Geometry;
use tammi_store::seconds_now;
use tammi_text::{numbered_line, say};

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Icon, bold, widgets};
use crate::model::Model;
use crate::notice::Notice;
use crate::panel::{Panel, Place};
use crate::sound::Cue;
use crate::verbs;
use crate::views::{input, side, table::Table};

const SCREEN: &str = "drill";
/// The seconds for which a move is shown before it is answered or taken back.
const MOMENT: f64 = 0.45;

#[derive(Default)]
pub(super) struct Door(Option<Sitting>);

struct Sitting {
    drill: Drill,
    response: Option<Response>,
    /// A picture of the drill's board.
    model: Model,
    table: Table,
    /// Until when that shows the move that was tried, and not what came of it.
    lingers_until: Option<f64>,
    /// Why progress is not being kept.
    problem: Option<Notice>,
}

impl Panel for Door {
    fn place(&self) -> Place {
        Place::Screen(SCREEN)
    }

    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        match (action, &mut self.0) {
            (Action::Drill(drill), sitting) => *sitting = Some(Sitting::new(cx, (**drill).clone())),
            (Action::Flip, Some(sitting)) => sitting.model.flip(),
            (Action::FocusBoard, Some(sitting)) => sitting.table.wants_focus = true,
            _ => return false,
        }
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let Some(sitting) = &mut self.0 else { return };
        sitting.tend(cx);
        side::column(ui, |ui| sitting.column(ui, cx));
        let Sitting { model, table, response, lingers_until, .. } = sitting;
        let actions = Cx::run(model, cx.host, |board| {
            let answer = response.as_ref().and_then(Response::answer);
            board.pointed.set(answer.filter(|_| lingers_until.is_none()));
            table.show(ui, board, None);
            input::shortcut(board, &verbs::HINT);
        });
        for action in actions {
            match action {
                Action::Play(mv) => sitting.play(cx, mv),
                Action::Hint => sitting.respond(cx, Drill::show),
                Action::Sound(_) => cx.act(action),
                _ => {}
            }
        }
    }

    fn update(&mut self, cx: &Cx<'_>) {
        self.0.take_if(|_| cx.model.screen() != Some(SCREEN));
    }
}

impl Sitting {
    fn new(cx: &Cx<'_>, drill: Drill) -> Self {
        let mut model = Model::new(cx.model.settings.clone());
        model.picture(drill.session());
        model.geometry = Geometry::seen_by(drill.repertoire().side());
        let (response, table, lingers_until, problem) = Default::default();
        Self { drill, response, model, table, lingers_until, problem }
    }

    fn tend(&mut self, cx: &Cx<'_>) {
        let (ctx, model) = (&cx.host.ctx, &mut self.model);
        if self.lingers_until.take_if(|time| *time < ctx.time()).is_some() {
            model.picture(self.drill.session());
        } else if let Some(time) = self.lingers_until {
            ctx.request_repaint_after(Duration::from_secs_f64(time - ctx.time() + 0.02));
        }
        model.settings.clone_from(&cx.model.settings);
        model.text = cx.text;
        model.is_held = self.drill.is_line_over() || self.lingers_until.is_some();
        let words = cx.text.drill_response(&self.drill, self.response.as_ref());
        let is_problem = matches!(self.response, Some(Response::Wrong { mv: Some(_), .. }));
        model.notice = Some(Notice { words, is_problem });
    }

    fn play(&mut self, cx: &Cx<'_>, mv: Move) {
        let cue = Cue::of_move(&self.model.position(), mv);
        self.model.picture(self.drill.session_with(mv));
        self.lingers_until = Some(cx.host.ctx.time() + MOMENT);
        self.respond(cx, |drill| drill.play(mv));
        let is_right = matches!(self.response, Some(Response::Right { .. }));
        cx.act(Action::Sound(if is_right { cue } else { Cue::Refusal }));
    }

    fn respond(&mut self, cx: &Cx<'_>, act: impl FnOnce(&mut Drill) -> Option<Response>) {
        self.response = act(&mut self.drill);
        if let Some(attempt) = self.drill.take_attempt()
            && let Err(error) = Drills::keep(&cx.host.home, &attempt, seconds_now())
        {
            let reason = cx.text.store_error(&error);
            self.problem = Some(Notice::problem(say!(cx.text, "coach-not-saved", reason)));
        }
        cx.host.ctx.request_repaint();
    }

    fn go_on(&mut self, cx: &Cx<'_>) {
        self.drill.next_line();
        self.model.picture(self.drill.session());
        (self.response, self.lingers_until) = (None, None);
        cx.host.ctx.request_repaint();
    }

    fn column(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (text, back) = (cx.text, Action::Verb(verbs::REPERTOIRE.name));
        let mut leaves =
            widgets::toggle(ui, false, Icon::ArrowLeft, &say!(text, "drill-leave")).clicked();
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::card(ui, |ui| {
                let state = RichText::new(text.drill_state(&self.drill)).font(bold(16.0));
                ui.add(Label::new(state).wrap());
                ui.add(Label::new(numbered_line(&self.model.game())).wrap());
                self.problem.iter().for_each(|problem| widgets::announcement(ui, problem));
            });
            if !self.drill.is_line_over() {
                return self.tools(ui, cx);
            }
            let label = if self.drill.is_over() { "answer-done" } else { "drill-next" };
            let enters =
                widgets::keys_are_free(ui.ctx()) && ui.input(|it| it.key_pressed(Key::Enter));
            let button =
                ui.vertical_centered_justified(|ui| widgets::primary(ui, &text.get(label)));
            match button.inner.clicked() || enters {
                true if self.drill.is_over() => leaves = true,
                true => self.go_on(cx),
                false => {}
            }
        });
        if leaves {
            cx.act(back);
        }
    }

    fn tools(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let width = widgets::share(ui, 2);
        ui.horizontal(|ui| {
            if widgets::tool(ui, width, verbs::HINT.icon, &say!(cx.text, "drill-show")).clicked() {
                self.respond(cx, Drill::show);
            }
            if widgets::tool(ui, width, Icon::SkipForward, &say!(cx.text, "coach-skip")).clicked() {
                self.go_on(cx);
            }
        });
    }
}
