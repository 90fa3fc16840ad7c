//! The review of the main line: how it stood, how well each side played, and what went wrong.

use std::rc::Rc;

use tammi_coach::{Judgement, Review};
use tammi_core::{Piece, Side};
use tammi_pdn::{NodeId, Record};
use tammi_session::{Command, Session};
use tammi_text::{Text, cited, say};
use web_sys::Element;
use yew::prelude::*;

use super::message::Message;
use crate::{
    job::{Job, Report},
    page::{board::drawing::svg_points, parts::*},
};

pub(super) enum Reviewing {
    Not,
    /// The job, and how many of how many moves it has done.
    Going(Job, usize, usize),
    Done(Rc<Review>),
}

impl Reviewing {
    pub(super) fn of(record: &Record) -> Self {
        Self::Going(Job::Review(record.to_string()), 0, record.main_line().count())
    }

    pub(super) fn job(&self) -> Option<Job> {
        if let Self::Going(job, ..) = self { Some(job.clone()) } else { None }
    }

    pub(super) fn hear(&mut self, report: Report) {
        match (report, &mut *self) {
            (Report::Reviewed(count), Self::Going(_, done, _)) => *done = count,
            (Report::Review(review), _) => {
                *self = review.map_or(Self::Not, |it| Self::Done(it.into()))
            }
            _ => {}
        }
    }

    /// The review, if there is one of this record's main line.
    pub(super) fn review(&self, record: &Record) -> Option<&Rc<Review>> {
        if let Self::Done(review) = self {
            Some(review).filter(|it| it.is_of(record))
        } else {
            None
        }
    }

    pub(super) fn show(
        &self,
        text: Text,
        session: &Session,
        own: Option<Side>,
        on: &Callback<Message>,
    ) -> Html {
        let has_moves = session.record().end() != NodeId::ROOT;
        let content = match (self, self.review(session.record())) {
            (_, Some(review)) => findings(text, review, session, own, on),
            (Self::Going(_, done, plies), _) => html! {
                <label>{say!(text, "review-working")}<progress value={done.to_string()} max={plies.to_string()} /></label>
            },
            _ => html! {
                <>
                    <p>{say!(text, "review-about")}</p>
                    {primary(say!(text, "verb-review"), has_moves.then(|| on.reform(|_| Message::Review)))}
                </>
            },
        };
        html! { <div class="card panel">{content}</div> }
    }
}

/// The judgement of the move that is shown, if that is in the main line.
pub(super) fn judgement<'a>(review: &'a Review, session: &Session) -> Option<&'a Judgement> {
    let (record, cursor) = (session.record(), session.cursor());
    review.moves().get(record[cursor].ply().checked_sub(1)?).filter(|_| record.is_main_line(cursor))
}

pub(super) fn told(text: Text, judgement: &Judgement) -> String {
    format!("{} {}", cited(judgement), text.judgement(judgement))
}

fn findings(
    text: Text,
    review: &Review,
    session: &Session,
    own: Option<Side>,
    on: &Callback<Message>,
) -> Html {
    let line: Vec<_> = [NodeId::ROOT].into_iter().chain(session.record().main_line()).collect();
    let go_to =
        on.reform(move |ply: usize| Message::Do(Command::GoTo(line[ply.min(line.len() - 1)])));
    let accuracies = Side::BOTH.into_iter().filter_map(|side| {
        Some(html! {
            <p>
                {piece_art(Piece::man(side))}<span class="unseen">{text.side(side)}</span>
                <strong>{format!("{:.0}%", review.accuracy(side)?)}</strong>
            </p>
        })
    });
    let errors = review.errors().map(|error| {
        let (ply, class) = (error.ply(), classes!("move", error.verdict().key()));
        let current = judgement(review, session).filter(|it| it.ply() == ply).map(|_| "step");
        html! {
            <button {class} aria-current={current} onclick={go_to.reform(move |_| ply)}>
                {piece_art(Piece::man(error.side()))}{cited(error)}<span class="unseen">{text.verdict(error.verdict())}</span>
            </button>
        }
    });
    let shown =
        judgement(review, session).filter(|it| !it.demonstration().is_empty()).map(Judgement::ply);
    let has_own_errors = review.errors().any(|error| own.is_none_or(|side| error.side() == side));
    html! {
        <>
            {graph(text, review, session.record()[session.cursor()].ply(), &go_to)}
            <div class="accuracies"><span class="muted">{say!(text, "review-accuracy")}</span>{for accuracies}</div>
            <div class="errors">{for errors}</div>
            if let Some(ply) = shown { {button(say!(text, "review-show-line"), Some(on.reform(move |_| Message::Demonstrate(ply))))} }
            <div class="story">{for text.review_story(review).into_iter().map(|it| html! { <p>{it}</p> })}</div>
            <div class="buttons">
                {button(say!(text, "review-add-notes"), Some(on.reform(|_| Message::Annotate)))}
                {primary(say!(text, "coach-try-again"), has_own_errors.then(|| on.reform(|_| Message::Practise(true))))}
            </div>
            {practice_link(text, review.theme_to_practise(own))}
        </>
    }
}

/// The first mover's share of the expected result, rising from the bottom.
fn graph(text: Text, review: &Review, ply: usize, go_to: &Callback<usize>) -> Html {
    let width = (review.graph().len() - 1).max(1) as f64;
    let heights =
        review.graph().iter().zip(0..).map(|(&share, x)| (f64::from(x), 1.0 - f64::from(share)));
    let points = svg_points(heights.chain([(width, 1.0), (0.0, 1.0)]));
    let onclick = go_to.reform(move |event: MouseEvent| {
        let area = event.target_unchecked_into::<Element>().get_bounding_client_rect();
        ((f64::from(event.client_x()) - area.left()) / area.width() * width).round() as usize
    });
    html! {
        <svg class="graph white" viewBox={format!("0 0 {width} 1")} preserveAspectRatio="none" role="img"
            aria-label={say!(text, "review-graph-name")} {onclick}>
            <polygon class="black" {points} />
            <line x2={width.to_string()} y1="0.5" y2="0.5" />
            <line class="cursor" x1={ply.to_string()} x2={ply.to_string()} y2="1" />
        </svg>
    }
}
