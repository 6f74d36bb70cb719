"""`rulebook import`."""

from pathlib import Path

import click

from rulebook.importer.book import convert
from rulebook.model.faults import BookError, Fault, Location
from rulebook.model.ids import slug
from rulebook.render.homebrewery import homebrewery_fault
from rulebook.source_files import read_text
from rulebook.writing import write_new_book


@click.command()
@click.argument("manuscript", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path))
def command(manuscript: Path, folder: Path | None) -> None:
    """Start a book from a .docx or .odt FILE, in DIR or a folder named like FILE. Nothing is overwritten."""
    if manuscript.suffix.lower() not in (".docx", ".odt"):
        raise BookError([_other_kind(manuscript)])
    folder = folder or Path(slug(manuscript.stem) or "book")
    book = convert(manuscript)
    write_new_book(folder, book.files)
    for note in dict.fromkeys(book.notes):
        click.echo(note, err=True)
    click.echo(f'Your book is in {folder}. To see it:\n\n  cd "{folder}"\n  mkdocs serve')


def _other_kind(path: Path) -> Fault:
    at = Location(str(path))
    if path.suffix.lower() in (".md", ".markdown", ".txt"):
        advice = "Markdown needs no importing; put it in a book's docs/ folder, as a .md file"
        return homebrewery_fault(read_text(path, at.path), at) or Fault(at, advice)
    advice = "save it as .docx first; in Google Docs that is File, Download, Microsoft Word"
    return Fault(at, f"only .docx and .odt files can be imported; {advice}")
