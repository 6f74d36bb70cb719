"""Who a build is for, and what it has left out because it is for someone else or no page shows it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rulebook.mechanics import keys
from rulebook.model.entries import is_yes
from rulebook.model.text import Phrases

_MOST_NAMED = 5
_OTHERS_PUBLISH = ("published", "dg-publish")
"""As Jekyll and Obsidian's Digital Garden spell it. `published` may also be a date."""


def readers_in(named: object) -> frozenset[str]:
    """The readers that `only` or `for` names: one word, a list, or words parted by commas."""
    words = named if isinstance(named, list | tuple) else [] if named is None else [named]
    return frozenset(
        filter(None, (part.strip().casefold() for word in words for part in str(word).split(",")))
    )


def is_private_key(key: object) -> bool:
    return isinstance(key, str) and key.startswith("_")


def public_fields(record: Mapping[Any, Any]) -> dict[Any, Any]:
    return {key: value for key, value in record.items() if not is_private_key(key)}


@dataclass(frozen=True)
class Audience:
    """The `readers` that were asked for. With `drafts`, unfinished pages are shown too."""

    readers: frozenset[str] = frozenset()
    drafts: bool = False

    def admits(self, only: object) -> bool:
        """Whether something marked as `only` for these readers is included."""
        named = readers_in(only)
        return not named or not named.isdisjoint(self.readers)

    def admits_page(self, meta: Mapping[str, Any]) -> bool:
        publish = keys.field(meta, "publish")
        return (
            (publish is None or is_yes(publish))
            and not any(str(keys.field(meta, key)).lower() in ("false", "no") for key in _OTHERS_PUBLISH)
            and (self.drafts or not is_yes(keys.field(meta, "draft")))
            and all(self.admits(keys.field(meta, key)) for key in ("only", "_only"))
        )


@dataclass(frozen=True)
class LeftOut:
    """What is in the author's files and not in the book. `pages` and `files` are paths under `docs/`."""

    pages: frozenset[str] = frozenset()
    sections: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """The parts that are marked for other readers, by their page and whether a heading opens them."""
    marked_entries: Counter[str] = field(default_factory=Counter)
    """By collection, the entries that are."""
    hidden_rows: int = 0
    entries: int = 0
    fields: int = 0
    files: frozenset[str] = frozenset()
    rules: frozenset[str] = frozenset()
    texts: Callable[[], Iterable[str]] = field(default=tuple, repr=False)

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.texts())

    def __str__(self) -> str:
        """One line for the author, or nothing."""
        counts = (
            (len(self.pages), "page", "pages"),
            (self.sections.total(), "section", "sections"),
            (self.entries, "entry", "entries"),
            (self.fields, "field of other entries", "fields of other entries"),
            (self.hidden_rows, "hidden row", "hidden rows"),
            (len(self.files), "file", "files"),
        )
        listed = ", ".join(f"{count} {one if count == 1 else many}" for count, one, many in counts if count)
        if self.files:
            names = sorted(self.files)[:_MOST_NAMED] + ["…"] * (len(self.files) > _MOST_NAMED)
            listed += f" ({', '.join(names)})"
        return (
            listed and f"Left out as private or never shown: {listed}. See the options `for` and `publish`."
        )
