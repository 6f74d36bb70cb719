"""Measures words in the face that a book's tables are set in."""

import json
from functools import cache
from pathlib import Path
from string import printable

import typst

from rulebook.features.theme.designs import Design

_SOURCE = Path(__file__).with_name("typst") / "ruler.typ"


class Ruler:
    """Typst measures each character once, so one that the face lacks has the width of its substitute.

    `smallest` is how far a table's type may be scaled down to make it fit.
    """

    def __init__(self, fonts: typst.Fonts, design: Design) -> None:
        self.smallest = 0.89 if design.large_print else 0.7
        self._fonts = fonts
        self._face = design.note_font
        self._characters: dict[str, dict[str, float]] = {}
        self.width = cache(self._width)

    def _width(self, word: str, style: str = "plain") -> float:
        """In ems. `style` is "plain", "strong" or "code"."""
        if not self._characters.keys() >= set(word):
            self._learn(sorted({*word, *printable} - self._characters.keys()))
        return sum([self._characters[character][style] for character in word])

    def _learn(self, characters: list[str]) -> None:
        asked = json.dumps([character if character.isprintable() else " " for character in characters])
        inputs = {"face": self._face, "characters": asked}
        compiler = typst.Compiler(_SOURCE.read_bytes(), font_paths=self._fonts, sys_inputs=inputs)
        widths = json.loads(compiler.query("<widths>", field="value", one=True))
        self._characters.update(zip(characters, widths, strict=True))
