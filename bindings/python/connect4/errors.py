"""The package's exceptions."""


class Error(Exception):
    """The base of every exception that is about the game."""


class InvalidInput(Error, ValueError):
    """Moves, cells or an observation that describe no possible position."""


class InvalidRules(Error, ValueError):
    """A board size or line length outside the supported range."""


class IllegalMove(Error, ValueError):
    """A move that the position does not allow, or a question about a game that is over."""


class Unsupported(Error):
    """A valid request that cannot be served, such as an exact score on a board beyond the solver."""


class KaggleWarning(UserWarning):
    """A Kaggle agent that is being graded returns None, or is too slow for a long game there."""


class ReadingWarning(UserWarning):
    """Tells how a text was read, such as which colour moved first and is called x."""
