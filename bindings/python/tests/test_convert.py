import random
from types import SimpleNamespace

import numpy as np
import pytest
from games import random_game

import connect4
from connect4 import Board, InvalidInput, Rules

# x is in the bottom left corner and next to it, and o on top of the corner. o is to move.
BOARD = Board("112")


def test_kaggle_is_flat_from_the_top_left():
    flat = [0] * 42
    flat[35], flat[36], flat[28] = 1, 1, 2
    observation, configuration = connect4.to_kaggle(BOARD)
    assert (observation.board, observation["mark"], configuration.inarow) == (flat, 2, 4)
    for given in (flat, {"board": flat}, SimpleNamespace(board=flat), observation):
        assert connect4.from_kaggle(given) == BOARD
    small = SimpleNamespace(columns=5, rows=4, inarow=3)
    assert connect4.from_kaggle([0] * 19 + [1], small) == Board("5", Rules(5, 4, 3))


def test_pettingzoo_is_top_row_first_with_the_observer_first():
    planes = np.zeros((6, 7, 2), np.int8)
    planes[4, 0, 0] = planes[5, 0, 1] = planes[5, 1, 1] = 1
    observation = connect4.to_pettingzoo(BOARD)
    assert observation["observation"].dtype == np.int8
    assert np.array_equal(observation["observation"], planes)
    assert connect4.from_pettingzoo(planes) == BOARD
    assert connect4.to_pettingzoo(Board("222222"))["action_mask"].tolist() == [1, 0, 1, 1, 1, 1, 1]


def test_openspiel_is_bottom_row_first_with_planes_x_o_empty():
    tensor = np.zeros((3, 6, 7))
    tensor[0, 0, 0] = tensor[0, 0, 1] = tensor[1, 1, 0] = 1
    tensor[2] = 1 - tensor[0] - tensor[1]
    assert np.array_equal(connect4.to_openspiel(BOARD), tensor)
    assert connect4.from_openspiel(tensor) == connect4.from_openspiel(tensor.ravel().tolist()) == BOARD


def test_every_board_of_random_games_comes_back_from_either_players_view():
    chance = random.Random(2)
    for _ in range(20):
        boards = random_game(chance)
        if boards[-1].winner is None:
            continue
        for board in boards:
            mover = connect4.to_pettingzoo(board)
            waiting = {"observation": mover["observation"][..., ::-1], "action_mask": np.zeros(7)}
            assert connect4.from_pettingzoo(mover) == connect4.from_pettingzoo(waiting) == board
            assert connect4.from_kaggle(*connect4.to_kaggle(board)) == board
        # At the end of a game, the mask may belong to either player.
        assert connect4.from_pettingzoo({**waiting, "action_mask": np.ones(7)}) == boards[-1]
        cells = np.stack([board.cells for board in boards])
        views = [connect4.to_pettingzoo(board) for board in boards]
        planes = [view["observation"] for view in views]
        assert np.array_equal(connect4.cells_from_pettingzoo(views), cells)
        assert np.array_equal(connect4.cells_from_pettingzoo(planes, "mover"), cells)
        tensors = [connect4.to_openspiel(board).ravel() for board in boards]
        assert np.array_equal(connect4.cells_from_openspiel(tensors, layout="absolute"), cells)


def test_a_batch_with_the_waiting_sides_view_is_read_rightly_or_refused(solver):
    mover = connect4.to_pettingzoo(Board("4152"))
    planes = np.stack([mover["observation"], mover["observation"][..., ::-1]])
    masks = np.stack([mover["action_mask"], np.zeros(7)])
    score = solver.solve("4152").value
    for told in ({"action_mask": masks}, {"observer": ["x", "o"]}):
        assert solver.solve_batch(connect4.cells_from_pettingzoo(planes, **told)).tolist() == [score] * 2
    with pytest.raises(InvalidInput, match=r"positions\[0\]: the discs do not tell x from o"):
        connect4.cells_from_pettingzoo(planes)
    with pytest.raises(InvalidInput, match="^the discs do not tell"):
        connect4.from_pettingzoo(planes[1])
    with pytest.raises(InvalidInput, match="not the view of 'x'"):
        connect4.from_pettingzoo(connect4.to_pettingzoo(BOARD), "x")
    # Here only one side can have begun.
    stacked = connect4.to_pettingzoo(Board("4455"))["observation"]
    assert connect4.from_pettingzoo(stacked) == connect4.from_pettingzoo(stacked[..., ::-1]) == Board("4455")


def test_a_full_board_needs_its_observer():
    drawn = Board("126613431456475467333341527215612225546777")
    planes = connect4.to_pettingzoo(drawn)["observation"]
    assert connect4.from_pettingzoo(planes, "x") == connect4.from_pettingzoo(planes[..., ::-1], "o") == drawn
    with pytest.raises(InvalidInput, match="a full board needs the observer"):
        connect4.from_pettingzoo(connect4.to_pettingzoo(drawn))


@pytest.mark.parametrize(
    "convert, given, message",
    [
        (connect4.from_kaggle, {"mark": 2}, "no 'board'"),
        (connect4.from_pettingzoo, np.zeros((2, 6, 7)), "shape"),
        (connect4.from_pettingzoo, np.ones((6, 7, 2)), "each player"),
        (connect4.from_pettingzoo, np.full((6, 7, 2), 256), "only 0 and 1"),
        (connect4.from_openspiel, np.zeros(126), "exactly one"),
        (connect4.from_openspiel, np.zeros(125), "shape"),
        (connect4.from_openspiel, connect4.to_openspiel(BOARD)[:, ::-1], "floating"),
    ],
)
def test_what_is_no_observation_is_refused(convert, given, message):
    with pytest.raises(InvalidInput, match=message):
        convert(given)
