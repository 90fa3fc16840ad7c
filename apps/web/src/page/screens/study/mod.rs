//! The analysis board.

mod lines;
mod message;
mod notes;
mod review;
mod solution;

use std::time::Duration;

use gloo::events::EventListener;
use tammi_core::Side;
use tammi_pdn::{NodeId, Record};
use tammi_play::{Edit, Solving, Table};
use tammi_session::{Command, Player, Session};
use tammi_text::say;
use yew::prelude::*;

use self::{
    lines::Lines,
    message::{Message, Tab},
    review::Reviewing,
};
use super::exercise::{Exercise, Material};
use crate::{
    job::{Job, Report},
    page::{
        board::{Board, Gesture, Scene},
        browser,
        cx::Cx,
        parts::*,
        thinker::Wish,
    },
    route::Route,
    shelf::Kept,
};

#[derive(PartialEq)]
pub(super) enum Source {
    /// One of my games, or a blank board if there is none of that id.
    Kept { id: String, reviews: bool },
    /// What a link carries. It is kept once it is changed.
    Linked(Record),
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) cx: Cx,
    pub(super) source: Source,
}

pub(super) struct Study {
    table: Table,
    /// The study on the shelf that this is. A game that was played, or came in a link, is left as it is, and the first
    /// change begins a study of it.
    home: Option<(String, Option<Kept>)>,
    /// The side that the player had, if this was a game against the computer.
    own: Option<Side>,
    bottom: Side,
    tab: Tab,
    remark: Option<String>,
    /// The last edit, whose text is shown as it was typed and not as the record has tidied it.
    typed: Option<Edit>,
    lines: Lines,
    solving: Option<Solving>,
    /// The solver's card, and whether it has yet to be brought into view. On a phone it is far from its button.
    solution: (NodeRef, bool),
    reviewing: Reviewing,
    is_sharing: bool,
    is_adding: bool,
    is_practising: bool,
    _keys: EventListener,
}

