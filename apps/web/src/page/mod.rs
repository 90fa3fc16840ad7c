//! The page, drawn with Yew, and the two ways into the module.

mod app;
mod board;
mod browser;
mod cx;
mod parts;
mod screens;
mod thinker;
mod updates;

use wasm_bindgen::prelude::wasm_bindgen;

/// Draws the page. Its worker is started from the script at `worker_url`.
#[wasm_bindgen]
pub fn page(worker_url: String) {
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has it");
    yew::Renderer::<app::App>::with_root_and_props(root, app::Props { worker_url }).render();
}

/// Does the page's jobs, in a worker.
#[wasm_bindgen]
pub fn worker() {
    thinker::serve();
}
