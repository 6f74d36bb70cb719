"""Sets a long book a batch of chapters at a time, since Typst holds all that it sets in memory.

Every batch is measured first. Each is then set with the number of its first page and the page of every label,
so that its references are already right when the batches are joined.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, TypeVar

import typst

from rulebook.outputs.print.joining import Part, joined
from rulebook.outputs.print.labels import Place, label_places
from rulebook.outputs.print.nodes import Element, as_json, elements, plain
from rulebook.outputs.print.proofs import Plan, adjust, write_plans

Result = TypeVar("Result")

# In characters, of which an A5 page holds about 2,400. Batches take longer, so most books are set whole.
BATCH = 250_000
LONGEST_WHOLE = 1_200_000

_AT_ONCE = 2
"""Typst lays chapters out on every core, but reads and writes on one. A second batch uses the rest."""
_CACHE_AGE = 31
"""Typst drops what it has cached only after this many runs without a use for it."""
_END = "end of batch"


def batches(chapters: Sequence[Element], columns: int) -> list[range]:
    """The chapters' numbers in runs of about equal length; in one run, if the book can be set whole."""
    # Balancing columns takes more trials, and Typst keeps them all.
    sizes = [columns * len(plain([chapter])) for chapter in chapters]
    count = -(-sum(sizes) // BATCH) if sum(sizes) > LONGEST_WHOLE else 1
    shares = [before * count // (sum(sizes) + 1) for before in accumulate([0, *sizes[:-1]])]
    starts = [number for number, share in enumerate(shares) if not number or share != shares[number - 1]]
    return [range(start, stop) for start, stop in pairwise([*starts, len(chapters)])]


def empty_cache() -> None:
    """Free the memory in which Typst keeps what it has set."""
    no_fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    for _ in range(_CACHE_AGE):
        typst.compile(b"", font_paths=no_fonts)


@dataclass
class _Batch:
    """Chapters, or with none the front or the back of the book. `first` is the number of its first page."""

    name: str
    chapters: range
    first: int = 1
    plans: Sequence[Plan] = ()


class Batches:
    """Measures these `runs` of the chapters of `body`. `folder` holds the templates and the pictures."""

    def __init__(
        self, folder: Path, fonts: typst.Fonts, setup: Mapping[str, Any], body: Element, runs: Sequence[range]
    ) -> None:
        self._folder, self._fonts, self._setup, self._body = folder, fonts, setup, body
        self._pages: dict[str, int] = {}
        text = [_Batch(str(run.start), run) for run in runs]
        self._every = [_Batch("front", range(0)), *text, _Batch("back", range(0))]
        self._number(list(self._each(self._measure, self._every[:-1])))

    def pdf(self, tagged: bool) -> tuple[bytes, dict[str, int]] | None:
        """The file and its labels' pages, unless a batch does not take the pages that it was measured at."""
        found: dict[str, int] = {}

        def parts(typeset: Iterator[Part]) -> Iterator[Part]:
            for part in typeset:
                found.update((name, place.page) for name, place in part.places.items())
                yield part

        # If joining fails, the batches that are under way must end before their folder is removed.
        with closing(self._each(lambda batch: self._set(batch, tagged), self._every)) as typeset:
            content = joined(parts(typeset))
        return (content, found) if self._pages.items() <= found.items() else None

    def _each(
        self, work: Callable[[_Batch], Result], every: Sequence[_Batch]
    ) -> Generator[Result, None, None]:
        """`work` of each batch, in order. The next few are begun while the caller has the last."""
        with ThreadPoolExecutor(_AT_ONCE) as threads:
            done: list[Result] = []
            for start in range(0, len(every), _AT_ONCE):
                begun = threads.map(work, every[start : start + _AT_ONCE])
                yield from done
                done = list(begun)
                empty_cache()
        yield from done

    def _measure(self, batch: _Batch) -> dict[str, Place]:
        """Settle the plans of its chapters, and learn where its labels fall if it starts on page 1."""
        compiler, file = self._compiler(batch, measured=False)
        batch.plans = adjust(compiler, file, self._setup, self._chapters(batch))
        write_plans(file, batch.plans, proof=bool(batch.chapters))
        return label_places(compiler)

    def _number(self, measured: Sequence[Mapping[str, Place]]) -> None:
        for (batch, following), places in zip(pairwise(self._every), measured, strict=True):
            # A chapter that opens on a right-hand page may need a blank one before it.
            before = batch.first - 1 + (self._body["recto"] and batch.first % 2 == 0)
            self._pages |= {name: before + place.page for name, place in places.items()}
            following.first = self._pages.pop(_END)
        if self._body["index"]:
            self._pages["index"] = self._every[-1].first

    def _set(self, batch: _Batch, tagged: bool) -> Part:
        compiler, file = self._compiler(batch, measured=True)
        write_plans(file, batch.plans, proof=False)
        content, places = compiler.compile(pdf_tags=tagged), label_places(compiler)
        assert isinstance(content, bytes)
        lead = 1 - batch.first % 2
        shift = batch.first - 1 - lead
        return Part(content, lead, {name: Place(at.page + shift, at.y) for name, at in places.items()})

    def _chapters(self, batch: _Batch) -> list[Element]:
        chapters: list[Element] = self._body["chapters"]
        return chapters[batch.chapters.start : batch.chapters.stop]

    def _compiler(self, batch: _Batch, measured: bool) -> tuple[typst.Compiler, Path]:
        """With the file that it reads its plans from."""
        body = self._body | {"chapters": self._chapters(batch), "chapters-before": batch.chapters.start}
        pages = self._pages
        if batch.chapters:
            body |= {"contents": [], "index": []}
            named = (node.get("to") or node.get("start") for node in elements(self._chapters(batch)))
            pages = {name: pages[name] for name in named if name in pages}
        known = {"first": batch.first, "measured": measured, "pages": pages}
        (self._folder / f"{batch.name}body.json").write_bytes(as_json(body))
        (self._folder / f"{batch.name}batch.json").write_bytes(as_json(known))
        # Chapters are measured before page numbers are known, so every reference takes the same room.
        inputs = {"batch": batch.name, "steady": "000"}
        compiler = typst.Compiler(str(self._folder / "volume.typ"), font_paths=self._fonts, sys_inputs=inputs)
        return compiler, self._folder / f"{batch.name}pass.json"
