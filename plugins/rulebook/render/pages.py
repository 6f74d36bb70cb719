"""Renders one page as far as it can go without knowing any other."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import unquote

from lxml import etree

from rulebook.data.loader import Data
from rulebook.dice.percentages import using_mark
from rulebook.languages.catalogues import DECIMAL_MARK
from rulebook.model.audience import Audience
from rulebook.model.book import Rule
from rulebook.model.faults import Fault, Location
from rulebook.model.ids import slug
from rulebook.model.tree import Die, Heading, Node, Table, make, parse
from rulebook.render.conversion import Converter
from rulebook.render.expansion import Expansion
from rulebook.render.homebrewery import homebrewery_fault, shows_breaks
from rulebook.render.outline import Outline, heading_rules, outline
from rulebook.render.private import prune_contents, report_unread_marks, take_private
from rulebook.render.quotes import curl_quotes
from rulebook.render.readings import readings_on
from rulebook.render.rollable import make_rollable
from rulebook.render.shown import Shown, shown_on
from rulebook.render.sources import Source
from rulebook.render.stash import ACTIVE, Stash, Wanted, restore
from rulebook.render.templating import Templates, calling_line

_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//|#?$")
_SCRIPT = re.compile("javascript:", re.IGNORECASE)
# Each path is apart, since the time of an XPath union grows with the square of its size.
_OTHER_ADDRESSES = (
    *(f"descendant::*/@{name}" for name in ("style", "srcset", "poster", "data", "src", "href")),
    "descendant::style/text() | descendant::script/text()",
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

DEEPEST = 200
"""Elements inside one another. Far past this, the parser would drop their text."""
_TOO_DEEP = etree.XPath("/".join("*" * (DEEPEST + 1)))


@dataclass(frozen=True)
class Private:
    """What was taken out of a page: all of it, if it is not `published`."""

    text: str
    outline: Outline
    addresses: tuple[str, ...]
    sections: tuple[bool, ...]
    """For each part that is marked for other readers, whether a heading opens it."""
    entries: frozenset[str]
    """The ids of those that it shows or names."""


@dataclass(frozen=True)
class UnlinkedPage:
    """A page in which `data-link="n"` still stands for the address of `wanted[n]`.

    Its tree is written out as `html`, because a tree cannot pass from a worker or be kept between builds.
    """

    source: Source
    meta: Mapping[str, Any]
    html: str
    outline: Outline
    rules: tuple[Rule, ...]
    wanted: Mapping[str, Wanted]
    dice: tuple[str, ...]
    faults: tuple[Fault, ...]
    shown: Shown
    private: Private
    published: bool
    other_addresses: str
    """Wherever else the page may name a file, such as in a `style` or a `srcset`."""
    expansion: str
    """A hash of all that its macros gave it."""
    compiled: Mapping[str, bytes]
    """As in its `Stash`."""

    @property
    def title(self) -> str:
        """As in MkDocs: the navigation's title, the front matter's, the first heading, the file's name."""
        headings = self.outline.headings
        heading = headings[0].title if headings and headings[0].level == 1 else None
        return str(self.source.title or self.meta.get("title") or heading or self.source.name)


class Job(NamedTuple):
    """`earlier` was rendered from the same source, and is kept if the macros give what they gave then.

    With a `macro`, the page is that macro's output alone.
    """

    source: Source
    earlier: UnlinkedPage | None = None
    macro: Callable[[], str] | None = None


@dataclass(frozen=True)
class PageRenderer:
    """Everything that the pages of one book share."""

    data: Data
    templates: Templates
    converter: Converter
    language: str
    labels: Mapping[str, str]
    audience: Audience

    @cached_property
    def entry_notes(self) -> frozenset[str]:
        return frozenset(entry.note for entry in self.data.entries.values() if entry.note)

    def render(self, jobs: Sequence[Job]) -> list[UnlinkedPage]:
        """The page for each job, which carries its faults.

        Every page takes one step before any takes the next, so that a step's code stays in the processor's
        cache. That is an eighth faster than a page at a time.
        """
        with using_mark(self.labels.get(DECIMAL_MARK, ".")):
            drafts = [_Draft(self, job) for job in jobs]
            for step in _Draft.expand, _Draft.convert, _Draft.parse, _Draft.add_dice, _Draft.finish:
                for draft in drafts:
                    if not draft.page:
                        draft.context.run(step, draft)
        return [draft.page for draft in drafts if draft.page]


