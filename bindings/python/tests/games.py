"""Seeded positions for the tests."""

import random

from connect4 import Board, Rules

ENDLESS = Board("start", Rules(9, 9))
"""Far beyond any test's patience."""


def random_game(chance, rules=Rules()):
    """Every board of a random game, from the empty one to the finished one."""
    boards = [Board((), rules)]
    while not boards[-1].is_over:
        boards.append(boards[-1].play(chance.choice(boards[-1].legal_moves)))
    return boards


def late_positions(count, discs=22, seed=1):
    chance, boards = random.Random(seed), []
    while len(boards) < count:
        boards += random_game(chance)[:-1][discs : discs + 1]
    return boards
