"""The `print:` option. With `publish`, the site holds its PDFs and each book links to its own."""

import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from rulebook.features.feature import Feature, Files, Site
from rulebook.features.releases.edition_name import edition_name
from rulebook.features.releases.errata import with_errata
from rulebook.features.theme.designs import design_of
from rulebook.markup import markup
from rulebook.model.addresses import root_of
from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault
from rulebook.model.tree import Node
from rulebook.outputs.appendices import with_appendices
from rulebook.outputs.options import Options, build_date, filled, misfits
from rulebook.outputs.print.jobs import Job, jobs, layout_faults
from rulebook.source_files import read_text

FOLDER = "pdf"

_log = logging.getLogger("mkdocs.plugins.rulebook")


def _chosen(site: Site) -> Options:
    """The `print:` option, with what print takes from the rest of `mkdocs.yml`."""
    rest = {"author": site.author, "description": site.description, "copyright": site.copyright}
    options: Options = filled(Options, site.options["print"], **rest)
    return replace(options, paper=options.paper or design_of(options).paper)


def _edition(book: Book, site: Site, options: Options) -> str:
    """The name at the foot of every page."""
    if options.edition is False:
        return ""
    if options.edition is True or options.edition == "":
        return edition_name(
            book, site.options, build_date().isoformat(), options.words_in(book.language)["revised"]
        )
    # YAML reads 1.10 as the number 1.1, so its last zeros are taken from the line itself.
    place = site.locate("rulebook", "print", "edition")
    line = read_text(site.root / place.path, place.path).split("\n")[place.line - 1]
    typed = isinstance(options.edition, float) and re.search(f"{re.escape(str(options.edition))}0*", line)
    return typed[0] if typed else str(options.edition)


def printable(book: Book, site: Site) -> tuple[Book, Options]:
    """`book` as it goes on paper, and how. A site that is all one book includes the entries on no page."""
    options = _chosen(site)
    options = replace(options, edition=_edition(book, site, options))
    book = with_errata(book, site.options)
    return book if site.options["books"] else with_appendices(book), options


class Print(Feature):
    styles = ("print.css",)

    _jobs: Sequence[Job] | None = None

    @cached_property
    def _options(self) -> Options:
        return _chosen(self.site)

    def check(self, book: Book) -> Iterable[Fault]:
        yield from layout_faults(book, self._options)
        for key, message in misfits(self._options, book):
            place = self.site.locate("rulebook", "print", key)
            yield Fault(place, f"print: {key}: {message}")

    def body(self, book: Book, page: Page, tree: Node) -> None:
        if not self._options.publish:
            return
        if self._jobs is None:
            self._jobs = jobs(book, self._options)
        own = next((job for job in self._jobs if job.page == page.path), None)
        listed = self._jobs if page.url in ("", "index.html") and list(self._jobs) != [own] else ()
        if not own and not listed:
            return
        values = {"folder": root_of(page.url) + FOLDER, "words": self._options.words_in(book.language)}
        title = tree.find("h1")
        buttons = markup("print/downloads.html", job=own, listed=listed, **values)
        tree.add(buttons, at=0 if title is None else tree.index(title) + 1)
        if listed:
            tree.add(markup("print/all-downloads.html", jobs=listed, **values))

    def files(self, book: Book) -> Files:
        # Setting whole books again on every save would make a server slow.
        if self._options.publish and not self.site.serving:
            yield from self._printed(book, None).items()

    def requested(self, book: Book, path: str) -> bytes | None:
        folder, _, name = path.partition("/")
        offered = self._options.publish and folder == FOLDER
        if not (offered and any(name in job.files for job in jobs(book, self._options))):
            return None
        return self._printed(book, name).get(path)

    def _printed(self, book: Book, only: str | None) -> dict[str, bytes]:
        """Every PDF, or those of the job that makes the file named `only`, by their paths in the site."""
        from rulebook.outputs.print.orders import Order, print_jobs
        from rulebook.outputs.print.press import Press

        book, options = printable(book, self.site)
        chosen = [job for job in jobs(book, options) if only is None or only in job.files]
        press, order = Press(book, options), Order(booklets=all(only != job.files[0] for job in chosen))
        printed = print_jobs(press, chosen, order, lambda job: _log.info("Printing %s", job.title))
        self.warnings += press.warnings
        return {f"{FOLDER}/{file.name}": file.content for file in printed}
