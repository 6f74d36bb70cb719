"""Builds a site beside the last one, which is replaced only when the new one is whole.

The site's folder itself stays, since a web server or a container may hold it open. So do the hidden files
in it, such as `.git`.
"""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from fasteners import InterProcessLock  # type: ignore[import-untyped]

from rulebook.model.faults import BookError, Fault, Location
from rulebook.source_files import shown

_IN_EVERY_SITE = ("404.html", "sitemap.xml")


def refuse_sources(site: Path, root: Path, sources: Iterable[Path]) -> None:
    """Raise `BookError` if replacing what `site` holds would delete some of the book in `root`."""
    site = site.resolve()
    for source in (path.resolve() for path in sources):
        if source.is_relative_to(site) or (site.is_relative_to(source) and source != root):
            raise _refusal(site, root, f"would mix with the book's own {shown(source, root)}")
    # The configuration does not name everything: an author also keeps artwork, notes and scripts here.
    was_built = site == root / "site" or any((site / name).exists() for name in _IN_EVERY_SITE)
    if site.is_relative_to(root) and not was_built and (own := min(site.glob("[!.]*"), default=None)):
        raise _refusal(site, root, f"would delete {shown(own, root)}, which no build wrote")


def _refusal(site: Path, root: Path, harm: str) -> BookError:
    return BookError([Fault(Location(shown(site, root)), f"a site built here {harm}; choose another folder")])


class Stage:
    """A lock on `site`, and a new site to replace it. It writes into `folder`, and must end with `close`."""

    def __init__(self, site: Path, root: Path) -> None:
        self.site = site.resolve()
        # Files are moved in by renaming, which works only within one file system.
        inside = os.path.ismount(self.site) or (
            self.site.exists() and not os.access(self.site.parent, os.W_OK)
        )
        self._work = (self.site if inside else self.site.parent) / f".{self.site.name}.building"
        # Each holds `new`, and `last` as it is set aside. Renaming one to the other makes the change final.
        self._pending, self._decided = self._work / "pending", self._work / "decided"
        self.folder = self._pending / "new"
        # Unlike `flock`, this lock does not pass to forked workers, which may outlive a killed build.
        self._lock = InterProcessLock(self._work / "lock")
        if not self._lock.acquire(blocking=False):
            message = "another build is writing this folder; wait for it to end"
            raise BookError([Fault(Location(shown(self.site, root)), message)])
        self._settle()

    def commit(self, keep_others: bool, staying: Collection[str] = ()) -> None:
        """Replace the last site, but for the files that are `staying`; with `keep_others`, delete none."""
        (self._pending / "last").mkdir()
        others = _others(str(self.site), "", {*staying}, folders_of(staying))
        for path in list(others) if self.site.exists() and not keep_others else ():
            (self._pending / "last" / path).parent.mkdir(parents=True, exist_ok=True)
            (self.site / path).rename(self._pending / "last" / path)
        self._pending.rename(self._decided)
        self._settle()

    def close(self) -> None:
        try:
            self._settle()
            shutil.rmtree(self._work, ignore_errors=True)
        finally:
            self._lock.release()

    def _settle(self) -> None:
        """Finish a `commit` whose folder is already named `decided`, or undo any other."""
        for kept in (self._decided / "new", self._pending / "last"):
            if kept.exists():
                _merge(kept, self.site)
            shutil.rmtree(kept.parent, ignore_errors=True)


def files_in(folder: str, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each file's path in `folder`, and on disk. pathlib would take several times as long."""
    for entry in list(os.scandir(folder)):
        if entry.is_dir():
            yield from files_in(entry.path, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.path


def folders_of(paths: Iterable[str]) -> set[str]:
    """Every folder on the way to one of `paths`."""
    parents = {path.rpartition("/")[0] for path in paths} - {""}
    return parents | folders_of(parents) if parents else parents


def _others(site: str, prefix: str, files: set[str], folders: set[str]) -> Iterator[str]:
    """What `site` holds besides these files, their folders, and what is hidden at its top."""
    for path in [prefix + name for name in os.listdir(f"{site}/{prefix}")]:  # noqa: PTH208
        if path in folders:
            yield from _others(site, f"{path}/", files, folders)
        elif path not in files and not path.startswith("."):
            yield path


def _merge(source: Path, target: Path) -> None:
    """Move all that `source` holds into `target`, replacing files of the same name."""
    target.mkdir(exist_ok=True)
    for entry in list(source.iterdir()):
        if entry.is_dir() and (target / entry.name).is_dir():
            _merge(entry, target / entry.name)
        else:
            entry.replace(target / entry.name)
