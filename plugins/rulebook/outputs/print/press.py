"""What every printed form of a book is set with: its fonts, its words and the typesetter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebook.features.theme.designs import design_of
from rulebook.model.book import Book, Volume
from rulebook.model.faults import BookError, Fault
from rulebook.outputs.options import Options
from rulebook.outputs.papers import Paper, paper_named
from rulebook.outputs.pictures import Pictures
from rulebook.outputs.print.glyphs import missing_glyphs
from rulebook.outputs.print.inlines import Surroundings
from rulebook.outputs.print.nodes import Element, as_json
from rulebook.outputs.print.other_books import OtherBooks, Setting
from rulebook.outputs.print.references import References
from rulebook.outputs.print.ruler import Ruler
from rulebook.outputs.print.setup import own_files, setup_of, typesetter_for
from rulebook.outputs.print.typesetter import Pdf
from rulebook.outputs.print.volumes import volume_body


@dataclass(frozen=True)
class Printed:
    """One finished file. `summary` says what it holds, such as "48 pages"."""

    name: str
    content: bytes
    summary: str


class Press:
    """`warnings` gathers what could not be printed. A `quick` press gives no page of another book."""

    def __init__(self, book: Book, options: Options, quick: bool = False) -> None:
        self.book, self.options = book, options
        self.warnings: set[Fault] = set()
        self._words = options.words_in(book.language)
        self._design = design_of(options)
        self._typesetter = typesetter_for(book, options)
        self._ruler = Ruler(self._typesetter.fonts, self._design)
        self._others = OtherBooks(book, quick)

    def paper_of(self, volume: Volume) -> Paper:
        return paper_named(volume.paper or self.options.paper)

    def set_volume(self, volume: Volume, paper: Paper, edges: Mapping[str, Any], setting: Setting) -> Pdf:
        around = self.surroundings(paper, volume.pages, bleed=edges["bleed"])
        body = volume_body(self.book, volume, self.options, paper, around)
        if self.options.pages_across_books:
            self._others.number(body, setting)
        return self.set_form("volume", {**self.setup_of(volume, paper), **edges}, body, around, volume.pages)

    def setup_of(self, volume: Volume, paper: Paper) -> dict[str, Any]:
        setup = setup_of(self.book, self.options, volume.title, paper)
        return setup | {"author": volume.author or self.options.author}

    def surroundings(
        self, paper: Paper, paths: Sequence[str], terse: bool = False, bleed: float = 0
    ) -> Surroundings:
        references = References(self.book, paths, self._words["online"], terse)
        pictures = Pictures(self.book, self._design.font, self._design.accent)
        return Surroundings(references, pictures, self._ruler, self._design, paper, bleed, self._words)

    def set_form(
        self, template: str, setup: dict[str, Any], body: Element, around: Surroundings, paths: Sequence[str]
    ) -> Pdf:
        pages = [self.book.pages[path] for path in paths]
        data = {"setup.json": as_json(setup), "body.json": as_json(body)}
        faults = around.faults + missing_glyphs(self.book, pages, b"".join(data.values()), self._typesetter)
        if any(fault.fatal for fault in faults):
            raise BookError(faults)
        self.warnings.update(faults)
        files = data | around.pictures.files | own_files(self.book, self.options)
        return self._typesetter.set(template, setup, body, files, self._others.learning)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
