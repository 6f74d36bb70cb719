"""Turns a sheet's grid of cells into a list of records, as if it had been written in YAML."""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from statistics import median_high
from typing import NamedTuple

from rulebook.data.builder import MOST_VALUES
from rulebook.data.cells import Column, decimal_mark, tidied
from rulebook.data.values import Record, Worksheet
from rulebook.mechanics.keys import key_from
from rulebook.model.faults import BookError, Fault, Location

_DIE = r"[0-9]*d(?:[0-9]+|%)"
_PLACING = re.compile(rf"roll|range|{_DIE}")
_NAMED_DIE = re.compile(rf"^(?:roll_)?({_DIE})(?:_roll)?$")
_NO_HEADING = re.compile(r"[0-9]+(?: ?[-–] ?[0-9]+)?")
_TOTAL = re.compile(r"(?:grand )?(?:total[es]?|sum|summe|suma|gesamt|razem|合計|合计):?", re.IGNORECASE)
_FOREIGN_DIE = re.compile(r"([0-9]*)[wkt]([0-9]+)")
_NAME_WORDS = (
    *("nom", "nombre", "nome", "nazwa", "naam", "namn", "navn", "nimi", "név", "název", "isim"),
    *("имя", "название", "שם", "الاسم", "اسم", "名前", "名称", "이름"),
)
_ROLL_WORDS = (
    "die",
    "dice",
    "jet",
    "dé",
    "wurf",
    "tirada",
    "tiro",
    "dado",
    "rolagem",
    "rzut",
    "出目",
    "点数",
)
_MOST_TITLE_ROWS = 20
_OUR_FIELDS = ("count", "max", "min", "origin", "spoiler", "weight")
"""Fields by which Rulebook itself rolls, draws or marks a row."""


class Line(NamedTuple):
    """A row of cells, and its number in the sheet."""

    number: int
    cells: Sequence[object]
    hidden: bool = False

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count(None)


def check_size(rows: int, columns: int, path: str) -> None:
    if rows * columns > MOST_VALUES:
        message = f"{rows:,} rows of {columns:,} columns are over the limit of {MOST_VALUES:,} cells"
        raise BookError([Fault(Location(path), f"{message}; split the table, or clear any stray cell")])


