//! Outcomes in slices, for endings too large to hold whole.
//!
//! A position is two *armies*, so a class is a matrix with the armies of one side as rows and those of the other as
//! columns. A move changes only the mover's army, so it takes one row to another whatever the column, and one
//! vector instruction plays it in 512 positions. The matrix is cut by the rows of the two leading men into
//! *slices*, which are what is built, stored and resumed; and those into *tiles*, which fit the processor's cache.

mod army;
mod cache;
mod changes;
mod cost;
mod cpu;
mod file;
mod guide;
mod heap;
mod jumps;
mod muster;
mod part;
mod plane;
mod runs;
mod settle;
mod shelf;
mod solver;
mod steps;
mod strip;
mod tile;
mod workshop;

pub(crate) use guide::Guide;
pub(crate) use part::Part;
pub use part::Slice;
pub(crate) use shelf::Shelf;
pub(crate) use workshop::Workshop;
