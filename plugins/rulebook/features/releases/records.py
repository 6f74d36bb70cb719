"""Edition records: one JSON file in `editions/` for each release, which the author commits."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from rulebook.model.book import Book
from rulebook.model.faults import BookError, Fault, Location

FOLDER = "editions"
ERRATA = "errata.md"
FORMAT = 2

_KEY = re.compile(r'  "(.*)": \{')
_LEAVES_SITE = re.compile(r"^/|[\\:]|(^|/)\.\.(/|$)")


@dataclass(frozen=True, slots=True)
class RecordedRule:
    """A rule as it was released. A `veiled` rule's name is as secret as its `secret` lines."""

    name: str = ""
    book: str = ""
    collection: str = ""
    aliases: tuple[str, ...] = ()
    veiled: bool = False
    text: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RecordedPage:
    """A page as it was released. `anchors` maps each to the id of the rule it stood in, or to nothing.

    `sections` holds, by anchor, the text that stood in no rule. A record of format 1 has none.
    """

    path: str
    title: str
    anchors: Mapping[str, str]
    sections: Mapping[str, RecordedRule]


@dataclass(frozen=True)
class Edition:
    """One release. `pages` is keyed by address and `rules` by id.

    `redirects` and `withdrawn` settle the ids and addresses that earlier editions had and this one lacks.
    """

    name: str
    number: int
    date: str
    pages: Mapping[str, RecordedPage]
    rules: Mapping[str, RecordedRule]
    redirects: Mapping[str, str]
    withdrawn: Mapping[str, str]
    readers: frozenset[str] = frozenset()
    format: int = FORMAT
    file: str = ""
    source: bytes = field(default=b"", repr=False)
    has_private: bool = False
    """Whether it had rules or pages that are now private, and that this copy of it lacks."""

    @cached_property
    def addresses(self) -> Mapping[str, str]:
        """The address of each page, by its path."""
        return {page.path: url for url, page in self.pages.items()}

    @cached_property
    def lines(self) -> Mapping[str, int]:
        """The line of the record on which each page's address and each rule's id stands."""
        keys = map(_KEY.match, self.source.decode(errors="replace").splitlines())
        return {key[1]: number for number, key in enumerate(keys, 1) if key}


def record_files(root: Path, translation: str) -> list[Path]:
    """The records of the book in `root`. Hidden files are an editor's or the system's own."""
    return sorted((root / FOLDER / translation).glob("[!.]*.json"))


def read_editions(book: Book) -> tuple[Edition, ...]:
    """Every edition of `book`, oldest first."""
    editions, faults = [], []
    for path in record_files(book.root, book.translation):
        file = path.relative_to(book.root).as_posix()
        try:
            editions.append(_parse(path.read_bytes(), file))
        except json.JSONDecodeError as error:
            faults.append(_damaged(Location(file, error.lineno), error.msg))
        except KeyError as error:
            faults.append(_damaged(Location(file), f"{error} is missing"))
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            faults.append(_damaged(Location(file), str(error)))
    if faults:
        raise BookError(faults)
    return tuple(sorted(editions, key=lambda edition: (edition.number, edition.date)))


def editions_for(readers: frozenset[str], editions: Sequence[Edition]) -> list[Edition]:
    """Those released for these readers; until there is one, those that held nothing for any other."""
    own = [edition for edition in editions if edition.readers == readers]
    return own or [edition for edition in editions if edition.readers <= readers]


def dump(edition: Edition) -> str:
    """The record's text: one anchor or one paragraph a line, with empty fields left out."""
    record = {
        "format": edition.format,
        "name": edition.name,
        "number": edition.number,
        "date": edition.date,
        **({"for": sorted(edition.readers)} if edition.readers else {}),
        "redirects": dict(sorted(edition.redirects.items())),
        "withdrawn": dict(sorted(edition.withdrawn.items())),
        "pages": dict(sorted(edition.pages.items())),
        "rules": dict(sorted(edition.rules.items())),
    }
    return json.dumps(record, ensure_ascii=False, indent=1, default=_filled) + "\n"


def _filled(item: RecordedPage | RecordedRule) -> dict[str, Any]:
    return {name: value for name in item.__slots__ if (value := getattr(item, name))}


def _damaged(location: Location, cause: str) -> Fault:
    return Fault(location, f"this edition record is damaged ({cause}); restore it from version control")


@lru_cache(maxsize=64)
def _parse(content: bytes, file: str) -> Edition:
    record = json.loads(content)
    if int(record["format"]) > FORMAT:
        message = f"this record has format {record['format']}; upgrade mkdocs-rulebook to read it"
        raise BookError([Fault(Location(file), message)])
    for address in (*record["pages"], *record["rules"]):
        if _LEAVES_SITE.search(unquote(address)):
            raise ValueError(f'"{address}" is not an address inside the site')
    pages = {
        url: RecordedPage(
            page["path"],
            page.get("title", ""),
            dict(page.get("anchors", {})),
            _rules(page.get("sections", {})),
        )
        for url, page in record["pages"].items()
    }
    rules, readers = _rules(record["rules"]), frozenset(record.get("for", ()))
    name, number, date = str(record["name"]), int(record["number"]), str(record["date"])
    redirects, withdrawn = dict(record["redirects"]), dict(record["withdrawn"])
    return Edition(
        name, number, date, pages, rules, redirects, withdrawn, readers, int(record["format"]), file, content
    )


def _rules(rules: Mapping[str, Any]) -> dict[str, RecordedRule]:
    return {key: _rule(rule) for key, rule in rules.items()}


def _rule(rule: Mapping[str, Any]) -> RecordedRule:
    known: dict[str, Any] = {name: rule[name] for name in RecordedRule.__slots__ if name in rule}
    known |= {name: tuple(rule.get(name, ())) for name in ("aliases", "text", "secret")}
    return RecordedRule(**known)
