"""Grades a function from an array of boards to policies, values or both."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from . import _checks, _core
from ._agents import Move
from ._batch import Batch, Progress, read_rows
from .board import STANDARD, Board, BoardLike, Rules, as_board, unfinished_boards
from .datasets import dataset
from .errors import IllegalMove, InvalidInput
from .grading import Exam, Grade, OwnPositions, Report, boards_to_grade
from .layouts import LAYOUTS, Layout, from_layout, to_layout
from .results import GradedPosition
from .solver import Solver, core_of

Network = Callable[[NDArray[np.int8]], Any]
Floats = NDArray[np.float64]

_BINS = 10
# Half precision can overshoot a bound by this much.
_ROUNDING = 1e-2


@dataclass(frozen=True)
class PolicyRow(GradedPosition):
    policy: tuple[float, ...]
    """Over the legal columns, so that it sums to 1."""
    on_keeps: float
    """The probability on the moves that keep the outcome."""
    on_full: float
    """The probability that was on full columns, before they were masked."""


@dataclass(frozen=True, repr=False)
class PolicyGrade(Grade):
    """The grade of the likeliest legal move, with the means of the rows' probabilities."""

    on_keeps: float = 0
    on_full: float = 0

    def _json(self) -> dict[str, Any]:
        return {**super()._json(), "on_keeps": self.on_keeps, "on_full": self.on_full}


@dataclass(frozen=True)
class ValueRow:
    moves: str
    value: float
    outcome: int
    """The truth for the side to move: 1, 0 or -1."""


@dataclass(frozen=True)
class CalibrationBin:
    """The means over the positions whose value fell in one tenth of the range."""

    positions: int
    value: float
    outcome: float


