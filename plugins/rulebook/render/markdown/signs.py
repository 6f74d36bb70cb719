"""A quick search for the signs without which a text holds none of some syntax."""

import re


def any_sign(*signs: str) -> re.Pattern[str]:
    """`re` skips ahead to one of a set of characters, where it would try a choice of words at every one."""
    endings = re.escape("".join(sorted({sign[-1] for sign in signs})))
    return re.compile(f"[{endings}](?:{'|'.join(f'(?<={re.escape(sign)})' for sign in signs)})")