impl Component for Study {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { cx, source } = context.props();
        let (record, home, reviews) = match source {
            Source::Linked(record) => (record.clone(), None, false),
            Source::Kept { id, reviews } => {
                let kept = cx.shelf.game(id);
                let record = kept.as_ref().and_then(Kept::record);
                let is_home = kept.as_ref().is_none_or(|it| it.is_study && record.is_some());
                (record.unwrap_or_default(), is_home.then(|| (id.clone(), kept)), *reviews)
            }
        };
        if reviews {
            context.link().send_message(Message::Review);
        }
        let own = Session::from_record(record.clone(), [Player::Human; 2]).lone_human();
        let at = if reviews || home.is_some() && record.tags().result() == Default::default() {
            record.end()
        } else {
            NodeId::ROOT
        };
        Self {
            bottom: own.unwrap_or(record.start().turn()),
            table: Table::new(Session::studying(record, at)),
            home,
            own,
            tab: if reviews { Tab::Review } else { Tab::Moves },
            remark: None,
            typed: None,
            lines: Lines::default(),
            solving: None,
            solution: Default::default(),
            reviewing: Reviewing::Not,
            is_sharing: false,
            is_adding: false,
            is_practising: false,
            _keys: step_keys(context.link().callback(Message::Step)),
        }
    }

    /// Takes up what another tab has done to this study.
    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        if let Some((id, kept)) = &mut self.home
            && let Some(newer) =
                context.props().cx.shelf.game(id).filter(|it| Some(it) != kept.as_ref())
            && let Some(record) = newer.record()
        {
            let moves = self.table.game().moves().to_vec();
            let at = moves.iter().try_fold(NodeId::ROOT, |at, &mv| record.find_move(at, mv));
            self.table.replace(Session::studying(record, at.unwrap_or(NodeId::ROOT)));
            (*kept, self.typed) = (Some(newer), None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let cx = &context.props().cx;
        if let Message::Heard(report) = message {
            if let (Report::Answer(answer), Some(solving)) = (&report, &mut self.solving) {
                solving.hear(answer);
            }
            self.lines.hear(&report);
            self.reviewing.hear(report);
            return true;
        }
        let (revision, before) = (self.table.revision(), self.table.session().record().clone());
        self.typed = None;
        match message {
            Message::Board(Gesture::Moved(mv)) => self.apply(cx, Command::Play(mv)),
            Message::Board(Gesture::Tried(remark)) => self.remark = remark,
            Message::Do(command) => self.apply(cx, command),
            Message::Step(way) => {
                if let Some(node) = way.reach(self.table.session()) {
                    self.apply(cx, Command::GoTo(node));
                }
            }
            Message::Edit(edit) => self.table.edit(self.typed.insert(edit).clone()),
            Message::Show(tab) => self.tab = tab,
            Message::Flip => self.bottom = !self.bottom,
            Message::Share(is_sharing) => self.is_sharing = is_sharing,
            Message::Adding(is_adding) => self.is_adding = is_adding,
            Message::Demonstrate(ply) => self.demonstrate(cx, ply),
            Message::Review => self.reviewing = Reviewing::of(&before),
            Message::Solve(is_wanted) => {
                (self.solving, self.tab) =
                    (Solving::new(&self.table).filter(|_| is_wanted), Tab::Moves);
                self.solution.1 = is_wanted;
            }
            Message::SolveLonger => self.solving.iter_mut().for_each(Solving::look_longer),
            Message::Annotate => {
                if let Some(review) = self.reviewing.review(&before) {
                    self.table.edit_with(|it| it.edit(|record| cx.text.annotate(review, record)));
                    self.tab = Tab::Moves;
                }
            }
            Message::Practise(is_practising) => self.is_practising = is_practising,
            Message::PlayOn => self.play_on(cx),
            Message::Board(Gesture::Touched) | Message::Heard(_) => {}
        }
        self.solving.take_if(|it| !it.applies_to(&self.table));
        if self.table.revision() != revision && *self.table.session().record() != before {
            let (id, kept) = self.home.get_or_insert_with(|| (browser::new_id(), None));
            *kept = Some(cx.keep(id, self.table.session().record(), true));
            browser::rename(&Route::Study(Some(id.clone())));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, cx) = (context.link(), &context.props().cx);
        let (text, table, session) = (cx.text, &self.table, self.table.session());
        let review = self.reviewing.review(session.record());
        if let Some(review) = review.filter(|_| self.is_practising) {
            let (material, leave) = (
                Material::Mistakes(review.clone(), self.own),
                link.callback(|_| Message::Practise(false)),
            );
            return html! { <Exercise cx={cx.clone()} {material} on_leave={leave} /> };
        }
        let go_to = link.callback(|node| Message::Do(Command::GoTo(node)));
        let judgement = review.and_then(|review| review::judgement(review, session));
        let arrow = self.lines.best(table).filter(|_| self.is_analysing(cx));
        let board = html! {
            <Board {text} scene={Scene::of(table)} bottom={self.bottom} may_move={table.may_move()} {arrow}
                on={link.callback(Message::Board)} />
        };
        let verdicts =
            review.map_or(Vec::new(), |it| it.moves().iter().map(|it| it.verdict()).collect());
        let tabs =
            [(Tab::Moves, "tab-moves"), (Tab::Notes, "web-tab-notes"), (Tab::Review, "tab-review")];
        let tabs = tabs.map(|(tab, label)| (tab, text.get(label).into()));
        let usual =
            judgement.map_or_else(|| text.state_of_play(session), |it| review::told(text, it));
        html! {
            <div class="table study">
                <h1 class="unseen">{say!(text, "web-tab-study")}</h1>
                {stage(text, table, self.bottom, board)}
                <div class="side">
                    {steps(text, session, &go_to, link.callback(|_| Message::Flip))}
                    {status(self.remark.as_ref(), usual, true)}
                    <div class="tabs">{choices(say!(text, "menu-view"), None, tabs, &self.tab, &link.callback(Message::Show))}</div>
                    {match self.tab {
                        Tab::Moves => html! {
                            <>
                                if let Some(solving) = &self.solving {
                                    {solution::show(text, solving, table, &self.solution.0, &link.callback(|it| it))}
                                }
                                {self.lines.show(cx, table, &link.callback(Message::Edit))}
                                <div class="card tight sheet">{moves(text, session, &verdicts, &go_to)}</div>
                                {button(say!(text, "repertoire-add-short"), table.node().parent().map(|_| link.callback(|_| Message::Adding(true))))}
                            </>
                        },
                        Tab::Notes => notes::show(text, table, self.typed.as_ref(), &link.callback(|it| it)),
                        Tab::Review => self.reviewing.show(text, session, self.own, &link.callback(|it| it)),
                    }}
                    {self.tools(context)}
                </div>
                if self.is_adding {
                    {super::repertoire::adding(cx, table.game(), Session::from_record(session.record().clone(), Default::default()).ballot(), link.callback(|()| Message::Adding(false)))}
                }
                if self.is_sharing {
                    <Share cx={cx.clone()} record={session.record().clone()} position={table.position()}
                        on_close={link.callback(|()| Message::Share(false))} />
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let cx = &context.props().cx;
        if std::mem::take(&mut self.solution.1)
            && let Some(card) = self.solution.0.cast::<web_sys::Element>()
        {
            card.scroll_into_view();
        }
        if !self.is_practising {
            let analysis = self.is_analysing(cx).then(|| self.lines.job(&self.table)).flatten();
            let problem = self.solving.as_ref().and_then(Solving::question).map(Job::Answer);
            let hear = context.link().callback(Message::Heard);
            let job = self.reviewing.job().or(problem).or(analysis);
            cx.thinker.want(job.map(|job| Wish { job, pause: Duration::ZERO, hear }));
        }
    }
}

impl Study {
    fn is_analysing(&self, cx: &Cx) -> bool {
        cx.settings.analysis && self.tab == Tab::Moves
    }

    fn apply(&mut self, cx: &Cx, command: Command) {
        let refusal = self.table.apply(command, Duration::ZERO).err();
        self.remark = refusal.map(|refusal| cx.text.refusal(&refusal));
    }

    fn demonstrate(&mut self, cx: &Cx, ply: usize) {
        let record = self.table.session().record();
        let Some(review) = self.reviewing.review(record) else { return };
        let line = review.moves()[ply - 1].demonstration();
        let before = record.main_line().take(ply - 1).last().unwrap_or(NodeId::ROOT);
        self.apply(cx, Command::GoTo(before));
        self.table.edit(Edit::Line(line.clone()));
        line.iter().take(2).for_each(|&mv| self.apply(cx, Command::Play(mv)));
    }

    /// Begins a game of its own from the position shown, with the computer on the other side.
    fn play_on(&self, cx: &Cx) {
        let mut record = Record::from_game(&self.table.game());
        record.tags_mut().set_date(browser::today());
        let mut players = [Player::engine(cx.settings.terms.level); 2];
        players[self.table.position().turn().index()] = Player::Human;
        let mut table = Table::new(Session::from_record(record, players));
        table.seat(players);
        cx.set_out(table.session().record(), false);
    }

    fn tools(&self, context: &Context<Self>) -> Html {
        let (link, text) = (context.link(), context.props().cx.text);
        let go = |route: Route| Some(Callback::from(move |_| browser::go(&route)));
        let is_open = self.table.game().outcome().is_none();
        html! {
            <div class="tools">
                {tool("new", say!(text, "web-new-study"), go(Route::Study(Some(browser::new_id()))))}
                {tool("open", say!(text, "answer-open"), go(Route::Open))}
                {tool("edit", say!(text, "web-set-up"), go(Route::SetUp(self.table.position().to_string())))}
                {tool("hint", say!(text, "verb-solve"), is_open.then(|| link.callback(|_| Message::Solve(true))))}
                {tool("play", say!(text, "web-play-on"), is_open.then(|| link.callback(|_| Message::PlayOn)))}
                {tool("share", say!(text, "web-share"), Some(link.callback(|_| Message::Share(true))))}
            </div>
        }
    }
}
