"""Draws the QR codes that lead from a printed book to its site."""

from pathlib import Path

import segno

from rulebook.outputs.print.nodes import Element, as_json


def write_codes(file: Path, body: Element) -> None:
    """An SVG for the address of `body`, and for that of each of its chapters."""
    addresses = filter(None, (part.get("address") for part in (body, *body.get("chapters", ()))))
    # Any mask scans; choosing the best of eight would take longer than setting the chapter.
    codes = {address: segno.make_qr(address, mask=2).svg_inline(border=0) for address in addresses}
    file.write_bytes(as_json(codes))
