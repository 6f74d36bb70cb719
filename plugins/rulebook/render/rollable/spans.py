"""Cells that span rows. The roller reads a row at a time, so each row gets an unseen copy of such a cell."""

from rulebook.model.tree import Node, Table

_COPY = "data-spanned"


def fill_spans(table: Table) -> list[Node]:
    """Add the copies, and give them."""
    copies: list[Node] = []
    above: list[tuple[int, Node, int]] = []
    """Each cell that reaches this row from above, with its column and the rows that it has left."""
    for row in table.rows if table.select("(tr | */tr)/*[@rowspan>1]") else ():
        cells, waiting, above, column = row.select("*"), above, [], 0
        while cells or waiting:
            if waiting and (waiting[0][0] <= column or not cells):
                _, cell, left = waiting.pop(0)
                copies.append(_unseen(cell))
                row.insert(len(row) - len(cells), copies[-1])
            else:
                cell = cells.pop(0)
                left = _span(cell, "rowspan")
            above += [(column, cell, left - 1)] * (left > 1)
            column += _span(cell, "colspan")
    return copies


def is_copy(cell: Node) -> bool:
    return _COPY in cell.attrib


def _unseen(cell: Node) -> Node:
    copy = cell.copy()
    for node in copy.iter("*"):
        node.attrib.pop("id", None)
    del copy.attrib["rowspan"]
    copy.attrib.update({_COPY: "", "class": "rb-no-print"})
    return copy


def _span(cell: Node, name: str) -> int:
    given = cell.get(name, "").strip()
    return int(given) if given.isdecimal() else 1
