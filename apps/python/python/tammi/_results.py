"""What is returned. These may gain fields, so read them by name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from ._native import Move


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    winner: Literal["black", "white"] | None
    ending: str
    """`no_pieces`, `no_moves`, `repetition` or `forty_moves`."""
    result: str
    """As in PDN, where `1-0` is a win for Black."""


@dataclass(frozen=True)
class Line:
    """Best play after one move. The score is in hundredths of a man, for the side to move."""

    score: int
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Analysis:
    """What a search found. `best` is None when the game is over."""

    best: Move | None
    score: int
    depth: int
    nodes: int
    seconds: float
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Solution:
    """What is proved of a position, for the side to move. Where `outcome` is None, `best` is only the best found."""

    outcome: Literal["win", "loss", "draw"] | None
    best: Move | None
    plies: int | None
    """To the end of a won or lost game, where the tables give it."""
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Summary:
    """A game in a library."""

    id: int
    black: str | None
    white: str | None
    event: str | None
    date: str | None
    result: str
    opening: str | None
    plies: int


@dataclass(frozen=True)
class Continuation:
    """A move, and how the library's games with it ended."""

    move: Move
    games: int
    black_wins: int
    draws: int
    white_wins: int


@dataclass(frozen=True)
class Imported:
    """What an import did. `problems` says why each game or file was left out."""

    added: int
    duplicates: int
    rejected: int
    problems: tuple[str, ...]
