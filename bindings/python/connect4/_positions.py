"""Reads a caller's own list of positions, given as boards, moves or cells."""

from __future__ import annotations

from collections.abc import Iterable

from numpy.typing import ArrayLike

from .board import Board, BoardLike, Rules, as_board
from .errors import InvalidInput


def unfinished_boards(positions: Iterable[BoardLike | ArrayLike], rules: Rules) -> list[Board]:
    if isinstance(positions, str):
        raise TypeError("positions must be a list of boards or of moves, not one string")
    boards = []
    for index, position in enumerate(positions):
        try:
            boards.append(
                as_board(position, rules)
                if isinstance(position, (Board, str))
                else Board.from_cells(position, rules)
            )
            if boards[-1].is_over:
                raise InvalidInput("the game is over")
        except InvalidInput as error:
            raise InvalidInput(f"positions[{index}]: {error}") from None
    if not boards:
        raise InvalidInput("there is no position in the list")
    return boards
