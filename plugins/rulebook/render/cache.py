"""Says when the pages that one build rendered will do for the next.

A page is used again if its text is the same, and so is all else that decides its HTML. Its macros always run,
since one may read any file or the clock, and it is used only if they give the same.
"""

from collections.abc import Mapping

from rulebook.render.manuscript import Manuscript
from rulebook.render.pages import PageRenderer

# Fields of a `Manuscript` that only macros and links use. A new field counts unless it is named here.
_NO_BEARING = {
    *("title", "url", "translation", "locate", "macros", "macro_options", "sources", "assets", "urls"),
    *("moved", "volumes", "attachments", "theme_files", "workers", "faults"),
}
_LIBRARIES = ("rulebook", "markdown", "pymdownx", "material")


def conditions(manuscript: Manuscript, renderer: PageRenderer) -> object | None:
    """What decides the HTML of a page, besides its text and its macros. None if the book's code may."""
    if not renderer.converter.well_known or _has_own_code(manuscript.extension_settings):
        return None
    settings = {name: value for name, value in vars(manuscript).items() if name not in _NO_BEARING}
    # A reading is dropped if its function fails, which is then among these faults.
    return settings, renderer.entry_notes, renderer.templates.faults if manuscript.readings else None


def _has_own_code(value: object) -> bool:
    if isinstance(value, Mapping | list):
        return any(map(_has_own_code, value.values() if isinstance(value, Mapping) else value))
    return callable(value) and str(getattr(value, "__module__", "")).partition(".")[0] not in _LIBRARIES
