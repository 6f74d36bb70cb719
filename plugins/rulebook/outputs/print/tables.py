"""Fits a table to the width of the page: as it is, or shrunk, folded side by side, or split."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from rulebook.outputs.print.measuring import PADDING, Column, Extent, column, depths, extent, shared_out
from rulebook.outputs.print.nodes import Element, TypstNode
from rulebook.outputs.print.ruler import Ruler

SCALE = 0.92
NARROWEST_PROSE = 13
FEW_ROWS = 12
MOST_FOLDS = 4
SHORTEST_FOLD = 5
# In lines: what is kept on one page when folded or of few rows, what is otherwise, and the tallest whole row.
LONGEST_WHOLE = 26
LONGEST_WHOLE_OTHERWISE = 14
TALLEST_ROW = 9


@dataclass(frozen=True)
class Cell:
    """One cell as the page gives it."""

    content: list[TypstNode]
    align: str | None = None
    colspan: int = 1
    rowspan: int = 1


Row = list[Cell]


def fitted(head: list[Row], body: list[Row], measure: float, ruler: Ruler) -> list[Element]:
    """The table as one or more `table` nodes, none wider than `measure` ems."""
    columns, extents = _measured(head, body, ruler)
    if not columns:
        return []
    if sum(column.least for column in columns) * ruler.smallest > measure and len(columns) > 2:
        return _split(head, body, columns, measure, ruler)
    scale = _scale(columns, measure, ruler.smallest)
    to_fill_in = any(column.widest_value <= PADDING for column in columns)
    folds = 1 if to_fill_in else _folds(head, body, columns, measure / scale)
    divided_every = 1 if to_fill_in else len(columns)
    if folds > 1:
        head, body = _folded(head, body, len(columns), folds)
        columns, extents = columns * folds, _measured(head, body, ruler)[1]
    widths = shared_out(columns, extents, measure / scale)
    table = {"t": "table", "scale": round(scale, 3), "folds": folds, "divided-every": divided_every}
    return [table | _across(columns, widths) | _down(head, body, depths(extents, widths), folds > 1)]


def _scale(columns: Sequence[Column], measure: float, smallest: float) -> float:
    """The size of the table's type, as a share of the text's."""
    scale = min(SCALE, measure / sum(column.least for column in columns))
    natural = sum(column.most for column in columns)
    # A slightly smaller table with no line wrapped is shorter, and easier to read, than a wrapped one.
    if natural * scale > measure >= natural * max(SCALE - 0.08, smallest):
        return measure / natural - 0.001
    return scale


def _folds(head: list[Row], body: list[Row], columns: Sequence[Column], room: float) -> int:
    """How many lengths of the table stand side by side."""
    # The six rows of a d6 and its results are enough to fold once.
    lengths = max(len(body) // SHORTEST_FOLD, 2 * (len(columns) == 2 and len(body) > SHORTEST_FOLD))
    folds = min(int(room / (sum(column.most for column in columns) + 0.5)), lengths, MOST_FOLDS)
    spanned = any(cell.colspan * cell.rowspan > 1 for row in head + body for cell in row)
    return 1 if spanned or len(body) > folds * LONGEST_WHOLE else max(folds, 1)


def _across(columns: Sequence[Column], widths: Sequence[float]) -> Element:
    return {
        "widths": [round(width, 2) for width in widths],
        "aligns": [column.align for column in columns],
        # Figures line up on the right, but stand under the middle of their heading.
        "indents": [
            round(max(width - column.widest_value, 0) / 2, 2) if column.align == "right" else 0
            for width, column in zip(widths, columns, strict=True)
        ],
    }


def _down(head: list[Row], body: list[Row], lines: Sequence[int], folded: bool) -> Element:
    """The cells, and how rows of these numbers of `lines` meet the end of a page."""
    placed = _placed(head + body)
    spans = {str(index): [cell.colspan, cell.rowspan] for index, (_, _, cell) in enumerate(placed)}
    longest = LONGEST_WHOLE if folded or len(body) <= FEW_ROWS else LONGEST_WHOLE_OTHERWISE
    return {
        "items": [cell.content for _, _, cell in placed],
        "spans": {index: span for index, span in spans.items() if span != [1, 1]},
        "head": len(head),
        "head-cells": sum(y < len(head) for _, y, _ in placed),
        "rows": len(body),
        "depth": round(1.2 * sum(lines) + 0.3 * len(lines), 1),
        "whole": sum(lines) <= longest + len(head),
        "tall": max(lines) > TALLEST_ROW or any(cell.rowspan > 1 for row in body for cell in row),
    }


def is_cramped(head: list[Row], body: list[Row], measure: float, ruler: Ruler) -> bool:
    """Whether the table would be shrunk at this width, or squeeze its sentences into slivers."""
    columns = _measured(head, body, ruler)[0]
    needs = (max(column.least, NARROWEST_PROSE * (column.mean > NARROWEST_PROSE)) for column in columns)
    return sum(needs) * (SCALE - 0.04) > measure


def _placed(rows: Sequence[Row]) -> list[tuple[int, int, Cell]]:
    """Each cell with its column and row; short rows are filled out, so that none runs into the next."""
    placed: dict[tuple[int, int], Cell] = {}
    covered: set[tuple[int, int]] = set()
    for y, row in enumerate(rows):
        x = 0
        for cell in row:
            while any((y, x + across) in covered for across in range(cell.colspan)):
                x += 1
            placed[y, x] = cell
            covered.update((y + j, x + i) for j in range(cell.rowspan) for i in range(cell.colspan))
    count = max((x + 1 for _, x in covered), default=0)
    placed |= {(y, x): Cell([]) for y in range(len(rows)) for x in range(count) if (y, x) not in covered}
    return [(x, y, cell) for (y, x), cell in sorted(placed.items())]


def _measured(head: list[Row], body: list[Row], ruler: Ruler) -> tuple[list[Column], list[list[Extent]]]:
    """The columns, and the room taken at each place in each row."""
    placed = _placed(head + body)
    count = max((x + cell.colspan for x, _, cell in placed), default=0)
    extents = [[extent([], ruler)] * count for _ in head + body]
    aligns: dict[int, str] = {}
    for x, y, cell in placed:
        taken = extent(cell.content, ruler, "strong" if y < len(head) else "plain", cell.colspan)
        extents[y][x : x + cell.colspan] = [taken] * cell.colspan
        if cell.align and cell.colspan == 1:
            aligns.setdefault(x, cell.align)
    downward = enumerate(zip(*extents, strict=True))
    return [column(cells[: len(head)], cells[len(head) :], aligns.get(x)) for x, cells in downward], extents


def _folded(head: list[Row], body: list[Row], count: int, folds: int) -> tuple[list[Row], list[Row]]:
    """The table cut into `folds` lengths that stand side by side."""
    depth = ceil(len(body) / folds)
    rows = [row + [Cell([])] * (count - len(row)) for row in head + body + [[]] * (depth * folds - len(body))]
    head, body = rows[: len(head)], rows[len(head) :]
    return [row * folds for row in head], [
        [cell for row in body[y::depth] for cell in row] for y in range(depth)
    ]


def _split(
    head: list[Row], body: list[Row], columns: list[Column], measure: float, ruler: Ruler
) -> list[Element]:
    """Several tables, each with the first column and as many of the others as fit."""
    grid = [[Cell([]) for _ in columns] for _ in head + body]
    for x, y, cell in _placed(head + body):
        grid[y][x] = Cell(cell.content, cell.align)
    room = measure / max(0.82, ruler.smallest) - columns[0].least
    others = sum(column.least for column in columns[1:])
    even = min(room, others / ceil(others / max(room, 1)) * 1.1)
    parts: list[list[int]] = [[]]
    for x in range(1, len(columns)):
        if parts[-1] and sum(columns[kept].least for kept in (*parts[-1], x)) > even:
            parts.append([])
        parts[-1].append(x)
    tables = []
    for part in parts:
        rows = [[row[x] for x in (0, *part)] for row in grid]
        tables += fitted(rows[: len(head)], rows[len(head) :], measure, ruler)
    return tables
