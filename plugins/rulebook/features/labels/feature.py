"""Gives the site's scripts their words in the book's language, and checks the `labels:` option."""

import json
from collections.abc import Iterable

from rulebook.features.feature import ASSETS, Feature, Files
from rulebook.languages.labels import misfits
from rulebook.markup import markup
from rulebook.model.addresses import relative
from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault


class Labels(Feature):
    @property
    def script(self) -> str | None:
        """The address of the script that holds the translations, unless the site is in plain English."""
        return f"{ASSETS}/labels/{self.site.language}.js" if self.site.label.translations else None

    def check(self, book: Book) -> Iterable[Fault]:
        for key, message in misfits(self.site.options["labels"]):
            yield Fault(self.site.locate("labels", key), message)

    def head(self, book: Book, page: Page) -> str:
        return markup("labels/script.html", address=relative(self.script, page.url)) if self.script else ""

    def files(self, book: Book) -> Files:
        if self.script:
            words = json.dumps(self.site.label.translations, ensure_ascii=False)
            yield self.script, f"globalThis.rulebookLabels = {words};\n".encode()
