"""Reads a page's tree into the blocks of a printed document."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce

from rulebook.features.theme.boxes import HANDOUTS, KINDS
from rulebook.features.theme.figures import placing_of
from rulebook.model.book import Page
from rulebook.model.faults import BookError, Fault
from rulebook.model.tree import HEADINGS, Heading, Node, Table
from rulebook.outputs.print.html_tables import cell_of, rows_of
from rulebook.outputs.print.inlines import Inlines, Surroundings, anchor, classes, words
from rulebook.outputs.print.measuring import extent
from rulebook.outputs.print.nodes import Element, TypstNode, plain, trimmed
from rulebook.outputs.print.paragraphs import (
    captions_run_in,
    over_named_parts,
    paragraph,
    run_in,
    terms_run_in,
)
from rulebook.outputs.print.tables import Row, fitted, is_cramped
from rulebook.outputs.print.wrapping import with_drop_capital, wrapped

DEEPEST = 8

_BLOCKS = {
    *HEADINGS,
    *("address", "article", "aside", "blockquote", "center", "dd", "details", "div", "dl", "dt", "fieldset"),
    *("figcaption", "figure", "footer", "form", "header", "hr", "legend", "li", "main", "nav", "ol", "p"),
    *("pre", "rb-tool", "section", "summary", "table", "ul"),
}
_SHORTEST_LIST_IN_COLUMNS = 6
_BRIEF = 60
_WIDE_TABLE = ".//tr[count(*) > 6]"
_NEVER_SPLIT = ("sidebar", "statblock", *HANDOUTS)
_SPANNING = {"wide", "edge"}
_PLATES = {
    "edge": "edge-plate",
    "opener": "edge-plate",
    "full-page": "page-plate",
    "full-bleed": "page-plate",
}


class Blocks:
    """Reads a page for lines that are `measure` ems long. Only `in_book` can a block leave its column."""

    def __init__(self, page: Page, around: Surroundings, measure: float, in_book: bool = False) -> None:
        self._in_book = in_book
        self._page = page
        self._around = around
        self._measure = measure
        self._depth = 0
        self._inlines = Inlines(page, around, self._tight, lambda: self._measure)
        self.root = self._inlines.root

    def flow(self, element: Node) -> list[TypstNode]:
        """What `element` holds, as blocks. Loose text becomes a paragraph."""
        blocks: list[TypstNode] = []
        run = words(element.text)
        for child in element:
            if child.tag in _BLOCKS or (child.tag not in ("a", "svg") and _holds_blocks(child)):
                before, inner = paragraph(run), self._block(child)
                if child.has_class("rb-page-break") and not self._depth:
                    before.append({"t": "new-page"})
                continues = child.has_class("rb-facts") or element.has_class("rb-passage")
                if element.has_class("rb-passage") and (named := over_named_parts(before, inner)):
                    blocks += named
                else:
                    blocks += run_in(before, inner) if continues and len(inner) == 1 else before + inner
                run = []
            else:
                run += self._inlines.read(child)
            run += words(child.tail)
        blocks += paragraph(run)
        return blocks if element.find("figure") is None else wrapped(blocks)

    def _tight(self, element: Node) -> list[TypstNode]:
        """As `flow`, but a lone paragraph is bare text, as a cell or a list item wants it."""
        match self.flow(element):
            case [{"t": "par", "c": list(content)}]:
                return content
            case blocks:
                return blocks

    @contextmanager
    def _narrowed(self, element: Node, measure: float) -> Iterator[None]:
        if self._depth == DEEPEST:
            place = self._page.locate(element.text_content().strip().partition("\n")[0])
            raise BookError([Fault(place, f"cannot print lists, boxes or tables more than {DEEPEST} deep")])
        outer, self._measure = self._measure, max(measure, 6)
        self._depth += 1
        yield
        self._depth -= 1
        self._measure = outer

    @property
    def _can_span(self) -> bool:
        return self._in_book and not self._depth and self._measure < self._around.paper.measure - 1

    def _spanning(self, read: Callable[[], list[TypstNode]]) -> list[TypstNode]:
        """What `read` gives for lines as wide as the page."""
        outer, self._measure = self._measure, self._around.paper.measure
        blocks = read()
        self._measure = outer
        return [block if isinstance(block, str) else block | {"wide": True} for block in blocks]

    def _block(self, element: Node) -> list[TypstNode]:
        if self._can_span and not _SPANNING.isdisjoint(classes(element)):
            return self._spanning(lambda: self._block(element))
        if isinstance(element, Heading):
            heading = self._heading(element)
            return [heading] if heading["c"] or heading["level"] == 1 else [*anchor(heading["labels"])]
        blocks, labels = self._form(element), self._inlines.labels(element)
        if labels and blocks and not isinstance(first := blocks[0], str):
            if first["t"] == "par":
                first["c"][:0] = anchor(labels)
            else:
                first["labels"] = [*first.get("labels", ()), *labels]
        return blocks

    def _form(self, element: Node) -> list[TypstNode]:
        tag, names = element.tag, classes(element)
        if tag in ("ul", "ol") and not _has_loose_text(element):
            return self._list(element)
        if isinstance(element, Table):
            return self._table(element)
        if "rb-picture" in names:
            return self._plate(element)
        if "drop-cap" in names:
            return with_drop_capital(self.flow(element))
        if "rb-source" in names:
            return [{"t": "source", "c": self._tight(element)}]
        if tag == "pre":
            return [{"t": "listing", "text": element.text_content().rstrip("\n").expandtabs(4)}]
        if tag == "hr":
            return [] if element.select("parent::*[@class='footnote']") else [{"t": "rule"}]
        if tag == "rb-tool":
            return self._tool(element)
        if tag == "details" or "admonition" in names:
            return self._box(element)
        if "rb-facts" in names:
            return self._facts(element)
        if "rb-stack" in names:
            return self._stack(element)
        if tag == "dl":
            return terms_run_in(self.flow(element))
        if "tabbed-set" in names:
            return self._tabs(element)
        if tag == "figcaption" and element.getnext() is None:
            return [{"t": "legend", "c": self._tight(element)}]
        if tag in ("dt", "figcaption", "summary", "legend") or "rb-caption" in names:
            return [{"t": "term" if tag == "dt" else "caption", "c": self._tight(element)}]
        if tag in ("blockquote", "dd"):
            with self._narrowed(element, self._measure - 2.4):
                return [{"t": "quote" if tag == "blockquote" else "definition", "c": self.flow(element)}]
        if names == ["grid"] and not _has_loose_text(element):
            with self._narrowed(element, self._measure / 2 - 1):
                return [{"t": "grid", "items": [self._block(part) for part in element]}]
        if tag == "figure" or ("rb-entry" in names and element.find("h1") is None):
            if tag == "figure" and self._can_span and element.select(_WIDE_TABLE):
                return self._spanning(lambda: self._form(element))
            pictured = tag == "figure" and not element.select(".//table")
            form = "figure" if tag == "figure" else "entry"
            with self._narrowed(element, self._measure):
                return [{"t": form, "whole": True, "never-split": pictured, "c": self.flow(element)}]
        return self.flow(element)

    def _heading(self, element: Heading) -> Element:
        labels = self._inlines.labels(element)
        self._around.references.begin(labels)
        content = self._inlines.inside(element)
        # Bookmarks and the contents repeat a heading's words, so whatever follows them is set apart.
        apart = [n for n in content if not isinstance(n, str) and n["t"] in ("origin", "note", "elsewhere")]
        title = trimmed([node for node in content if node not in apart])
        return {"t": "heading", "level": element.level, "labels": labels, "c": title, "items": [apart]}

    def _list(self, element: Node) -> list[TypstNode]:
        with self._narrowed(element, self._measure - 1.4):
            items = [
                [*anchor(self._inlines.labels(item)), *self._tight(item)]
                if item.tag == "li"
                else self._block(item)
                for item in element
                if not self._inlines.cited(item)
            ]
        if not items:
            return []
        start = element.get("start", "1")
        columns = 1
        flat = not any(map(_holds_blocks, element)) and not element.select("parent::li")
        if len(items) >= _SHORTEST_LIST_IN_COLUMNS and flat:
            widest = max(extent(item, self._around.ruler).most for item in items) + 2.5
            columns = max(1, min(int(self._measure / widest), len(items) // 3, 4)) if len(items) <= 60 else 1
        first = (int(start) if start.isdecimal() and len(start) < 10 else 1) if element.tag == "ol" else None
        return [{"t": "list", "start": first, "columns": columns, "whole": columns > 1, "items": items}]

    def _box(self, element: Node) -> list[TypstNode]:
        title: list[TypstNode] = []
        for head in element.select("summary | *[contains(@class, 'admonition-title')]")[:1]:
            title = (
                [self._heading(head) | {"titles": True}] if isinstance(head, Heading) else self._tight(head)
            )
            head.drop_tree()
        kinds = [name for name in classes(element) if name not in ("admonition", "wide")]
        kind = next((name for name in KINDS if name in kinds), kinds[0] if kinds else "note")
        box = {"t": "box", "kind": kind, "titled": bool(title), "whole": True, "nested": self._depth > 1}
        box["never-split"] = kind in _NEVER_SPLIT
        with self._narrowed(element, self._measure - 1.6):
            content = self.flow(element)
        return [box | {"items": [title, captions_run_in(content) if kind == "statblock" else content]}]

    def _plate(self, figure: Node) -> list[TypstNode]:
        """A picture with its caption. One that cannot leave its column fills it."""
        placing = placing_of(figure)
        if placing in _PLATES and (self._depth or not self._in_book):
            placing = "wide"
        outer = self._measure
        if placing == "full-page":
            self._measure = self._around.paper.measure
        content = self._inlines.picture(figure.select(".//img")[0], placing)
        self._measure = outer
        caption = [node for part in figure.iter("figcaption") for node in self._tight(part)]
        match content:
            case [{"t": "picture", "width": width}]:
                plate = {"t": _PLATES.get(placing or "", "plate"), "placing": placing, "width": width}
                return [plate | {"c": content, "items": [caption]}]
        return [*paragraph(content), *([{"t": "legend", "c": caption}] if caption else [])]

    def _facts(self, element: Node) -> list[TypstNode]:
        """An entry's short fields run on in one paragraph, as a stat line does."""
        nested = bool(element.select("ancestor::dl | ancestor::td"))
        blocks: list[TypstNode] = []
        for term, value in zip(element.select("*/dt"), element.select("*/dd"), strict=False):
            # Without the colon, level 6 and its 70 points would read as "6 70".
            colon = [":"] if term.text_content()[-1:].isdigit() else []
            name: Element = {"t": "emph" if nested else "strong", "c": [*self._tight(term), *colon]}
            fact = run_in([{"t": "par", "c": [name]}], self.flow(value), "\u00a0")
            blocks = run_in(blocks, fact, ", " if nested else "\u00a0· ")
        return blocks

    def _stack(self, element: Node) -> list[TypstNode]:
        """A field's list of values: on one line when they are brief or are themselves within a line."""
        parts = [self.flow(part) for part in element]
        if element.select("ancestor::dd") or all(len(plain(part)) < _BRIEF for part in parts):
            return reduce(lambda before, after: run_in(before, after, "; "), parts, [])
        return [block for part in parts for block in part]

    def _tabs(self, element: Node) -> list[TypstNode]:
        titles = element.select("label | div[@class='tabbed-labels']/label")
        panels = element.select("div[@class='tabbed-content']/div[@class='tabbed-block']")
        blocks: list[TypstNode] = []
        for title, panel in zip(titles, panels or element.select("div"), strict=False):
            blocks += [{"t": "tab", "c": self._tight(title)}, *self.flow(panel)]
        return blocks

    def _tool(self, element: Node) -> list[TypstNode]:
        named = element.strings("@data-caption | .//legend//text() | .//figcaption//text()")
        address = self._around.references.address(self._page.url)
        caption = "".join(named[:1]).strip()
        tool = {"t": "tool", "address": address, "c": words(caption + "." * caption[-1:].isalnum())}
        return [tool] if address else []

    def _table(self, element: Table) -> list[TypstNode]:
        lines, heads = rows_of(element)
        captions = [{"t": "caption", "c": self._tight(caption)} for caption in element.select("caption")]
        with self._narrowed(element, self._measure / 2):
            rows = [
                self._row(line, (heads if index < heads else len(lines)) - index, index >= heads)
                for index, line in enumerate(lines)
            ]
        head, body, ruler = rows[:heads], rows[heads:], self._around.ruler

        def fit() -> list[TypstNode]:
            tables = fitted(head, body, self._measure, ruler)
            return [*captions, *(table | {"nested": 0 < self._depth < 3} for table in tables)]

        return (
            self._spanning(fit) if self._can_span and is_cramped(head, body, self._measure, ruler) else fit()
        )

    def _row(self, line: Node, rows_left: int, in_body: bool) -> Row:
        named = line.select("descendant-or-self::*[@id or @name]")
        self._around.references.reach(name for element in named for name in self._inlines.labels(element))
        row: Row = []
        for cell in line.iterchildren("td", "th"):
            content = self._tight(cell) if len(cell) else trimmed(words(cell.text))
            if cell.tag == "th" and in_body:
                content = [{"t": "strong", "c": content}]
            labels = self._inlines.labels(cell) + ([] if row else self._inlines.labels(line))
            row.append(cell_of(cell, [*anchor(labels), *content], rows_left))
        return row


def _holds_blocks(parent: Node) -> bool:
    return any(child.tag in _BLOCKS for child in parent.iterdescendants())


def _has_loose_text(element: Node) -> bool:
    return bool(element.strings("text()[normalize-space()]"))
