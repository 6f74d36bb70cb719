"""`deck()` and `draw_chance()`: cards or tokens to draw from, and the odds of a draw."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from rulebook.features.decks.standard import StandardCard
from rulebook.languages.wording import Wording
from rulebook.markup import markup
from rulebook.mechanics.keys import field
from rulebook.model.ids import slug
from rulebook.model.text import title
from rulebook.model.tree import parse
from rulebook.render.filters import where
from rulebook.render.macros.collections import Columns, TableRow, record_table
from rulebook.render.stash import block, current, restore
from rulebook.runtime.decks import chance_of_drawing

MOST_CARDS = 10_000

_Card = Mapping[Any, Any]
_Cards = Iterable[Any] | Mapping[Any, Any]


def deck(cards: _Cards, caption: str = "", columns: Columns = None, home: bool = True) -> str:
    """A deck that the reader draws from, over a table of its cards. The browser knows only that table."""
    records = _records(cards)
    listing = record_table(records, columns, "", home)
    seen: Counter[str] = Counter()
    for record, row in zip(records, listing.rows, strict=True):
        key = _card_key(record, row)
        seen[key] += 1
        row.attributes["data-card"] = key if seen[key] == 1 else f"{key} {seen[key]}"
        row.attributes["data-count"] = _count(record)
    for column in listing.columns:
        if str(column.key).lower() == "count":  # It describes the deck, so a drawn card leaves it out.
            column.attributes["data-counts"] = ""
    packs = {record.key.partition("-")[0] if isinstance(record, StandardCard) else "" for record in records}
    name = caption or listing.collection or min(packs)
    return block(
        markup(
            "decks/deck.html",
            key=slug(name) or "deck",
            caption=caption,
            standard="" not in packs,
            size=sum(map(_count, records)),
            listing=listing.html(),
            label=Wording(current().labels),
        )
    )


def _card_key(card: _Card, row: TableRow) -> str:
    """What a reader's stored deck knows the card by. Without an id, that is the words of its first cell."""
    if isinstance(card, StandardCard):
        return card.key
    return row.entry.id if row.entry else title(parse(restore(row.cells[0])))


def draw_chance(cards: _Cards, draw: int = 1, at_least: int = 1, **wanted: Any) -> Fraction:
    """The chance that `draw` cards from the full deck hold `at_least` whose fields have these values."""
    records = _records(cards)
    if not wanted:
        raise ValueError('say which cards are wanted, as in draw_chance(cards, suit="Hearts")')
    # A rank such as 7 is text on a standard card.
    spelt = {k: str(v) for k, v in wanted.items()} if isinstance(records[0], StandardCard) else wanted
    hits = sum(map(_count, where(records, **spelt)))
    if not hits:
        raise ValueError(f"no card has {' and '.join(f'{key} {value!r}' for key, value in wanted.items())}")
    return chance_of_drawing(sum(map(_count, records)), hits, draw, at_least)


def _records(cards: _Cards) -> list[_Card]:
    """A mapping gives each name its count, and a list of names may repeat them."""
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise ValueError(f"a deck is a list of cards, or a mapping from name to count, not {cards!r:.40}")
    listed = [] if isinstance(cards, Mapping) else list(cards)
    if listed and all(isinstance(card, Mapping) for card in listed):
        records = listed
    elif any(isinstance(card, Mapping | list) for card in listed):
        raise ValueError("a deck's cards must be all names or all mappings")
    else:
        counts = cards if isinstance(cards, Mapping) else Counter(listed)
        repeats = any(count != 1 for count in counts.values())
        records = [{"name": name} | ({"count": count} if repeats else {}) for name, count in counts.items()]
    if not 0 < (size := sum(map(_count, records))) <= MOST_CARDS:
        raise ValueError(f"a deck has from 1 to {MOST_CARDS:,} cards, not {size:,}")
    return records


def _count(card: _Card) -> int:
    count = field(card, "count")
    if count is not None and (type(count) is not int or count < 0):
        raise ValueError(f'the count of "{field(card, "name")}" must be a whole number, not {count!r:.40}')
    return 1 if count is None else count
