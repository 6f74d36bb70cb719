"""Gathers the pictures of a document as files that Typst can read."""

import re
from base64 import b64decode
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

import yaml
from lxml import etree

from rulebook.features.theme.resizing import narrowed, upright_size
from rulebook.model.addresses import site_path
from rulebook.model.book import Book, Page
from rulebook.model.tree import Node
from rulebook.outputs.papers import MM_PER_INCH

_AS_THEY_ARE = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "GIF": "gif", "WEBP": "webp"}
PRINTED_PPI = 300
_QUALITY = 90
_SVG_SPELLINGS = yaml.load(Path(__file__).with_name("svg-names.yaml").read_bytes(), yaml.CSafeLoader)
_SVG_NAMES = {name.lower(): name for name in _SVG_SPELLINGS}

Picture = dict[str, Any]
"""A `file`, its `width` in pixels (0 if it has none) and its `shape`, which is width over height."""

_SVG = "http://www.w3.org/2000/svg"


class Unprintable(Exception):
    """Says why a picture cannot go on paper."""


class Pictures:
    """`files` holds what the pictures read so far need, by the name that their nodes give."""

    def __init__(self, book: Book, font: str, accent: str | None = None) -> None:
        self._book = book
        self._font = font
        self._accent = accent
        self.files: dict[str, bytes] = {}

    def image(self, page: Page, source: str) -> Picture:
        """The picture at an `<img>`'s address."""
        if source.startswith("data:"):
            kind, _, data = source.partition(",")
            try:
                content = b64decode(data) if kind.endswith(";base64") else unquote_to_bytes(data)
            except ValueError as error:
                raise Unprintable("its data is damaged") from error
            return self._svg(content) if "svg" in kind else self._raster(content)
        if re.match(r"([a-z][a-z\d+.-]*:|//)", source, re.IGNORECASE):
            raise Unprintable("it is on another site; save a copy under docs/")
        root = urlsplit(self._book.url or "").path.lstrip("/")
        path = site_path(page, source)
        return self.asset(path.removeprefix(root) if source.startswith("/") else path)

    def asset(self, path: str) -> Picture:
        """The picture at `path` under `docs/`."""
        file: Path | None = self._book.whole_data.assets.get(path)
        if file is None:
            raise Unprintable("there is no such file under docs/")
        content = file.read_bytes()
        return self._svg(content) if file.suffix.lower() == ".svg" else self._raster(content)

    def drawing(self, svg: Node) -> Picture:
        """An `<svg>` written in a page."""
        copy = svg.copy()
        for element in copy.iter(etree.Element):
            element.tag = _SVG_NAMES.get(element.tag, element.tag)
            if self._accent and element.get("class") == "rb-series-0":
                element.set("fill", self._accent)
            for name in element.keys():  # noqa: SIM118
                if (right := _SVG_NAMES.get(name, name)) != name:
                    element.set(right, element.attrib.pop(name))
        return self._svg(etree.tostring(copy).replace(b" xlink:href=", b" href="), lenient=True)

    def fitted(self, picture: Picture, millimetres: float) -> Picture:
        """`picture` with no more pixels than printing it this wide needs."""
        needed = round(millimetres / MM_PER_INCH * PRINTED_PPI)
        name = picture["file"]
        if name.endswith(".svg") or picture["width"] < 1.2 * needed:
            return picture
        from PIL import Image

        kind, extension = ("JPEG", "jpg") if name.endswith(".jpg") else ("PNG", "png")
        with Image.open(BytesIO(self.files[name])) as image:
            content = narrowed(image, max(needed, 1), kind, _QUALITY)
        return picture | {"file": self._keep(content, extension), "width": needed}

    def _svg(self, content: bytes, lenient: bool = False) -> Picture:
        try:
            root = etree.fromstring(content, etree.XMLParser(recover=lenient))
            box = [float(number) for number in root.get("viewBox", "0 0 0 0").replace(",", " ").split()]
            given = re.fullmatch(r"([\d.]+)(px)?", root.get("width", ""))
            width = float(given[1]) if given else box[2]
            sides = [re.fullmatch(r"([\d.]+)[a-z]*", root.get(side, "")) for side in ("width", "height")]
            across, down = [float(side[1]) for side in sides if side] if all(sides) else box[2:]
        except (etree.XMLSyntaxError, ValueError, IndexError) as error:
            raise Unprintable(f"it is not sound SVG ({error})") from error
        linked = root.xpath("//*[local-name()='image' or local-name()='feImage']/@*[local-name()='href']")
        if any(not address.startswith(("data:", "#")) for address in linked):
            raise Unprintable("it links to another picture; embed that picture in it")
        if root.tag == "svg":
            root.set("xmlns", _SVG)
        # Typst takes a missing side from the viewBox unscaled, and would draw the picture too small.
        if across * down > 0 and any(sides) and not all(sides):
            root.set("width", f"{width:g}")
            root.set("height", f"{width * down / across:g}")
        if self._accent and not root.get("color"):
            root.set("color", self._accent)
        # A drawing that names no font, or one that is not here, would lose its words.
        for element in root.iter(etree.Element):
            if element is root or element.get("font-family"):
                element.set("font-family", f"{element.get('font-family', self._font)}, {self._font}")
        file = self._keep(etree.tostring(root), "svg")
        return {
            "t": "picture",
            "file": file,
            "width": width,
            "shape": across / down if across * down > 0 else 1,
        }

    def _raster(self, content: bytes) -> Picture:
        from PIL import Image

        try:
            with Image.open(BytesIO(content)) as image:
                width, height = upright_size(image)
                # Decoding finds any damage, and a JPEG can be decoded small.
                image.draft(None, (1, 1))
                image.load()
                if image.format not in _AS_THEY_ARE:
                    converted = BytesIO()
                    image.convert("RGBA").save(converted, "PNG")
                    content = converted.getvalue()
                file = self._keep(content, _AS_THEY_ARE.get(image.format or "", "png"))
                return {"t": "picture", "file": file, "width": width, "shape": width / height}
        except (OSError, SyntaxError, Image.DecompressionBombError) as error:
            raise Unprintable("it is damaged, too large, or not a picture") from error

    def _keep(self, content: bytes, extension: str) -> str:
        name = f"{sha256(content).hexdigest()[:16]}.{extension}"
        self.files[name] = content
        return name
