//! A lesson, a puzzle or one of the player's mistakes, on the board.

use std::{rc::Rc, time::Duration};

use gloo::timers::callback::Timeout;
use tammi_coach::{Course, Feedback, Progress, Puzzle, Recap, Review, Reviewer, Selection, Topic};
use tammi_core::Side;
use tammi_play::{Practice, Remark};
use tammi_session::{Player, Session};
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

pub(super) enum Material {
    /// From the lesson of this index, or the learner's next.
    Lessons(Option<usize>),
    Puzzles(Selection),
    /// The short review of the game of this id.
    Recap(String),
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
        let progress: Progress = cx.shelf.read_or_new(PROGRESS);
        let practice = match material {
            Material::Lessons(from) => {
                let from = from.or(progress.next_lesson(cx.learner().experience()));
                Practice::new(Course::lessons_for(progress, from))
            }
            Material::Puzzles(selection) => {
                let set = selection.filter(Puzzle::built_in());
                Practice::new(Course::puzzles_for(progress, set, seconds(), browser::random()))
            }
            Material::Mistakes(review, side) => {
                Practice::new(Course::mistakes(review, *side, Reviewer::new()))
            }
            Material::Recap(id) => {
                let record = cx.shelf.game(id).and_then(|it| it.record()).unwrap_or_default();
                let session = Session::from_record(record, [Player::Human; 2]);
                Practice::recap_of(
                    session.game().clone(),
                    session.lone_human().unwrap_or(Side::Black),
                )
            }
        };
        Self { practice: practice.with_help(cx.learner().help), objection: None, taking_back: None }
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
                    self.taking_back =
                        Some(browser::after(self.practice.second_thoughts(), take_back));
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
        let home = if let Material::Recap(id) = material {
            Route::Play(Some(id.clone()))
        } else {
            Route::Learn
        };
        let leave = on_leave.clone().unwrap_or_else(|| (move |_| browser::go(&home)).into());
        let Some(((title, words), bottom)) = text.page(practice).zip(practice.side()) else {
            return match practice.question() {
                Some(_) => {
                    html! { <div class="page"><h1>{say!(text, "recap-title")}</h1><label>{say!(text, "review-working")}<progress /></label></div> }
                }
                None => finished(cx, material, practice.recap(), leave),
            };
        };
        let act = |change| context.link().callback(move |_| Message::Change(change));
        let said = text.remark(practice);
        let is_wrong = matches!(
            practice.remark(),
            Some(Remark::Tried(_, Feedback::Wrong(_)) | Remark::NotShown)
        );
        let urgent =
            self.objection.as_ref().or(said.as_ref().filter(|_| is_wrong || practice.has_failed()));
        let (is_slide, restart) =
            (practice.slide().is_some(), practice.can_restart().then(|| act(Practice::restart)));
        html! {
            <div class="table exercise numbered">
                <div class="task" aria-live="polite"><h1>{title}</h1><p>{words}</p></div>
                <div class="stage bare">
                    <Board {text} scene={Scene::of(practice.table())} {bottom} pointers={practice.pointers()}
                        may_move={practice.may_move()} on={context.link().callback(Message::Board)} />
                </div>
                <div class={classes!("side", practice.is_over().then_some("solved"))}>
                    {status(urgent, said.clone().unwrap_or_default(), !is_slide || urgent.is_some())}
                    if practice.has_failed() { {primary(say!(text, "coach-try-again"), Some(act(Practice::restart)))} }
                    else if practice.is_over() { {primary(say!(text, "coach-next"), Some(act(Practice::advance)))} }
                    <div class="tools">
                        {tool("close", say!(text, "answer-close"), Some(leave))}
                        {tool("hint", say!(text, "verb-hint"), practice.may_ask_for_hint().then(|| act(Practice::ask_for_hint)))}
                        if is_slide { {tool("back", say!(text, "course-previous"), restart)} } else { {tool("again", say!(text, "coach-restart"), restart)} }
                        {tool("last", say!(text, "coach-skip"), practice.can_skip().then(|| act(Practice::skip)))}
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

fn finished(
    cx: &Cx,
    material: &Material,
    recap: Option<&Recap>,
    leave: Callback<MouseEvent>,
) -> Html {
    let text = cx.text;
    let words = match material {
        Material::Lessons(_) => say!(text, "coach-lessons-over"),
        Material::Puzzles(_) => say!(text, "coach-puzzles-over"),
        Material::Mistakes(..) => say!(text, "coach-mistakes-over"),
        Material::Recap(_) => say!(text, "recap-over"),
    };
    html! {
        <div class="page">
            <h1>{say!(text, "answer-done")}</h1><p>{words}</p>
            {practice_link(text, recap.and_then(Recap::theme_to_practise))}
            {primary(say!(text, "web-leave"), Some(leave))}
            if let Material::Recap(id) = material { {link(say!(text, "recap-full"), &Route::Review(id.clone()))} }
        </div>
    }
}
