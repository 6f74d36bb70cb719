"""Loaded data: ordinary dicts, lists and strings that remember where they were written.

Their own attributes start with an underscore, so that none can be mistaken for a field in a template.
"""

from typing import Any

from rulebook.model.faults import Location


class Record(dict[Any, Any]):
    """A mapping from a data file."""

    __slots__ = ("_at", "_lines")

    def __init__(self, at: Location) -> None:
        self._at = at
        self._lines: dict[Any, int] = {}


class Items(list[Any]):
    """A list from a data file."""

    __slots__ = ("_at", "_lines")

    def __init__(self, at: Location) -> None:
        self._at = at
        self._lines: dict[Any, int] = {}


class Worksheet(Items):
    """The rows of a spreadsheet. Each has every field, with None for an empty cell."""

    __slots__ = ("_headings", "_hidden_rows")

    def __init__(self, at: Location) -> None:
        super().__init__(at)
        self._headings: dict[str, str] = {}
        self._hidden_rows = 0


class Signed(int):
    """A whole number that a sheet writes with its plus sign. Unlike YAML, a sheet cannot quote it."""

    def __repr__(self) -> str:
        return f"{self:+d}"


class Formatted:
    """A number that prints as its workbook shows it, such as $2.50. Sums and JSON get the number."""

    _text: str

    def __str__(self) -> str:
        return self._text


class FormattedInt(Formatted, int):
    pass


class FormattedFloat(Formatted, float):
    pass


class Prose(str):
    """Text that its schema declares to be Markdown."""

    _at: Location


class Name(str):
    """An entry's own name, or a checked reference to an entry."""

    _id: str


class Ranked(str):
    """One of the words of a schema's `enum`, which lists them in their order."""

    _rank: int


def locate(container: Record | Items, key: object = None) -> Location:
    """Where `container[key]` was written, or the container itself when it has no such key."""
    return Location(container._at.path, container._lines.get(key, container._at.line))


def prose(text: str, at: Location) -> Prose:
    marked = Prose(text)
    marked._at = at
    return marked


def ranked(text: str, rank: int) -> Ranked:
    marked = Ranked(text)
    marked._rank = rank
    return marked


def named(text: str, entry_id: str) -> Name:
    marked = Name(text)
    marked._id = entry_id
    return marked
