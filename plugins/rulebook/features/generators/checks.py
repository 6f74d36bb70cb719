"""Calls that could never end or would grow too large, and generators that cannot mean what they say."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import groupby

from rulebook.features.generators.calls import Call, Calls, Roller
from rulebook.model.faults import Fault, Location, suggestion
from rulebook.model.ids import name_key
from rulebook.model.text import title
from rulebook.model.tree import Link, Node

DEEPEST = 10
"""Tables in one chain of calls."""

MOST_ROLLS = 200
"""Rolls that one result may need. The tray's log holds as many."""

MOST_CARRIED = 1_000_000
"""Characters of HTML in the tables that one page calls from others, and so must carry."""

_Graph = Mapping[Roller, Sequence[Call]]


def faults(calls: Calls) -> Iterator[Fault]:
    rollers = [roller for page in calls.book.pages.values() for roller in calls.rollers(page)]
    graph = {roller: list(calls.made_by(roller.page, roller.node)) for roller in rollers}
    for roller in rollers:
        if roller.is_generator:
            yield from _template_faults(calls, roller, graph[roller])
    yield from _overloaded(graph)
    try:
        called = {roller: [call.table for call in made] for roller, made in graph.items()}
        yield from _past_limits(graph, list(TopologicalSorter(called).static_order()))
    except CycleError as error:
        cycle = error.args[1][::-1]
        link = next(call.link for call in graph[cycle[0]] if call.table is cycle[1])
        names = " → ".join(f'"{roller.name}"' for roller in cycle)
        hint = "to mention a table without rolling it, use an ordinary Markdown link"
        yield Fault(_locate(cycle[0], link), f"these roll tables call each other in a cycle: {names}; {hint}")


def _template_faults(calls: Calls, generator: Roller, made: Sequence[Call]) -> Iterator[Fault]:
    if not made and not _dice(generator.node):
        message = "this generator has nothing to roll; give it dice, or a [[link]] to a roll table's heading"
        yield Fault(generator.page.locate("generator"), message)
    for link, table, _ in made:
        if not generator.may_call(table, generator.page):
            message = f'"{title(link)}" is a spoiler on another page; put this generator in a spoiler too'
            yield Fault(_locate(generator, link), message)
    for link, (heading, tables) in calls.links(generator.page, generator.node):
        words, rule = title(link), calls.book.rules.get(link.rule or "")
        columns = tables[0].columns if tables else []
        names = (*columns, *((rule.name, *rule.aliases) if rule else ()))
        # A link to a note's heading reads "Note › Heading".
        known = name_key(words) in map(name_key, names) or name_key(words).endswith(name_key(heading))
        if len(tables) > 1:
            kind = "generators" if tables[0].is_generator else "roll tables"
            message = f'"{heading}" has {len(tables)} {kind} under it; give each a heading of its own'
            yield Fault(_locate(generator, link), message)
        elif len(columns) > 1 and not known:
            hint = suggestion(words, columns) or f"; write [[{heading}]] for its whole row"
            yield Fault(_locate(generator, link), f'the table "{heading}" has no column "{words}"{hint}')


def _overloaded(graph: _Graph) -> Iterator[Fault]:
    size = cache(lambda table: len(table.node.inner_html()))
    for _, group in groupby((roller for roller in graph if graph[roller]), lambda roller: roller.page.path):
        waiting = list(group)
        first, reached = waiting[0], set(waiting)
        while waiting:
            fresh = {call.table for call in graph[waiting.pop()]} - reached
            reached |= fresh
            waiting += fresh
        carried = sum(size(table) for table in reached if table.page is not first.page)
        if carried > MOST_CARRIED:
            message = f"this page calls {carried:,} characters of tables, and the limit is {MOST_CARRIED:,}"
            yield Fault(_locate(first, graph[first][0].link), message)


def _past_limits(graph: _Graph, order: Sequence[Roller]) -> Iterator[Fault]:
    """`order` has each table after those that it calls. The first to pass a limit is the one at fault."""
    depths: dict[Roller, int] = {}
    sizes: dict[Roller, list[int]] = {}
    called = {call.table for made in graph.values() for call in made}
    for roller in order:
        made = graph[roller]
        depths[roller] = (not roller.is_generator or roller in called) + max(
            (depths[call.table] for call in made), default=0
        )
        if made or roller in called:
            sizes[roller] = _rolls_by_column(roller, made, sizes)
        if not made:
            continue
        if depths[roller] > DEEPEST:
            message = f'"{roller.name}" calls tables {depths[roller]} deep, and the limit is {DEEPEST}'
        elif (most := sum(sizes[roller])) > MOST_ROLLS:
            message = f'one result of "{roller.name}" may need {most:,} rolls, and the limit is {MOST_ROLLS}'
        else:
            continue
        yield Fault(_locate(roller, made[0].link), message)
        return


def _rolls_by_column(roller: Roller, made: Sequence[Call], sizes: Mapping[Roller, list[int]]) -> list[int]:
    """The most rolls that each column can need, largest first. A generator counts as one column."""
    needs = [(die, 1) for die in _dice(roller.node)]
    needs += [
        (link, sum(sizes[table]) if column is None else sizes[table][0]) for link, table, column in made
    ]
    if roller.is_generator:
        return [sum(count for _, count in needs)]
    by_cell: dict[Node, int] = defaultdict(int)
    for node, count in needs:
        by_cell[next((cell for cell in node.lineage() if cell.tag == "td"), node)] += count
    by_place: dict[int, int] = defaultdict(int)
    for cell, count in by_cell.items():
        place = len(cell.select("preceding-sibling::*"))
        by_place[place] = max(by_place[place], count)
    worst = sorted(by_place.values(), reverse=True) + [0] * len(roller.columns)
    own = (len(column["rolls"].split()) for column in roller.facts["columns"])
    return [dice + within for dice, within in zip(own, worst, strict=False)]


def _dice(node: Node) -> list[Node]:
    return node.select(".//button[@data-dice][not(ancestor::thead)]")


def _locate(roller: Roller, link: Link) -> Location:
    """The line of the link if the page spells it out, or else of the macro that brought it from data."""
    words, page = title(link), roller.page
    lines = page.source.splitlines()
    own = [number for number, line in enumerate(lines, 1) if f"[[{words}" in line or f"{words}]]" in line]
    in_rows = [
        number for number in own if ("|" in lines[number - 1].partition("[[")[0]) != roller.is_generator
    ]
    if own:
        return Location(page.file, (in_rows or own)[0])
    return page.locate("generator" if roller.is_generator else "roll_table(")
