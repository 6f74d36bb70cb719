"""Reads the HTML within a line: words, emphasis, links, notes and pictures."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from lxml import etree

from rulebook.features.theme.boxes import arrange_boxes
from rulebook.features.theme.designs import Design
from rulebook.features.theme.figures import arrange_pictures
from rulebook.model.book import Page
from rulebook.model.faults import BookError, Fault
from rulebook.model.tree import Die, Node
from rulebook.outputs.papers import Paper
from rulebook.outputs.pictures import Pictures, Unprintable
from rulebook.outputs.print.maths import formula
from rulebook.outputs.print.nodes import Element, TypstNode
from rulebook.outputs.print.plates import Frame, sized
from rulebook.outputs.print.references import References, label
from rulebook.outputs.print.ruler import Ruler

DEEPEST_HTML = 40

_FORMS = {
    **dict.fromkeys(("strong", "b"), "strong"),
    **dict.fromkeys(("em", "i", "cite", "dfn", "var"), "emph"),
    **dict.fromkeys(("del", "s", "strike"), "strike"),
    **dict.fromkeys(("ins", "u"), "underline"),
    **{name: name for name in ("sub", "sup", "mark", "small", "q")},
    "kbd": "key",
}
_MEDIA = {"audio", "canvas", "embed", "iframe", "object", "video"}
_SILENT_TAGS = (etree.Comment, etree.ProcessingInstruction, "script", "template", "link", "meta")
_SILENT_CLASSES = {"rb-no-print", "headerlink", "footnote-backref", "linenos"}
_WITHIN_LINE = "self::a or self::span or self::strong or self::em or self::button or self::picture"
_WORDS_BESIDE = (
    f"ancestor::*[not({_WITHIN_LINE})][1]/node()[self::text() or {_WITHIN_LINE}]"
    "/descendant-or-self::text()[normalize-space()][not(ancestor::svg)]"
)
_TO_SPACES = str.maketrans("\t\r\n\f", "    ")
_SPACES = re.compile("  +")
_LONG = 25
_LONG_WORD = re.compile(rf"[^\s\u0e00-\u0eff\u2e80-\uffff]{{{_LONG},}}")
_PIECE = re.compile(r"[^/_-]{1,12}[/_-]?|.")


@dataclass
class Surroundings:
    """What the pages of one document share. Faults are added as they are found."""

    references: References
    pictures: Pictures
    ruler: Ruler
    design: Design
    paper: Paper
    bleed: float
    words: dict[str, str]
    faults: list[Fault] = field(default_factory=list)


def classes(element: Node) -> list[str]:
    """The names in `element`'s class attribute."""
    return element.get("class", "").split()


def _drop_silent(root: Node) -> None:
    """Take out what shows a reader nothing, or is marked to stay off paper."""
    etree.strip_elements(root, *_SILENT_TAGS, with_tail=False)
    marked = [node for node in root.having("class") if not _SILENT_CLASSES.isdisjoint(classes(node))]
    for node in {*marked, *root.having("hidden"), *root.select(".//style[not(ancestor::svg)]")}:
        node.drop_tree()


def anchor(labels: list[str]) -> list[Element]:
    """What holds `labels` where no other node does."""
    return [{"t": "anchor", "labels": labels}] if labels else []


def words(text: str | None) -> list[TypstNode]:
    """Text as a browser would space it. A word too long for any column is given places to break."""
    if not text:
        return []
    text = _SPACES.sub(" ", text.translate(_TO_SPACES)).replace(" %", "\u00a0%")
    if max(map(len, text.split(" "))) >= _LONG:  # This takes a fifth of the pattern's time.
        text = _LONG_WORD.sub(lambda word: "\u200b".join(_PIECE.findall(word[0])), text)
    return [text]


