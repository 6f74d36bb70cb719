"""Rewrites a word processor's formatting as what plain Markdown can say."""

import re
from collections.abc import Iterator
from typing import Any

from rulebook.importer.pandoc import NO_ATTRIBUTES, Element, element, elements, rewritten, words

# Pandoc escapes CommonMark's own signs. These mean something to Jinja, or to an extension of Markdown.
_SIGNS = re.compile(r"(\{|%(?=%)|=(?==)|\^|~|^!(?=!!$)|^\?(?=\?\?\+?$)|^:(?=:*$))")
_BREAK = element("RawInline", ["html", "<br>"])


def tidy(item: Element) -> list[Element]:
    """What stands in the place of one element, whose own content is already tidy."""
    match item:
        case {"t": "Span" | "Div", "c": [_, content]} | {"t": "Underline" | "SmallCaps", "c": content}:
            return list(content)
        case {"t": "Para" | "Plain" | "Header"} if _is_empty(item):
            return []
        case {"t": "Header", "c": [level, attributes, content]}:
            return [element("Header", [level, attributes, rewritten(content, _in_heading)])]
        case {"t": "Figure", "c": [_, [_, caption], content]}:
            picture = [element("Para", _on_one_line(content))]
            return picture + [element("Para", [element("Emph", _on_one_line(caption))])] * bool(caption)
        case {"t": "Note", "c": [{"t": "BlockQuote", "c": content}]}:  # LibreOffice indents a footnote.
            return [element("Note", content)]
        case {"t": "Table"}:
            return _table(*item["c"])
    return [item]


def escape(item: Element) -> list[Element]:
    """Keep a manuscript's text as text: its `{{` opens no expression, and its `%%` hides nothing."""
    if item["t"] != "Str" or not _SIGNS.search(item["c"]):
        return [item]
    return [
        element("RawInline", ["html", f"&#{ord(part)};"]) if index % 2 else element("Str", part)
        for index, part in enumerate(_SIGNS.split(item["c"]))
    ]


def _is_empty(item: Element) -> bool:
    return not words(item) and not any(e["t"] in ("Image", "Math", "Note", "Code") for e in elements(item))


def _in_heading(item: Element) -> list[Element]:
    return (
        list(item["c"]) if item["t"] == "Strong" else [element("Space") if item["t"] == "LineBreak" else item]
    )


def _table(
    _: Any, caption: Any, columns: list[Any], head: Any, bodies: list[Any], foot: Any
) -> list[Element]:
    """A Markdown table has one header row, one line in each cell, and no merged cells."""
    rows = [*head[1], *(row for body in bodies for row in (*body[2], *body[3])), *foot[1]]
    title = [element("Para", [element("Strong", _on_one_line(caption[1]))])] if caption[1] else []
    if len(rows) == len(columns) == 1:  # A table of one cell is a box.
        return [*title, element("BlockQuote", [block for cell in rows[0][1] for block in cell[4]])]
    grid = [[_on_one_line(blocks) for blocks in row] for row in _unmerged(rows, len(columns))]
    if not grid:
        return title
    is_bold = all(part["t"] in ("Strong", "Space") for cell in grid[0] for part in cell)
    header = grid.pop(0) if head[1] or is_bold else [[] for _ in columns]
    header = [rewritten(cell, _in_heading) for cell in header]
    specs = [[alignment, element("ColWidthDefault")] for alignment, _ in columns]
    body = [NO_ATTRIBUTES, 0, [], [_row(cells) for cells in grid]]
    parts = [NO_ATTRIBUTES, [None, []], specs, [NO_ATTRIBUTES, [_row(header)]], [body], [NO_ATTRIBUTES, []]]
    return [*title, element("Table", parts)]


def _unmerged(rows: list[Any], width: int) -> list[list[list[Element]]]:
    """Each row's cells. One merged downwards is repeated; one merged across fills its first column."""
    places: dict[tuple[int, int], list[Element]] = {}
    for top, (_, cells) in enumerate(rows):
        left = 0
        for _, _, height, span, blocks in cells:
            while (top, left) in places:
                left += 1
            for row in range(top, top + height):
                places.update({(row, left + step): [] if step else blocks for step in range(span)})
    return [[places.get((row, column), []) for column in range(width)] for row in range(len(rows))]


def _row(cells: list[list[Element]]) -> list[Any]:
    default = element("AlignDefault")
    return [NO_ATTRIBUTES, [[NO_ATTRIBUTES, default, 1, 1, [element("Plain", cell)]] for cell in cells]]


def _on_one_line(blocks: list[Element]) -> list[Element]:
    joined = [part for line in _lines(blocks) for part in (_BREAK, *line)][1:]
    return list(rewritten(joined, lambda part: [_BREAK if part["t"] == "LineBreak" else part]))


def _lines(tree: Any) -> Iterator[list[Element]]:
    """The inlines of each paragraph in `tree`. A list's items keep their bullets or numbers."""
    match tree:
        case {"t": "Para" | "Plain", "c": line} | {"t": "Header", "c": [_, _, line]}:
            yield line
        case {"t": "CodeBlock", "c": content}:
            yield from ([element("Code", [NO_ATTRIBUTES, line])] for line in content[1].splitlines())
        case {"t": "BulletList", "c": items} | {"t": "OrderedList", "c": [_, items]}:
            start = tree["c"][0][0] if tree["t"] == "OrderedList" else None
            for index, item in enumerate(items):
                first, *rest = list(_lines(item)) or [[]]
                yield from ([element("Str", "• " if start is None else f"{start + index}. "), *first], *rest)
        case {"c": list() as content} | (list() as content):
            for item in content:
                yield from _lines(item)