@dataclass(frozen=True, repr=False)
class ValueGrade(Report):
    squared_error: float
    absolute_error: float
    right_outcome: float
    """The share of values that are nearer to the true outcome than to another."""
    calibration_error: float
    """The mean distance, by positions, between a bin's value and its outcome."""
    calibration: tuple[CalibrationBin, ...]
    rows: tuple[ValueRow, ...]

    def _json(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        lines = [
            f"Values of {len(self.rows)} positions: mean squared error {self.squared_error:.3f}, "
            f"mean absolute error {self.absolute_error:.3f}.",
            f"Nearest outcome right: {self.right_outcome:.1%}. "
            f"Calibration error: {self.calibration_error:.3f}.",
            "Positions   Mean value   Mean outcome",
        ]
        lines += [f"{each.positions:9}{each.value:13.2f}{each.outcome:15.2f}" for each in self.calibration]
        return "\n".join(lines)


@dataclass(frozen=True, repr=False)
class BatchGrade(Report):
    """Each part is None if the function does not give it."""

    policy: PolicyGrade | None
    value: ValueGrade | None

    def _json(self) -> dict[str, Any]:
        return {name: part and part._json() for name, part in vars(self).items()}

    def __repr__(self) -> str:
        parts = []
        if self.policy:
            parts.append(
                f"Probability on moves that keep the outcome: {self.policy.on_keeps:.1%}. "
                f"On full columns, which are masked: {self.policy.on_full:.1%}.\n{self.policy}"
            )
        return "\n\n".join(parts + [repr(self.value)] * bool(self.value))


def _floats(output: Any) -> Floats:
    if hasattr(output, "detach"):  # PyTorch's tensors
        output = output.detach().cpu().double()
    try:
        return np.asarray(output, np.float64)
    except (TypeError, ValueError) as error:
        raise InvalidInput(f"the function must return arrays of numbers: {error}") from None


def _require(is_right: NDArray[np.bool_], name: str, boards: Sequence[Board], fault: str) -> None:
    if not is_right.all():
        row = np.argwhere(~is_right)[0][0]
        raise InvalidInput(f"{name}[{row}], for the board {boards[row].notation}, {fault}")


@dataclass(frozen=True)
class _Caller:
    function: Network
    layout: Layout
    logits: bool
    batch_size: int = 1

    def __post_init__(self) -> None:
        _checks.one_of("layout", self.layout, LAYOUTS)
        _checks.in_range("batch_size", self.batch_size, 1, 10**9)
        _checks.flags(logits=self.logits)

    def _once(self, cells: NDArray[np.int8]) -> dict[str, Floats]:
        output = self.function(to_layout(cells, self.layout))
        if isinstance(output, Mapping):
            _checks.known_keys("the function's result", output, ("policy", "value"))
            output = tuple(output.values())
        count, width = len(cells), cells.shape[2]
        kinds = {(count, width): "policies", (count,): "values", (count, 1): "values"}
        arrays = [
            _floats(part) for part in (output if isinstance(output, tuple) else [output]) if part is not None
        ]
        found = {kinds[array.shape]: array for array in arrays if array.shape in kinds}
        if not found or len(found) != len(arrays):
            given = " and ".join(str(array.shape) for array in arrays) or None
            raise InvalidInput(
                f"for {count} boards the function must return policies of shape {(count, width)}, values of "
                f"shape {(count,)}, or a tuple of both, not {given}"
            )
        return {kind: array.reshape(count, -1) for kind, array in found.items()}

    def kinds(self, rules: Rules) -> set[str]:
        """Which of "policies" and "values" it gives. Of two boards, since a network may squeeze one."""
        start = Board((), rules)
        return set(self._once(np.stack([start.cells, start.play(start.legal_moves[0]).cells])))

    def ask(self, kind: str, boards: Sequence[Board]) -> Floats:
        cells = np.stack([board.cells for board in boards])
        parts = [self._once(cells[at : at + self.batch_size]) for at in range(0, len(cells), self.batch_size)]
        return np.concatenate([part[kind] for part in parts])

    def policies(self, boards: Sequence[Board]) -> tuple[Floats, Floats]:
        """The probabilities over the legal columns, and the share that was on the others."""
        raw = self.ask("policies", boards)
        legal = np.stack([board.cells[0] == 0 for board in boards])
        _require(raw < np.inf, "policies", boards, "is not a number, or infinite")
        if not self.logits:
            _require(raw >= 0, "policies", boards, "is negative; for logits, pass logits=True")

        def normalised(allowed: NDArray[np.bool_]) -> Floats:
            with np.errstate(invalid="ignore"):
                weights = np.where(allowed, raw, -np.inf if self.logits else 0)
                if self.logits:
                    weights = np.exp(weights - weights.max(axis=1, keepdims=True))
                return np.asarray(np.nan_to_num(weights / weights.sum(axis=1, keepdims=True)))

        return normalised(legal), (normalised(np.ones_like(legal)) * ~legal).sum(axis=1)


def _move(policy: Floats) -> Move:
    return (
        int(policy.argmax()) if policy.any() else ("illegal_move", "it gave no legal column any probability")
    )


def _grade_policies(caller: _Caller, exam: Exam, progress: Progress | None) -> PolicyGrade:
    policies, on_full = caller.policies(exam.boards)
    for policy in policies:
        exam.add(_move(policy), progress)
    fields = exam.fields()
    rows = tuple(
        PolicyRow(
            **vars(row),
            policy=tuple(policy.tolist()),
            on_keeps=float(policy[list(row.keeps)].sum()),
            on_full=float(full),
        )
        for row, policy, full in zip(fields.pop("rows"), policies, on_full)
    )
    on_keeps = float(np.mean([row.on_keeps for row in rows]))
    return PolicyGrade(**fields, rows=rows, on_keeps=on_keeps, on_full=float(on_full.mean()))


def _grade_values(
    caller: _Caller, boards: Sequence[Board], solver: Solver | None, progress: Progress | None
) -> ValueGrade:
    values = caller.ask("values", boards)[:, 0]
    _require(abs(values) <= 1 + _ROUNDING, "values", boards, "is not from -1 to 1")
    outcomes = Batch(*read_rows(boards, None, 1), False, True, None, "raise").solve(core_of(solver), progress)
    places = np.clip(((values + 1) / 2 * _BINS).astype(int), 0, _BINS - 1)
    members = [places == place for place in np.unique(places)]
    bins = tuple(
        CalibrationBin(int(own.sum()), float(values[own].mean()), float(outcomes[own].mean()))
        for own in members
    )
    errors = abs(values - outcomes)
    return ValueGrade(
        squared_error=float(np.mean(errors**2)),
        absolute_error=float(errors.mean()),
        right_outcome=float(np.mean(errors < 0.5)),
        calibration_error=sum(each.positions * abs(each.value - each.outcome) for each in bins) / len(boards),
        calibration=bins,
        rows=tuple(map(ValueRow, (board.notation for board in boards), values.tolist(), outcomes.tolist())),
    )


def value_positions(
    count: int = _core.GRADE_COUNT,
    *,
    seed: int = _core.GRADE_SEED,
    rules: Rules = STANDARD,
    solver: Solver | None = None,
) -> list[Board]:
    """The fixed set for values: as many won positions as drawn and lost ones."""
    # Scrambled, so that no data set made with a small seed begins with these very positions.
    own_seed = _checks.seed_or_random(seed) ^ 0x9E3779B97F4A7C15
    return list(dataset(count, own_seed, balanced=True, rules=rules, solver=solver))


def grade_batch(
    function: Network,
    positions: OwnPositions = None,
    *,
    layout: Layout = "cells",
    logits: bool = False,
    batch_size: int = 4096,
    count: int | None = None,
    seed: int = _core.GRADE_SEED,
    rules: Rules | None = None,
    ladder: bool = False,
    worst: int = 3,
    progress: Progress | None = None,
    solver: Solver | None = None,
) -> BatchGrade:
    """Grades policies on `grading_positions` and values on `value_positions`, or both on your own positions.

    Args:
        function: from an int8 array of boards to policies (n, columns), values (n,), or a tuple of both. A
            value is from -1 to 1, for the side to move.
        positions: boards, moves, a Dataset, or an array in `layout`.
        layout: how an array holds boards; see `to_layout`.
        logits: whether the policies are logits rather than probabilities.

    The others are as for `grade`.
    """
    caller = _Caller(function, layout, logits, batch_size)
    if positions is not None:
        if isinstance(positions, Iterator):
            positions = list(positions)
        if not isinstance(next(iter(positions), ""), (Board, str)):
            positions = from_layout(cast(Any, positions), layout)
        boards = boards_to_grade(positions, count, rules)
        rules = boards[0].rules
        positions = unfinished_boards(boards, rules)  # one array holds them all, so their rules must agree
    rules = rules or STANDARD
    kinds = caller.kinds(rules)
    if "policies" not in kinds and (logits or ladder):
        raise ValueError("logits and ladder are for policies, and the function returns only values")
    policy = value = None
    if "policies" in kinds:
        policy = _grade_policies(caller, Exam(positions, count, seed, rules, ladder, worst, solver), progress)
    if "values" in kinds:
        if positions is None:
            boards = value_positions(
                _core.GRADE_COUNT if count is None else count, seed=seed, rules=rules, solver=solver
            )
        value = _grade_values(caller, boards, solver, None if policy else progress)
    return BatchGrade(policy, value)


def policy_agent(
    function: Network, *, layout: Layout = "cells", logits: bool = False
) -> Callable[[BoardLike], int]:
    """An agent for `rate` or `grade` that plays the likeliest legal move of a function for `grade_batch`."""
    caller = _Caller(function, layout, logits)

    def agent(board: BoardLike) -> int:
        move = _move(caller.policies([as_board(board)])[0][0])
        if not isinstance(move, int):
            raise IllegalMove(move[1])
        return move

    return agent
