//! The service worker, which keeps the site for use offline, and taking a newer version from it.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, ServiceWorker, ServiceWorkerRegistration};
use yew::Callback;

use super::browser::{self, listen};

/// Installs the service worker, and tells of a newer one when that is ready to take over, and when any tab has let it.
pub(super) async fn watch(on_ready: Callback<ServiceWorker>, on_taken: Callback<()>) {
    if !browser::offers("serviceWorker") {
        return;
    }
    let container = window().navigator().service_worker();
    let Ok(registration) = JsFuture::from(container.register("sw.js")).await else { return };
    let registration: ServiceWorkerRegistration = registration.unchecked_into();
    let tell = Callback::from({
        let registration = registration.clone();
        move |()| {
            if let Some((waiting, _)) = registration.waiting().zip(registration.active()) {
                let taken = on_taken.clone();
                listen(&container, "controllerchange", move |_: &Event| taken.emit(())).forget();
                on_ready.emit(waiting);
            }
        }
    });
    let follow = {
        let registration = registration.clone();
        move || {
            tell.emit(());
            if let Some(installing) = registration.installing() {
                let tell = tell.clone();
                listen(&installing, "statechange", move |_: &Event| tell.emit(())).forget();
            }
        }
    };
    follow();
    listen(&registration, "updatefound", move |_: &Event| follow()).forget();
    // On a phone's home screen the page may stay open for weeks.
    let look = move |_: &Event| {
        if let Some(looking) = (!document().hidden()).then(|| registration.update().ok()).flatten()
        {
            wasm_bindgen_futures::spawn_local(async { _ = JsFuture::from(looking).await });
        }
    };
    listen(&document(), "visibilitychange", look).forget();
}
