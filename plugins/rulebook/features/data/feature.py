"""Each collection as JSON at a stable address, for bots and virtual tabletops."""

from collections.abc import Iterable

from rulebook.features.data.files import collection_files
from rulebook.features.feature import Feature, Files
from rulebook.model.book import Book
from rulebook.model.faults import Fault, suggestion
from rulebook.render.attachments import names_file
from rulebook.render.published import is_named


class Data(Feature):
    def check(self, book: Book) -> Iterable[Fault]:
        named = self.site.options["publish"]
        whole = book.whole_data
        known = [*whole.files, *whole.collections(), *book.mechanics] if named else []
        for name in named:
            if (
                not any(is_named(key, [name]) for key in known)
                and not any(names_file(name, path) for path in whole.assets)
                and name.partition(".")[0] not in book.mechanics
            ):
                message = f'no data, file or mechanics named "{name}" to publish{suggestion(name, known)}'
                yield Fault(self.site.locate("publish", name), message)

    def files(self, book: Book) -> Files:
        if self.site.options["publish_json"]:
            yield from ((path, text) for path, text in collection_files(book) if path not in book.assets)