def cell_name(column: int, row: int) -> str:
    """A cell as a spreadsheet names it, from a column counted from 0: `C4`."""
    return (cell_name(column // 26 - 1, 0) if column >= 26 else "") + chr(65 + column % 26) + str(row or "")


def read_sheet(
    grid: Sequence[Line], path: str, faults: list[Fault], separator: str = "", hidden: Sequence[range] = ()
) -> Worksheet:
    """The rows under the grid's header. `separator` is what parted the cells, if they came from text.

    Hidden rows are left out, and the `hidden` columns are private.
    """
    if not (lines := _filled_lines(grid, path)):
        return Worksheet(Location(path))
    header, *rows = lines[_header_index(lines) :]
    # A long sheet may repeat its header.
    body = [line for line in rows if line.cells != header.cells and not line.hidden]
    keys = _with_hidden_private(_keys(header, body, path, faults, separator), hidden)
    sheet = Worksheet(Location(path, header.number))
    sheet._headings = _headings(header, keys)
    sheet._hidden_rows = sum(line.hidden for line in rows)
    sheet._lines = {place: line.number for place, line in enumerate(body)}
    sheet += (Record(Location(path, line.number)) for line in body)
    faults += _fill_records(sheet, body, keys, separator)
    if _ends_in_totals(sheet):
        message = "this row adds up those above it, so it is left out; rename it if it is an entry"
        faults.append(Fault(sheet.pop()._at, message, fatal=False))
    return sheet


def _filled_lines(grid: Sequence[Line], path: str) -> list[Line]:
    """The lines that are not empty, tidied and padded to one width."""
    width = max((len(line.cells) for line in grid), default=0)
    check_size(len(grid), width, path)
    padded = (Line(n, [*map(tidied, row), *[None] * (width - len(row))], hidden) for n, row, hidden in grid)
    return [line for line in padded if line.filled]


def _with_hidden_private(keys: dict[int, str], hidden: Sequence[range]) -> dict[int, str]:
    """A hidden column becomes a private field, unless it names, places or marks its row."""
    for index, key in keys.items():
        needed = _is_literal(key, index == min(keys)) or key in _OUR_FIELDS
        if any(index in run for run in hidden) and not (needed or key.startswith("_")):
            keys[index] = f"_{key}"
    return keys


def _fill_records(
    records: Sequence[Record], body: Sequence[Line], keys: dict[int, str], separator: str
) -> list[Fault]:
    """Give each record its line's values. A column is read as a whole, since its cells explain each other."""
    amounts = [index for index, key in keys.items() if not _is_literal(key, index == min(keys))]
    mark = decimal_mark((line.cells[index] for index in amounts for line in body), separator)
    faults = []
    for index, key in keys.items():
        cells = [line.cells[index] for line in body]
        read = lru_cache(typed=True)(Column(key, cells, mark, separator, literal=index not in amounts).read)
        for record, cell in zip(records, cells, strict=True):
            try:
                record[key] = read(cell) if isinstance(cell, str | date) else cell
            except ValueError as error:
                record[key] = str(cell)
                faults.append(Fault(record._at, f"cell {cell_name(index, record._at.line)} {error}"))
    return faults


def _is_literal(key: str, first: bool) -> bool:
    return key in ("name", "id", "aliases") or _places_row(key, first)


def _places_row(key: str, first: bool) -> bool:
    """A first column headed "Range" or "d6" holds a roll table's ranges; a later one may be a weapon's."""
    return first and bool(_PLACING.fullmatch(key))


def _key(cell: object) -> str:
    return _NAMED_DIE.sub(r"\1", key_from(str(cell)))


def _header_index(lines: Sequence[Line]) -> int:
    """The row with a known heading, if those above it can be titles; or else the first wide one."""
    usual = median_high(line.filled for line in lines)
    top = lines[:_MOST_TITLE_ROWS]
    for index, line in enumerate(top):
        keys = [_key(cell) for cell in line.cells if cell is not None]
        wider = all(line.filled > above.filled for above in top[:index])
        apart = line.number > top[index - 1].number + 1
        if ("name" in keys or _places_row(keys[0], True)) and (wider or apart) and 2 * line.filled >= usual:
            return index
    return next(index for index, line in enumerate(lines) if 2 * line.filled > usual)


def _is_heading(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not _NO_HEADING.fullmatch(cell))


def _keys(
    header: Line, body: Sequence[Line], path: str, faults: list[Fault], separator: str
) -> dict[int, str]:
    """The field that each column stands for, by the column's index."""
    at = Location(path, header.number)
    if not _is_heading(first := next(cell for cell in header.cells if cell is not None)):
        message = f'the table starts with "{first}"; add a first row of headings, such as "roll" and "result"'
        raise BookError([Fault(at, message)])
    keys: dict[int, str] = {}
    taken: set[str] = set()
    for index, heading in enumerate(header.cells):
        if heading is not None:
            keys[index] = _key(heading)
            if keys[index] in taken:
                message = f'cell {cell_name(index, header.number)} repeats the heading "{heading}"'
                faults.append(Fault(at, f"{message}; rename it, or give each table a sheet of its own"))
            taken.add(keys[index])
        elif stray := next((line for line in body if line.cells[index] is not None), None):
            message = f"cell {cell_name(index, stray.number)} has no heading above it"
            # In text, such a cell is most often the rest of the one before, and shifts those after it.
            cut = bool(separator) and index > max(keys, default=index)
            advice = f'put quotes round a value that holds "{separator}"' if cut else "its column is left out"
            faults.append(Fault(Location(path, stray.number), f"{message}; {advice}", fatal=cut))
    first_column = min(keys)
    if (ours := _our_key(keys[first_column], [line.cells[first_column] for line in body])) not in taken:
        keys[first_column] = ours
    return keys


def _our_key(key: str, cells: Sequence[object]) -> str:
    """`name` or `roll` for a first column so headed in another language, if its cells are of that kind."""
    are_totals = all(cell is None or str(cell)[0].isdecimal() for cell in cells)
    if are_totals and (die := _FOREIGN_DIE.fullmatch(key)):
        return f"{die[1]}d{die[2]}"
    if are_totals:
        return "roll" if key in _ROLL_WORDS else key
    return "name" if key in _NAME_WORDS else key


def _headings(header: Line, keys: dict[int, str]) -> dict[str, str]:
    """Each heading that says more than its key, such as "HP". A header all in capitals loses them."""
    written = {
        key: " ".join(str(header.cells[index]).replace("_", " ").split()) for index, key in keys.items()
    }
    words = "".join(written.values())
    cased = {key: text.lower() if words.isupper() else text for key, text in written.items()}
    return {key: text for key, text in cased.items() if text not in (key, key.capitalize())}


def _ends_in_totals(sheet: Worksheet) -> bool:
    """Whether the last row says "Total", and holds the sum of a column above it."""
    if len(sheet) < 2 or not any(_TOTAL.fullmatch(str(value)) for value in sheet[-1].values()):
        return False
    *rows, last = sheet
    sums = {key: sum(row[key] for row in rows if isinstance(row[key], int | float)) for key in last}
    return any(
        isinstance(value, int | float) and abs(value - sums[key]) < 0.01 for key, value in last.items()
    )
