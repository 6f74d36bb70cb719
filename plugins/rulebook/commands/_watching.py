"""Runs a command again whenever one of the book's files is saved."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import sleep

import click

from rulebook.hosts.mkdocs.loading import Loaded, inspect_book, load_book
from rulebook.model.faults import BookError
from rulebook.outputs.site.sources import sources
from rulebook.source_files import stamps

_CONFIG = Path("mkdocs.yml")
_SECONDS_BETWEEN_LOOKS = 0.05


def on_each_save(readers: Sequence[str], run: Callable[[Loaded], None]) -> None:
    """Call `run` now and after each save, until Ctrl-C. A mistake in the book is shown, and waited out."""
    watched = _watched(inspect_book(_CONFIG, readers))
    click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)
    with suppress(KeyboardInterrupt):
        while True:
            before = dict(stamps(watched))
            try:
                loaded = load_book(_CONFIG, readers)
                watched = _watched(loaded)
                run(loaded)
            except BookError as error:
                click.echo(error, err=True)
            while dict(stamps(watched)) == before:
                sleep(_SECONDS_BETWEEN_LOOKS)


def _watched(loaded: Loaded) -> list[Path]:
    own_typst = loaded.site.options["print"]["typst"]
    return [*sources(loaded.site), *([loaded.site.root / own_typst] if own_typst else [])]
