//! The choices that every new game has, here or online. They are kept in the settings as they are made.

use tammi_core::{Piece, Side};
use tammi_openings::Style;
use tammi_session::TimeControl;
use tammi_text::say;
use yew::prelude::*;

use super::controls::{choices, piece_art};
use crate::page::cx::Cx;

/// A server keeps no clock that repeats, as the last does.
const CLOCKS: [&str; 6] = ["", "3+2", "5+3", "10+5", "30+20", "30/60"];

pub(crate) fn side_choices(cx: &Cx) -> Html {
    let (text, chosen) = (cx.text, cx.settings.terms.side);
    let sides =
        Side::BOTH.map(|it| (Some(it), html! { <>{piece_art(Piece::man(it))}{text.side(it)}</> }));
    let options = sides.into_iter().chain([(None, say!(text, "online-by-lot").into())]);
    choices(
        say!(text, "online-side"),
        None,
        options,
        &chosen,
        &cx.setter(|it, side| it.terms.side = side),
    )
}

/// The clock that was last chosen, unless a server would refuse it.
pub(crate) fn online_clock(cx: &Cx) -> String {
    Some(cx.settings.terms.clock.clone()).filter(|it| !it.contains('/')).unwrap_or_default()
}

pub(crate) fn clock_choices(cx: &Cx, is_online: bool) -> Html {
    let (text, chosen) =
        (cx.text, &if is_online { online_clock(cx) } else { cx.settings.terms.clock.clone() });
    let about = chosen.parse::<TimeControl>().map_or(say!(text, "new-clock-none"), |control| {
        let (minutes, seconds) = (control.base().as_secs() / 60, control.increment().as_secs());
        text.repeating_clock(control).unwrap_or(say!(text, "new-clock-means", minutes, seconds))
    });
    let label =
        |clock: &str| if clock.is_empty() { say!(text, "new-no-clock") } else { clock.to_owned() };
    let options = CLOCKS[..CLOCKS.len() - usize::from(is_online)]
        .iter()
        .map(|&clock| (clock.to_owned(), label(clock).into()));
    choices(
        say!(text, "new-clock"),
        Some(about),
        options,
        chosen,
        &cx.setter(|it, clock| it.terms.clock = clock),
    )
}

pub(crate) fn style_choices(cx: &Cx) -> Html {
    let (text, chosen) = (cx.text, Style::from_key(&cx.settings.terms.style).unwrap_or_default());
    let about = text.get(&format!("new-about-{}", chosen.key()));
    let options =
        Style::ALL.iter().map(|&it| (it, text.get(&format!("web-style-{}", it.key())).into()));
    let on = cx.setter(|it, style: Style| it.terms.style = style.key().into());
    choices(say!(text, "new-start"), Some(about), options, &chosen, &on)
}
