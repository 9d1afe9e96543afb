"""Positions with exact labels, to train on."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, BinaryIO, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _core
from ._batch import Progress
from .board import STANDARD, Board, BoardLike, Rules, unfinished_boards
from .layouts import Layout, to_layout
from .solver import FULL, PathLike, Solver, core_of

Source = Literal["random", "levels", "near-perfect"]
Split = Literal["train", "validation", "test"]

_FILE_VERSION = 1


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Arrays with a row for each position. Labels are for the side to move. Iterating gives the boards."""

    rules: Rules
    moves: NDArray[np.str_]
    cells: NDArray[np.int8]
    """(n, rows, columns), as `Board.cells`."""
    scores: NDArray[np.int16]
    """(n, columns): the exact score of each move, or FULL."""
    plies: NDArray[np.int16]
    """The discs still to be played under perfect play."""
    split: NDArray[np.str_]

    @property
    def score(self) -> NDArray[np.int16]:
        return np.asarray(self.scores.max(axis=1))

    @property
    def outcome(self) -> NDArray[np.int8]:
        """1, 0 or -1."""
        return np.asarray(np.sign(self.score), np.int8)

    @property
    def legal(self) -> NDArray[np.bool_]:
        return np.asarray(self.scores != FULL)

    @property
    def keeps(self) -> NDArray[np.bool_]:
        """(n, columns): whether the move keeps the outcome."""
        return np.asarray(self.legal & (np.sign(self.scores) == self.outcome[:, None]))

    @property
    def best(self) -> NDArray[np.bool_]:
        """(n, columns): whether the move has the best score."""
        return np.asarray(self.scores == self.score[:, None])

    def boards(self, layout: Layout = "cells") -> NDArray[np.int8]:
        return to_layout(self.cells, layout)

    def part(self, split: Split) -> Dataset:
        _checks.one_of("split", split, get_args(Split))
        return replace(self, **{name: array[self.split == split] for name, array in self._arrays().items()})

    def save(self, path: PathLike) -> None:
        """As .txt, .csv, .npz or .parquet, by the name. An older file is replaced whole or not at all."""
        path = Path(path)
        kind = path.suffix.lower()
        if kind not in (kinds := (".txt", ".csv", ".npz", ".parquet")):
            raise ValueError(f"the name must end in one of {', '.join(kinds)}, not {path.name!r}")
        draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
        try:
            with draft.open("wb") as file:
                if kind in (".txt", ".csv"):
                    rows = zip(self.moves.tolist(), map(np.ndarray.tolist, self.scores), self.split.tolist())
                    has_splits = bool((self.split != "train").any())
                    _core.write_dataset(self.rules, rows, kind == ".csv", has_splits, file.write)
                else:
                    arrays = {**self._arrays(), "score": self.score, "outcome": self.outcome}
                    (_write_npz if kind == ".npz" else _write_parquet)(file, self.rules, arrays)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)

    def _arrays(self) -> dict[str, NDArray[Any]]:
        return {field.name: getattr(self, field.name) for field in fields(self) if field.name != "rules"}

    def __len__(self) -> int:
        return len(self.moves)

    def __iter__(self) -> Iterator[Board]:
        return (Board(str(moves), self.rules) for moves in self.moves)

    def __repr__(self) -> str:
        wins, draws, losses = (np.count_nonzero(self.outcome == outcome) for outcome in (1, 0, -1))
        return f"<Dataset of {len(self)} positions: {wins} won, {draws} drawn, {losses} lost>"


def _about(rules: Rules) -> dict[str, Any]:
    variant = {} if rules.variant == "standard" else {"variant": rules.variant}
    return {"version": _FILE_VERSION, "rules": [rules.width, rules.height, rules.connect], **variant}


def _write_npz(file: BinaryIO, rules: Rules, arrays: dict[str, Any]) -> None:
    np.savez_compressed(file, **_about(rules), **arrays)


