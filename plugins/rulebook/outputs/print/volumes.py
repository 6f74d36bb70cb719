"""Assembles a book for the typesetter: covers, credits, chapters and index."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from posixpath import commonpath, dirname
from statistics import median
from zlib import crc32

from markdown import markdown

from rulebook.model.book import Book, Volume
from rulebook.model.tree import parse
from rulebook.outputs.appendices import collection_title
from rulebook.outputs.options import Options
from rulebook.outputs.papers import Paper
from rulebook.outputs.print.blocks import Blocks
from rulebook.outputs.print.chapters import chapters, notes_chapter
from rulebook.outputs.print.covers import cover_picture, finished_picture
from rulebook.outputs.print.index import index
from rulebook.outputs.print.inlines import Surroundings
from rulebook.outputs.print.keeping import Heights
from rulebook.outputs.print.nodes import Element, elements, plain
from rulebook.outputs.print.notes import Notes, gathered
from rulebook.outputs.print.references import settle
from rulebook.outputs.print.runs import in_runs
from rulebook.outputs.print.setup import column_measure

# A blank page between chapters suits a book whose chapters run to about eight pages.
LONG_CHAPTER = 20_000
LONGEST_CONTENTS = 260
# A chapter with more is a list of spells or the like, which the index serves better.
MOST_SECTIONS = 40

# A title such as "3. Combat" or "Part II: Magic".
_OWN_NUMBER = re.compile(r"(\w+ )?(\d+|[IVX]+)\b[.:) ]")


def volume_body(book: Book, volume: Volume, options: Options, paper: Paper, around: Surroundings) -> Element:
    """All that `typst/volume.typ` sets."""
    pages = [book.pages[path] for path in volume.pages]
    measure = column_measure(paper)
    text: list[Element] = []
    for part in gathered(pages) if options.run_on else pages:
        if isinstance(part, Notes):
            text.append(notes_chapter(part, volume.title, around, measure))
        else:
            text += chapters(part, around, measure, in_book=True)
    credits = Blocks(
        replace(pages[0], tree=parse(markdown(options.credits) + options.copyright)), around, paper.measure
    )
    front = credits.flow(credits.root)
    labels = settle([*text, *front])
    long = median(len(plain([chapter])) for chapter in text) >= LONG_CHAPTER
    own = options.cover_pictures(volume)
    heights = Heights(paper, measure, around.design, around.ruler)
    series = book.title if volume.series is None else volume.series
    return {
        "subtitle": volume.subtitle,
        "series": "" if series in volume.title else series,
        "description": str(pages[0].meta.get("description") or options.description),
        "cover": volume.cover and cover_picture(volume.cover, paper.width, paper.height, around)["file"],
        **{
            side: finished_picture(own[side], paper.width, paper.height, around) if side in own else None
            for side in ("front", "back")
        },
        "sigil": crc32(book.title.encode()) + book.volumes.index(volume),
        "credits": front,
        "address": around.references.address(pages[0].url),
        "recto": options.chapters == "right" or (options.chapters == "auto" and long),
        "contents": _contents(text),
        "numbered": not any(_OWN_NUMBER.match(chapter["title"]) for chapter in text),
        "chapters": [chapter | {"c": in_runs(chapter["c"], heights)} for chapter in text],
        "index": index(text, book.rules.values(), labels, book.language),
    }


def _parts(text: Sequence[Element]) -> dict[str, str]:
    """Each folder's name, by the label of its first chapter, if the folders divide the book into parts.

    A chapter that follows a part and is in none has an empty name.
    """
    parents = {dirname(chapter["path"]) for chapter in text}

    def folder_of(chapter: Element) -> str:
        path: str = chapter["path"]
        return path if path in parents else dirname(path)

    runs = [(folder, next(run)) for folder, run in groupby(text, folder_of)]
    folders = [folder for folder, _ in runs]
    top = commonpath(folders)
    named = [folder for folder in folders if folder != top]
    if len(set(named)) < len(named):
        return {}
    return {
        first["start"]: "" if folder == top else collection_title(folder)
        for folder, first in runs[folders[0] == top :]
    }


def _contents(text: list[Element]) -> list[Element]:
    """Chapters with their sections; without them, when that would run to pages."""
    lines, parts = [], _parts(text)
    for chapter in text:
        headings = [e for e in elements(chapter["c"]) if e["t"] == "heading" and e["depth"] == 2]
        headings = headings if 1 < len(headings) <= MOST_SECTIONS else []
        sections = [{"title": plain(h["c"]), "to": h["labels"][0]} for h in headings if h["labels"]]
        start = chapter["start"]
        lines.append({"title": chapter["title"], "to": start, "sections": sections, "part": parts.get(start)})
    if sum(1 + len(line["sections"]) for line in lines) > LONGEST_CONTENTS:
        return [line | {"sections": []} for line in lines]
    return lines
