"""Carries finished HTML and literal text through Markdown untouched.

HTML is set aside and stands in the Markdown as a one-line token, so a macro works in a list, an
admonition or a table cell. Punctuation in text is swapped for private characters that no Markdown
extension knows. `restore` puts both back. A `Mark` carries what the scanner found through Jinja.
"""

import re
import string
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from html import escape
from typing import Any, NamedTuple

from rulebook.data.loader import Data
from rulebook.model.faults import Fault, Location

# Unicode sets the characters from U+FDD0 aside for a program's own use.
_INLINE, _BLOCK, MARK, _END, BRACE = map(chr, range(0xFDD0, 0xFDD5))

_SHIELDS = {character: chr(0x10FF00 + ord(character)) for character in string.punctuation + "\n\t "}
_SHIELD = str.maketrans({**_SHIELDS, " ": " ", **dict.fromkeys([MARK, BRACE, "\r", "\0", "\x02", "\x03"])})
_AS_TEXT = str.maketrans({shield: character for character, shield in _SHIELDS.items()})
_AS_HTML = {shield: escape(character) for character, shield in _SHIELDS.items()} | {_SHIELDS["\n"]: "<br>\n"}
_SHIELDED = re.compile("[\U0010ff09-\U0010ff7e]")
_TOKEN = re.compile(rf"[{_INLINE}{_BLOCK}](\d+){_END}")
_BLOCK_TOKEN = re.compile(rf"({_BLOCK}\d+{_END})")


class Mark(NamedTuple):
    """A "link", "maths" or "note" of the author's, with where it stands."""

    kind: str
    location: Location
    text: str = ""

    def __str__(self) -> str:
        """In hex, which no syntax reads, and with as many lines as `text`, so that no later line moves."""
        fields = f"{self.location.line}\0{self.location.path}\0{self.text}".encode().hex()
        return f"{MARK}{self.kind}X{fields}" + "\n" * self.text.count("\n") + _END

    @classmethod
    def read(cls, written: str) -> "Mark":
        kind, _, fields = written[1:-1].partition("\n")[0].partition("X")
        line, path, text = bytes.fromhex(fields).decode().split("\0", 2)
        return cls(kind, Location(path, int(line)), text)


def mark_pattern(kind: str) -> str:
    return f"{MARK}{kind}X[^{_END}]*+{_END}"


EMBEDS = ("embed", "note")
"""The kinds of `Wanted` for a `![[note]]`, and for the text of the note that an entry is from."""


class Wanted(NamedTuple):
    """A link whose address is known only when the whole book is.

    `kind` is "name" for a `[[link]]`, "id" for an entry, "row" for an entry's name in its own table row,
    "href" or "src" for an ordinary address, "reasons" for the list of rulings, or one of `EMBEDS`.
    """

    kind: str
    target: str
    location: Location


@dataclass
class Stash:
    """The state of the page that is being rendered, which macros reach through `current()`."""

    path: str
    language: str
    labels: Mapping[str, str]
    data: Data
    convert: Callable[[str], str]
    here: Callable[[], Location]
    locate: Callable[[str], Location]
    html: list[str] = field(default_factory=list)
    wanted: list[Wanted] = field(default_factory=list)
    names: dict[str, set[str]] = field(default_factory=dict)
    read: list[tuple[Mapping[Any, Any], Any]] = field(default_factory=list)
    """Each mapping and key that a template looked up."""
    printed: set[str] = field(default_factory=set)
    faults: list[Fault] = field(default_factory=list)
    indexes: dict[tuple[str, int], tuple[list[Any], dict[object, list[int]]]] = field(default_factory=dict)
    """By field and length, the list that `where` was last asked of, and the places of that field's values."""
    compiled: Mapping[str, bytes] = field(default_factory=dict)
    """The page's Jinja as Python code, by a hash of what it was compiled from."""

    def want(self, kind: str, target: str, location: Location) -> int:
        """The number that stands for this link until the book is linked."""
        self.wanted.append(Wanted(kind, target, location))
        return len(self.wanted) - 1

    def report(self, needle: str, message: str, *, fatal: bool = False) -> None:
        """Note a fault at the page's first line that holds `needle`."""
        self.faults.append(Fault(self.locate(needle), message, fatal))


ACTIVE: ContextVar[Stash] = ContextVar("stash")


def current() -> Stash:
    """The stash of the page being rendered."""
    return ACTIVE.get()


def block(html: str) -> str:
    """A token for HTML that stands between paragraphs."""
    return _token(_BLOCK, html)


def inline(html: str) -> str:
    """A token for HTML that stands within a line."""
    return _token(_INLINE, html)


def shield(text: str) -> str:
    """`text` in a form that Markdown leaves as it is."""
    shielded = text.translate(_SHIELD)
    return _SHIELDS[" "] + shielded[1:] if shielded.startswith(" ") else shielded


def unshield(text: str) -> str:
    return text.translate(_AS_TEXT)


def restore(html: str) -> str:
    """Converted Markdown with its tokens and shielded characters put back."""
    if html.isascii():
        return html
    html = _SHIELDED.sub(lambda match: _AS_HTML.get(match[0], match[0]), html)
    stashed = current().html
    return _TOKEN.sub(lambda match: stashed[int(match[1])] if int(match[1]) < len(stashed) else "", html)


def _token(kind: str, html: str) -> str:
    stashed = current().html
    stashed.append(restore(str(html)))
    return f"{kind}{len(stashed) - 1}{_END}"


def split_blocks(text: str) -> list[tuple[str, bool]]:
    """The block tokens in `text` and the words between them, each with which it is; none without a token."""
    parts = (part.strip() for part in _BLOCK_TOKEN.split(text)) if _BLOCK in text else ()
    return [(part, part.startswith(_BLOCK)) for part in parts if part]
