"""The shapes of a roll table: ranges down its columns, along its header, or both."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, pairwise

from rulebook.dice import Expression, parse
from rulebook.dice.nodes import Span
from rulebook.model.tree import Node
from rulebook.render.rollable.headers import Header, text_of
from rulebook.render.rollable.lookups import Cells, Lookup, Part, Result, is_blank, results_of
from rulebook.render.rollable.ranges import Totals, extent, misfits, read_totals


def downward(headers: Mapping[int, Header], head: Cells, body: Sequence[Cells]) -> list[Part]:
    """Ranges in the first column, and in any other that `headers` gives a die.

    Rows that do not fit a lone die are given back as they are, so that the fault can be named.
    """
    lookups, blocks = _range_columns(headers, head, body), []
    starts = [place for place in lookups if place - 1 not in lookups]
    for start, stop in pairwise([*starts, len(head)]):
        own = [lookup for place, lookup in lookups.items() if start <= place < stop]
        names = [text_of(cell) for cell in head[start + len(own) : stop]]
        blocks.append(_block(own, names, [row[start:stop] for row in body]))
    return _unfolded([part for block in blocks for part in block]) if all(blocks) else []


def _range_columns(headers: Mapping[int, Header], head: Cells, body: Sequence[Cells]) -> dict[int, Lookup]:
    """By their places. There are none unless the first column is one."""
    places = (place for place, cell in enumerate(head[:-1]) if place in headers or not text_of(cell))
    columns = {place: results_of(row[place:] for row in body) for place in places}
    first = Lookup(headers[0].die, [headers[0]], columns.get(0, []))
    if not first.results:
        return {}
    lookups = {0: first}
    for place, results in list(columns.items())[1:]:
        header = headers.get(place)
        lookup = Lookup(header.die, [header], results) if header else Lookup(first.die, [], results)
        after_results = place - 1 not in lookups
        if header:
            holds_ranges = header.bare or lookup.fits() or (after_results and header.die == first.die)
        else:
            holds_ranges = after_results and not text_of(head[place]) and not first.fits()
        if results and holds_ranges:
            lookups[place] = lookup
    return lookups


def _block(lookups: Sequence[Lookup], names: Sequence[str], rows: Sequence[Cells]) -> list[Part]:
    """Columns of ranges before the same results: dice rolled in turn, or a choice of dice."""
    count = len(lookups)
    if count > 1:
        ranged = [row for row in rows if row[count:] and any(read_totals(text_of(c)) for c in row[:count])]
        with suppress(_Misfit):
            found = list(_nested(lookups, ranged, 0))
            steps = [
                lookup._replace(results=[result for place, result in found if place == own])
                for own, lookup in enumerate(lookups)
            ]
            return [Part(steps, names)]
    others = [
        lookup._replace(results=results_of([row[place], *row[count:]] for row in rows if row[place:]))
        for place, lookup in enumerate(lookups)
    ]
    whole = count == 1 or all(lookup.fits() for lookup in others)
    return [Part([lookup], [] if place else names) for place, lookup in enumerate(others)] if whole else []


class _Misfit(Exception):
    """Some rows are no whole table for their die."""


def _nested(lookups: Sequence[Lookup], rows: Sequence[Cells], place: int) -> Iterator[tuple[int, Result]]:
    """Each row's totals for each die that it needs. A blank range repeats the one above."""
    labels = [text_of(row[place]) for row in rows if place < len(lookups)]
    if len(rows) == 1 and all(map(is_blank, labels)):
        return
    carried: list[Totals] = []
    for label in labels:
        carried.append(carried[-1] if carried and is_blank(label) else read_totals(label))
    groups = [
        (totals, [row for _, row in members])
        for totals, members in groupby(zip(carried, rows, strict=False), key=lambda pair: pair[0])
    ]
    if not labels or not all(carried) or any(misfits(lookups[place].die, [totals for totals, _ in groups])):
        raise _Misfit
    for totals, members in groups:
        yield from ((place, Result(totals, row[place], row[len(lookups) :])) for row in members)
        yield from _nested(lookups, members, place + 1)


def _unfolded(parts: Sequence[Part]) -> list[Part]:
    """Parts side by side are tables of their own if each is whole. Otherwise they are folds of one."""
    joined: list[Part] = []
    for part in parts:
        (lookup, *more), last = part.lookups, joined[-1].lookups if joined else []
        if len(last) == 1 and not more and last[0].die == lookup.die and not last[0].fits():
            whole = Lookup(
                lookup.die, [*last[0].headers, *lookup.headers], [*last[0].results, *lookup.results]
            )
            part = Part([whole], joined.pop().columns)
        joined.append(part)
    return joined


def across(head: Cells, body: Sequence[Cells]) -> list[Result]:
    """The ranges along `head`, each with the cells under it."""
    return results_of([cell, *(row[n] for row in body if n < len(row))] for n, cell in enumerate(head))


def sideways(header: Header, head: Cells, body: Sequence[Cells]) -> list[Part]:
    """Ranges along `head`. When the die stands in that row too, the first column names the others."""
    named = head[0] is header.cell
    results = across(head[named:], [row[named:] for row in body])
    names = [text_of(row[0]) if named and row else "" for row in body]
    return [Part([Lookup(header.die, [header], results)], names)] if len(results) > 1 and body else []


def grid(corner: Node, dice: Sequence[Expression], head: Cells, body: Sequence[Cells]) -> list[Part]:
    """Ranges along both edges: a die for each, or one die whose digits are the row and the column."""
    if len(across(head[1:], [])) < 2 or not (rows := results_of(body)):
        return []
    columns = across(head[1:], [row[1:] for row in body])
    for pair in _pairs(dice):
        down, along = (Lookup(die, [], results) for die, results in zip(pair, (rows, columns), strict=True))
        if down.fits() and along.fits():
            return [Part([down._replace(headers=[Header(corner, down.die)]), along], [""])]
    low, high = extent([result.totals for result in (*rows, *columns)])
    if len(dice) != 1 or low < 0 or high > 100:
        return []
    for tens in (10, 1):
        results = [
            Result(_sums(row.totals, tens, column.totals), row.label, [cell])
            for row in rows
            for column in columns
            for cell in row.cells
            if cell in column.cells
        ]
        lookup = Lookup(dice[0], [Header(corner, dice[0])], results)
        if lookup.fits():
            return [Part([lookup], [""])]
    return []


def _pairs(dice: Sequence[Expression]) -> list[Sequence[Expression]]:
    """Which die might choose the row and which the column. `d6` and `2d6` may each mean two d6s."""
    if len(dice) == 1:
        return [[parse(re.sub(r"^2(?=d[0-9]+$)", "", dice[0].notation))] * 2]
    return [dice, dice[::-1]] if len(dice) == 2 else []


def _sums(row: Totals, tens: int, column: Totals) -> Totals:
    starts = [tens * total for low, high in row for total in range(low, high + 1)]
    return tuple(Span(start + low, start + high) for start in starts for low, high in column)
