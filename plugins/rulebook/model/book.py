"""A rendered book: what the site, the printer and the exporters all start from."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from rulebook.model.audience import LeftOut
from rulebook.model.entries import Entry, is_secret, is_yes
from rulebook.model.excerpts import Excerpt, Referrer, excerpt, referrers
from rulebook.model.faults import Fault, Location, first_line_with
from rulebook.model.passages import Passage, cut
from rulebook.model.tree import Node


def is_unsearched(meta: Mapping[str, Any]) -> bool:
    """Whether this front matter keeps its page out of search."""
    search = meta.get("search")
    return isinstance(search, Mapping) and is_yes(search.get("exclude"))


def filters_of(meta: Mapping[str, Any]) -> list[str]:
    """The fields that this front matter names under `filters`."""
    named = meta.get("filters")
    fields = named.split(",") if isinstance(named, str) else named if isinstance(named, list) else []
    return [str(field).strip() for field in fields]


@dataclass(frozen=True)
class Page:
    """One rendered page. Addresses in `tree` are relative to `url`, which is relative to the site's root.

    Every output reads the same `tree`, so one that changes it takes a `copy()`. `homes` maps the anchor of
    each rule that lives here to its id.
    """

    path: str
    url: str
    title: str
    meta: Mapping[str, Any]
    tree: Node
    homes: Mapping[str, str]
    toc: tuple[Mapping[str, Any], ...]
    anchors: frozenset[str]
    dice: tuple[str, ...]
    volume: str | None
    file: str
    source: str

    @cached_property
    def is_spoiler(self) -> bool:
        return is_secret(self.meta)

    @cached_property
    def hides_text(self) -> bool:
        """Whether the text of its rules is read on this page alone."""
        return self.is_spoiler or is_unsearched(self.meta)

    @cached_property
    def select(self) -> Callable[[str], list[Node]]:
        """`tree.select`, remembered, since `mkdocs serve` checks every page again after each save."""
        return cache(self.tree.select)

    @cached_property
    def passages(self) -> list[Passage]:
        return cut(self.tree, self.homes)

    @cached_property
    def passages_of(self) -> Mapping[str | None, list[Passage]]:
        """By the id of their rule."""
        found = defaultdict(list)
        for passage in self.passages:
            found[passage.rule].append(passage)
        return found

    def locate(self, text: str) -> Location:
        """The first line of the author's file that holds `text`, or else its first line."""
        return first_line_with(text, self.source, self.file)


@dataclass(frozen=True)
class Rule:
    """Anything with a permanent id: an entry of a collection, or a heading marked `{#id}`.

    `page` is the path of the page that shows it. An entry that no page shows has none, and its own page
    is in `Book.loose`.
    """

    id: str
    name: str
    location: Location
    page: str | None = None
    anchor: str = ""
    aliases: tuple[str, ...] = ()
    origin: str | None = None
    reason: str | None = None
    spoiler: bool = False
    entry: Entry | None = None


@dataclass(frozen=True)
class Volume:
    """One of the books that a site holds. `pages` are paths in reading order."""

    id: str
    title: str
    pages: tuple[str, ...]
    subtitle: str = ""
    author: str = ""
    series: str | None = None
    cover: str | None = None
    front: str | None = None
    back: str | None = None
    spine: str | None = None
    paper: str | None = None


@dataclass(frozen=True)
class WholeData:
    """What cards and tools may ask for by name, though no page shows it. Other readers' entries are gone.

    The `collections` are as cards print them. The `files` still hold fields that start with an underscore,
    and the entries that the pages which list their collection have `passed_over`.
    """

    files: Mapping[str, Any]
    collections: Callable[[], Mapping[str, tuple[Entry, ...]]]
    passed_over: Mapping[str, Entry]
    assets: Mapping[str, Path]


@dataclass(frozen=True)
class Book:
    """Every published page and rule, linked. What is private, or what no page shows, is already gone.

    `pages` is keyed by path under `docs/`, in reading order.
    `loose` holds, by id, a page at `r/<id>/` for each entry that has no other home.
    `entry_page` makes such a page for any entry.
    """

    title: str
    url: str | None
    language: str
    translation: str
    """The code of its language if it translates another book of the site, and else empty."""
    root: Path
    pages: Mapping[str, Page]
    rules: Mapping[str, Rule]
    volumes: tuple[Volume, ...]
    loose: Mapping[str, Page]
    entry_page: Callable[[Entry], Page]
    collections: Mapping[str, tuple[Entry, ...]]
    data: Mapping[str, Any]
    whole_data: WholeData
    readers: frozenset[str]
    left_out: LeftOut
    assets: Mapping[str, Path]
    mechanics: Mapping[str, Path]
    faults: tuple[Fault, ...]

    @cached_property
    def excerpts(self) -> Mapping[str, Excerpt]:
        return {key: excerpt(self, rule) for key, rule in self.rules.items()}

    @cached_property
    def referrers(self) -> Mapping[str, list[Referrer]]:
        return referrers(self)

    def page_of(self, rule: Rule) -> Page:
        """The page that shows `rule`, which for an entry that no other shows is its own."""
        return self.pages[rule.page] if rule.page else self.loose[rule.id]

    def title_of(self, page: Page) -> str:
        """The title of the book that holds `page`, or else the site's."""
        return next((volume.title for volume in self.volumes if volume.id == page.volume), self.title)

    def is_secret(self, page: Page, passage: Passage) -> bool:
        """Whether the page, the rule or a fold around it makes the whole passage a spoiler."""
        return (
            passage.veiled
            or page.is_spoiler
            or (passage.rule is not None and self.rules[passage.rule].spoiler)
        )

    def address(self, rule: Rule) -> str:
        """Where `rule` is read, relative to the site's root."""
        if rule.page is None:
            return f"r/{rule.id}/"
        return f"{self.pages[rule.page].url}#{rule.anchor}"
