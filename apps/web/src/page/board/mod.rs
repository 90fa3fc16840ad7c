//! The board that moves are made on, by tapping, dragging or keys.

pub(crate) mod drawing;
mod motion;
mod scene;

use tammi_coach::Pointers;
use tammi_core::{Move, MoveError, Path, Position, Side, Square, SquareSet};
use tammi_play::{Entry, Objection, Step};
use tammi_text::{Text, say};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub(crate) use self::scene::Scene;
use self::{drawing::View, motion::Motion};

/// How far, in pixels, a finger may wander in a tap.
const SLOP: f64 = 6.0;
/// A click this many milliseconds after a pointer was lifted is that same tap. Any other is from a key or a screen reader.
const ECHO: f64 = 400.0;

/// What the player has done at the board.
pub(crate) enum Gesture {
    Moved(Move),
    /// Something short of a move, and what there is to say about it.
    Tried(Option<String>),
    /// A tap while no move can be made.
    Touched,
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) text: Text,
    pub(crate) scene: Scene,
    pub(crate) bottom: Side,
    pub(crate) may_move: bool,
    #[prop_or_default]
    pub(crate) arrow: Option<Move>,
    /// What the coach points at.
    #[prop_or_default]
    pub(crate) pointers: Pointers,
    pub(crate) on: Callback<Gesture>,
}

pub(crate) enum Message {
    Down(PointerEvent),
    Drag(PointerEvent),
    Up(PointerEvent),
    Cancel,
    Click(Square, f64),
    Key(KeyboardEvent),
}

/// A pointer that is down.
struct Press {
    start: (f64, f64),
    square: Option<Square>,
    /// Whether it is on a piece that can be carried, and then whether that was in hand already.
    holds: Option<bool>,
    is_dragging: bool,
}

#[derive(Default)]
pub(crate) struct Board {
    squares: NodeRef,
    entry: Entry,
    press: Option<Press>,
    lifted_at: Option<f64>,
    /// The move that was just made here, and the part of its way that the piece has yet to be seen to go.
    made: Option<(Move, Vec<Square>)>,
    motion: Motion,
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let new = context.props();
        if new.scene.position != old.scene.position || !new.may_move {
            self.let_go();
            self.entry.cancel();
        }
        if new.scene.position != old.scene.position {
            self.motion = Motion::between(old.scene, new.scene, self.made.take());
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let (position, view) = (&props.scene.position, View(props.bottom));
        let (had, mut was_dragged) = (self.entry.path(), false);
        let step = match message {
            Message::Key(event) if event.key() == "Escape" => {
                self.entry.cancel();
                Some(Step::Selected)
            }
            Message::Key(_) => {
                self.lifted_at = None;
                None
            }
            Message::Click(_, time) if self.lifted_at.is_some_and(|it| time - it < ECHO) => None,
            Message::Click(..) | Message::Up(_) if !props.may_move => {
                props.on.emit(Gesture::Touched);
                None
            }
            Message::Click(square, _) => Some(self.entry.choose(position, square)),
            Message::Down(event) if props.may_move && event.is_primary() && event.button() == 0 => {
                self.press(position, view, &event)
            }
            Message::Down(_) => None,
            Message::Drag(event) => {
                self.drag(&event);
                None
            }
            Message::Up(event) => {
                self.lifted_at = Some(event.time_stamp());
                was_dragged = self.press.as_ref().is_some_and(|press| press.is_dragging);
                self.release(position, self.square_at(view, &event))
            }
            Message::Cancel => {
                self.let_go();
                None
            }
        };
        let unseen = |path: Path| match was_dragged {
            true => vec![path.end()],
            false => path[had.map_or(0, |had| had.len() - 1).min(path.len() - 1)..].to_vec(),
        };
        match step {
            None => return false,
            Some(Step::Moved(mv, path)) => {
                self.made = Some((mv, unseen(path)));
                props.on.emit(Gesture::Moved(mv));
                // The new position is on its way.
                return false;
            }
            Some(Step::Hopped(path)) => self.motion = Motion::hop(unseen(path)),
            Some(_) => {}
        }
        props.on.emit(Gesture::Tried(props.text.entry(&self.entry)));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let view = View(props.bottom);
        let pointers = Some(self.entry.pointers())
            .filter(|it| !it.is_empty())
            .unwrap_or(props.pointers.clone());
        // A message may wait its turn, and by then the next key would have gone to the wrong square.
        let onkeydown = link.callback(move |event| {
            view.move_focus(&event);
            Message::Key(event)
        });
        html! {
            <div class="board">
                <div class="squares" ref={&self.squares} role="group" aria-label={say!(props.text, "web-board")}
                    onpointerdown={link.callback(Message::Down)} onpointermove={link.callback(Message::Drag)}
                    onpointerup={link.callback(Message::Up)} onpointercancel={link.callback(|_| Message::Cancel)}
                    {onkeydown}>
                    {self.squares(context)}
                    <div>{for self.pieces(props)}</div>
                    if let Some(mv) = props.arrow { {view.arrow(&mv.path(), false)} }
                    <div>{for pointers.arrows.iter().map(|it| view.arrow(&it.path, it.is_opponents))}</div>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(squares) = self.squares.cast::<Element>() {
            self.motion.play(&squares, View(context.props().bottom));
        }
    }
}

impl Board {
    fn square_at(&self, view: View, event: &PointerEvent) -> Option<Square> {
        let area = self.squares.cast::<Element>()?.get_bounding_client_rect();
        let (x, y) = point(event);
        view.square_at((x - area.left()) / area.width(), (y - area.top()) / area.height())
    }