class Inlines:
    """Reads the inline elements of one page.

    `flow` reads the blocks that a footnote holds, and `measure` gives the length of the present line in ems.
    """

    def __init__(
        self,
        page: Page,
        around: Surroundings,
        flow: Callable[[Node], list[TypstNode]],
        measure: Callable[[], float],
    ) -> None:
        self._page = page
        self._around = around
        self._flow = flow
        self._measure = measure
        self.root = page.tree.copy()
        if buried := self.root.select("/".join("*" * (DEEPEST_HTML + 1))):
            place = page.locate(buried[0].text_content().strip().partition("\n")[0])
            raise BookError([Fault(place, f"cannot print HTML more than {DEEPEST_HTML} elements deep")])
        arrange_boxes(self.root)
        arrange_pictures(self.root)
        self._notes = {note.get("id"): note for note in self.root.select("div[@class='footnote']/ol/li")}
        _drop_silent(self.root)
        self._cited: set[str] = set()

    def labels(self, element: Node) -> list[str]:
        """The labels by which links reach `element`."""
        name = element.get("id") or (element.get("name") if element.tag == "a" else None)
        return [label(self._page.path, name)] if name else []

    def cited(self, element: Node) -> bool:
        """Whether `element` is a footnote that has been set at the foot of its page."""
        return element.get("id") in self._cited

    def inside(self, element: Node) -> list[TypstNode]:
        """What `element` holds, as one run of text."""
        nodes = words(element.text)
        for child in element:
            nodes += self.read(child) + words(child.tail)
        return nodes

    def read(self, element: Node) -> list[TypstNode]:
        """`element` itself, without the text after it."""
        return [*anchor(self.labels(element)), *self._form(element)]

    def _form(self, element: Node) -> list[TypstNode]:
        tag, names = element.tag, classes(element)
        if tag == "sup" and (mark := element.find("a[@class='footnote-ref']")) is not None:
            return self._note(mark)
        if tag in _FORMS:
            return [{"t": _FORMS[tag], "c": self.inside(element)}]
        if tag == "a" and element.get("href"):
            href, in_table = element.get("href", ""), bool(element.select("ancestor::td"))
            paragraph = element.select(f"ancestor::*[not({_WITHIN_LINE})]")[-1]
            return self._around.references.link(self._page, href, self.inside(element), in_table, paragraph)
        if tag in ("code", "samp", "tt"):
            return [{"t": "code", "c": words(element.text_content())}]
        if tag == "math":
            return [formula(element)]
        if tag == "br":
            return [{"t": "break"}]
        if tag in ("img", "svg"):
            return self.picture(element)
        if tag == "input":
            return self._field(element)
        if tag in _MEDIA:
            source = next(iter(element.strings("@src | @data | source/@src")), f"<{tag}>")
            return self._left_out("media", source, f"<{tag}> has no printed form", element.get("title", ""))
        if "rb-origin" in names:
            return self._origin(element)
        if "rb-blank" in names:
            return [{"t": "blank", "c": self.inside(element)}]
        if "rb-ticks" in names:
            return [{"t": "tick", "count": len(element), "checked": False}]
        if "data-dice" in element.attrib:
            return self._die(element)
        return self.inside(element)

    def _origin(self, mark: Node) -> list[TypstNode]:
        origin = mark.text_content().strip()
        # A table has no room for the word on every row.
        if mark.select("ancestor::td"):
            return [{"t": "initial", "text": origin[:1].upper()}]
        return [{"t": "origin", "text": origin}]

    def _die(self, button: Node) -> list[TypstNode]:
        shown, labelled = button.text_content(), isinstance(button, Die) and button.unspoken
        text = labelled or shown
        die: Element = {"t": "die", "c": words(text)}
        if len(text) < 16 and not text.isalnum():
            die = {"t": "unbroken", "c": [die]}
        return [*words(shown), " (", die, ")"] if labelled else [die]

    def _field(self, element: Node) -> list[TypstNode]:
        if element.get("type") in ("checkbox", "radio"):
            return [{"t": "tick", "count": 1, "checked": "checked" in element.attrib}]
        return [] if element.get("type") == "hidden" else [{"t": "blank", "c": words(element.get("value"))}]

    def _note(self, mark: Node) -> list[TypstNode]:
        name = mark.get("href", "").removeprefix("#")
        if name not in self._notes:
            return [{"t": "sup", "c": self.inside(mark)}]
        target = label(self._page.path, name)
        if name in self._cited:
            return [{"t": "note-again", "to": target}]
        self._cited.add(name)
        match self._flow(self._notes[name]):
            # The note's number starts its first paragraph.
            case [{"t": "par", "c": list(opening)}, *rest]:
                return [{"t": "note", "labels": [target], "c": [*opening, *rest]}]
            case content:
                return [{"t": "note", "labels": [target], "c": content}]

    def picture(self, image: Node, placing: str | None = None) -> list[TypstNode]:
        """An `<img>` or an `<svg>`, at the size that it prints."""
        source = image.get("src", f"<{image.tag!s}")
        alt = image.get("alt") or image.get("aria-label") or image.findtext("title") or ""
        if source.endswith(("#only-dark", "#gh-dark-mode-only")):
            return []
        if {"twemoji", "emojione", "gemoji"} & set(classes(image)):
            return words(alt)
        around, pictures = self._around, self._around.pictures
        try:
            picture = pictures.drawing(image) if image.tag == "svg" else pictures.image(self._page, source)
        except Unprintable as error:
            return self._left_out("picture", source, f'cannot print "{source[:80]}": {error}', alt)
        frame = Frame(
            around.paper, around.bleed, self._measure(), placing, alone=not image.strings(_WORDS_BESIDE)
        )
        node, warning = sized(image, picture, frame, pictures)
        if warning:
            self._warn(source, f'"{source.rpartition("/")[2][:80]}" {warning}')
        return [node | {"alt": alt}]

    def _warn(self, source: str, message: str) -> None:
        place = self._page.locate(source if source in self._page.source else source.rpartition("/")[2])
        self._around.faults.append(Fault(place, message, fatal=False))

    def _left_out(self, kind: str, source: str, message: str, description: str) -> list[TypstNode]:
        self._warn(source, message)
        address = source if source.startswith(("http:", "https:")) else ""
        caption = ": ".join(filter(None, (self._around.words[kind], description)))
        return [{"t": "left-out", "address": address, "c": words(caption)}]
