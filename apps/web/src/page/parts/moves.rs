//! The list of moves, and stepping through it.

use gloo::{events::EventListener, utils::document};
use tammi_coach::Verdict;
use tammi_core::Side;
use tammi_openings::latest_opening_name;
use tammi_pdn::{Node, NodeId, Step};
use tammi_play::Way;
use tammi_session::Session;
use tammi_text::{Text, say};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::controls::{side_class, small_tool};
use crate::page::browser;

/// The main line in two columns, with its notes and variations between the rows. In play, only the game as it stands.
/// `verdicts` are those of a review, by ply.
pub(crate) fn moves(
    text: Text,
    session: &Session,
    verdicts: &[Verdict],
    on: &Callback<NodeId>,
) -> Html {
    let record = session.record();
    let walk: Vec<_> = match session.is_studying() {
        true => record.walk().collect(),
        false => record.line_to(session.tip()).into_iter().map(Step::Move).collect(),
    };
    let button = |id: NodeId, label: String, verdict: Option<Verdict>| {
        let class = classes!("move", side_class(record[id].side()), verdict.map(Verdict::key));
        let current = (id == session.cursor()).then_some("step");
        html! { <button {class} aria-current={current} onclick={on.reform(move |_| id)}>{label}</button> }
    };
    let mut sheet = Sheet::default();
    sheet.note(record[NodeId::ROOT].comment());
    let (mut depth, mut needs_number) = (0, true);
    for step in walk {
        match step {
            Step::Move(id) if depth == 0 => {
                let (node, verdict) = (&record[id], verdicts.get(record[id].ply() - 1).copied());
                sheet.note(node.lead_in());
                sheet.play(node, button(id, written(node, verdict), verdict));
                sheet.note(node.comment());
            }
            Step::Move(id) => {
                let node = &record[id];
                let number = match node.side() {
                    Side::Black => format!("{}. ", node.move_number()),
                    Side::White if needs_number => format!("{}… ", node.move_number()),
                    Side::White => String::new(),
                };
                sheet.aside(node.lead_in());
                sheet.variation.push(button(id, number + &written(node, None), None));
                sheet.aside(node.comment());
            }
            Step::Open if depth == 0 => depth = 1,
            Step::Close if depth == 1 => {
                depth = 0;
                sheet.end_variation();
            }
            Step::Open | Step::Close => {
                depth += if step == Step::Open { 1 } else { -1 };
                sheet.aside(if step == Step::Open { "(" } else { ")" });
            }
        }
        needs_number = !matches!(step, Step::Move(_));
    }
    sheet.end_turn();
    let game = record.game_at(session.cursor());
    let opening = latest_opening_name(game.positions().iter().copied()).map(str::to_owned);
    let heading = session.ballot().map(|it| text.ballot(it)).or(opening);
    html! {
        <Scroller label={say!(text, "tab-moves")} cursor={session.cursor()}>
            <p class="muted">{if sheet.rows.is_empty() { say!(text, "web-no-moves") } else { heading.unwrap_or_default() }}</p>
            {for sheet.rows}
        </Scroller>
    }
}

fn written(node: &Node, verdict: Option<Verdict>) -> String {
    let marks = node.marks().iter().copied();
    let marks = marks.chain(verdict.and_then(Verdict::mark).filter(|_| node.marks().is_empty()));
    marks.filter_map(|mark| mark.symbol()).fold(node.notation(), |written, mark| written + mark)
}

#[derive(Default)]
struct Sheet {
    rows: Vec<Html>,
    turn: Vec<Html>,
    variation: Vec<Html>,
}

impl Sheet {
    fn play(&mut self, node: &Node, button: Html) {
        if self.turn.is_empty() {
            self.turn.push(html! { <span>{node.move_number()}</span> });
        }
        self.turn.push(button);
        if node.side() == Side::White {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        if !self.turn.is_empty() {
            self.rows.push(html! { <div class="turn">{for self.turn.drain(..)}</div> });
        }
    }

    fn note(&mut self, words: &str) {
        if !words.is_empty() {
            self.end_turn();
            self.rows.push(html! { <p class="note">{words}</p> });
        }
    }

    fn aside(&mut self, words: &str) {
        if !words.is_empty() {
            self.variation.push(html! { <span class="note">{format!(" {words} ")}</span> });
        }
    }

    fn end_variation(&mut self) {
        self.end_turn();
        self.rows.push(html! { <div class="variation">{for self.variation.drain(..)}</div> });
    }
}

#[derive(PartialEq, Properties)]
struct ScrollerProps {
    label: String,
    cursor: NodeId,
    children: Html,
}

/// Keeps the current move in sight, without scrolling the page.
#[component]
fn Scroller(props: &ScrollerProps) -> Html {
    let list = use_node_ref();
    use_effect_with((list.clone(), props.cursor), |(list, _)| {
        let Some(list) = list.cast::<HtmlElement>() else { return };
        let current = list.query_selector("[aria-current]").ok().flatten();
        let top = current.map_or(0, |it| it.unchecked_into::<HtmlElement>().offset_top());
        list.set_scroll_top(top - list.client_height() / 2);
    });
    html! { <section class="moves" ref={list} aria-label={props.label.clone()} tabindex="0">{props.children.clone()}</section> }
}

/// Buttons that step through the game, and one that turns the board.
pub(crate) fn steps(
    text: Text,
    session: &Session,
    on: &Callback<NodeId>,
    flip: Callback<MouseEvent>,
) -> Html {
    let step = |picture, label, way: Way| {
        small_tool(picture, label, way.reach(session).map(|node| on.reform(move |_| node)))
    };
    html! {
        <div class="tools">
            {step("first", say!(text, "verb-first"), Way::First)}
            {step("back", say!(text, "verb-back"), Way::Back(1))}
            {step("forward", say!(text, "verb-forward"), Way::Forward(1))}
            {step("last", say!(text, "verb-last"), Way::Last)}
            {small_tool("flip", say!(text, "verb-flip"), Some(flip))}
        </div>
    }
}

/// Hears the keys that do the same.
pub(crate) fn step_keys(on: Callback<Way>) -> EventListener {
    browser::listen(&document(), "keydown", move |event: &KeyboardEvent| {
        let way = match (event.key().as_str(), event.shift_key()) {
            _ if browser::is_for_a_control(event) || event.alt_key() || event.meta_key() => return,
            ("ArrowLeft", false) => Way::Back(1),
            ("ArrowRight", false) => Way::Forward(1),
            ("ArrowLeft", true) => Way::First,
            ("ArrowRight", true) => Way::Last,
            ("ArrowUp", true) => Way::PreviousLine,
            ("ArrowDown", true) => Way::NextLine,
            _ => return,
        };
        event.prevent_default();
        on.emit(way);
    })
}
