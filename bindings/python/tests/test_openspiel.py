import random
from types import SimpleNamespace

import numpy as np
import pytest
from games import random_game

from connect4 import Board, InvalidInput, Rules, cells_from_openspiel, from_openspiel, to_openspiel


def tensor_of(board, order):
    """The flat list that OpenSpiel gives, with its planes in `order`, such as "ox."."""
    cells = [".xo"[mark] for row in board.cells[::-1] for mark in row]
    return [float(cell == plane) for plane in order for cell in cells]


EGOCENTRIC = {"x": "ox.", "o": "xo."}


class State:
    def __init__(self, board, history, **parameters):
        self.board, self.history = board, lambda: list(history)
        self.get_game = lambda: SimpleNamespace(get_parameters=lambda: parameters)

    def __str__(self):
        return "".join("".join(".xo"[mark] for mark in row) + "\n" for row in self.board.cells)


def test_each_layout_is_read_when_stated_and_never_misread_when_not():
    chance = random.Random(3)
    for _ in range(10):
        boards = random_game(chance)
        for board in boards:
            assert from_openspiel(tensor_of(board, "xo."), layout="absolute") == board
            for observer, order in EGOCENTRIC.items():
                tensor = tensor_of(board, order)
                assert from_openspiel(tensor, layout="egocentric", observer=observer) == board
                for layout in (None, "egocentric"):
                    try:
                        assert from_openspiel(tensor, layout=layout) == board
                    except InvalidInput as error:
                        assert board.to_move == "x" and "do not tell" in str(error)
        tensors = [tensor_of(board, EGOCENTRIC[board.to_move]) for board in boards]
        assert np.array_equal(
            cells_from_openspiel(tensors, layout="egocentric", observer="mover"), [b.cells for b in boards]
        )
        assert [to_openspiel(board, layout="egocentric").ravel().tolist() for board in boards] == tensors


def test_an_array_and_its_copy_convert_alike():
    tensor = to_openspiel(Board("45"))
    for twin in (tensor, tensor.copy(), tensor.tolist()):
        assert from_openspiel(twin, layout="absolute") == Board("45")
        with pytest.raises(InvalidInput, match='pass layout="absolute"'):
            from_openspiel(twin)
        with pytest.raises(InvalidInput, match="pass observer="):
            from_openspiel(twin, layout="egocentric")


def test_a_state_gives_its_moves_and_its_rules():
    assert from_openspiel(State(Board("1726"), [0, 6, 1, 5])).moves == (0, 6, 1, 5)
    assert from_openspiel(State(Board("1726"), [1, 5, 0, 6])).moves == (1, 5, 0, 6)
    small = Board("1122", Rules(5, 4, 3))
    for history in ([], [1], small.moves):
        assert from_openspiel(State(small, history, rows=4, columns=5, x_in_row=3)) == small
    with pytest.raises(InvalidInput, match="the state has"):
        from_openspiel(State(small, []), Rules())


def test_the_tensor_that_says_nothing_is_refused():
    with pytest.raises(InvalidInput, match="1.6.10"):
        cells_from_openspiel([1.0] * 42 + [0.0] * 84, layout="absolute")
