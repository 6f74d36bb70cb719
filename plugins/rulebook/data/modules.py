"""Imports the modules that a book names under `mechanics:`."""

import pkgutil
import sys
import traceback
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType

from rulebook.model.faults import Fault, Location
from rulebook.source_files import shown


@dataclass(frozen=True)
class Mechanics:
    """Each named module's file or folder, and the modules that imported without fault."""

    paths: Mapping[str, Path]
    modules: Mapping[str, ModuleType]
    faults: tuple[Fault, ...]


def find_module(name: str, root: Path) -> Path:
    """The file or folder that `name` means: a path, or a module in the book's folder or its `plugins/`."""
    relative = name.removesuffix(".py")
    if "/" not in relative:
        relative = relative.replace(".", "/")
    for folder in (root, root / "plugins"):
        for path in (folder / f"{relative}.py", folder / relative):
            if path.is_file() or (path / "__init__.py").is_file():
                if not path.stem.isidentifier() or path.stem in {*sys.stdlib_module_names, "rulebook"}:
                    raise ValueError(f'Python cannot import a book\'s module as "{path.stem}"; rename it')
                if path.stem == "rules":
                    raise ValueError('in a page, "rules" is the book\'s data; rename this module')
                return path.resolve()
    raise ValueError(f"no {relative}.py or {relative}/__init__.py in the book's folder or its plugins/")


def load_mechanics(found: Iterable[Path], root: Path) -> Mechanics:
    """Import each module afresh, with its submodules, so that neither an edit nor new data is missed."""
    paths = {path.stem: path for path in found}
    for loaded in [name for name in sys.modules if name.partition(".")[0] in paths]:
        del sys.modules[loaded]
    modules, faults = {}, []
    saved = sys.path[:], sys.dont_write_bytecode
    sys.path[:0] = dict.fromkeys(str(path.parent) for path in paths.values())
    # Bytecode is dated to the second, so it would hide a quick second edit.
    sys.dont_write_bytecode = True
    invalidate_caches()
    try:
        for name, path in paths.items():
            try:
                modules[name] = _import_all(name)
            except (Exception, SystemExit) as error:
                at = raised_at(error, paths.values(), root) or Location(shown(path, root))
                reason = error.msg if isinstance(error, SyntaxError) else error
                faults.append(Fault(at, f"{type(error).__name__}: {reason}"))
    finally:
        sys.path[:], sys.dont_write_bytecode = saved
    return Mechanics(paths, modules, tuple(faults))


def raised_at(error: BaseException, paths: Iterable[Path], root: Path) -> Location | None:
    """The innermost line of the book's own Python that `error` passed through."""
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 1))
    own = tuple(paths)
    for file, line in reversed(places):
        if any(Path(file).is_relative_to(path) for path in own):
            return Location(shown(Path(file), root), line)
    return None


def _import_all(name: str) -> ModuleType:
    module = import_module(name)
    for inner in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if inner.name != "__main__":
            _import_all(f"{name}.{inner.name}")
    return module
