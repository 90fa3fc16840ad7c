//! Carrying out verbs and commands, and keeping the game going.

use std::time::Duration;

use egui::ViewportCommand;
use tammi_core::{Move, Position, Side};
use tammi_diagram::Geometry;
use tammi_pdn::{GameResult, Record};
use tammi_session::{Command, Event, Session};
use tammi_store::today;
use tammi_text::say;

use super::{App, Screen};
use crate::action::{Action, Next, Request};
use crate::classroom::Subject;
use crate::model::{Edit, Notice};
use crate::settings::GameChoice;
use crate::sound::Cue;
use crate::verb::Verb;
use crate::views::Cx;
use crate::views::dialogs::Dialog;
use crate::views::editor::Editor;

impl App {
    pub(super) fn obey(&mut self, verb: Verb) {
        if let Screen::Classroom(classroom) = &mut self.screen
            && classroom.obey(&self.ctx, verb)
        {
            return;
        }
        let at_board = matches!(self.screen, Screen::Board);
        if !verb.is_enabled(&self.model) || !(at_board || verb.works_anywhere()) {
            return;
        }
        let model = &mut self.model;
        match verb {
            Verb::NewGame => self.dialogs.push_back(Dialog::NewGame(model.settings.game.clone())),
            Verb::Settings => self.dialogs.push_back(Dialog::Settings),
            Verb::OutsideEngine => {
                let form = crate::outside::Form::new(&model.settings.outside);
                self.dialogs.push_back(Dialog::OutsideEngine(Box::new(form)));
            }
            Verb::Online => {
                let form = crate::online::Form::new(&self.home, &model.settings.game, model.text);
                self.dialogs.push_back(Dialog::Online(Box::new(form)));
            }
            Verb::Learn => self.act(Action::Class(Subject::Lessons(None))),
            Verb::Puzzles => self.act(Action::Class(Subject::Puzzles(None))),
            Verb::Review => {
                if model.session().outcome().is_some() {
                    self.command(Command::Study);
                }
                let cx = Cx::new(&self.model, &self.home, &self.engines.tables, at_board);
                self.side.obey(&self.ctx, &cx, verb);
            }
            Verb::Help => self.dialogs.push_back(Dialog::Help),
            Verb::Resign => self.dialogs.extend(model.person().map(Dialog::Resign)),
            Verb::Open => self.ask_what_to_open(),
            Verb::PlayedGames => self.open_played_games(),
            Verb::Save => self.request(Request::Save(None, None)),
            Verb::SaveAs => self.ask_where_to_save(None),
            Verb::Quit => self.request(Request::Leave(Next::Quit)),
            Verb::PreviousGame | Verb::NextGame => {
                let index = model.neighbouring_game(if verb == Verb::NextGame { 1 } else { -1 });
                index.into_iter().for_each(|it| self.request(Request::Leave(Next::Listed(it))));
            }
            Verb::Games if matches!(self.screen, Screen::Games) => self.turn_to(Screen::Board),
            Verb::Games => self.turn_to(Screen::Games),
            Verb::SetUp => self.turn_to(Screen::Editor(Editor::new(self.model.position().into()))),
            Verb::CopyFen => self.copy(self.model.position().to_string(), "notice-copied-fen"),
            Verb::CopyPdn => {
                self.copy(self.model.session().record_so_far().to_string(), "notice-copied-pdn");
            }
            Verb::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Verb::Undo => self.travel(Command::Undo),
            Verb::Redo => self.travel(Command::Redo),
            Verb::Hint => {
                self.engines.ask_for_hint(model);
                self.table.board.cancel();
                self.tell("status-hint-coming");
            }
            Verb::OfferDraw => {
                let offer = model.person().map(Command::OfferDraw);
                offer.into_iter().for_each(|offer| self.command(offer));
            }
            Verb::Rematch if model.online().is_some() => model.send(tammi_online::Act::Rematch),
            Verb::Rematch => {
                self.begin(self.model.session().rematch(fastrand::u64(..), Some(today())))
            }
            Verb::Play => self.play_from_here(),
            Verb::Study => self.command(Command::Study),
            Verb::Analyse => self.engines.analysis.switch(),
            Verb::Flip => model.geometry = Geometry::seen_by(!model.geometry.bottom()),
            Verb::Numbers => model.settings.numbers = !model.settings.numbers,
            Verb::FocusBoard => self.table.wants_focus = true,
            Verb::Promote => model.edit(Edit::Promote),
            Verb::Delete => {
                model.edit(Edit::Delete);
                self.tell("notice-deleted");
            }
            Verb::First | Verb::Back | Verb::Forward | Verb::Last => self.step(verb),
            Verb::PreviousLine | Verb::NextLine => self.step(verb),
        }
    }

    pub(super) fn tell(&mut self, message: &str) {
        self.model.notice = Some(Notice::news(self.model.text.get(message)));
    }

