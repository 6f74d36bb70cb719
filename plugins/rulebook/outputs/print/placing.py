"""Makes PDFs out of the pages of others. A page's drawing is moved whole, and never read."""

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name, Page, Rectangle

from rulebook.outputs.papers import POINTS_PER_MM


@dataclass(frozen=True)
class Placed:
    """`page` with the lower left corner of its trim at `x`, `y`. Lengths are points.

    `bleed` is how much shows beyond the trim at the left, bottom, right and top. Less than 0 cuts into it.
    """

    page: Page
    x: float
    y: float
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)


def opened(content: bytes) -> pikepdf.Pdf:
    # Typst gives each page all of its own attributes, and looking for others would read every page.
    return pikepdf.open(BytesIO(content), inherit_page_attributes=False)


def saved(pdf: pikepdf.Pdf, **settings: Any) -> bytes:
    """The file's bytes, which are the same whenever its content is."""
    file = BytesIO()
    pdf.save(file, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none, **settings)
    return file.getvalue()


def page_count(content: bytes) -> int:
    with opened(content) as pdf:
        return int(pdf.Root.Pages.Count)


def trim(page: Page) -> Rectangle:
    return Rectangle(page.trimbox)


def grown(box: Rectangle, left: float, bottom: float, right: float, top: float) -> Rectangle:
    return Rectangle(box.llx - left, box.lly - bottom, box.urx + right, box.ury + top)


def reads_leftward(pdf: pikepdf.Pdf) -> bool:
    """Whether Typst set it in a language, such as Hebrew, whose books are bound on the right."""
    return bool(pdf.Root.get(Name.ViewerPreferences, Dictionary()).get(Name.Direction) == Name.R2L)


def with_bleed_box(content: bytes, bleed: float) -> bytes:
    """Typst writes no BleedBox, so a reader would take the margin that holds the crop marks for bleed."""
    pdf = opened(content)
    for page in pdf.pages:
        page.bleedbox = grown(trim(page), *[bleed * POINTS_PER_MM] * 4).as_array()
    return saved(pdf)


def blank_like(source: pikepdf.Pdf, duplex: str | None = None) -> pikepdf.Pdf:
    """A PDF with the title of `source` and no pages. Print dialogs start from its `duplex` setting."""
    pdf = pikepdf.new()
    pdf.trailer.Info = pdf.copy_foreign(source.docinfo)
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
    if duplex:
        pdf.Root.ViewerPreferences.Duplex = Name(f"/DuplexFlip{duplex}")
    return pdf


def add_sheet(pdf: pikepdf.Pdf, size: tuple[float, float], pages: Iterable[Placed], marks: str = "") -> Page:
    """Add a page that shows `pages`, under the drawing operators in `marks`."""
    sheet = pdf.add_blank_page(page_size=size)
    drawing = []
    for number, placed in enumerate(pages):
        name = sheet.add_resource(_as_form(placed.page, pdf), Name.XObject, Name(f"/Page{number}"))
        box = trim(placed.page)
        shown = grown(box, *placed.bleed)
        drawing.append(
            f"q 1 0 0 1 {placed.x - box.llx:.3f} {placed.y - box.lly:.3f} cm "
            f"{shown.llx:.3f} {shown.lly:.3f} {shown.width:.3f} {shown.height:.3f} re W n {name} Do Q"
        )
    sheet.Contents = pdf.make_stream("\n".join([*drawing, marks]).encode())
    return sheet


def _as_form(page: Page, pdf: pikepdf.Pdf) -> pikepdf.Object:
    """A copy in `pdf` of the page's one stream, still compressed, as a drawing that a page can place."""
    stream = page.Contents
    stream.Subtype, stream.BBox, stream.Resources = Name.Form, page.mediabox, page.Resources
    return pdf.copy_foreign(stream)
