"""One book as an EPUB 3."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from lxml import etree
from markupsafe import Markup
from PIL import Image

from rulebook.features.theme.designs import Design, design_of
from rulebook.features.theme.fonts import font_faces, handout_fonts, web_font_files
from rulebook.features.theme.style import arrange, design_css
from rulebook.markup import markup
from rulebook.model.book import Book, Page, Volume
from rulebook.model.faults import Fault, Location
from rulebook.model.tree import Node
from rulebook.outputs.credits import with_credits
from rulebook.outputs.options import Options
from rulebook.outputs.page_files import bundle
from rulebook.outputs.pictures import Pictures, Unprintable
from rulebook.outputs.static_html import printable_text

_STYLE = Path(__file__).with_name("style.css")


def epub(book: Book, volume: Volume, options: Options) -> tuple[bytes, set[Fault]]:
    """The file, and what had to be left out. The same book gives the same bytes all day."""
    names = {path: f"page-{number}.xhtml" for number, path in enumerate(volume.pages, 1)}
    book, credits = with_credits(book, options)
    names = dict.fromkeys(credits, "credits.xhtml") | names
    design = design_of(options)
    book = replace(
        book, pages={**book.pages, **{path: _arranged(book.pages[path], design) for path in names}}
    )
    made = bundle(book, names, sealed=True)
    families = [*design.families, *(family for tree in made.trees.values() for family in handout_fonts(tree))]
    fonts = {name: file.read_bytes() for name, file in web_font_files(families).items()}
    cover = _cover(book, options.cover_pictures(volume).get("front", volume.cover), made.files, made.warnings)
    pictures = dict(_readable(name, content) for name, content in made.files.items())
    about = {
        "volume": volume,
        "language": book.language.replace("_", "-"),
        "author": volume.author or options.author,
        "options": options,
        "cover": cover and _readable_name(cover),
    }
    texts = {
        name: markup("epub/page.xhtml", title=book.pages[path].title, body=_xhtml(made.trees[name]), **about)
        for path, name in names.items()
    }
    contents = [(book.pages[path].title, name, _sections(made.trees[name])) for path, name in names.items()]
    heading = options.words_in(book.language)["contents"]
    texts["title.xhtml"] = markup("epub/title.xhtml", title=volume.title, **about)
    texts["contents.xhtml"] = markup("epub/contents.xhtml", title=heading, contents=contents, **about)
    texts["package.opf"] = markup(
        "epub/package.opf",
        identifier=uuid5(NAMESPACE_URL, f"{book.url or book.title}#{volume.id}").urn,
        today=datetime.now(UTC).date().isoformat(),
        pages=names.values(),
        with_maths={name for name, tree in made.trees.items() if tree.find(".//math") is not None},
        pictures={name: guess_type(name)[0] for name in pictures},
        fonts={name: "font/woff2" if name.endswith(".woff2") else "text/plain" for name in fonts},
        **about,
    )
    files = {name: printable_text(text).encode() for name, text in texts.items()}
    style = "\n".join((_STYLE.read_text("utf-8"), font_faces(families), design_css(options)))
    return _archive(files | pictures | fonts | {"style.css": style.encode()}), made.warnings


def _arranged(page: Page, design: Design) -> Page:
    tree = page.tree.copy()
    arrange(tree, design)
    return replace(page, tree=tree)


def _cover(book: Book, path: str | None, files: dict[str, bytes], warnings: set[Fault]) -> str | None:
    pictures = Pictures(book, "serif")
    try:
        name = pictures.asset(path)["file"] if path else None
    except Unprintable as error:
        warnings.add(Fault(Location("mkdocs.yml"), f'cannot export "{path}": {error}', fatal=False))
        return None
    if name:
        files[f"pictures/{name}"] = pictures.files[name]
    return name and f"pictures/{name}"


def _readable_name(name: str) -> str:
    return name.replace(".webp", ".png")


def _readable(name: str, content: bytes) -> tuple[str, bytes]:
    """Older e-readers do not know WebP."""
    if name.endswith(".webp"):
        converted = BytesIO()
        Image.open(BytesIO(content)).save(converted, "PNG")
        content = converted.getvalue()
    return _readable_name(name), content


def _xhtml(tree: Node) -> Markup:
    for image in tree.iter("img"):
        image.set("src", _readable_name(image.get("src", "")))
    # Many e-readers cannot open a fold.
    for element in tree.iter("details", "summary"):
        element.set("class", "admonition" if element.tag == "details" else "admonition-title")
        element.tag = "div"
    return Markup(etree.tostring(tree, encoding="unicode"))


def _sections(tree: Node) -> Iterator[tuple[str, str]]:
    for heading in tree.select(".//h2[@id][not(ancestor::*[contains(@class, 'admonition')])]"):
        if not heading.in_spoiler and (
            words := "".join(heading.strings(".//text()[not(parent::small)]")).strip()
        ):
            yield words, quote(heading.attrib["id"])


def _archive(files: Mapping[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr(ZipInfo("mimetype"), "application/epub+zip", ZIP_STORED)
        archive.writestr(ZipInfo("META-INF/container.xml"), markup("epub/container.xml"), ZIP_DEFLATED)
        for name, content in files.items():
            archive.writestr(ZipInfo(f"EPUB/{name}"), content, ZIP_DEFLATED)
    return packed.getvalue()
