"""Times `Solver.solve_batch` against `connect4 solve` on the same positions, both on all cores.

    PYTHONPATH=build/python scripts/python benchmarks/python_batch.py [FILE...]

Each FILE has the moves of a position at the start of each line. Without one, seeded random games are used.
Every run starts with a new solver, the three ways take turns, and their scores must agree.
"""

import argparse
import functools
import random
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import connect4


def random_positions(count: int, discs: int) -> list[str]:
    chance = random.Random(discs)
    positions: list[str] = []
    while len(positions) < count:
        board = connect4.Board()
        while board.ply < discs and not board.is_over:
            board = board.play(chance.choice(board.legal_moves))
        if not board.is_over:
            positions.append(board.notation)
    return positions


def clocks() -> NDArray[np.float64]:
    """The time of day, and the processor time of this process and its children."""
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return np.array([time.perf_counter(), sum(usage.ru_utime + usage.ru_stime for usage in usages)])


def in_python(array: NDArray[Any]) -> NDArray[np.int16]:
    return connect4.Solver().solve_batch(array)


def compare(name: str, positions: list[str], program: str, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source, answers = Path(folder, "positions"), Path(folder, "answers")
        source.write_text("\n".join(positions))

        def command() -> None:
            with answers.open("w") as output:
                subprocess.run([program, "solve", "--file", source], stdout=output, check=True)

        ways: dict[str, Callable[[], Any]] = {
            "command": command,
            "moves": functools.partial(in_python, np.array(positions)),
            "cells": functools.partial(
                in_python, np.stack([connect4.Board(moves).cells for moves in positions])
            ),
        }
        times: dict[str, list[NDArray[np.float64]]] = {way: [] for way in ways}
        for _ in range(rounds):
            for way, solve in ways.items():
                start = clocks()
                scores = solve()
                times[way].append(clocks() - start)
                if scores is not None and scores.tolist() != list(
                    map(int, answers.read_text().split()[1::2])
                ):
                    raise SystemExit(f"{name}: the scores from {way} differ from the command's")

    seconds = statistics.median(elapsed for elapsed, _ in times["command"])
    print(f"{name}: {len(positions)} positions, {seconds:.2f} s by the command")
    for way in ("moves", "cells"):
        elapsed, processor = np.median(np.array(times[way]) / np.array(times["command"]), axis=0)
        print(
            f"  an array of {way} takes {elapsed:.2f} of that time, and {processor:.2f} of its processor time"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path)
    parser.add_argument("--program", default="build/connect4")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    sets = {
        path.name: [line.split()[0] for line in path.read_text().splitlines() if line]
        for path in options.files
    }
    if not sets:
        sets = {"14 discs": random_positions(1000, 14), "24 discs": random_positions(50_000, 24)}
    for name, positions in sets.items():
        compare(name, positions, options.program, options.rounds)


if __name__ == "__main__":
    main()
