"""The files of the book that a manuscript becomes."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import yaml

from rulebook.importer.chapters import cut, find_title
from rulebook.importer.document import Document, open_document
from rulebook.importer.pandoc import NO_ATTRIBUTES, Element, element, rewritten, to_markdown, words

_SHOWN_BY_BROWSERS = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")


@dataclass
class NewBook:
    """`files` are by their path in the book's folder. `notes` say what the author should look at."""

    files: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def convert(path: Path) -> NewBook:
    """Raises `BookError` if the manuscript cannot be read."""
    document, book = open_document(path), NewBook()
    blocks = document.tree["blocks"]
    title = document.about.get("title")
    if not title and (heading := find_title(blocks)):
        title = words(heading)
        blocks.remove(heading)
    title = title or path.stem
    chapters = cut(blocks, title)
    if len(chapters) == 1:
        book.notes.append("No paragraph has a Heading style, so the whole book is one page.")
    pictures: dict[str, str] = {}
    for chapter in chapters:
        placed = rewritten(chapter.blocks, lambda item: _with_picture(item, document, pictures, book))
        book.files[f"docs/{chapter.file}"] = to_markdown(document.tree, placed, str(path))
    settings = {
        "site_name": title,
        "site_description": document.about.get("subtitle"),
        "site_author": document.about.get("author"),
        "theme": {"name": "material", "language": "en"},
        "plugins": ["search", "rulebook"],
        "nav": [chapter.file for chapter in chapters],
    }
    given = {key: value for key, value in settings.items() if value}
    book.files["mkdocs.yml"] = yaml.safe_dump(given, allow_unicode=True, sort_keys=False, encoding="utf-8")
    return book


def _with_picture(
    item: Element, document: Document, pictures: dict[str, str], book: NewBook
) -> list[Element]:
    """Add an image's file to the book. `pictures` holds the address given to each so far."""
    if item["t"] != "Image":
        return [item]
    _, description, (source, _) = item["c"]
    content, suffix = document.picture(source), PurePosixPath(source).suffix.lower()
    if content is None:
        book.notes.append(f"The picture {source} is linked, and not in the document, so it is left out.")
        return []
    address = pictures.setdefault(source, f"images/picture-{len(pictures) + 1}{suffix}")
    book.files[f"docs/{address}"] = content
    if suffix not in _SHOWN_BY_BROWSERS:
        book.notes.append(f"Browsers cannot show docs/{address}; save it as PNG, and change its link.")
    return [element("Image", [NO_ATTRIBUTES, description, [address, ""]])]
