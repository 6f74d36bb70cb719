"""Decides which of the files in `docs/` that are not pages are published."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from rulebook.model.entries import Entry
from rulebook.render.linking import Linker
from rulebook.render.manuscript import Manuscript
from rulebook.render.pages import UnlinkedPage
from rulebook.render.published import Selection
from rulebook.render.shown import leaves

_CODE = ("css", "htm", "html", "js", "mjs", "typ", "webmanifest", "yaml", "yml")
"""The suffixes of files that may name others."""
_PART_OF_ANY_SITE = re.compile(
    r"(?:.*/)?(?:[^./]+|.*\.(?:css|eot|ico|m?js|otf|ttf|wasm|webmanifest|woff2?)"
    r"|(?:favicon|apple-touch-icon)[^/]*|(?:licen[cs]e|ofl|copying)[^/]*\.txt)"
    r"|(?:robots|ads|app-ads|humans|llms|security|[0-9a-f]{32})\.txt|(?:\.well-known|assets/app)/.*",
    re.IGNORECASE,
)
_PUT_THERE_FOR_READERS = re.compile(
    r".*\.(?:epub|html?|json|map|pdf|xml|zip)|(?:.*/)?downloads?/.*", re.IGNORECASE
)
"""Such a file in a site's folder may be linked from elsewhere. In a vault it may well be private."""
_BACKUP = re.compile(r"\.md(?:~|\.\w+)$", re.IGNORECASE)
"""An editor's copy of a page, with all its notes and private sections."""
_WEB_ADDRESS = re.compile(r"https?://[^\s\"')]+")


def needs_a_use(path: str, *, in_vault: bool) -> bool:
    """Whether the file is left out unless something that is published names it."""
    meant = _PART_OF_ANY_SITE.fullmatch(path) or (not in_vault and _PUT_THERE_FOR_READERS.fullmatch(path))
    return not meant or bool(_BACKUP.search(path))


def names_file(name: str, path: str) -> bool:
    """A folder is named with its slash, so that publishing the data `gear` leaves `docs/gear/` alone."""
    return path == name or (name.endswith("/") and path.startswith(name))


def private_files(
    manuscript: Manuscript,
    pages: Sequence[UnlinkedPage],
    linker: Linker,
    selection: Selection,
    entries: Iterable[Entry],
) -> frozenset[str]:
    """The files that only what is left out uses, or that nothing does. `entries` are the published ones."""
    unreached = {
        path
        for path in manuscript.assets.keys() - linker.reached_paths
        if not any(names_file(name, path) for name in manuscript.publish)
    }
    original = manuscript.translation.original
    files = unreached & (manuscript.attachments | (original.left_out.files if original else frozenset()))
    files |= _of_private_parts(unreached - files, pages, linker, selection)
    if not files:
        return frozenset()
    # A logo, a cover or a background is named outside any page's text.
    kept = {path: file for path, file in manuscript.assets.items() if path not in files}
    texts = [
        *_settings_and_code(manuscript, kept),
        *(f"{page.meta} {page.other_addresses}" for page in pages if page.published),
        *(leaf for entry in entries for leaf in leaves(entry.fields)),
    ]
    own = manuscript.url or " "
    named = _WEB_ADDRESS.sub(lambda found: found[0] * found[0].startswith(own), "\n".join(texts))
    return frozenset(files - _named_in(unquote(named), files))


def _of_private_parts(
    paths: set[str], pages: Sequence[UnlinkedPage], linker: Linker, selection: Selection
) -> set[str]:
    if not paths:
        return set()
    linked = {
        linker.addresses.find(urlsplit(address).path, page.source.path)
        for page in pages
        for address in page.private.addresses
        if ":" not in address and not address.startswith("//")
    }
    texts = [page.private.text if page.published else page.source.text for page in pages]
    texts += (leaf for entry, key in selection.unpublished() for leaf in leaves(entry.fields[key]))
    folders = _folders(linker.private_pages) - _folders(linker.pages)
    return _named_in(unquote("\n".join(texts)), {path for path in paths if _is_content(path)}) | {
        path for path in paths if path in linked or not folders.isdisjoint(PurePosixPath(path).parents)
    }


def _is_content(path: str) -> bool:
    """A note that mentions `CNAME` or `robots.txt` does not make it private."""
    return not _PART_OF_ANY_SITE.fullmatch(path)


def _folders(paths: Iterable[str]) -> set[PurePosixPath]:
    return {folder for path in paths for folder in PurePosixPath(path).parents[:-1]}


def _settings_and_code(manuscript: Manuscript, assets: Mapping[str, Path]) -> Iterator[str]:
    yield str(manuscript.macro_options.config)
    for file in (manuscript.config_file, *manuscript.theme_files, *assets.values()):
        if file.suffix[1:] in _CODE and file.is_file():
            yield file.read_text("utf-8", "replace")


def _named_in(text: str, paths: Iterable[str]) -> set[str]:
    """Those of `paths` that `text` names, by themselves or with as many of their folders as it gives."""
    found = set()
    for path in paths:
        if (name := PurePosixPath(path).name) not in text:
            continue
        for mention in re.finditer(rf"{re.escape(name)}(?![\w-])", text):
            lead = re.split(r"[^\w./-]", text[max(mention.start() - 200, 0) : mention.start()])[-1]
            *folders, prefix = lead.split("/")
            given = (folder for folder in reversed(folders) if folder.strip("."))
            own = reversed(path.split("/")[:-1])
            if not prefix and all(mine.endswith(said) for mine, said in zip(own, given, strict=False)):
                found.add(path)
                break
    return found
