"""How close an agent is to perfect play."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Any, Union

from numpy.typing import ArrayLike

from . import _checks, _core
from ._agents import Move, Observation
from ._batch import Progress
from ._interview import Agent, Interview
from ._positions import unfinished_boards
from ._report import Report
from .board import STANDARD, Board, BoardLike, Rules
from .results import Difficulty, Fault, GradedPosition, Marks, Mistake, Rung, Stage
from .solver import Solver, core_of

OwnPositions = Union[Iterable[Union[BoardLike, ArrayLike]], None]


@dataclass(frozen=True, repr=False)
class Grade(Report):
    """The report on an agent. Print it, or let a notebook draw it."""

    overall: Marks
    by_stage: dict[Stage, Marks]
    by_difficulty: dict[Difficulty, Marks]
    without_choice: int
    """Positions in which every move keeps the outcome. The fixed set has none."""
    crashes: int
    hangs: int
    illegal_moves: int
    faults: tuple[Fault, ...]
    """The first few of each kind."""
    worst: tuple[Mistake, ...]
    ladder: tuple[Rung, ...]
    """Weakest first; empty if it was not asked for."""
    standing: str
    rows: tuple[GradedPosition, ...] = ()
    """One for each position, in their order."""

    def _fault_counts(self) -> str:
        return f"Crashes: {self.crashes}. Hangs: {self.hangs}. Illegal moves: {self.illegal_moves}."

    def _summary(self) -> Iterator[str]:
        def row(label: str, marks: Marks) -> str:
            return f"{label:<16}{marks.finds_best.total:>9}   {marks.keeps_outcome!s:<25}{marks.finds_best}"

        yield f"{'':<16}Positions   {'Keeps the outcome':<25}Finds a best move"
        yield row("All", self.overall)
        for title, groups in (
            ("By stage", self.by_stage.items()),
            ("By difficulty", self.by_difficulty.items()),
        ):
            yield title
            yield from (row(f"  {name}", marks) for name, marks in groups if marks.finds_best.total)
        yield "In brackets: 95% confidence intervals."
        if self.without_choice:
            yield f"In {self.without_choice} of the positions every move keeps the outcome."
        if self.ladder:
            yield "\nThe ladder: outcomes kept in the same positions"
            for rung in reversed(self.ladder):
                kept = "100.0% by definition" if rung.level == "perfect" else rung.keeps_outcome
                yield f"  {rung.level:<10}{kept}"
            yield self.standing
        if self.faults:
            yield f"\n{self._fault_counts()}"
            for fault in self.faults:
                yield f"  {fault.kind.replace('_', ' ')} after {fault.board.notation}: {fault.message}"

    @staticmethod
    def _caption(mistake: Mistake) -> str:
        move = mistake.move
        return (
            f"After {mistake.board.notation}, {move.player} played column {move.column + 1} and turned a "
            f"{move.before.outcome} into a {move.after.outcome}. {move.reason} "
            f"Best: {', '.join(str(column + 1) for column in move.best)}."
        )

    def __repr__(self) -> str:
        lines = list(self._summary())
        if self.worst:
            lines.append("\nWorst mistakes, with the board before each")
        for mistake in self.worst:
            numbers = "".join(f"{(column + 1) % 10:2}" for column in range(mistake.board.rules.width))
            lines += [f"\n{mistake.board}\n{numbers}", *textwrap.wrap(self._caption(mistake), 78)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        figures = "".join(
            '<figure style="display:inline-block;vertical-align:top;width:270px;margin:0 16px 8px 0">'
            f"{mistake.board.play(mistake.move.column)._svg(mistake.move.column)}"
            f"<figcaption>{escape(self._caption(mistake))}</figcaption></figure>"
            for mistake in self.worst
        )
        summary = escape("\n".join(self._summary()))
        return f"<pre>{summary}</pre>" + (f"<p><b>Worst mistakes</b></p>{figures}" if figures else "")


def grading_positions(
    count: int = _core.GRADE_COUNT,
    *,
    seed: int = _core.GRADE_SEED,
    rules: Rules = STANDARD,
    solver: Solver | None = None,
) -> list[Board]:
    """The fixed set: positions in which the choice matters. Keep it to grade on again and again."""
    count, seed = _checks.in_range("count", count, 1, 1_000_000), _checks.seed_or_random(seed)
    return [Board._of(found, rules) for found in _core.grading_positions(core_of(solver), rules, count, seed)]


def grade(
    agent: Agent,
    positions: OwnPositions = None,
    *,
    count: int | None = None,
    seed: int = _core.GRADE_SEED,
    rules: Rules = STANDARD,
    observation: Observation | None = None,
    timeout: float | None = 10.0,
    isolate: bool = False,
    ladder: bool = True,
    worst: int = 3,
    progress: Progress | None = None,
    solver: Solver | None = None,
) -> Grade:
    """Asks an agent for a move in each position, and compares its answers with perfect play.

    An agent that raises, hangs or moves illegally is reported as such, and the run goes on. What Kaggle
    would treat otherwise in a Kaggle agent gets a KaggleWarning.

    Args:
        agent: returns a column, from 0. Or "kaggle:FILE.py", which is run in a process of its own and under
            Kaggle's time limits, whatever `observation`, `timeout` and `isolate` say.
        positions: your own boards, moves or cells, in place of the fixed set of `count`, `seed` and `rules`.
        observation: what the agent is given: a "board", or a "kaggle", "pettingzoo", "openspiel" or
            "openspiel_egocentric" observation. By default a board, unless it takes
            `(observation, configuration)`.
        timeout: the seconds after which a move is a hang. The agent runs in a thread of its own, or with
            None, in the caller's.
        isolate: run the agent in a forked process instead, so that even native code which crashes, or hangs
            while it holds the interpreter lock, does not end the run.
        ladder: have the levels answer the same positions, which takes most of the time.
        worst: how many mistakes to show.
        progress: called with (done, total) after each position.
    """
    interview = Interview(agent, observation, timeout, isolate)
    exam = Exam(positions, count, seed, rules, ladder, worst, solver)
    with interview:
        for board in exam.boards:
            exam.add(interview.ask(board), progress)
    return Grade(**exam.fields())


class Exam:
    """The positions of one grading, and the marking of the answers to them."""

    def __init__(
        self,
        positions: OwnPositions,
        count: int | None,
        seed: int,
        rules: Rules,
        ladder: bool,
        worst: int,
        solver: Solver | None,
    ) -> None:
        seed = _checks.seed_or_random(seed)
        self._grader = _core.Grader(core_of(solver), seed, _checks.in_range("worst", worst, 0, 1000), ladder)
        self._rows: list[GradedPosition] = []
        if positions is None:
            count = _core.GRADE_COUNT if count is None else count
            self.boards = grading_positions(count, seed=seed, rules=rules, solver=solver)
        else:
            self.boards = boards_to_grade(positions, count, rules)

    def add(self, move: Move, progress: Progress | None = None) -> None:
        """The answer for the next board."""
        self._rows.append(self._grader.add(self.boards[len(self._rows)]._position, move))
        if progress is not None:
            progress(len(self._rows), len(self.boards))

    def fields(self) -> dict[str, Any]:
        """Those of a Grade."""
        return {**self._grader.fields(), "rows": tuple(self._rows)}


def boards_to_grade(
    positions: Iterable[BoardLike | ArrayLike], count: int | None, rules: Rules
) -> list[Board]:
    if count is not None:
        raise ValueError("count is for the fixed set, not for your own positions")
    return unfinished_boards(positions, rules)
