"""`roll_table()`: a table from data, with a column for its die."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from lxml.html import tostring
from markupsafe import Markup, escape

from rulebook.data.values import Name, Prose, prose
from rulebook.dice import parse
from rulebook.dice.spelling import die_letters
from rulebook.model.audience import is_private_key
from rulebook.model.faults import suggestion
from rulebook.render.macros.collections import Columns, TableColumn, is_bookkeeping, plain_table, record_table
from rulebook.render.rollable.buttons import die_button
from rulebook.render.rollable.ranges import read_totals, totals_text
from rulebook.render.rollable.records import place, places_row
from rulebook.render.stash import block, current, inline
from rulebook.render.values import as_html, heading_of, is_blank, listed

_LINK = re.compile(r"(\[\[[^\[\]\n]+\]\])")


def roll_table(
    rows: Iterable[Any] | Mapping[Any, Any],
    die: str = "",
    caption: str = "",
    columns: Columns = None,
    home: bool = True,
    apart: bool = False,
    together: bool = False,
) -> str:
    """A list of results, a mapping from range to result, or one from heading to list, as a table that rolls.

    It writes the table as an author would, and is then read like any other.
    """
    if apart and together:
        raise ValueError("a table's columns are rolled either apart or together")
    if isinstance(rows, Mapping) and _holds_columns(rows):
        return _side_by_side(rows, str(die), caption, columns)
    records = _records(rows)
    button, ranges = _placed(records, str(die))
    made = record_table(records, columns or _columns(records), caption, home, _with_links)
    made.columns.insert(0, TableColumn(button, None, {}, "rb-range"))
    for row, text in zip(made.rows, ranges, strict=True):
        row.cells.insert(0, escape(text))
    return block(made.html("apart" if apart else "together" if together else ""))


def _placed(records: Sequence[Mapping[Any, Any]], die: str) -> tuple[Markup, list[str]]:
    """The button for the table's die, and each row's range."""
    language = current().language
    given = parse(die, language) if die else None
    if given and given.comparison:
        raise ValueError(f"a roll table needs a total to look up, not the comparison {given}")
    rolled, totals = place(records, given)
    spelled = rolled.notation.replace("d", die_letters(language)[1:2].upper() or "d")
    button = tostring(die_button(rolled.notation, die or spelled), encoding=str)
    return Markup(button), list(map(totals_text, totals))


def _holds_columns(rows: Mapping[Any, Any]) -> bool:
    lists = (isinstance(value, list) and not read_totals(str(key)) for key, value in rows.items())
    return bool(rows) and "rows" not in rows and all(lists)


def _side_by_side(lists: Mapping[Any, Any], die: str, caption: str, columns: Columns) -> str:
    """Each list is a column with a die of its own, so they need not be equally long."""
    header: list[str] = []
    cells: list[Sequence[object]] = []
    for key in columns or [key for key in lists if not is_private_key(key)]:
        if key not in lists:
            raise ValueError(f'this roll table has no list "{key}"{suggestion(key, map(str, lists))}')
        records = _records(lists[key])
        results = [[record[field] for field in _columns([record])] for record in records]
        button, ranges = _placed(records, die)
        heading = columns[key] if isinstance(columns, Mapping) else heading_of(key)
        header += [Markup(inline(button)), heading]
        cells += [ranges, results]
    return block(plain_table(header, list(zip_longest(*cells)), caption, _with_links).html())


def _with_links(value: Any) -> Markup:
    """A result's HTML. Plain text stays text, but for the `[[links]]` that call other tables."""
    if isinstance(value, list):
        return listed([_with_links(item) for item in value])
    if not isinstance(value, str) or isinstance(value, Markup | Prose | Name):
        return as_html(value)
    pieces = enumerate(_LINK.split(value))
    return Markup().join(
        as_html(prose(piece, current().here()) if place % 2 else piece) for place, piece in pieces
    )


def _records(rows: Iterable[Any] | Mapping[Any, Any]) -> list[Mapping[Any, Any]]:
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise ValueError(f"roll_table() takes a list of results, not {rows!r:.40}")
    if isinstance(rows, Mapping):
        if isinstance(rows.get("rows"), list):
            return _records(rows["rows"])
        rows = [{**_record(result), "roll": key} for key, result in rows.items()]
    records = list(map(_record, rows))
    if not records:
        raise ValueError("this roll table has no rows")
    return records


def _record(result: Any) -> Mapping[Any, Any]:
    return result if isinstance(result, Mapping) else {"result": result}


def _columns(records: Sequence[Mapping[Any, Any]]) -> list[Any]:
    keys = dict.fromkeys(key for record in records for key, value in record.items() if not is_blank(value))
    hidden = [key for key in keys if current().data.entry_of(records[0]) and is_bookkeeping(key, records)]
    shown = [key for key in keys if not (places_row(key) or is_private_key(key) or key in hidden)]
    if not shown:
        raise ValueError("the rows of this roll table have no results; give each a field such as `text`")
    return shown
