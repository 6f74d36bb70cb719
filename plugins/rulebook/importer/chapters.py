"""Cuts a manuscript into chapters, and leads its links to them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, groupby
from urllib.parse import unquote

from rulebook.importer.cleaning import escape, tidy
from rulebook.importer.pandoc import NO_ATTRIBUTES, Element, element, elements, rewritten, words
from rulebook.model.ids import slug

_LONGEST_NAME = 50
# The site has its own pages and folders at the first of these names, and Windows allows no file the rest.
_TAKEN = ("index", "readme", "r", "assets", "data", "search", "errata", "404", "aux", "con", "nul", "prn")
_CONTENTS = ("contents", "table of contents", "sommaire", "inhalt", "inhaltsverzeichnis", "índice", "indice")


@dataclass
class Chapter:
    """A page of the new book. Its first block is its heading."""

    file: str
    blocks: list[Element] = field(default_factory=list)


def find_title(blocks: list[Element]) -> Element | None:
    """The heading that is the book's title: the first, if all the others are below it."""
    headings = [block for block in blocks if _is_heading(block)]
    levels = [heading["c"][0] for heading in headings]
    return headings[0] if len(levels) > 1 and levels[0] < min(levels[1:]) else None


def cut(blocks: list[Element], title: str) -> list[Chapter]:
    """A front page, then a chapter for each heading of the highest level."""
    top = min((block["c"][0] for block in blocks if _is_heading(block)), default=1)
    heading = element("Header", [1, NO_ATTRIBUTES, [element("Str", title)]])
    chapters, names = [Chapter("index.md", [heading])], set(_TAKEN)
    # Each bookmark, by its id, leads to the heading that it comes under.
    places: dict[str, tuple[Chapter, Element]] = {}
    for block in _without_contents(blocks):
        if _is_heading(block):
            heading = block
            block["c"][0] -= top - 1
            if block["c"][0] == 1:
                chapters.append(Chapter(f"{_unused(words(block), 'chapter', names)}.md"))
        page = chapters[-1].blocks
        if page and block["t"] == page[-1]["t"] == "BulletList":  # Word parts a list where its style changes.
            page[-1]["c"] += block["c"]
        else:
            page.append(block)
        places |= dict.fromkeys(_bookmarks(block), (chapters[-1], heading))
    _link(chapters, places)
    for chapter in chapters:
        chapter.blocks = rewritten(rewritten(chapter.blocks, tidy), escape)
    return chapters


def _is_heading(block: Element) -> bool:
    return block["t"] == "Header" and bool(words(block))


def _unused(name: str, otherwise: str, taken: set[str]) -> str:
    """A name for a file or an anchor that is not in `taken`, to which it is added."""
    stem = slug(name)[:_LONGEST_NAME].strip("-") or otherwise
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    free = next(name for name in names if name not in taken)
    taken.add(free)
    return free


def _bookmarks(block: Element) -> Iterator[str]:
    for item in elements(block):
        if item["t"] in ("Header", "Span", "Div", "Table", "Figure"):
            yield item["c"][item["t"] == "Header"][0]


def _link(chapters: list[Chapter], places: dict[str, tuple[Chapter, Element]]) -> None:
    """A heading that a link leads to gets an id. A link to a bookmark that is gone becomes its words."""
    anchors: dict[int, str] = {}
    taken: set[str] = set()
    headings: list[Element] = []
    for link in [item for chapter in chapters for item in elements(chapter.blocks) if _is_inner_link(item)]:
        _, content, (target, _) = link["c"]
        if unquote(target[1:]) not in places or target == "#":
            link.update(element("Span", [NO_ATTRIBUTES, content]))
            continue
        chapter, heading = places[unquote(target[1:])]
        if heading is not chapter.blocks[0] and id(heading) not in anchors:
            anchors[id(heading)] = f"#{_unused(words(heading), 'section', taken)}"
            headings.append(heading)
        link["c"] = [NO_ATTRIBUTES, content, [chapter.file + anchors.get(id(heading), ""), ""]]
    for heading in headings:
        heading["c"][2] += [element("Space"), element("RawInline", ["html", f"{{{anchors[id(heading)]}}}"])]


def _is_inner_link(item: Element) -> bool:
    return item["t"] == "Link" and bool(item["c"][2][0].startswith("#"))


def _without_contents(blocks: list[Element]) -> list[Element]:
    """The site and the PDF make their own contents, so the manuscript's is left out."""
    kept: list[Element] = []
    for is_listing, run in groupby(blocks, _is_contents_line):
        lines = list(run)
        if not is_listing or len(lines) == 1:
            kept += lines
        elif kept and words(kept[-1]).lower() in _CONTENTS:
            kept.pop()
    return kept


def _is_contents_line(block: Element) -> bool:
    """Whether a paragraph is nothing but links within the document, and ends in a page number."""
    if not any(map(_is_inner_link, elements(block))):
        return False
    outside = rewritten([block], lambda item: [] if _is_inner_link(item) else [item])
    return words(block)[-1:].isdigit() and not words(outside)
