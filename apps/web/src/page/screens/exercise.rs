//! A lesson, a puzzle or one of the player's mistakes, on the board.

use std::{rc::Rc, time::Duration};

use gloo::timers::callback::Timeout;
use tammi_coach::{Course, Feedback, Progress, Puzzle, Review, Reviewer, Theme, Topic};
use tammi_core::Side;
use tammi_play::{Practice, Remark};
use tammi_text::say;
use yew::prelude::*;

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
    shelf::PROGRESS,
};

const REPLY_TIME: Duration = Duration::from_millis(550);
/// How long a wrong move stays on the board.
const WRONG_TIME: Duration = Duration::from_millis(700);

pub(super) enum Material {
    /// From the lesson of this index, or the first unfinished.
    Lessons(Option<usize>),
    Puzzles(Option<Theme>),
    /// One side's errors in a game, or both's.
    Mistakes(Rc<Review>, Option<Side>),
}

#[derive(Properties)]
pub(super) struct Props {
    pub(super) cx: Cx,
    /// Read once, at the start.
    pub(super) material: Material,
    /// Where leaving leads, if not to the list of lessons.
    #[prop_or_default]
    pub(super) on_leave: Action,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.cx == other.cx
    }
}

pub(super) enum Message {
    Board(Gesture),
    Heard(Report),
    Change(fn(&mut Practice)),
}

pub(super) struct Exercise {
    practice: Practice,
    objection: Option<String>,
    taking_back: Option<Timeout>,
}

fn seconds() -> u64 {
    browser::timestamp() / 1000
}

impl Component for Exercise {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { cx, material, .. } = context.props();
        let progress = cx.shelf.read_or_new(PROGRESS);
        let course = match material {
            Material::Lessons(from) => Course::lessons_for(progress, *from),
            Material::Puzzles(theme) => {
                let mut set = Puzzle::built_in();
                set.retain(|puzzle| theme.is_none() || puzzle.theme() == *theme);
                Course::puzzles_for(progress, set, seconds(), browser::random())
            }
            Material::Mistakes(review, side) => Course::mistakes(review, *side, Reviewer::new()),
        };
        Self { practice: Practice::new(course), objection: None, taking_back: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (cx, link) = (&context.props().cx, context.link().clone());
        let stored: Progress = cx.shelf.read_or_new(PROGRESS);
        self.practice.course_mut().refresh(stored.clone(), seconds());
        match message {
            Message::Board(Gesture::Moved(mv)) => {
                self.objection = None;
                self.practice.play(mv);
            }
            Message::Board(Gesture::Tried(objection)) => self.objection = objection,
            Message::Heard(Report::Answer(answer)) => {
                if let Some(Remark::Tried(_, Feedback::Wrong(_))) = self.practice.hear(&answer) {
                    let take_back = move || link.send_message(Message::Change(Practice::take_back));
                    self.taking_back = Some(browser::after(WRONG_TIME, take_back));
                }
            }
            Message::Change(change) => {
                (self.objection, self.taking_back) = (None, None);
                change(&mut self.practice);
            }
            Message::Board(Gesture::Touched) | Message::Heard(_) => return false,
        }
        let course = self.practice.course();
        if *course.progress() != stored {
            cx.write(PROGRESS, course.progress());
        }
        if let Some((Topic::Lesson(lesson, _), _)) = course.current() {
            browser::rename(&Route::Lesson(lesson.key().into()));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { cx, material, on_leave }, practice) = (context.props(), &self.practice);
        let (text, course) = (cx.text, practice.course());
        let leave = on_leave.clone().unwrap_or_else(|| (|_| browser::go(&Route::Learn)).into());
        let Some(((title, task), (_, exercise))) = text.task(course).zip(course.current()) else {
            return finished(cx, material, leave);
        };
        let act = |change| context.link().callback(move |_| Message::Change(change));
        let hint = if let Some(&Remark::Hint(mv)) = practice.remark() { Some(mv) } else { None };
        let said = practice.remark().and_then(|remark| text.remark(course, remark));
        let is_wrong = matches!(practice.remark(), Some(Remark::Tried(_, Feedback::Wrong(_))));
        let urgent = self.objection.as_ref().or(said.as_ref().filter(|_| is_wrong));
        html! {
            <div class="table exercise numbered">
                <div class="task"><h1>{title}</h1><p>{task}</p></div>
                <div class="stage bare">
                    <Board {text} scene={Scene::of(practice.table())} bottom={exercise.side()} arrow={hint}
                        may_move={practice.may_move()} on={context.link().callback(Message::Board)} />
                </div>
                <div class={classes!("side", practice.is_over().then_some("solved"))}>
                    {status(urgent, said.clone().unwrap_or_default(), true)}
                    if practice.is_over() { {primary(say!(text, "coach-next"), Some(act(Practice::advance)))} }
                    <div class="tools">
                        {tool("back", say!(text, "web-leave"), Some(leave))}
                        {tool("hint", say!(text, "verb-hint"), practice.may_move().then(|| act(Practice::ask_for_hint)))}
                        {tool("again", say!(text, "coach-restart"), Some(act(Practice::restart)))}
                        {tool("last", say!(text, "coach-skip"), (!practice.is_over()).then(|| act(Practice::advance)))}
                    </div>
                    if let Material::Puzzles(_) = material { <p class="muted centred">{text.rating(course)}</p> }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let hear = context.link().callback(Message::Heard);
        let wish = self.practice.question().map(|it| Wish {
            job: Job::Answer(it),
            pause: REPLY_TIME,
            hear,
        });
        context.props().cx.thinker.want(wish);
    }
}

fn finished(cx: &Cx, material: &Material, leave: Callback<MouseEvent>) -> Html {
    let words = match material {
        Material::Lessons(_) => say!(cx.text, "coach-lessons-over"),
        Material::Puzzles(_) => say!(cx.text, "coach-puzzles-over"),
        Material::Mistakes(..) => say!(cx.text, "coach-mistakes-over"),
    };
    html! {
        <div class="page">
            <h1>{say!(cx.text, "answer-done")}</h1><p>{words}</p>{primary(say!(cx.text, "web-leave"), Some(leave))}
        </div>
    }
}
