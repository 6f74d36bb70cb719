"""Writes a command's results so that a failure or an interruption leaves the earlier files whole."""

import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from rulebook.model.faults import BookError, Fault, Location
from rulebook.source_files import CONFIG_FILES


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, then move them all in. Folders are made; nothing else is touched."""
    parts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise BookError([Fault(Location(str(path)), "cannot write this file: a folder has its name")])
            parts[path] = path.with_name(f".{path.name}.{os.getpid()}.part")
            parts[path].write_bytes(content)
        for path, part in parts.items():
            part.replace(path)
    except OSError as error:
        raise BookError([Fault(Location(str(path)), f"cannot write this file: {error.strerror}")]) from error
    finally:
        for part in parts.values():
            part.unlink(missing_ok=True)


def write_new_book(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Write a book's files under `folder`, or none of them if any exists."""
    files = {folder / name: content for name, content in contents.items()}
    # Of two configuration files, one would hide the other.
    if taken := [path for path in (*files, *map(folder.joinpath, CONFIG_FILES)) if os.path.lexists(path)]:
        message = "already exists, so nothing was written; name a new folder"
        raise BookError(Fault(Location(str(path)), message) for path in taken)
    write_files(files)


def system_fault(error: OSError) -> Fault:
    """What the system refused, such as a write to a full disk, as a line for the author."""
    return Fault(
        Location(str(error.filename2 or error.filename or Path.cwd())),
        f"cannot go on: {error.strerror or error}",
    )


def publish(files: Iterable[tuple[str, bytes | Path]], site: Path) -> None:
    """Write or copy each file to its path under `site`, a folder that holds nothing worth keeping."""
    for name, content in files:
        target = f"{site}/{name}"  # pathlib would take as long as the writing.
        os.makedirs(target.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        if isinstance(content, Path):
            shutil.copyfile(content, target)
        else:
            with open(target, "wb") as file:  # noqa: PTH123
                file.write(content)