def _write_parquet(file: BinaryIO, rules: Rules, arrays: dict[str, Any]) -> None:
    try:
        import pyarrow
        import pyarrow.parquet
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            "Parquet needs the parquet extra: pip install pyarrow", name=error.name
        ) from error

    def column(array: NDArray[Any]) -> Any:
        if array.ndim == 1:
            return pyarrow.array(array)
        return pyarrow.FixedSizeListArray.from_arrays(array.ravel(), int(np.prod(array.shape[1:])))

    about = {name: " ".join(map(str, np.ravel(value))) for name, value in _about(rules).items()}
    table = pyarrow.table({name: column(array) for name, array in arrays.items()}, metadata=about)
    pyarrow.parquet.write_table(table, file)


@dataclass(frozen=True)
class Recipe:
    """What determines a data set, in the form that the library reads."""

    count: int
    seed: int
    rules: Rules
    discs: tuple[int, int] | None
    sources: tuple[str, ...]
    balanced: bool
    splits: tuple[float, ...]

    @classmethod
    def of(
        cls,
        count: int,
        seed: int,
        rules: Rules,
        discs: int | Sequence[int] | None,
        source: Source | Iterable[Source],
        balanced: bool,
        splits: Sequence[float],
    ) -> Recipe:
        _checks.flags(balanced=balanced)
        span = None
        if discs is not None:
            ends = [_checks.in_range("discs", end, 0, 256) for end in np.ravel(discs)]
            if not ends or len(ends) > 2 and not (isinstance(discs, range) and discs.step == 1):
                raise ValueError("discs must be a number, or the fewest and the most, such as (8, 20)")
            span = ends[0], ends[-1]
        if len(splits) != len(get_args(Split)):
            raise ValueError("splits must be the shares of train, validation and test, such as (80, 10, 10)")
        return cls(
            _checks.in_range("count", count, 1, _core.MAX_DATASET_ROWS),
            _checks.seed_or_random(seed),
            rules,
            span,
            (source,) if isinstance(source, str) else tuple(source),
            bool(balanced),
            tuple(map(float, splits)),
        )

    def begin(self, exclude: Iterable[BoardLike | ArrayLike], work: PathLike | None) -> _core.DatasetMaker:
        items = exclude if isinstance(exclude, (str, Board)) else list(exclude)
        excluded = (
            [each._position for each in unfinished_boards(items, self.rules, "exclude")] if items else []
        )
        return _core.DatasetMaker(self, excluded, b"" if work is None else os.fsencode(work))

    def finish(self, maker: _core.DatasetMaker) -> Dataset:
        moves, marks, scores, plies, splits = maker.table()
        width, height = self.rules.width, self.rules.height
        return Dataset(
            self.rules,
            np.array(moves),
            np.frombuffer(marks, np.int8).reshape(-1, height, width),
            np.frombuffer(scores, np.int16).reshape(-1, width),
            np.frombuffer(plies, np.int16),
            np.array(get_args(Split))[np.frombuffer(splits, np.int8)],
        )


def dataset(
    count: int = 1000,
    seed: int = 0,
    *,
    discs: int | Sequence[int] | None = None,
    source: Source | Iterable[Source] = ("random", "levels"),
    balanced: bool = False,
    splits: Sequence[float] = (1, 0, 0),
    exclude: Iterable[BoardLike | ArrayLike] = (),
    rules: Rules = STANDARD,
    work: PathLike | None = None,
    progress: Progress | None = None,
    solver: Solver | None = None,
) -> Dataset:
    """Different unfinished positions, no two of them mirror images, with the exact score of every move.

    The same arguments give the same rows on every machine.

    Args:
        discs: on the board: a number, or the fewest and the most. By default any that is quick to solve.
        source: who plays the games that they come from: "random", "levels", "near-perfect", or several.
        balanced: as many wins as draws and losses.
        splits: the shares of "train", "validation" and "test". Positions one move apart are never in two.
        exclude: positions to leave out, with their mirror images and whatever is one move from them.
        work: a file that keeps what is done, so that the same call goes on from there after a kill.
        progress: called with (done, total) after each round of a few hundred positions.
    """
    recipe = Recipe.of(count, seed, rules, discs, source, balanced, splits)
    maker = recipe.begin(exclude, work)
    while maker.rows() < recipe.count:
        maker.advance(core_of(solver))
        if progress is not None:
            progress(maker.rows(), recipe.count)
    return recipe.finish(maker)