class _Draft:
    """A page on its way. Its `context` holds its stash, where macros and Markdown's stages look for it."""

    def __init__(self, renderer: PageRenderer, job: Job) -> None:
        source, self._earlier, self._macro = job
        self._renderer, self._source = renderer, source
        self._stash = Stash(
            source.path,
            renderer.language,
            renderer.labels,
            renderer.data,
            renderer.converter.fragment,
            lambda: calling_line() or Location(source.file),
            source.locate,
            compiled=self._earlier.compiled if self._earlier else {},
        )
        self._expansion: Expansion | None = None
        self.page: UnlinkedPage | None = None
        self.context = copy_context()
        self.context.run(ACTIVE.set, self._stash)

    def expand(self) -> None:
        source = self._source
        _, end, faults = source.front_matter
        self._stash.faults += faults
        self._body = source.text[end:], Location(source.file, source.text.count("\n", 0, end) + 1)
        self._markdown = self._renderer.templates.expand(*self._body, source)
        if source.has_macros:
            self._expansion = Expansion(self._markdown, self._stash)
            if self._earlier and self._earlier.expansion == self._expansion.hash(self._earlier.shown):
                self.page = self._earlier

    def convert(self) -> None:
        stash = self._stash
        self._html = (
            restore(str(self._macro())) if self._macro else self._renderer.converter.convert(self._markdown)
        )
        if homebrew := homebrewery_fault(*self._body):
            if any(fault.fatal for fault in stash.faults):  # Jinja's complaints would only mislead.
                stash.faults, self._html = [homebrew], ""
            elif shows_breaks(parse(self._html)):
                stash.faults.append(replace(homebrew, fatal=False))

    def parse(self) -> None:
        renderer, source, stash = self._renderer, self._source, self._stash
        root = _parsed(self._html, source, stash)
        published = source.is_for(renderer.audience)
        if published and "only" in self._html.lower():
            report_unread_marks(root)
        private = take_private(root, renderer.audience) if published else root
        # A page whose title is for other readers, with all that stands under it, is theirs.
        if not published or (private.find("h1") is not None and not root.text_content().strip()):
            published, root = False, parse("")
        if published:
            _give_title(root, source, needs_one=source.path in renderer.entry_notes)
        self._shown = shown_on(root, private, stash) if published else Shown({}, frozenset())
        if renderer.converter.quotes is not None:
            curl_quotes(root, renderer.converter.quotes)
        found = outline(root, {name: ids & self._shown.fields.keys() for name, ids in stash.names.items()})
        prune_contents(root, {heading.anchor for heading in found.headings if not heading.spoiler})
        self._root, self._private, self._published, self._outline = root, private, published, found

    def add_dice(self) -> None:
        make_rollable(self._root, self._stash.language, self._stash.report, readings_on(self._source.path))

    def finish(self) -> None:
        root, source, stash = self._root, self._source, self._stash
        _wrap_tables(root)
        _mark_addresses(root, source, stash)
        self.page = UnlinkedPage(
            source=source,
            meta=source.front_matter.meta,
            html=str(root.inner_html()),
            outline=self._outline,
            rules=heading_rules(self._outline, source),
            wanted=_wanted_in(root, stash),
            dice=dice_in(root),
            # A page that is left out is often unfinished, and its mistakes can reach no reader.
            faults=tuple(stash.faults) if self._published else (),
            shown=self._shown,
            private=_private(self._private, stash),
            published=self._published,
            other_addresses=" ".join(text for path in _OTHER_ADDRESSES for text in root.strings(path)),
            expansion=self._expansion.hash(self._shown) if self._expansion else "",
            compiled=stash.compiled,
        )


def _parsed(html: str, source: Source, stash: Stash) -> Node:
    root = parse(_CONTROLS.sub("", html))
    if buried := _TOO_DEEP(root):
        message = f"HTML on this page is nested more than {DEEPEST} deep; close each <{buried[0].tag}>"
        stash.faults.append(Fault(source.locate(f"<{buried[0].tag}"), message))
        return parse("")
    etree.strip_attributes(root, "markdown")
    return root


def _mark_addresses(root: Node, source: Source, stash: Stash) -> None:
    """Leave each address within the site to be filled in when the book is linked."""
    for element in list(root.iter("a", "img", "source", "video", "audio")):
        kind = "href" if element.tag == "a" else "src"
        address = element.get(kind, "").strip()
        if _SCRIPT.match("".join(address.split())) and "javascript:" not in source.text:
            stash.faults.append(Fault(Location(source.file), f'data cannot make a link to "{address:.40}"'))
        elif not _ELSEWHERE.match(address):
            del element.attrib[kind]
            needle = next((n for n in (f"({address})", address) if n in source.text), unquote(address))
            element.set("data-link", str(stash.want(kind, address, source.locate(needle))))


def dice_in(root: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(die.notation for die in root.every(Die) if die.notation))


def _give_title(root: Node, source: Source, *, needs_one: bool) -> None:
    """In Obsidian the file's name is the title, so a note has no `#` heading, or repeats its name in `##`."""
    if root.find(".//h1") is not None:
        return
    first = next(iter(root.select("*[1][self::h2][not(@data-rule)]")), None)
    if (
        first is not None
        and not (root.text or "").strip()
        and slug(first.text_content()) == slug(source.name)
    ):
        first.tag = "h1"
    elif needs_one:
        title = make("h1", str(source.title or source.front_matter.meta.get("title") or source.name))
        title.tail, root.text = root.text, None
        root.insert(0, title)


def _private(taken: Node, stash: Stash) -> Private:
    return Private(
        " ".join(taken.itertext()),
        outline(taken, {}),
        tuple(taken.strings(".//@href | .//@src")),
        tuple(isinstance(node, Heading) for node in taken.select("*[@only][not(@data-entry)]")),
        frozenset(taken.strings(".//@data-entry")).union(*stash.names.values()),
    )


def _wanted_in(node: Node, stash: Stash) -> dict[str, Wanted]:
    numbers = node.strings("descendant::*/@data-link")
    return {n: stash.wanted[int(n)] for n in numbers if n.isdecimal() and int(n) < len(stash.wanted)}


def _wrap_tables(root: Node) -> None:
    """Give each Markdown table the frame that scrolls on a phone, as the macros' tables have."""
    for table in root.every(Table):
        parent = table.getparent()
        if parent is not None and parent.tag not in ("figure", "td") and "rb-table" not in parent.classes:
            frame = make("div", None, {"class": "rb-table"})
            frame.tail, table.tail = table.tail, None
            parent.replace(table, frame)
            frame.append(table)
        head = table.find("thead")
        if head is not None and not head.text_content().strip() and not head.select(".//th/*"):
            head.drop_tree()  # Markdown cannot write a table without a header, so people leave it blank.
        # Material's script wraps and restyles every table that has no class.
        if not table.get("class"):
            table.set("class", "rb-plain")
