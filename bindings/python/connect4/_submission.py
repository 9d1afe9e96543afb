"""Runs a ConnectX submission as kaggle-environments does.

The library's KaggleSubmission has this source built in, so it needs only the standard library. It runs
`python -c SOURCE FILE`. A line of input is "COLUMNS ROWS INAROW MOVE...", with moves from 0. Its answer is a
column, or the name of a fault and a message.
"""

import sys

if __name__ == "__main__":
    # Kaggle does not look for modules in the current folder, and none there may pass for those below.
    sys.path = [folder for folder in sys.path if folder]

import io
import os
import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING, Any

MOVE_SECONDS = 2
OVERAGE_SECONDS = 60
"""What an agent may take beyond its time for each move, in a whole game."""


class Struct(dict[str, Any]):
    """Its first keys are also attributes. Setting an attribute sets the key too, but not the reverse."""

    def __init__(self, **entries: Any) -> None:
        super().__init__(entries)
        vars(self).update(entries)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = vars(self)[name] = value

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            """An entry."""


def arguments(
    board: list[int], columns: int, rows: int, inarow: int, overage: float = OVERAGE_SECONDS
) -> tuple[Struct, Struct]:
    """The observation and the configuration for the side to move."""
    step = len(board) - board.count(0)
    return Struct(remainingOverageTime=overage, mark=1 + step % 2, step=step, board=board), Struct(
        episodeSteps=1000,
        actTimeout=MOVE_SECONDS,
        runTimeout=1200,
        columns=columns,
        rows=rows,
        inarow=inarow,
        agentTimeout=OVERAGE_SECONDS,
        timeout=MOVE_SECONDS,
    )


def _board(moves: Sequence[int], columns: int, rows: int) -> list[int]:
    board = [0] * (columns * rows)
    for ply, column in enumerate(moves):
        board[(rows - 1 - moves[:ply].count(column)) * columns + column] = 1 + ply % 2
    return board


def argument_count(agent: Callable[..., Any]) -> int:
    """How many of the two Kaggle passes. It counts the code's parameters, with `self` and without `*args`."""
    return min(2, getattr(getattr(agent, "__code__", None), "co_argcount", 2))


def objection_to(action: object) -> str | None:
    """Why Kaggle takes an answer for no column at all. For None it plays column 0."""
    if action is None or isinstance(action, int) and not isinstance(action, bool):
        return None
    return f"it returned a {type(action).__module__}.{type(action).__name__}; Kaggle takes only an int"


class _StringIO(io.StringIO):
    """Kaggle gives an agent a StringIO to print to. This one passes the text on to standard error."""

    def write(self, text: str) -> int:
        super().write(text[:0])  # fails as a StringIO does
        print(text, end="", file=sys.__stderr__)
        return len(text)


class _OwnConnect4:
    """Kaggle lacks this package, so `import connect4` finds only what the submission brings."""

    def __init__(self, folder: str) -> None:
        self._installed = set(sys.path) - {folder}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name != "connect4":
            return None
        spec = PathFinder.find_spec(name, [folder for folder in sys.path if folder not in self._installed])
        if spec is None:
            raise ModuleNotFoundError("No module named 'connect4', as on Kaggle", name=name)
        return spec


def _load(path: str) -> Callable[..., Any]:
    """Kaggle takes the last callable that the file binds, be it a helper, a class or an import."""
    names: dict[str, Any] = {}
    with open(path, encoding="utf-8") as file:
        source = file.read()
    if source.startswith("\ufeff"):
        raise SyntaxError("the file starts with a byte order mark, which Kaggle cannot read")
    code = compile(source, path, "exec", dont_inherit=True)
    sys.path.append(os.path.dirname(path))
    try:
        with redirect_stdout(_StringIO()):
            exec(code, names)
    finally:
        sys.path.pop()
    callables: list[Callable[..., Any]] = [value for value in names.values() if callable(value)]
    if not callables or not bool(callables[-1]):
        raise ValueError("its last callable counts as false" if callables else "the file defines no function")
    return callables[-1]


class Episode:
    """One game. The file is run afresh for it, on the clock of its first move."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._agent: Callable[..., Any] | None = None
        self._overage: float = OVERAGE_SECONDS

    def _call(self, observation: Struct, configuration: Struct) -> Any:
        with _StringIO() as out, _StringIO() as err, redirect_stdout(out), redirect_stderr(err):
            if self._agent is None:
                self._agent = _load(self._path)
            configuration["__raw_path__"] = self._path
            return self._agent(*(observation, configuration)[: argument_count(self._agent)])

    def answer(self, columns: int, rows: int, inarow: int, *moves: int) -> str:
        start = time.perf_counter()
        try:
            action = self._call(
                *arguments(_board(moves, columns, rows), columns, rows, inarow, self._overage)
            )
        except Exception as error:
            name = getattr(self._agent, "__name__", type(self._agent).__name__)
            place = "while loading" if self._agent is None else f"in {name}, the file's last callable"
            return f"crash {type(error).__name__} {place}: {error}"
        self._overage -= max(0, time.perf_counter() - start - MOVE_SECONDS)
        if self._overage < 0:
            return f"hang it took over {MOVE_SECONDS} s a move and {OVERAGE_SECONDS} s more in one game"
        if objection := objection_to(action):
            return f"illegal_move {objection}"
        action = action or 0
        if not 0 <= action < columns:
            return f"illegal_move it returned {action}, and the columns are 0 to {columns - 1}"
        if moves.count(action) == rows:
            return f"illegal_move it returned {action}, which is a full column"
        return str(int(action))


def serve(path: str) -> None:
    # The agent must neither read the questions nor print among the answers.
    questions, answers = open(os.dup(0)), open(os.dup(1), "w", buffering=1, errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.meta_path.insert(0, _OwnConnect4(os.path.dirname(path)))
    episode, played = Episode(path), [""]
    for line in questions:
        words = line.split()
        if words[:-1] != played:
            episode = Episode(path)
        answer = " ".join(episode.answer(*map(int, words))[:400].split())
        played = [*words, answer]
        print(answer, file=answers)


if __name__ == "__main__":
    serve(os.path.abspath(sys.argv[1]))
