//! Drilling a repertoire on the board.

use std::time::Duration;

use gloo::timers::callback::Timeout;
use tammi_coach::{Drill, Drills, Repertoire, Response};
use tammi_core::Side;
use tammi_openings::{Ballot, Style};
use tammi_play::Table;
use tammi_text::{numbered_line, say};
use yew::prelude::*;

use crate::{
    page::{
        board::{Board, Gesture, Scene},
        browser,
        cx::Cx,
        parts::*,
    },
    route::Route,
    shelf::DRILLS,
};

/// How long a move is shown before it is answered or taken back.
const MOMENT: Duration = Duration::from_millis(500);

/// A sitting with a side's repertoire, or with its lines for one ballot.
pub(super) fn drill_of(cx: &Cx, side: Side, ballot: Option<&'static Ballot>) -> Drill {
    let studies = cx.shelf.repertoire(side).into_iter().map(|(_, record)| record).collect();
    let lines = Repertoire::within(side, studies, ballot);
    Drill::new(lines, &cx.shelf.read_or_new(DRILLS), browser::timestamp() / 1000)
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) cx: Cx,
    pub(super) side: Side,
    pub(super) ballot: Option<u16>,
}

pub(super) enum Message {
    Board(Gesture),
    Show,
    Next,
    Settle,
}

pub(super) struct Sitting {
    drill: Drill,
    response: Option<Response>,
    objection: Option<String>,
    table: Table,
    /// While this runs, the board shows the move that was tried, and not what came of it.
    lingering: Option<Timeout>,
}

impl Component for Sitting {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { cx, side, ballot } = context.props();
        let drill = drill_of(cx, *side, ballot.and_then(|number| Style::ThreeMove.ballot(number)));
        if drill.workload().positions == 0 {
            browser::redirect(&Route::Repertoire);
        }
        let table = Table::new(drill.session());
        Self { drill, response: None, objection: None, table, lingering: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (cx, link) = (&context.props().cx, context.link().clone());
        self.objection = None;
        match message {
            Message::Board(Gesture::Moved(mv)) => {
                self.table.replace(self.drill.session_with(mv));
                self.response = self.drill.play(mv);
                self.lingering =
                    Some(browser::after(MOMENT, move || link.send_message(Message::Settle)));
            }
            Message::Board(Gesture::Tried(objection)) => self.objection = objection,
            Message::Board(Gesture::Touched) => {}
            Message::Show => self.response = self.drill.show(),
            Message::Next => {
                self.drill.next_line();
                (self.response, self.lingering) = (None, None);
            }
            Message::Settle => self.lingering = None,
        }
        if self.lingering.is_none() {
            self.table.replace(self.drill.session());
        }
        if let Some(attempt) = self.drill.take_attempt() {
            let mut drills: Drills = cx.shelf.read_or_new(DRILLS);
            drills.note(&attempt, browser::timestamp() / 1000);
            cx.write(DRILLS, &drills);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, Props { cx, side, .. }) = (context.link(), context.props());
        let (text, drill) = (cx.text, &self.drill);
        let may_move = !drill.is_line_over() && self.lingering.is_none();
        let said = text.drill_response(drill, self.response.as_ref());
        let is_wrong = matches!(self.response, Some(Response::Wrong { mv: Some(_), .. }));
        let arrow = self.response.as_ref().and_then(Response::answer).filter(|_| may_move);
        let leave = Callback::from(|_| browser::go(&Route::Repertoire));
        html! {
            <div class="table exercise numbered">
                <div class="task"><h1>{text.drill_state(drill)}</h1></div>
                <div class="stage bare">
                    <Board {text} scene={Scene::of(&self.table)} bottom={*side} {arrow} {may_move} on={link.callback(Message::Board)} />
                </div>
                <div class={classes!("side", drill.is_line_over().then_some("solved"))}>
                    {status(self.objection.as_ref().or(is_wrong.then_some(&said)), said.clone(), true)}
                    if drill.is_over() {
                        <a class="button primary" href={Route::Repertoire.to_string()}>{say!(text, "answer-done")}</a>
                    } else if drill.is_line_over() {
                        {primary(say!(text, "drill-next"), Some(link.callback(|_| Message::Next)))}
                    }
                    <div class="tools">
                        {tool("back", say!(text, "web-leave"), Some(leave))}
                        {tool("hint", say!(text, "drill-show"), may_move.then(|| link.callback(|_| Message::Show)))}
                        {tool("last", say!(text, "coach-skip"), may_move.then(|| link.callback(|_| Message::Next)))}
                    </div>
                    <p class="muted centred">{numbered_line(&self.table.game())}</p>
                </div>
            </div>
        }
    }
}
