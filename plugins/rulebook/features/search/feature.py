"""Search that knows rules from prose, in place of Material's, which every first visit would download."""

import posixpath
from collections.abc import Iterable
from pathlib import Path

from rulebook.features.feature import Feature, Files
from rulebook.features.search.index import search_files
from rulebook.features.search.language import language_module
from rulebook.features.search.options import SearchOptions
from rulebook.model.book import Book
from rulebook.model.faults import Fault, suggestion

_VENDOR = Path(__file__).parents[2] / "vendor"


class Search(Feature):
    styles = ("search.css",)
    scripts = ("loader.js",)

    @property
    def _options(self) -> SearchOptions:
        return SearchOptions(**self.site.options["search"])

    def check(self, book: Book) -> Iterable[Fault]:
        for name in self._options.apart:
            if not (self.site.docs / name.strip("/")).is_dir():
                advice = suggestion(name, (posixpath.dirname(path) for path in book.pages))
                yield Fault(self.site.locate("apart", name), f'no folder of pages named "{name}"{advice}')

    def files(self, book: Book) -> Files:
        yield "assets/rulebook/vendor/minisearch.js", _VENDOR / "minisearch.js"
        yield "search/language.js", language_module(book.language, self._options.thesaurus)
        yield from search_files(book, self._options)
