//! The solver's card.

use tammi_play::{Edit, Solving, Table};
use tammi_text::{Text, say};
use yew::prelude::*;

use super::message::Message;
use crate::page::parts::*;

pub(super) fn show(
    text: Text,
    solving: &Solving,
    table: &Table,
    card: &NodeRef,
    on: &Callback<Message>,
) -> Html {
    let heading = match (solving.time(), solving.solved()) {
        (None, Some(solved)) => text.solved_verdict(solved),
        (time, _) => say!(text, "solve-thinking", seconds = time.unwrap_or_default().as_secs()),
    };
    let moves = solving.solved().map(|it| it.moves()).unwrap_or_default();
    let add = on.reform(move |_| Message::Edit(Edit::Line(moves.clone())));
    html! {
        <div class="card tight solution" ref={card}>
            <div class="heading">
                <strong role="status">{heading}</strong>
                {small_tool("close", say!(text, "answer-close"), Some(on.reform(|_| Message::Solve(false))))}
            </div>
            if let Some(solved) = solving.solved() {
                <p>{text.solved_summary(solved)}</p>
                <p class="plies">{for text.solved_line(solved).into_iter().map(|it| html! { <><span>{it}</span>{" "}</> })}</p>
                if let Some(legend) = text.solved_legend(solved) { <p class="muted">{legend}</p> }
                <div class="buttons">
                    if solving.is_at_start(table) { {primary(say!(text, "solve-add"), Some(add))} }
                    if solving.may_look_longer() {
                        {button(say!(text, "solve-longer"), Some(on.reform(|_| Message::SolveLonger)))}
                    }
                </div>
            }
        </div>
    }
}
