"""Boards for notebooks."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .board import Board

CELL = 36
MARGIN = 6
CAPTION = 22
FRAME, INK = "#1f4fb8", "#1b1b1f"
FILLS = ("#f4f6fb", "#e5484d", "#ffd43b")


def board_svg(board: Board, ringed: int | None = None) -> str:
    """Discs carry their letter, so that nothing is told by colour alone.

    A ring marks the winning line, or the top disc of the column `ringed`.
    """
    rules, cells = board.rules, board.cells
    width, height = rules.width * CELL + 2 * MARGIN, rules.height * CELL + 2 * MARGIN
    rings = {(cell.column, cell.row) for cell in board.winning_cells}
    if ringed is not None:
        rings.add((ringed, int((cells[:, ringed] != 0).sum()) - 1))
    state = (
        f"{board.winner} wins" if board.winner else "draw" if board.is_over else f"{board.to_move} to move"
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height + 2 * CAPTION}" role="img" '
        f'viewBox="0 0 {width} {height + 2 * CAPTION}" font-family="sans-serif" font-size="14" '
        'text-anchor="middle">'
        f"<title>{board.notation}: {state}</title>"
        f'<rect width="{width}" height="{height + 2 * CAPTION}" rx="10" fill="{FRAME}"/>'
    ]
    for column in range(rules.width):
        x = MARGIN + column * CELL + CELL // 2
        for row in range(rules.height):
            y = height - MARGIN - row * CELL - CELL // 2
            mark = cells[rules.height - 1 - row, column]
            ring = ' stroke="white" stroke-width="4"' if (column, row) in rings else ""
            parts.append(f'<circle cx="{x}" cy="{y}" r="{CELL // 2 - 3}" fill="{FILLS[mark]}"{ring}/>')
            if mark:
                parts.append(f'<text x="{x}" y="{y + 4}" fill="{INK}">{" xo"[mark]}</text>')
        parts.append(f'<text x="{x}" y="{height + 10}" fill="white">{column + 1}</text>')
    parts.append(f'<text x="{width // 2}" y="{height + CAPTION + 11}" fill="white">{state}</text></svg>')
    return "".join(parts)
