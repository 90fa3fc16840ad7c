//! The map of the course, the puzzles, and how far the player has got.

use tammi_coach::{Grade, Lesson, Progress, Puzzle, Selection, Theme, Unit};
use tammi_core::{Piece, Side};
use tammi_text::{Text, say};
use yew::prelude::*;

use super::learners::{Welcome, name_button};
use crate::{
    page::{
        browser,
        cx::{Cx, Plain},
        parts::*,
    },
    route::Route,
    shelf::PROGRESS,
};

const SHEET_SIZES: [usize; 5] = [6, 12, 18, 24, 36];

#[component]
pub(super) fn Learn(Plain { cx }: &Plain) -> Html {
    let (text, progress) = (cx.text, cx.shelf.read_or_new::<Progress>(PROGRESS));
    let next = progress.next_lesson(cx.learner().experience());
    let units = Unit::ALL.iter().map(|&unit| {
        let lessons = unit.lessons().map(|(index, it)| lesson(text, index, it, &progress, next));
        html! { <><h2>{text.unit(unit)}</h2><ol class="rows">{for lessons}</ol></> }
    });
    html! {
        <div class="page">
            <div class="heading"><h1>{say!(text, "web-tab-learn")}</h1>{name_button(cx)}</div>
            <Welcome cx={cx.clone()} />
            if let Some(lesson) = next.map(|index| &Lesson::all()[index]) {
                <section class="card feature">
                    {piece_art(Piece::man(Side::Black))}
                    <div><h2>{text.lesson(lesson)}</h2><p class="muted">{text.lessons_done(&progress)}</p></div>
                    <progress aria-hidden="true" value={progress.lessons_finished().to_string()} max={Lesson::all().len().to_string()} />
                    <a class="button primary" href={Route::Lesson(lesson.key().into()).to_string()}>{say!(text, "course-continue")}</a>
                </section>
            }
            <Puzzles cx={cx.clone()} />
            if !cx.is_simple() { {super::repertoire::invitation(text)} }
            {for units}
        </div>
    }
}

fn lesson(
    text: Text,
    index: usize,
    lesson: &Lesson,
    progress: &Progress,
    next: Option<usize>,
) -> Html {
    let badge = match progress.has_finished(lesson) {
        true => {
            html! { <span class="badge done" role="img" aria-label={say!(text, "answer-done")}>{icon("done")}</span> }
        }
        false => {
            html! { <span class={classes!("badge", (next == Some(index)).then_some("next"))}>{index + 1}</span> }
        }
    };
    let detail = match next == Some(index) {
        true => say!(text, "course-next"),
        false => say!(text, "web-lesson-steps", count = lesson.steps().len()),
    };
    html! { <li>{row(&Route::Lesson(lesson.key().into()), badge, text.lesson(lesson), detail)}</li> }
}

#[component]
fn Puzzles(Plain { cx }: &Plain) -> Html {
    let (text, rating) = (cx.text, cx.shelf.read_or_new::<Progress>(PROGRESS).rating());
    let (selection, is_printing) = (use_state(Selection::default), use_state(|| false));
    let print = |is_open| {
        let state = is_printing.setter();
        Callback::from(move |()| state.set(is_open))
    };
    html! {
        <section class="card feature">
            {piece_art(Piece::king(Side::Black))}
            <div>
                <h2>{say!(text, "verb-puzzles")}</h2>
                <p class="muted">{say!(text, "coach-rating", rating = rating.to_string())}</p>
            </div>
            if !*is_printing { <details><summary>{say!(text, "coach-themes")}</summary>{kinds(text, &selection)}</details> }
            <div class="buttons">
                <a class="button primary" href={Route::Puzzles(*selection).to_string()}>{say!(text, "web-solve")}</a>
                if !cx.is_simple() { {button(say!(text, "worksheet-verb"), Some(print(true).reform(drop)))} }
            </div>
            if *is_printing { <Sheet cx={cx.clone()} selection={selection.clone()} on_close={print(false)} /> }
        </section>
    }
}

fn kinds(text: Text, state: &UseStateHandle<Selection>) -> Html {
    let (selection, setter) = (**state, state.setter());
    let set = Callback::from(move |selection| setter.set(selection));
    let themes = Theme::ALL.iter().map(|&it| (Some(it), text.theme(it).into()));
    let themes = [(None, say!(text, "coach-all-themes").into())].into_iter().chain(themes);
    let grades = [None]
        .into_iter()
        .chain(Grade::ALL.iter().copied().map(Some))
        .map(|it| (it, text.grade(it).into()));
    let about = selection.theme.map(|it| text.theme_about(it));
    html! {
        <div class="kinds">
            {choices(say!(text, "coach-themes"), about, themes, &selection.theme, &set.reform(move |it| Selection::new(it, selection.grade)))}
            {choices(say!(text, "grade-title"), None, grades, &selection.grade, &set.reform(move |it| Selection::new(selection.theme, it)))}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SheetProps {
    cx: Cx,
    selection: UseStateHandle<Selection>,
    on_close: Callback<()>,
}

#[component]
fn Sheet(SheetProps { cx, selection, on_close }: &SheetProps) -> Html {
    let (text, count) = (cx.text, use_state(|| SHEET_SIZES[1]));
    let save = {
        let (cx, selection, count) = (cx.clone(), **selection, *count);
        on_close.reform(move |_| {
            let puzzles = selection.draw(Puzzle::built_in(), count, browser::random());
            if puzzles.is_empty() {
                return cx.notify(say!(text, "coach-no-puzzles"));
            } else if puzzles.len() < count {
                cx.notify(say!(text, "worksheet-fewer", count = puzzles.len()));
            }
            browser::download(
                "tammi-worksheet.html",
                &text.worksheet(&puzzles, selection).to_string(),
            );
        })
    };
    let (sizes, setter) = (SHEET_SIZES.map(|it| (it, it.to_string().into())), count.setter());
    html! {
        <Modal {text} title={say!(text, "worksheet-verb").replace('…', "")} {on_close}>
            <p class="muted">{say!(text, "worksheet-about")}</p>
            {kinds(text, selection)}
            {choices(say!(text, "worksheet-count"), None, sizes, &*count, &Callback::from(move |it| setter.set(it)))}
            {primary(say!(text, "worksheet-make"), Some(save))}
        </Modal>
    }
}
