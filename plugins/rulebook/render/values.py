"""How a value appears: in a page's Markdown, and in the HTML of a built-in table or entry."""

import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from jinja2 import Undefined
from markupsafe import Markup, escape

from rulebook.data.values import Formatted, Name, Prose
from rulebook.dice.percentages import fraction_text, marked
from rulebook.markup import markup
from rulebook.mechanics.keys import field
from rulebook.model.audience import is_private_key
from rulebook.model.ids import name_key
from rulebook.render.scanner import mark_markdown
from rulebook.render.shown import leaves
from rulebook.render.stash import block, current, inline, shield

_NOT_MARKDOWN = str.maketrans({character: shield(character) for character in "<{"})
_MARKDOWN_SYNTAX = re.compile(r"[*_`\[\\&~^=+:#>|!@\n]|^[-\d\s]|www\.")
_POINTER_KEYS = frozenset({"name", "id", "index", "url"})
_LIKE_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")
_INNER_MARK = re.compile(r"(?<=[0-9])[.,](?=[0-9])")
_SHORT = 60
BODY_KEYS = frozenset({"text", "desc", "description"})


def as_markdown(value: object) -> Markup:
    """What `{{ value }}` puts in the page. Only a macro's output and `Prose` are read as Markdown."""
    if isinstance(value, Markup):
        return value.rstrip("\n") if "\n" not in value.rstrip("\n") else value
    if isinstance(value, str | int | float):
        current().printed.add(str(value))
    if isinstance(value, Prose):
        return Markup(mark_markdown(value.strip(), value._at).translate(_NOT_MARKDOWN))
    if isinstance(value, Name):
        current().names.setdefault(name_key(value), set()).add(value._id)
    if isinstance(value, list | tuple | range | Iterator):
        return Markup(", ").join(as_markdown(item) for item in value)
    if isinstance(value, Mapping):
        current().printed.update(leaves(value))
        html = as_html(value)
        return Markup(block(html) if "<dl" in html else inline(html))
    return Markup(shield(as_text(value)))


def as_text(value: object) -> str:
    """One value in words. A fraction from 0 to 1 is a chance."""
    if isinstance(value, str):
        return value.strip("\n")
    if value is None:
        return ""
    if isinstance(value, Fraction):
        return fraction_text(value).replace(" ", "\N{NO-BREAK SPACE}")
    if isinstance(value, Formatted):
        marks = {".": marked("."), ",": "," if marked(".") == "." else "\N{NO-BREAK SPACE}"}
        return _INNER_MARK.sub(lambda mark: marks[mark[0]], str(value))
    # Where commas mark decimals, an author's 1.500 is as likely to mean 1500, so it stays as it was typed.
    if isinstance(value, float) and not _LIKE_THOUSANDS.fullmatch(str(value)):
        return marked(str(value))
    if callable(value) and not isinstance(value, Undefined):
        name = getattr(value, "__name__", None) or getattr(value, "name", "this")
        raise ValueError(f"{name} is a function; call it, as in {name}(...)")
    return str(value)


def fragment(markdown: str) -> Markup:
    """HTML for a piece of Markdown, without the paragraph round it when there is only one."""
    if markdown.isascii() and not _MARKDOWN_SYNTAX.search(markdown):
        return escape(markdown)
    return Markup(current().convert(markdown))


def in_cell(value: object, prefix: str) -> Markup:
    """A table row is one line, so Markdown of several lines is converted first."""
    markdown = as_markdown(value)
    if "\n" not in markdown or markdown.lstrip().startswith("|"):
        return indented(markdown.strip(), prefix)
    return Markup(inline(fragment(str(markdown))))


def indented(value: object, prefix: str) -> Markup:
    """Keep every line of a macro's output inside the list item, quotation or admonition it starts in."""
    return Markup(str(as_markdown(value)).replace("\n", "\n" + prefix))


def as_html(value: Any) -> Markup:
    """A value of any shape, for a cell or a field."""
    if type(value) in (str, int):  # Most are, and each test below takes time.
        return _escaped(value)
    if isinstance(value, Markup | Prose):
        return fragment(str(as_markdown(value)))
    if isinstance(value, Name):
        return entry_link(value._id)
    if isinstance(value, bool):
        label = current().labels.get
        return escape(label("value.yes", "Yes") if value else label("value.no", "No"))
    if isinstance(value, Mapping):
        return _record(value)
    if isinstance(value, Iterable) and not isinstance(value, str):
        return listed([as_html(item) for item in value])
    return _escaped(value)


def _escaped(value: object) -> Markup:
    return Markup(str(escape(as_text(value))).replace("\n", "<br>\n"))


def listed(items: list[Markup]) -> Markup:
    """Short items on one line, with commas; others one under another."""
    if all("<dl" not in item and "<strong" not in item and _is_short(item) for item in items):
        return Markup(", ").join(items)
    return markup("render/stack.html", items=items)


def _is_short(html: Markup) -> bool:
    return len(html) <= _SHORT or len(html.striptags()) <= _SHORT


def entry_link(entry_id: str, text: str = "", kind: str = "id") -> Markup:
    """A link to wherever the entry turns out to live; with no `text` it shows the entry's name."""
    stash = current()
    number = stash.want(kind, entry_id, stash.data.entries[entry_id].location)
    return Markup('<a class="rb-link" data-link="{}">{}</a>').format(number, text)


def heading_of(key: object, collection: str = "") -> str:
    """A field's heading: its schema's title, or else its key as words, translated if it is one of ours."""
    words = str(key).replace("_", " ").strip()
    usual = current().labels.get(f"field.{key}", words[:1].upper() + words[1:])
    return current().data.labels.get((collection, str(key)), usual)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str | list | dict) and not value)


def _record(record: Mapping[Any, Any]) -> Markup:
    if entry := current().data.entry_of(record):
        return entry_link(entry.id)
    name = field(record, "name")
    if name is not None and record.keys() <= _POINTER_KEYS:
        return as_html(name)
    shown = {
        key: as_html(value)
        for key, value in record.items()
        if not (is_blank(value) or value is name or is_private_key(key))
    }
    body = [html for key, html in shown.items() if key in BODY_KEYS]
    pairs = [(heading_of(key), html) for key, html in shown.items() if key not in BODY_KEYS]
    return markup("render/record.html", name=as_html(name), body=body, pairs=pairs)
