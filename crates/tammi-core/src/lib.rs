//! The rules of American checkers.
