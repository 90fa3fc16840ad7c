//! Passing on a game or a position.

use tammi_core::Position;
use tammi_pdn::Record;
use tammi_text::say;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    controls::{button, primary, small_tool},
    modal::Modal,
};
use crate::{
    page::{browser, cx::Cx},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) cx: Cx,
    pub(crate) record: Record,
    pub(crate) position: Position,
    pub(crate) on_close: Callback<()>,
}

#[component]
pub(crate) fn Share(props: &Props) -> Html {
    let Props { cx, record, position, on_close } = props;
    let (text, pdn, fen) = (cx.text, record.to_string(), position.to_string());
    let position_link = browser::address(&Route::Position(fen.clone()));
    let name = format!("tammi-{}.pdn", browser::today().to_string().replace('.', "-"));
    let (copy, said) = (use_state(String::new), say!(text, "notice-copied-pdn"));
    let on_copy = {
        let (copy, pdn) = (copy.setter(), pdn.clone());
        Callback::from(move |_| {
            let (copy, pdn, said) = (copy.clone(), pdn.clone(), said.clone());
            spawn_local(async move {
                copy.set(if browser::copy(&pdn).await {
                    said
                } else {
                    say!(text, "web-not-copied")
                });
            });
        })
    };
    html! {
        <Modal {text} title={say!(text, "web-share")} {on_close}>
            {copy_field(cx, say!(text, "web-game-link"), browser::address(&Route::carrying(record)))}
            {copy_field(cx, say!(text, "web-position-link"), position_link)}
            {copy_field(cx, say!(text, "editor-position"), fen)}
            <div class="buttons">
                {button(say!(text, "verb-copy-pdn"), Some(on_copy))}
                {primary(say!(text, "web-download"), Some((move |_| browser::download(&name, &pdn)).into()))}
            </div>
            <p class="muted" role="status">{&*copy}</p>
        </Modal>
    }
}

/// Text to take away, with a button that copies it and, for a link on a phone, one that sends it.
pub(crate) fn copy_field(cx: &Cx, label: String, value: String) -> Html {
    html! { <CopyField cx={cx.clone()} {label} {value} /> }
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    cx: Cx,
    label: String,
    value: String,
}

#[component]
fn CopyField(FieldProps { cx, label, value }: &FieldProps) -> Html {
    let (text, input, is_copied) = (cx.text, use_node_ref(), use_state(|| None));
    let copy = {
        let (input, value, is_copied) = (input.clone(), value.clone(), is_copied.setter());
        move |_| {
            _ = input.cast::<HtmlInputElement>().map(|input| input.select());
            let (value, is_copied) = (value.clone(), is_copied.clone());
            spawn_local(async move { is_copied.set(Some(browser::copy(&value).await)) });
        }
    };
    let url = value.clone();
    let send = move |_| {
        let url = url.clone();
        spawn_local(async move { browser::share(&url).await });
    };
    let said = is_copied.map(|it| say!(text, if it { "online-copied" } else { "web-not-copied" }));
    html! {
        <div class="copy">
            <label class="field"><span>{label}</span><input ref={input} readonly=true value={value.clone()} /></label>
            {small_tool("copy", say!(text, "web-copy", what = label), Some(copy.into()))}
            if browser::offers("share") && value.starts_with("http") {
                {small_tool("share", say!(text, "web-send", what = label), Some(send.into()))}
            }
            <p class="muted" role="status">{said}</p>
        </div>
    }
}
