"""Our scripts and styles as they are sent. Comments and indentation are a fifth of them, even gzipped."""

import re

_LINE_START = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/$)|^ +", re.MULTILINE)


def without_comments(code: bytes) -> bytes:
    """Drop indentation, and comments that have their lines to themselves. No string may span lines.

    Lines keep their numbers, so an error in a reader's browser names the line of our source.
    """
    return _LINE_START.sub(lambda found: b"\n" * found[0].count(b"\n"), code)
