"""A table headed by a die becomes rollable, if its rows fit that die."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rulebook.dice import TooCostly
from rulebook.model.tree import Table
from rulebook.render.rollable.announced import announced_parts
from rulebook.render.rollable.buttons import is_quiet
from rulebook.render.rollable.headers import named_dice, read_header, text_of
from rulebook.render.rollable.lookups import Cells, Lookup, Part
from rulebook.render.rollable.ranges import misfits, reach
from rulebook.render.rollable.shapes import across, downward, grid, sideways
from rulebook.render.rollable.spans import fill_spans

_MOST_FAULTS = 20


class RollTable(NamedTuple):
    """How a table is rolled. `head` holds the rows down to the one that names its die."""

    parts: Sequence[Part]
    head: Cells


def read_table(table: Table, language: str, report: Callable[[str, str], None]) -> RollTable | None:
    """Nothing for what is no roll table. Where one is surely meant, `report` is told what is wrong."""
    rows = table.rows
    if len(rows) < 2 or not len(rows[0]) or is_quiet(table):
        return None
    copies = fill_spans(table)
    # Merged cells are used in many ways, so a table that has them and does not fit is not at fault.
    found = _read(table, rows, language, (lambda *_: None) if copies else report)
    for copy in () if found else copies:
        copy.drop_tree()
    return found


def _read(table: Table, rows: Cells, language: str, report: Callable[[str, str], None]) -> RollTable | None:
    cells = [row.select("*") for row in rows]
    try:
        # The die may stand under a blank header or a title.
        for index in range(2 if sum(bool(text_of(cell)) for cell in cells[0]) <= 1 else 1):
            head, body = cells[index], cells[index + 1 :]
            if len(head) > 1 and (parts := _headed(cells[0] if index else [], head, body, language)):
                if faults := [lookup for lookup in _lone_lookups(parts) if not lookup.fits()]:
                    _report(faults[0].as_meant(), head, body, report)
                    return None
                return RollTable(parts, rows[: index + 1])
        # A die that was only guessed is not reported if the rows do not fit it.
        for parts in announced_parts(table, cells[0], cells[1:], language):
            if parts and all(lookup.fits() for lookup in _lone_lookups(parts)):
                return RollTable(parts, rows[:1])
    except TooCostly:
        pass
    return None


def _headed(title: Cells, head: Cells, body: Sequence[Cells], language: str) -> list[Part]:
    """The table as its own header describes it."""
    first = read_header(head[0], language)
    dice = named_dice(text_of(head[0]), language)
    if (first or len(dice) == 2) and not head[0].select(".//a | .//button | .//*[@class='no-dice']"):
        along = [die for cell in title[1:] for die in named_dice(text_of(cell), language)]
        if parts := grid(head[0], [*([first.die] if first else dice), *along], head, body):
            return parts
    if not first:
        return []
    headers = {place: header for place, cell in enumerate(head) if (header := read_header(cell, language))}
    if parts := downward(headers, head, body):
        return parts if first.bare or len(parts[0].lookups[0].results) > 1 else []
    # A first column full of dice is a list of dice.
    return [] if any(row and read_header(row[0], language) for row in body) else sideways(first, head, body)


def _lone_lookups(parts: Sequence[Part]) -> Iterator[Lookup]:
    """Dice that follow one another are known to fit by the time that they make a part."""
    return (part.lookups[0] for part in parts if len(part.lookups) == 1)


def _report(lookup: Lookup, head: Cells, body: Sequence[Cells], report: Callable[[str, str], None]) -> None:
    totals, spans = reach(lookup.die.notation), [span for row in lookup.rows for span in row]
    spans_die = min(spans).holds(totals[0]) and max(spans).holds(totals[-1])
    meant = spans_die or any(header.bare for header in lookup.headers)
    # Numbers along both edges make a grid, which is read in some way of its own.
    if meant and (lookup.results[0].label in head or not across(head[1:], [])):
        for fault in list(misfits(lookup.die, lookup.rows))[:_MOST_FAULTS]:
            result = lookup.results[fault.row]
            report(_needle([[result.label, *result.cells], *body[:_MOST_FAULTS]]), fault.message)


def _needle(places: Sequence[Cells]) -> str:
    """Text that the source spells the same way, and that first appears in the earliest of these places."""
    fallback = ""
    for place in filter(None, places):
        earlier = "\n".join(place[0].xpath("preceding::text()"))
        texts = (text for cell in place for text in cell.itertext())
        stretches: list[str] = [found.strip() for text in texts for found in re.findall(r"\w[\w –-]*", text)]
        fallback = fallback or max(stretches, key=len, default="")
        if fresh := [stretch for stretch in stretches if len(stretch) > 2 and stretch not in earlier]:
            return max(fresh, key=len)
    return fallback
