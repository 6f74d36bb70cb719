"""Tables that call other tables, and templates that join tables into a person, a place or a case."""

from collections.abc import Iterable

from rulebook.features.feature import Feature
from rulebook.features.generators.called_tables import carry_called_tables
from rulebook.features.generators.calls import Calls
from rulebook.features.generators.checks import faults
from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault
from rulebook.model.tree import Node


class Generators(Feature):
    styles = ("generator.css",)
    scripts = ("loader.js",)

    def prepare(self, book: Book) -> None:
        self._calls = Calls(book)

    def check(self, book: Book) -> Iterable[Fault]:
        return faults(self._calls)

    def body(self, book: Book, page: Page, tree: Node) -> None:
        carry_called_tables(self._calls, page, tree)
