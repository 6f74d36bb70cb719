"""Dice that roll in the reader's browser."""

import re
from collections.abc import Iterable

from rulebook.browser.bundle import bundle, data_faults, import_faults
from rulebook.browser.needed import Needed
from rulebook.dice.readings import Reading
from rulebook.features.feature import ASSETS, Feature, Files
from rulebook.features.rolling.macros import roll_table
from rulebook.features.rolling.outcomes import add_tables, early_clicks
from rulebook.mechanics.readings import readings
from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault
from rulebook.model.tree import Node, make
from rulebook.render.readings import readings_on
from rulebook.render.rollable.marking import dice_within


class Rolling(Feature):
    macros = (roll_table,)
    styles = ("roller.css",)
    scripts = ("roller.js",)

    def prepare(self, book: Book) -> None:
        self._needed = Needed(book, self.site.options["publish"], _published_readings(book))

    def check(self, book: Book) -> Iterable[Fault]:
        return *import_faults(book), *data_faults(self._needed)

    def body(self, book: Book, page: Page, tree: Node) -> None:
        add_tables(tree, dice_within(page.tree) if page.dice else ())
        if names := readings_on(page.path):
            tree.append(make("div", None, {"hidden": "", "data-readings": " ".join(names)}))

    def head(self, book: Book, page: Page) -> str:
        return early_clicks() if page.dice else ""

    def files(self, book: Book) -> Files:
        return ((f"{ASSETS}/{path}", content) for path, content in bundle(self._needed).items())


def _published_readings(book: Book) -> list[Reading]:
    """A reading that holds only on private pages is private too, as are the names of those pages."""
    used = {name for path in book.pages for name in readings_on(path)}
    used.update(
        re.findall(r" @([\w-]+)", "\n".join(die for page in book.pages.values() for die in page.dice))
    )
    return [reading._replace(pages=()) for name, reading in readings.items() if name in used]
