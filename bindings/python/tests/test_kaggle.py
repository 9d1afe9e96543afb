import copy
import itertools
import pickle
import warnings

import numpy as np
import pytest

import connect4
from connect4 import Board, KaggleWarning, Rules, grade

POSITIONS = [Board("121212", Rules(5, 4)), Board("131313", Rules(5, 4))]
"""In each, column 0 wins at once."""


def graded(agent, **options):
    """The number of best moves found, and the warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        report = grade(agent, POSITIONS, ladder=False, **options)
    ours = [warning for warning in caught if warning.category is KaggleWarning]
    assert all(warning.filename == __file__ for warning in ours)
    return report.overall.finds_best.hits, [str(warning.message) for warning in ours]


def test_the_arguments_have_all_of_kaggles_fields_as_keys_and_as_attributes():
    observation, configuration = connect4.to_kaggle(Board("1"))
    board = [0] * 35 + [1] + [0] * 6
    assert vars(observation) == {"remainingOverageTime": 60, "mark": 2, "step": 1, "board": board}
    times = {"episodeSteps": 1000, "actTimeout": 2, "runTimeout": 1200, "agentTimeout": 60, "timeout": 2}
    assert vars(configuration) == {"columns": 7, "rows": 6, "inarow": 4, **times}
    for other in (
        copy.copy(observation),
        copy.deepcopy(observation),
        pickle.loads(pickle.dumps(observation)),
    ):
        assert other == observation
        other.mark, other["step"] = 1, 5
        assert (other["mark"], other.step, observation.mark) == (1, 1, 2)


@pytest.mark.parametrize("options", [{}, {"timeout": None}, {"isolate": True}])
def test_an_answer_is_judged_as_on_kaggle(options):
    hits, (warning,) = graded(lambda observation, configuration: None, **options)
    assert hits == 2 and "plays column 0" in warning
    report = grade(lambda observation, configuration: np.int64(0), POSITIONS, ladder=False, **options)
    assert report.illegal_moves == 2 and "numpy.int64" in report.faults[0].message


def test_only_kaggle_agents_are_held_to_its_rules():
    assert graded(lambda observation, configuration: 0) == (2, [])
    assert graded(lambda observation: 0, observation="kaggle") == (2, [])
    assert graded(connect4.kaggle_agent("hard")) == (2, [])
    assert graded(lambda board: np.int64(0)) == (2, [])
    assert graded(lambda board: None) == (0, [])


def test_a_signature_that_kaggle_miscounts_is_refused():
    class Agent:
        def __call__(self, observation):
            return 0

        def act(self, observation, configuration):
            return 0

    for agent in (Agent(), Agent().__call__):
        with pytest.raises(TypeError, match="Kaggle would call this agent with 2"):
            graded(agent, observation="kaggle")
    assert graded(lambda *arguments: len(arguments), observation="kaggle") == (2, [])
    assert graded(Agent().act) == (2, [])


@pytest.mark.parametrize(
    "seconds, is_slow", [((9, 9), True), ((7, 7), False), ((50, 1), False), ((63, 1), True)]
)
def test_a_pace_that_would_use_up_kaggles_time_gets_a_warning(seconds, is_slow, monkeypatch):
    clock = itertools.accumulate([0, seconds[0], 0, seconds[1]])
    monkeypatch.setattr(connect4._agents, "monotonic", lambda: next(clock))
    _, found = graded(lambda observation, configuration: 0)
    assert ["run out of time" in warning for warning in found] == [True] * is_slow


@pytest.mark.parametrize(
    "agent, is_hinted",
    [
        (lambda obs: obs.board, True),
        (lambda obs: obs["mark"], True),
        (lambda obs: obs.get("board"), True),
        (lambda board: board.legal_move, False),
        (lambda board: board.rules.board, False),
    ],
)
def test_a_kaggle_agent_of_one_argument_is_told_how_to_get_its_observation(agent, is_hinted):
    message = grade(agent, POSITIONS, ladder=False).faults[0].message
    assert ('observation="kaggle"' in message) == is_hinted
