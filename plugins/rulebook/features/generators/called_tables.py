"""Marks the links that call tables, and copies other pages' tables in, so that a roll fetches nothing."""

from collections.abc import Iterable
from functools import partial
from urllib.parse import urljoin, urlsplit

from lxml.html import tostring

from rulebook.features.generators.calls import Calls, Roller, rolling_nodes
from rulebook.features.rolling.outcomes import add_tables
from rulebook.markup import markup
from rulebook.model.addresses import relative
from rulebook.model.book import Page
from rulebook.model.tree import Node
from rulebook.render.rollable.marking import claim_key, dice_within


def carry_called_tables(calls: Calls, page: Page, tree: Node) -> None:
    """`tree` is the site's copy of the page. Only tables that a published page shows can be carried."""
    shown = [Roller(page, node) for node in rolling_nodes(tree)]
    waiting = [table for roller in shown for table in _mark_calls(calls, roller, roller.node, page)]
    own = {roller.id: roller.node for roller in shown if not roller.is_generator}
    carried: dict[str, Node] = {}
    while waiting:
        table = waiting.pop()
        if table.id in own:
            own[table.id].set("data-table", table.id)
        elif table.id not in carried:
            carried[table.id] = copy = table.copy()
            copy.set("data-table", table.id)
            waiting += _mark_calls(calls, table, copy, page)
            copy.rewrite_links(partial(_seen_from, page, table.page))
    _name_generators(roller for roller in shown if roller.is_generator)
    if not carried:
        return
    html = "".join(tostring(table, encoding=str) for table in carried.values())
    tree.add(markup("generators/carried.html", html=html))
    dice = (die for table in carried.values() for die in dice_within(table) if die not in page.dice)
    add_tables(tree, list(dice))


def _mark_calls(calls: Calls, roller: Roller, node: Node, page: Page) -> list[Roller]:
    """Gives the tables that are called by `node`, the copy of `roller` on `page`."""
    made = [call for call in calls.made_by(roller.page, node) if roller.may_call(call.table, page)]
    for link, table, column in made:
        link.set("data-calls", table.id)
        if column is not None:
            link.set("data-column", str(column))
    return [call.table for call in made]


def _name_generators(generators: Iterable[Roller]) -> None:
    """Give each the name by which an address holds its result."""
    taken: set[str] = set()
    for generator in generators:
        generator.node.set("data-generator", claim_key(generator.name, taken))


def _seen_from(page: Page, source: Page, address: str) -> str:
    """An address of `source`, as `page` must write it."""
    parts = urlsplit(address)
    if parts.scheme or address.startswith("/"):
        return address
    return relative(urljoin(f"/{source.url}", address)[1:], page.url)
