"""Carries the jobs of one run from rendered pages to finished files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rulebook.model.book import Volume
from rulebook.model.faults import BookError, Fault
from rulebook.outputs.print.book_pdfs import BookPdfs
from rulebook.outputs.print.jobs import Job
from rulebook.outputs.print.play_aids import card_files, handout
from rulebook.outputs.print.press import Press, Printed
from rulebook.outputs.print.shops import Shop


@dataclass(frozen=True)
class Order:
    """What is asked of one run. A `shop` gets its two files in place of a book's usual ones."""

    booklets: bool = True
    card_pictures: bool = False
    shop: Shop | None = None
    spine: float | None = None


def print_jobs(
    press: Press, jobs: Sequence[Job], order: Order, begin: Callable[[Job], object]
) -> list[Printed]:
    """Every file of `jobs`, or else a `BookError` with the faults of them all."""
    book_files = BookPdfs(press, order.booklets).files
    if order.shop:
        from rulebook.outputs.print.shop_pdfs import ShopPdfs

        book_files = ShopPdfs(press, order.shop, order.spine).files
    printed: list[Printed] = []
    faults: list[Fault] = []
    for job in jobs:
        begin(job)
        try:
            if isinstance(job.source, Volume):
                printed += book_files(job, job.source)
            elif isinstance(job.source, str) or job.source.meta["print"] == "cards":
                printed += card_files(press, job, job.source, order.card_pictures)
            else:
                printed.append(handout(press, job, job.source))
        except BookError as error:
            faults += error.faults
    if faults:
        raise BookError([*faults, *press.warnings])
    return printed
