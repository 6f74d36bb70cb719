"""Reads a page's tree for its headings, rules and entries, and makes every anchor on it unique."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rulebook.markup import markup
from rulebook.model import tree
from rulebook.model.book import Rule
from rulebook.model.entries import is_secret, is_yes
from rulebook.model.faults import Location
from rulebook.model.ids import name_key, slug
from rulebook.model.tree import Node
from rulebook.render.sources import Source

FULL, HEADING, ROW = range(3)
"""The ways a page can show an entry, from the strongest claim to be its home to the weakest."""

_WORDS = "descendant::text()[not(ancestor::*[@class='rb-origin' or @class='headerlink'])]"
_GIVEN_ID = re.compile(r"\{:?[^{}#\n]*#([^\s}]+)")


class Heading(NamedTuple):
    """A heading. `rule` is set when its author gave it an id; `entry` when it was written from one's name."""

    level: int
    title: str
    anchor: str
    rule: str | None
    entry: str | None
    aliases: tuple[str, ...]
    origin: str | None
    reason: str | None
    spoiler: bool
    folded: bool


class Placement(NamedTuple):
    """An entry that is shown at `anchor`."""

    entry: str
    anchor: str
    claim: int
    spoiler: bool


@dataclass(frozen=True)
class Outline:
    headings: tuple[Heading, ...]
    placements: tuple[Placement, ...]
    anchors: frozenset[str]

    @cached_property
    def order(self) -> dict[str, int]:
        """The place of each heading's anchor on the page, and then of each table row's."""
        anchors = dict.fromkeys(
            [heading.anchor for heading in self.headings] + [shown.anchor for shown in self.placements]
        )
        return {anchor: place for place, anchor in enumerate(anchors)}


def outline(root: Node, names: Mapping[str, set[str]]) -> Outline:
    """`names` maps each entry name that the page printed to the ids of the entries that have it."""
    anchors: set[str] = {*root.strings("descendant::*/@id"), *root.strings("descendant::a/@name")}
    headings, placements, seen = [], [], set()

    def claim(element: Node, wanted: str) -> str:
        anchor = next(name for name in _spellings(wanted or "section") if name not in anchors)
        anchors.add(anchor)
        element.set("id", anchor)
        return anchor

    for element in root.every(tree.Heading):
        title = " ".join("".join(element.strings(_WORDS)).split())
        marked = is_yes(element.attrib.pop("spoiler", None))
        _mark_section(element, folded=marked or element.is_folded)
        secret = marked or element.in_spoiler
        folded = marked or (secret and element.in_fold)
        section = element.getparent()
        shown = section.get("data-entry") if section is not None and section[0] is element else None
        given = element.get("id")
        rule = given if element.attrib.pop("data-rule", None) is not None else None
        anchor = given if given and given not in seen else claim(element, shown or given or slug(title))
        seen.add(anchor)
        entry = None if shown else _written_from(title, rule, names)
        if shown and section is not None and section.attrib.pop("data-home", None) is not None:
            placements.append(Placement(shown, anchor, FULL, secret))
        elif entry:
            placements.append(Placement(entry, anchor, HEADING, secret))
        aliases = tuple(filter(None, map(str.strip, element.attrib.pop("aliases", "").split(","))))
        origin, reason = element.attrib.pop("origin", None), element.attrib.pop("reason", None)
        if origin:
            element.add(markup("render/origin.html", origin=origin, reason=reason))
        headings.append(
            Heading(element.level, title, anchor, rule, entry, aliases, origin, reason, secret, folded)
        )

    placed = {placement.entry for placement in placements}
    for row in root.select("descendant::tr[@data-home]"):
        del row.attrib["data-home"]
        if (shown := row.attrib["data-entry"]) not in placed:
            placed.add(shown)
            placements.append(Placement(shown, claim(row, shown), ROW, row.in_spoiler))
    return Outline(tuple(headings), tuple(placements), frozenset(anchors))


def heading_rules(found: Outline, source: Source) -> tuple[Rule, ...]:
    """One for each heading to which its author gave an id."""
    headings = [heading for heading in found.headings if heading.rule is not None]
    lines: dict[str, list[int]] = {}
    for number, line in enumerate(source.text.split("\n") if headings else (), 1):
        if "{" in line and (match := _GIVEN_ID.search(line)):
            lines.setdefault(match[1], []).append(number)
    return tuple(
        Rule(
            id=heading.rule or "",
            name=heading.title,
            location=Location(source.file, (lines.get(heading.rule or "") or [1]).pop(0)),
            page=source.path,
            anchor=heading.anchor,
            aliases=heading.aliases,
            origin=heading.origin,
            reason=heading.reason,
            spoiler=heading.spoiler or is_secret(source.front_matter.meta),
        )
        for heading in headings
    )


def contents(headings: tuple[Heading, ...], deepest: int) -> tuple[Mapping[str, Any], ...]:
    """The headings as a tree, in the form that Markdown's `toc` gives. Those in spoilers are left out."""
    top: list[dict[str, Any]] = []
    trail: list[dict[str, Any]] = []
    for heading in headings:
        if heading.level > deepest or heading.folded:
            continue
        item = {"level": heading.level, "id": heading.anchor, "name": heading.title, "children": []}
        while trail and trail[-1]["level"] >= heading.level:
            trail.pop()
        (trail[-1]["children"] if trail else top).append(item)
        trail.append(item)
    return tuple(top)


def _mark_section(heading: tree.Heading, folded: bool) -> None:
    """A heading's mark holds for all that stands under it."""
    if folded or heading.is_spoiler:
        for node in heading.section():
            node.set("data-spoiler" if folded else "data-search-exclude", "")


def _spellings(anchor: str) -> Iterator[str]:
    yield anchor
    number = 0
    while number := number + 1:
        yield f"{anchor}_{number}"


def _written_from(title: str, rule: str | None, names: Mapping[str, set[str]]) -> str | None:
    if not names:
        return None
    ids = names.get(name_key(title)) or names.get(name_key(re.split(r"[(:,]|\s[-–—]\s", title)[0]), set())
    if rule in ids:
        return rule
    return next(iter(ids)) if len(ids) == 1 else None
