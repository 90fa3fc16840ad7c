//! A dialog, which on a phone rises from the bottom.

use gloo::utils::document;
use tammi_text::{Text, say};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::controls::small_tool;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) text: Text,
    pub(crate) title: String,
    pub(crate) on_close: Callback<()>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Modal(props: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let (opener, dialog) = (document().active_element(), dialog.cast::<HtmlDialogElement>());
        _ = dialog.as_ref().map(HtmlDialogElement::show_modal);
        move || {
            _ = opener.map(|it| it.unchecked_into::<HtmlElement>().focus());
        }
    });
    let on_backdrop = {
        let close = props.on_close.clone();
        move |event: MouseEvent| {
            if event.target_dyn_into::<HtmlDialogElement>().is_some() {
                close.emit(());
            }
        }
    };
    html! {
        <div>
            <dialog ref={dialog} aria-label={props.title.clone()} onclick={on_backdrop} onclose={props.on_close.reform(drop)}>
                <div>
                    <div class="heading">
                        <h2>{&props.title}</h2>
                        {small_tool("close", say!(props.text, "answer-close"), Some(props.on_close.reform(drop)))}
                    </div>
                    {props.children.clone()}
                </div>
            </dialog>
        </div>
    }
}
