"""Tables: GitHub's, and those that it leaves as text but pandoc reads.

markdown-it's own rule drops a row's extra cells in silence, splits code at a bar, and knows one header row.
"""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markdown_it.rules_block import StateBlock

from rulebook.render.markdown.builder import Builder, defer, is_inside, line_at
from rulebook.render.stash import current, unshield

_MOST_HEADERS = 3
_MOST_MISSING_CELLS = 65_536
"""As in markdown-it. Past it the table ends, or a short page could fill memory with empty cells."""

_RULER = re.compile(r"(?!- )\|? *:?-+:? *(?:\| *:?-+:? *)*+\|?")
_BORDER = re.compile(r"\+(?::?[-=]+:?\+)++")
_BAR = re.compile(r"(?<!\\)\|")
_CELL = re.compile(r"(?:^|\|)((?:\\.|(`+).+?\2|[^|])*)")
_CAPTION = re.compile(r"(?:Table)?: +([^{]++)(?:\{(.*)\})?")
_ALIGNMENTS = {(True, False): "left", (False, True): "right", (True, True): "center"}


class _Row(NamedTuple):
    """`spans` gives the columns that each cell covers, when some cover several."""

    line: str
    cells: Sequence[str]
    spans: Sequence[int] = ()


def pipe_table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if state.src.find("|", state.bMarks[line], state.eMarks[line]) < 0:
        return False
    last = line + 1
    while is_inside(state, last, end) and not _RULER.fullmatch(line_at(state, last)):
        if last - line == _MOST_HEADERS or not line_at(state, line)[0] == line_at(state, last)[0] == "|":
            return False
        last += 1
    if not is_inside(state, last, end) or state.is_code_block(last):
        return False
    ruler = _cells(line_at(state, last))
    head = [_row(line_at(state, number), len(ruler)) for number in range(line, last)]
    if len(head[-1].cells) != len(ruler) and not head[-1].line[0] == line_at(state, last)[0] == "|":
        return False
    if silent:
        return True
    body, missing, outer, state.parentType = [], 0, state.parentType, "table"
    [starts_block] = state.md.block.ruler.getRules("blockquote")
    while is_inside(state, last := last + 1, end) and not state.is_code_block(last):
        text = line_at(state, last)
        if text[0] != "|" and (starts_block(state, last, end, True) or _CAPTION.fullmatch(text)):
            break
        body.append(_row(text, len(ruler)))
        if (missing := missing + len(ruler) - len(body[-1].cells)) > _MOST_MISSING_CELLS:
            body.pop()
            break
    state.parentType = outer
    width = max(len(head[-1].cells), min(len(ruler), max(len(row.cells) for row in head + body)))
    _add_table(state, last, end, head, body, [*ruler, *[""] * width][:width])
    return True


def grid_table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Rows between `+---+` borders. Those above a `+===+` border are the header."""
    ruler, last = line_at(state, line), line + 1
    if not (_BORDER.fullmatch(ruler) and is_inside(state, last, end) and line_at(state, last)[0] == "|"):
        return False
    if silent:
        return True
    corners = [place for place, character in enumerate(ruler) if character == "+"]
    head, body, lines = list[_Row](), list[_Row](), list[str]()
    while is_inside(state, last, end):
        if (text := line_at(state, last))[0] == "|":
            lines.append(text)
        elif not _BORDER.fullmatch(text):
            break
        elif lines:
            body, lines = [*body, _grid_row(lines, corners)], []
            if "=" in text and not head:
                head, body, ruler = body, [], text
        last += 1
    body += [_grid_row(lines, corners)] if lines else []
    _add_table(state, last, end, head, body, ruler.strip("+").split("+"))
    return True


def _cells(line: str, keep_code: bool = False) -> list[str]:
    line = line.removeprefix("|") if line.endswith("\\|") else line.removeprefix("|").removesuffix("|")
    cells = [cell for cell, _ in _CELL.findall(f" {line}")] if keep_code else _BAR.split(line)
    return [cell.strip(" ").replace("\\|", "|") for cell in cells]


def _row(line: str, width: int) -> _Row:
    cells = _cells(line)
    return _Row(line, _cells(line, keep_code=True) if len(cells) > width and "`" in line else cells)


def _grid_row(lines: Sequence[str], corners: Sequence[int]) -> _Row:
    cells = ["\n".join(filter(None, parts)) for parts in zip_longest(*map(_cells, lines))]
    bars = [bar.start() for bar in _BAR.finditer(lines[0])] if len(cells) < len(corners) - 1 else []
    spans = [max(1, sum(left < corner <= right for corner in corners)) for left, right in pairwise(bars)]
    return _Row(lines[0], cells, spans)


def _add_table(
    state: StateBlock, last: int, end: int, head: Sequence[_Row], body: Sequence[_Row], ruler: Sequence[str]
) -> None:
    """`last` is the line after the table, where pandoc's caption may follow."""
    below = state.skipEmptyLines(last)
    caption = _CAPTION.fullmatch(line_at(state, below)) if is_inside(state, below, end) else None
    if caption and (is_inside(state, below + 1, end) or not caption[0].startswith(":")) and below > last:
        caption = None  # After a blank line, "Table: …" may as well be the title of the next one.
    sides = [_ALIGNMENTS.get((dashes.startswith(":"), dashes.endswith(":"))) for dashes in ruler]
    styles = [{"style": f"text-align: {side};"} if side else {} for side in sides]

    def build(builder: Builder) -> None:
        table = builder.add("table")
        if caption:
            SubElement(table, "caption").text = caption[1].rstrip()
            if caption[2]:
                builder.set_attributes(table, caption[2])
        for group, tag, rows in (("thead", "th", head), ("tbody", "td", body)):
            if rows:
                SubElement(table, group).extend([_row_element(row, tag, styles) for row in rows])

    defer(state, build)
    state.line = below + 1 if caption else last


def _row_element(row: _Row, tag: str, styles: Sequence[dict[str, str]]) -> Element:
    element, column, count = Element("tr"), 0, 0
    while column < len(styles):
        cell = SubElement(element, tag, styles[column])
        cell.text = row.cells[count] if count < len(row.cells) else ""
        span = row.spans[count] if count < len(row.spans) else 1
        if span > 1:
            cell.set("colspan", str(span))
        column, count = column + span, count + 1
    if lost := "|".join(row.cells[count:]).strip("|"):
        message = f'this row has a cell too many, so "{unshield(lost)}" is lost; write \\| for a bar'
        current().report(row.line if row.line.isprintable() else lost, message)
    return element
