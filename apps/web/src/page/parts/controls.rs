//! Pictures, buttons and fields.

use tammi_coach::{Selection, Theme};
use tammi_core::{Piece, Side};
use tammi_text::{Text, say};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::route::Route;

/// One of the `i-` symbols of `index.html`.
pub(crate) fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#i-{name}")} /></svg> }
}

pub(crate) fn side_class(side: Side) -> &'static str {
    ["black", "white"][side.index()]
}

pub(crate) fn piece_art(piece: Piece) -> Html {
    html! {
        <svg class={classes!("piece-art", side_class(piece.side()))} aria-hidden="true">
            <use href={if piece.is_king() { "#king" } else { "#man" }} />
        </svg>
    }
}

/// What a button does. One that does nothing is disabled.
pub(crate) type Action = Option<Callback<MouseEvent>>;

pub(crate) fn button(label: String, action: Action) -> Html {
    html! { <button type="button" class="button" disabled={action.is_none()} onclick={action}>{label}</button> }
}

pub(crate) fn primary(label: String, action: Action) -> Html {
    html! { <button type="button" class="button primary" disabled={action.is_none()} onclick={action}>{label}</button> }
}

pub(crate) fn link(label: String, route: &Route) -> Html {
    html! { <a class="button" href={route.to_string()}>{label}</a> }
}

/// A link to the puzzles that would help with a game's faults, if any would.
pub(crate) fn practice_link(text: Text, theme: Option<Theme>) -> Html {
    let Some(theme) = theme else { return Html::default() };
    let label = say!(text, "recap-practise", theme = text.theme(theme));
    link(label, &Route::Puzzles(Selection::new(Some(theme), None)))
}

/// An icon with its label under it.
pub(crate) fn tool(picture: &str, label: String, action: Action) -> Html {
    html! { <button class="tool" disabled={action.is_none()} onclick={action}>{icon(picture)}{label}</button> }
}

/// An icon alone.
pub(crate) fn small_tool(picture: &str, label: String, action: Action) -> Html {
    html! {
        <button class="tool" title={label.clone()} aria-label={label} disabled={action.is_none()} onclick={action}>
            {icon(picture)}
        </button>
    }
}

/// A line of a list: a picture, a title and a few words more.
pub(crate) fn row(route: &Route, picture: Html, title: String, detail: String) -> Html {
    html! {
        <a class="row" href={route.to_string()}>
            {picture}<div><strong>{title}</strong><span class="muted">{detail}</span></div>
        </a>
    }
}

/// Radio buttons in a row, under a legend and over a few words on what is chosen.
pub(crate) fn choices<T: Clone + PartialEq + 'static>(
    legend: String,
    about: Option<String>,
    options: impl IntoIterator<Item = (T, Html)>,
    chosen: &T,
    on: &Callback<T>,
) -> Html {
    let options = options.into_iter().map(|(value, label)| {
        let checked = value == *chosen;
        radio(&legend, label, checked, on.reform(move |_| value.clone()))
    });
    fieldset(options.collect(), legend, about)
}

fn radio(group: &str, label: Html, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label><input type="radio" name={group.to_owned()} {checked} {onchange} />{label}</label> }
}

fn fieldset(options: Html, legend: String, about: Option<String>) -> Html {
    html! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="choices">{options}</div>
            if let Some(about) = about { <p class="muted">{about}</p> }
        </fieldset>
    }
}

pub(crate) fn switch(label: String, checked: bool, on: &Callback<bool>) -> Html {
    html! {
        <label class="switch">
            {label}<input type="checkbox" role="switch" {checked} onchange={on.reform(move |_| !checked)} />
        </label>
    }
}

/// A line of text, of at most so many characters.
pub(crate) fn field(label: String, value: &str, most: usize, on: &Callback<String>) -> Html {
    let oninput =
        on.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{label}</span>
            <input value={value.to_owned()} maxlength={most.to_string()} spellcheck="false" {oninput} />
        </label>
    }
}

/// So many rows of text.
pub(crate) fn area(label: String, value: &str, rows: u8, on: &Callback<String>) -> Html {
    let oninput =
        on.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="field">
            <span>{label}</span><textarea value={value.to_owned()} rows={rows.to_string()} {oninput} />
        </label>
    }
}

/// A button that asks for a file.
pub(crate) fn file_button(label: String, on: &Callback<gloo::file::File>) -> Html {
    let onchange = on.filter_reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0)?;
        // Or choosing the same file again would be no change.
        input.set_value("");
        Some(file.into())
    });
    html! {
        <label class="button">
            {icon("open")}{label}<input class="unseen" type="file" onchange={move |event| _ = onchange.emit(event)} />
        </label>
    }
}

pub(crate) fn problem(words: Option<String>) -> Html {
    html! { if let Some(words) = words { <p class="problem" role="alert">{words}</p> } }
}
