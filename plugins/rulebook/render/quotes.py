"""Curls the quotes of text from data, which Markdown's `smarty` never sees, to match the page round it."""

import re
from collections.abc import Mapping
from html import unescape

from lxml import etree

from rulebook.model.tree import Node

_STRAIGHT = etree.XPath(
    """.//text()[contains(., "'") or contains(., '"')]"""
    "[not(ancestor::code or ancestor::pre or ancestor::script or ancestor::style or ancestor::textarea)]"
)
_QUOTED = re.compile(r"""(?<!\w)(["'])(?=\S)(.*?\S)\1(?!\w)""", re.DOTALL)
_APOSTROPHE = re.compile(r"(?<=[^\W\d])'")
_ENGLISH = {
    "left-single-quote": "‘",
    "right-single-quote": "’",
    "left-double-quote": "“",
    "right-double-quote": "”",
}


def curl_apostrophes(text: str) -> str:
    return _APOSTROPHE.sub("’", text)


def curl_quotes(root: Node, substitutions: Mapping[str, str]) -> None:
    """`substitutions` is the extension's own option of that name."""
    marks = {**_ENGLISH, **substitutions}

    def pair(match: re.Match[str]) -> str:
        kind = "double" if match[1] == '"' else "single"
        inner = _QUOTED.sub(pair, match[2])
        return unescape(marks[f"left-{kind}-quote"]) + inner + unescape(marks[f"right-{kind}-quote"])

    for text in _STRAIGHT(root):
        curled = curl_apostrophes(_QUOTED.sub(pair, text))
        setattr(text.getparent(), "tail" if text.is_tail else "text", curled)
