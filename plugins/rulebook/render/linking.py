"""Gives every link of a page its address, once the whole book is known."""

import posixpath
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from urllib.parse import quote, unquote

from markupsafe import Markup

from rulebook.markup import markup
from rulebook.model.addresses import Addresses, relative
from rulebook.model.book import Page, Rule, Volume
from rulebook.model.faults import Fault, suggestion
from rulebook.model.ids import slug
from rulebook.model.tree import Node, parse
from rulebook.render.dead_links import DeadLinks
from rulebook.render.outline import ROW, contents
from rulebook.render.pages import UnlinkedPage, dice_in
from rulebook.render.quotes import curl_apostrophes
from rulebook.render.rules import Names, Unknown
from rulebook.render.stash import EMBEDS, Wanted
from rulebook.render.vault.embeds import Embedder, settle_embeds
from rulebook.render.vault.notes import Notes
from rulebook.render.vault.targets import anchor_of, words_for


class _Target(NamedTuple):
    """Where a link leads; with no `address` it is plain words. `words` are for a link that has none."""

    address: str | None
    rule: str | None = None
    words: str = ""


@dataclass
class Linker:
    """What linking needs to know of the whole book. Faults gather in `faults`.

    A book is `partial` when one of its files did not load.
    `pages` are the published ones, but `addresses` knows the others too. The rules and the paths that links
    lead to gather in `reached_rules` and `reached_paths`.
    """

    pages: Mapping[str, UnlinkedPage]
    rules: Mapping[str, Rule]
    private_rules: Mapping[str, Rule]
    private_pages: Collection[str]
    volumes: Sequence[Volume]
    addresses: Addresses
    toc_depth: int
    partial: bool
    curls: bool
    labels: Mapping[str, str]
    unmarked: str | None
    faults: list[Fault] = field(default_factory=list)
    linked: dict[str, tuple[object, Page]] = field(default_factory=dict)
    """Each page with what it was made from, so that under `mkdocs serve` an unchanged one is kept."""

    def __post_init__(self) -> None:
        self._volume_of: dict[str, str | None] = dict.fromkeys(self.pages)
        self._volume_of.update({path: book.id for book in reversed(self.volumes) for path in book.pages})
        self._names = Names(self.rules, self._volume_of)
        self._dead = DeadLinks(
            self.pages, self.rules, Names(self.private_rules, {}), self.partial, self.faults
        )
        self._notes = Notes(self.pages, self.private_pages, self.addresses, self._dead)
        self.reached_rules: set[str] = set()
        self.reached_paths: set[str] = set()
        self._rule_at = {(rule.page, rule.anchor): rule.id for rule in self.rules.values()}
        self._rule_at |= {(r.page, ""): r.id for r in self.rules.values() if r.entry and r.entry.note}
        self._homes: dict[str, dict[str, str]] = {}
        for rule in self.rules.values():
            self._homes.setdefault(rule.page or own_page(rule.id), {})[rule.anchor or rule.id] = rule.id
        self._home_rows = {
            (path, placement.entry)
            for path, page in self.pages.items()
            for placement in page.outline.placements
            if placement.claim == ROW and (shown := self.rules.get(placement.entry)) and shown.page == path
        }

    def link(self, page: UnlinkedPage) -> Page:
        source, embedder = page.source, Embedder(self._notes, self._link_part)
        targets = {number: self._target(wanted, page, embedder) for number, wanted in page.wanted.items()}
        homes, volume = self._homes.get(source.path, {}), self._volume_of.get(source.path)
        inputs = page, targets, homes, volume
        if source.path not in self.linked or self.linked[source.path][0] != inputs:
            self.linked[source.path] = inputs, self._page(page, targets, homes, volume)
        return self.linked[source.path][1]

    def _page(
        self,
        page: UnlinkedPage,
        targets: Mapping[str, _Target | Markup],
        homes: Mapping[str, str],
        volume: str | None,
    ) -> Page:
        source, tree = page.source, parse(page.html)
        _fill_links(tree, page.wanted, targets)
        for mark in tree.select(".//span[@class='rb-origin']") if self.unmarked else ():
            if mark.get("data-origin") == self.unmarked:
                mark.drop_tree()
        embeds = any(wanted.kind in EMBEDS for wanted in page.wanted.values())
        if embeds:
            settle_embeds(tree)
        return Page(
            path=source.path,
            url=source.url,
            title=page.title,
            meta=page.meta,
            tree=tree,
            homes=homes,
            toc=contents(page.outline.headings, self.toc_depth),
            anchors=page.outline.anchors,
            dice=dice_in(tree) if embeds else page.dice,
            volume=volume,
            file=source.file,
            source=source.text,
        )

    def _link_part(self, part: Node, page: UnlinkedPage, embedder: Embedder) -> None:
        numbers = (number for number in part.strings(".//@data-link") if number in page.wanted)
        _fill_links(part, page.wanted, {n: self._target(page.wanted[n], page, embedder) for n in numbers})

    def _rule_address(self, rule: Rule, page_url: str) -> str:
        if rule.page is None:
            return relative(f"r/{quote(rule.id)}/", page_url)
        return relative(f"{self.addresses.urls[rule.page]}#{quote(rule.anchor)}", page_url)

    def _target(self, wanted: Wanted, page: UnlinkedPage, embedder: Embedder) -> _Target | Markup:
        if wanted.kind in EMBEDS:
            return embedder.embed(wanted, page)
        if wanted.kind == "reasons":
            return self._reasons(wanted, page.source.url)
        if wanted.kind in ("href", "src"):
            return self._address(wanted, page)
        return self._rule_link(wanted, page)

    def _rule_link(self, wanted: Wanted, page: UnlinkedPage) -> _Target:
        source = page.source
        if wanted.kind in ("id", "row"):
            if wanted.target not in self.rules:
                return self._left_out(wanted, self.private_rules[wanted.target].name)
            rule = self.rules[wanted.target]
            words = rule.name
            if wanted.kind == "row" and (source.path, rule.id) in self._home_rows:
                return _Target(None)
        elif (
            wanted.target[0] == "#"
            and (name := wanted.target[1:]) not in self.rules
            and anchor_of(name, page.outline)
        ):
            return self._note_link(wanted, page)  # In Obsidian, `[[#Combat]]` is a heading of this page.
        else:
            try:
                rule, words = self._names.find(wanted.target, source.path)
            except Unknown:
                return self._note_link(wanted, page)
            except LookupError as error:
                if self._notes.paths(wanted.target, source.path):
                    return self._note_link(wanted, page)
                self.faults.append(Fault(wanted.location, str(error)))
                return _Target(None)
        if wanted.kind != "row":
            self.reached_rules.add(rule.id)
        return _Target(self._rule_address(rule, source.url), rule.id, self._curled(words))

    def _note_link(self, wanted: Wanted, page: UnlinkedPage) -> _Target:
        words = self._curled(words_for(wanted.target))
        if not (place := self._notes.place(wanted, page.source.path)):
            return _Target(None, words=words)
        address = self.addresses.urls[place.path] + (f"#{quote(place.anchor)}" if place.anchor else "")
        rule = self._rule_at.get((place.path, place.anchor or ""))
        return _Target(relative(address, page.source.url), rule, words)

    def _left_out(self, wanted: Wanted, words: str = "") -> _Target:
        self._dead.left_out(wanted, words)
        return _Target(None, words=words)

    def _curled(self, words: str) -> str:
        return curl_apostrophes(words) if self.curls else words

    def _address(self, wanted: Wanted, page: UnlinkedPage) -> _Target:
        """Where an ordinary address leads, and the id of the rule that stands there, if one does."""
        source = page.source
        address, query, fragment, path, url = self.addresses.follow(wanted.target, source.path, source.url)
        if path is None:
            for guess in (self.addresses.from_root(address, source.path), _beside(source.path, address)):
                if guess.startswith("r/") and (rule := self.rules.get(unquote(guess[2:]))):
                    self.reached_rules.add(rule.id)
                    return _Target(self._rule_address(rule, source.url), rule.id)
                if guess.startswith("r/") and unquote(guess[2:]) in self.private_rules:
                    return self._left_out(wanted)
            what = "link" if wanted.kind == "href" else "image or clip"
            nearest = suggestion(_beside(source.path, address), self.addresses.urls)
            self._dead.warn(wanted, f'dead {what}: no "{address}"{nearest}', _kind_of_dead(address))
            return _Target(wanted.target)
        if path in self.private_pages or (
            path in self.pages and _is_private(unquote(fragment), self.pages[path])
        ):
            return self._left_out(wanted)
        self.reached_paths.add(path)
        anchor = self._anchor(unquote(fragment), path, wanted) if path in self.pages else fragment
        tail = (f"?{query}" if query else "") + (f"#{quote(anchor, safe=':=&,%')}" if anchor else "")
        start = "" if anchor and self.addresses.urls[path] == source.url else url
        return _Target(start + tail, self._rule_at.get((path, anchor)))

    def _anchor(self, anchor: str, path: str, wanted: Wanted) -> str:
        outline = self.pages[path].outline
        known = outline.anchors
        # A fragment with "=" is a tool's or a filter's state.
        if not anchor or anchor in known or "=" in anchor:
            return anchor
        # GitHub and Jekyll spell the same headings "a--b" and "a-1".
        for spelling in (slug(anchor), re.sub(r"-(\d+)$", r"_\1", slug(anchor)), anchor_of(anchor, outline)):
            if spelling and spelling in known:
                return spelling
        message = f'dead link: {self.pages[path].source.file} has no anchor "{anchor}"'
        message += suggestion(anchor, known)
        self._dead.warn(wanted, message, "links.anchors")
        return anchor

    def _reasons(self, wanted: Wanted, page_url: str) -> Markup:
        titles: dict[str | None, str] = {volume.id: volume.title for volume in self.volumes}
        if wanted.target and wanted.target not in titles:
            message = f'no book has the id "{wanted.target}"{suggestion(wanted.target, map(str, titles))}'
            self.faults.append(Fault(wanted.location, message))
        groups: dict[str, list[tuple[Rule, str]]] = {}
        for rule in self.rules.values():
            volume = self._volume_of.get(rule.page or "")
            if rule.page and rule.reason and not rule.spoiler and wanted.target in ("", volume):
                groups.setdefault(self._curled(titles.get(volume, "")), []).append(
                    (
                        replace(rule, name=self._curled(rule.name), reason=self._curled(rule.reason)),
                        self._rule_address(rule, page_url),
                    )
                )
        return markup("render/reasons.html", groups=list(groups.items()), label=self.labels.get)


