"""Remembers what a command wrote in a folder, so that its next run replaces and removes nothing else."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from os.path import lexists
from pathlib import Path

from rulebook.model.faults import BookError, Fault, Location
from rulebook.writing import write_files

_FORMAT = 1


def replace_files(
    folder: Path, command: str, files: Mapping[str, bytes], outdated: Callable[[str], bool]
) -> None:
    """Write `files` in `folder`, and remove the `outdated` ones of those that `command` wrote there before.

    Raises `BookError` and changes nothing if a file that is not as the command left it is in the way.
    """
    ledger = folder / f".rulebook-{command}.json"
    written = _read(ledger)
    kept = {name: digests for name, digests in written.items() if name not in files and not outdated(name)}
    found = {name: _digest_of(folder / name) for name in (*written, *files) if name not in kept}
    ours = {name for name in found if found[name] in written.get(name, ())}
    fresh = {name: [_digest(content)] for name, content in files.items()}
    changed = [name for name in files if found[name] not in fresh[name]]
    if foreign := [name for name in changed if name not in ours and lexists(folder / name)]:
        edited = f"it was changed after `rulebook {command}` wrote it"
        unknown = f"`rulebook {command}` has no record of writing it"
        raise BookError(
            Fault(
                Location(str(folder / name)),
                f"is in the way: {edited if name in written else unknown}; move it or choose another --out",
            )
            for name in foreign
        )

    # The ledger is written first, listing old and new contents, so an interrupted run can be repeated.
    both = fresh | {name: [found[name], *fresh.get(name, ())] for name in ours}
    write_files({ledger: _ledger(kept | both)} | {folder / name: files[name] for name in changed})
    for name in ours - files.keys():
        with suppress(OSError):
            # Where letter case does not count, the old name of a file may now be its new one.
            if _digest_of(folder / name) == found[name] and not _renamed(folder, name, files):
                (folder / name).unlink()
    write_files({ledger: _ledger(kept | fresh)})


def _renamed(folder: Path, old: str, files: Mapping[str, bytes]) -> bool:
    return any(new.casefold() == old.casefold() and (folder / new).samefile(folder / old) for new in files)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _digest_of(path: Path) -> str:
    try:
        return _digest(path.read_bytes())
    except OSError:
        return ""


def _ledger(digests: Mapping[str, list[str]]) -> bytes:
    return json.dumps({"format": _FORMAT, "files": digests}, indent=1, sort_keys=True).encode()


def _read(path: Path) -> dict[str, list[str]]:
    if not path.exists():
        return {}
    with suppress(OSError, ValueError):
        match json.loads(path.read_bytes()):
            case {"format": version, "files": dict(files)} if version == _FORMAT:
                inside = (name for name in files if not Path(name).anchor and ".." not in Path(name).parts)
                return {name: files[name] for name in inside if isinstance(files[name], list)}
    message = "is damaged or from a later Rulebook; move this folder aside or choose another --out"
    raise BookError([Fault(Location(str(path)), message)])
