//! The engines at work on other threads: Tammi or an outside one, as the opponent and as the analyst.

mod analysis;
mod outside;

use std::time::Duration;

use tammi_ai::Book;
use tammi_arena::{Fault, Pace};
use tammi_core::Move;
use tammi_play::{Edit, Question};
use tammi_session::Command;
use tammi_text::say;

use crate::action::Action;
use crate::host::Host;
use crate::model::Model;
use crate::worker::Thinker;
use outside::Process;

pub(crate) use analysis::{Analysis, USUAL_MEGABYTES};

pub(crate) struct Engines {
    pub(crate) analysis: Analysis,
    tammi: Thinker,
    outside: Process<Question, Result<Move, Fault>>,
}

impl Engines {
    pub(crate) fn new(host: &Host) -> Self {
        Self {
            analysis: Analysis::new(host),
            tammi: Thinker::at(host),
            outside: Process::default(),
        }
    }

    /// Keeps each engine on what the game awaits, and plays what it has found if it `may_reply`.
    pub(crate) fn tend(&mut self, model: &mut Model, host: &Host, may_reply: bool) {
        let (session, choice) = (model.session(), &model.settings.outside);
        let turn = session.game().position().turn();
        let mut question =
            model.question(model.now(), fastrand::u64(..)).filter(|_| model.screen().is_none());
        let guests =
            question.take_if(|it| it.is_for_a_move() && choice.side(session) == Some(turn));
        let is_idle = question.is_none();
        let waiting =
            || Question::while_waiting(session).filter(|_| choice.side(session).is_none());
        self.tammi.want(host, question.or_else(waiting), |question| {
            let question = question.clone().book_choice(model.settings.book_choice());
            let book = model.loaded_book.clone();
            move |computer, watch| {
                computer.set_book(book.unwrap_or_else(Book::built_in));
                computer.answer(&question, watch.stop.clone())
            }
        });
        let outside = self.outside.of(choice.plays.then_some(&choice.program));
        outside.want(host, guests, |_| {
            let pace = match session.time_to_think(model.now()) {
                Some((time, increment)) => Pace::Clock { time, increment: increment.min(time) },
                None => Pace::Time(Duration::from_secs(choice.seconds.into())),
            };
            let (number, game) = (model.game_number(), session.game().clone());
            move |guest, watch| guest.ask(number, |seat| seat.choose(&game, pace, &watch.stop))
        });
        // To take what it thought on a person's time would start it on the same again.
        if may_reply
            && !is_idle
            && let Some(answer) = self.tammi.take()
        {
            model.hear_computer(&answer);
        } else if may_reply && let Some(reply) = outside.take() {
            hear_outside(model, reply);
        }
        self.analysis.follow(model, host);
    }
}

/// If the engine has failed, says so and gives its side to Tammi, so that the game can go on.
fn hear_outside(model: &mut Model, reply: Result<Move, Fault>) {
    let (text, choice) = (model.text, &model.settings.outside);
    match reply {
        Ok(mv) => {
            let side = model.session().game().position().turn();
            if model.session().guest_name(side).is_none() {
                model.edit(Edit::Tag(side.to_string(), Some(choice.name())));
            }
            model.apply(Command::Play(mv));
        }
        Err(fault) => {
            let words = [choice.fault(text, &fault), say!(text, "outside-relieved")].join("\n\n");
            model.effects.push(Action::Fail("outside-failed", words));
            model.settings.outside.plays = false;
        }
    }
}
