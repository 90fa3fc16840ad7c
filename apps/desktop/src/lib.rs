#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod action;
mod app;
mod board;
mod cx;
mod engine;
mod files;
mod filing;
mod host;
mod launch;
mod look;
mod lookup;
mod memory;
mod model;
mod news;
mod notice;
mod outside;
mod panel;
mod panels;
mod picker;
mod settings;
mod sound;
mod status;
mod task;
#[cfg(test)]
mod tests;
mod verb;
mod verbs;
mod views;
mod window;
mod worker;

// Only for this package's own program and examples.
#[doc(hidden)]
pub use {app::App, launch::main};
