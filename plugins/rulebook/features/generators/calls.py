"""Which `[[links]]` call a roll table or a generator, and which each one means."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from rulebook.model.addresses import page_key, site_path
from rulebook.model.book import Book, Page
from rulebook.model.ids import name_key
from rulebook.model.text import title
from rulebook.model.tree import Heading, Link, Node, Table
from rulebook.render.rollable.buttons import is_quiet

GENERATOR = "generator"
"""The class of a box whose text is a template."""


@dataclass(frozen=True, eq=False)
class Roller:
    """A roll table or a generator, and the page that shows it."""

    page: Page
    node: Node

    @cached_property
    def facts(self) -> dict[str, Any]:
        """What `render/rollable/marking.py` says of a table. A generator has only a name."""
        if self.is_generator:
            titles = (part for part in self.node.select("*[1]") if _is_title(part))
            return {"name": "".join(map(title, titles)), "columns": []}
        facts: dict[str, Any] = json.loads(self.node.attrib["data-roll-table"])
        return facts

    @property
    def is_generator(self) -> bool:
        return not isinstance(self.node, Table)

    @property
    def is_folded(self) -> bool:
        return self.page.is_spoiler or self.node.in_fold

    def copy(self) -> Node:
        """A table, or a generator's template. One of a single paragraph runs on in the text that calls it."""
        copy = self.node.copy()
        if self.is_generator:
            for part in filter(_is_title, copy.select("*[1]")):
                part.drop_tree()
            if [part.tag for part in copy] == ["p"]:
                copy.text = copy[0].tail = None
                copy[0].drop_tag()
        return copy

    def may_call(self, table: "Roller", page: Page) -> bool:
        """Whether it may roll `table` on `page`. Only a spoiler may call a spoiler of another page."""
        return not table.is_folded or self.is_folded or table.page is page

    @property
    def name(self) -> str:
        return str(self.facts["name"])

    @property
    def columns(self) -> list[str]:
        return [column["name"] for column in self.facts["columns"]]

    @property
    def id(self) -> str:
        """Unique in the whole site."""
        if self.is_generator:
            earlier = self.node.select(f"(preceding::* | ancestor::*)[contains(@class, '{GENERATOR}')]")
            return f"{self.page.url}#:{sum(map(_rolls, earlier))}"
        return f"{self.page.url}#{self.facts['key']}"


class Target(NamedTuple):
    """Where a link leads: a heading's words, and the roll tables up to the next, or else the generators."""

    heading: str
    tables: list[Roller]


class Call(NamedTuple):
    """`column` is the one that the link's words name, if they name one."""

    link: Link
    table: Roller
    column: int | None


class Calls:
    """Follows the links of one book. It reads no page until a table or a generator links to it."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self._pages = {page_key(unquote(page.url)): page for page in book.pages.values()}
        self._rollers: dict[Node, Roller] = {}
        self._anchors: dict[str, dict[str, Node]] = {}
        self._targets: dict[tuple[str, str], Target] = {}

    def rollers(self, page: Page) -> list[Roller]:
        return [self._roller(page, node) for node in rolling_nodes(page)]

    def links(self, page: Page, node: Node) -> Iterator[tuple[Link, Target]]:
        """The `[[links]]` among a table's results or in a generator. A row's own name is not one."""
        for link in node.every(Link):
            around = list(takewhile(lambda holder: holder is not node, link.lineage()))[1:]
            own = link.rule and any(holder.entry == link.rule for holder in around)
            inner = any(_is_title(holder) or _rolls(holder) for holder in around)
            if link.has_class("rb-link") and not (own or inner or is_quiet(link.getparent())):
                yield link, self._target(page, link.get("href", ""))

    def made_by(self, page: Page, node: Node) -> Iterator[Call]:
        """A link calls a table when that is the only one under the heading that it leads to."""
        for link, (heading, tables) in self.links(page, node):
            if len(tables) == 1:
                words, columns = name_key(title(link)), list(map(name_key, tables[0].columns))
                named = len(columns) > 1 and words in columns and words != name_key(heading)
                yield Call(link, tables[0], columns.index(words) if named else None)

    def _roller(self, page: Page, node: Node) -> Roller:
        return self._rollers.setdefault(node, Roller(page, node))

    def _target(self, source: Page, href: str) -> Target:
        page, anchor = self._pages.get(page_key(site_path(source, href))), unquote(urlsplit(href).fragment)
        if page is None:
            return Target("", [])
        if (page.path, anchor) not in self._targets:
            heading, nodes = self._under(page, anchor)
            found = [self._roller(page, each) for node in nodes for each in rolling_nodes(node)]
            tables = [roller for roller in found if not roller.is_generator]
            self._targets[page.path, anchor] = Target(heading, tables or found)
        return self._targets[page.path, anchor]

    def _under(self, page: Page, anchor: str) -> tuple[str, list[Node]]:
        """The heading at `anchor`, and what follows it up to the next. Nothing for an entry in full."""
        if page.path not in self._anchors:
            self._anchors[page.path] = {node.attrib["id"]: node for node in page.tree.having("id")}
        start = self._anchors[page.path].get(anchor) if anchor else next(iter(page.tree.select("*[1]")), None)
        if start is None or any(holder.entry for holder in start.lineage()):
            return "", []
        following = list(
            takewhile(lambda node: not node.every(Heading), start.select("following-sibling::*"))
        )
        if isinstance(start, Heading):
            return title(start), following
        return page.title, [start] if anchor else [start, *following]


def rolling_nodes(tree: Node | Page) -> list[Node]:
    """A page's roll tables and generators, in reading order."""
    boxes = f"descendant-or-self::*/@class[contains(., '{GENERATOR}')]/.."
    found = tree.select(f"descendant-or-self::table | {boxes}")
    return list(filter(_rolls, found))


def _rolls(node: Node) -> bool:
    return node.rolls if isinstance(node, Table) else node.has_class(GENERATOR)


def _is_title(node: Node) -> bool:
    return node.tag in ("summary", "caption") or node.has_class("admonition-title")
