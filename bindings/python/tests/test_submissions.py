from pathlib import Path

import pytest

import connect4
from connect4 import _submission


def answers(tmp_path, source, positions=("111111",), **options):
    (tmp_path / "submission.py").write_text(source, "utf-8", "surrogateescape")
    report = connect4.grade(f"kaggle:{tmp_path / 'submission.py'}", positions, ladder=False, **options)
    return [row.fault or row.column for row in report.rows]


# Each ends the same way under kaggle-environments' own runner.
CASES = [
    ("def agent(o, c): return 2\ndef helper(o, c): return 5", 5),
    ("def agent(o): return o.mark + o['step'] // 2", 4),
    ("def agent(): return 3", 3),
    ("def agent(o, c):\n    print('9')\n    return c.inarow", 4),
    ("class A:\n    def __call__(self, o, c): return 6\nagent = A()", 6),
    ("def agent(o, c): return 2\nif __name__ == '__main__': raise ValueError", 2),
    ("def agent(o, c): return 2\nfrom math import sqrt", "crash"),
    ("def agent(o, c): return len(__file__)", "crash"),
    ("def agent(o, c) return 2", "crash"),
    ("def agent(o, c): return None", "illegal_move"),
    ("import numpy\ndef agent(o, c): return numpy.int64(3)", "illegal_move"),
    ("def agent(o, c): return True", "illegal_move"),
    ("def agent(o, c): return -1", "illegal_move"),
    ("class Node:\n    def child(self) -> Node: ...\ndef agent(o, c): return 2", "crash"),
    ("\ufeffdef agent(o, c): return 2", "crash"),
    ("# coding: latin-1\n# \udce9\ndef agent(o, c): return 2", "crash"),
    ("# coding: latin-1\ndef agent(o, c): return len('é')", 1),
    (
        "from dataclasses import dataclass\nfrom typing import ClassVar\n@dataclass\n"
        "class A:\n    seen: ClassVar[list] = []\ndef agent(o, c): return 2",
        2,
    ),
    ("import sys\nsys.stdout.reconfigure(encoding='utf-8')\ndef agent(o, c): return 2", "crash"),
    ("def agent(o, c):\n    o['mark'] = 5\n    return o.mark", 1),
    ("def agent(o, c): return len(c.__raw_path__) * 0 + 1", "crash"),
    ("import connect4\ndef agent(o, c): return 2", "crash"),
]


@pytest.mark.parametrize("source, expected", CASES)
def test_a_submission_is_run_as_on_kaggle(tmp_path, source, expected):
    assert answers(tmp_path, source) == [expected]


def test_it_imports_its_neighbours_and_keeps_its_state_for_one_game(tmp_path):
    (tmp_path / "neighbour.py").write_text("FIRST = 1")
    source = "from neighbour import FIRST\nturns = []\n"
    source += "def agent(o, c):\n    turns.append(0)\n    return FIRST + len(turns)"
    assert answers(tmp_path, source, ["77", "7731", "77"]) == [2, 3, 2]


def test_its_own_connect4_is_found_and_the_current_folder_is_not(tmp_path, monkeypatch):
    (tmp_path / "connect4.py").write_text("BEST = 5")
    (tmp_path / "typing.py").write_text("raise SystemExit")
    monkeypatch.setenv("PYTHONPATH", str(Path(connect4.__file__).parents[1]))
    monkeypatch.chdir(tmp_path)
    assert answers(tmp_path, "import connect4\ndef agent(o, c): return connect4.BEST") == [5]


def test_a_timeout_applies_if_it_is_given(tmp_path):
    assert answers(tmp_path, "import time\ndef agent(o, c): time.sleep(999)", timeout=0.1) == ["hang"]


def test_a_process_that_dies_is_replaced(tmp_path):
    source = "import os\ndef agent(o, c): return os._exit(3) if o.step == 1 else 2"
    assert answers(tmp_path, source, ["4", "44"]) == ["crash", 2]


def test_time_beyond_each_moves_own_is_drawn_from_the_games(tmp_path, monkeypatch):
    (tmp_path / "slow.py").write_text("def agent(o, c): return int(o.remainingOverageTime) // 10")
    monkeypatch.setattr(_submission.time, "perf_counter", iter([0, 1, 0, 42, 0, 22, 0, 2.1]).__next__)
    episode = _submission.Episode(str(tmp_path / "slow.py"))
    assert [episode.answer(7, 6, 4).split()[0] for _ in range(4)] == ["6", "6", "2", "hang"]
