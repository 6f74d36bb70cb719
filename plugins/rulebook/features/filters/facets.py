"""Chooses the fields that a list of entries can usefully be filtered and sorted by."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf

from rulebook.data.values import Ranked
from rulebook.features.filters.sizes import known_size, size
from rulebook.languages.ordering import sort_key

_NOT_TRAITS = frozenset({"name", "id", "index", "aliases", "reason", "spoiler", "origin"})
_MOST_FILTERS = 6
_MOST_SORTS = 12
_MOST_CHOICES = 32
_SHORT_MENU = 15
_LONGEST_CHOICE = 40
_EVERY = frozenset({"all", "any"})

Fields = Mapping[str, object]


@dataclass(frozen=True)
class Facet:
    """A field to filter by. `held` gives each entry's choices by position; `None` matches every choice."""

    field: str
    choices: Sequence[str]
    held: Sequence[Sequence[int] | None]
    remembered: bool


def facets(
    entries: Sequence[Fields], remember: Collection[str], chosen: Sequence[str] = (), language: str = "en"
) -> list[Facet]:
    """The `chosen` fields; or else the remembered ones and those that divide the list most evenly."""
    found = []
    for field in chosen or _fields(entries):
        name = next((name for name in remember if field.casefold() in (name, f"{name}s")), None)
        values = _values(entries, field, remembered=name is not None, limited=not chosen)
        counts = Counter(value for own in values for value in own)
        # If every entry has one remembered value, a reader who chose another would see an empty list.
        if not counts or (name and len(entries) in counts.values()) or min(counts.values()) == len(entries):
            continue
        recurs = 3 * sum(map(bool, values)) >= len(entries) and 2 * len(counts) <= counts.total()
        if name or chosen or recurs:
            commonest = max(*counts.values(), values.count([])) / max(counts.total(), len(entries))
            rank = (name is None, len(counts) > _SHORT_MENU, commonest)
            # A remembered field, such as `era`, keeps the book's order, which is likely to be by date.
            choices = (
                list(counts) if name else _ordered(counts, (entry.get(field) for entry in entries), language)
            )
            found.append((rank, _facet(name or field, choices, values, name is not None)))
    best = found if chosen else sorted(found, key=lambda pair: pair[0])[:_MOST_FILTERS]
    return [facet for _, facet in sorted(best, key=found.index)]


def _ordered(choices: Iterable[str], values: Iterable[object], language: str) -> list[str]:
    """As the schema lists them, or else by size, or else by the alphabet. `values` are the entries' own."""
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    ranks: dict[str, int] = {item: item._rank for item in items if isinstance(item, Ranked)}
    return sorted(
        choices, key=lambda each: (ranks.get(each, inf), known_size(each, language), sort_key(each, language))
    )


def _facet(field: str, ordered: list[str], values: Sequence[list[str]], remembered: bool) -> Facet:
    position = {choice: index for index, choice in enumerate(ordered)}
    held = [[position[value] for value in own] if own or not remembered else None for own in values]
    return Facet(field, ordered, held, remembered)


def numbers(entries: Sequence[Fields], language: str = "en") -> Mapping[str, list[float | None]]:
    """The fields that hold differing numbers, quoted or not, with each entry's."""
    columns: dict[str, list[float | None]] = {}
    for field in _fields(entries):
        found = [size(entry.get(field), language) for entry in entries]
        # Amounts can be compared only in one measure, so beside plain numbers the rest count as missing.
        units = {unit for _, unit in filter(None, found)}
        if len(units) == 1 or "" in units:
            unit = "" if "" in units else next(iter(units))
            columns[field] = [each[0] if each and each[1] == unit else None for each in found]
    useful = [
        (field, column)
        for field, column in columns.items()
        if 2 * column.count(None) <= len(entries) and len(set(column) - {None}) > 1
    ]
    return dict(useful[:_MOST_SORTS])


def words(value: object) -> list[str] | None:
    """A field's value as choices, or `None` when it is no kind of label."""
    items = value if isinstance(value, (list, tuple)) else [] if value is None else [value]
    named = [item.get("name") if isinstance(item, dict) else item for item in items]
    if all(isinstance(item, (str, int, float)) for item in named):
        return list(dict.fromkeys(str(item) for item in named if item != ""))
    return None


def _fields(entries: Sequence[Fields]) -> list[str]:
    fields = dict.fromkeys(field for entry in entries for field in entry)
    return [field for field in fields if isinstance(field, str) and str(field).lower() not in _NOT_TRAITS]


def _values(entries: Sequence[Fields], field: str, remembered: bool, limited: bool) -> list[list[str]]:
    """Each entry's choices, or none at all if the field does not hold labels."""
    values = []
    seen: set[str] = set()
    for entry in entries:
        own = words(entry.get(field))
        if own is None:
            return []
        seen.update(own)
        if limited and (len(seen) > _MOST_CHOICES or any(len(value) > _LONGEST_CHOICE for value in own)):
            return []
        values.append([] if remembered and _EVERY.intersection(map(str.casefold, own)) else own)
    return values
