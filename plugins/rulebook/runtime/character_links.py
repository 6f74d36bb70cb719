"""The character in a link that a sheet's Link button made."""

import json
import zlib
from base64 import urlsafe_b64decode
from typing import Any

from rulebook.mechanics import FromLink
from rulebook.runtime.stored_characters import RecordError, SheetModule

_MOST_BYTES = 1_000_000


def linked_character(link: str, source: FromLink, redirects: Any) -> Any:
    """The character as its own sheet would open it. Raises `ValueError` with words for the reader."""
    sheet = SheetModule(source.module, source.id or source.module.__name__, redirects)
    code = link.strip().rpartition("=")[2].partition(".")[0]
    try:
        packed = urlsafe_b64decode(code + "==")
        record = json.loads(zlib.decompressobj().decompress(packed, _MOST_BYTES))
    except (ValueError, zlib.error, RecursionError) as error:
        raise ValueError("This link is damaged or cut short. Ask for it again.") from error
    try:
        return sheet.open(record)[0]
    except RecordError as error:
        reason = (
            "was saved by a newer edition" if str(error) == "newer" else "is damaged, or is for another sheet"
        )
        raise ValueError(f"This character {reason}.") from error
