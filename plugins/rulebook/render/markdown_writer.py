"""Writes part of a page's tree as CommonMark with pipe tables. The export and quotations both start here."""

import re
from collections.abc import Sequence

from rulebook.model.tree import HEADINGS, Node, Table

_BLOCKS = frozenset(
    {*HEADINGS, "aside", "blockquote", "caption", "dd", "details", "div", "dl", "dt", "figcaption", "figure"}
    | {"hr", "li", "ol", "p", "pre", "section", "summary", "table", "ul"}
)
_SPACE = re.compile(r"[\t\r\n\f][ \t\r\n\f]*|  [ \t\r\n\f]*")
_SIGN = re.compile(r"[\\`*\[\]|~{#$@_<&]")
_SYNTAX = re.compile(r"[\\`*\[\]|~{#$@]|(?<![^\W_])_|_(?![^\W_])")
_HTML = re.compile(r"<(?![\s\d=])|&(?=#?\w+;)")
_BLOCK_START = re.compile(r"[>:]|(?:[=+-]+|\d+[.)])(?= |$)")


class MarkdownWriter:
    """An element that it has no form for is written as its content alone."""

    line_break = "  \n"
    cell_break = "<br>"
    """A line break where there may be only one line, as in a cell or a heading."""
    exclamation = "\\!"
    """As written before a link, which it would otherwise make a picture."""

    def blocks(self, parent: Node) -> list[str]:
        """What `parent` holds, as the pieces that blank lines divide."""
        found, run = [], self.text(parent.text)
        for node in parent:
            tail = node.tail
            if node.tag not in _BLOCKS:
                run = self._joined(run, node, "") + self.text(tail)
            else:
                if run.strip():
                    found.append(self.paragraph(run))
                found += filter(None, self.block(node))
                run = " " if tail == "\n" else self.text(tail)
        return [*found, self.paragraph(run)] if run.strip() else found

    def block(self, node: Node) -> list[str]:
        tag = node.tag
        if tag in ("dt", "summary") or node.get("class") == "admonition-title":
            return [self.bold(self.line(node))]
        if tag in HEADINGS:
            return [f"{'#' * int(str(tag)[1])} {self.line(node)}"]
        if tag in ("ul", "ol"):
            start = node.get("start", "1") if tag == "ol" else None
            items = [self._item(item) for item in node.iterchildren("*")]
            return [self.items(items, None if start is None else int(start) if start.isdecimal() else 1)]
        if isinstance(node, Table):
            captions = [self.paragraph(self.line(caption)) for caption in node.iterchildren("caption")]
            return [*captions, self.table(rows) if (rows := self._cells(node)) else ""]
        if tag == "pre":
            return [self.listing(node.text_content().rstrip())]
        if tag == "blockquote":
            return [self.quote(self.blocks(node))]
        return ["---"] if tag == "hr" else self.blocks(node)

    def line(self, node: Node) -> str:
        """What `node` holds, on one line."""
        if not len(node):
            return self.paragraph(self.text(node.text))
        return " ".join(self.blocks(node)).replace(self.line_break, self.cell_break).replace("\n", " ")

    def _item(self, item: Node) -> str:
        parts = self.blocks(item)
        over_a_list = len(parts) == 2 and parts[1].startswith(("- ", "1. "))
        return ("\n" if over_a_list else "\n\n").join(parts)

    def _cells(self, table: Table) -> list[list[str]]:
        rows = []
        for row in table.rows:
            cells: list[str] = []
            for cell in row.iterchildren("td", "th"):
                cells.append(self.line(cell))
                if (span := cell.get("colspan")) and span.isdecimal():
                    cells += [""] * (min(int(span), 1000) - 1)
            rows.append(cells)
        return [row for row in rows if row]

    def _joined(self, run: str, node: Node, end: str) -> str:
        """`run` and then the inline `node`. `end` is the character that follows its parent."""
        after = (node.tail or ("a" if node.getnext() is not None else end))[:1]
        inner = self.text(node.text)
        for child in node:
            inner = self._joined(inner, child, after) + self.text(child.tail)
        words = inner.strip()
        start, _, rest = inner.partition(words) if words else (inner, "", "")
        written = self.inline(node, words, (run[-1:] + start)[-1:], (rest + after)[:1])
        if written.startswith("[") and not start and run.endswith("!"):
            run = run[:-1] + self.exclamation
        return run + start + written + rest

    def inline(self, node: Node, words: str, before: str, after: str) -> str:
        """`node`, which holds the written `words` and stands between the characters `before` and `after`."""
        tag = node.tag
        if not isinstance(tag, str):
            return ""
        if tag == "br":
            return self.line_break
        if tag == "img":
            return self.picture(node, self.text(node.get("alt")))
        if tag == "math" and (tex := node.get("alttext")):
            return self.maths(" ".join(tex.split()), node.get("display") == "block")
        if not words:
            return ""
        if tag == "a" and node.get("href"):
            return self.link(words, self.address(node))
        if tag in ("strong", "b", "em", "i"):
            return self.stress(words, tag in ("strong", "b"), before, after)
        if tag in ("code", "kbd"):
            return self.code(" ".join(node.text_content().split()), bool(node.select("ancestor::table")))
        if tag in ("sub", "sup", "mark"):
            return f"<{tag}>{words}</{tag}>"
        return f"~~{words}~~" if tag in ("del", "s") else words

    def text(self, text: str | None) -> str:
        """`text` as a browser spaces it, and spelt so that none of it is taken for markup."""
        if not text or text == "\n":
            return " " if text else ""
        return self.escaped(_SPACE.sub(" ", text) if "\n" in text or "\t" in text or "  " in text else text)

    def escaped(self, text: str) -> str:
        if not _SIGN.search(text):
            return text
        return _HTML.sub(lambda sign: "&lt;" if sign[0] == "<" else "&amp;", _SYNTAX.sub(r"\\\g<0>", text))

    def paragraph(self, run: str) -> str:
        run = run.strip()
        if self.line_break not in run:
            return _as_words(run)
        return self.line_break.join([_as_words(line.strip(" ")) for line in run.split(self.line_break)])

    def bold(self, words: str) -> str:
        return self.stress(words, True, "", "") if words else ""

    def stress(self, words: str, strong: bool, before: str, after: str) -> str:
        # Asterisks do not count between punctuation and a letter, or beside other asterisks.
        edges = (before, words[0]), (after, words[-1])
        if before == "*" or any(outer.isalnum() and not inner.isalnum() for outer, inner in edges):
            return f"<strong>{words}</strong>" if strong else f"<em>{words}</em>"
        return f"**{words}**" if strong else f"*{words}*"

    def address(self, link: Node) -> str:
        return link.attrib["href"]

    def link(self, words: str, address: str) -> str:
        return f"[{words}]({address})"

    def picture(self, image: Node, description: str) -> str:
        return description

    def maths(self, tex: str, display: bool) -> str:
        return f"$${tex}$$" if display else f"${tex}$"

    def code(self, text: str, in_table: bool) -> str:
        marks, gap = _fence(text, 1), " " * ("`" in text)
        return f"{marks}{gap}{text}{gap}{marks}".replace("|", "\\|" if in_table else "|")

    def listing(self, text: str) -> str:
        return f"{_fence(text, 3)}\n{text}\n{_fence(text, 3)}"

    def items(self, items: Sequence[str], start: int | None) -> str:
        marks = ("- " if start is None else f"{start + number}. " for number in range(len(items)))
        indented = (
            mark + item.replace("\n", "\n" + " " * max(4, len(mark)))
            for mark, item in zip(marks, items, strict=True)
        )
        return "\n".join(indented)

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        width = max(map(len, rows))
        head = [*rows[0], *[""] * (width - len(rows[0]))]
        return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * width, *rows[1:]))

    def quote(self, blocks: Sequence[str]) -> str:
        return "\n".join([f"> {line}" if line else ">" for line in "\n\n".join(blocks).split("\n")])


def _as_words(line: str) -> str:
    """`line`, with a backslash before any mark that would make it a list, a quotation or a heading."""
    sign = _BLOCK_START.match(line)
    return f"{line[: sign.end() - 1]}\\{line[sign.end() - 1 :]}" if sign else line


def _fence(text: str, least: int) -> str:
    """More backticks than stand together in `text`."""
    marks = "`" * least
    while marks in text:
        marks += "`"
    return marks
