//! Answering the offer of a draw, and making sure of a resignation.

use tammi_core::Side;
use tammi_session::{Command, Session};
use tammi_text::{Text, say};
use yew::prelude::*;

use super::{
    controls::{button, primary},
    modal::Modal,
};

/// The offer of a draw, if one awaits the answer of a person here.
pub(crate) fn draw_offer(text: Text, session: &Session, on: &Callback<Command>) -> Html {
    let Some(offerer) = session.draw_offer().filter(|&it| session.player(!it).is_human()) else {
        return Html::default();
    };
    let answer = |command| Some(on.reform(move |_| command));
    html! {
        <div class="card ending" role="alert">
            <p>{say!(text, "draw-body", offerer, side = !offerer)}</p>
            <div class="buttons">
                {button(say!(text, "answer-play-on"), answer(Command::DeclineDraw(!offerer)))}
                {primary(say!(text, "answer-accept"), answer(Command::AcceptDraw(!offerer)))}
            </div>
        </div>
    }
}

pub(crate) fn resigning(
    text: Text,
    side: Side,
    on: &Callback<Command>,
    on_close: Callback<()>,
) -> Html {
    html! {
        <Modal {text} title={say!(text, "resign-title")} on_close={on_close.clone()}>
            <p>{say!(text, "resign-body", side = !side)}</p>
            <div class="buttons">
                {button(say!(text, "answer-play-on"), Some(on_close.reform(drop)))}
                {primary(say!(text, "answer-resign"), Some(on.reform(move |_| Command::Resign(side))))}
            </div>
        </Modal>
    }
}
