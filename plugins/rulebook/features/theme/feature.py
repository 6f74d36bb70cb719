"""The look of a book's site."""

from functools import cache, cached_property

from markupsafe import Markup

from rulebook.features.feature import ASSETS, Feature, Files
from rulebook.features.theme.designs import Design, DesignOptions, design_of, design_options
from rulebook.features.theme.fonts import font_faces, handout_fonts, web_font_files, web_fonts
from rulebook.features.theme.smaller_pictures import large, local_pictures, offer_copies
from rulebook.features.theme.style import arrange, design_css
from rulebook.markup import markup
from rulebook.model.addresses import root_of
from rulebook.model.book import Book, Page
from rulebook.model.tree import Node


@cache
def _head(root: str, preloaded: tuple[str, ...], handouts: tuple[str, ...]) -> str:
    faces = font_faces(handouts, f"{root}{ASSETS}/fonts")
    return markup("theme/fonts.html", fonts=[root + font for font in preloaded], faces=Markup(faces))


class Theme(Feature):
    styles = ("theme.css", "entries.css")
    scripts = ("tables.js", "drawer.js")

    @cached_property
    def _options(self) -> DesignOptions:
        return design_options(self.site.options["print"])

    @cached_property
    def _design(self) -> Design:
        return design_of(self._options)

    @cached_property
    def preloaded(self) -> list[str]:
        """The addresses of the fonts that every page needs at once."""
        replaced = self._design.font if self.site.has_own_font else None
        fonts = web_fonts(family for family in self._design.families if family != replaced)
        return [f"{ASSETS}/fonts/{font.file}" for font in fonts if font.subset == "latin"]

    def style_sheet(self) -> bytes:
        # `optional` never swaps a face in under the reader, so the page does not shift.
        faces = font_faces(self._design.families, display="optional")
        return super().style_sheet() + f"\n{faces}\n{design_css(self._options)}".encode()

    def body(self, book: Book, page: Page, tree: Node) -> None:
        arrange(tree, self._design)
        for image, path in local_pictures(book, page, tree):
            if path.lower().endswith(".svg") and b"currentColor" in book.assets[path].read_bytes():
                image.classes.add("rb-inked")
            elif not self.site.serving and (picture := large(book, path)):
                offer_copies(image, picture, page)

    def head(self, book: Book, page: Page) -> str:
        return _head(root_of(page.url), tuple(self.preloaded), tuple(handout_fonts(page.tree)))

    def files(self, book: Book) -> Files:
        pages = [*book.pages.values(), *book.loose.values()]
        families = [*self._design.families, *(name for page in pages for name in handout_fonts(page.tree))]
        for name, file in web_font_files(families).items():
            yield f"{ASSETS}/{name}", file
        shown = {path for page in pages for _, path in local_pictures(book, page, page.tree)}
        for picture in () if self.site.serving else filter(None, (large(book, path) for path in shown)):
            yield from picture.files()