    fn copy(&mut self, text: String, message: &str) {
        self.ctx.copy_text(text);
        self.tell(message);
    }

    fn step(&mut self, verb: Verb) {
        self.model.reach(verb).into_iter().for_each(|node| self.command(Command::GoTo(node)));
    }

    fn travel(&mut self, command: Command) {
        self.model.notice = None;
        for event in self.model.travel(command) {
            self.witness(event);
        }
    }

    /// Carries out a person's command, which makes old news of whatever was last said.
    pub(super) fn command(&mut self, command: Command) {
        self.model.notice = None;
        self.apply(command);
    }

    pub(super) fn apply(&mut self, command: Command) {
        self.ctx.request_repaint();
        for event in self.model.apply(command) {
            self.witness(event);
        }
    }

    pub(super) fn witness_move(&mut self, before: &Position, mv: Move) {
        let crowning = self.model.text.crowning(before, mv);
        self.sound(Cue::of_move(before, mv));
        // A crowning stays told through the engine's reply, which comes too soon to read it.
        if crowning.is_some() && self.model.session().outcome().is_none() {
            self.model.notice = crowning.map(Notice::news);
        }
    }

    pub(super) fn witness(&mut self, event: Event) {
        let text = self.model.text;
        match event {
            Event::Moved { before, mv, .. } => self.witness_move(&before, mv),
            Event::DrawOffered(side) if self.model.session().player(!side).is_human() => {
                self.dialogs.push_back(Dialog::DrawOffered(!side));
            }
            Event::Ended(_) => {
                self.model.notice = None;
                self.dialogs.retain(|it| !matches!(it, Dialog::Resign(_) | Dialog::DrawOffered(_)));
                self.sound(Cue::Ending);
            }
            _ => self.model.notice = Some(Notice::news(text.event(&event))),
        }
    }

    /// Lets the clocks run and the engine think, and plays what it has found.
    pub(super) fn tend_game(&mut self) {
        if let Some(deadline) =
            self.model.session().deadline().filter(|_| self.model.online().is_none())
        {
            match deadline.checked_sub(self.model.now()) {
                Some(wait) => self.ctx.request_repaint_after(wait + Duration::from_millis(20)),
                None => self.apply(Command::Tick),
            }
        }
        let at_board = matches!(self.screen, Screen::Board);
        self.engines.ponder(&self.ctx, &self.model, at_board);
        // A reply waits until the move before it has been seen, unless that would cost it time.
        self.table.follow(&self.model, self.ctx.time());
        let may_reply = !self.table.board.is_moving(self.ctx.time())
            || self.model.session().running_clock().is_some();
        if may_reply {
            self.hear_outside_engine();
        }
        let answer = self.engines.answer(&self.ctx, &self.model);
        if let Some(command) = answer.or_else(|| may_reply.then(|| self.engines.reply())?) {
            self.apply(command);
        }
        if let Some(mv) = self.engines.advise(&self.ctx, &self.model) {
            let words = say!(self.model.text, "status-hint", "move" = mv);
            self.model.notice = Some(Notice::news(words));
        }
        self.engines.analysis.follow(&self.ctx, &self.model, at_board);
    }

    pub(super) fn new_game(&mut self, choice: GameChoice) {
        let session = Session::new(&choice.options());
        self.model.settings.game = choice;
        self.begin(session);
    }

    fn begin(&mut self, session: Session) {
        self.act(Action::Leave(Next::Game(Box::new(session))));
    }

    /// Leaves study, or a look back through the game, to play on from the position shown.
    fn play_from_here(&mut self) {
        let (model, session) = (&self.model, self.model.session());
        if !session.is_studying() && !session.is_browsing() {
            return;
        }
        let tags = session.record().tags();
        let was_played_here = ["BlackType", "WhiteType"].iter().all(|tag| tags.get(tag).is_some());
        let players = match was_played_here {
            true => Side::BOTH.map(|side| session.player(side)),
            false => model.settings.game.against_engine(model.position().turn()),
        };
        let may_rewind = was_played_here && model.file.is_none();
        let is_at_end = session.cursor() == session.record().end();
        if tags.result() == GameResult::Unknown && (is_at_end || may_rewind) {
            self.model.notice = None;
            self.model.play_on(players);
        } else {
            // Playing on would rewrite the record's main line and result, so a copy is played.
            let mut copy = Session::from_record(Record::from_game(&model.game()), players);
            copy.edit(|record| record.tags_mut().set_date(today()));
            self.begin(copy);
        }
    }

    pub(super) fn add_line(&mut self, moves: &[Move]) {
        self.command(Command::Study);
        self.model.edit(Edit::Line(moves.to_vec()));
        moves.first().into_iter().for_each(|&mv| self.command(Command::Play(mv)));
    }
}
