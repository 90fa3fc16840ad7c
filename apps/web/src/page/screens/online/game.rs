//! One game on the server, as a player, a guest with an invitation or a spectator.

use std::rc::Rc;

use gloo::events::EventListener;
use tammi_core::Side;
use tammi_online::{
    Act, Error, Mirror, News, Qr, Signal,
    wire::{GameId, GameState, Happening, Join, Secret, Status, Ticket},
};
use tammi_play::{Table, Way};
use tammi_session::Command;
use tammi_text::say;
use yew::prelude::*;

use super::{api, feed::Feed, lobby};
use crate::{
    page::{
        board::{Board, Gesture, Scene},
        browser,
        cx::Cx,
        parts::*,
    },
    route::Route,
    shelf::{SEAT, Seat},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) cx: Cx,
    pub(crate) id: String,
    pub(crate) invite: Option<String>,
}

pub(crate) enum Message {
    Heard(Signal),
    Board(Gesture),
    Do(Command),
    Step(Way),
    Join,
    Joined(Result<Ticket, Error>),
    Rematch,
    Review,
    Flip,
    Resigning(bool),
}

pub(crate) struct Game {
    /// The game, once it has come, and the picture of it that is drawn.
    live: Option<(Mirror, Table)>,
    seat: Option<Seat>,
    is_flipped: bool,
    is_resigning: bool,
    remark: Option<String>,
    error: Option<Error>,
    feed: Option<Feed>,
    /// Moves are sent again only while this lasts.
    life: Rc<()>,
    _keys: EventListener,
}

impl Component for Game {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (Props { cx, id, .. }, link) = (context.props(), context.link());
        let seat: Option<Seat> = cx.shelf.read(&format!("{SEAT}{id}")).ok().flatten();
        // The answer to an earlier try was lost.
        if seat.as_ref().is_some_and(|seat| seat.side.is_none()) {
            link.send_message(Message::Join);
        }
        let feed = GameId::new(id).map(|id| Feed::new(id.as_str(), link.callback(Message::Heard)));
        Self {
            live: None,
            seat,
            is_flipped: false,
            is_resigning: false,
            remark: None,
            error: feed.is_none().then_some(Error::BadLink),
            feed,
            life: Rc::default(),
            _keys: step_keys(link.callback(Message::Step)),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { cx, id, .. } = context.props();
        match message {
            Message::Heard(signal) => self.hear(context, signal),
            Message::Board(Gesture::Moved(mv)) => self.act(context, |it| it.play(mv)),
            Message::Board(Gesture::Tried(remark)) => self.remark = remark,
            Message::Board(Gesture::Touched) => self.look(|table| Some(table.session().tip())),
            Message::Do(Command::GoTo(node)) => self.look(|_| Some(node)),
            Message::Do(command) => self.act(context, |it| it.command(command)),
            Message::Step(way) => self.look(|table| way.reach(table.session())),
            Message::Join => self.join(context),
            Message::Joined(Ok(Ticket { side, token, .. })) => {
                let seat =
                    Seat { token, side: Some(side), invite: None, taken: browser::timestamp() };
                cx.write(&format!("{SEAT}{id}"), &seat);
                browser::rename(&Route::Online(id.clone(), None));
                browser::reenter(&Route::Online(id.clone(), None));
            }
            Message::Joined(Err(error)) => {
                if !error.is_passing() {
                    cx.shelf.remove(&format!("{SEAT}{id}"));
                }
                self.error = Some(error);
            }
            Message::Rematch => self.act(context, |it| it.act(Act::Rematch)),
            Message::Review => {
                self.keep(context.props());
                browser::go(&Route::Review(id.clone()));
            }
            Message::Flip => self.is_flipped ^= true,
            Message::Resigning(is_resigning) => self.is_resigning = is_resigning,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, text) = (context.link(), context.props().cx.text);
        let error = problem(self.error.as_ref().map(|error| text.online_error(error)));
        let page = |title: String, content: Html| html! { <div class="page narrow"><h1>{title}</h1>{content}{error.clone()}</div> };
        let Some((mirror, table)) = &self.live else {
            let asking = html! { if self.error.is_none() { <p class="muted">{say!(text, "online-asking")}</p> } };
            return page(say!(text, "online-playing"), asking);
        };
        let (state, session) = (mirror.state(), table.session());
        if state.status == Status::Waiting {
            return page(say!(text, "online-playing"), self.waiting(context, state));
        }
        let own = mirror.side();
        let bottom = own.unwrap_or(Side::Black);
        let bottom = if self.is_flipped { !bottom } else { bottom };
        let go_to = link.callback(|node| Message::Do(Command::GoTo(node)));
        let may_move = mirror.is_own_move() && table.may_move();
        let board = html! { <Board {text} scene={Scene::of(table)} {bottom} {may_move} on={link.callback(Message::Board)} /> };
        let lost = mirror.is_lost().then(|| say!(text, "online-lost"));
        let usual = if state.status == Status::Abandoned {
            text.standing(state, own)
        } else {
            text.state_of_play(session)
        };
        let player = own.filter(|_| state.status == Status::Playing);
        let offer = player
            .filter(|_| state.draw_offer.is_none())
            .map(|it| link.callback(move |_| Message::Do(Command::OfferDraw(it))));
        html! {
            <div class="table">
                <h1 class="unseen">{text.pairing(state)}</h1>
                {stage(text, table, bottom, board)}
                <div class="side">
                    {status(lost.as_ref().or(self.remark.as_ref()), usual, session.outcome().is_none() || session.is_browsing())}
                    {ending(text, session, self.after_the_end(context, mirror))}
                    {draw_offer(text, session, &link.callback(Message::Do))}
                    {error}
                    if player.is_some() {
                        <div class="tools">
                            {tool("draw", say!(text, "verb-offer-draw"), offer)}
                            {tool("resign", say!(text, "verb-resign"), Some(link.callback(|_| Message::Resigning(true))))}
                        </div>
                    }
                    <div class="card tight sheet">
                        {moves(text, session, &[], &go_to)}{steps(text, session, &go_to, link.callback(|_| Message::Flip))}
                    </div>
                    {copy_field(&context.props().cx, say!(text, "web-watch-link"), browser::beside(&format!("games/{}", state.id)))}
                </div>
                if let Some(side) = player.filter(|_| self.is_resigning) {
                    {resigning(text, side, &link.callback(Message::Do), link.callback(|()| Message::Resigning(false)))}
                }
            </div>
        }
    }
}

