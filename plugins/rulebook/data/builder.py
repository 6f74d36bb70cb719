"""Assembles located values from a parser's events, and refuses a file that is too deep or too large."""

from dataclasses import dataclass
from typing import Any, NoReturn

from rulebook.data.values import Items, Record
from rulebook.model.faults import BookError, Fault, Location

DEEPEST = 60
TOO_DEEP = f"this is nested deeper than the limit of {DEEPEST} levels"
FENCE = "this ``` line is Markdown, copied with the data; delete it and its twin"
MOST_VALUES = 2_000_000
MOST_CHARACTERS = 50_000_000

MERGE = object()
"""Stands for YAML's `<<` key."""

_NO_KEY = object()


@dataclass(slots=True)
class Size:
    """What a value comes to with its aliases written out."""

    values: int = 0
    characters: int = 0
    depth: int = 0


@dataclass(slots=True)
class _Open:
    container: Record | Items
    before: Size
    key: Any = _NO_KEY
    key_line: int = 0
    merged: tuple[Record, ...] = ()
    depth: int = 0


class Builder:
    """Call `begin`, `add` and `end` in document order; then `finish` gives the value."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.faults: list[Fault] = []
        self._document = Items(Location(path))
        self._open = [_Open(self._document, Size())]
        self._total = Size()

    def report(self, line: int, message: str) -> None:
        self.faults.append(Fault(Location(self.path, line), message))

    def fail(self, line: int, message: str) -> NoReturn:
        self.report(line, message)
        raise BookError(self.faults)

    def begin(self, kind: type[Record] | type[Items], line: int) -> None:
        self._fit(line, 1)
        before = Size(self._total.values, self._total.characters)
        self._open.append(_Open(kind(Location(self.path, line)), before))

    def end(self) -> tuple[Record | Items, Size]:
        closed = self._open.pop()
        container = closed.container
        if isinstance(container, Record):
            for source in closed.merged:
                for key in source.keys() - container.keys():
                    container._lines[key] = source._lines[key]
                container.update({key: value for key, value in source.items() if key not in container})
        self._open[-1].depth = max(self._open[-1].depth, closed.depth + 1)
        self.add(container, container._at.line)
        total, before = self._total, closed.before
        return container, Size(
            total.values - before.values, total.characters - before.characters, closed.depth + 1
        )

    def repeat(self, value: Any, size: Size, line: int) -> None:
        """Add an alias's value, which counts against the limits as if written out."""
        self._fit(line, size.depth)
        self._open[-1].depth = max(self._open[-1].depth, size.depth)
        self._total.values += size.values
        self.add(value, line, size.characters)

    def add(self, value: Any, line: int, characters: int = 0) -> None:
        total = self._total
        total.values += 1
        total.characters += characters
        if total.values > MOST_VALUES or total.characters > MOST_CHARACTERS:
            self.fail(
                line,
                f"with its aliases written out, this file is over the limit of {MOST_VALUES:,} values"
                f" or {MOST_CHARACTERS:,} characters",
            )
        top = self._open[-1]
        if isinstance(top.container, Items):
            top.container._lines[len(top.container)] = line
            top.container.append(value)
        elif top.key is _NO_KEY:
            if isinstance(value, dict | list):
                self.fail(line, "a list or mapping cannot be a key; quote text that starts with { or [")
            top.key, top.key_line = value, line
        else:
            self._pair(top, top.container, value)
            top.key = _NO_KEY

    def finish(self) -> Any:
        if len(self._document) > 1:
            self.report(self._document._lines[1], "a second document starts here; a file holds only one")
        if self.faults:
            raise BookError(self.faults)
        return self._document[0] if self._document else None

    def innermost(self) -> Record | Items:
        return self._open[-1].container

    def wants_key(self) -> bool:
        top = self._open[-1]
        return top.key is _NO_KEY and isinstance(top.container, Record)

    def _fit(self, line: int, depth: int) -> None:
        if len(self._open) + depth - 1 > DEEPEST:
            self.fail(line, TOO_DEEP)

    def _pair(self, top: _Open, record: Record, value: Any) -> None:
        if top.key is MERGE:
            sources = value if isinstance(value, list) else [value]
            if not all(isinstance(source, Record) for source in sources):
                self.fail(top.key_line, "<< merges a mapping, or a list of mappings")
            top.merged += tuple(sources)
        elif top.key in record:
            self.report(
                top.key_line, f'duplicate key "{top.key}"; it is also on line {record._lines[top.key]}'
            )
        else:
            record[top.key] = value
            record._lines[top.key] = top.key_line
