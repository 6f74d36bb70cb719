"""Turns pages into chapters, and decides what in them stays together."""

from itertools import groupby, pairwise
from typing import Any

from rulebook.features.theme.boxes import add_drop_capitals
from rulebook.model.book import Page
from rulebook.outputs.appendices import collection_title
from rulebook.outputs.print.blocks import Blocks
from rulebook.outputs.print.inlines import Surroundings
from rulebook.outputs.print.nodes import Element, elements, plain
from rulebook.outputs.print.notes import Notes
from rulebook.outputs.print.references import label

# Characters for each em of the line, which come to about seven lines.
SHORT_SECTION = 15
BRIEF_ENTRY = 520
OPENING_LINE = 40
MOST_OPENING_LINES = 3
LOWEST_NOTE_HEADING = 3


def chapters(page: Page, around: Surroundings, measure: float, in_book: bool = False) -> list[Element]:
    """A page as chapters: one, unless it has several first-level headings."""
    reader = Blocks(page, around, measure, in_book)
    if in_book and around.design.drop_capitals:
        add_drop_capitals(reader.root)
    parts: list[list[Element]] = []
    for block in _titled(page, reader, around):
        if block.get("level") == 1:
            block["labels"].insert(0, label(page.path, f" chapter {len(parts)}" if parts else ""))
            parts.append([])
        parts[-1].append(block)
    return [_chapter(part, page.path, page.url, around, measure) for part in parts]


def notes_chapter(notes: Notes, title: str, around: Surroundings, measure: float) -> Element:
    """A folder of short notes as one chapter. `title` serves if the folder has no name."""

    def note(page: Page, level: int) -> list[Element]:
        first, *rest = _titled(page, Blocks(page, around, measure, in_book=True), around)
        first["labels"].insert(0, label(page.path))
        for heading in (element for element in elements(rest) if element["t"] == "heading"):
            heading["level"] = max(heading["level"], 2) + level - 1
        return [first | {"level": level}, *rest]

    def folder(notes: Notes, level: int) -> list[Element]:
        own, name = notes.introduction, collection_title(notes.folder.name) or title
        blocks = (
            note(own, level) if own else [_heading(name, level, [label(f"{notes.pages[0].path} {level}")])]
        )
        below = min(level + 1, LOWEST_NOTE_HEADING)
        for part in notes.parts():
            if part is not own:
                blocks += folder(part, below) if isinstance(part, Notes) else note(part, below)
        return blocks

    url = (notes.introduction or notes.pages[0]).url
    return _chapter(folder(notes, 1), notes.folder.as_posix(), url, around, measure)


def _heading(title: str, level: int, labels: list[str]) -> Element:
    return {"t": "heading", "level": level, "labels": labels, "c": [title], "items": [[]]}


def _titled(page: Page, reader: Blocks, around: Surroundings) -> list[Element]:
    """The page's blocks, of which the first is a first-level heading."""
    around.references.begin()
    blocks: list[Any] = reader.flow(reader.root)
    start = next((index for index, block in enumerate(blocks) if block.get("level") == 1), None)
    title = _heading(page.title, 1, []) if start is None else blocks.pop(start)
    return [title, *blocks]


def _chapter(blocks: list[Element], path: str, url: str, around: Surroundings, measure: float) -> Element:
    title, *text = blocks
    art = text.pop(0)["c"][0] if text and text[0].get("placing") == "opener" else None
    short = SHORT_SECTION * measure
    _rank_headings(text)
    text = _named_once(text)
    _keep_introductions(text)
    _keep_opening_lines(text)
    text = _short_sections_whole(_low_headings_run_in(text), short)
    _run_in_brief_entries(text)
    return {
        "t": "chapter",
        "title": plain(title["c"]).strip(),
        "path": path,
        "start": title["labels"][0],
        "labels": title["labels"],
        "address": around.references.address(url),
        "art": art,
        "items": [title["c"], *title["items"]],
        "c": text,
    }


def _rank_headings(blocks: list[Element]) -> None:
    """Give each heading its depth in the outline, which screen readers want without gaps."""
    above: list[int] = []
    for heading in (element for element in elements(blocks) if element["t"] == "heading"):
        above = [*(level for level in above if level < heading["level"]), heading["level"]]
        heading["depth"] = len(above) + 1


def _named_once(blocks: list[Element]) -> list[Element]:
    """A heading straight above a stat block of the same name becomes its title."""
    kept: list[Element] = []
    for block in blocks:
        if block.get("kind") == "statblock" and kept and kept[-1]["t"] == "heading":
            title = block["items"][0]
            if title == [plain(title)] and plain(title).casefold() == plain(kept[-1]["c"]).strip().casefold():
                block["items"][0] = [kept.pop() | {"titles": True}]
        kept.append(block)
    return kept


def _keep_introductions(blocks: list[Element]) -> None:
    """A line or two just before a table, a figure or an unsplit box introduces it, and goes with it."""
    for block, following in pairwise(blocks):
        shown = following["t"] in ("table", "figure", "caption") or following.get("never-split")
        if block["t"] == "par" and shown and len(plain([block])) < 240:
            block["leads"] = True


def _keep_opening_lines(blocks: list[Element]) -> None:
    """Short lines under a heading, such as a spell's range and duration, stay with the text after them."""
    for index, block in enumerate(blocks):
        if block["t"] == "heading":
            for line, following in pairwise(blocks[index + 1 : index + 2 + MOST_OPENING_LINES]):
                if line["t"] != "par" or following["t"] != "par" or len(plain([line])) > OPENING_LINE:
                    break
                line["leads"] = True


def _low_headings_run_in(blocks: list[Element]) -> list[Element]:
    """A heading below those that a design draws starts the paragraph under it."""
    merged: list[Element] = []
    for block in blocks:
        match merged[-1:], block:
            case [{"t": "heading", "level": int(level)} as heading], {"t": "par", "c": list(words)} if (
                level > 4
            ):
                content = [{**heading, "run-in": True, "low": True}, " ", *words]
                merged[-1] = {**block, "t": "headed", "c": content}
            case _:
                merged.append(block)
    return merged


def _short_sections_whole(blocks: list[Element], longest: float) -> list[Element]:
    """A heading over a few lines is a stat block in all but markup, and is kept whole like one."""
    sections: list[list[Element]] = [[]]
    for block in blocks:
        if block["t"] in ("heading", "entry"):
            sections.append([])
        sections[-1].append(block)
    kept: list[Element] = []
    for section in sections:
        headed = len(section) > 2 and section[0]["t"] == "heading"
        simple = headed and all(block["t"] in ("par", "list") for block in section[1:])
        simple = simple and not any(block.get("wide") for block in section)
        short = simple and len(text := plain(section)) < longest and text.count("\n") < 10
        kept += (
            [{"t": "together", "level": section[0]["level"], "whole": True, "c": section}]
            if short
            else section
        )
    return kept


def _run_in_brief_entries(blocks: list[Element]) -> None:
    """In a run of entries of one short paragraph each, every name starts its paragraph, as in a glossary."""
    for are_entries, group in groupby(blocks, lambda block: block["t"] == "entry"):
        run = list(group)
        if are_entries and len(run) > 2 and all(map(_is_brief, run)):
            for entry in run:
                heading, paragraph = entry["c"]
                entry.update(t="brief", c=[heading | {"run-in": True}, " ", *paragraph["c"]])


def _is_brief(entry: Element) -> bool:
    match entry["c"]:
        case [{"t": "heading", "level": int(level)}, {"t": "par", "c": list(words)}]:
            return level > 2 and len(text := plain(words)) < BRIEF_ENTRY and "\n" not in text
    return False
