//! A player's clock, which ticks without the screen round it being drawn again.

use std::time::Duration;

use tammi_core::Side;
use tammi_text::{Text, clock_face, say};
use yew::prelude::*;

use crate::page::browser;

const LOW: Duration = Duration::from_secs(20);
const TICK: Duration = Duration::from_millis(100);

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) text: Text,
    pub(super) side: Side,
    pub(super) left: Duration,
    /// When it had that much left, if it is running.
    pub(super) since: Option<Duration>,
}

#[component]
pub(super) fn Clock(props: &Props) -> Html {
    let (redraw, since) = (use_force_update(), props.since);
    use_effect(move || {
        let timer = since.map(|_| browser::after(TICK, move || redraw.force_update()));
        move || drop(timer)
    });
    let left =
        props.left.saturating_sub(since.map_or(Duration::ZERO, |since| browser::now() - since));
    let (face, class) = (
        clock_face(left),
        classes!("clock", since.map(|_| "running"), (left < LOW).then_some("low")),
    );
    html! {
        <span {class} role="timer" aria-label={say!(props.text, "clock-name", side = props.side, time = &face)}>{&face}</span>
    }
}
