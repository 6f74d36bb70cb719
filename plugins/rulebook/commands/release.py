"""`rulebook release`: record an edition, whose links are promised from then on."""

import posixpath
from datetime import date
from pathlib import Path

import click

from rulebook.commands._readers import readers_option
from rulebook.features.releases.records import FOLDER, Edition, dump, read_editions
from rulebook.features.releases.redirects import Redirects
from rulebook.features.releases.snapshot import next_edition
from rulebook.hosts.mkdocs.loading import Loaded, load_book
from rulebook.model.faults import BookError, Fault, Location
from rulebook.model.ids import LONGEST, slug
from rulebook.writing import write_files


@click.command()
@click.argument("name")
@readers_option
def command(name: str, readers: tuple[str, ...]) -> None:
    """Record the edition NAME: its links are promised from now on.

    Commit the file that this writes in editions/.
    """
    name = " ".join(name.split())
    stem = ".".join(filter(None, map(slug, name.replace("/", " ").split("."))))
    if not stem or len(name) > LONGEST:
        raise click.BadParameter(
            f"give up to {LONGEST} characters, with a letter or digit", param_hint="NAME"
        )
    records = dict(_record(loaded, name, stem) for loaded in load_book(Path("mkdocs.yml"), readers).languages)
    write_files({Path(file): dump(edition).encode() for file, edition in records.items()})
    for file, edition in records.items():
        click.echo(
            f"Recorded {len(edition.pages)} pages and {len(edition.rules)} rules in {file}. Commit it."
        )


def _record(loaded: Loaded, name: str, stem: str) -> tuple[str, Edition]:
    book, options = loaded.book, loaded.site.options
    file = posixpath.join(
        FOLDER, book.translation, f"{'-'.join([stem, *sorted(map(slug, book.readers))])}.json"
    )
    editions = read_editions(book)
    for edition in editions:
        same_name = edition.name.casefold() == name.casefold() and edition.readers == book.readers
        if same_name or edition.file.casefold() == file.casefold():
            message = f'edition "{edition.name}" was released on {edition.date}; choose another name'
            raise BookError([Fault(Location(edition.file), message)])
    return file, next_edition(name, date.today(), Redirects(book, options))
