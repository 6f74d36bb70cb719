"""Reads a table saved as text, with commas, semicolons or tabs between its cells."""

import csv
import re
from collections import Counter
from io import StringIO
from itertools import islice

from rulebook.data.builder import FENCE
from rulebook.data.spreadsheet import Line, check_size, read_sheet
from rulebook.data.values import Worksheet
from rulebook.model.faults import BookError, Fault, Location

_DECLARED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_SAMPLE_LINES = 50
_SAMPLE_CHARACTERS = 100_000


def parse_csv(text: str, path: str, faults: list[Fault]) -> Worksheet:
    """The table in `text`. Raises `BookError` if it cannot be cut into cells."""
    if text.lstrip().startswith("```"):
        raise BookError([Fault(Location(path), FENCE)])
    check_size(text.count("\n"), 1, path)
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separators = "\t,;" if path.lower().endswith(".tsv") else ",;\t"
        separator = max(separators, key=lambda candidate: _rows_alike(text, candidate))
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    grid, number = [], 1
    try:
        for cells in reader:
            grid.append(Line(number, cells))
            number = reader.line_num + 1
    except csv.Error:
        message = (
            'a cell here opens with " and does not end with one; inside such a cell, write a quote as ""'
        )
        raise BookError([Fault(Location(path, number), message)]) from None
    return read_sheet(grid, path, faults, separator)


def _rows_alike(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows `separator` cuts into one number of cells, and that number.

    `csv.Sniffer` is misled by a title above the header, and by decimal commas.
    """
    reader = csv.reader(StringIO(text[:_SAMPLE_CHARACTERS]), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(cells) for cells in islice(reader, _SAMPLE_LINES) if len(cells) > 1)
    return max(((rows, width) for width, rows in widths.items() if rows > 1), default=(0, 0))
