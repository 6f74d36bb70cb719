"""The words of part of a page, with those of its spoilers set apart."""

import re
from collections.abc import Container, Iterable
from itertools import pairwise

from rulebook.model.tree import HEADINGS, Node

_WORDLESS_TAGS = frozenset({"script", "style", "svg", "template", "rb-tool", "input"})
_WORDLESS_CLASSES = frozenset({"rb-odds", "rb-origin", "headerlink", "footnote-ref", "footnote"})
_LINES = ("p", "li", "tr", "dd", "div", "summary", "caption", "pre", "label", "br", *HEADINGS)
_LINE_END = "\0"
"""No page's text can hold this character."""
_AFTER = {**dict.fromkeys(_LINES, _LINE_END), "dt": ": "}
_WORD = re.compile(r"[^\W_]+")


def is_wording(node: Node) -> bool:
    """Whether `node` is part of what a rule says. Charts, tools and the marks beside a name are not."""
    return (
        isinstance(node.tag, str)
        and node.tag not in _WORDLESS_TAGS
        and _WORDLESS_CLASSES.isdisjoint(node.get("class", "").split())
    )


def unworded(root: Node) -> list[Node]:
    """What `root` holds that is no part of its open wording."""
    marked = (node for node in root.every(Node) if node.keys() or node.tag in _WORDLESS_TAGS)
    return [node for node in marked if node.is_spoiler or not is_wording(node)]


def words(parts: Iterable[Node | str], without: Container[Node] = ()) -> tuple[str, str]:
    """The open words and the secret ones, each with a line for a paragraph, a list item or a table row."""
    shown: list[str] = []
    secret: list[str] = []

    def read(node: Node, into: list[str]) -> None:
        tag = node.tag
        if tag in _WORDLESS_TAGS or not isinstance(tag, str):
            return
        if names := node.keys():
            if node in without or "data-spanned" in names or ("class" in names and not is_wording(node)):
                return
            if into is shown and node.is_spoiler:
                into = secret
                secret.append(_LINE_END)
        elif tag == "sup":
            into.append("^")
        into.append(node.text or "")
        for child in node:
            read(child, into)
            into.append(child.tail or "")
        into.append(" · " if tag in ("td", "th") and node.getnext() is not None else _AFTER.get(tag, ""))

    for part in parts:
        if isinstance(part, str):
            shown.append(part)
        else:
            read(part, shown)
    return _lines(shown), _lines(secret)


def title(node: Node) -> str:
    """The open words of a heading or a cell, on one line."""
    if not len(node):
        return " ".join((node.text or "").split())
    parts = [node.text or "", *(part for child in node for part in (child, child.tail or ""))]
    return words(parts)[0].replace("\n", " ")


def phrase(text: str) -> str:
    """`text` as bare words, so that two spellings of it compare equal whatever their case and punctuation."""
    return " ".join(_WORD.findall(text.casefold()))


class Phrases:
    """Texts in which to look for a `phrase`. Most that are absent are ruled out without a search."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._text = "".join(f" {phrase(text)} \n" for text in texts)
        words = self._text.split()
        self.words, self._pairs = set(words), set(pairwise(words))

    def __contains__(self, wanted: str) -> bool:
        words = wanted.split()
        if len(words) == 1:
            return wanted in self.words
        return self._pairs.issuperset(pairwise(words)) and f" {wanted} " in self._text


def _lines(pieces: list[str]) -> str:
    return "\n".join(filter(None, map(" ".join, map(str.split, "".join(pieces).split(_LINE_END)))))
