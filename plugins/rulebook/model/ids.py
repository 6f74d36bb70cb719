"""Ids and anchors made from names, in any script."""

import re
import unicodedata
from functools import lru_cache

LONGEST = 80
"""Characters in an id. It becomes a folder's name, and 80 of any script fit a file system's 255 bytes."""

_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_GAPS = re.compile(r"[-\s\u2010-\u2015]+")
_ASCII_ID = re.compile(r"[\w.-]+", re.ASCII)
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)", re.IGNORECASE)
_PLAIN = re.compile(r"[^\w\s-]")


def slug(name: str, separator: str = "-") -> str:
    """Lower case with hyphens. Latin letters lose their accents; other scripts are kept whole."""
    text = name.lower()
    if text.isascii():
        text = _PLAIN.sub("", text)
    else:
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text).lower()))
        text = "".join(c for c in _GAPS.sub("-", text) if c in "-_" or unicodedata.category(c)[0] in "LNM")
    return _GAPS.sub(separator, text.strip()).strip(separator)


def is_id(text: str) -> bool:
    """Whether `text` can stand in `/r/<id>/` as it is."""
    return (
        0 < len(text) <= LONGEST
        and text.strip(".") == text
        and bool(
            _ASCII_ID.fullmatch(text) or all(c in "-_." or unicodedata.category(c)[0] in "LNM" for c in text)
        )
    )


def is_reserved(name: str) -> bool:
    """Whether Windows keeps this name for a device, so that no file or folder can have it."""
    return bool(_DEVICE.match(name))


@lru_cache(maxsize=16_384)
def name_key(name: str) -> str:
    """What two spellings of one name share: case, spacing, and the kind of dash or quote do not count."""
    text = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return _GAPS.sub(" ", text).strip()
