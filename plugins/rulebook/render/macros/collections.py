"""`table()`, `entries()` and `entry()`: data on a page, with or without a template of the author's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from rulebook.data.values import Prose
from rulebook.markup import markup
from rulebook.mechanics import Table
from rulebook.mechanics.data import Rules
from rulebook.mechanics.keys import field, key_of
from rulebook.model.audience import is_private_key, readers_in
from rulebook.model.entries import Entry, is_secret
from rulebook.model.faults import suggestion
from rulebook.model.ids import slug
from rulebook.render.filters import named
from rulebook.render.shown import field_marks
from rulebook.render.stash import block, current
from rulebook.render.values import BODY_KEYS, as_html, as_markdown, entry_link, heading_of, is_blank
from rulebook.runtime.columns import is_numeric

Row = Mapping[Any, Any]
Columns = Sequence[str] | Mapping[str, str] | None
Show = Callable[[Any], Markup]
Layout = Callable[[Row], object]

_BOOKKEEPING = frozenset({"id", "aliases", "origin", "spoiler"})
_LONG_TEXT = 120
_MOST_COLUMNS = 8


@dataclass
class TableColumn:
    """`attributes` are those of the heading, and `cell_class` is the class of the cells under it."""

    heading: Markup
    key: Any
    attributes: dict[str, str]
    cell_class: str = ""


@dataclass
class TableRow:
    entry: Entry | None
    attributes: dict[str, object]
    cells: list[Markup]


@dataclass
class DataTable:
    """A table before it is written, so that `deck()` and `roll_table()` can add to it."""

    columns: list[TableColumn]
    rows: list[TableRow]
    caption: str
    collection: str | None = None

    def html(self, frame_class: str = "") -> Markup:
        return markup("render/table.html", table=self, caption=as_html(self.caption), frame_class=frame_class)


def table(
    rows: Table | Row | Iterable[Any], columns: Columns = None, caption: str = "", home: bool = True
) -> str:
    """A table of entries, of any mappings, of a mapping's items, or a `Table` that a function made."""
    if isinstance(rows, Table):
        return block(plain_table(rows.header, rows.rows, caption or rows.caption).html())
    return block(record_table(_records(rows), columns, caption, home).html())


def plain_table(
    header: Sequence[object], rows: Sequence[Sequence[object]], caption: str, show: Show = as_html
) -> DataTable:
    """`show` gives the HTML of a cell's value."""
    for cells in rows:
        if len(cells) != len(header):
            raise ValueError(f"a row has {len(cells)} cells under a header of {len(header)}")
    columns = [_column(heading, (cells[place] for cells in rows)) for place, heading in enumerate(header)]
    return DataTable(columns, [TableRow(None, {}, list(map(show, cells))) for cells in rows], caption)


def record_table(
    records: Sequence[Row], columns: Columns, caption: str, home: bool, show: Show = as_html
) -> DataTable:
    """A row for each record. An entry's name links to the entry; `show` gives the HTML of any other value."""
    found = [current().data.entry_of(record) for record in records]
    collection = next((entry.collection for entry in found if entry), None)
    keys = _checked(columns, records) if columns else _columns(records, bool(collection))
    headings = (
        columns if isinstance(columns, Mapping) else {key: heading_of(key, collection or "") for key in keys}
    )
    # An entry with fields that the table chose to leave out is better read on a page of its own.
    trimmed = not columns and len(keys) < len(_fields(records, bool(collection)))

    def row(entry: Entry | None, record: Row) -> TableRow:
        attributes = _entry_attributes(entry, record, keys, home and not trimmed, trimmed)
        if entry and is_secret(entry.fields):
            attributes["class"] = "spoiler"
        return TableRow(entry, attributes, [_cell(record.get(key), entry, show) for key in keys])

    header = [_column(headings[key], (record.get(key) for record in records), key) for key in keys]
    return DataTable(header, list(map(row, found, records)), caption, collection)


def entries(rows: Iterable[Row], level: int = 3, layout: Layout | None = None, home: bool = True) -> Markup:
    """Each entry in full, under a heading of this level."""
    if level not in range(1, 7):
        raise ValueError(f"a heading's level is from 1 to 6, not {level}")
    if isinstance(rows, Mapping | str):
        raise ValueError("entries() takes a list of entries; entry() shows one")
    return Markup("".join(_entry(row, level, layout, home) for row in rows))


def entry(
    rows: Row | Iterable[Row],
    name: str | None = None,
    level: int = 3,
    layout: Layout | None = None,
    home: bool = True,
) -> Markup:
    """One entry in full: the entry itself, or a collection and a name."""
    if isinstance(rows, Mapping):
        return entries([rows], level, layout, home)
    if name is None:
        raise ValueError('say which entry, as in entry(rules.gear, "Rope")')
    return entries([named(rows, name)], level, layout, home)


def reasons(book: str = "") -> str:
    """Every rule that gives a reason for itself, in one book or in all."""
    stash = current()
    return block(markup("render/later.html", number=stash.want("reasons", book, stash.here())))


