"""What each print-on-demand shop asks of a book. Lengths come out in millimetres."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebook.outputs.options import bundled
from rulebook.outputs.papers import MM_PER_INCH, POINTS_PER_MM, Paper

_RUNNING_LINE = 2.1
"""The ems of margin that a running head or a page number takes, with the gap between it and the text."""
_OVERHANG = 0.5
"""The millimetres by which an italic letter may stand out of its line."""


@dataclass(frozen=True)
class Shop:
    """One entry of `shops.yaml`."""

    name: str
    colour: str
    ppi: int
    safety: float
    fewest_pages: int
    most_pages: int
    bleed: float
    bleeds_at_binding: bool
    gutters: Mapping[int, float]
    pages_per_inch: float
    spine_allowance: float
    spine_text_from: int
    spine_clearance: float
    multiples: Sequence[Mapping[str, Any]]
    sizes: Sequence[Sequence[float]] = ()
    most_ink: int = 400
    condition: str | None = None
    blank_last_page: bool = False
    spine_is_estimate: bool = False

    def page(self, paper: Paper, pages: int) -> Paper:
        """`paper` with margins that keep text from the trim and the binding, in a book of so many `pages`."""
        safety = self.safety * MM_PER_INCH
        gutter = min(width for most, width in self.gutters.items() if most >= min(pages, self.most_pages))
        ends = safety + _RUNNING_LINE * paper.size / POINTS_PER_MM
        return replace(
            paper,
            top=max(paper.top, ends),
            bottom=max(paper.bottom, ends),
            inside=max(paper.inside, gutter * MM_PER_INCH + _OVERHANG),
            outside=max(paper.outside, safety + _OVERHANG),
        )

    def padded(self, paper: Paper, pages: int) -> int:
        """How many pages the shop binds, when `pages` are printed on."""
        width, height = _inches(paper)
        multiple: int = next(
            rule["pages"]
            for rule in self.multiples
            for least_width, least_height in [rule.get("from_size", (0, 0))]
            if width >= least_width and height >= least_height
        )
        pages += self.blank_last_page
        return pages + -pages % multiple

    def spine(self, pages: int) -> float:
        return (pages / self.pages_per_inch + self.spine_allowance) * MM_PER_INCH

    def offers(self, paper: Paper) -> bool:
        """Whether it trims to this size, as far as is known."""
        width, height = _inches(paper)
        return not self.sizes or any(abs(width - x) + abs(height - y) < 0.04 for x, y in self.sizes)


def _inches(paper: Paper) -> tuple[float, float]:
    return round(paper.width / MM_PER_INCH, 2), round(paper.height / MM_PER_INCH, 2)


SHOPS: Mapping[str, Shop] = {key: Shop(**rules) for key, rules in bundled("print/shops.yaml").items()}
