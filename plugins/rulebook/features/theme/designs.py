"""A book's design: the typefaces, colours and layout that its site, its PDFs and its EPUB share."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal

import yaml

from rulebook.features.theme.fonts import shipped_name
from rulebook.model.faults import suggestion

SIDES = ("top", "bottom", "inside", "outside")
SMALLEST_SIZE, LARGEST_SIZE = 6, 36

_DESIGNS = yaml.load(Path(__file__).with_name("designs.yaml").read_bytes(), yaml.CSafeLoader)
NAMES = tuple(_DESIGNS)
_COLOURS = ("accent", "ink", "tint")


@dataclass(frozen=True)
class DesignOptions:
    """The keys of the `print:` option that choose a design and change it."""

    design: str = "paperback"
    large_print: bool = False
    columns: Literal[1, 2] | None = None
    font: str | None = None
    heading_font: str | None = None
    size: float | None = None
    margins: Mapping[str, float] = field(default_factory=dict)
    accent: str | None = None
    ink: str | None = None
    tint: str | None = None
    typst: str | None = None


@dataclass(frozen=True)
class Design:
    """One of `designs.yaml`, which explains the fields, with the author's changes."""

    name: str
    large_print: bool
    font: str
    heading_font: str
    note_font: str
    heading_weight: int
    heading_capitals: bool
    small_capitals: bool
    accent: str
    trim: str | None
    ink: str
    tint: str | None
    cover: str
    cover_ink: str
    ornament: str
    paper: str
    wide_columns: int
    scale: float
    leading: float
    justified: bool
    drop_capitals: bool

    @property
    def families(self) -> tuple[str, ...]:
        return self.font, self.heading_font, self.note_font


def design_options(chosen: Mapping[str, Any]) -> DesignOptions:
    """The design's share of the `print:` option."""
    return DesignOptions(**{each.name: chosen[each.name] for each in fields(DesignOptions)})


def design_of(options: DesignOptions) -> Design:
    """An unknown name gives the default design, so that a build gets as far as reporting it."""
    name = options.design if options.design in _DESIGNS else DesignOptions.design
    design = Design(name, options.large_print, **_DESIGNS[name])
    if options.font and (font := shipped_name(options.font)) != design.font:
        heading = font if design.heading_font == design.font else design.heading_font
        # The author's typeface is unlikely to have small capitals.
        design = replace(design, font=font, note_font=font, heading_font=heading, small_capitals=False)
    if options.heading_font:
        design = replace(design, heading_font=shipped_name(options.heading_font))
    if options.large_print:
        design = replace(design, paper="a4", wide_columns=1, justified=False, drop_capitals=False)
    return replace(design, **own_colours(options))


def own_colours(options: DesignOptions) -> dict[str, Any]:
    """The colours that the author has set."""
    return {name: colour for name in _COLOURS if _is_colour(colour := getattr(options, name))}


def design_misfits(options: DesignOptions, root: Path) -> Iterator[tuple[str, str]]:
    """The name of each option that cannot be used, and why."""
    if options.design not in _DESIGNS:
        advice = suggestion(options.design, _DESIGNS) or f"; choose from {', '.join(_DESIGNS)}"
        yield "design", f'no design named "{options.design}"{advice}'
    for name in _COLOURS:
        if (colour := getattr(options, name)) is not None and not _is_colour(colour):
            yield name, f'"{colour}" is not a colour; write one such as "#8a1c1c", in quotes'
    if options.size is not None and not SMALLEST_SIZE <= options.size <= LARGEST_SIZE:
        yield "size", f"give points from {SMALLEST_SIZE} to {LARGEST_SIZE}"
    for side, margin in options.margins.items():
        if side not in SIDES:
            yield "margins", f'no margin named "{side}"; choose from {", ".join(SIDES)}'
        elif not margin >= 5:
            yield "margins", f"give {side} in millimetres, 5 or more"
    if options.typst and not (root / options.typst).is_file():
        yield "typst", f'no file named "{options.typst}" beside mkdocs.yml'


def _is_colour(text: str | None) -> bool:
    return bool(re.fullmatch("#([0-9a-fA-F]{3}){1,2}", text or ""))
