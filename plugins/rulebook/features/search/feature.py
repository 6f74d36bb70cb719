"""Search that knows rules from prose, in place of Material's, which every first visit would download."""

import posixpath
from collections.abc import Iterable

from rulebook.features.feature import Feature, Files
from rulebook.features.search.index import search_files
from rulebook.features.search.options import SearchOptions
from rulebook.features.search.script import worker_script
from rulebook.model.book import Book
from rulebook.model.faults import Fault, suggestion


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
        yield "search/worker.js", worker_script(book.language, self._options.thesaurus)
        yield from search_files(book, self._options)
