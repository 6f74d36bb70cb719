"""Runs Typst over one of the templates in `typst/`, with a document as JSON."""

import json
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from typing import Any

import typst

from rulebook.model.faults import BookError, Fault, Location
from rulebook.outputs.print.batches import Batches, batches
from rulebook.outputs.print.labels import label_places
from rulebook.outputs.print.nodes import Element
from rulebook.outputs.print.placing import page_count
from rulebook.outputs.print.proofs import adjust, write_plans
from rulebook.outputs.print.qr_codes import write_codes

_TEMPLATES = Path(__file__).with_name("typst")
OWN_FOLDER = "own"


@dataclass(frozen=True)
class Pdf:
    """A typeset file. `places` has the page of each label, if that was asked for."""

    content: bytes
    pages: int
    places: Mapping[str, int] = field(default_factory=dict)


class Typesetter:
    """Sets documents in the fonts that come with Typst and those in `font_folders`."""

    def __init__(self, font_folders: Iterable[Path], system_fonts: bool) -> None:
        self.fonts = typst.Fonts(system_fonts, font_paths=[str(path) for path in font_folders])
        self._shown: set[str] = set()

    def set(
        self,
        template: str,
        setup: Mapping[str, Any],
        body: Element,
        files: Mapping[str, bytes],
        placed: bool = False,
    ) -> Pdf:
        """Typeset `body`. `setup` holds what every form may need, and `files` what Typst reads.

        With `placed`, the PDF is wanted only for its `places`.
        """
        with TemporaryDirectory(prefix="rulebook-") as name:
            folder = Path(name)
            copytree(_TEMPLATES, folder, dirs_exist_ok=True)
            (folder / OWN_FOLDER).mkdir()
            for file, content in files.items():
                (folder / file).write_bytes(content)
            try:
                settled = self._compiled(folder, template, setup, body, placed)
            except RuntimeError as error:
                reason = " ".join(str(error).split())
                raise _failure(setup, reason, getattr(error, "diagnostic", "")) from error
        if settled is None:
            raise _failure(setup, "its page numbers do not settle")
        content, pages = settled
        return Pdf(content, page_count(content), pages)

    def _compiled(
        self, folder: Path, template: str, setup: Mapping[str, Any], body: Element, placed: bool
    ) -> tuple[bytes, Mapping[str, int]] | None:
        """The file and its labels' pages, unless its page numbers do not settle."""
        tagged = template in ("volume", "handout") and "safety" not in setup and not placed
        compiler = typst.Compiler(str(folder / f"{template}.typ"), font_paths=self.fonts)
        runs = batches(body["chapters"], setup["paper"]["columns"]) if template == "volume" else []
        # Typst reads a document on one core, which leaves another to draw its codes.
        with ThreadPoolExecutor(1) as thread:
            drawing = thread.submit(write_codes, folder / "codes.json", body)
            measured = Batches(folder, self.fonts, setup, body, runs) if len(runs) > 1 else None
            if len(runs) == 1:
                plans = adjust(compiler, folder / "pass.json", setup, body["chapters"])
                write_plans(folder / "pass.json", plans, proof=False)
        drawing.result()
        if measured:
            return measured.pdf(tagged)
        # Page numbers in the text can move the very pages they name. Numbers of one width cannot.
        for inputs in ({}, {"steady": "00"}):
            pdf, warnings = compiler.compile_with_warnings(sys_inputs=inputs, pdf_tags=tagged)
            if isinstance(pdf, bytes) and not any("converge" in warning.message for warning in warnings):
                places = label_places(compiler) if placed else {}
                return pdf, {name: place.page for name, place in places.items()}
        return None

    def lacking(self, characters: Iterable[str]) -> list[str]:
        """Those of `characters` that no font can show."""
        asked = [char for char in characters if char not in self._shown]
        if not asked:
            return []
        # An archival PDF may not hold a missing glyph, so Typst names each one.
        source = (_TEMPLATES / "glyphs.typ").read_bytes()
        inputs = {"characters": json.dumps(asked)}
        try:
            typst.compile(source, font_paths=self.fonts, sys_inputs=inputs, pdf_standards="a-2b")
        except typst.TypstError as error:
            named = "".join(re.findall(r'the text `"(.+?)"` could not be displayed', error.diagnostic))
            return [char for char in asked if char in named or f"\\u{{{ord(char):x}}}" in named]
        self._shown.update(asked)
        return []


def _failure(setup: Mapping[str, Any], reason: str, diagnostic: str = "") -> BookError:
    """At the line of the author's own Typst, if Typst's `diagnostic` names one."""
    place = Location("mkdocs.yml")
    if own := setup["own-parts"]:
        named = re.search(rf"\b{OWN_FOLDER}[/\\](.+?):(\d+):", diagnostic)
        place = Location(Path(own).with_name(named[1]).as_posix(), int(named[2])) if named else Location(own)
    return BookError([Fault(place, f'cannot typeset "{setup["title"]}": {reason}')])