impl Game {
    fn hear(&mut self, context: &Context<Self>, signal: Signal) {
        let (cx, now) = (&context.props().cx, browser::now());
        let Some((mirror, _)) = &mut self.live else {
            self.error = match signal {
                Signal::Reset(state) => {
                    let mirror =
                        Mirror::new(*state, self.seat.as_ref().and_then(|it| it.side), now);
                    let live = mirror.map(|it| (Table::new(it.session(now)), it));
                    live.map(|(table, mirror)| self.live = Some((mirror, table))).err()
                }
                Signal::Lost(error) | Signal::Closed(Some(error)) => Some(error),
                _ => self.error.take(),
            };
            return self.keep_if_over(context.props());
        };
        let (event, had_rematch) = (mirror.state().event, mirror.state().rematch.is_some());
        match mirror.hear(signal, now) {
            Some(News::Closed(error)) => (self.error, self.feed) = (error, None),
            Some(News::Refused(error)) => cx.notify(cx.text.online_error(&error)),
            Some(
                news @ News::Happened(
                    Happening::Joined { .. }
                    | Happening::DrawOffered { .. }
                    | Happening::DrawDeclined { .. },
                    _,
                ),
            ) => {
                cx.notify(cx.text.news_of(&news, mirror).join(" "));
            }
            _ => {}
        }
        let (has_changed, rematch) =
            (mirror.state().event != event, mirror.state().rematch.clone());
        self.redraw();
        if has_changed {
            self.remark = None;
            self.keep_if_over(context.props());
        }
        if let Some(rematch) = rematch.filter(|_| !had_rematch) {
            browser::go(&Route::Online(rematch.to_string(), None));
        }
    }

    /// Draws the mirror afresh. A look back through the game lasts until there is a new move.
    fn redraw(&mut self) {
        let Some((mirror, table)) = &mut self.live else { return };
        let mut session = mirror.session(browser::now());
        if session.game() == table.session().game() {
            _ = session.apply(Command::GoTo(table.session().cursor()), Default::default());
        }
        table.replace(session);
    }

    fn look(&mut self, at: impl Fn(&Table) -> Option<tammi_pdn::NodeId>) {
        if let Some((_, table)) = &mut self.live
            && let Some(node) = at(table)
        {
            // No time passes, since only the server can say that a flag has fallen.
            _ = table.apply(Command::GoTo(node), Default::default());
        }
    }

    fn act(&mut self, context: &Context<Self>, act: impl Fn(&mut Mirror) -> Option<Act>) {
        (self.remark, self.is_resigning) = (None, false);
        let Some(((mirror, _), seat)) = self.live.as_mut().zip(self.seat.as_ref()) else { return };
        let Some(act) = act(mirror) else { return };
        let (id, token, life) =
            (context.props().id.clone(), seat.token.clone(), Rc::downgrade(&self.life));
        context.link().send_future(async move {
            Message::Heard(Signal::Done(
                act,
                api::act(&id, &token, act, || life.strong_count() > 0).await,
            ))
        });
        self.redraw();
    }

