"""Chooses the entries, fields and data files that a book publishes: those that its pages show."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulebook.data.loader import Data
from rulebook.mechanics.keys import key_of
from rulebook.model.audience import is_private_key, public_fields
from rulebook.model.entries import Entry
from rulebook.render.macros.collections import is_bookkeeping
from rulebook.render.private import public_text
from rulebook.render.shown import Shown, leaves


def is_named(key: str, names: Iterable[str]) -> bool:
    """Whether one of `names` means this file or collection, or a folder or file that holds it."""
    return any(f"/{name.strip('/')}/" in f"/{key}/" for name in names)


class Selection:
    """Gathers what is shown. `whole` names data to publish whole, and lists are filtered by `filters`."""

    def __init__(self, data: Data, whole: Collection[str], filters: Collection[str]) -> None:
        self._data, self._whole = data, whole
        self._filters = {
            spelling for name in filters for spelling in (name.casefold(), f"{name.casefold()}s")
        }
        self._fields: dict[str, set[Any]] = {}
        self._in_use: defaultdict[str, set[Any]] = defaultdict(set)
        for name, entries in data.collections.items():
            for entry in entries if is_named(name, whole) else ():
                self.open(entry.id)

    def __contains__(self, entry_id: str) -> bool:
        return entry_id in self._fields

    def add(self, shown: Shown, filters: Collection[str] = (), besides: Collection[str] = ()) -> None:
        """Take in a page. `filters` are the fields that its front matter offers as filters."""
        for key, fields in shown.fields.items():
            if key not in besides:
                self._fields.setdefault(key, set()).update(fields, filters)
                self._in_use[self._data.entries[key].collection].update(fields)

    def open(self, entry_id: str) -> None:
        """Publish all of an entry."""
        self._fields[entry_id] = set(self._data.entries[entry_id].fields)

    def entry(self, entry_id: str) -> Entry:
        """The entry with only the fields that are published."""
        entry = self._data.entries[entry_id]
        kept = {key: self._value(value) for key, value in entry.fields.items() if self._keeps(entry, key)}
        return replace(entry, fields=kept)

    def whole_collections(self) -> dict[str, tuple[Entry, ...]]:
        return {
            name: tuple(replace(entry, fields=self._fields_of(entry.fields)) for entry in entries)
            for name, entries in self._data.collections.items()
        }

    def files(self, entries: Mapping[str, Entry]) -> dict[str, Any]:
        """Each data file that has anything to publish, cut down to that. `entries` are the published ones."""
        found: dict[str, Any] = {}
        for key, file in self._data.files.items():
            lists: Mapping[Any, Any] = file if isinstance(file, Mapping) else {None: file}
            kept = {}
            for name, value in lists.items():
                path = key if name is None else f"{key}/{name}"
                if path in self._data.collections:
                    listed = filter(None, map(self._data.entry_of, value))
                    if rows := [entries[entry.id].fields for entry in listed if entry.id in entries]:
                        kept[name] = rows
                elif is_named(path, self._whole) and not is_private_key(name):
                    kept[name] = self._value(value)
            if kept:
                found[key] = kept if isinstance(file, Mapping) else kept[None]
        return found

    def unpublished(self) -> Iterator[tuple[Entry, Any]]:
        """Each field with a value that is left out, with its entry."""
        for entry in self._data.entries.values():
            for key, value in entry.fields.items():
                if any(leaves(value)) and not (entry.id in self and self._keeps(entry, key)):
                    yield entry, key

    def _keeps(self, entry: Entry, key: Any) -> bool:
        # A template commonly skips a 0 or an empty list, which a filter must still find.
        skipped = key in self._in_use[entry.collection] and not entry.fields[key]
        return not is_private_key(key) and (
            key in self._fields[entry.id]
            or skipped
            or key == key_of(entry.fields, "name")
            or str(key).casefold() in self._filters
            or is_bookkeeping(key, [entry.fields])
        )

    def _fields_of(self, record: Mapping[Any, Any]) -> dict[Any, Any]:
        return {key: self._value(item) for key, item in public_fields(record).items()}

    def _value(self, value: Any) -> Any:
        """An entry inside another is shown as a link, so its name is all that the other publishes of it."""
        if isinstance(value, dict):
            name = key_of(value, "name") if self._data.entry_of(value) else None
            return {name: value[name]} if name else self._fields_of(value)
        return [self._value(item) for item in value] if isinstance(value, list) else public_text(value)
