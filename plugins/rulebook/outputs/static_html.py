"""A page with nothing interactive: no button, form, tab or script, and only HTML that any reader knows."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urljoin

import yaml
from lxml import etree

from rulebook.model.book import Book, Page
from rulebook.model.tree import Die, Node, Tool, make
from rulebook.outputs.options import Options

_ELEMENTS = yaml.safe_load(Path(__file__).with_name("static_html.yaml").read_bytes())
BLOCKS = frozenset(_ELEMENTS["blocks"])
_ATTRIBUTES = {
    tag: {"id", "class", "lang", *names}
    for tag, names in (_ELEMENTS["blocks"] | _ELEMENTS["inlines"]).items()
}
_HOLDS_NO_BLOCK = {"p", *_ELEMENTS["inlines"]} - {"a"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def printable_text(text: str) -> str:
    """`text` without the control characters that XML forbids."""
    return _NOT_IN_XML.sub("", text)


def static_copy(book: Book, page: Page, save_drawing: Callable[[Node], str]) -> Node:
    """The content of `page` under one element. `save_drawing` gives an `<svg>` an address."""
    root = page.tree.copy()
    root.tag = "div"
    etree.strip_elements(root, etree.Comment, etree.ProcessingInstruction, with_tail=False)
    for tool in root.every(Tool):
        online = urljoin(book.url, page.url) if book.url else ""
        words = Options().words_in(book.language)["tool"]
        link = make("a", f"{tool.get('data-caption', page.title).rstrip('.')}: {words}.", {"href": online})
        _become(tool, "p").append(link)
    for drawing in root.select(".//svg[not(ancestor::svg)]"):
        address, words = save_drawing(drawing), drawing.get("aria-label") or drawing.findtext("title") or ""
        _become(drawing, "img", src=address, alt=words)
    for player in list(root.iter(*_ELEMENTS["media"])):
        address = next(iter(player.strings(".//@src")), "")
        _become(player, "a", href=address).text = player.get("title") or address
    for task in root.select(".//input[@type='checkbox']"):
        mark = "☑" if "checked" in task.attrib else "☐"
        _become(task, "span").text = mark
    for element in root.having("class"):
        for name in element.attrib["class"].split():
            if name in _ELEMENTS["dropped_classes"]:
                element.tag = "template"
            elif name in _BY_CLASS:
                _BY_CLASS[name](element)
    etree.strip_elements(root, *_ELEMENTS["dropped"], with_tail=False)
    if root.find(".//h1") is None:
        title = make("h1", printable_text(page.title))
        title.tail, root.text = root.text, None
        root.insert(0, title)
    _keep_known(root)
    return root


def _become(element: Node, tag: str, **attributes: str) -> Node:
    element.clear(keep_tail=True)
    element.tag = tag
    element.attrib.update(attributes)
    return element


def _tabs(tabs: Node) -> None:
    """Each tab follows its own label."""
    panes = tabs.select("./*[@class='tabbed-content']/*")
    for label, pane in zip(tabs.select("./*[@class='tabbed-labels']/label"), panes, strict=False):
        label.tag = "p"
        label.set("class", "admonition-title")
        pane.set("class", "admonition")
        pane.insert(0, label)


def _facts(facts: Node) -> None:
    """Labels and values run on in a line, as the site's style sheet has them."""
    facts.tag = "div"
    for fact in facts:
        fact.tag, fact.tail = "span", None if fact.getnext() is None else " · "
        for part in fact:
            part.tag = "strong" if part.tag == "dt" else "span"


def _die(button: Node) -> None:
    """A button with words on it must say what it would have rolled."""
    if isinstance(button, Die) and button.unspoken:
        button.append(make("span", f" ({button.unspoken})"))


def _origin(mark: Node) -> None:
    mark.tag, mark.text = "small", f" ({mark.text})"


def _blank(blank: Node) -> None:
    blank.text = f"{blank.text or ''} {'_' * 12}"


def _ticks(ticks: Node) -> None:
    boxes = " ".join("☐" * len(ticks))
    _become(ticks, "span").text = boxes


def _filename(name: Node) -> None:
    name.tag = "p"


_BY_CLASS = {
    "tabbed-set": _tabs,
    "rb-die": _die,
    "rb-facts": _facts,
    "rb-origin": _origin,
    "rb-blank": _blank,
    "rb-ticks": _ticks,
    "filename": _filename,
}


def _keep_known(root: Node) -> None:
    ids: set[str] = set()
    maths = set(root.select(".//math | .//math//*"))
    for element in root.iterdescendants():
        if element in maths:
            continue
        if element.tag == "a" and element.get("name") and not element.get("id"):
            element.set("id", element.get("name", ""))
        tag = _ELEMENTS["renamed"].get(element.tag, element.tag)
        element.tag = tag if tag in _ATTRIBUTES else "span"
        for name, value in element.items():
            if name not in _ATTRIBUTES[element.tag] or (name == "id" and (value in ids or " " in value)):
                del element.attrib[name]
        ids.add(element.get("id", ""))
        if tag not in _ATTRIBUTES and not element.get("id"):
            element.tag = "unwrapped"
    etree.strip_tags(root, "unwrapped")
    for block in root.iter(*BLOCKS):
        parent = block.getparent()
        while parent is not None and parent.tag in _HOLDS_NO_BLOCK:
            parent.tag, parent = "div", parent.getparent()
