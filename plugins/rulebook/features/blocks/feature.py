"""Styles for maths, diagrams, stat blocks and embedded notes. All are made at build time, with no script."""

from rulebook.features.feature import ASSETS, Feature, Files
from rulebook.markup import markup
from rulebook.model.addresses import relative
from rulebook.model.book import Book, Page

_FONT, _LICENCE = "fonts/stix-two-math.woff2", "fonts/stix-two-math.txt"
"""Brackets and roots grow only in a font made for maths, which many phones lack."""


class Blocks(Feature):
    styles = ("blocks.css",)

    def head(self, book: Book, page: Page) -> str:
        font = relative(f"{ASSETS}/{_FONT}", page.url)
        return markup("blocks/maths.html", font=font) if _has_maths(page) else ""

    def files(self, book: Book) -> Files:
        if any(map(_has_maths, book.pages.values())):
            for name in (_FONT, _LICENCE):
                yield f"{ASSETS}/{name}", self.folder.parents[1] / "vendor" / name


def _has_maths(page: Page) -> bool:
    return next(page.tree.iter("math"), None) is not None
