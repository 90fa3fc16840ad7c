//! My games, and taking them and my progress elsewhere.

use gloo::file::{File, futures::read_as_bytes};
use tammi_coach::Progress;
use tammi_core::Side;
use tammi_pdn::{NodeId, Record};
use tammi_session::{Player, Session};
use tammi_text::{Text, say};
use yew::prelude::*;

use crate::{
    page::{
        board::drawing::View,
        browser,
        cx::{Cx, Plain, Request},
        parts::*,
    },
    route::Route,
    shelf::{GAME, Kept, PROGRESS, REPERTOIRE},
};

const AT_A_TIME: usize = 30;
const LARGEST_PROGRESS: u64 = 4 << 20;

/// What is being asked, since it cannot be undone.
#[derive(Clone)]
enum Doubt {
    Delete(String),
    Restore(Progress),
}

#[component]
pub(super) fn Games(Plain { cx }: &Plain) -> Html {
    let (text, shown, doubt) = (cx.text, use_state(|| AT_A_TIME), use_state(|| None));
    let mut rows = cx.shelf.games().into_iter().filter_map(|(id, kept)| {
        let row = match kept.as_ref().and_then(|kept| Some((kept, kept.record()?))) {
            Some((kept, record)) if !kept.is_study && record.end() == NodeId::ROOT => return None,
            Some((kept, record)) => game(text, &id, kept, record),
            None => unreadable(cx, &id),
        };
        let doubt = doubt.setter();
        let delete = move |_| doubt.set(Some(Doubt::Delete(id.clone())));
        Some(html! { <li>{row}{small_tool("delete", say!(text, "web-delete"), Some(delete.into()))}</li> })
    });
    let first: Vec<_> = rows.by_ref().take(*shown).collect();
    let more = rows.next().map(|_| Callback::from(move |_| shown.set(*shown + AT_A_TIME)));
    let (shelf, own) = (cx.shelf.clone(), cx.shelf.clone());
    let all_games = move |_| {
        let games: Vec<_> =
            shelf.games().into_iter().rev().filter_map(|(_, it)| Some(it?.pdn)).collect();
        browser::download("tammi-games.pdn", &games.join("\n"));
    };
    let progress =
        own.json(PROGRESS).map(|json| (move |_| browser::download("progress.json", &json)).into());
    html! {
        <div class="page">
            <h1>{say!(text, "online-own")}</h1>
            if first.is_empty() { <p>{say!(text, "web-no-games")}</p> } else { <ul class="rows">{for first.iter().cloned()}</ul> }
            if more.is_some() { {button(say!(text, "web-more"), more)} }
            <div class="buttons">
                {link(say!(text, "web-open-title"), &Route::Open)}
                {button(say!(text, "web-download-games"), (!first.is_empty()).then(|| all_games.into()))}
            </div>
            <h2>{say!(text, "web-progress")}</h2>
            <p class="muted">{say!(text, "web-kept-here")}</p>
            <div class="buttons">
                {button(say!(text, "web-download-progress"), progress)}
                {file_button(say!(text, "web-restore-progress"), &restore(cx, doubt.setter()))}
            </div>
            {make_sure(cx, &doubt)}
        </div>
    }
}

fn game(text: Text, id: &str, kept: &Kept, record: Record) -> Html {
    let (date, count) = (record.tags().date(), record[record.end()].ply().div_ceil(2));
    let session = Session::from_record(record, [Player::Human; 2]);
    let name = |side| match session.player(side) {
        player if player.is_engine() => text.player(player),
        _ => text.seat(&session, side).0,
    };
    let state = match session.outcome() {
        Some(outcome) => text.headline(&session, outcome),
        None => say!(text, if kept.is_study { "web-a-study" } else { "web-unfinished" }),
    };
    let date = date.map(|date| text.date(date));
    let detail = [Some(state), Some(say!(text, "web-move-count", count)), date];
    let route = if kept.is_study { Route::Study } else { Route::Play }(Some(id.to_owned()));
    let title = match session.record().tags().get(REPERTOIRE) {
        Some(side) => format!(
            "{}: {}",
            say!(text, "verb-repertoire"),
            text.side(Side::BOTH[usize::from(side != "Black")])
        ),
        None => Side::BOTH.map(name).join(" – "),
    };
    let picture =
        View(session.lone_human().unwrap_or(Side::Black)).thumbnail(&session.game().position());
    row(&route, picture, title, Vec::from_iter(detail.into_iter().flatten()).join(" · "))
}

fn unreadable(cx: &Cx, id: &str) -> Html {
    let (name, json) =
        (format!("tammi-{id}.json"), cx.shelf.json(&format!("{GAME}{id}")).unwrap_or_default());
    html! {
        <button class="row" onclick={move |_| browser::download(&name, &json)}>
            {icon("download")}<div>{say!(cx.text, "web-unreadable-game")}</div>
        </button>
    }
}

fn restore(cx: &Cx, doubt: UseStateSetter<Option<Doubt>>) -> Callback<File> {
    let cx = cx.clone();
    Callback::from(move |file: File| {
        let (cx, doubt) = (cx.clone(), doubt.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = read_as_bytes(&file.slice(0, LARGEST_PROGRESS)).await.unwrap_or_default();
            match tammi_store::from_json(&bytes) {
                Ok(progress) => doubt.set(Some(Doubt::Restore(progress))),
                Err(kind) => {
                    cx.notify(cx.text.store_error(&tammi_store::Error::new(file.name(), kind)))
                }
            }
        });
    })
}

fn make_sure(cx: &Cx, state: &UseStateHandle<Option<Doubt>>) -> Html {
    let Some(doubt) = (**state).clone() else { return Html::default() };
    let (text, cx, state) = (cx.text, cx.clone(), state.setter());
    let close = Callback::from(move |()| state.set(None));
    let (title, yes) = match doubt {
        Doubt::Delete(_) => (say!(text, "web-delete-title"), say!(text, "web-delete")),
        Doubt::Restore(_) => (say!(text, "web-restore-title"), say!(text, "web-restore")),
    };
    let go_ahead = close.reform(move |_| {
        match &doubt {
            Doubt::Delete(id) => cx.shelf.remove(&format!("{GAME}{id}")),
            Doubt::Restore(progress) => cx.shelf.write(PROGRESS, progress),
        }
        cx.page.emit(Request::Refresh);
    });
    html! {
        <Modal {text} {title} on_close={close.clone()}>
            <div class="buttons">{button(say!(text, "answer-cancel"), Some(close.reform(drop)))}{primary(yes, Some(go_ahead))}</div>
        </Modal>
    }
}
