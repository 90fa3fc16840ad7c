"""Times one package at replaying an archive and at random games: `bench.py PACKAGE ARCHIVE`.

pydraughts and py-draughts both install as `draughts`, so each package is timed in a process of its own.
"""

import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

SECONDS = 5
LONGEST_GAME = 200

Work = tuple[Callable[[str], int], Callable[[], int]]
"""Replays one game's text; plays one random game. Each returns its plies."""


def with_tammi() -> Work:
    import tammi

    def play() -> int:
        game, plies = tammi.Game(), 0
        while plies < LONGEST_GAME and (moves := game.legal_moves()):
            game.play(random.choice(moves))
            plies += 1
        return plies

    return lambda text: len(tammi.Record.parse(text).game().moves), play


def with_pydraughts() -> Work:
    from draughts import Board, Move
    from draughts.PDN import PDNReader

    def replay(text: str) -> int:
        board, moves = Board(variant="english"), PDNReader(pdn_text=text).games[0].moves
        for move in moves:
            board.push(Move(board, pdn_move=move))
        return len(moves)

    def play() -> int:
        board, plies = Board(variant="english"), 0
        while plies < LONGEST_GAME and (moves := board.legal_moves()):
            board.push(random.choice(moves))
            plies += 1
        return plies

    return replay, play


def with_py_draughts() -> Work:
    from draughts import AmericanBoard

    def replay(text: str) -> int:
        # Its first mover starts from the other end, and it is spared the tags.
        board, moves = (
            AmericanBoard(),
            re.findall(r"\d+(?:[-x]\d+)+", re.sub(r"\[.*\]|1-0\s*$|0-1\s*$|1/2-1/2", "", text)),
        )
        for move in moves:
            board.push_uci(re.sub(r"\d+", lambda square: str(33 - int(square[0])), move))
        return len(moves)

    def play() -> int:
        board, plies = AmericanBoard(), 0
        while plies < LONGEST_GAME and (moves := board.legal_moves):
            board.push(random.choice(moves))
            plies += 1
        return plies

    return replay, play


def replayed(replay: Callable[[str], int], games: list[str], refused: list[str]) -> Iterator[int]:
    for game in games:
        try:
            yield replay(game)
        except (ValueError, KeyError, IndexError):
            refused.append(game)


def speed(plies: Iterator[int]) -> float:
    """Plies a second of processor time, until the work or the time runs out."""
    began, total = time.process_time(), 0
    for count in plies:
        total += count
        if time.process_time() - began > SECONDS:
            break
    return total / (time.process_time() - began)


def main(package: str, archive: str) -> None:
    replay, play = {"tammi": with_tammi, "pydraughts": with_pydraughts, "py-draughts": with_py_draughts}[package]()
    games = re.split(r"(?=\[Event )", Path(archive).read_text(encoding="latin-1"))[1:]
    random.seed(1)
    random.shuffle(games)
    refused: list[str] = []
    replaying, playing = speed(replayed(replay, games, refused)), speed(iter(play, 0))
    print(
        f"{package:<12} plies a second: {replaying:>10,.0f} replayed, {playing:>10,.0f} random; {len(refused)} refused"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
