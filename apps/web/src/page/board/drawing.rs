//! Squares, pieces and arrows as HTML and SVG.

use tammi_core::{Piece, Position, Side, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::page::parts::{piece_art, side_class};

/// The board as it is seen with this side at the bottom.
#[derive(Clone, Copy)]
pub(crate) struct View(pub(crate) Side);

impl View {
    /// Turns a square to where it is seen, or back.
    fn turned(self, square: Square) -> Square {
        if self.0 == Side::Black { square.flipped() } else { square }
    }

    /// A square's column and row, from the top left.
    pub(super) fn place(self, square: Square) -> (f64, f64) {
        (self.turned(square).column().into(), self.turned(square).row().into())
    }

    /// The dark square at these shares of the board's width and height.
    pub(super) fn square_at(self, x: f64, y: f64) -> Option<Square> {
        let step = |share: f64| (0.0..1.0).contains(&share).then_some((share * 8.0) as u8);
        Square::at(step(y)?, step(x)?).map(|square| self.turned(square))
    }

    fn classes(self, square: Square) -> Classes {
        let (column, row) = self.place(square);
        classes!(format!("r{row}"), format!("c{column}"))
    }

    /// A button for each dark square in reading order, with the classes and the name that `describe` gives. Only one is a
    /// stop for the Tab key. A click comes with its time.
    pub(crate) fn squares(
        self,
        on_click: &Callback<(Square, f64)>,
        describe: impl Fn(Square) -> (Classes, String),
    ) -> Html {
        const FRONT_ROW: usize = 21;
        let buttons = Square::all().map(|seen| {
            let square = self.turned(seen);
            let (classes, name) = describe(square);
            html! {
                <button class={classes!("square", self.classes(square), classes)} aria-label={name}
                    data-square={square.to_string()} tabindex={if seen.index() == FRONT_ROW { "0" } else { "-1" }}
                    onclick={on_click.reform(move |event: MouseEvent| (square, event.time_stamp()))} />
            }
        });
        html! { <div>{for buttons}</div> }
    }

    /// Moves the focus from square to square for an arrow key.
    pub(crate) fn move_focus(self, event: &KeyboardEvent) -> Option<()> {
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -4,
            "ArrowDown" => 4,
            _ => return None,
        };
        event.prevent_default();
        let from = event.target_dyn_into::<HtmlElement>()?;
        let seen = self.turned(from.get_attribute("data-square")?.parse().ok()?);
        let to = self.turned(Square::new(seen.number().checked_add_signed(step)?)?);
        let board: Element = from.parent_element()?;
        let to = board.query_selector(&format!("[data-square='{to}']")).ok()??;
        let to = to.unchecked_into::<HtmlElement>();
        board.query_selector("[tabindex='0']").ok()??.set_attribute("tabindex", "-1").ok()?;
        to.set_tab_index(0);
        to.focus().ok()
    }

    pub(crate) fn piece(self, piece: Piece, square: Square, state: Option<&'static str>) -> Html {
        let key =
            format!("{square}{}{}", piece.side(), if state == Some("taken") { "x" } else { "" });
        html! {
            <div {key} class={classes!("piece", self.classes(square), state)} data-on={square.to_string()}>
                {piece_art(piece)}
                if piece.is_king() { <span class="uncrowned">{piece_art(Piece::man(piece.side()))}</span> }
            </div>
        }
    }

    pub(super) fn arrow(self, path: &[Square], is_opponents: bool) -> Html {
        let mut points: Vec<_> = path.iter().map(|&square| self.place(square)).collect();
        let &[.., before, tip] = &points[..] else { return Html::default() };
        let (x, y) = ((tip.0 - before.0).signum(), (tip.1 - before.1).signum());
        let neck = (tip.0 - 0.3 * x, tip.1 - 0.3 * y);
        let head =
            [tip, (neck.0 - 0.17 * x, neck.1 + 0.17 * y), (neck.0 + 0.17 * x, neck.1 - 0.17 * y)];
        points.pop();
        points.push(neck);
        html! {
            <svg class={classes!("arrows", is_opponents.then_some("theirs"))} viewBox="-0.5 -0.5 8 8" aria-hidden="true">
                <polyline points={svg_points(points)} /><polygon points={svg_points(head)} />
            </svg>
        }
    }

    /// A position the size of a stamp.
    pub(crate) fn thumbnail(self, position: &Position) -> Html {
        let pieces = Square::all().filter_map(|square| {
            let (piece, (x, y)) = (position.piece_at(square)?, self.place(square));
            let class = classes!(side_class(piece.side()), piece.is_king().then_some("crowned"));
            Some(html! { <circle {class} cx={x.to_string()} cy={y.to_string()} r="0.38" /> })
        });
        html! { <svg class="thumbnail" viewBox="-0.5 -0.5 8 8" aria-hidden="true">{for pieces}</svg> }
    }
}

pub(crate) fn svg_points(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    points.into_iter().map(|(x, y)| format!("{x:.3},{y:.3} ")).collect()
}

/// The squares that a piece leaps over on this way, in order.
pub(super) fn jumped(way: &[Square]) -> Vec<Square> {
    let hops = way.array_windows().filter(|[from, to]| from.row().abs_diff(to.row()) == 2);
    let over = |[from, to]: &[Square; 2]| {
        Square::at(from.row().midpoint(to.row()), from.column().midpoint(to.column()))
    };
    hops.filter_map(over).collect()
}
