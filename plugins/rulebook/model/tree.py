"""A page as a tree of typed nodes. Every feature and output reads this, and none reads HTML as text."""

import re
from collections.abc import Iterator
from copy import copy
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from lxml import etree
from lxml.html import HtmlComment, HtmlElement, HTMLParser
from markupsafe import Markup, escape

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

_compiled = lru_cache(maxsize=512)(partial(etree.XPath, smart_strings=False))
_html = partial(etree.tostring, encoding="unicode", method="html")


class Node(HtmlElement):
    """Any element of a page. The kinds that mean something to a rulebook are its subclasses."""

    TAGS: tuple[str, ...] = ("*",)
    set = etree.ElementBase.set  # type: ignore[assignment]  # `HtmlElement` only wraps it, slowly.

    if TYPE_CHECKING:  # lxml's stubs know only its own class, but our parser makes every element a `Node`.

        def __iter__(self) -> Iterator["Node"]: ...
        def iter(self, *tags: Any) -> Iterator["Node"]: ...
        def iterchildren(self, *tags: str) -> Iterator["Node"]: ...  # type: ignore[override]
        def iterancestors(self, *tags: str) -> Iterator["Node"]: ...  # type: ignore[override]
        def itersiblings(self, *tags: str, preceding: bool = False) -> Iterator["Node"]: ...  # type: ignore[override]
        def getparent(self) -> "Node | None": ...
        def getnext(self) -> "Node | None": ...
        def find(self, path: str) -> "Node | None": ...  # type: ignore[override]

    def has_class(self, name: str) -> bool:
        return name in self.get("class", "").split()

    @property
    def is_folded(self) -> bool:
        """Whether a reader of the page must ask to see it."""
        names = self.keys()
        return (
            "hidden" in names
            or "data-spoiler" in names
            or ("class" in names and self.has_class("spoiler"))
            or ("style" in names and "display:none" in self.attrib["style"].replace(" ", ""))
        )

    @property
    def is_spoiler(self) -> bool:
        """Whether it is read on its page alone, and never in search, a preview or a quotation."""
        return self.is_folded or self.get("data-search-exclude") is not None

    @property
    def in_fold(self) -> bool:
        return any(node.is_folded for node in self.lineage())

    @property
    def in_spoiler(self) -> bool:
        return any(node.is_spoiler for node in self.lineage())

    @property
    def entry(self) -> str | None:
        """The id of the entry that this section or table row shows."""
        return self.get("data-entry")

    def lineage(self) -> Iterator["Node"]:
        """This node, then each one that holds it."""
        yield self
        yield from self.iterancestors()

    def every(self, kind: "type[Kind]") -> "list[Kind]":
        """The nodes of this kind within it, in reading order."""
        return list(self.iter(*kind.TAGS))  # type: ignore[arg-type]

    def select(self, path: str) -> list["Node"]:
        """The nodes that an XPath finds."""
        found: list[Node] = _compiled(path)(self)
        return found

    def strings(self, path: str) -> list[str]:
        """The texts or attribute values that an XPath finds."""
        found: list[str] = _compiled(path)(self)
        return found

    def having(self, attribute: str) -> list["Node"]:
        """The nodes within it that have this attribute. This path is the one that libxml2 follows fastest."""
        return self.select(f"descendant::*/@{attribute}/..")

    def copy(self) -> Self:
        """The node and all it holds, without the text after it."""
        made = copy(self)  # lxml copies the whole subtree, so `deepcopy` would only add work.
        made.tail = None
        return made

    def add(self, html: str, at: int | None = None) -> None:
        """Put the elements of `html` in this node: at the end, or before the child at `at`."""
        place = len(self) if at is None else at
        self[place:place] = list(parse(html))

    def inner_html(self) -> Markup:
        if self.tag in ("body", "div") and not self.attrib:  # One call takes a third of the time.
            return Markup(_html(self, with_tail=False)[len(f"<{self.tag}>") : -len(f"</{self.tag}>")])
        return Markup("".join([escape(self.text or ""), *map(_html, self)]))


class Heading(Node):
    """One whose author gave it an id is a rule; `Page.homes` lists those."""

    TAGS = HEADINGS

    @property
    def level(self) -> int:
        return int(str(self.tag)[1])

    def section(self) -> list[Node]:
        """What stands under the heading, up to the next one that is as high."""
        found = []
        for node in self.itersiblings("*"):
            first = next(iter(node.every(Heading)), None)
            if first is not None and first.level <= self.level and _opens(first, node):
                break
            found.append(node)
        return found


class Link(Node):
    TAGS = ("a",)

    @property
    def rule(self) -> str | None:
        """The id of the rule that it leads to."""
        return self.get("data-rule")


class Die(Node):
    """A button. One that is a form's and not a die has no `notation`."""

    TAGS = ("button",)

    @property
    def notation(self) -> str | None:
        return self.get("data-dice")

    @property
    def unspoken(self) -> str:
        """Its dice, if its words leave a reader on paper without them, as "Test your nerve" does."""
        words, dice = self.text_content(), re.sub(r" @\S+", "", self.notation or "")
        return "" if re.search(r"[^\W\d][\d%F{]", words) or words.split() == dice.split() else dice


class Table(Node):
    TAGS = ("table",)

    @property
    def rolls(self) -> bool:
        return "data-roll-table" in self.attrib

    @property
    def rows(self) -> list[Node]:
        """Its own rows, and not those of a table inside a cell."""
        return self.select("tr | */tr")


class Tool(Node):
    """A form or a character sheet, which runs the book's Python."""

    TAGS = ("rb-tool", "rb-sheet")


Kind = TypeVar("Kind", bound=Node)


def _opens(heading: Node, box: Node) -> bool:
    """A quotation or an aside stays in the section round it, whatever heading it starts with."""
    wraps = box.tag in ("section", "div") and not box.has_class("admonition")
    return heading is box or (
        wraps and box.text_content().lstrip().startswith(heading.text_content().strip())
    )


def _parser() -> Any:
    lookup = etree.ElementNamespaceClassLookup(etree.ElementDefaultClassLookup(Node, HtmlComment))
    lookup.get_namespace(None).update({tag: kind for kind in Node.__subclasses__() for tag in kind.TAGS})
    parser = HTMLParser(huge_tree=True, collect_ids=False)
    parser.set_element_class_lookup(lookup)
    return parser


_PARSER = _parser()


def parse(html: str) -> Node:
    """A node that holds `html`."""
    return cast(Node, etree.fromstring(f"<body>{html}</body>", _PARSER)[0])


def make(tag: str, text: str | None = None, attributes: dict[str, str] | None = None) -> Node:
    node: Node = _PARSER.makeelement(tag, attributes)
    node.text = text
    return node
