"""The pickled state of objects that keep private data. Boards and results pickle only what is public."""

from __future__ import annotations

from typing import Any

from .errors import Unsupported

VERSION = 1

State = tuple[int, dict[str, Any]]


def pack(attributes: dict[str, Any]) -> State:
    """`attributes` must hold no object of `_core`: pickle's oldest protocols abort on those."""
    return VERSION, attributes


def unpack(state: State) -> dict[str, Any]:
    version, attributes = state
    if version != VERSION:
        raise Unsupported(f"the pickle has format version {version}, so it needs a newer connect4")
    return attributes
