//! Every tab, card, screen and dialog. To add one, write a [`Panel`] and name it in [`all`].

mod analyst;
mod ballots;
mod book;
mod classroom;
mod coach;
mod details;
mod drill;
mod editor;
mod endgame;
mod game_list;
mod help;
mod learners;
mod library;
mod mends;
mod moves;
mod my_games;
mod new_game;
mod online;
mod outside;
mod pictures;
mod preferences;
mod questions;
mod repertoire;
mod review;
mod series;
mod solver;
mod worksheet;

use crate::panel::{Card, Panel, dialog};
use crate::verbs;

/// The tabs and the cards are shown in this order.
pub(crate) fn all() -> Vec<Box<dyn Panel>> {
    let [explorer, library, opponent] = library::panels();
    vec![
        Box::<moves::Moves>::default(),
        Box::<review::Reviews>::default(),
        Box::<details::Details>::default(),
        explorer,
        library,
        Box::<endgame::Endgame>::default(),
        Box::<pictures::Pictures>::default(),
        Box::<worksheet::Worksheets>::default(),
        Box::<coach::Coach>::default(),
        Box::new(Card(questions::draw_offer)),
        Box::new(Card(series::show)),
        Box::new(Card(online::card::show)),
        Box::<online::hosting::Hosting>::default(),
        Box::<online::waiting::Waiting>::default(),
        Box::<mends::Mends>::default(),
        Box::<solver::Solver>::default(),
        Box::<book::Books>::default(),
        Box::<classroom::Door>::default(),
        Box::<editor::Editor>::default(),
        Box::<game_list::GameList>::default(),
        Box::<my_games::MyGames>::default(),
        Box::<ballots::Ballots>::default(),
        opponent,
        Box::<repertoire::Lines>::default(),
        Box::<repertoire::Adding>::default(),
        Box::<drill::Door>::default(),
        Box::<analyst::Analyst>::default(),
        dialog(verbs::NEW_GAME, |cx| cx.model.settings.game.clone(), new_game::show),
        dialog(verbs::PLAY, |cx| cx.model.settings.game.level, new_game::show_from_here),
        dialog(verbs::ONLINE, online::dialog::Form::new, online::dialog::Form::show),
        dialog(verbs::OUTSIDE_ENGINE, outside::Form::new, outside::Form::show),
        dialog(verbs::LEARNERS, |_| learners::Form::default(), learners::Form::show),
        dialog(verbs::SETTINGS, |_| (), |(), cx| preferences::show(cx)),
        dialog(verbs::HELP, |_| (), |(), cx| help::show(cx)),
        dialog(verbs::RESIGN, |cx| cx.model.person(), questions::resign),
        Box::<questions::Questions>::default(),
    ]
}
