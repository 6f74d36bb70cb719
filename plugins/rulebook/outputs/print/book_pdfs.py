"""A book as a PDF to read and a booklet to fold."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulebook.model.book import Volume
from rulebook.outputs.papers import PAPERS
from rulebook.outputs.print.batches import empty_cache
from rulebook.outputs.print.booklets import booklet
from rulebook.outputs.print.imposition import signatures
from rulebook.outputs.print.jobs import Job
from rulebook.outputs.print.placing import with_bleed_box
from rulebook.outputs.print.press import Press, Printed, counted
from rulebook.outputs.print.setup import laid_out
from rulebook.outputs.print.typesetter import Pdf

_ROOM_FOR_MARKS = 8


@dataclass(frozen=True)
class BookPdfs:
    press: Press
    with_booklets: bool

    def files(self, job: Job, volume: Volume) -> Iterator[Printed]:
        options, paper = self.press.options, self.press.paper_of(volume)
        pdf = self._to_read(volume)
        content = with_bleed_box(pdf.content, options.bleed) if self._edges["beyond-trim"] else pdf.content
        yield Printed(job.files[0], content, counted(pdf.pages, "page"))
        if not self.with_booklets:
            return
        if not paper.folds:
            empty_cache()
            pdf = self._to_fold(volume)
        gathered = signatures(pdf.pages, options.signature)
        sheets = counted(sum(map(len, gathered)) // 2, "sheet")
        if len(gathered) > 1:
            sizes = Counter(len(sides) // 2 for sides in gathered)
            kinds = (f"{counted(count, 'signature')} of {size}" for size, count in sizes.items())
            sheets += f", in {' and then '.join(kinds)}"
        yield Printed(
            job.files[1], booklet(pdf.content, gathered, PAPERS[paper.sheet], options.creep), sheets
        )

    @property
    def _edges(self) -> dict[str, float]:
        options = self.press.options
        margin = options.bleed + _ROOM_FOR_MARKS * options.crop_marks
        return {"bleed": options.bleed, "beyond-trim": margin, "crop-marks": options.crop_marks}

    def _to_read(self, volume: Volume) -> Pdf:
        paper = laid_out(self.press.paper_of(volume), self.press.options)
        return self.press.set_volume(volume, paper, self._edges, self._to_read)

    def _to_fold(self, volume: Volume) -> Pdf:
        """Shrinking a large page to half a sheet would make its type too small, so it is set again."""
        paper = self.press.paper_of(volume)
        if paper.folds:
            return self._to_read(volume)
        folded = laid_out(PAPERS[paper.folded], replace(self.press.options, size=None, margins={}, columns=1))
        return self.press.set_volume(volume, folded, self._edges, self._to_fold)