def _records(rows: Row | Iterable[Any]) -> list[Row]:
    if isinstance(rows, Mapping):
        return [
            {"name": key, **value} if isinstance(value, Mapping) else {"name": key, "value": value}
            for key, value in rows.items()
            if not is_private_key(key)
        ]
    if isinstance(rows, Rules):
        raise ValueError(f"table() takes one file's data, such as rules.{next(iter(dir(rows)), 'gear')}")
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise ValueError(f"table() takes a list or a mapping, not {rows!r:.40}")
    return [row if isinstance(row, Mapping) else {"value": row} for row in rows]


def is_bookkeeping(key: object, records: Sequence[Row]) -> bool:
    """Whether a field of these entries is only for the generator, or only repeats their names."""
    having = (record for record in records if not is_blank(record.get(key)))
    match str(key).lower():
        case "reason":  # It is shown with the origin mark, if the entry has one.
            return all(field(record, "origin") for record in having)
        case "index":
            return all(isinstance(record[key], str) and record[key] == slug(record[key]) for record in having)
        case other:
            return other in _BOOKKEEPING


def _fields(records: Sequence[Row], are_entries: bool) -> list[Any]:
    keys = dict.fromkeys(key for record in records for key, value in record.items() if not is_blank(value))
    shown = [
        key for key in keys if not (is_private_key(key) or (are_entries and is_bookkeeping(key, records)))
    ]
    return sorted(shown, key=lambda key: str(key).lower() != "name")


def _columns(records: Sequence[Row], are_entries: bool) -> list[Any]:
    """Every field; or, for entries with too many, the first few that are short and that most rows have."""
    keys = _fields(records, are_entries)
    if len(keys) <= _MOST_COLUMNS or not are_entries:
        return keys
    common = (key for key in keys if 2 * sum(key in record for record in records) > len(records))
    short = [key for key in common if not any(_is_long(record.get(key)) for record in records)]
    return list(dict.fromkeys([keys[0], *short]))[:_MOST_COLUMNS]


def _checked(columns: Iterable[str], records: Sequence[Row]) -> list[str]:
    keys = [columns] if isinstance(columns, str) else list(columns)
    known = {key for record in records for key in record}
    declared = {key for _, key in current().data.labels}
    for key in keys:
        if records and key not in known | declared:
            raise ValueError(f'no row has a field "{key}"{suggestion(key, map(str, known))}')
    return keys


def _is_long(value: object) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, Mapping) for item in value) or _is_long(", ".join(map(str, value)))
    if isinstance(value, Mapping):
        return len(value) > 3 or any(isinstance(item, Mapping | list) for item in value.values())
    return isinstance(value, str) and len(value) > _LONG_TEXT


def _column(heading: object, values: Iterable[object], key: Any = None) -> TableColumn:
    if is_numeric(values):
        return TableColumn(as_html(heading), key, {"class": "rb-number"}, "rb-number")
    return TableColumn(as_html(heading), key, {})


def _entry_attributes(
    entry: Entry | None, row: Row, keys: list[Any], home: bool, trimmed: bool = False
) -> dict[str, object]:
    """The attributes of an element that shows these `keys` of an entry."""
    if entry is None:
        return {}
    return {
        "data-entry": entry.id,
        "data-fields": field_marks(entry, row, keys),
        "data-home": "" if home else None,
        "data-trimmed": "" if trimmed else None,
        "only": ",".join(readers_in(field(entry.fields, "_only"))) or None,
    }


def _cell(value: object, owner: Entry | None, show: Show) -> Markup:
    if owner and value is field(owner.fields, "name"):
        return entry_link(owner.id, owner.name, "row") + _origin(owner)
    return show(value)


def _origin(found: Entry) -> Markup:
    origin = field(found.fields, "origin")
    return (
        markup("render/origin.html", origin=origin, reason=field(found.fields, "reason"))
        if origin
        else Markup()
    )


def _entry(row: Row, level: int, layout: Layout | None, home: bool) -> str:
    found = current().data.entry_of(row)
    if not isinstance(row, Mapping) or not key_of(row, "name"):
        raise ValueError(f"an entry is a mapping with a `name`, not {row!r:.40}; try table()")
    keys = [] if layout else _fields([row], are_entries=True)
    opening = markup(
        "render/entry.html",
        collection=found and found.collection,
        marks=_entry_attributes(found, row, keys, home),
        name=str(field(row, "name")),
        origin=_origin(found) if found else "",
        spoiler=is_secret(row),
        level=level,
    )
    if layout:
        return f"\n\n{block(opening)}\n\n{as_markdown(layout(row))}\n\n{block('</section>')}\n\n"
    body = _default_layout(row, keys[1:], found.collection if found else "")
    if found and found.note:
        body += markup("render/later.html", number=current().want("note", found.note, found.location))
    return block(f"{opening}{body}</section>")


def _default_layout(row: Row, keys: list[Any], collection: str) -> Markup:
    facts, passages = [], []
    for key in keys:
        value = row[key]
        if str(key).lower() in BODY_KEYS:
            passages.append(("", as_html(value)))
        elif _is_long(value) or (isinstance(value, Prose) and "\n" in value.strip()):
            passages.append((heading_of(key, collection), as_html(value)))
        else:
            facts.append((heading_of(key, collection), as_html(value)))
    if field(row, "origin") and (reason := key_of(row, "reason")):
        passages.append((heading_of(reason, collection), as_html(row[reason])))
    return markup("render/entry_body.html", facts=facts, passages=passages)
