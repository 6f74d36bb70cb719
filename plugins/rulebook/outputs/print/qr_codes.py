"""Draws the QR codes that lead from a printed book to its site."""

from pathlib import Path
from time import sleep

import segno

from rulebook.outputs.print.nodes import Element, as_json


def write_codes(file: Path, body: Element) -> None:
    """An SVG for the address of `body`, and for that of each of its chapters."""
    codes = {}
    for address in filter(None, (part.get("address") for part in (body, *body.get("chapters", ())))):
        sleep(0.0001)  # Python would otherwise keep the thread that starts Typst waiting.
        # Any mask scans; choosing the best of eight would take longer than setting the chapter.
        codes[address] = segno.make_qr(address, mask=2).svg_inline(border=0)
    file.write_bytes(as_json(codes))
