//! The screens, and which address leads to which.

mod ballots;
mod drill;
mod editor;
mod exercise;
mod games;
mod learn;
mod learners;
mod new_game;
mod online;
mod open;
mod play;
mod repertoire;
mod settings;
mod study;

use tammi_coach::Lesson;
use yew::prelude::*;

use self::{exercise::Material, study::Source};
use super::{browser, cx::Cx};
use crate::route::Route;

pub(super) use self::{online::has_server, open::paste};

/// Gives an address that names no game the latest one, so that a reload keeps to it whatever other tabs do.
pub(super) fn settle(cx: &Cx, route: Route) -> Route {
    let settled = match route {
        Route::Play(None) => {
            Route::Play(Some(cx.shelf.latest(false).unwrap_or_else(browser::new_id)))
        }
        Route::Study(None) => {
            Route::Study(Some(cx.shelf.latest(true).unwrap_or_else(browser::new_id)))
        }
        _ => return route,
    };
    browser::rename(&settled);
    settled
}

pub(super) fn show(cx: &Cx, route: &Route) -> Html {
    let cx = cx.clone();
    let study = |source| html! { <study::Study cx={cx.clone()} {source} /> };
    let exercise = |material| html! { <exercise::Exercise cx={cx.clone()} {material} /> };
    match route.clone() {
        Route::Play(id) => html! { <play::Play {cx} id={id.unwrap_or_default()} /> },
        Route::Study(id) => study(Source::Kept { id: id.unwrap_or_default(), reviews: false }),
        Route::Review(id) => study(Source::Kept { id, reviews: true }),
        Route::Position(fen) => match fen.parse() {
            Ok(position) => study(Source::Linked(tammi_pdn::Record::from_position(position))),
            Err(_) => html! { <editor::Editor {cx} {fen} /> },
        },
        Route::Game(packed) => open::linked(&cx, &packed, |record| study(Source::Linked(record))),
        Route::SetUp(fen) => html! { <editor::Editor {cx} {fen} /> },
        Route::Open => html! { <open::Open {cx} /> },
        Route::Learn => html! { <learn::Learn {cx} /> },
        Route::Lesson(key) => {
            exercise(Material::Lessons(Lesson::all().iter().position(|it| it.key() == key)))
        }
        Route::Puzzles(selection) => exercise(Material::Puzzles(selection)),
        Route::Recap(id) => exercise(Material::Recap(id)),
        Route::Learners => html! { <learners::Players {cx} /> },
        Route::Ballots => html! { <ballots::Ballots {cx} /> },
        Route::Repertoire => html! { <repertoire::Repertoires {cx} /> },
        Route::Drill(side, ballot) => html! { <drill::Sitting {cx} {side} {ballot} /> },
        Route::Games => html! { <games::Games {cx} /> },
        Route::Lobby => html! { <online::Lobby {cx} /> },
        Route::Online(id, invite) => html! { <online::Game {cx} {id} {invite} /> },
        Route::Settings => settings::show(&cx),
    }
}
