import numpy as np
import pytest

import connect4
from connect4 import Board, Error, IllegalMove, InvalidInput, VectorEnv


def legal(info, chance):
    return (chance.random(info["action_mask"].shape) + info["action_mask"]).argmax(axis=1)


def history(env, steps=30, **reset):
    planes, info = env.reset(**reset)
    seen = [planes]
    for _ in range(steps):
        planes, *_, info = env.step(info["action_mask"].argmax(axis=1))
        seen.append(planes)
    return np.stack(seen, axis=1)


def test_self_play_follows_the_rules_of_a_board():
    env, chance = VectorEnv(40, "self"), np.random.default_rng(0)
    boards, (_, info), endings = [Board()] * 40, env.reset(), 0
    for _ in range(60):
        actions = legal(info, chance)
        planes, rewards, terminated, truncated, info = env.step(actions)
        boards = [Board() if board.is_over else board.play(action) for board, action in zip(boards, actions)]
        assert terminated.tolist() == [board.is_over for board in boards] and not truncated.any()
        assert rewards.tolist() == [board.winner is not None for board in boards]
        for index, board in enumerate(boards):
            assert np.array_equal(planes[index], connect4.to_pettingzoo(board)["observation"])
            assert board.is_over or np.flatnonzero(info["action_mask"][index]).tolist() == board.legal_moves
        endings += terminated.sum()
    assert endings > 40


@pytest.mark.parametrize("side", ["x", "o"])
def test_the_reward_is_the_agents_result_on_either_side(side):
    env, chance, seen = (
        VectorEnv(60, {"random": 3, "easy": 1}, seed=0, side=side),
        np.random.default_rng(1),
        set(),
    )
    planes, info = env.reset()
    assert planes[..., 0].sum() == 0 and planes[..., 1].sum() == (60 if side == "o" else 0)
    for _ in range(25):
        _, rewards, terminated, _, info = env.step(legal(info, chance))
        assert not rewards[~terminated].any()
        for index in np.flatnonzero(terminated):
            winner = env.board(index).winner
            assert (
                rewards[index] == info["outcome"][index] == (0 if not winner else 1 if winner == side else -1)
            )
            seen.add(rewards[index])
    assert {1, -1} <= seen


def test_game_i_depends_only_on_seed_plus_i():
    wide = history(VectorEnv(4, "easy", 10))
    assert np.array_equal(wide[2:], history(VectorEnv(2, "easy"), seed=12))
    assert np.array_equal(wide[::-1], history(VectorEnv(4, "easy"), seed=[13, 12, 11, 10]))
    assert not np.array_equal(wide[0], wide[1])


def test_exact_rewards_from_given_starts():
    env = VectorEnv(7, "perfect", starts=[Board()], exact_rewards=True)
    env.reset()
    assert env.step(np.arange(7))[1].tolist() == [-2, -2, -1, 0, -1, -2, -2]


def test_exact_rewards_pay_for_winning_and_not_for_losing_fast():
    def earned(agent, seed):
        env = connect4.Env("beginner", seed, side="o", exact_rewards=True, rules=rules)
        env.reset()
        start, total, info = np.sign(connect4.Solver(memory_mb=1).solve(env.board).value), 0, {}
        while "outcome" not in info:
            _, reward, *_, info = env.step(agent(env.board))
            total += reward
        assert total == info["outcome"] - start
        return total

    rules = connect4.Rules(5, 4)
    leftmost, perfect = (
        sum(earned(agent, seed) for seed in range(10))
        for agent in (lambda board: 0, connect4.Bot("perfect", seed=1))
    )
    assert leftmost < 0 < perfect


def test_a_reset_starts_from_the_board_that_it_is_given_once():
    env, board = connect4.Env("easy"), Board("4453")
    for given in (board, "4453", board.cells, board.cells.ravel().tolist()):
        planes, _ = env.reset(options={"board": given})
        assert env.board == board and np.array_equal(planes, connect4.to_pettingzoo(board)["observation"])
    env.reset()
    assert env.board == Board()
    games = VectorEnv(3, "self")
    games.reset(options={"board": "44"})
    games.reset(options={"board": ["1", "2", "3"], "reset_mask": [True, False, True]})
    assert [games.board(index) for index in range(3)] == [Board("1"), Board("44"), Board("3")]
    with pytest.raises(InvalidInput, match="2 boards for 3 games"):
        games.reset(options={"board": ["1", "2"]})
    with pytest.raises(InvalidInput, match=r"board\[0\]: the opponent would move first"):
        connect4.Env("easy", side="o").reset(options={"board": "121212"})


@pytest.mark.parametrize(
    "actions, error, words",
    [
        ([3, 3], InvalidInput, r"shape \(3,\), not \(2,\)"),
        ([3.0, 3, 3], InvalidInput, "integers, not float64"),
        ([3, 7, 3], IllegalMove, r"actions\[1\]: there is no column 7"),
        ([3, 3, 2**32], IllegalMove, r"actions\[2\]: there is no column"),
        ([3, 3, 0], IllegalMove, r"actions\[2\]: column 0 is full"),
    ],
)
def test_bad_actions_name_the_cause_and_change_no_game(actions, error, words):
    env, twin = (VectorEnv(3, "easy", 0, starts=["111111"]) for _ in range(2))
    env.reset(), twin.reset()
    with pytest.raises(error, match=words):
        env.step(actions)
    assert np.array_equal(env.step([1, 2, 3])[0], twin.step([1, 2, 3])[0])


def test_a_step_needs_a_reset_first_and_a_single_game_after_its_end():
    with pytest.raises(Error, match="reset"):
        VectorEnv(1).step([0])
    env = connect4.Env("easy", starts=["111111"])
    env.reset()
    assert env.action_masks().tolist() == [False] + [True] * 6
    assert env.step(0)[1:4] == (-1, True, False)
    with pytest.raises(IllegalMove, match="reset it first"):
        env.step(1)
