"""One MkDocs build of the book: its files, pages and navigation, and the site build that fills them."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from itertools import filterfalse
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from rulebook.cache import Cache, hash_of
from rulebook.features.feature import Site
from rulebook.features.last_site import LastSite
from rulebook.hosts.mkdocs import internals
from rulebook.hosts.mkdocs.configuration import plain_settings
from rulebook.hosts.mkdocs.manuscript import manuscript
from rulebook.hosts.mkdocs.navigation import leave_out, sidebar
from rulebook.model.faults import BookError, Fault
from rulebook.outputs.print.feature import Print
from rulebook.outputs.site.build import Made, SiteBuild
from rulebook.outputs.site.files import feature_types
from rulebook.render.book import Rendering
from rulebook.render.pipeline import recipe, render_again, render_book, worth_caching
from rulebook.render.sources import Source
from rulebook.workers import Shared, batches

log = logging.getLogger("mkdocs.plugins.rulebook")


class Assembly:
    """`pages` holds MkDocs's page for each of the book's, and `texts` each page as its author wrote it."""

    files: Files
    nav: Navigation
    env: Environment
    rendering: Rendering

    def __init__(self, config: MkDocsConfig, site: Site) -> None:
        self.config, self.site = config, site
        self.folder = Path(config.site_dir)
        self.pages: dict[str, Page] = {}
        self.texts: dict[str, str] = {}
        self.moved: dict[str, str] = {}
        self.start()

    def start(self) -> None:
        self.build = SiteBuild(self.site, (*feature_types(), Print))
        self._reported: set[Fault] = set()

    def render_book(self, files: Files, nav: Navigation, cached: bool) -> None:
        """Render the book, and again if other plugins rewrite its pages. They are given no private page."""
        self.files, self.nav = files, nav
        written = manuscript(self.config, self.site, files, nav, self.moved)
        self.texts = {source.path: source.text for source in written.sources}
        self._adopt(render_book(written, cached))
        sources = [self.rewritten(source) for source in written.sources]
        if sources != written.sources:
            self._adopt(render_again(self.rendering, replace(written, sources=sources)))
        self.build.check(self.rendering.book)

    def _adopt(self, rendering: Rendering) -> None:
        self.rendering = rendering
        self.build.note(leave_out(rendering.book.left_out, self.files, self.nav))
        files = (file for file in self.files if file.src_uri in rendering.book.pages)
        self.pages = {file.src_uri: file.page or Page(None, file, self.config) for file in files}
        self.retitle()

    def retitle(self) -> None:
        for path, page in self.pages.items():
            page.title = escape(self.rendering.book.pages[path].title, quote=False)

    def rewritten(self, source: Source) -> Source:
        """`source` with the text that other plugins make of the author's."""
        text = self.texts[source.path]
        if page := self.pages.get(source.path):
            before, after = internals.read_page(page, self.config, self.files)
            if after.strip() != before.strip():
                text = text.removesuffix(before) + after
        return replace(source, text=text)

    def content(self, page: Page) -> str:
        """The page's HTML. Also gives MkDocs its contents and its anchors."""
        own = self.build.book.pages[page.file.src_uri]
        # MkDocs's own copy of these still holds any notes to self.
        page.meta.update((key, own.meta[key]) for key in ("title", "description") if key in own.meta)
        page.toc = get_toc(_toc_tokens(own.toc))
        page.present_anchor_ids = set(own.anchors)
        if type(page) is not Page:  # Material's blog renders its pages' Markdown again, for its excerpts.
            tree = own.tree.copy()
            for title in tree.findall("h1")[:1]:
                title.drop_tree()
            tree.make_links_absolute(urljoin(urlsplit(self.config.site_url or "/").path, own.url))
            page.markdown = str(tree.inner_html())
        return self.build.content(own.path)

    def start_writing(self, pages: Sequence[Page] = ()) -> Shared[int, Made]:
        """Start on the features' files, and these `pages`."""
        writers = [partial(self.write_pages, batch) for batch in batches(pages)]
        # With PDFs no new process is started, since this one would typeset them again and not wait for it.
        book = None if self.site.options["print"]["publish"] else recipe(self.rendering)
        return self.build.start_writing(self.folder, self.rendering.manuscript.workers, book, writers)

    @property
    def shares_pages(self) -> bool:
        """Whether workers may write the pages. Another plugin or a template may keep what it saw of each."""
        return self.config.plugins.keys() == {"rulebook"} and not self.site.custom_theme

    def reuse(self, last_site: Path) -> None:
        """Leave unwritten the files that would be as they are in `last_site`."""
        if self.shares_pages and worth_caching(self.rendering.manuscript):
            settings = repr((internals.own_settings(self.config), plain_settings(self.config)))
            self.build.last = LastSite(last_site, self.folder, Cache(self.site.root, "site", settings))
            # Material's navigation shows each page's icon and status.
            self._around = hash_of(self.nav, [page.meta for page in self.pages.values()])

    def write_pages(self, pages: Sequence[Page]) -> None:
        for page in pages:
            page.content = self.config.plugins.on_page_content(
                "", page=page, config=self.config, files=self.files
            )
        internals.write_pages(filterfalse(self._stays, pages), self.config, self.files, self.nav, self.env)

    def _stays(self, page: Page) -> bool:
        if not self.build.last:
            return False
        own = page.file.src_uri, page.title, page.toc, page.content, self.build.head(page.file.src_uri)
        return self.build.last.has(page.file.dest_uri, hash_of(self._around, *own))

    def draw_sidebar(self) -> None:
        self.env.globals["rb_sidebar"] = sidebar(self.nav, self.config.theme["features"])

    def report(self) -> None:
        """Warn of the lesser faults. A fatal one stops a build; a server shows it in place of each page."""
        found = sorted(set(self.build.faults) - self._reported)
        self._reported.update(found)
        for fault in found:
            if not fault.fatal:
                log.warning("%s", fault)
        if fatal := [fault for fault in found if fault.fatal]:
            message = f"The book has {len(fatal)} fault{'s' * (len(fatal) > 1)}:\n{BookError(fatal)}"
            if not self.site.serving:
                raise PluginError(message)
            log.error("%s", message)


def _toc_tokens(items: Iterable[Any]) -> list[Any]:
    return [
        {**item, "name": escape(item["name"], quote=False), "children": _toc_tokens(item["children"])}
        for item in items
    ]
