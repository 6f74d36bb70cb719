"""Finds the header, the spans and the alignment of a table as a page's HTML gives it."""

import re

from rulebook.model.tree import Node, Table
from rulebook.outputs.print.nodes import TypstNode
from rulebook.outputs.print.tables import Cell

WIDEST_SPAN = 100


def rows_of(table: Table) -> tuple[list[Node], int]:
    """A table's rows, and how many of them are its header."""
    lines, heads = table.rows, 0
    while heads < len(lines) - 1 and not lines[heads].select("td[not(../parent::thead)]"):
        heads += 1
    # Markdown has no table without a header, so people leave it blank and make the first row bold.
    if heads == 1 and not lines[0].text_content().strip() and not lines[0].select(".//img"):
        lines = lines[1:]
        filled = [cell for cell in lines[0] if cell.text_content().strip()]
        bold = all(cell.text_content().strip() == "".join(cell.strings("strong//text()")) for cell in filled)
        heads = int(bold and len(filled) > 1 and len(lines) > 1)
    return lines, heads


def cell_of(cell: Node, content: list[TypstNode], rows_left: int) -> Cell:
    """The cell that holds `content`. It spans no further down than `rows_left`."""
    align = re.search(r"left|right|center", cell.get("style", "") + cell.get("align", ""))
    colspan, rowspan = _span(cell, "colspan", WIDEST_SPAN), _span(cell, "rowspan", rows_left)
    return Cell(content, align[0] if align else None, colspan, rowspan)


def _span(cell: Node, name: str, limit: int) -> int:
    given = cell.get(name, "")
    return max(1, min(int(given), limit)) if given.isdecimal() else 1
