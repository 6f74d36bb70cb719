"""Brings a note, or its section or block, into the page that embeds it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from rulebook.markup import markup
from rulebook.model.book import is_unsearched
from rulebook.model.entries import is_secret
from rulebook.model.faults import Fault
from rulebook.model.tree import HEADINGS, Heading, Node, make, parse
from rulebook.render.pages import UnlinkedPage
from rulebook.render.stash import Wanted
from rulebook.render.vault.notes import Notes, Place
from rulebook.render.vault.targets import words_for

DEEPEST, MOST = 20, 5000
"""Embeds inside one another, and on one page."""

_NAMES = ("id", "for", "name")
_OWN_HEADINGS_AND_EMBEDS = (
    f"(.//{' | .//'.join(HEADINGS)} | .//div[@class='rb-embed'])[not(ancestor::div[@class='rb-embed'])]"
)


@dataclass
class Embedder:
    """Makes the embeds of one page. `link` gives addresses to the links in part of a note."""

    notes: Notes
    link: Callable[[Node, UnlinkedPage, "Embedder"], None]
    _within: list[Place] = field(default_factory=list)
    _left: int = MOST

    def embed(self, wanted: Wanted, page: UnlinkedPage) -> Markup:
        """For a note that is left out of the build, nothing is shown, not even its name."""
        here = page.source.path
        place = Place(wanted.target, "") if wanted.kind == "note" else self.notes.place(wanted, here)
        if place is None and not self.notes.paths(wanted.target, here):
            return markup("render/embed.html", content=words_for(wanted.target))
        note = place and self.notes.pages.get(place.path)
        if not (place and note and place.anchor is not None and self._allows(place, wanted)):
            return Markup()
        part = _part_of(note, place.anchor, titled=wanted.kind == "embed")
        self._within.append(place)
        # Its links mean what they do in their own note, and lead from the page that they are now on.
        self.link(part, replace(note, source=replace(note.source, url=page.source.url)), self)
        self._within.pop()
        return markup("render/embed.html", content=part.inner_html())

    def _allows(self, place: Place, wanted: Wanted) -> bool:
        """After one fault the page embeds nothing more, so that its cause is reported once."""
        self._left -= 1
        if place in self._within:
            message = f"this embed leads back to itself: {' → '.join(p.path for p in (*self._within, place))}"
        elif len(self._within) == DEEPEST or self._left == -1:
            message = f"embeds go at most {DEEPEST} deep, and {MOST:,} to a page"
        else:
            return self._left >= 0
        self.notes.dead.faults.append(Fault(wanted.location, message))
        self._left = -1
        return False


def _part_of(page: UnlinkedPage, anchor: str, *, titled: bool) -> Node:
    """A node that holds `page`, or its section or block at `anchor`, no less a spoiler than it is there.

    What is private left `page` when it was rendered, so it cannot come in here.
    """
    root = parse(page.html)
    start = next(iter(root.xpath(".//*[@id=$anchor]", anchor=anchor)), None) if anchor else None
    box = holder = make("div")
    if is_secret(page.meta) or (start is not None and start.in_fold):
        box.append(holder := make("details", None, {"class": "spoiler"}))
        holder.append(make("summary", page.title))
    elif is_unsearched(page.meta) or (start is not None and start.in_spoiler):
        box.append(holder := make("div", None, {"data-search-exclude": ""}))
    if not titled and (heading := root.find("h1")) is not None:
        heading.drop_tree()
    if start is None:
        holder.append(root)
        root.drop_tag()
    elif isinstance(start, Heading):
        holder.extend([start, *start.section()])
    else:
        holder.append(_standing_alone(start))
    for notes in box.select(".//div[@class='footnote']"):
        notes.drop_tree()  # A footnote's mark leads to the embedded page.
    return box


def settle_embeds(tree: Node) -> None:
    """Give what is embedded in a page ids of its own, and put its headings under the one above it."""
    level = 1
    for node in tree.select(_OWN_HEADINGS_AND_EMBEDS):
        if isinstance(node, Heading):
            level = node.level
        else:
            _lower_headings(node, level)
    for number, box in enumerate(tree.find_class("rb-embed"), 1):
        for node in box.xpath(".//*[@id or @for or @name][not(ancestor::svg)]"):
            node.attrib.update({key: f"embed{number}-{node.get(key)}" for key in _NAMES if node.get(key)})


def _lower_headings(box: Node, above: int) -> None:
    if headings := box.every(Heading):
        shift = above + 1 - min(heading.level for heading in headings)
        for heading in headings:
            heading.tag = f"h{min(heading.level + shift, 6)}"


def _standing_alone(block: Node) -> Node:
    """A copy of a table with its frame, of a list item in a list, or else of the block."""
    parent = next(node for node in block.lineage() if node is not block)
    if block.tag == "li":
        items = make(str(parent.tag))
        items.append(block.copy())
        return items
    return (parent if parent.has_class("rb-table") else block).copy()
