//! Tammi in a browser. One WebAssembly module is both the page and the worker that thinks for it.
//!
//! What needs no browser builds everywhere, so that it is tested with the rest of the workspace.

pub mod job;
mod repertoire;
pub mod route;
pub mod settings;
pub mod shelf;

#[cfg(target_family = "wasm")]
pub mod page;
