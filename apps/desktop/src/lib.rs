#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod action;
mod app;
mod board;
mod classroom;
mod engine;
mod files;
mod launch;
mod look;
mod model;
mod online;
mod outside;
mod panels;
mod picker;
mod settings;
mod sound;
mod task;
#[cfg(test)]
mod tests;
mod verb;
mod views;
mod window;

// Only for this package's own program and examples.
#[doc(hidden)]
pub use {app::App, launch::main};
