import json
import pickle
import signal
import threading

import numpy as np
import pytest
from games import ENDLESS, late_positions

from connect4 import FULL, UNSOLVED, Board, IllegalMove, InvalidInput, Rules, Solver, Unsupported, from_kaggle


def test_known_scores(solver):
    score = solver.solve("4455")
    assert (score.value, score.outcome, score.plies, str(score)) == (18, "win", 3, "x wins in 2 moves")
    assert solver.solve("44553", weak=True).outcome == "loss"
    tall = Board("44444442222222655656666646552711111137735771", Rules(7, 8))
    analysis = solver.analyse(tall, line=True)
    assert [score and score.value for score in analysis.columns] == [2, None, 5, None, 6, None, 1]
    assert analysis.best == (4,)
    assert Board(tall.moves + analysis.line, tall.rules).winner == tall.to_move
    assert solver.solve_batch([tall], all_columns=True).tolist() == [[2, FULL, 5, FULL, 6, FULL, 1]]
    assert pickle.loads(pickle.dumps(solver)).solve("4455") == pickle.loads(pickle.dumps(score))


def test_requests_that_cannot_be_served(solver):
    with pytest.raises(IllegalMove):
        solver.solve("7171717")
    with pytest.raises(Unsupported, match="128"):
        solver.solve(Board((), Rules(16, 16)))
    with pytest.raises(ValueError, match="timeout"):
        solver.solve("4455", timeout=float("nan"))
    with pytest.raises(ValueError, match="threads"):
        Solver(threads=0)


def test_a_timeout_gives_bounds_and_never_a_score(solver):
    score = solver.solve(ENDLESS, timeout=0.02)
    assert score.value is None and score.lower < score.upper
    assert solver.solve_batch([ENDLESS, Board("121212", ENDLESS.rules)], timeout=0.5).tolist() == [
        UNSOLVED,
        38,
    ]


def test_every_form_of_batch_gives_the_scores_of_the_command(solver, command):
    boards = late_positions(600)
    moves = [board.notation for board in boards]
    expected = [answer["score"] for answer in command("solve", *moves)]
    cells = np.stack([board.cells for board in boards])
    forms = [
        boards,
        iter(boards),
        moves,
        np.array(moves),
        np.array(moves, "S"),
        np.array(moves, object),
        cells,
    ]
    for form in forms + [cells.reshape(-1, 42), cells.tolist(), cells.astype(np.float32), cells[:, :, ::-1]]:
        scores = solver.solve_batch(form)
        assert scores.dtype == np.int16 and scores.flags.writeable
        assert scores.tolist() == expected
    assert solver.solve_batch(cells, weak=True).tolist() == np.sign(expected).tolist()
    assert solver.solve_batch(cells, all_columns=True).max(axis=1).tolist() == expected
    assert solver.solve_batch(["3344"], columns_from=0).tolist() == [18]
    assert (
        solver.solve_batch([], all_columns=True).shape
        == solver.solve_batch(cells[:0], all_columns=True).shape
    )


def test_a_bad_row_is_named_before_any_search_or_else_marked(solver):
    moves = ["55466554422442623"] * 700 + ["7171717", "48", "4455"]
    nodes = solver.nodes
    with pytest.raises(InvalidInput, match=r"positions\[700\]: move 7: the game is over"):
        solver.solve_batch(moves)
    assert solver.nodes == nodes
    assert solver.solve_batch(moves[-4:], on_invalid="mark").tolist() == [0, UNSOLVED, UNSOLVED, 18]


@pytest.mark.parametrize(
    "positions, error, message",
    [
        ("4455", TypeError, "just one"),
        (np.array([4455, 44553]), InvalidInput, "moves must be text"),
        (np.zeros((6, 7)), InvalidInput, "shape"),
        (np.full((1, 42), -1, np.int8), InvalidInput, "not 0"),
        (["4455", None], TypeError, r"positions\[1\]"),
        ([Board(), ENDLESS], InvalidInput, r"positions\[1\]"),
    ],
)
def test_what_is_no_batch_is_refused(solver, positions, error, message):
    with pytest.raises(error, match=message):
        solver.solve_batch(positions)


def test_progress_is_reported_in_the_calling_thread_and_may_end_the_batch(solver):
    calls = []
    solver.solve_batch(["4455"] * 3, progress=lambda *counts: calls.append((*counts, threading.get_ident())))
    assert calls[-1] == (3, 3, threading.get_ident())

    def stop_after_first(done, total):
        if done == 1:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        solver.solve_batch([Board("121212", ENDLESS.rules), ENDLESS], progress=stop_after_first)
    assert solver.solve("4455").value == 18


@pytest.mark.parametrize("call", ["solver.solve(board)", "solver.solve_batch([board] * 5000)"])
def test_other_threads_run_during_a_search_and_ctrl_c_ends_it(script, call):
    process = script(
        f"""
import connect4, signal, threading, time
signal.signal(signal.SIGINT, signal.default_int_handler)
solver, board = connect4.Solver(memory_mb=8), connect4.Board((), connect4.Rules(9, 9))
try:
    threading.Timer(0.3, print, ["running"]).start()
    {call}
except KeyboardInterrupt:
    print(solver.solve("4455").value)
"""
    )
    assert process.stdout.readline() == "running\n"
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60) == ("18\n", "")


def test_a_solver_works_in_a_forked_process_and_python_may_exit_during_a_search(script):
    process = script(
        """
import connect4, os, sys, threading, time
solver = connect4.Solver(threads=2, memory_mb=8)
solver.solve_batch(["55466554422442623"] * 4)
if os.fork() == 0:
    print(solver.solve_batch(["55466554422442623", "4455"]).tolist())
    sys.exit()
os.wait()
threading.Thread(target=solver.solve, args=[connect4.Board((), connect4.Rules(9, 9))], daemon=True).start()
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
sys.slow_exit = SlowExit()
"""
    )
    assert process.communicate(timeout=60) == ("[0, 18]\n", "")
    assert process.returncode == 0


def test_every_row_of_the_kaggle_sample(solver, outside_data):
    rows = [json.loads(line) for line in (outside_data / "refmoves-sample.jsonl").read_text().splitlines()]
    scores = solver.solve_batch(np.array([row["board"] for row in rows]), all_columns=True)
    assert np.where(scores == FULL, -99, scores).tolist() == [row["move score"] for row in rows]
    assert [solver.solve(from_kaggle(row)).value for row in rows] == [row["score"] for row in rows]
