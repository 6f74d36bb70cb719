"""A built site that is being served, and that can take in an edit without MkDocs building it again."""

import re
from dataclasses import replace
from pathlib import Path

from rulebook.hosts.mkdocs import internals
from rulebook.hosts.mkdocs.assembly import Assembly
from rulebook.model.book import Book
from rulebook.model.faults import BookError
from rulebook.outputs.site.sources import inputs, sources
from rulebook.render.pipeline import render_again
from rulebook.source_files import read_text

_INCLUDES = re.compile(r"\{%[-+]?\s*(include|import|from)\b")
# These show one page on another, or keep work for the end of a build.
_NEED_A_FULL_BUILD = (
    "i18n",
    *(f"material/{name}" for name in ("blog", "privacy", "projects", "social", "tags")),
)


class Served:
    """What `Preview` asks of a host."""

    def __init__(self, assembly: Assembly) -> None:
        self._assembly, self._config = assembly, assembly.config
        self._by_address = {page.file.dest_uri: page for page in assembly.pages.values()}
        self._whole = not assembly.build.broken
        self._last_sound = assembly.build.book

    def watched(self) -> list[Path]:
        return [*sources(self._assembly.site), *map(Path, self._config.watch)]

    def refresh(self, changed: set[str]) -> bool:
        assembly, old = self._assembly, self._assembly.rendering
        paths = {file.abs_src_path: file.src_uri for file in assembly.files if file.src_uri in assembly.texts}
        others, folders = changed - paths.keys(), inputs(assembly.site)
        in_reach = all(any(map(Path(file).is_relative_to, folders)) for file in others)
        if not (self._whole and in_reach) or self._config.plugins.keys() & _NEED_A_FULL_BUILD:
            return False
        # A page that another plugin rewrote may have taken its text from any file.
        stale = {
            source.path for source in old.manuscript.sources if source.text != assembly.texts[source.path]
        }
        try:
            edited = {paths[file]: read_text(Path(file), file) for file in changed - others}
        except BookError:
            return False
        assembly.texts |= edited
        stale |= edited.keys()
        pages = [assembly.rewritten(s) if s.path in stale else s for s in old.manuscript.sources]
        # A page's macros may include another page.
        included = any(s.has_macros and _INCLUDES.search(s.text) for s in pages)
        assembly.rendering = render_again(
            old, replace(old.manuscript, sources=pages), new_inputs=bool(others) or included
        )
        assembly.start()
        assembly.build.check(book := assembly.rendering.book)
        if not assembly.build.broken:
            if not self._fits(book):
                return False
            self._last_sound = book
            assembly.retitle()
            assembly.draw_sidebar()
        assembly.report()
        return book.pages.keys() == assembly.pages.keys()

    def _fits(self, new: Book) -> bool:
        """Whether the navigation and every file already written still have their place."""
        old = self._last_sound
        if (old.left_out.pages, old.left_out.files) != (new.left_out.pages, new.left_out.files):
            return False
        # Another plugin may have made the navigation from titles and front matter.
        arranged = any(
            hasattr(plugin, "on_nav") for name, plugin in self._config.plugins.items() if name != "rulebook"
        )
        pairs = zip(old.pages.values(), new.pages.values(), strict=True)
        return (
            not (arranged and any((was.title, was.meta) != (now.title, now.meta) for was, now in pairs))
            and old.rules.keys() <= new.rules.keys()
            and old.collections.keys() <= new.collections.keys()
        )

    def write_page(self, file: str) -> bool:
        assembly = self._assembly
        if page := self._by_address.get(file):
            assembly.write_pages([page])
        return page is not None

    def write_requested(self, file: str) -> bool:
        return self._assembly.build.write_requested(file, self._assembly.folder)

    def write_the_rest(self) -> None:
        assembly = self._assembly
        internals.write_theme_pages(self._config, assembly.files, assembly.nav, assembly.env)
        assembly.build.finish_writing(assembly.build.start_writing(assembly.folder), assembly.folder)
        assembly.build.finish(assembly.folder)
