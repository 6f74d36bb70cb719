"""The files that the browser's Python runs from: Pyodide, our engine, a book's mechanics and their data."""

import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo
from zlib import crc32

from rulebook.browser.imports import Needs, imports_in, source_files
from rulebook.browser.needed import Needed, data_steps
from rulebook.data.json_file import dump_json
from rulebook.model.book import Book
from rulebook.model.faults import Fault, Location
from rulebook.runtime.downloads import PAIRS
from rulebook.source_files import shown

_PACKAGE = Path(__file__).parents[1]
_PYODIDE = _PACKAGE / "vendor/pyodide"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "zstddec.mjs", "interpreter.bin", "core.bin", "library.zip")
_ENGINE = ("dice", "mechanics", "runtime")
_SMALL = 100_000
"""A data file of fewer bytes comes with its mechanics: asking for it later would take longer than it does."""
_MOST_AHEAD = 30
"""Of those files, for one module."""
_ALLOWED = (
    "mechanics may use the standard library that Pyodide has, rulebook.dice, rulebook.mechanics "
    "and the modules named under mechanics: in mkdocs.yml"
)

_log = logging.getLogger("mkdocs.plugins.rulebook")


@cache
def _index() -> Mapping[str, Any]:
    index: Mapping[str, Any] = json.loads((_PYODIDE / "index.json").read_bytes())
    return index


def _archive(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
    return buffer.getvalue()


@cache
def _engine() -> tuple[str, bytes]:
    """A suffix and an archive: our bytecode, or our sources if they were edited after it was compiled."""
    files: dict[str, bytes] = {}
    for name in _ENGINE:
        found = source_files(f"rulebook/{name}", _PACKAGE / name)
        files |= {path: file.read_bytes() for path, file in found.items()}
    if {path: crc32(source) for path, source in files.items()} == _index()["engine"]:
        return "bin", (_PYODIDE / "engine.bin").read_bytes()
    return "zip", _archive(files | {"rulebook/__init__.py": b""})


def import_faults(book: Book) -> Iterator[Fault]:
    """Each import in the book's mechanics that would fail in a reader's browser."""
    for name, path in book.mechanics.items():
        for file in source_files(name, path).values():
            for module, line in imports_in(file.read_bytes()):
                top, part, *_ = *module.split("."), ""
                ours = top == "rulebook" and part in ("", *_ENGINE)
                if not (ours or top in book.mechanics or module in _index()["importable"]):
                    yield Fault(
                        Location(shown(file, book.root), line),
                        f'the browser cannot import "{module}"; {_ALLOWED}',
                    )


def data_faults(needed: Needed) -> Iterator[Fault]:
    """A warning for each collection of which tools get only a part, since they may then answer otherwise."""
    kept_out = needed.data.kept_out if needed.book.whole_data.passed_over else []
    for name, count in Counter(entry.collection for entry in kept_out).items():
        first = next(entry for entry in kept_out if entry.collection == name)
        others = f" and {count - 1} more" * (count > 1)
        message = (
            f'tools and sheets do not get "{first.name}"{others}, which no published page shows;'
            f" name {name} under `publish` to give them all, or mark with `_only` what should stay private"
        )
        yield Fault(first.location, message, fatal=False)


def _portable(value: Any) -> Any:
    if isinstance(value, Mapping):
        items = {key: _portable(item) for key, item in value.items()}
        plain = PAIRS not in items and all(isinstance(key, str) for key in items)
        return items if plain else {PAIRS: list(items.items())}
    return [_portable(item) for item in value] if isinstance(value, list | tuple) else value


def _mechanics_archive(sources: Mapping[str, bytes]) -> bytes:
    # A folder without `__init__.py` is a package on disk, but not in an archive.
    folders = (folder for path in sources for folder in PurePosixPath(path).parents[:-1])
    return _archive({**{f"{folder}/__init__.py": b"" for folder in folders}, **sources})


def _small_data(modules: Iterable[Needs], contents: Mapping[str, bytes]) -> list[str]:
    """The keys of the data files that are fetched together with these modules, smallest first."""
    reached = data_steps((steps for module in modules for steps in module.data), contents)
    small = sorted((len(contents[key]), key) for key in reached if len(contents[key]) < _SMALL)
    return [key for _, key in small[:_MOST_AHEAD]]


def bundle(needed: Needed) -> dict[str, bytes | Path]:
    """Every file, by its path under `assets/rulebook/`."""
    files: dict[str, bytes | Path] = {f"vendor/pyodide/{name}": _PYODIDE / name for name in _RUNTIME}

    def publish(stem: str, suffix: str, content: bytes) -> str:
        name = f"{stem}.{sha256(content).hexdigest()[:12]}.{suffix}"
        files[f"python/{name}"] = content
        return name

    contents = {key: dump_json(_portable(value)).encode() for key, value in needed.data.files.items()}
    data = {key: publish("data", "json", content) for key, content in contents.items()}
    archives, ahead = {"../vendor/pyodide/library.zip": _index()["library"]}, {}
    for name in needed.book.mechanics:
        if own := needed.modules_of(name):
            archive = publish("mechanics", "zip", _mechanics_archive({path: own[path].code for path in own}))
            archives[archive] = [name]
            ahead[name] = [archive, *dict.fromkeys(data[key] for key in _small_data(own.values(), contents))]
    if needed.modules:
        names = [*needed.modules, *(f"rules.{key}" for key in data)]
        _log.info("Published for tools and sheets: %s", ", ".join(names))
    manifest = {
        "info": _index()["info"],
        "engine": publish("engine", *_engine()),
        "archives": archives,
        "data": data,
        "ahead": ahead,
        "readings": needed.readings,
    }
    files["python/manifest.json"] = json.dumps(manifest, separators=(",", ":")).encode()
    return files
