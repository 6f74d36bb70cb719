"""Blocks that hold other blocks: `!!! note` and the like, `> [!note]` callouts, and `:::` fences."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown.extensions.admonition import AdmonitionProcessor
from markdown_it.rules_block import StateBlock
from pymdownx.details import DetailsProcessor  # type: ignore[import-untyped]
from pymdownx.tabbed import TabbedProcessor  # type: ignore[import-untyped]

from rulebook.model.ids import slug
from rulebook.render.markdown.builder import Build, Builder, close, defer, line_at

_INDENTED = {
    "!": ("admonition", AdmonitionProcessor.RE),
    "?": ("details", DetailsProcessor.START),
    "=": ("tabbed", TabbedProcessor.START),
}
_CALLOUT = re.compile(r"\[!(?P<kind>[^\]|]+)(?:\|[^\]]*)?\](?![(\[])(?P<fold>[-+]?)\s*(?P<title>.*)")
_COLONS = re.compile(
    r":{3,}+ *+(?=[\w{])(?P<kind>[\w-]*+) *+(?:\[(?P<label>[^\]]*+)\])?(?P<title>[^{]*+)"
    r"(?:\{(?P<attributes>[^}]*+)\})?[ :]*+"
)
_TITLED = frozenset({"caution", "danger", "example", "important", "info", "note", "tip", "warning"})
"""The kinds of `:::` block that show their name when they have no title. Any other is only a style."""


def indented_box(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """An admonition, a fold or a tab. Its own extension reads the first line and makes the empty box."""
    header = line_at(state, line)
    name, pattern = _INDENTED[header[0]]
    if not pattern.match(header):
        return False
    if silent:
        return True

    def build(builder: Builder) -> Element:
        builder.markdown.parser.blockprocessors[name].run(builder.parent, [header])
        box = builder.parent[-1]
        while len(box) and box[-1].tag == "div":
            box = box[-1]
        return box

    # In a list, the text may be indented from the item's marker and not from the header.
    indent = state.sCount[line] + (2 if state.listIndent >= 0 else 4)
    if (first := state.skipEmptyLines(line + 1)) < end:
        indent = max(indent, min(state.sCount[first], state.sCount[line] + 4))
    _read_box(state, build, line + 1, _end_of_indent(state, line + 1, end, indent), indent)
    return True


def callout(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Turns the quotation that this line opens into a box."""
    match = _CALLOUT.match(line_at(state, line))
    if not (match and state.tokens and state.tokens[-1].type == "blockquote_open"):
        return False
    kind, title = slug(match["kind"]), match["title"] or match["kind"].capitalize()
    state.tokens[-1].type = "deferred"
    state.tokens[-1].meta = {"build": lambda builder: _box(builder, kind, title, match["fold"])}
    state.line = line + 1
    if state.line < end and state.sCount[state.line] < 0:
        state.sCount[state.line] = 0  # A line with no `>` straight under the title is in the box too.
    return True


def colon_box(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`::: kind Title {attributes}`, up to its line of colons, as pandoc and many site builders have it."""
    match = _COLONS.fullmatch(line_at(state, line))
    if not match or silent:
        return bool(match)
    kind, attributes = match["kind"].lower(), match["attributes"]
    title = match["label"] or match["title"].strip(" :") or (kind.capitalize() if kind in _TITLED else "")

    def build(builder: Builder) -> Element:
        box = _box(builder, kind, title, "-" * (kind == "details")) if kind else builder.add("div")
        if attributes:
            builder.set_attributes(box, attributes)
        return box

    limit, last, depth = _end_of_indent(state, line + 1, end, state.blkIndent), line, 1
    while depth and (last := last + 1) < limit:
        if (text := line_at(state, last)).startswith(":::"):
            depth += bool(_COLONS.fullmatch(text)) - (not text.strip(":"))
    _read_box(state, build, line + 1, last, state.blkIndent)
    state.line = min(last + 1, limit)
    return True


def _box(builder: Builder, kind: str, title: str, fold: str) -> Element:
    """The markup of `!!!`, or with a `fold` of "-" or "+", of `???` or `???+`. A spoiler always folds."""
    if fold or kind == "spoiler":
        box = builder.add("details", None, {"class": kind, **({"open": "open"} if fold == "+" else {})})
        SubElement(box, "summary").text = title or kind.capitalize()
    else:
        box = builder.add("div", None, {"class": f"admonition {kind}"})
        if title:
            SubElement(box, "p", {"class": "admonition-title"}).text = title
    return box


def _end_of_indent(state: StateBlock, line: int, end: int, indent: int) -> int:
    while line < end and (state.isEmpty(line) or state.sCount[line] >= indent):
        line += 1
    return line


def _read_box(state: StateBlock, build: Build, first: int, last: int, indent: int) -> None:
    outer = state.blkIndent, state.lineMax, state.parentType
    state.blkIndent, state.lineMax, state.parentType = indent, last, "box"
    defer(state, build, 1)
    state.md.block.tokenize(state, first, last)
    close(state)
    state.blkIndent, state.lineMax, state.parentType = outer
    state.line = last
