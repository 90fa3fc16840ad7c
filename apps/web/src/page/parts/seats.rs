//! The players on either side of the board, and how their game stands.

use tammi_core::{Piece, Side};
use tammi_play::Table;
use tammi_session::Session;
use tammi_text::{Text, say};
use yew::prelude::*;

use super::{clock::Clock, controls::piece_art};
use crate::page::browser;

/// A board between its players.
pub(crate) fn stage(text: Text, table: &Table, bottom: Side, board: Html) -> Html {
    html! { <div class="stage">{seat(text, table, !bottom)}{board}{seat(text, table, bottom)}</div> }
}

fn seat(text: Text, table: &Table, side: Side) -> Html {
    let (session, position, now) = (table.session(), table.position(), browser::now());
    let (name, detail) = text.seat(session, side);
    let is_to_move = position.turn() == side && table.open_game().is_ok();
    let count = session.record().start().pieces(!side).len() - position.pieces(!side).len();
    let left = session.time_left(side, now).filter(|_| !session.is_studying());
    html! {
        <div class={classes!("seat", is_to_move.then_some("to-move"))}>
            {piece_art(Piece::man(side))}
            <div class="who"><strong>{name}</strong><span class="muted">{detail}</span></div>
            <span class="pile" role="img" aria-label={say!(text, "pile-name", side, count)}>
                {for (0..count).map(|_| piece_art(Piece::man(!side)))}
            </span>
            if let Some(left) = left {
                <Clock {text} {side} {left} since={(session.running_clock() == Some(side)).then_some(now)} />
            }
        </div>
    }
}

/// The line that a screen reader reads out: what the board has to say of a try, or else the `usual` words.
pub(crate) fn status(remark: Option<&String>, usual: String, is_shown: bool) -> Html {
    let class =
        if is_shown { classes!("status", remark.map(|_| "urgent")) } else { classes!("unseen") };
    html! { <p {class} role="status">{remark.cloned().unwrap_or(usual)}</p> }
}

/// How the game ended, if it has, over the buttons for what to do next.
pub(crate) fn ending(text: Text, session: &Session, buttons: Html) -> Html {
    let Some(outcome) = session.outcome() else { return Html::default() };
    html! {
        <section class="card ending">
            <div><h2>{text.headline(session, outcome)}</h2><p class="muted">{text.outcome(outcome)}</p></div>
            <div class="buttons">{buttons}</div>
        </section>
    }
}