    /// The token is kept before it is sent, so that a lost answer does not lose the seat.
    fn join(&mut self, context: &Context<Self>) {
        let Props { cx, id, invite } = context.props();
        let seat = self.seat.get_or_insert_with(|| {
            let token = api::new_token().as_str().to_owned();
            Seat { token, side: None, invite: invite.clone(), taken: browser::timestamp() }
        });
        cx.write(&format!("{SEAT}{id}"), seat);
        let (route, mut join) = (format!("games/{id}/join"), Join::default());
        (join.invite, join.name) = (seat.invite.clone(), lobby::name(cx));
        join.token = Secret::try_from(seat.token.clone()).ok();
        context.link().send_future(async move { Message::Joined(api::post(&route, &join).await) });
    }

    /// In a rematch the token stays, and the sides change.
    fn keep_seat_in(&self, cx: &Cx, rematch: &GameId) {
        if let Some(Seat { token, side: Some(side), .. }) = self.seat.clone() {
            let seat = Seat { token, side: Some(!side), invite: None, taken: browser::timestamp() };
            cx.write(&format!("{SEAT}{rematch}"), &seat);
        }
    }

    fn keep_if_over(&self, props: &Props) {
        let Some((mirror, _)) = &self.live else { return };
        if mirror.side().is_some() && mirror.state().status == Status::Finished {
            self.keep(props);
        }
        if let Some(rematch) = &mirror.state().rematch {
            self.keep_seat_in(&props.cx, rematch);
        }
    }

    /// Puts the game among my games, unless it is there, perhaps with notes.
    fn keep(&self, Props { cx, id, .. }: &Props) {
        if let Some((_, table)) = self.live.as_ref().filter(|_| cx.shelf.game(id).is_none()) {
            cx.keep(id, table.session().record(), true);
        }
    }

    /// For the host, the invitation to pass on. For a guest, a button: a link's preview may run scripts, but presses none.
    fn waiting(&self, context: &Context<Self>, state: &GameState) -> Html {
        let Props { cx, invite, .. } = context.props();
        let text = cx.text;
        let content = match &self.seat {
            Some(Seat { side: Some(_), invite, .. }) => {
                let secret = invite.as_ref().map_or(String::new(), |secret| format!("#{secret}"));
                let url = browser::beside(&format!("games/{}{secret}", state.id));
                let is_local =
                    ["//localhost", "//127.", "//[::1]"].iter().any(|host| url.contains(host));
                html! {
                    <>
                        <p>{say!(text, if state.lobby { "online-waiting" } else { "online-invite" })}</p>
                        if let Some(qr) = Qr::new(&url) {
                            <svg class="qr" viewBox={format!("0 0 {0} {0}", qr.size())} role="img" aria-label={say!(text, "web-qr")}>
                                <path d={qr.svg_path()} />
                            </svg>
                        }
                        {copy_field(cx, say!(text, "online-invite-field"), url)}
                        if is_local { <p class="muted">{say!(text, "online-invite-is-local")}</p> }
                        {button(say!(text, "web-withdraw"), Some(context.link().callback(|_| Message::Do(Command::Resign(Side::Black)))))}
                    </>
                }
            }
            _ if invite.is_some() || state.lobby => html! {
                <>
                    <p>{say!(text, "web-invited")}</p>
                    {lobby::name_field(cx)}
                    {primary(say!(text, "online-join"), Some(context.link().callback(|_| Message::Join)))}
                </>
            },
            _ => html! { <p>{say!(text, "online-waiting")}</p> },
        };
        html! { <><p class="muted">{format!("{} · {}", text.pairing(state), text.terms(state))}</p><div class="card">{content}</div></> }
    }

    fn after_the_end(&self, context: &Context<Self>, mirror: &Mirror) -> Html {
        let (callbacks, text, state) = (context.link(), context.props().cx.text, mirror.state());
        let may_ask = self.feed.is_some() && state.rematch_offer != mirror.side();
        html! {
            <>
                if let Some(side) = state.rematch_offer { <p class="whole" role="status">{say!(text, "online-rematch-offered", side)}</p> }
                {button(say!(text, "verb-review"), Some(callbacks.callback(|_| Message::Review)))}
                if let Some(rematch) = &state.rematch {
                    {link(say!(text, "verb-rematch"), &Route::Online(rematch.to_string(), None))}
                } else if mirror.side().is_some() {
                    {primary(say!(text, "verb-rematch"), may_ask.then(|| callbacks.callback(|_| Message::Rematch)))}
                }
            </>
        }
    }
}
