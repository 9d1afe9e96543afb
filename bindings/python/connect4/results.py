"""What the solver, the levels and the coach return: plain, frozen data.

Columns count from 0. Text is for people, and counts them from 1.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from .board import Board, Cell as Cell, Player as Player

Outcome = Literal["win", "draw", "loss"]
Level = Literal["beginner", "easy", "medium", "hard", "expert", "master", "perfect"]
Difficulty = Literal["beginner", "easy", "medium", "hard", "expert"]
Stage = Literal["opening", "middle", "end"]
Verdict = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
FaultKind = Literal["crash", "hang", "illegal_move", "unreadable"]


class _Worded:
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Score(_Worded):
    """What is proved for the side to move: its score is from `lower` to `upper`.

    A draw is 0, and a win is greater the sooner it comes. What is not proved is None.
    """

    value: int | None
    outcome: Outcome | None
    plies: int | None
    """The moves that both sides have still to play; None for a PopOut draw."""
    lower: int
    upper: int
    text: str


@dataclass(frozen=True)
class Analysis:
    score: Score
    columns: tuple[Score | None, ...]
    """The score of each move for the side that makes it; None for one that is not legal."""
    best: tuple[int, ...]
    line: tuple[int, ...]
    """Perfect play to the end of the game, if it was asked for."""
    nodes: int
    complete: bool
    """False if the timeout cut the search short."""


@dataclass(frozen=True)
class Choice:
    column: int
    exact: bool
    """True if the move is proved to be perfect; otherwise it rests on an estimate."""
    complete: bool
    """False if the timeout cut the level's thinking short."""


@dataclass(frozen=True)
class Value(_Worded):
    """What a position or a move is worth to the mover. It is proved unless `estimated`."""

    outcome: Outcome
    estimated: bool
    score: int | None
    text: str


@dataclass(frozen=True)
class Reason(_Worded):
    """Why a move is good or bad: it "makes", "stops", "allows", "misses" or "gives_up" a motif."""

    motif: str
    relation: str
    cells: tuple[Cell, ...]
    line: tuple[int, ...]
    text: str


@dataclass(frozen=True)
class Threat:
    """An empty cell that would complete a line. It is odd or even by its row, counted from 1."""

    cell: Cell
    owner: Player
    is_odd: bool


@dataclass(frozen=True)
class Plan(_Worded):
    """After `lead_up`, the winner wins at once if it can, and else answers the last cell by `replies`."""

    winner: Player
    lead_up: tuple[int, ...]
    replies: dict[Cell, Cell] = field(hash=False)
    threats: tuple[Cell, ...]
    """The cells on which the longest defence is beaten."""
    text: str


@dataclass(frozen=True)
class Explanation(_Worded):
    plan: Plan | None
    """None for a draw, and where the timeout left no proof."""
    text: str


@dataclass(frozen=True)
class Hint(_Worded):
    column: int
    value: Value
    reason: Reason
    text: str
    plan: Plan | None = None
    """For the position after the move."""


@dataclass(frozen=True)
class MoveReview:
    ply: int
    """1 for the first move of the game."""
    player: Player
    column: int
    verdict: Verdict
    before: Value
    """The value of the best move."""
    after: Value
    """The value of the move that was played."""
    best: tuple[int, ...]
    columns: tuple[Value | None, ...]
    reason: Reason
    punishment: tuple[int, ...]
    """After an error: best play from the opponent's reply on."""
    estimated: bool
    keeps: tuple[int, ...] = ()
    """Every column that keeps the outcome."""
    depth: int | None = None
    """For an error: how many discs ahead one must look to see it."""
    plan: Plan | None = None
    """Where the move turns a win or a draw into a loss: how the opponent wins after it."""


@dataclass(frozen=True)
class SideReview:
    accuracy: int | None
    """From 0 to 100; None if the side never had a choice that mattered."""
    inaccuracies: int
    mistakes: int
    blunders: int


@dataclass(frozen=True)
class Review:
    moves: tuple[MoveReview, ...]
    turning_point: int | None
    """The last ply that changed the outcome."""
    x: SideReview
    o: SideReview
    graph: tuple[int, ...]
    """x's advantage, from -100 to 100, at the start and after each move."""
    estimated: bool
    summary: str
    order_known: bool = True
    """False if the board came without its moves, so that the game that was judged is made up."""
    names: tuple[str, str] = ("", "")
    """Those of x and o, if the game came with them."""

    def __str__(self) -> str:
        return self.summary


@dataclass(frozen=True)
class PuzzleFeedback(_Worded):
    status: Literal["wrong", "right", "solved"]
    reply: int | None
    """After a right move that does not yet solve the puzzle: the opponent's answer."""
    refutation: tuple[int, ...]
    reason: Reason
    text: str
    plan: Plan | None = None


@dataclass(frozen=True)
class Rate:
    """`share` is hits / total, and `lower` to `upper` its 95% Wilson interval."""

    hits: int
    total: int
    share: float
    lower: float
    upper: float

    def __str__(self) -> str:
        return (
            f"{100 * self.share:5.1f}% ({100 * self.lower:.1f} to {100 * self.upper:.1f})"
            if self.total
            else "-"
        )


@dataclass(frozen=True)
class Marks:
    """A fault counts as a miss in both."""

    keeps_outcome: Rate
    finds_best: Rate


@dataclass(frozen=True)
class SolveProgress(_Worded):
    """How far a long solve has got, over all its runs."""

    score: Score
    """What is proved."""
    jobs: int
    nodes: int
    share_done: float
    seconds_left: float | None
    """Both are estimates for the question that is being asked, such as whether x wins. More may follow it."""
    text: str


@dataclass(frozen=True)
class Fault:
    board: Board
    kind: FaultKind
    message: str


@dataclass(frozen=True)
class Mistake:
    board: Board
    """The position before the mistake."""
    move: MoveReview


@dataclass(frozen=True)
class Rung:
    """How a level did on the same positions, and how the agent compares by a paired sign test at 95%."""

    level: Level
    keeps_outcome: Rate
    agent_is: Literal["weaker", "similar", "stronger"]


@dataclass(frozen=True)
class GradedPosition:
    """What an agent did in one position."""

    moves: str
    column: int | None
    """None after a fault."""
    fault: FaultKind | None
    keeps: tuple[int, ...]
    """The columns that keep the outcome."""
    keeps_outcome: bool
    finds_best: bool
    stage: Stage
    difficulty: Difficulty | None
    """None where every move keeps the outcome."""


@dataclass(frozen=True)
class RatedGame:
    opponent: Level
    side: Player
    """The agent's."""
    outcome: Outcome
    forfeited: bool
    moves: str


@dataclass(frozen=True)
class LevelRecord:
    """A level's place on the scale, and how the agent did against it."""

    elo: int
    wins: int
    draws: int
    losses: int
