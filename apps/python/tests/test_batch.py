import pickle

import numpy as np
import pytest
import tammi


def test_each_side_sees_the_same_start() -> None:
    batch = tammi.Batch([tammi.Position(), "W:W21-32:B1-12"])
    boards, masks = batch.boards(), batch.masks()
    assert (boards[0] == boards[1]).all() and (masks[0] == masks[1]).all()
    assert [plane.nonzero()[0].tolist() for plane in boards[0]] == [[*range(12)], [], [*range(20, 32)], [], []]
    assert (batch.turns().tolist(), masks[0].sum()) == ([0, 1], 7)
    # Square 4, whose index is 3, is on the edge that 11-16 goes toward.
    assert [tammi.Position().actions(move) for move in ["11-15", "11-16"]] == [[40], [41]]


def test_a_long_jump_is_several_actions_and_survives_pickling() -> None:
    position = tammi.Position("B:W6,7,14:B2")
    first, second = position.actions("2x9x18")
    batch = tammi.Batch([position])
    batch.step([first])
    batch = pickle.loads(pickle.dumps(batch))
    assert [plane.nonzero()[0].tolist() for plane in batch.boards()[0]] == [[8], [], [6, 13], [], [8]]
    assert batch.masks()[0].nonzero()[0].tolist() == [second]
    batch.step(np.array([second], dtype=np.int32))
    assert batch.games() == [tammi.Game(position, ["2x9x18"])]
    batch.reset()
    assert batch.games() == [tammi.Game(position)]


def test_a_bad_step_changes_nothing() -> None:
    batch = tammi.Batch(2)
    for actions, error in [([40, 0], tammi.MoveError), ([40, -1], tammi.MoveError), ([40], ValueError)]:
        with pytest.raises(error):
            batch.step(actions)
    with pytest.raises(TypeError):
        batch.step(np.array([40.5, 40.0]))
    assert batch.games() == [tammi.Game()] * 2


def test_random_games_agree_with_the_rules_to_their_end() -> None:
    batch, rng = tammi.Batch(40), np.random.default_rng(1)
    winners, done = np.full(40, -1), np.zeros(40, bool)
    while not done.all():
        masks, turns = batch.masks(), batch.turns()
        for game, mask, board in zip(batch.games(), masks, batch.boards(), strict=True):
            if not board[4].any():
                assert {game.position.actions(move)[0] for move in game.legal_moves()} == set(mask.nonzero()[0])
        rewards, done = batch.step((rng.random(masks.shape) + masks).argmax(axis=1))
        winners = np.where(rewards == 1, turns, winners)
    outcomes = [game.outcome() for game in batch.games()]
    assert [it.winner for it in outcomes if it] == [["black", "white", None][it] for it in winners]
    batch.reset(np.arange(40) < 5)
    assert batch.masks().any(axis=1).sum() == 5
