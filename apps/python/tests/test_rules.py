import copy
import pickle
from collections.abc import Callable
from xml.etree import ElementTree

import pytest
import tammi

RING = "B:W14,15,22,23,32:BK10"


def count(game: tammi.Game, depth: int) -> int:
    if depth == 0:
        return 1
    total = 0
    for move in game.legal_moves():
        game.play(move)
        total += count(game, depth - 1)
        assert game.undo() == move
    return total


def test_playing_and_undoing_give_the_published_count() -> None:
    assert count(tammi.Game(), 5) == 7361


def test_a_move_and_a_position_tell_their_parts() -> None:
    position = tammi.Position("B:W6,K14:B2")
    (move,) = position.legal_moves()
    assert (move, move.path, move.captured) == (tammi.Move("2x9x18"), (2, 9, 18), (6, 14))
    assert position.pieces() == {2: "b", 6: "w", 14: "W"}
    assert {position.after("2x18"): 1}[tammi.Position("W:W:B18")] == 1


@pytest.mark.parametrize(
    ("call", "error", "reason"),
    [
        (lambda: tammi.Game(None, ["11-15", "22-18", "9-13"]), tammi.MoveError, "15x22"),
        (lambda: tammi.Game().play(tammi.Move("22-18")), tammi.MoveError, "22"),
        (lambda: tammi.Move("2x18"), tammi.MoveError, "full path"),
        (lambda: tammi.Position("B:W33:B1"), tammi.FenError, "33"),
        (lambda: tammi.Game(3), TypeError, "not int"),  # type: ignore[arg-type]
        (lambda: tammi.Game(None, "11-15"), TypeError, "list"),
        (lambda: tammi.Game().undo(), IndexError, "no move"),
        (lambda: tammi.Position().svg(size=-1), ValueError, "from 64 to 4096"),
        (lambda: hash(tammi.Game()), TypeError, "unhashable"),
    ],
)
def test_a_refusal_gives_its_reason(call: Callable[[], object], error: type[Exception], reason: str) -> None:
    with pytest.raises(error, match=reason):
        call()


def test_a_drawn_game_takes_no_move_but_a_record_of_one_that_went_on_survives() -> None:
    shuffle = ["1-5", "32-28", "5-1", "28-32"]
    game = tammi.Game("B:WK32:BK1", shuffle * 2)
    assert (game.outcome(), game.legal_moves()) == (tammi.Outcome(None, "repetition", "1/2-1/2"), [])
    with pytest.raises(tammi.MoveError, match="repetition"):
        game.play("1-5")
    longer = tammi.Game(game.start, shuffle * 3)
    assert pickle.loads(pickle.dumps(longer)) == longer


def test_values_copy_pickle_and_print_as_code() -> None:
    game = tammi.Game(RING, tammi.Position(RING).legal_moves()[:1])
    for value in [game, game.position, game.moves[0]]:
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == eval(repr(value), vars(tammi)) == value
    for twin in [copy.copy(game), game.copy()]:
        twin.undo()
        assert len(game.moves) == 1


def test_a_board_draws_itself() -> None:
    position, game = tammi.Position(), tammi.Game(None, ["11-15"])
    assert position._repr_svg_() == position.svg() != position.svg(arrows=game.moves)
    assert ElementTree.fromstring(game._repr_svg_()).get("width") == "360"