def own_page(entry_id: str) -> str:
    """The path of the page of an entry that no page of the book shows."""
    return f"r/{entry_id}/index.md"


def _is_private(anchor: str, page: UnlinkedPage) -> bool:
    taken = page.private.outline.anchors
    if not taken:
        return False
    spellings = {anchor, slug(anchor)}
    return spellings.isdisjoint(page.outline.anchors) and not spellings.isdisjoint(taken)


def _fill_links(tree: Node, wanted: Mapping[str, Wanted], targets: Mapping[str, _Target | Markup]) -> None:
    for node in tree.having("data-link") if targets else ():
        if (number := node.attrib["data-link"]) in targets:
            _fill(node, wanted[number], targets[number])


def _fill(node: Node, wanted: Wanted, target: _Target | Markup) -> None:
    del node.attrib["data-link"]
    if isinstance(target, Markup):
        node.add(target)
        node.drop_tag()
        return
    if not node.text and not len(node):
        node.text = target.words or None
    if target.address is None:
        node.drop_tag()
        return
    if target.rule:
        node.set("data-rule", target.rule)
    node.set("src" if wanted.kind == "src" else "href", target.address)


def _kind_of_dead(address: str) -> str:
    """As MkDocs's `validation:` names it."""
    if address.startswith("/"):
        return "links.absolute_links"
    return "links.not_found" if "." in posixpath.basename(address) else "links.unrecognized_links"


def _beside(page: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), address)).lstrip("/")
