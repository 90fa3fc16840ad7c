"""American checkers (English draughts): the rules, PDN, an engine, endgame tables, a library and NumPy batches."""

from ._errors import Error, FenError, MoveError, PdnError, StorageError
from ._native import Batch, Engine, Game, Library, Move, Node, Position, Record, Tables, __version__, read, write
from ._results import Analysis, Continuation, Imported, Line, Outcome, Solution, Summary

__all__ = [
    "Analysis",
    "Batch",
    "Continuation",
    "Engine",
    "Error",
    "FenError",
    "Game",
    "Imported",
    "Library",
    "Line",
    "Move",
    "MoveError",
    "Node",
    "Outcome",
    "PdnError",
    "Position",
    "Record",
    "Solution",
    "StorageError",
    "Summary",
    "Tables",
    "__version__",
    "read",
    "write",
]
