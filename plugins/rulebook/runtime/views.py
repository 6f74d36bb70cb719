"""Tables and charts as elements. A page and a tool in the browser, which has no Jinja, show the same ones."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rulebook.runtime.columns import is_numeric

if TYPE_CHECKING:
    from rulebook.dice.drawings import Drawing
    from rulebook.dice.figures import Cell, Figure, OddsTable

# Colours are attributes so that a chart stands alone in print; odds.css overrides them on the site.
_FILLS = ("#8c2f39", "#b9b4ab", "#2b4c6f", "#ffffff", "#c98a1b", "#222222")
_INK = "#333333"
_GRIDLINE = {"stroke": "#cccccc", "stroke-width": 0.6}
_OUTLINE = {"stroke": _INK, "stroke-width": 0.5}
_NUMBER = {"class": "rb-number"}


class Element(NamedTuple):
    """Plain data, in which a child that is a string can only ever be text."""

    tag: str
    attributes: dict[str, object]
    children: Sequence["Element | str"] = ()


def _table(caption: str, head: Sequence[Element], body: Sequence[Sequence[Element]]) -> Element:
    parts = [Element("caption", {}, [caption])] if caption else []
    parts += [Element("thead", {}, head)] if head else []
    parts.append(Element("tbody", {}, [Element("tr", {}, cells) for cells in body]))
    # Material restyles a table that has no class.
    return Element("div", {"class": "rb-table"}, [Element("table", {"class": "rb-plain"}, parts)])


def _head(header: Sequence[str], numeric: Sequence[bool]) -> Element:
    cells = [
        Element("th", {"scope": "col", **(_NUMBER if right else {})}, [text]) if text else Element("td", {})
        for text, right in zip(header, [*numeric, *[False] * len(header)], strict=False)
    ]
    return Element("tr", {}, cells)


def table(caption: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Element:
    """A table of text. Its first column names the rows, so it stays on the left."""
    columns = range(max(map(len, rows), default=0))
    numeric = [n > 0 and is_numeric(row[n] for row in rows if n < len(row)) for n in columns]
    body = [
        [Element("td", dict(_NUMBER) if numeric[n] else {}, [cell]) for n, cell in enumerate(row)]
        for row in rows
    ]
    return _table(caption, [_head(header, numeric)] if header else [], body)


def _chance(cell: "Cell") -> Element:
    fraction: list[Element | str] = [" ", Element("small", {}, [cell.fraction])] if cell.fraction else []
    return Element("td", dict(_NUMBER), [cell.percent, *fraction])


def _odds_table(odds: "OddsTable") -> Element:
    head = [_head(odds.header, [n > 0 for n in range(len(odds.header))])]
    if odds.axis:
        axis = Element("th", {"scope": "col", "colspan": len(odds.header) - 1}, [odds.axis])
        head.insert(0, Element("tr", {"class": "rb-axis"}, [Element("td", {}), axis]))
    body = [[Element("th", {"scope": "row"}, [label]), *map(_chance, cells)] for label, cells in odds.rows]
    return _table(odds.caption, head, body)


def _chart(drawing: "Drawing", name: str) -> Element:
    shapes = [
        Element("line", {"x1": x1, "x2": x2, "y1": y, "y2": y, **_GRIDLINE})
        for x1, x2, y in drawing.gridlines
    ]
    for x, y, width, height, series, title in drawing.bars:
        box = {"class": f"rb-series-{series}", "x": x, "y": y, "width": width, "height": height}
        paint = {"fill": _FILLS[series], **(_OUTLINE if series % 2 else {})}
        shapes.append(Element("rect", box | paint, [Element("title", {}, [title])] if title else []))
    shapes += (
        Element("text", {"x": x, "y": y, "text-anchor": anchor}, [text])
        for x, y, text, anchor in drawing.texts
    )
    frame = {
        "width": drawing.width,
        "height": drawing.height,
        "viewBox": f"0 0 {drawing.width} {drawing.height}",
    }
    name = name or "; ".join(bar.title for bar in drawing.bars)
    look = {"class": "rb-chart", "role": "img", "aria-label": name, "font-size": 11, "fill": _INK}
    return Element("svg", {"xmlns": "http://www.w3.org/2000/svg", **frame, **look}, shapes)


def figure(shown: "Figure", caption: str = "") -> Element:
    """A chart of odds with its tables."""
    title: list[Element | str] = [Element("strong", {}, [caption]), " "] if caption else []
    parts = [Element("figcaption", {}, [*title, shown.summary])] if caption or shown.summary else []
    parts += (
        [_chart(shown.drawing, ". ".join(filter(None, (caption, shown.summary))))] if shown.drawing else []
    )
    notes = (Element("p", {}, [odds.note]) for odds in shown.tables if odds.note)
    return Element("figure", {"class": "rb-odds"}, [*parts, *map(_odds_table, shown.tables), *notes])
