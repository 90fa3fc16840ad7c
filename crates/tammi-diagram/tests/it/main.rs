//! Tests of the pictures, which read back what was drawn.

mod animation;
mod geometry;
mod page;
mod pictures;
