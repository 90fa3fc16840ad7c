//! The repertoires of both sides: what there is to drill, the studies that they are made of, and adding to them.

use gloo::file::{File, futures::read_as_bytes};
use tammi_core::{Game, Piece, Side};
use tammi_openings::Ballot;
use tammi_pdn::{Entry, Record};
use tammi_play::Pasted;
use tammi_text::{Text, numbered_line, say};
use yew::prelude::*;

use super::{
    drill::drill_of,
    open::{MOST_KEPT_AT_ONCE, MOST_MEGABYTES},
};
use crate::{
    page::{
        board::drawing::View,
        browser,
        cx::{Cx, Plain, Request},
        parts::*,
    },
    route::Route,
};

/// The rest of the studies are under Games.
const MOST_STUDIES: usize = 50;
const MOST_DEPARTURES: usize = 3;
/// So much of a study tells it from the others.
const TITLE_PLIES: usize = 6;

/// The way in, from the list of lessons.
pub(super) fn invitation(text: Text) -> Html {
    html! {
        <section class="card feature">
            {piece_art(Piece::king(Side::White))}
            <div><h2>{say!(text, "prepare-title")}</h2><p class="muted">{say!(text, "prepare-about")}</p></div>
            <div class="buttons">
                {link(say!(text, "verb-ballots"), &Route::Ballots)}{link(say!(text, "verb-repertoire"), &Route::Repertoire)}
            </div>
        </section>
    }
}

/// Asks for which side a line is.
pub(super) fn adding(
    cx: &Cx,
    line: Game,
    ballot: Option<&'static Ballot>,
    on_close: Callback<()>,
) -> Html {
    let text = cx.text;
    let sides = Side::BOTH.map(|side| {
        let (cx, line) = (cx.clone(), line.clone());
        let add = on_close.reform(move |_| {
            let is_new =
                cx.shelf.add_line(side, &line, ballot, browser::timestamp(), browser::new_id);
            cx.notify(text.line_added(side, is_new));
        });
        button(text.side(side), Some(add))
    });
    html! {
        <Modal {text} title={say!(text, "verb-add-line").replace('…', "")} {on_close}>
            <p>{numbered_line(&line)}</p>
            <p class="muted">{say!(text, "repertoire-side")}</p>
            <div class="buttons">{for sides}</div>
        </Modal>
    }
}

#[component]
pub(super) fn Repertoires(Plain { cx }: &Plain) -> Html {
    let (text, trouble) = (cx.text, use_state(|| None));
    html! {
        <div class="page">
            <h1>{say!(text, "verb-repertoire")}</h1>
            <p class="muted">{say!(text, "repertoire-how-web")}</p>
            {problem((*trouble).clone())}
            {for Side::BOTH.map(|side| card(cx, side, &import(cx, side, trouble.setter())))}
            {link(say!(text, "verb-ballots"), &Route::Ballots)}
        </div>
    }
}

fn card(cx: &Cx, side: Side, on_file: &Callback<File>) -> Html {
    let (text, drill, studies) = (cx.text, drill_of(cx, side, None), cx.shelf.repertoire(side));
    let has_moves = drill.workload().positions > 0;
    let state = match has_moves {
        true => text.workload(drill.workload(), browser::timestamp() / 1000),
        false => say!(text, "repertoire-empty", side),
    };
    let games = cx.shelf.games().into_iter().filter(|_| has_moves);
    let departures = games.filter_map(|(id, kept)| {
        let left = drill.repertoire().departure_of_own(&kept.filter(|it| !it.is_study)?.record()?)?;
        let picture = View(side).thumbnail(&left.line.position());
        Some(html! { <li>{row(&Route::Study(Some(id)), picture, text.departure(&left, side), numbered_line(&left.line))}</li> })
    });
    let departures = Vec::from_iter(departures.take(MOST_DEPARTURES));
    let rows = studies.iter().take(MOST_STUDIES).map(|(id, record)| study(text, side, id, record));
    let pdn = Vec::from_iter(studies.iter().map(|(_, record)| record.to_string())).join("\n");
    let download =
        move |_| browser::download(&format!("repertoire-{}.pdn", side_class(side)), &pdn);
    html! {
        <section class="card feature">
            {piece_art(Piece::man(side))}
            <div><h2>{text.side(side)}</h2><p class="muted">{state}</p></div>
            if has_moves { <a class="button primary" href={Route::Drill(side, None).to_string()}>{say!(text, "repertoire-drill")}</a> }
            <div class="buttons">
                {file_button(say!(text, "repertoire-import"), on_file)}
                if !studies.is_empty() { {button(say!(text, "repertoire-download"), Some(download.into()))} }
            </div>
            if !studies.is_empty() {
                <details><summary>{say!(text, "repertoire-parts", count = studies.len())}</summary><ul class="rows">{for rows}</ul></details>
            }
            if !departures.is_empty() { <h3>{say!(text, "repertoire-departures")}</h3><ul class="rows">{for departures}</ul> }
        </section>
    }
}

fn study(text: Text, side: Side, id: &str, record: &Record) -> Html {
    let start = record.main_line().take(TITLE_PLIES).last().unwrap_or(record.end());
    let (line, count) = (record.game_at(start), record[record.end()].ply().div_ceil(2));
    let (route, picture) =
        (Route::Study(Some(id.to_owned())), View(side).thumbnail(&line.position()));
    html! { <li>{row(&route, picture, numbered_line(&line), say!(text, "web-move-count", count))}</li> }
}

fn import(cx: &Cx, side: Side, trouble: UseStateSetter<Option<String>>) -> Callback<File> {
    let cx = cx.clone();
    Callback::from(move |file: File| {
        let (cx, trouble) = (cx.clone(), trouble.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let records = read(cx.text, &file).await;
            let add =
                |all| cx.shelf.add_to_repertoire(side, all, browser::timestamp(), browser::new_id);
            trouble.set(records.map(add).err());
            cx.page.emit(Request::Refresh);
        });
    })
}

/// All the games of a file, or what is wrong with it.
async fn read(text: Text, file: &File) -> Result<Vec<Record>, String> {
    if file.size() > MOST_MEGABYTES << 20 {
        return Err(say!(text, "web-too-large", megabytes = MOST_MEGABYTES));
    }
    let bytes =
        read_as_bytes(file).await.map_err(|it| format!("{}: {it}", say!(text, "failed-open")))?;
    let Pasted::Games(entries) = Pasted::read(&bytes) else {
        return Err(say!(text, "web-nothing-to-open"));
    };
    match entries.iter().find_map(|entry| text.game_error(&file.name(), entry)) {
        Some(error) => Err(error),
        None if entries.len() > MOST_KEPT_AT_ONCE => {
            Err(say!(text, "repertoire-too-many", count = MOST_KEPT_AT_ONCE))
        }
        None => Ok(entries.into_iter().map(Entry::into_record).collect()),
    }
}
