"""The exceptions. Their messages are the Rust crates' own."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._native import Record


class Error(Exception):
    """The base of Tammi's exceptions."""


class FenError(Error, ValueError):
    """Text that is no position, or a position that cannot be."""


class MoveError(Error, ValueError):
    """A move that cannot be read or played."""


class PdnError(Error, ValueError):
    """A game that cannot be read to its end."""

    game: int
    """Its number in the file, from 1."""
    line: int
    column: int
    record: Record
    """Its tags, and its moves as far as they are legal."""
    text: str
    """The game as it was written."""


class StorageError(Error):
    """A file, a library or an endgame table that cannot be used. It is left as it was."""
