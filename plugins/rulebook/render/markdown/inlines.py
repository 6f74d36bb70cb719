"""What GitHub and Obsidian read within a line, and Python-Markdown alone does not."""

import re
import string
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any
from xml.etree.ElementTree import Element

from lxml.html import defs
from markdown import Markdown
from markdown.inlinepatterns import (
    SimpleTagInlineProcessor,
    SimpleTextInlineProcessor,
    SubstituteTagInlineProcessor,
)

from rulebook.render.markdown.signs import any_sign
from rulebook.render.marks import PICTURE_SIZE

_PRODUCT = (
    r"(\*)(?:(?<=[^\W_]\*|[)%]\*)(?=\d)|(?<=[\d)]\*)(?=\(|[dD]\d)"
    r"|(?:(?<=[dD]\d\*)|(?<=[dD]\d\d\*))(?=[A-Za-z]))"
)
"""The asterisk of `1d6*10`, `2*(1d4+1)` or `1d6*level`."""

_SUPERSCRIPT = r"(?<=\w)(\^)(\w+)\^(?!\w)"
"""Pandoc's `2^nd^`, but not the powers of `x^2+y^2`."""

_MARKUP = any_sign(*"\\`*_[<&~=^@+", "  \n", "://", "www.")
_PUNCTUATION = any_sign(*"'\"<>", "--", "...")
_DICE_SPAN = re.compile(r"dice(?:[-+]|-mod)?: *((?=[^|]*\d)[^|]+)")
_PLACEHOLDER = re.compile(r"<([^\W\d_]\w*)(?: [\w ]*)?>")
_CLOSING = re.compile(r"</(\w+)>")
_ELEMENTS = defs.tags | {"bdi", "data", "dialog", "main", "picture", "search", "slot", "template", "wbr"}


def spare_plain_text(markdown: Markdown, *, reads_prose: bool) -> None:
    """Only for extensions that we know. One that `reads_prose` has syntax with no sign of its own."""
    for name, signs in ("inline", None if reads_prose else _MARKUP), ("smarty", _PUNCTUATION):
        if signs and name in markdown.treeprocessors:
            stage: Any = markdown.treeprocessors[name]
            stage.inlinePatterns = list(stage.inlinePatterns)  # Its own registry is slow to index.
            stage.run = partial(_sparingly, stage.run, signs)


def _sparingly(run: Callable[[Element], object], signs: re.Pattern[str], root: Element) -> None:
    """Hide from an inline stage the text that has none of its `signs`, which is most of a page."""
    texts = [(each, text) for each in root.iter() if (text := each.text) and not signs.search(text)]
    tails = [(each, tail) for each in root.iter() if (tail := each.tail) and not signs.search(tail)]
    for element, _ in texts:
        element.text = None
    for element, _ in tails:
        element.tail = None
    run(root)
    for element, text in texts:
        element.text = text
    for element, tail in tails:
        element.tail = tail


def add_inlines(markdown: Markdown) -> None:
    markdown.ESCAPED_CHARS = list({*markdown.ESCAPED_CHARS, *string.punctuation})
    markdown.inlinePatterns.register(SubstituteTagInlineProcessor(r"\\\n", "br"), "backslash-break", 179)
    markdown.inlinePatterns.register(SimpleTextInlineProcessor(_PRODUCT), "product", 70)
    markdown.inlinePatterns.register(SimpleTagInlineProcessor(_SUPERSCRIPT, "sup"), "superscript", 50)


def open_dice_spans(root: Element) -> None:
    """The Dice Roller plugin's `dice: 2d6` becomes text, where dice get their buttons."""
    for code in root.iter("code"):
        if dice := _DICE_SPAN.match(code.text or ""):
            code.tag, code.text = "span", dice[1].strip()
            if (code.tail or "")[:1].isalpha():  # The plugin's own button has a margin.
                code.tail = f" {code.tail}"


def size_pictures(root: Element) -> None:
    for picture in root.iter("img"):
        if size := PICTURE_SIZE.search(words := picture.get("alt", "")):
            picture.attrib.update(alt=words[: size.start()].strip(), width=size[1])


def keep_placeholders(markdown: Markdown) -> None:
    """`<target>` or `<your name>` in prose is no element, and a browser would show nothing for it."""
    pieces = markdown.htmlStash.rawHtmlBlocks
    closed = set(_CLOSING.findall("".join(map(str, pieces))))
    for number, piece in enumerate(pieces):
        tag = _PLACEHOLDER.fullmatch(piece) if isinstance(piece, str) else None
        if tag and tag[1].lower() not in _ELEMENTS and tag[1] not in closed:
            pieces[number] = escape(tag[0])
