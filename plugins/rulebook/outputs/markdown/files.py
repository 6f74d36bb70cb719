"""The book as CommonMark with pipe tables, one file a page."""

from pathlib import PurePosixPath
from urllib.parse import quote

from lxml import html

from rulebook.markup import markup
from rulebook.model.book import Book
from rulebook.model.faults import Fault
from rulebook.model.tree import Node, make
from rulebook.outputs.credits import with_credits
from rulebook.outputs.options import Options
from rulebook.outputs.page_files import URL_MARKS, bundle
from rulebook.render.markdown_writer import MarkdownWriter

CONTENTS = "SUMMARY.md"


def markdown_files(book: Book, options: Options) -> tuple[dict[str, bytes], set[Fault]]:
    """Every page, what they show or link to, and a list of contents; and what had to be left out."""
    book, _ = with_credits(book, options)
    names = {path: path if _is_file(book, path) else f"{path}.md" for path in book.pages}
    made = bundle(book, names, sealed=False)
    files, writer = dict(made.files), _Writer()
    for name, tree in made.trees.items():
        for node in tree.having("id"):
            if (name, anchor := node.attrib.pop("id")) in made.targets:
                _add_anchor(node, anchor)
        files[name] = "{}\n".format("\n\n".join(writer.blocks(tree))).encode()
    if CONTENTS.casefold() not in map(str.casefold, files):
        links = [(writer.text(book.pages[path].title), quote(name)) for path, name in names.items()]
        files[CONTENTS] = markup("markdown/contents.md", title=writer.text(book.title), links=links).encode()
    return files, made.warnings


def _is_file(book: Book, path: str) -> bool:
    return PurePosixPath(path).suffix == PurePosixPath(book.pages[path].file).suffix


def _add_anchor(node: Node, anchor: str) -> None:
    """An anchor goes where text may stand: in a row's first cell, or a list's first item."""
    while node.tag in ("table", "thead", "tbody", "tr", "ul", "ol", "dl") and len(node):
        node = node.select("*")[0]
    mark = make("a", None, {"id": anchor})
    if node.tag in ("a", "code", "hr", "img", "pre"):
        node.addprevious(mark)
    else:
        mark.tail, node.text = node.text, None
        node.insert(0, mark)


class _Writer(MarkdownWriter):
    """Keeps anchors, pictures, boxes and folds."""

    def block(self, node: Node) -> list[str]:
        if node.has_class("admonition"):
            return [self.quote(self.blocks(node))]
        if node.tag == "details":
            title, body = "".join(node.strings("summary//text()")), "\n\n".join(self.blocks(node))
            return [str(markup("markdown/fold.md", title=title, body=body))]
        if node.tag == "table" and node.select(".//table | .//pre | .//*[@rowspan]"):
            # A pipe table cannot show these, so it stays HTML, which a blank line would end.
            lines = html.tostring(node, encoding="unicode", with_tail=False).split("\n")
            return ["".join(f"\n{line}" if line.strip() else f"&#10;{line}" for line in lines).lstrip()]
        return [] if node.tag == "summary" else super().block(node)

    def inline(self, node: Node, words: str, before: str, after: str) -> str:
        if anchor := node.get("id"):
            return str(markup("markdown/anchor.md", id=anchor))
        return super().inline(node, words, before, after)

    def picture(self, image: Node, description: str) -> str:
        return f"![{description}]({quote(image.attrib['src'], URL_MARKS)})"
