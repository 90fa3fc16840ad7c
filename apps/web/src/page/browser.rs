//! The browser's clock, dice, address bar, clipboard and storage.

use std::time::Duration;

use gloo::{
    events::{EventListener, EventListenerOptions},
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::{document, history, window},
};
use js_sys::{Object, Reflect};
use tammi_pdn::Date;
use tammi_text::Language;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, EventTarget, HtmlAnchorElement, ShareData};

use crate::{route::Route, shelf::Storage};

/// The time since the page was opened.
pub(super) fn now() -> Duration {
    Duration::from_secs_f64(window().performance().map_or(0.0, |it| it.now()) / 1000.0)
}

/// Milliseconds from the start of 1970.
pub(super) fn timestamp() -> u64 {
    js_sys::Date::now() as u64
}

pub(super) fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8)
}

pub(super) fn after(wait: Duration, then: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(wait.as_millis().min(i32::MAX as u128 - 1) as u32 + 1, then)
}

pub(super) fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    let crypto = window().crypto();
    crypto.and_then(|it| it.get_random_values_with_u8_array(&mut bytes)).expect("browsers have it");
    bytes
}

pub(super) fn random() -> u64 {
    u64::from_le_bytes(random_bytes())
}

pub(super) fn new_id() -> String {
    format!("{:012x}", random() >> 16)
}

pub(super) fn language() -> Language {
    let wanted = window().navigator().languages();
    wanted.iter().find_map(|code| Language::from_code(&code.as_string()?)).unwrap_or_default()
}

pub(super) fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|it| it.matches())
}

/// Hears events until it is dropped.
pub(super) fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    hear: impl Fn(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| hear(event.unchecked_ref()))
}

/// Whether an event is meant for a field or a dialog, and so not for the page as a whole.
pub(super) fn is_for_a_control(event: &Event) -> bool {
    let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
    let control = target.and_then(|it| it.closest("input, textarea, dialog").ok().flatten());
    event.default_prevented() || control.is_some()
}

/// Where the address bar says that we are.
pub(super) fn route() -> Route {
    let location = window().location();
    let fragment = location.hash().unwrap_or_default();
    let fragment = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
    // The server sends an invitation here as `?game=ID#SECRET`.
    let Some(id) =
        location.search().ok().and_then(|it| Some(it.strip_prefix("?game=")?.to_owned()))
    else {
        return Route::parse(&fragment);
    };
    let route = Route::parse(&format!("online/{id}/{}", fragment.trim_start_matches('#')));
    rename(&route);
    route
}

pub(super) fn go(route: &Route) {
    _ = window().location().set_hash(&route.to_string());
}

/// Goes there, and begins the screen afresh even if we are there already.
pub(super) fn reenter(route: &Route) {
    if self::route() != *route {
        return go(route);
    }
    _ = Event::new("hashchange").map(|event| window().dispatch_event(&event));
}

/// Goes there, and leaves nothing for the back button to return to.
pub(super) fn redirect(route: &Route) {
    _ = window().location().replace(&address(route));
}

/// Changes the address and nothing else.
pub(super) fn rename(route: &Route) {
    _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&address(route)));
}

fn page_address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// The whole address of a screen.
pub(super) fn address(route: &Route) -> String {
    format!("{}{route}", page_address())
}

/// The whole address of something in the site's folder.
pub(super) fn beside(path: &str) -> String {
    format!("{}{path}", page_address().trim_end_matches(|c| c != '/'))
}

/// Whether the browser offers this. Over plain HTTP it withholds the clipboard, sharing and service workers.
pub(super) fn offers(name: &str) -> bool {
    Reflect::has(&window().navigator(), &name.into()).unwrap_or_default()
}

/// Puts text on the clipboard, and tells whether that was allowed.
pub(super) async fn copy(text: &str) -> bool {
    offers("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub(super) async fn share(url: &str) {
    let data = ShareData::new();
    data.set_url(url);
    // It fails when the player thinks better of it.
    _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}

pub(super) fn download(name: &str, contents: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(contents, Some("application/octet-stream")));
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a is HTML").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Some browsers fetch it only once the player has said where it goes.
    after(Duration::from_secs(60), move || drop(url)).forget();
}

/// `localStorage`, unless the browser denies it.
pub(super) struct Local(Option<web_sys::Storage>);

impl Local {
    pub(super) fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| Object::keys::<JsValue>(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }
}
