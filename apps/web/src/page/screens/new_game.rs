//! Choosing the terms of a game.

use tammi_ai::Level;
use tammi_coach::Challenge;
use tammi_openings::{Ballot, Style};
use tammi_session::{MOST_ODDS, Options, Session};
use tammi_text::say;
use yew::prelude::*;

use crate::{
    page::{browser, cx::Cx, parts::*},
    route::Route,
};

/// A game on the terms that were last chosen.
pub(super) fn session(cx: &Cx) -> Session {
    Session::new(&options(cx))
}

fn options(cx: &Cx) -> Options {
    let mut options = cx.settings.terms.suited_to(cx.learner()).options(browser::random());
    options.date = Some(browser::today());
    options
}

/// Keeps a level and odds as the learner's own, and as the last choice.
pub(super) fn challenge_setter(cx: &Cx) -> Callback<Challenge> {
    let cx = cx.clone();
    Callback::from(move |challenge: Challenge| {
        cx.change_settings(|it| {
            (it.terms.level, it.terms.odds) = (challenge.level(), challenge.odds())
        });
        cx.change_learners(|it| it.current_mut().challenge = challenge);
    })
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) cx: Cx,
    pub(super) on_begin: Callback<Box<Session>>,
    pub(super) on_close: Callback<()>,
    /// The ballot to play, in place of a choice of ways to start.
    #[prop_or_default]
    pub(super) ballot: Option<&'static Ballot>,
}

#[component]
pub(super) fn NewGame(Props { cx, on_begin, on_close, ballot }: &Props) -> Html {
    let (text, terms) = (cx.text, &cx.settings.terms.suited_to(cx.learner()));
    let opponents =
        [(false, say!(text, "new-computer").into()), (true, say!(text, "web-two-players").into())];
    let levels = (Level::MIN.number()..=Level::MAX.number()).map(|it| (it, it.to_string().into()));
    let label = |men: u8| if men == 0 { say!(text, "odds-none") } else { men.to_string() };
    let (level, odds, head_starts) =
        (terms.level, terms.odds, (0..=MOST_ODDS).map(|it| (it, label(it).into())));
    let on_challenge = challenge_setter(cx);
    let (pairs, is_tournament) = (use_state(|| 0), use_state(|| false));
    let lengths =
        [0, 1, 2, 3, 6, 12].map(|pairs: u8| (pairs, (2 * pairs).max(1).to_string().into()));
    let (set_pairs, set_tournament) = (pairs.setter(), is_tournament.setter());
    let begin = {
        let (cx, chosen) = (cx.clone(), (*ballot, *pairs, *is_tournament));
        on_begin.reform(move |_| {
            let mut options = options(&cx);
            (options.ballot, options.pairs, options.is_tournament) = chosen;
            Box::new(Session::new(&options))
        })
    };
    html! {
        <Modal {text} title={say!(text, "verb-new-game")} {on_close}>
            {choices(say!(text, "online-opponent"), None, opponents, &terms.two_players, &cx.setter(|it, two| it.terms.two_players = two))}
            if !terms.two_players {
                {choices(say!(text, "new-level"), Some(text.level_name(terms.level)), levels, &terms.level, &on_challenge.reform(move |it| Challenge::new(it, odds)))}
                if ballot.is_none() && terms.style == Style::default().key() {
                    {choices(say!(text, "odds-title"), Some(say!(text, "odds-about", count = odds)), head_starts, &odds, &on_challenge.reform(move |it| Challenge::new(level, it)))}
                }
                {side_choices(cx)}
            }
            if !cx.is_simple() { {clock_choices(cx, false)} }
            if let Some(ballot) = ballot { <p>{text.ballot(ballot)}</p> } else if !cx.is_simple() { {style_choices(cx)} }
            if ballot.is_some() || terms.style != Style::default().key() || *pairs > 0 || *is_tournament {
                {choices(say!(text, "series-length"), None, lengths, &*pairs, &Callback::from(move |it| set_pairs.set(it)))}
                {switch(say!(text, "series-tournament"), *is_tournament, &Callback::from(move |it| set_tournament.set(it)))}
            }
            <div class="buttons">
                if ballot.is_none() && !cx.is_simple() { {link(say!(text, "verb-ballots"), &Route::Ballots)} }
                if cx.has_server { {link(say!(text, "online-title"), &Route::Lobby)} }
                {primary(say!(text, "answer-start"), Some(begin))}
            </div>
        </Modal>
    }
}
