//! Setting up a position.

use tammi_core::{Piece, Position, Setup, Side, Square};
use tammi_play::Draft;
use tammi_session::{Player, Session};
use tammi_text::say;
use yew::prelude::*;

use crate::{
    page::{board::drawing::View, browser, cx::Cx, parts::*},
    route::Route,
};

const LONGEST_FEN: usize = 400;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) cx: Cx,
    pub(super) fen: String,
}

pub(super) enum Message {
    Put(Square),
    Hold(Option<Piece>),
    Replace(Setup),
    Type(String),
    Study(Position),
    Play(Position),
}

pub(super) struct Editor {
    draft: Draft,
    /// What a tap puts down.
    piece: Option<Piece>,
}

impl Component for Editor {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut draft = Draft::new(Position::START.into());
        if !context.props().fen.is_empty() {
            draft.set_fen(context.props().fen.clone());
        }
        Self { draft, piece: Some(Piece::man(Side::Black)) }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let cx = &context.props().cx;
        match message {
            Message::Put(square) => self.draft.put(square, self.piece),
            Message::Hold(piece) => self.piece = piece,
            Message::Replace(setup) => self.draft = Draft::new(setup),
            Message::Type(fen) => self.draft.set_fen(fen),
            Message::Study(position) => {
                browser::go(&Route::Position(position.to_string()));
                return false;
            }
            Message::Play(position) => {
                let mut options = tammi_session::Options::default();
                options.players[(!position.turn()).index()] =
                    Player::engine(cx.settings.terms.level);
                (options.start, options.date) = (position, Some(browser::today()));
                cx.set_out(Session::new(&options).record(), false);
                return false;
            }
        }
        browser::rename(&Route::SetUp(self.draft.setup().to_string()));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, text, setup) = (context.link(), context.props().cx.text, self.draft.setup());
        let (view, at_fault) = (View(Side::Black), self.draft.at_fault());
        let squares = view.squares(&link.callback(|(square, _)| Message::Put(square)), |square| {
            (
                classes!(at_fault.contains(square).then_some("urged")),
                text.square_name(square, setup.piece_at(square)),
            )
        });
        let pieces = Square::all().filter_map(|it| Some(view.piece(setup.piece_at(it)?, it, None)));
        let named = |picture: Html, name: String| html! { <>{picture}<span class="unseen">{name}</span></> };
        let kinds = Side::BOTH.into_iter().flat_map(|side| [Piece::man(side), Piece::king(side)]);
        let palette = kinds.map(|it| (Some(it), named(piece_art(it), text.piece_name(it))));
        let palette = palette.chain([(None, named(icon("close"), say!(text, "editor-erase")))]);
        let sides = Side::BOTH.map(|side| (side, text.side(side).into()));
        let on_turn = link.callback(move |side| {
            let mut setup = setup;
            setup.set_turn(side);
            Message::Replace(setup)
        });
        let position = self.draft.position().map_err(|error| text.fen_error(&error));
        let position =
            position.and_then(|it| it.outcome().map_or(Ok(it), |_| Err(say!(text, "editor-over"))));
        let with = |message: fn(Position) -> Message| {
            position.clone().ok().map(|it| link.callback(move |_| message(it)))
        };
        let replace = |setup| Some(link.callback(move |_| Message::Replace(setup)));
        html! {
            <div class="table exercise numbered">
                <div class="task"><h1>{say!(text, "editor-title")}</h1></div>
                <div class="stage bare">
                    <div class="board">
                        <div class="squares" role="group" aria-label={say!(text, "web-board")} onkeydown={move |key| _ = view.move_focus(&key)}>
                            {squares}<div>{for pieces}</div>
                        </div>
                    </div>
                </div>
                <div class="side">
                    {choices(say!(text, "editor-place"), None, palette, &self.piece, &link.callback(Message::Hold))}
                    {choices(say!(text, "editor-turn"), None, sides, &setup.turn(), &on_turn)}
                    <div class="buttons">
                        {button(say!(text, "editor-clear"), replace(Setup::new(setup.turn())))}
                        {button(say!(text, "editor-start"), replace(Position::START.into()))}
                    </div>
                    {field(say!(text, "editor-position"), self.draft.fen(), LONGEST_FEN, &link.callback(Message::Type))}
                    {problem(position.clone().err())}
                    <div class="buttons">
                        {button(say!(text, "editor-play"), with(Message::Play))}
                        {primary(say!(text, "editor-study"), with(Message::Study))}
                    </div>
                </div>
            </div>
        }
    }
}
