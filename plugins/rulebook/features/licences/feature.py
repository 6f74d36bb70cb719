"""The licences of the other people's work that every site holds."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from rulebook.features.feature import Feature, Files
from rulebook.model.book import Book

_PACKAGE = Path(__file__).parents[2]


@cache
def notices() -> bytes:
    texts = {path.stem: path.read_text("utf-8") for path in _PACKAGE.glob("vendor/licences/*.txt")}
    texts["mkdocs-material"] = distribution("mkdocs-material").read_text("licenses/LICENSE") or ""
    preface = (Path(__file__).parent / "templates/notices.txt").read_text("utf-8")
    sections = (f"{f' {name} ':=^80}\n\n{text}" for name, text in sorted(texts.items()))
    # A host seldom names the encoding of a text file; the byte-order mark tells the browser.
    return "\n\n".join([preface, *sections]).encode("utf-8-sig")


class Notices(Feature):
    def files(self, book: Book) -> Files:
        yield "third-party-notices.txt", notices()
