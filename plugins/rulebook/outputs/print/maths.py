"""Reads MathML as data for `typst/maths.typ`."""

from typing import Any

from rulebook.model.tree import Node
from rulebook.outputs.print.nodes import Element

_INVISIBLE = " \n\u2061\u2062"


def formula(math: Node) -> Element:
    """`text` only gives the formula a width, for laying out tables."""
    block = math.get("display") == "block"
    return {"t": "maths", "block": block, "formula": _part(math), "text": math.text_content().strip()}


def _part(element: Node) -> dict[str, Any]:
    parts = [_part(child) for child in element.select("*[not(self::annotation)]")]
    return {
        **element.attrib,
        "tag": element.tag,
        "text": (element.text or "").strip(_INVISIBLE),
        "parts": parts,
    }
