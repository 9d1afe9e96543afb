import pickle
from pathlib import Path

from connect4 import Board, Bot, Rules

SAMPLES = Path(__file__).parent / "samples"


def test_what_release_1_pickled_still_opens():
    board, solver, bot, score = pickle.loads((SAMPLES / "release-1.pickle").read_bytes())
    assert (board.moves, board.rules) == ((3, 3, 4, 2), Rules(8, 5, 5))
    assert repr(solver) == "Solver(threads=1, memory_mb=8, book=False)"
    assert solver.solve("4455") == score
    fresh = Bot("beginner", seed=1)
    assert [bot(Board()) for _ in range(20)] == [fresh(Board()) for _ in range(20)]
