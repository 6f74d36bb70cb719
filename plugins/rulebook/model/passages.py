"""Cuts a page into passages, one for each heading or entry row."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulebook.model.footnotes import with_inline_footnotes
from rulebook.model.text import is_wording, title, unworded, words
from rulebook.model.tree import Heading, Link, Node, Table, make


@dataclass(eq=False)
class Passage:
    """What stands under one heading, up to the next. `rule` is the innermost rule that it belongs to.

    `html` and `text` hold no secret. A `veiled` passage lies wholly inside a spoiler, its title too, unless
    it is `named`: an entry that is its own spoiler keeps its name in the open.
    """

    anchor: str
    title: str
    rule: str | None
    level: int = 0
    veiled: bool = False
    named: bool = False
    parts: list[Node | str] = field(default_factory=list, repr=False)
    entry_rows: Collection[Node] = field(default=(), repr=False)
    """The page's table rows that are passages of their own."""

    @property
    def text(self) -> str:
        return self._words[0]

    @property
    def secret(self) -> str:
        return self._words[1]

    @cached_property
    def _words(self) -> tuple[str, str]:
        return words(self.parts, without=self.entry_rows)

    def wording(self) -> Node:
        """A copy of its parts, without secrets, charts or tools."""
        whole = make("div")
        last: Node | None = None
        for part in self.parts:
            if isinstance(part, Node):
                whole.append(last := part.copy())
            elif last is None:
                whole.text = (whole.text or "") + part
            else:
                last.tail = (last.tail or "") + part
        for node in unworded(whole):
            node.drop_tree()
        return whole

    @cached_property
    def links(self) -> list[str]:
        """The ids of the rules that its open words link to."""
        links = (link for part in self.parts if not isinstance(part, str) for link in part.every(Link))
        return [
            link.rule
            for link in links
            if link.rule and not any(node.is_spoiler or node in self.entry_rows for node in link.lineage())
        ]


def cut(tree: Node, homes: Mapping[str, str]) -> list[Passage]:
    """The passages of a page, the text above its first heading first. `homes` maps anchors to rule ids."""
    root = with_inline_footnotes(tree)
    boxes = {box for heading in root.every(Heading) for box in heading.iterancestors()}
    rows = {row: table for table in root.every(Table) for row in table.rows if row.get("id") in homes}
    passages = [Passage("", "", None, entry_rows=rows)]

    def read(box: Node, trail: list[Passage], spoiler: Node | None) -> None:
        """`trail` is the passages that are open, and `spoiler` the outermost one round `box`."""

        def keep(part: Node | str | None) -> None:
            if part is not None and part != "":
                trail[-1].parts.append(part if spoiler is None else _hidden(part))

        keep(box.text)
        for node in box:
            if not isinstance(node, Node):
                pass
            elif isinstance(node, Heading):
                trail = [passage for passage in trail if passage.level < node.level]
                anchor = node.get("id", "")
                passage = Passage(anchor, title(node), homes.get(anchor, trail[-1].rule), node.level)
                passage.veiled, passage.entry_rows = spoiler is not None or node.is_spoiler, rows
                passage.named = spoiler is not None and spoiler.entry == (passage.rule or "")
                trail.append(passage)
                passages.append(passage)
            elif node not in boxes:
                keep(node)
            elif is_wording(node):
                read(node, trail, node if spoiler is None and node.is_spoiler else spoiler)
            keep(node.tail)

    read(root, passages[:], None)
    labels = {table: list(map(title, table.select("thead/tr/th"))) for table in set(rows.values())}
    return passages + [_row(row, table, labels[table], homes) for row, table in rows.items()]


def _hidden(part: Node | str) -> Node:
    """`part`, taken from a spoiler that headings divide, as a spoiler by itself."""
    holder = make("span", part if isinstance(part, str) else None, {"hidden": ""})
    if not isinstance(part, str):
        holder.append(part.copy())
    return holder


def _row(row: Node, table: Table, labels: list[str], homes: Mapping[str, str]) -> Passage:
    """The passage of an entry that lives in a table, its cells labelled as their columns are."""
    anchor, veiled = row.attrib["id"], row.in_spoiler
    fields = make("dl", None, {"class": "rb-cells"})
    for label, cell in zip(labels, row.select("*"), strict=False):
        if len(cell) or (cell.text or "").strip():
            value = make("dd", cell.text)
            value.extend(list(cell.copy()) if len(cell) else ())
            fields.extend((make("dt", label), value))
    named = veiled and not table.in_spoiler
    return Passage(anchor, "", homes[anchor], 0, veiled, named, [_hidden(fields) if veiled else fields])
