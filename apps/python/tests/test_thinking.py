import _thread
import math
import pickle
import signal
import threading
from pathlib import Path
from typing import Any

import pytest
import tammi


def test_a_search_by_nodes_repeats_in_a_pickled_engine() -> None:
    engine = tammi.Engine(hash=1)
    one, other = (it.analyse(tammi.Game(), nodes=5000, lines=3) for it in [pickle.loads(pickle.dumps(engine)), engine])
    assert one.lines == other.lines and len(set(one.lines)) == 3
    assert pickle.loads(pickle.dumps(one)) == one


def test_a_finished_game_has_no_move() -> None:
    assert tammi.Engine().analyse("W:W:B9").best is tammi.Engine().choose("W:W:B9") is None


@pytest.mark.parametrize("limit", [{"time": -1}, {"time": math.nan}, {"depth": 0}, {"nodes": -5}, {"lines": 0}])
def test_a_bad_limit_is_named(limit: dict[str, Any]) -> None:
    with pytest.raises(ValueError, match=next(iter(limit))):
        tammi.Engine().analyse(tammi.Game(), **limit)


@pytest.mark.parametrize("method", ["analyse", "solve"])
def test_another_thread_runs_during_an_endless_search_and_ctrl_c_ends_it(method: str) -> None:
    # A job that a shell starts in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    engine = tammi.Engine(hash=1)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        getattr(engine, method)(tammi.Game(), time=math.inf)
    assert engine.analyse(tammi.Game(), depth=2).best


def test_the_tables_line_wins_in_the_plies_that_they_give(tmp_path: Path) -> None:
    tables, fen = tammi.Tables(tmp_path), "B:WK1:BK27,K32"
    with pytest.raises(tammi.StorageError):
        tables.probe(fen)
    tables.build(3)
    solution = pickle.loads(pickle.dumps(tables)).probe(fen)
    assert (tables.pieces, solution.outcome, len(solution.moves)) == (3, "win", solution.plies)
    assert tammi.Game(fen, solution.moves).outcome() == tammi.Outcome("black", "no_pieces", "1-0")
    assert tammi.Engine(tables).analyse(fen, depth=1).score > 1000
