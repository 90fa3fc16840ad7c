//! The Python package's native module. The doc comments of its classes are their docstrings.
#![cfg(feature = "extension")]

mod batch;
mod bridge;
mod engine;
mod files;
mod library;
mod record;
mod rules;
mod tables;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        engine::Engine,
        files::{read, write},
        library::Library,
        record::{Node, Record},
        rules::{Game, Move, Position},
        tables::Tables,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
