//! Choosing the terms of a game.

use tammi_ai::Level;
use tammi_session::Session;
use tammi_text::say;
use yew::prelude::*;

use crate::{
    page::{browser, cx::Cx, parts::*},
    route::Route,
};

/// A game on the terms that were last chosen.
pub(super) fn session(cx: &Cx) -> Session {
    let mut options = cx.settings.terms.options(browser::random());
    options.date = Some(browser::today());
    Session::new(&options)
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) cx: Cx,
    pub(super) on_begin: Callback<Box<Session>>,
    pub(super) on_close: Callback<()>,
}

#[component]
pub(super) fn NewGame(Props { cx, on_begin, on_close }: &Props) -> Html {
    let (text, terms) = (cx.text, &cx.settings.terms);
    let opponents =
        [(false, say!(text, "new-computer").into()), (true, say!(text, "web-two-players").into())];
    let levels = (Level::MIN.number()..=Level::MAX.number()).map(|it| (it, it.to_string().into()));
    let begin = {
        let cx = cx.clone();
        on_begin.reform(move |_| Box::new(session(&cx)))
    };
    html! {
        <Modal {text} title={say!(text, "verb-new-game")} {on_close}>
            {choices(say!(text, "online-opponent"), None, opponents, &terms.two_players, &cx.setter(|it, two| it.terms.two_players = two))}
            if !terms.two_players {
                {choices(say!(text, "new-level"), Some(text.level_name(terms.level)), levels, &terms.level, &cx.setter(|it, level| it.terms.level = level))}
                {side_choices(cx)}
            }
            {clock_choices(cx)}
            {style_choices(cx)}
            <div class="buttons">
                if cx.has_server { {link(say!(text, "online-title"), &Route::Lobby)} }
                {primary(say!(text, "answer-start"), Some(begin))}
            </div>
        </Modal>
    }
}
