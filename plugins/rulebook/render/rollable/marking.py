"""Writes into a roll table what the roller needs, so that it has only to look a total up.

The table's dice are numbered. A result has `data-roll-0="1:3,5:5"` for the totals of die 0 that choose it,
and a button has `data-rolls="0 1"` for the dice that it throws. The table's `data-roll-table` is JSON:
its `name`, a `key` that is unique on its page, its `dice`, its `columns`, and how they are `joined`.
"""

import json
from collections.abc import Sequence
from itertools import chain, count, islice

from rulebook.model.ids import slug
from rulebook.model.text import title
from rulebook.model.tree import Die, Heading, Node, Table, make
from rulebook.render.rollable.announced import elements_above
from rulebook.render.rollable.choices import mark_choice
from rulebook.render.rollable.headers import says_only_roll, text_of
from rulebook.render.rollable.lookups import Cells, Lookup, Result, mark
from rulebook.render.rollable.tables import RollTable

_VAGUE = {"description", "effect", "name", "outcome", "text", "value"}


def mark_table(table: Node, found: RollTable, keys: set[str], language: str) -> None:
    """`keys` holds the keys that the page's earlier tables took, and gains this one's."""
    lookups: list[Lookup] = []
    columns = []
    for part in found.parts:
        rolls = " ".join(str(len(lookups) + step) for step in range(len(part.lookups)))
        lookups += [lookup.as_meant() for lookup in part.lookups]
        columns += [{"name": name, "rolls": rolls, "place": n} for n, name in enumerate(part.columns)]
        for lookup in lookups[-len(part.lookups) :]:
            for header in lookup.headers:
                header.button().attrib.update({"data-dice": lookup.die.notation, "data-rolls": rolls})
    _mark_results(lookups)
    dice = [lookup.die.notation for lookup in lookups]
    for cell in dict.fromkeys(cell for lookup in lookups for row in lookup.results for cell in row.cells):
        if die := mark_choice(cell, len(dice), language):
            dice.append(die.notation)
    _promote(table, found.head)

    name = _name(table, [name for part in found.parts for name in part.columns])
    key = claim_key(name, keys)
    classes = " ".join(table.strings("(ancestor-or-self::* | thead//*)/@class")).split()
    joined = next((word for word in ("apart", "together") if word in classes), None)
    facts = {"name": name, "key": key, "dice": dice, "columns": columns, "joined": joined}
    table.set("data-roll-table", json.dumps(facts, ensure_ascii=False, separators=(",", ":")))


def claim_key(name: str, taken: set[str]) -> str:
    """A spelling of `name` for an address, unlike any in `taken`, which gains it."""
    stem = slug(name) or "roll"
    key = next(key for key in chain([stem], (f"{stem}-{n}" for n in count(2))) if key not in taken)
    taken.add(key)
    return key


def dice_within(node: Node) -> list[str]:
    """The dice of every button and roll table in `node`. A grid's second die has no button."""
    tables = (json.loads(table.attrib["data-roll-table"]) for table in node.every(Table) if table.rolls)
    buttons = (die.notation for die in node.every(Die) if die.notation)
    return [*buttons, *(die for facts in tables for die in facts["dice"])]


def _mark_results(lookups: Sequence[Lookup]) -> None:
    """Rows are marked where each result is the rest of its row, and otherwise cells."""
    by_row = all(_ends_row(result) for lookup in lookups for result in lookup.results)
    for number, lookup in enumerate(lookups):
        for totals, label, cells in lookup.results:
            for cell in cells[0].itersiblings(preceding=True) if by_row else [label]:
                cell.set("data-range", "")
            for element in islice(cells[0].iterancestors(), 1) if by_row else cells:
                mark(element, number, lookup.die, totals)


def _ends_row(result: Result) -> bool:
    cells = result.cells
    return bool(cells) and cells[-1].getnext() is None and cells[-1].getparent() is result.label.getparent()


def _name(table: Node, columns: Sequence[str]) -> str:
    """The table's caption, or its one column's heading if that adds anything, or the heading above it."""
    heading = next((element for element in elements_above(table) if isinstance(element, Heading)), None)
    above = "" if heading is None else title(heading)
    telling = [
        name
        for name in columns
        if not (says_only_roll(name) or name.lower() in _VAGUE or above.lower().startswith(name.lower()))
    ]
    caption = "".join(table.strings("caption//text()"))
    names = (caption, *(telling if len(columns) == 1 else ()), above, *columns)
    return next((" ".join(name.split()) for name in names if name.strip()), "")


def _promote(table: Node, rows: Cells) -> None:
    """Make `rows` the table's head, leaving out a blank one."""
    head = table.find("thead")
    if head is None:
        head = make("thead")
        next(table.iterchildren("tbody", "tr")).addprevious(head)
    for row in rows:
        head.append(row)
        if not text_of(row):
            head.remove(row)
        for cell in row.iterchildren("td"):
            cell.tag = "th"
