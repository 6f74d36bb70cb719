"""The whole pipeline: data and mechanics, then each page, then the links between them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from rulebook.cache import Cache
from rulebook.data.loader import load_data
from rulebook.data.modules import load_mechanics
from rulebook.mechanics.data import use
from rulebook.model.book import Book
from rulebook.render.book import Rendering, make_book
from rulebook.render.cache import conditions
from rulebook.render.conversion import Converter
from rulebook.render.manuscript import Manuscript
from rulebook.render.pages import Job, PageRenderer, UnlinkedPage
from rulebook.render.private import data_for
from rulebook.render.readings import load_readings
from rulebook.render.sources import Source
from rulebook.render.templating import Templates
from rulebook.render.vault.collections import with_notes
from rulebook.workers import Task, batches, spread

_WORTH_CACHING = 100_000
_WORTH_NEW_PROCESSES = 500_000
"""Characters of pages to render. A new process must import and load all that this one has."""


def render_book(manuscript: Manuscript, cached: bool = False) -> Rendering:
    """Render everything that can be rendered; the book lists every fault that was met."""
    renderer = _renderer(manuscript)
    key = conditions(manuscript, renderer)
    if not cached or key is None or not worth_caching(manuscript):
        return make_book(manuscript, renderer, _pages(manuscript, renderer, {}), None)
    cache = Cache(manuscript.root, f"pages{manuscript.translation.folder}", key)
    pages = _pages(manuscript, renderer, cache.read())
    saving = Task(partial(cache.write, {page.source.path: page for page in pages}), manuscript.workers)
    try:
        return make_book(manuscript, renderer, pages, None)
    finally:
        saving.result()


def worth_caching(manuscript: Manuscript) -> bool:
    return _size(manuscript.sources) >= _WORTH_CACHING


def render_again(old: Rendering, manuscript: Manuscript, new_inputs: bool = False) -> Rendering:
    """What `render_book` would give for a manuscript that differs from `old`'s only in some pages' text.

    With `new_inputs`, its data, templates and mechanics may differ too.
    """
    # An extension that we do not know may read any file.
    kept = old.unlinked if old.renderer.converter.well_known else {}
    edited = (source for source in manuscript.sources if source != old.unlinked[source.path].source)
    # Front matter is data too, in a folder of notes.
    if not new_inputs and all(s.front_matter.meta == old.unlinked[s.path].meta for s in edited):
        return make_book(manuscript, old.renderer, _pages(manuscript, old.renderer, kept, rerun=False), old)
    renderer = _renderer(manuscript)
    key = conditions(manuscript, renderer)
    same = key is not None and key == conditions(old.manuscript, old.renderer)
    pages = _pages(manuscript, renderer, kept if same else {})
    return make_book(manuscript, renderer, pages, replace(old, loose={}))


def recipe(rendering: Rendering) -> Callable[[], Book] | None:
    """What makes the same book in a new process, if one could and the book is large enough to gain by it."""
    manuscript = rendering.manuscript
    if manuscript.translation.original or not _suits_new_process(
        manuscript, rendering.renderer, manuscript.sources
    ):
        return None
    return partial(_book, manuscript, list(rendering.unlinked.values()))


def _book(manuscript: Manuscript, pages: list[UnlinkedPage]) -> Book:
    return make_book(manuscript, _renderer(manuscript), pages, None).book


def _suits_new_process(manuscript: Manuscript, renderer: PageRenderer, work: Iterable[Source]) -> bool:
    # Other plugins may have changed this process in ways that a new one would lack.
    alone = conditions(manuscript, renderer) is not None and not manuscript.macro_options.lent
    return alone and _size(work) >= _WORTH_NEW_PROCESSES


def _size(sources: Iterable[Source]) -> int:
    return sum(len(source.text) for source in sources)


def _render_function(manuscript: Manuscript) -> Callable[[Sequence[Job]], list[UnlinkedPage]]:
    return _renderer(manuscript).render


def _renderer(manuscript: Manuscript) -> PageRenderer:
    root = manuscript.root
    data = data_for(load_data(manuscript.data_folder, root, manuscript.translation), manuscript.audience)
    data = with_notes(data, (source for source in manuscript.sources if source.is_for(manuscript.audience)))
    use(data.files)
    mechanics = load_mechanics(manuscript.mechanics, root)
    templates = Templates(
        manuscript.templates_folder, data, mechanics, manuscript.macros, manuscript.macro_options
    )
    templates.faults += load_readings(
        manuscript.readings, manuscript.language, mechanics.paths, manuscript.locate
    )
    converter = Converter(manuscript.extensions, manuscript.extension_settings)
    return PageRenderer(
        data, templates, converter, manuscript.language, manuscript.labels, manuscript.audience
    )


def _pages(
    manuscript: Manuscript, renderer: PageRenderer, kept: Mapping[str, UnlinkedPage], rerun: bool = True
) -> list[UnlinkedPage]:
    """`kept` pages were rendered under the same settings. With `rerun`, their macros run again."""
    same = {s.path: kept[s.path] for s in manuscript.sources if s.path in kept and kept[s.path].source == s}
    stale = [
        Job(s, same.get(s.path)) for s in manuscript.sources if s.path not in same or (rerun and s.has_macros)
    ]
    remake = None
    if _suits_new_process(manuscript, renderer, (job.source for job in stale if not job.earlier)):
        translation = replace(manuscript.translation, original=None)
        remake = partial(_render_function, replace(manuscript, translation=translation))
    for pages in spread(renderer.render, batches(stale), manuscript.workers, remake):
        same |= {page.source.path: page for page in pages}
    return [same[source.path] for source in manuscript.sources]
