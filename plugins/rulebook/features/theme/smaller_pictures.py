"""The smaller copies of a large picture that the site offers to small screens."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from rulebook.features.feature import ASSETS, Files
from rulebook.features.theme.resizing import narrowed, upright_size
from rulebook.model.addresses import relative, site_path
from rulebook.model.book import Book, Page
from rulebook.model.tree import Node

WIDTHS = (800, 1600)
LIGHTEST = 60_000

_KINDS = {".jpg": "jpeg", ".jpeg": "jpeg", ".png": "webp", ".webp": "webp"}
_QUALITY = 82


@dataclass(frozen=True)
class Large:
    """A picture worth copying: its path under `docs/`, its file, and its width in pixels."""

    path: str
    file: Path
    width: int

    @property
    def kind(self) -> str:
        return _KINDS[self.file.suffix.lower()]

    @property
    def copies(self) -> dict[int, str]:
        """The address of each copy, by its width."""
        widths = (width for width in WIDTHS if width * 1.2 <= self.width)
        return {width: f"{ASSETS}/pictures/{self.path}-{width}.{self.kind}" for width in widths}

    def files(self) -> Files:
        from PIL import Image

        for width, address in self.copies.items():
            try:
                with Image.open(self.file) as image:
                    yield address, narrowed(image, width, self.kind, _QUALITY)
            except (OSError, ValueError):
                # Pillow refuses a damaged file, but a browser may show part of it.
                yield address, self.file


def local_pictures(book: Book, page: Page, tree: Node) -> Iterator[tuple[Node, str]]:
    """Each `<img>` in `tree` that shows a file of the book's, with that file's path."""
    for image in tree.select(".//img[@src][not(@srcset)]"):
        try:
            address = urlsplit(image.get("src", ""))
        except ValueError:
            continue
        is_local = not (address.scheme or address.netloc)
        if is_local and (path := site_path(page, address.path)) in book.assets:
            yield image, path


def large(book: Book, path: str) -> Large | None:
    """None for a drawing, an animation, or a picture that is small already."""
    file = book.assets[path]
    if file.suffix.lower() not in _KINDS or file.stat().st_size < LIGHTEST:
        return None
    from PIL import Image

    try:
        with Image.open(file) as image:
            animated = image.format != "MPO" and getattr(image, "is_animated", False)
            picture = Large(path, file, upright_size(image)[0])
    except (OSError, Image.DecompressionBombError):
        return None
    return picture if picture.copies and not animated else None


def offer_copies(image: Node, picture: Large, page: Page) -> None:
    """Let the browser choose among `picture` and its copies."""
    choices = {**picture.copies, picture.width: picture.path}
    image.set("srcset", ", ".join(f"{relative(quote(path), page.url)} {w}w" for w, path in choices.items()))
    image.set("sizes", f"(max-width: {WIDTHS[0]}px) 100vw, {WIDTHS[0]}px")