    /// A piece is picked up at once. Anything else waits for the pointer to lift, since it may be scrolling the page.
    fn press(&mut self, position: &Position, view: View, event: &PointerEvent) -> Option<Step> {
        let in_hand = self.entry.path().map(|path| path.end());
        let targets = self.entry.landings(position) | self.entry.ends(position);
        let can_carry = |&square: &Square| {
            in_hand == Some(square) || (position.movable() - targets).contains(square)
        };
        let square = self.square_at(view, event).filter(can_carry);
        let holds = square.map(|square| in_hand == Some(square));
        self.press = Some(Press {
            start: point(event),
            square: self.square_at(view, event),
            holds,
            is_dragging: false,
        });
        let step = self.entry.lift(position, square?);
        _ = self.squares.cast::<Element>()?.set_pointer_capture(event.pointer_id());
        Some(step)
    }

    fn drag(&mut self, event: &PointerEvent) {
        let Some(press) = self.press.as_mut().filter(|it| it.holds.is_some() && event.is_primary())
        else {
            return;
        };
        let (x, y) = (point(event).0 - press.start.0, point(event).1 - press.start.1);
        press.is_dragging |= x.hypot(y) > SLOP;
        if let Some(piece) = press.is_dragging.then(|| self.find(".piece.selected")).flatten() {
            _ = piece.set_attribute("data-dragged", "");
            _ = piece.style().set_property("translate", &format!("{x}px {y}px"));
        }
    }

    fn release(&mut self, position: &Position, square: Option<Square>) -> Option<Step> {
        let press = self.let_go()?;
        let in_hand = self.entry.path().map(|path| path.end());
        match square {
            // It has only been picked up, or carried about and brought back.
            _ if press.holds == Some(false) && !press.is_dragging => None,
            _ if press.is_dragging && square == in_hand => None,
            None => Some(self.entry.miss()),
            // A piece that could not be picked up has been dragged all the same.
            Some(square)
                if let Some(from) = press.square.filter(|&it| {
                    it != square
                        && press.holds.is_none()
                        && position.pieces(position.turn()).contains(it)
                }) =>
            {
                self.entry.lift(position, from);
                Some(self.entry.drop_refused(position, square))
            }
            Some(square) if press.is_dragging => Some(self.entry.land(position, square)),
            Some(square) => Some(self.entry.choose(position, square)),
        }
    }

    fn let_go(&mut self) -> Option<Press> {
        if let Some(piece) = self.find("[data-dragged]") {
            _ = piece.remove_attribute("data-dragged");
            _ = piece.style().remove_property("translate");
        }
        self.press.take()
    }

    fn find(&self, selector: &str) -> Option<HtmlElement> {
        self.squares.cast::<Element>()?.query_selector(selector).ok()??.dyn_into().ok()
    }

    fn squares(&self, context: &Context<Self>) -> Html {
        let Props { text, scene, bottom, may_move, pointers, .. } = context.props();
        let (position, in_hand) = (&scene.position, self.entry.path().map(|path| path.end()));
        let movable = if *may_move { position.movable() } else { SquareSet::EMPTY };
        let targets = self.entry.landings(position) | self.entry.ends(position);
        let was_told =
            matches!(self.entry.objection(), Some(Objection::Rule(MoveError::MustCapture { .. })));
        let is_urged = position.has_capture() && (in_hand.is_none() || was_told);
        let on_click = context.link().callback(|(square, time)| Message::Click(square, time));
        View(*bottom).squares(&on_click, |square| {
            let (is_selected, can_move) = (in_hand == Some(square), movable.contains(square));
            let is_last = scene.last.is_some_and(|(_, mv)| mv.path().contains(&square));
            let classes = classes!(
                is_last.then_some("last"),
                pointers.squares.contains(square).then_some("marked"),
                is_selected.then_some("selected"),
                (can_move || is_selected).then_some("movable"),
                (can_move && is_urged).then_some("urged"),
                targets.contains(square).then_some("target"),
            );
            let name = text.square_name(square, position.piece_at(square));
            let state = match () {
                () if is_selected => say!(text, "square-selected"),
                () if targets.contains(square) => say!(text, "square-target"),
                () if can_move => say!(text, "square-movable"),
                () => return (classes, name),
            };
            (classes, format!("{name}, {state}"))
        })
    }

    /// The piece in hand stands where it has got to.
    fn pieces(&self, props: &Props) -> Vec<Html> {
        let (view, path) = (View(props.bottom), self.entry.path());
        let jumped = path.map_or(Vec::new(), |path| drawing::jumped(&path));
        let standing = Square::all().filter_map(|square| {
            let piece = props.scene.position.piece_at(square)?;
            Some(match path.filter(|path| path.start() == square) {
                Some(path) => view.piece(piece, path.end(), Some("selected")),
                None => view.piece(piece, square, jumped.contains(&square).then_some("jumped")),
            })
        });
        let taken = self.motion.taken().map(|(square, it)| view.piece(it, square, Some("taken")));
        standing.chain(taken).collect()
    }
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}
