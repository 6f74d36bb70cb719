"""The features that a site has, and the scripts and styles that they bring."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from rulebook import features
from rulebook.browser.comments import without_comments
from rulebook.features.feature import ASSETS, Feature, Files

STYLE_SHEET = f"{ASSETS}/rulebook.css"

_PACKAGE = Path(__file__).parents[2]


@cache
def feature_types() -> tuple[type[Feature], ...]:
    """The `Feature` in each folder's `feature.py`, in the order of the folders' names."""
    names = [
        f"{features.__name__}.{m.name}.feature" for m in pkgutil.iter_modules(features.__path__) if m.ispkg
    ]
    modules = {name: import_module(name) for name in names}
    return tuple(kind for name in modules for kind in Feature.__subclasses__() if kind.__module__ == name)


def script_addresses(chosen: Sequence[Feature]) -> list[str]:
    """The modules that every page loads."""
    return [_address(feature.folder / name) for feature in chosen for name in feature.scripts]


def web_files(chosen: Sequence[Feature]) -> Files:
    """The browser's modules, and one style sheet in which the theme comes first."""
    ordered = sorted(chosen, key=lambda feature: feature.folder.name != "theme")
    yield STYLE_SHEET, without_comments(b"\n".join(feature.style_sheet() for feature in ordered))
    for path in (*_PACKAGE.glob("browser/*.js"), *_PACKAGE.glob("features/*/*.js")):
        yield _address(path), without_comments(path.read_bytes())
    for path in _PACKAGE.glob("browser/api/*.js"):
        yield f"{ASSETS}/{path.name}", path


def _address(script: Path) -> str:
    return f"{ASSETS}/{script.relative_to(_PACKAGE).as_posix()}"
