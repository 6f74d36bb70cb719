"""Works out which entries a page shows, and which of their fields.

`table()` and `entries()` mark what they show. In the author's own templates, a field counts once it has been
both read and printed.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulebook.mechanics.keys import key_of
from rulebook.model.audience import is_private_key
from rulebook.model.entries import Entry
from rulebook.model.text import Phrases, phrase
from rulebook.model.tree import Node
from rulebook.render.scanner import without_notes
from rulebook.render.stash import Stash


@dataclass(frozen=True)
class Shown:
    """`fields` is by entry id. `trimmed` lists the entries of which a table chose to show only part."""

    fields: Mapping[str, frozenset[Any]]
    trimmed: frozenset[str]


def field_marks(entry: Entry, row: Mapping[Any, Any], keys: list[Any]) -> str:
    """The value of `data-fields` for an element that shows these `keys` of `row`."""
    own = enumerate(entry.fields.items())
    return " ".join(str(place) for place, (key, value) in own if key in keys and row.get(key) is value)


def shown_on(root: Node, private: Node, stash: Stash) -> Shown:
    """What the page under `root` shows, now that `private` has been taken out of it."""
    fields: defaultdict[str, set[Any]] = defaultdict(set)
    trimmed = set()
    for node in root.having("data-fields"):
        places = node.attrib.pop("data-fields").split()
        if entry := stash.data.entries.get(node.entry or ""):
            fields[entry.id].update(key for place, key in enumerate(entry.fields) if str(place) in places)
            if node.attrib.pop("data-trimmed", None) is not None:
                trimmed.add(entry.id)
    printed = _Printed(root, private, stash)
    for key in (key for ids in stash.names.values() for key in ids):
        if printed.has_name(stash.data.entries[key].name):
            fields[key].add(key_of(stash.data.entries[key].fields, "name"))
    for record, key in stash.read:
        entry = stash.data.entry_of(record)
        if entry and key in entry.fields and printed.has(entry.fields[key]):
            fields[entry.id].add(key)
    return Shown({key: frozenset(keys) for key, keys in fields.items()}, frozenset(trimmed))


def leaves(value: object) -> Iterator[str]:
    """Each text and number in a value, less those of fields that start with an underscore."""
    if isinstance(value, Mapping):
        value = [item for key, item in value.items() if not is_private_key(key)]
    if isinstance(value, list | tuple):
        yield from (leaf for item in value for leaf in leaves(item))
    elif value is not None:
        yield str(value)


@dataclass(frozen=True)
class _Printed:
    """What templates printed. A value that the private part of the page also holds may have gone there."""

    root: Node
    private: Node
    stash: Stash

    def has(self, value: object) -> bool:
        parts = [phrase(without_notes(leaf)) for leaf in leaves(value)]
        printed = " ".join(parts) in self._printed or all(part in self._printed for part in parts)
        return bool(parts) and printed and not any(map(self._may_be_private, parts))

    def has_name(self, name: str) -> bool:
        return not self._may_be_private(phrase(name)) or phrase(name) in self._open

    def _may_be_private(self, words: str) -> bool:
        if not len(self.private):
            return False
        return words in self._private or not self._private_only.isdisjoint(words.split())

    @cached_property
    def _printed(self) -> set[str]:
        return {phrase(without_notes(text)) for text in self.stash.printed}

    @cached_property
    def _open(self) -> Phrases:
        return Phrases([" ".join(self.root.itertext())])

    @cached_property
    def _private(self) -> Phrases:
        return Phrases([" ".join(self.private.itertext())])

    @cached_property
    def _private_only(self) -> set[str]:
        return self._private.words - self._open.words
