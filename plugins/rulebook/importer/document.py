"""Opens a manuscript: its text without what the author hid, its title, and its pictures."""

from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from lxml import etree

from rulebook.importer import pandoc
from rulebook.model.faults import BookError, Fault, Location

MOST_UNPACKED = 1_000_000_000
MOST_TEXT = 100_000_000

_TEXTS = {"word/document.xml", "word/footnotes.xml", "word/endnotes.xml", "content.xml"}
_STYLES = {"word/styles.xml", "styles.xml"}
_NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    **{name: f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0" for name in ("office", "style", "text")},
    "draw": "urn:oasis:names:tc:opendocument:xmlns:drawing:1.0",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
}
_VANISHES = "w:rPr/w:vanish[not(@w:val = '0' or @w:val = 'false')]"
_HIDDEN = etree.XPath(
    f"""//w:r[{_VANISHES}]
    | //office:annotation | //text:tracked-changes | //text:section[@text:display = 'none']""",
    namespaces=_NAMESPACES,
)
_HIDING_STYLES = etree.XPath(
    f"//w:style[{_VANISHES}]/@w:styleId | //style:style[*/@text:display = 'none']/@style:name",
    namespaces=_NAMESPACES,
)
_HEIRS = etree.XPath("//style:style[@style:parent-style-name = $name]/@style:name", namespaces=_NAMESPACES)
_STYLED = etree.XPath(
    "//w:r[(*/w:rStyle | ../*/w:pStyle)/@w:val = $name] | //text:*[@text:style-name = $name]",
    namespaces=_NAMESPACES,
)
# Word writes each text box twice. A box that holds only a captioned picture is one that pandoc reads.
_SECOND_COPIES = etree.XPath("//mc:Fallback[../mc:Choice//w:txbxContent]", namespaces=_NAMESPACES)
_BOXES = etree.XPath(
    "//w:txbxContent | //draw:text-box[*[2] or not(.//draw:image)] | //draw:custom-shape | //draw:rect",
    namespaces=_NAMESPACES,
)
_BOXED = etree.XPath("*[not(self::draw:*)]", namespaces=_NAMESPACES)
_ANCHOR = etree.XPath("ancestor::*[self::w:p or self::text:p or self::text:h][1]", namespaces=_NAMESPACES)
_FRAME = etree.XPath(
    "ancestor-or-self::*[parent::w:r or self::draw:frame][1][not(.//*[local-name() = 'blip'])]",
    namespaces=_NAMESPACES,
)


@dataclass(frozen=True)
class Document:
    """`tree` is pandoc's. `about` may hold a title, subtitle and author. `parts` are the zipped files."""

    tree: pandoc.Element
    about: Mapping[str, str]
    parts: Mapping[str, bytes]

    def picture(self, source: str) -> bytes | None:
        """The picture at pandoc's address for it; None if the document only links to it."""
        return self.parts.get(f"word/{source}") or self.parts.get(source.lstrip("/"))


def open_document(path: Path) -> Document:
    """Raises `BookError` for a file that is damaged, or over a limit."""
    try:
        parts = _unpacked(path)
        parser = etree.XMLParser(resolve_entities=False, huge_tree=True)
        roots = {name: etree.fromstring(parts[name], parser) for name in parts.keys() & (_TEXTS | _STYLES)}
    except (BadZipFile, ZlibError, EOFError, RuntimeError, etree.XMLSyntaxError) as error:
        message = "this document cannot be read; if it opens, take off any password and save it again"
        raise BookError([Fault(Location(str(path)), f"{message} ({error})")]) from None
    hiding = [style for root in roots.values() for style in _HIDING_STYLES(root)]
    about = _take_titles(roots["content.xml"]) if "content.xml" in roots else {}
    for name in roots.keys() & _TEXTS:
        root = roots[name]
        _remove([*_HIDDEN(root), *(node for style in hiding for node in _STYLED(root, name=style))])
        _unbox(root)
        parts[name] = etree.tostring(root, encoding="utf-8")
    cleaned = BytesIO()
    with ZipFile(cleaned, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    tree = pandoc.read(cleaned.getvalue(), path.suffix.lower().removeprefix("."), str(path))
    return Document(tree, about | {key: _phrase(value) for key, value in tree["meta"].items()}, parts)


def _unpacked(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        sizes = {part.filename: part.file_size for part in archive.infolist()}
        text = sum(size for name, size in sizes.items() if name.endswith(".xml"))
        if text > MOST_TEXT or sum(sizes.values()) > MOST_UNPACKED:
            limits = f"{MOST_TEXT // 1_000_000} MB of text or {MOST_UNPACKED // 1_000_000:,} MB in all"
            raise BookError(
                [Fault(Location(str(path)), f"this unpacks to over the limit of {limits}; split it")]
            )
        return {name: archive.read(name) for name in sizes}


def _take_titles(root: etree._Element) -> dict[str, str]:
    """Pandoc reads these styles in a Word file, but takes them for body text in an OpenDocument one."""
    found = {}
    for style in "Title", "Subtitle", "Author":
        if nodes := [
            node for name in (style, *_HEIRS(root, name=style)) for node in _STYLED(root, name=name)
        ]:
            found[style.lower()] = " ".join("".join(nodes[0].itertext()).split())
            _remove(nodes[:1])
    return found


def _unbox(root: etree._Element) -> None:
    """Put each text box's content after the paragraph that holds it. Pandoc would lose one or the other."""
    _remove(_SECOND_COPIES(root))
    frames = []
    for box in reversed(_BOXES(root)):
        anchor = (_ANCHOR(box) or _FRAME(box) or [box])[0]
        frames += _FRAME(box)
        for block in reversed(_BOXED(box)):
            anchor.addnext(block)
    _remove(frames)


def _remove(nodes: list[etree._Element]) -> None:
    """Take the elements out, and keep the text that follows each."""
    for node in nodes:
        node.tag = "removed"
    if nodes:
        etree.strip_elements(nodes[0].getroottree(), "removed", with_tail=False)


def _phrase(value: pandoc.Element) -> str:
    return ", ".join(map(pandoc.words, value["c"])) if value["t"] == "MetaList" else pandoc.words(value)
