//! Opening a game on the server, and finding one there.

use gloo::timers::callback::Interval;
use tammi_core::Side;
use tammi_online::{
    Error,
    wire::{self, GameState, NewGame, Ticket},
};
use tammi_text::{Text, say};
use yew::prelude::*;

use super::api;
use crate::{
    page::{
        board::drawing::View,
        browser,
        cx::{Cx, Plain},
        parts::*,
    },
    route::Route,
    shelf::{SEAT, Seat},
};

const LONGEST_NAME: usize = 40;
const REFRESH_MILLISECONDS: u32 = 10_000;
/// How many of the player's latest games are asked after.
const OWN_GAMES: usize = 8;

pub(super) fn name_field(cx: &Cx) -> Html {
    field(
        say!(cx.text, "online-name"),
        &cx.settings.name,
        LONGEST_NAME,
        &cx.setter(|it, name| it.name = name),
    )
}

pub(super) fn name(cx: &Cx) -> Option<String> {
    Some(cx.settings.name.trim().to_owned()).filter(|name| !name.is_empty())
}

pub(crate) enum Message {
    Look,
    Listed(Result<wire::Lobby, Error>),
    Own(Vec<(GameState, Option<Side>)>),
    ForAnyone(bool),
    Open,
    Opened(Result<Ticket, Error>),
}

pub(crate) struct Lobby {
    lobby: wire::Lobby,
    own: Vec<(GameState, Option<Side>)>,
    is_for_anyone: bool,
    is_opening: bool,
    /// What went wrong in asking for the lists, and in opening a game.
    errors: [Option<Error>; 2],
    _timer: Interval,
}

impl Component for Lobby {
    type Message = Message;
    type Properties = Plain;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        link.send_message(Message::Look);
        link.send_future(own_games(context.props().cx.clone()));
        let _timer = Interval::new(REFRESH_MILLISECONDS, move || link.send_message(Message::Look));
        let (lobby, own, is_for_anyone, is_opening, errors) = Default::default();
        Self { lobby, own, is_for_anyone, is_opening, errors, _timer }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (cx, link) = (&context.props().cx, context.link());
        match message {
            Message::Look => link.send_future(async { Message::Listed(api::get("lobby").await) }),
            Message::Listed(lobby) => self.errors[0] = lobby.map(|it| self.lobby = it).err(),
            Message::Own(own) => self.own = own,
            Message::ForAnyone(is_for_anyone) => self.is_for_anyone = is_for_anyone,
            Message::Open => {
                let (terms, mut wanted) = (&cx.settings.terms, NewGame::default());
                (wanted.side, wanted.name, wanted.lobby) =
                    (terms.side, name(cx), self.is_for_anyone);
                wanted.clock = Some(online_clock(cx)).filter(|clock| !clock.is_empty());
                (wanted.ballot, wanted.token) = (Some(terms.style.clone()), Some(api::new_token()));
                self.is_opening = true;
                link.send_future(async move { Message::Opened(api::post("games", &wanted).await) });
            }
            Message::Opened(Ok(Ticket { id, side, token, invite, .. })) => {
                let seat = Seat { token, side: Some(side), invite, taken: browser::timestamp() };
                cx.write(&format!("{SEAT}{id}"), &seat);
                browser::go(&Route::Online(id.to_string(), None));
            }
            Message::Opened(Err(error)) => (self.is_opening, self.errors[1]) = (false, Some(error)),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (cx, link) = (&context.props().cx, context.link());
        let text = cx.text;
        let opponents = [
            (false, say!(text, "online-friend").into()),
            (true, say!(text, "online-anyone").into()),
        ];
        let others = |games: &[GameState]| {
            let is_other = |game: &&GameState| self.own.iter().all(|(own, _)| own.id != game.id);
            games.iter().filter(is_other).map(|game| (game.clone(), None)).collect::<Vec<_>>()
        };
        let label =
            say!(text, if self.is_for_anyone { "web-open-to-anyone" } else { "web-invite" });
        html! {
            <div class="page">
                <h1>{say!(text, "online-title")}</h1>
                <div class="card">
                    {name_field(cx)}
                    {choices(say!(text, "online-opponent"), None, opponents, &self.is_for_anyone, &link.callback(Message::ForAnyone))}
                    {side_choices(cx)}{clock_choices(cx, true)}{style_choices(cx)}
                    {problem(self.errors.iter().rev().flatten().next().map(|error| text.online_error(error)))}
                    {primary(label, (!self.is_opening).then(|| link.callback(|_| Message::Open)))}
                </div>
                {list(text, say!(text, "online-own"), &self.own)}
                {list(text, say!(text, "online-lobby-open"), &others(&self.lobby.open))}
                {list(text, say!(text, "online-lobby-playing"), &others(&self.lobby.playing))}
            </div>
        }
    }
}

/// The player's games that are not over. The seats of those that the server has forgotten are forgotten too.
async fn own_games(cx: Cx) -> Message {
    let seats = cx.shelf.all::<Seat>(SEAT).into_iter();
    let mut seats: Vec<_> = seats.filter_map(|(id, seat)| Some((id, seat?))).collect();
    seats.sort_by_key(|(_, seat)| std::cmp::Reverse(seat.taken));
    let mut own = Vec::new();
    for (id, seat) in seats.into_iter().filter(|(_, seat)| seat.side.is_some()).take(OWN_GAMES) {
        match api::get::<GameState>(&format!("games/{id}")).await {
            Ok(game) if !game.status.is_over() => own.push((game, seat.side)),
            Err(error) if error.code() == Some(wire::Code::NotFound) => {
                cx.shelf.remove(&format!("{SEAT}{id}"))
            }
            _ => {}
        }
    }
    Message::Own(own)
}

fn list(text: Text, heading: String, games: &[(GameState, Option<Side>)]) -> Html {
    let rows = games.iter().map(|(game, own)| {
        let picture = View(own.unwrap_or(Side::Black)).thumbnail(&game.fen);
        let detail = format!("{} · {}", text.terms(game), text.standing(game, *own));
        html! { <li>{row(&Route::Online(game.id.to_string(), None), picture, text.pairing(game), detail)}</li> }
    });
    html! { if !games.is_empty() { <h2>{heading}</h2><ul class="rows">{for rows}</ul> } }
}
