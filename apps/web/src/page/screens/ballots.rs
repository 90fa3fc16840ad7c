//! The deck of ballots, to choose one to play, to study or to drill.

use tammi_coach::{DeckOrder, OwnResults};
use tammi_core::Side;
use tammi_openings::{Ballot, Style};
use tammi_session::{Options, Session};
use tammi_text::{say, short_results, spaced};
use yew::prelude::*;

use super::{drill::drill_of, new_game::NewGame};
use crate::{
    page::{
        board::drawing::View,
        cx::{Cx, Plain},
        parts::*,
    },
    route::Route,
};

const AT_A_TIME: usize = 40;

/// A ballot that has been chosen, and whether it is to be played.
type Chosen = Option<(&'static Ballot, bool)>;

/// A callback that sets a state.
fn set<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}

#[component]
pub(super) fn Ballots(Plain { cx }: &Plain) -> Html {
    let (text, style, which) = (cx.text, use_state(|| Style::ThreeMove), use_state(String::new));
    let (order, shown) = (use_state(DeckOrder::default), use_state(|| AT_A_TIME));
    let chosen = use_state(Chosen::default);
    let own = use_memo(cx.outside_changes, |_| {
        let games = cx.shelf.games().into_iter().filter_map(|(_, kept)| kept);
        OwnResults::of(games.filter(|kept| !kept.is_study).filter_map(|kept| kept.record()))
    });
    let mut ballots = style.browse(&which);
    own.sort(&mut ballots, *order);
    let rows = ballots.iter().take(*shown).map(|&ballot| {
        let results = short_results(own.with(ballot).into_iter().sum());
        let details = [spaced(ballot.game().moves()), text.difficulty(ballot), results];
        let details = Vec::from_iter(details.into_iter().filter(|it| !it.is_empty())).join(" · ");
        html! {
            <li>
                <button class="row" onclick={set(&chosen).reform(move |_| Some((ballot, false)))}>
                    {View(Side::Black).thumbnail(&ballot.game().position())}
                    <div><strong>{text.short_ballot(Some(ballot))}</strong><span class="muted">{details}</span></div>
                </button>
            </li>
        }
    });
    let decks = Style::ALL.iter().filter(|it| !it.ballots().is_empty());
    let decks = decks.map(|&it| (it, text.get(&format!("web-style-{}", it.key())).into()));
    let orders = [DeckOrder::Number, DeckOrder::Difficulty, DeckOrder::Trouble];
    let orders = orders.map(|it| (it, text.deck_order(it).into()));
    let more = *shown + AT_A_TIME;
    html! {
        <div class="page">
            <h1>{say!(text, "verb-ballots")}</h1>
            {choices(say!(text, "new-start"), None, decks, &*style, &set(&style))}
            {choices(say!(text, "ballot-order"), None, orders, &*order, &set(&order))}
            {field(say!(text, "ballot-find"), &which, 80, &set(&which))}
            <p class="muted" role="status">
                {if ballots.is_empty() { text.no_one_ballot(&[]) } else { say!(text, "ballot-count", count = ballots.len()) }}
            </p>
            if !ballots.is_empty() { <ul class="rows">{for rows}</ul> }
            if ballots.len() > *shown { {button(say!(text, "web-more"), Some(set(&shown).reform(move |_| more)))} }
            {match *chosen {
                Some((ballot, false)) => details(cx, ballot, &own, &set(&chosen)),
                Some((ballot, true)) => {
                    let page = cx.clone();
                    let on_begin = move |session: Box<Session>| page.set_out(session.record(), false);
                    html! { <NewGame cx={cx.clone()} ballot={Some(ballot)} {on_begin} on_close={set(&chosen).reform(|()| None)} /> }
                }
                None => Html::default(),
            }}
        </div>
    }
}

fn details(cx: &Cx, ballot: &'static Ballot, own: &OwnResults, choose: &Callback<Chosen>) -> Html {
    let (text, page) = (cx.text, cx.clone());
    let results = Side::BOTH.into_iter().zip(own.with(ballot)).filter(|(_, it)| it.games > 0);
    let results = results.map(|(side, it)| {
        html! { <p class="muted">{say!(text, "ballot-own", side, results = text.results(it))}</p> }
    });
    let has_lines = |&side: &Side| {
        ballot.style() == Style::ThreeMove
            && drill_of(cx, side, Some(ballot)).workload().positions > 0
    };
    let drills = Side::BOTH.into_iter().filter(has_lines).map(|side| {
        link(say!(text, "ballot-drill", side), &Route::Drill(side, Some(ballot.number())))
    });
    let study = move |_| {
        let mut options = Options::default();
        options.ballot = Some(ballot);
        page.set_out(Session::new(&options).record(), true);
    };
    html! {
        <Modal {text} title={text.short_ballot(Some(ballot))} on_close={choose.reform(|()| None)}>
            <div class="plate">{View(Side::Black).thumbnail(&ballot.game().position())}</div>
            <div class="centred">
                <p>{spaced(ballot.game().moves())}</p><p class="muted">{text.difficulty(ballot)}</p>{for results}
            </div>
            <div class="buttons">
                {for drills}
                {button(say!(text, "ballot-study"), Some(study.into()))}
                {primary(say!(text, "ballot-play"), Some(choose.reform(move |_| Some((ballot, true)))))}
            </div>
        </Modal>
    }
}
