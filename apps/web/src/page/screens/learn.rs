//! The lessons and the puzzles, and how far the player has got.

use tammi_coach::{Lesson, Progress, Theme};
use tammi_core::{Piece, Side};
use tammi_text::say;
use yew::prelude::*;

use crate::{
    page::{cx::Cx, parts::*},
    route::Route,
    shelf::PROGRESS,
};

pub(super) fn show(cx: &Cx) -> Html {
    let (text, progress) = (cx.text, cx.shelf.read_or_new::<Progress>(PROGRESS));
    let lessons = Lesson::all().iter().zip(1..).map(|(lesson, number): (_, u32)| {
        let badge = match progress.has_finished(lesson) {
            true => html! { <span class="badge done" role="img" aria-label={say!(text, "answer-done")}>{icon("done")}</span> },
            false => html! { <span class="badge">{number}</span> },
        };
        let steps = say!(text, "web-lesson-steps", count = lesson.steps().len());
        html! { <li>{row(&Route::Lesson(lesson.key().into()), badge, text.lesson(lesson), steps)}</li> }
    });
    let themes = Theme::ALL.iter().map(|&it| link(text.theme(it), &Route::Puzzles(Some(it))));
    html! {
        <div class="page">
            <h1>{say!(text, "web-tab-learn")}</h1>
            <section class="card feature">
                {piece_art(Piece::king(Side::Black))}
                <div>
                    <h2>{say!(text, "verb-puzzles")}</h2>
                    <p class="muted">{say!(text, "coach-rating", rating = progress.rating().to_string())}</p>
                </div>
                <a class="button primary" href={Route::Puzzles(None).to_string()}>{say!(text, "web-solve")}</a>
                <div class="buttons chips">{for themes}</div>
            </section>
            <h2>{say!(text, "verb-learn")}</h2>
            <ol class="rows">{for lessons}</ol>
        </div>
    }
}
